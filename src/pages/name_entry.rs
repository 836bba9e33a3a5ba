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
use crate::ui::widget::{Field, Speller, Spelling, draw_page};
use crate::view::figures::grouped;

const PANEL: FloatRect = FloatRect::new(200.0, 110.0, 880.0, 540.0);
const NAME_BOX: FloatRect = FloatRect::new(400.0, 226.0, 480.0, 64.0);
const LETTERS: FloatRect = FloatRect::new(220.0, 310.0, 840.0, 322.0);

/// Stores the name, once it has been given.
type Keeper = Box<dyn Fn(String, &mut Store)>;

pub struct NameEntry {
    title: String,
    window_title: String,
    keep: Keeper,
    headline: String,
    name: Field,
    speller: Speller,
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
            ..Self::new(headline, shell.settings().own_name(), keep)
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
        let (name, mut speller) =
            (Field::new(name, MAX_PLAYER_NAME_CHARS), Speller::within(LETTERS));
        speller.focus_on_done();
        Self {
            title: tr!("name"),
            window_title: tr!("name"),
            keep: Box::new(keep),
            headline,
            name,
            speller,
        }
    }
}

impl Screen for NameEntry {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds { keyboard: Keyboard::Typing, ..WindowNeeds::menu(&self.window_title) }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        if self.name.respond(signal) {
            self.speller.focus_on_done();
            return Transition::Stay;
        }
        match self.speller.respond(signal, shell) {
            Some(Spelling::Done) => return Transition::Back,
            Some(Spelling::Typed(typed)) => _ = self.name.respond(&typed),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        draw_page(canvas, "starlight", &self.title);
        canvas.panel(PANEL);
        let line = |y: f32| vec2(CANVAS.x / 2.0, y);
        canvas.text(
            &self.headline,
            line(152.0),
            Type::new(Size::Heading).coloured(GOLD).centred().within(LETTERS.width),
        );
        canvas.text(&tr!("name-prompt"), line(198.0), Type::QUIET.centred().within(LETTERS.width));
        self.name.draw(canvas, NAME_BOX, Size::Heading);
        self.speller.draw(canvas);
    }

    fn close(&mut self, shell: &mut Shell) {
        (self.keep)(self.name.text(), &mut shell.store);
    }
}
