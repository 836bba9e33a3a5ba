//! A screenshot.

use sfml::graphics::Image;

const CORAL: [u8; 3] = [0xff, 0x6b, 0x5e];

#[derive(Clone, PartialEq)]
pub struct Picture {
    size: (u32, u32),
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

    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        self.pixels[(y * self.size.0 + x) as usize]
    }

    pub fn is_grey(&self) -> bool {
        self.pixels.iter().all(|&[red, green, blue]| red == green && green == blue)
    }

    /// The left, top, width and height of all that is not black.
    pub fn lit_area(&self) -> Option<[u32; 4]> {
        let width = self.size.0;
        let lit = || (0..).zip(&self.pixels).filter(|(_, pixel)| **pixel != [0; 3]);
        let columns = || lit().map(|(index, _)| index % width);
        let rows = || lit().map(|(index, _)| index / width);
        let (left, top) = (columns().min()?, rows().min()?);
        Some([left, top, columns().max()? + 1 - left, rows().max()? + 1 - top])
    }

    /// Whether a notice at the top of the window has the border of a warning.
    pub fn has_warning(&self) -> bool {
        self.has_trouble_between(0.0, 0.03)
    }

    /// Whether the colour of trouble is in a band, given as shares of the height. Text reaches
    /// that colour only at full size.
    pub fn has_trouble_between(&self, top: f32, bottom: f32) -> bool {
        let start_of = |share: f32| (share * self.size.1 as f32) as usize * self.size.0 as usize;
        self.pixels[start_of(top)..start_of(bottom)].contains(&CORAL)
    }
}
