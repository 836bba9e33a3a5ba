//! The files that hold levels: our own format, LBreakout sets, folders and zips; and pictures, which make them.

pub mod archive;
mod built_in;
pub mod busy;
pub mod folder;
mod installed;
mod lbreakout;
mod limits;
mod native;
mod pack;
mod picture;
mod problem;
mod reading;
mod stages;
#[cfg(test)]
mod tests;
pub mod text;

pub use built_in::{arenas, campaign};
pub use installed::installed_sets;
pub use limits::{MAX_LEVEL_KIB, MAX_ZIP_KIB};
pub use native::{from_toml, to_toml};
pub use pack::{open_pack, read_pack, salvage_pack, sampled_pack};
pub use picture::{PICTURE_COLUMNS, is_picture, level_of_picture};
pub use problem::{Problem, plain_cause, printable};
pub use reading::Reading;
pub use stages::{sets_at, start_migration};
