//! The trace: the starting state, then one line of JSON after each tick.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::{Value, json};
use sfml::graphics::FloatRect;

use crate::collision::Body;
use crate::game::{Cause, Deed, Event, Means, Scene};
use crate::geometry::{Bounds, Circle, Vec2};

pub struct Trace {
    path: PathBuf,
    file: BufWriter<Box<dyn Write>>,
    /// Runs on across levels and rematches.
    tick: u64,
    previous: Option<Scene>,
}

impl Trace {
    pub fn create(path: &Path) -> Result<Self> {
        let file = File::create(path).with_context(|| cannot_write(path))?;
        Ok(Self::to(path, Box::new(file)))
    }

    pub fn to_standard_output() -> Self {
        Self::to(Path::new("standard output"), Box::new(io::stdout()))
    }

    fn to(path: &Path, file: Box<dyn Write>) -> Self {
        Self { path: path.into(), file: BufWriter::new(file), tick: 0, previous: None }
    }

    pub fn is_empty(&self) -> bool {
        self.previous.is_none()
    }

    /// Writes the next line, and flushes it for anyone who is following the file.
    pub fn record(&mut self, scene: Scene, events: &[Event]) -> Result<()> {
        let previous = self.previous.as_ref();
        let line = Line {
            tick: self.tick,
            balls: scene.balls.iter().map(|ball| Flier::new(ball.id.0, ball.body)).collect(),
            birds: birds_of(&scene),
            paddles: (scene.paddles.iter().zip(&scene.breaths))
                .map(|(area, &breath)| Paddle { area: Rect::new(area), breath })
                .collect(),
            movers: scene.movers.iter().map(Rect::new).collect(),
            boss: (!scene.weak_points.is_empty()).then(|| Boss {
                hide: scene.hide.iter().map(Round::new).collect(),
                weak_points: scene.weak_points.iter().map(Round::new).collect(),
            }),
            events: events.iter().filter_map(describe).collect(),
            field: (previous.is_none_or(|old| old.field != scene.field))
                .then_some(Size { w: scene.field.x, h: scene.field.y }),
            bricks: (previous.is_none_or(|old| old.bricks != scene.bricks))
                .then(|| scene.bricks.iter().map(Rect::new).collect()),
            bumpers: (previous.is_none_or(|old| old.bumpers != scene.bumpers))
                .then(|| scene.bumpers.iter().map(Round::new).collect()),
        };
        self.tick += 1;
        self.previous = Some(scene);
        self.write(&line).with_context(|| cannot_write(&self.path))
    }

    fn write(&mut self, line: &Line) -> io::Result<()> {
        serde_json::to_writer(&mut self.file, line)?;
        writeln!(self.file)?;
        self.file.flush()
    }
}

fn cannot_write(path: &Path) -> String {
    format!("{}: cannot write the trace", path.display())
}

#[derive(Serialize)]
struct Line {
    tick: u64,
    balls: Vec<Flier>,
    birds: Vec<Bird>,
    paddles: Vec<Paddle>,
    movers: Vec<Rect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    boss: Option<Boss>,
    events: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bricks: Option<Vec<Rect>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bumpers: Option<Vec<Round>>,
}

#[derive(Serialize)]
struct Boss {
    hide: Vec<Round>,
    weak_points: Vec<Round>,
}

#[derive(Serialize)]
struct Flier {
    id: u32,
    x: f32,
    y: f32,
    vx: f32,
    vy: f32,
    r: f32,
}

impl Flier {
    fn new(id: u32, Body { centre, velocity, radius }: Body) -> Self {
        Self { id, x: centre.x, y: centre.y, vx: velocity.x, vy: velocity.y, r: radius }
    }
}

#[derive(Serialize)]
struct Bird {
    #[serde(flatten)]
    flier: Flier,
    species: &'static str,
    state: &'static str,
}

fn birds_of(scene: &Scene) -> Vec<Bird> {
    let flying = scene.birds.len() - scene.tumbling;
    let birds = scene.birds.iter().enumerate().map(|(index, bird)| Bird {
        flier: Flier::new(bird.id.0, bird.body),
        species: bird.species.into(),
        state: if index < flying { "flying" } else { "tumbling" },
    });
    birds.collect()
}

#[derive(Serialize)]
struct Paddle {
    #[serde(flatten)]
    area: Rect,
    breath: f32,
}

