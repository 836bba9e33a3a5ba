//! From a run in play to the saved-game schema.
//!
//! Each value is taken apart with no `..`, so that a new field does not compile until it is saved.

use std::io;
use std::num::NonZeroUsize;
use std::path::{self, Path};
use std::sync::Arc;

use physics::collision::Cell;
use physics::flock::Bird;
use physics::geometry::Vec2;
use rules::game::Cause;
use rules::game::ball::Ball;
use rules::game::birds::{Arrival, Birds, Chain, Tumbler, Whistle};
use rules::game::breakout::boss::Boss;
use rules::game::breakout::bricks::Bricks;
use rules::game::breakout::effects::Timer;
use rules::game::breakout::woodpecker::{Task, Woodpecker};
use rules::game::breakout::{
    Breakout, FallingDrop, Fuse, Gun, Score, Seat, Setup, Solidity, Tally,
};
use rules::game::paddle::Paddle;
use rules::game::run::{Run, Standing};
use rules::level::{Entry, Origin, Pack};

use super::bounded::{Count, DropSymbol, Real};
use super::schema::{self, EMPTY, Place, Rows, SaveFile};
use super::{Snapshot, restore};
use crate::json::{self, Schema};
use crate::records::PackKind;
use crate::words::Word;

/// A run, quickly taken and fit for another thread. The pack, which may be large, is only shared.
pub struct Capture {
    pack: Arc<Pack>,
    standing: Standing,
    game: schema::Game,
}

impl Capture {
    pub fn of(run: &Run) -> Self {
        let (pack, standing, board) = run.parts();
        Self { pack: pack.clone(), standing, game: game(board) }
    }

    pub(super) fn to_file(&self) -> SaveFile {
        let Standing { index, lives_before, level_terms, run_terms } = self.standing;
        SaveFile {
            format: SaveFile::FORMAT,
            level: NonZeroUsize::MIN.saturating_add(index),
            run: schema::Run {
                lives_before: Count(lives_before),
                level_terms: Word(level_terms),
                run_terms: Word(run_terms),
            },
            game: self.game.clone(),
            pack: pack(&self.pack),
        }
    }
}

impl Snapshot for Capture {
    fn text(&self) -> io::Result<String> {
        // The pack may be large, and has been read once already.
        let level = &self.pack.entries[self.standing.index].level;
        let game = serde_json::from_str(&serde_json::to_string(&self.game)?)?;
        restore::level_in_play(game, level).map_err(io::Error::other)?;
        json::text_of(&self.to_file())
    }
}

fn pack(Pack { name, origin, entries }: &Pack) -> schema::Pack {
    // The next run may start in another folder. The campaign's files are inside the program.
    let whole = |path: &Path| {
        let absolute = path::absolute(path).ok().filter(|_| *origin != Origin::Campaign);
        absolute.as_deref().unwrap_or(path).into()
    };
    let path = origin.path().unwrap_or(Path::new(""));
    let levels = entries.iter().map(|Entry { level, file, grid_line }| schema::Level {
        file: whole(file),
        grid_line: grid_line.and_then(|line| line.try_into().ok()),
        toml: formats::to_toml(&level),
    });
    let kind = Word(PackKind::of(origin));
    schema::Pack { kind, name: name.clone(), path: whole(path), levels: levels.collect() }
}

pub(super) fn game(board: &Breakout) -> schema::Game {
    let Breakout {
        setup: Setup { difficulty, lives: lives_rule, help },
        phase,
        tick,
        lives,
        tally: Tally { time_in_play, time_with_birds, lives_lost, destroyed, pecked },
        ref seats,
        ref balls,
        next_ball,
        pace,
        ref bricks,
        ref boss,
        is_finishing,
        ref fuses,
        ref drops,
        woodpecker,
        ref birds,
        ref random,
        // The level and the setup give these.
        base_rules: _,
        bumpers: _,
        walls: _,
    } = *board;
    schema::Game {
        setup: schema::Setup {
            difficulty: Word(difficulty),
            lives: Word(lives_rule),
            help: Word(help),
        },
        phase: Word(phase),
        tick: tick.0,
        lives: Count(lives),
        tally: schema::Tally {
            ticks_in_play: time_in_play.0,
            ticks_with_birds: time_with_birds.0,
            lives_lost,
            destroyed,
            pecked,
        },
        seats: seats.iter().map(seat).collect(),
        balls: balls.iter().map(ball).collect(),
        next_ball: Count(next_ball.0),
        pace: Real(pace),
        bricks: self::bricks(bricks),
        boss: boss.as_ref().map(self::boss),
        is_finishing,
        fuses: fuses.iter().map(fuse).collect(),
        drops: drops.iter().map(falling_drop).collect(),
        woodpecker: self::woodpecker(woodpecker),
        birds: self::birds(birds),
        random: random.state(),
    }
}

