//! A run of Breakout in the window.

use std::time::Duration;

use language::tr;
use physics::geometry::Vec2;
use rules::bot::BreakoutBot;
use rules::game::breakout::{Help, Lives, Phase};
use rules::game::run::{Command, Outcome, Run};
use rules::game::{Event, Game, Input, Player, SeatId};
use rules::level::Origin;
use storage::{Control, PackKey};

use super::coach::newcomer;
use super::mode::{Choice, GameMode, Reload, Role};
use super::presenter::Presenter;
use super::progress::{Place, Progress};
use super::reload::{News, Watch};
use super::result;
use super::start::BreakoutStart;
use super::steering::Steering;
use crate::pages::ending::Ending;
use crate::pages::name_entry::NameEntry;
use crate::ui::audio::Tune;
use crate::ui::clock::Between;
use crate::ui::controls::Signal;
use crate::ui::paint::{Camera, Canvas};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;
use crate::view::breakout::CAMERA;
use crate::view::breakout_hud::{Hud, Prompt};
use crate::view::hints::Hint;
use crate::view::theme::Theme;

pub struct BreakoutMode {
    run: Run,
    presenter: Presenter,
    role: Role,
    /// For each seat, if the role is a spectator's.
    bots: Vec<BreakoutBot>,
    /// For players who are all at this machine.
    progress: Option<Progress>,
    /// As last seen. The run has its own, and follows only a change.
    help_setting: Help,
    watch: Watch,
    steering: Steering,

    /// Screens that have been visited since the run ended.
    epilogues: usize,
}

impl BreakoutMode {
    pub fn new(start: BreakoutStart, shell: &mut Shell) -> Self {
        let (role, ability, seed) = (start.role, start.ability, shell.driver.next_seed());
        let run = start.run(seed, shell.settings());
        let (watched, played): (Vec<SeatId>, _) =
            run.board().seat_ids().partition(|_| role == Role::Spectator);
        Self {
            role,
            bots: watched
                .into_iter()
                .map(|seat| BreakoutBot::seated(seat, ability, seed))
                .collect(),
            steering: Steering::of(played),
            progress: (role == Role::Player).then(|| Progress::new(&mut shell.store)),
            watch: Watch::from_the_start(&run.pack().entries[run.index()]),
            ..Self::continued(run, shell)
        }
    }

    /// Co-op in which only this `seat` is at this machine. Nothing is stored.
    pub fn online(run: Run, seat: SeatId, shell: &Shell) -> Self {
        Self { steering: Steering::of([seat]), progress: None, ..Self::continued(run, shell) }
    }

    pub fn continued(run: Run, shell: &Shell) -> Self {
        Self {
            presenter: Presenter::new(run.board(), Theme::of(run.level(), run.index()), shell),
            role: Role::Player,
            bots: Vec::new(),
            progress: Some(Progress::continued(&run)),
            help_setting: shell.settings().help,
            watch: Watch::from_now(&run.pack().entries[run.index()]),
            steering: Steering::of(run.board().seat_ids()),

            epilogues: 0,

            run,
        }
    }

    /// For a `command` that begins a level.
    fn enter(&mut self, command: Command) {
        self.run.obey(command);
        self.epilogues = 0;
        self.presenter.enter(self.run.board(), Theme::of(self.run.level(), self.run.index()));
        self.watch = Watch::from_the_start(&self.run.pack().entries[self.run.index()]);
    }

    fn start_over(&mut self, index: usize, shell: &mut Shell) {
        let is_campaign = self.run.pack().origin == rules::level::Origin::Campaign;
        let pack =
            if is_campaign { formats::campaign().into() } else { self.run.parts().0.clone() };
        self.enter(Command::StartOver { pack, index, seed: shell.driver.next_seed() });
        if let Some(progress) = &mut self.progress {
            *progress = Progress::new(&mut shell.store);
        }
    }

    /// With two at one keyboard, a slip of the finger would cost them both a life.
    fn has_retry_key(&self) -> bool {
        self.run.board().seats.len() == 1
    }

    fn is_finished(&self) -> bool {
        matches!(self.run.outcome(), Some(Outcome::Victory | Outcome::GameOver))
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let extras = [(Control::Hurry, tr!("hint-hurry")), (Control::Retry, tr!("hint-retry"))];
        let mut hints = self.steering.hints(
            self.run.board(),
            &extras[..1 + usize::from(self.has_retry_key())],
            shell,
        );
        if self.role == Role::Designer {
            hints.push(Hint::new([tr!("cap-escape")], tr!("hint-editor")));
        }
        hints
    }

    fn prompt(&self, shell: &Shell) -> Prompt {
        Prompt {
            warning: self.progress.as_ref().and_then(Progress::at_stake).map(|saved| {
                tr!(
                    "advice-at-stake",
                    level = saved.index() + 1,
                    pack = PackKey::of(saved.pack()).title()
                )
            }),
            newcomer: newcomer(&self.run),
            ..Prompt::new(self.steering.serving_advice(self.run.board(), shell))
        }
    }

    fn high_score(&self) -> Option<Place> {
        self.progress.as_ref()?.high_score()
    }
}

