//! What is held, tracked from events: polling misses quick taps, and sees other windows' keys.

use std::time::Duration;

use physics::geometry::{Vec2, Vector, vec2};
use sfml::window::{Event, Scancode, mouse};
use storage::{Bindings, Button, Control};

use super::device::Hardware;
use super::labels::KeyLabels;
use super::pad_driver::Rumble;
use super::pads::{Pads, Reading, WhichPad};
use super::signal::{Keystroke, Nav, Press, Signal};
use super::wheel::Wheel;
use crate::ui::paint::Letterbox;

/// A pointer that has moved less than this on the canvas was only jogged.
const JOG: f32 = 24.0;

#[derive(Debug)]
pub struct Controls {
    /// On the canvas.
    pub pointer: Vec2,
    /// Where the pointer last lay still, and whether it has really left there since the last tick.
    pointer_rest: Vec2,
    has_pointer_moved: bool,
    pub has_focus: bool,
    /// Whichever was really used last.
    pub in_use: Hardware,
    pub pads: Pads,
    /// The strongest that has been asked for in this frame.
    pub rumble: Option<Rumble>,
    pub labels: KeyLabels,
    /// Oldest first.
    keys: Vec<Scancode>,
    /// Pressed since the last tick, so that even the quickest tap counts for one.
    tapped: Vec<Scancode>,
    /// Held since before this screen, in which they do nothing.
    stale: Vec<Scancode>,
    /// Text comes as an event of its own, after its key's.
    last_key: Scancode,
    buttons: Vec<mouse::Button>,
    /// Since the last tick.
    clicked: Vec<mouse::Button>,
    wheel: Wheel,
    trigger: Trigger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trigger {
    Ready,
    /// Pressed since the last tick.
    Pulled,
    /// The press that closed a menu must not also serve.
    Spent,
}

impl Controls {
    pub fn new() -> Self {
        Self {
            pointer: vec2(-1.0, -1.0),
            pointer_rest: Vec2::default(),
            has_pointer_moved: false,
            has_focus: true,
            in_use: Hardware::Keys,
            pads: Pads::default(),
            rumble: None,
            labels: KeyLabels::default(),
            keys: Vec::new(),
            tapped: Vec::new(),
            stale: Vec::new(),
            last_key: Scancode::Unknown,
            buttons: Vec::new(),
            clicked: Vec::new(),
            wheel: Wheel::default(),
            trigger: Trigger::Ready,
        }
    }

    /// Notes a window's event, and says what it means to a screen.
    pub fn note(
        &mut self,
        event: Event,
        letterbox: Letterbox,
        bindings: &Bindings,
    ) -> Option<Signal> {
        if let Event::MouseMoved { x, y }
        | Event::MouseButtonPressed { x, y, .. }
        | Event::MouseWheelScrolled { x, y, .. } = event
        {
            self.pointer = letterbox.camera.unproject(vec2(x as f32, y as f32));
        }
        let is_moved = (self.pointer - self.pointer_rest).length() > JOG;
        self.has_pointer_moved |= is_moved;
        if is_moved || matches!(event, Event::KeyPressed { .. }) {
            self.pointer_rest = self.pointer;
        }
        match event {
            Event::KeyPressed { .. } => self.in_use = Hardware::Keys,
            Event::MouseButtonPressed { .. } => self.in_use = Hardware::Mouse,
            Event::MouseMoved { .. } if is_moved => self.in_use = Hardware::Mouse,
            _ => {}
        }
        let signal = match event {
            Event::KeyPressed { scan, .. } => {
                self.last_key = scan;
                let key = Keystroke::of(event, |scan| self.keys.contains(&scan));
                self.press(key.filter(|_| !self.stale.contains(&scan))?, bindings)
            }
            Event::KeyReleased { scan, .. } => {
                self.keys.retain(|&held| held != scan);
                self.stale.retain(|&held| held != scan);
                return None;
            }
            Event::TextEntered { .. } if self.stale.contains(&self.last_key) => return None,
            Event::TextEntered { unicode } if !unicode.is_control() => Signal::Typed(unicode),
            Event::MouseMoved { .. } => Signal::PointerMoved,
            Event::MouseButtonPressed { button, .. } => {
                self.buttons.push(button);
                self.clicked.retain(|&clicked| clicked != button);
                self.clicked.push(button);
                Signal::Click(button)
            }
            Event::MouseButtonReleased { button, .. } => {
                self.buttons.retain(|&held| held != button);
                Signal::Unclick(button)
            }
            Event::MouseWheelScrolled { wheel: mouse::Wheel::VerticalWheel, delta, .. } => {
                Signal::Wheel { turn: delta, notch: self.wheel.turn(delta) }
            }
            Event::GainedFocus => {
                self.has_focus = true;
                return None;
            }
            // Whatever is let go from now on sends no event.
            Event::LostFocus => {
                let (pads, labels) =
                    (std::mem::take(&mut self.pads), std::mem::take(&mut self.labels));
                *self = Self {
                    pointer: self.pointer,
                    pointer_rest: self.pointer,
                    has_focus: false,
                    in_use: self.in_use,
                    pads,
                    labels,
                    ..Self::new()
                };
                Signal::Interrupted
            }
            _ => return None,
        };
        self.note_trigger(&signal, bindings);
        Some(signal)
    }

