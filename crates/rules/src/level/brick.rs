//! Every kind of brick. The readers, rules, editor and help screen all work from this list.

use language::{Message, message};
use physics::flock::Species;

use super::catalogue::catalogue;
use super::palette::Paint;

#[derive(Clone, Copy, Debug)]
pub struct BrickSpec {
    /// In our level files and saved games, where letter case is ignored.
    pub symbol: char,
    /// Its characters in an LBreakout set.
    pub lbreakout: &'static str,
    /// Names its message.
    key: &'static str,
    pub family: Family,
    /// The picture, in `assets/art/brick/`.
    pub art: &'static str,
    pub paint: Option<Paint>,
    /// Paid when a brick that began as this kind is destroyed.
    pub points: u32,
    pub armour: Armour,
    /// What it turns into when left alone for a while.
    pub heals_to: Option<BrickKind>,
    pub quirk: Quirk,
}

/// What a player is told of the kinds that differ only in colour or in hits left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Family(&'static str);

impl Family {
    pub fn name(self) -> Message {
        let Self(key) = self;
        message!("brick-{key}")
    }

    pub fn help(self) -> Message {
        let Self(key) = self;
        message!("brick-{key}-help")
    }
}

/// What an ordinary hit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Armour {
    Breaks,
    WearsTo(BrickKind),
    /// Nothing: only the energy ball breaks it.
    Steel,
    /// Nothing, and the energy ball bounces off too.
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    None,
    /// Is not drawn.
    Unseen,
    /// Takes its eight neighbours with it.
    Explodes,
    /// Fills the empty cells round it when destroyed.
    Grows,
    /// Sends the ball off in a random direction.
    Scatters,
    /// Lets a bird out, if the birds are in.
    Holds(Species),
}

/// A brick that is named for its family, and otherwise as plain as can be.
const fn founder(key: &'static str) -> BrickSpec {
    BrickSpec {
        symbol: '.',
        lbreakout: "",
        key,
        family: Family(key),
        art: "plain",
        paint: None,
        points: 100,
        armour: Armour::Breaks,
        heals_to: None,
        quirk: Quirk::None,
    }
}

const PLAIN: BrickSpec = founder("plain");
const TOUGH: BrickSpec = founder("tough");
const HEALING: BrickSpec = founder("healing");

const fn cage(symbol: char, art: &'static str, bird: Species) -> BrickSpec {
    BrickSpec { symbol, key: art, art, quirk: Quirk::Holds(bird), ..founder("cage") }
}

const fn plain(
    symbol: char,
    lbreakout: &'static str,
    key: &'static str,
    paint: Paint,
) -> BrickSpec {
    BrickSpec { symbol, lbreakout, key, paint: Some(paint), ..PLAIN }
}

