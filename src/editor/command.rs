//! All that the editor can be told to do, with the keys for it and a line of explanation.

use language::tr;
use physics::flock::Species;
use sfml::window::{Key, Scancode};

use super::board::{Layer, Tool};
use super::movers::Dial;
use super::selection::Edit;
use super::tiles::Ink;
use super::viewport::Axis;
use crate::ui::controls::{KeyLabels, Keystroke};
use crate::view::hints::Hint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Goes to the grid.
    Grid,
    File(FileCommand),
    Undo,
    Redo,
    Play,
    /// As if all that is below the view had been broken.
    PlayFromView,
    Time,
    Keys,
    Layer(Layer),
    Ink(Ink),
    /// Goes this many places along the palette, or sizes a bumper by this many steps.
    NextInk(isize),
    BumperSize,
    /// How many of these the level starts with.
    Flock(Species),
    /// Of the chosen mover.
    Dial(Dial),
    Boss,
    Pace,
    Oncoming,
    Goal,
    /// Its returns or its seconds.
    GoalCount,
    /// Red, green or blue of the chosen paint, from 0.
    Channel(usize),
    Edit(Edit),
    Zoom(isize),
    /// To the top if negative, and otherwise to the foot.
    ScrollToEnd(isize),
    Tool(Tool),
    MirrorLeftRight,
    MirrorTopBottom,
    Write(Caption),
    /// The choice above the list of levels.
    Browse,
    /// Shows the level this many places on.
    Turn(isize),
    Show(usize),
    Add,
    Copy,
    Delete,
    Reorder(isize),
    Scale,
    Columns,
    Rows,
    Scenery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileCommand {
    Leave,
    New,
    Open,
    Save,
    SaveAs,
    Export,
    /// Adds a level that is made of one.
    Picture,
    /// Offers to copy, rename or delete the pack.
    Manage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Name,
    Author,
    Hint,
}

/// A group of controls. Tab goes from one to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Grid,
    Palette,
    Tools,
    Caption(Caption),
    Levels,
    Setup,
    MenuBar,
}

/// Letters go by the player's layout, as in any other program. The rest go by place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Chord {
    Letter(Key),
    Control(Key),
    ControlShift(Key),
    Place(Scancode),
}

/// A command's first chord is the one that is shown.
const SHORTCUTS: &[(Chord, Command)] = &[
    (Chord::Control(Key::N), Command::File(FileCommand::New)),
    (Chord::Control(Key::O), Command::File(FileCommand::Open)),
    (Chord::Control(Key::S), Command::File(FileCommand::Save)),
    (Chord::ControlShift(Key::S), Command::File(FileCommand::SaveAs)),
    (Chord::Control(Key::E), Command::File(FileCommand::Export)),
    (Chord::Control(Key::P), Command::File(FileCommand::Manage)),
    (Chord::Control(Key::Z), Command::Undo),
    (Chord::Control(Key::Y), Command::Redo),
    (Chord::ControlShift(Key::Z), Command::Redo),
    (Chord::Place(Scancode::F1), Command::Keys),
    (Chord::Place(Scancode::F2), Command::Write(Caption::Name)),
    (Chord::Place(Scancode::F5), Command::Play),
    (Chord::Place(Scancode::F6), Command::Time),
    (Chord::Place(Scancode::Num1), Command::Layer(Layer::Bricks)),
    (Chord::Place(Scancode::Num2), Command::Layer(Layer::Drops)),
    (Chord::Place(Scancode::Num3), Command::Layer(Layer::Bumpers)),
    (Chord::Place(Scancode::Num4), Command::Layer(Layer::Birds)),
    (Chord::Place(Scancode::Num5), Command::Layer(Layer::Motion)),
    (Chord::Place(Scancode::Num6), Command::Layer(Layer::Goal)),
    (Chord::Place(Scancode::F7), Command::PlayFromView),
    (Chord::Control(Key::I), Command::File(FileCommand::Picture)),
    (Chord::Letter(Key::S), Command::Tool(Tool::Select)),
    (Chord::Control(Key::A), Command::Edit(Edit::SelectAll)),
    (Chord::Control(Key::X), Command::Edit(Edit::Cut)),
    (Chord::Control(Key::C), Command::Edit(Edit::Copy)),
    (Chord::Control(Key::V), Command::Edit(Edit::Paste)),
    (Chord::Letter(Key::H), Command::Edit(Edit::Flip(Axis::Across))),
    (Chord::Letter(Key::V), Command::Edit(Edit::Flip(Axis::Down))),
    (Chord::Letter(Key::Z), Command::Zoom(1)),
    (Chord::Letter(Key::A), Command::Zoom(-1)),
    (Chord::Control(Key::Equal), Command::Zoom(1)),
    (Chord::Control(Key::Hyphen), Command::Zoom(-1)),
    (Chord::Place(Scancode::Home), Command::ScrollToEnd(-1)),
    (Chord::Place(Scancode::End), Command::ScrollToEnd(1)),
    (Chord::Letter(Key::Q), Command::NextInk(-1)),
    (Chord::Letter(Key::W), Command::NextInk(1)),
    (Chord::Place(Scancode::Hyphen), Command::NextInk(-1)),
    (Chord::Place(Scancode::Equal), Command::NextInk(1)),
    (Chord::Letter(Key::P), Command::Tool(Tool::Paint)),
    (Chord::Letter(Key::F), Command::Tool(Tool::Fill)),
    (Chord::Letter(Key::E), Command::Tool(Tool::Erase)),
    (Chord::Letter(Key::I), Command::Tool(Tool::Pick)),
    (Chord::Letter(Key::X), Command::MirrorLeftRight),
    (Chord::Letter(Key::Y), Command::MirrorTopBottom),
    (Chord::Letter(Key::PageUp), Command::Turn(-1)),
    (Chord::Letter(Key::PageDown), Command::Turn(1)),
    (Chord::Control(Key::L), Command::Add),
    (Chord::Control(Key::D), Command::Copy),
    (Chord::Control(Key::Delete), Command::Delete),
    (Chord::Control(Key::Up), Command::Reorder(-1)),
    (Chord::Control(Key::Down), Command::Reorder(1)),
];

