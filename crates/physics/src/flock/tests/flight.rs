//! Steering: that the birds really flock, smoothly and fairly, and heed a lure or a fright.

use super::*;

/// The mean cosine between the headings of birds within 80 units of each other.
fn alignment(flock: &Flock) -> f32 {
    let (mut sum, mut pairs) = (0.0, 0.0);
    close_pairs(flock, 80.0, |one, other| {
        if (one.centre - other.centre).length() < 80.0 {
            sum += one.velocity.direction_or(ZERO).dot(other.velocity.direction_or(ZERO));
            pairs += 1.0;
        }
    });
    sum / pairs
}

#[test]
fn after_twenty_seconds_neighbours_fly_the_same_way() {
    let small = [14, 25, 80].into_iter().flat_map(|count| (0..5).map(move |seed| (count, seed)));
    let small = small.map(|(count, seed)| scattered(FIELD, FLOCKING, count, seed));
    for mut flock in small.chain([crowd(FLOCKING, 2_000, 1)]) {
        run(&mut flock, 20 * SECOND, OPEN_SKY);
        assert!(alignment(&flock) > 0.6, "{} birds: {}", flock.len(), alignment(&flock));
    }
}

/// The measure dips for a moment whenever two small parties meet head on.
#[test]
fn a_small_flock_is_seldom_in_disarray_and_keeps_off_the_walls() {
    let (mut looks, mut disarrayed, mut by_a_wall) = (0, 0, 0);
    let (count, open_air) = (25, FIELD.grown(-80.0));
    for seed in 0..50 {
        let mut flock = scattered(FIELD, FLOCKING, count, seed);
        run(&mut flock, 20 * SECOND, OPEN_SKY);
        for _ in 0..20 {
            looks += 1;
            disarrayed += usize::from(alignment(&flock) <= 0.6);
            by_a_wall += flock.birds().filter(|bird| !open_air.contains(bird.body.centre)).count();
            run(&mut flock, SECOND, OPEN_SKY);
        }
    }
    assert!(disarrayed < looks / 50, "{disarrayed} of {looks}");
    assert!(by_a_wall < looks * count * 15 / 100, "{by_a_wall} of {}", looks * count);
}

#[test]
fn without_flocking_neighbours_headings_are_unrelated() {
    let mut flock = crowd(ELASTIC, 2_000, 1);
    run(&mut flock, 20 * SECOND, OPEN_SKY);
    assert!(alignment(&flock).abs() < 0.05, "{}", alignment(&flock));
}

#[test]
fn flight_is_smooth_and_keeps_a_cruising_speed() {
    let bumpers = [vec2(400.0, 300.0), vec2(900.0, 450.0)].map(|at| Circle::new(at, 45.0));
    let surroundings = Surroundings { obstacles: &bumpers.map(Shape::Round), ..OPEN_SKY };
    for count in [14, 25, 80] {
        let mut flock = scattered(FIELD, FLOCKING, count, 2);
        run(&mut flock, 5 * SECOND, surroundings);
        let (mut jolts, mut twitches, mut dawdles, mut distance) = (0, 0, 0, 0.0);
        let mut last_turns = vec![0.0; count];
        for _ in 0..60 * SECOND {
            let before = by_id(&flock);
            flock.step(TICK, surroundings);
            for (index, bird) in by_id(&flock).iter().enumerate() {
                let (old, new) = (before[index].body.velocity, bird.body.velocity);
                let turn = old.direction_or(ZERO).cross(new.direction_or(ZERO)).to_degrees();
                let last_turn = std::mem::replace(&mut last_turns[index], turn);
                jolts += usize::from((new - old).length() > 20.0);
                twitches += usize::from(turn * last_turn < -0.25);
                dawdles += usize::from(new.length() < 60.0);
                distance += new.length() * TICK;
            }
        }
        let (bird_seconds, mean_speed) = (60 * count, distance / (60 * count) as f32);
        assert!(jolts < bird_seconds / 10, "{count} birds: {jolts} jolts");
        assert!(twitches < bird_seconds / 10, "{count} birds: {twitches} twitches");
        assert!(dawdles < bird_seconds * SECOND / 50, "{count} birds: {dawdles} dawdles");
        assert!((110.0..160.0).contains(&mean_speed), "{count} birds: {mean_speed}");
    }
}

#[test]
fn a_bird_at_rest_takes_off() {
    let mut flock = flock_of(FIELD, FLOCKING, [bird(0, FIELD.centre(), ZERO)]);
    run(&mut flock, 2 * SECOND, OPEN_SKY);
    assert!(top_speed(&flock) > 100.0);
}

#[test]
fn a_mirrored_flock_flies_the_mirrored_way() {
    let mirror = |mut bird: Bird| {
        bird.body.centre.x = FIELD.width - bird.body.centre.x;
        bird.body.velocity.x = -bird.body.velocity.x;
        bird
    };
    for seed in 0..10 {
        let mut flock = scattered(FIELD, FLOCKING, 14, seed);
        let mut image = flock_of(FIELD, FLOCKING, flock.birds().map(mirror));
        run(&mut flock, 2 * SECOND, OPEN_SKY);
        run(&mut image, 2 * SECOND, OPEN_SKY);
        for (bird, reflection) in by_id(&flock).into_iter().zip(by_id(&image)) {
            let gap = (mirror(bird).body.centre - reflection.body.centre).length();
            assert!(gap < 1.0, "seed {seed}: {gap}");
        }
    }
}

#[test]
fn the_flock_spends_as_long_on_the_left_as_on_the_right() {
    let (mut left, mut all) = (0, 0);
    for seed in 0..40 {
        let mut flock = scattered(FIELD, FLOCKING, 14, seed);
        for _ in 0..60 {
            run(&mut flock, SECOND, OPEN_SKY);
            left += flock.birds().filter(|bird| bird.body.centre.x < FIELD.centre().x).count();
            all += flock.len();
        }
    }
    assert!((45..55).contains(&(100 * left / all)), "{left} of {all}");
}

#[test]
fn an_influence_pulls_or_pushes_and_fades_to_its_rim() {
    for (distance, pull, gain) in [(50.0, 480.0, -3.0), (150.0, -480.0, 1.0), (201.0, 480.0, 0.0)] {
        let influences = [Influence::new(Circle::new(FIELD.centre(), 200.0), pull)];
        let mut flock =
            flock_of(FIELD, SWAP, [bird(0, FIELD.centre() + vec2(distance, 0.0), ZERO)]);
        flock.step(TICK, Surroundings { influences: &influences, ..OPEN_SKY });
        assert!((by_id(&flock)[0].body.velocity - vec2(gain, 0.0)).length() < 1e-4, "{distance}");
    }
}

#[test]
fn an_influence_that_is_waved_about_for_minutes_does_not_heat_the_flock() {
    for rules in [ELASTIC, SWAP, FLOCKING] {
        let (mut flock, mut random) = (scattered(FIELD, rules, 80, 3), Random::new(Seed(3)));
        for _ in 0..600 {
            let area = Circle::new(random.point_in(FIELD), 300.0);
            let influences = [Influence::new(area, random.pick(&[-1_800.0, 700.0]))];
            run(&mut flock, SECOND / 4, Surroundings { influences: &influences, ..OPEN_SKY });
            assert!(top_speed(&flock) < 900.0, "{} with {rules:?}", top_speed(&flock));
        }
    }
}
