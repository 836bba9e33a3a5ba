//! Birds against bricks, bumpers and balls.

use super::*;
use crate::collision::deepest;

fn depth(bird: Bird, obstacles: &[Shape]) -> f32 {
    let contact = deepest(bird.body.circle(), obstacles.iter().map(|&shape| ((), shape)));
    contact.map_or(0.0, |contact| contact.manifold.penetration)
}

#[track_caller]
fn step_clear_of(flock: &mut Flock, obstacles: &[Shape], influences: &[Influence]) {
    flock.step(TICK, Surroundings { obstacles, influences, current: None });
    assert_inside(flock);
    for bird in flock.birds() {
        assert!(depth(bird, obstacles) <= 0.5, "{bird:?} is {} deep", depth(bird, obstacles));
    }
}

/// Up to 700 bricks, over the top two thirds of the field.
fn bricks(share: f32, random: &mut Random) -> Vec<Shape> {
    let size = vec2(FIELD.width / 28.0, 20.0);
    (0..700_u16)
        .filter(|_| random.chance(share))
        .map(|cell| vec2(f32::from(cell % 28), f32::from(cell / 28)).cwise_mul(size))
        .map(|corner| Shape::Rect(FloatRect::from_vecs(corner, size)))
        .collect()
}

#[test]
fn no_bird_ends_a_step_inside_a_brick_or_a_ball_that_ploughs_through_the_flock() {
    let mut random = Random::new(Seed(1));
    for rules in [ELASTIC, SWAP, FLOCKING] {
        for share in [0.05, 0.3, 0.7, 1.0] {
            // Many birds start buried.
            let mut flock = Flock::scattered(FIELD, rules, 25, &mut random);
            let mut obstacles = bricks(share, &mut random);
            let (mut ball, mut target) = (FIELD.centre(), FIELD.centre());
            for tick in 0..8 * SECOND {
                if tick % 40 == 0 {
                    target = random.pick(&by_id(&flock)).body.centre;
                }
                ball = ball.moved_towards(target, 7.0);
                obstacles.push(Shape::Round(Circle::new(ball, 8.0)));
                step_clear_of(&mut flock, &obstacles, &[]);
                obstacles.pop();
            }
        }
    }
}

#[test]
fn a_crowd_lured_onto_an_obstacle_presses_no_bird_into_it() {
    let bumper = Circle::new(vec2(80.0, 80.0), 44.0);
    let lure = Influence::new(bumper.grown(1_000.0), 700.0);
    for rules in [ELASTIC, FLOCKING] {
        let mut flock = scattered(FIELD, rules, 150, 2);
        for _ in 0..15 * SECOND {
            step_clear_of(&mut flock, &[Shape::Round(bumper)], &[lure]);
        }
        assert!(worst_overlap(&flock) <= 1.0);
    }
}

#[test]
fn birds_get_out_of_an_obstacle_that_is_put_on_top_of_them_and_out_of_each_other() {
    for seed in 0..10 {
        let mut flock = crowd(ELASTIC, 500, seed);
        let obstacle = [Shape::Round(Circle::new(flock.bounds().centre(), 150.0))];
        assert!(flock.birds().filter(|&bird| depth(bird, &obstacle) > 0.0).count() > 15);
        step_clear_of(&mut flock, &obstacle, &[]);
        assert!(worst_overlap(&flock) <= 0.25, "{}", worst_overlap(&flock));
    }
}

#[test]
fn a_bird_squeezed_between_a_ball_and_a_wall_slips_out_sideways() {
    let mut flock = flock_of(FIELD, SWAP, [bird(0, vec2(12.0, 300.0), ZERO)]);
    step_clear_of(&mut flock, &[Shape::Round(Circle::new(vec2(29.0, 300.0), 8.0))], &[]);
    assert!((by_id(&flock)[0].body.centre - vec2(12.0, 300.0)).length() < 16.0);
}

#[test]
fn with_no_room_anywhere_a_bird_still_stays_in_the_field() {
    let mut flock = scattered(FIELD, FLOCKING, 3, 3);
    run(&mut flock, 10, Surroundings { obstacles: &[Shape::Rect(FIELD)], ..OPEN_SKY });
    assert_inside(&flock);
}

#[test]
fn a_bounce_off_an_obstacle_keeps_the_speed() {
    let mut flock = flock_of(FIELD, ELASTIC, [bird(0, vec2(500.0, 330.0), vec2(150.0, 0.0))]);
    let bumper = [Shape::Round(Circle::new(FIELD.centre(), 40.0))];
    run(&mut flock, SECOND, Surroundings { obstacles: &bumper, ..OPEN_SKY });
    let velocity = by_id(&flock)[0].body.velocity;
    assert!(velocity.y < -100.0 && (velocity.length() - 150.0).abs() < 1e-3, "{velocity:?}");
}

#[test]
fn a_flocking_bird_steers_round_obstacles_and_walls_without_touching_them() {
    let obstacles = [
        Shape::Round(Circle::new(vec2(400.0, 360.0), 50.0)),
        Shape::Rect(FloatRect::new(700.0, 250.0, 300.0, 60.0)),
    ];
    let mut random = Random::new(Seed(4));
    for _ in 0..20 {
        let start = bird(0, vec2(200.0, 360.0), random.direction() * 135.0);
        let mut flock = flock_of(FIELD, FLOCKING, [start]);
        for _ in 0..30 * SECOND {
            flock.step(TICK, Surroundings { obstacles: &obstacles, ..OPEN_SKY });
            assert_eq!(flock.knocks().next(), None);
        }
    }
}
