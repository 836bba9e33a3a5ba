//! One screen for any game on a board of Breakout. What differs between them is a `Policy`.

mod breakout;
mod migration;
mod steering;
mod suspense;
mod together;

use language::{Message, tr};
use physics::geometry::vec2;
use rules::game::breakout::{Breakout, Phase};
use rules::game::{AnyGame, Command, Event, Input, SeatId, Ticks};
use rules::level::Level;
use sfml::graphics::FloatRect;
use storage::Control;

use self::migration::Chooser;
use self::steering::Steering;
use self::suspense::Suspense;
use super::coach::Coach;
use super::legend::Learner;
use super::live::{LiveGame, Role};
use super::mode::{Choice, Mode, Staging};
use crate::ui::audio::Tune;
use crate::ui::clock::Between;
use crate::ui::controls::Signal;
use crate::ui::paint::{CANVAS, Canvas};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;
use crate::view::breakout::{BreakoutView, CAMERA};
use crate::view::breakout_hud::{Prompt, TALLY, advice_place};
use crate::view::hints::{Hint, draw_note};
use crate::view::tally::Tally;
use crate::view::theme::Theme;

const BRIEFING: Ticks = Ticks::from_seconds(3.0);

trait Policy {
    /// The level in play, and its place among the others.
    fn level(&self) -> (&Level, usize);

    /// All that is beside the field. `hints` are for the keys that every such game has.
    fn draw_panels(&self, canvas: &mut Canvas, hints: Vec<Hint>, live: &LiveGame, shell: &Shell);

    /// Before a serve. `advice` says how to make it.
    fn prompt(&self, advice: String, _live: &LiveGame, _shell: &Shell) -> Option<Prompt> {
        Some(Prompt::new(advice))
    }

    /// What is worth saying in play, in place of the coach.
    fn lesson(&self, _shell: &Shell) -> Option<Message> {
        None
    }

    fn tally_place(&self) -> FloatRect {
        TALLY
    }

    fn result(&self, live: &LiveGame, shell: &Shell) -> Option<Card<Choice>>;
}

fn parts(live: &LiveGame) -> (&dyn Policy, &Breakout) {
    parts_of(live.game())
}

fn parts_of(game: &AnyGame) -> (&dyn Policy, &Breakout) {
    match game {
        AnyGame::Breakout(run) => (run, run.board()),
        AnyGame::Migration(run) => (run, run.board()),
        AnyGame::Turns(game) => (game, game.run().board()),
        AnyGame::Versus(game) => (game, game.board()),
        AnyGame::Pong(_) | AnyGame::Aviary(_) => {
            unreachable!("a session keeps to one kind of game")
        }
    }
}

fn theme_of(policy: &dyn Policy) -> Theme {
    let (level, index) = policy.level();
    Theme::of(level, index)
}

fn tune_of(game: &AnyGame) -> Tune {
    let (policy, board) = parts_of(game);
    let world = theme_of(policy).world;
    match (policy.level().0.boss.filter(|_| !board.is_over()), game) {
        (Some(boss), _) => Tune::Battle(boss),
        (None, AnyGame::Migration(_)) => Tune::Region(world),
        (None, _) => Tune::World(world),
    }
}

/// Of a game that is on a board.
pub fn theme_in(game: &AnyGame) -> Theme {
    theme_of(parts_of(game).0)
}

pub struct BoardMode {
    view: BreakoutView,
    tally: Tally,
    suspense: Suspense,
    coach: Coach,
    learner: Learner,
    /// While this lasts, the finish is explained.
    briefing: Ticks,
    /// And while this does, why the birds button did nothing.
    excuse: Ticks,
    steering: Steering,
    chooser: Chooser,
}

impl BoardMode {
    pub fn new(live: &LiveGame, shell: &Shell) -> Self {
        let (policy, board) = parts(live);
        Self {
            view: BreakoutView::of(board, theme_of(policy), CAMERA),
            tally: Tally::new(),
            suspense: Suspense::default(),
            coach: Coach::for_player(shell),
            learner: Learner::BREAKOUT,
            briefing: Ticks::ZERO,
            excuse: Ticks::ZERO,
            steering: Steering::of(live.spec.people()),
            chooser: Chooser::new(live),
        }
    }

