//! Shows a board of Breakout to the person playing it, in any mode that has one.

use language::tr;
use physics::geometry::{Vec2, vec2};
use rules::game::breakout::{Breakout, Phase};
use rules::game::{Event, Ticks};
use storage::Control;

use super::coach::Coach;
use super::mode::Role;
use super::suspense::Suspense;
use crate::ui::clock::Between;
use crate::ui::controls::Device;
use crate::ui::paint::{CANVAS, Canvas};
use crate::ui::shell::Shell;
use crate::view::breakout::{BreakoutView, CAMERA};
use crate::view::breakout_hud::Prompt;
use crate::view::hints::{Hint, draw_banner};
use crate::view::theme::Theme;

/// On the canvas: above where the birds gather.
const ADVICE_PLACE: Vec2 = vec2(CANVAS.x / 2.0, 470.0);
const BRIEFING: Ticks = Ticks::from_seconds(3.0);

pub struct Presenter {
    pub view: BreakoutView,
    pub suspense: Suspense,
    coach: Coach,
    /// While this lasts, the finish is explained.
    briefing: Ticks,
}

impl Presenter {
    pub fn new(board: &Breakout, theme: Theme, shell: &Shell) -> Self {
        let (view, coach) = (BreakoutView::of(board, theme, CAMERA), Coach::for_player(shell));
        Self { view, suspense: Suspense::default(), coach, briefing: Ticks::ZERO }
    }

    /// A level begins. The coach goes on from where it was.
    pub fn enter(&mut self, board: &Breakout, theme: Theme) {
        self.view = BreakoutView::of(board, theme, CAMERA);
        (self.suspense, self.briefing) = Default::default();
    }

    /// Call after every tick.
    pub fn follow(&mut self, board: &Breakout, events: &[Event], role: Role, shell: &mut Shell) {
        self.linger(board, events);
        self.briefing.count_down();
        if events.contains(&Event::FinishBegan) && role != Role::Spectator {
            self.briefing = BRIEFING;
        }
        if role == Role::Player && board.seats.len() == 1 {
            self.coach.follow(&board.seats[0].paddle, &board.birds, &board.balls, events);
            self.coach.report(shell);
        }
    }

    /// Only the decoration moves on.
    pub fn linger(&mut self, board: &Breakout, events: &[Event]) {
        self.view.follow(board, events);
        self.suspense.follow(board, events);
    }

    pub fn draw_field(
        &self,
        canvas: &mut Canvas,
        board: &Breakout,
        shell: &Shell,
        between: Between,
    ) {
        self.view.draw(canvas, board, between);
        if shell.settings().aim_line {
            self.view.draw_aim(canvas, board);
        }
    }

    /// The `prompt` before a serve, and then whatever is of use in play.
    pub fn draw_advice(
        &self,
        canvas: &mut Canvas,
        board: &Breakout,
        prompt: Option<Prompt>,
        device: Device,
        shell: &Shell,
    ) {
        let key = |control, button: String| match device {
            Device::Keys => shell.key_for(control),
            Device::Mouse => button,
        };
        match (board.phase, prompt) {
            (Phase::Serving, Some(prompt)) => prompt.draw(canvas),
            (Phase::Cleared | Phase::GameOver, _) => {}
            _ if self.briefing > Ticks::ZERO => {
                let hint = Hint::new(
                    (board.seats.len() == 1).then(|| key(Control::Fire, tr!("aviary-left-button"))),
                    tr!("advice-finish"),
                );
                draw_banner(canvas, &hint, ADVICE_PLACE);
            }
            _ => self.coach.draw(
                canvas,
                &key(Control::Whistle, tr!("cap-right-click")),
                ADVICE_PLACE,
            ),
        }
    }
}
