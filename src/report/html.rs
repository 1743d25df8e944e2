//! The page. It has no script and loads nothing, and every text passes through [`Escaped`].

use super::Report;
use super::plots::Plotter;
use crate::text::Language;
use crate::timeline::{Figure, Scale};
use crate::tr;
use crate::tuning::Goals;
use crate::tuning::findings::{Evidence, Finding, Kind};
use std::fmt::{self, Display, Write as _};
use std::io::{self, Write};
use strum::VariantArray;

const STYLE: &str = include_str!("../../assets/report.css");

pub(super) struct Escaped<T>(pub T);

impl<T: AsRef<str>> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.as_ref().chars().try_for_each(|c| match c {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '"' => f.write_str("&quot;"),
            _ if c.is_control() && !c.is_whitespace() => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(c),
        })
    }
}

/// The opening tag may have attributes.
fn element(out: &mut dyn Write, opening: &'static str, words: impl AsRef<str>) -> io::Result<()> {
    writeln!(out, "<{opening}>{}</{}>", Escaped(words), opening.split(' ').next().unwrap_or_default())
}

fn pairs(out: &mut dyn Write, rows: impl IntoIterator<Item = [String; 2]>) -> io::Result<()> {
    writeln!(out, "<dl>")?;
    for [name, value] in rows {
        writeln!(out, "<div><dt>{}</dt><dd>{}</dd></div>", Escaped(name), Escaped(value))?;
    }
    writeln!(out, "</dl>")
}

impl Report<'_> {
    pub fn write_html(&self, out: &mut dyn Write) -> io::Result<()> {
        let (text, plotter) = (self.text, Plotter::new(self.timeline, self.has_times, self.text));
        let title = Some(self.session.title.trim()).filter(|title| !title.is_empty()).unwrap_or(self.name);
        let language = if text.language() == Language::Chinese { "zh-CN" } else { "en" };
        writeln!(out, "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">")?;
        writeln!(
            out,
            r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#
        )?;
        writeln!(out, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        element(out, "title", title)?;
        writeln!(out, "<style>\n{STYLE}</style>\n</head>\n<body>")?;
        element(out, "h1", title)?;
        element(out, r#"p class="weak""#, &self.provenance)?;
        if !self.session.notes.trim().is_empty() {
            element(out, r#"p class="notes""#, self.session.notes.trim())?;
        }
        pairs(out, self.facts.iter().cloned())?;
        self.goals(out)?;

        element(out, "h2", tr!(text, "findings-title"))?;
        if self.findings.is_empty() {
            element(out, "p", tr!(text, "findings-none"))?;
        }
        self.findings.iter().try_for_each(|finding| self.finding(finding, &plotter, out))?;

        let unmarked = Evidence::default();
        for (id, plot) in
            [("window-pane-occupancy", plotter.heap(&unmarked)), ("window-pane-pauses", plotter.pauses(&unmarked))]
        {
            element(out, "h2", tr!(text, id))?;
            match plot {
                Some(plot) => writeln!(out, "{plot}")?,
                None => element(out, "p", tr!(text, "report-nothing-to-plot"))?,
            }
        }
        element(out, "h2", tr!(text, "report-figures"))?;
        pairs(out, Figure::VARIANTS.iter().filter_map(|&figure| self.figure(figure)))?;
        element(out, "h2", tr!(text, "gclog-fact-flags"))?;
        match self.flags {
            Some(flags) if flags.trim().is_empty() => element(out, "p", tr!(text, "report-no-flags"))?,
            Some(flags) => element(out, "pre", flags)?,
            None => element(out, "p", tr!(text, "report-flags-unknown"))?,
        }
        self.flag_notes.iter().try_for_each(|note| element(out, r#"p class="weak""#, note))?;
        element(out, "footer", tr!(text, "report-footer", version = env!("CARGO_PKG_VERSION")))?;
        writeln!(out, "</body>\n</html>")
    }

    /// None of something is news only for full collections.
    fn figure(&self, figure: Figure) -> Option<[String; 2]> {
        let is_news = |&value: &f64| value > 0.0 || figure == Figure::Full || figure.scale() == Scale::Share;
        let value = self.figures.figure(figure).filter(is_news)?;
        Some([self.text.figure_name(figure), self.text.amount(figure.scale(), value)])
    }

    fn goals(&self, out: &mut dyn Write) -> io::Result<()> {
        let (text, goals) = (self.text, &self.session.goals);
        if goals.is_empty() {
            return Ok(());
        }
        element(out, "h2", tr!(text, "report-goals"))?;
        for (figure, goal) in Goals::FIGURES.into_iter().filter_map(|figure| Some((figure, text.goal(figure, goals)?)))
        {
            let (opening, verdict) = match goals.is_met(figure, &*self.figures) {
                Some(true) => (r#"p class="goal met""#, text.met(true)),
                Some(false) => (r#"p class="goal missed""#, text.met(false)),
                None => (r#"p class="goal""#, tr!(text, "compare-unjudged")),
            };
            let value = text.figure_value(figure, self.figures.figure(figure));
            element(out, opening, tr!(text, "compare-goal-line", goal = goal, verdict = verdict, value = value))?;
        }
        Ok(())
    }

    fn finding(&self, finding: &Finding, plotter: &Plotter, out: &mut dyn Write) -> io::Result<()> {
        let (text, evidence) = (self.text, &finding.evidence);
        writeln!(out, "<section>")?;
        element(out, "h3", text.finding_title(finding.kind))?;
        element(out, "p", text.finding_summary(finding))?;
        let plot = match finding.kind {
            Kind::IdleFlags => None,
            Kind::MetaspaceLeak => plotter.pool("Metaspace", |all| all.metaspace, evidence),
            Kind::DirectLeak => plotter.pool(&tr!(text, "report-direct"), |all| all.direct, evidence),
            Kind::HeapLeak | Kind::HeapTooSmall | Kind::PrematurePromotion | Kind::ResizingChurn => {
                plotter.heap(evidence)
            }
            _ => None,
        };
        if let Some(plot) = plot.or_else(|| plotter.pauses(evidence)).filter(|_| *evidence != Evidence::default()) {
            writeln!(out, "{plot}")?;
        }
        element(out, r#"p class="advice""#, text.advice(finding.remedy.advice))?;
        if let Some(flags) = text.flags_to_try(&finding.remedy) {
            element(out, "pre", flags)?;
        }
        writeln!(out, "</section>")
    }
}
