//! The aviary's field, hand, scenes and hawks.

use physics::geometry::Vector;

use super::*;

const RULES: Rules = Rules { flocking: None, bounce: Bounce::Elastic };

fn glasshouse(count: usize, rules: Rules) -> Setup {
    Setup::Full(Show::Glasshouse, Cast { count, rules, hawks: 0 })
}

fn scene_of(show: Show, count: usize, seed: u64) -> Aviary {
    Aviary::new(Setup::Full(show, Cast { count, ..show.cast() }), Seed(seed))
}

fn play(aviary: &mut Aviary, seconds: f32) {
    (0..Ticks::from_seconds(seconds).0).for_each(|_| _ = aviary.step(&[]));
}

/// The birds whose centres are in `area`.
fn birds_within(aviary: &Aviary, area: Circle) -> usize {
    aviary.flock.birds_in(area.bounds()).filter(|bird| area.contains(bird.body.centre)).count()
}

fn worst_overlap(flock: &Flock) -> f32 {
    let overlaps = flock.birds().flat_map(|bird| {
        let others = flock.birds_in(bird.body.circle().bounds()).filter(move |it| it.id != bird.id);
        others.filter_map(move |other| circle_circle(bird.body.circle(), other.body.circle()))
    });
    overlaps.map(|manifold| manifold.penetration).fold(0.0, f32::max)
}

fn command(aviary: &mut Aviary, command: Command) {
    aviary.carry_out(command);
    aviary.step(&[]);
}

#[test]
fn the_field_grows_so_that_birds_cover_at_most_a_fifth() {
    for count in [1, 300, 320, 350, 5_000] {
        let scene = Aviary::new(glasshouse(count, RULES), Seed(count as u64)).scene();
        let squares: f32 = scene.birds.iter().map(|bird| bird.body.radius.powi(2)).sum();
        assert_eq!(scene.birds.len(), count);
        assert!(squares * std::f32::consts::PI <= 0.2 * scene.field.x * scene.field.y, "{count}");
    }
}

#[test]
fn the_sketch_is_25_swapping_birds_in_640_by_400_and_starts_afresh() {
    let mut sketch = Aviary::new(Setup::Sketch, Seed(1));
    let first = sketch.scene();
    command(&mut sketch, Command::Restock(25));
    let second = sketch.scene();
    assert_eq!((second.field, second.birds.len()), (vec2(640.0, 400.0), 25));
    assert_eq!(sketch.flock.rules, Rules { flocking: None, bounce: Bounce::Swap });
    assert!(
        second
            .birds
            .iter()
            .all(|bird| first.birds.iter().all(|old| old.body.radius != bird.body.radius))
    );
}

#[test]
fn the_hand_lures_birds_in_and_scares_them_off() {
    let area = Circle::new(SMALLEST_FIELD / 2.0, 300.0);
    let birds_near = |hand| {
        let mut aviary = Aviary::new(glasshouse(80, Rules::default()), Seed(3));
        for _ in 0..4 * Ticks::PER_SECOND {
            command(&mut aviary, Command::SetHand(hand));
        }
        aviary.flock.birds().filter(|bird| area.grown(-150.0).contains(bird.body.centre)).count()
    };
    let [lured, scared] =
        [Hand::Lures(area), Hand::Scares(area)].map(|hand| birds_near(Some(hand)));
    assert!(lured >= 20 && scared == 0, "{lured} lured, {scared} scared");
}

#[test]
fn an_obstacle_is_placed_where_it_fits_and_removed_by_pointing_at_it() {
    let mut aviary = Aviary::new(glasshouse(25, RULES), Seed(2));
    let at = |x| Circle::new(vec2(x, 300.0), 40.0);
    for x in [300.0, 360.0, 20.0, 600.0, 310.0] {
        command(&mut aviary, Command::ToggleObstacle(at(x)));
    }
    assert_eq!(aviary.obstacles, [at(600.0)]);
}

