//! The panels on either side of the Breakout field.

use language::tr;
use physics::geometry::{Bounds, Vec2, vec2};
use rules::game::Ticks;
use rules::game::breakout::effects::Timer;
use rules::game::breakout::{Breakout, Lives, Seat};
use rules::game::medal::{Medal, Medals};
use rules::level::{BrickKind, Goal, Level};
use sfml::graphics::{Color, FloatRect};
use storage::Best;

use super::boss::draw_health;
use super::credit::{byline, hint, title};
use super::figures::{clock, dated, gap, grouped};
use super::hints::{self, Hint};
use super::level::drop_art;
use super::theme::{Theme, nature_colour, seat_colour};
use super::{goal, tally};
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, MINT};
use crate::ui::paint::{Art, CANVAS, Canvas, Size, Type};
use crate::ui::widget::draw_medals;

pub(super) const LEFT: FloatRect = FloatRect::new(12.0, 10.0, 202.0, CANVAS.y - 22.0);
pub(super) const RIGHT: FloatRect = FloatRect { left: CANVAS.x - LEFT.left - LEFT.width, ..LEFT };
pub(super) const MARGIN: f32 = 14.0;
const ROOM: f32 = LEFT.width - 2.0 * MARGIN;
const GAP: f32 = 10.0;
const OWNER_HEIGHT: f32 = 30.0;
const SCORE_HEIGHT: f32 = 176.0;
pub const TALLY: FloatRect =
    FloatRect { top: RIGHT.top + SCORE_HEIGHT + GAP, height: tally::HEIGHT, ..RIGHT };
const ADVICE: FloatRect = FloatRect { top: 368.0, height: 98.0, ..LEFT };
const EFFECT_HEIGHT: f32 = 44.0;
/// More lives than this are shown as a number.
const MOST_HEARTS: u32 = 7;

/// Between what the level has to say and the `keys`, of which two people have a long list.
pub fn advice_place(canvas: &Canvas, keys: &[Hint]) -> FloatRect {
    let (_, list) = hints::lay_list(canvas, keys, LEFT);
    FloatRect { top: ADVICE.top.min(list.top - GAP - ADVICE.height), ..ADVICE }
}

/// What the panels say that the game itself does not know.
pub struct Hud<'a> {
    pub level: &'a Level,
    /// Such as "Level 3 of 40".
    pub place: String,
    /// Once the bot has found it.
    pub par: Option<Ticks>,
    pub best: Option<Best>,
    /// Tenths of a second behind that best, or ahead of it if negative.
    pub gap: Option<i64>,
    pub theme: Theme,
    pub hints: &'a [Hint],
}

impl Hud<'_> {
    pub fn draw(&self, canvas: &mut Canvas, game: &Breakout) {
        self.draw_level(canvas, game);
        hints::draw_list(canvas, self.hints, LEFT);
        draw_score(canvas, game);
        let top = TALLY.bottom() + GAP;
        let top = goal::draw_panel(canvas, game, FloatRect { top, ..RIGHT })
            .map_or(top, |it| it.bottom() + GAP);
        let room = FloatRect { top, height: RIGHT.bottom() - top, ..RIGHT };
        match &game.seats[..] {
            [only] => draw_effects(canvas, &only.effects.0, room),
            seats => draw_effects_by_owner(canvas, seats, room),
        }
    }

    /// The time to beat, and what the player has done here before.
    fn draw_par(&self, canvas: &mut Canvas, game: &Breakout, top: f32) {
        let Some(par) = self.par else { return };
        let best = self
            .best
            .map(|best| dated(format!("{}  {}", grouped(best.points), clock(best.time)), best.era));
        // A best that is too long to stand beside its label goes under it.
        let beside = ROOM - canvas.text_width(&tr!("hud-best"), Size::Small) - GAP;
        let is_long = best.as_ref().is_some_and(|it| canvas.text_width(it, Size::Small) > beside);
        let lower = if is_long { Size::Small.line_height() } else { 0.0 };
        let panel =
            FloatRect { top, height: if best.is_some() { 106.0 + lower } else { 44.0 }, ..LEFT };
        canvas.panel(panel);
        let (left, right) = (panel.left + MARGIN, panel.right() - MARGIN);
        let value = Type::new(Size::Small).right_aligned().within(ROOM);
        let (is_on_course, par) = match game.goal {
            Goal::Hold(_) => (
                Medals::earned(game.tally, game.goal, par).has(Medal::UnderPar),
                tr!("hud-none-past"),
            ),
            _ => (game.tally.time_in_play < par, clock(par)),
        };
        let pace = if is_on_course { MINT } else { CORAL };
        canvas.text(&tr!("hud-par"), vec2(left, top + 22.0), Type::QUIET);
        canvas.text(&par, vec2(right, top + 22.0), value.coloured(pace));
        if let Some((text, Best { medals, .. })) = best.zip(self.best) {
            canvas.text(&tr!("hud-best"), vec2(left, top + 46.0), Type::QUIET);
            canvas.text(&text, vec2(right, top + 46.0 + lower), value);
            let level = top + 80.0 + lower;
            draw_medals(canvas, medals, vec2(left + 42.0, level), 0.8);
            self.gap.into_iter().for_each(|it| draw_gap(canvas, it, vec2(right, level)));
        }
    }

    fn draw_level(&self, canvas: &mut Canvas, game: &Breakout) {
        let (name, quiet) = (Type::new(Size::Body).within(ROOM), Type::QUIET.within(ROOM));
        let author = game
            .boss
            .as_ref()
            .map_or_else(|| byline(&self.level.author), |boss| boss.kind.name().translated());
        let title = title(self.level);
        let name_height = canvas.wrapped(&title, name).len() as f32 * Size::Body.line_height();
        let panel = FloatRect { height: 128.0 + name_height, ..LEFT };
        let (left, foot) = (panel.left + MARGIN, panel.bottom());
        canvas.panel(panel);
        self.draw_par(canvas, game, foot + 10.0);
        let bar = FloatRect::new(left, foot - 52.0, ROOM, 10.0);
        match &game.boss {
            Some(boss) => draw_health(canvas, boss, bar),
            None => canvas.gauge(bar, game.progress(), self.theme.accent),
        }
        canvas.paragraph(&title, vec2(left, panel.top + 54.0), name);

        canvas.text(&self.place, vec2(left, panel.top + 26.0), quiet.coloured(self.theme.accent));
        canvas.text(&author, vec2(left, foot - 75.0), quiet);
        if game.boss.is_none() && matches!(game.goal, Goal::Clear | Goal::Returns(_)) {
            let bricks = grouped(game.bricks.required() as u64);
            canvas.text(&tr!("hud-bricks-left", bricks), vec2(left, foot - 23.0), quiet);
        }
        canvas.text(
            &clock(game.tally.time_in_play),
            vec2(left + ROOM, foot - 23.0),
            quiet.right_aligned(),
        );
    }
}

