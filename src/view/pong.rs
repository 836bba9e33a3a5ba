//! The Pong court and its scoreboard.

use std::slice;

use language::tr;
use physics::geometry::{Bounds, Circle, Vector, vec2};
use rules::bot::path_across;
use rules::game::pong::court::{BIRD_RULES, CENTRE, FIELD};
use rules::game::pong::{BEAT, Phase, Pong, SERVE_SPEED, TOP_SPEED};
use rules::game::{Event, Game, SeatId};
use sfml::graphics::{Color, FloatRect};

use super::aim::draw_dots;
use super::decor::Decor;
use super::tally::{Count, Tally};
use super::theme::seat_colour;
use super::whistle;
use crate::ui::clock::Between;
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, INK};
use crate::ui::paint::{Art, CANVAS, Camera, Canvas, Scenery, Shade, Size, Sprite, Type};

pub const CAMERA: Camera = Camera { origin: vec2((CANVAS.x - FIELD.x) / 2.0, 72.0), zoom: 1.0 };
const WALL: f32 = 6.0;
const SCORE_LINE: f32 = 34.0;
const NET_DASHES: u8 = 15;

pub fn colour_of(side: SeatId) -> Color {
    seat_colour(side)
}

#[derive(Clone, Debug)]
pub struct PongView {
    decor: Decor,
    tally: Tally,
}

impl PongView {
    pub fn new(game: &Pong) -> Self {
        Self {
            decor: Decor::new(slice::from_ref(game.ball()), game.paddles()),
            tally: Tally::new(),
        }
    }

    pub fn follow(&mut self, game: &Pong, events: &[Event]) {
        self.decor.follow(slice::from_ref(game.ball()), game.paddles(), events);
        self.tally.follow(game.birds(), events);
        if let Some(winner) = game
            .outcome()
            .and_then(rules::game::Outcome::winner)
            .filter(|&by| events.contains(&Event::MatchWon { by }))
        {
            let half = game.paddles()[winner.0].centre().lerp(CENTRE, 0.5);
            self.decor.celebrate(FloatRect::around(half, FIELD / 4.0));
        }
    }

    /// `names` lists the left player first.
    pub fn draw(&self, canvas: &mut Canvas, game: &Pong, names: [&str; 2], between: Between) {
        let frame = CAMERA.frame(FIELD);
        canvas.backdrop(Scenery { name: "court", dimmed: frame });
        draw_court(canvas, frame);
        draw_scoreboard(canvas, game, names, self.tally.latest());
        let camera = CAMERA.shifted(self.decor.shake(canvas));
        canvas.clipped(frame, |canvas| {
            canvas.through(camera, |canvas| self.draw_field(canvas, game, between))
        });
    }

    fn draw_field(&self, canvas: &mut Canvas, game: &Pong, between: Between) {
        self.decor.draw_bumpers(canvas, game.bumpers());
        let callers = game.paddles().each_ref().map(|paddle| (paddle, &BIRD_RULES));
        self.decor.draw_birds(
            canvas,
            game.birds(),
            &callers,
            slice::from_ref(game.ball()),
            between,
        );
        for side in SeatId::BOTH {
            let paddle = &game.paddles()[side.0];
            let area = self.decor.draw_paddle(canvas, paddle, colour_of(side), between);
            if game.birds().are_in() {
                whistle::draw_breath(canvas, paddle, area);
            }
        }
        for percher in game.perchers() {
            let pose = self.decor.flock.pose(canvas, percher.bird, between);
            percher.left.map_or(pose, |_| pose.wings_folded()).draw(canvas);
        }

        self.decor.draw_effects(canvas);
        draw_countdown(canvas, game);
        if game.outcome().is_none() {
            let heat =
                (game.ball().body.velocity.length() - SERVE_SPEED) / (TOP_SPEED - SERVE_SPEED);
            self.decor.balls.draw(canvas, between, |_| {
                CREAM.mixed(GOLD.mixed(CORAL, 0.4), heat.clamp(0.0, 1.0))
            });
        }
    }
}

