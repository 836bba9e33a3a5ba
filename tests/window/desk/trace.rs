//! Follows a `--trace` file while the game writes it.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use serde::Deserialize;

use super::wait_for;

/// One line of a trace.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Tick {
    pub tick: u64,
    pub balls: Vec<Thing>,
    pub birds: Vec<Thing>,
    pub paddles: Vec<Thing>,
    /// Carried over from the last line that listed them.
    pub bricks: Option<Vec<Thing>>,
    events: Vec<Event>,
}

/// Anything with a centre.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Thing {
    /// Balls and birds have one.
    id: Option<u64>,
    pub x: f32,
    pub y: f32,
    /// A paddle has some.
    pub breath: Option<f32>,
}

impl Thing {
    pub fn distance(&self, other: &Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

#[derive(Clone, Debug, Deserialize)]
struct Event {
    kind: String,
}

impl Tick {
    pub fn has(&self, event: &str) -> bool {
        self.events.iter().any(|it| it.kind == event)
    }

    pub fn brick_count(&self) -> usize {
        self.bricks.as_ref().map_or(0, Vec::len)
    }

    /// Whether a ball, bird or paddle is at least this far from where it was in `before`.
    pub fn has_moved(&self, units: f32, before: &Self) -> bool {
        self.movers().iter().zip(&before.movers()).any(|(now, then)| now.distance(then) >= units)
    }

    /// Sorted by id, because the trace's order changes as birds cross the cells of the grid.
    fn movers(&self) -> Vec<Thing> {
        let mut kinds = [self.balls.clone(), self.birds.clone(), self.paddles.clone()];
        for things in &mut kinds {
            things.sort_by_key(|it| it.id);
        }
        kinds.concat()
    }

    /// Everything is where it was in `before`, but for one tick of play.
    #[track_caller]
    pub fn assert_follows(&self, before: &Self) {
        let (now, earlier) = (self.movers(), before.movers());
        let is_near = !self.has_moved(15.0, before);
        assert!(is_near && now.len() == earlier.len(), "{earlier:?} became {now:?}");
        assert!(self.bricks == before.bricks || self.has("brick_destroyed"));
    }
}

/// Reads forwards only: each wait starts where the last one ended.
pub struct Trace {
    /// The last line read.
    pub now: Tick,
    file: BufReader<File>,
    unfinished_line: String,
}

impl Trace {
    /// Waits for the starting state.
    pub fn follow(path: &Path) -> Self {
        let file = BufReader::new(wait_for("the trace", || File::open(path).ok()));
        let mut trace = Self { now: Tick::default(), file, unfinished_line: String::new() };
        trace.wait_for("the starting state", |_| true);
        trace
    }

    /// Reads on to the first tick of which `holds` is true.
    #[track_caller]
    pub fn wait_for(&mut self, what: &str, mut holds: impl FnMut(&Tick) -> bool) -> Tick {
        wait_for(what, || std::iter::from_fn(|| self.advance()).find(&mut holds))
    }

    /// As `wait_for`, given the tick before as well.
    #[track_caller]
    pub fn wait_for_change(&mut self, what: &str, holds: impl Fn(&Tick, &Tick) -> bool) -> Tick {
        let mut before = self.now.clone();
        self.wait_for(what, |now| holds(&std::mem::replace(&mut before, now.clone()), now))
    }

    /// Reads on by this many ticks. There are 120 in a second.
    #[track_caller]
    pub fn skip(&mut self, ticks: u64) -> Tick {
        let goal = self.now.tick + ticks;
        self.wait_for(&format!("tick {goal}"), |it| it.tick == goal)
    }

    /// Reads all that has been written.
    pub fn catch_up(&mut self) -> Tick {
        while self.advance().is_some() {}
        self.now.clone()
    }

    fn advance(&mut self) -> Option<Tick> {
        self.file.read_line(&mut self.unfinished_line).unwrap();
        let mut tick: Tick =
            serde_json::from_str(self.unfinished_line.strip_suffix('\n')?).unwrap();
        self.unfinished_line.clear();
        tick.bricks = tick.bricks.or(self.now.bricks.take());
        self.now = tick.clone();
        Some(tick)
    }
}
