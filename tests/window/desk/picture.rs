//! A screenshot.

use sfml::graphics::Image;

#[derive(PartialEq)]
pub struct Picture {
    pub size: (u32, u32),
    /// Red, green and blue, row by row.
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// From the contents of a PNG or BMP file.
    pub fn decode(file: &[u8]) -> Self {
        let image = Image::from_memory(file).expect("not a picture");
        let pixels = image.pixel_data().chunks(4).map(|it| [it[0], it[1], it[2]]).collect();
        Self { size: image.size().into(), pixels }
    }

    /// The left, top, width and height of what lies within the black bars.
    pub fn lit_area(&self) -> Option<[u32; 4]> {
        let width = self.size.0;
        let lit = || (0..).zip(&self.pixels).filter(|(_, pixel)| **pixel != [0; 3]);
        let columns = || lit().map(|(index, _)| index % width);
        let rows = || lit().map(|(index, _)| index / width);
        let (left, top) = (columns().min()?, rows().min()?);
        Some([left, top, columns().max()? + 1 - left, rows().max()? + 1 - top])
    }
}
