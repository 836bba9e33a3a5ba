//! The tune of each place. [`Strain`] says how they are written.

use rules::level::World;

use super::instrument::Instrument;
use super::song::{Song, Strain};

pub fn of_world(world: World) -> &'static Song {
    match world {
        World::Meadow => &MEADOW,
        World::Harbour => &HARBOUR,
        World::Canyon => &CANYON,
        World::Glacier => &GLACIER,
        World::Starlight => &STARLIGHT,
    }
}

/// For the region of a Migration that lies over this `world`.
pub fn of_region(world: World) -> &'static Song {
    match world {
        World::Meadow => &SETTING_OUT,
        World::Harbour => &SEA_CROSSING,
        World::Canyon => &DESERT_RUN,
        World::Glacier | World::Starlight => &NIGHT_FLIGHT,
    }
}

/// The menus and the aviary: in no hurry.
pub const CALM: Song = Song {
    step_seconds: 0.36,
    lead: Instrument::CHIME,
    pulse: &[0, 4],
    theme: Strain {
        chords: "CAFGCAGC",
        melody: "e..g.C..|C..ba...|a..C.F..|D...b...|e..g.C..|E..DC.a.|g..b.D..|C.......",
    },
    bridge: Strain {
        chords: "FCDAFCDG",
        melody: "A...F.C.|G...E.C.|F..ED.a.|C...a...|a.C.F.A.|G..E.C..|D..F.ED.|b...g...",
    },
};

/// Pong: to and fro.
pub const COURT: Song = Song {
    step_seconds: 0.19,
    lead: Instrument::MARIMBA,
    pulse: &[0, 4],
    theme: Strain {
        chords: "CCFFCAGG",
        melody: "C...g...|C...g.e.|F...C...|F...C.a.|E...C...|E...C.a.|D.g.D.g.|D.b.g...",
    },
    bridge: Strain {
        chords: "AAEEFGCC",
        melody: "a.E.a.E.|a.E.DCb.|e.b.e.b.|e.b.agf.|f.C.f.C.|g.D.g.D.|E.C.g.e.|c.......",
    },
};

/// A skipping song.
const MEADOW: Song = Song {
    step_seconds: 0.24,
    lead: Instrument::MARIMBA,
    pulse: &[0, 4, 6],
    theme: Strain {
        chords: "CFCGCFGC",
        melody: "g.eg.C..|a.Ca.f..|g.eg.CDE|D...g...|E.DC.g..|a.CF.E..|D.bg.ab.|C...C...",
    },
    bridge: Strain {
        chords: "AEFCAEDG",
        melody: "E..EC.a.|b..bg.e.|a.CF.EDC|E...g...|E..EA.E.|G..Eb.g.|a.DF.ED.|D.b.g...",
    },
};

/// A boat at its mooring.
const HARBOUR: Song = Song {
    step_seconds: 0.27,
    lead: Instrument::HARP,
    pulse: &[0, 3, 6],
    theme: Strain {
        chords: "DCDADCAD",
        melody: "d..f..a.|g..e..c.|d..f..aD|C..b..a.|D..a..D.|E..C..g.|a..g..e.|d.......",
    },
    bridge: Strain {
        chords: "FCGDFCGA",
        melody: "F..E..C.|E..D..C.|D..b..g.|a..f..a.|C..F..A.|G..E..C.|b..D..b.|a.......",
    },
};

/// A lone rider.
const CANYON: Song = Song {
    step_seconds: 0.22,
    lead: Instrument::HARP,
    pulse: &[0, 3, 4, 7],
    theme: Strain {
        chords: "AAGAAFEE",
        melody: "a...E.DE|a.....ga|b.D.b.g.|a.......|a...E.DE|F...E.C.|b.C.b.g.|e.......",
    },
    bridge: Strain {
        chords: "DAFEDAFE",
        melody: "D.DF..ED|E.C.a...|C.CF..EC|b.g.e...|A..G.F.D|E..D.C.a|f.a.C.a.|b...e...",
    },
};

/// Icicles.
const GLACIER: Song = Song {
    step_seconds: 0.38,
    lead: Instrument::CHIME,
    pulse: &[0, 5],
    theme: Strain {
        chords: "FGFGAEFG",
        melody: "A...E...|B...D...|C.F.A.G.|G.......|E...A...|G...b...|C.E.F.a.|b.......",
    },
    bridge: Strain {
        chords: "AGFEAGFF",
        melody: "E.A.B.A.|G...D...|F.A.G.F.|E...b...|C.E.A...|B...G.D.|A...C.E.|F.......",
    },
};

