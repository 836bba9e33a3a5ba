//! The work in hand and the tools beside it: what every panel shows, and what commands change.

use std::ops::Range;

use language::tr;
use rules::level::{
    BUMPER_RADII, BossKind, DropKind, Level, MAX_STARTING_BIRDS, PACES, World, fitted,
};

use super::board::{Board, Layer};
use super::bumpers::RADIUS_STEP;
use super::command::{Caption, Command};
use super::document::{Document, Run};
use super::movers;
use super::stopwatch::Stopwatch;
use super::tiles::{self, Ink};
use crate::ui::widget::Gesture;
use crate::view::theme::Theme;

/// How many levels the list shows at once.
pub const LISTED: usize = 6;
/// In percent.
const PACE_STEP: i8 = 5;

pub struct Workspace {
    pub document: Document,
    pub board: Board,
    pub stopwatch: Stopwatch,
    /// The author of new levels: never that of a pack that is only being copied.
    signature: String,
    first_listed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Ready,
    Chosen,
    Unavailable,
}

impl Workspace {
    pub fn new(signature: String) -> Self {
        Self {
            document: Document::new(vec![tiles::blank(signature.clone())], 0),
            board: Board::new(),
            stopwatch: Stopwatch::Idle,
            signature,
            first_listed: 0,
        }
    }

    /// With no levels, it starts a blank one.
    pub fn load(&mut self, mut levels: Vec<Level>, index: usize) {
        if levels.is_empty() {
            levels.push(tiles::blank(self.signature.clone()));
        }
        let index = index.min(levels.len() - 1);
        self.document = Document::new(levels, index);
        self.board.turn_to(Layer::Bricks);
        self.scroll();
    }

    pub fn level(&self) -> &Level {
        self.document.level()
    }

    pub fn theme(&self) -> Theme {
        Theme::of(self.level(), self.document.index())
    }

    /// The levels in the list, which include the one on show.
    pub fn listed(&self) -> Range<usize> {
        self.first_listed..(self.first_listed + LISTED).min(self.document.levels().len())
    }

    pub fn caption(&self, caption: Caption) -> &str {
        match caption {
            Caption::Name => &self.level().name,
            Caption::Author => &self.level().author,
        }
    }

    pub fn write(&mut self, caption: Caption, text: String) {
        if text == self.caption(caption) {
            return;
        }
        if caption == Caption::Author {
            self.signature.clone_from(&text);
        }
        self.document.edit(Run::Typing, |level| match caption {
            Caption::Name => level.name = text,
            Caption::Author => level.author = text,
        });
    }

    pub fn standing(&self, command: Command) -> Standing {
        let Self { document, board, .. } = self;
        let chosen_if = |is_so| if is_so { Standing::Chosen } else { Standing::Ready };
        let ready_if = |is_so| if is_so { Standing::Ready } else { Standing::Unavailable };
        match command {
            Command::Layer(layer) => chosen_if(board.layer == layer),
            Command::Ink(Ink::Brick(kind)) => chosen_if(board.brick == kind || board.cage == kind),
            Command::Ink(Ink::Drop(kind)) => chosen_if(board.drop == kind),
            Command::Tool(tool) => chosen_if(board.tool == tool),
            Command::MirrorLeftRight => chosen_if(board.mirror.left_right),
            Command::MirrorTopBottom => chosen_if(board.mirror.top_bottom),
            Command::Show(index) => chosen_if(document.index() == index),
            Command::Undo => ready_if(document.can_undo()),
            Command::Redo => ready_if(document.can_redo()),
            Command::Add | Command::Copy => ready_if(document.has_room()),
            Command::Reorder(step) => {
                let goal = document.index().checked_add_signed(step);
                ready_if(goal.is_some_and(|goal| goal < document.levels().len()))
            }
            _ => Standing::Ready,
        }
    }

