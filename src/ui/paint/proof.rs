//! For tests: finds the text in a frame that is cut short, spills out of its box, or runs into other text.

use physics::geometry::Bounds;
use sfml::graphics::FloatRect;

use super::camera::WHOLE_CANVAS;

#[derive(Default)]
pub struct Proof {
    /// Those that nothing has been drawn over, on the canvas.
    lines: Vec<(String, FloatRect)>,
    boxes: Vec<FloatRect>,
    /// Texts that are nearer than this, side by side, count as touching. On the canvas.
    pub least_gap: f32,
    pub faults: Vec<String>,
    pub lines_read: usize,
}

impl Proof {
    pub(super) fn begin_frame(&mut self) {
        (self.lines, self.boxes) = Default::default();
    }

    /// A panel, a button or a key cap.
    pub(super) fn note_box(&mut self, area: FloatRect) {
        self.lines.retain(|(_, line)| line.intersection(&area).is_none());
        self.boxes.push(area);
    }

    /// `area` is as high as the capitals.
    pub(super) fn note_line(&mut self, text: &str, area: FloatRect, is_cut: bool) {
        self.faults.extend(is_cut.then(|| format!("is cut: {text}")));
        if text.trim().is_empty() {
            return;
        }
        let holds = |it: &&FloatRect| it.contains(area.centre()) && it.height > area.height;
        let holder = self.boxes.iter().rfind(holds).unwrap_or(&WHOLE_CANVAS).grown(1.0);
        if !(holder.contains(area.position()) && holder.contains(area.position() + area.size())) {
            self.faults.push(format!("overflows: {text}"));
        }
        let spaced = FloatRect {
            left: area.left - self.least_gap,
            width: area.width + 2.0 * self.least_gap,
            ..area
        };
        if let Some((other, _)) =
            self.lines.iter().find(|(_, it)| it.intersection(&spaced).is_some())
        {
            self.faults.push(format!("runs into `{other}`: {text}"));
        }
        self.lines.push((text.into(), area));
        self.lines_read += 1;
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
        assert_eq!(
            proof.faults,
            ["is cut: first", "runs into `first`: second", "overflows: third"]
        );
    }
}
