//! Every perk, in the order in which play unlocks them. A new one goes at the end, with an icon.

use super::Gift::{Birds, Kin, Lives, OneFeather, Triplets};
use super::PerkSpec;
use super::Reaction::*;
use super::Rule::*;
use super::Trigger::*;
use crate::flock::Species;
use crate::game::Ticks;
use crate::game::breakout::BallType;
use crate::level::catalogue::catalogue;
use crate::level::{Effect, Nature};

/// The first so many are open from the start.
pub const STARTING_PERKS: usize = 12;

catalogue! {
    Perk: PerkSpec {
        LongPerch => PerkSpec {
            key: "long-perch", name: "Long Perch", most: 2,
            help: "Your paddle is a fifth longer.",
            rules: &[Always(|it| it.paddle_length *= 1.2)],
        },
        Clutch => PerkSpec {
            key: "clutch", name: "Clutch", most: 3,
            help: "Two birds join you before every stage.",
            rules: &[EachStage(Birds(2))],
        },
        DeepLungs => PerkSpec {
            key: "deep-lungs", name: "Deep Lungs", most: 2,
            help: "Your whistle lasts twice as long, and pulls harder.",
            rules: &[
                Always(|it| {
                    it.birds.breath_use /= 2.0;
                    it.birds.pull *= 1.4;
                    it.birds.gathering_speed *= 1.2;
                }),
            ],
        },
        TwinServe => PerkSpec {
            key: "twin-serve", name: "Twin Serve", most: 2,
            help: "You serve one more ball.",
            rules: &[Always(|it| it.balls_served += 1)],
        },
        SecondChance => PerkSpec {
            key: "second-chance", name: "Second Chance", most: 3,
            help: "Gain a life.",
            rules: &[Once(Lives(1))],
        },
        SweetSpot => PerkSpec {
            key: "sweet-spot", name: "Sweet Spot", most: 1,
            help: "Return with the very middle, and the ball explodes.",
            rules: &[When(Middle, Start(Effect::ExplosiveBall, 1.5))],
        },
        Locksmith => PerkSpec {
            key: "locksmith", name: "Locksmith", most: 3,
            help: "Every cage frees one more bird.",
            rules: &[When(CageOpened, Recruit(1.0))],
        },
        Magpie => PerkSpec {
            key: "magpie", name: "Magpie", most: 1,
            help: "Good drops drift to you, and effects last twice as long.",
            rules: &[Always(|it| { it.magnet = Some(Nature::Good); it.effect_factor *= 2; })],
        },
        PeaShooter => PerkSpec {
            key: "pea-shooter", name: "Pea Shooter", most: 1,
            help: "Your paddle has a gun. Hold serve to fire.",
            rules: &[Always(|it| it.gun = Some(Ticks::from_seconds(0.3)))],
        },
        SafetyNet => PerkSpec {
            key: "safety-net", name: "Safety Net", most: 1,
            help: "Bowl five birds in a chain to raise a floor for a while.",
            rules: &[When(Chain(5), Start(Effect::Floor, 2.0))],
        },
        HardHeads => PerkSpec {
            key: "hard-heads", name: "Hard Heads", most: 2,
            help: "Bowled birds fly for longer, and break two more bricks.",
            rules: &[
                Always(|it| {
                    it.powers.extra_blows += 2;
                    it.birds.airtime += Ticks::from_seconds(0.6);
                }),
            ],
        },
        Strike => PerkSpec {
            key: "strike", name: "Strike", most: 2,
            help: "Bowl six birds in a chain, and another may join you.",
            rules: &[When(Chain(6), Recruit(0.4))],
        },
        Popcorn => PerkSpec {
            key: "popcorn", name: "Popcorn", most: 1,
            help: "Two chicks join you, and chicks explode.",
            rules: &[Once(Kin(Species::Chick, 2)), Always(|it| it.powers.chicks_explode = true)],
        },
        Slingshot => PerkSpec {
            key: "slingshot", name: "Slingshot", most: 1,
            help: "Let go of the whistle to hurl the gathered birds.",
            rules: &[When(LetGo, Hurl(0.1))],
        },
        Escort => PerkSpec {
            key: "escort", name: "Escort", most: 1,
            help: "The flock chases the ball, and no longer flees it.",
            rules: &[Always(|it| (it.birds.fright, it.birds.alertness) = (-1_600.0, 420.0))],
        },
        SkyDoor => PerkSpec {
            key: "sky-door", name: "Sky Door", most: 2,
            help: "Touch the ceiling with the ball, and a bird may join you.",
            rules: &[When(Ceiling, Recruit(0.15))],
        },
        LongSkim => PerkSpec {
            key: "long-skim", name: "Long Skim", most: 1,
            help: "Two ducks join you, and ducks skim a whole row.",
            rules: &[Once(Kin(Species::Duck, 2)), Always(|it| it.powers.skims = 10)],
        },
        Lullaby => PerkSpec {
            key: "lullaby", name: "Lullaby", most: 1,
            help: "While you whistle, the ball slows down.",
            rules: &[WhileWhistling(|it| it.forced_speed = Some(it.ball_speeds.start() * 0.95))],
        },
        PiedPiper => PerkSpec {
            key: "pied-piper", name: "Pied Piper", most: 2,
            help: "Every 100 hits of a combo, a bird joins you.",
            rules: &[When(Combo(100), Recruit(1.0))],
        },
        BankShot => PerkSpec {
            key: "bank-shot", name: "Bank Shot", most: 1,
            help: "Off a side wall, the ball explodes.",
            rules: &[When(SideWall, Start(Effect::ExplosiveBall, 0.6))],
        },
        NightHunter => PerkSpec {
            key: "night-hunter", name: "Night Hunter", most: 1,
            help: "Two owls join you, and owls tear through six bricks.",
            rules: &[
                Once(Kin(Species::Owl, 2)),
                Always(|it| (it.powers.pierces, it.powers.has_talons) = (5, true)),
            ],
        },
        Homing => PerkSpec {
            key: "homing", name: "Homing", most: 1,
            help: "Bowled birds steer for the nearest brick.",
            rules: &[Always(|it| it.is_homing = true)],
        },
        Hatchery => PerkSpec {
            key: "hatchery", name: "Hatchery", most: 2,
            help: "Two chickens join you, and the eggs that you catch may hatch.",
            rules: &[Once(Kin(Species::Chicken, 2)), When(EggCaught, Recruit(0.1))],
        },
        LowCeiling => PerkSpec {
            key: "low-ceiling", name: "Low Ceiling", most: 1,
            help: "Combos grow twice as fast and earn balls, but the ceiling ends them.",
            rules: &[
                Always(|it| it.combo_step *= 2),
                When(Combo(50), AddBall),
                When(Ceiling, EndCombo),
            ],
        },
        Echo => PerkSpec {
            key: "echo", name: "Echo", most: 1,
            help: "Two parrots join you, and parrots hop six times.",
            rules: &[Once(Kin(Species::Parrot, 2)), Always(|it| it.powers.hops = 6)],
        },
        SirenSong => PerkSpec {
            key: "siren-song", name: "Siren Song", most: 1,
            help: "While you whistle, a falling ball bends towards you.",
            rules: &[WhileWhistling(|it| it.ball_lure = 700.0)],
        },
        Comet => PerkSpec {
            key: "comet", name: "Comet", most: 1,
            help: "The ball always explodes, but it is a little faster.",
            rules: &[Always(|it| { it.ball = BallType::Explosive; it.scale_ball_speeds(1.03); })],
        },
        Iceberg => PerkSpec {
            key: "iceberg", name: "Iceberg", most: 1,
            help: "Two penguins join you, and penguins smash all round them.",
            rules: &[Once(Kin(Species::Penguin, 2)), Always(|it| it.powers.flop_rows = 1)],
        },
        Lifeguards => PerkSpec {
            key: "lifeguards", name: "Lifeguards", most: 1,
            help: "Fifteen birds will fetch a lost ball, but they never come back.",
            rules: &[When(LastBallLost, Rescue(15))],
        },
        Nest => PerkSpec {
            key: "nest", name: "Nest", most: 1,
            help: "While you whistle, you catch and hold the ball.",
            rules: &[
                Always(|it| it.birds.breath_use *= 0.7),
                WhileWhistling(|it| it.is_sticky = true),
            ],
        },
        GoldenEggs => PerkSpec {
            key: "golden-eggs", name: "Golden Eggs", most: 1,
            help: "Two chickens join you, and some eggs are good drops.",
            rules: &[Once(Kin(Species::Chicken, 2)), Always(|it| it.powers.lays_prizes = true)],
        },
        Juggler => PerkSpec {
            key: "juggler", name: "Juggler", most: 1,
            help: "Return with a tip of the paddle to add a ball.",
            rules: &[When(Tip, AddBall)],
        },
        LastGasp => PerkSpec {
            key: "last-gasp", name: "Last Gasp", most: 1,
            help: "Run out of breath to start a stampede. It leaves you hoarse.",
            rules: &[When(OutOfBreath, Stampede), When(OutOfBreath, Start(Effect::Hoarse, 2.0))],
        },
        Roost => PerkSpec {
            key: "roost", name: "Roost", most: 1,
            help: "The more birds you start a stage with, the longer your paddle.",
            rules: &[Always(|it| it.length_per_bird += 1.0)],
        },
        OneFeather => PerkSpec {
            key: "one-feather", name: "One Feather", most: 1,
            help: "Before each stage, one bird joins and all become your commonest kind.",
            rules: &[EachStage(Birds(1)), EachStage(OneFeather)],
        },
        BowlingBall => PerkSpec {
            key: "bowling-ball", name: "Bowling Ball", most: 1,
            help: "Bowl six birds in a chain, and the ball cuts through bricks.",
            rules: &[When(Chain(6), Start(Effect::EnergyBall, 0.7))],
        },
        Needle => PerkSpec {
            key: "needle", name: "Needle", most: 1,
            help: "Your paddle is shorter, but its middle starts a stampede.",
            rules: &[Always(|it| it.paddle_length *= 0.92), When(Middle, Stampede)],
        },
        SlowBurn => PerkSpec {
            key: "slow-burn", name: "Slow Burn", most: 1,
            help: "Combos last three times as long, and drop a prize every 80 hits.",
            rules: &[
                Always(|it| {
                    it.combo_window.0 *= 3;
                    it.top_multiplier *= 2;
                }),
                When(Combo(80), DropPrize),
            ],
        },
        Mobbing => PerkSpec {
            key: "mobbing", name: "Mobbing", most: 1,
            help: "Birds sting a boss far more often, and it cannot snatch them.",
            rules: &[
                Always(|it| (it.boss_soreness, it.most_snatched) = (Ticks(it.boss_soreness.0 / 4), 0)),
            ],
        },
        LeapOfFaith => PerkSpec {
            key: "leap-of-faith", name: "Leap of Faith", most: 1,
            help: "Your flock triples, but it costs a life.",
            rules: &[Once(Triplets), Once(Lives(-1))],
        },
    }
}
