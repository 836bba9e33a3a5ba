//! Hosting and joining a game on two machines, in the window or without it.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use rules::bot::{Ability, Picks, PlayerKind};

use super::arguments::{RunArguments, SeatArguments};
use crate::driver::{GameSpec, Harness};
use crate::headless::{self, GAME_LIMIT, Summary};
use crate::menus::{Joining, Lobby, USUAL_WAIT};
use crate::net::{
    Announcement, Code, Guest, HostOptions, Invitation, Offer, PortRequest, Room, parse_address,
};
use crate::terminal::{complain, watch_for_signals};

/// How long a silent partner is waited for when no person is there to give up.
const HEADLESS_WAIT: Duration = Duration::from_secs(10);
const LONGEST_WAIT: f64 = 86_400.0;

#[derive(Debug, Args)]
pub struct HostArguments {
    /// Wait for a second player on another machine, on one UDP port [default: 0.0.0.0:47474]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = parse_address)]
    host: Option<Option<SocketAddr>>,
    /// The code that the second player must give [default: a new one]
    #[arg(long, requires = "host")]
    code: Option<Code>,
    /// Ask the router, by UPnP, to open that port to the internet
    #[arg(long, requires = "host")]
    ask_router: bool,
    /// How long a silent partner is waited for [default: 600, or 10 with --headless]
    #[arg(long, value_name = "SECONDS", requires = "host", value_parser = parse_wait)]
    wait: Option<Duration>,
}

#[derive(Debug, Args)]
pub struct JoinArguments {
    /// Where the host is [default: choose in the window]
    #[arg(value_name = "ADDRESS:PORT", value_parser = parse_address, requires = "code")]
    address: Option<SocketAddr>,
    /// The code on the host's screen
    #[arg(long, requires = "address")]
    code: Option<Code>,
    /// How long a silent partner is waited for [default: 600, or 10 with --headless]
    #[arg(long, value_name = "SECONDS", conflicts_with = "list", value_parser = parse_wait)]
    wait: Option<Duration>,
    /// Print a line of JSON for each game that is found on this network, and join none
    #[arg(long, conflicts_with_all = ["address", "trace"])]
    list: bool,
    /// No display or sound: the computer plays, and prints a JSON summary
    #[arg(long, requires = "address")]
    headless: bool,
    /// Write every confirmed tick to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    trace: Option<std::path::PathBuf>,
    /// Draw in white on black, with the very shapes that collide
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    seat: SeatArguments,
}

impl HostArguments {
    /// With no window, a `stand_in` takes the seat of any person.
    pub fn host_or_play(
        &self,
        spec: GameSpec,
        stand_in: PlayerKind,
        seat: &SeatArguments,
        run: &RunArguments,
    ) -> Result<()> {
        if self.host.is_none() {
            return run.play(spec, stand_in, Some(seat));
        }
        let bot = if spec.seats[0] == PlayerKind::Human { stand_in } else { spec.seats[0] };
        let (address, code) = (self.host.flatten(), self.code.clone());
        let options = HostOptions { address, code, asks_router: self.ask_router };
        let wait = self.wait.unwrap_or(usual_wait(run));
        if !run.headless {
            return run.open(|shell| {
                let room = Room::host(&options, wait, &Offer::new(spec, &shell.harness))?;
                Ok(Box::new(Lobby::new(room, shell).with_router(options.asks_router)))
            });
        }
        run.summarise(GAME_LIMIT, Some(seat), |harness| {
            host_headless(&options, wait, &Offer::new(spec, harness), bot, harness)
        })
    }
}

fn host_headless(
    options: &HostOptions,
    wait: Duration,
    offer: &Offer,
    bot: PlayerKind,
    harness: &mut Harness,
) -> Result<Summary> {
    // A port must be given back, so then a signal cannot simply end the program.
    let is_told_to_end = if options.asks_router { watch_for_signals()? } else { Arc::default() };
    let mut room = Room::host(options, wait, offer)?;
    let invitation = room.invitation().context("only a host invites")?;
    complain(format!("Waiting for a second player: {invitation}"));
    let announcement = Announcement::of(room.address(), "", &offer.title().to_string());
    let mut request = options.asks_router.then(|| PortRequest::start(room.address()));
    let offer = headless::await_start(&mut room, || {
        match request.as_mut().and_then(PortRequest::take_answer) {
            Some(Ok(address)) => {
                let invitation = Invitation { address, ..invitation.clone() };
                complain(format!("From the internet: {invitation}"));
            }
            Some(Err(why_not)) => complain(why_not),
            None => {}
        }
        headless::heed(&is_told_to_end)
    })?;
    drop(announcement);
    headless::play_online(&mut room, &offer, bot, harness, &is_told_to_end)
}

fn usual_wait(run: &RunArguments) -> Duration {
    if run.headless { HEADLESS_WAIT } else { USUAL_WAIT }
}

fn parse_wait(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=LONGEST_WAIT).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(format!("give a number from 0 to {LONGEST_WAIT}"))
}

pub fn join(arguments: JoinArguments) -> Result<()> {
    let JoinArguments { address, code, wait, list, headless, trace, plain, seat } = arguments;
    if list {
        for listing in headless::find_games()? {
            writeln!(io::stdout(), "{}", serde_json::to_string(&listing)?)?;
        }
        return Ok(());
    }
    // The seed and the time are the host's.
    let run = RunArguments { seed: None, seconds: None, headless, trace, plain };
    let wait = wait.unwrap_or(usual_wait(&run));
    match address.zip(code).map(|(address, code)| Invitation { address, code }) {
        Some(invitation) if headless => {
            let mut room = headless::call(Guest::call(&invitation, wait)?)?;
            let offer = headless::await_start(&mut room, || Ok(()))?;
            let bot = PlayerKind::Bot(Ability::default(), Picks::Best);
            run.summarise(GAME_LIMIT, Some(&seat), |harness| {
                headless::play_online(&mut room, &offer, bot, harness, &false.into())
            })
        }
        Some(invitation) => {
            run.open(|shell| Ok(Box::new(Joining::invited(&invitation, wait, shell))))
        }
        None => run.open(|_| Ok(Box::new(Joining::new(wait)))),
    }
}