impl Command {
    pub fn of(key: Keystroke) -> Option<Self> {
        let is_struck = |chord: Chord| match chord {
            Chord::Letter(code) => code == key.code && !key.command,
            Chord::Control(code) => code == key.code && key.command && !key.shift,
            Chord::ControlShift(code) => code == key.code && key.command && key.shift,
            Chord::Place(scan) => scan == key.scan && !key.command,
        };
        let &(_, command) = SHORTCUTS.iter().find(|&&(chord, _)| is_struck(chord))?;
        let repeats = matches!(
            command,
            Self::Undo | Self::Redo | Self::NextInk(_) | Self::Turn(_) | Self::Reorder(_)
        );
        (repeats || !key.is_repeat).then_some(command)
    }

    pub fn panel(self) -> Panel {
        match self {
            Self::Grid => Panel::Grid,
            Self::Layer(_) | Self::Ink(_) | Self::NextInk(_) | Self::BumperSize => Panel::Palette,
            Self::Flock(_) | Self::Dial(_) | Self::Boss | Self::Pace => Panel::Palette,
            Self::Oncoming | Self::Goal | Self::GoalCount | Self::Write(Caption::Hint) => {
                Panel::Palette
            }
            Self::Channel(_) | Self::Edit(_) => Panel::Palette,
            Self::Zoom(_) | Self::ScrollToEnd(_) => Panel::Tools,
            Self::File(FileCommand::Picture) => Panel::Levels,
            Self::Tool(_) | Self::MirrorLeftRight | Self::MirrorTopBottom => Panel::Tools,
            Self::Write(caption) => Panel::Caption(caption),
            Self::Browse | Self::Turn(_) | Self::Show(_) => Panel::Levels,
            Self::Add | Self::Copy | Self::Delete | Self::Reorder(_) => Panel::Levels,
            Self::Scale | Self::Columns | Self::Rows | Self::Scenery => Panel::Setup,
            Self::File(_) | Self::Undo | Self::Redo => Panel::MenuBar,
            Self::Play | Self::PlayFromView | Self::Time | Self::Keys => Panel::MenuBar,
        }
    }

    /// The key caps of its shortcut, if it has one.
    pub fn caps(self) -> Vec<String> {
        let name = |key: &Key| match key {
            Key::PageUp => tr!("cap-page-up"),
            Key::PageDown => tr!("cap-page-down"),
            Key::Delete => tr!("cap-delete"),
            Key::Up => tr!("cap-up"),
            Key::Down => tr!("cap-down"),
            letter => format!("{letter:?}"),
        };
        match SHORTCUTS.iter().find(|&&(_, it)| it == self) {
            Some((Chord::Letter(key), _)) => vec![name(key)],
            Some((Chord::Control(key), _)) => vec![tr!("cap-ctrl"), name(key)],
            Some((Chord::ControlShift(key), _)) => {
                vec![tr!("cap-ctrl"), tr!("cap-shift"), name(key)]
            }
            Some((Chord::Place(scan), _)) => vec![KeyLabels::default().name(*scan)],
            None if self == Self::Edit(Edit::Clear) => vec![tr!("cap-delete")],
            None => Vec::new(),
        }
    }

