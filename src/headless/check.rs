//! `flockout check`: reads levels and packs, reports what is wrong, and has the bot play them.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use super::run::{BreakoutSummary, Run, play_breakout};
use crate::game::birds::Presence;
use crate::game::breakout::Rules;
use crate::level::{Counts, Entry, Pack, Problem, printable};
use crate::random::Seed;

#[derive(Clone, Copy, Debug)]
pub struct CheckOptions {
    pub depth: Depth,
    pub style: Style,
}

#[derive(Clone, Copy, Debug)]
pub enum Depth {
    Read,
    Play { seed: Seed, birds: Presence },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Text,
    Json,
}

/// Warnings leave a file good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    AllGood,
    BadFiles,
}

#[derive(Serialize)]
struct Report {
    file: String,
    level: usize,
    name: String,
    bricks: usize,
    required: usize,
    drops: usize,
    #[serde(flatten)]
    play: Option<BreakoutSummary>,
}

/// Writes a line per level to `out`; errors and warnings go to `complaints`.
pub fn check(
    paths: &[PathBuf],
    options: CheckOptions,
    out: &mut impl Write,
    complaints: &mut impl Write,
) -> Result<Verdict> {
    let (mut entries, mut errors) = (Vec::new(), 0);
    for reading in paths.iter().map(|path| Pack::read(path)) {
        errors += reading.problems.len();
        let warnings = reading.entries.iter().flat_map(|(_, entry)| warnings(entry));
        for problem in reading.problems.iter().cloned().chain(warnings) {
            writeln!(complaints, "{problem}")?;
        }
        entries.extend(reading.entries);
    }

    let reports = report_all(&entries, options.depth)?;
    for (report, (_, entry)) in reports.iter().zip(&entries) {
        match options.style {
            Style::Json => writeln!(out, "{}", serde_json::to_string(report)?)?,
            Style::Text => writeln!(out, "{}", describe(report))?,
        }
        if report.play.is_some_and(|play| !play.cleared) {
            writeln!(complaints, "{}", warning(entry, 0, "the bot did not clear this level"))?;
        }
    }
    if options.style == Style::Text {
        writeln!(out, "{}", totals(&reports, errors))?;
    }
    Ok(if errors == 0 { Verdict::AllGood } else { Verdict::BadFiles })
}

fn warnings(entry: &Entry) -> impl Iterator<Item = Problem> {
    (entry.level.warnings().into_iter())
        .map(|found| warning(entry, found.cells.first().map_or(0, |cell| cell.row), &found.cause))
}

fn warning(entry: &Entry, row: usize, cause: &str) -> Problem {
    let line = entry.grid_line.map(|top| top + row);
    Problem { file: entry.file.clone(), line, cause: format!("warning: {cause}") }
}

fn report_all(entries: &[(usize, Entry)], depth: Depth) -> Result<Vec<Report>> {
    // The bar draws itself only on a terminal.
    let bar = ProgressBar::new(entries.len() as u64)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} levels, {eta} left")?);
    let report = |(number, Entry { level, file, .. }): &(usize, Entry)| {
        let Counts { bricks, required, drops } = level.counts();
        let play = match depth {
            Depth::Read => None,
            Depth::Play { seed, birds } => {
                let summary = play_breakout(level, Rules::default(), birds, Run::plain(seed))?;
                bar.inc(1);
                Some(summary)
            }
        };
        // JSON leaves some characters that command a terminal unescaped.
        let (file, name) = (printable(&file.to_string_lossy()), printable(&level.name));
        Ok(Report { file, level: *number, name, bricks, required, drops, play })
    };
    let reports = entries.par_iter().with_max_len(1).map(report).collect();
    bar.finish_and_clear();
    reports
}

fn describe(report: &Report) -> String {
    let Report { file, level, name, bricks, required, drops, play } = report;
    let line = format!(
        "{file}: level {level}, {name}: {bricks} bricks, {required} required, {drops} drops"
    );
    match play {
        None => line,
        Some(BreakoutSummary { seconds, cleared, lives_lost, pecked, .. }) => {
            let seconds = seconds.floor();
            let outcome = if *cleared { "cleared in" } else { "not cleared after" };
            format!("{line}; {outcome} {seconds} s, {lives_lost} lives lost, {pecked} pecked")
        }
    }
}

fn totals(reports: &[Report], errors: usize) -> String {
    let sum = |count: fn(&Report) -> usize| reports.iter().map(count).sum::<usize>();
    let (bricks, required, drops) = (sum(|r| r.bricks), sum(|r| r.required), sum(|r| r.drops));
    let mut line = format!(
        "levels: {}, bricks: {bricks}, required: {required}, drops: {drops}",
        reports.len()
    );
    if reports.iter().any(|report| report.play.is_some()) {
        line += &format!(", cleared: {}", sum(|r| r.play.is_some_and(|play| play.cleared).into()));
    }
    format!("{line}, errors: {errors}")
}
