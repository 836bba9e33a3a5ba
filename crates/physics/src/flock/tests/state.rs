//! Making, copying, rebuilding and looking into a flock.

use super::*;

#[test]
fn one_thread_and_several_give_the_same_bits() {
    let influences = [Influence::new(Circle::new(vec2(900.0, 900.0), 700.0), 700.0)];
    let obstacles = [Shape::Round(Circle::new(vec2(2_000.0, 3_000.0), 200.0))];
    for rules in [SWAP, FLOCKING] {
        let [one, two, five] = [1, 2, 5].map(|threads| {
            let mut flock = crowd(rules, 12_345, 1);
            let surroundings =
                Surroundings { obstacles: &obstacles, influences: &influences, ..OPEN_SKY };
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| run(&mut flock, 60, surroundings));
            // Unlike `==`, the text tells 0.0 from -0.0.
            format!("{:?} {:?}", flock.birds, flock.knocks)
        });
        assert!(one == two && one == five, "{rules:?}");
    }
}

#[test]
fn a_flock_rebuilt_from_its_birds_carries_on_identically() {
    let obstacles = [Shape::Round(Circle::new(FIELD.centre(), 80.0))];
    let surroundings = Surroundings { obstacles: &obstacles, ..OPEN_SKY };
    for rules in [ELASTIC, SWAP, FLOCKING] {
        let mut flock = scattered(FIELD, rules, 200, 2);
        for round in 0..20 {
            let mut rebuilt = flock_of(flock.bounds(), flock.rules, flock.birds());
            assert_eq!(rebuilt, flock);
            run(&mut flock, 25, surroundings);
            assert_ne!(rebuilt, flock);
            run(&mut rebuilt, 25, surroundings);
            assert_eq!(rebuilt, flock);
            assert!(rebuilt.knocks().eq(flock.knocks()));
            flock.remove(BirdId(round));
        }
    }
}

#[test]
fn scattered_birds_are_varied_and_clear_of_each_other() {
    for count in [0, 1, 25, 880] {
        let flock = scattered(FIELD, SWAP, count, 3);
        assert!(by_id(&flock).iter().map(|bird| bird.id.0).eq(0..count as u32));
        assert_inside(&flock);
        assert_eq!(worst_overlap(&flock), 0.0);
    }
    let flock = crowd(SWAP, 3_000, 3);
    let spans = |value: fn(Body) -> f32, low: f32, high: f32| {
        let values = || flock.birds().map(|bird| (value(bird.body) - low) / (high - low));
        values().all(|share| (0.0..=1.0).contains(&share))
            && values().any(|share| share < 0.01)
            && values().any(|share| share > 0.99)
    };
    assert!(spans(|body| body.radius, 10.0, 16.0));
    assert!(spans(|body| body.velocity.x, -200.0, 200.0));
    assert!(spans(|body| body.velocity.y, -200.0, 200.0));
    assert!(Species::ALL.iter().all(|&species| flock.birds().any(|bird| bird.species == species)));
}

#[test]
fn an_overfull_field_still_gets_all_its_birds_and_keeps_them_in() {
    let mut flock = scattered(FloatRect::new(0.0, 0.0, 200.0, 150.0), FLOCKING, 100, 4);
    run(&mut flock, 20, OPEN_SKY);
    assert_eq!(flock.len(), 100);
    assert_inside(&flock);
}

#[test]
fn birds_in_an_area_are_those_that_a_full_search_finds_after_any_change() {
    let mut random = Random::new(Seed(5));
    let mut flock = scattered(FIELD, ELASTIC, 300, 5);
    for round in 0..300 {
        let area = FloatRect::around(random.point_in(FIELD), random.point_in(FIELD));
        let shows = |bird: &Bird| area.grown(RADIUS.end).contains(bird.body.centre);
        assert!(flock.birds_in(area).eq(flock.birds().filter(shows)), "round {round}");

        let spot = random.point_in(FIELD);
        let obstacles = [Shape::Round(Circle::new(spot, 90.0))];
        match random.pick(&["add", "remove", "step"]) {
            "add" => flock.add(bird(1_000 + round, spot, ZERO)),
            "remove" => assert!(flock.remove(BirdId(round)).is_some()),
            _ => flock.step(TICK, Surroundings { obstacles: &obstacles, ..OPEN_SKY }),
        }
    }
}

#[test]
fn removing_a_bird_gives_it_back_once_and_leaves_the_rest() {
    let mut flock = scattered(FIELD, SWAP, 10, 6);
    let mut birds = by_id(&flock);
    assert_eq!(flock.remove(BirdId(4)), Some(birds.remove(4)));
    assert_eq!(flock.remove(BirdId(4)), None);
    assert_eq!(by_id(&flock), birds);
}
