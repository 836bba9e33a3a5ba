//! A Pong match in the window: who holds each paddle, and the record.

use language::tr;
use physics::geometry::{Bounds, Vec2, vec2};
use physics::random::Seed;
use rules::bot::{PlayerKind, PongBot};
use rules::game::pong::court::FIELD;
use rules::game::pong::{Command, Pong};
use rules::game::run::Terms;
use rules::game::{Event, Game, Input, Player, SeatId, Side};
use sfml::window::mouse::Button;
use storage::{Achievement, Control, Outcome, Sport};

use super::coach::Coach;
use super::duel::Duel;
use super::mode::{Choice, GameMode, Role};
use super::start::PongStart;
use crate::ui::clock::Between;
use crate::ui::controls::{Device, Nav, Signal, WhichPad};
use crate::ui::paint::{CANVAS, Camera, Canvas};
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;
use crate::view::figures::clock;
use crate::view::hints::{self, Hint};
use crate::view::pong::{CAMERA, PongView, draw_aim};

const UP_KEYS: [Control; 2] = [Control::LeftUp, Control::RightUp];
const DOWN_KEYS: [Control; 2] = [Control::LeftDown, Control::RightDown];
const WHISTLE_KEYS: [Control; 2] = [Control::LeftWhistle, Control::RightWhistle];
const ADVICE_PLACE: Vec2 = vec2(CANVAS.x / 2.0, 100.0);
const HINT_LINE: f32 = 699.0;

pub struct PongMode {
    start: PongStart,
    game: Pong,
    view: PongView,
    /// Left first; none for a person.
    bots: [Option<PongBot>; 2],
    /// A lone person's side, or the one that was clicked.
    mouse_side: Option<Side>,
    /// Between two people, the first gamepad's side.
    pad_side: Side,
    device: Device,
    terms: Terms,
    coach: Coach,
    pub duel: Duel,
}

impl PongMode {
    pub fn new(start: PongStart, shell: &mut Shell) -> Self {
        let seed = shell.driver.next_seed();
        let game = Pong::new(start.layout, start.birds, seed).in_format(start.format);

        let (view, bots, device) = (PongView::new(&game), bots_for(start, seed), Device::Keys);
        Self {
            start,
            game,
            view,
            bots,
            mouse_side: lone_person(start),
            pad_side: Side::Left,
            device,
            terms: Terms::Standard,
            coach: Coach::for_player(shell),
            duel: Duel::new(Sport::Pong, start.players, [tr!("left"), tr!("right")], shell),
        }
    }

    fn input(&mut self, side: Side, shell: &Shell) -> Input {
        if let Some(bot) = &mut self.bots[side.index()] {
            return bot.play(&self.game);
        }
        let (keys, pad) = match lone_person(self.start) {
            Some(_) => (0..2, WhichPad::Any),
            None => {
                (side.index()..side.index() + 1, WhichPad::Only((side != self.pad_side).into()))
            }
        };
        let controls = &shell.controls;
        let push =
            controls.push(&UP_KEYS[keys.clone()], &DOWN_KEYS[keys.clone()], &shell.settings().keys)
                + controls.pads.push(pad).y;
        let whistle = controls.is_holding_any(&WHISTLE_KEYS[keys], &shell.settings().keys)
            || controls.pads.is_whistling(pad)
            || (self.mouse_side == Some(side) && controls.is_holding(Button::Right));
        let device =
            if self.mouse_side == Some(side) { &mut self.device } else { &mut Device::Keys };
        Input {
            steer: device.steer(push, CAMERA.unproject(controls.pointer).y),
            whistle,
            ..Input::default()
        }
    }

    fn finish(&mut self, winner: Side, shell: &mut Shell) {
        if let Some(person) = lone_person(self.start)
            && let Some(opponent) = self.start.players[person.other().index()].skill()
        {
            let outcome = if winner == person { Outcome::Won } else { Outcome::Lost };
            let terms =
                if self.start.format.head_start(person) > 0 { Terms::Assisted } else { self.terms };
            shell.store.record(Achievement::PongMatch {
                opponent,
                terms,
                outcome,
                longest_rally: self.game.longest_rally(),
            });
        }
        self.duel.finish(winner.seat(), shell);
    }

    fn draw_hints(&self, canvas: &mut Canvas, shell: &Shell) {
        let frame = CAMERA.frame(FIELD);
        for (side, x) in Side::BOTH.into_iter().zip([frame.left, frame.right()]) {
            if self.start.players[side.index()] == PlayerKind::Human {
                let keys =
                    |side: Side| [UP_KEYS, DOWN_KEYS].map(|keys| shell.key_for(keys[side.index()]));
                let whistle = |side: Side| shell.key_for(WHISTLE_KEYS[side.index()]);
                let (mut hints, whistles) = match lone_person(self.start) {
                    Some(_) => (
                        vec![
                            Hint::new(keys(Side::Left), tr!("hint-or")),
                            Hint::new(keys(Side::Right), tr!("hint-or-mouse")),
                        ],
                        Side::BOTH.map(whistle).into(),
                    ),
                    None => {
                        (vec![Hint::new(keys(side), tr!("hint-or-click"))], vec![whistle(side)])
                    }
                };
                hints.extend(
                    self.game.birds().are_in().then(|| Hint::new(whistles, tr!("hint-whistle"))),
                );
                hints::draw_row(canvas, &hints, vec2(x, HINT_LINE), side.index() as f32);
            }
        }
        let shared = [(Control::Birds, tr!("hint-birds")), (Control::Pause, tr!("hint-pause"))]
            .map(|(control, label)| Hint::new([shell.key_for(control)], label));
        hints::draw_row(canvas, &shared, vec2(CANVAS.x / 2.0, HINT_LINE), 0.5);
    }
}