fn seat(
    Seat { paddle, solidity, gun, score, effects, is_hurrying, rules: _ }: &Seat,
) -> schema::Seat {
    let Paddle {
        position,
        length,
        wanted_length,
        velocity,
        whistle,
        agility: _,
        seat: _,
        lane: _,
        block: _,
    } = *paddle;
    let Whistle { breath, state } = whistle;
    let Score { points, points_before, combo, combo_left } = *score;
    let Gun { shots, reload } = gun;
    schema::Seat {
        paddle: schema::Paddle {
            position: Real(position),
            length: Real(length),
            wanted_length: Real(wanted_length),
            velocity: Real(velocity),
            breath: Real(breath),
            whistle: Word(state),
        },
        solidity: match solidity {
            Solidity::Solid { still_for } => {
                schema::Solidity::Solid { still_for: Count(still_for.0) }
            }
            Solidity::Faded => schema::Solidity::Faded,
        },
        gun: schema::Gun {
            shots: shots.iter().copied().map(pair).collect(),
            reload: Count(reload.0),
        },
        score: schema::Score { points, points_before, combo, combo_left: Count(combo_left.0) },
        effects: effects.0.iter().map(timer).collect(),
        is_hurrying: *is_hurrying,
    }
}

fn ball(&Ball { id, body, owner, held_at, idle }: &Ball) -> schema::Ball {
    let (centre, velocity, held_at) = (pair(body.centre), pair(body.velocity), held_at.map(Real));
    schema::Ball { id: id.0, owner: owner.0, centre, velocity, held_at, idle: idle.0 }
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
        frost: (bricks.iter().filter(|(_, brick)| brick.frost > 0))
            .map(|(cell, brick)| (place(cell), brick.frost))
            .collect(),
        clocks: bricks.groups().iter().map(|group| Count(group.clock.0)).collect(),
    }
}

fn boss(boss: &Boss) -> schema::Boss {
    let Boss { health, lap, turn, aim, left, sore, captives, kind: _, blueprint: _ } = *boss;
    schema::Boss {
        health,
        lap: Real(lap),
        turn,
        aim: aim.map(pair),
        left: Count(left.0),
        sore: Count(sore.0),
        captives: captives.birds().map(Word).collect(),
    }
}

fn fuse(&Fuse { cell, left, cause, charge }: &Fuse) -> schema::Fuse {
    let lit_by = match cause {
        Cause::Player(seat) => Some(seat.0),
        Cause::Woodpecker => None,
    };
    schema::Fuse { cell: place(cell), left: Count(left.0), lit_by, charge: Word(charge) }
}

fn falling_drop(&FallingDrop { kind, centre, towards }: &FallingDrop) -> schema::FallingDrop {
    schema::FallingDrop { kind: DropSymbol(kind), centre: pair(centre), towards: towards.0 }
}

fn timer(&Timer { effect, left, total }: &Timer) -> schema::EffectTimer {
    schema::EffectTimer { effect: Word(effect), left: left.0, total: total.0 }
}

fn woodpecker(woodpecker: Woodpecker) -> schema::Woodpecker {
    let Woodpecker { position, task, watched, quiet, streak } = woodpecker;
    let task = match task {
        Task::Resting => schema::Task::Resting,
        Task::Flying(cell) => schema::Task::Flying { cell: place(cell) },
        Task::Pecking { cell, left } => {
            schema::Task::Pecking { cell: place(cell), left: Count(left.0) }
        }
    };
    let position = pair(position);
    schema::Woodpecker { position, task, watched: watched.0, quiet: quiet.0, streak }
}

fn birds(birds: &Birds) -> schema::Birds {
    let Birds {
        presence,
        is_button_held,
        roster,
        arriving,
        flock,
        tumbling,
        chain,
        next_id,
        fence: _,
    } = birds;
    let Chain { length, left } = *chain;
    let arrival =
        |&Arrival { bird: it, spot }| schema::Arrival { bird: bird(it), spot: pair(spot) };
    let tumbler = |&Tumbler { bird: it, owner, left, blows }| schema::Tumbler {
        bird: bird(it),
        owner: owner.0,
        left: Count(left.0),
        blows,
    };
    schema::Birds {
        presence: Word(*presence),
        is_button_held: *is_button_held,
        arriving: arriving.iter().map(arrival).collect(),
        flock: flock.birds().map(bird).collect(),
        tumbling: tumbling.iter().map(tumbler).collect(),
        roster: roster.birds().map(Word).collect(),
        chain: length,
        chain_left: Count(left.0),
        next_id: Count(next_id.0),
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
