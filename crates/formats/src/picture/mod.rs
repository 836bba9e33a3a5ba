//! Makes a level of a picture: finds its subject, lays that in bricks, and furnishes it.

mod colours;
mod decoding;
mod fittings;
mod subject;

use std::ops::{Range, RangeInclusive};
use std::path::Path;

use language::message;
use physics::collision::Cell;
use physics::geometry::vec2;
use rules::level::layout::{COLUMNS, FIELD, ROW_HEIGHT};
use rules::level::{BrickKind, Grid, Level, Rgb, Scale, Tile, fitted};

use crate::problem::Problem;

/// The most is also the usual number.
pub const PICTURE_COLUMNS: RangeInclusive<usize> = *COLUMNS.start()..=Scale::Four.most_columns();
/// In units. With a row above and one for a cage below, the birds and the player still have room.
const MOST_HEIGHT: f32 = 17.0 * ROW_HEIGHT;
/// The share of a cell that the subject must cover. Less will do for a thin line, which has no full cell beside it.
const COVERED: f32 = 0.45;
const THIN: f32 = 0.04;
const FULL: f32 = 0.75;

/// `None` where it is open.
type Picture = Grid<Option<Rgb>>;

pub fn is_picture(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| ["png", "jpg", "jpeg"].iter().any(|kind| it.eq_ignore_ascii_case(kind)))
}

/// It has so many `columns`, and the coarsest scale that allows them.
pub fn level_of_picture(file: &Path, columns: usize) -> Result<Level, Problem> {
    let mut picture = decoding::read(file)?;
    subject::clear_background(&mut picture);
    let subject =
        subject::cropped(&picture).ok_or_else(|| Problem::of(file, message!("picture-empty")))?;
    let scale =
        Scale::ALL.into_iter().find(|it| columns <= it.most_columns()).unwrap_or(Scale::Four);
    let mut mosaic = mosaic(&subject, columns, scale);
    colours::chalk_if_ink(&mut mosaic);
    let (palette, paints) =
        colours::palette_for(&Vec::from_iter(mosaic.values().flatten().copied()));
    let (top, left) = (scale.number(), (columns - mosaic.columns()) / 2);
    let tiles = Grid::from_fn(columns, mosaic.rows() + 2 * top, |Cell { row, column }| {
        let inside = row.checked_sub(top).zip(column.checked_sub(left));
        let colour = inside.and_then(|(row, column)| *mosaic.get(Cell { row, column })?);
        Tile {
            brick: colour.and_then(|it| palette.nearest(it, &paints)).map(BrickKind::painted),
            drop: None,
        }
    });
    let name = fitted(&file.file_stem().unwrap_or_default().to_string_lossy());
    let mut level = Level { scale, palette, ..Level::new(name, String::new(), tiles) };
    fittings::furnish(&mut level);
    Ok(level)
}

/// A colour for each brick of the `subject`, which is as large as fits and keeps its proportions.
fn mosaic(subject: &Picture, columns: usize, scale: Scale) -> Picture {
    let size = vec2(subject.columns() as f32, subject.rows() as f32);
    let zoom = (FIELD.x / size.x).min(MOST_HEIGHT / size.y);
    let cells = (size * zoom).cwise_div(vec2(FIELD.x / columns as f32, scale.row_height()));
    let (columns, rows) =
        ((cells.x.round() as usize).clamp(1, columns), (cells.y.round() as usize).max(1));
    let patches = Grid::from_fn(columns, rows, |cell| {
        let (across, down) =
            (part(cell.column, columns, subject.columns()), part(cell.row, rows, subject.rows()));
        let area = across.len() * down.len();
        let pixels = down
            .flat_map(|row| across.clone().filter_map(move |column| subject[Cell { row, column }]));
        (pixels.clone().count() as f32 / area as f32, Rgb::mean(pixels))
    });
    Grid::from_fn(columns, rows, |cell| {
        let (covered, colour) = patches[cell];
        let is_fringe = patches.beside(cell).into_iter().any(|next| patches[next].0 >= FULL);
        colour.filter(|_| covered >= if is_fringe { COVERED } else { THIN })
    })
}

/// The pixels under one of so many `cells`, along a side of this `length`. There is at least one.
fn part(index: usize, cells: usize, length: usize) -> Range<usize> {
    let start = index * length / cells;
    start..((index + 1) * length / cells).max(start + 1)
}
