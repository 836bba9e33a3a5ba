//! The aviary in the window: the player's hand among the birds.

use std::collections::VecDeque;
use std::ops::Range;

use sfml::graphics::FloatRect;
use sfml::window::mouse::Button;

use super::aviary_panel::{Panel, Request, Tool};
use super::lens::Lens;
use super::mode::{GameMode, Role};
use crate::game::aviary::{Aviary, Command, Hand, Setup};
use crate::game::{Event, Game, Input, TICK_SECONDS, Ticks};
use crate::geometry::{Bounds, Circle, Vec2, vec2};
use crate::storage::Control;
use crate::ui::audio::Cue;
use crate::ui::clock::Between;
use crate::ui::controls::{Nav, Signal, WhichPad};
use crate::ui::paint::palette::{CORAL, CREAM, MINT};
use crate::ui::paint::{CANVAS, Camera, Canvas, Contrast, Shade, WHOLE_CANVAS};
use crate::ui::shell::Shell;
use crate::view::cues;
use crate::view::hints::{self, Hint};
use crate::view::{self, Decor};

/// On the canvas, so that the hand takes in more birds when the view is zoomed out.
const LURE_REACH: f32 = 380.0;
const SCARE_REACH: f32 = 170.0;
const OBSTACLE_RADIUS: f32 = 44.0;
/// On the canvas, per second.
const PAN_SPEED: f32 = 900.0;
const ZOOM_STEP: f32 = 1.25;
/// A bird in a busy hand calls this often.
const CALL_PERIOD: Ticks = Ticks::from_seconds(0.7);
/// Controls that are left alone fade between these times, in seconds, to show the birds behind.
const FADING: Range<f32> = 4.0..4.6;
const FAINTEST: f32 = 0.3;
const HINT_BAR: FloatRect = FloatRect::new(12.0, 672.0, 1_036.0, 40.0);

pub struct AviaryMode {
    game: Aviary,
    decor: Decor,
    lens: Lens,
    panel: Panel,
    /// While the panel is hidden, the keys and the stick pan instead of working it.
    shows_panel: bool,
    /// Since the panel was last pointed at or worked.
    panel_idle: Ticks,
    /// The tool of the button that is down.
    grip: Option<Tool>,
    /// On the canvas, as it was at the last signal.
    pointer: Vec2,
    commands: VecDeque<Command>,
}

impl AviaryMode {
    pub fn new(setup: Setup, shell: &mut Shell) -> Self {
        let game = Aviary::new(setup, shell.driver.next_seed());
        Self {
            decor: Decor::new(&[], []),
            lens: Lens::new(game.flock().bounds().size()),
            panel: Panel::new(game.flock().len(), game.flock().rules),
            game,
            shows_panel: true,
            panel_idle: Ticks::ZERO,
            grip: None,
            pointer: shell.controls.pointer,
            commands: VecDeque::new(),
        }
    }

    fn is_pointing_at_field(&self) -> bool {
        WHOLE_CANVAS.contains(self.pointer)
            && !(self.shows_panel && Panel::area().contains(self.pointer))
    }

    fn panel_opacity(&self, canvas: &Canvas) -> f32 {
        let gone = (self.panel_idle.seconds() - FADING.start) / (FADING.end - FADING.start);
        match canvas.look.contrast {
            Contrast::Normal => (1.0 - gone).clamp(FAINTEST, 1.0),
            Contrast::High => 1.0,
        }
    }

    /// A circle of the field round the pointer, whose `radius` is measured on the canvas.
    fn round_pointer(&self, radius: f32) -> Circle {
        Circle::new(self.lens.camera.unproject(self.pointer), radius / self.lens.camera.zoom)
    }

    fn hand(&self) -> Option<Hand> {
        match self.grip? {
            Tool::Lure => Some(Hand::Lures(self.round_pointer(LURE_REACH))),
            Tool::Scare => Some(Hand::Scares(self.round_pointer(SCARE_REACH))),
            Tool::Obstacle | Tool::Pan => None,
        }
    }

    /// The left button's tool.
    fn tool(&self, shell: &Shell) -> Tool {
        if shell.controls.is_holding_shift() { Tool::Obstacle } else { self.panel.tool }
    }

    fn grasp(&mut self, button: Button, shell: &Shell) {
        let tool = match button {
            Button::Left => self.tool(shell),
            Button::Right => Tool::Scare,
            _ => Tool::Pan,
        };
        if tool == Tool::Obstacle {
            self.commands.push_back(Command::ToggleObstacle(self.round_pointer(OBSTACLE_RADIUS)));
        }
        self.grip = Some(tool);
    }

    fn work_panel(&mut self, signal: &Signal, shell: &mut Shell) {
        if signal.nav().is_some() {
            self.panel_idle = Ticks::ZERO;
        }
        match self.panel.respond(signal, self.lens.camera.zoom, shell) {
            Some(Request::Restock(count)) => self.commands.push_back(Command::Restock(count)),
            Some(Request::SetRules(rules)) => self.commands.push_back(Command::SetRules(rules)),
            Some(Request::Zoom(steps)) => self.lens.zoom_by(ZOOM_STEP.powf(steps), CANVAS / 2.0),
            Some(Request::Hide) => self.shows_panel = false,
            None => {}
        }
    }

