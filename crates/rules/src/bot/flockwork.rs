//! Handling the flock: when to whistle and where to stand, under each leader's drill and against each boss.

use physics::geometry::Vec2;

use super::ability::Aim;
use super::tactics::{boss_mark, weakest_place};
use crate::game::birds::{Blowing, Drill};
use crate::game::breakout::{Breakout, Phase, Seat, Stroke};
use crate::game::{SeatId, Ticks};
use crate::level::BossKind;

/// With less breath than this it lets go, and it begins again only with the second.
const LAST_BREATH: f32 = 0.08;
const FIRST_BREATH: f32 = 0.45;
/// An escort is called when the ball is this many seconds from the paddle.
const ESCORT_LEAD: f32 = 0.5;
/// In seconds: it gathers a guard this long before a dive, and rests this long after a gulp.
const GUARD_LEAD: f32 = 0.4;
const GULP_REST: f32 = 1.2;
/// It steers a volley for this long, and bends it no further than so many units.
const STEERING_TIME: Ticks = Ticks::from_seconds(0.6);
const STEERING_REACH: f32 = 160.0;

/// What the bot has made of the ball.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    /// In seconds, if it is coming.
    pub ball_due: Option<f32>,
    /// Whether the paddle is where the bot wants it.
    pub is_lined_up: bool,
}

pub fn is_gathered(game: &Breakout, seat: SeatId) -> bool {
    let Seat { paddle, rules, .. } = game.seat(seat);
    !game.birds.are_in() || game.birds.is_whole(game.birds.gathered(paddle, &rules.birds))
}

pub fn whistles(game: &Breakout, seat: SeatId, cue: Cue, aim: Aim) -> bool {
    let Seat { paddle, rules, .. } = game.seat(seat);
    let (breath, is_sounding) = (paddle.whistle.breath, paddle.whistle.state == Blowing::Sounding);
    let mut own = game.balls.iter().filter(|ball| ball.owner == seat);
    let held =
        own.clone().find(|ball| ball.held_at.is_some()).filter(|_| game.phase == Phase::Playing);
    if let Some(boss) = game.boss.as_ref().filter(|_| aim == Aim::Weighed) {
        match (boss.kind, boss.sally) {
            // It keeps the flock and its breath until the dive is near.
            (BossKind::Vulture, None) if boss.aim.is_some() => {
                return boss.left.seconds() < GUARD_LEAD;
            }
            (BossKind::Vulture, Some(_)) if !boss.is_open() => return true,
            (BossKind::Dragon, Some(gulp)) => return gulp.age.seconds() > GULP_REST,
            _ => {}
        }
    }
    match (rules.birds.drill, held) {
        (Drill::Release, _) if is_sounding => breath > LAST_BREATH && !is_gathered(game, seat),
        (Drill::Release, _) => breath > FIRST_BREATH,
        (_, Some(_)) if rules.stroke == Stroke::Cradle => {
            let is_ready = cue.is_lined_up && is_gathered(game, seat);
            breath > LAST_BREATH && !is_ready && game.balls.len() == 1
        }
        (_, Some(ball)) if ball.patience > Ticks::ZERO => true,
        (Drill::Escort, _) => {
            own.any(|ball| ball.is_loaded) || cue.ball_due.is_some_and(|due| due < ESCORT_LEAD)
        }
        (Drill::Bowl | Drill::Steer | Drill::Decoy, _) => cue.ball_due.is_some(),
    }
}

/// Where the paddle should be for the flock's sake, if that matters.
pub fn station(game: &Breakout, seat: SeatId) -> Option<f32> {
    let Seat { paddle, rules, .. } = game.seat(seat);
    let mark = |near: Option<f32>| {
        boss_mark(game).map(|mark| mark.x).or_else(|| weakest_place(game, near))
    };
    if let Some(boss) = &game.boss
        && (boss.has_the_ball() || game.balls.iter().all(|it| it.patience > Ticks::ZERO))
    {
        return mark(None);
    }
    match rules.birds.drill {
        Drill::Release => mark(None),
        Drill::Decoy if !paddle.whistle.is_sounding() => mark(None),
        Drill::Steer => {
            game.birds.volleys.iter().find(|it| it.owner == seat && it.age < STEERING_TIME)?;
            let flying =
                || game.birds.tumbling.iter().filter(|it| it.blows == 0).map(|it| it.bird.body);
            let ahead = flying().map(|it| it.centre + it.velocity * 0.25).reduce(|a, b| a + b)?;
            let heading: Vec2 = ahead / flying().count() as f32;
            let error = (mark(Some(heading.x))? - heading.x).clamp(-STEERING_REACH, STEERING_REACH);
            Some(paddle.position + error / 2.0)
        }
        Drill::Bowl | Drill::Decoy | Drill::Escort => None,
    }
}