impl GameMode for PongMode {
    type Game = Pong;

    const SPARE_CORNER: Vec2 = vec2(CANVAS.x - 92.0, 100.0);

    fn title() -> String {
        tr!("pong")
    }

    fn role(&self) -> Role {
        if self.start.players.contains(&PlayerKind::Human) { Role::Player } else { Role::Spectator }
    }

    fn game(&self) -> &Pong {
        &self.game
    }

    fn game_mut(&mut self) -> &mut Pong {
        &mut self.game
    }

    fn inputs(&mut self, shell: &mut Shell) -> Vec<Input> {
        Side::BOTH.map(|side| self.input(side, shell)).into()
    }

    fn present(&mut self, events: &[Event], shell: &mut Shell) {
        self.view.follow(&self.game, events);
        if let Some(&seat) = self.people().first() {
            let paddle = &self.game.paddles()[seat.0];
            self.coach.follow(
                paddle,
                self.game.birds(),
                std::slice::from_ref(self.game.ball()),
                events,
            );
            self.coach.report(shell);
        }
        if let Some(winner) = self.game.outcome() {
            self.finish(winner, shell);
        }
    }

    fn people(&self) -> Vec<SeatId> {
        self.duel.people()
    }

    fn note_assistance(&mut self) {
        self.terms = Terms::Assisted;
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) {
        if signal.key().is_none() && matches!(signal.nav(), Some(Nav::PageUp | Nav::PageDown)) {
            self.pad_side = self.pad_side.other();
        }
        let is_click = *signal == Signal::Click(Button::Left);
        if is_click && self.start.players == [PlayerKind::Human; 2] {
            self.mouse_side = Some(if shell.controls.pointer.x < CANVAS.x / 2.0 {
                Side::Left
            } else {
                Side::Right
            });
        }
        if self.mouse_side.is_some() && (is_click || *signal == Signal::PointerMoved) {
            self.device = Device::Mouse;
        }
    }

    fn restart(&mut self, shell: &mut Shell) {
        let seed = shell.driver.next_seed();
        self.game.obey(Command::Rematch(seed));
        (self.view, self.bots) = (PongView::new(&self.game), bots_for(self.start, seed));
        (self.device, self.terms) = (Device::Keys, Terms::Standard);
    }

    fn restart_label(&self) -> String {
        tr!("pause-restart-match")
    }

    fn camera(&self) -> Camera {
        CAMERA
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between) {
        self.view.draw(canvas, &self.game, self.duel.names.each_ref().map(String::as_str), between);
        if shell.settings().aim_line {
            draw_aim(canvas, &self.game);
        }
        self.draw_hints(canvas, shell);
        if let Some(seat) = self.people().first() {
            self.coach.draw(canvas, &shell.key_for(WHISTLE_KEYS[seat.0]), ADVICE_PLACE);
        }
    }

    fn cursor(&self) -> Cursor {
        self.mouse_side.map_or(Cursor::Free, |_| self.device.cursor())
    }

    fn pointer_home(&self, _shell: &Shell) -> Option<Vec2> {
        let side = self.mouse_side.filter(|_| self.device == Device::Mouse)?;
        Some(CAMERA.project(self.game.paddles()[side.index()].centre()))
    }

    fn result(&self) -> Option<Card<Choice>> {
        let winner = self.game.outcome()?;
        let [left, right] = self.game.score();
        let card = Card::new(self.duel.headline(winner.seat()))
            .figure(tr!("score"), format!("{left} : {right}"))
            .figure(tr!("result-rally"), self.game.longest_rally())
            .figure(tr!("time"), clock(self.game.tick()))
            .praise(self.duel.standing());
        Some(card.button(Choice::Proceed, tr!("result-rematch")).button(Choice::Quit, tr!("quit")))
    }

    fn linger(&mut self) {
        self.game.step(&[Input::default(); 2]);
        self.view.follow(&self.game, &[]);
    }
}

fn bots_for(start: PongStart, seed: Seed) -> [Option<PongBot>; 2] {
    Side::BOTH.map(|side| Some(PongBot::new(side, start.players[side.index()].skill()?, seed)))
}

/// The side of a person who is playing the computer.
fn lone_person(start: PongStart) -> Option<Side> {
    let is_person = |side: Side| start.players[side.index()] == PlayerKind::Human;
    Side::BOTH.into_iter().find(|&side| is_person(side) && !is_person(side.other()))
}
