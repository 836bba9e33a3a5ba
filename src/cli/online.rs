//! Hosting and joining a game on two machines, in the window or without it.

use std::io::{self, Write};
use std::net::SocketAddr;

use anyhow::Result;
use clap::Args;
use rules::bot::{Ability, Picks, PlayerKind};

use super::arguments::{RunArguments, SeatArguments};
use crate::driver::GameSpec;
use crate::headless::{self, GAME_LIMIT};
use crate::menus::{Hosting, Joining};
use crate::net::{
    Announcement, Code, Guest, Host, HostOptions, Invitation, Offer, PortRequest, parse_address,
};
use crate::terminal::complain;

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
}

#[derive(Debug, Args)]
pub struct JoinArguments {
    /// Where the host is [default: choose in the window]
    #[arg(value_name = "ADDRESS:PORT", value_parser = parse_address, requires = "code")]
    address: Option<SocketAddr>,
    /// The code on the host's screen
    #[arg(long, requires = "address")]
    code: Option<Code>,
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
        if !run.headless {
            return run.open(|shell| Ok(Box::new(Hosting::new(spec, &options, shell))));
        }
        run.summarise(GAME_LIMIT, Some(seat), |harness| {
            let mut host = Host::open(&options, Offer::new(spec, harness, ""))?;
            let invitation = host.invitation();
            complain(format!("Waiting for a second player: {invitation}"));
            let announcement = Announcement::of(&host);
            let mut request = options.asks_router.then(|| PortRequest::start(host.address()));
            let connection = headless::connect(|elapsed| {
                match request.as_mut().and_then(PortRequest::take_answer) {
                    Some(Ok(address)) => {
                        let invitation = Invitation { address, ..invitation.clone() };
                        complain(format!("From the internet: {invitation}"));
                    }
                    Some(Err(why_not)) => complain(why_not),
                    None => {}
                }
                Ok(host.update(elapsed).inspect_err(|it| complain(it)).unwrap_or(None))
            })?;
            drop(announcement);
            headless::play_online(connection, bot, harness)
        })
    }
}

pub fn join(arguments: JoinArguments) -> Result<()> {
    let JoinArguments { address, code, list, headless, trace, plain, seat } = arguments;
    if list {
        for listing in headless::find_games()? {
            writeln!(io::stdout(), "{}", serde_json::to_string(&listing)?)?;
        }
        return Ok(());
    }
    // The seed and the time are the host's.
    let run = RunArguments { seed: None, seconds: None, headless, trace, plain };
    match address.zip(code).map(|(address, code)| Invitation { address, code }) {
        Some(invitation) if headless => {
            let mut guest = Guest::call(&invitation, "")?;
            let connection = headless::connect(|elapsed| guest.update(elapsed))?;
            run.summarise(GAME_LIMIT, Some(&seat), |harness| {
                headless::play_online(
                    connection,
                    PlayerKind::Bot(Ability::default(), Picks::Best),
                    harness,
                )
            })
        }
        Some(invitation) => run.open(|shell| Ok(Box::new(Joining::invited(&invitation, shell)))),
        None => run.open(|_| Ok(Box::new(Joining::new()))),
    }
}