catalogue! {
    /// Damage and healing turn one kind into another, so a kind is also a brick's whole state.
    #[serde(rename_all = "snake_case")]
    BrickKind: BrickSpec {
        Red => plain('r', "d", "red", Paint::Red),
        Orange => plain('o', "e", "orange", Paint::Orange),
        Yellow => plain('y', "hH", "yellow", Paint::Yellow),
        Green => plain('g', "fF", "green", Paint::Green),
        Blue => plain('b', "gG", "blue", Paint::Blue),
        Purple => plain('p', "iI", "purple", Paint::Purple),
        White => plain('w', "jJ", "white", Paint::White),
        Grey => plain('k', "kK", "grey", Paint::Grey),
        Amber => plain('a', "", "amber", Paint::Amber),
        Jade => plain('j', "", "jade", Paint::Jade),
        Maroon => plain('m', "", "maroon", Paint::Maroon),
        Quartz => plain('q', "", "quartz", Paint::Quartz),
        Sky => plain('s', "", "sky", Paint::Sky),
        Violet => plain('v', "", "violet", Paint::Violet),
        Zinc => plain('z', "", "zinc", Paint::Zinc),
        Tough1 => BrickSpec {
            symbol: '1', lbreakout: "a", key: "tough-1", art: "tough-1", ..TOUGH
        },
        Tough2 => BrickSpec {
            symbol: '2', lbreakout: "b", key: "tough-2", art: "tough-2", points: 200,
            armour: Armour::WearsTo(BrickKind::Tough1), ..TOUGH
        },
        Tough3 => BrickSpec {
            symbol: '3', lbreakout: "c", key: "tough-3", art: "tough-3", points: 300,
            armour: Armour::WearsTo(BrickKind::Tough2), ..TOUGH
        },
        Tough4 => BrickSpec {
            symbol: '4', key: "tough-4", art: "tough-4", points: 400,
            armour: Armour::WearsTo(BrickKind::Tough3), ..TOUGH
        },
        Healing1 => BrickSpec {
            symbol: 'e', lbreakout: "x", key: "healing-1", art: "healing-1", points: 200,
            heals_to: Some(BrickKind::Healing2), ..HEALING
        },
        Healing2 => BrickSpec {
            symbol: 'f', lbreakout: "y", key: "healing-2", art: "healing-2", points: 400,
            armour: Armour::WearsTo(BrickKind::Healing1), heals_to: Some(BrickKind::Healing3),
            ..HEALING
        },
        Healing3 => BrickSpec {
            symbol: 'h', lbreakout: "z", key: "healing-3", art: "healing-3", points: 600,
            armour: Armour::WearsTo(BrickKind::Healing2), ..HEALING
        },
        Invisible => BrickSpec {
            symbol: 'i', lbreakout: "v", art: "hidden", points: 400,
            armour: Armour::WearsTo(BrickKind::Tough3), quirk: Quirk::Unseen,
            ..founder("invisible")
        },
        Explosive => BrickSpec {
            symbol: '*', lbreakout: "*", art: "explosive", points: 200,
            quirk: Quirk::Explodes,
            ..founder("explosive")
        },
        Growing => BrickSpec {
            symbol: '+', lbreakout: "!", art: "growing", points: 200,
            quirk: Quirk::Grows,
            ..founder("growing")
        },
        CagedChick => cage('c', "cage-chick", Species::Chick),
        CagedChicken => cage('n', "cage-chicken", Species::Chicken),
        CagedDuck => cage('d', "cage-duck", Species::Duck),
        CagedOwl => cage('l', "cage-owl", Species::Owl),
        CagedParrot => cage('t', "cage-parrot", Species::Parrot),
        CagedPenguin => cage('u', "cage-penguin", Species::Penguin),
        Steel => BrickSpec {
            symbol: '#', lbreakout: "#", art: "steel", points: 1000,
            armour: Armour::Steel,
            ..founder("steel")
        },
        Scatter => BrickSpec {
            symbol: '@', lbreakout: "@", art: "scatter", points: 1000,
            armour: Armour::Steel, quirk: Quirk::Scatters,
            ..founder("scatter")
        },
        Wall => BrickSpec {
            symbol: 'X', lbreakout: "E", art: "wall", points: 0,
            armour: Armour::Wall,
            ..founder("wall")
        },
    }
}

impl BrickKind {
    pub fn name(self) -> Message {
        let key = self.spec().key;
        message!("brick-{key}")
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.spec().symbol.eq_ignore_ascii_case(&symbol))
    }

    pub fn cage_of(species: Species) -> Self {
        let cage = Self::ALL.iter().copied().find(|kind| kind.captive() == Some(species));
        cage.expect("every species has a cage")
    }

    pub fn painted(paint: Paint) -> Self {
        let brick = Self::ALL.iter().copied().find(|kind| kind.spec().paint == Some(paint));
        brick.expect("every paint has a brick")
    }

    pub fn captive(self) -> Option<Species> {
        match self.spec().quirk {
            Quirk::Holds(species) => Some(species),
            _ => None,
        }
    }

    /// The ordinary hits that it would take, if it can be broken.
    pub fn hits(self) -> usize {
        match self.spec().armour {
            Armour::WearsTo(worn) => 1 + worn.hits(),
            Armour::Breaks | Armour::Steel | Armour::Wall => 1,
        }
    }

    pub fn can_heal(self) -> bool {
        let spec = self.spec();
        spec.heals_to.is_some() || matches!(spec.armour, Armour::WearsTo(worn) if worn.can_heal())
    }

    /// Whether the level lasts until this brick is gone.
    pub fn is_required(self) -> bool {
        matches!(self.spec().armour, Armour::Breaks | Armour::WearsTo(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_bricks_share_a_symbol() {
        for &kind in BrickKind::ALL {
            assert_eq!(BrickKind::from_symbol(kind.spec().symbol), Some(kind));
        }
    }
}
