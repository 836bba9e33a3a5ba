//! How to play, and every brick and drop, straight from their catalogues.

use language::tr;
use physics::collision::Body;
use physics::flock::{Bird, BirdId, Species};
use physics::geometry::{Bounds, Vec2, ZERO, vec2};
use rules::game::medal::Medal;
use rules::level::{BossKind, BrickKind, DropKind, World};
use sfml::graphics::{Color, FloatRect};
use storage::Control;

use crate::ui::controls::Signal;
use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, PAGER, Pager, SHEET, draw_medals, draw_page};
use crate::view::bird::{Pose, species_name, species_power};
use crate::view::boss::draw_portrait;
use crate::view::level::drop_art;
use crate::view::masonry::draw_brick;
use crate::view::theme::{Theme, nature_colour};

/// What gives its name, and what draws it.
type Page = (fn() -> String, fn(&mut Canvas, &Shell));

const PAGES: [Page; 6] = [
    (|| tr!("help-rules"), draw_rules),
    (|| tr!("birds"), draw_birds),
    (|| tr!("tab-bricks"), draw_bricks),
    (|| tr!("tab-drops"), draw_drops),
    (|| tr!("help-feats"), draw_feats),
    (|| tr!("help-outings"), draw_outings),
];
const COLUMNS: usize = 3;
const MARGIN: f32 = 24.0;
/// From the middle of a picture to its name.
const TEXT_INSET: f32 = 40.0;
const DROP_ROOM: f32 = 300.0;

/// The topics of each column, as their messages are named.
const RULES: [&str; 4] = ["breakout", "finish", "pong", "birds"];
const BIRD_RULES: [&str; 4] = ["breath", "volleys", "cages", "perching"];
const FEATS: [&str; 4] = ["medals", "par", "bosses", "attacks"];
const MIGRATION: [&str; 4] = ["migration", "perks", "wall", "unlocks"];
const TOGETHER: [&str; 4] = ["versus", "coop", "turns", "online"];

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
        canvas.panel(SHEET);
        self.focus.draw(canvas, &self.items());
        PAGES[self.pager.page].1(canvas, shell);
    }
}

fn draw_rules(canvas: &mut Canvas, shell: &Shell) {
    let heading = Type::new(Size::Body).coloured(GOLD);
    draw_topics(canvas, &RULES, SHEET.position() + vec2(MARGIN + 8.0, MARGIN + 12.0), 620.0);
    let (left, right) = (SHEET.right() - 430.0, SHEET.right() - MARGIN - 8.0);
    let line = |index: usize| SHEET.top + MARGIN + 12.0 + index as f32 * 21.5;
    canvas.text(&tr!("help-controls"), vec2(left, line(0)), heading);
    let controls = Control::ALL.into_iter().filter(|control| !control.is_for_pair());
    let keys = controls.map(|control| (control.name().translated(), shell.keys_for(control)));
    let all = keys.chain([
        (tr!("help-mouse"), tr!("help-mouse-buttons")),
        (tr!("help-pad"), tr!("help-pad-buttons")),
        (String::new(), tr!("help-pad-more")),
    ]);
    for (index, (name, keys)) in (1..).zip(all) {
        canvas.text(&name, vec2(left, line(index) + 5.0), Type::QUIET);
        canvas.text(&keys, vec2(right, line(index) + 5.0), Type::new(Size::Small).right_aligned());
    }
}

fn draw_birds(canvas: &mut Canvas, _shell: &Shell) {
    let (heading, left) = (Type::new(Size::Body).coloured(GOLD), SHEET.left + MARGIN + 8.0);
    canvas.text(&tr!("help-powers"), vec2(left, SHEET.top + MARGIN + 12.0), heading);
    for (index, species) in Species::ALL.into_iter().enumerate() {
        let centre = vec2(left + 56.0, SHEET.top + 104.0 + 75.0 * index as f32);
        let body = Body { centre, velocity: ZERO, radius: 23.0 };
        Pose::of(Bird { id: BirdId(0), species, body }).draw(canvas);
        canvas.text(&species_name(species), centre + vec2(76.0, -12.0), Type::new(Size::Body));
        canvas.text(&species_power(species), centre + vec2(76.0, 14.0), Type::QUIET);
    }
    draw_topics(
        canvas,
        &BIRD_RULES,
        vec2(SHEET.centre().x + 20.0, SHEET.top + MARGIN + 12.0),
        520.0,
    );
}

fn draw_feats(canvas: &mut Canvas, _shell: &Shell) {
    draw_topics(canvas, &FEATS, SHEET.position() + vec2(MARGIN + 8.0, MARGIN + 12.0), 620.0);
    let middle = SHEET.right() - 240.0;
    draw_medals(canvas, Medal::ALL.into_iter().collect(), vec2(middle, SHEET.top + 110.0), 2.5);
    draw_portrait(canvas, BossKind::Fox, vec2(middle, SHEET.top + 350.0));
}

fn draw_outings(canvas: &mut Canvas, _shell: &Shell) {
    let pen = SHEET.position() + vec2(MARGIN + 8.0, MARGIN + 12.0);
    draw_topics(canvas, &MIGRATION, pen, 520.0);
    draw_topics(canvas, &TOGETHER, vec2(SHEET.centre().x + 20.0, pen.y), 520.0);
}

/// Titles and paragraphs of this `width`, downwards from `pen`.
fn draw_topics(canvas: &mut Canvas, topics: &[&str], mut pen: Vec2, width: f32) {
    for topic in topics {
        canvas.text(&tr!("topic-{topic}"), pen, Type::new(Size::Body).coloured(GOLD));
        pen.y += 32.0;
        pen.y +=
            canvas.paragraph(&tr!("topic-{topic}-text"), pen, Type::new(Size::Small).within(width))
                + 32.0;
    }
}

/// A line for each family: the kinds that behave alike.
fn draw_bricks(canvas: &mut Canvas, _shell: &Shell) {
    const BRICK: Vec2 = vec2(56.0, 26.0);
    let families =
        Vec::from_iter(BrickKind::ALL.chunk_by(|a, b| a.spec().family == b.spec().family));
    let inner = SHEET.grown(-MARGIN);
    for (line, family) in families.iter().enumerate() {
        let y = inner.top + inner.height * (line as f32 + 0.5) / families.len() as f32;
        for (index, &kind) in family.iter().rev().enumerate() {
            let centre = vec2(inner.centre().x - (index as f32 + 1.6) * (BRICK.x + 4.0), y);
            draw_brick(
                canvas,
                kind,
                FloatRect::around(centre, BRICK),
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
