//! A game in the window, apart from how it looks: who plays it, its ticks, and what it stores.

use std::time::Duration;

use chrono::Utc;
use language::tr;
use rules::bot::PlayerKind;
use rules::game::breakout::Help;
use rules::game::{AnyGame, Command, Event, Game, Outcome, SeatId, Terms, Ticks};
use storage::{EntryId, SavedGame};

use super::lifetime::Counter;
use super::partners;
use super::recorder::Recorder;
use super::reload::{News, Watch};
use super::source::Source;
use crate::driver::{Driver, GameKind, GameSpec, Next, Onwards};
use crate::ui::shell::Shell;

/// The part of the person at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Their records and game are stored, and play resumes after a countdown.
    Player,
    /// Trying a level from the editor. Escape goes back there.
    Designer,
    /// Bots play on without the focus, and go on from a result by themselves.
    Spectator,
    /// There is nothing to lose, so play resumes at once.
    Visitor,
}

pub struct LiveGame {
    pub spec: GameSpec,
    pub role: Role,
    pub(super) source: Source,
    /// Only a player has one.
    pub(super) recorder: Option<Recorder>,
    counter: Counter,
    /// Of the people at two machines, by seat, as last known.
    online_names: Option<[String; 2]>,
    /// As last seen. The game has its own, and follows only a change.
    help_setting: Help,
    watch: Option<Watch>,
}

impl LiveGame {
    pub fn new(spec: GameSpec, driver: Driver, shell: &mut Shell) -> Self {
        let role = match (spec.seats.len(), spec.people().len()) {
            (0, _) => Role::Visitor,
            (_, 0) => Role::Spectator,
            _ => Role::Player,
        };
        Self::of(spec, Source::local(driver, &shell.harness), role, shell)
    }

    pub fn for_designer(spec: GameSpec, driver: Driver, shell: &mut Shell) -> Self {
        Self::of(spec, Source::Here(driver), Role::Designer, shell)
    }

    pub(super) fn resumed(saved: SavedGame, shell: &mut Shell) -> Option<Self> {
        let spec = GameSpec::of_saved(&saved.game)?;
        let recorder = Some(Recorder::resumed(&saved, &spec.seats, &mut shell.store));
        let (driver, help_setting) = (spec.drive(saved.game), shell.settings().help);
        let (watch, role) = (Watch::of(driver.game()).map(Watch::counting_from_now), Role::Player);
        Some(Self {
            spec,
            role,
            source: Source::Here(driver),
            recorder,
            counter: Counter::default(),
            online_names: None,
            help_setting,
            watch,
        })
    }

    /// `save` is the id and the age of any save of this machine's that the `game` continues.
    pub(super) fn online(
        spec: GameSpec,
        game: AnyGame,
        seat: SeatId,
        save: Option<(EntryId, Ticks)>,
        shell: &mut Shell,
    ) -> Self {
        let source = Source::network(spec.drive(game.clone()), seat, &shell.harness);
        let online_names = Some(partners::names(shell).unwrap_or_default());
        let mut live = Self { online_names, ..Self::of(spec, source, Role::Player, shell) };
        if let Some((id, played)) = save {
            let saved = SavedGame { id, played, game };
            live.recorder = Some(Recorder::resumed(&saved, &live.spec.seats, &mut shell.store));
        }
        live
    }

    /// Takes in what the other machine has sent. Says whether its player has come back without the
    /// game, which then goes on from the last confirmed tick.
    pub(super) fn receive(&mut self, shell: &mut Shell) -> bool {
        let Some((line, room)) = self.source.line_mut().zip(shell.room.as_mut()) else {
            return false;
        };
        let received = line.receive(room, &mut shell.harness);
        let is_back = line.readmit(&self.spec, room, &shell.harness);
        if line.trouble().is_none() {
            self.online_names = partners::names(shell).or(self.online_names.take());
        }
        shell.check(received);
        is_back
    }

    /// After the ticks of a frame, however few they were.
    pub(super) fn send(&mut self, shell: &mut Shell) {
        if let Some((line, room)) = self.source.line_mut().zip(shell.room.as_mut()) {
            line.send(room);
        }
    }

    fn of(spec: GameSpec, source: Source, role: Role, shell: &mut Shell) -> Self {
        let help_setting = shell.settings().help;
        let mut live = Self {
            spec,
            role,
            source,
            recorder: None,
            counter: Counter::default(),
            online_names: None,
            help_setting,
            watch: None,
        };
        live.begin_game(shell);
        live
    }

    pub fn game(&self) -> &AnyGame {
        self.source.game()
    }

    pub fn is_online(&self) -> bool {
        self.source.line().is_some()
    }

    /// What a seat, or a player of a game in turns, goes by.
    pub fn name(&self, seat: SeatId, shell: &Shell) -> String {
        let own =
            self.online_names.as_ref().map_or(shell.settings().seat_name(seat.0), |it| &it[seat.0]);
        let own = (!own.is_empty()).then(|| own.to_owned());
        let has_computer = self.spec.seats.iter().any(|player| player.skill().is_some());
        match (self.spec.seats.get(seat.0), &self.spec.kind) {
            (.., GameKind::Turns(..)) => {
                own.unwrap_or_else(|| tr!("hud-player", player = seat.0 + 1))
            }
            (Some(PlayerKind::Computer(skill)), _) => skill.title().translated(),
            _ if has_computer => tr!("you"),
            (.., GameKind::Pong(..)) => {
                own.unwrap_or_else(|| [tr!("left"), tr!("right")][seat.0].clone())
            }
            _ => own.unwrap_or_else(|| [tr!("blue"), tr!("red")][seat.0].clone()),
        }
    }

