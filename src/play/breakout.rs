//! A run of Breakout in the window.

use std::time::Duration;

use super::coach::{Coach, newcomer};
use super::mode::{Choice, GameMode, Reload, Role};
use super::progress::{Place, Progress};
use super::reload::{News, Watch};
use super::result;
use super::start::BreakoutStart;
use super::steering;
use super::suspense::Suspense;
use crate::bot::BreakoutBot;
use crate::game::breakout::{Help, Lives, Phase, Setup};
use crate::game::run::{Command, Outcome, Run};
use crate::game::{Event, Game, Input, Player, Ticks};
use crate::geometry::{Vec2, vec2};

use crate::level::Origin;
use crate::pages::ending::Ending;
use crate::pages::name_entry::NameEntry;
use crate::storage::{Control, PackKey};
use crate::ui::audio::Tune;
use crate::ui::clock::Between;
use crate::ui::controls::{Device, Signal};

use crate::ui::paint::{CANVAS, Camera, Canvas};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;
use crate::view::breakout::{BreakoutView, CAMERA};
use crate::view::breakout_hud::{Hud, Prompt};

use crate::view::hints::{Hint, draw_banner};

/// On the canvas: above where the birds gather.
const ADVICE_PLACE: Vec2 = vec2(CANVAS.x / 2.0, 470.0);

const BRIEFING: Ticks = Ticks::from_seconds(3.0);

pub struct BreakoutMode {
    run: Run,
    view: BreakoutView,
    role: Role,
    /// Only a spectator has the one, and only a player the other.
    bot: Option<BreakoutBot>,
    progress: Option<Progress>,
    /// As last seen. The run has its own, and follows only a change.
    help_setting: Help,
    watch: Watch,
    device: Device,
    coach: Coach,
    /// Screens that have been visited since the run ended.
    epilogues: usize,
    /// While this lasts, the finish is explained.
    briefing: Ticks,
    suspense: Suspense,
}

impl BreakoutMode {
    pub fn new(start: BreakoutStart, shell: &mut Shell) -> Self {
        let BreakoutStart { pack, index, difficulty, help, birds, role, ability } = start;
        let (seed, settings) = (shell.driver.next_seed(), shell.settings());
        let setup = Setup {
            difficulty: difficulty.unwrap_or(settings.difficulty),
            lives: if role == Role::Player { Lives::Counted } else { Lives::Endless },
            help: help.unwrap_or(settings.help),
        };
        let watch = Watch::from_the_start(&pack.entries[index]);
        Self {
            role,
            bot: (role == Role::Spectator).then(|| BreakoutBot::new(ability, seed)),
            progress: (role == Role::Player).then(|| Progress::new(&mut shell.store)),
            watch,
            ..Self::continued(Run::new(pack, index, setup, birds, seed), shell)
        }
    }

    pub fn continued(run: Run, shell: &Shell) -> Self {
        Self {
            view: BreakoutView::new(&run, CAMERA),
            role: Role::Player,
            bot: None,
            progress: Some(Progress::continued(&run)),
            help_setting: shell.settings().help,
            watch: Watch::from_now(&run.pack().entries[run.index()]),
            device: Device::Keys,
            coach: Coach::for_player(shell),
            epilogues: 0,
            briefing: Ticks::ZERO,
            suspense: Suspense::default(),
            run,
        }
    }

    /// For a `command` that begins a level.
    fn enter(&mut self, command: Command) {
        self.run.obey(command);
        (self.epilogues, self.briefing, self.suspense) = Default::default();
        self.view = BreakoutView::new(&self.run, CAMERA);
        self.watch = Watch::from_the_start(&self.run.pack().entries[self.run.index()]);
    }

    fn start_over(&mut self, index: usize, shell: &mut Shell) {
        self.enter(Command::StartOver { index, seed: shell.driver.next_seed() });
        if let Some(progress) = &mut self.progress {
            *progress = Progress::new(&mut shell.store);
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.run.outcome(), Some(Outcome::Victory | Outcome::GameOver))
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let hint = |controls: &[Control], label| {
            Hint::new(controls.iter().map(|&it| shell.key_for(it)), label)
        };
        let mut hints = vec![hint(&[Control::Birds], "birds"), hint(&[Control::Pause], "pause")];
        if self.role != Role::Spectator {
            let steering = hint(&[Control::MoveLeft, Control::MoveRight], "move");
            let whistle =
                self.run.board().birds.are_in().then(|| hint(&[Control::Whistle], "whistle"));
            hints.splice(
                0..0,
                [steering, hint(&[Control::Fire], "serve, fire")]
                    .into_iter()
                    .chain(whistle)
                    .chain([hint(&[Control::Hurry], "hurry"), hint(&[Control::Retry], "retry")]),
            );
        }
        if self.role == Role::Designer {
            hints.push(Hint::new(["Esc"], "back to editor"));
        }
        hints
    }

