//! Pong between equals.

use physics::random::Seed;
use rayon::prelude::*;
use rules::bot::{PongBot, Skill, Whistling};
use rules::game::birds::Presence;
use rules::game::pong::{Layout, Pong};
use rules::game::{Event, Game, Outcome, Player, SeatId};

use super::{median, percent};

#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    pub skill: Skill,
    pub layout: Layout,
    pub birds: Presence,
    /// Left first.
    pub whistling: [Whistling; 2],
}

pub const WITH_BIRDS: Fixture = Fixture {
    skill: Skill::Normal,
    layout: Layout::Open,
    birds: Presence::Invited,
    whistling: [Whistling::Timed; 2],
};
pub const WITH_BUMPERS: Fixture =
    Fixture { layout: Layout::Bumpers, birds: Presence::Away, ..WITH_BIRDS };
pub const AGAINST_A_MUTE: Fixture =
    Fixture { whistling: [Whistling::Timed, Whistling::Never], ..WITH_BIRDS };

/// In percent, but for the time.
#[derive(Debug)]
pub struct Results {
    pub left_wins: f64,
    /// Points lost by whoever touched the ball last, or was served away from.
    pub own_goals: f64,
    pub median_seconds: f32,
}

impl Fixture {
    pub fn over(self, matches: u32) -> Results {
        let play = |seed| {
            let mut game = Pong::new(self.layout, self.birds, seed);
            let bot = |seat: SeatId| {
                PongBot::new(seat, self.skill, seed).whistling(self.whistling[seat.0])
            };
            let (mut bots, mut own_goals) = (SeatId::BOTH.map(bot), 0);
            while game.outcome().is_none() {
                let last = game.ball().owner;
                let events = game.step(&bots.each_mut().map(|bot| bot.play(&game)));
                own_goals += u32::from(events.contains(&Event::PointScored { by: last.other() }));
            }
            (
                game.outcome() == Some(Outcome::Won(SeatId::FIRST)),
                own_goals,
                game.score().iter().sum::<u32>(),
                game.tick().seconds(),
            )
        };
        let all: Vec<_> =
            (0..matches).into_par_iter().map(|seed| play(Seed(seed.into()))).collect();
        Results {
            left_wins: percent(all.iter().map(|it| u32::from(it.0)).sum::<u32>(), matches),
            own_goals: percent(
                all.iter().map(|it| it.1).sum::<u32>(),
                all.iter().map(|it| it.2).sum::<u32>(),
            ),
            median_seconds: median(all.iter().map(|it| it.3)),
        }
    }
}

#[test]
fn own_goals_are_rare_among_birds_and_uncommon_among_bumpers() {
    let [birds, bumpers] = [WITH_BIRDS.over(2), WITH_BUMPERS.over(30)];
    assert!(birds.own_goals <= 5.0 && bumpers.own_goals <= 20.0, "{birds:?} {bumpers:?}");
}

#[test]
fn a_player_who_whistles_usually_beats_a_twin_who_does_not() {
    let results = AGAINST_A_MUTE.over(8);
    assert!(results.left_wins >= 65.0, "{results:?}");
}

#[test]
#[ignore = "prints tables: run scripts/figures"]
fn table_of_pong() {
    let mute_on_the_left =
        Fixture { whistling: [Whistling::Never, Whistling::Timed], ..WITH_BIRDS };
    for fixture in [WITH_BIRDS, WITH_BUMPERS, AGAINST_A_MUTE, mute_on_the_left] {
        let Results { left_wins, own_goals, median_seconds } = fixture.over(200);
        println!(
            "{fixture:?}\n  left wins {left_wins:.1}%, own goals {own_goals:.1}%, median {median_seconds:.0} s"
        );
    }
}
