//! How to play, in pictures; and every bird, brick and drop, straight from their catalogues.

use language::tr;
use physics::flock::Species;
use physics::geometry::{Bounds, Vec2, vec2};
use rules::level::{BrickKind, DropKind, World};
use sfml::graphics::{Color, FloatRect};
use storage::Control::{self, *};

use crate::ui::controls::Signal;
use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, PAGER, Pager, SHEET, column, draw_page, row};
use crate::view::bird::{species_name, species_power};
use crate::view::hints::{Hint, draw_row};
use crate::view::level::drop_art;
use crate::view::masonry::draw_brick;
use crate::view::migration::draw_hybrids;
use crate::view::theme::{Theme, nature_colour};
use crate::view::vignette::{Vignette, lessons};

/// What gives its name, and what draws it.
type Page = (fn() -> String, fn(&mut Canvas, &Shell));

const PAGES: [Page; 6] = [
    (|| tr!("help-rules"), draw_basics),
    (|| tr!("birds"), draw_birds),
    (|| tr!("hybrids"), |canvas, shell| draw_hybrids(canvas, shell.store.records(), SHEET)),
    (|| tr!("tab-bricks"), draw_bricks),
    (|| tr!("tab-drops"), draw_drops),
    (|| tr!("help-further"), |canvas, shell| draw_lessons(canvas, &FURTHER, shell)),
];
const COLUMNS: usize = 3;
const MARGIN: f32 = 24.0;
/// From the middle of a picture to its name.
const TEXT_INSET: f32 = 40.0;
const DROP_ROOM: f32 = 300.0;
const FIRST_PLATES: FloatRect = FloatRect { height: 262.0, ..SHEET };
const PICTURE_HEIGHT: f32 = 150.0;

/// Its topic, as its messages are named; its picture; and the controls that it is about.
type Lesson = (&'static str, Vignette, &'static [Control]);

const BASICS: [Lesson; 6] = [
    ("steer", lessons::STEER, &[MoveLeft, MoveRight]),
    ("whistle", lessons::WHISTLE, &[Whistle]),
    ("volleys", lessons::VOLLEY, &[]),
    ("breath", lessons::BREATH, &[]),
    ("cages", lessons::CAGES, &[]),
    ("finish", lessons::FINISH, &[Fire]),
];
const FURTHER: [Lesson; 6] = [
    ("medals", lessons::MEDALS, &[]),
    ("bosses", lessons::BOSSES, &[]),
    ("perching", lessons::PERCHING, &[LeftUp, LeftDown, LeftWhistle]),
    ("wall", lessons::WALL, &[Hurry]),
    ("perks", lessons::PERKS, &[]),
    ("versus", lessons::VERSUS, &[]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Page,
    Back,
}

pub struct Help {
    pager: Pager,
    focus: Focus,
}

impl Help {
    pub fn new() -> Self {
        Self { pager: Pager::new(PAGES.len(), 1, 0), focus: Focus::default() }
    }

    fn items(&self) -> [Item<Action>; 2] {
        [
            Item::choice(Action::Page, PAGER, "", PAGES[self.pager.page].0()),
            Item::button(Action::Back, BACK_BUTTON, tr!("back")),
        ]
    }
}

impl Screen for Help {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(PAGES[self.pager.page].0())
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.pager.follow(signal);
        match self.focus.respond_or(Action::Back, &self.items(), signal, shell) {
            Some((Action::Back, _)) => return Transition::Back,
            Some((Action::Page, gesture)) => self.pager.turn(gesture),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "meadow", &tr!("help"));
        self.focus.draw(canvas, &self.items());
        PAGES[self.pager.page].1(canvas, shell);
    }
}

fn draw_basics(canvas: &mut Canvas, shell: &Shell) {
    draw_lessons(canvas, &BASICS, shell);
    let others = [
        (Hurry, tr!("hint-hurry")),
        (Birds, tr!("hint-birds")),
        (Retry, tr!("hint-retry")),
        (Clip, tr!("hint-clip")),
        (Pause, tr!("hint-pause")),
    ];
    let hints = others.map(|(control, label)| Hint::of(&[control], label, shell));
    draw_row(canvas, &hints, vec2(SHEET.right(), BACK_BUTTON.centre().y), 1.0);
}

