//! The screen on which a choice is made: its offers, and what the player has to go on with.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::medal::Medal;
use rules::game::migration::{Choice, Migration, STAGES, is_boss_stage};
use sfml::graphics::{Color, FloatRect};
use storage::Records;

use super::cards::{draw_cross_offer, draw_perk_offer, draw_stage_offer};
use super::{draw_leader, draw_nearest_feat, draw_perks, draw_roster};
use crate::ui::paint::palette::{CORAL, GOLD, INK, MINT, MIST, SLATE};
use crate::ui::paint::{Art, CANVAS, Canvas, Scenery, Size, Type, WHOLE_CANVAS};
use crate::ui::widget::draw_medals;
use crate::view::theme::Theme;

const ROW: FloatRect = FloatRect::new(40.0, 168.0, 1200.0, 400.0);
const GAP: f32 = 18.0;
const WIDEST_PERK: f32 = 300.0;
const WIDEST_CROSS: f32 = 380.0;
const WIDEST_STAGE: f32 = 560.0;
const FOOT: FloatRect = FloatRect::new(40.0, 590.0, 1200.0, 112.0);
const MARGIN: f32 = 16.0;

/// Of the offer at `index`, in the choice that is open.
pub fn offer_area(run: &Migration, index: usize) -> FloatRect {
    let (count, widest) = match &run.journey().choice {
        Some(Choice::Perks { offers, .. }) => (offers.len() as f32, WIDEST_PERK),
        Some(Choice::Cross) => (run.possible_crosses().len() as f32, WIDEST_CROSS),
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
    records: &Records,
    warning: Option<String>,
    draw_tiles: impl FnOnce(&mut Canvas),
) {
    let scenery = Theme::of(&run.stage().level, run.index()).scenery;
    canvas.backdrop(Scenery { name: scenery, dimmed: WHOLE_CANVAS });
    draw_tiles(canvas);
    let (title, remark) = match &run.journey().choice {
        Some(Choice::Cross) => {
            for (index, hybrid) in run.possible_crosses().into_iter().enumerate() {
                draw_cross_offer(canvas, run, hybrid, records, offer_area(run, index));
            }
            (tr!("migration-cross"), tr!("migration-cross-about"))
        }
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
                draw_stage_offer(canvas, run, stage, offer_area(run, index));
            }
            (tr!("migration-fork"), forecast(run))
        }
    };
    canvas.text(
        &title,
        vec2(CANVAS.x / 2.0, 92.0),
        Type::new(Size::Title).coloured(GOLD).centred().shadowed(),
    );
    let style = Type::new(Size::Small).centred().shadowed().within(ROW.width);
    canvas.text(&remark, vec2(CANVAS.x / 2.0, 138.0), style);
    warning.iter().for_each(|it| {
        _ = canvas.text(it, vec2(CANVAS.x / 2.0, ROW.bottom() + 11.0), style.coloured(CORAL))
    });
    if !run.is_opening() {
        draw_medals(
            canvas,
            run.journey().legs[run.index()].medals,
            vec2(ROW.right() - 70.0, 40.0),
            1.3,
        );
    }
    draw_way_south(canvas, run.stages_cleared());
    draw_foot(canvas, run, records);
}

/// Before the first stage there are none, and it tells the leader's rule.
fn earnings(run: &Migration) -> String {
    if let Some(leader) = run.plan().leader.filter(|_| run.is_opening()) {
        return format!("{}: {}", leader.name().translated(), leader.help().translated());
    }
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
fn draw_foot(canvas: &mut Canvas, run: &Migration, records: &Records) {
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
        run,
        FloatRect::new(inner.left + 76.0, inner.top + 24.0, half - 116.0, 60.0),
    );
    run.plan()
        .leader
        .into_iter()
        .for_each(|it| draw_leader(canvas, it, inner.position() + vec2(32.0, 56.0), 20.0));
    let right = FloatRect::new(FOOT.centre().x - 40.0, inner.top + 40.0, half + 56.0, 44.0);
    draw_perks(
        canvas,
        &run.journey().perks,
        vec2(right.left, inner.top + 12.0),
        36.0,
        right.width - MARGIN,
    );
    draw_nearest_feat(canvas, records, right);
}
