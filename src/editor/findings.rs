//! Under the grid: `check`'s warnings and the bot's time, or else what the level holds.

use sfml::graphics::Color;

use super::layout::FINDINGS;
use super::workspace::Workspace;
use crate::game::Ticks;
use crate::geometry::{Bounds, vec2};
use crate::level::{Counts, Level};
use crate::ui::paint::palette::{CORAL, GOLD, MINT, MIST};
use crate::ui::paint::{Art, Canvas, Size, Type};
use crate::view::figures::clock;

const LINE_HEIGHT: f32 = 20.0;
/// An icon and the space after it.
const INDENT: f32 = 26.0;

struct Finding {
    /// A picture in `assets/art/ui/`.
    icon: &'static str,
    colour: Color,
    text: String,
}

pub fn draw(canvas: &mut Canvas, workspace: &Workspace) {
    let mut shown =
        Vec::from_iter(warnings(workspace.level()).into_iter().chain(bot_verdict(workspace)));
    if shown.is_empty() {
        shown.push(contents(workspace.level()));
    }
    for (index, Finding { icon, colour, text }) in shown.iter().enumerate() {
        let drop = (index as f32 - (shown.len() - 1) as f32 / 2.0) * LINE_HEIGHT;
        let at = |x: f32| vec2(FINDINGS.left + x, FINDINGS.centre().y + drop);
        canvas.icon(Art("ui", icon), at(INDENT / 2.0 - 3.0), 0.65, *colour);
        let style = Type::new(Size::Small).coloured(*colour).within(FINDINGS.width - INDENT);
        canvas.text(text, at(INDENT), style);
    }
}

/// A level that has not been begun is not scolded.
fn warnings(level: &Level) -> Option<Finding> {
    // The longest comes last, where it can best afford to be cut short.
    let causes = Vec::from_iter(level.warnings().iter().rev().map(|it| capitalised(&it.cause)));
    let text = causes.join(". ");
    (!causes.is_empty() && level.counts().bricks > 0).then_some(Finding {
        icon: "warning",
        colour: CORAL,
        text,
    })
}

fn bot_verdict(workspace: &Workspace) -> Option<Finding> {
    let finding = |colour, text| Some(Finding { icon: "clock", colour, text });
    if workspace.stopwatch.is_running() {
        return finding(GOLD, "The bot is playing…".into());
    }
    let result = workspace.stopwatch.result_for(workspace.level())?;
    let time = clock(Ticks::from_seconds(result.seconds));
    if !result.cleared {
        return finding(CORAL, format!("The bot did not clear this level in {time}"));
    }
    let mut text = format!("The bot cleared it in {time}");
    if result.lives_lost > 0 {
        text += &format!(" and lost {}", counted(result.lives_lost as usize, "ball"));
    }
    if result.pecked > 0 {
        text += &format!("; the woodpecker took {}", counted(result.pecked as usize, "brick"));
    }
    finding(MINT, text)
}

fn contents(level: &Level) -> Finding {
    let Counts { bricks, required, drops, .. } = level.counts();
    let text = match bricks - required {
        _ if bricks == 0 => "No bricks yet".into(),
        0 => format!("{} and {}", counted(bricks, "brick"), counted(drops, "drop")),
        _ => format!(
            "{} ({required} to break) and {}",
            counted(bricks, "brick"),
            counted(drops, "drop")
        ),
    };
    Finding { icon: if bricks == 0 { "pencil" } else { "tick" }, colour: MIST, text }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
