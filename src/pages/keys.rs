//! Rebinding the keys and the buttons. A conflict is named, and never leaves a control without a key.

use language::tr;
use physics::geometry::{Bounds, vec2};
use sfml::graphics::FloatRect;
use sfml::window::Scancode;
use storage::{Bindings, Button, Buttons, Control, Slot};

use crate::ui::controls::{Keystroke, Nav, Signal, cap_of_button};
use crate::ui::paint::palette::{CORAL, MIST};
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::screen::{Keyboard, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, PAGER, Pager, SHEET, column, draw_page, row};

const PAGES: [fn() -> String; 4] =
    [|| tr!("keys-for-one"), || tr!("keys-for-two"), || tr!("keys-mouse"), || tr!("keys-pad")];
const MOUSE_PAGE: usize = 2;
const FIRST_ROW: FloatRect =
    FloatRect::new(SHEET.left + 8.0, SHEET.top + 12.0, SHEET.width - 24.0, 35.0);
const FIRST_BUTTON: FloatRect = FloatRect { left: 240.0, width: 800.0, ..FIRST_ROW };
const LABEL_WIDTH: f32 = 300.0;
const RESET_BUTTON: FloatRect = FloatRect { left: 960.0, width: 260.0, ..BACK_BUTTON };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Rebind(Control, Slot),
    Assign(Button),
    Page,
    Reset,
    Back,
}

pub struct Keys {
    pager: Pager,
    focus: Focus,
    /// The place that the next key will take.
    listening: Option<(Control, Slot)>,
    conflict: Option<String>,
}

impl Keys {
    pub fn new() -> Self {
        Self {
            pager: Pager::new(PAGES.len(), 1, 0),
            focus: Focus::default(),
            listening: None,
            conflict: None,
        }
    }

    /// Those on this page, each with its line.
    fn controls(&self) -> Vec<(Control, FloatRect)> {
        let shown = Vec::from_iter(
            Control::ALL.into_iter().filter(|it| usize::from(it.is_for_pair()) == self.pager.page),
        );
        let rows = shown.len().div_ceil(2);
        let line = |index| row(column(FIRST_ROW, index % rows), index / rows, 2);
        shown.into_iter().enumerate().map(|(index, control)| (control, line(index))).collect()
    }

    fn items(&self, shell: &Shell) -> Vec<Item<Action>> {
        let mut items = Vec::new();
        for (control, line) in self.controls() {
            let keys = FloatRect {
                left: line.left + LABEL_WIDTH,
                width: line.width - LABEL_WIDTH,
                ..line
            };
            for slot in Slot::BOTH {
                let label = match shell.settings().keys.key(control, slot) {
                    _ if self.listening == Some((control, slot)) => tr!("keys-listening"),
                    key => key.map_or("–".into(), |key| shell.controls.labels.name(key)),
                };
                items.push(Item::button(
                    Action::Rebind(control, slot),
                    row(keys, slot as usize, 2),
                    label,
                ));
            }
        }
        if self.pager.page >= MOUSE_PAGE {
            let is_shown =
                |button: &Button| button.is_of_mouse() == (self.pager.page == MOUSE_PAGE);
            let shown = Button::rebindable().filter(is_shown).enumerate();
            let buttons = &shell.settings().keys.buttons;
            items.extend(shown.map(|(line, button)| button_item(button, line, buttons)));
        }
        items.push(Item::button(Action::Back, BACK_BUTTON, tr!("back")));
        items.push(Item::button(Action::Reset, RESET_BUTTON, tr!("keys-reset")));
        items.push(Item::choice(Action::Page, PAGER, "", PAGES[self.pager.page]()));
        items
    }