/// Wide leaps, and room between them.
const STARLIGHT: Song = Song {
    step_seconds: 0.3,
    lead: Instrument::CHIME,
    pulse: &[0, 2, 4, 6],
    theme: Strain {
        chords: "AFCGAFGA",
        melody: "a.E.A...|A.G.F.C.|G...E.C.|D.....b.|a.E.A.B.|A...F.C.|D.G.B.G.|A.......",
    },
    bridge: Strain {
        chords: "DADEFCGE",
        melody: "F..D..A.|E..C..A.|F.E.D.a.|b...E...|C..F..A.|G..E..G.|B.A.G.D.|E.......",
    },
};

/// A Migration begins: every phrase takes off.
const SETTING_OUT: Song = Song {
    step_seconds: 0.2,
    lead: Instrument::HARP,
    pulse: &[0, 3, 6],
    theme: Strain {
        chords: "CGAFCGFC",
        melody: "c.e.g.C.|b..g..D.|C.b.a.E.|C..a..f.|e.g.C.E.|G..D..b.|a.C.F.D.|C.......",
    },
    bridge: Strain {
        chords: "FGEAFGCG",
        melody: "F.F.E.C.|D.D.C.b.|b.E.G.E.|E..C..a.|a.C.F.A.|G.F.D.b.|C.E.G.E.|D...g...",
    },
};

/// A following wind.
const SEA_CROSSING: Song = Song {
    step_seconds: 0.19,
    lead: Instrument::CHIME,
    pulse: &[0, 3, 4, 6],
    theme: Strain {
        chords: "GFCGGFDG",
        melody: "g.bD..b.|C.a.f.a.|g.CE..C.|D...b.g.|g.bD..G.|F.E.C.a.|a.D.F.D.|G.......",
    },
    bridge: Strain {
        chords: "ECGDECFG",
        melody: "E..G..E.|E..C..g.|b..D..G.|F.E.D...|E..G..B.|G..E..C.|C.F.A.F.|G...D...",
    },
};

/// The last stretch, at full tilt.
const DESERT_RUN: Song = Song {
    step_seconds: 0.17,
    lead: Instrument::MARIMBA,
    pulse: &[0, 2, 3, 5, 6],
    theme: Strain {
        chords: "DDCDFCAD",
        melody: "D.Da.aD.|F.ED.a..|C.Cg.gC.|D...a...|F.FC.CF.|G.FE.C..|E.DC.a.C|D.......",
    },
    bridge: Strain {
        chords: "AGFGAGFA",
        melody: "A.AE.EA.|G.GD.DG.|F.FC.FA.|G...D...|E.A.E.C.|D.G.D.b.|C.F.C.a.|a...E...",
    },
};

/// On through the dark.
const NIGHT_FLIGHT: Song = Song {
    step_seconds: 0.21,
    lead: Instrument::CHIME,
    pulse: &[0, 2, 4, 6, 7],
    theme: Strain {
        chords: "ECAEECGE",
        melody: "e.b.E.G.|G..E..C.|a.E.A.E.|G.E.b...|e.b.E.B.|G..E..G.|D.G.B.A.|E.......",
    },
    bridge: Strain {
        chords: "CGDACGFE",
        melody: "G...E.G.|B...G.D.|A...F.D.|E.C.a...|C.E.G.E.|D.G.B.G.|A.G.F.C.|b...E...",
    },
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::audio::song::{STEPS_PER_BAR, degree_of};

    #[test]
    fn every_strain_has_eight_whole_bars_that_each_open_on_a_note_of_their_chord() {
        let places = World::ALL.into_iter().flat_map(|it| [of_world(it), of_region(it)]);
        for song in places.chain([&CALM, &COURT]) {
            for Strain { chords, melody } in [&song.theme, &song.bridge] {
                assert_eq!((chords.len(), melody.split('|').count()), (8, 8), "{melody}");
                for (root, bar) in chords.bytes().zip(melody.split('|')) {
                    assert_eq!(bar.len(), STEPS_PER_BAR, "{melody}");
                    let interval = degree_of(bar.as_bytes()[0]).unwrap() - degree_of(root).unwrap();
                    assert!([0, 2, 4].contains(&interval.rem_euclid(7)), "{bar} in {melody}");
                }
            }
        }
    }
}
