//! Goals other than clearing the level.

use super::*;
use crate::bot::{Ability, BreakoutBot};
use crate::game::medal::{Medal, Medals};
use crate::game::run::Run;
use crate::game::{Game, Player};
use crate::level::{Goal, Roster, Scale};

fn game_for(goal: Goal, birds: Presence, rows: &[&str]) -> Breakout {
    let level = Level { goal, flock: Roster::NONE, ..Level::sketch(rows) };
    Breakout::new(&level, Setup { help: Help::Nobody, ..Setup::default() }, birds, Seed(1))
}

/// Lets the only ball fall on the paddle, and says whether it was returned.
fn is_returned(game: &mut Breakout) -> bool {
    game.balls.clear();
    game.phase = Phase::Playing;
    game.drop_ball(0.0);
    returns(&game.wait(0.4)) == 1
}

#[test]
fn the_last_cage_ends_the_level_with_the_birds_or_without() {
    for birds in [Presence::Invited, Presence::Away] {
        let mut game = game_for(Goal::Cages, birds, &["r..c.....l...r"]);
        game.hit(cell(0, 0));
        game.hit(cell(0, 3));
        assert_eq!((game.is_over(), game.progress()), (false, 0.5));
        assert!(game.hit(cell(0, 9)).contains(&Event::LevelCleared));
        assert_eq!(game.bricks.required(), 1);
    }
}

#[test]
fn the_finish_of_a_rescue_begins_with_few_cages_left_and_its_shots_go_for_them() {
    let mut game = game_for(
        Goal::Cages,
        Presence::Away,
        &["cccccccc......", "........rrrrrr", "........rrrrrr"],
    );
    for column in 0..7 {
        assert!(!game.is_finishing);
        game.hit(cell(0, column));
    }
    game.seats[0].gun.shots.push(vec2(620.0, 600.0));
    assert!(game.wait(1.0).contains(&Event::LevelCleared));
}

#[test]
fn after_the_last_return_the_ball_is_lost_and_the_next_has_as_many() {
    let mut game = game_for(Goal::Returns(2), Presence::Invited, ENDLESS);
    assert_eq!([(); 6].map(|()| is_returned(&mut game)), [true, true, false, true, true, false]);
    assert_eq!((game.tally.lives_lost, game.tally.overruns, game.returns_left()), (2, 2, Some(2)));
}

#[test]
fn a_dropped_ball_neither_adds_returns_nor_takes_them() {
    let mut game = game_for(Goal::Returns(3), Presence::Invited, ENDLESS);
    assert!(is_returned(&mut game));
    game.lose_every_ball();
    assert_eq!((game.tally.lives_lost, game.returns_left()), (1, Some(2)));
}

#[test]
fn with_the_birds_away_there_are_three_times_as_many_and_the_button_wins_none() {
    let mut game = game_for(Goal::Returns(2), Presence::Away, ENDLESS);
    assert_eq!(game.returns_left(), Some(6));
    (0..3).for_each(|_| assert!(is_returned(&mut game)));
    let after_a_press = [(); 2].map(|()| {
        game.play(Input { birds: true, ..IDLE });
        game.play(IDLE);
        game.returns_left()
    });
    assert_eq!(after_a_press, [Some(1), Some(3)]);
}

#[test]
fn a_wall_is_held_off_for_its_seconds_of_play_and_par_is_to_let_nothing_past() {
    for (speed, is_under_par) in [(1, true), (26, false)] {
        let rows = ["r............."; 60];
        let level = Level { goal: Goal::Hold(10), oncoming: Some(speed), ..Level::sketch(&rows) };
        let mut game = Breakout::new(&level, Setup::default(), Presence::Away, Seed(1));
        game.wait(3.0);
        assert!(game.birds.are_in() && game.progress() == 0.0);
        game.play(FIRE);
        while !game.is_over() {
            game.balls[0].body.centre = vec2(600.0, 600.0);
            game.play(IDLE);
        }
        assert_eq!(
            (game.phase, game.tally.time_in_play),
            (Phase::Cleared, Ticks::from_seconds(10.0))
        );
        assert_eq!(
            Medals::earned(game.tally, game.goal, Ticks::ZERO).has(Medal::UnderPar),
            is_under_par
        );
        let dropped = Tally { lives_lost: 1, ..game.tally };
        assert!(!Medals::earned(dropped, game.goal, Ticks::ZERO).has(Medal::UnderPar));
    }
}

#[test]
fn with_the_birds_away_a_fine_cage_gives_one_ball() {
    let level = Level::sketch(&["c......r"]).enlarged(Scale::Three);
    let mut game = Breakout::new(&level, Setup::default(), Presence::Away, Seed(1));
    for at in 0..9 {
        game.destroy(
            cell(at / 3, at % 3),
            Blow::Energy,
            Cause::Player(SeatId::FIRST),
            &mut Vec::new(),
        );
    }
    assert_eq!(Vec::from_iter(game.drops.iter().map(|it| it.kind)), [DropKind::ExtraBall]);
}

#[test]
fn the_bot_goes_for_the_cages_when_they_are_the_goal() {
    let level =
        Level::sketch(&["rrrrrrrrrrrrrr", "rrrrrrrrrrrrcr", "rrrrrrrrrrrrrr", "rrrrrrrrrrrrrr"]);
    let time_to_the_cage = |goal, seed| {
        let setup = Setup { lives: Lives::Endless, ..Setup::default() };
        let mut run =
            Run::of_level(Level { goal, ..level.clone() }, setup, Presence::Away, Seed(seed));
        let mut bot = BreakoutBot::new(Ability::Ordinary, Seed(seed));
        while run.board().bricks.cages() > 0 {
            run.step(&[bot.play(&run)]);
        }
        run.board().tick.0
    };
    let [aimed, by_chance] = [Goal::Cages, Goal::Clear]
        .map(|goal| (0..12).map(|seed| time_to_the_cage(goal, seed)).sum::<u32>());
    assert!(3 * aimed < 2 * by_chance, "{aimed} {by_chance}");
}

#[test]
fn a_fine_brick_pays_by_its_area() {
    let points = [Scale::One, Scale::Two].map(|scale| {
        let level = Level::sketch(&["r......r"]).enlarged(scale);
        let mut game = Breakout::new(&level, Setup::default(), Presence::Away, Seed(1));
        game.destroy(cell(0, 0), Blow::Energy, Cause::Player(SeatId::FIRST), &mut Vec::new());
        game.points()
    });
    assert_eq!(points, [100, 25]);
}
