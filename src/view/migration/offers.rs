//! The two screens between stages: perks to choose from, and a fork.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::breakout::Perk;
use rules::game::medal::Medal;
use rules::game::migration::{Choice, Migration, STAGES, Stage, is_boss_stage};
use sfml::graphics::{Color, FloatRect};
use storage::Unlock;

use super::{draw_next_unlock, draw_perk, draw_perks, draw_roster};
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, INK, MINT, MIST, SLATE};
use crate::ui::paint::{Art, CANVAS, Canvas, Scenery, Size, Type, WHOLE_CANVAS};
use crate::ui::widget::draw_medals;
use crate::view::credit::byline;
use crate::view::level::draw_thumbnail;
use crate::view::theme::Theme;

const ROW: FloatRect = FloatRect::new(40.0, 168.0, 1200.0, 400.0);
const GAP: f32 = 18.0;
const WIDEST_PERK: f32 = 300.0;
const WIDEST_STAGE: f32 = 500.0;
const FOOT: FloatRect = FloatRect::new(40.0, 590.0, 1200.0, 112.0);
const MARGIN: f32 = 16.0;
/// A perk's sentence that needs more is set smaller.
const MOST_HELP_LINES: usize = 4;

/// Of the offer at `index`, in the choice that is open.
pub fn offer_area(run: &Migration, index: usize) -> FloatRect {
    let (count, widest) = match &run.journey().choice {
        Some(Choice::Perks { offers, .. }) => (offers.len() as f32, WIDEST_PERK),
        Some(Choice::Fork) | None => (run.next_fork().len() as f32, WIDEST_STAGE),
    };
    let stride = ((ROW.width + GAP) / count).min(widest + GAP);
    let centre = ROW.centre() + vec2((index as f32 - (count - 1.0) / 2.0) * stride, 0.0);
    FloatRect::around(centre, vec2(stride - GAP, ROW.height))
}

/// `draw_tiles` draws the ground of each offer, and the focus.
pub fn draw_choice(
    canvas: &mut Canvas,
    run: &Migration,
    next: Option<Unlock>,
    draw_tiles: impl FnOnce(&mut Canvas),
) {
    let scenery = Theme::of(&run.stage().level, run.index()).scenery;
    canvas.backdrop(Scenery { name: scenery, dimmed: WHOLE_CANVAS });
    draw_tiles(canvas);
    let (title, remark) = match &run.journey().choice {
        Some(Choice::Perks { offers, picks }) => {
            for (index, &perk) in offers.iter().enumerate() {
                draw_perk_offer(canvas, run, perk, offer_area(run, index));
            }
            let brood = run.board().base_rules.brood;
            if brood > 1 {
                let style = Type::new(Size::Small).coloured(MINT).shadowed().within(390.0);
                canvas.text(&tr!("migration-brood", brood), vec2(ROW.left, 34.0), style);
            }
            (
                if *picks > 1 { tr!("migration-take-two") } else { tr!("migration-take-one") },
                earnings(run),
            )
        }
        Some(Choice::Fork) | None => {
            for (index, stage) in run.next_fork().iter().enumerate() {
                draw_stage_offer(canvas, stage, offer_area(run, index));
            }
            (tr!("migration-fork"), forecast(run))
        }
    };
    canvas.text(
        &title,
        vec2(CANVAS.x / 2.0, 92.0),
        Type::new(Size::Title).coloured(GOLD).centred().shadowed(),
    );
    canvas.text(&remark, vec2(CANVAS.x / 2.0, 138.0), Type::new(Size::Small).centred().shadowed());
    draw_medals(
        canvas,
        run.journey().legs[run.index()].medals,
        vec2(ROW.right() - 70.0, 40.0),
        1.3,
    );
    draw_way_south(canvas, run.stages_cleared());
    draw_foot(canvas, run, next);
}

fn earnings(run: &Migration) -> String {
    let medals = run.journey().legs[run.index()].medals;
    let reward = run.stage().prize();
    match (medals.has(Medal::Flawless), medals.has(Medal::UnderPar)) {
        (true, true) => tr!("migration-earned-both", reward),
        (true, false) => tr!("migration-earned-flawless", reward),
        (false, true) => tr!("migration-earned-par", reward),
        (false, false) => tr!("migration-earned-neither", reward),
    }
}

fn forecast(run: &Migration) -> String {
    let (stage, stages) = (run.stages_cleared() + 1, STAGES);
    if is_boss_stage(stage - 1) {
        tr!("migration-boss-ahead", stage, stages)
    } else if stage > stages {
        tr!("migration-endless-ahead", stage)
    } else {
        tr!("migration-wall-ahead", stage, stages)
    }
}