/// What is said above the paddle while a ball waits to be served.
pub struct Prompt {
    pub action: String,
    pub warning: Option<String>,
    /// A brick to introduce.
    pub newcomer: Option<BrickKind>,
    /// What the level asks, and what its author has to say.
    pub goal: Option<String>,
    pub hint: Option<String>,
}

impl Prompt {
    pub fn new(action: String) -> Self {
        Self { action, warning: None, newcomer: None, goal: None, hint: None }
    }

    pub fn for_level(self, level: &Level, game: &Breakout) -> Self {
        let goal = game.returns_left().map_or(game.goal, |left| Goal::Returns(left as u16));
        Self { goal: goal.briefing().map(|it| it.translated()), hint: hint(level), ..self }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        const LOWEST: f32 = 636.0;
        const LINE_HEIGHT: f32 = 36.0;
        let newcomer = self
            .newcomer
            .map(|kind| kind.spec().family)
            .map(|family| tr!("advice-new-brick", brick = family.name(), help = family.help()));
        let lines = [
            (Some(&self.action), CREAM),
            (newcomer.as_ref(), GOLD),
            (self.hint.as_ref(), MINT),
            (self.goal.as_ref(), GOLD),
            (self.warning.as_ref(), CORAL),
        ];
        let lines = lines.into_iter().filter_map(|(text, colour)| Some((text?, colour)));
        let (style, stride) = (
            canvas.enlarged(Type::new(Size::Small).centred()),
            LINE_HEIGHT * canvas.look.text_size.share(),
        );
        for (index, (text, colour)) in lines.enumerate() {
            let (centre, room) = (
                vec2(CANVAS.x / 2.0, LOWEST - index as f32 * stride),
                RIGHT.left - LEFT.right() - 80.0,
            );
            let width = canvas.width_in(text, style).min(room);
            canvas.panel(FloatRect::around(centre, vec2(width + 2.0 * MARGIN, stride - 6.0)));
            canvas.text(text, centre, style.coloured(colour).within(room));
        }
    }
}

/// The arrow points up for a player who is ahead. `end` is the right end of the mark.
fn draw_gap(canvas: &mut Canvas, tenths: i64, end: Vec2) {
    let (arrow, colour) = if tenths <= 0 { ("up", MINT) } else { ("down", CORAL) };
    let style = Type::new(Size::Small).coloured(colour).right_aligned().within(62.0);
    let width = canvas.text(&gap(tenths), end, style);
    canvas.icon(Art("ui", arrow), end - vec2(width + 12.0, 0.0), 0.7, colour);
}

