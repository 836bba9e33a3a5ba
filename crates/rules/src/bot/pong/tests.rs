//! Whole seeded matches: between the skills, and against models of people at a keyboard.

use rayon::prelude::*;

use super::*;
use crate::game::birds::Presence;
use crate::game::pong::Layout;
use crate::game::{Game, Steer};

const QUARTER_HOUR: Ticks = Ticks::from_seconds(900.0);
const LONGEST_CROSSING: Ticks = Ticks::from_seconds(15.0);

/// A model of someone with two keys, who sees the ball late.
#[derive(Clone, Copy, Debug)]
struct Person {
    reaction: Ticks,
    /// How far out, in units, a guess at the landing of a served ball may be. A person with no
    /// guess chases the ball itself.
    guess: Option<f32>,
    /// No key is pressed for a goal that is this near.
    near_enough: f32,
}

const BEGINNER: Person =
    Person { reaction: Ticks::from_seconds(0.3), guess: None, near_enough: 16.0 };
const DECENT: Person =
    Person { reaction: Ticks::from_seconds(0.25), guess: Some(40.0), near_enough: 10.0 };

#[derive(Clone, Copy, Debug)]
enum Entrant {
    Bot(Skill),
    Model(Person),
}

use Entrant::{Bot, Model};

impl Entrant {
    fn take(self, seat: SeatId, seed: Seed) -> Box<dyn FnMut(&Pong) -> Input> {
        match self {
            Bot(skill) => {
                let mut bot = PongBot::new(seat, skill, seed);
                Box::new(move |game| bot.play(game))
            }
            Model(person) => Box::new(person.take(seat, seed)),
        }
    }
}

impl Person {
    fn take(self, seat: SeatId, seed: Seed) -> impl FnMut(&Pong) -> Input {
        let (mut seen, mut random, mut error) = (VecDeque::new(), Random::new(Seed(!seed.0)), 0.0);
        move |game| {
            seen.push_front(game.ball().body);
            seen.truncate(self.reaction.0 as usize + 1);
            let (ball, paddle) = (seen[seen.len() - 1], &game.paddles()[seat.0]);
            let goal = match (self.guess, landing(ball, &paddle.lane)) {
                (None, _) => ball.centre.y,
                (Some(_), Some(landing)) => {
                    landing.position + error * ball.velocity.length() / SERVE_SPEED
                }
                (Some(worst), None) => {
                    error = random.spread(worst);
                    paddle.lane.span / 2.0
                }
            };
            let gap = goal - paddle.position;
            let key = if gap.abs() > self.near_enough { gap.signum() } else { 0.0 };
            Input { steer: Steer::push(key), ..Input::default() }
        }
    }
}

#[derive(Debug)]
struct Series {
    left_wins: usize,
    /// Returns per point.
    mean_rally: f32,
    median_seconds: f32,
}

/// Plays `matches`, and insists that each ends in time and that nothing ever traps the ball.
fn series(entrants: [Entrant; 2], layout: Layout, birds: Presence, matches: u64) -> Series {
    let play = |seed| {
        let mut game = Pong::new(layout, birds, Seed(seed));
        let mut players = SeatId::BOTH.map(|seat| entrants[seat.0].take(seat, Seed(seed)));
        let mut returns = 0;
        while game.outcome().is_none() {
            let rally = game.rally();
            game.step(&players.each_mut().map(|play| play(&game)));
            returns += u32::from(game.rally() > rally);
            assert!(
                game.ball().idle < LONGEST_CROSSING,
                "{entrants:?}, seed {seed}: {:?}",
                game.ball()
            );
            assert!(game.tick() < QUARTER_HOUR, "{entrants:?}, seed {seed}: {:?}", game.score());
        }
        (
            game.outcome(),
            returns as f32 / (game.score()[0] + game.score()[1]) as f32,
            game.tick().seconds(),
        )
    };
    let mut results: Vec<_> = (0..matches).into_par_iter().map(play).collect();
    results.sort_by(|a, b| a.2.total_cmp(&b.2));
    Series {
        median_seconds: results[results.len() / 2].2,
        left_wins: results
            .iter()
            .filter(|(winner, ..)| *winner == Some(crate::game::Outcome::Won(SeatId::FIRST)))
            .count(),
        mean_rally: results.iter().map(|(_, rally, _)| rally).sum::<f32>() / matches as f32,
    }
}

/// How many of 50 plain matches the first entrant wins.
fn wins(first: Entrant, second: Entrant) -> usize {
    series([first, second], Layout::Open, Presence::Away, 50).left_wins
}

#[test]
fn each_skill_beats_the_one_below_in_at_least_40_of_50_matches() {
    for pair in Skill::ALL.windows(2) {
        let wins = wins(Bot(pair[1]), Bot(pair[0]));
        assert!(wins >= 40, "{pair:?}: {wins}");
    }
}

#[test]
fn a_match_between_equals_takes_under_five_minutes_at_the_median_on_any_court() {
    for skill in Skill::ALL {
        for layout in [Layout::Open, Layout::Bumpers] {
            let plain = series([Bot(skill); 2], layout, Presence::Away, 9);
            assert!(plain.median_seconds < 300.0, "{skill:?}, {layout:?}: {plain:?}");
            series([Bot(skill); 2], layout, Presence::Invited, 1);
        }
    }
}

#[test]
fn a_beginner_can_beat_easy_but_not_normal() {
    let wins = [Skill::Easy, Skill::Normal].map(|skill| wins(Model(BEGINNER), Bot(skill)));
    assert!(wins[0] > 25 && wins[1] <= 5, "{wins:?}");
}

#[test]
fn a_decent_player_usually_beats_normal_after_real_rallies_and_seldom_beats_hard() {
    let normal = series([Model(DECENT), Bot(Skill::Normal)], Layout::Open, Presence::Away, 50);
    assert!(normal.left_wins > 25 && normal.mean_rally > 5.0, "{normal:?}");
    assert!(wins(Model(DECENT), Bot(Skill::Hard)) < 15);
}

#[test]
fn birds_favour_neither_side() {
    let series = series([Bot(Skill::Easy); 2], Layout::Open, Presence::Invited, 40);
    assert!((13..=27).contains(&series.left_wins), "{series:?}");
}

#[test]
fn a_bot_answers_only_what_it_has_had_time_to_see() {
    for skill in Skill::ALL {
        let mut game = Pong::new(Layout::Open, Presence::Away, Seed(1));
        let mut bot = PongBot::new(SeatId::FIRST, skill, Seed(1));
        let mut stays_still = |game: &Pong| bot.play(game) == Input::default();
        assert!((0..Ticks::PER_SECOND).all(|_| stays_still(&game)));
        game.ball_mut().launch(physics::geometry::vec2(-0.9, 0.4), SERVE_SPEED);
        let delay = (0..Ticks::PER_SECOND).take_while(|_| stays_still(&game)).count();
        assert_eq!(delay, skill.limits().reaction.0 as usize);
    }
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_pong_lengths() {
    for (birds, matches) in [(Presence::Away, 200), (Presence::Invited, 50)] {
        let equals =
            Skill::ALL.map(|skill| [Bot(skill); 2]).into_iter().chain([[Model(DECENT); 2]]);
        for entrants in equals.chain([[Bot(Skill::Expert), Bot(Skill::Hard)]]) {
            println!(
                "{entrants:?}, {birds:?}, {matches}: {:?}",
                series(entrants, Layout::Open, birds, matches)
            );
        }
    }
}
