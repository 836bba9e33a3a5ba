//! The aviary's on-screen controls.

use sfml::graphics::FloatRect;

use crate::flock::{Bounce, MAX_BIRDS, Rules, Weights};
use crate::geometry::Bounds;
use crate::ui::controls::Signal;
use crate::ui::paint::{CANVAS, Canvas};
use crate::ui::shell::Shell;
use crate::ui::widget::{Focus, Gesture, Item, column, on_off};
use crate::view::figures::grouped;

const COUNTS: [usize; 12] =
    [10, 25, 80, 150, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 200_000, MAX_BIRDS];
const WEIGHT_LIMITS: (f32, f32) = (0.0, 3.0);
const WEIGHT_STEP: f32 = 0.1;
const FIRST_ROW: FloatRect = FloatRect::new(CANVAS.x - 364.0, 24.0, 340.0, 32.0);
const MARGIN: f32 = 10.0;

/// What the left button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Lure,
    Scare,
    Obstacle,
    Pan,
}

impl Tool {
    const ALL: [Self; 4] = [Self::Lure, Self::Scare, Self::Obstacle, Self::Pan];

    pub fn name(self) -> &'static str {
        match self {
            Self::Lure => "Lure",
            Self::Scare => "Scare",
            Self::Obstacle => "Obstacle",
            Self::Pan => "Pan",
        }
    }

    pub fn verb(self) -> &'static str {
        match self {
            Self::Lure => "lure",
            Self::Scare => "scare",
            Self::Obstacle => "place",
            Self::Pan => "pan",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Count,
    Flocking,
    Separation,
    Alignment,
    Cohesion,
    Bounce,
    Tool,
    Zoom,
    Hide,
}

/// What the panel asks of the aviary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Restock(usize),
    SetRules(Rules),
    /// Steps in, or out if negative.
    Zoom(f32),
    Hide,
}

pub struct Panel {
    pub tool: Tool,
    count: usize,
    rules: Rules,
    /// Kept while flocking is off.
    weights: Weights,
    focus: Focus,
}

impl Panel {
    pub fn new(count: usize, rules: Rules) -> Self {
        Self {
            tool: Tool::Lure,
            count,
            rules,
            weights: rules.flocking.unwrap_or_default(),
            focus: Focus::default(),
        }
    }

    pub fn area() -> FloatRect {
        let height = column(FIRST_ROW, Row::Hide as usize).bottom() - FIRST_ROW.top;
        FloatRect { height, ..FIRST_ROW }.grown(MARGIN)
    }

    pub fn respond(&mut self, signal: &Signal, zoom: f32, shell: &mut Shell) -> Option<Request> {
        let (row, gesture) = self.focus.respond(&self.items(zoom), signal, shell)?;
        let slide = |weight: &mut f32| *weight = gesture.slide(*weight, WEIGHT_LIMITS, WEIGHT_STEP);
        let mut is_flocking = self.rules.flocking.is_some();
        match row {
            Row::Count => return self.step_count(gesture),
            Row::Zoom => return Some(Request::Zoom(gesture.steps() as f32)),
            Row::Hide => return Some(Request::Hide),
            Row::Tool => self.tool = gesture.cycle(&Tool::ALL, self.tool),
            Row::Flocking => is_flocking ^= true,
            Row::Separation => slide(&mut self.weights.separation),
            Row::Alignment => slide(&mut self.weights.alignment),
            Row::Cohesion => slide(&mut self.weights.cohesion),
            Row::Bounce => {
                self.rules.bounce =
                    gesture.cycle(&[Bounce::Elastic, Bounce::Swap], self.rules.bounce)
            }
        }
        self.rules.flocking = is_flocking.then_some(self.weights);
        Some(Request::SetRules(self.rules))
    }

    pub fn draw(&self, canvas: &mut Canvas, zoom: f32) {
        canvas.panel(Self::area());
        self.focus.draw(canvas, &self.items(zoom));
    }

    /// It stops at each end, so that nobody steps from ten birds to a million by mistake.
    fn step_count(&mut self, gesture: Gesture) -> Option<Request> {
        self.count = match gesture.steps() {
            ..0 => COUNTS.into_iter().rfind(|&count| count < self.count),
            _ => COUNTS.into_iter().find(|&count| count > self.count),
        }?;
        Some(Request::Restock(self.count))
    }

    fn items(&self, zoom: f32) -> Vec<Item<Row>> {
        let place = |row: Row| column(FIRST_ROW, row as usize);
        let choice = |row, label, value: &str| Item::choice(row, place(row), label, value);
        let slider = |row, label, weight: f32| {
            Item::slider(row, place(row), label, weight / WEIGHT_LIMITS.1, format!("{weight:.1}"))
        };
        let bounce = match self.rules.bounce {
            Bounce::Elastic => "Elastic",
            Bounce::Swap => "Swap",
        };
        vec![
            choice(Row::Count, "Birds", &grouped(self.count as u64)),
            choice(Row::Flocking, "Flocking", on_off(self.rules.flocking.is_some())),
            slider(Row::Separation, "Separation", self.weights.separation),
            slider(Row::Alignment, "Alignment", self.weights.alignment),
            slider(Row::Cohesion, "Cohesion", self.weights.cohesion),
            choice(Row::Bounce, "Bounce", bounce),
            choice(Row::Tool, "Left button", self.tool.name()),
            choice(Row::Zoom, "Zoom", &format!("{:.0}%", zoom * 100.0)),
            Item::button(Row::Hide, place(Row::Hide), "Hide controls"),
        ]
    }
}
