//! The system's gamepads: reads them, and shakes them.

use std::time::Duration;

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, EventType, Gamepad, Gilrs, GilrsBuilder};
use physics::geometry::vec2;
use storage::Button;

use super::pads::{Pads, Reading};

const BUTTONS: [(gilrs::Button, Button); 12] = [
    (gilrs::Button::South, Button::PadSouth),
    (gilrs::Button::East, Button::PadEast),
    (gilrs::Button::West, Button::PadWest),
    (gilrs::Button::North, Button::PadNorth),
    (gilrs::Button::LeftTrigger, Button::PadLeftShoulder),
    (gilrs::Button::RightTrigger, Button::PadRightShoulder),
    (gilrs::Button::LeftTrigger2, Button::PadLeftTrigger),
    (gilrs::Button::RightTrigger2, Button::PadRightTrigger),
    (gilrs::Button::LeftThumb, Button::PadLeftStick),
    (gilrs::Button::RightThumb, Button::PadRightStick),
    (gilrs::Button::Select, Button::PadSelect),
    (gilrs::Button::Start, Button::PadStart),
];

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Rumble {
    /// From 0 to 1.
    pub strength: f32,
    pub time: Duration,
}

pub struct PadDriver {
    /// Where gamepads cannot be had, there are none.
    gilrs: Option<Gilrs>,
    /// It stops when it is dropped.
    rumble: Option<Effect>,
}

impl PadDriver {
    pub fn start() -> Self {
        // The default filters would add a dead zone to ours, of whatever size the device claims.
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        Self { gilrs: builder.build().ok(), rumble: None }
    }

    pub fn read(&mut self) -> Vec<Reading> {
        let Some(gilrs) = &mut self.gilrs else { return Vec::new() };
        let mut events = Vec::new();
        while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            gilrs.update(&event);
            events.push(event);
        }
        let reading = |(id, pad): (gilrs::GamepadId, Gamepad)| {
            use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp, Unknown};
            let presses = Vec::from_iter(events.iter().filter_map(|event| match event.event {
                EventType::ButtonPressed(button, _) if event.id == id => Some(button),
                _ => None,
            }));
            let arm = |button| {
                pad.button_code(button).map(|_| pad.button_data(button).map(|data| data.value()))
            };
            let cross = |less, more| cross_axis(arm(less), arm(more));
            Reading {
                id: id.into(),
                push: vec2(
                    pad.value(Axis::LeftStickX) + cross(DPadLeft, DPadRight),
                    cross(DPadUp, DPadDown) - pad.value(Axis::LeftStickY),
                ),
                held: buttons(|button| pad.is_pressed(button)),
                pressed: buttons(|button| presses.contains(&button)),
                is_touched: presses.iter().any(|&button| button != Unknown),
            }
        };
        gilrs.gamepads().map(reading).collect()
    }

    /// Shakes those of the `players`' gamepads that have motors.
    pub fn rumble(&mut self, Rumble { strength, time }: Rumble, players: &Pads) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let shakes = |(id, pad): (gilrs::GamepadId, Gamepad)| {
            (pad.is_ff_supported() && players.has(id.into())).then_some(id)
        };
        let pads = Vec::from_iter(gilrs.gamepads().filter_map(shakes));
        let (magnitude, play_for) =
            ((strength * f32::from(u16::MAX)) as u16, Ticks::from_ms(time.as_millis() as u32));
        let motor = |kind| BaseEffect {
            kind,
            scheduling: Replay { play_for, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude }))
            .add_effect(motor(BaseEffectType::Weak { magnitude }))
            .repeat(Repeat::For(play_for))
            .gamepads(&pads)
            .finish(gilrs);
        // A gamepad that has just been unplugged is only not shaken.
        self.rumble = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

fn buttons(is_meant: impl Fn(gilrs::Button) -> bool) -> Vec<Button> {
    BUTTONS.into_iter().filter(|&(theirs, _)| is_meant(theirs)).map(|(_, ours)| ours).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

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
}
