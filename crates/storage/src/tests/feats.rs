//! The feats, reached by bots that start from nothing and have only what they have opened.

use physics::flock::Species;
use rules::bot::{Forks, MigrationBot, Picks, PongBot};
use rules::game::SeatId;
use rules::game::migration::{Feat, Plan, STAGES};
use rules::game::pong::{Layout, Pong};

use super::*;

/// An endless flight is given up here.
const FURTHEST: usize = 11;

/// Says whether it was won.
fn fly(records: &mut Records, plan: Plan, mut bot: MigrationBot) -> bool {
    let mut run = formats::start_migration(&Default::default(), plan).unwrap();
    while run.outcome().is_none() && run.stages_cleared() < FURTHEST {
        run.step(&[bot.play(&run)]);
    }
    records.add(&Achievement::Migration(PastRun::of(EntryId::fresh(), &run, Default::default())));
    run.stages_cleared() >= STAGES
}

fn open_leaders(records: &Records) -> Vec<Leader> {
    Leader::ALL.iter().copied().filter(|&it| records.has_opened(Prize::Leader(it))).collect()
}

fn play_the_first_world(records: &mut Records) {
    let campaign = std::sync::Arc::new(formats::campaign());
    let contents = Contents::of(&campaign);
    for index in 0..8 {
        let mut run =
            Run::new(campaign.clone(), index, Setup::default(), Presence::Invited, Seed(1));
        let mut bot = BreakoutBot::new(Ability::Expert, Seed(1));
        while run.outcome().is_none() {
            run.step(&[bot.play(&run)]);
        }
        let (tally, par) = (
            run.board().tally,
            rules::bot::par(run.level(), Difficulty::Normal, Presence::Invited),
        );
        records.add(&Achievement::LevelCleared {
            pack: contents.pack.clone(),
            index,
            level: contents.levels[index].clone(),
            difficulty: Difficulty::Normal,
            terms: Terms::Standard,
            points: run.board().points(),
            time: tally.time_in_play,
            medals: Medals::earned(tally, Default::default(), par),
            splits: None,
        });
    }
}

fn play_pong(records: &mut Records, opponent: Skill) {
    let mut game = Pong::new(Layout::Open, Presence::Away, Seed(1));
    let mut bots = [
        PongBot::new(SeatId::FIRST, Skill::Expert, Seed(1)),
        PongBot::new(SeatId::FIRST.other(), opponent, Seed(1)),
    ];
    while game.outcome().is_none() {
        game.step(&bots.each_mut().map(|bot| bot.play(&game)));
    }
    let outcome = if game.outcome() == Some(rules::game::Outcome::Won(SeatId::FIRST)) {
        Outcome::Won
    } else {
        Outcome::Lost
    };
    records.add(&Achievement::PongMatch {
        opponent,
        terms: Terms::Standard,
        outcome,
        longest_rally: game.longest_rally(),
    });
}

#[test]
fn every_feat_is_reached_by_play() {
    let mut records = Records::default();
    assert!(Feat::ALL.iter().all(|&feat| records.reach(feat) == 0));
    play_the_first_world(&mut records);
    [Skill::Normal, Skill::Expert].into_iter().for_each(|skill| play_pong(&mut records, skill));
    for seed in (1..=24).map(Seed) {
        let Some(feat) = Feat::ALL.iter().copied().find(|&feat| !records.has_done(feat)) else {
            break;
        };
        let leaders = open_leaders(&records);
        eprintln!("{seed:?}: after {feat:?}, at {}", records.reach(feat));
        let leader = match feat {
            Feat::Slammer | Feat::Climber => Leader::Penguin,
            Feat::Basketful => Leader::Chicken,
            _ => leaders[seed.0 as usize % leaders.len()],
        };
        let forks = match feat {
            Feat::Nursery => Forks::Caging(Species::Chick),
            Feat::Raft => Forks::Caging(Species::Duck),
            Feat::Pandemonium => Forks::Caging(Species::Parrot),
            _ if !records.has_done(Feat::Parliament) => Forks::Caging(Species::Owl),
            _ => Forks::ByBuild,
        };
        let bot = MigrationBot::new(Ability::Expert, Picks::Best, seed).forking(forks);
        let bot = if feat == Feat::OfAFeather {
            bot.favouring(&[Perk::OneFeather, Perk::HardHeads])
        } else {
            bot
        };
        let plan = records.plan(seed, Difficulty::Normal, leader, None);
        fly(&mut records, Plan { flies_on: feat == Feat::NightFlight, ..plan }, bot);
    }
    let undone = Vec::from_iter(Feat::ALL.iter().filter(|&&feat| !records.has_done(feat)));
    assert!(undone.is_empty(), "{undone:?}");
    assert_eq!(
        (records.nearest_feat(), perks_in_a_row(&records), open_leaders(&records).len()),
        (None, 40, 6)
    );
}

/// It takes perks at random and leaders in turn, and looks for owls until it has their leader.
#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_careers() {
    for career in 1..=6 {
        let (mut records, mut runs, mut wins) = (Records::default(), 0, 0);
        while open_leaders(&records).len() < Leader::ALL.len() && runs < 40 {
            let (seed, leaders) = (Seed(100 * career + runs), open_leaders(&records));
            let plan = records.plan(
                seed,
                Difficulty::Normal,
                leaders[runs as usize % leaders.len()],
                None,
            );
            let bot = MigrationBot::new(Ability::Ordinary, Picks::Random, seed);
            let bot = if records.has_done(Feat::Parliament) {
                bot
            } else {
                bot.forking(Forks::Caging(Species::Owl))
            };
            (runs, wins) = (runs + 1, wins + u32::from(fly(&mut records, plan, bot)));
        }
        println!("Career {career}: all six leaders after {runs} runs, of which it won {wins}");
    }
}
