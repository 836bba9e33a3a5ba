//! What a player's game stores, as its events call for it: the saved game, and the records.

use language::tr;
use rules::bot::PlayerKind;
use rules::game::breakout::Phase;
use rules::game::medal::Medals;
use rules::game::migration::{Feat, Leader, Prize};
use rules::game::run::Run;
use rules::game::{AnyGame, Command, Event, Game, Outcome, SeatId, Terms, Ticks};
use storage::{
    Achievement, Bests, Contents, EntryId, Era, Rivalry, SaveSlot, SavedGame, Sport, Store,
};

use super::par::Par;
use super::splits::Stopwatch;
use crate::view::figures::marked;

/// The most play that a crash can lose.
const SAVING_PERIOD: Ticks = Ticks::from_seconds(3.0);
/// How often it looks whether another par applies.
const PAR_PERIOD: Ticks = Ticks::from_seconds(0.5);

/// Of the things that one run has opened.
const MOST_NAMED: usize = 2;

pub struct Recorder {
    pub id: EntryId,
    /// Since the run began.
    played: Ticks,
    saving: Saving,
    players: Vec<PlayerKind>,
    /// The levels of a run of Breakout, and the player's bests at them.
    levels: Option<(Contents, Bests)>,
    pub par: Par,
    pub stopwatch: Stopwatch,
    praises: Vec<Praise>,
}

enum Saving {
    /// No ball has been served, so the game that was saved before this one is untouched.
    Unclaimed(Option<Box<SavedGame>>),
    /// A game that has not changed is not saved again, which might undo what another copy has done.
    Claimed {
        has_changed: bool,
    },
    /// The host has the save, and this machine only enters the run when it is over.
    Elsewhere,
    Never,
}

/// What the result has to tell. It is worded only when shown, so that it follows the language.
enum Praise {
    Best { has_points: bool, has_time: bool, terms: Terms },
    Opened(Vec<Prize>),
    Rung(usize),
    LongestFlight,
    Tally([String; 2], [u32; 2]),
    NoTally,
}

impl Recorder {
    /// `players` are by seat. Of two machines, only the host's saves the game.
    pub fn new(game: &AnyGame, players: &[PlayerKind], store: &mut Store) -> Self {
        let saving = match (SaveSlot::of(game), players[0]) {
            (Some(slot), PlayerKind::Human) => {
                Saving::Unclaimed(store.saved_game(slot).map(Box::new))
            }
            (Some(_), PlayerKind::Remote) => Saving::Elsewhere,
            _ => Saving::Never,
        };
        let mut recorder = Self {
            id: EntryId::fresh(),
            played: Ticks::ZERO,
            saving,
            players: players.into(),
            levels: None,
            par: Par::default(),
            stopwatch: Stopwatch::default(),
            praises: Vec::new(),
        };
        recorder.begin_level(game, store);
        recorder
    }

    pub fn resumed(saved: &SavedGame, players: &[PlayerKind], store: &mut Store) -> Self {
        let (SavedGame { id, played, .. }, saving) =
            (saved, Saving::Claimed { has_changed: false });
        Self { id: *id, played: *played, saving, ..Self::new(&saved.game, players, store) }
    }

    /// The saved game that serving will end.
    pub fn at_stake(&self) -> Option<&AnyGame> {
        match &self.saving {
            Saving::Unclaimed(earlier) => earlier.as_ref().map(|saved| &saved.game),
            Saving::Claimed { .. } | Saving::Elsewhere | Saving::Never => None,
        }
    }

    /// Whether leaving now would keep the game.
    pub fn is_saving(&self) -> bool {
        matches!(self.saving, Saving::Claimed { .. })
    }

    pub fn bests(&self) -> Option<&Bests> {
        self.levels.as_ref().map(|(_, bests)| bests)
    }

