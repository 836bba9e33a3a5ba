//! A big flock, which trusts a survey for several ticks.

use super::*;

const BIG: usize = 1_200;

/// Each vector width that this processor has.
fn levels() -> Vec<Level> {
    let mut levels = vec![Level::baseline(), Level::new()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(Level::new().as_avx2().map(Level::Avx2));
    levels
}

#[test]
fn every_vector_width_gives_the_same_bits() {
    let influences = [Influence::new(Circle::new(vec2(600.0, 600.0), 500.0), 700.0)];
    let obstacles = [Shape::Round(Circle::new(vec2(300.0, 300.0), 90.0))];
    let swirl =
        Chart::from_fn(ZERO, 200.0, (9, 9), |x, y| vec2(y as f32 - 4.0, 4.0 - x as f32) * 150.0);
    let cases = [(SWAP, None), (ELASTIC, None), (FLOCKING, None), (FLOCKING, Some(&swirl))];
    for (rules, current) in cases {
        for count in [1, 13, 119, 2_101] {
            let outcomes = levels().into_iter().map(|level| {
                let mut flock = Flock { level, ..crowd(rules, count, 1) };
                let (obstacles, influences) = (&obstacles, &influences);
                run(&mut flock, 100, Surroundings { obstacles, influences, current });
                format!("{:?} {:?}", flock.birds, flock.knocks)
            });
            assert!(Vec::from_iter(outcomes).is_sorted_by(PartialEq::eq), "{count}, {rules:?}");
        }
    }
}

#[test]
fn no_overlap_is_missed_between_surveys_at_any_speed() {
    let (mut found, mut oldest) = (0, 0);
    for (rules, haste) in [(ELASTIC, 1.0), (SWAP, 2.5), (ELASTIC, 6.0), (FLOCKING, 1.0)] {
        let calm = crowd(rules, BIG, 2);
        let hastened = calm.birds().map(|mut bird| {
            bird.body.velocity *= haste;
            bird
        });
        let mut flock = flock_of(calm.bounds(), rules, hastened);
        let conditions =
            StepConditions { rules, bounds: flock.bounds(), seconds: TICK, obstacles: &[] };
        for tick in 0..40 {
            let mut next = flock.clone();
            next.survey.advance(next.level, &mut next.birds, &mut next.grid, conditions);
            if !next.survey.has_expired() {
                found += assert_survey_matches_all_pairs(&next);
                oldest = oldest.max(tick % SURVEY_TICKS);
            }
            flock.step(TICK, OPEN_SKY);
            assert_inside(&flock);
        }
    }
    assert!(found > 2_000 && oldest == SURVEY_TICKS - 1, "{found}, {oldest}");
}

#[test]
fn the_shared_sort_is_a_stable_sort_by_cell_however_the_birds_are_mixed() {
    let cell =
        |bird: &Bird| ((bird.body.centre.y / 96.0) as u32, (bird.body.centre.x / 32.0) as u32);
    let bounds = FloatRect::new(0.0, 0.0, 5_000.0, 5_000.0);
    let mut random = Random::new(Seed(3));
    let mut birds = Vec::from_iter((0..20_000).map(|id| {
        let spot = random.point_in(bounds);
        bird(id, vec2(spot.x.floor() + 0.5, spot.y.floor() + 0.5), ZERO)
    }));
    for _ in ["mixed", "in order"] {
        let flock = Flock::of(bounds, SWAP, birds.clone());
        birds.sort_by_key(cell);
        assert!(flock.birds().eq(birds.iter().copied()));
    }
}

#[test]
fn a_clone_carries_on_from_any_tick_and_a_rebuilt_flock_from_any_survey() {
    for rules in [ELASTIC, FLOCKING] {
        let mut flock = crowd(rules, BIG, 4);
        for tick in 0..3 * SURVEY_TICKS {
            let mut copies = vec![flock.clone()];
            if tick % SURVEY_TICKS == 0 {
                copies.push(flock_of(flock.bounds(), rules, flock.birds()));
            }
            flock.step(TICK, OPEN_SKY);
            let mut later = flock.clone();
            run(&mut later, 14, OPEN_SKY);
            for mut copy in copies {
                run(&mut copy, 15, OPEN_SKY);
                assert!(copy == later, "{rules:?} at {tick}");
            }
        }
    }
}

#[test]
fn a_change_between_surveys_takes_effect_at_once() {
    let mut flock = crowd(FLOCKING, BIG, 5);
    run(&mut flock, 2, OPEN_SKY);
    let bumper = Circle::new(flock.bounds().centre(), 150.0);
    flock.step(TICK, Surroundings { obstacles: &[Shape::Round(bumper)], ..OPEN_SKY });
    assert!(!flock.birds().any(|bird| bumper.grown(9.0).contains(bird.body.centre)));

    run(&mut flock, 2, OPEN_SKY);
    flock.add(bird(9_999, by_id(&flock)[600].body.centre + vec2(9.0, 0.0), ZERO));
    flock.step(TICK, OPEN_SKY);
    assert!(worst_overlap(&flock) <= 0.25);
}

#[test]
fn birds_are_found_by_their_place_between_surveys_and_in_a_copy() {
    let (mut flock, mut copy) = (crowd(ELASTIC, BIG, 6), Flock::new(FIELD, SWAP));
    let mut random = Random::new(Seed(6));
    for _ in 0..60 {
        flock.step(TICK, OPEN_SKY);
        copy.copy_birds_from(&flock);
        let area = FloatRect::around(random.point_in(flock.bounds()), FIELD.size());
        let shows = |bird: &Bird| area.grown(RADIUS.end).contains(bird.body.centre);
        assert!(copy == flock && copy.birds_in(area).eq(flock.birds().filter(shows)));
    }
    let (one_in, sample) = copy.sample_in(copy.bounds(), 400);
    let sample = Vec::from_iter(sample.map(|bird| bird.id));
    assert!(one_in == 3 && sample.len().abs_diff(400) < 5, "{one_in}, {}", sample.len());
    run(&mut flock, 30, OPEN_SKY);
    assert!(flock.sample_in(flock.bounds(), 400).1.all(|bird| sample.contains(&bird.id)));

    let census = copy.census(300.0);
    let (columns, rows) = census.size();
    let densities = (0..columns * rows).map(|plot| census.get(plot % columns, plot / columns));
    assert_eq!((densities.sum::<f32>() * census.side().powi(2)).round(), BIG as f32);
}

/// How often a bird's turn reverses sharply, and how often it is knocked, in a few seconds.
fn wobbles_and_knocks(mut flock: Flock) -> [usize; 2] {
    run(&mut flock, 2 * SECOND, OPEN_SKY);
    let (mut wobbles, mut knocks, mut last_turns) = (0, 0, vec![0.0; flock.len()]);
    // Headings are compared a survey apart, so that any flock is measured alike.
    for _ in 0..40 {
        let before = by_id(&flock);
        for _ in 0..SURVEY_TICKS {
            flock.step(TICK, OPEN_SKY);
            knocks += flock.knocks().count();
        }
        for (index, bird) in by_id(&flock).iter().enumerate() {
            let (old, new) = (before[index].body.velocity, bird.body.velocity);
            let turn = old.direction_or(ZERO).cross(new.direction_or(ZERO)).to_degrees();
            wobbles += usize::from(turn * std::mem::replace(&mut last_turns[index], turn) < -4.0);
        }
    }
    [wobbles, knocks]
}

/// The yardstick is a flock that is just small enough to look in every tick.
#[test]
fn looking_less_often_does_not_make_birds_wobble_or_collide() {
    let [small, big] = [999, 1_000].map(|count| {
        let trials = (0..12).map(|seed| wobbles_and_knocks(crowd(FLOCKING, count, seed)));
        trials.fold([0, 0], |sum, trial| [sum[0] + trial[0], sum[1] + trial[1]])
    });
    assert!(big[0] < small[0] * 3 / 2 && big[1] < small[1] * 3 / 2, "{big:?} against {small:?}");
}
