//! A picture of the window, as a PNG file.

use std::io;
use std::path::PathBuf;

use super::disk::write_atomically;
use super::folders::Folders;

pub struct Screenshot {
    /// In pixels.
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha for each, from the top left.
    pub pixels: Vec<u8>,
}

impl Screenshot {
    /// Gives the new file, which is whole.
    pub(super) fn save(&self, folders: &Folders) -> io::Result<PathBuf> {
        let (file, mut bytes) = (folders.new_screenshot()?, Vec::new());
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(&self.pixels)?;
        write_atomically(&file, &bytes).map(|()| file)
    }
}