    /// Lines of praise for the level, match or run that has just ended.
    pub fn praise(&self) -> impl Iterator<Item = String> {
        self.praises.iter().map(|praise| match *praise {
            Praise::Best { has_points, has_time, terms } => marked(
                &match (has_points, has_time) {
                    (true, true) => tr!("result-best-both"),
                    (true, false) => tr!("result-best-score"),
                    (false, _) => tr!("result-best-time"),
                },
                terms,
            ),
            Praise::Opened(ref prizes) => {
                let mut names =
                    Vec::from_iter(prizes.iter().take(MOST_NAMED).map(|it| it.name().translated()));
                names.extend(
                    (prizes.len() > MOST_NAMED).then(|| format!("+{}", prizes.len() - MOST_NAMED)),
                );
                tr!("migration-opened", names = names.join(", "))
            }
            Praise::NoTally => tr!("online-no-tally"),
            Praise::LongestFlight => tr!("migration-longest-flight"),
            Praise::Rung(rung) => tr!("migration-rung-opened", rung),
            Praise::Tally([ref one, ref other], [first, second]) => {
                tr!("result-tally", one, first, other, second)
            }
        })
    }

    /// A command has started a level, or started it again.
    pub fn begin_level(&mut self, game: &AnyGame, store: &mut Store) {
        self.praises.clear();
        if matches!(game, AnyGame::Migration(run) if run.is_endless())
            && matches!(self.saving, Saving::Never)
        {
            // The win is in the records, and the flight that goes on from it is a run of its own.
            (self.id, self.saving) = (EntryId::fresh(), Saving::Claimed { has_changed: true });
        }
        if let AnyGame::Breakout(run) = game {
            self.stopwatch = Stopwatch::default();
            let contents = Contents::of(run.pack());
            store.note_levels(&contents);
            let bests = store.records().bests(&contents);
            self.levels = Some((contents, bests));
        }
    }

    /// Call after every tick, and with what a command gave. `names` are by seat.
    pub fn follow(
        &mut self,
        game: &AnyGame,
        events: &[Event],
        names: Option<&[String; 2]>,
        store: &mut Store,
    ) {
        self.played.count_up();
        if let Saving::Claimed { has_changed } = &mut self.saving {
            *has_changed = true;
        }
        if let AnyGame::Breakout(run) = game
            && run.board().tick.0 % PAR_PERIOD.0 == 1
        {
            self.par.follow(run);
        }
        if let AnyGame::Breakout(run) = game {
            self.stopwatch.follow(run.board().progress(), run.board().tally.time_in_play);
        }
        let is_in_play = game.board().is_some_and(|board| board.phase == Phase::Playing);
        let mut is_due = is_in_play && self.played.is_multiple_of(SAVING_PERIOD);
        for event in events {
            match (event, game) {
                (Event::Served { .. }, _) if matches!(self.saving, Saving::Unclaimed(_)) => {
                    self.saving = Saving::Claimed { has_changed: true };
                }
                (Event::LevelCleared, AnyGame::Breakout(run)) => self.record_level(run, store),
                (&Event::MatchWon { by }, _) => self.record_match(game, by, names, store),
                (
                    Event::LifeLost { .. }
                    | Event::LevelCleared
                    | Event::GameOver
                    | Event::PerkTaken(_)
                    | Event::Crossed(_)
                    | Event::StageBegan { .. },
                    _,
                ) => {}
                _ => continue,
            }
            is_due = true;
        }
        if is_due {
            self.save(game, store);
        }
    }