pub fn draw_score(canvas: &mut Canvas, game: &Breakout) {
    let panel = FloatRect { height: SCORE_HEIGHT, ..RIGHT };
    let at = |x: f32, y: f32| panel.position() + vec2(MARGIN + x, y);
    // Of two combos, the longer.
    let Seat { score, rules, .. } =
        game.seats.iter().max_by_key(|seat| seat.score.combo).unwrap_or(&game.seats[0]);
    canvas.panel(panel);
    let combo_left = score.combo_left.seconds() / rules.combo_window.seconds();
    canvas.gauge(FloatRect::from_vecs(at(0.0, 152.0), vec2(ROOM, 8.0)), combo_left, GOLD);
    let (hearts, count) = match game.setup.lives {
        Lives::Endless => (1, tr!("hud-endless")),
        Lives::Counted if game.lives > MOST_HEARTS => (1, format!("× {}", game.lives)),
        Lives::Counted => (game.lives, String::new()),
    };
    for heart in 0..hearts {
        canvas.icon(Art("ui", "life"), at(12.0 + 25.0 * heart as f32, 99.0), 1.0, Color::WHITE);
    }
    canvas.text(&count, at(32.0, 99.0), Type::new(Size::Small));
    canvas.text(&tr!("score"), at(0.0, 26.0), Type::QUIET);
    canvas.text(
        &game.setup.difficulty.name().translated(),
        at(ROOM, 26.0),
        Type::QUIET.right_aligned(),
    );
    canvas.text(&tr!("hud-combo", hits = score.combo), at(0.0, 135.0), Type::QUIET);
    let multiplier =
        Type::new(Size::Small).coloured(if score.multiplier(rules) > 1 { GOLD } else { CREAM });
    canvas.text(
        &format!("×{}", score.multiplier(rules)),
        at(ROOM, 135.0),
        multiplier.right_aligned(),
    );
    let points = grouped(game.points());
    let size = canvas.size_for(&points, ROOM, [Size::Heading, Size::Small]);
    canvas.text(&points, at(0.0, 58.0), Type::new(size).coloured(GOLD).within(ROOM));
}

/// A list for each player who has any, under their name. The lists share `room` by their lengths.
fn draw_effects_by_owner(canvas: &mut Canvas, seats: &[Seat], room: FloatRect) {
    let total: usize = seats.iter().map(|seat| seat.effects.0.len()).sum();
    let for_rows = room.height - seats.len() as f32 * (OWNER_HEIGHT + MARGIN + GAP);
    let pitch = EFFECT_HEIGHT.min(for_rows / total.max(1) as f32);
    let owners = seats.iter().zip([tr!("blue"), tr!("red")]);
    let mut top = room.top;
    for (Seat { effects, paddle, .. }, name) in owners.filter(|(it, _)| !it.effects.0.is_empty()) {
        let heading = FloatRect { top, height: OWNER_HEIGHT, ..room };
        canvas.panel(heading);
        let style = Type::new(Size::Small).coloured(seat_colour(paddle.seat));
        canvas.text(&name, heading.centre(), style.centred().within(ROOM));
        let height = effects.0.len() as f32 * pitch + MARGIN;
        draw_effects(canvas, &effects.0, FloatRect { top: heading.bottom(), height, ..room });
        top = heading.bottom() + height + GAP;
    }
}

/// From the top of `room`, which is as wide as a side panel.
pub(super) fn draw_effects(canvas: &mut Canvas, effects: &[Timer], room: FloatRect) {
    if effects.is_empty() {
        return;
    }
    let top = room.top;
    // With a great many running, they close up to fit.
    let pitch = EFFECT_HEIGHT.min((room.height - MARGIN) / effects.len() as f32);
    canvas.panel(FloatRect { top, height: effects.len() as f32 * pitch + MARGIN, ..room });
    let line =
        |index: usize| vec2(room.left + MARGIN, top + MARGIN / 2.0 + (index as f32 + 0.5) * pitch);
    const TEXT_INSET: f32 = 42.0;
    for (index, timer) in effects.iter().enumerate() {
        canvas.icon(
            drop_art(timer.effect.drop_kind()),
            line(index) + vec2(15.0, 0.0),
            0.85,
            Color::WHITE,
        );
        let track = FloatRect::from_vecs(
            line(index) + vec2(TEXT_INSET, 6.0),
            vec2(ROOM - TEXT_INSET - 34.0, 6.0),
        );
        canvas.gauge(
            track,
            timer.left.seconds() / timer.total.seconds(),
            nature_colour(timer.effect.drop_kind().spec().nature),
        );
    }
    for (index, timer) in effects.iter().enumerate() {
        let name = Type::new(Size::Small).within(ROOM - TEXT_INSET + 6.0);
        canvas.text(
            &timer.effect.drop_kind().name().translated(),
            line(index) + vec2(TEXT_INSET, -9.0),
            name,
        );
        let seconds = timer.left.0.div_ceil(Ticks::PER_SECOND).to_string();
        canvas.text(&seconds, line(index) + vec2(ROOM, 9.0), Type::QUIET.right_aligned());
    }
}
