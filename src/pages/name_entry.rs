//! Giving a name, by typing or from letters on the screen.

use language::tr;
use physics::geometry::vec2;
use sfml::graphics::FloatRect;
use storage::{Achievement, EntryId, MAX_PLAYER_NAME_CHARS, PackKey, Settings, Store};

use crate::ui::controls::Signal;
use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{CANVAS, Canvas, Size, Type};
use crate::ui::screen::{Keyboard, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{Field, Focus, Item, column, draw_page, row};
use crate::view::figures::grouped;

const PANEL: FloatRect = FloatRect::new(300.0, 120.0, 680.0, 480.0);
const NAME_BOX: FloatRect = FloatRect::new(450.0, 226.0, 380.0, 64.0);
const FIRST_ROW: FloatRect = FloatRect::new(330.0, 324.0, 620.0, 54.0);
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ ";
const PER_ROW: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Letter(char),
    Erase,
    Done,
}

/// Stores the name, once it has been given.
type Keeper = Box<dyn Fn(String, &mut Store)>;

pub struct NameEntry {
    title: String,
    window_title: String,
    keep: Keeper,
    headline: String,
    name: Field,
    focus: Focus,
}

impl NameEntry {
    /// For a high score, which is already stored. `place` is counted from 1.
    pub fn for_score(
        title: String,
        pack: PackKey,
        id: EntryId,
        place: usize,
        points: u64,
        shell: &Shell,
    ) -> Self {
        let headline = tr!("name-place", place, points = grouped(points));
        let keep = move |name: String, store: &mut Store| {
            store.change_settings(|settings| settings.player_name = name.clone());
            store.record(Achievement::Renamed { pack: pack.clone(), id, name });
        };
        Self {
            title,
            window_title: tr!("name-high-score"),
            ..Self::new(headline, &shell.settings().player_name, keep)
        }
    }

    /// For the name in the settings that `field` gives.
    pub fn for_setting(
        headline: String,
        field: fn(&mut Settings) -> &mut String,
        shell: &Shell,
    ) -> Self {
        let keep = move |name: String, store: &mut Store| {
            store.change_settings(|it| field(it).clone_from(&name))
        };
        Self::new(headline, field(&mut shell.settings().clone()), keep)
    }

    fn new(headline: String, name: &str, keep: impl Fn(String, &mut Store) + 'static) -> Self {
        let (name, focus) =
            (Field::new(name, MAX_PLAYER_NAME_CHARS), Focus::on(&items(), Action::Done));
        Self {
            title: tr!("name"),
            window_title: tr!("name"),
            keep: Box::new(keep),
            headline,
            name,
            focus,
        }
    }
}

impl Screen for NameEntry {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds { keyboard: Keyboard::Typing, ..WindowNeeds::menu(&self.window_title) }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        if self.name.respond(signal) {
            self.focus = Focus::on(&items(), Action::Done);
            return Transition::Stay;
        }
        match self.focus.respond_or(Action::Done, &items(), signal, shell) {
            Some((Action::Done, _)) => return Transition::Back,
            Some((Action::Letter(letter), _)) => self.name.insert(letter),
            Some((Action::Erase, _)) => self.name.erase(),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        draw_page(canvas, "starlight", &self.title);
        canvas.panel(PANEL);
        let line = |y: f32| vec2(CANVAS.x / 2.0, y);
        canvas.text(&self.headline, line(162.0), Type::new(Size::Heading).coloured(GOLD).centred());
        canvas.text(&tr!("name-prompt"), line(202.0), Type::QUIET.centred());
        self.name.draw(canvas, NAME_BOX, Size::Heading);
        self.focus.draw(canvas, &items());
    }

    fn close(&mut self, shell: &mut Shell) {
        (self.keep)(self.name.text(), &mut shell.store);
    }
}

fn items() -> Vec<Item<Action>> {
    let key = |(index, letter): (usize, char)| {
        let area = row(column(FIRST_ROW, index / PER_ROW), index % PER_ROW, PER_ROW);
        Item::button(Action::Letter(letter), area, if letter == ' ' { '_' } else { letter })
    };
    let last_row = column(FIRST_ROW, LETTERS.len().div_ceil(PER_ROW));
    let ends = [
        Item::button(Action::Erase, row(last_row, 0, 2), tr!("packs-erase")),
        Item::button(Action::Done, row(last_row, 1, 2), tr!("packs-done")),
    ];
    LETTERS.chars().enumerate().map(key).chain(ends).collect()
}