    fn prompt(&self, shell: &Shell) -> Prompt {
        Prompt {
            action: format!("{} or click to serve", shell.key_for(Control::Fire)),
            warning: self.progress.as_ref().and_then(Progress::at_stake).map(|saved| {
                let (number, pack) = (saved.index() + 1, &saved.pack().name);
                format!("Serving replaces your saved game: level {number} of {pack}")
            }),
            newcomer: newcomer(&self.run),
        }
    }

    fn high_score(&self) -> Option<Place> {
        self.progress.as_ref()?.high_score()
    }
}

impl GameMode for BreakoutMode {
    type Game = Run;
    const TITLE: &'static str = "Breakout";

    fn role(&self) -> Role {
        self.role
    }

    fn game(&self) -> &Run {
        &self.run
    }

    fn game_mut(&mut self) -> &mut Run {
        &mut self.run
    }

    fn inputs(&mut self, shell: &mut Shell) -> Vec<Input> {
        let help = shell.settings().help;
        if std::mem::replace(&mut self.help_setting, help) != help {
            self.run.obey(Command::SetHelp(help));
        }
        match &mut self.bot {
            Some(bot) => vec![bot.play(&self.run)],
            None => vec![steering::read(&mut self.device, shell)],
        }
    }

    fn present(&mut self, events: &[Event], shell: &mut Shell) {
        let board = self.run.board();
        self.view.follow(board, events);
        self.briefing.count_down();
        self.suspense.follow(board, events);
        if events.contains(&Event::FinishBegan) && self.role != Role::Spectator {
            self.briefing = BRIEFING;
        }

        if self.role == Role::Player {
            self.coach.follow(&board.seats[0].paddle, &board.birds, &board.balls, events);
            self.coach.report(shell);
        }
        if let Some(progress) = &mut self.progress {
            progress.follow(&self.run, &mut shell.store);
        }
    }

    fn note_assistance(&mut self) {
        self.run.obey(Command::Assist);
    }

    fn tempo(&self) -> f32 {
        self.suspense.tempo()
    }

    fn tune(&self) -> Tune {
        self.run.level().boss.map_or(Tune::Calm, Tune::Battle)
    }

    fn is_retry(&self, signal: &Signal) -> bool {
        signal.is(Control::Retry) && signal.nav().is_none_or(|_| self.run.outcome().is_none())
    }

    fn handle(&mut self, signal: &Signal, _shell: &mut Shell) {
        if *signal == Signal::PointerMoved && self.role != Role::Spectator {
            self.device = Device::Mouse;
        }
    }

    fn restart(&mut self, shell: &mut Shell) {
        if self.is_finished() {
            self.start_over(self.run.index(), shell);
        } else {
            self.enter(Command::Restart);
        }
    }

