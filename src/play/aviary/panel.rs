//! The aviary's on-screen controls: the scenes, a few choices, and the flock's tuning folded beneath.

use language::tr;
use physics::flock::{Bounce, MAX_BIRDS, Weights};
use physics::geometry::Bounds;
use rules::game::aviary::{Cast, Command, MAX_HAWKS, Show};
use sfml::graphics::FloatRect;

use super::pointer::Tool;
use crate::ui::controls::Signal;
use crate::ui::paint::{CANVAS, Canvas, Size, Type};
use crate::ui::shell::Shell;
use crate::ui::widget::{Focus, Gesture, Item, column, on_off, row};
use crate::view::figures::{decimal, grouped};

const COUNTS: [usize; 13] =
    [10, 25, 80, 150, 300, 1_000, 3_000, 10_000, 30_000, 50_000, 100_000, 200_000, MAX_BIRDS];
const WEIGHT_LIMITS: (f32, f32) = (0.0, 3.0);
const WEIGHT_STEP: f32 = 0.1;
const FIRST_ROW: FloatRect = FloatRect::new(CANVAS.x - 364.0, 54.0, 340.0, 32.0);
const MARGIN: f32 = 10.0;
/// The scenes' buttons stand this many abreast, above the rows.
const ABREAST: usize = 2;
/// Brings the panel back when it is hidden. It leaves the corner to the pause button.
pub const HANDLE: FloatRect = FloatRect::new(CANVAS.x - 216.0, 4.0, 170.0, 32.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Count,
    Hawks,
    Tool,
    Zoom,
    Hide,
    /// Unfolds the rows after it.
    Tuning,
    Flocking,
    Separation,
    Alignment,
    Cohesion,
    Bounce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Row(Row),
    Stage(Show),
}

/// What the panel asks of the aviary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Command(Command),
    /// Steps in, or out if negative.
    Zoom(f32),
    Hide,
}

pub struct Panel {
    pub tool: Tool,
    /// As last asked for. A big flock may take a moment to follow.
    cast: Cast,
    /// Kept while flocking is off.
    weights: Weights,
    shows_tuning: bool,
    focus: Focus,
}

impl Panel {
    pub fn new(show: Show, cast: Cast) -> Self {
        let tool = if show.is_outdoors() { Tool::Hawk } else { Tool::Lure };
        let weights = cast.rules.flocking.unwrap_or_default();
        let mut panel = Self { tool, cast, weights, shows_tuning: false, focus: Focus::default() };
        panel.focus = Focus::on(&panel.items(1.0), Action::Stage(show));
        panel
    }

    pub fn area(&self) -> FloatRect {
        let last = if self.shows_tuning { Row::Bounce } else { Row::Tuning };
        let height = place(last).bottom() - FIRST_ROW.top;
        FloatRect { height, ..FIRST_ROW }.grown(MARGIN)
    }