#[derive(Serialize)]
struct Rect {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

impl Rect {
    fn new(rect: &FloatRect) -> Self {
        Self { x: rect.centre().x, y: rect.centre().y, w: rect.width, h: rect.height }
    }
}

#[derive(Serialize)]
struct Round {
    x: f32,
    y: f32,
    r: f32,
}

impl Round {
    fn new(circle: &Circle) -> Self {
        Self { x: circle.centre.x, y: circle.centre.y, r: circle.radius }
    }
}

#[derive(Serialize)]
struct Size {
    w: f32,
    h: f32,
}

/// An event's entry. These names are public, so they are spelt out rather than derived.
fn describe(event: &Event) -> Option<Value> {
    let placed = |kind: &str, at: Vec2| json!({ "kind": kind, "x": at.x, "y": at.y });
    let with = |mut entry: Value, key: &str, value: Value| {
        entry[key] = value;
        entry
    };
    Some(match *event {
        Event::Contact { .. } | Event::BirdKnock(_) | Event::BirdLeft(_) | Event::PowerUsed(_) => {
            return None;
        }
        Event::Countdown { beats_left } => json!({ "kind": "countdown", "beats": beats_left }),
        Event::Served { at } => placed("served", at),
        Event::PaddleHit { at } => placed("paddle_hit", at),
        Event::WallHit { at } => placed("wall_hit", at),
        Event::BumperHit { at, .. } => placed("bumper_hit", at),
        Event::BallLost { at } => placed("ball_lost", at),
        Event::BallRecalled { from } => placed("ball_recalled", from),
        Event::PointScored { by } => json!({ "kind": "point", "by": by.name() }),
        Event::MatchWon { by } => json!({ "kind": "match_won", "by": by.name() }),
        Event::BrickHit { area, .. } => placed("brick_hit", area.centre()),
        Event::BrickDestroyed { area, cause, with: means, points, .. } => {
            let by = match cause {
                Cause::Player(_) => "player",
                Cause::Woodpecker => "woodpecker",
            };
            let entry = with(placed("brick_destroyed", area.centre()), "by", by.into());
            let means = match means {
                Means::Ball => "ball",
                Means::Bird(_) => "bird",
                Means::Shot => "shot",
                Means::Blast => "blast",
            };
            with(with(entry, "with", means.into()), "points", points.into())
        }
        Event::BrickGrown { area } => placed("brick_grown", area.centre()),
        Event::BrickHealed { area } => placed("brick_healed", area.centre()),
        Event::Explosion { at } => placed("explosion", at),
        Event::DropCaught { at, kind } => {
            with(placed("drop_caught", at), "drop", kind.spec().key.into())
        }
        Event::ShotFired { at } => placed("shot", at),
        Event::Peck { at } => placed("peck", at),
        Event::FinishBegan => json!({ "kind": "finish" }),
        Event::Boss { deed, at } => {
            let kind = match deed {
                Deed::Warned => "boss_warned",
                Deed::Attacked => "boss_attacked",
                Deed::Hurt => "boss_hurt",
                Deed::Staggered => "boss_staggered",
                Deed::Enraged => "boss_enraged",
                Deed::Beaten => "boss_beaten",
            };
            placed(kind, at)
        }
        Event::LevelCleared => json!({ "kind": "level_cleared" }),
        Event::GameOver => json!({ "kind": "game_over" }),
        Event::BirdsCalled => json!({ "kind": "birds_on" }),
        Event::BirdsDismissed => json!({ "kind": "birds_off" }),
        Event::BirdHit { bird, chain, .. } => {
            let entry = with(placed("bird_hit", bird.body.centre), "bird", bird.id.0.into());
            with(entry, "chain", chain.into())
        }
        Event::BirdFreed { at, species } => {
            with(placed("bird_freed", at), "species", <&str>::from(species).into())
        }
        Event::BirdPerched { at } => placed("bird_perched", at),
        Event::BirdBatted(bird) => placed("bird_batted", bird.body.centre),
        Event::WhistleBegan { at } => placed("whistle", at),
        Event::OutOfBreath { at } => placed("out_of_breath", at),
    })
}

#[cfg(test)]
mod tests {
    use crate::level::DropKind;

    #[test]
    fn every_drop_keeps_the_name_that_scripts_know_it_by() {
        let released = "points-200 points-500 points-1000 points-2000 points-5000 points-10000 \
            gold-shower wider extra-life extra-ball sticky floor gun energy-ball \
            explosive-ball slow good-magnet joker more-time mystery narrower \
            weak-ball fast frozen darkness chaos ghost bad-magnet reset";
        for name in released.split(' ') {
            assert!(DropKind::ALL.iter().any(|kind| kind.spec().key == name), "{name}");
        }
    }
}
