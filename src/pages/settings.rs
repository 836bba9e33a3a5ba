//! The settings. Each change takes effect, and is stored, at once.

use std::ops::RangeInclusive;

use sfml::graphics::FloatRect;
use strum::VariantArray;

use super::keys::Keys;
use crate::game::breakout::Help;
use crate::geometry::{Bounds, vec2};
use crate::storage::{
    FrameLimit, GAME_SPEEDS, KEY_SPEEDS, MOUSE_SENSITIVITIES, Percent, Settings, Style, VOLUMES,
};
use crate::ui::controls::Signal;
use crate::ui::paint::{Canvas, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Gesture, Item, SHEET, column, draw_page, on_off};

const PANEL: FloatRect = FloatRect { left: 300.0, width: 680.0, height: 596.0, ..SHEET };
const FIRST_ROW: FloatRect =
    FloatRect::new(PANEL.left + 18.0, PANEL.top + 12.0, PANEL.width - 36.0, 31.0);
/// In percent.
const SLIDER_STEP: f32 = 5.0;

/// One row of the screen: its label, a line about it, and the setting that it shows.
struct Row(&'static str, &'static str, Field);

#[derive(Clone)]
enum Field {
    Slider(fn(&mut Settings) -> &mut Percent, RangeInclusive<u8>),
    Switch(fn(&mut Settings) -> &mut bool),
    FrameLimit,
    Woodpecker,
    PlainLook,
    Keys,
}

const TABLE: [Row; 14] = [
    Row(
        "Effects",
        "The volume of hits, drops and bird calls.",
        Field::Slider(|it| &mut it.effects_volume, VOLUMES),
    ),
    Row("Music", "The volume of the music.", Field::Slider(|it| &mut it.music_volume, VOLUMES)),
    Row("Mute", "Silences both, and keeps their volumes.", Field::Switch(|it| &mut it.muted)),
    Row("Fullscreen", "Fills the screen, in proportion.", Field::Switch(|it| &mut it.fullscreen)),
    Row("Frame limit", "Lower it to save power. Play is the same at any rate.", Field::FrameLimit),
    Row(
        "Game speed",
        "Slows or quickens all of play. Below 100%, records count as assisted.",
        Field::Slider(|it| &mut it.game_speed, GAME_SPEEDS),
    ),
    Row(
        "Aim line",
        "Shows where the ball is going. Records count as assisted.",
        Field::Switch(|it| &mut it.aim_line),
    ),
    Row("Woodpecker", "Steps in when a Breakout level stalls.", Field::Woodpecker),
    Row(
        "Reduced motion",
        "No shake, trails, debris or fades.",
        Field::Switch(|it| &mut it.reduced_motion),
    ),
    Row(
        "High contrast",
        "Black in place of the scenery, and white text.",
        Field::Switch(|it| &mut it.high_contrast),
    ),
    Row("Plain look", "White on black, drawn with the very shapes that collide.", Field::PlainLook),
    Row(
        "Key speed",
        "How fast keys and sticks move the Breakout paddle.",
        Field::Slider(|it| &mut it.key_speed, KEY_SPEEDS),
    ),
    Row(
        "Mouse sensitivity",
        "How far the Breakout paddle goes as the mouse moves.",
        Field::Slider(|it| &mut it.mouse_sensitivity, MOUSE_SENSITIVITIES),
    ),
    Row("Keys", "Choose your own keys.", Field::Keys),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    /// A row of the table.
    Change(usize),
    Back,
}

pub struct SettingsScreen {
    focus: Focus,
}

impl SettingsScreen {
    pub fn new() -> Self {
        Self { focus: Focus::default() }
    }
}

impl Screen for SettingsScreen {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu("Settings")
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        match self.focus.respond_or(Action::Back, &items(shell), signal, shell) {
            Some((Action::Back, _)) => return Transition::Back,
            Some((Action::Change(index), gesture)) => match &TABLE[index].2 {
                Field::Keys => return Transition::open(Keys::new()),
                Field::PlainLook => {
                    let style = gesture.cycle(Style::VARIANTS, shell.look().style);
                    shell.forced_style = None;
                    shell.store.change_settings(|settings| settings.style = style);
                }
                field => shell.store.change_settings(|settings| field.change(settings, gesture)),
            },
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let items = items(shell);
        draw_page(canvas, "glacier", "Settings");
        canvas.panel(PANEL);
        self.focus.draw(canvas, &items);
        if let Some(Action::Change(index)) = self.focus.action(&items) {
            canvas.text(
                TABLE[index].1,
                vec2(PANEL.centre().x, PANEL.bottom() - 22.0),
                Type::QUIET.centred(),
            );
        }
    }
}

impl Field {
    fn change(&self, settings: &mut Settings, gesture: Gesture) {
        match self {
            Self::Slider(of, range) => {
                let (percent, limits) =
                    (of(settings), ((*range.start()).into(), (*range.end()).into()));
                percent.0 = gesture.slide(percent.0.into(), limits, SLIDER_STEP) as u8;
            }
            Self::Switch(of) => *of(settings) ^= true,
            Self::Woodpecker => {
                settings.help = gesture.cycle(&[Help::Woodpecker, Help::Nobody], settings.help)
            }
            Self::FrameLimit => {
                settings.frame_limit = gesture.cycle(FrameLimit::VARIANTS, settings.frame_limit)
            }
            Self::PlainLook | Self::Keys => {}
        }
    }
}

fn items(shell: &Shell) -> Vec<Item<Action>> {
    let settings = &mut shell.settings().clone();
    let item = |(index, Row(label, _, field)): (usize, &Row)| {
        let (action, area) = (Action::Change(index), column(FIRST_ROW, index));
        match field {
            Field::Slider(of, range) => {
                let Percent(percent) = *of(settings);
                let share =
                    f32::from(percent - range.start()) / f32::from(range.end() - range.start());
                Item::slider(action, area, label, share, format!("{percent}%"))
            }
            Field::Switch(of) => Item::choice(action, area, label, on_off(*of(settings))),
            Field::Woodpecker => {
                Item::choice(action, area, label, on_off(settings.help == Help::Woodpecker))
            }
            Field::FrameLimit => {
                let limit = settings.frame_limit.per_second();
                Item::choice(
                    action,
                    area,
                    label,
                    limit.map_or("Screen".into(), |it| it.to_string()),
                )
            }
            Field::PlainLook => {
                Item::choice(action, area, label, on_off(shell.look().style == Style::Plain))
            }
            Field::Keys => Item::button(action, area, *label),
        }
    };
    TABLE
        .iter()
        .enumerate()
        .map(item)
        .chain([Item::button(Action::Back, BACK_BUTTON, "Back")])
        .collect()
}
