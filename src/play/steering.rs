//! A person's controls in Breakout, at the key speed and mouse sensitivity that they chose.

use sfml::window::mouse::Button;

use crate::game::Input;
use crate::geometry::{Vec2, vec2};
use crate::level::layout::FIELD;
use crate::storage::Control;
use crate::ui::controls::{Device, WhichPad};
use crate::ui::shell::Shell;
use crate::view::breakout::CAMERA;

pub fn read(device: &mut Device, shell: &Shell) -> Input {
    let (controls, settings) = (&shell.controls, shell.settings());
    let is_held = |control, button| {
        controls.is_holding_any(&[control], &settings.keys) || controls.is_holding(button)
    };
    let push = controls.push(&[Control::MoveLeft], &[Control::MoveRight], &settings.keys)
        + controls.pads.push(WhichPad::Any).x;
    let place = stretched(CAMERA.unproject(controls.pointer).x, settings.mouse_sensitivity.share());
    Input {
        steer: device.steer(push.clamp(-1.0, 1.0) * settings.key_speed.share(), place),
        fire: controls.is_firing(&settings.keys),
        whistle: is_held(Control::Whistle, Button::Right)
            || controls.pads.is_whistling(WhichPad::Any),
        hurry: is_held(Control::Hurry, Button::Middle) || controls.pads.is_hurrying(),
        birds: false,
        pick: None,
    }
}

/// Where on the canvas the pointer holds a paddle at this `place`.
pub fn pointer_for(place: Vec2, shell: &Shell) -> Vec2 {
    CAMERA.project(vec2(
        stretched(place.x, 1.0 / shell.settings().mouse_sensitivity.share()),
        place.y,
    ))
}

/// From the middle of the field.
fn stretched(x: f32, factor: f32) -> f32 {
    FIELD.x / 2.0 + (x - FIELD.x / 2.0) * factor
}
