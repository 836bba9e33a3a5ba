//! How long the campaign's levels are, how they end, and how they climb.

use rayon::prelude::*;
use rules::bot::{Ability, par};
use rules::game::breakout::Difficulty;
use rules::game::medal::{Medal, Medals};

use super::campaign::{CAMPAIGN, CLASSIC, NO_BIRDS, Played, Series, Style, WHISTLED, WHISTLER};
use super::{median, percent};

const LEVELS_PER_WORLD: usize = 8;

/// Times are in seconds, and shares in percent.
#[derive(Debug)]
struct Lengths {
    first: f32,
    median: f32,
    longest: f32,
    last_tenth: f64,
    pecked_levels: f64,
    lives_by_world: Vec<f32>,
}

impl Lengths {
    fn of(Series(all): &Series) -> Self {
        let plain = Series(all.iter().filter(|it| !it.is_boss()).cloned().collect());
        let lives = |world| {
            let games =
                Vec::from_iter(all.iter().filter(|it| it.index / LEVELS_PER_WORLD == world));
            games.iter().map(|it| it.tally.lives_lost as f32).sum::<f32>() / games.len() as f32
        };
        Self {
            first: median(all.iter().filter(|it| it.index == 0).map(|it| it.seconds)),
            median: median(plain.0.iter().map(|it| it.seconds)),
            longest: all.iter().map(|it| it.seconds).fold(0.0, f32::max),
            last_tenth: 100.0 * plain.mean(Played::tail),
            pecked_levels: 100.0 * plain.mean(|it| (it.tally.pecked > 0).into()),
            lives_by_world: (0..CAMPAIGN.entries.len() / LEVELS_PER_WORLD).map(lives).collect(),
        }
    }
}

fn novice_in_the_first_world(style: Style, difficulty: Difficulty, seeds: u64) -> Series {
    Style { ability: Ability::Novice, difficulty, ..style }.through(0..LEVELS_PER_WORLD, 1..=seeds)
}

#[test]
fn levels_are_short_and_end_briskly_with_birds_and_without() {
    let [with, without] = [&*WHISTLED, &*CLASSIC].map(Lengths::of);
    assert!(
        with.first <= 60.0 && (30.0..=90.0).contains(&with.median) && with.longest <= 240.0,
        "{with:?}"
    );
    assert!(with.last_tenth <= 15.0 && with.pecked_levels <= 10.0, "{with:?}");
    assert!(
        without.first <= 100.0 && without.median <= 140.0 && without.longest <= 300.0,
        "{without:?}"
    );
    assert!(without.last_tenth <= 18.0 && without.pecked_levels <= 20.0, "{without:?}");
}

/// Few lives are lost with the birds in, so it takes several seeds to tell.
#[test]
fn later_worlds_cost_more_lives() {
    let lives = Lengths::of(&WHISTLER.over(1..=5)).lives_by_world;
    let [meadow, harbour, _, glacier, starlight] = lives[..] else { panic!() };
    assert!(meadow.max(harbour) < glacier.min(starlight), "{lives:?}");
}

#[test]
fn a_novice_clears_the_first_world_on_easy_and_no_more_slowly_on_kids() {
    let [easy, kids] =
        [Difficulty::Easy, Difficulty::Kids].map(|it| novice_in_the_first_world(WHISTLER, it, 5));
    for run in easy.0.chunks(LEVELS_PER_WORLD) {
        assert!(
            run.iter().map(|it| it.tally.lives_lost).sum::<u32>()
                < Difficulty::Easy.rules().lives - 1
        );
    }
    assert!(kids.mean_seconds() <= easy.mean_seconds());
}

#[test]
#[ignore = "prints tables: run scripts/figures"]
fn table_of_the_climb() {
    for style in [WHISTLER, NO_BIRDS] {
        let (ordinary, expert) = (style.over(1..=5), Style { ability: Ability::Expert, ..style });
        println!("{:?}: {:.2?}", style.birds, Lengths::of(&ordinary));
        let pars: Vec<_> = CAMPAIGN
            .entries
            .par_iter()
            .map(|it| par(&it.level, style.difficulty, style.birds))
            .collect();
        let earns = |played: &Played, medal| {
            Medals::earned(
                played.tally,
                CAMPAIGN.entries[played.index].level.goal,
                pars[played.index],
            )
            .has(medal)
        };
        let under_par = ordinary.0.iter().filter(|it| earns(it, Medal::UnderPar)).count();
        let tries_at = |index: usize, medal| {
            (1..=20).find(|&seed| earns(&expert.through(index..index + 1, seed..=seed).0[0], medal))
        };
        let tries: Option<Vec<u64>> = (0..pars.len())
            .into_par_iter()
            .flat_map_iter(|index| {
                [Medal::Flawless, Medal::UnderPar].map(|medal| tries_at(index, medal))
            })
            .collect();
        println!(
            "  ordinary under par {:.0}%; the most tries that the expert needs for a medal: {:?}",
            percent(under_par as u32, ordinary.0.len() as u32),
            tries.and_then(|tries| tries.into_iter().max())
        );
        for difficulty in [Difficulty::Easy, Difficulty::Kids] {
            let novice = novice_in_the_first_world(style, difficulty, 5);
            let lost = novice
                .0
                .chunks(LEVELS_PER_WORLD)
                .map(|run| run.iter().map(|it| it.tally.lives_lost).sum::<u32>());
            println!(
                "  novice, first world, {difficulty:?}: {:.0} s a level, lives lost {:?}",
                novice.mean_seconds(),
                Vec::from_iter(lost)
            );
        }
    }
}
