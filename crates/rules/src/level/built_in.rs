//! The program's own levels, for this crate's tests. `formats` reads them into the types of another
//! build of this crate, so they are copied across.

use serde::Serialize;

use super::{Level, Pack};

pub fn campaign() -> Pack {
    copied(formats::campaign().entries.iter().map(|entry| &entry.level))
}

pub fn arenas() -> Pack {
    copied(formats::arenas().entries.iter().map(|entry| &entry.level))
}

fn copied(levels: impl Iterator<Item = impl Serialize>) -> Pack {
    let bytes = postcard::to_allocvec(&Vec::from_iter(levels)).unwrap();
    let mut packs =
        postcard::from_bytes::<Vec<Level>>(&bytes).unwrap().into_iter().map(Pack::of_level);
    let mut first = packs.next().unwrap();
    first.entries.extend(packs.flat_map(|pack| pack.entries));
    first
}
