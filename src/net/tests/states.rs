//! Games under way, as they come from the other machine: whole, damaged and too large.

use physics::random::Random;
use rayon::prelude::*;
use rules::bot::{Ability, Picks};
use rules::game::{AnyGame, Input, State, Steer};

use super::relay::mutated;
use super::*;
use crate::net::offer::MOST_STATE_BYTES;

/// The game as bots play it, at each of these many seconds.
fn stages(offer: &Offer, seconds: u32) -> Vec<AnyGame> {
    let seats = vec![PlayerKind::Bot(Ability::Ordinary, Picks::Best); 2];
    let mut driver = GameSpec { seats, ..offer.spec.clone() }.drive(offer.game().unwrap());
    let second = |_| {
        for _ in 0..Ticks::PER_SECOND {
            let inputs = driver.inputs(|_| Input::default());
            driver.advance(&inputs, &mut Harness::default()).unwrap();
        }
        driver.game().clone()
    };
    (0..seconds).map(second).collect()
}

fn sent(offer: &Offer, game: &AnyGame) -> Offer {
    Offer::under_way(&offer.spec, game, &Harness::default())
}

#[test]
fn every_state_that_play_leads_to_is_taken_and_plays_on_alike() {
    [1, 7, 15, 23, 31, 39].into_par_iter().for_each(|seed| {
        for offer in each_game(Seed(seed)) {
            for mut game in stages(&offer, 40) {
                let mut taken = sent(&offer, &game).game().unwrap();
                for game in [&mut game, &mut taken] {
                    (0..20).for_each(|_| _ = game.step(&[Input::default(); 2]));
                }
                assert_eq!(taken.checksum(), game.checksum(), "{:?} {seed}", offer.title());
            }
        }
    });
}

#[test]
fn a_damaged_state_is_refused_or_plays_on_within_the_limits() {
    let offers = Vec::from_iter([1, 7, 31].into_iter().flat_map(|seed| each_game(Seed(seed))));
    offers.into_par_iter().for_each(|offer| {
        let (whole, mut random) =
            (sent(&offer, &stages(&offer, 7)[6]), Random::new(offer.spec.seed));
        let mut taken = 0;
        for _ in 0..1_000 {
            let state = mutated(whole.state.as_ref().unwrap(), &mut random);
            let Ok(mut game) = Offer { state: Some(state), ..whole.clone() }.game() else {
                continue;
            };
            taken += 1;
            for _ in 0..30 {
                let (steer, whistle) = (Steer::push(random.spread(1.0)), random.chance(0.7));
                game.step(&[Input { steer, whistle, fire: true, ..Input::default() }; 2]);
            }
            let size = postcard::to_allocvec(&State::of(&game)).unwrap().len();
            assert!(size < MOST_STATE_BYTES / 4, "{size} bytes");
        }
        assert!((50..950).contains(&taken), "{taken} were taken");
    });
}

#[test]
fn a_state_of_another_game_or_beyond_the_limits_is_refused() {
    let [pong, versus, coop] = each_game(Seed(1));
    let state_of = |offer: &Offer| sent(offer, &offer.game().unwrap()).state.unwrap();
    let mut padded = state_of(&coop);
    padded.resize(MOST_STATE_BYTES + 1, 0);
    let AnyGame::Breakout(mut run) = coop.game().unwrap() else { unreachable!() };
    run.board_mut().lives = 100;
    let immortal = sent(&coop, &AnyGame::Breakout(run)).state.unwrap();
    for state in [state_of(&pong), state_of(&versus), padded, immortal] {
        assert_eq!(
            Offer { state: Some(state), ..coop.clone() }.game().err(),
            Some(Trouble::Garbled)
        );
    }
}
