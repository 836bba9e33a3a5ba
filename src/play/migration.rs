//! A Migration in the window.

use language::tr;
use physics::geometry::Vec2;
use rules::bot::MigrationBot;
use rules::game::migration::{Command, Migration, NoStages, Outcome, STAGES};
use rules::game::{Event, Game, Input, Player, SeatId, Ticks};
use storage::{Control, SavedMigration, StageSource, Unlock};

use super::logbook::Logbook;
use super::mode::{Choice, GameMode, Role};
use super::presenter::Presenter;
use super::start::MigrationStart;
use super::steering::Steering;
use crate::ui::audio::Tune;
use crate::ui::clipboard;
use crate::ui::clock::Between;
use crate::ui::controls::Signal;
use crate::ui::paint::{Camera, Canvas};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Focus, Item};
use crate::ui::window::Cursor;
use crate::view::breakout::CAMERA;
use crate::view::breakout_hud::{Hud, Prompt};
use crate::view::figures::{clock, grouped, marked};
use crate::view::migration::{Sparks, draw_build, draw_choice, draw_story, offer_area, share_line};
use crate::view::theme::Theme;

/// From the end of a stage to its offers: time to see what happened, and to let go of the keys.
const LINGER: Ticks = Ticks::from_seconds(1.3);
/// Offers take no choice for this long, so that a late tap on the serve key picks nothing.
const SETTLING: Ticks = Ticks::from_seconds(0.35);
const BOT_PATIENCE: Ticks = Ticks::from_seconds(1.5);

pub struct MigrationMode {
    /// For the next run.
    start: MigrationStart,
    run: Migration,
    presenter: Presenter,
    sparks: Sparks,
    /// Only a spectator has the one, and only a player the other.
    bot: Option<MigrationBot>,
    logbook: Option<Logbook>,
    steering: Steering,
    /// Until the offers are shown, and since they were.
    lingering: Ticks,
    choosing: Ticks,
    focus: Focus,
    pick: Option<u8>,
}

impl MigrationMode {
    pub fn new(start: MigrationStart, shell: &mut Shell) -> Result<Self, NoStages> {
        let seed = shell.driver.next_seed();
        let run = start.source.start(start.plan(seed, &shell.store))?;
        let bot =
            start.bot.map(|(ability, picks)| MigrationBot::new(ability, picks, run.plan().seed));
        let logbook = bot.is_none().then(|| Logbook::new(&mut shell.store));
        let steering = Steering::of(bot.is_none().then_some(SeatId::FIRST));
        Ok(Self { bot, logbook, steering, ..Self::of(start, run, shell) })
    }

    pub fn continued(SavedMigration { id, run }: SavedMigration, shell: &Shell) -> Self {
        let start = MigrationStart {
            source: StageSource::Own,
            daily: None,
            difficulty: Some(run.plan().difficulty),
            rung: None,
            bot: None,
        };
        Self { logbook: Some(Logbook::continued(id)), ..Self::of(start, run, shell) }
    }

    fn of(start: MigrationStart, run: Migration, shell: &Shell) -> Self {
        Self {
            start,
            presenter: Presenter::new(run.board(), theme_of(&run), shell),
            run,
            sparks: Sparks::new(),
            bot: None,
            logbook: None,
            steering: Steering::of([SeatId::FIRST]),
            lingering: Ticks::ZERO,
            choosing: Ticks::ZERO,
            focus: Focus::default(),
            pick: None,
        }
    }

    fn items(&self) -> Vec<Item<u8>> {
        let picks = (0..).take(self.run.offers().len());
        picks.map(|pick: u8| Item::tile(pick, offer_area(&self.run, pick.into()))).collect()
    }

    /// The stages of a run that is under way are not in the records yet.
    fn next_unlock(&self, shell: &Shell) -> Option<Unlock> {
        shell.store.records().next_unlock(if self.is_saving() {
            self.run.stages_cleared()
        } else {
            0
        })
    }

    fn is_saving(&self) -> bool {
        self.logbook.as_ref().is_some_and(|logbook| logbook.is_saving(&self.run))
    }

    fn prompt(&self, shell: &Shell) -> Option<Prompt> {
        let warning = self
            .logbook
            .as_ref()?
            .at_stake()
            .map(|saved| tr!("migration-at-stake", stage = saved.index() + 1, stages = STAGES));
        Some(Prompt {
            warning,
            ..Prompt::new(self.steering.serving_advice(self.run.board(), shell))
        })
    }

    /// Offers, or the next stage, take over the screen.
    fn turn_page(&mut self, shell: &mut Shell) {
        (self.choosing, self.focus) = Default::default();
        shell.change_scene();
    }
}

impl GameMode for MigrationMode {
    type Game = Migration;

    fn title() -> String {
        tr!("migration")
    }

    fn role(&self) -> Role {
        if self.bot.is_some() { Role::Spectator } else { Role::Player }
    }

    fn game(&self) -> &Migration {
        &self.run
    }

    fn game_mut(&mut self) -> &mut Migration {
        &mut self.run
    }

    fn inputs(&mut self, shell: &mut Shell) -> Vec<Input> {
        let is_waiting = self.run.board().is_over() && self.choosing < BOT_PATIENCE;
        vec![match &mut self.bot {
            Some(_) if is_waiting => Input::default(),
            Some(bot) => bot.play(&self.run),
            None => Input { pick: self.pick.take(), ..self.steering.read(SeatId::FIRST, shell) },
        }]
    }