    /// Gamepads report to every window, so they are heeded only in the one with focus.
    pub fn note_pads(
        &mut self,
        readings: Vec<Reading>,
        elapsed: Duration,
        bindings: &Bindings,
    ) -> Vec<Signal> {
        self.wheel.pass(elapsed);
        let mut signals = self.pads.update(readings, elapsed, &bindings.buttons);
        signals.retain(|_| self.has_focus);
        for signal in signals.iter().filter(|&signal| *signal != Signal::Interrupted) {
            self.in_use = Hardware::Pad;
            self.note_trigger(signal, bindings);
        }
        signals
    }

    /// -1 for a key of `less`, 1 for one of `more`, or 0. Of two that are held, the newer wins.
    pub fn push(&self, less: &[Control], more: &[Control], bindings: &Bindings) -> f32 {
        let newest_first = self.tapped.iter().chain(&self.keys).rev();
        let mut controls = newest_first.flat_map(|&key| bindings.controls(key));
        let push = |control| {
            let sign = f32::from(more.contains(&control)) - f32::from(less.contains(&control));
            (sign != 0.0).then_some(sign)
        };
        controls.find_map(push).unwrap_or(0.0)
    }

    /// Whether a key of any of these `controls` is held, or has been tapped since the last tick.
    pub fn is_holding_any(&self, controls: &[Control], bindings: &Bindings) -> bool {
        self.push(&[], controls, bindings) > 0.0
    }

    pub fn is_firing(&self, bindings: &Bindings) -> bool {
        match self.trigger {
            Trigger::Pulled => true,
            Trigger::Spent => false,
            Trigger::Ready => {
                bindings.keys(Control::Fire).any(|key| self.keys.contains(&key))
                    || self.is_mouse_working(Control::Fire, bindings)
                    || self.pads.is_working(WhichPad::Any, Control::Fire, &bindings.buttons)
            }
        }
    }

    /// Whether a button of the mouse for `control` is held, or has been clicked since the last tick.
    pub fn is_mouse_working(&self, control: Control, bindings: &Bindings) -> bool {
        let mut down = self.buttons.iter().chain(&self.clicked);
        down.any(|&button| bindings.buttons.control(Button::of_mouse(button)) == Some(control))
    }

    /// Whether the click or button that closed a menu may still be held.
    pub fn is_trigger_spent(&self) -> bool {
        self.trigger == Trigger::Spent
    }

    pub fn is_holding(&self, button: mouse::Button) -> bool {
        self.buttons.contains(&button)
    }

    /// For where it is known to be without the player having moved it.
    pub fn place_pointer(&mut self, place: Vec2) {
        (self.pointer, self.pointer_rest) = (place, place);
    }

    /// By more than a jog, since the last tick.
    pub fn has_pointer_moved(&self) -> bool {
        self.has_pointer_moved
    }

    pub fn is_any_button_held(&self) -> bool {
        [mouse::Button::Left, mouse::Button::Right, mouse::Button::Middle]
            .into_iter()
            .any(|it| self.is_holding(it))
    }

    pub fn is_holding_key(&self, key: Scancode) -> bool {
        self.keys.contains(&key)
    }

