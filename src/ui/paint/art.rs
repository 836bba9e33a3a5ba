//! The embedded pictures. They are vector drawings, turned into pixels at the size needed.

use include_dir::{Dir, include_dir};
use physics::geometry::{Vec2, vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use sfml::graphics::FloatRect;

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The share of what is cut from a picture's height that comes off its top.
const SKY_SHARE: f32 = 0.65;

/// A folder of `assets/art/`, and the name of a picture in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art(pub &'static str, pub &'static str);

pub struct Picture {
    /// Colours are premultiplied by alpha.
    pub pixels: Pixmap,
    /// As drawn, in units.
    pub size: Vec2,
}

impl Picture {
    /// The least box that holds every pixel that is not clear.
    pub fn inked(&self) -> FloatRect {
        let width = self.pixels.width() as usize;
        let pixels = self.pixels.pixels().iter().enumerate();
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for (index, _) in pixels.filter(|(_, pixel)| pixel.alpha() > 0) {
            let (x, y) = (index % width, index / width);
            (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + 1), y + 1);
        }
        let (left, top) = (left.min(right), top.min(bottom));
        FloatRect::new(left as f32, top as f32, (right - left) as f32, (bottom - top) as f32)
    }

    pub fn drain_colour(&mut self) {
        for pixel in self.pixels.data_mut().chunks_mut(4) {
            let brightest = pixel[0].max(pixel[1]).max(pixel[2]);
            pixel[..3].fill(brightest);
        }
    }
}

impl Art {
    pub const DISC: Self = Self("fx", "disc");
    /// In its own units.
    pub const DISC_WIDTH: f32 = 64.0;
    pub const GLOW: Self = Self("fx", "glow");
    pub const RING: Self = Self("fx", "ring");
    pub const STAR: Self = Self("ui", "star");

    /// The picture at `density` pixels to the unit, to the nearest whole pixel each way.
    pub fn render(self, density: f32) -> Picture {
        let tree = self.tree();
        let size = vec2(tree.size().width(), tree.size().height());
        let [width, height] = [size.x, size.y].map(|side| (side * density).round().max(1.0));
        let mut pixels = Pixmap::new(width as u32, height as u32).expect("neither side is zero");
        let fit = Transform::from_scale(width / size.x, height / size.y);
        resvg::render(&tree, fit, &mut pixels.as_mut());
        Picture { pixels, size }
    }

    /// Enlarged until it covers `size` pixels. What does not fit is cut evenly from its sides, or
    /// more from its sky than from its ground.
    pub(super) fn render_covering(self, size: Vec2) -> Pixmap {
        let tree = self.tree();
        let own = vec2(tree.size().width(), tree.size().height());
        let scale = (size.x / own.x).max(size.y / own.y);
        let spare = size - own * scale;
        let mut pixels = Pixmap::new(size.x as u32, size.y as u32).expect("neither side is zero");
        let fit =
            Transform::from_scale(scale, scale).post_translate(spare.x / 2.0, spare.y * SKY_SHARE);
        resvg::render(&tree, fit, &mut pixels.as_mut());
        pixels
    }

    fn tree(self) -> Tree {
        let Self(folder, name) = self;
        let file = ART.get_file(format!("{folder}/{name}.svg")).expect("the picture is embedded");
        Tree::from_data(file.contents(), &Options::default(), &Resolvers::default())
            .expect("it is valid SVG")
    }
}

#[cfg(test)]
mod tests {
    use rules::level::{BrickKind, DropKind};

    use super::*;

    fn pictures() -> impl Iterator<Item = Art> {
        let bricks = BrickKind::ALL.iter().map(|kind| Art("brick", kind.spec().art));
        bricks.chain(DropKind::ALL.iter().map(|kind| Art("drop", kind.spec().key)))
    }

    /// Brightness on black, with the mean taken away, so that only the pattern is left.
    fn pattern(art: Art) -> Vec<f32> {
        let picture = art.render(1.0);
        let luma = |pixel: &[u8]| {
            0.3 * f32::from(pixel[0]) + 0.59 * f32::from(pixel[1]) + 0.11 * f32::from(pixel[2])
        };
        let grey: Vec<f32> = picture.pixels.data().chunks(4).map(luma).collect();
        let mean = grey.iter().sum::<f32>() / grey.len() as f32;
        grey.iter().map(|value| value - mean).collect()
    }

    #[test]
    fn in_greyscale_every_brick_and_drop_has_a_pattern_of_its_own() {
        let patterns: Vec<_> = pictures().map(|art| (art, pattern(art))).collect();
        for (index, (a, first)) in patterns.iter().enumerate() {
            for (b, second) in patterns[..index].iter().filter(|(b, _)| b.0 == a.0 && b != a) {
                let unlike = first.iter().zip(second).filter(|(x, y)| (*x - *y).abs() > 40.0);
                assert!(unlike.count() >= 12, "{a:?} and {b:?} look alike");
            }
        }
    }

    #[test]
    fn the_inked_box_leaves_out_only_what_is_clear() {
        let mut picture = Picture { pixels: Pixmap::new(5, 4).unwrap(), size: vec2(5.0, 4.0) };
        assert_eq!(picture.inked(), FloatRect::default());
        for (x, y) in [(3, 1), (1, 2)] {
            picture.pixels.data_mut()[(y * 5 + x) * 4 + 3] = 1;
        }
        assert_eq!(picture.inked(), FloatRect::new(1.0, 1.0, 3.0, 2.0));
    }

    #[test]
    fn good_and_bad_drops_differ_in_outline() {
        use rules::level::Nature;
        let outlines = |nature| {
            let kinds = DropKind::ALL.iter().filter(move |kind| kind.spec().nature == nature);
            kinds.map(|kind| {
                let pixels = Art("drop", kind.spec().key).render(1.0).pixels;
                pixels.pixels().iter().map(|pixel| pixel.alpha() > 127).collect::<Vec<_>>()
            })
        };
        let bad: Vec<_> = outlines(Nature::Bad).collect();
        for good in outlines(Nature::Good) {
            for bad in &bad {
                assert!(good.iter().zip(bad).filter(|(a, b)| a != b).count() > 60);
            }
        }
    }
}