    /// The prompt before a serve, and then whatever is of use in play.
    fn draw_advice(&self, canvas: &mut Canvas, place: FloatRect, live: &LiveGame, shell: &Shell) {
        let (policy, board) = parts(live);
        let attack = board.boss.as_ref().filter(|boss| boss.aim.is_some());
        let advice = match (board.phase, attack) {
            (Phase::Playing, Some(boss)) => {
                Some(Hint::new([""; 0], boss.kind.warning().translated()))
            }
            _ if self.excuse > Ticks::ZERO => Some(Hint::new([""; 0], tr!("advice-birds-needed"))),
            _ if live.role == Role::Spectator => None,
            (Phase::Serving, _) => {
                let advice = self.steering.serving_advice(board, live, shell);
                return policy
                    .prompt(advice, live, shell)
                    .into_iter()
                    .for_each(|prompt| prompt.for_level(policy.level().0, board).draw(canvas));
            }
            (Phase::Cleared | Phase::GameOver, _) => None,
            (Phase::Playing, None) if board.returns_left() == Some(0) => {
                Some(Hint::new([""; 0], tr!("advice-no-returns")))
            }
            (Phase::Playing, None) if self.briefing > Ticks::ZERO => {
                let fire = (board.seats.len() == 1).then(|| shell.cap_for(Control::Fire));
                Some(Hint::new(fire, tr!("advice-finish")))
            }
            (Phase::Playing, None) => {
                match board.boss.as_ref().map(|it| it.kind.advice()).or(policy.lesson(shell)) {
                    Some(lesson) => Some(Hint::new([""; 0], lesson.translated())),
                    None => self.coach.hint(&shell.cap_for(Control::Whistle)),
                }
            }
        };
        advice.iter().for_each(|advice| draw_note(canvas, advice, place));
    }
}

impl Mode for BoardMode {
    fn staging(&self, live: &LiveGame, shell: &Shell) -> Staging {
        let (board, usual) = (parts(live).1, Staging::through(CAMERA));
        let is_choosing = self.chooser.open_run(live).is_some();
        let is_versus = matches!(live.game(), AnyGame::Versus(_));
        Staging {
            // The last brick ends no match.
            tempo: if is_versus { usual.tempo } else { self.suspense.tempo() },
            tune: tune_of(live.game()),
            cursor: if is_choosing { Cursor::Free } else { self.steering.cursor() },
            pointer_home: self.steering.pointer_home(board, shell),
            spare_corner: if is_versus {
                vec2(usual.spare_corner.x, CANVAS.y / 2.0)
            } else {
                usual.spare_corner
            },
            is_choosing,
            holds_bots: live.role == Role::Spectator
                && (board.is_over() || is_choosing)
                && !self.chooser.has_been_read(),
            ..usual
        }
    }

    fn input(&mut self, seat: SeatId, shell: &Shell) -> Input {
        self.chooser.input(self.steering.read(seat, shell))
    }

    fn handle(&mut self, signal: &Signal, live: &LiveGame, shell: &mut Shell) -> Option<Command> {
        let run = self.chooser.open_run(live).filter(|_| live.role == Role::Player)?;
        self.chooser.respond(run, signal, shell);
        None
    }

    fn follow(&mut self, live: &LiveGame, events: &[Event], shell: &mut Shell) {
        let board = parts(live).1;
        let has_opened = matches!(events, [Event::PerkTaken(_)]) && !board.is_over();
        if has_opened
            || matches!(events.last(), Some(Event::StageBegan { .. } | Event::TurnBegan { .. }))
        {
            self.begin(live);
            // This also keeps the last player's finger from serving for the next.
            shell.change_scene();
        }
        self.chooser.follow(live, events, shell);
        self.view.follow(board, events);
        self.tally.follow(&board.birds, events);
        self.suspense.follow(board, events);
        self.excuse.count_down();
        if events.contains(&Event::BirdsNeeded) {
            self.excuse = BRIEFING;
        }
        self.briefing.count_down();
        if events.contains(&Event::FinishBegan) {
            self.briefing = BRIEFING;
        }
        if let Some(&seat) = live.spec.people().first() {
            self.learner.follow(&board.seat(seat).paddle, events, live, shell);
        }
        if live.role == Role::Player && board.seats.len() == 1 {
            self.coach.follow(&board.seats[0].paddle, &board.birds, &board.balls, events);
            self.coach.report(shell);
        }
    }

    /// The coach goes on from where it was.
    fn begin(&mut self, live: &LiveGame) {
        let (policy, board) = parts(live);
        (self.view, self.tally) = (BreakoutView::of(board, theme_of(policy), CAMERA), Tally::new());
        (self.suspense, self.briefing, self.chooser) =
            (Suspense::default(), Ticks::ZERO, Chooser::new(live));
    }

    fn draw(&self, canvas: &mut Canvas, live: &LiveGame, shell: &Shell, between: Between) {
        if let Some(run) = self.chooser.open_run(live) {
            return self.chooser.draw_offers(canvas, run, live, shell);
        }
        let (policy, board) = parts(live);
        self.view.draw(canvas, board, between);
        if live.shows_aim(shell) {
            self.view.draw_aim(canvas, board);
        }
        let is_learning = self.learner.needs_legend(live, shell);
        let hints = if is_learning { self.steering.hints(board, live, shell) } else { Vec::new() };
        let place = advice_place(canvas, &hints);
        policy.draw_panels(canvas, hints, live, shell);
        self.tally.draw(canvas, policy.tally_place());
        self.chooser.draw_build(canvas, live);
        self.draw_advice(canvas, place, live, shell);
    }

    fn result(&self, live: &LiveGame, shell: &Shell) -> Option<Card<Choice>> {
        parts(live).0.result(live, shell)
    }

    fn epilogues(&self, live: &LiveGame, shell: &Shell) -> Vec<Transition> {
        if let AnyGame::Breakout(run) = live.game() {
            breakout::epilogues(run, live, shell)
        } else {
            Vec::new()
        }
    }
}
