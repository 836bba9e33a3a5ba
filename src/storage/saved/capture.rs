//! From a game in play to the saved-game schema.

use std::num::NonZeroUsize;
use std::path;

use super::bounded::{Count, DropSymbol, Real};
use super::model::SavedGame;
use super::schema::{self, EMPTY, Place, Rows, SaveFile};
use crate::collision::Cell;
use crate::flock::Bird;
use crate::game::ball::Ball;
use crate::game::birds::Birds;
use crate::game::breakout::bricks::Bricks;
use crate::game::breakout::effects::Effect;
use crate::game::breakout::woodpecker::{Errand, Woodpecker};
use crate::game::breakout::{Breakout, FallingDrop, Fuse, Rules, Score, Substance, Tally};
use crate::geometry::Vec2;
use crate::level::{Origin, Pack};
use crate::storage::json::Format;
use crate::storage::records::PackKind;
use crate::storage::words::Word;

pub fn saved_game(saved: &SavedGame) -> SaveFile {
    SaveFile {
        format: Format,
        level: NonZeroUsize::MIN.saturating_add(saved.index),
        game: game(&saved.game),
        pack: pack(&saved.pack),
    }
}

fn pack(pack: &Pack) -> schema::Pack {
    // The next run may start in another folder.
    let path = match &pack.origin {
        Origin::Campaign => None,
        Origin::Folder(path) | Origin::File(path) | Origin::LBreakout(path) => {
            path::absolute(path).ok()
        }
    };
    let levels = pack.entries.iter().map(|entry| schema::Level {
        file: entry.file.to_string_lossy().into(),
        grid_line: entry.grid_line.and_then(|line| line.try_into().ok()),
        toml: entry.level.to_toml(),
    });
    schema::Pack {
        kind: Word(PackKind::of(&pack.origin)),
        name: pack.name.clone(),
        path: path.unwrap_or_default().to_string_lossy().into(),
        levels: levels.collect(),
    }
}

fn game(game: &Breakout) -> schema::Game {
    let Rules { difficulty, lives, help } = game.rules;
    let Score { points, combo, combo_left } = game.score;
    let Tally { time_in_play, lives_lost, destroyed, pecked, points_before } = game.tally;
    schema::Game {
        rules: schema::Rules { difficulty: Word(difficulty), lives: Word(lives), help: Word(help) },
        phase: Word(game.phase),
        tick: game.tick.0,
        lives: Count(game.lives),
        score: schema::Score { points, combo, combo_left: Count(combo_left.0) },
        tally: schema::Tally {
            ticks_in_play: time_in_play.0,
            lives_lost,
            destroyed,
            pecked,
            points_before,
        },
        paddle: paddle(game),
        balls: game.balls.iter().map(ball).collect(),
        next_ball: Count(game.next_ball.0),
        pace: Real(game.pace),
        bricks: bricks(&game.bricks),
        fuses: game.fuses.iter().map(fuse).collect(),
        drops: game.drops.iter().map(falling_drop).collect(),
        effects: game.effects.0.iter().map(effect).collect(),
        gun: schema::Gun {
            shots: game.gun.shots.iter().copied().map(pair).collect(),
            reload: Count(game.gun.reload.0),
        },
        woodpecker: woodpecker(game.woodpecker),
        birds: birds(&game.birds),
        random: game.random.state(),
    }
}

fn paddle(Breakout { paddle, substance, .. }: &Breakout) -> schema::Paddle {
    schema::Paddle {
        position: Real(paddle.position),
        length: Real(paddle.length),
        wanted_length: Real(paddle.wanted_length),
        velocity: Real(paddle.velocity),
        substance: match substance {
            Substance::Solid { still_for } => {
                schema::Substance::Solid { still_for: Count(still_for.0) }
            }
            Substance::Faded => schema::Substance::Faded,
        },
    }
}

fn ball(&Ball { id, body, held_at, idle }: &Ball) -> schema::Ball {
    let (centre, velocity) = (pair(body.centre), pair(body.velocity));
    schema::Ball { id: id.0, centre, velocity, held_at: held_at.map(Real), idle: idle.0 }
}

fn bricks(bricks: &Bricks) -> schema::Bricks {
    let rows = |symbol: &dyn Fn(Cell) -> Option<char>| -> Rows {
        let row = |row| (0..bricks.tiling.columns).map(move |column| Cell { row, column });
        let text = |number| row(number).map(|cell| symbol(cell).unwrap_or(EMPTY)).collect();
        (0..bricks.tiling.rows).map(text).collect()
    };
    let wounds = (bricks.wounds.iter())
        .map(|wound| schema::Wound { cell: place(wound.cell), left: Count(wound.left.0) });
    schema::Bricks {
        kinds: rows(&|cell| Some(bricks.get(cell)?.kind.spec().symbol)),
        origins: rows(&|cell| Some(bricks.get(cell)?.origin.spec().symbol)),
        drops: rows(&|cell| Some(bricks.drops[cell]?.spec().symbol)),
        wounds: wounds.collect(),
    }
}

fn fuse(&Fuse { cell, left, cause }: &Fuse) -> schema::Fuse {
    schema::Fuse { cell: place(cell), left: Count(left.0), cause: Word(cause) }
}

fn falling_drop(&FallingDrop { kind, centre }: &FallingDrop) -> schema::FallingDrop {
    schema::FallingDrop { kind: DropSymbol(kind), centre: pair(centre) }
}

fn effect(&Effect { kind, left, total }: &Effect) -> schema::Effect {
    schema::Effect { kind: DropSymbol(kind), left: left.0, total: total.0 }
}

fn woodpecker(woodpecker: Woodpecker) -> schema::Woodpecker {
    let Woodpecker { position, errand, watched, quiet, streak } = woodpecker;
    let errand = match errand {
        Errand::Resting => schema::Errand::Resting,
        Errand::Flying(cell) => schema::Errand::Flying { cell: place(cell) },
        Errand::Pecking { cell, left } => {
            schema::Errand::Pecking { cell: place(cell), left: Count(left.0) }
        }
    };
    let position = pair(position);
    schema::Woodpecker { position, errand, watched: watched.0, quiet: quiet.0, streak }
}

fn birds(birds: &Birds) -> schema::Birds {
    let arriving = (birds.arriving.iter())
        .map(|arrival| schema::Arrival { bird: bird(arrival.bird), spot: pair(arrival.spot) });
    let tumbling = (birds.tumbling.iter())
        .map(|tumbler| schema::Tumbler { bird: bird(tumbler.bird), left: Count(tumbler.left.0) });
    schema::Birds {
        presence: Word(birds.presence),
        arriving: arriving.collect(),
        flock: birds.flock.birds().map(bird).collect(),
        tumbling: tumbling.collect(),
        next_id: Count(birds.next_id.0),
    }
}

fn bird(Bird { id, species, body }: Bird) -> schema::Bird {
    let (centre, velocity) = (pair(body.centre), pair(body.velocity));
    schema::Bird { id: id.0, species: Word(species), centre, velocity, radius: Real(body.radius) }
}

fn place(cell: Cell) -> Place {
    [cell.column, cell.row]
}

fn pair<const LEAST: i16, const MOST: i16>(vector: Vec2) -> [Real<LEAST, MOST>; 2] {
    [Real(vector.x), Real(vector.y)]
}
