use std::collections::BTreeSet;
use std::sync::LazyLock;

use chrono::NaiveDate;
use physics::random::{Random, Seed};

use super::*;
use crate::game::breakout::{Difficulty, Tally};
use crate::game::medal::Medal;
use crate::level::generator::{AUTHOR, generate};
use crate::level::{Pack, World};

static CAMPAIGN: LazyLock<Pack> = LazyLock::new(crate::level::built_in::campaign);

impl Migration {
    pub fn of_plan(plan: Plan) -> Self {
        Self::new(plan, Route::deal(plan, &CAMPAIGN, None).unwrap().into())
    }

    pub fn of_seed(seed: u64) -> Self {
        Self::of_plan(Plan::open(Seed(seed), Difficulty::Normal))
    }
}

#[test]
fn a_route_has_nine_stages_with_a_boss_at_every_third_and_a_real_choice_at_each_fork() {
    for seed in 0..5 {
        let run = Migration::of_seed(seed);
        assert_eq!((run.route.forks.len(), run.board.lives, run.flock().total()), (9, 3, 6));
        for (index, fork) in run.route.forks.iter().enumerate() {
            assert!(
                fork.iter().all(|it| it.level.boss.is_some() == (index % 3 == 2)
                    && it.level.warnings().is_empty())
            );
            if let [one, other] = &fork[..] {
                assert!(
                    one.level.tiles != other.level.tiles
                        && one.risk != other.risk
                        && one.caged != other.caged
                        && one.caged.is_some()
                );
                assert!(
                    fork.iter()
                        .all(|it| it.level.oncoming.is_some() == (it.level.author == AUTHOR))
                );
            }
        }
    }
}

#[test]
fn generated_walls_are_varied_and_grow_finer_on_the_way_south() {
    let mut random = Random::new(Seed(1));
    let levels = Vec::from_iter(
        (0..50).map(|_| generate(Stretch::of(3).measure, World::Harbour, &mut random)),
    );
    let outlines = levels.iter().map(|level| Vec::from_iter(level.bricks().map(|(cell, _)| cell)));
    assert!(BTreeSet::from_iter(outlines).len() > 45);
    let run = Migration::of_seed(1);
    let scales = Vec::from_iter(run.route.forks.iter().map(|fork| fork[0].level.scale.number()));
    assert_eq!(scales, [1, 1, 1, 2, 2, 2, 3, 4, 4]);
}

#[test]
fn a_pack_supplies_the_stages_with_their_authors_and_the_campaign_the_bosses() {
    let plan = Plan::open(Seed(1), Difficulty::Normal);
    let pack = Pack::of_level(Level { author: "Ada".into(), ..Level::sketch(&["rrrrrrrr"]) });
    let route = Route::deal(plan, &CAMPAIGN, Some(&pack)).unwrap();
    assert!(
        route
            .forks
            .iter()
            .flatten()
            .all(|it| (it.level.author == "Ada") != it.level.boss.is_some())
    );
    let hollow = Pack::of_level(Level::sketch(&["########"]));
    assert_eq!(Route::deal(plan, &CAMPAIGN, Some(&hollow)), Err(NoStages));
}

#[test]
fn a_cleared_stage_offers_three_perks_and_one_more_for_each_further_medal() {
    let slow = Ticks::from_seconds(900.0);
    for (lives_lost, time_in_play, medals) in [(1, slow, 1), (0, slow, 2), (0, Ticks(1), 3)] {
        let mut run = Migration::of_seed(1);
        Arc::make_mut(&mut run.route).forks[0][0].reward = Reward::Pair;
        run.board.tally = Tally { lives_lost, time_in_play, ..Tally::default() };
        run.win_stage();
        assert_eq!(
            (run.offers().len(), run.journey.legs[0].medals.iter().count()),
            (2 + medals, medals)
        );
        assert!(run.journey.legs[0].medals.has(Medal::Cleared) && run.outcome().is_none());
    }
}

