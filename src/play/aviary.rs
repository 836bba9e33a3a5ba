//! The aviary in the window: the player's hand among the birds.

mod lens;
mod panel;
mod pointer;

use std::mem;
use std::ops::Range;
use std::time::Duration;

use language::tr;
use physics::geometry::{Bounds, Circle, Vec2, ZERO, vec2};
use rules::game::aviary::{Aviary, Command, Hand, Show};
use rules::game::{self, AnyGame, Event, Ticks};
use sfml::graphics::FloatRect;
use storage::Control;

use self::lens::Lens;
use self::panel::{HANDLE, Panel, Request, draw_handle};
use self::pointer::{HawkControl, Pointer, Tool};
use super::live::LiveGame;
use super::mode::{Mode, Staging};
use crate::driver::Worker;
use crate::ui::audio::Cue;
use crate::ui::clock::Between;
use crate::ui::controls::{Hardware, Nav, Signal, WhichPad};
use crate::ui::paint::{CANVAS, Canvas, Contrast, Motion};
use crate::ui::shell::Shell;
use crate::view::hints::{self, Hint};
use crate::view::{self, Decor, cues};

/// On the canvas, per second.
const PAN_SPEED: f32 = 900.0;
const ZOOM_STEP: f32 = 1.25;
/// From this zoom in, birds that ride the wind would soon be out of view, so it goes with them.
const TRACKING_ZOOM: f32 = 0.2;
/// How keenly the view makes for those birds, and for a hawk flown with the keys, per second.
const CENTRING: f32 = 0.6;
const CHASING: f32 = 3.0;
/// A bird in a busy hand calls this often.
const CALL_PERIOD: Ticks = Ticks::from_seconds(0.7);
/// Controls that are left alone fade between these times, in seconds, to show the birds behind.
const FADING: Range<f32> = 4.0..4.6;
const FAINTEST: f32 = 0.3;
/// The speed of play is averaged over about this many seconds.
const SPEED_SMOOTHING: f32 = 1.0;
/// The middle of the legend. It is left of the canvas's, to keep clear of the map.
const HINT_BAR: Vec2 = vec2(530.0, 692.0);

pub struct AviaryMode {
    /// The count of the game's stockings for which the lens was set.
    framed: u32,
    /// Ticks in this frame so far, and the recent share of the due number that frames have had.
    frame_ticks: Ticks,
    speed: f32,
    decor: Decor,
    lens: Lens,
    pointer: Pointer,
    panel: Panel,
    /// While the panel is hidden, the keys and the stick pan or fly instead of working it.
    shows_panel: bool,
    /// Seconds since the panel was last pointed at or worked, or, if it is hidden, since any input.
    idle: f32,
}

impl AviaryMode {
    pub fn new(live: &LiveGame, shell: &Shell) -> Self {
        let game = game(live);
        Self {
            framed: game.stockings(),
            frame_ticks: Ticks::ZERO,
            speed: 1.0,
            decor: Decor::new(&[], []),
            lens: opening_lens(game),
            pointer: Pointer::new(shell.controls.pointer),
            panel: Panel::new(game.show(), game.cast()),
            shows_panel: !game.show().is_outdoors(),
            idle: 0.0,
        }
    }

    fn is_pointing_at_field(&self) -> bool {
        let controls = if self.shows_panel { self.panel.area() } else { HANDLE };
        !controls.contains(self.pointer.place)
    }

    fn idle_opacity(&self, canvas: &Canvas) -> f32 {
        let gone = (self.idle - FADING.start) / (FADING.end - FADING.start);
        match canvas.look.contrast {
            Contrast::Normal => (1.0 - gone).clamp(0.0, 1.0),
            Contrast::High => 1.0,
        }
    }

    /// The left button's tool.
    fn tool(&self, shell: &Shell) -> Tool {
        if shell.controls.is_holding_shift() { Tool::Obstacle } else { self.panel.tool }
    }

    fn work_panel(&mut self, signal: &Signal, shell: &mut Shell) -> Option<Command> {
        let request = self.panel.respond(signal, self.lens.camera.zoom, shell);
        if self.panel.tool != Tool::Hawk {
            self.pointer.hawk_control = None;
        }
        match request? {
            Request::Command(command) => return Some(command),
            Request::Zoom(steps) => self.lens.ease_by(ZOOM_STEP.powf(steps), CANVAS / 2.0),
            Request::Hide => self.shows_panel = false,
        }
        None
    }

