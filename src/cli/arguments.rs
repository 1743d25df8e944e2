//! What was typed: our own options, told apart from the JVM's flags.

use crate::hotspot::writer::Format;
use crate::text::{Language, Text};
use crate::timeline::Figure;
use crate::tr;
use crate::tuning::Sweep;
use crate::units::{Bytes, Time, UnitError};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use encoding_rs::Encoding;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use strum::VariantArray;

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

// The help of each command and option is in `cli.ftl`, under its name.
#[derive(Parser)]
#[command(name = "tenure", version, disable_help_subcommand = true)]
struct Typed {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(value_name = "FILE")]
    open: Option<PathBuf>,
    #[arg(long, global = true, value_name = "NAME", value_parser = |label: &str| encoding(label, Text::default()))]
    encoding: Option<&'static Encoding>,
    #[arg(long, global = true, visible_alias = "language", ignore_case = true)]
    lang: Option<Tag>,
}

#[derive(Subcommand)]
pub enum Command {
    Flags(JvmOptions),
    Run(RunOptions),
    Compare(CompareOptions),
    Sweep(SweepOptions),
    Tune(super::tune::Options),
    Verify(super::verify::Options),
    Log(LogOptions),
    Watch(WatchOptions),
    Dump(super::dump::Options),
    Lesson(super::lesson::Options),
    Report(super::report::Options),
}

#[derive(Args)]
pub struct WatchOptions {
    pub pid: Option<u32>,
    #[arg(long, value_name = "N", requires = "pid", value_parser = clap::value_parser!(u64).range(1..))]
    pub samples: Option<u64>,
    #[arg(long, value_name = "TIME", requires = "pid", default_value = "1s")]
    pub interval: Time,
    #[arg(long, value_name = "OUT.ron", requires = "pid")]
    pub save: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct LogOptions {
    #[arg(required = true, value_name = "FILE_OR_FOLDER")]
    pub logs: Vec<PathBuf>,
    #[arg(long)]
    pub follow: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct JvmOptions {
    #[arg(long, value_name = "N")]
    pub jdk: Option<u32>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=65_536))]
    pub cpus: Option<u32>,
    #[arg(long, value_name = "SIZE")]
    pub ram: Option<Bytes>,
    #[arg(long)]
    pub json: bool,
    // Only here for the help: `split` has taken the flags out already.
    #[arg(last = true, value_name = "FLAGS")]
    flags: Vec<String>,
}

#[derive(Args)]
pub struct SourceOptions {
    pub file: PathBuf,
    #[command(flatten)]
    pub jvm: JvmOptions,
    #[arg(long, value_name = "NAME")]
    pub method: Option<String>,
    #[arg(long, value_name = "TIME")]
    pub until: Option<Time>,
}

#[derive(Args)]
pub struct CompareOptions {
    #[command(flatten)]
    pub source: SourceOptions,
    #[arg(long, value_name = "[NAME=]FLAGS", allow_hyphen_values = true)]
    pub with: Vec<String>,
    #[arg(long, value_name = "LOG")]
    pub real: Vec<PathBuf>,
    #[arg(long)]
    pub collectors: bool,
    #[arg(long, value_name = "OUT.ron")]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
pub struct SweepOptions {
    #[command(flatten)]
    pub source: SourceOptions,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub flag: String,
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    pub from: Option<String>,
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    pub to: Option<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=i64::from(Sweep::MOST_STEPS)))]
    pub steps: Option<u32>,
    #[arg(long, value_name = "KEY", value_delimiter = ',', value_parser = figure_keys())]
    pub figure: Vec<Figure>,
}

fn figure_keys() -> impl TypedValueParser<Value = Figure> {
    PossibleValuesParser::new(Figure::VARIANTS.iter().map(|figure| figure.key())).try_map(|key| key.parse::<Figure>())
}

