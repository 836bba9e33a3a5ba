//! A Pong match in the window: the court, and whose hand is on which paddle.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::bot::PlayerKind;
use rules::game::pong::Pong;
use rules::game::pong::court::FIELD;
use rules::game::{AnyGame, Command, Event, Game, Input, SeatId};
use sfml::window::mouse::Button;
use storage::Control;

use super::coach::Coach;
use super::legend::Learner;
use super::live::LiveGame;
use super::mode::{Choice, Mode, Staging};
use crate::ui::audio::Tune;
use crate::ui::clock::Between;
use crate::ui::controls::{Device, Nav, Signal, WhichPad};
use crate::ui::paint::{CANVAS, Canvas};
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;
use crate::view::figures::clock;
use crate::view::hints::{self, Hint, cap_of};
use crate::view::pong::{CAMERA, PongView, draw_aim};

const UP_KEYS: [Control; 2] = [Control::LeftUp, Control::RightUp];
const DOWN_KEYS: [Control; 2] = [Control::LeftDown, Control::RightDown];
const WHISTLE_KEYS: [Control; 2] = [Control::LeftWhistle, Control::RightWhistle];

const HINT_LINE: f32 = 699.0;

pub struct PongMode {
    view: PongView,
    /// The seat of a person who has this machine to themselves.
    lone_person: Option<SeatId>,
    /// That seat, or else the one that was clicked.
    mouse_seat: Option<SeatId>,
    /// Between two people, the first gamepad's seat.
    pad_seat: SeatId,
    device: Device,
    coach: Coach,
    learner: Learner,
}

fn game(live: &LiveGame) -> &Pong {
    let AnyGame::Pong(game) = live.game() else {
        unreachable!("a session keeps to one kind of game")
    };
    game
}

impl PongMode {
    pub fn new(live: &LiveGame, shell: &Shell) -> Self {
        let lone_person = if let [seat] = live.spec.people()[..] { Some(seat) } else { None };
        Self {
            view: PongView::new(game(live)),
            lone_person,
            mouse_seat: lone_person,
            pad_seat: SeatId::FIRST,
            device: Device::KEYS,
            coach: Coach::for_player(shell),
            learner: Learner::PONG,
        }
    }

    fn draw_hints(&self, canvas: &mut Canvas, live: &LiveGame, shell: &Shell) {
        let frame = CAMERA.frame(FIELD);
        for (seat, x) in SeatId::BOTH.into_iter().zip([frame.left, frame.right()]) {
            if live.spec.seats[seat.0] == PlayerKind::Human {
                let (moves, whistle) =
                    ([UP_KEYS[seat.0], DOWN_KEYS[seat.0]], [WHISTLE_KEYS[seat.0]]);
                let hint = |controls: &[Control], label| match self.lone_person {
                    Some(_) => Hint::of(controls, label, shell),
                    None => Hint::new(controls.iter().map(|&it| shell.key_for(it)), label),
                };
                let verb = self.lone_person.map_or(tr!("hint-or-click"), |_| tr!("hint-move"));
                let mut hints = vec![hint(&moves, verb)];
                let has_birds = game(live).birds().are_in();
                hints.extend(has_birds.then(|| hint(&whistle, tr!("hint-whistle"))));
                hints::draw_row(canvas, &hints, vec2(x, HINT_LINE), seat.0 as f32);
            }
        }
        let shared = [(Control::Birds, tr!("hint-birds")), (Control::Pause, tr!("hint-pause"))]
            .map(|(control, label)| Hint::of(&[control], label, shell));
        hints::draw_row(canvas, &shared, vec2(CANVAS.x / 2.0, HINT_LINE), 0.5);
    }
}

impl Mode for PongMode {
    fn staging(&self, live: &LiveGame, _shell: &Shell) -> Staging {
        let held = self.mouse_seat.filter(|_| self.device == Device::Mouse);
        Staging {
            cursor: self.mouse_seat.map_or(Cursor::Free, |_| self.device.cursor()),
            pointer_home: held.map(|seat| CAMERA.project(game(live).paddles()[seat.0].centre())),
            spare_corner: vec2(CANVAS.x - 92.0, 100.0),
            tune: Tune::Court,
            ..Staging::through(CAMERA)
        }
    }

