//! Which item has the focus, how it moves, and what the player does to it.

use physics::geometry::{Bounds, Vec2, vec2};
use sfml::graphics::FloatRect;
use sfml::window::mouse::Button;

use super::item::{Emphasis, Item, Kind};
use crate::ui::audio::Cue;
use crate::ui::controls::{Nav, Signal};
use crate::ui::paint::{CANVAS, Canvas};
use crate::ui::shell::Shell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press,
    /// -1 or 1.
    Step(isize),
    /// A slider was dragged to this share of its track.
    Slide(f32),
}

impl Gesture {
    /// The neighbour of `current` among `values`, which wrap round.
    pub fn cycle<T: Copy + PartialEq>(self, values: &[T], current: T) -> T {
        let index = values.iter().position(|&value| value == current).unwrap_or(0);
        values[self.cycle_index(index, values.len())]
    }

    pub fn cycle_index(self, index: usize, count: usize) -> usize {
        (index as isize + self.steps()).rem_euclid(count as isize) as usize
    }

    /// A slider's new value, as a multiple of `step` from `least` to `most`.
    pub fn slide(self, current: f32, (least, most): (f32, f32), step: f32) -> f32 {
        let wanted = match self {
            Self::Slide(share) => least + (most - least) * share,
            _ => current + step * self.steps() as f32,
        };
        ((wanted / step).round() * step).clamp(least, most)
    }

