//! The end of the campaign: the flock flies home over the beaten bosses, with the player's figures
//! and the credits. It invites the player to a Migration.

use std::time::Duration;

use language::tr;
use physics::collision::Body;
use physics::flock::{Bird, BirdId, Species};
use physics::geometry::{Bounds, vec2};
use rules::game::medal::Medal;
use rules::game::run::Run;
use rules::game::{Terms, Ticks};
use rules::level::BossKind;
use sfml::graphics::{Color, FloatRect};
use storage::Contents;

use crate::ui::controls::Signal;
use crate::ui::paint::palette::{GOLD, MIST};
use crate::ui::paint::{Art, CANVAS, Canvas, Size, Type};
use crate::ui::screen::{Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, draw_page};
use crate::view::bird::Pose;
use crate::view::figures::{clock, grouped};

const FIGURES: FloatRect = FloatRect::new(60.0, 372.0, 570.0, 260.0);
const CREDITS: FloatRect = FloatRect { left: 650.0, ..FIGURES };
const INVITATION: FloatRect = FloatRect { left: 500.0, width: 720.0, ..BACK_BUTTON };
const MARGIN: f32 = 28.0;
const LINE_HEIGHT: f32 = 36.0;
const BIRDS: u8 = 24;
/// On the canvas, in a second.
const FLYING_SPEED: f32 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Migrate,
    Back,
}

pub struct Ending {
    figures: [(String, String); 5],
    age: Duration,
    focus: Focus,
}

impl Ending {
    pub fn new(run: &Run, shell: &Shell) -> Self {
        let (board, pack, levels) = (
            run.board(),
            shell.store.records().bests(&Contents::of(run.pack())),
            run.pack().entries.len(),
        );
        let best = |index| {
            let on = |terms| pack.get(index, board.setup.difficulty, terms);
            if board.seats.len() > 1 {
                on(Terms::Coop)
            } else {
                on(Terms::Standard).or(on(Terms::Assisted))
            }
        };
        let bests = Vec::from_iter((0..levels).filter_map(best));
        let medals: usize = bests.iter().map(|best| best.medals.iter().count()).sum();
        let time = bests.iter().fold(Ticks::ZERO, |sum, best| sum + best.time);
        let figures = [
            (tr!("score"), grouped(board.points())),
            (tr!("difficulty"), board.setup.difficulty.name().translated()),
            (tr!("ending-lives"), board.lives.to_string()),
            (
                tr!("ending-medals"),
                tr!("part-of", part = medals, whole = levels * Medal::ALL.len()),
            ),
            (tr!("ending-time"), clock(time)),
        ];
        Self { figures, age: Duration::ZERO, focus: Focus::default() }
    }
}

impl Screen for Ending {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds { pace: Pace::Animated, ..WindowNeeds::menu(tr!("ending-title")) }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        match self.focus.respond_or(Action::Back, &items(shell), signal, shell) {
            Some((Action::Migrate, _)) => Transition::Migration,
            Some((Action::Back, _)) => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn update(&mut self, elapsed: Duration, _shell: &mut Shell) -> Transition {
        self.age += elapsed;
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "starlight", &tr!("ending-headline"));
        for (index, boss) in BossKind::ALL.iter().enumerate() {
            let [.., hurt] = boss.spec().art;
            let x = CANVAS.x * (index as f32 + 0.7) / (BossKind::ALL.len() as f32 + 0.4);
            canvas.icon(Art("boss", hurt), vec2(x, 296.0), 0.7, Color::WHITE);
        }
        let seconds = if canvas.is_lively() { self.age.as_secs_f32() } else { 0.0 };
        draw_flock(canvas, seconds);
        draw_list(canvas, FIGURES, &tr!("ending-flight"), &self.figures);
        draw_list(canvas, CREDITS, &tr!("ending-credits"), &credits());
        self.focus.draw(canvas, &items(shell));
    }
}

fn credits() -> [(String, String); 5] {
    [
        (tr!("ending-made-by"), tr!("ending-project")),
        (tr!("ending-font"), "Jonas Hecksher".into()),
        (tr!("ending-built-on"), tr!("both", one = "Rust", other = "SFML")),
        (tr!("ending-after"), "LBreakout".into()),
        (tr!("ending-whistling"), tr!("you")),
    ]
}

/// On two machines there is no invitation, as taking it would end the connection.
fn items(shell: &Shell) -> Vec<Item<Action>> {
    let invitation = Item::button(Action::Migrate, INVITATION, tr!("ending-invitation"));
    let back = Item::button(Action::Back, BACK_BUTTON, tr!("back"));
    shell.room.is_none().then_some(invitation).into_iter().chain([back]).collect()
}

fn draw_flock(canvas: &mut Canvas, seconds: f32) {
    let sky = canvas.window().grown(50.0);
    let lap = sky.width;
    for (index, species) in (0..BIRDS).zip(Species::ALL.into_iter().cycle()) {
        let x =
            (lap * f32::from(index) / f32::from(BIRDS) + FLYING_SPEED * seconds) % lap + sky.left;
        let y = 158.0 + 30.0 * (x / 130.0).sin() + 22.0 * (f32::from(index) * 2.4).sin();
        let body = Body { centre: vec2(x, y), velocity: vec2(FLYING_SPEED, 0.0), radius: 15.0 };
        Pose::of(Bird { id: BirdId(index.into()), species, body }).flapping(seconds).draw(canvas);
    }
}

fn draw_list(canvas: &mut Canvas, area: FloatRect, title: &str, lines: &[(String, String)]) {
    let (body, top) = (Type::new(Size::Body), area.top + MARGIN + 6.0);
    canvas.panel(area);
    canvas.text(title, vec2(area.left + MARGIN, top), body.coloured(GOLD));
    for (line, (label, value)) in (1_u8..).zip(lines) {
        let y = top + 6.0 + f32::from(line) * LINE_HEIGHT;
        canvas.text(label, vec2(area.left + MARGIN, y), body.coloured(MIST));
        canvas.text(value, vec2(area.right() - MARGIN, y), body.right_aligned());
    }
}
