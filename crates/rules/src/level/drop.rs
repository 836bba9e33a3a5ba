//! Every kind of drop. The readers, rules, editor and help screen all work from this list.

use language::{Message, message};

use super::catalogue::catalogue;
use super::effect::Effect;

#[derive(Clone, Copy, Debug)]
pub struct DropSpec {
    /// In our level files and saved games, where letter case is ignored.
    pub symbol: char,
    /// Its character in an LBreakout set, if it has one.
    pub lbreakout: &'static str,
    /// Its name in a trace, which must never change, of its messages, and of its picture in
    /// `assets/art/drop/`.
    pub key: &'static str,
    pub nature: Nature,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Good,
    Bad,
    /// May go either way.
    Neutral,
}

impl Nature {
    /// The name of a `drop`, with this said of it.
    pub fn label(self, drop: Message) -> Message {
        match self {
            Self::Good => message!("nature-good", drop),
            Self::Bad => message!("nature-bad", drop),
            Self::Neutral => message!("nature-neutral", drop),
        }
    }
}

/// What catching a drop does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Points(u32),
    /// Changes the paddle's length by this many steps.
    Resize(i8),
    ExtraLife,
    ExtraBall,
    Start(Effect),
    /// Catches every falling good drop twice, and clears the rest away.
    Joker,
    /// Adds this many seconds to every running effect.
    Prolong(u32),
    EndEffects,
    /// Points, and this share of a full breath, in percent.
    Egg {
        points: u32,
        breath: u8,
    },
    /// This many birds join the flock.
    Recruit(u8),
    /// Bowls every bird at once.
    Stampede,
    /// Acts as any other drop.
    Mystery,
}

const fn points(symbol: char, lbreakout: &'static str, key: &'static str, worth: u32) -> DropSpec {
    let (nature, action) = (Nature::Good, Action::Points(worth));
    DropSpec { symbol, lbreakout, key, nature, action }
}