fn draw_perk_offer(canvas: &mut Canvas, run: &Migration, perk: Perk, area: FloatRect) {
    let (name, room) = (perk.name().translated(), area.width - 2.0 * MARGIN);
    let line = |y: f32| vec2(area.centre().x, area.top + y);
    draw_perk(canvas, perk, line(92.0), 128.0);
    let size = canvas.size_for(&name, room, [Size::Heading, Size::Body]);
    canvas.text(&name, line(194.0), Type::new(size).coloured(GOLD).centred().within(room));
    let (help, body) = (perk.help().translated(), Type::new(Size::Body).centred().within(room));
    let is_long = canvas.wrapped(&help, body).len() > MOST_HELP_LINES;
    canvas.paragraph(
        &help,
        line(238.0),
        if is_long { Type::new(Size::Small).centred().within(room) } else { body },
    );
    if run.journey().perks.contains(&perk) {
        canvas.text(
            &tr!("migration-stacks"),
            line(area.height - 18.0),
            Type::QUIET.coloured(MINT).centred().within(room),
        );
    }
}

fn draw_stage_offer(
    canvas: &mut Canvas,
    stage @ Stage { level, risk, .. }: &Stage,
    area: FloatRect,
) {
    let picture = FloatRect { height: 272.0, ..area }.grown(-10.0);
    draw_thumbnail(canvas, level, Theme::of(level, 0), picture);
    let (line, room) = (
        |x: f32, y: f32| vec2(area.left + MARGIN + x, picture.bottom() + y),
        area.width - 2.0 * MARGIN,
    );
    let name =
        &level.boss.map_or(crate::view::credit::title(level), |boss| boss.name().translated());
    let width = canvas.text(
        name,
        line(0.0, 24.0),
        Type::new(Size::Body).coloured(GOLD).within(0.65 * room),
    );
    if !level.author.is_empty() {
        canvas.text(
            &byline(&level.author),
            line(room, 25.0),
            Type::QUIET.right_aligned().within(room - width - MARGIN),
        );
    }
    let body = Type::new(Size::Body);
    canvas.text(&tr!("migration-risk"), line(0.0, 64.0), Type::QUIET);
    let width = canvas.text(
        &risk.name().translated(),
        line(80.0, 63.0),
        body.coloured(if risk.spec().is_grave { CORAL } else { CREAM }),
    );
    canvas.text(
        &risk.help().translated(),
        line(92.0 + width, 64.0),
        Type::QUIET.within(room - width - 88.0),
    );
    canvas.text(&tr!("migration-reward"), line(0.0, 104.0), Type::QUIET);
    canvas.text(&stage.prize().translated(), line(80.0, 103.0), body.coloured(MINT));
}

/// A dot for each stage, and a bigger one for each boss.
fn draw_way_south(canvas: &mut Canvas, cleared: usize) {
    const STRIDE: f32 = 44.0;
    let place = |stage: usize| {
        vec2(CANVAS.x / 2.0 + (stage as f32 - (STAGES - 1) as f32 / 2.0) * STRIDE, 34.0)
    };
    canvas.line(place(0), place(STAGES - 1), 4.0, SLATE);
    for stage in 0..STAGES {
        let (scale, ahead) = if is_boss_stage(stage) { (0.4, CORAL) } else { (0.24, MIST) };
        canvas.icon(Art::DISC, place(stage), scale + 0.08, INK);
        canvas.icon(Art::DISC, place(stage), scale, if stage < cleared { GOLD } else { ahead });
    }
}

/// What the player has to go on with.
fn draw_foot(canvas: &mut Canvas, run: &Migration, next: Option<Unlock>) {
    canvas.panel(FOOT);
    let (inner, half) = (FOOT.grown(-MARGIN), FOOT.width / 2.0 - 2.0 * MARGIN);
    for life in 0..run.board().lives {
        canvas.icon(
            Art("ui", "life"),
            inner.position() + vec2(150.0 + 25.0 * life as f32, 6.0),
            1.0,
            Color::WHITE,
        );
    }
    let flock = tr!("migration-flock", birds = run.flock().total());
    canvas.text(&flock, inner.position() + vec2(0.0, 6.0), Type::new(Size::Small).coloured(GOLD));
    draw_roster(
        canvas,
        run.flock(),
        FloatRect::new(inner.left, inner.top + 24.0, half - 40.0, 60.0),
    );
    let right = FloatRect::new(FOOT.centre().x - 40.0, inner.top + 40.0, half + 56.0, 44.0);
    draw_perks(
        canvas,
        &run.journey().perks,
        vec2(right.left, inner.top + 12.0),
        36.0,
        right.width - MARGIN,
    );
    draw_next_unlock(canvas, next, right);
}