#[test]
fn offers_stay_until_one_of_them_is_picked_and_then_the_fork_follows() {
    let mut run = Migration::of_seed(2);
    run.win_stage();
    let (waiting, Offer::Perk(second)) = (run.clone(), run.offers()[1].clone()) else { panic!() };
    assert_eq!((run.step(&[Input::default()]), run.pick(9), &run), (vec![], vec![], &waiting));
    assert_eq!(run.pick(1), [Event::PerkTaken(second)]);
    assert_eq!((run.offers().len(), run.pick(2)), (2, vec![]));
    assert_eq!(run.pick(1), [Event::StageBegan { number: 2 }]);
    assert_eq!((run.stage(), run.offers()), (&run.route.forks[1][1], vec![]));
}

#[test]
fn the_flock_the_lives_and_the_score_carry_over() {
    let mut run = Migration::of_seed(3);
    (run.board.birds.roster, run.board.lives, run.board.seats[0].score.points) =
        (Roster::of_each(3), 2, 700);
    run.go_on_with(&[Perk::Magpie]);
    assert_eq!(
        (run.board.birds.all().count(), run.board.lives, run.board.points()),
        (18 + 2 + Stretch::of(1).joining, 2, 700)
    );
}

#[test]
fn gifts_stack_and_the_flock_stops_at_its_limit() {
    let mut run = Migration::of_seed(3);
    run.go_on_with(&[Perk::LeapOfFaith, Perk::Echo, Perk::OneFeather]);
    assert_eq!(
        (run.flock().total(), run.board.lives),
        ((6 + 2) * 2 + 2 + 1 + Stretch::of(1).joining, 2)
    );
    assert!(
        run.flock()
            .birds()
            .all(|species| usize::from(run.flock().count(species)) == run.flock().total())
    );
    run.board.birds.roster = Roster::of_each(166);
    run.go_on_with(&[Perk::Popcorn]);
    assert_eq!(run.flock().total(), 1_000);
}

#[test]
fn no_perk_is_offered_that_is_locked_used_up_or_fatal() {
    for (seed, open) in (0..20).zip([12, Perk::ALL.len()].into_iter().cycle()) {
        let unlocked = Perk::ALL[..open].iter().copied().collect();
        let mut run =
            Migration::of_plan(Plan { unlocked, ..Plan::open(Seed(seed), Difficulty::Normal) });
        run.journey.perks.push(Perk::Magpie);
        run.board.lives = 1;
        run.win_stage();
        let Some(Choice::Perks { offers, .. }) = run.journey.choice else { panic!() };
        assert!(
            offers.iter().all(|&perk| (perk as usize) < open
                && ![Perk::Magpie, Perk::LeapOfFaith].contains(&perk))
        );
    }
}

#[test]
fn the_daily_run_depends_on_the_date_alone() {
    let on = |day| {
        Migration::of_plan(Plan::daily(
            NaiveDate::from_ymd_opt(2027, 3, day).unwrap(),
            Difficulty::Normal,
        ))
    };
    assert!(on(21) == on(21) && on(21).route != on(22).route);

    let (mut one, mut other) = (on(21), on(21));
    one.pick(0);
    (0..500).for_each(|_| _ = other.step(&[Input { fire: true, ..Input::default() }]));
    other.board.tally = one.board.tally;
    [&mut one, &mut other].into_iter().for_each(Migration::win_stage);
    assert_eq!(one.offers(), other.offers());
}

#[test]
fn each_rung_changes_the_run() {
    let on = |number| {
        let Conditions { rules, deal, offers } = Conditions::of(
            Plan { rung: Rung::new(number), ..Plan::open(Seed(1), Difficulty::Normal) },
            3,
            Risk::ClearSkies,
        );
        (rules, deal, offers)
    };
    assert!((1..10).all(|number| on(number) != on(number + 1)) && on(10) == on(11));
}

#[test]
fn the_ninth_stage_wins_the_run() {
    let mut run = Migration::of_seed(4);
    (1..STAGES).for_each(|_| run.go_on_with(&[Perk::SecondChance]));
    run.win_stage();
    assert_eq!(
        (run.outcome(), run.stages_cleared(), run.pick(0)),
        (Some(Outcome::Victory), 9, vec![])
    );
}

