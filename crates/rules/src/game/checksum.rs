//! A fingerprint of a game's state, which is the same on every system.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use postcard::ser_flavors::Flavor;
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl From<Checksum> for u64 {
    fn from(checksum: Checksum) -> Self {
        checksum.0
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// As text, because many JSON readers would round a number this large.
impl Serialize for Checksum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Checksum {
    /// Of all that `state` serialises, which is all that a saved game keeps of it. `std::hash::Hash`
    /// would not do: it follows the platform's byte order and word size.
    pub fn of(state: &impl Serialize) -> Self {
        let digest = postcard::serialize_with_flavor(state, Digest::default());
        digest.expect("every list in a game knows its length")
    }
}

#[derive(Default)]
struct Digest(FnvHasher);

impl Flavor for Digest {
    type Output = Checksum;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.write(&[byte]);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<Checksum> {
        Ok(Checksum(self.0.finish()))
    }
}
