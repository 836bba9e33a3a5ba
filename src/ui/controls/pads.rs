//! Gamepads with the standard layout, plugged in at any time.

use std::time::Duration;

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, GilrsBuilder};
use physics::geometry::{Vec2, ZERO, vec2};
use storage::Control;

use super::signal::{Nav, Press, Signal};

/// Shares of a stick's travel: below the first it is at rest, and past the second it works a menu.
const DEAD_ZONE: f32 = 0.15;
const MENU_PUSH: f32 = 0.6;
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const LATER_REPEATS: Duration = Duration::from_millis(110);

/// Which gamepads a player may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhichPad {
    Any,
    /// From 0, in the order of their first presses. A place that is left goes to the next newcomer.
    Only(usize),
}

/// One gamepad at one moment.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    id: usize,
    /// The left stick or the cross; y runs down.
    push: Vec2,
    fire: bool,
    whistle: bool,
    hurry: bool,
    /// Since the last reading.
    pressed: Vec<Button>,
}

/// The system's gamepads. Where they cannot be had, there are none.
pub struct PadDriver(Option<Gilrs>);

impl PadDriver {
    pub fn start() -> Self {
        // The default filters would add a dead zone to ours, of whatever size the device claims.
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        Self(builder.with_force_feedback(false).build().ok())
    }

    pub fn read(&mut self) -> Vec<Reading> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        let mut events = Vec::new();
        while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            gilrs.update(&event);
            events.push(event);
        }
        let reading = |(id, pad): (gilrs::GamepadId, Gamepad)| {
            let pressed = events.iter().filter_map(|event| match event.event {
                EventType::ButtonPressed(button, _) if event.id == id => Some(button),
                _ => None,
            });
            let arm = |button| {
                pad.button_code(button).map(|_| pad.button_data(button).map(|data| data.value()))
            };
            let cross = |less, more| cross_axis(arm(less), arm(more));
            let push = vec2(
                pad.value(Axis::LeftStickX) + cross(Button::DPadLeft, Button::DPadRight),
                cross(Button::DPadUp, Button::DPadDown) - pad.value(Axis::LeftStickY),
            );
            let whistle = pad.is_pressed(Button::West) || pad.is_pressed(Button::RightTrigger2);
            let fire = pad.is_pressed(Button::South);
            let hurry = pad.is_pressed(Button::LeftTrigger2);
            Reading { id: id.into(), push, fire, whistle, hurry, pressed: pressed.collect() }
        };
        gilrs.gamepads().map(reading).collect()
    }
}

/// One direction of the cross: `None` if the pad has no such button, and then its value from 0
/// to 1, once it has reported one.
type Arm = Option<Option<f32>>;

/// -1, 0 or 1. Where a cross is really an axis, `gilrs` gives all of that axis to one of its two
/// buttons: 0 at the left or top, and a half at rest.
fn cross_axis(less: Arm, more: Arm) -> f32 {
    match (less, more) {
        (Some(whole), None) | (None, Some(whole)) => (2.0 * whole.unwrap_or(0.5) - 1.0).round(),
        _ => more.flatten().unwrap_or(0.0).round() - less.flatten().unwrap_or(0.0).round(),
    }
}

#[derive(Debug, Default)]
pub struct Pads {
    places: Vec<Option<Reading>>,
    /// The menu direction that is held, and the time until it repeats.
    leaning: Option<(Nav, Duration)>,
}

