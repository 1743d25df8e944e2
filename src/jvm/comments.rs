//! Finds the JVM flags that books and blogs put in a program's comments.

use super::words::Setting;
use super::{CommandLine, Jdk, Machine, Note, reading, resolve, spelling};
use strum::VariantArray;

/// Flags found in a program, with a JDK that accepts them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub flags: String,
    pub jdk: Jdk,
}

/// A comment with more than this is a glossary, not a list of alternatives.
const MOST_OFFERS: usize = 8;
/// Only so many words that look like options are read, since guessing at a misspelt one takes milliseconds.
const MOST_OPTIONS: usize = 200;

/// In the order of the source. Options that no JDK knows are corrected where that is clear, and else left out.
pub fn flags_in_comments(source: &str) -> Vec<Offer> {
    let (mut offers, mut left) = (Vec::new(), MOST_OPTIONS);
    let groups = comments(source).into_iter().flat_map(|comment| groups(&comment, &mut left));
    for offer in groups.filter(|group| !group.is_empty()).filter_map(|group| offer(&group)) {
        if !offers.contains(&offer) {
            offers.push(offer);
        }
        if offers.len() == MOST_OFFERS {
            break;
        }
    }
    offers
}

/// Line comments that follow each other count as one.
fn comments(source: &str) -> Vec<String> {
    let (mut comments, mut rest, mut follows_line_comment) = (Vec::<String>::new(), source, false);
    while let Some(start) = rest.find(['/', '"', '\'']) {
        follows_line_comment &= rest[..start].trim().is_empty();
        rest = &rest[start..];
        let until = |end: &str| rest[2..].split_once(end).unwrap_or((&rest[2..], ""));
        let is_line_comment = rest.starts_with("//");
        rest = if is_line_comment || rest.starts_with("/*") {
            let (text, after) = until(if is_line_comment { "\n" } else { "*/" });
            match comments.last_mut().filter(|_| is_line_comment && follows_line_comment) {
                Some(last) => last.extend(["\n", text]),
                None => comments.push(text.to_owned()),
            }
            after
        } else {
            after_literal(rest)
        };
        follows_line_comment = is_line_comment;
    }
    comments
}

/// Skips a string, a character or a lone slash.
fn after_literal(text: &str) -> &str {
    let Some(quote) = ["\"\"\"", "\"", "'"].into_iter().find(|quote| text.starts_with(quote)) else {
        return &text[1..];
    };
    let mut chars = text[quote.len()..].chars();
    loop {
        if let Some(after) = chars.as_str().strip_prefix(quote) {
            return after;
        }
        match chars.next() {
            Some('\\') => drop(chars.next()),
            Some('\n') if quote.len() == 1 => return chars.as_str(),
            Some(_) => {}
            None => return "",
        }
    }
}

/// The options on neighbouring lines belong together, unless a line contradicts those above it.
fn groups(comment: &str, left: &mut usize) -> Vec<Vec<String>> {
    let mut groups = vec![Vec::<String>::new()];
    for line in comment.lines() {
        let options = options_in(line, left);
        if options.is_empty() && line.contains("-XX") {
            continue;
        }
        let joined = groups.last().map(|last| [&last[..], &options].concat()).filter(|_| !options.is_empty());
        match (joined.filter(|joined| accepting(joined).is_some_and(|(_, repeats)| !repeats)), groups.last_mut()) {
            (Some(joined), Some(last)) => *last = joined,
            _ => groups.push(options),
        }
    }
    groups
}

fn options_in(line: &str, left: &mut usize) -> Vec<String> {
    let line = spelling::plain(line).replace("-XX: ", "-XX:").replace("-X", " -X").replace("-verbose", " -verbose");
    let words = line.split(|c: char| !c.is_ascii_graphic() || "\"'`,;()<>{}".contains(c));
    let options = words.filter(|word| word.starts_with("-X") || word.starts_with("-verbose"));
    // An obsolete flag is accepted in any form, but a bare name is only a mention of it.
    let is_bare = |word: &str| Setting::of(word).is_some_and(|it| it.sign.is_none() && it.value.is_none());
    let known = |word: &str| !is_bare(word) && Jdk::VARIANTS.iter().any(|&jdk| reading::accepts(word, jdk));
    let corrected = |word: &str| {
        let mut guesses = Jdk::VARIANTS.iter().filter_map(|&jdk| spelling::nearest(word, jdk));
        guesses.find(|guess| known(guess) && is_slip(word, guess))
    };
    options
        .take(*left)
        .inspect(|_| *left -= 1)
        .map(|word| word.trim_end_matches(['.', ':']))
        .filter_map(|word| if known(word) { Some(word.to_owned()) } else { corrected(word) })
        .collect()
}

/// A name that is further off may be a flag of JDK 6 or 7, and the guess another flag altogether.
fn is_slip(word: &str, guess: &str) -> bool {
    let name = |word| Setting::of(word).map(|setting| setting.name.to_ascii_lowercase());
    name(word).zip(name(guess)).is_none_or(|(written, meant)| strsim::osa_distance(&written, &meant) <= 2)
}

/// The JDK to offer, and whether one option overrides another there.
fn accepting(options: &[String]) -> Option<(Jdk, bool)> {
    let line = CommandLine::from_words(options);
    // Most such programs were written for JDK 8, so it is the next choice after the default.
    let jdks = [Jdk::default()].into_iter().chain(Jdk::VARIANTS.iter().copied());
    let settings = jdks.filter_map(|jdk| resolve(&line, jdk, Machine::default()).ok()).next()?;
    let has_twice = options.iter().enumerate().any(|(index, option)| options[..index].contains(option));
    Some((settings.jdk, has_twice || settings.notes.iter().any(|note| matches!(note, Note::Overridden { .. }))))
}

fn offer(options: &[String]) -> Option<Offer> {
    let (jdk, _) = accepting(options)?;
    Some(Offer { flags: options.join(" "), jdk })
}