#[test]
fn a_won_run_can_fly_on_with_its_build_against_ever_faster_walls() {
    let mut run = Migration::of_seed(4);
    run.obey(Command::FlyOn);
    (1..STAGES).for_each(|_| run.go_on_with(&[Perk::SecondChance]));
    run.win_stage();
    assert_eq!((run.outcome(), run.is_endless()), (Some(Outcome::Victory), false));
    let (perks, flock) = (run.journey.perks.clone(), run.flock().total());
    run.obey(Command::FlyOn);
    let paces = [(); 3].map(|()| {
        while run.journey.choice.is_some() {
            run.pick(0);
        }
        let pace = run.board.base_rules.wall_pace;
        run.win_stage();
        pace
    });
    assert!(paces[0] < paces[1] && paces[1] < paces[2], "{paces:?}");
    assert!(run.journey.perks.starts_with(&perks) && run.flock().total() >= flock);
    assert_eq!((run.outcome(), run.stages_cleared()), (None, 12));
}

#[test]
fn a_run_opens_on_a_perk_which_holds_from_the_first_stage_and_then_serves_by_itself() {
    let mut run = Migration::of_seed(1);
    let waiting = run.clone();
    assert_eq!((run.offers().len(), run.step(&[Input::default()]), &run), (3, vec![], &waiting));
    run.journey.choice = Some(Choice::Perks { offers: vec![Perk::TwinServe], picks: 1 });
    assert_eq!(run.pick(0), [Event::PerkTaken(Perk::TwinServe)]);
    assert_eq!((run.offers(), run.index(), run.board.balls.len()), (vec![], 0, 2));
    (0..=FIRST_SERVE.0).for_each(|_| _ = run.step(&[Input::default()]));
    assert!(run.board.balls.iter().all(|ball| ball.held_at.is_none()));
}

#[test]
fn a_cross_follows_the_first_boss_and_no_species_is_crossed_twice() {
    let mut run = Migration::of_seed(1);
    (0..2).for_each(|_| run.go_on_with(&[]));
    run.board.birds.roster = Roster::of_each(3);
    run.win_stage();
    let Offer::Hybrid(hybrid) = run.offers()[1] else { panic!() };
    assert_eq!(run.pick(1), [Event::Crossed(hybrid)]);
    while run.journey.choice.is_some() {
        run.pick(0);
    }
    let [one, other] = hybrid.parents();
    assert_eq!(run.board.base_rules.birds.crosses.mate(one), Some(other));
    assert!(
        run.possible_crosses()
            .iter()
            .flat_map(|it| it.parents())
            .all(|it| it != one && it != other)
    );
}

#[test]
fn each_leader_has_its_own_species_flock_and_rule_and_leads_a_daily_run_in_turn() {
    let day = |day| Plan::daily(NaiveDate::from_ymd_opt(2027, 3, day).unwrap(), Difficulty::Normal);
    let runs = Vec::from_iter((1..=6).map(|number| Migration::of_plan(day(number))));
    assert_eq!(BTreeSet::from_iter(runs.iter().map(|run| run.plan.leader)).len(), 6);
    let hands = |run: &Migration| {
        (run.board.base_rules.stroke as u8, run.board.base_rules.birds.drill as u8)
    };
    assert_eq!(BTreeSet::from_iter(runs.iter().map(hands)).len(), 6);
    assert!(
        runs.iter()
            .all(|run| run.flock().commonest() == run.plan.leader.map(|it| it.spec().species))
    );
}

#[test]
fn two_leaders_and_twenty_perks_are_open_at_first_and_each_feat_opens_something_else() {
    let is_free = |prize| Feat::opening(prize).is_none();
    assert_eq!(Leader::ALL.iter().filter(|&&it| is_free(Prize::Leader(it))).count(), 2);
    assert_eq!(Perk::ALL.iter().filter(|&&it| is_free(Prize::Perk(it))).count(), 20);
    assert!(Feat::ALL.iter().all(|&feat| Feat::opening(feat.spec().opens) == Some(feat)));
}
