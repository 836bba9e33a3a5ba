//! A run of Breakout in the window, from level to level of one pack.

use std::collections::BTreeSet;
use std::time::Duration;

use super::mode::{Choice, GameMode, Renewal, Role};
use super::progress::{Progress, record_level};
use super::reload::{News, Watch};
use super::start::{BreakoutStart, Driver};
use crate::bot::BreakoutBot;
use crate::game::breakout::{Breakout, Help, Lives, Phase, Rules};
use crate::game::{Event, Input, Scene};
use crate::geometry::Vec2;
use crate::level::{BrickKind, Level, Origin, Pack};
use crate::pages::name_entry::NameEntry;
use crate::storage::{Control, EntryId, PackKey, SavedGame};
use crate::ui::clock::Between;
use crate::ui::controls::{Device, Signal, WhichPad};
use crate::ui::paint::{Camera, Canvas};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;
use crate::view::breakout::{BreakoutView, CAMERA};
use crate::view::breakout_hud::{Hud, Prompt};
use crate::view::figures::{clock, grouped};
use crate::view::hints::Hint;
use crate::view::theme::Theme;

enum Pilot {
    Person(Progress),
    Designer,
    Bot(BreakoutBot),
}

pub struct BreakoutMode {
    pack: Pack,
    index: usize,
    game: Breakout,
    view: BreakoutView,
    pilot: Pilot,
    /// Overrides the setting.
    help: Option<Help>,
    watch: Watch,
    device: Device,
    toggle_birds: bool,
    /// For the records that this level has beaten.
    praise: Vec<String>,
}

impl BreakoutMode {
    pub fn new(start: BreakoutStart, shell: &mut Shell) -> Self {
        let seed = shell.next_seed();
        let (pilot, lives) = match start.driver {
            Driver::Person => (Pilot::Person(Progress::new(&mut shell.store)), Lives::Counted),
            Driver::Designer => (Pilot::Designer, Lives::Endless),
            Driver::Bot => (Pilot::Bot(BreakoutBot::new(seed)), Lives::Endless),
        };
        let difficulty = start.difficulty.unwrap_or(shell.settings().difficulty);
        let rules = Rules { difficulty, lives, ..Rules::default() };
        let game = Breakout::new(&start.pack.entries[start.index].level, rules, start.birds, seed);
        Self {
            help: start.help,
            ..Self::of(SavedGame { pack: start.pack, index: start.index, game }, pilot)
        }
    }

    pub fn continued(saved: SavedGame) -> Self {
        let watch = Watch::from_now(&saved.pack.entries[saved.index]);
        Self { watch, ..Self::of(saved, Pilot::Person(Progress::Saving)) }
    }

    fn of(SavedGame { pack, index, game }: SavedGame, pilot: Pilot) -> Self {
        Self {
            view: BreakoutView::new(&game, Theme::of(&pack.entries[index].level, index), CAMERA),
            watch: Watch::from_the_start(&pack.entries[index]),
            pack,
            index,
            game,
            pilot,
            help: None,
            device: Device::Keys,
            toggle_birds: false,
            praise: Vec::new(),
        }
    }

    fn level(&self) -> &Level {
        &self.pack.entries[self.index].level
    }

    /// The next level's index and its game, if this one is cleared and is not the last.
    fn sequel(&self) -> Option<(usize, Breakout)> {
        let next =
            self.pack.entries.get(self.index + 1).filter(|_| self.game.phase == Phase::Cleared)?;
        Some((self.index + 1, self.game.continued_on(&next.level)))
    }

    fn enter(&mut self, index: usize, game: Breakout) {
        (self.index, self.game, self.praise) = (index, game, Vec::new());
        self.view = BreakoutView::new(&self.game, Theme::of(self.level(), index), CAMERA);
        self.watch = Watch::from_the_start(&self.pack.entries[index]);
    }

    /// A new run from the level at `index`, with full lives and no score.
    fn start_over(&mut self, index: usize, shell: &mut Shell) {
        let level = &self.pack.entries[index].level;
        self.enter(
            index,
            Breakout::new(level, self.game.rules, self.game.birds.presence, shell.next_seed()),
        );
        if let Pilot::Person(progress) = &mut self.pilot {
            *progress = Progress::new(&mut shell.store);
        }
    }

