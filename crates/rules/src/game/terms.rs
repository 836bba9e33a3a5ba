//! What a record was set under. Only records on the same terms compete.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Where several apply, the last of them holds.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Terms {
    Standard,
    /// Slowed down, stepped tick by tick, or with the aim line or an automatic button.
    Assisted,
    /// Before the birds could be bowled, and in the campaign of that time.
    Earlier,
    /// By two players at once, assisted or not.
    Coop,
    /// A daily run that was begun before its day.
    Practice,
}