catalogue! {
    /// A drop belongs to a cell, and falls once, when a brick there is destroyed.
    #[serde(rename_all = "snake_case")]
    DropKind: DropSpec {
        Points200 => points('1', "0", "points-200", 200),
        Points500 => points('2', "1", "points-500", 500),
        Points1000 => points('3', "2", "points-1000", 1_000),
        Points2000 => points('4', "3", "points-2000", 2_000),
        Points5000 => points('5', "4", "points-5000", 5_000),
        Points10000 => points('6', "5", "points-10000", 10_000),
        GoldShower => DropSpec {
            symbol: '$', lbreakout: "g", key: "gold-shower",
            nature: Nature::Good, action: Action::Start(Effect::GoldShower),
        },
        Wider => DropSpec {
            symbol: '+', lbreakout: "+", key: "wider",
            nature: Nature::Good, action: Action::Resize(1),
        },
        ExtraLife => DropSpec {
            symbol: 'l', lbreakout: "l", key: "extra-life",
            nature: Nature::Good, action: Action::ExtraLife,
        },
        ExtraBall => DropSpec {
            symbol: 'b', lbreakout: "b", key: "extra-ball",
            nature: Nature::Good, action: Action::ExtraBall,
        },
        Sticky => DropSpec {
            symbol: 's', lbreakout: "s", key: "sticky",
            nature: Nature::Good, action: Action::Start(Effect::Sticky),
        },
        Floor => DropSpec {
            symbol: 'f', lbreakout: "w", key: "floor",
            nature: Nature::Good, action: Action::Start(Effect::Floor),
        },
        Gun => DropSpec {
            symbol: 'g', lbreakout: "p", key: "gun",
            nature: Nature::Good, action: Action::Start(Effect::Gun),
        },
        EnergyBall => DropSpec {
            symbol: 'e', lbreakout: "m", key: "energy-ball",
            nature: Nature::Good, action: Action::Start(Effect::EnergyBall),
        },
        ExplosiveBall => DropSpec {
            symbol: '*', lbreakout: "*", key: "explosive-ball",
            nature: Nature::Good, action: Action::Start(Effect::ExplosiveBall),
        },
        Slow => DropSpec {
            symbol: '<', lbreakout: "<", key: "slow",
            nature: Nature::Good, action: Action::Start(Effect::Slow),
        },
        GoodMagnet => DropSpec {
            symbol: 'm', lbreakout: "}", key: "good-magnet",
            nature: Nature::Good, action: Action::Start(Effect::GoodMagnet),
        },
        Joker => DropSpec {
            symbol: 'j', lbreakout: "j", key: "joker",
            nature: Nature::Good, action: Action::Joker,
        },
        Egg => DropSpec {
            symbol: 'o', lbreakout: "", key: "egg",
            nature: Nature::Good, action: Action::Egg { points: 500, breath: 25 },
        },
        MoreBirds => DropSpec {
            symbol: 'k', lbreakout: "", key: "more-birds",
            nature: Nature::Good, action: Action::Recruit(3),
        },
        SecondWind => DropSpec {
            symbol: 'a', lbreakout: "", key: "second-wind",
            nature: Nature::Good, action: Action::Start(Effect::SecondWind),
        },
        Stampede => DropSpec {
            symbol: 'x', lbreakout: "", key: "stampede",
            nature: Nature::Good, action: Action::Stampede,
        },
        MoreTime => DropSpec {
            symbol: '&', lbreakout: "&", key: "more-time",
            nature: Nature::Neutral, action: Action::Prolong(7),
        },
        Mystery => DropSpec {
            symbol: '?', lbreakout: "?", key: "mystery",
            nature: Nature::Neutral, action: Action::Mystery,
        },
        Narrower => DropSpec {
            symbol: '-', lbreakout: "-", key: "narrower",
            nature: Nature::Bad, action: Action::Resize(-1),
        },
        WeakBall => DropSpec {
            symbol: 'w', lbreakout: "W", key: "weak-ball",
            nature: Nature::Bad, action: Action::Start(Effect::WeakBall),
        },
        Fast => DropSpec {
            symbol: '>', lbreakout: ">", key: "fast",
            nature: Nature::Bad, action: Action::Start(Effect::Fast),
        },
        Frozen => DropSpec {
            symbol: 'i', lbreakout: "f", key: "frozen",
            nature: Nature::Bad, action: Action::Start(Effect::Frozen),
        },
        Darkness => DropSpec {
            symbol: 'd', lbreakout: "d", key: "darkness",
            nature: Nature::Bad, action: Action::Start(Effect::Darkness),
        },
        Chaos => DropSpec {
            symbol: 'c', lbreakout: "c", key: "chaos",
            nature: Nature::Bad, action: Action::Start(Effect::Chaos),
        },
        Ghost => DropSpec {
            symbol: '~', lbreakout: "~", key: "ghost",
            nature: Nature::Bad, action: Action::Start(Effect::Ghost),
        },
        BadMagnet => DropSpec {
            symbol: 'n', lbreakout: "{", key: "bad-magnet",
            nature: Nature::Bad, action: Action::Start(Effect::BadMagnet),
        },
        Hoarse => DropSpec {
            symbol: 'h', lbreakout: "", key: "hoarse",
            nature: Nature::Bad, action: Action::Start(Effect::Hoarse),
        },
        Reset => DropSpec {
            symbol: '!', lbreakout: "!", key: "reset",
            nature: Nature::Bad, action: Action::EndEffects,
        },
    }
}

impl DropKind {
    pub fn name(self) -> Message {
        let key = self.spec().key;
        message!("drop-{key}")
    }

    pub fn help(self) -> Message {
        let key = if matches!(self.spec().action, Action::Points(_)) {
            "points"
        } else {
            self.spec().key
        };
        message!("drop-{key}-help")
    }

    /// With the birds away, such a drop does not fall.
    pub fn is_for_birds(self) -> bool {
        matches!(
            self,
            Self::Egg | Self::MoreBirds | Self::SecondWind | Self::Stampede | Self::Hoarse
        )
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.spec().symbol.eq_ignore_ascii_case(&symbol))
    }
}

impl Effect {
    /// The drop that starts it, whose name and picture it goes by.
    pub fn drop_kind(self) -> DropKind {
        let mut drops = DropKind::ALL.iter().copied();
        drops.find(|kind| kind.spec().action == Action::Start(self)).expect("a test finds each")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_effect_has_a_drop_of_its_own() {
        let drops = Effect::ALL.iter().map(|effect| effect.drop_kind());
        assert_eq!(std::collections::BTreeSet::from_iter(drops).len(), Effect::ALL.len());
    }

    #[test]
    fn no_two_drops_share_a_symbol() {
        for &kind in DropKind::ALL {
            assert_eq!(DropKind::from_symbol(kind.spec().symbol), Some(kind));
        }
    }
}