impl Pads {
    pub fn update(&mut self, readings: Vec<Reading>, elapsed: Duration) -> Vec<Signal> {
        let mut signals = Vec::new();
        for place in &mut self.places {
            if place.take_if(|old| readings.iter().all(|new| new.id != old.id)).is_some() {
                signals.push(Signal::Interrupted);
            }
        }
        for reading in readings {
            signals.extend(reading.pressed.iter().filter_map(|&button| meaning(button)));
            let place_of =
                |id| self.places.iter().position(|place| place.as_ref().map(|it| it.id) == id);
            let own_place = place_of(Some(reading.id));
            // Some keyboards and lamps pass for joysticks, even with an axis stuck at one end.
            if own_place.is_none() && reading.pressed.iter().all(|&it| it == Button::Unknown) {
                continue;
            }
            match own_place.or_else(|| place_of(None)) {
                Some(place) => self.places[place] = Some(reading),
                None => self.places.push(Some(reading)),
            }
        }
        let nav = self.lean(elapsed);
        signals.extend(nav.map(|nav| Signal::Press(Press { nav: Some(nav), ..Press::default() })));
        signals
    }

    /// Each axis runs from -1 to 1.
    pub fn push(&self, which: WhichPad) -> Vec2 {
        let live = |value: f32| {
            ((value.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0).copysign(value)
        };
        let sum = self.readings(which).fold(ZERO, |sum, pad| sum + pad.push);
        vec2(live(sum.x), live(sum.y))
    }

    pub fn is_whistling(&self, which: WhichPad) -> bool {
        self.readings(which).any(|pad| pad.whistle)
    }

    pub fn is_hurrying(&self) -> bool {
        self.readings(WhichPad::Any).any(|pad| pad.hurry)
    }

    fn readings(&self, which: WhichPad) -> impl Iterator<Item = &Reading> {
        let is_wanted = move |index| which == WhichPad::Any || which == WhichPad::Only(index);
        self.places
            .iter()
            .enumerate()
            .filter(move |&(index, _)| is_wanted(index))
            .flat_map(|(_, pad)| pad)
    }

    pub fn is_any_connected(&self) -> bool {
        self.places.iter().any(Option::is_some)
    }

    /// A direction that is still held does not repeat in the new screen.
    pub fn change_screen(&mut self) {
        self.leaning = self.leaning.map(|(nav, _)| (nav, Duration::MAX));
    }

    pub fn is_firing(&self, which: WhichPad) -> bool {
        self.readings(which).any(|pad| pad.fire || pad.pressed.contains(&Button::South))
    }

    /// A held direction moves through a menu as a held key does.
    fn lean(&mut self, elapsed: Duration) -> Option<Nav> {
        let push = self.push(WhichPad::Any);
        let strength = |nav: &Nav| nav.direction().map_or(0.0, |direction| direction.dot(push));
        let nav = ([Nav::Up, Nav::Down, Nav::Left, Nav::Right].into_iter())
            .max_by(|a, b| strength(a).total_cmp(&strength(b)))
            .filter(|nav| strength(nav) > MENU_PUSH);
        let (wait, due) = match self.leaning.filter(|&(held, _)| Some(held) == nav) {
            Some((_, wait)) if wait > elapsed => (wait - elapsed, None),
            Some(_) => (LATER_REPEATS, nav),
            None => (FIRST_REPEAT, nav),
        };
        self.leaning = nav.map(|nav| (nav, wait));
        due
    }
}

fn meaning(button: Button) -> Option<Signal> {
    let (nav, control) = match button {
        Button::South => (Some(Nav::Choose), Some(Control::Fire)),
        Button::East => (Some(Nav::Back), None),
        Button::North => (None, Some(Control::Birds)),
        Button::Start => (None, Some(Control::Pause)),
        Button::LeftTrigger => (Some(Nav::PageUp), None),
        Button::RightTrigger => (Some(Nav::PageDown), None),
        _ => return None,
    };
    Some(Signal::Press(Press { nav, controls: control.into_iter().collect(), key: None }))
}

#[cfg(test)]
mod tests {
    use physics::geometry::{DOWN, UP};

    use super::*;

    const FRAME: Duration = Duration::from_millis(20);

    /// With a press that earns it a place, and means nothing else.
    fn pad(id: usize, push: Vec2) -> Reading {
        Reading { id, push, pressed: vec![Button::LeftThumb], ..Reading::default() }
    }

