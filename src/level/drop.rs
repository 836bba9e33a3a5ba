//! Every kind of drop. The readers, rules, editor and help screen all work from this list.

use super::catalogue::catalogue;
use super::effect::Effect;

#[derive(Clone, Copy, Debug)]
pub struct DropSpec {
    /// In our level files and saved games, where letter case is ignored.
    pub symbol: char,
    /// Its character in an LBreakout set, if it has one.
    pub lbreakout: &'static str,
    pub name: &'static str,
    pub help: &'static str,
    /// Its name in a trace, which must never change, and of its picture in `assets/art/drop/`.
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
    pub fn name(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Bad => "bad",
            Self::Neutral => "neutral",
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

const fn points(
    symbol: char,
    lbreakout: &'static str,
    name: &'static str,
    key: &'static str,
    worth: u32,
) -> DropSpec {
    let (nature, action) = (Nature::Good, Action::Points(worth));
    DropSpec { symbol, lbreakout, name, help: "Adds to the score.", key, nature, action }
}

catalogue! {
    /// A drop belongs to a cell, and falls once, when a brick there is destroyed.
    DropKind: DropSpec {
        Points200 => points('1', "0", "200 points", "points-200", 200),
        Points500 => points('2', "1", "500 points", "points-500", 500),
        Points1000 => points('3', "2", "1,000 points", "points-1000", 1_000),
        Points2000 => points('4', "3", "2,000 points", "points-2000", 2_000),
        Points5000 => points('5', "4", "5,000 points", "points-5000", 5_000),
        Points10000 => points('6', "5", "10,000 points", "points-10000", 10_000),
        GoldShower => DropSpec {
            symbol: '$', lbreakout: "g", name: "Gold shower", key: "gold-shower",
            help: "Every brick drops points.",
            nature: Nature::Good, action: Action::Start(Effect::GoldShower),
        },
        Wider => DropSpec {
            symbol: '+', lbreakout: "+", name: "Wider", key: "wider",
            help: "The paddle grows.", nature: Nature::Good, action: Action::Resize(1),
        },
        ExtraLife => DropSpec {
            symbol: 'l', lbreakout: "l", name: "Extra life", key: "extra-life",
            help: "One more life.", nature: Nature::Good, action: Action::ExtraLife,
        },
        ExtraBall => DropSpec {
            symbol: 'b', lbreakout: "b", name: "Extra ball", key: "extra-ball",
            help: "One more ball in play.", nature: Nature::Good, action: Action::ExtraBall,
        },
        Sticky => DropSpec {
            symbol: 's', lbreakout: "s", name: "Sticky", key: "sticky",
            help: "Holds the ball until you serve.",
            nature: Nature::Good, action: Action::Start(Effect::Sticky),
        },
        Floor => DropSpec {
            symbol: 'f', lbreakout: "w", name: "Floor", key: "floor",
            help: "No ball can fall.",
            nature: Nature::Good, action: Action::Start(Effect::Floor),
        },
        Gun => DropSpec {
            symbol: 'g', lbreakout: "p", name: "Gun", key: "gun",
            help: "Hold serve to fire.",
            nature: Nature::Good, action: Action::Start(Effect::Gun),
        },
        EnergyBall => DropSpec {
            symbol: 'e', lbreakout: "m", name: "Energy ball", key: "energy-ball",
            help: "Cuts through bricks and steel.",
            nature: Nature::Good, action: Action::Start(Effect::EnergyBall),
        },
        ExplosiveBall => DropSpec {
            symbol: '*', lbreakout: "*", name: "Explosive ball", key: "explosive-ball",
            help: "Every brick it hits explodes.",
            nature: Nature::Good, action: Action::Start(Effect::ExplosiveBall),
        },
        Slow => DropSpec {
            symbol: '<', lbreakout: "<", name: "Slow", key: "slow",
            help: "The ball at its slowest.",
            nature: Nature::Good, action: Action::Start(Effect::Slow),
        },
        GoodMagnet => DropSpec {
            symbol: 'm', lbreakout: "}", name: "Magnet", key: "good-magnet",
            help: "Good drops drift to you.",
            nature: Nature::Good, action: Action::Start(Effect::GoodMagnet),
        },
        Joker => DropSpec {
            symbol: 'j', lbreakout: "j", name: "Joker", key: "joker",
            help: "Catches all good drops, twice.", nature: Nature::Good, action: Action::Joker,
        },
        Egg => DropSpec {
            symbol: 'o', lbreakout: "", name: "Egg", key: "egg",
            help: "Points, and some breath.",
            nature: Nature::Good, action: Action::Egg { points: 500, breath: 25 },
        },
        MoreBirds => DropSpec {
            symbol: 'k', lbreakout: "", name: "More birds", key: "more-birds",
            help: "Three birds join the flock.", nature: Nature::Good, action: Action::Recruit(3),
        },
        SecondWind => DropSpec {
            symbol: 'a', lbreakout: "", name: "Second wind", key: "second-wind",
            help: "The whistle takes no breath.",
            nature: Nature::Good, action: Action::Start(Effect::SecondWind),
        },
        Stampede => DropSpec {
            symbol: 'x', lbreakout: "", name: "Stampede", key: "stampede",
            help: "Every bird is bowled at once.", nature: Nature::Good, action: Action::Stampede,
        },
        MoreTime => DropSpec {
            symbol: '&', lbreakout: "&", name: "More time", key: "more-time",
            help: "Every effect lasts 7 s longer.",
            nature: Nature::Neutral, action: Action::Prolong(7),
        },
        Mystery => DropSpec {
            symbol: '?', lbreakout: "?", name: "Mystery", key: "mystery",
            help: "Any other drop.", nature: Nature::Neutral, action: Action::Mystery,
        },
        Narrower => DropSpec {
            symbol: '-', lbreakout: "-", name: "Narrower", key: "narrower",
            help: "The paddle shrinks.", nature: Nature::Bad, action: Action::Resize(-1),
        },
        WeakBall => DropSpec {
            symbol: 'w', lbreakout: "W", name: "Weak ball", key: "weak-ball",
            help: "Some hits do nothing.",
            nature: Nature::Bad, action: Action::Start(Effect::WeakBall),
        },
        Fast => DropSpec {
            symbol: '>', lbreakout: ">", name: "Fast", key: "fast",
            help: "The ball at its fastest.",
            nature: Nature::Bad, action: Action::Start(Effect::Fast),
        },
        Frozen => DropSpec {
            symbol: 'i', lbreakout: "f", name: "Frozen", key: "frozen",
            help: "The paddle cannot move.",
            nature: Nature::Bad, action: Action::Start(Effect::Frozen),
        },
        Darkness => DropSpec {
            symbol: 'd', lbreakout: "d", name: "Darkness", key: "darkness",
            help: "Night hides the bricks.",
            nature: Nature::Bad, action: Action::Start(Effect::Darkness),
        },
        Chaos => DropSpec {
            symbol: 'c', lbreakout: "c", name: "Chaos", key: "chaos",
            help: "The ball bounces anywhere.",
            nature: Nature::Bad, action: Action::Start(Effect::Chaos),
        },
        Ghost => DropSpec {
            symbol: '~', lbreakout: "~", name: "Ghost", key: "ghost",
            help: "A still paddle stops nothing.",
            nature: Nature::Bad, action: Action::Start(Effect::Ghost),
        },
        BadMagnet => DropSpec {
            symbol: 'n', lbreakout: "{", name: "Bad magnet", key: "bad-magnet",
            help: "Bad drops drift to you.",
            nature: Nature::Bad, action: Action::Start(Effect::BadMagnet),
        },
        Hoarse => DropSpec {
            symbol: 'h', lbreakout: "", name: "Hoarse", key: "hoarse",
            help: "You cannot whistle.", nature: Nature::Bad, action: Action::Start(Effect::Hoarse),
        },
        Reset => DropSpec {
            symbol: '!', lbreakout: "!", name: "Reset", key: "reset",
            help: "Every effect ends.", nature: Nature::Bad, action: Action::EndEffects,
        },
    }
}

impl DropKind {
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