    fn follow_keys(&mut self, game: &Aviary, seconds: f32, shell: &Shell) {
        let push = |less: &[Control], more: &[Control]| {
            shell.controls.push(less, more, &shell.settings().keys)
        };
        let keys = vec2(
            push(&[Control::MoveLeft], &[Control::MoveRight]),
            push(&[Control::LeftUp, Control::RightUp], &[Control::LeftDown, Control::RightDown]),
        );
        let push = keys + shell.controls.pads.push(WhichPad::Any);
        match self.panel.tool {
            Tool::Hawk => self.pointer.steer(push, game, self.lens.camera),
            _ => self.lens.pan(push * (-PAN_SPEED * seconds)),
        }
    }

    fn move_lens(&mut self, game: &Aviary, elapsed: Duration, shell: &mut Shell) {
        if mem::replace(&mut self.framed, game.stockings()) != self.framed {
            (self.lens, self.pointer.hawk_control) = (opening_lens(game), None);
            shell.sound(Cue::Flutter);
        }
        let is_instant = shell.look().motion == Motion::Reduced;
        self.lens.ease(if is_instant { f32::INFINITY } else { elapsed.as_secs_f32() });
        let velocity = self.tracking_velocity(game);
        self.lens.track(velocity, self.frame_ticks.seconds());
    }

    /// How the view should move over the field, in units per second.
    fn tracking_velocity(&self, game: &Aviary) -> Vec2 {
        let camera = self.lens.camera;
        if let (Some(HawkControl::Keys(_)), Some(hawk)) =
            (self.pointer.hawk_control, game.led_hawk())
        {
            return hawk.velocity + (hawk.menace.centre - camera.visible().centre()) * CHASING;
        }
        if !game.show().is_outdoors() || camera.zoom < TRACKING_ZOOM {
            return ZERO;
        }
        let (view, mut sum, mut count) = (camera.visible(), ZERO, 0.0_f32);
        for bird in game.flock().birds_in(view) {
            sum += bird.body.velocity + (bird.body.centre - view.centre()) * CENTRING;
            count += 1.0;
        }
        sum / count.max(1.0)
    }

    fn hear_a_bird(&self, game: &Aviary, area: Circle, shell: &mut Shell) {
        let near = FloatRect::around(area.centre, vec2(area.radius, area.radius));
        if let Some(bird) = game.flock().birds_in(near).next() {
            shell.audio.play(Cue::Call(bird.species), cues::pan(self.pointer.place));
        }
    }

    /// For the device in use.
    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let (moving, zooming, choosing) = match shell.controls.in_use {
            Hardware::Mouse => return self.mouse_hints(),
            Hardware::Keys => {
                (tr!("cap-arrows"), [tr!("cap-page-up"), tr!("cap-page-down")], tr!("cap-enter"))
            }
            Hardware::Pad => (tr!("cap-stick"), ["LB", "RB"].map(String::from), "A".into()),
        };
        let verb = if self.panel.tool == Tool::Hawk { tr!("hint-fly") } else { tr!("hint-pan") };
        let in_field = [Hint::new([moving], verb), Hint::new([choosing], tr!("hint-controls"))];
        let always = [
            Hint::new(zooming, tr!("hint-zoom")),
            Hint::of(&[Control::Pause], tr!("hint-pause"), shell),
        ];
        in_field.into_iter().filter(|_| !self.shows_panel).chain(always).collect()
    }

    fn mouse_hints(&self) -> Vec<Hint> {
        vec![
            Hint::new([tr!("cap-click")], self.pointer.verb(self.panel.tool)),
            Hint::new([tr!("cap-right-click")], tr!("hint-scare")),
            Hint::new([tr!("cap-wheel")], tr!("hint-zoom")),
            Hint::new([tr!("cap-shift"), tr!("cap-click")], tr!("hint-obstacle")),
            Hint::new([tr!("cap-middle-drag")], tr!("hint-pan")),
        ]
    }
}

pub fn game(live: &LiveGame) -> &Aviary {
    let AnyGame::Aviary(game) = live.game() else {
        unreachable!("a session keeps to one kind of game")
    };
    game
}

/// The moment to draw, counted from the likeness that a worker last sent.
pub fn moment(live: &LiveGame, clock: Between) -> Between {
    Between(clock.0 + live.source.worker().map_or(0.0, Worker::lead))
}

