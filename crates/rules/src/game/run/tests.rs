//! What carries over from level to level, and what a restart costs.

use super::*;
use crate::game::SeatId;
use crate::game::breakout::FallingDrop;
use crate::level::DropKind;

const SERVE: Input = Input {
    steer: crate::game::Steer::Push(0),
    fire: true,
    whistle: false,
    hurry: false,
    birds: false,
    pick: None,
};

fn run_of(rows: &[&str]) -> Run {
    let mut pack = Pack::of_level(Level::sketch(&[rows[0]]));
    pack.entries =
        rows.iter().flat_map(|row| Pack::of_level(Level::sketch(&[row])).entries).collect();
    Run::new(pack.into(), 0, Setup::default(), Presence::Away, Seed(1))
}

impl Run {
    fn catch_a(&mut self, kind: DropKind) {
        let centre = self.board.seats[0].paddle.centre();
        self.board.drops.push(FallingDrop::new(kind, centre, SeatId::FIRST));
        self.step(&[Input::default()]);
    }
}

#[test]
fn a_restart_gives_back_the_lives_and_points_that_the_level_gave() {
    let mut run = run_of(&["rrrrrrrr"]);
    for _ in 0..3 {
        run.catch_a(DropKind::ExtraLife);
        run.catch_a(DropKind::Points500);
        run.obey(Command::Restart);
        assert_eq!((run.board.lives, run.board.points()), (5, 0));
    }
}

#[test]
fn the_first_level_of_a_run_restarts_freely_with_all_its_lives() {
    let mut run = run_of(&["rrrrrrrr"]);
    for _ in 0..9 {
        run.board.lives = 1;
        run.step(&[SERVE]);
        assert_eq!(run.obey(Command::Restart), []);
        assert_eq!((run.board.lives, run.board.phase), (5, Phase::Serving));
    }
}

#[test]
fn later_a_restart_with_the_ball_in_play_costs_a_life_down_to_the_last() {
    let mut run = run_of(&["########", "rrrrrrrr"]);
    run.board.seats[0].score.points = 500;
    run.step(&[SERVE]);
    run.obey(Command::NextLevel);
    let lives = [(); 5].map(|()| {
        run.step(&[SERVE]);
        run.catch_a(DropKind::ExtraLife);
        run.obey(Command::Restart);
        run.board.lives
    });
    assert_eq!((lives, run.outcome()), ([4, 3, 2, 1, 0], Some(Outcome::GameOver)));
}

#[test]
fn an_edited_level_restarts_at_no_cost() {
    let mut run = run_of(&["rrrrrrrr"]);
    run.step(&[SERVE]);
    run.obey(Command::Reload(run_of(&["rr......"]).pack.entries[0].clone().into()));
    assert_eq!((run.board.lives, run.board.phase), (5, Phase::Serving));
    assert_eq!(run.board.bricks.required(), 2);
}

#[test]
fn only_a_cleared_level_leads_on_and_the_last_is_a_victory() {
    let mut run = run_of(&["########", "########"]);
    run.obey(Command::NextLevel);
    assert_eq!((run.index(), run.outcome()), (0, None));
    run.step(&[SERVE]);
    assert_eq!(run.outcome(), Some(Outcome::Cleared));
    run.obey(Command::NextLevel);
    run.step(&[SERVE]);
    run.obey(Command::NextLevel);
    assert_eq!((run.index(), run.outcome()), (1, Some(Outcome::Victory)));
}

#[test]
fn assistance_marks_its_level_and_the_rest_of_the_run() {
    let mut run = run_of(&["########", "rrrrrrrr"]);
    let terms = |run: &Run| (run.standing.level_terms, run.standing.run_terms);
    run.obey(Command::Mark(Terms::Assisted));
    run.step(&[SERVE]);
    assert_eq!(terms(&run), (Terms::Assisted, Terms::Assisted));
    run.obey(Command::NextLevel);
    assert_eq!(terms(&run), (Terms::Standard, Terms::Assisted));
}
