//! The pause card, the way out of a game, and the button with which a mouse pauses.

use language::tr;
use physics::geometry::{Bounds, Vec2, Vector, vec2};
use rules::game::breakout::{Lives, Phase};
use rules::game::{AnyGame, Ticks};
use sfml::graphics::FloatRect;
use sfml::window::mouse::Button;

use super::live::{LiveGame, Role};
use super::mode::Choice;
use crate::net::Room;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{CREAM, GOLD, INK, MIST};
use crate::ui::paint::{Art, CANVAS, Canvas, Shade};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::view::figures::clock;

/// In the corner, so that a captive pointer that is flung there is on it.
const BUTTON: FloatRect = FloatRect::new(CANVAS.x - 40.0, 0.0, 40.0, 40.0);
/// A hidden pointer is drawn from this near to it, on the canvas.
const APPROACH: f32 = 200.0;

pub fn card(live: &LiveGame, shell: &Shell) -> Card<Choice> {
    let card = Card::new(tr!("pause-title"));
    let card = match shell.room.as_ref().filter(|_| live.is_online()) {
        Some(room) => {
            with_news(card, room, live, shell).button(Choice::Resume, tr!("pause-resume"))
        }
        None => card
            .button(Choice::Resume, tr!("pause-resume"))
            .button(Choice::Restart, restart_label(live.game())),
    };
    // Several people's play would go with it.
    let asks = live.is_online() || matches!(live.game(), AnyGame::Turns(_));
    let card = card.button(Choice::Help, tr!("help")).button(Choice::Settings, tr!("settings"));
    with_ease(card, live)
        .button(if asks { Choice::AskToQuit } else { Choice::Quit }, way_out(live).0)
}

/// It is as tall whatever it says, so that no button moves under the pointer.
fn with_news(card: Card<Choice>, room: &Room, live: &LiveGame, shell: &Shell) -> Card<Choice> {
    let Some(left) = room.partner().and_then(|partner| partner.awaited) else {
        let note = if live.is_saving() { tr!("online-saved") } else { tr!("online-waits") };
        return card.remark(tr!("online-paused")).note(note, MIST, 2);
    };
    let name = live.name(room.seat().other(), shell);
    let time = clock(Ticks::from_seconds(left.as_secs_f32()));
    let advice = match room.code() {
        Some(code) => tr!("online-seat-held", time, code = code.as_str()),
        None => tr!("online-host-awaited", time),
    };
    card.remark(tr!("online-silent", name)).note(advice, GOLD, 2)
}

/// With a button that lowers the difficulty, if this is a run that is in play or has been lost.
pub fn with_ease(card: Card<Choice>, live: &LiveGame) -> Card<Choice> {
    let AnyGame::Breakout(run) = live.game() else { return card };
    let is_open =
        live.role == Role::Player && !live.is_online() && run.board().phase != Phase::Cleared;
    match run.board().setup.difficulty.easier().filter(|_| is_open) {
        Some(easier) => card.button(Choice::Ease, tr!("pause-ease", difficulty = easier.name())),
        None => card,
    }
}

pub fn question(live: &LiveGame) -> Card<Choice> {
    let card = Card::new(tr!("pause-sure")).remark(tr!("pause-sure-about"));
    let card = if live.is_saving() { card.note(tr!("online-saved"), MIST, 2) } else { card };
    card.button(Choice::Resume, tr!("pause-resume")).button(Choice::Quit, way_out(live).0)
}

/// The label of the button that leaves the game, and where it leads.
pub fn way_out(live: &LiveGame) -> (String, Transition) {
    match live.game() {
        _ if live.is_online() => (tr!("online-to-lobby"), Transition::Back),
        _ if live.role == Role::Designer => (tr!("pause-to-editor"), Transition::Back),
        // The main menu offers to continue it.
        AnyGame::Breakout(_) if live.is_saving() => {
            (tr!("pause-save-and-quit"), Transition::MainMenu)
        }
        _ if live.is_saving() => (tr!("pause-save-and-quit"), Transition::Back),
        _ => (tr!("quit"), Transition::Back),
    }
}

fn restart_label(game: &AnyGame) -> String {
    match game {
        AnyGame::Breakout(run) if run.restarts_freely() => tr!("pause-restart-level"),
        AnyGame::Breakout(run) => {
            let board = run.board();
            match (board.phase, board.setup.lives, board.lives.min(run.standing().lives_before)) {
                (Phase::Playing, Lives::Counted, ..=1) => tr!("pause-give-up"),
                (Phase::Playing, Lives::Counted, _) => tr!("pause-restart-for-life"),
                _ => tr!("pause-restart-level"),
            }
        }
        AnyGame::Pong(_) | AnyGame::Versus(_) => tr!("pause-restart-match"),
        AnyGame::Migration(_) => tr!("migration-restart"),
        AnyGame::Turns(_) | AnyGame::Aviary(_) => tr!("pause-start-again"),
    }
}

pub fn is_button_clicked(signal: &Signal, pointer: Vec2) -> bool {
    *signal == Signal::Click(Button::Left) && is_on_button(pointer)
}

fn is_on_button(pointer: Vec2) -> bool {
    pointer.x >= BUTTON.left && pointer.y <= BUTTON.bottom()
}

pub fn draw_button(canvas: &mut Canvas, pointer: Vec2) {
    let is_pointed_at = is_on_button(pointer);
    canvas.rounded(BUTTON.grown(-4.0), 8.0, INK.faded(0.85));
    for x in [-5.0, 5.0] {
        let bar = FloatRect::around(BUTTON.centre() + vec2(x, 0.0), vec2(5.0, 16.0));
        canvas.rectangle(bar, if is_pointed_at { GOLD } else { CREAM });
    }
    if !is_pointed_at && (pointer - BUTTON.centre()).length() < APPROACH {
        canvas.icon(Art::DISC, pointer, 0.14, GOLD);
    }
}
