//! The aviary in the window: the player's hand among the birds.

mod grip;
mod panel;
mod worker;

use std::mem;
use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use language::tr;
use physics::geometry::{Bounds, Circle, Vec2, ZERO, vec2};
use rules::game::aviary::{Aviary, Command, Hand, Setup, Show};
use rules::game::{Event, Game, Input, Ticks};
use sfml::graphics::FloatRect;
use storage::Control;

use self::grip::{HawkControl, Pointer, Tool};
use self::panel::{Panel, Request};
use self::worker::Worker;
use super::lens::Lens;
use super::mode::{GameMode, Role};
use crate::driver::Driver;
use crate::ui::audio::Cue;
use crate::ui::clock::Between;
use crate::ui::controls::{Nav, Signal, WhichPad};
use crate::ui::paint::{CANVAS, Camera, Canvas, Contrast, Motion, WHOLE_CANVAS};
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
const HINT_BAR: FloatRect = FloatRect::new(12.0, 672.0, 1_036.0, 40.0);

pub struct AviaryMode {
    /// While a `worker` has the game, this is its latest likeness.
    game: Aviary,
    /// `None` while a trace is being written, which needs to see every tick.
    worker: Option<Worker>,
    /// The count of the game's stockings for which the lens was set.
    framed: u32,
    /// Ticks in this frame so far, and the recent share of the due number that frames have had.
    frame_ticks: Ticks,
    speed: f32,
    decor: Decor,
    lens: Lens,
    grip: Pointer,
    panel: Panel,
    /// While the panel is hidden, the keys and the stick pan or fly instead of working it.
    shows_panel: bool,
    /// Seconds since the panel was last pointed at or worked, or, if it is hidden, since any input.
    idle: f32,
}

impl AviaryMode {
    pub fn new(setup: Setup, shell: &mut Shell) -> Self {
        let mut game = Aviary::new(setup, shell.driver.next_seed());
        Self {
            worker: (!shell.driver.is_tracing()).then(|| Worker::taking(&mut game)),
            framed: game.stockings(),
            frame_ticks: Ticks::ZERO,
            speed: 1.0,
            decor: Decor::new(&[], []),
            lens: opening_lens(&game),
            grip: Pointer::new(shell.controls.pointer),
            panel: Panel::new(game.show(), game.cast()),
            shows_panel: !game.show().is_outdoors(),
            idle: 0.0,
            game,
        }
    }

    fn obey(&mut self, command: Command) {
        match &mut self.worker {
            Some(worker) => worker.obey(command),
            None => self.game.obey(command),
        }
    }

