//! From the saved-game schema to a game in play. Each value has been checked on its own by now;
//! here they must agree with one another, and an error is the cause in words.

use std::collections::BTreeSet;
use std::path::PathBuf;

use physics::collision::{Body, Cell, Tiling};
use physics::flock::{self, Bird, BirdId};
use physics::geometry::{Bounds, Vec2, ZERO, vec2};
use physics::random::{Random, Seed};
use rules::game::ball::{Ball, BallId};
use rules::game::birds::{Arrival, Birds, Chain, Presence, Tumbler, Whistle};
use rules::game::breakout::boss::Boss;
use rules::game::breakout::bricks::{Bricks, Wound};
use rules::game::breakout::effects::{Effects, Timer};
use rules::game::breakout::tuning::LANE;
use rules::game::breakout::woodpecker::{Task, Woodpecker};
use rules::game::breakout::{
    Breakout, FallingDrop, Fuse, Gun, Score, Seat, Setup, Solidity, Tally,
};
use rules::game::run::{Run, Standing};
use rules::game::{Cause, SeatId, Ticks};
use rules::level::layout::FIELD;
use rules::level::{BrickKind, DropKind, Entry, Grid, Level, Origin, Pack};
use sfml::graphics::FloatRect;

use super::bounded::Real;
use super::schema::{self, EMPTY, Place, Rows, SaveFile};
use crate::records::PackKind;
use crate::words::Spelling;

/// In units. Anything this far into a wall is pushed back out on the right side of it.
const FIELD_MARGIN: f32 = 40.0;

pub type Checked<T> = Result<T, String>;

pub fn run(file: SaveFile) -> Checked<Run> {
    let (mut pack, index) = (pack(file.pack)?, file.level.get() - 1);
    if pack.origin == Origin::Campaign {
        renew_all_but(index, &mut pack.entries);
    }
    let entry = pack.entries.get(index).ok_or(format!("the pack has no level {}", file.level))?;
    let board = level_in_play(file.game, &entry.level)?;
    let schema::Run { lives_before, level_terms, run_terms } = file.run;
    let (lives_before, level_terms, run_terms) = (lives_before.0, level_terms.0, run_terms.0);
    Ok(Run::from_parts(
        pack.into(),
        Standing { index, lives_before, level_terms, run_terms },
        board,
    ))
}

/// The level in play stays as it was saved, and leads on into today's campaign.
fn renew_all_but(index: usize, entries: &mut [Entry]) {
    for (place, (entry, renewed)) in entries.iter_mut().zip(formats::campaign().entries).enumerate()
    {
        if place != index {
            *entry = renewed;
        }
    }
}

fn pack(saved: schema::Pack) -> Checked<Pack> {
    let origin = match saved.kind.0 {
        PackKind::Campaign => Origin::Campaign,
        PackKind::Folder => Origin::Folder(saved.path.into()),
        PackKind::File => Origin::File(saved.path.into()),
        PackKind::LBreakout => Origin::LBreakout(saved.path.into()),
        PackKind::Zip => Origin::Zip(saved.path.into()),
    };
    let entries = (1..).zip(saved.levels.0).map(|(number, saved)| {
        let file = PathBuf::from(saved.file);
        let level = formats::from_toml(&saved.toml, &file)
            .map_err(|problem| format!("in level {number}, {}", problem.cause))?;
        Ok(Entry { level, file, grid_line: saved.grid_line.map(|line| line as usize) })
    });
    Ok(Pack { name: saved.name, origin, entries: entries.collect::<Checked<_>>()? })
}

pub fn level_in_play(saved: schema::Game, level: &Level) -> Checked<Breakout> {
    let setup = Setup { difficulty: saved.setup.difficulty.0, ..Setup::default() };
    let lanes = vec![LANE; saved.seats.0.len().max(1)];
    board(saved, level, Breakout::with_lanes(level, &lanes, setup, Presence::Away, Seed(0)))
}

