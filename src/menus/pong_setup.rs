//! Choosing who plays Pong, and on what court. The choices are remembered.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::bot::{PlayerKind, Skill};
use rules::game::SeatId;
use rules::game::birds::Presence;
use rules::game::pong::Layout;
use sfml::graphics::FloatRect;
use storage::{Control, Settings};
use strum::VariantArray;

use super::host::Hosting;
use super::names::Name;
use crate::driver::{GameKind, GameSpec};
use crate::net::HostOptions;
use crate::play;
use crate::ui::controls::Signal;
use crate::ui::paint::{Canvas, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, column, draw_page, on_off, row};

const FIRST_ROW: FloatRect = FloatRect::new(340.0, 124.0, 600.0, 48.0);
const HOST_BUTTON: FloatRect = FloatRect { left: 860.0, width: 360.0, ..BACK_BUTTON };
const ROWS: usize = 8;

/// The winning scores that the menu offers.
const LENGTHS: [u8; 6] = [3, 5, 7, 11, 15, 21];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Player(SeatId),
    Bumpers,
    Birds,
    Points,
    Handicap,
    Name(Name),
    Start,
    Host,
    Back,
}

pub struct PongSetup {
    focus: Focus,
}

impl PongSetup {
    pub fn new(shell: &Shell) -> Self {
        Self { focus: Focus::on(&items(shell.settings()), Action::Start) }
    }

    pub fn for_two_people(shell: &mut Shell) -> Self {
        shell.store.change_settings(|settings| settings.pong_players = [PlayerKind::Human; 2]);
        Self::new(shell)
    }
}

impl Screen for PongSetup {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(tr!("pong-setup"))
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let Some((action, gesture)) =
            self.focus.respond_or(Action::Back, &items(shell.settings()), signal, shell)
        else {
            return Transition::Stay;
        };
        let Settings {
            pong_players: mut players,
            pong_layout: mut layout,
            mut birds,
            pong_format: mut format,
            ..
        } = *shell.settings();
        match action {
            Action::Back => return Transition::Back,
            Action::Start => {
                return play::open(
                    GameSpec::new(GameKind::Pong(layout, format), &players, birds),
                    shell,
                );
            }
            Action::Player(side) => {
                players[side.0] = gesture.cycle(PlayerKind::VARIANTS, players[side.0])
            }
            Action::Host => {
                let spec = GameSpec::new(GameKind::Pong(layout, format), &players, birds);
                return Transition::open(Hosting::new(spec, &HostOptions::default(), shell));
            }
            Action::Name(name) => return name.ask(shell),
            Action::Points => format.points = gesture.cycle(&LENGTHS, format.points),
            Action::Handicap => {
                format.handicap = format.handicap.saturating_add(gesture.steps() as i8)
            }
            Action::Bumpers => layout = gesture.cycle(&[Layout::Open, Layout::Bumpers], layout),
            Action::Birds => birds = gesture.cycle(&[Presence::Away, Presence::Invited], birds),
        }
        let most = i8::try_from(format.points - 1).unwrap_or(i8::MAX);
        format.handicap = format.handicap.clamp(-most, most);
        shell.store.change_settings(|it| {
            it.pong_format = format;
            (it.pong_players, it.pong_layout, it.birds) = (players, layout, birds)
        });
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "court", &tr!("pong"));
        let below = column(FIRST_ROW, ROWS);
        canvas.panel(FloatRect { height: below.bottom() - FIRST_ROW.top, ..FIRST_ROW }.grown(18.0));
        self.focus.draw(canvas, &items(shell.settings()));
        let [left_up, left_down, right_up, right_down] =
            [Control::LeftUp, Control::LeftDown, Control::RightUp, Control::RightDown]
                .map(|it| shell.key_for(it));
        let keys = tr!("pong-keys", left_up, left_down, right_up, right_down);
        canvas.paragraph(
            &keys,
            vec2(below.centre().x, below.top + 14.0),
            Type::QUIET.centred().within(FIRST_ROW.width),
        );
    }
}

fn items(settings: &Settings) -> Vec<Item<Action>> {
    let player = |side: SeatId, label| {
        let name = settings.pong_players[side.0].skill().map(Skill::title);
        Item::choice(
            Action::Player(side),
            column(FIRST_ROW, side.0),
            label,
            name.map_or_else(|| tr!("person"), |name| name.translated()),
        )
    };
    let format = settings.pong_format;
    let name = |name: Name, index, label| {
        name.button(Action::Name(name), row(column(FIRST_ROW, 2), index, 2), label, settings)
    };
    let handicap = match format.handicap {
        0 => tr!("pong-no-handicap"),
        points @ 1.. => tr!("pong-left-ahead", points),
        points => tr!("pong-right-ahead", points = -points),
    };
    vec![
        player(SeatId::FIRST, tr!("left")),
        player(SeatId::SECOND, tr!("right")),
        name(Name::First, 0, tr!("left")),
        name(Name::Second, 1, tr!("right")),
        Item::choice(
            Action::Points,
            column(FIRST_ROW, 3),
            tr!("pong-match"),
            tr!("first-to", points = format.points),
        ),
        Item::choice(Action::Handicap, column(FIRST_ROW, 4), tr!("pong-handicap"), handicap),
        Item::choice(
            Action::Bumpers,
            column(FIRST_ROW, 5),
            tr!("pong-bumpers"),
            on_off(settings.pong_layout == Layout::Bumpers),
        ),
        Item::choice(
            Action::Birds,
            column(FIRST_ROW, 6),
            tr!("birds"),
            on_off(settings.birds == Presence::Invited),
        ),
        Item::button(Action::Start, column(FIRST_ROW, 7), tr!("play")),
        Item::button(Action::Back, BACK_BUTTON, tr!("back")),
        Item::button(Action::Host, HOST_BUTTON, tr!("pong-host")),
    ]
}
