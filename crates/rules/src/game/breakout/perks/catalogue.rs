//! Every perk. A new one goes at the end, with an icon, a name and a sentence.

use physics::flock::Species;

use super::Gift::{Birds, Kin, Lives, OneFeather, Twins};
use super::PerkSpec;
use super::Reaction::*;
use super::Rule::*;
use super::Trigger::*;
use crate::game::Ticks;
use crate::game::breakout::BallType;
use crate::level::catalogue::catalogue;
use crate::level::{Effect, Nature};

catalogue! {
    #[serde(rename_all = "kebab-case")]
    Perk: PerkSpec {
        LongPerch => PerkSpec {
            key: "long-perch", most: 2,
            rules: &[WhileWhistling(|it| it.paddle_stretch *= 1.3)],
        },
        Clutch => PerkSpec {
            key: "clutch", most: 3,
            rules: &[When(PrizeCaught, Recruit(0.7))],
        },
        DeepLungs => PerkSpec {
            key: "deep-lungs", most: 1,
            rules: &[
                When(Middle, Breathe),
                Always(|it| {
                    it.birds.pull *= 1.4;
                    it.birds.gathering_speed *= 1.2;
                }),
            ],
        },
        TwinServe => PerkSpec {
            key: "twin-serve", most: 2,
            rules: &[Always(|it| it.balls_served += 1)],
        },
        SecondChance => PerkSpec {
            key: "second-chance", most: 3,
            rules: &[Once(Lives(1))],
        },
        SweetSpot => PerkSpec {
            key: "sweet-spot", most: 1,
            rules: &[When(Middle, Start(Effect::ExplosiveBall, 1.5))],
        },
        Locksmith => PerkSpec {
            key: "locksmith", most: 3,
            rules: &[When(CageOpened, Recruit(1.0))],
        },
        Magpie => PerkSpec {
            key: "magpie", most: 1,
            rules: &[Always(|it| { it.magnet = Some(Nature::Good); it.effect_factor *= 2; })],
        },
        PeaShooter => PerkSpec {
            key: "pea-shooter", most: 1,
            rules: &[Always(|it| it.gun = Some(Ticks::from_seconds(0.3)))],
        },
        SafetyNet => PerkSpec {
            key: "safety-net", most: 1,
            rules: &[When(Chain(5), Start(Effect::Floor, 2.0))],
        },
        HardHeads => PerkSpec {
            key: "hard-heads", most: 2,
            rules: &[When(WholeVolley, Force(2))],
        },
        Strike => PerkSpec {
            key: "strike", most: 2,
            rules: &[When(Chain(6), Recruit(0.2))],
        },
        Popcorn => PerkSpec {
            key: "popcorn", most: 1,
            rules: &[Once(Kin(Species::Chick, 2)), Always(|it| it.powers.chicks_explode = true)],
        },
        Slingshot => PerkSpec {
            key: "slingshot", most: 1,
            rules: &[When(LetGo, Hurl(0.1))],
        },
        Escort => PerkSpec {
            key: "escort", most: 1,
            rules: &[Always(|it| (it.birds.fright, it.birds.alertness) = (-1_600.0, 420.0))],
        },
        SkyDoor => PerkSpec {
            key: "sky-door", most: 2,
            rules: &[When(Ceiling, Recruit(0.15))],
        },
        LongSkim => PerkSpec {
            key: "long-skim", most: 1,
            rules: &[Once(Kin(Species::Duck, 2)), Always(|it| it.powers.skims = 10)],
        },
        Lullaby => PerkSpec {
            key: "lullaby", most: 1,
            rules: &[WhileWhistling(|it| it.forced_speed = Some(it.ball_speeds.start() * 0.95))],
        },
        PiedPiper => PerkSpec {
            key: "pied-piper", most: 2,
            rules: &[When(Combo(100), Recruit(1.0))],
        },
        BankShot => PerkSpec {
            key: "bank-shot", most: 1,
            rules: &[When(SideWall, Start(Effect::ExplosiveBall, 0.6))],
        },
        NightHunter => PerkSpec {
            key: "night-hunter", most: 1,
            rules: &[
                Once(Kin(Species::Owl, 2)),
                Always(|it| (it.powers.pierces, it.powers.has_talons) = (5, true)),
            ],
        },
        Homing => PerkSpec {
            key: "homing", most: 1,
            rules: &[Always(|it| it.is_homing = true)],
        },
        Hatchery => PerkSpec {
            key: "hatchery", most: 2,
            rules: &[Once(Kin(Species::Chicken, 2)), When(EggCaught, Recruit(0.1))],
        },
        LowCeiling => PerkSpec {
            key: "low-ceiling", most: 1,
            rules: &[
                Always(|it| it.combo_step *= 2),
                When(Combo(50), AddBall),
                When(Ceiling, EndCombo),
            ],
        },
        Echo => PerkSpec {
            key: "echo", most: 1,
            rules: &[Once(Kin(Species::Parrot, 2)), Always(|it| it.powers.hops = 6)],
        },
        SirenSong => PerkSpec {
            key: "siren-song", most: 1,
            rules: &[WhileWhistling(|it| it.ball_lure = 700.0)],
        },
        Comet => PerkSpec {
            key: "comet", most: 1,
            rules: &[Always(|it| { it.ball = BallType::Explosive; it.scale_ball_speeds(1.03); })],
        },
        Iceberg => PerkSpec {
            key: "iceberg", most: 1,
            rules: &[Once(Kin(Species::Penguin, 2)), Always(|it| it.powers.flop_rows = 1)],
        },
        Lifeguards => PerkSpec {
            key: "lifeguards", most: 1,
            rules: &[When(LastBallLost, Rescue(15))],
        },
        Nest => PerkSpec {
            key: "nest", most: 1,
            rules: &[
                Always(|it| it.birds.breath_use *= 0.7),
                WhileWhistling(|it| it.is_sticky = true),
            ],
        },
        GoldenEggs => PerkSpec {
            key: "golden-eggs", most: 1,
            rules: &[Once(Kin(Species::Chicken, 2)), Always(|it| it.powers.lays_prizes = true)],
        },
        Juggler => PerkSpec {
            key: "juggler", most: 1,
            rules: &[When(Tip, AddBall)],
        },
        LastGasp => PerkSpec {
            key: "last-gasp", most: 1,
            rules: &[When(OutOfBreath, Stampede), When(OutOfBreath, Start(Effect::Hoarse, 2.0))],
        },
        Roost => PerkSpec {
            key: "roost", most: 1,
            rules: &[WhileStill(|it| it.birds.breath_use = -it.birds.breath_recovery)],
        },
        OneFeather => PerkSpec {
            key: "one-feather", most: 1,
            rules: &[EachStage(Birds(1)), EachStage(OneFeather)],
        },
        BowlingBall => PerkSpec {
            key: "bowling-ball", most: 1,
            rules: &[When(Chain(6), Start(Effect::EnergyBall, 0.7))],
        },
        Needle => PerkSpec {
            key: "needle", most: 1,
            rules: &[Always(|it| it.paddle_length *= 0.92), When(Middle, Stampede)],
        },
        SlowBurn => PerkSpec {
            key: "slow-burn", most: 1,
            rules: &[
                Always(|it| {
                    it.combo_window.0 *= 3;
                    it.top_multiplier *= 2;
                }),
                When(Combo(80), DropPrize),
            ],
        },
        Mobbing => PerkSpec {
            key: "mobbing", most: 1,
            rules: &[
                Always(|it| (it.is_mobbing, it.most_snatched) = (true, 0)),
            ],
        },
        LeapOfFaith => PerkSpec {
            key: "leap-of-faith", most: 1,
            rules: &[Once(Twins), Once(Lives(-1))],
        },
    }
}