    pub fn is_holding_shift(&self) -> bool {
        self.keys.iter().any(|key| matches!(key, Scancode::LShift | Scancode::RShift))
    }

    /// Lock keys apart: macOS reports one as held for as long as it is on.
    /// Control, or Command on a Mac.
    pub fn is_holding_command(&self) -> bool {
        let keys = [Scancode::LControl, Scancode::RControl, Scancode::LSystem, Scancode::RSystem];
        keys.into_iter().any(|key| self.is_holding_key(key))
    }

    pub fn is_any_key_held(&self) -> bool {
        let locks = [Scancode::CapsLock, Scancode::NumLock, Scancode::ScrollLock];
        self.keys.iter().any(|key| !locks.contains(key))
    }

    /// A tick has seen the taps.
    pub fn end_tick(&mut self) {
        self.has_pointer_moved = false;
        self.tapped.clear();
        self.clicked.clear();
        self.pads.end_tick();
        if self.trigger == Trigger::Pulled {
            self.trigger = Trigger::Ready;
        }
    }

    /// What was pressed on one screen or card does nothing on the next. A held key still steers.
    pub fn change_screen(&mut self) {
        self.has_pointer_moved = false;
        self.stale.clone_from(&self.keys);
        self.pads.change_screen();
        self.tapped.clear();
        self.clicked.clear();
        self.trigger = Trigger::Spent;
    }

    fn press(&mut self, key: Keystroke, bindings: &Bindings) -> Signal {
        let mut press = Press { nav: Nav::of(key), key: Some(key), ..Press::default() };
        if key.is_repeat {
            press.nav = press.nav.filter(|nav| nav.repeats());
        } else {
            self.keys.push(key.scan);
            self.tapped.retain(|&tapped| tapped != key.scan);
            self.tapped.push(key.scan);
            press.controls.extend(bindings.controls(key.scan));
        }
        Signal::Press(press)
    }

    fn note_trigger(&mut self, signal: &Signal, bindings: &Bindings) {
        if signal.asks_for(Control::Fire, bindings) {
            self.trigger = Trigger::Pulled;
        }
    }
}

#[cfg(test)]
mod tests {
    use sfml::window::Key;

    use super::*;

    fn send(controls: &mut Controls, event: Event) -> Option<Signal> {
        controls.note(event, Letterbox::new(1280, 720), &Bindings::default())
    }

    fn press(scan: Scancode, code: Key) -> Event {
        Event::KeyPressed { code, scan, alt: false, ctrl: false, shift: false, system: false }
    }

    /// Every key reports the letter Z, as the W position does on an AZERTY keyboard.
    fn down(controls: &mut Controls, scan: Scancode) -> Signal {
        send(controls, press(scan, Key::Z)).unwrap()
    }

    fn up(controls: &mut Controls, scan: Scancode) {
        let (code, alt, ctrl, shift, system) = (Key::Z, false, false, false, false);
        send(controls, Event::KeyReleased { code, scan, alt, ctrl, shift, system });
    }

    /// The pushes on the left and right paddles.
    fn tick(controls: &mut Controls) -> [f32; 2] {
        let pairs = [(Control::LeftUp, Control::LeftDown), (Control::RightUp, Control::RightDown)];
        let pushes = pairs.map(|(up, down)| controls.push(&[up], &[down], &Bindings::default()));
        controls.end_tick();
        pushes
    }

    #[test]
    fn each_paddle_obeys_its_own_keys_by_position_when_the_other_player_lets_go() {
        let mut controls = Controls::new();
        down(&mut controls, Scancode::W);
        down(&mut controls, Scancode::Down);
        assert_eq!(tick(&mut controls), [-1.0, 1.0]);
        up(&mut controls, Scancode::W);
        assert_eq!(tick(&mut controls), [0.0, 1.0]);
    }

    #[test]
    fn a_tap_between_two_ticks_counts_for_one() {
        let mut controls = Controls::new();
        down(&mut controls, Scancode::S);
        up(&mut controls, Scancode::S);
        assert_eq!([tick(&mut controls), tick(&mut controls)], [[1.0, 0.0], [0.0, 0.0]]);
    }

