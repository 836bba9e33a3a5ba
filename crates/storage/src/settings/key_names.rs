//! How the settings file spells each key: by what its position holds on a US keyboard.

use sfml::window::Scancode::{self, *};

/// Every key that can be bound.
#[rustfmt::skip]
pub const KEYS: &[Scancode] = &[
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Num1, Num2, Num3,
    Num4, Num5, Num6, Num7, Num8, Num9, Num0, Enter, Escape, Backspace, Tab, Space, Hyphen, Equal,
    LBracket, RBracket, Backslash, NonUsBackslash, Semicolon, Apostrophe, Grave, Comma, Period,
    Slash, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, F16, F17, F18, F19,
    F20, F21, F22, F23, F24, CapsLock, PrintScreen, ScrollLock, Pause, Insert, Home, PageUp, Delete,
    End, PageDown, Right, Left, Down, Up, NumLock, NumpadDivide, NumpadMultiply, NumpadMinus,
    NumpadPlus, NumpadEqual, NumpadEnter, NumpadDecimal, Numpad1, Numpad2, Numpad3, Numpad4,
    Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, Numpad0, LControl, LShift, LAlt, LSystem, RControl,
    RShift, RAlt, RSystem, Application, Execute, ModeChange, Help, Menu, Select, Redo, Undo, Cut,
    Copy, Paste, VolumeMute, VolumeUp, VolumeDown, MediaPlayPause, MediaStop, MediaNextTrack,
    MediaPreviousTrack, Back, Forward, Refresh, Stop, Search, Favorites, HomePage,
    LaunchApplication1, LaunchApplication2, LaunchMail, LaunchMediaSelect,
];

pub fn name_of_key(key: Scancode) -> String {
    format!("{key:?}")
}

/// Letter case and stray spaces do not matter.
pub fn key_named(name: &str) -> Option<Scancode> {
    KEYS.iter().copied().find(|&key| name_of_key(key).eq_ignore_ascii_case(name.trim()))
}