    fn present(&mut self, events: &[Event], shell: &mut Shell) {
        self.choosing += Ticks(self.is_choosing().into());
        if self.lingering > Ticks::ZERO && self.lingering.count_down() {
            self.turn_page(shell);
        }
        match events.last() {
            Some(Event::LevelCleared) => self.lingering = LINGER,
            Some(Event::PerkTaken(_)) => self.turn_page(shell),
            Some(Event::StageBegan { .. }) => {
                self.presenter.enter(self.run.board(), theme_of(&self.run));
                self.turn_page(shell);
            }
            _ => {}
        }
        self.presenter.follow(self.run.board(), events, self.role(), shell);
        self.sparks.follow(events);
        if let Some(logbook) = &mut self.logbook {
            logbook.follow(&self.run, events, &mut shell.store);
        }
    }

    fn note_assistance(&mut self) {
        self.run.obey(Command::Assist);
    }

    fn tempo(&self) -> f32 {
        self.presenter.suspense.tempo()
    }

    fn tune(&self) -> Tune {
        self.run.stage().level.boss.filter(|_| !self.is_choosing()).map_or(Tune::Calm, Tune::Battle)
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) {
        if self.bot.is_some() {
            return;
        }
        if self.is_choosing() {
            let chosen = self.focus.respond(&self.items(), signal, shell).map(|(pick, _)| pick);
            self.pick = self.pick.or(chosen.filter(|_| self.choosing >= SETTLING));
        } else {
            self.steering.handle(signal);
        }
    }

    fn is_choosing(&self) -> bool {
        self.run.journey().choice.is_some() && self.lingering == Ticks::ZERO
    }

    /// The run that was saved ends only once the new one has been served in.
    fn restart(&mut self, shell: &mut Shell) {
        self.suspend(shell);
        // A win moves on to the rung that it has opened.
        let rung = self.start.rung.filter(|_| self.run.outcome() != Some(Outcome::Won));
        match Self::new(MigrationStart { rung, ..self.start.clone() }, shell) {
            Ok(next) => *self = next,
            Err(trouble) => shell.notices.warn(trouble),
        }
    }

    fn restart_label(&self) -> String {
        tr!("migration-restart")
    }

    fn camera(&self) -> Camera {
        CAMERA
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between) {
        let (run, board) = (&self.run, self.run.board());
        if self.is_choosing() {
            let draw_tiles = |canvas: &mut Canvas| self.focus.draw(canvas, &self.items());
            return draw_choice(canvas, run, self.next_unlock(shell), draw_tiles);
        }
        self.presenter.draw_field(canvas, board, shell, between);
        let hints = self.steering.hints(board, &[(Control::Hurry, tr!("hint-hurry"))], shell);
        let (level, place) =
            (&run.stage().level, tr!("migration-stage", stage = run.index() + 1, stages = STAGES));
        Hud { level, place, par: Some(run.par()), best: None, theme: theme_of(run), hints: &hints }
            .draw(canvas, board);
        draw_build(canvas, run, &self.sparks);
        self.presenter.draw_advice(canvas, board, self.prompt(shell), self.steering.device, shell);
    }

    fn cursor(&self) -> Cursor {
        if self.is_choosing() { Cursor::Free } else { self.steering.cursor() }
    }

    fn pointer_home(&self, shell: &Shell) -> Option<Vec2> {
        self.steering.pointer_home(self.run.board(), shell)
    }

    fn result(&self) -> Option<Card<Choice>> {
        let title = match self.run.outcome()? {
            Outcome::Won => tr!("migration-won"),
            Outcome::Lost => tr!("migration-lost"),
        };
        let (plan, journey) = (self.run.plan(), self.run.journey());
        let name = plan.daily.map_or(tr!("migration-rung-of", rung = plan.rung.number()), |day| {
            tr!("migration-daily", day = day.to_string())
        });
        let card = Card::new(title)
            .set_aside()
            .remark(marked(
                &format!("{name}, {}", plan.difficulty.name().translated()),
                journey.terms,
            ))
            .figure(
                tr!("migration-stages"),
                tr!("part-of", part = self.run.stages_cleared(), whole = STAGES),
            )
            .figure(tr!("time"), clock(journey.time))
            .count(tr!("score"), 0..self.run.board().points(), grouped)
            .praise(self.logbook.iter().flat_map(|logbook| logbook.news.clone()));
        Some(
            card.button(Choice::Proceed, tr!("migration-again"))
                .button(Choice::Share, tr!("migration-share"))
                .button(Choice::Quit, tr!("quit")),
        )
    }

    fn draw_beside_result(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_story(canvas, &self.run, self.next_unlock(shell));
    }

    fn share(&self, shell: &mut Shell) {
        clipboard::copy(&share_line(&self.run));
        shell.notices.tell(tr!("migration-copied"));
    }

    fn linger(&mut self) {
        self.presenter.linger(self.run.board(), &[]);
    }

    fn suspend(&mut self, shell: &mut Shell) {
        self.logbook.iter().for_each(|logbook| logbook.save(&self.run, &mut shell.store));
    }

    fn way_out(&self) -> (String, Transition) {
        (if self.is_saving() { tr!("pause-save-and-quit") } else { tr!("quit") }, Transition::Back)
    }
}

fn theme_of(run: &Migration) -> Theme {
    Theme::of(&run.stage().level, run.index())
}
