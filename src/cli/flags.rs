//! `tenure flags`: what a JVM makes of a command line.

use super::arguments::JvmOptions;
use super::diagnostics::{self, Failure};
use super::json;
use super::table::{self, Align::*};
use crate::jvm::{self, CommandLine, Flag, Jdk, Listed, Machine, Settings};
use crate::simulation::Inputs;
use crate::text::Text;
use crate::tr;
use std::io::{self, Write};

pub fn execute(options: &JvmOptions, flags: &[String], out: &mut impl Write, text: Text) -> Result<(), Failure> {
    let (jdk, machine) = platform(options, Jdk::default(), Machine::default(), text)?;
    let settings = resolve(&CommandLine::from_words(flags), jdk, machine, text)?;
    if options.json {
        return Ok(json::write(&json::settings(&settings, text), out)?);
    }
    write_listing(&settings, out, text)?;
    Ok(write_sizes(&settings, out, text)?)
}

/// `jdk` and `machine`, with whatever the options say instead.
pub fn platform(options: &JvmOptions, jdk: Jdk, machine: Machine, text: Text) -> Result<(Jdk, Machine), Failure> {
    let asked = options.jdk.unwrap_or(jdk.number());
    let jdk = Jdk::nearest(asked).ok_or_else(|| Failure::input(tr!(text, "cli-jdk-too-old", asked = asked)))?;
    if jdk.number() != asked {
        diagnostics::note(tr!(text, "cli-nearest-jdk", asked = asked, used = jdk.number()), text);
    }
    Ok((
        jdk,
        Machine { cpus: options.cpus.unwrap_or(machine.cpus), ram: options.ram.unwrap_or(machine.ram), ..machine },
    ))
}

pub fn settings_of(inputs: &Inputs, text: Text) -> Result<Settings, Failure> {
    resolve(&CommandLine::parse(&inputs.flags), inputs.jdk, inputs.machine, text)
}

fn resolve(line: &CommandLine, jdk: Jdk, machine: Machine, text: Text) -> Result<Settings, Failure> {
    jvm::resolve(line, jdk, machine).map_err(|error| Failure::Input(text.flag_error(&error)))
}

pub fn heading(settings: &Settings, text: Text) -> String {
    let (collector, Machine { cpus, ram, .. }) = (text.collector_name(settings), settings.machine);
    tr!(text, "cli-heading", collector = collector, jdk = settings.jdk.number(), cpus = cpus, ram = ram)
}

/// What `-XX:+PrintFlagsFinal` or `-XX:+PrintFlagsInitial` asks for.
pub fn write_listing(settings: &Settings, out: &mut impl Write, text: Text) -> io::Result<()> {
    let Some(listing) = settings.listing() else { return Ok(()) };
    let row = |&Listed { flag, value, origin }| [flag.name().to_owned(), text.flag_value(value), text.origin(origin)];
    let rows: Vec<_> = listing.iter().map(row).collect();
    writeln!(out, "{}\n", table::lines([Left, Right, Left], &rows).join("\n"))
}

fn write_sizes(settings: &Settings, out: &mut impl Write, text: Text) -> io::Result<()> {
    let sizes = text.sizes(settings).into_iter();
    let mut rows: Vec<_> =
        sizes.map(|(name, _, size)| [name, size.to_string(), tr!(text, "cli-bytes", count = size.get())]).collect();
    if settings.heeds(Flag::MaxTenuringThreshold) {
        rows.push([tr!(text, "cli-threshold"), settings.value(Flag::MaxTenuringThreshold).to_string(), String::new()]);
    }
    let compression = tr!(text, if settings.is_on(Flag::UseCompressedOops) { "cli-on" } else { "cli-off" });
    rows.push([tr!(text, "cli-compressed-oops"), compression, String::new()]);
    writeln!(out, "{}\n\n{}", heading(settings, text), table::lines([Left, Right, Right], &rows).join("\n"))?;
    for (index, note) in settings.notes.iter().enumerate() {
        writeln!(out, "{}{}", if index == 0 { "\n" } else { "" }, text.flag_note(note))?;
    }
    Ok(())
}