    fn rebind(&mut self, control: Control, slot: Slot, key: Keystroke, shell: &mut Shell) {
        let key_name = |key| shell.controls.labels.name(key);
        let works_in_menus =
            matches!(control, Control::Fullscreen | Control::Mute | Control::Screenshot);
        if works_in_menus && Nav::of(key).is_some() {
            self.conflict = Some(tr!("keys-of-menus", key = key_name(key.scan)));
            return;
        }
        let key = key.scan;
        let mut bindings = shell.settings().keys.clone();
        self.conflict = bindings.rebind(control, slot, key).map(|rival| {
            let (name, rival_name) = (key_name(key), rival.name());
            if bindings.keys(rival).any(|own| own == key) {
                tr!("keys-only", key = name, control = rival_name)
            } else {
                let keys =
                    bindings.keys(rival).map(key_name).reduce(|one, other| tr!("both", one, other));
                tr!(
                    "keys-traded",
                    key = name,
                    control = rival_name,
                    keys = keys.unwrap_or_default()
                )
            }
        });
        shell.store.change_settings(|settings| settings.keys = bindings.clone());
    }
}

/// It steps through the work that it could do, so any device can rebind any other.
fn button_item(button: Button, line: usize, buttons: &Buttons) -> Item<Action> {
    let work = buttons.control(button).map_or("–".into(), |it| it.name().translated());
    Item::choice(Action::Assign(button), column(FIRST_BUTTON, line), cap_of_button(button), work)
}

impl Screen for Keys {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        let keyboard =
            if self.listening.is_some() { Keyboard::Exclusive } else { Keyboard::Shared };
        WindowNeeds { keyboard, ..WindowNeeds::menu(tr!("setting-keys")) }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        if let Some((control, slot)) = self.listening {
            match signal.key().filter(|key| !key.is_repeat) {
                // Elsewhere Escape backs out, but it is one of Pause's own keys.
                Some(key) if control == Control::Pause => self.rebind(control, slot, key, shell),
                _ if signal.nav() == Some(Nav::Back) || matches!(signal, Signal::Click(_)) => {}
                Some(key) => self.rebind(control, slot, key, shell),
                None => return Transition::Stay,
            }
            self.listening = None;
            return Transition::Stay;
        }
        self.pager.follow(signal);
        let items = self.items(shell);
        if signal
            .key()
            .is_some_and(|key| matches!(key.scan, Scancode::Backspace | Scancode::Delete))
            && let Some(Action::Rebind(control, slot)) = self.focus.action(&items)
        {
            shell.store.change_settings(|settings| settings.keys.clear(control, slot));
        }
        let Some((action, gesture)) = self.focus.respond_or(Action::Back, &items, signal, shell)
        else {
            return Transition::Stay;
        };
        self.conflict = None;
        match action {
            Action::Back => return Transition::Back,
            Action::Rebind(control, slot) => self.listening = Some((control, slot)),
            Action::Assign(button) => shell.store.change_settings(|settings| {
                let buttons = &mut settings.keys.buttons;
                buttons.rebind(button, gesture.cycle(&Buttons::WORK, buttons.control(button)));
            }),
            Action::Page => {
                self.pager.turn(gesture);
                self.focus = Focus::on(&self.items(shell), Action::Page);
            }
            Action::Reset => {
                shell.store.change_settings(|settings| settings.keys = Bindings::default())
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "glacier", &tr!("setting-keys"));
        canvas.panel(SHEET);
        self.focus.draw(canvas, &self.items(shell));
        for (control, line) in self.controls() {
            canvas.text(
                &control.name().translated(),
                vec2(line.left + 12.0, line.centre().y),
                Type::new(Size::Body).within(LABEL_WIDTH - 20.0),
            );
        }
        let (text, colour) = match (&self.conflict, self.listening) {
            (Some(conflict), _) => (conflict.clone(), CORAL),
            (None, Some((Control::Pause, _))) => (tr!("keys-press-for-pause"), MIST),
            (None, Some(_)) => (tr!("keys-press"), MIST),
            (None, None) if self.pager.page >= MOUSE_PAGE => (tr!("keys-buttons-about"), MIST),
            (None, None) => (tr!("keys-about"), MIST),
        };
        canvas.text(
            &text,
            vec2(SHEET.centre().x, SHEET.bottom() - 26.0),
            Type::QUIET.coloured(colour).centred().within(FIRST_ROW.width),
        );
    }
}