    fn input(&mut self, seat: SeatId, shell: &Shell) -> Input {
        let (keys, pad) = match self.lone_person {
            Some(_) => (0..2, WhichPad::Any),
            None => (seat.0..seat.0 + 1, WhichPad::Only((seat != self.pad_seat).into())),
        };
        let (controls, has_mouse) = (&shell.controls, self.mouse_seat == Some(seat));
        let push =
            controls.push(&UP_KEYS[keys.clone()], &DOWN_KEYS[keys.clone()], &shell.settings().keys)
                + controls.pads.push(pad).y;
        let whistle = controls.is_holding_any(&WHISTLE_KEYS[keys], &shell.settings().keys)
            || controls.pads.is_working(pad, Control::Whistle, &shell.settings().keys.buttons)
            || (has_mouse && controls.is_mouse_working(Control::Whistle, &shell.settings().keys));
        let mut only_keys = Device::KEYS;
        let device = if has_mouse { &mut self.device } else { &mut only_keys };
        Input {
            steer: device.steer(
                push,
                CAMERA.unproject(controls.pointer).y,
                controls.has_pointer_moved() && has_mouse,
            ),
            whistle,
            ..Input::default()
        }
    }

    fn handle(&mut self, signal: &Signal, live: &LiveGame, shell: &mut Shell) -> Option<Command> {
        let is_shoulder =
            signal.key().is_none() && matches!(signal.nav(), Some(Nav::PageUp | Nav::PageDown));
        if is_shoulder && signal.is_unbound() {
            self.pad_seat = self.pad_seat.other();
        }
        if *signal == Signal::Click(Button::Left) && !live.spec.people().is_empty() {
            let clicked = SeatId((shell.controls.pointer.x >= CANVAS.x / 2.0).into());
            (self.mouse_seat, self.device) = (self.lone_person.or(Some(clicked)), Device::Mouse);
        }
        None
    }

    fn follow(&mut self, live: &LiveGame, events: &[Event], shell: &mut Shell) {
        let game = game(live);
        self.view.follow(game, events);
        if let Some(seat) = live.spec.people().first() {
            self.coach.follow(
                &game.paddles()[seat.0],
                game.birds(),
                std::slice::from_ref(game.ball()),
                events,
            );
            self.coach.report(shell);
            self.learner.follow(&game.paddles()[seat.0], events, live, shell);
        }
    }

    fn begin(&mut self, live: &LiveGame) {
        (self.view, self.device) = (PongView::new(game(live)), Device::KEYS);
    }

    fn draw(&self, canvas: &mut Canvas, live: &LiveGame, shell: &Shell, between: Between) {
        let names = SeatId::BOTH.map(|seat| live.name(seat, shell));
        self.view.draw(canvas, game(live), names.each_ref().map(String::as_str), between);
        if live.shows_aim(shell) {
            draw_aim(canvas, game(live));
        }
        let people = live.spec.people();
        match people.first().and_then(|seat| self.coach.hint(&cap_of(WHISTLE_KEYS[seat.0], shell)))
        {
            Some(advice) => hints::draw_banner(canvas, &advice, vec2(CANVAS.x / 2.0, HINT_LINE)),
            None if self.learner.needs_legend(live, shell) => self.draw_hints(canvas, live, shell),
            None => {}
        }
    }

    fn result(&self, live: &LiveGame, shell: &Shell) -> Option<Card<Choice>> {
        let (game, [left, right]) = (game(live), game(live).score());
        let card = Card::new(live.headline(game.outcome()?.winner()?, shell))
            .figure(tr!("score"), format!("{left} : {right}"))
            .figure(tr!("result-rally"), game.longest_rally())
            .figure(tr!("time"), clock(game.tick()))
            .praise(live.praise());
        Some(card.button(Choice::Proceed, tr!("result-rematch")))
    }
}
