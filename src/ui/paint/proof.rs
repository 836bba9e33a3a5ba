//! For tests: finds the text in a frame that is cut short, spills out of its box, or runs into other
//! text. It also notes the frame's menu, so that a tour can find its way by what is on show.

use std::collections::BTreeMap;

use physics::geometry::Bounds;
use sfml::graphics::FloatRect;

use super::camera::WHOLE_CANVAS;
use super::text::Type;

/// The items of the menu that was drawn last.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    /// Each with whether left and right change its value.
    pub items: Vec<(FloatRect, bool)>,
    pub focus: usize,
}

#[derive(Default)]
pub struct Proof {
    /// Those that nothing has been drawn over, on the canvas.
    pub lines: Vec<(String, FloatRect)>,
    boxes: Vec<FloatRect>,
    pub menu: Menu,
    /// How each text was last set. One line is a paragraph of at most one.
    pub styles: BTreeMap<String, Type>,
    /// Of this try at the frame, which may not be the last.
    suspected: Vec<String>,
    /// For each text that could be enlarged, the least share of the enlargement that it got.
    pub growths: BTreeMap<String, f32>,
    growing: Vec<(String, f32)>,
    /// Texts that are nearer than this, side by side, count as touching. On the canvas.
    pub least_gap: f32,
    pub faults: Vec<String>,
}

impl Proof {
    pub(super) fn begin_frame(&mut self) {
        (self.lines, self.boxes, self.menu, self.suspected, self.growing) = Default::default();
    }

    pub(super) fn end_frame(&mut self) {
        self.faults.append(&mut self.suspected);
        // A text that a card has covered does not count.
        let is_on_show =
            |(text, _): &(String, f32)| self.lines.iter().any(|(line, _)| text.starts_with(line));
        for (text, share) in self.growing.drain(..).filter(is_on_show) {
            self.growths.entry(text).and_modify(|least| *least = least.min(share)).or_insert(share);
        }
    }

    pub(super) fn note_growth(&mut self, text: &str, scale: f32, most: f32) {
        self.growing.extend((most > 1.0).then(|| (text.into(), (scale - 1.0) / (most - 1.0))));
    }

    /// A panel, a button or a key cap.
    pub(super) fn note_box(&mut self, area: FloatRect) {
        self.lines.retain(|(_, line)| line.intersection(&area).is_none());
        self.boxes.push(area);
    }

    /// `area` is as high as the capitals.
    pub(super) fn note_line(&mut self, text: &str, area: FloatRect, is_cut: bool) {
        self.suspected.extend(is_cut.then(|| format!("is cut: {text}")));
        if text.trim().is_empty() {
            return;
        }
        let holds = |it: &&FloatRect| it.contains(area.centre()) && it.height > area.height;
        let holder = self.boxes.iter().rfind(holds).unwrap_or(&WHOLE_CANVAS).grown(1.0);
        if !(holder.contains(area.position()) && holder.contains(area.position() + area.size())) {
            self.suspected.push(format!("overflows: {text}"));
        }
        let spaced = FloatRect {
            left: area.left - self.least_gap,
            width: area.width + 2.0 * self.least_gap,
            ..area
        };
        if let Some((other, _)) =
            self.lines.iter().find(|(_, it)| it.intersection(&spaced).is_some())
        {
            self.suspected.push(format!("runs into `{other}`: {text}"));
        }
        self.lines.push((text.into(), area));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sees_a_cut_a_spill_and_a_collision_but_not_what_is_covered() {
        let (mut proof, line) = (Proof::default(), |left| FloatRect::new(left, 20.0, 50.0, 10.0));
        proof.note_line("covered", line(20.0), false);
        proof.note_box(FloatRect::new(0.0, 0.0, 200.0, 50.0));
        proof.note_line("first", line(10.0), true);
        proof.note_line("second", line(55.0), false);
        proof.note_line("third", line(160.0), false);
        proof.end_frame();
        assert_eq!(
            proof.faults,
            ["is cut: first", "runs into `first`: second", "overflows: third"]
        );
    }
}