    pub fn hint(self) -> Hint {
        Hint::new(self.caps(), self.explanation())
    }

    pub fn explanation(self) -> String {
        match self {
            Self::Grid => String::new(),
            Self::File(FileCommand::Leave) => tr!("command-leave"),
            Self::File(FileCommand::New) => tr!("command-new"),
            Self::File(FileCommand::Open) => tr!("command-open"),
            Self::File(FileCommand::Save) => tr!("command-save"),
            Self::File(FileCommand::SaveAs) => tr!("command-save-as"),
            Self::File(FileCommand::Export) => tr!("command-export"),
            Self::File(FileCommand::Manage) => tr!("command-manage"),
            Self::Undo => tr!("command-undo"),
            Self::Redo => tr!("command-redo"),
            Self::Play => tr!("command-play"),
            Self::Time => tr!("command-time"),
            Self::Keys => tr!("command-keys"),
            Self::Layer(Layer::Bricks) => tr!("command-bricks"),
            Self::Layer(Layer::Drops) => tr!("command-drops"),
            Self::Layer(Layer::Bumpers) => tr!("command-bumpers"),
            Self::Layer(Layer::Birds) => tr!("command-birds"),
            Self::Layer(Layer::Motion) => tr!("command-motion"),
            Self::Dial(Dial::Across) => tr!("command-across"),
            Self::Dial(Dial::Down) => tr!("command-down"),
            Self::Dial(Dial::Circle) => {
                tr!("command-circle")
            }
            Self::Dial(Dial::Seconds) => tr!("command-seconds"),
            Self::Dial(Dial::Start) => tr!("command-start"),
            Self::Boss => tr!("command-boss"),
            Self::Pace => tr!("command-pace"),
            Self::Flock(_) => tr!("command-flock"),
            Self::Ink(_) => tr!("command-ink"),
            Self::NextInk(..0) => tr!("command-previous-ink"),
            Self::NextInk(_) => tr!("command-next-ink"),
            Self::BumperSize => tr!("command-bumper-size"),
            Self::Tool(Tool::Paint) => tr!("command-paint"),
            Self::Tool(Tool::Fill) => tr!("command-fill"),
            Self::Tool(Tool::Erase) => tr!("command-erase"),
            Self::Tool(Tool::Pick) => tr!("command-pick"),
            Self::MirrorLeftRight => tr!("command-mirror-x"),
            Self::MirrorTopBottom => tr!("command-mirror-y"),
            Self::Write(Caption::Name) => tr!("command-name"),
            Self::Write(Caption::Author) => tr!("command-author"),
            Self::Browse | Self::Show(_) => tr!("command-order"),
            Self::Turn(..0) => tr!("command-previous-level"),
            Self::Turn(_) => tr!("command-next-level"),
            Self::Add => tr!("command-add"),
            Self::Copy => tr!("command-copy"),
            Self::Delete => tr!("command-delete"),
            Self::Reorder(..0) => tr!("command-earlier"),
            Self::Reorder(_) => tr!("command-later"),
            Self::File(FileCommand::Picture) => tr!("command-picture"),
            Self::PlayFromView => tr!("command-play-from-view"),
            Self::Layer(Layer::Goal) => tr!("command-goal-tab"),
            Self::Oncoming => tr!("command-oncoming"),
            Self::Goal | Self::GoalCount => tr!("command-goal"),
            Self::Write(Caption::Hint) => tr!("command-hint"),
            Self::Channel(_) => tr!("command-channel"),
            Self::Tool(Tool::Select) => tr!("command-select"),
            Self::Edit(Edit::SelectAll) => tr!("edit-select-all"),
            Self::Edit(Edit::Cut) => tr!("edit-cut"),
            Self::Edit(Edit::Copy) => tr!("edit-copy"),
            Self::Edit(Edit::Paste) => tr!("edit-paste"),
            Self::Edit(Edit::Flip(Axis::Across)) => tr!("edit-flip-across"),
            Self::Edit(Edit::Flip(Axis::Down)) => tr!("edit-flip-down"),
            Self::Edit(Edit::Clear) => tr!("edit-clear"),
            Self::Zoom(..0) => tr!("command-zoom-out"),
            Self::Zoom(_) => tr!("command-zoom-in"),
            Self::ScrollToEnd(..0) => tr!("command-top"),
            Self::ScrollToEnd(_) => tr!("command-foot"),
            Self::Scale => tr!("command-scale"),
            Self::Columns => tr!("command-columns"),
            Self::Rows => tr!("command-rows"),
            Self::Scenery => tr!("command-scenery"),
        }
    }
}