#[derive(Args)]
pub struct RunOptions {
    #[command(flatten)]
    pub source: SourceOptions,
    #[arg(long, value_name = "OUT.ron")]
    pub save: Option<PathBuf>,
    #[arg(long)]
    pub all: bool,
    #[arg(long, value_name = "OUT.log")]
    pub log: Option<PathBuf>,
    #[arg(long, value_name = "FORMAT", requires = "log", value_parser = log_formats())]
    pub log_format: Option<Format>,
    #[command(flatten)]
    pub goals: super::goals::GoalOptions,
}

fn log_formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::VARIANTS.iter().map(<&str>::from)).try_map(|name| name.parse::<Format>())
}

#[derive(Clone, Copy, ValueEnum)]
enum Tag {
    En,
    #[value(aliases = ["zh-CN", "zh_CN"])]
    Zh,
}

impl From<Tag> for Language {
    fn from(tag: Tag) -> Self {
        match tag {
            Tag::En => Self::English,
            Tag::Zh => Self::Chinese,
        }
    }
}

pub struct Invocation {
    pub command: Option<Command>,
    pub file: Option<PathBuf>,
    pub encoding: Option<&'static Encoding>,
    pub language: Option<Language>,
    /// `None` where there was neither a flag nor a `--`.
    pub flags: Option<Vec<String>>,
}

impl Invocation {
    pub fn parse(words: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let (own, flags) = split(words);
        let text = Text::new(named_language(&own).unwrap_or_else(Language::of_system));
        let matches = translated(Typed::command(), text).try_get_matches_from(own)?;
        let Typed { command, open, encoding, lang } = Typed::from_arg_matches(&matches)?;
        Ok(Self { command, file: open, encoding, language: lang.map(Language::from), flags })
    }
}

/// Ours have two dashes, but for `-h` and `-V`; nearly all of the JVM's have one.
fn split(words: impl IntoIterator<Item = OsString>) -> (Vec<OsString>, Option<Vec<String>>) {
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

/// Read ahead of the rest, since the help and the complaints about the rest are in it.
fn named_language(own: &[OsString]) -> Option<Language> {
    let mut parts = own.iter().filter_map(|word| word.to_str()).flat_map(|word| word.splitn(2, '='));
    parts.find(|part| ["--lang", "--language"].contains(part))?;
    Tag::from_str(parts.next()?, true).ok().map(Language::from)
}

fn translated(command: clap::Command, text: Text) -> clap::Command {
    let about = tr!(text, &format!("cli-command-{}", command.get_name()));
    let examples = tr!(text, &format!("cli-command-{}-examples", command.get_name()));
    let command = command.about(about).after_help(examples).mut_args(|option| translated_option(option, text));
    command.mut_subcommands(|subcommand| translated(subcommand, text))
}

fn translated_option(option: Arg, text: Text) -> Arg {
    let id = option.get_id().to_string();
    let option = option.help(tr!(text, &format!("cli-option-{id}")));
    match &*id {
        "ram" => option.value_parser(move |typed: &str| ram(typed, text)).allow_hyphen_values(true),
        "until" | "time_limit" => {
            option.value_parser(move |typed: &str| quantity::<Time>(typed, text)).allow_hyphen_values(true)
        }
        "interval" => option.value_parser(move |typed: &str| interval(typed, text)),
        "encoding" => option.value_parser(move |label: &str| encoding(label, text)),
        _ => option,
    }
}

/// A bare number is bytes, as for the JVM, unless it is so small that its unit must have been forgotten.
fn ram(typed: &str, text: Text) -> Result<Bytes, String> {
    let bare = typed.parse().ok().map(Bytes::new).filter(|&size| size >= Bytes::mib(1));
    bare.map_or_else(|| quantity(typed, text), Ok)
}

fn interval(typed: &str, text: Text) -> Result<Time, String> {
    let shortest = Time::from_millis(10);
    let interval = Some(quantity(typed, text)?).filter(|&interval| interval >= shortest);
    interval.ok_or_else(|| tr!(text, "live-interval-too-short", shortest = shortest))
}

fn quantity<T: FromStr<Err = UnitError>>(typed: &str, text: Text) -> Result<T, String> {
    typed.parse().map_err(|error| text.unit_error(&error))
}

fn encoding(label: &str, text: Text) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| tr!(text, "cli-unknown-encoding"))
}