    fn input(&mut self, shell: &Shell) -> Input {
        if let Pilot::Bot(bot) = &mut self.pilot {
            return bot.play(&self.game);
        }
        let (controls, keys) = (&shell.controls, &shell.settings().keys);
        let push = controls.push(&[Control::MoveLeft], &[Control::MoveRight], keys)
            + controls.pads.push(WhichPad::Any).x;
        let steer = self.device.steer(push, CAMERA.unproject(controls.pointer).x);
        Input { steer, fire: controls.is_firing(keys), toggle_birds: false }
    }

    /// Stores what this tick achieved. Saves fall where play has stopped, so none is felt.
    fn keep_progress(&mut self, phase_before: Phase, shell: &mut Shell) {
        if self.game.phase == phase_before {
            return;
        }
        let sequel = self.sequel();
        let Pilot::Person(progress) = &mut self.pilot else { return };
        let (pack, index, game, store) = (&self.pack, self.index, &self.game, &mut shell.store);
        if game.phase == Phase::Serving || (game.phase == Phase::Playing && progress.claim(store)) {
            progress.save(pack, index, game, store);
        }
        if game.phase == Phase::Cleared {
            self.praise = record_level(pack, index, game, store);
        }
        match sequel {
            Some((index, game)) => progress.save(pack, index, &game, store),
            None if game.is_over() => progress.finish(pack, index, game, store),
            None => {}
        }
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let hint = |controls: &[Control], label| {
            Hint::new(controls.iter().map(|&it| shell.key_for(it)), label)
        };
        let mut hints = vec![hint(&[Control::Birds], "birds"), hint(&[Control::Pause], "pause")];
        if self.role() != Role::Spectator {
            let steering = hint(&[Control::MoveLeft, Control::MoveRight], "move");
            hints.splice(0..0, [steering, hint(&[Control::Fire], "serve, fire")]);
        }
        if self.role() == Role::Designer {
            hints.push(Hint::new(["Esc"], "back to editor"));
        }
        hints
    }

    fn prompt(&self, shell: &Shell) -> Prompt {
        let at_stake = match &self.pilot {
            Pilot::Person(progress) => progress.at_stake(),
            _ => None,
        };
        Prompt {
            action: format!("{} or click to serve", shell.key_for(Control::Fire)),
            warning: at_stake.map(|SavedGame { pack, index, .. }| {
                format!("Serving replaces your saved game: level {} of {}", index + 1, pack.name)
            }),
            newcomer: self.newcomer(),
        }
    }

    /// A brick that the campaign has not shown before this level.
    fn newcomer(&self) -> Option<BrickKind> {
        if self.pack.origin != Origin::Campaign || self.index == 0 || self.game.tally.lives_lost > 0
        {
            return None;
        }
        let earlier = self.pack.entries[..self.index].iter().flat_map(|entry| entry.level.bricks());
        let known = BTreeSet::from_iter(earlier.map(|(_, kind)| kind.spec().family));
        self.level()
            .bricks()
            .map(|(_, kind)| kind)
            .find(|kind| !known.contains(&kind.spec().family))
    }

    fn high_score(&self) -> Option<(EntryId, usize)> {
        match self.pilot {
            Pilot::Person(Progress::Finished(place)) => place,
            _ => None,
        }
    }
}

impl GameMode for BreakoutMode {
    const TITLE: &'static str = "Breakout";
    const RESTART_LABEL: &'static str = "Restart this level";

    fn role(&self) -> Role {
        match self.pilot {
            Pilot::Person(_) => Role::Player,
            Pilot::Designer => Role::Designer,
            Pilot::Bot(_) => Role::Spectator,
        }
    }

    fn step(&mut self, shell: &mut Shell) -> Vec<Event> {
        self.game.rules.help = self.help.unwrap_or(shell.settings().help);
        let input =
            Input { toggle_birds: std::mem::take(&mut self.toggle_birds), ..self.input(shell) };
        let phase_before = self.game.phase;
        let events = self.game.step(input);
        self.view.follow(&self.game, &events);
        self.keep_progress(phase_before, shell);
        events
    }

    fn handle(&mut self, signal: &Signal, _shell: &mut Shell) {
        self.toggle_birds ^= signal.is(Control::Birds);
        if *signal == Signal::PointerMoved && self.role() != Role::Spectator {
            self.device = Device::Mouse;
        }
    }

