//! Turns arguments into a run, and its outcome into an exit code.

mod arguments;
mod games;
mod manual;
mod migrate;
mod online;
mod running;
mod versus;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use formats::{plain_cause, printable};
use physics::random::Seed;
use storage::{Occupant, Project, write_new_level, write_zip};

use self::arguments::{Arguments, CheckArguments, Command};
use self::games::presence;
use self::running::Problems;
use crate::app::{self};
use crate::driver::Options;
use crate::editor::Editor;
use crate::headless::{self, CheckOptions, Depth, Style, Verdict};
use crate::menus::Title;
use crate::terminal::{complain, report_failure};

pub fn run() -> ExitCode {
    let Arguments { command, language } = Arguments::parse();
    if let Some(tag) = language {
        app::force_language(tag);
    }
    let error = match dispatch(command) {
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
    match error.downcast_ref() {
        Some(Problems(problems)) => problems.iter().for_each(complain),
        None => {
            let causes = error.chain().map(|cause| match cause.downcast_ref() {
                Some(io) => plain_cause(io).to_string(),
                None => cause.to_string(),
            });
            report_failure(&Vec::from_iter(causes).join(": "));
        }
    }
    ExitCode::FAILURE
}

fn dispatch(command: Option<Command>) -> Result<ExitCode> {
    match command {
        None => app::open(Options::default(), None, |shell| Ok(Box::new(Title::new(shell))))?,
        Some(Command::Pong(arguments)) => games::pong(&arguments)?,
        Some(Command::Breakout(arguments)) => games::breakout(&arguments)?,
        Some(Command::Continue(arguments)) => games::continued(&arguments)?,
        Some(Command::Migrate(arguments)) => migrate::migrate(&arguments)?,
        Some(Command::Versus(arguments)) => versus::versus(&arguments)?,
        Some(Command::Birds(arguments)) => games::birds(&arguments)?,
        Some(Command::Join(arguments)) => online::join(arguments)?,
        Some(Command::Edit { path }) => edit(path.as_deref())?,
        Some(Command::Check(arguments)) => return check(&arguments),
        Some(Command::Pack { path, output, force }) => {
            pack(&path, &output, if force { Occupant::Replace } else { Occupant::Spare })?
        }
        Some(Command::Import { picture, output, columns }) => import(&picture, &output, columns)?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "flockout", &mut script);
            io::stdout().write_all(&script)?;
        }
        Some(Command::Manual) => manual::write(Arguments::command(), &mut io::stdout())?,
    }
    Ok(ExitCode::SUCCESS)
}

fn edit(path: Option<&Path>) -> Result<()> {
    let project = path.map(Project::open).transpose().map_err(Problems)?;
    app::open(Options::default(), None, |shell| Ok(Box::new(Editor::new(project, shell))))
}

fn pack(path: &Path, output: &Path, occupant: Occupant) -> Result<()> {
    let pack = formats::open_pack(path).map_err(Problems)?;
    write_zip(&pack, output, occupant)?;
    let (file, count) = (printable(&output.to_string_lossy()), pack.entries.len());
    Ok(writeln!(io::stdout(), "{file}: {count} level{}", if count == 1 { "" } else { "s" })?)
}

fn import(picture: &Path, output: &Path, columns: usize) -> Result<()> {
    let level = formats::level_of_picture(picture, columns)?;
    write_new_level(&level, output)?;
    let (file, bricks, birds) =
        (printable(&output.to_string_lossy()), level.counts().bricks, level.flock.total());
    Ok(writeln!(io::stdout(), "{file}: {bricks} bricks, {birds} birds")?)
}

fn check(arguments: &CheckArguments) -> Result<ExitCode> {
    let (ability, seed) = (arguments.bot.ability(), Seed(arguments.seed));
    let play = Depth::Play { ability, seed, birds: presence(arguments.birds) };
    let options = CheckOptions {
        depth: if arguments.play { play } else { Depth::Read },
        style: if arguments.json { Style::Json } else { Style::Text },
    };
    Ok(match headless::check(&arguments.paths, options, &mut io::stdout(), &mut io::stderr())? {
        Verdict::AllGood => ExitCode::SUCCESS,
        Verdict::BadFiles => ExitCode::FAILURE,
    })
}
