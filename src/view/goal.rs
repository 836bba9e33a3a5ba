//! A level's goal in play: its count beside the field, and its marks in it.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::Ticks;
use rules::game::breakout::Breakout;
use rules::level::Goal;
use sfml::graphics::{Color, FloatRect};

use super::figures::{clock, grouped};
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, INK, MINT};
use crate::ui::paint::{Canvas, Shade, Size, Type};

const HEIGHT: f32 = 76.0;
const MARGIN: f32 = 14.0;
/// With no more returns than this, they are counted on the paddle too.
const FEW_RETURNS: u32 = 5;
/// The last seconds of holding out are cheered.
const HOME_STRETCH: Ticks = Ticks::from_seconds(10.0);
/// More cages than this are easy to find.
const MOST_MARKS: usize = 200;

/// At the top of `room`. Gives the panel, if the goal needs one.
pub fn draw_panel(canvas: &mut Canvas, game: &Breakout, room: FloatRect) -> Option<FloatRect> {
    let (label, count, colour) = match (game.returns_left(), game.time_to_hold()) {
        (Some(left), _) => (
            tr!("hud-returns"),
            grouped(left.into()),
            if left <= FEW_RETURNS { CORAL } else { GOLD },
        ),
        (_, Some(left)) => {
            let whole = Ticks(left.0.next_multiple_of(Ticks::PER_SECOND));
            (tr!("hud-hold"), clock(whole), if left <= HOME_STRETCH { MINT } else { GOLD })
        }
        _ if game.goal == Goal::Cages => {
            (tr!("hud-caged"), grouped(game.bricks.cages() as u64), GOLD)
        }
        _ => return None,
    };
    let panel = FloatRect { height: HEIGHT, ..room };
    let line = |y: f32| vec2(panel.centre().x, panel.top + y);
    canvas.panel(panel);
    canvas.text(&label, line(20.0), Type::QUIET.centred().within(panel.width - MARGIN));
    canvas.text(&count, line(51.0), Type::new(Size::Heading).coloured(colour).centred());
    Some(panel)
}

/// Round the cages; a block of them has one mark. `throb` goes from 0 to 1 and back.
pub fn draw_cage_marks(canvas: &mut Canvas, game: &Breakout, throb: f32) {
    if game.bricks.cages() > MOST_MARKS {
        return;
    }
    let mut blocks: Vec<FloatRect> = Vec::new();
    for area in game.bricks.cage_areas() {
        match blocks.iter_mut().find(|block| block.grown(1.0).intersection(&area).is_some()) {
            Some(block) => {
                let corner = vec2(block.left.min(area.left), block.top.min(area.top));
                let far = vec2(block.right().max(area.right()), block.bottom().max(area.bottom()));
                *block = FloatRect::from_vecs(corner, far - corner);
            }
            None => blocks.push(area),
        }
    }
    for block in blocks {
        canvas.outline(block.grown(2.0), 5.0, INK);
        canvas.outline(block.grown(2.0), 2.5, GOLD.mixed(Color::WHITE, throb));
    }
}

/// The last few, as pips on a `paddle`, where the player is looking.
pub fn draw_returns(canvas: &mut Canvas, game: &Breakout, paddle: FloatRect) {
    const PIP: f32 = 8.0;
    let left = game.returns_left().filter(|&left| left <= FEW_RETURNS).unwrap_or(0);
    for pip in 0..left {
        let x = paddle.centre().x + (pip as f32 - (left - 1) as f32 / 2.0) * 1.6 * PIP;
        let area = FloatRect::around(vec2(x, paddle.centre().y), vec2(PIP, PIP));
        canvas.rounded(area.grown(1.5), PIP, INK);
        canvas.rounded(area, PIP, CREAM);
    }
}