    #[test]
    fn of_opposite_keys_the_newer_wins_until_it_is_let_go() {
        let mut controls = Controls::new();
        down(&mut controls, Scancode::W);
        down(&mut controls, Scancode::S);
        assert_eq!(tick(&mut controls), [1.0, 0.0]);
        up(&mut controls, Scancode::S);
        assert_eq!(tick(&mut controls), [-1.0, 0.0]);
    }

    #[test]
    fn a_key_held_from_before_a_screen_neither_types_nor_moves_the_focus_in_it() {
        let mut controls = Controls::new();
        let (a, letter) = (press(Scancode::A, Key::A), Event::TextEntered { unicode: 'a' });
        down(&mut controls, Scancode::Down);
        send(&mut controls, a);
        controls.change_screen();
        for event in [press(Scancode::Down, Key::Down), a, letter] {
            assert_eq!(send(&mut controls, event), None);
        }
        assert_eq!(tick(&mut controls), [0.0, 1.0]);
        up(&mut controls, Scancode::A);
        send(&mut controls, a);
        assert_eq!(send(&mut controls, letter), Some(Signal::Typed('a')));
    }

    #[test]
    fn altgr_is_not_control() {
        let is_command = |alt| {
            let (code, scan, ctrl, shift, system) = (Key::S, Scancode::S, true, false, false);
            let event = Event::KeyPressed { code, scan, alt, ctrl, shift, system };
            send(&mut Controls::new(), event).unwrap().key().unwrap().command
        };
        assert_eq!([false, true].map(is_command), [true, false]);
    }

    #[test]
    fn a_layout_with_no_latin_letters_has_its_shortcuts_where_a_us_one_does() {
        let code =
            |scan| send(&mut Controls::new(), press(scan, Key::Unknown))?.key().map(|it| it.code);
        let scans = [Scancode::A, Scancode::Z, Scancode::Num1, Scancode::Unknown];
        assert_eq!(scans.map(code), [Key::A, Key::Z, Key::Unknown, Key::Unknown].map(Some));
    }

    #[test]
    fn caps_lock_does_not_count_as_held() {
        let mut controls = Controls::new();
        down(&mut controls, Scancode::CapsLock);
        assert!(!controls.is_any_key_held());
    }

    #[test]
    fn losing_focus_lets_go_of_every_key() {
        let mut controls = Controls::new();
        down(&mut controls, Scancode::W);
        assert_eq!(send(&mut controls, Event::LostFocus), Some(Signal::Interrupted));
        assert_eq!(tick(&mut controls), [0.0, 0.0]);
    }

    #[test]
    fn a_held_toggle_acts_once_while_a_held_arrow_repeats() {
        let mut controls = Controls::new();
        assert_eq!(
            [(); 2].map(|()| down(&mut controls, Scancode::B).is(Control::Birds)),
            [true, false]
        );
        assert_eq!([(); 2].map(|()| down(&mut controls, Scancode::Up).nav()), [Some(Nav::Up); 2]);
    }

    #[test]
    fn a_click_between_two_ticks_does_the_work_that_its_button_was_given() {
        let (mut controls, mut bindings) = (Controls::new(), Bindings::default());
        bindings.buttons.rebind(Button::MouseLeft, Some(Control::Whistle));
        let (button, x, y) = (mouse::Button::Left, 0, 0);
        for event in [
            Event::MouseButtonPressed { button, x, y },
            Event::MouseButtonReleased { button, x, y },
        ] {
            controls.note(event, Letterbox::new(1280, 720), &bindings);
        }
        assert!(controls.is_mouse_working(Control::Whistle, &bindings));
        assert!(!controls.is_firing(&bindings));
        controls.end_tick();
        assert!(!controls.is_mouse_working(Control::Whistle, &bindings));
    }

    #[test]
    fn the_space_that_closed_a_menu_does_not_serve() {
        let mut controls = Controls::new();
        down(&mut controls, Scancode::Space);
        controls.change_screen();
        assert_eq!(send(&mut controls, press(Scancode::Space, Key::Space)), None);
        assert!(!controls.is_firing(&Bindings::default()));
        up(&mut controls, Scancode::Space);
        down(&mut controls, Scancode::Space);
        assert!(controls.is_firing(&Bindings::default()));
    }
}
