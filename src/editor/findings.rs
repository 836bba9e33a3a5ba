//! Under the grid: `check`'s warnings and the bot's time, or else what the level holds.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::birds::Presence;
use rules::level::{Counts, Goal};
use sfml::graphics::Color;
use storage::Settings;

use super::document::Review;
use super::layout::FINDINGS;
use super::workspace::Workspace;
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

pub fn draw(canvas: &mut Canvas, workspace: &Workspace, settings: &Settings) {
    let review = workspace.document.review(workspace.document.index());
    let mut shown =
        Vec::from_iter(warnings(review).into_iter().chain(bot_verdict(workspace, settings)));
    if shown.is_empty() {
        shown.push(contents(review.counts));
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
fn warnings(review: &Review) -> Option<Finding> {
    // The longest comes last, where it can best afford to be cut short.
    let causes =
        Vec::from_iter(review.warnings.iter().rev().map(|it| capitalised(&it.cause.translated())));
    let text = causes.join(". ");
    (!causes.is_empty() && review.counts.bricks > 0).then_some(Finding {
        icon: "warning",
        colour: CORAL,
        text,
    })
}

fn bot_verdict(workspace: &Workspace, settings: &Settings) -> Option<Finding> {
    let finding = |colour, text| Some(Finding { icon: "clock", colour, text });
    if workspace.stopwatch.is_running() {
        return finding(GOLD, tr!("finding-bot-playing"));
    }
    let game = workspace.stopwatch.result_for(workspace.level(), settings)?;
    if game.overruns > 0 {
        return finding(CORAL, tr!("finding-ran-out"));
    } else if let Goal::Hold(_) = workspace.level().goal {
        let colour = if game.lives_lost == 0 { MINT } else { CORAL };
        return finding(
            colour,
            tr!("result-missed-line", bricks = game.passed, lives = game.lives_lost),
        );
    }
    let time = clock(game.time_in_play);
    let difficulty = settings.difficulty.name();
    let text = if settings.birds == Presence::Away {
        tr!("finding-par-without-birds", time, difficulty)
    } else {
        tr!("finding-par-with-birds", time, difficulty)
    };
    finding(MINT, text)
}

fn contents(Counts { bricks, required, drops, .. }: Counts) -> Finding {
    let text = match bricks - required {
        _ if bricks == 0 => tr!("finding-empty"),
        0 => tr!("finding-contents", bricks, drops),
        _ => tr!("finding-mixed-contents", bricks, required, drops),
    };
    Finding { icon: if bricks == 0 { "pencil" } else { "tick" }, colour: MIST, text }
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
