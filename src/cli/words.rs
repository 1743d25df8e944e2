//! Tells our own options from the JVM's flags.

use std::ffi::OsString;

/// The options of `java` whose value is the next word.
const JAVA_OPTIONS_WITH_VALUE: &[&str] = &[
    "-cp",
    "-classpath",
    "-jar",
    "-p",
    "-m",
    "--class-path",
    "--module",
    "--module-path",
    "--upgrade-module-path",
    "--patch-module",
    "--limit-modules",
    "--add-modules",
    "--add-opens",
    "--add-exports",
    "--add-reads",
    "--enable-native-access",
];
const OTHER_LONG_JAVA_OPTIONS: &[&str] = &["--enable-preview", "--illegal-access", "--finalization"];

/// Ours have two dashes, but for `-h` and `-V`; nearly all of the JVM's have one.
pub fn split(words: impl IntoIterator<Item = OsString>) -> (Vec<OsString>, Option<Vec<String>>) {
    let (mut own, mut flags) = (Vec::new(), None::<Vec<String>>);
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        let spelled = word.to_string_lossy().into_owned();
        let name = spelled.split('=').next().unwrap_or_default();
        // Word processors and blogs turn a hyphen into a dash.
        let has_one_dash = name.starts_with(['-', '–', '—']) && !name.starts_with("--");
        let is_short_jvm_flag = has_one_dash && name.chars().nth(1).is_some_and(char::is_alphabetic);
        let following = match &*spelled {
            "--" => usize::MAX,
            // Ours, though their values look like the JVM's flags.
            "--with" | "--flag" => {
                own.extend([word].into_iter().chain(words.next()));
                continue;
            }
            option if JAVA_OPTIONS_WITH_VALUE.contains(&option) => 1,
            _ if JAVA_OPTIONS_WITH_VALUE.contains(&name) || OTHER_LONG_JAVA_OPTIONS.contains(&name) => 0,
            option if crate::jvm::is_teaching_option(option) => 0,
            option if is_short_jvm_flag && !["-h", "-V"].contains(&option) => 0,
            _ => {
                own.push(word);
                continue;
            }
        };
        let values = words.by_ref().take(following).map(|value| value.to_string_lossy().into_owned());
        flags.get_or_insert_default().extend(Some(spelled).filter(|flag| flag != "--").into_iter().chain(values));
    }
    (own, flags)
}