impl GameMode for BreakoutMode {
    type Game = Run;

    fn title() -> String {
        tr!("breakout")
    }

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
        if self.role == Role::Spectator {
            return self.bots.iter_mut().map(|bot| bot.play(&self.run)).collect();
        }
        self.run.board().seat_ids().map(|seat| self.steering.read(seat, shell)).collect()
    }

    fn present(&mut self, events: &[Event], shell: &mut Shell) {
        self.presenter.follow(self.run.board(), events, self.role, shell);
        if let Some(progress) = &mut self.progress {
            progress.follow(&self.run, &mut shell.store);
        }
    }

    fn note_assistance(&mut self) {
        self.run.obey(Command::Assist);
    }

    fn tempo(&self) -> f32 {
        self.presenter.suspense.tempo()
    }

    fn tune(&self) -> Tune {
        self.run.level().boss.map_or(Tune::Calm, Tune::Battle)
    }

    fn is_retry(&self, signal: &Signal) -> bool {
        self.has_retry_key()
            && signal.is(Control::Retry)
            && signal.nav().is_none_or(|_| self.run.outcome().is_none())
    }

    fn handle(&mut self, signal: &Signal, _shell: &mut Shell) {
        self.steering.handle(signal);
    }

    fn restart(&mut self, shell: &mut Shell) {
        if self.is_finished() {
            self.start_over(self.run.index(), shell);
        } else {
            self.enter(Command::Restart);
        }
    }

    fn restart_label(&self) -> String {
        let board = self.run.board();
        match (board.phase, board.setup.lives, board.lives.min(self.run.standing().lives_before)) {
            (Phase::Playing, Lives::Counted, ..=1) => tr!("pause-give-up"),
            (Phase::Playing, Lives::Counted, _) => tr!("pause-restart-for-life"),
            _ => tr!("pause-restart-level"),
        }
    }

    fn camera(&self) -> Camera {
        CAMERA
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between) {
        let (run, board) = (&self.run, self.run.board());
        self.presenter.draw_field(canvas, board, shell, between);
        let place = tr!("hud-level", level = run.index() + 1, levels = run.pack().entries.len());
        let hints = self.hints(shell);
        let par = self.progress.as_ref().and_then(|progress| progress.par.if_known());
        let best = shell.store.records().best(
            &PackKey::of(run.pack()),
            run.index(),
            board.setup.difficulty,
            run.standing().level_terms,
        );
        Hud {
            level: run.level(),
            place,
            par,
            best,
            theme: self.presenter.view.theme,
            hints: &hints,
        }
        .draw(canvas, board);
        let prompt = (self.role != Role::Spectator).then(|| self.prompt(shell));
        self.presenter.draw_advice(canvas, board, prompt, self.steering.device, shell);
    }

    fn cursor(&self) -> Cursor {
        self.steering.cursor()
    }

    fn pointer_home(&self, shell: &Shell) -> Option<Vec2> {
        self.steering.pointer_home(self.run.board(), shell)
    }

    fn result(&self) -> Option<Card<Choice>> {
        let (title, onwards) = match self.run.outcome()? {
            Outcome::GameOver => (tr!("result-game-over"), tr!("result-try-again")),
            _ if self.role == Role::Designer => (tr!("result-cleared"), tr!("result-play-again")),
            Outcome::Victory => (tr!("result-victory"), tr!("result-play-again")),
            Outcome::Cleared if self.run.level().boss.is_some() => {
                (tr!("result-boss-beaten"), tr!("result-next-level"))
            }
            Outcome::Cleared => (tr!("result-cleared"), tr!("result-next-level")),
        };
        let mut card =
            result::card(title, &self.run, self.progress.as_ref()).button(Choice::Proceed, onwards);
        if self.progress.is_some() && self.run.outcome() == Some(Outcome::Cleared) {
            card = card.button(Choice::Restart, tr!("result-retry"));
        }
        Some(card.button(Choice::Quit, self.way_out().0))
    }

    fn linger(&mut self) {
        self.presenter.linger(self.run.board(), &[]);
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
                    Some(Outcome::GameOver) => tr!("result-over-with-score"),
                    _ => tr!("result-victory-with-score"),
                };
                let (pack, points) = (PackKey::of(self.run.pack()), self.run.board().points());
                Transition::open(NameEntry::for_score(title, pack, id, number, points, shell))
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
                shell.notices.all_clear(tr!("level-reloaded", level = &self.run.level().name));
                return Reload::Restarted;
            }
            Some(News::Unchanged) => shell.notices.all_clear(tr!("level-unchanged")),
            Some(News::Faulty(problems)) => {
                problems.iter().for_each(|problem| shell.notices.warn(problem))
            }
            None => {}
        }
        Reload::Unchanged
    }

    fn way_out(&self) -> (String, Transition) {
        if self.progress.as_ref().is_some_and(Progress::is_saving) {
            // The main menu offers to continue the saved game.
            (tr!("pause-save-and-quit"), Transition::MainMenu)
        } else if self.role == Role::Designer {
            (tr!("pause-to-editor"), Transition::Back)
        } else {
            (tr!("quit"), Transition::Back)
        }
    }
}