    fn is_pointing_at_field(&self) -> bool {
        WHOLE_CANVAS.contains(self.grip.pointer)
            && !(self.shows_panel && Panel::area().contains(self.grip.pointer))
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

    fn work_panel(&mut self, signal: &Signal, shell: &mut Shell) {
        match self.panel.respond(signal, self.lens.camera.zoom, shell) {
            Some(Request::Command(command)) => self.obey(command),
            Some(Request::Zoom(steps)) => self.lens.ease_by(ZOOM_STEP.powf(steps), CANVAS / 2.0),
            Some(Request::Hide) => self.shows_panel = false,
            None => {}
        }
        if self.panel.tool != Tool::Hawk {
            self.grip.hawk_control = None;
        }
    }

    fn follow_keys(&mut self, seconds: f32, shell: &Shell) {
        let push = |less: &[Control], more: &[Control]| {
            shell.controls.push(less, more, &shell.settings().keys)
        };
        let keys = vec2(
            push(&[Control::MoveLeft], &[Control::MoveRight]),
            push(&[Control::LeftUp, Control::RightUp], &[Control::LeftDown, Control::RightDown]),
        );
        let push = keys + shell.controls.pads.push(WhichPad::Any);
        match self.panel.tool {
            Tool::Hawk => self.grip.steer(push, &self.game, self.lens.camera),
            _ => self.lens.pan(push * (-PAN_SPEED * seconds)),
        }
    }

    fn move_lens(&mut self, elapsed: Duration, shell: &mut Shell) {
        if mem::replace(&mut self.framed, self.game.stockings()) != self.framed {
            (self.lens, self.grip.hawk_control) = (opening_lens(&self.game), None);
            shell.sound(Cue::Flutter);
        }
        let is_instant = shell.look().motion == Motion::Reduced;
        self.lens.ease(if is_instant { f32::INFINITY } else { elapsed.as_secs_f32() });
        let velocity = self.tracking_velocity();
        self.lens.track(velocity, self.frame_ticks.seconds());
    }

    /// How the view should move over the field, in units per second.
    fn tracking_velocity(&self) -> Vec2 {
        let camera = self.lens.camera;
        if let (Some(HawkControl::Keys(_)), Some(hawk)) =
            (self.grip.hawk_control, self.game.led_hawk())
        {
            return hawk.velocity + (hawk.menace.centre - camera.visible().centre()) * CHASING;
        }
        if !self.game.show().is_outdoors() || camera.zoom < TRACKING_ZOOM {
            return ZERO;
        }
        let (view, mut sum, mut count) = (camera.visible(), ZERO, 0.0_f32);
        for bird in self.game.flock().birds_in(view) {
            sum += bird.body.velocity + (bird.body.centre - view.centre()) * CENTRING;
            count += 1.0;
        }
        sum / count.max(1.0)
    }

    fn hear_a_bird(&self, area: Circle, shell: &mut Shell) {
        let near = FloatRect::around(area.centre, vec2(area.radius, area.radius));
        if let Some(bird) = self.game.flock().birds_in(near).next() {
            shell.audio.play(Cue::Call(bird.species), cues::pan(self.grip.pointer));
        }
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let mut hints = vec![
            Hint::new([tr!("cap-click")], self.grip.verb(self.panel.tool)),
            Hint::new([tr!("cap-right-click")], tr!("hint-scare")),
            Hint::new([tr!("cap-wheel")], tr!("hint-zoom")),
        ];
        hints.extend(if self.shows_panel {
            [
                Hint::new([tr!("cap-shift"), tr!("cap-click")], tr!("hint-obstacle")),
                Hint::new([tr!("cap-middle-drag")], tr!("hint-pan")),
            ]
        } else {
            let verb =
                if self.panel.tool == Tool::Hawk { tr!("hint-fly") } else { tr!("hint-pan") };
            [
                Hint::new([tr!("cap-arrows")], verb),
                Hint::new([tr!("cap-enter")], tr!("hint-controls")),
            ]
        });
        hints.push(Hint::new([shell.key_for(Control::Pause)], tr!("hint-pause")));
        hints
    }
}

/// The glasshouse is about its birds, and the other scenes are about the whole.
fn opening_lens(game: &Aviary) -> Lens {
    let lens = Lens::new(game.flock().bounds().size());
    if game.show() == Show::Glasshouse { lens.close_enough_for_faces() } else { lens }
}

impl GameMode for AviaryMode {
    type Game = Aviary;

    fn title() -> String {
        tr!("aviary")
    }

    fn role(&self) -> Role {
        Role::Visitor
    }

    fn game(&self) -> &Aviary {
        &self.game
    }

    /// It has no seats: the hand and the panel give commands.
    fn inputs(&mut self, _shell: &mut Shell) -> Vec<Input> {
        self.obey(Command::SetHand(self.grip.hand(self.lens.camera)));
        Vec::new()
    }

    fn game_mut(&mut self) -> &mut Aviary {
        &mut self.game
    }

    fn advance(&mut self, inputs: &[Input], driver: &mut Driver) -> Result<Vec<Event>> {
        self.frame_ticks.count_up();
        let Some(worker) = &mut self.worker else { return driver.advance(self.game_mut(), inputs) };
        driver.count_tick();
        Ok(worker.ask_for_tick())
    }

