//! The commands, the options that several of them share, and their help in the reader's language.

use crate::text::{Language, Text};
use crate::tr;
use crate::units::{Bytes, Time, UnitError};
use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use encoding_rs::Encoding;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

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
    Run(super::run::Options),
    Compare(super::compare::Options),
    Sweep(super::sweep::Options),
    Tune(super::tune::Options),
    Verify(super::verify::Options),
    Log(super::log::Options),
    Watch(super::watch::Options),
    Dump(super::dump::Options),
    Lesson(super::lesson::Options),
    Report(super::report::Options),
    Samples(super::samples::Options),
    DesktopEntry(super::desktop::Options),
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
    // Only here for the help: `words::split` has taken the flags out already.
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
        let (own, flags) = super::words::split(words);
        let text = Text::new(named_language(&own).unwrap_or_else(Language::of_system));
        let matches = translated(Typed::command(), text).try_get_matches_from(own)?;
        let Typed { command, open, encoding, lang } = Typed::from_arg_matches(&matches)?;
        Ok(Self { command, file: open, encoding, language: lang.map(Language::from), flags })
    }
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
