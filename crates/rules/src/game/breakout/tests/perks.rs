//! What perks do in play.

use std::collections::BTreeSet;

use super::*;
use crate::game::birds::Blowing;
use crate::game::breakout::perks::Rule;
use crate::level::{Effect, Roster};

const WHISTLE: Input = Input { whistle: true, ..IDLE };

fn game_under(rules: &Ruleset, rows: &[&str], flock: Roster) -> Breakout {
    let (level, setup) =
        (Level { flock, ..Level::sketch(rows) }, Setup { help: Help::Nobody, ..Setup::default() });
    Breakout::under(rules, &level, &[tuning::LANE], setup, Presence::Invited, Seed(1))
}

fn game_of(perks: &[Perk], flock: Roster) -> Breakout {
    let mut rules = Difficulty::Normal.rules().clone();
    perks.iter().for_each(|&perk| rules.add_perk(perk));
    game_under(&rules, ENDLESS, flock)
}

#[test]
fn each_perk_has_its_own_key_a_short_sentence_and_rules_that_change_something() {
    assert_eq!(BTreeSet::from_iter(Perk::ALL.iter().map(|it| it.spec().key)).len(), 40);
    let plain = Difficulty::Normal.rules();
    for (perk, spec) in Perk::ALL.iter().map(|perk| (perk, perk.spec())) {
        assert!(perk.help().to_string().len() <= 72 && !spec.rules.is_empty(), "{}", spec.key);
        for rule in spec.rules {
            if let Rule::Always(change) | Rule::WhileWhistling(change) | Rule::WhileStill(change) =
                rule
            {
                let mut rules = plain.clone();
                change(&mut rules);
                assert_ne!(rules, *plain, "{}", spec.key);
            }
        }
    }
}

#[test]
fn where_the_ball_meets_the_paddle_decides_which_perk_acts() {
    for (offset, fired) in [(0.0, Some(Perk::SweetSpot)), (0.5, None), (0.85, Some(Perk::Juggler))]
    {
        let mut game = game_of(&[Perk::SweetSpot, Perk::Juggler], Roster::NONE);
        game.balls.clear();
        let paddle = &game.seats[0].paddle;
        game.throw(
            paddle.lane.point(paddle.position + offset * paddle.reach(), 40.0),
            DOWN * SPEED,
        );
        let events = game.wait_for(|event| matches!(event, Event::PaddleHit { .. }));
        let found = events
            .iter()
            .find_map(|event| if let &Event::PerkFired(perk) = event { Some(perk) } else { None });
        assert_eq!(found, fired);
    }
}

#[test]
fn a_low_ceiling_ends_the_combo() {
    let mut game = game_of(&[Perk::LowCeiling], Roster::NONE);
    (game.seats[0].score.combo, game.seats[0].score.combo_left) = (9, Ticks(999));
    game.throw(vec2(500.0, 30.0), UP * SPEED);
    game.wait(0.2);
    assert_eq!(game.seats[0].score.combo, 0);
}

#[test]
fn a_lullaby_slows_the_ball_only_while_it_sounds() {
    let mut game = game_of(&[Perk::Lullaby], Roster::NONE);
    game.pace = 600.0;
    game.throw(vec2(500.0, 400.0), UP * 600.0);
    game.hold_input(WHISTLE, 0.1);
    assert!(game.thrown().body.velocity.length() < 400.0);
    game.wait(0.1);
    assert_near(game.thrown().body.velocity.length(), 600.0, 0.1);
}

#[test]
fn one_perk_sets_off_another_and_a_hoarse_player_cannot_repeat_it() {
    let mut game = game_of(&[Perk::LastGasp, Perk::SafetyNet], Roster::of_each(1));
    game.seats[0].paddle.whistle.breath = 0.01;
    assert!(game.hold_input(WHISTLE, 0.1).contains(&Event::PerkFired(Perk::SafetyNet)));
    assert!(game.seats[0].effects.running().any(|effect| effect == Effect::Floor));
    game.wait(0.1);
    assert!(!game.hold_input(WHISTLE, 0.1).contains(&Event::PerkFired(Perk::LastGasp)));
    assert_eq!(game.seats[0].paddle.whistle.state, Blowing::Winded);
}

#[test]
fn lifeguards_trade_birds_for_a_life_while_there_are_enough() {
    let mut game = game_of(&[Perk::Lifeguards], Roster::of_each(3));
    let lives = game.lives;
    game.lose_every_ball();
    assert_eq!((game.lives, game.birds.roster.total(), game.phase), (lives, 3, Phase::Serving));
    game.lose_every_ball();
    game.wait(4.0);
    assert_eq!((game.lives, game.birds.roster.total()), (lives - 1, 3));
}

#[test]
fn a_perk_taken_twice_counts_twice() {
    assert_eq!(game_of(&[Perk::TwinServe; 2], Roster::NONE).balls.len(), 3);
}

#[test]
fn the_manual_lists_every_perk_as_the_game_words_it() {
    let manual = std::fs::read_to_string("../../docs/migration.md").unwrap();
    for (perk, spec) in Perk::ALL.iter().map(|perk| (perk, perk.spec())) {
        let row = format!("| {} | {} | {} |", perk.name(), perk.help(), spec.most);
        assert!(manual.contains(&row), "{row}");
    }
}

#[test]
fn even_the_biggest_flock_cannot_play_on_without_a_ball() {
    let mut game = game_of(&[Perk::Slingshot], Roster::of_each(20));
    game.wait(1.0);
    game.catch_a(DropKind::Stampede);
    game.balls.clear();
    for _ in 0..12 {
        game.hold_input(WHISTLE, 0.2);
        game.wait(0.2);
    }
    assert_eq!(game.tally.lives_lost, 1);
}