    fn present(&mut self, events: &[Event], shell: &mut Shell) {
        if let Some(Hand::Lures(area) | Hand::Scares(area)) = self.grip.hand(self.lens.camera)
            && shell.driver.played().is_multiple_of(CALL_PERIOD)
        {
            self.hear_a_bird(area, shell);
        }
        // From far off, knocks are too small to see.
        let shows_faces = view::aviary::faces(self.lens.camera) > 0.0;
        self.decor.follow(&[], [], if shows_faces { events } else { &[] });
    }

    fn end_frame(&mut self, elapsed: Duration, shell: &mut Shell) {
        let seconds = elapsed.as_secs_f32();
        if let Some(worker) = &mut self.worker {
            worker.exchange(&mut self.game, elapsed);
        }
        if !self.shows_panel {
            self.follow_keys(seconds, shell);
        }
        let is_at_panel = self.shows_panel && !self.is_pointing_at_field();
        self.idle = if is_at_panel { 0.0 } else { self.idle + seconds };
        self.move_lens(elapsed, shell);

        let played =
            mem::take(&mut self.frame_ticks).seconds() / shell.settings().game_speed.share();
        self.speed += (played - self.speed * seconds) / SPEED_SMOOTHING.max(seconds);
    }

    fn tempo(&self) -> f32 {
        self.worker.as_ref().map_or(1.0, Worker::tempo)
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) {
        let pointer = shell.controls.pointer;
        let moved = pointer - mem::replace(&mut self.grip.pointer, pointer);
        if signal.nav().is_some() || !self.shows_panel {
            self.idle = 0.0;
        }
        match (signal, signal.page_turn()) {
            (&Signal::Click(button), _) if self.is_pointing_at_field() => {
                if let Some(command) = self.grip.press(button, self.tool(shell), self.lens.camera) {
                    self.obey(command);
                }
            }
            (Signal::Unclick(_), _) if self.grip.held.is_some() => self.grip.held = None,
            (Signal::PointerMoved, _) if self.grip.held == Some(Tool::Pan) => self.lens.pan(moved),
            (&Signal::Wheel { turn, .. }, _) => self.lens.ease_by(ZOOM_STEP.powf(turn), pointer),
            (_, Some(steps)) => self.lens.ease_by(ZOOM_STEP.powi(-steps as i32), CANVAS / 2.0),
            _ if self.shows_panel => self.work_panel(signal, shell),
            _ => self.shows_panel = signal.nav() == Some(Nav::Choose),
        }
    }

    fn restart(&mut self, _shell: &mut Shell) {
        self.obey(Command::ClearObstacles);
        self.obey(Command::Restock(self.panel.count()));
    }

    fn camera(&self) -> Camera {
        self.lens.camera
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between) {
        let moment = self.worker.as_ref().map_or(between, |worker| worker.moment(between));
        let camera = self.lens.tracked_back(between.seconds_behind());
        let pointer = camera.unproject(self.grip.pointer);
        view::aviary::draw(canvas, &self.game, &self.decor, camera, pointer, moment);
        if self.is_pointing_at_field() {
            self.grip.draw(canvas, self.tool(shell), &self.game, camera);
        }
        let opacity = self.idle_opacity(canvas);
        if self.shows_panel {
            canvas.faded(opacity.max(FAINTEST), |canvas| self.panel.draw(canvas, camera.zoom));
        }
        view::aviary::draw_map(canvas, &self.game, self.lens.camera);
        view::aviary::draw_speed(canvas, self.speed);
        canvas.faded(if self.shows_panel { 1.0 } else { opacity }, |canvas| {
            canvas.panel(HINT_BAR);
            hints::draw_row(canvas, &self.hints(shell), HINT_BAR.centre(), 0.5);
        });
    }

    fn suspend(&mut self, _shell: &mut Shell) {
        self.grip.held = None;
    }
}
