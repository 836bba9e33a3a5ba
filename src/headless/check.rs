//! `flockout check`: reads levels and packs, reports what is wrong, and has the bot play them.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use formats::{Problem, Reading, printable};
use indicatif::{ProgressBar, ProgressStyle};
use language::Message;
use physics::random::Seed;
use rayon::prelude::*;
use rules::bot::Ability;
use rules::game::birds::Presence;
use rules::level::{Counts, Entry, Goal, Roster};
use serde::{Serialize, Serializer};

use super::games::{BreakoutSummary, try_level};

/// What the bot plays with unless told otherwise, here and in the editor.
pub const CHECK_SEED: Seed = Seed(1);

#[derive(Clone, Copy, Debug)]
pub struct CheckOptions {
    pub depth: Depth,
    pub style: Style,
}

#[derive(Clone, Copy, Debug)]
pub enum Depth {
    Read,
    Play { ability: Ability, seed: Seed, birds: Presence },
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
    flock: usize,
    cages: usize,
    movers: usize,
    boss: Option<&'static str>,
    #[serde(serialize_with = "as_key")]
    goal: Goal,

    #[serde(flatten)]
    play: Option<BreakoutSummary>,
}

fn as_key<S: Serializer>(goal: &Goal, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(goal.key())
}

/// Writes a line per level to `out`; errors and warnings go to `complaints`.
pub fn check(
    paths: &[PathBuf],
    options: CheckOptions,
    out: &mut impl Write,
    complaints: &mut impl Write,
) -> Result<Verdict> {
    let readings: Vec<Reading> = paths.iter().map(|path| formats::read_pack(path)).collect();
    let written = report_on(&readings, options, out, complaints);
    // A reader that has gone away, as `head` does, must not hide a bad file.
    if readings.iter().any(|reading| !reading.problems.is_empty()) {
        return Ok(Verdict::BadFiles);
    }
    written.map(|()| Verdict::AllGood)
}

fn report_on(
    readings: &[Reading],
    options: CheckOptions,
    out: &mut impl Write,
    complaints: &mut impl Write,
) -> Result<()> {
    for Reading { entries, problems, warnings } in readings {
        let of_levels = entries.iter().flat_map(|(_, entry)| level_warnings(entry));
        for problem in problems
            .iter()
            .cloned()
            .chain(warnings.iter().cloned().map(as_warning))
            .chain(of_levels)
        {
            writeln!(complaints, "{problem}")?;
        }
    }

    let entries: Vec<_> = readings.iter().flat_map(|reading| &reading.entries).collect();
    let reports = report_all(&entries, options.depth)?;
    for (report, (_, entry)) in reports.iter().zip(entries) {
        match options.style {
            Style::Json => writeln!(out, "{}", serde_json::to_string(report)?)?,
            Style::Text => writeln!(out, "{}", describe(report))?,
        }
        if report.play.is_some_and(|play| !play.cleared) {
            writeln!(complaints, "{}", warning(entry, 0, "the bot did not clear this level"))?;
        } else if report.play.is_some_and(|play| play.ran_out) {
            writeln!(complaints, "{}", warning(entry, 0, "the bot ran out of returns"))?;
        }
    }
    if options.style == Style::Text {
        let errors = readings.iter().map(|reading| reading.problems.len()).sum();
        writeln!(out, "{}", totals(&reports, errors))?;
    }
    Ok(())
}

fn level_warnings(entry: &Entry) -> impl Iterator<Item = Problem> {
    (entry.level.warnings().into_iter())
        .map(|found| warning(entry, found.cells.first().map_or(0, |cell| cell.row), found.cause))
}

fn warning(entry: &Entry, row: usize, cause: impl Into<Message>) -> Problem {
    let line = entry.grid_line.map(|top| top + row);
    as_warning(Problem { file: entry.file.clone(), line, cause: cause.into() })
}

fn as_warning(problem: Problem) -> Problem {
    Problem { cause: format!("warning: {}", problem.cause).into(), ..problem }
}

fn report_all(entries: &[&(usize, Entry)], depth: Depth) -> Result<Vec<Report>> {
    // The bar draws itself only on a terminal.
    let bar = ProgressBar::new(entries.len() as u64)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} levels, {eta} left")?);
    let report = |(number, Entry { level, file, .. }): &(usize, Entry)| {
        let Counts { bricks, required, drops, cages } = level.counts();
        let play = match depth {
            Depth::Read => None,
            Depth::Play { ability, seed, birds } => {
                let summary = try_level(level, ability, birds, seed)?;
                bar.inc(1);
                Some(summary)
            }
        };
        // JSON leaves some characters that command a terminal unescaped.
        let (file, name) = (printable(&file.to_string_lossy()), printable(&level.name));
        Ok(Report {
            file,
            level: *number,
            name,
            bricks,
            required,
            drops,
            flock: level.flock.total(),
            cages,
            movers: level.movers.len(),
            boss: level.boss.map(|boss| boss.spec().key),
            goal: level.goal,
            play,
        })
    };
    let reports = entries.par_iter().copied().with_max_len(1).map(report).collect();
    bar.finish_and_clear();
    reports
}

fn describe(report: &Report) -> String {
    let Report {
        file,
        level,
        name,
        bricks,
        required,
        drops,
        flock,
        cages,
        movers,
        boss,
        goal,
        play,
    } = report;
    let line = format!(
        "{file}: level {level}, {name}: {bricks} bricks, {required} required, {drops} drops"
    );
    let line = match cages {
        0 if *flock == Roster::USUAL.total() => line,
        _ => format!("{line}, {flock} birds, {cages} caged"),
    };
    let line = if *movers == 0 { line } else { format!("{line}, {movers} movers") };
    let line = boss.map_or(line.clone(), |boss| format!("{line}, the {boss}"));
    let line = match goal {
        Goal::Clear => line,
        Goal::Cages => format!("{line}, free every cage"),
        Goal::Returns(returns) => format!("{line}, in {returns} returns"),
        Goal::Hold(seconds) => format!("{line}, hold for {seconds} s"),
    };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_file_is_the_verdict_even_if_nobody_reads_the_report() {
        let options = CheckOptions { depth: Depth::Read, style: Style::Text };
        let (mut out, mut complaints): (&mut [u8], &mut [u8]) = (&mut [], &mut []);
        let verdict = check(&["absent.toml".into()], options, &mut out, &mut complaints);
        assert_eq!(verdict.unwrap(), Verdict::BadFiles);
    }
}