    /// For the result of a match.
    pub fn headline(&self, winner: SeatId, shell: &Shell) -> String {
        match [winner, winner.other()].map(|seat| self.spec.seats[seat.0].skill()) {
            [None, Some(_)] => tr!("result-you-win"),
            [Some(_), None] => tr!("result-computer-wins"),
            _ => tr!("result-winner", name = self.name(winner, shell)),
        }
    }

    pub fn praise(&self) -> impl Iterator<Item = String> {
        self.recorder.iter().flat_map(Recorder::praise)
    }

    pub fn is_saving(&self) -> bool {
        self.recorder.as_ref().is_some_and(Recorder::is_saving)
    }

    /// The aim line is an aid, which two machines have no way to agree on.
    pub fn shows_aim(&self, shell: &Shell) -> bool {
        shell.settings().aim_line && !self.is_online()
    }

    /// Before each tick.
    pub(super) fn heed_settings(&mut self, is_assisted: bool, shell: &Shell) {
        if is_assisted {
            self.source.obey(Command::Mark(Terms::Assisted));
        }
        let help = shell.settings().help;
        if std::mem::replace(&mut self.help_setting, help) != help {
            self.source.obey(Command::SetHelp(help));
        }
    }

    pub(super) fn record(&mut self, events: &[Event], shell: &mut Shell) {
        let is_won = events.iter().any(|event| matches!(event, Event::MatchWon { .. }));
        // On two machines a seat is nobody in particular, so only names make a tally.
        let are_named = self.online_names.iter().flatten().all(|name| !name.is_empty());
        let names = (is_won && are_named).then(|| SeatId::BOTH.map(|seat| self.name(seat, shell)));
        if let Some(recorder) = &mut self.recorder {
            recorder.follow(self.source.confirmed(), events, names.as_ref(), &mut shell.store);
            let (game, people) = (self.source.confirmed(), self.spec.people());
            self.counter.follow(game, events, &people, &mut shell.store);
        }
    }

    /// Play is stopping for now.
    pub(super) fn save(&mut self, shell: &mut Shell) {
        if let Some(recorder) = &mut self.recorder {
            recorder.save(self.source.confirmed(), &mut shell.store);
            self.counter.store(&mut shell.store);
        }
    }

    /// Says whether it did go on. A run that is saved ends only once the next has been served in.
    pub(super) fn go_on(&mut self, onwards: Onwards, shell: &mut Shell) -> bool {
        self.save(shell);
        match self.spec.next(self.source.confirmed(), onwards, shell.store.records()) {
            Next::Obey(command) => self.begin_level(command, shell),
            Next::Start(spec) => {
                let warn = |problems: Vec<_>| problems.iter().for_each(|it| shell.notices.warn(it));
                let Ok(driver) = spec.start().map_err(warn) else { return false };
                self.spec = spec;
                self.source.replace(driver, &shell.harness);
                self.begin_game(shell);
            }
        }
        true
    }

    /// Says whether the level's file has been edited, and the level started again.
    pub(super) fn watch_files(&mut self, elapsed: Duration, shell: &mut Shell) -> bool {
        match self.watch.as_mut().and_then(|watch| watch.poll(self.source.game(), elapsed)) {
            Some(News::Changed(entry)) => {
                if matches!(self.game().outcome(), Some(Outcome::Victory | Outcome::GameOver)) {
                    self.go_on(Onwards::Restart, shell);
                }
                shell.notices.all_clear(tr!("level-reloaded", level = &entry.level.name));
                self.begin_level(Command::Reload(entry), shell);
                return true;
            }
            Some(News::Unchanged) => shell.notices.all_clear(tr!("level-unchanged")),
            Some(News::Faulty(problems)) => problems.iter().for_each(|it| shell.notices.warn(it)),
            None => {}
        }
        false
    }

    fn begin_game(&mut self, shell: &mut Shell) {
        if let GameKind::Migration(_, plan) = self.spec.kind
            && plan.daily > Some(Utc::now().date_naive())
        {
            self.source.obey(Command::Mark(Terms::Practice));
        }
        let recorder = || Recorder::new(self.source.game(), &self.spec.seats, &mut shell.store);
        self.recorder = (self.role == Role::Player).then(recorder);
        self.watch = Watch::of(self.game());
    }

    fn begin_level(&mut self, command: Command, shell: &mut Shell) {
        let events = if self.is_online() {
            let mut driver = self.spec.drive(self.source.confirmed().clone());
            let events = driver.obey(command);
            self.source.replace(driver, &shell.harness);
            events
        } else {
            self.source.obey(command)
        };
        if let Some(recorder) = &mut self.recorder {
            recorder.begin_level(self.source.game(), &mut shell.store);
        }
        self.record(&events, shell);
        self.watch = Watch::of(self.game());
    }
}
