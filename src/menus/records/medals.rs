//! Every level of the campaign with its medals and bests, under the figures of a lifetime.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::Terms;
use rules::game::breakout::Difficulty;
use rules::game::medal::Medal;
use rules::level::{Pack, World};
use sfml::graphics::FloatRect;
use storage::{Best, Bests, Contents, Lifetime, Records};
use strum::VariantArray;

use crate::ui::paint::palette::{CREAM, GOLD, MIST};
use crate::ui::paint::{Canvas, Shade, Size, Type};
use crate::ui::widget::{SHEET, draw_medals, row};
use crate::view::credit::title;
use crate::view::figures::{dated, fine_clock, grouped, marked};
use crate::view::theme::Theme;

const FIGURES: FloatRect = FloatRect { height: 76.0, ..SHEET };
const WORLDS: FloatRect = FloatRect { top: 184.0, height: 448.0, ..SHEET };
const MARGIN: f32 = 10.0;
const HEADING_HEIGHT: f32 = 38.0;
/// Of a level's three medals.
const MEDALS_WIDTH: f32 = 58.0;

pub struct MedalBoard {
    /// Of the campaign's levels.
    titles: Vec<String>,
    bests: Bests,
    /// One for each way in which a level has been cleared, and never none.
    pages: Vec<(Difficulty, Terms)>,
}

impl MedalBoard {
    /// The pages of the `usual` difficulty come first.
    pub fn new(campaign: &Pack, usual: Difficulty, records: &Records) -> Self {
        let bests = records.bests(&Contents::of(campaign));
        let titles = Vec::from_iter(campaign.entries.iter().map(|entry| title(&entry.level)));
        let ways = Difficulty::ALL
            .into_iter()
            .flat_map(|difficulty| Terms::VARIANTS.iter().map(move |&terms| (difficulty, terms)));
        let mut pages = Vec::from_iter(ways.filter(|&(difficulty, terms)| {
            (0..titles.len()).any(|index| bests.get(index, difficulty, terms).is_some())
        }));
        pages.sort_by_key(|&(difficulty, _)| difficulty != usual);
        if pages.is_empty() {
            pages.push((usual, Terms::Standard));
        }
        Self { titles, bests, pages }
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    pub fn page_name(&self, page: usize) -> String {
        let (difficulty, terms) = self.pages[page];
        marked(&difficulty.name().translated(), terms)
    }

    pub fn draw(&self, canvas: &mut Canvas, page: usize, lifetime: Lifetime) {
        let (difficulty, terms) = self.pages[page];
        let bests =
            Vec::from_iter((0..self.titles.len()).map(|it| self.bests.get(it, difficulty, terms)));
        draw_figures(canvas, &bests, lifetime);
        let per_world = self.titles.len().div_ceil(World::ALL.len());
        let levels = Vec::from_iter(self.titles.iter().zip(bests));
        for (place, (world, levels)) in
            World::ALL.into_iter().zip(levels.chunks(per_world)).enumerate()
        {
            let panel = row(WORLDS, place, World::ALL.len());
            let inner = panel.grown(-MARGIN);
            canvas.panel(panel);
            let heading = Type::new(Size::Body).coloured(Theme::of_world(world).accent);
            let pen = inner.position() + vec2(0.0, 12.0);
            canvas.text(&world.title().translated(), pen, heading.within(inner.width));
            let height = (panel.height - HEADING_HEIGHT - MARGIN / 2.0) / per_world as f32;
            for (line, &(title, best)) in levels.iter().enumerate() {
                let top = panel.top + HEADING_HEIGHT + line as f32 * height;
                let label = format!("{}. {title}", place * per_world + line + 1);
                draw_level(canvas, FloatRect { top, height, ..inner }, &label, best);
            }
        }
    }
}

fn draw_figures(canvas: &mut Canvas, bests: &[Option<Best>], lifetime: Lifetime) {
    let medals: usize = bests.iter().flatten().map(|best| best.medals.iter().count()).sum();
    let (hours, minutes) = (lifetime.minutes() / 60, lifetime.minutes() % 60);
    let figures = [
        (
            tr!("ending-medals"),
            tr!("part-of", part = medals, whole = bests.len() * Medal::ALL.len()),
        ),
        (tr!("records-biggest-volley"), grouped(lifetime.biggest_volley.into())),
        (tr!("records-birds-bowled"), grouped(lifetime.birds_bowled)),
        (tr!("records-bricks-broken"), grouped(lifetime.bricks_broken)),
        (tr!("records-time-played"), tr!("records-hours", hours = grouped(hours), minutes)),
    ];
    for (place, (label, value)) in figures.iter().enumerate() {
        let panel = row(FIGURES, place, figures.len());
        let (line, room) = (|y| vec2(panel.centre().x, panel.top + y), panel.width - MARGIN);
        canvas.panel(panel);
        canvas.text(
            value,
            line(27.0),
            Type::new(Size::Heading).coloured(GOLD).centred().within(room),
        );
        canvas.text(label, line(58.0), Type::QUIET.centred().within(room));
    }
}

fn draw_level(canvas: &mut Canvas, area: FloatRect, label: &str, best: Option<Best>) {
    let line = |x: f32, y: f32| area.position() + vec2(x, y);
    let colour = if best.is_some() { CREAM } else { MIST.faded(0.7) };
    canvas.text(label, line(0.0, 14.0), Type::new(Size::Small).coloured(colour).within(area.width));
    let medals = best.map(|best| best.medals).unwrap_or_default();
    draw_medals(canvas, medals, line(MEDALS_WIDTH / 2.0, 36.0), 0.55);
    if let Some(Best { points, time, era, .. }) = best {
        let text = dated(format!("{}  {}", grouped(points), fine_clock(time)), era);
        let style = Type::new(Size::Small).coloured(GOLD).right_aligned();
        canvas.text(&text, line(area.width, 36.0), style.within(area.width - MEDALS_WIDTH - 4.0));
    }
}
