//! A `[[movers]]` table.

use language::{Message, message};
use physics::collision::{Cell, Tiling};
use rules::level::{Grid, MAX_MOVERS, Mover, Path, Tile};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[movers]] table with x, y, width, height and seconds")]
pub struct MoverKeys {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    across: Option<f32>,
    down: Option<f32>,
    circle: Option<f32>,
    seconds: f32,
    #[serde(default)]
    start: f32,
}

impl MoverKeys {
    /// The mover, if it can join the `others` on these `tiles`; or else why not.
    pub fn beside(
        &self,
        others: &[Mover],
        tiles: &Grid<Tile>,
        tiling: Tiling,
    ) -> Result<Mover, Message> {
        let Self { x, y, width, height, across, down, circle, seconds, start } = *self;
        if others.len() == MAX_MOVERS {
            return Err(message!("mover-too-many", most = MAX_MOVERS));
        } else if [x, y, width, height].iter().any(|&number| number < 0.0 || number.fract() != 0.0)
        {
            return Err(message!("mover-not-whole"));
        }
        let path = match (across.or(down), circle) {
            (Some(_), None) => {
                Path::Slide { across: across.unwrap_or(0.0), down: down.unwrap_or(0.0) }
            }
            (None, Some(radius)) => Path::Circle { radius },
            _ => return Err(message!("mover-no-path")),
        };
        let corner = Cell { row: y as usize, column: x as usize };
        let mover =
            Mover { corner, columns: width as usize, rows: height as usize, path, seconds, start };
        match mover.fault(tiling, tiles.rows()) {
            Some(cause) => Err(cause),
            None if others.iter().any(|other| other.shares_cells_with(mover)) => {
                Err(message!("mover-overlaps"))
            }
            None => Ok(mover),
        }
    }
}

/// The table that `MoverKeys` reads.
pub fn to_toml(&Mover { corner, columns, rows, path, seconds, start }: &Mover) -> String {
    let Cell { row, column } = corner;
    let path = match path {
        Path::Slide { across, down } => format!("across = {across:?}\ndown = {down:?}"),
        Path::Circle { radius } => format!("circle = {radius:?}"),
    };
    let start = if start == 0.0 { String::new() } else { format!("start = {start:?}\n") };
    format!(
        "\n[[movers]]\nx = {column}\ny = {row}\nwidth = {columns}\nheight = {rows}\n{path}\n\
         seconds = {seconds:?}\n{start}"
    )
}
