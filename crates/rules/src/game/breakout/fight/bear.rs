//! The bear freezes birds into a lump of bricks. Break it: they fly again, and she reels.

use physics::collision::{Cell, Shape};
use physics::geometry::{Bounds, Vec2, Vector, vec2};

use super::Trick;
use crate::game::breakout::Breakout;
use crate::game::breakout::boss::{Boss, Ice};
use crate::game::breakout::damage::Blow;
use crate::game::{Cause, Event, Means, Ticks};
use crate::level::BrickKind;
use crate::level::layout::{FIELD, ROW_HEIGHT};

/// In bricks of the first scale: a lump, the most that stand at once, and the room that one is looked for in.
const LUMP: usize = 5;
const MOST_ICE: usize = 2 * LUMP;
const ROOM: f32 = 3.0;
/// In units. Lumps form at one height, clear of the side walls.
const FROST_LINE: f32 = 15.0 * ROW_HEIGHT;
const MARGIN: f32 = 90.0;
/// With no more than this share of a lump left, the rest shatters.
const SHATTERING: f32 = 0.4;
const REELING: Ticks = Ticks::from_seconds(5.0);

pub(super) const TRICK: Trick = Trick {
    aim: |game, boss| {
        let has_room = boss.ice.len() + lump(game) <= MOST_ICE * game.bricks.scale.area();
        has_room.then(|| {
            game.thick_of_the_flock().unwrap_or(lump_site(game.seat(boss.quarry).paddle.centre()))
        })
    },
    is_tracking: true,
    attack: freeze,
    work: thaw,
};

/// In cells.
fn lump(game: &Breakout) -> usize {
    LUMP * game.bricks.scale.area()
}

fn lump_site(aim: Vec2) -> Vec2 {
    vec2(aim.x.clamp(MARGIN, FIELD.x - MARGIN), FROST_LINE)
}

fn freeze(game: &mut Breakout, boss: &mut Boss, aim: Vec2, events: &mut Vec<Event>) {
    let (site, bricks) = (lump_site(aim), &game.bricks);
    let Some(middle) = bricks.tiling.cell_at(site) else { return };
    let is_free = |&cell: &Cell| {
        let area = Shape::Rect(bricks.area_of(cell));
        bricks.get(cell).is_none()
            && bricks.group_of(cell).is_none()
            && game.is_clear_of_balls(area)
            && game.bumpers.iter().all(|&bumper| area.contact(bumper).is_none())
    };
    let mut cells = bricks.within(middle, ROOM * bricks.scale.number() as f32);
    cells.push(middle);
    cells.retain(is_free);
    let distance = |&cell: &Cell| (bricks.area_of(cell).centre() - site).length();
    cells.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    cells.truncate(lump(game));

    let mut birds = game.snatch(aim, events).into_iter().map(|bird| bird.species);
    for cell in cells {
        let bird = birds.next();
        game.bricks.put(cell, bird.map_or(BrickKind::Blue, BrickKind::cage_of), None);
        boss.ice.push(Ice { cell, bird });
        events.push(Event::BrickGrown { area: game.bricks.area_of(cell) });
    }
    // Those that there was no room for.
    boss.captives = boss.captives.birds().chain(birds).collect();
}

fn thaw(game: &mut Breakout, boss: &mut Boss, events: &mut Vec<Event>) {
    let standing = boss.ice.iter().filter(|ice| game.bricks.get(ice.cell).is_some()).count();
    if standing == boss.ice.len() {
        return;
    }
    let is_shattered = standing as f32 <= SHATTERING * lump(game) as f32;
    for Ice { cell, bird } in std::mem::take(&mut boss.ice) {
        if is_shattered {
            game.destroy(cell, Blow::Ordinary(Means::Blast), Cause::Player(boss.quarry), events);
        }
        match bird {
            _ if game.bricks.get(cell).is_some() => boss.ice.push(Ice { cell, bird }),
            // A cage frees its own bird, unless the flock is away.
            Some(species) if !game.birds.are_in() => {
                game.birds.restore(species, boss.centre(), &mut game.random)
            }
            _ => {}
        }
    }
    if is_shattered {
        game.wound(boss, boss.quarry, game.base_rules.ball_damage, boss.centre(), events);
        game.stagger(boss, REELING, events);
    }
}