    fn pan_by_keys(&mut self, shell: &Shell) {
        let push = |less: &[Control], more: &[Control]| {
            shell.controls.push(less, more, &shell.settings().keys)
        };
        let keys = vec2(
            push(&[Control::MoveLeft], &[Control::MoveRight]),
            push(&[Control::LeftUp, Control::RightUp], &[Control::LeftDown, Control::RightDown]),
        );
        self.lens
            .pan((keys + shell.controls.pads.push(WhichPad::Any)) * (-PAN_SPEED * TICK_SECONDS));
    }

    fn hear_a_bird(&self, area: Circle, shell: &mut Shell) {
        let near = FloatRect::around(area.centre, vec2(area.radius, area.radius));
        if let Some(bird) = self.game.flock().birds_in(near).next() {
            shell.audio.play(Cue::Call(bird.species), cues::pan(self.pointer));
        }
    }

    fn draw_hand(&self, canvas: &mut Canvas, shell: &Shell) {
        let (radius, colour) = match self.grip.unwrap_or(self.tool(shell)) {
            Tool::Obstacle if self.game.fits(self.round_pointer(OBSTACLE_RADIUS)) => {
                (OBSTACLE_RADIUS, CREAM)
            }
            Tool::Obstacle => (OBSTACLE_RADIUS, CORAL),
            Tool::Lure if self.grip.is_some() => (LURE_REACH / 8.0, MINT),
            Tool::Scare if self.grip.is_some() => (SCARE_REACH, CORAL),
            _ => return,
        };
        canvas.circle(Circle::new(self.pointer, radius), 3.0, colour.faded(0.7));
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let mut hints = vec![
            Hint::new(["Click"], self.panel.tool.verb()),
            Hint::new(["Right click"], "scare"),
            Hint::new(["Wheel"], "zoom"),
        ];
        hints.extend(if self.shows_panel {
            [Hint::new(["Shift", "Click"], "obstacle"), Hint::new(["Middle drag"], "pan")]
        } else {
            [Hint::new(["Arrows"], "pan"), Hint::new(["Enter"], "controls")]
        });
        hints.push(Hint::new([shell.key_for(Control::Pause)], "pause"));
        hints
    }
}

impl GameMode for AviaryMode {
    type Game = Aviary;
    const TITLE: &'static str = "Aviary";

    fn role(&self) -> Role {
        Role::Visitor
    }

    fn game(&self) -> &Aviary {
        &self.game
    }

    fn game_mut(&mut self) -> &mut Aviary {
        &mut self.game
    }

    /// It has no seats: the hand and the panel give commands.
    fn inputs(&mut self, shell: &mut Shell) -> Vec<Input> {
        self.game.obey(Command::SetHand(self.hand()));
        if let Some(command) = self.commands.pop_front() {
            self.game.obey(command);
            if let Command::Restock(_) = command {
                self.lens = Lens::new(self.game.flock().bounds().size());
                shell.sound(Cue::Flutter);
            }
        }
        Vec::new()
    }

    fn present(&mut self, events: &[Event], shell: &mut Shell) {
        if !self.shows_panel {
            self.pan_by_keys(shell);
        }
        if self.shows_panel && self.is_pointing_at_field() {
            self.panel_idle.count_up();
        } else {
            self.panel_idle = Ticks::ZERO;
        }
        if let Some(Hand::Lures(area) | Hand::Scares(area)) = self.hand()
            && self.game.tick().is_multiple_of(CALL_PERIOD)
        {
            self.hear_a_bird(area, shell);
        }
        self.decor.follow(&[], [], events);
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) {
        let moved =
            shell.controls.pointer - std::mem::replace(&mut self.pointer, shell.controls.pointer);
        match (signal, signal.page_turn()) {
            (&Signal::Click(button), _) if self.is_pointing_at_field() => self.grasp(button, shell),
            (Signal::Unclick(_), _) if self.grip.is_some() => self.grip = None,
            (Signal::PointerMoved, _) if self.grip == Some(Tool::Pan) => self.lens.pan(moved),
            (&Signal::Wheel { turn, .. }, _) => {
                self.lens.zoom_by(ZOOM_STEP.powf(turn), self.pointer)
            }
            (_, Some(steps)) => self.lens.zoom_by(ZOOM_STEP.powi(-steps as i32), CANVAS / 2.0),
            _ if self.shows_panel => self.work_panel(signal, shell),
            _ => self.shows_panel = signal.nav() == Some(Nav::Choose),
        }
    }

    fn restart(&mut self, shell: &mut Shell) {
        *self = Self::new(
            Setup::Full { count: self.game.flock().len(), rules: self.game.flock().rules },
            shell,
        );
    }

    fn camera(&self) -> Camera {
        self.lens.camera
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between) {
        let camera = self.lens.camera;
        view::aviary::draw(
            canvas,
            &self.game,
            &self.decor,
            camera,
            camera.unproject(self.pointer),
            between,
        );
        if self.is_pointing_at_field() {
            self.draw_hand(canvas, shell);
        }
        if self.shows_panel {
            canvas.faded(self.panel_opacity(canvas), |canvas| self.panel.draw(canvas, camera.zoom));
        }
        view::aviary::draw_map(canvas, &self.game, camera);
        canvas.panel(HINT_BAR);
        hints::draw_row(canvas, &self.hints(shell), HINT_BAR.centre(), 0.5);
    }

    fn suspend(&mut self, _shell: &mut Shell) {
        self.grip = None;
    }
}
