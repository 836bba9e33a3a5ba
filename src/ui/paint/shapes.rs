//! Plain shapes. Their smooth edges are cut from the picture of a disc, because multisampling
//! is slow without a graphics card.

use physics::geometry::{Bounds, Circle, Degrees, RIGHT, Vec2, Vector, ZERO};
use sfml::graphics::{Color, FloatRect, Vertex};

use super::art::Art;
use super::atlas::WHITE;
use super::camera::snapped;
use super::canvas::{Canvas, Source, corners, premultiplied};
use super::growth::Thing;
use super::palette::{INK, SLATE, Shade};

const CIRCLE_SIDES: u8 = 40;
const PANEL_RADIUS: f32 = 14.0;
const PANEL_OPACITY: f32 = 0.88;

impl Canvas<'_> {
    pub fn rectangle(&mut self, area: FloatRect, colour: Color) {
        let texel = FloatRect::from_vecs(WHITE, ZERO);
        let pixels = self.snapped_area(area);
        self.upright_quad(self.source_for(pixels, colour), pixels, texel, premultiplied(colour));
    }

    /// A rectangle with round corners.
    pub fn rounded(&mut self, area: FloatRect, radius: f32, colour: Color) {
        #[cfg(test)]
        self.proof().into_iter().for_each(|proof| proof.note_box(area));
        self.note(Thing::Box, area);
        let area = self.snapped_area(area);
        let radius =
            (radius * self.pixels_per_unit()).min(area.width.min(area.height) / 2.0).floor();
        let disc = self.stamp(Art::DISC, 2.0 * radius / Art::DISC_WIDTH).texels;
        // Each way: a corner, the stretched middle of the disc, and a corner.
        let cuts = |start: f32, length: f32| {
            [
                (start, radius),
                (start + radius, length - 2.0 * radius),
                (start + length - radius, radius),
            ]
        };
        let across = cuts(area.left, area.width).into_iter().zip(cuts(disc.left, disc.width));
        let down = cuts(area.top, area.height).into_iter().zip(cuts(disc.top, disc.height));
        for (row, ((top, height), (v, texels_high))) in down.enumerate() {
            for (column, ((left, width), (u, texels_wide))) in across.clone().enumerate() {
                let is_corner = row != 1 && column != 1;
                let texels = if is_corner {
                    FloatRect::new(u, v, texels_wide, texels_high)
                } else {
                    FloatRect::from_vecs(WHITE, ZERO)
                };
                let pixels = FloatRect::new(left, top, width, height);
                let source =
                    if is_corner { Source::Aligned } else { self.source_for(pixels, colour) };
                self.upright_quad(source, pixels, texels, premultiplied(colour));
            }
        }
    }

    /// A dark ground for text.
    pub fn panel(&mut self, area: FloatRect) {
        self.rounded(area, PANEL_RADIUS, INK.faded(PANEL_OPACITY));
    }

    /// One that hides what is behind it, and so costs less where panels fill the screen.
    pub fn solid_panel(&mut self, area: FloatRect) {
        self.rounded(area, PANEL_RADIUS, INK);
    }

    /// A track, filled from the left to this `share` of its length.
    pub fn gauge(&mut self, area: FloatRect, share: f32, colour: Color) {
        self.rounded(area, area.height, SLATE);
        if share > 0.0 {
            let width = (area.width * share.min(1.0)).max(area.height);
            self.rounded(FloatRect { width, ..area }, area.height, colour);
        }
    }

    /// One pixel.
    pub fn point(&mut self, at: Vec2, colour: Color) {
        self.add(Source::Points, &[Vertex::new(self.pixel(at), premultiplied(colour), WHITE)]);
    }

    /// Like text, a line keeps its `width` whatever the camera.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let across = (to - from).direction_or(RIGHT).perpendicular();
        let width = (width * self.density).round().max(1.0);
        self.strip(width, [from, to].map(|end| (end, across, colour)));
    }

    pub fn outline(&mut self, area: FloatRect, width: f32, colour: Color) {
        let corners = corners(area);
        for (index, &corner) in corners.iter().enumerate() {
            self.line(corner, corners[(index + 1) % corners.len()], width, colour);
        }
    }

    pub fn circle(&mut self, circle: Circle, width: f32, colour: Color) {
        let points = (0..=CIRCLE_SIDES).map(|side| {
            let outwards =
                Degrees(360.0 * f32::from(side) / f32::from(CIRCLE_SIDES) - 180.0).direction();
            (circle.centre + outwards * circle.radius, outwards, colour)
        });
        self.strip((width * self.density).round().max(1.0), points);
    }

    /// A band along `path` that grows from nothing to `width` units.
    pub fn ribbon(&mut self, path: &[Vec2], width: f32, colour: Color) {
        let last = path.len().saturating_sub(1);
        let points = path.iter().enumerate().map(|(index, &point)| {
            let share = index as f32 / last.max(1) as f32;
            let along = path[(index + 1).min(last)] - path[index.saturating_sub(1)];
            (point, along.direction_or(ZERO).perpendicular() * share, colour.faded(share))
        });
        self.strip((width * self.pixels_per_unit()).round().max(1.0), points);
    }

    /// Fades from `colour` at its `near` edge to nothing at its `far` one.
    pub fn beam(&mut self, near: [Vec2; 2], far: [Vec2; 2], colour: Color) {
        let corners = [
            (near[0], colour),
            (near[1], colour),
            (far[1], Color::TRANSPARENT),
            (far[0], Color::TRANSPARENT),
        ];
        let vertices =
            corners.map(|(at, colour)| Vertex::new(self.pixel(at), premultiplied(colour), WHITE));
        self.quad(Source::Flat, vertices);
    }

    /// Joins cross-sections `width` pixels wide: each a point, the way across, and a colour.
    fn strip(&mut self, width: f32, sections: impl IntoIterator<Item = (Vec2, Vec2, Color)>) {
        let disc = self.stamp(Art::DISC, width / Art::DISC_WIDTH).texels.grown(0.5);
        let edge = |y: f32| Vec2::new(disc.centre().x, y);
        let mut previous: Option<[Vertex; 2]> = None;
        for (point, across, colour) in sections {
            let (middle, reach) = (self.pixel(point), across * (disc.height / 2.0));
            let a = Vertex::new(middle - reach, premultiplied(colour), edge(disc.top));
            let b = Vertex::new(middle + reach, premultiplied(colour), edge(disc.bottom()));
            if let Some([last_a, last_b]) = previous.replace([a, b]) {
                self.quad(Source::Atlas, [last_a, a, b, last_b]);
            }
        }
    }

    pub(super) fn snapped_area(&self, area: FloatRect) -> FloatRect {
        let start = snapped(self.pixel(area.position()));
        FloatRect::from_vecs(start, snapped(self.pixel(area.position() + area.size())) - start)
    }
}
