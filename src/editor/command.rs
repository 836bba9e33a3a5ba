//! All that the editor can be told to do, with the keys for it and a line of explanation.

use language::tr;
use physics::flock::Species;
use sfml::window::{Key, Scancode};

use super::board::{Layer, Tool};
use super::movers::Dial;
use super::tiles::Ink;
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
    /// Offers to copy, rename or delete the pack.
    Manage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Name,
    Author,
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
const SHORTCUTS: [(Chord, Command); 35] = [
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
            Self::Tool(_) | Self::MirrorLeftRight | Self::MirrorTopBottom => Panel::Tools,
            Self::Write(caption) => Panel::Caption(caption),
            Self::Browse | Self::Turn(_) | Self::Show(_) => Panel::Levels,
            Self::Add | Self::Copy | Self::Delete | Self::Reorder(_) => Panel::Levels,
            Self::Columns | Self::Rows | Self::Scenery => Panel::Setup,
            Self::File(_) | Self::Undo | Self::Redo => Panel::MenuBar,
            Self::Play | Self::Time | Self::Keys => Panel::MenuBar,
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
            None => Vec::new(),
        }
    }

    pub fn hint(self) -> Hint {
        Hint::new(self.caps(), self.explanation())
    }

    fn explanation(self) -> String {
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
            Self::Columns => tr!("command-columns"),
            Self::Rows => tr!("command-rows"),
            Self::Scenery => tr!("command-scenery"),
        }
    }
}
