//! The Breakout field.

use std::slice;

use sfml::graphics::{Color, FloatRect};

use super::aim::draw_dots;
use super::decor::Decor;
use super::level::{draw_brick, drop_art};
use super::piece::draw_paddle;
use super::theme::Theme;
use super::woodpecker;
use crate::bot::path_from;
use crate::game::breakout::tuning::{DROP_SPEED, FLOOR_TOP, SHOT_SPEED};
use crate::game::breakout::{Breakout, Substance};
use crate::game::{Event, TICK_SECONDS};
use crate::geometry::{Bounds, DOWN, UP, Vec2, Vector, ZERO, vec2};
use crate::level::layout::{FIELD, ROW_HEIGHT};
use crate::level::{DropKind, Quirk};
use crate::ui::clock::Between;
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, INK, MIST, SKY};
use crate::ui::paint::{Art, CANVAS, Camera, Canvas, Scenery, Shade, Sprite};

/// On the canvas.
const WALL: f32 = 10.0;
/// Makes a row a whole 25 pixels in the usual window.
const ZOOM: f32 = 25.0 / ROW_HEIGHT;
pub const CAMERA: Camera = Camera { origin: vec2(236.0, CANVAS.y - FIELD.y * ZOOM), zoom: ZOOM };
/// Night falls and lifts over this many seconds, so that the screen never flashes.
const DUSK_SECONDS: f32 = 0.6;
/// In the dark, a ball lights bricks this many units away.
const LAMPLIGHT: f32 = 120.0;

#[derive(Clone, Debug)]
pub struct BreakoutView {
    pub theme: Theme,
    pub camera: Camera,
    decor: Decor,
    /// From 0 in daylight to 1 under the Darkness drop.
    night: f32,
}

impl BreakoutView {
    pub fn new(game: &Breakout, theme: Theme, camera: Camera) -> Self {
        Self {
            theme,
            camera,
            decor: Decor::new(&game.balls, slice::from_ref(&game.paddle)),
            night: 0.0,
        }
    }

    pub fn follow(&mut self, game: &Breakout, events: &[Event]) {
        self.decor.follow(&game.balls, slice::from_ref(&game.paddle), events);
        if events.contains(&Event::LevelCleared) {
            self.decor.celebrate(FloatRect::from_vecs(ZERO, FIELD).grown(-FIELD.x / 4.0));
        }
        let dusk = if game.effects.has(DropKind::Darkness) && !game.is_over() { 1.0 } else { -1.0 };
        self.night = (self.night + dusk * TICK_SECONDS / DUSK_SECONDS).clamp(0.0, 1.0);
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Breakout, between: Between) {
        let frame = self.camera.frame(FIELD);
        canvas.backdrop(Scenery { name: self.theme.scenery, dimmed: frame });
        if self.night > 0.0 {
            canvas.rectangle(frame, Color::BLACK.faded(0.85 * self.night));
        }
        self.draw_walls(canvas, frame);
        canvas.through(self.camera.shifted(self.decor.shake(canvas)), |canvas| {
            self.draw_bricks(canvas, game);
            self.decor.draw_bumpers(canvas, &game.bumpers);
            self.decor.draw_birds(canvas, &game.birds, between);
            self.draw_paddle(canvas, game, between);
            self.decor.draw_effects(canvas);
            draw_drops_and_shots(canvas, game, between);
            woodpecker::draw(canvas, game, self.decor.age);
            self.decor.balls.draw(canvas, between, aura(game));
        });
    }

    /// Dots along the way that each held ball will go, and each falling one is going.
    pub fn draw_aim(&self, canvas: &mut Canvas, game: &Breakout) {
        canvas.through(self.camera, |canvas| {
            for ball in game.balls.iter().filter(|ball| ball.body.velocity.y >= 0.0) {
                let direction = match ball.held_at {
                    Some(offset) => game.paddle.lane.return_direction(offset),
                    None => ball.body.velocity.direction_or(DOWN),
                };
                draw_dots(canvas, &path_from(game, ball.body.centre, direction).corners);
            }
        });
    }

    fn draw_walls(&self, canvas: &mut Canvas, frame: FloatRect) {
        let outer = frame.grown(WALL);
        let walls = |area: FloatRect, thickness: f32| {
            [
                FloatRect { height: thickness, ..area },
                FloatRect { width: thickness, ..area },
                FloatRect { left: area.right() - thickness, width: thickness, ..area },
            ]
        };
        for wall in walls(outer, WALL) {
            canvas.rectangle(wall, self.theme.accent.mixed(INK, 0.68));
        }
        for edge in walls(frame.grown(3.0), 3.0) {
            canvas.rectangle(edge, self.theme.accent.mixed(INK, 0.15));
        }
    }

    fn draw_bricks(&self, canvas: &mut Canvas, game: &Breakout) {
        for (_, brick) in
            game.bricks.iter().filter(|(_, brick)| brick.kind.spec().quirk != Quirk::Unseen)
        {
            let area = brick.block.bounds();
            let light = if self.night > 0.0 { self.light_at(area.centre()) } else { 1.0 };
            if light > 0.0 {
                draw_brick(canvas, brick.kind, area, self.theme.tint(brick.kind).faded(light));
            }
        }
    }

    fn light_at(&self, point: Vec2) -> f32 {
        let lamp = self
            .decor
            .balls
            .nearest(point)
            .map_or(0.0, |ball| 1.0 - (ball - point).length() / LAMPLIGHT);
        lamp.max(1.0 - self.night)
    }

    fn draw_paddle(&self, canvas: &mut Canvas, game: &Breakout, between: Between) {
        let has = |kind| game.effects.has(kind);
        if has(DropKind::Floor) {
            let floor = FloatRect::new(0.0, FLOOR_TOP, FIELD.x, 6.0);
            canvas.rectangle(FloatRect { height: FIELD.y - FLOOR_TOP, ..floor }, SKY.faded(0.25));
            canvas.rectangle(floor, SKY);
        }
        let area = self.decor.paddle_area(canvas, 0, &game.paddle, between);
        if has(DropKind::Gun) {
            canvas.sprite(Sprite::new(Art("piece", "gun"), vec2(area.centre().x, area.top - 5.0)));
        }
        let colour = if has(DropKind::Frozen) { MIST } else { self.theme.accent };
        let opacity = if game.substance == Substance::Faded { 0.25 } else { 1.0 };
        draw_paddle(canvas, area, colour.faded(opacity));
        if has(DropKind::Sticky) {
            canvas.rounded(FloatRect { height: 6.0, ..area }, 3.0, GOLD.faded(opacity));
        }
    }
}

fn draw_drops_and_shots(canvas: &mut Canvas, game: &Breakout, between: Between) {
    let behind = if game.is_over() { 0.0 } else { between.seconds_behind() };
    for drop in &game.drops {
        canvas.sprite(Sprite::new(drop_art(drop.kind), drop.centre + UP * (DROP_SPEED * behind)));
    }
    for &shot in &game.gun.shots {
        canvas.sprite(Sprite::new(Art("piece", "shot"), shot + DOWN * (SHOT_SPEED * behind)));
    }
}

fn aura(game: &Breakout) -> Color {
    let auras = [
        (DropKind::EnergyBall, SKY),
        (DropKind::ExplosiveBall, CORAL),
        (DropKind::WeakBall, MIST.faded(0.4)),
    ];
    auras.into_iter().find(|&(kind, _)| game.effects.has(kind)).map_or(CREAM, |(_, colour)| colour)
}
