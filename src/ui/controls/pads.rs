//! Gamepads with the standard layout, plugged in at any time.

use std::time::Duration;

use physics::geometry::{Vec2, ZERO, vec2};
use storage::{Button, Buttons, Control};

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
    pub id: usize,
    /// The left stick or the cross; y runs down.
    pub push: Vec2,
    pub held: Vec<Button>,
    /// Since the last reading.
    pub pressed: Vec<Button>,
    /// One of those, or an arm of the cross, has been pressed.
    pub is_touched: bool,
}

#[derive(Debug, Default)]
pub struct Pads {
    places: Vec<Option<Reading>>,
    /// Each with the id of its gamepad.
    tapped: Vec<(usize, Button)>,
    /// The menu direction that is held, and the time until it repeats.
    leaning: Option<(Nav, Duration)>,
}

impl Pads {
    pub fn update(
        &mut self,
        readings: Vec<Reading>,
        elapsed: Duration,
        buttons: &Buttons,
    ) -> Vec<Signal> {
        let mut signals = Vec::new();
        for place in &mut self.places {
            if place.take_if(|old| readings.iter().all(|new| new.id != old.id)).is_some() {
                signals.push(Signal::Interrupted);
            }
        }
        for reading in readings {
            for &button in &reading.pressed {
                signals.push(meaning(button, buttons));
                self.tapped.retain(|&tap| tap != (reading.id, button));
                self.tapped.push((reading.id, button));
            }
            let place_of =
                |id| self.places.iter().position(|place| place.as_ref().map(|it| it.id) == id);
            let own_place = place_of(Some(reading.id));
            // Some keyboards and lamps pass for joysticks, even with an axis stuck at one end.
            if own_place.is_none() && !reading.is_touched {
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

    pub fn is_holding(&self, which: WhichPad, button: Button) -> bool {
        self.readings(which).any(|pad| pad.held.contains(&button))
    }

    /// Whether a button for `control` is held, or has been tapped since the last tick.
    pub fn is_working(&self, which: WhichPad, control: Control, buttons: &Buttons) -> bool {
        let is_tapped =
            |button| self.readings(which).any(|pad| self.tapped.contains(&(pad.id, button)));
        buttons.working(control).any(|button| self.is_holding(which, button) || is_tapped(button))
    }

    /// A tick has seen the taps.
    pub(super) fn end_tick(&mut self) {
        self.tapped.clear();
    }

    /// Whether the gamepad with this `id` is a player's.
    pub(super) fn has(&self, id: usize) -> bool {
        self.readings(WhichPad::Any).any(|pad| pad.id == id)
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
        self.tapped.clear();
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

fn meaning(button: Button, buttons: &Buttons) -> Signal {
    let nav = match button {
        Button::PadSouth => Some(Nav::Choose),
        Button::PadEast => Some(Nav::Back),
        Button::PadLeftShoulder => Some(Nav::PageUp),
        Button::PadRightShoulder => Some(Nav::PageDown),
        _ => None,
    };
    let controls = Vec::from_iter(buttons.control(button));
    Signal::Press(Press { nav, controls, key: None, button: Some(button) })
}

#[cfg(test)]
mod tests {
    use physics::geometry::{DOWN, UP};

    use super::*;

    const FRAME: Duration = Duration::from_millis(20);

    /// With a press that earns it a place, and means nothing else.
    fn pad(id: usize, push: Vec2) -> Reading {
        Reading { id, push, is_touched: true, ..Reading::default() }
    }

    #[test]
    fn a_pad_gets_its_place_on_its_first_press_and_a_lamp_never_does() {
        let (mut pads, idle) =
            (Pads::default(), |id, push| Reading { id, push, ..Reading::default() });
        assert_eq!(pads.update(vec![idle(0, UP), idle(1, ZERO)], FRAME, &Buttons::default()), []);
        assert!(!pads.is_any_connected());
        pads.update(vec![idle(0, UP), pad(1, ZERO)], FRAME, &Buttons::default());
        assert!(
            !pads
                .update(vec![idle(1, DOWN)], FRAME, &Buttons::default())
                .contains(&Signal::Interrupted)
        );
        assert_eq!([0, 1].map(|which| pads.push(WhichPad::Only(which))), [DOWN, ZERO]);
    }

    #[test]
    fn unplugging_interrupts_and_leaves_the_other_player_their_seat() {
        let mut pads = Pads::default();
        pads.update(vec![pad(7, UP), pad(3, DOWN)], FRAME, &Buttons::default());
        assert_eq!([0, 1].map(|which| pads.push(WhichPad::Only(which))), [UP, DOWN]);
        assert!(
            pads.update(vec![pad(3, DOWN)], FRAME, &Buttons::default())
                .contains(&Signal::Interrupted)
        );
        assert_eq!([0, 1].map(|which| pads.push(WhichPad::Only(which))), [ZERO, DOWN]);
        pads.update(vec![pad(3, DOWN), pad(9, UP)], FRAME, &Buttons::default());
        assert_eq!([0, 1].map(|which| pads.push(WhichPad::Only(which))), [UP, DOWN]);
    }

    #[test]
    fn a_stick_held_from_before_a_screen_does_nothing_in_it() {
        let mut pads = Pads::default();
        pads.update(vec![pad(0, DOWN)], FRAME, &Buttons::default());
        pads.change_screen();
        assert!(
            (0..100)
                .all(|_| pads.update(vec![pad(0, DOWN)], FRAME, &Buttons::default()).is_empty())
        );
    }

    #[test]
    fn a_pad_whistles_only_for_its_own_player() {
        let mut pads = Pads::default();
        pads.update(
            vec![pad(0, ZERO), Reading { held: vec![Button::PadWest], ..pad(1, ZERO) }],
            FRAME,
            &Buttons::default(),
        );
        let all = [WhichPad::Only(0), WhichPad::Only(1), WhichPad::Any];
        assert_eq!(
            all.map(|which| pads.is_working(which, Control::Whistle, &Buttons::default())),
            [false, true, true]
        );
    }

    #[test]
    fn a_stick_at_rest_does_not_drift() {
        let mut pads = Pads::default();
        assert_eq!(pads.update(vec![pad(0, vec2(0.1, -0.1))], FRAME, &Buttons::default()), []);
        assert_eq!(pads.push(WhichPad::Any), ZERO);
    }

    #[test]
    fn a_held_stick_moves_once_and_then_repeats() {
        let mut pads = Pads::default();
        let frames_that_move: Vec<u32> = (0..30)
            .filter(|_| {
                let signals = pads.update(vec![pad(0, DOWN)], FRAME, &Buttons::default());
                signals.iter().any(|signal| signal.nav() == Some(Nav::Down))
            })
            .collect();
        assert_eq!(frames_that_move, [0, 20, 26]);
    }

    #[test]
    fn a_tap_of_the_south_button_both_chooses_and_fires() {
        let mut pads = Pads::default();
        let signals = pads.update(
            vec![Reading { pressed: vec![Button::PadSouth], ..pad(0, ZERO) }],
            FRAME,
            &Buttons::default(),
        );
        assert!(signals[0].is(Control::Fire) && signals[0].nav() == Some(Nav::Choose));
        assert!(pads.is_working(WhichPad::Any, Control::Fire, &Buttons::default()));
    }

    #[test]
    fn a_rebound_button_does_its_new_work_in_play_and_its_old_in_menus() {
        let (mut pads, mut buttons) = (Pads::default(), Buttons::default());
        buttons.rebind(Button::PadSouth, Some(Control::Whistle));
        let tap = Reading { pressed: vec![Button::PadSouth], ..pad(0, ZERO) };
        assert_eq!(pads.update(vec![tap], FRAME, &buttons)[0].nav(), Some(Nav::Choose));
        let worked = |pads: &Pads| {
            [Control::Fire, Control::Whistle].map(|it| pads.is_working(WhichPad::Any, it, &buttons))
        };
        assert_eq!(worked(&pads), [false, true]);
        pads.end_tick();
        assert_eq!(worked(&pads), [false, false]);
    }
}