fn draw_lessons(canvas: &mut Canvas, lessons: &[Lesson], shell: &Shell) {
    for (index, &(topic, picture, controls)) in lessons.iter().enumerate() {
        let words = [tr!("topic-{topic}"), tr!("topic-{topic}-text")];
        let caps = Hint::of(controls, "", shell);
        let corner = draw_plate(canvas, index, picture, words);
        draw_row(canvas, &[caps], corner, 1.0);
    }
}

fn draw_birds(canvas: &mut Canvas, _shell: &Shell) {
    for (index, species) in Species::ALL.into_iter().enumerate() {
        let words = [species_name(species), species_power(species)];
        draw_plate(canvas, index, lessons::power(species), words);
    }
}

/// One of a page's six pictures, over its title and its sentence. Gives the right end of the title's line.
fn draw_plate(canvas: &mut Canvas, index: usize, picture: Vignette, words: [String; 2]) -> Vec2 {
    let plate = row(column(FIRST_PLATES, index / COLUMNS), index % COLUMNS, COLUMNS);
    let (inner, [title, sentence]) = (plate.grown(-9.0), words);
    canvas.panel(plate);
    // The picture gives way to larger text.
    let scale = canvas.look.text_size.share();
    let height = PICTURE_HEIGHT / scale;
    picture.draw(canvas, FloatRect { height, ..inner }, 0.0);
    let (pen, room) = (inner.position() + vec2(6.0, height + 22.0), inner.width - 12.0);
    canvas.text(&title, pen, Type::new(Size::Body).coloured(GOLD).within(room));
    canvas.paragraph(
        &sentence,
        pen + vec2(0.0, 30.0 * scale.sqrt()),
        Type::new(Size::Small).within(room).at_most((2.0 * scale * scale).ceil() as usize),
    );
    vec2(inner.right(), pen.y)
}

/// A line for each family: the kinds that behave alike.
fn draw_bricks(canvas: &mut Canvas, _shell: &Shell) {
    const BRICK: Vec2 = vec2(56.0, 26.0);
    const GAP: f32 = 4.0;
    const SAMPLES_WIDTH: f32 = 480.0;
    canvas.panel(SHEET);
    let families =
        Vec::from_iter(BrickKind::ALL.chunk_by(|a, b| a.spec().family == b.spec().family));
    let inner = SHEET.grown(-MARGIN);
    for (line, family) in families.iter().enumerate() {
        let y = inner.top + inner.height * (line as f32 + 0.5) / families.len() as f32;
        for (index, &kind) in family.iter().rev().enumerate() {
            let stride = (BRICK.x + GAP).min(SAMPLES_WIDTH / family.len() as f32);
            let centre = vec2(inner.centre().x - 66.0 - (index as f32 + 0.5) * stride, y);
            draw_brick(
                canvas,
                kind,
                FloatRect::around(centre, vec2(stride - GAP, BRICK.y)),
                Theme::of_world(World::Meadow).tint(kind),
            );
        }
        let text = vec2(inner.centre().x - 40.0, y);
        let (family, body) = (family[0].spec().family, Type::new(Size::Body));
        canvas.text(&family.name().translated(), text, body.coloured(GOLD).within(130.0));
        canvas.text(
            &family.help().translated(),
            text + vec2(140.0, 0.0),
            body.within(inner.right() - text.x - 140.0),
        );
    }
}

fn draw_drops(canvas: &mut Canvas, _shell: &Shell) {
    canvas.panel(SHEET);
    for (index, &kind) in DropKind::ALL.iter().enumerate() {
        let (at, spec) = (place(index, DropKind::ALL.len()), kind.spec());
        canvas.icon(drop_art(kind), at, 1.25, Color::WHITE);
        let name = Type::new(Size::Small).coloured(nature_colour(spec.nature));
        canvas.text(&kind.name().translated(), at + vec2(TEXT_INSET, -9.0), name);
        canvas.text(
            &kind.help().translated(),
            at + vec2(TEXT_INSET, 10.0),
            Type::QUIET.within(DROP_ROOM),
        );
    }
}

/// The middle of one picture of `count`, which run down the columns.
fn place(index: usize, count: usize) -> Vec2 {
    let (inner, rows) = (SHEET.grown(-MARGIN / 2.0), count.div_ceil(COLUMNS));
    let cell = inner.size().cwise_div(vec2(COLUMNS as f32, rows as f32));
    let corner = vec2((index / rows) as f32, (index % rows) as f32).cwise_mul(cell);
    inner.position() + corner + vec2(TEXT_INSET, cell.y / 2.0)
}
