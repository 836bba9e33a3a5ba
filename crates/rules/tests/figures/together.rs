//! Versus and co-op, with a bot in each seat.

use std::sync::{Arc, LazyLock};

use physics::random::Seed;
use rayon::prelude::*;
use rules::bot::{Ability, BreakoutBot, Skill, Teamwork};
use rules::game::birds::Presence;
use rules::game::breakout::{Lives, Setup};
use rules::game::run::Run;
use rules::game::versus::Versus;
use rules::game::{Event, Game, Outcome, Player, SeatId, Ticks};
use rules::level::Pack;

use super::campaign::CAMPAIGN;
use super::{median, percent, seeds};

const LIMIT: Ticks = Ticks::from_seconds(900.0);
static ARENAS: LazyLock<Arc<Pack>> = LazyLock::new(|| formats::arenas().into());

/// In percent, but for the times.
#[derive(Debug)]
struct Results {
    bottom_wins: f64,
    /// Of lost balls, those that their own player dropped.
    dropped: f64,
    median_seconds: f32,
    longest_seconds: f32,
}

/// Each seed takes the next arena.
fn versus(skills: [Skill; 2], birds: Presence, matches: u64) -> Results {
    let play = |seed: u64| {
        let mut game =
            Versus::new(&ARENAS, seed as usize % ARENAS.entries.len(), birds, Seed(seed));
        let mut bots =
            SeatId::BOTH.map(|end| BreakoutBot::for_versus(end, skills[end.0], Seed(seed)));
        let mut lost = 0;
        while game.outcome().is_none() && game.board().tick < LIMIT {
            let events = game.step(&bots.each_mut().map(|bot| bot.play(&game)));
            lost += events.iter().filter(|it| matches!(it, Event::BallLost { .. })).count() as u32;
        }
        (game.outcome(), lost, lost - game.goals().iter().sum::<u32>(), game.board().tick.seconds())
    };
    let all: Vec<_> = (0..matches).into_par_iter().map(play).collect();
    let seconds = || all.iter().map(|it| it.3);
    Results {
        bottom_wins: percent(
            all.iter().filter(|it| it.0 == Some(Outcome::Won(SeatId::FIRST))).count() as u32,
            matches as u32,
        ),
        dropped: percent(
            all.iter().map(|it| it.2).sum::<u32>(),
            all.iter().map(|it| it.1).sum::<u32>(),
        ),
        median_seconds: median(seconds()),
        longest_seconds: seconds().fold(0.0, f32::max),
    }
}

/// With one `ordinary` bot alone, or with two that have this `teamwork`.
fn level(index: usize, teamwork: Option<Teamwork>, seed: Seed) -> Run {
    let (setup, seats) =
        (Setup { lives: Lives::Endless, ..Setup::default() }, 1 + teamwork.iter().count());
    let mut run = Run::for_seats(seats, CAMPAIGN.clone(), index, setup, Presence::Invited, seed);
    let bot = |seat| {
        BreakoutBot::seated(SeatId(seat), Ability::Ordinary, seed)
            .with_teamwork(teamwork.unwrap_or_default())
    };
    let mut bots = Vec::from_iter((0..seats).map(bot));
    while run.outcome().is_none() && run.board().tick < LIMIT {
        run.step(&Vec::from_iter(bots.iter_mut().map(|bot| bot.play(&run))));
    }
    run
}

/// The mean lives lost and seconds of play, over the whole campaign.
fn campaign(teamwork: Option<Teamwork>, seeds: u64) -> (f32, f32) {
    let count = CAMPAIGN.entries.len();
    let tally = |number: usize| {
        let run = level(number % count, teamwork, Seed(1 + (number / count) as u64));
        assert!(run.outcome().is_some(), "level {} is not cleared", run.index() + 1);
        (run.board().tally.lives_lost as f32, run.board().tally.time_in_play.seconds())
    };
    let levels: Vec<_> = (0..count * seeds as usize).into_par_iter().map(tally).collect();
    let (lives, seconds) = levels.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    (lives / seeds as f32, seconds / seeds as f32)
}

#[test]
fn the_better_player_wins_at_versus_from_either_end_in_every_arena() {
    let below = versus([Skill::Hard, Skill::Easy], Presence::Away, 10);
    let above = versus([Skill::Easy, Skill::Hard], Presence::Away, 10);
    assert!(below.bottom_wins >= 90.0 && above.bottom_wins <= 10.0, "{below:?} {above:?}");
    assert!(below.longest_seconds.max(above.longest_seconds) < 300.0, "{below:?} {above:?}");
}

#[test]
fn partners_lose_lives_too_and_passing_saves_a_fifth_of_their_time() {
    let [alone, passing, nearest] =
        [None, Some(Teamwork::Passing), Some(Teamwork::Nearest)].map(|it| campaign(it, 3));
    assert!(passing.0 >= alone.0 / 2.0 && passing.0 > 0.0, "{passing:?} {alone:?}");
    assert!(passing.1 <= 0.8 * nearest.1, "{passing:?} {nearest:?}");
}

#[test]
fn two_players_beat_a_boss_and_both_score() {
    let run = level(7, Some(Teamwork::Passing), Seed(1));
    assert!(run.outcome().is_some() && run.board().seats.iter().all(|seat| seat.score.points > 0));
}

#[test]
#[ignore = "prints tables: run scripts/figures"]
fn table_of_versus() {
    let steps = Skill::ALL.windows(2).map(|pair| [pair[1], pair[0]]);
    for skills in Skill::ALL.map(|skill| [skill; 2]).into_iter().chain(steps) {
        let Results { bottom_wins, dropped, median_seconds, longest_seconds } =
            versus(skills, Presence::Invited, seeds(100));
        println!(
            "{skills:?}: bottom wins {bottom_wins:.0}%, dropped {dropped:.0}%, median {median_seconds:.0} s, longest {longest_seconds:.0} s"
        );
    }
}

#[test]
#[ignore = "prints tables: run scripts/figures"]
fn table_of_coop() {
    for teamwork in [None, Some(Teamwork::Passing), Some(Teamwork::Nearest)] {
        let (lives, seconds) = campaign(teamwork, seeds(5));
        let who = teamwork.map_or("Alone".into(), |it| format!("{it:?}"));
        println!("{who}: {lives:.1} lives lost and {seconds:.0} s of play over the campaign");
    }
}
