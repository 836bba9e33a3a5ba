//! From the saved-game schema to a game in play. Each value has been checked on its own by now;
//! here they must agree with one another, and an error is the cause in words.

use std::collections::BTreeSet;
use std::path::PathBuf;

use sfml::graphics::FloatRect;

use super::bounded::Real;
use super::model::SavedGame;
use super::schema::{self, EMPTY, Place, Rows, SaveFile};
use crate::collision::{Body, Cell, Tiling};
use crate::flock::{self, Bird, BirdId};
use crate::game::Ticks;
use crate::game::ball::{Ball, BallId};
use crate::game::birds::{Arrival, Birds, Presence, Tumbler};
use crate::game::breakout::bricks::{Bricks, Wound};
use crate::game::breakout::effects::{Effect, Effects};
use crate::game::breakout::woodpecker::{Errand, Woodpecker};
use crate::game::breakout::{Breakout, FallingDrop, Fuse, Gun, Rules, Score, Substance, Tally};
use crate::geometry::{Bounds, Vec2, ZERO, vec2};
use crate::level::layout::FIELD;
use crate::level::{Action, BrickKind, DropKind, Entry, Grid, Level, Origin, Pack};
use crate::random::{Random, Seed};
use crate::storage::records::PackKind;

/// In units. Anything this far into a wall is pushed back out on the right side of it.
const FIELD_MARGIN: f32 = 40.0;

type Checked<T> = Result<T, String>;

pub fn saved_game(file: SaveFile) -> Checked<SavedGame> {
    let (pack, index) = (pack(file.pack)?, file.level.get() - 1);
    let entry = pack.entries.get(index).ok_or(format!("the pack has no level {}", file.level))?;
    Ok(SavedGame { game: game(file.game, &entry.level)?, pack, index })
}

fn pack(saved: schema::Pack) -> Checked<Pack> {
    let origin = match saved.kind.0 {
        PackKind::Campaign => Origin::Campaign,
        PackKind::Folder => Origin::Folder(saved.path.into()),
        PackKind::File => Origin::File(saved.path.into()),
        PackKind::LBreakout => Origin::LBreakout(saved.path.into()),
    };
    let entries = (1..).zip(saved.levels.0).map(|(number, saved)| {
        let file = PathBuf::from(saved.file);
        let level = Level::from_toml(&saved.toml, &file)
            .map_err(|problem| format!("in level {number}, {}", problem.cause))?;
        Ok(Entry { level, file, grid_line: saved.grid_line.map(|line| line as usize) })
    });
    Ok(Pack { name: saved.name, origin, entries: entries.collect::<Checked<_>>()? })
}

/// Starts the level afresh, for all that the rules fix, and lays the saved state over it.
fn game(saved: schema::Game, level: &Level) -> Checked<Breakout> {
    let schema::Rules { difficulty, lives, help } = saved.rules;
    let schema::Score { points, combo, combo_left } = saved.score;
    let schema::Tally { ticks_in_play, lives_lost, destroyed, pecked, points_before } = saved.tally;
    require(points_before <= points && pecked <= destroyed, "the tally does not add up")?;
    let rules = Rules { difficulty: difficulty.0, lives: lives.0, help: help.0 };
    let tiling = level.tiling();

    let mut game = Breakout::new(level, rules, Presence::Away, Seed(0));
    game.phase = saved.phase.0;
    game.tick = Ticks(saved.tick);
    game.lives = saved.lives.0;
    game.score = Score { points, combo, combo_left: Ticks(combo_left.0) };
    game.tally =
        Tally { time_in_play: Ticks(ticks_in_play), lives_lost, destroyed, pecked, points_before };
    set_paddle(&mut game, saved.paddle);
    game.balls = saved.balls.map(ball);
    game.next_ball = BallId(saved.next_ball.0);
    game.pace = saved.pace.0;
    game.bricks = bricks(saved.bricks, tiling, game.tuning().healing)?;
    game.fuses = saved.fuses.map::<_, Checked<_>>(|saved| fuse(saved, tiling))?;
    game.drops =
        saved.drops.map(|drop| FallingDrop { kind: drop.kind.0, centre: vector(drop.centre) });
    game.effects = effects(saved.effects.0)?;
    game.gun = Gun { shots: saved.gun.shots.map(vector), reload: Ticks(saved.gun.reload.0) };
    game.woodpecker = woodpecker(saved.woodpecker, tiling)?;
    add_birds(&mut game.birds, saved.birds);
    game.random = Random::from_state(saved.random).ok_or("`random` is all zeros")?;
    check_balls_and_birds(&game)?;
    Ok(game)
}

fn check_balls_and_birds(Breakout { balls, next_ball, birds, .. }: &Breakout) -> Checked<()> {
    let field = FloatRect::from_vecs(ZERO, FIELD).grown(FIELD_MARGIN);
    let mut places = (balls.iter().map(|ball| ball.body.centre))
        .chain(birds.in_play().map(|bird| bird.body.centre))
        .chain(birds.arriving.iter().map(|arrival| arrival.spot));
    require(places.all(|place| field.contains(place)), "a ball or bird is outside the field")?;
    check_ids("ball", balls.iter().map(|ball| ball.id.0).collect(), next_ball.0)?;

    let arriving = birds.arriving.iter().map(|arrival| arrival.bird);
    let ids: Vec<u32> = birds.in_play().chain(arriving).map(|bird| bird.id.0).collect();
    require(birds.presence == Presence::Invited || ids.is_empty(), "the birds are away and in")?;
    check_ids("bird", ids, birds.next_id.0)
}

fn check_ids(owner: &str, ids: Vec<u32>, next: u32) -> Checked<()> {
    let are_issued = ids.iter().all(|&id| id < next);
    require(are_issued && are_distinct(ids), &format!("a {owner}'s id is not its own"))
}

