//! How a pack looks in the picker: its tile, and its preview.

use formats::Problem;
use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::level::Pack;
use sfml::graphics::{Color, FloatRect};
use storage::Records;

use super::layout::{MARGIN, PREVIEW, star};
use super::listing::{Listing, Progress, Source};
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, MINT, MIST, SKY};
use crate::ui::paint::{Art, Canvas, Shade, Size, Type};
use crate::view::level::draw_thumbnail;
use crate::view::theme::Theme;

const PICTURE_HEIGHT: f32 = 224.0;
const MOST_AUTHORS: usize = 3;
const MOST_PROBLEMS: usize = 3;

pub fn draw_tile(canvas: &mut Canvas, listing: &Listing, area: FloatRect, records: &Records) {
    let (star, end) = (star(area), vec2(area.right() - 10.0, area.centre().y));
    let taken = match listing.progress(records) {
        Some(progress) => {
            let shine = if listing.is_favourite(records) { GOLD } else { MIST.faded(0.25) };
            canvas.icon(Art::STAR, star.centre(), 0.75, shine);
            draw_tally(canvas, progress, area)
        }
        None => {
            canvas.icon(Art("ui", "warning"), star.centre(), 0.75, CORAL);
            0.0
        }
    };
    let room = end.x - taken - star.right() - 4.0;
    let style = Type::new(Size::Small).coloured(colour_of(&listing.source)).within(room);
    canvas.text(&listing.name, vec2(star.right(), end.y), style);
}

/// At the end of a tile, and along its foot. Gives the width that it takes from the name.
fn draw_tally(canvas: &mut Canvas, progress: Progress, tile: FloatRect) -> f32 {
    let (end, style) = (vec2(tile.right() - 10.0, tile.centre().y), Type::QUIET.right_aligned());
    let Progress { cleared, levels } = progress;
    if cleared == 0 {
        return canvas.text(&levels.to_string(), end, style);
    }
    let (left, colour) = (star(tile).right(), colour_for(progress));
    let track = FloatRect::new(left, tile.bottom() - 7.0, end.x - left, 3.0);
    canvas.rectangle(track, MIST.faded(0.2));
    canvas.rectangle(FloatRect { width: track.width * progress.share(), ..track }, colour);
    canvas.text(&format!("{cleared}/{levels}"), end, style.coloured(colour))
}

/// `found` is the level that a search matched.
pub fn draw_preview(
    canvas: &mut Canvas,
    (listing, pack): (&Listing, &Pack),
    found: Option<usize>,
    records: &Records,
) {
    let picture = FloatRect { height: PICTURE_HEIGHT, ..PREVIEW.grown(-MARGIN) };
    let found = found.and_then(|index| Some((index, &pack.entries.get(index)?.level)));
    let (index, level) = found.unwrap_or((0, &pack.entries[0].level));
    draw_thumbnail(canvas, level, Theme::of(level, index), picture);
    let line = |y: f32| vec2(picture.left, picture.bottom() + y);
    let small = Type::QUIET.within(picture.width);
    canvas.text(&listing.name, line(28.0), Type::new(Size::Heading).within(picture.width));
    let kind = match (found, &listing.source) {
        (Some(_), _) => tr!("packs-found-level", number = index + 1, name = &level.name),
        (_, Source::Own(_)) => tr!("packs-kind-own"),
        (_, Source::Campaign) => tr!("packs-kind-campaign"),
        (_, Source::Suggested(_)) => tr!("packs-kind-suggested"),
        (_, Source::Installed(_)) => tr!("packs-kind-installed"),
    };
    let colour = if found.is_some() { GOLD } else { colour_of(&listing.source) };
    canvas.text(&kind, line(60.0), small.coloured(colour));
    canvas.paragraph(&credit(pack), line(86.0), small.at_most(2));
    if let Some(progress @ Progress { cleared, levels }) = listing.progress(records) {
        let tally = tr!("packs-progress", cleared, levels);
        canvas.text(&tally, line(144.0), small.coloured(CREAM));
        let track = FloatRect::from_vecs(line(161.0), vec2(picture.width, 8.0));
        canvas.gauge(track, progress.share(), colour_for(progress));
    }
}

pub fn draw_problems(canvas: &mut Canvas, problems: &[Problem]) {
    let (area, mut pen) = (PREVIEW.grown(-MARGIN), PREVIEW.position() + vec2(1.0, 2.0) * MARGIN);
    let heading = Type::new(Size::Body).coloured(CORAL).within(area.width);
    pen.y += canvas.paragraph(&tr!("packs-faulty"), pen, heading) + 8.0;
    let style = Type::QUIET.within(area.width).at_most(5);
    for problem in problems.iter().take(MOST_PROBLEMS) {
        pen.y += canvas.paragraph(&problem.brief().translated(), pen, style) + 10.0;
    }
}

fn colour_of(source: &Source) -> Color {
    match source {
        Source::Own(_) => SKY,
        Source::Suggested(_) => MINT,
        Source::Campaign | Source::Installed(_) => CREAM,
    }
}

fn colour_for(progress: Progress) -> Color {
    if progress.is_complete() { MINT } else { GOLD }
}

fn credit(pack: &Pack) -> String {
    let mut authors: Vec<&str> = Vec::new();
    for author in pack.entries.iter().map(|entry| entry.level.author.as_str()) {
        if !author.is_empty() && !authors.contains(&author) {
            authors.push(author);
        }
    }
    match authors.len() {
        0 => String::new(),
        1..=MOST_AUTHORS => tr!("packs-by", authors = authors.join(", ")),
        _ => tr!("packs-by-many", authors = authors[..MOST_AUTHORS].join(", ")),
    }
}
