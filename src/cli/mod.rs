//! Turns arguments into a run, and its outcome into an exit code.

mod arguments;
mod manual;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use serde::Serialize;

use self::arguments::{
    Arguments, BirdsArguments, BounceName, BreakoutArguments, CheckArguments, Command,
    DifficultyName, PongArguments, RunArguments, Who,
};
use crate::app::{self, Launch};
use crate::bot::{PlayerKind, Skill};
use crate::flock::{self, Bounce, Weights};
use crate::game::aviary::{self, Setup};
use crate::game::birds::Presence;
use crate::game::breakout::{Difficulty, Help, Rules};
use crate::game::pong::Layout;
use crate::headless::{self, CheckOptions, Depth, Run, Style, Trace, Verdict, complain};
use crate::level::{Pack, Problem, printable};
use crate::play::{BreakoutStart, Driver, PongStart};
use crate::random::Seed;
use crate::storage::Project;

pub fn run() -> ExitCode {
    let error = match dispatch(Arguments::parse().command) {
        Ok(code) => return code,
        Err(error) => error,
    };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    // A reader that has had enough, such as `head`, is not a fault.
    if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    complain(format_args!("{error:#}"));
    ExitCode::FAILURE
}

fn dispatch(command: Option<Command>) -> Result<ExitCode> {
    match command {
        None => app::open(Launch::Menu, Run::plain(Seed::fresh()))?,
        Some(Command::Pong(arguments)) => pong(arguments)?,
        Some(Command::Breakout(arguments)) => return breakout(arguments),
        Some(Command::Birds(arguments)) => birds(arguments)?,
        Some(Command::Edit { path }) => return edit(path.as_deref()),
        Some(Command::Check(arguments)) => return check(arguments),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "flockout", &mut script);
            io::stdout().write_all(&script)?;
        }
        Some(Command::Manual) => manual::write(Arguments::command(), &mut io::stdout())?,
    }
    Ok(ExitCode::SUCCESS)
}

fn pong(arguments: PongArguments) -> Result<()> {
    let players = [arguments.left, arguments.right].map(|who| match who {
        Who::Human => PlayerKind::Human,
        Who::Easy => PlayerKind::Computer(Skill::Easy),
        Who::Normal => PlayerKind::Computer(Skill::Normal),
        Who::Hard => PlayerKind::Computer(Skill::Hard),
    });
    let layout = if arguments.bumpers { Layout::Bumpers } else { Layout::Open };
    let (birds, run) = (presence(arguments.birds), start(&arguments.run)?);
    if arguments.run.headless {
        let skills = players.map(|player| player.skill().unwrap_or(Skill::Normal));
        print(&headless::play_pong(skills, layout, birds, run)?)
    } else {
        app::open(Launch::Pong(PongStart { players, layout, birds }), run)
    }
}

fn breakout(arguments: BreakoutArguments) -> Result<ExitCode> {
    let pack = match arguments.path.as_deref().map_or_else(|| Ok(Pack::campaign()), Pack::open) {
        Ok(pack) => pack,
        Err(problems) => return Ok(report(&problems)),
    };
    let (number, count) = (arguments.level, pack.entries.len());
    if number > count {
        return Err(refusal(format!(
            "--level {number} is past the end: the last level is {count}"
        )));
    }
    if let Some(trace) = arguments.run.trace.as_deref().filter(|trace| is_in(&pack, trace)) {
        return Err(refusal(format!("--trace would overwrite the level {}", trace.display())));
    }
    let difficulty = arguments.difficulty.map(|name| match name {
        DifficultyName::Kids => Difficulty::Kids,
        DifficultyName::Easy => Difficulty::Easy,
        DifficultyName::Normal => Difficulty::Normal,
        DifficultyName::Hard => Difficulty::Hard,
    });
    let help = arguments.no_woodpecker.then_some(Help::Nobody);
    let (index, birds, run) = (number - 1, presence(arguments.birds), start(&arguments.run)?);
    if arguments.run.headless {
        let (difficulty, help) = (difficulty.unwrap_or_default(), help.unwrap_or_default());
        let rules = Rules { difficulty, help, ..Rules::default() };
        print(&headless::play_breakout(&pack.entries[index].level, rules, birds, run)?)?;
    } else {
        let driver = if arguments.autoplay { Driver::Bot } else { Driver::Person };
        let start = BreakoutStart { pack, index, difficulty, help, birds, driver };
        app::open(Launch::Breakout(start), run)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn birds(arguments: BirdsArguments) -> Result<()> {
    if let Some(threads) = arguments.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    }
    let bounce = match arguments.bounce {
        BounceName::Elastic => Bounce::Elastic,
        BounceName::Swap => Bounce::Swap,
    };
    let rules = flock::Rules { flocking: (!arguments.no_flocking).then(Weights::default), bounce };
    let count = arguments.count.unwrap_or(aviary::DEFAULT_COUNT);
    let setup = if arguments.sketch { Setup::Sketch } else { Setup::Full { count, rules } };
    let run = start(&arguments.run)?;
    if arguments.run.headless {
        print(&headless::play_aviary(setup, run)?)
    } else {
        app::open(Launch::Aviary(setup), run)
    }
}

fn edit(path: Option<&Path>) -> Result<ExitCode> {
    match path.map(Project::open).transpose() {
        Ok(project) => app::open(Launch::Editor(project), Run::plain(Seed::fresh()))?,
        Err(problems) => return Ok(report(&problems)),
    }
    Ok(ExitCode::SUCCESS)
}

fn check(arguments: CheckArguments) -> Result<ExitCode> {
    let play = Depth::Play { seed: Seed(arguments.seed), birds: presence(arguments.birds) };
    let options = CheckOptions {
        depth: if arguments.play { play } else { Depth::Read },
        style: if arguments.json { Style::Json } else { Style::Text },
    };
    Ok(match headless::check(&arguments.paths, options, &mut io::stdout(), &mut io::stderr())? {
        Verdict::AllGood => ExitCode::SUCCESS,
        Verdict::BadFiles => ExitCode::FAILURE,
    })
}

fn start(arguments: &RunArguments) -> Result<Run> {
    Ok(Run {
        seed: arguments.seed.map_or_else(Seed::fresh, Seed),
        limit: arguments.seconds,
        trace: arguments.trace.as_deref().map(Trace::create).transpose()?,
    })
}

fn report(problems: &[Problem]) -> ExitCode {
    problems.iter().for_each(complain);
    ExitCode::FAILURE
}

fn is_in(pack: &Pack, file: &Path) -> bool {
    let mut levels = pack.entries.iter().filter_map(|entry| entry.file.canonicalize().ok());
    file.canonicalize().is_ok_and(|file| levels.any(|level| level == file))
}

/// An argument that turns out to be bad once the files have been read.
fn refusal(cause: String) -> anyhow::Error {
    clap::Error::raw(ErrorKind::InvalidValue, printable(&cause) + "\n").into()
}

fn presence(birds: bool) -> Presence {
    if birds { Presence::Invited } else { Presence::Away }
}

fn print(summary: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(summary)?)?)
}