fn set_paddle(game: &mut Breakout, saved: schema::Paddle) {
    game.paddle.place(saved.position.0, saved.length.0);
    game.paddle.wanted_length = saved.wanted_length.0;
    game.paddle.velocity = saved.velocity.0;
    game.substance = match saved.substance {
        schema::Substance::Solid { still_for } => {
            Substance::Solid { still_for: Ticks(still_for.0) }
        }
        schema::Substance::Faded => Substance::Faded,
    };
}

fn ball(saved: schema::Ball) -> Ball {
    let mut ball = Ball::at_rest(BallId(saved.id), vector(saved.centre));
    ball.body.velocity = vector(saved.velocity);
    Ball { held_at: saved.held_at.map(|offset| offset.0), idle: Ticks(saved.idle), ..ball }
}

fn bricks(saved: schema::Bricks, tiling: Tiling, healing: Ticks) -> Checked<Bricks> {
    let kinds = grid("kinds", &saved.kinds, tiling, BrickKind::from_symbol)?;
    let origins = grid("origins", &saved.origins, tiling, BrickKind::from_symbol)?;
    let mut bricks = Bricks::empty(tiling, healing);
    for (cell, &kind) in kinds.iter() {
        if let Some(kind) = kind {
            bricks.put(cell, kind, origins[cell].unwrap_or(kind));
        }
    }
    bricks.drops = grid("drops", &saved.drops, tiling, DropKind::from_symbol)?;
    bricks.wounds = saved.wounds.map::<_, Checked<_>>(|wound| {
        Ok(Wound { cell: cell(wound.cell, tiling)?, left: Ticks(wound.left.0) })
    })?;
    Ok(bricks)
}

fn grid<T>(
    name: &str,
    rows: &Rows,
    tiling: Tiling,
    from_symbol: fn(char) -> Option<T>,
) -> Checked<Grid<Option<T>>> {
    let Tiling { columns, rows: height, .. } = tiling;
    let fits = rows.len() == height && rows.iter().all(|row| row.chars().count() == columns);
    require(fits, &format!("`{name}` is not {columns} by {height} cells"))?;
    let mut grid = Grid::from_fn(columns, height, |_| None);
    for (row, text) in rows.iter().enumerate() {
        for (column, symbol) in text.chars().enumerate().filter(|&(_, symbol)| symbol != EMPTY) {
            let unknown = || format!("`{name}` has the unknown symbol `{symbol}`");
            grid[Cell { row, column }] = Some(from_symbol(symbol).ok_or_else(unknown)?);
        }
    }
    Ok(grid)
}

fn fuse(saved: schema::Fuse, tiling: Tiling) -> Checked<Fuse> {
    Ok(Fuse { cell: cell(saved.cell, tiling)?, left: Ticks(saved.left.0), cause: saved.cause.0 })
}

fn effects(saved: Vec<schema::Effect>) -> Checked<Effects> {
    require(are_distinct(saved.iter().map(|effect| effect.kind.0)), "an effect is listed twice")?;
    let effects = saved.into_iter().map(|schema::Effect { kind, left, total }| {
        let spec = kind.0.spec();
        let is_running = matches!(spec.action, Action::Timed { .. }) && (1..=total).contains(&left);
        require(is_running, &format!("{} cannot have {left} of {total} ticks left", spec.name))?;
        Ok(Effect { kind: kind.0, left: Ticks(left), total: Ticks(total) })
    });
    effects.collect::<Checked<_>>().map(Effects)
}

fn woodpecker(saved: schema::Woodpecker, tiling: Tiling) -> Checked<Woodpecker> {
    Ok(Woodpecker {
        position: vector(saved.position),
        errand: match saved.errand {
            schema::Errand::Resting => Errand::Resting,
            schema::Errand::Flying { cell: place } => Errand::Flying(cell(place, tiling)?),
            schema::Errand::Pecking { cell: place, left } => {
                Errand::Pecking { cell: cell(place, tiling)?, left: Ticks(left.0) }
            }
        },
        watched: Ticks(saved.watched),
        quiet: Ticks(saved.quiet),
        streak: saved.streak,
    })
}

fn add_birds(birds: &mut Birds, saved: schema::Birds) {
    birds.presence = saved.presence.0;
    birds.next_id = BirdId(saved.next_id.0);
    birds.arriving =
        saved.arriving.map(|saved| Arrival { bird: bird(saved.bird), spot: vector(saved.spot) });
    birds.tumbling =
        saved.tumbling.map(|saved| Tumbler { bird: bird(saved.bird), left: Ticks(saved.left.0) });
    // The order is part of the state: it is the order in which forces are summed.
    for saved in saved.flock.0 {
        birds.flock.add(bird(saved));
    }
}

fn bird(saved: schema::Bird) -> Bird {
    // The flock's broad phase relies on today's sizes, which need not be those of the save.
    let radius = saved.radius.0.clamp(flock::RADIUS.start, flock::RADIUS.end);
    let body = Body { centre: vector(saved.centre), velocity: vector(saved.velocity), radius };
    Bird { id: BirdId(saved.id), species: saved.species.0, body }
}

fn cell([column, row]: Place, tiling: Tiling) -> Checked<Cell> {
    let is_inside = column < tiling.columns && row < tiling.rows;
    require(is_inside, &format!("cell [{column}, {row}] is outside the grid"))?;
    Ok(Cell { row, column })
}

fn vector<const LEAST: i16, const MOST: i16>([x, y]: [Real<LEAST, MOST>; 2]) -> Vec2 {
    vec2(x.0, y.0)
}

fn are_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

fn require(condition: bool, cause: &str) -> Checked<()> {
    if condition { Ok(()) } else { Err(cause.into()) }
}