    /// The level from its start, with the score that it began with and the lives that are left.
    fn restart(&mut self, shell: &mut Shell) {
        if self.game.is_over() && self.sequel().is_none() {
            return self.start_over(self.index, shell);
        }
        self.game.score.points = self.game.tally.points_before;
        self.enter(self.index, self.game.continued_on(self.level()));
    }

    fn scene(&self) -> Scene {
        self.game.scene()
    }

    fn camera(&self) -> Camera {
        CAMERA
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between) {
        self.view.draw(canvas, &self.game, between);
        if shell.settings().aim_line {
            self.view.draw_aim(canvas, &self.game);
        }
        let (place, hints) = ((self.index + 1, self.pack.entries.len()), self.hints(shell));
        Hud { level: self.level(), place, theme: self.view.theme, hints: &hints }
            .draw(canvas, &self.game);
        if self.game.phase == Phase::Serving && self.role() != Role::Spectator {
            self.prompt(shell).draw(canvas);
        }
    }

    fn cursor(&self) -> Cursor {
        if self.role() == Role::Spectator { Cursor::Free } else { self.device.cursor() }
    }

    fn pointer_home(&self) -> Option<Vec2> {
        (self.device == Device::Mouse).then(|| CAMERA.project(self.game.paddle.centre()))
    }

    fn result(&self) -> Option<Card<Choice>> {
        let game = &self.game;
        let is_last = self.index + 1 == self.pack.entries.len();
        let (title, onwards) = match game.phase {
            Phase::Serving | Phase::Playing => return None,
            Phase::GameOver => ("Game over", "Try this level again"),
            Phase::Cleared if self.role() == Role::Designer => ("Level cleared!", "Play again"),
            Phase::Cleared if is_last => ("Victory!", "Play again"),
            Phase::Cleared => ("Level cleared!", "Next level"),
        };
        let place =
            self.high_score().map(|(_, place)| format!("Number {place} in the high scores"));
        let card = Card::new(title)
            .remark(&self.level().name)
            .figure("Time", clock(game.tally.time_in_play))
            .figure("This level", grouped(game.level_points()))
            .figure("Score", grouped(game.score.points))
            .praise(self.praise.iter().cloned().chain(place));
        Some(card.button(Choice::Proceed, onwards).button(Choice::Quit, self.way_out().0))
    }

    fn linger(&mut self) {
        self.view.follow(&self.game, &[]);
    }

    fn screen_before_result(&mut self, shell: &mut Shell) -> Transition {
        self.high_score().map_or(Transition::Stay, |(id, place)| {
            let title = if self.game.phase == Phase::Cleared {
                "Victory, and a high score!"
            } else {
                "Game over, with a high score"
            };
            Transition::open(NameEntry::new(
                title,
                PackKey::of(&self.pack),
                id,
                place,
                self.game.score.points,
                shell,
            ))
        })
    }

    fn proceed(&mut self, shell: &mut Shell) {
        match self.sequel() {
            Some((index, game)) => self.enter(index, game),
            None if self.game.phase == Phase::Cleared => self.start_over(0, shell),
            None => self.start_over(self.index, shell),
        }
    }

    fn suspend(&mut self, shell: &mut Shell) {
        if let Pilot::Person(progress) = &self.pilot {
            progress.save(&self.pack, self.index, &self.game, &mut shell.store);
        }
    }

    fn watch_files(&mut self, elapsed: Duration, shell: &mut Shell) -> Renewal {
        match self.watch.poll(&self.pack, self.index, elapsed) {
            Some(News::Changed(entry)) => {
                self.pack.entries[self.index] = entry;
                self.restart(shell);
                shell.notices.all_clear(format!("Reloaded {}", self.level().name));
                return Renewal::Restarted;
            }
            Some(News::Unchanged) => shell.notices.all_clear("The level is unchanged"),
            Some(News::Faulty(problems)) => {
                problems.iter().for_each(|problem| shell.notices.warn(problem))
            }
            None => {}
        }
        Renewal::Unchanged
    }

    fn way_out(&self) -> (&'static str, Transition) {
        match self.pilot {
            // That is where Continue is.
            Pilot::Person(Progress::Saving) => ("Save and quit", Transition::MainMenu),
            Pilot::Designer => ("Back to the editor", Transition::Back),
            _ => ("Quit", Transition::Back),
        }
    }
}