pub fn draw_aim(canvas: &mut Canvas, game: &Pong) {
    canvas.through(CAMERA, |canvas| draw_dots(canvas, &path_across(game)));
}

fn draw_court(canvas: &mut Canvas, frame: FloatRect) {
    let marking = CREAM.faded(0.16);
    let pitch = frame.height / f32::from(NET_DASHES);
    for dash in 0..NET_DASHES {
        let centre = vec2(frame.centre().x, frame.top + (f32::from(dash) + 0.5) * pitch);
        canvas.rectangle(FloatRect::around(centre, vec2(4.0, pitch / 2.0)), marking);
    }
    canvas.circle(Circle::new(frame.centre(), 70.0), 3.0, marking);
    for (side, left) in SeatId::BOTH.into_iter().zip([frame.left - 2.0, frame.right()]) {
        canvas.rectangle(FloatRect { left, width: 2.0, ..frame }, colour_of(side).faded(0.5));
    }
    for top in [frame.top - WALL, frame.bottom()] {
        let wall = FloatRect::new(frame.left - WALL, top, frame.width + 2.0 * WALL, WALL);
        canvas.rounded(wall, WALL, CREAM.mixed(INK, 0.25));
    }
}

fn draw_scoreboard(canvas: &mut Canvas, game: &Pong, names: [&str; 2], volley: Option<Count>) {
    let at = |offset: f32| vec2(CANVAS.x / 2.0 + offset, SCORE_LINE);
    canvas.panel(FloatRect::around(at(0.0), vec2(FIELD.x + 2.0 * WALL, 50.0)));
    for (side, sign) in SeatId::BOTH.into_iter().zip([-1.0, 1.0]) {
        let score = Type::new(Size::Title).coloured(colour_of(side)).centred();
        canvas.text(&game.score()[side.0].to_string(), at(sign * 52.0), score);
        canvas.text(names[side.0], at(sign * 210.0), Type::new(Size::Body).centred().within(230.0));
    }
    canvas.text(":", at(0.0), Type::QUIET.centred());
    let edge = |side: f32| vec2(CANVAS.x / 2.0 + side * (FIELD.x / 2.0 - 12.0), SCORE_LINE);
    let points = game.format().points;
    let length = if game.format().lead() > 1 {
        tr!("hud-win-by-two", points)
    } else {
        tr!("first-to", points)
    };
    canvas.text(&length, edge(-1.0), Type::QUIET.within(220.0));
    if let Some(Count { by, birds, .. }) = volley {
        let style = Type::new(Size::Body).coloured(colour_of(by)).right_aligned();
        canvas.text(&tr!("hud-volley-of", birds), edge(1.0), style);
    } else if game.rally() > 0 {
        canvas.text(
            &tr!("hud-rally", hits = game.rally()),
            edge(1.0),
            Type::new(Size::Body).right_aligned(),
        );
    }
}

fn draw_countdown(canvas: &mut Canvas, game: &Pong) {
    let Phase::Serving { left, towards } = game.phase() else { return };
    let beats = left.0.div_ceil(BEAT.0).to_string();
    // The disc keeps the digit clear over a bumper or a bird.
    let place = CENTRE + vec2(0.0, -140.0);
    canvas.icon(Art::DISC, place, 1.7, INK.faded(0.8));
    canvas.text(&beats, place, Type::new(Size::Huge).centred());
    let heading = -game.paddles()[towards.0].lane.facing;
    let arrow = Sprite::new(Art("ui", "arrow"), CENTRE + heading * 34.0);
    canvas.sprite(arrow.stretched(vec2(heading.x, 1.0)).tinted(colour_of(towards)));
    if SeatId::BOTH.into_iter().any(|side| game.is_match_point(side)) {
        let style = Type::new(Size::Heading).coloured(GOLD).centred().shadowed();
        canvas.text(&tr!("hud-match-point"), CENTRE + vec2(0.0, 120.0), style);
    }
}