    pub fn steps(self) -> isize {
        match self {
            Self::Step(steps) => steps,
            Self::Press | Self::Slide(_) => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    index: usize,
    is_dragging: bool,
}

impl Focus {
    /// On the item for `action`, or else the first.
    pub fn on<A: PartialEq>(items: &[Item<A>], action: A) -> Self {
        let index = items.iter().position(|item| item.action == action).unwrap_or(0);
        Self { index, is_dragging: false }
    }

    pub fn action<A: Copy>(&self, items: &[Item<A>]) -> Option<A> {
        items.get(self.index).map(|item| item.action)
    }

    /// Moves the focus, or gives what `signal` does to an item. Both make a sound.
    pub fn respond<A: Copy>(
        &mut self,
        items: &[Item<A>],
        signal: &Signal,
        shell: &mut Shell,
    ) -> Option<(A, Gesture)> {
        let before = self.index;
        let gesture = self.follow(items, signal, shell.controls.pointer);
        match gesture {
            Some(Gesture::Press) => shell.sound(Cue::MenuChoose),
            Some(Gesture::Step(_)) => shell.sound(Cue::MenuMove),
            None if self.index != before => shell.sound(Cue::MenuMove),
            _ => {}
        }
        self.action(items).zip(gesture)
    }

    /// As `respond`, for a menu in which Escape and its like press `back`.
    pub fn respond_or<A: Copy>(
        &mut self,
        back: A,
        items: &[Item<A>],
        signal: &Signal,
        shell: &mut Shell,
    ) -> Option<(A, Gesture)> {
        if signal.is_back() {
            shell.sound(Cue::MenuBack);
            return Some((back, Gesture::Press));
        }
        self.respond(items, signal, shell)
    }

    pub fn draw<A>(&self, canvas: &mut Canvas, items: &[Item<A>]) {
        #[cfg(test)]
        if let Some(proof) = canvas.proof() {
            let items = items.iter().map(|item| (item.area, item.has_value())).collect();
            proof.menu = crate::ui::paint::Menu { items, focus: self.index };
        }
        items.get(self.index).into_iter().for_each(|item| canvas.focus_on(item.area));
        for (index, item) in items.iter().enumerate() {
            item.draw(
                canvas,
                if index == self.index { Emphasis::Focused } else { Emphasis::Plain },
            );
        }
    }

    fn follow<A>(&mut self, items: &[Item<A>], signal: &Signal, pointer: Vec2) -> Option<Gesture> {
        self.index = self.index.min(items.len().checked_sub(1)?);
        let hovered = items.iter().position(|item| item.area.contains(pointer));
        match signal {
            Signal::PointerMoved if self.is_dragging => {
                return Some(drag(&items[self.index], pointer));
            }
            Signal::PointerMoved => self.index = hovered?,
            Signal::Click(Button::Left) => {
                self.index = hovered?;
                return self.click(&items[self.index], pointer);
            }
            Signal::Unclick(_) | Signal::Interrupted => self.is_dragging = false,
            _ => return self.navigate(items, signal.nav()?),
        }
        None
    }

    fn click<A>(&mut self, item: &Item<A>, pointer: Vec2) -> Option<Gesture> {
        match item.kind {
            Kind::Button | Kind::Tile => Some(Gesture::Press),
            Kind::Choice(_) => {
                Some(Gesture::Step(if item.back_arrow().contains(pointer) { -1 } else { 1 }))
            }
            Kind::Slider { .. } => {
                self.is_dragging = pointer.x >= item.back_arrow().left;
                self.is_dragging.then(|| drag(item, pointer))
            }
        }
    }

    fn navigate<A>(&mut self, items: &[Item<A>], nav: Nav) -> Option<Gesture> {
        let has_value = items[self.index].has_value();
        self.index = match nav {
            Nav::Left if has_value => return Some(Gesture::Step(-1)),
            Nav::Right | Nav::Choose if has_value => return Some(Gesture::Step(1)),
            Nav::Choose => return Some(Gesture::Press),
            Nav::Next => (self.index + 1) % items.len(),
            Nav::Previous => (self.index + items.len() - 1) % items.len(),
            _ => neighbour(
                items.iter().map(|item| item.area),
                items[self.index].area,
                nav.direction()?,
            )?,
        };
        None
    }
}

fn drag<A>(slider: &Item<A>, pointer: Vec2) -> Gesture {
    let track = slider.track();
    Gesture::Slide(((pointer.x - track.left) / track.width).clamp(0.0, 1.0))
}

/// The nearest item that lies in `direction`. From an edge it wraps round to the far side.
pub fn neighbour(
    areas: impl Iterator<Item = FloatRect>,
    from: FloatRect,
    direction: Vec2,
) -> Option<usize> {
    /// A sideways gap counts for this many times as much as the distance ahead.
    const STRAYING: f32 = 2.0;
    let (along, across) =
        (vec2(direction.x.abs(), direction.y.abs()), vec2(direction.y.abs(), direction.x.abs()));
    let cost = |to: FloatRect| {
        let (offset, reach) = (to.centre() - from.centre(), (to.size() + from.size()) / 2.0);
        let gap = (offset.dot(across).abs() - reach.dot(across)).max(0.0);
        // Left and right stay within a row.
        if offset.dot(along).abs() < reach.dot(along) || (direction.x != 0.0 && gap > 0.0) {
            return None;
        }
        let ahead = offset.dot(direction);
        let wrap = if ahead < 0.0 { CANVAS.x * (STRAYING + 2.0) } else { 0.0 };
        Some(ahead + wrap + gap * STRAYING + offset.dot(across).abs() / CANVAS.x)
    };
    let costs = areas.enumerate().filter_map(|(index, area)| Some((index, cost(area)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::widget::{column, row};

    const FIRST: FloatRect = FloatRect::new(0.0, 0.0, 400.0, 40.0);

    /// A choice, two buttons side by side, and a slider.
    fn items() -> [Item<u8>; 4] {
        [
            Item::choice(0, FIRST, "Speed", "Slow"),
            Item::button(1, row(column(FIRST, 1), 0, 2), "Yes"),
            Item::button(2, row(column(FIRST, 1), 1, 2), "No"),
            Item::slider(3, column(FIRST, 2), "Volume", 0.5, "50".into()),
        ]
    }

    #[test]
    fn arrows_follow_the_layout_and_wrap_round() {
        let mut focus = Focus::default();
        let visited =
            [Nav::Down, Nav::Right, Nav::Right, Nav::Down, Nav::Down, Nav::Up].map(|nav| {
                assert_eq!(focus.navigate(&items(), nav), None);
                focus.index
            });
        assert_eq!(visited, [1, 2, 1, 3, 0, 3]);
    }

    #[test]
    fn left_and_right_change_a_value_and_keep_the_focus() {
        let mut focus = Focus::default();
        assert_eq!(focus.navigate(&items(), Nav::Left), Some(Gesture::Step(-1)));
        assert_eq!(Gesture::Step(-1).cycle(&['a', 'b', 'c'], 'a'), 'c');
    }

    #[test]
    fn a_slider_follows_the_pointer_until_the_button_is_let_go() {
        let (mut focus, items) = (Focus::default(), items());
        let mut send = |signal, pointer| focus.follow(&items, &signal, pointer);
        let middle = send(Signal::Click(Button::Left), items[3].track().centre());
        assert!(matches!(middle, Some(Gesture::Slide(share)) if (share - 0.5).abs() < 1e-5));
        assert_eq!(send(Signal::PointerMoved, CANVAS), Some(Gesture::Slide(1.0)));
        send(Signal::Unclick(Button::Left), CANVAS);
        assert_eq!(send(Signal::PointerMoved, CANVAS), None);
    }
}