/// `fresh` is the level started anew, for all that the rules fix. The saved state is laid over it.
pub fn board(saved: schema::Game, level: &Level, fresh: Breakout) -> Checked<Breakout> {
    let schema::Setup { difficulty, lives, help } = saved.setup;
    let schema::Tally { ticks_in_play, ticks_with_birds, lives_lost, destroyed, pecked } =
        saved.tally;
    require(pecked <= destroyed, "the tally does not add up")?;
    let setup = Setup { difficulty: difficulty.0, lives: lives.0, help: help.0 };
    let (tiling, healing) = (level.tiling(), fresh.base_rules.healing);
    require(saved.seats.0.len() == fresh.seats.len(), "a seat is missing")?;
    let mut board = Breakout {
        setup,
        base_rules: fresh.base_rules,
        phase: saved.phase.0,
        tick: Ticks(saved.tick),
        lives: saved.lives.0,
        tally: Tally {
            time_in_play: Ticks(ticks_in_play),
            time_with_birds: Ticks(ticks_with_birds),
            lives_lost,
            destroyed,
            pecked,
        },
        seats: saved.seats.0.into_iter().zip(fresh.seats).map(seat).collect::<Checked<_>>()?,
        balls: saved.balls.map(ball),
        next_ball: BallId(saved.next_ball.0),
        pace: saved.pace.0,
        bricks: bricks(saved.bricks, level, healing)?,
        boss: boss(saved.boss, fresh.boss)?,
        is_finishing: saved.is_finishing,
        fuses: saved.fuses.map::<_, Checked<_>>(|saved| fuse(saved, tiling))?,
        drops: saved.drops.map(falling_drop),
        woodpecker: woodpecker(saved.woodpecker, tiling)?,
        birds: birds(saved.birds, fresh.birds),
        random: Random::from_state(saved.random).ok_or("`random` is all zeros")?,
        bumpers: fresh.bumpers,
        walls: fresh.walls,
    };
    board.work_out_rules();
    check_owners(&board)?;
    check_balls_and_birds(&board)?;
    Ok(board)
}

