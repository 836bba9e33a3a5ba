//! The settings, their limits and their defaults.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use formats::printable;
use language::Tag;
use rules::bot::{PlayerKind, Skill};
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Help};
use rules::game::latch::ButtonModes;
use rules::game::pong::{Format, HANDICAPS, Layout, POINTS};
use strum::{IntoStaticStr, VariantArray};

use super::bindings::Bindings;

pub const VOLUMES: RangeInclusive<u8> = 0..=100;
pub const GAME_SPEEDS: RangeInclusive<u8> = 50..=150;
/// Of the paddle's top speed.
pub const KEY_SPEEDS: RangeInclusive<u8> = 40..=100;
/// With any less, the pointer would meet the window's edge before the paddle met the wall.
pub const MOUSE_SENSITIVITIES: RangeInclusive<u8> = 70..=250;
pub const TEXT_SIZES: RangeInclusive<u8> = 100..=150;
pub const MAX_PLAYER_NAME_CHARS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Percent(pub u8);

impl Percent {
    /// 1 at 100%.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    fn within(self, range: RangeInclusive<u8>) -> Self {
        Self(self.0.clamp(*range.start(), *range.end()))
    }
}

/// The most frames that are drawn in a second. The screen's own rate limits them too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum FrameLimit {
    /// One for each refresh.
    #[strum(serialize = "screen")]
    Screen,
    #[strum(serialize = "60")]
    Fps60,
    #[strum(serialize = "120")]
    Fps120,
    #[strum(serialize = "144")]
    Fps144,
    #[strum(serialize = "240")]
    Fps240,
}

impl FrameLimit {
    pub fn per_second(self) -> Option<u32> {
        <&str>::from(self).parse().ok()
    }
}

/// How the games are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Style {
    Illustrated,
    /// White on black, with the very shapes that collide.
    Plain,
}

/// The list of controls that a game shows for a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Legend {
    BreakoutKeys,
    BreakoutMouse,
    BreakoutPad,
    PongKeys,
    PongMouse,
    PongPad,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Tag>,
    pub effects_volume: Percent,
    pub music_volume: Percent,
    pub game_speed: Percent,
    pub key_speed: Percent,
    pub mouse_sensitivity: Percent,
    pub text_size: Percent,
    pub button_modes: ButtonModes,
    pub rumble: bool,
    pub frame_limit: FrameLimit,
    pub style: Style,
    pub muted: bool,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub aim_line: bool,
    /// Whether the hints that teach it have done their work.
    pub knows_whistle: bool,
    /// These are no longer shown.
    pub learnt: BTreeSet<Legend>,
    pub help: Help,
    pub difficulty: Difficulty,
    pub birds: Presence,
    /// Left first.
    pub pong_players: [PlayerKind; 2],
    pub pong_layout: Layout,
    pub pong_format: Format,
    /// Of two people on one machine: left or bottom first.
    pub names: [String; 2],
    /// The one last typed for a high score, or for a game on two machines.
    pub player_name: String,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            effects_volume: Percent(100),
            music_volume: Percent(65),
            game_speed: Percent(100),
            key_speed: Percent(100),
            mouse_sensitivity: Percent(100),
            text_size: Percent(100),
            button_modes: ButtonModes::default(),
            rumble: true,
            frame_limit: FrameLimit::Screen,
            style: Style::Illustrated,
            muted: false,
            fullscreen: false,
            reduced_motion: false,
            high_contrast: false,
            aim_line: false,
            knows_whistle: false,
            learnt: BTreeSet::new(),
            help: Help::default(),
            difficulty: Difficulty::default(),
            birds: Presence::Invited,
            pong_players: [PlayerKind::Human, PlayerKind::Computer(Skill::Normal)],
            pong_layout: Layout::Open,
            pong_format: Format::USUAL,
            names: Default::default(),
            player_name: String::new(),
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    /// Whether they make every game easier, so that its records are kept apart.
    pub fn is_assisted(&self) -> bool {
        self.aim_line || self.game_speed < Percent(100)
    }

    /// Of the machine's owner, who has the blue paddle when two share it. Either name serves for the other.
    pub fn own_name(&self) -> &str {
        if self.player_name.is_empty() { &self.names[0] } else { &self.player_name }
    }

    /// Of whoever has this seat at this machine. It may be blank.
    pub fn seat_name(&self, seat: usize) -> &str {
        match self.names.get(seat) {
            Some(name) if name.is_empty() && seat == 0 => &self.player_name,
            name => name.map_or("", String::as_str),
        }
    }

    /// The game must never write a file that it would refuse to read.
    pub(crate) fn bring_into_range(&mut self) {
        self.effects_volume = self.effects_volume.within(VOLUMES);
        self.music_volume = self.music_volume.within(VOLUMES);
        self.game_speed = self.game_speed.within(GAME_SPEEDS);
        self.key_speed = self.key_speed.within(KEY_SPEEDS);
        self.mouse_sensitivity = self.mouse_sensitivity.within(MOUSE_SENSITIVITIES);
        self.text_size = self.text_size.within(TEXT_SIZES);
        self.player_name = player_name(&self.player_name);
        self.names = self.names.each_ref().map(|name| player_name(name));
        let Format { points, handicap } = &mut self.pong_format;
        *points = (*points).clamp(*POINTS.start(), *POINTS.end());
        *handicap = (*handicap).clamp(*HANDICAPS.start(), *HANDICAPS.end());
    }
}

/// As much of `typed` as a name can hold, on one line and safe to show.
pub(crate) fn player_name(typed: &str) -> String {
    let fitted: String = typed.trim().chars().take(MAX_PLAYER_NAME_CHARS).collect();
    printable(fitted.trim_end())
}