#[test]
fn every_scene_starts_with_its_birds_apart_and_plays_at_any_count() {
    for show in Show::ALL {
        for count in [1, 2, 17, 131, 1_500] {
            let mut aviary = scene_of(show, count, 1);
            assert_eq!(
                (aviary.flock.len(), worst_overlap(&aviary.flock)),
                (count, 0.0),
                "{show:?}"
            );
            play(&mut aviary, 0.5);
            let field = aviary.flock.bounds();
            assert_eq!(aviary.flock.birds_in(field).count(), count, "{show:?}");
        }
    }
}

#[test]
fn a_murmuration_keeps_to_dense_clouds_that_move_and_its_birds_stay_apart() {
    let mut aviary = scene_of(Show::Murmuration, 5_000, 2);
    let mut before = aviary.flock.birds().collect::<Vec<_>>();
    for second in 0..15 {
        play(&mut aviary, 1.0);
        assert!(worst_overlap(&aviary.flock) <= 0.25);

        let census = aviary.flock.census(200.0);
        let around = aviary.flock.birds().map(|bird| census.at(bird.body.centre)).sum::<f32>();
        let field = aviary.flock.bounds();
        let crowding = around / 5_000.0 / (5_000.0 / (field.width * field.height));
        assert!(crowding > 2.0, "{crowding} after {second} s");

        before.sort_by_key(|bird| bird.id);
        let flown = aviary
            .flock
            .birds()
            .map(|bird| (bird.body.centre - before[bird.id.0 as usize].body.centre).length());
        assert!(flown.sum::<f32>() / 5_000.0 > 100.0, "after {second} s");
        before = aviary.flock.birds().collect();
    }
}

#[test]
fn a_cloned_murmuration_carries_on_alike_on_any_number_of_threads() {
    let mut aviary = scene_of(Show::Murmuration, 9_000, 3);
    play(&mut aviary, 0.125);
    let checksums = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut copy = aviary.clone();
        pool.install(|| play(&mut copy, 0.5));
        copy.checksum()
    });
    play(&mut aviary, 0.5);
    assert_eq!(checksums, [aviary.checksum(); 2]);
}

#[test]
fn wild_hawks_find_the_birds() {
    let mut aviary = scene_of(Show::Murmuration, 2_000, 4);
    let mut in_reach = 0;
    for _ in 0..40 {
        play(&mut aviary, 0.25);
        let hawks = aviary.wild_hawks.iter();
        in_reach += hawks.filter(|hawk| birds_within(&aviary, hawk.menace) > 0).count();
    }
    assert!(in_reach > 40 * 3 * 2 / 3, "{in_reach}");
    command(&mut aviary, Command::SetHawks(usize::MAX));
    assert_eq!(aviary.cast().hawks, MAX_HAWKS);
}

#[test]
fn the_players_hawk_goes_where_it_is_led_and_the_birds_leave() {
    let mut aviary = scene_of(Show::Hunt, 1_000, 5);
    let goal = Circle::new(aviary.flock.bounds().centre(), 130.0);
    let mut unhunted = aviary.clone();
    command(&mut aviary, Command::SetHand(Some(Hand::Leads(vec2(50.0, 50.0)))));
    command(&mut aviary, Command::SetHand(Some(Hand::Leads(goal.centre))));
    let (mut hunted, mut undisturbed) = (0, 0);
    for look in 0..40 {
        play(&mut aviary, 0.1);
        play(&mut unhunted, 0.1);
        let hawk = aviary.led_hawk().unwrap();
        assert!(look < 30 || goal.grown(400.0).contains(hawk.menace.centre));
        let wake = Circle::new(hawk.menace.centre - hawk.velocity * 0.15, 70.0);
        hunted += birds_within(&aviary, wake);
        undisturbed += birds_within(&unhunted, wake);
    }
    assert!(hunted < undisturbed * 3 / 4, "{hunted} against {undisturbed}");
    command(&mut aviary, Command::SetHand(None));
    assert_eq!(aviary.led_hawk(), None);
}