    /// Carries out a command that needs no window and no file.
    pub fn obey(&mut self, command: Command, gesture: Gesture) {
        let Self { document, board, .. } = self;
        let (tiles, index) = (&document.level().tiles, document.index());
        let (columns, rows) = (tiles.columns(), tiles.rows());
        let stepped = |count: usize| count.saturating_add_signed(gesture.steps());
        match command {
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Layer(layer) => board.turn_to(layer),
            Command::Ink(ink) => board.dip(ink),
            Command::NextInk(steps) => self.next_ink(Gesture::Step(steps)),
            Command::BumperSize => self.size_bumper(gesture),
            Command::Flock(species) => document.edit(Run::Flock, |level| {
                let count = usize::from(level.flock.count(species));
                let room = MAX_STARTING_BIRDS.saturating_sub(level.flock.total());
                level.flock = level.flock.with(species, stepped(count).min(count + room) as u16);
            }),
            Command::Dial(dial) => {
                document.edit(Run::Motion, |level| movers::turn(level, dial, gesture.steps()))
            }
            Command::Boss => document.edit(Run::Motion, |level| {
                let bosses = Vec::from_iter(
                    [None].into_iter().chain(BossKind::ALL.iter().copied().map(Some)),
                );
                level.boss = gesture.cycle(&bosses, level.boss);
            }),
            Command::Pace => document.edit(Run::Motion, |level| {
                let pace =
                    level.pace.saturating_add_signed(PACE_STEP * gesture.steps().signum() as i8);
                level.pace = pace.clamp(*PACES.start(), *PACES.end());
            }),
            Command::Tool(tool) => board.tool = tool,
            Command::MirrorLeftRight => board.mirror.left_right ^= true,
            Command::MirrorTopBottom => board.mirror.top_bottom ^= true,
            Command::Browse => document.show(gesture.cycle_index(index, document.levels().len())),
            Command::Turn(steps) => document.show(index.saturating_add_signed(steps)),
            Command::Show(index) => document.show(index),
            Command::Add => document.insert(tiles::blank(self.signature.clone())),
            Command::Copy => {
                let level = document.level().clone();
                document
                    .insert(Level { name: fitted(&tr!("copy-of", name = &level.name)), ..level });
            }
            Command::Delete => document.delete(tiles::blank(self.signature.clone())),
            Command::Reorder(step) => document.reorder(step),
            Command::Columns => self.resize(stepped(columns), rows),
            Command::Rows => self.resize(columns, stepped(rows)),
            Command::Scenery => document.edit(Run::Scenery, |level| {
                let worlds = Vec::from_iter([None].into_iter().chain(World::ALL.map(Some)));
                level.world = gesture.cycle(&worlds, level.world);
            }),
            Command::Grid
            | Command::File(_)
            | Command::Play
            | Command::Keys
            | Command::Time
            | Command::Write(_) => {}
        }
        self.scroll();
    }

    fn resize(&mut self, columns: usize, rows: usize) {
        self.document.revise(Run::GridSize, |level| tiles::resize(level, columns, rows));
    }

    fn next_ink(&mut self, gesture: Gesture) {
        let board = &mut self.board;
        match board.layer {
            Layer::Bricks => {
                board.dip(Ink::Brick(gesture.cycle(&board.layer.bricks(), board.brick)))
            }
            Layer::Birds => board.dip(Ink::Brick(gesture.cycle(&board.layer.bricks(), board.cage))),
            Layer::Drops => board.dip(Ink::Drop(gesture.cycle(DropKind::ALL, board.drop))),
            Layer::Motion => {}
            Layer::Bumpers => {
                board.choose_touched(self.document.level());
                self.size_bumper(gesture);
            }
        }
    }

    fn size_bumper(&mut self, gesture: Gesture) {
        let radius = gesture.slide(self.board.radius, BUMPER_RADII.into_inner(), RADIUS_STEP);
        self.board.size_bumper(&mut self.document, radius);
    }

    /// Moves the list as little as keeps the level on show, and its neighbours, in view.
    fn scroll(&mut self) {
        let (index, count) = (self.document.index(), self.document.levels().len());
        let range = ((index + 2).saturating_sub(LISTED), index.saturating_sub(1));
        self.first_listed =
            self.first_listed.clamp(range.0, range.1).min(count.saturating_sub(LISTED));
    }
}
