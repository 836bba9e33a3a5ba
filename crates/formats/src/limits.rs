//! The most that is read from one file.

pub const MAX_LEVEL_KIB: u64 = 256;
/// Room for `MAX_LEVELS` records in UTF-16.
pub const MAX_SET_KIB: u64 = 2048;
/// The zip itself, which may hold pictures too.
pub const MAX_ZIP_KIB: u64 = 32 * 1024;
/// Room for `MAX_LEVELS`, the twin that macOS gives each, and folders.
pub const MAX_ZIP_FILES: usize = 4000;
/// All that is unpacked from one zip.
pub const MAX_INFLATED_KIB: u64 = 16 * 1024;
/// A picture to make a level of: room for a phone's photograph.
pub const MAX_PICTURE_KIB: u64 = 32 * 1024;
pub const MAX_MEGAPIXELS: u64 = 52;