    #[test]
    fn a_pad_gets_its_place_on_its_first_press_and_a_lamp_never_does() {
        let (mut pads, idle) =
            (Pads::default(), |id, push| Reading { id, push, ..Reading::default() });
        assert_eq!(pads.update(vec![idle(0, UP), idle(1, ZERO)], FRAME), []);
        assert!(!pads.is_any_connected());
        pads.update(vec![idle(0, UP), pad(1, ZERO)], FRAME);
        assert!(!pads.update(vec![idle(1, DOWN)], FRAME).contains(&Signal::Interrupted));
        assert_eq!([0, 1].map(|which| pads.push(WhichPad::Only(which))), [DOWN, ZERO]);
    }

    #[test]
    fn unplugging_interrupts_and_leaves_the_other_player_their_seat() {
        let mut pads = Pads::default();
        pads.update(vec![pad(7, UP), pad(3, DOWN)], FRAME);
        assert_eq!([0, 1].map(|which| pads.push(WhichPad::Only(which))), [UP, DOWN]);
        assert!(pads.update(vec![pad(3, DOWN)], FRAME).contains(&Signal::Interrupted));
        assert_eq!([0, 1].map(|which| pads.push(WhichPad::Only(which))), [ZERO, DOWN]);
        pads.update(vec![pad(3, DOWN), pad(9, UP)], FRAME);
        assert_eq!([0, 1].map(|which| pads.push(WhichPad::Only(which))), [UP, DOWN]);
    }

    #[test]
    fn a_cross_works_as_buttons_or_as_one_axis() {
        let (up, down) = (Some(Some(0.0)), Some(Some(1.0)));
        let as_buttons = [(down, up), (up, up), (Some(None), down)];
        assert_eq!(as_buttons.map(|(less, more)| cross_axis(less, more)), [-1.0, 0.0, 1.0]);
        for (value, push) in [(Some(0.0), -1.0), (Some(0.498), 0.0), (None, 0.0), (Some(1.0), 1.0)]
        {
            assert_eq!([cross_axis(Some(value), None), cross_axis(None, Some(value))], [push; 2]);
        }
    }

    #[test]
    fn a_stick_held_from_before_a_screen_does_nothing_in_it() {
        let mut pads = Pads::default();
        pads.update(vec![pad(0, DOWN)], FRAME);
        pads.change_screen();
        assert!((0..100).all(|_| pads.update(vec![pad(0, DOWN)], FRAME).is_empty()));
    }

    #[test]
    fn a_pad_whistles_only_for_its_own_player() {
        let mut pads = Pads::default();
        pads.update(vec![pad(0, ZERO), Reading { whistle: true, ..pad(1, ZERO) }], FRAME);
        let all = [WhichPad::Only(0), WhichPad::Only(1), WhichPad::Any];
        assert_eq!(all.map(|which| pads.is_whistling(which)), [false, true, true]);
    }

    #[test]
    fn a_stick_at_rest_does_not_drift() {
        let mut pads = Pads::default();
        assert_eq!(pads.update(vec![pad(0, vec2(0.1, -0.1))], FRAME), []);
        assert_eq!(pads.push(WhichPad::Any), ZERO);
    }

    #[test]
    fn a_held_stick_moves_once_and_then_repeats() {
        let mut pads = Pads::default();
        let frames_that_move: Vec<u32> = (0..30)
            .filter(|_| {
                let signals = pads.update(vec![pad(0, DOWN)], FRAME);
                signals.iter().any(|signal| signal.nav() == Some(Nav::Down))
            })
            .collect();
        assert_eq!(frames_that_move, [0, 20, 26]);
    }

    #[test]
    fn a_tap_of_the_south_button_both_chooses_and_fires() {
        let mut pads = Pads::default();
        let signals =
            pads.update(vec![Reading { pressed: vec![Button::South], ..pad(0, ZERO) }], FRAME);
        assert!(signals[0].is(Control::Fire) && signals[0].nav() == Some(Nav::Choose));
        assert!(pads.is_firing(WhichPad::Any));
    }
}
