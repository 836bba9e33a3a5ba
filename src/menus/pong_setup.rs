//! Choosing who plays Pong, and on what court. The choices are remembered.

use sfml::graphics::FloatRect;
use strum::VariantArray;

use crate::bot::{PlayerKind, Skill};
use crate::game::Side;
use crate::game::birds::Presence;
use crate::game::pong::Layout;
use crate::geometry::{Bounds, vec2};
use crate::play;
use crate::play::PongStart;
use crate::storage::{Control, Settings};
use crate::ui::controls::Signal;
use crate::ui::paint::{Canvas, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, column, draw_page, on_off};

const FIRST_ROW: FloatRect = FloatRect::new(340.0, 170.0, 600.0, 54.0);
const ROWS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Player(Side),
    Bumpers,
    Birds,
    Start,
    Back,
}

pub struct PongSetup {
    focus: Focus,
}

impl PongSetup {
    pub fn new(shell: &Shell) -> Self {
        Self { focus: Focus::on(&items(shell.settings()), Action::Start) }
    }
}

impl Screen for PongSetup {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu("Pong set-up")
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let Some((action, gesture)) =
            self.focus.respond_or(Action::Back, &items(shell.settings()), signal, shell)
        else {
            return Transition::Stay;
        };
        let Settings { pong_players: mut players, pong_layout: mut layout, mut birds, .. } =
            *shell.settings();
        match action {
            Action::Back => return Transition::Back,
            Action::Start => {
                return Transition::Open(play::pong(PongStart { players, layout, birds }, shell));
            }
            Action::Player(side) => {
                players[side.index()] = gesture.cycle(PlayerKind::VARIANTS, players[side.index()])
            }
            Action::Bumpers => layout = gesture.cycle(&[Layout::Open, Layout::Bumpers], layout),
            Action::Birds => birds = gesture.cycle(&[Presence::Away, Presence::Invited], birds),
        }
        shell.store.change_settings(|it| {
            (it.pong_players, it.pong_layout, it.birds) = (players, layout, birds)
        });
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "court", "Pong");
        let below = column(FIRST_ROW, ROWS);
        canvas.panel(FloatRect { height: below.bottom() - FIRST_ROW.top, ..FIRST_ROW }.grown(24.0));
        self.focus.draw(canvas, &items(shell.settings()));
        let [left_up, left_down, right_up, right_down] =
            [Control::LeftUp, Control::LeftDown, Control::RightUp, Control::RightDown]
                .map(|it| shell.key_for(it));
        let keys = format!(
            "Left plays on {left_up} and {left_down}, right on {right_up} and {right_down}. \
             The mouse and gamepads work too: a shoulder button swaps sides."
        );
        canvas.paragraph(
            &keys,
            vec2(below.centre().x, below.top + 22.0),
            Type::QUIET.centred().within(FIRST_ROW.width),
        );
    }
}

fn items(settings: &Settings) -> Vec<Item<Action>> {
    let player = |side: Side, label| {
        let name = settings.pong_players[side.index()].skill().map(Skill::title);
        Item::choice(
            Action::Player(side),
            column(FIRST_ROW, side.index()),
            label,
            name.unwrap_or("Person".into()),
        )
    };
    vec![
        player(Side::Left, "Left"),
        player(Side::Right, "Right"),
        Item::choice(
            Action::Bumpers,
            column(FIRST_ROW, 2),
            "Bumpers",
            on_off(settings.pong_layout == Layout::Bumpers),
        ),
        Item::choice(
            Action::Birds,
            column(FIRST_ROW, 3),
            "Birds",
            on_off(settings.birds == Presence::Invited),
        ),
        Item::button(Action::Start, column(FIRST_ROW, 4), "Play"),
        Item::button(Action::Back, BACK_BUTTON, "Back"),
    ]
}