/// The glasshouse is about its birds, and the other scenes are about the whole.
fn opening_lens(game: &Aviary) -> Lens {
    let lens = Lens::new(game.flock().bounds().size());
    if game.show() == Show::Glasshouse { lens.close_enough_for_faces() } else { lens }
}

impl Mode for AviaryMode {
    fn follow(&mut self, live: &LiveGame, events: &[Event], shell: &mut Shell) {
        self.frame_ticks.count_up();
        if let Some(Hand::Lures(area) | Hand::Scares(area)) = self.pointer.hand(self.lens.camera)
            && shell.harness.played().is_multiple_of(CALL_PERIOD)
        {
            self.hear_a_bird(game(live), area, shell);
        }
        // From far off, knocks are too small to see.
        let shows_faces = view::aviary::faces(self.lens.camera) > 0.0;
        self.decor.follow(&[], [], if shows_faces { events } else { &[] });
    }

    fn end_frame(
        &mut self,
        elapsed: Duration,
        live: &LiveGame,
        shell: &mut Shell,
    ) -> Option<game::Command> {
        let seconds = elapsed.as_secs_f32();
        // A button may have been let go under the pause card.
        self.pointer.held.take_if(|_| !shell.controls.is_any_button_held());
        if !self.shows_panel {
            self.follow_keys(game(live), seconds, shell);
        }
        let is_at_panel = self.shows_panel && !self.is_pointing_at_field();
        self.idle = if is_at_panel { 0.0 } else { self.idle + seconds };
        self.move_lens(game(live), elapsed, shell);

        let played =
            mem::take(&mut self.frame_ticks).seconds() / shell.settings().game_speed.share();
        self.speed += (played - self.speed * seconds) / SPEED_SMOOTHING.max(seconds);
        Some(game::Command::Aviary(Command::SetHand(self.pointer.hand(self.lens.camera))))
    }

    fn handle(
        &mut self,
        signal: &Signal,
        _live: &LiveGame,
        shell: &mut Shell,
    ) -> Option<game::Command> {
        let pointer = shell.controls.pointer;
        let moved = pointer - mem::replace(&mut self.pointer.place, pointer);
        if signal.nav().is_some() || !self.shows_panel {
            self.idle = 0.0;
        }
        match (signal, signal.page_turn()) {
            (&Signal::Click(button), _) if self.is_pointing_at_field() => {
                return self
                    .pointer
                    .press(button, self.tool(shell), self.lens.camera)
                    .map(game::Command::Aviary);
            }
            (Signal::Unclick(_), _) if self.pointer.held.is_some() => self.pointer.held = None,
            (Signal::PointerMoved, _) if self.pointer.held == Some(Tool::Pan) => {
                self.lens.pan(moved)
            }
            (&Signal::Wheel { turn, .. }, _) => self.lens.ease_by(ZOOM_STEP.powf(turn), pointer),
            (_, Some(steps)) => self.lens.ease_by(ZOOM_STEP.powi(-steps as i32), CANVAS / 2.0),
            _ if self.shows_panel => {
                return self.work_panel(signal, shell).map(game::Command::Aviary);
            }
            (Signal::Click(_), _) => self.shows_panel = true,
            _ => self.shows_panel = signal.nav() == Some(Nav::Choose),
        }
        None
    }

    fn staging(&self, _live: &LiveGame, _shell: &Shell) -> Staging {
        Staging::through(self.lens.camera)
    }

    fn draw(&self, canvas: &mut Canvas, live: &LiveGame, shell: &Shell, between: Between) {
        let (game, moment) = (game(live), moment(live, between));
        let camera = self.lens.tracked_back(between.seconds_behind());
        let pointer = camera.unproject(self.pointer.place);
        view::aviary::draw(canvas, game, &self.decor, camera, pointer, moment);
        if self.is_pointing_at_field() {
            self.pointer.draw(canvas, self.tool(shell), game, camera);
        }
        let opacity = self.idle_opacity(canvas);
        if self.shows_panel {
            canvas.faded(opacity.max(FAINTEST), |canvas| self.panel.draw(canvas, camera.zoom));
        } else {
            canvas.faded(opacity, draw_handle);
        }
        view::aviary::draw_map(canvas, game, self.lens.camera);
        view::aviary::draw_speed(canvas, self.speed);
        canvas.faded(if self.shows_panel { 1.0 } else { opacity }, |canvas| {
            hints::draw_bar(canvas, &self.hints(shell), HINT_BAR)
        });
    }
}
