//! What the player is doing to the birds, with the pointer or the keys.

use language::tr;
use physics::geometry::{Circle, Vec2, ZERO};
use rules::game::aviary::{Aviary, Command, Hand};
use sfml::window::mouse::Button;

use crate::ui::paint::palette::{CORAL, CREAM, MINT};
use crate::ui::paint::{CANVAS, Camera, Canvas, Shade};

/// On the canvas, so that the hand takes in more birds when the view is zoomed out.
const LURE_REACH: f32 = 380.0;
const SCARE_REACH: f32 = 170.0;
const OBSTACLE_RADIUS: f32 = 44.0;
/// How far ahead of the hawk a key sets its goal.
const REIN_LENGTH: f32 = 150.0;

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Lure,
    Scare,
    Hawk,
    Obstacle,
    Pan,
}

impl Tool {
    pub const ALL: [Self; 5] = [Self::Lure, Self::Scare, Self::Hawk, Self::Obstacle, Self::Pan];

    pub fn name(self) -> String {
        match self {
            Self::Lure => tr!("aviary-lure"),
            Self::Scare => tr!("aviary-scare"),
            Self::Hawk => tr!("aviary-hawk"),
            Self::Obstacle => tr!("aviary-obstacle"),
            Self::Pan => tr!("aviary-pan"),
        }
    }
}

/// What the player's hawk makes for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HawkControl {
    Pointer,
    /// A place in the field.
    Keys(Vec2),
}

pub struct Pointer {
    /// On the canvas, as it was at the last signal.
    pub place: Vec2,
    /// The tool of the button that is down.
    pub held: Option<Tool>,
    /// While the player's hawk is out.
    pub hawk_control: Option<HawkControl>,
}

impl Pointer {
    pub fn new(place: Vec2) -> Self {
        Self { place, held: None, hawk_control: None }
    }

    /// `chosen` is the left button's tool.
    pub fn press(&mut self, button: Button, chosen: Tool, camera: Camera) -> Option<Command> {
        let tool = *self.held.insert(match button {
            Button::Left => chosen,
            Button::Right => Tool::Scare,
            _ => Tool::Pan,
        });
        if tool == Tool::Hawk {
            self.hawk_control =
                (self.hawk_control != Some(HawkControl::Pointer)).then_some(HawkControl::Pointer);
        }
        (tool == Tool::Obstacle)
            .then(|| Command::ToggleObstacle(self.round_pointer(OBSTACLE_RADIUS, camera)))
    }

    /// Flies the hawk by the `push` of the keys or a stick, and lets it out if it is not.
    pub fn steer(&mut self, push: Vec2, game: &Aviary, camera: Camera) {
        if push != ZERO {
            let hawk = game.led_hawk().map(|hawk| hawk.menace.centre);
            let from = hawk.unwrap_or(camera.unproject(CANVAS / 2.0));
            self.hawk_control = Some(HawkControl::Keys(from + push * (REIN_LENGTH / camera.zoom)));
        }
    }

    pub fn hand(&self, camera: Camera) -> Option<Hand> {
        match (self.held, self.hawk_control) {
            (Some(Tool::Lure), _) => Some(Hand::Lures(self.round_pointer(LURE_REACH, camera))),
            (Some(Tool::Scare), _) => Some(Hand::Scares(self.round_pointer(SCARE_REACH, camera))),
            (_, Some(HawkControl::Pointer)) => Some(Hand::Leads(camera.unproject(self.place))),
            (_, Some(HawkControl::Keys(goal))) => Some(Hand::Leads(goal)),
            (_, None) => None,
        }
    }

    /// What a click does.
    pub fn verb(&self, chosen: Tool) -> String {
        match chosen {
            Tool::Lure => tr!("hint-lure"),
            Tool::Scare => tr!("hint-scare"),
            Tool::Hawk if self.hawk_control == Some(HawkControl::Pointer) => tr!("hint-call-off"),
            Tool::Hawk => tr!("hint-hawk"),
            Tool::Obstacle => tr!("hint-place"),
            Tool::Pan => tr!("hint-pan"),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, chosen: Tool, game: &Aviary, camera: Camera) {
        let (radius, colour) = match self.held.unwrap_or(chosen) {
            Tool::Obstacle if game.fits(self.round_pointer(OBSTACLE_RADIUS, camera)) => {
                (OBSTACLE_RADIUS, CREAM)
            }
            Tool::Obstacle => (OBSTACLE_RADIUS, CORAL),
            Tool::Lure if self.held.is_some() => (LURE_REACH / 8.0, MINT),
            Tool::Scare if self.held.is_some() => (SCARE_REACH, CORAL),
            _ => return,
        };
        canvas.circle(Circle::new(self.place, radius), 3.0, colour.faded(0.7));
    }

    /// A circle of the field round the pointer, whose `radius` is measured on the canvas.
    fn round_pointer(&self, radius: f32, camera: Camera) -> Circle {
        Circle::new(camera.unproject(self.place), radius / camera.zoom)
    }
}
