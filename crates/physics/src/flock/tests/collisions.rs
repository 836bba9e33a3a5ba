//! Birds against birds and walls.

use super::*;
use crate::flock::knocks::MAX_KNOCKS;

#[test]
fn the_grid_finds_exactly_the_pairs_that_all_pairs_finds() {
    let mut random = Random::new(Seed(1));
    let mut found = 0;
    for _ in 0..400 {
        // From narrower than a cell to many cells, and from empty to heaped; some birds outside.
        let size = vec2(random.within(20.0..900.0), random.within(20.0..900.0));
        let bounds = FloatRect::from_vecs(random.point_in(FIELD) - FIELD.centre(), size);
        let mut flock = Flock::new(bounds, ELASTIC);
        for id in 0..random.pick(&[0, 1, 2, 3, 5, 14, 63, 300]) {
            let mut bird = bird(id, random.point_in(bounds.grown(20.0)), ZERO);
            bird.body.radius = random.within(RADIUS);
            flock.add(bird);
        }
        found += assert_grid_matches_all_pairs(flock);
    }
    assert!(found > 10_000, "{found}");
}

#[test]
fn the_grid_finds_the_pairs_that_straddle_two_threads_batches() {
    let mut flock = crowd(ELASTIC, 9_001, 2);
    flock.birds.advance(1.0);
    assert!(assert_grid_matches_all_pairs(flock) > 1_000);
}

/// Gives the number of pairs.
fn assert_grid_matches_all_pairs(mut flock: Flock) -> usize {
    let conditions =
        StepConditions { rules: flock.rules, bounds: flock.bounds, seconds: TICK, obstacles: &[] };
    flock.take_survey(conditions, Span::for_flock_of(flock.len()));
    assert_survey_matches_all_pairs(&flock)
}

#[test]
fn without_flocking_birds_overlap_by_a_quarter_unit_at_most_and_keep_their_energy() {
    for rules in [ELASTIC, SWAP] {
        let energy = |flock: &Flock| -> f64 {
            let mass = |body: Body| if rules == ELASTIC { body.radius.powi(2) } else { 1.0 };
            let bodies = flock.birds().map(|bird| bird.body);
            bodies.map(|body| f64::from(mass(body) * body.velocity.length_sq())).sum()
        };
        for count in [25, 2_000] {
            let mut flock = crowd(rules, count, 3);
            let at_first = energy(&flock);
            for _ in 0..10 * SECOND {
                flock.step(TICK, OPEN_SKY);
                assert_inside(&flock);
                assert!(worst_overlap(&flock) <= 0.25, "{rules:?}");
                assert!((energy(&flock) / at_first - 1.0).abs() < 1e-4, "{rules:?}");
            }
        }
    }
}

#[test]
fn flocking_birds_overlap_by_one_unit_at_most_wherever_the_sliders_stand() {
    let extremes = [(0.0, 0.0, 3.0), (0.0, 3.0, 3.0), (3.0, 0.0, 0.0), (3.0, 3.0, 3.0)];
    for (separation, alignment, cohesion) in [(1.0, 1.0, 1.0)].into_iter().chain(extremes) {
        for bounce in [Bounce::Elastic, Bounce::Swap] {
            let flocking = Some(Weights { separation, alignment, cohesion });
            let mut flock = crowd(Rules { flocking, bounce }, 400, 4);
            for _ in 0..15 * SECOND {
                flock.step(TICK, OPEN_SKY);
                assert_inside(&flock);
                let overlap = worst_overlap(&flock);
                assert!(overlap <= 1.0, "{overlap} with {:?}", flock.rules);
            }
        }
    }
}

#[test]
fn at_a_wall_a_bird_is_set_exactly_onto_it_and_that_component_reverses() {
    let mut flock = flock_of(FIELD, SWAP, [bird(7, vec2(1267.5, 300.0), vec2(120.0, 60.0))]);
    flock.step(TICK, OPEN_SKY);
    assert_eq!(by_id(&flock), [bird(7, vec2(1268.0, 300.5), vec2(-120.0, 60.0))]);
    let (at, normal) = (vec2(1280.0, 300.5), vec2(-1.0, 0.0));
    let knock = Knock { bird: BirdId(7), species: Species::Owl, at, normal, speed: 120.0 };
    assert_eq!(flock.knocks().collect::<Vec<_>>(), [knock]);
}

#[test]
fn birds_on_one_spot_part() {
    for rules in [ELASTIC, SWAP, FLOCKING] {
        for (count, spot) in [(2, FIELD.centre()), (2, ZERO), (60, FIELD.centre()), (60, ZERO)] {
            let mut flock = flock_of(FIELD, rules, (0..count).map(|id| bird(id, spot, ZERO)));
            run(&mut flock, SECOND / 2, OPEN_SKY);
            assert_inside(&flock);
            assert!(worst_overlap(&flock) <= 0.25, "{count} at {spot:?} with {rules:?}");
        }
    }
}

#[test]
fn a_flock_herded_into_a_corner_for_ten_minutes_stays_inside_apart_and_calm() {
    let lure = [Influence::new(Circle::new(ZERO, 1_500.0), 700.0)];
    for rules in [ELASTIC, SWAP, FLOCKING] {
        let mut flock = scattered(FIELD, rules, 40, 5);
        for _ in 0..600 * SECOND {
            flock.step(TICK, Surroundings { influences: &lure, ..OPEN_SKY });
            assert_inside(&flock);
            assert!(worst_overlap(&flock) <= if rules == FLOCKING { 1.0 } else { 0.25 });
            assert!(top_speed(&flock) < 700.0, "{} with {rules:?}", top_speed(&flock));
        }
        let cornered = flock.birds().filter(|bird| bird.body.centre.length() < 400.0).count();
        assert!(cornered > 30, "{cornered} with {rules:?}");
    }
}

#[test]
fn both_birds_feel_a_knock_once_and_neither_feels_a_nudge() {
    for (speed, felt) in [(100.0, vec![(0, -1.0, 200.0), (1, 1.0, 200.0)]), (15.0, vec![])] {
        let facing = |id, x, vx| bird(id, vec2(x, 300.0), vec2(vx, 0.0));
        let mut flock = flock_of(FIELD, SWAP, [facing(0, 300.0, speed), facing(1, 324.0, -speed)]);
        flock.step(TICK, OPEN_SKY);
        let knocks = flock.knocks().map(|knock| (knock.bird.0, knock.normal.x, knock.speed));
        assert_eq!(knocks.collect::<Vec<_>>(), felt);
        flock.step(TICK, OPEN_SKY);
        assert_eq!(flock.knocks().count(), 0);
    }
}

#[test]
fn a_big_flocks_knocks_are_capped_and_come_from_all_over() {
    let mut flock = crowd(ELASTIC, 30_000, 6);
    run(&mut flock, 30, OPEN_SKY);
    let count = flock.knocks().count();
    let low = flock.knocks().filter(|knock| knock.at.y > flock.bounds().centre().y).count();
    assert!((MAX_KNOCKS / 2..=MAX_KNOCKS).contains(&count), "{count}");
    assert!((count / 4..count * 3 / 4).contains(&low), "{low} of {count}");
}
