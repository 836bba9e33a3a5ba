//! All that the editor can be told to do, with the keys for it and a line of explanation.

use sfml::window::{Key, Scancode};

use super::board::{Layer, Tool};
use super::movers::Dial;
use super::tiles::Ink;
use crate::flock::Species;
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
    Share,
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
const SHORTCUTS: [(Chord, Command); 33] = [
    (Chord::Control(Key::N), Command::File(FileCommand::New)),
    (Chord::Control(Key::O), Command::File(FileCommand::Open)),
    (Chord::Control(Key::S), Command::File(FileCommand::Save)),
    (Chord::ControlShift(Key::S), Command::File(FileCommand::SaveAs)),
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
        let (held, key): (&[&str], _) = match SHORTCUTS.iter().find(|&&(_, it)| it == self) {
            Some((Chord::Letter(key), _)) => (&[], format!("{key:?}")),
            Some((Chord::Control(key), _)) => (&["Ctrl"], format!("{key:?}")),
            Some((Chord::ControlShift(key), _)) => (&["Ctrl", "Shift"], format!("{key:?}")),
            Some((Chord::Place(scan), _)) => (&[], KeyLabels::default().name(*scan)),
            None => return Vec::new(),
        };
        held.iter().map(|&it| it.into()).chain([key]).collect()
    }

    pub fn hint(self) -> Hint {
        Hint::new(self.caps(), self.explanation())
    }

    fn explanation(self) -> &'static str {
        match self {
            Self::Grid => "",
            Self::File(FileCommand::Leave) => "Back to the main menu",
            Self::File(FileCommand::New) => "Start a new pack",
            Self::File(FileCommand::Open) => "Open a pack to change or copy",
            Self::File(FileCommand::Save) => "Save",
            Self::File(FileCommand::SaveAs) => "Save as a new pack",
            Self::File(FileCommand::Share) => "Find this pack's folder, to send to a friend",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Play => "Play this level, and come back",
            Self::Time => "See how long the bot takes",
            Self::Keys => "Show all the controls",
            Self::Layer(Layer::Bricks) => "Paint bricks",
            Self::Layer(Layer::Drops) => "Hide drops in the bricks",
            Self::Layer(Layer::Bumpers) => "Place round bumpers",
            Self::Layer(Layer::Birds) => "Place cages, and set the flock",
            Self::Layer(Layer::Motion) => "Move bricks, or add a boss",
            Self::Dial(Dial::Across) => "How many columns it slides to the right, and back",
            Self::Dial(Dial::Down) => "How many rows it slides down, and back",
            Self::Dial(Dial::Circle) => {
                "The radius of its circle, in rows; below 0 it turns the other way"
            }
            Self::Dial(Dial::Seconds) => "How long one lap takes",
            Self::Dial(Dial::Start) => "How far through a lap it is drawn",
            Self::Boss => "With a boss, the level ends when it is beaten",
            Self::Pace => "How fast the ball is in this level",
            Self::Flock(_) => "How many of these the level starts with",
            Self::Ink(_) => "Choose it, then paint on the grid",
            Self::NextInk(..0) => "Previous brick or drop; smaller bumper",
            Self::NextInk(_) => "Next brick or drop; larger bumper",
            Self::BumperSize => "The size of the ringed bumper, and of the next",
            Self::Tool(Tool::Paint) => "Paint cell by cell",
            Self::Tool(Tool::Fill) => "Fill a rectangle",
            Self::Tool(Tool::Erase) => "Erase",
            Self::Tool(Tool::Pick) => "Pick up what is in a cell",
            Self::MirrorLeftRight => "Mirror left and right",
            Self::MirrorTopBottom => "Mirror top and bottom",
            Self::Write(Caption::Name) => "Name this level",
            Self::Write(Caption::Author) => "Say who made this level",
            Self::Browse | Self::Show(_) => "A pack's levels are played in this order",
            Self::Turn(..0) => "Previous level",
            Self::Turn(_) => "Next level",
            Self::Add => "Add an empty level",
            Self::Copy => "Copy this level",
            Self::Delete => "Delete this level",
            Self::Reorder(..0) => "Move this level earlier",
            Self::Reorder(_) => "Move this level later",
            Self::Columns => "More columns make narrower bricks: 14 is classic, 28 suits pictures",
            Self::Rows => "Painting below the last row adds rows too",
            Self::Scenery => "The scenery behind this level",
        }
    }
}