    /// A run that is over goes into the records instead.
    pub fn save(&mut self, game: &AnyGame, store: &mut Store) {
        if matches!(self.saving, Saving::Elsewhere)
            && matches!(game.outcome(), Some(Outcome::Victory | Outcome::GameOver))
        {
            store.record_run(&SavedGame { id: self.id, played: self.played, game: game.clone() });
            self.saving = Saving::Never;
        }
        let Saving::Claimed { has_changed: true } = self.saving else { return };
        let mut saved = SavedGame { id: self.id, played: self.played, game: game.clone() };
        if game.outcome() == Some(Outcome::Cleared) {
            saved.game.obey(Command::NextLevel);
        }
        let leader = if let AnyGame::Migration(run) = game { run.plan().leader } else { None };
        let top_rung = |store: &Store| store.records().top_rung(leader.unwrap_or(Leader::FIRST));
        let prizes = Feat::ALL.iter().map(|feat| feat.spec().opens).filter(|_| saved.is_over());
        let (mut shut, rung) =
            (Vec::from_iter(prizes.filter(|&it| !store.records().has_opened(it))), top_rung(store));
        let longest = store.records().longest_flight();
        store.save_game(&saved);
        self.saving =
            if saved.is_over() { Saving::Never } else { Saving::Claimed { has_changed: false } };

        let records = store.records();
        shut.retain(|&prize| records.has_opened(prize));
        if saved.is_over() {
            self.praises
                .extend((records.longest_flight() > longest).then_some(Praise::LongestFlight));
            self.praises.extend((!shut.is_empty()).then_some(Praise::Opened(shut)));
            self.praises
                .extend((top_rung(store) > rung).then(|| Praise::Rung(top_rung(store).number())));
        }
    }

    fn record_level(&mut self, run: &Run, store: &mut Store) {
        let Some((contents, bests)) = self.levels.as_ref().filter(|_| run.level().has_work())
        else {
            return;
        };
        let (index, tally, points) = (run.index(), run.board().tally, run.board().level_points());
        let (difficulty, terms, time) =
            (run.board().setup.difficulty, run.standing().level_terms, tally.time_in_play);
        if let Some(earlier) =
            bests.get(index, difficulty, terms).filter(|it| it.era == Era::Current)
        {
            let (has_points, has_time) = (points > earlier.points, time < earlier.time);
            self.praises.extend((has_points || has_time).then_some(Praise::Best {
                has_points,
                has_time,
                terms,
            }));
        }
        let (pack, level) = (contents.pack.clone(), contents.levels[index].clone());
        let (splits, goal) = (self.stopwatch.splits(), run.level().goal);
        let against = move |par| {
            let (pack, level, medals) =
                (pack.clone(), level.clone(), Medals::earned(tally, goal, par));
            Achievement::LevelCleared {
                pack,
                index,
                level,
                difficulty,
                terms,
                points,
                time,
                medals,
                splits,
            }
        };
        self.par.follow(run);
        let (par, known) = (self.par.clone(), self.par.if_known());
        store.record(against(known.unwrap_or(Ticks::ZERO)));
        if known.is_none() {
            // The player was quicker than the bot, so the last medal follows.
            store.record_later(move || against(par.wait()));
        }
    }

    fn record_match(
        &mut self,
        game: &AnyGame,
        winner: SeatId,
        names: Option<&[String; 2]>,
        store: &mut Store,
    ) {
        let computer =
            SeatId::BOTH.into_iter().find_map(|seat| Some((seat, self.players[seat.0].skill()?)));
        match (game, computer) {
            (AnyGame::Pong(pong), Some((seat, opponent))) => {
                let has_head_start = pong.format().head_start(seat.other()) > 0;
                store.record(Achievement::PongMatch {
                    opponent,
                    terms: if has_head_start { Terms::Assisted } else { pong.terms() },
                    outcome: if winner == seat {
                        storage::Outcome::Lost
                    } else {
                        storage::Outcome::Won
                    },
                    longest_rally: pong.longest_rally(),
                });
            }
            (_, Some(_)) => {}
            (_, None) => {
                let sport = if let AnyGame::Pong(_) = game { Sport::Pong } else { Sport::Versus };
                let tally = names.and_then(|names| {
                    store.record(Achievement::Duel(Rivalry::of_match(
                        sport,
                        names.clone(),
                        winner.0,
                    )));
                    Some(Praise::Tally(names.clone(), store.records().tally(sport, names)?))
                });
                self.praises.push(tally.unwrap_or(Praise::NoTally));
            }
        }
    }
}