    pub fn respond(&mut self, signal: &Signal, zoom: f32, shell: &mut Shell) -> Option<Request> {
        match self.focus.respond(&self.items(zoom), signal, shell)? {
            (Action::Row(row), gesture) => self.work(row, gesture),
            (Action::Stage(show), _) => {
                *self = Self { shows_tuning: self.shows_tuning, ..Self::new(show, show.cast()) };
                Some(Request::Command(Command::Stage(show)))
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, zoom: f32) {
        canvas.panel(self.area());
        self.focus.draw(canvas, &self.items(zoom));
    }

    fn work(&mut self, row: Row, gesture: Gesture) -> Option<Request> {
        let Cast { rules, hawks, .. } = &mut self.cast;
        let slide = |weight: &mut f32| *weight = gesture.slide(*weight, WEIGHT_LIMITS, WEIGHT_STEP);
        let mut is_flocking = rules.flocking.is_some();
        match row {
            Row::Count => return self.step_count(gesture),
            Row::Hawks => {
                *hawks = gesture.cycle_index(*hawks, MAX_HAWKS + 1);
                return Some(Request::Command(Command::SetHawks(*hawks)));
            }
            Row::Zoom => return Some(Request::Zoom(gesture.steps() as f32)),
            Row::Hide => return Some(Request::Hide),
            Row::Tuning => {
                self.shows_tuning ^= true;
                return None;
            }
            Row::Tool => self.tool = gesture.cycle(&Tool::ALL, self.tool),
            Row::Flocking => is_flocking ^= true,
            Row::Separation => slide(&mut self.weights.separation),
            Row::Alignment => slide(&mut self.weights.alignment),
            Row::Cohesion => slide(&mut self.weights.cohesion),
            Row::Bounce => {
                rules.bounce = gesture.cycle(&[Bounce::Elastic, Bounce::Swap], rules.bounce)
            }
        }
        rules.flocking = is_flocking.then_some(self.weights);
        Some(Request::Command(Command::SetRules(*rules)))
    }

    /// It stops at each end, so that nobody steps from ten birds to a million by mistake.
    fn step_count(&mut self, gesture: Gesture) -> Option<Request> {
        let old = self.cast.count;
        self.cast.count = match gesture.steps() {
            ..0 => COUNTS.into_iter().rfind(|&count| count < old),
            _ => COUNTS.into_iter().find(|&count| count > old),
        }?;
        Some(Request::Command(Command::Restock(self.cast.count)))
    }

    fn items(&self, zoom: f32) -> Vec<Item<Action>> {
        let Cast { count, rules, hawks } = self.cast;
        let choice =
            |row, label, value: &str| Item::choice(Action::Row(row), place(row), label, value);
        let slider = |row, label, weight: f32| {
            let (share, readout) = (weight / WEIGHT_LIMITS.1, decimal(weight, 1));
            Item::slider(Action::Row(row), place(row), label, share, readout)
        };
        let bounce = match rules.bounce {
            Bounce::Elastic => tr!("aviary-elastic"),
            Bounce::Swap => tr!("aviary-swap"),
        };
        let rows = [
            choice(Row::Count, tr!("birds"), &grouped(count as u64)),
            choice(Row::Hawks, tr!("aviary-hawks"), &hawks.to_string()),
            choice(Row::Tool, tr!("aviary-left-button"), &self.tool.name()),
            choice(
                Row::Zoom,
                tr!("aviary-zoom"),
                &tr!("percent", percent = (zoom * 100.0).round() as u32),
            ),
            Item::button(Action::Row(Row::Hide), place(Row::Hide), tr!("aviary-hide")),
            Item::button(Action::Row(Row::Tuning), place(Row::Tuning), tr!("aviary-tuning")),
        ];
        let tuning = [
            choice(Row::Flocking, tr!("aviary-flocking"), &on_off(rules.flocking.is_some())),
            slider(Row::Separation, tr!("aviary-separation"), self.weights.separation),
            slider(Row::Alignment, tr!("aviary-alignment"), self.weights.alignment),
            slider(Row::Cohesion, tr!("aviary-cohesion"), self.weights.cohesion),
            choice(Row::Bounce, tr!("aviary-bounce"), &bounce),
        ];
        let scenes = Show::ALL.into_iter().enumerate().map(|(index, show)| {
            Item::button(Action::Stage(show), scene_button(index), show.name().translated())
        });
        scenes.chain(rows).chain(tuning.into_iter().filter(|_| self.shows_tuning)).collect()
    }
}

pub fn draw_handle(canvas: &mut Canvas) {
    canvas.panel(HANDLE);
    let style = Type::new(Size::Small).centred().within(HANDLE.width - MARGIN);
    canvas.text(&tr!("aviary-show"), HANDLE.centre(), style);
}

fn scene_button(index: usize) -> FloatRect {
    row(column(FIRST_ROW, index / ABREAST), index % ABREAST, ABREAST)
}

fn place(row: Row) -> FloatRect {
    let line = column(FIRST_ROW, Show::ALL.len().div_ceil(ABREAST) + row as usize);
    FloatRect { top: line.top + MARGIN, ..line }
}
