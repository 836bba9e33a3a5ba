//! The trace: the starting state, then one line of JSON after each tick.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use physics::collision::Body;
use physics::geometry::{Bounds, Circle};
use rules::game::{Event, Scene, WallScene};
use serde::Serialize;
use serde_json::Value;
use sfml::graphics::FloatRect;

use super::entries::{describe, describe_offer};

pub struct Trace {
    path: PathBuf,
    file: BufWriter<Box<dyn Write + Send>>,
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

    fn to(path: &Path, file: Box<dyn Write + Send>) -> Self {
        Self { path: path.into(), file: BufWriter::new(file), tick: 0, previous: None }
    }

    pub fn is_empty(&self) -> bool {
        self.previous.is_none()
    }

    /// Writes the next line, and flushes it for anyone who is following the file.
    pub fn record(&mut self, mut scene: Scene, events: &[Event]) -> Result<()> {
        if scene.wall.is_some() {
            scene.bricks.clear();
        }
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
            wall: scene
                .wall
                .as_ref()
                .map(|wall| Wall::new(wall, previous.and_then(|old| old.wall.as_ref()))),
            offers: scene.offers.iter().map(describe_offer).collect(),
            events: events.iter().filter_map(|event| describe(event, &scene)).collect(),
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
    #[serde(skip_serializing_if = "Option::is_none")]
    wall: Option<Wall>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    offers: Vec<Value>,
    events: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bricks: Option<Vec<Rect>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bumpers: Option<Vec<Round>>,
}

#[derive(Serialize)]
struct Wall {
    line: f32,
    gauge: f32,
    front: Vec<Option<f32>>,
    top: f32,
    row_height: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<String>>,
}

impl Wall {
    fn new(wall: &WallScene, previous: Option<&WallScene>) -> Self {
        let WallScene { line, gauge, top, row_height, .. } = *wall;
        let cells = previous.is_none_or(|old| old.rows != wall.rows).then(|| wall.rows.clone());
        Self { line, gauge, front: wall.front.clone(), top, row_height, cells }
    }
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

#[cfg(test)]
mod tests {
    use rules::level::DropKind;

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
