//! The JVMs that are running.

use super::{cell, jdk_and_collector, title};
use crate::cli::diagnostics::Failure;
use crate::cli::json;
use crate::cli::table::{self, Align::*};
use crate::hotspot::live::{self, Facts, Jvm, WatchError};
use crate::jvm::Collector;
use crate::text::{Explanation, Text};
use crate::tr;
use crate::units::Bytes;
use serde::Serialize;
use std::io::{self, Write};

pub fn write(is_json: bool, out: &mut impl Write, text: Text) -> Result<(), Failure> {
    if let Err(error @ WatchError::NoProcessTable) = live::find(std::process::id()) {
        return Err(Failure::Input(text.watch_error(0, error)));
    }
    let jvms = live::list();
    if is_json {
        json::write(&ListAnswer { jvms: jvms.iter().map(jvm_answer).collect() }, out)?;
    } else {
        print_list(&jvms, out, text)?;
    }
    Ok(out.flush()?)
}

fn print_list(jvms: &[Jvm], out: &mut impl Write, text: Text) -> io::Result<()> {
    if jvms.is_empty() {
        return writeln!(out, "{}", tr!(text, "live-none"));
    }
    let mut rows = vec![["pid", "jdk", "collector", "heap-max", "main"].map(|name| title(name, text))];
    for jvm in jvms {
        let facts = jvm.facts.clone().unwrap_or_default();
        let [jdk, collector] = jdk_and_collector(&facts);
        let main = if jvm.in_container { tr!(text, "live-in-container", main = &jvm.main) } else { jvm.main.clone() };
        rows.push([jvm.pid.to_string(), jdk, collector, cell(facts.heap_max), main]);
    }
    writeln!(out, "{}", table::lines([Right, Right, Left, Right, Left], &rows).join("\n"))?;
    for jvm in jvms {
        if let Err(missing) = jvm.facts {
            let Explanation { cause, fix } = text.watch_error(jvm.pid, WatchError::Missing(missing));
            writeln!(out, "\n{cause}\n{}", fix.unwrap_or_default())?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct ListAnswer<'a> {
    jvms: Vec<JvmAnswer<'a>>,
}

#[derive(Serialize)]
struct JvmAnswer<'a> {
    pid: u32,
    main: &'a str,
    in_container: bool,
    jdk: Option<u32>,
    collector: Option<&'static str>,
    flags: Option<&'a str>,
    heap_max: Option<u64>,
    started: Option<String>,
    missing: Option<&'static str>,
}

fn jvm_answer(jvm: &Jvm) -> JvmAnswer<'_> {
    let facts = jvm.facts.as_ref().ok();
    JvmAnswer {
        pid: jvm.pid,
        main: &jvm.main,
        in_container: jvm.in_container,
        jdk: facts.and_then(|facts| facts.jdk),
        collector: facts.and_then(Facts::collector).map(Collector::key),
        flags: facts.map(|facts| facts.flags.as_str()),
        heap_max: facts.and_then(|facts| facts.heap_max).map(Bytes::get),
        started: facts.and_then(|facts| facts.started).map(|started| started.to_string()),
        missing: jvm.facts.as_ref().err().map(Into::into),
    }
}
