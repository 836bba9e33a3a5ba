//! The settings. Each change takes effect, and is stored, at once.

use std::ops::RangeInclusive;

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::breakout::Help;
use rules::game::latch::{ButtonMode, ButtonModes};
use sfml::graphics::FloatRect;
use storage::{
    self, FrameLimit, GAME_SPEEDS, KEY_SPEEDS, MOUSE_SENSITIVITIES, Percent, Settings, Style,
    TEXT_SIZES, VOLUMES,
};
use strum::VariantArray;

use super::keys::Keys;
use crate::ui::controls::Signal;
use crate::ui::paint::{Canvas, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{
    BACK_BUTTON, Focus, Gesture, Item, PAGER, Pager, SHEET, column, draw_page, on_off,
};

const FIRST_ROW: FloatRect =
    FloatRect::new(SHEET.left + 18.0, SHEET.top + 14.0, SHEET.width - 36.0, 39.0);
const PAGES: [fn() -> String; 2] = [|| tr!("settings-senses"), || tr!("settings-hands")];
const PER_PAGE: usize = 10;
/// In percent.
const SLIDER_STEP: f32 = 5.0;

/// One row of the screen: the key of its two messages, and the setting that it shows.
struct Row(&'static str, Field);

#[derive(Clone)]
enum Field {
    Slider(fn(&mut Settings) -> &mut Percent, RangeInclusive<u8>),
    Switch(fn(&mut Settings) -> &mut bool),
    Mode(fn(&mut Settings) -> &mut ButtonMode, &'static [ButtonMode]),
    FrameLimit,
    Woodpecker,
    PlainLook,
    Language,
    Keys,
}

const TABLE: [Row; PAGES.len() * PER_PAGE] = [
    Row("effects", Field::Slider(|it| &mut it.effects_volume, VOLUMES)),
    Row("music", Field::Slider(|it| &mut it.music_volume, VOLUMES)),
    Row("mute", Field::Switch(|it| &mut it.muted)),
    Row("fullscreen", Field::Switch(|it| &mut it.fullscreen)),
    Row("frame-limit", Field::FrameLimit),
    Row("text-size", Field::Slider(|it| &mut it.text_size, TEXT_SIZES)),
    Row("reduced-motion", Field::Switch(|it| &mut it.reduced_motion)),
    Row("high-contrast", Field::Switch(|it| &mut it.high_contrast)),
    Row("plain-look", Field::PlainLook),
    Row("language", Field::Language),
    Row("whistle", Field::Mode(|it| &mut it.button_modes.whistle, ButtonMode::VARIANTS)),
    Row("fire", Field::Mode(|it| &mut it.button_modes.fire, ButtonMode::VARIANTS)),
    Row("hurry", Field::Mode(|it| &mut it.button_modes.hurry, ButtonModes::FOR_HURRY)),
    Row("game-speed", Field::Slider(|it| &mut it.game_speed, GAME_SPEEDS)),
    Row("aim-line", Field::Switch(|it| &mut it.aim_line)),
    Row("woodpecker", Field::Woodpecker),
    Row("key-speed", Field::Slider(|it| &mut it.key_speed, KEY_SPEEDS)),
    Row("mouse-sensitivity", Field::Slider(|it| &mut it.mouse_sensitivity, MOUSE_SENSITIVITIES)),
    Row("rumble", Field::Switch(|it| &mut it.rumble)),
    Row("keys", Field::Keys),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    /// A row of the table.
    Change(usize),
    Page,
    Back,
}

pub struct SettingsScreen {
    pager: Pager,
    focus: Focus,
}

impl SettingsScreen {
    pub fn new() -> Self {
        Self { pager: Pager::new(TABLE.len(), PER_PAGE, 0), focus: Focus::default() }
    }
}

impl Screen for SettingsScreen {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(tr!("settings"))
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.pager.follow(signal);
        match self.focus.respond_or(Action::Back, &items(self.pager, shell), signal, shell) {
            Some((Action::Page, gesture)) => self.pager.turn(gesture),
            Some((Action::Back, _)) => return Transition::Back,
            Some((Action::Change(index), gesture)) => match &TABLE[index].1 {
                Field::Keys => return Transition::open(Keys::new()),
                Field::PlainLook => {
                    let style = gesture.cycle(Style::VARIANTS, shell.look().style);
                    shell.forced_style = None;
                    shell.store.change_settings(|settings| settings.style = style);
                }
                Field::Language => change_language(gesture, shell),
                field => shell.store.change_settings(|settings| field.change(settings, gesture)),
            },
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let items = items(self.pager, shell);
        draw_page(canvas, "glacier", &tr!("settings"));
        canvas.panel(SHEET);
        self.focus.draw(canvas, &items);
        if let Some(Action::Change(index)) = self.focus.action(&items) {
            let Row(key, _) = TABLE[index];
            canvas.text(
                &tr!("setting-{key}-about"),
                vec2(SHEET.centre().x, SHEET.bottom() - 28.0),
                Type::QUIET.centred().within(FIRST_ROW.width),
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
            Self::Mode(of, modes) => *of(settings) = gesture.cycle(modes, *of(settings)),
            Self::Woodpecker => {
                settings.help = gesture.cycle(&[Help::Woodpecker, Help::Nobody], settings.help)
            }
            Self::FrameLimit => {
                settings.frame_limit = gesture.cycle(FrameLimit::VARIANTS, settings.frame_limit)
            }
            Self::PlainLook | Self::Language | Self::Keys => {}
        }
    }
}

fn change_language(gesture: Gesture, shell: &mut Shell) {
    let tags = storage::languages().tags();
    let choices = Vec::from_iter([None].into_iter().chain(tags.iter().map(Some)));
    let choice = gesture.cycle(&choices, shell.language()).cloned();
    shell.forced_language = None;
    shell.store.change_settings(|settings| settings.language = choice.clone());
    shell.load_language();
}

fn items(pager: Pager, shell: &Shell) -> Vec<Item<Action>> {
    let settings = &mut shell.settings().clone();
    let item = |index: usize| {
        let Row(key, field) = &TABLE[index];
        let label = tr!("setting-{key}");
        let (action, area) = (Action::Change(index), column(FIRST_ROW, index % PER_PAGE));
        match field {
            Field::Slider(of, range) => {
                let Percent(percent) = *of(settings);
                let share =
                    f32::from(percent - range.start()) / f32::from(range.end() - range.start());
                Item::slider(action, area, label, share, tr!("percent", percent))
            }
            Field::Switch(of) => Item::choice(action, area, label, on_off(*of(settings))),
            Field::Mode(of, _) => {
                let mode = <&str>::from(*of(settings));
                Item::choice(action, area, label, tr!("button-mode-{mode}"))
            }
            Field::Woodpecker => {
                Item::choice(action, area, label, on_off(settings.help == Help::Woodpecker))
            }
            Field::FrameLimit => {
                let limit = settings.frame_limit.per_second();
                Item::choice(
                    action,
                    area,
                    label,
                    limit.map_or(tr!("frame-limit-of-screen"), |it| it.to_string()),
                )
            }
            Field::PlainLook => {
                Item::choice(action, area, label, on_off(shell.look().style == Style::Plain))
            }
            Field::Language => {
                let name =
                    shell.language().map_or(tr!("language-of-system"), |_| tr!("language-name"));
                Item::choice(action, area, label, name)
            }
            Field::Keys => Item::button(action, area, label),
        }
    };
    let ends = [
        Item::button(Action::Back, BACK_BUTTON, tr!("back")),
        Item::choice(Action::Page, PAGER, "", PAGES[pager.page]()),
    ];
    pager.shown().map(item).chain(ends).collect()
}
