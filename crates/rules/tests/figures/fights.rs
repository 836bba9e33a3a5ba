//! The campaign's five fights: answered, merely rallied through, with the birds away, and in co-op.

use physics::random::Seed;
use rayon::prelude::*;
use rules::bot::{Ability, Aim, BreakoutBot, Whistling};
use rules::game::birds::Presence;
use rules::game::breakout::{Lives, Setup};
use rules::game::run::Run;
use rules::game::{Game, Player, SeatId, Ticks};
use rules::level::BossKind;

use super::campaign::CAMPAIGN;
use super::{median, seeds};

const LIMIT: Ticks = Ticks::from_seconds(900.0);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Answering,
    /// It whistles in time, but pays the boss no heed.
    Whistling,
    Returning,
    BirdsAway,
    Coop,
}

/// The median, in seconds of play.
fn fight(kind: BossKind, way: Way, seeds: u64) -> f32 {
    let index = CAMPAIGN.entries.iter().position(|it| it.level.boss == Some(kind)).unwrap();
    let once = |seed| {
        let (setup, seed) = (Setup { lives: Lives::Endless, ..Setup::default() }, Seed(seed));
        let birds = if way == Way::BirdsAway { Presence::Away } else { Presence::Invited };
        let seats = &SeatId::BOTH[..if way == Way::Coop { 2 } else { 1 }];
        let mut run = Run::for_seats(seats.len(), CAMPAIGN.clone(), index, setup, birds, seed);
        let mut bots = Vec::from_iter(seats.iter().map(|&seat| {
            let bot = BreakoutBot::seated(seat, Ability::Ordinary, seed);
            match way {
                Way::Returning => bot.aiming(Aim::Random).whistling(Whistling::Never),
                Way::Whistling => bot.aiming(Aim::Random),
                _ => bot,
            }
        }));
        while run.outcome().is_none() && run.board().tick < LIMIT {
            run.step(&Vec::from_iter(bots.iter_mut().map(|bot| bot.play(&run))));
        }
        assert!(run.outcome().is_some() || way == Way::Returning, "{kind:?}, {way:?}, {seed:?}");
        run.board().tally.time_in_play.seconds()
    };
    median(Vec::from_par_iter((1..=seeds).into_par_iter().map(once)))
}

#[test]
fn every_boss_falls_sooner_to_its_answer_and_falls_with_the_birds_away_and_in_co_op() {
    for &kind in BossKind::ALL {
        let [answered, returned] = [Way::Answering, Way::Returning].map(|way| fight(kind, way, 5));
        assert!(answered <= 0.7 * returned, "{kind:?}: {answered}, {returned}");
        for way in [Way::BirdsAway, Way::Coop] {
            assert!(fight(kind, way, 2) < 300.0, "{kind:?}, {way:?}");
        }
    }
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_fights() {
    for &kind in BossKind::ALL {
        let ways = [Way::Answering, Way::Whistling, Way::Returning, Way::BirdsAway, Way::Coop];
        println!("{kind:?}: {:.0?}", ways.map(|way| (way, fight(kind, way, seeds(30)))));
    }
}
