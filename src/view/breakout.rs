//! The Breakout field.

use physics::geometry::{Bounds, DOWN, Vec2, Vector, ZERO, vec2};
use rules::bot::path_from;
use rules::game::ball::BallId;
use rules::game::breakout::bricks::Brick;
use rules::game::breakout::perks::{Rule, Trigger};
use rules::game::breakout::reflexes::{MIDDLE, TIP};
use rules::game::breakout::tuning::SHOT_SPEED;
use rules::game::breakout::{BallType, Breakout, Phase, Seat, Solidity};
use rules::game::{Event, TICK_SECONDS};
use rules::level::layout::{FIELD, ROW_HEIGHT};
use rules::level::{BrickKind, Goal, Quirk, Scale};
use sfml::graphics::{Color, FloatRect};

use super::aim::draw_dots;
use super::decor::Decor;
use super::level::{draw_tracks, drop_art};
use super::masonry::{Laid, draw_wall};
use super::theme::{Theme, seat_colour};
use super::threat;
use super::{boss, goal, plain, wall, whistle, woodpecker};
use crate::ui::clock::Between;
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, INK, MIST, SKY};
use crate::ui::paint::{Art, CANVAS, Camera, Canvas, Scenery, Shade, Size, Sprite, Type};

/// On the canvas.
const WALL: f32 = 10.0;
/// Makes a row a whole 25 pixels in the usual window.
const ZOOM: f32 = 25.0 / ROW_HEIGHT;
pub const CAMERA: Camera = Camera { origin: vec2(236.0, CANVAS.y - FIELD.y * ZOOM), zoom: ZOOM };
/// More bricks than this are easy to find, and marks would hide them.
const MOST_MARKS: usize = 60;
/// Night falls and lifts over this many seconds, so that the screen never flashes.
const DUSK_SECONDS: f32 = 0.6;
/// Among more birds than this, a ball needs a dark ground to be seen against.
const CROWD: usize = 12;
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
    pub fn of(game: &Breakout, theme: Theme, camera: Camera) -> Self {
        Self {
            theme,
            camera,
            decor: Decor::new(&game.balls, game.seats.iter().map(|seat| &seat.paddle))
                .at_scale(game.bricks.scale, game.base_rules.birds.crosses)
                .painted(theme.palette),
            night: 0.0,
        }
    }

    pub fn follow(&mut self, game: &Breakout, events: &[Event]) {
        self.decor.follow(&game.balls, game.seats.iter().map(|seat| &seat.paddle), events);
        if events.iter().any(|event| matches!(event, Event::LevelCleared)) {
            self.decor.celebrate(FloatRect::from_vecs(ZERO, FIELD).grown(-FIELD.x / 4.0));
        }
        let is_dark = game.seats.iter().any(|seat| seat.rules.is_dark);
        let dusk = if is_dark && !game.is_over() { 1.0 } else { -1.0 };
        self.night = (self.night + dusk * TICK_SECONDS / DUSK_SECONDS).clamp(0.0, 1.0);
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Breakout, between: Between) {
        // In a tall window the walls run on to its foot.
        let frame = self.camera.frame(FIELD);
        let frame = FloatRect { height: canvas.window().bottom() - frame.top, ..frame };
        canvas.backdrop(Scenery { name: self.theme.scenery, dimmed: frame });
        if self.night > 0.0 {
            canvas.rectangle(frame, Color::BLACK.faded(0.85 * self.night));
        }
        self.draw_walls(
            canvas,
            frame,
            game.seats.iter().any(|seat| seat.paddle.lane.facing == DOWN),
        );
        let camera = self.camera.shifted(self.decor.shake(canvas));
        canvas.clipped(frame, |canvas| {
            canvas.through(camera, |canvas| self.draw_field(canvas, game, between))
        });
    }

    fn draw_field(&self, canvas: &mut Canvas, game: &Breakout, between: Between) {
        draw_tracks(
            canvas,
            game.bricks.groups().iter().map(|group| group.mover),
            game.bricks.tiling,
        );
        self.draw_bricks(canvas, game);
        game.wall.iter().for_each(|it| wall::draw_line(canvas, it, self.throb(canvas)));
        if game.goal == Goal::Cages {
            goal::draw_cage_marks(canvas, game, self.throb(canvas));
        } else if game.is_finishing && game.bricks.required() <= MOST_MARKS {
            self.draw_marks(canvas, game);
        }
        game.boss.iter().for_each(|it| boss::draw_body(canvas, game, it, self.decor.age));
        self.decor.draw_bumpers(canvas, &game.bumpers);
        let callers =
            Vec::from_iter(game.seats.iter().map(|seat| (&seat.paddle, &seat.rules.birds)));
        self.decor.draw_birds(canvas, &game.birds, &callers, &game.balls, between);
        game.seats.iter().for_each(|seat| self.draw_seat(canvas, seat, game, between));
        self.decor.draw_effects(canvas);
        draw_drops_and_shots(canvas, game, between);
        woodpecker::draw(canvas, game, self.decor.age);
        game.boss.iter().for_each(|it| threat::draw(canvas, game, it));

        if game.has_rivals() {
            self.decor.balls.draw_halos(canvas, between, |ball| aura(game, ball));
            let facing = |ball| owner(game, ball).paddle.lane.facing;
            self.decor.balls.draw_arrowheads(canvas, between, facing);
        } else if game.birds.roster.total() > CROWD || game.wall.is_some() {
            self.decor.balls.draw_halos(canvas, between, |_| Color::BLACK);
        }
        self.decor.balls.draw(canvas, between, |ball| aura(game, ball));
    }

    /// Dots along the way that each held ball will go, and each falling one is going.
    pub fn draw_aim(&self, canvas: &mut Canvas, game: &Breakout) {
        canvas.through(self.camera, |canvas| {
            for ball in &game.balls {
                let lane = &game.seat(ball.owner).paddle.lane;
                if ball.body.velocity.dot(lane.facing) > 0.0 {
                    continue;
                }
                let direction = match ball.held_at {
                    Some(offset) => lane.return_direction(offset),
                    None => ball.body.velocity.direction_or(DOWN),
                };
                draw_dots(canvas, &path_from(game, ball.body.centre, direction).corners);
            }
        });
    }

    fn draw_walls(&self, canvas: &mut Canvas, frame: FloatRect, is_top_open: bool) {
        let outer = frame.grown(WALL);
        let walls = |area: FloatRect, thickness: f32| {
            [
                FloatRect { height: thickness, ..area },
                FloatRect { width: thickness, ..area },
                FloatRect { left: area.right() - thickness, width: thickness, ..area },
            ]
        };
        for wall in walls(outer, WALL).into_iter().skip(is_top_open.into()) {
            canvas.rectangle(wall, self.theme.accent.mixed(INK, 0.68));
        }
        for edge in walls(frame.grown(3.0), 3.0).into_iter().skip(is_top_open.into()) {
            canvas.rectangle(edge, self.theme.accent.mixed(INK, 0.15));
        }
    }

    /// From 0 to 1, about once a second.
    fn throb(&self, canvas: &Canvas) -> f32 {
        if canvas.is_lively() { 0.5 + 0.5 * (self.decor.age.seconds() * 6.0).sin() } else { 0.5 }
    }

    fn draw_bricks(&self, canvas: &mut Canvas, game: &Breakout) {
        // A wall moves by whole pixels, all at once, or its rows would shimmer.
        let (descent, zoom) =
            (game.wall.map_or(0.0, |wall| wall.descent), canvas.pixels_per_unit());
        let nudge =
            (descent * zoom).round() / zoom - descent + game.wall.map_or(0.0, |_| 0.1 / zoom);
        let (mut laid, scale) = (Vec::new(), game.bricks.scale);
        for (cell, brick) in
            game.bricks.iter().filter(|(_, it)| it.kind.spec().quirk != Quirk::Unseen)
        {
            let area = brick.area();
            let is_empty_cage =
                brick.kind.captive().is_some() && !game.birds.are_in() && game.goal != Goal::Cages;
            let kind = if is_empty_cage { BrickKind::Yellow } else { brick.kind };
            let light = if self.night > 0.0 { self.light_at(area.centre()) } else { 1.0 };
            if light > 0.0 && canvas.is_plain() && scale == Scale::One {
                draw_plain_brick(canvas, kind, &brick);
            } else if light > 0.0 {
                laid.push(Laid {
                    cell,
                    kind,
                    area: FloatRect { top: area.top + nudge, ..area },
                    light,
                });
            }
        }
        draw_wall(canvas, &laid, scale, self.theme, self.throb(canvas));
    }

    /// Round each brick that is left, even an invisible one.
    fn draw_marks(&self, canvas: &mut Canvas, game: &Breakout) {
        let pulse = 2.0 * self.throb(canvas) - 1.0;
        for area in game.bricks.required_areas() {
            canvas.outline(area.grown(2.0), 6.0, INK);
            canvas.outline(area.grown(2.0), 3.0, Color::WHITE.mixed(GOLD, 0.5 + 0.5 * pulse));
            if !canvas.is_plain() {
                canvas.sprite(
                    Sprite::new(Art("fx", "target"), area.centre())
                        .sized(0.55)
                        .scaled(1.0 + 0.1 * pulse),
                );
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

    fn draw_seat(&self, canvas: &mut Canvas, seat: &Seat, game: &Breakout, between: Between) {
        let Seat { paddle, rules, solidity, .. } = seat;
        let facing = paddle.lane.facing;
        if let Some(floor) =
            seat.floor().and_then(|it| it.intersection(&FloatRect::from_vecs(ZERO, FIELD)))
        {
            canvas.rectangle(floor, SKY.faded(0.25));
            canvas.rectangle(face_of(floor, facing), SKY);
        }
        let colour = match game.seats.len() {
            _ if rules.is_frozen => MIST,
            1 => self.theme.accent,
            _ => seat_colour(paddle.seat),
        };
        let opacity = if *solidity == Solidity::Faded { 0.25 } else { 1.0 };
        let area = self.decor.draw_paddle(canvas, paddle, colour.faded(opacity), between);
        draw_zones(canvas, seat, area);
        if seat.swing.is_live() {
            canvas.rounded(face_of(area, facing).grown(5.0), 8.0, GOLD);
        }
        if rules.is_sticky {
            canvas.rounded(face_of(area, facing), 3.0, GOLD.faded(opacity));
        }
        if game.birds.are_in() {
            whistle::draw_breath(canvas, paddle, area);
        }
        goal::draw_returns(canvas, game, area);
        if rules.gun.is_some() {
            let muzzle = area.centre() + facing * (area.height / 2.0 + 5.0);
            canvas.sprite(Sprite::new(Art("piece", "gun"), muzzle).stretched(vec2(1.0, -facing.y)));
        }
    }
}

/// Marks the parts of the paddle that set off a perk.
fn draw_zones(canvas: &mut Canvas, Seat { paddle, rules, .. }: &Seat, area: FloatRect) {
    let (face, reach) = (face_of(area, paddle.lane.facing), paddle.reach());
    let mut mark = |from: f32, to: f32| {
        let zone = FloatRect {
            left: face.centre().x + from,
            top: face.top - 3.0,
            width: to - from,
            ..face
        };
        canvas.rounded(zone, 3.0, CORAL);
    };
    for (_, rule) in rules.perks.rules() {
        match rule {
            Rule::When(Trigger::Middle, _) => mark(-MIDDLE * reach, MIDDLE * reach),
            Rule::When(Trigger::Tip, _) => {
                mark(-area.width / 2.0, -TIP * reach);
                mark(TIP * reach, area.width / 2.0);
            }
            _ => {}
        }
    }
}

/// A strip along the side of `area` that is `facing` the field.
fn face_of(area: FloatRect, facing: Vec2) -> FloatRect {
    const DEPTH: f32 = 6.0;
    let centre = area.centre() + facing * ((area.height - DEPTH) / 2.0);
    FloatRect::around(centre, vec2(area.width, DEPTH))
}

/// Any but a plain brick bears its symbol from the level format.
fn draw_plain_brick(canvas: &mut Canvas, kind: BrickKind, brick: &Brick) {
    plain::draw_block(canvas, brick.block, DOWN * brick.descent);
    canvas.outline(brick.area(), 2.0, Color::BLACK);
    if kind.spec().paint.is_none() {
        let style = Type::new(Size::Small).coloured(INK).centred();
        canvas.text(&kind.spec().symbol.to_string(), brick.area().centre(), style);
    }
}

fn draw_drops_and_shots(canvas: &mut Canvas, game: &Breakout, between: Between) {
    let behind = if game.is_over() { 0.0 } else { between.seconds_behind() };
    for drop in &game.drops {
        let Seat { paddle, rules, .. } = game.seat(drop.towards);
        let centre = drop.centre + paddle.lane.facing * (rules.drop_speed * behind);
        canvas.sprite(Sprite::new(drop_art(drop.kind), centre));
    }
    for Seat { paddle, gun, .. } in &game.seats {
        for &shot in &gun.shots {
            let centre = shot - paddle.lane.facing * (SHOT_SPEED * behind);
            canvas.sprite(Sprite::new(Art("piece", "shot"), centre));
        }
    }
}

fn owner(game: &Breakout, ball: BallId) -> &Seat {
    let ball = game.balls.iter().find(|it| it.id == ball);
    ball.map_or(&game.seats[0], |ball| game.seat(ball.owner))
}

/// Between rivals it tells whose the ball is, since only the other's can score. Between
/// partners it tells who should take it.
fn aura(game: &Breakout, ball: BallId) -> Color {
    let seat = owner(game, ball);
    if game.has_rivals() {
        return seat_colour(seat.paddle.seat);
    } else if game.has_partners() && game.phase == Phase::Playing {
        return seat_colour(seat.paddle.seat.other());
    }
    match seat.rules.ball {
        BallType::Plain => CREAM,
        BallType::Energy => SKY,
        BallType::Explosive => CORAL,
        BallType::Weak => MIST.faded(0.4),
    }
}