    fn restart_label(&self) -> &'static str {
        let board = self.run.board();
        match (board.phase, board.setup.lives, board.lives.min(self.run.standing().lives_before)) {
            (Phase::Playing, Lives::Counted, ..=1) => "Give up your last life",
            (Phase::Playing, Lives::Counted, _) => "Restart the level, for a life",
            _ => "Restart this level",
        }
    }

    fn camera(&self) -> Camera {
        CAMERA
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between) {
        let (run, board) = (&self.run, self.run.board());
        self.view.draw(canvas, board, between);
        if shell.settings().aim_line {
            self.view.draw_aim(canvas, board);
        }
        let (place, hints) = ((run.index() + 1, run.pack().entries.len()), self.hints(shell));
        let par = self.progress.as_ref().and_then(|progress| progress.par.if_known());
        let best = shell.store.records().best(
            &PackKey::of(run.pack()),
            run.index(),
            board.setup.difficulty,
            run.standing().level_terms,
        );
        Hud { level: run.level(), place, par, best, theme: self.view.theme, hints: &hints }
            .draw(canvas, board);
        if board.phase == Phase::Serving && self.role != Role::Spectator {
            self.prompt(shell).draw(canvas);
        } else if !board.is_over() && self.briefing > Ticks::ZERO {
            let key = match self.device {
                Device::Keys => shell.key_for(Control::Fire),
                Device::Mouse => "Left button".into(),
            };
            draw_banner(
                canvas,
                &Hint::new([key], "Finish it! Shots home in on the marks"),
                ADVICE_PLACE,
            );
        } else if !board.is_over() {
            let key = match self.device {
                Device::Keys => shell.key_for(Control::Whistle),
                Device::Mouse => "Right button".into(),
            };
            self.coach.draw(canvas, &key, ADVICE_PLACE);
        }
    }

    fn cursor(&self) -> Cursor {
        if self.role == Role::Spectator { Cursor::Free } else { self.device.cursor() }
    }

    fn pointer_home(&self, shell: &Shell) -> Option<Vec2> {
        let paddle = self.run.board().seats[0].paddle.centre();
        (self.device == Device::Mouse).then(|| steering::pointer_for(paddle, shell))
    }

    fn result(&self) -> Option<Card<Choice>> {
        let (title, onwards) = match self.run.outcome()? {
            Outcome::GameOver => ("Game over", "Try this level again"),
            _ if self.role == Role::Designer => ("Level cleared!", "Play again"),
            Outcome::Victory => ("Victory!", "Play again"),
            Outcome::Cleared if self.run.level().boss.is_some() => ("Boss beaten!", "Next level"),
            Outcome::Cleared => ("Level cleared!", "Next level"),
        };
        let mut card =
            result::card(title, &self.run, self.progress.as_ref()).button(Choice::Proceed, onwards);
        if self.role == Role::Player && self.run.outcome() == Some(Outcome::Cleared) {
            card = card.button(Choice::Restart, "Retry for a medal or a record");
        }
        Some(card.button(Choice::Quit, self.way_out().0))
    }

    fn linger(&mut self) {
        self.suspense.follow(self.run.board(), &[]);
        self.view.follow(self.run.board(), &[]);
    }

    fn screen_before_result(&mut self, shell: &mut Shell) -> Transition {
        self.epilogues = self.epilogues.saturating_add(1);
        let is_the_end = self.run.outcome() == Some(Outcome::Victory)
            && self.run.pack().origin == Origin::Campaign
            && self.role == Role::Player;
        match (self.epilogues - usize::from(is_the_end), self.high_score()) {
            (0, _) => Transition::open(Ending::new(&self.run, shell)),
            (1, Some(Place { id, number })) => {
                let title = match self.run.outcome() {
                    Some(Outcome::GameOver) => "Game over, with a high score",
                    _ => "Victory, and a high score!",
                };
                let (pack, points) = (PackKey::of(self.run.pack()), self.run.board().points());
                Transition::open(NameEntry::new(title, pack, id, number, points, shell))
            }
            _ => Transition::Stay,
        }
    }

    fn proceed(&mut self, shell: &mut Shell) {
        match self.run.outcome() {
            Some(Outcome::Cleared) => self.enter(Command::NextLevel),
            Some(Outcome::Victory) => self.start_over(0, shell),
            Some(Outcome::GameOver) | None => self.restart(shell),
        }
    }

    fn suspend(&mut self, shell: &mut Shell) {
        if let Some(progress) = &mut self.progress {
            progress.follow(&self.run, &mut shell.store);
            progress.save(&self.run, &mut shell.store);
        }
    }

    fn watch_files(&mut self, elapsed: Duration, shell: &mut Shell) -> Reload {
        match self.watch.poll(self.run.pack(), self.run.index(), elapsed) {
            Some(News::Changed(entry)) => {
                if self.is_finished() {
                    self.restart(shell);
                }
                self.enter(Command::Reload(entry));
                shell.notices.all_clear(format!("Reloaded {}", self.run.level().name));
                return Reload::Restarted;
            }
            Some(News::Unchanged) => shell.notices.all_clear("The level is unchanged"),
            Some(News::Faulty(problems)) => {
                problems.iter().for_each(|problem| shell.notices.warn(problem))
            }
            None => {}
        }
        Reload::Unchanged
    }

    fn way_out(&self) -> (&'static str, Transition) {
        if self.progress.as_ref().is_some_and(Progress::is_saving) {
            // The main menu offers to continue the saved game.
            ("Save and quit", Transition::MainMenu)
        } else if self.role == Role::Designer {
            ("Back to the editor", Transition::Back)
        } else {
            ("Quit", Transition::Back)
        }
    }
}
