//! The woodpecker in flight and at work.

use physics::geometry::{Bounds, vec2};
use rules::game::Ticks;
use rules::game::breakout::Breakout;
use rules::game::breakout::woodpecker::{PECK_PERIOD, Task};
use rules::level::layout::FIELD;

use crate::ui::paint::{Art, Canvas, Sprite};

/// From the middle of its picture, which faces right, to the tip of its beak, in units.
const BEAK: f32 = 34.0;
/// How far it draws its head back between pecks, in units.
const BACKSWING: f32 = 9.0;
const WINGBEAT: Ticks = Ticks::from_seconds(0.09);

pub fn draw(canvas: &mut Canvas, game: &Breakout, age: Ticks) {
    let woodpecker = &game.woodpecker;
    if !woodpecker.is_in_sight() {
        return;
    }
    let flying =
        if (age.0 / WINGBEAT.0).is_multiple_of(2) { "woodpecker-up" } else { "woodpecker-down" };
    // The way it looks: along its flight, and outwards at work, so that its body stays in the field.
    let (picture, ahead, backswing) = match woodpecker.task {
        Task::Resting => (flying, FIELD.x / 2.0 - woodpecker.position.x, 0.0),
        Task::Flying(cell) => {
            (flying, game.bricks.area_of(cell).centre().x - woodpecker.position.x, 0.0)
        }
        Task::Pecking { left, .. } => {
            let swing = (left.0 % PECK_PERIOD.0) as f32 / PECK_PERIOD.0 as f32;
            (
                "woodpecker-peck",
                woodpecker.position.x - FIELD.x / 2.0,
                BACKSWING * 4.0 * swing * (1.0 - swing),
            )
        }
    };
    let facing = ahead.signum();
    let centre = woodpecker.position - vec2(facing * (BEAK + backswing), 0.0);
    canvas.sprite(Sprite::new(Art("piece", picture), centre).stretched(vec2(facing, 1.0)));
}