fn check_owners(Breakout { seats, balls, drops, fuses, birds, .. }: &Breakout) -> Checked<()> {
    let mut owners = (balls.iter().map(|ball| ball.owner))
        .chain(drops.iter().map(|drop| drop.towards))
        .chain(fuses.iter().filter_map(|fuse| fuse.cause.seat()))
        .chain(birds.tumbling.iter().map(|tumbler| tumbler.owner));
    require(
        owners.all(|seat| seat.0 < seats.len()),
        "something belongs to a seat that is not there",
    )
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

fn seat((saved, Seat { mut paddle, rules, .. }): (schema::Seat, Seat)) -> Checked<Seat> {
    let schema::Paddle { position, length, wanted_length, velocity, breath, whistle } =
        saved.paddle;
    paddle.whistle = Whistle { breath: breath.0, state: whistle.0 };
    paddle.place(position.0, length.0);
    (paddle.wanted_length, paddle.velocity) = (wanted_length.0, velocity.0);
    let schema::Score { points, points_before, combo, combo_left } = saved.score;
    require(points_before <= points, "the score does not add up")?;
    let effects = effects(saved.effects.0)?;
    Ok(Seat {
        paddle,
        solidity: match saved.solidity {
            schema::Solidity::Solid { still_for } => {
                Solidity::Solid { still_for: Ticks(still_for.0) }
            }
            schema::Solidity::Faded => Solidity::Faded,
        },
        gun: Gun { shots: saved.gun.shots.map(vector), reload: Ticks(saved.gun.reload.0) },
        score: Score { points, points_before, combo, combo_left: Ticks(combo_left.0) },
        rules,
        is_hurrying: saved.is_hurrying,
        effects,
    })
}

fn falling_drop(schema::FallingDrop { kind, centre, towards }: schema::FallingDrop) -> FallingDrop {
    FallingDrop { kind: kind.0, centre: vector(centre), towards: SeatId(towards) }
}

fn ball(saved: schema::Ball) -> Ball {
    let mut ball = Ball::at_rest(BallId(saved.id), SeatId(saved.owner), vector(saved.centre));
    ball.body.velocity = vector(saved.velocity);
    Ball { held_at: saved.held_at.map(|offset| offset.0), idle: Ticks(saved.idle), ..ball }
}

fn boss(saved: Option<schema::Boss>, fresh: Option<Boss>) -> Checked<Option<Boss>> {
    require(saved.is_some() == fresh.is_some(), "the boss is not the level's")?;
    Ok(saved.zip(fresh).map(|(saved, fresh)| Boss {
        // A later release may have made it weaker.
        health: saved.health.min(fresh.health),
        lap: saved.lap.0,
        turn: saved.turn,
        aim: saved.aim.map(vector),
        left: Ticks(saved.left.0),
        sore: Ticks(saved.sore.0),
        captives: saved.captives.map(|species| species.0),
        ..fresh
    }))
}

fn bricks(saved: schema::Bricks, level: &Level, healing: Ticks) -> Checked<Bricks> {
    let tiling = level.tiling();
    require(saved.clocks.0.len() == level.movers.len(), "the movers are not the level's")?;
    let kinds = grid("kinds", &saved.kinds, tiling, BrickKind::from_symbol)?;
    let origins = grid("origins", &saved.origins, tiling, BrickKind::from_symbol)?;
    let mut bricks = Bricks::empty(level, healing);
    for (index, clock) in saved.clocks.0.into_iter().enumerate() {
        bricks.wind(index, Ticks(clock.0));
    }
    for (cell, &kind) in kinds.iter() {
        if let Some(kind) = kind {
            bricks.put(cell, kind, origins[cell].unwrap_or(kind));
        }
    }
    for (place, coats) in saved.frost {
        bricks.set_frost(cell(place, tiling)?, coats);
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
    let cause = saved.lit_by.map_or(Cause::Woodpecker, |seat| Cause::Player(SeatId(seat)));
    Ok(Fuse {
        cell: cell(saved.cell, tiling)?,
        left: Ticks(saved.left.0),
        cause,
        charge: saved.charge.0,
    })
}

fn effects(saved: Vec<schema::EffectTimer>) -> Checked<Effects> {
    require(are_distinct(saved.iter().map(|timer| timer.effect.0)), "an effect is listed twice")?;
    let timers = saved.into_iter().map(|schema::EffectTimer { effect, left, total }| {
        let cause = format!("{} cannot have {left} of {total} ticks left", effect.0.word());
        require((1..=total).contains(&left), &cause)?;
        Ok(Timer { effect: effect.0, left: Ticks(left), total: Ticks(total) })
    });
    timers.collect::<Checked<_>>().map(Effects)
}

fn woodpecker(saved: schema::Woodpecker, tiling: Tiling) -> Checked<Woodpecker> {
    Ok(Woodpecker {
        position: vector(saved.position),
        task: match saved.task {
            schema::Task::Resting => Task::Resting,
            schema::Task::Flying { cell: place } => Task::Flying(cell(place, tiling)?),
            schema::Task::Pecking { cell: place, left } => {
                Task::Pecking { cell: cell(place, tiling)?, left: Ticks(left.0) }
            }
        },
        watched: Ticks(saved.watched),
        quiet: Ticks(saved.quiet),
        streak: saved.streak,
    })
}

fn birds(saved: schema::Birds, Birds { mut flock, fence, .. }: Birds) -> Birds {
    // The order is part of the state: it is the order in which forces are summed.
    saved.flock.0.into_iter().for_each(|saved| flock.add(bird(saved)));
    Birds {
        presence: saved.presence.0,
        is_button_held: saved.is_button_held,
        arriving: saved.arriving.map(|it| Arrival { bird: bird(it.bird), spot: vector(it.spot) }),
        flock,
        tumbling: saved.tumbling.map(|it| Tumbler {
            bird: bird(it.bird),
            owner: SeatId(it.owner),
            left: Ticks(it.left.0),
            blows: it.blows,
        }),
        roster: saved.roster.map(|species| species.0),
        chain: Chain { length: saved.chain, left: Ticks(saved.chain_left.0) },
        next_id: BirdId(saved.next_id.0),
        fence,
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

pub fn require(condition: bool, cause: &str) -> Checked<()> {
    if condition { Ok(()) } else { Err(cause.into()) }
}
