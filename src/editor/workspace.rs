//! The work in hand and the tools beside it: what every panel shows, and what commands change.

use std::ops::Range;

use language::tr;
use physics::geometry::{Bounds, DOWN};
use rules::level::{
    BUMPER_RADII, DropKind, Goal, Level, MAX_LEVELS, MAX_WALL_ROWS, PACES, Rgb, Scale, World,
    fitted,
};
use sfml::graphics::FloatRect;

use super::board::{Board, Layer, Tool};
use super::bumpers::RADIUS_STEP;
use super::command::{Caption, Command, FileCommand};
use super::document::{Document, Run};
use super::stopwatch::Stopwatch;
use super::tiles::{self, Ink};
use super::viewport::Viewport;
use super::{goals, movers};
use crate::ui::widget::Gesture;
use crate::view::theme::Theme;

/// How many levels the list shows at once.
pub const LISTED: usize = 5;
/// In percent.
const PACE_STEP: i8 = 5;
/// Of red, green or blue, out of 255.
const CHANNEL_STEP: f32 = 5.0;
/// An oncoming wall is long, so its rows come and go this many times as fast.
const WALL_STRIDE: usize = 4;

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
        let document = Document::new(vec![tiles::blank(signature.clone())], 0);
        Self {
            board: Board::new(document.level()),
            document,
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
        self.open_view();
    }

    /// After the level on show, or in its place if that has not been begun.
    pub fn add_level(&mut self, level: Level) {
        let level = Level { author: self.signature.clone(), ..level };
        if *self.level() == tiles::blank(self.signature.clone()) {
            self.document.edit(Run::Gesture, |blank| *blank = level);
            self.document.seal();
        } else {
            self.document.insert(level);
        }
        self.open_view();
    }

    /// Why `command` is not to be obeyed: it would do nothing, or cut off rows that may be out of view.
    pub fn objection(&self, command: Command, gesture: Gesture) -> Option<String> {
        let level = self.level();
        let too_long =
            |rows: usize| (level.tiles.rows() > rows).then(|| tr!("editor-too-long", rows));
        match command {
            Command::Play | Command::PlayFromView | Command::Time if !level.has_work() => {
                Some(if level.goal == Goal::Cages {
                    tr!("editor-cage-first")
                } else {
                    tr!("editor-paint-first")
                })
            }
            Command::Oncoming if !level.is_all_wall() => Some(tr!("editor-wall-alone")),
            Command::Oncoming if goals::next_speed(level.oncoming, gesture.steps()).is_none() => {
                too_long(level.scale.most_rows())
            }
            Command::Scale if level.oncoming.is_some() => too_long(
                MAX_WALL_ROWS * level.scale.number()
                    / gesture.cycle(&Scale::ALL, level.scale).number(),
            ),
            Command::Boss if level.oncoming.is_some() => Some(tr!("editor-wall-alone")),
            Command::File(FileCommand::Picture) if !self.document.has_room() => {
                Some(tr!("problem-pack-too-long", most = MAX_LEVELS))
            }
            _ => None,
        }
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
            Caption::Hint => &self.level().hint,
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
            Caption::Hint => level.hint = text,
        });
    }

    pub fn standing(&self, command: Command) -> Standing {
        let Self { document, board, .. } = self;
        let chosen_if = |is_so| if is_so { Standing::Chosen } else { Standing::Ready };
        let ready_if = |is_so| if is_so { Standing::Ready } else { Standing::Unavailable };
        match command {
            Command::Layer(layer) => chosen_if(board.open_tab() == Some(layer)),
            Command::Ink(Ink::Brick(kind)) => chosen_if(board.brick == kind || board.cage == kind),
            Command::Ink(Ink::Drop(kind)) => chosen_if(board.drop == kind),
            Command::Tool(tool) => chosen_if(board.tool == tool),
            Command::MirrorLeftRight => chosen_if(board.mirror.left_right),
            Command::MirrorTopBottom => chosen_if(board.mirror.top_bottom),
            Command::Show(index) => chosen_if(document.index() == index),
            Command::Undo => ready_if(document.can_undo()),
            Command::Redo => ready_if(document.can_redo()),
            Command::Edit(edit) => ready_if(board.selection.allows(edit, document)),
            Command::Zoom(steps) => ready_if(board.view.can_zoom(steps)),
            Command::Add | Command::Copy | Command::File(FileCommand::Picture) => {
                ready_if(document.has_room())
            }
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
        let (before, index) = (document.sheet().clone(), document.index());
        let count = document.levels().len();
        match command {
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Layer(layer) => board.turn_to(layer),
            Command::Ink(ink) => board.dip(ink),
            Command::NextInk(steps) => self.next_ink(Gesture::Step(steps)),
            Command::BumperSize => self.size_bumper(gesture),
            Command::Edit(edit) if board.selection.allows(edit, document) => {
                board.take_up(Tool::Select);
                board.selection.obey(edit, document, board.view.visible());
            }
            Command::Zoom(steps) => board.zoom(steps),
            Command::ScrollToEnd(way) => {
                board.view.scroll_by(DOWN * (board.view.extent().y * way as f32))
            }
            Command::Tool(tool) => board.take_up(tool),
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
            _ => self.turn_dial(command, gesture),
        }
        if (self.document.index(), self.document.levels().len()) != (index, count) {
            return self.open_view();
        }
        self.board.view.fit(self.document.level());
        if matches!(command, Command::Undo | Command::Redo) {
            self.reveal_change(&before);
        }
        self.board.keep_in_view();
    }

    /// Those that could lose something revise the level, so that turning them back gives it back.
    fn turn_dial(&mut self, command: Command, gesture: Gesture) {
        let (document, steps) = (&mut self.document, gesture.steps());
        let &Level { scale, oncoming, goal, ref tiles, .. } = document.level();
        let (columns, rows) = tiles.size();
        let stepped =
            |count: usize, stride: usize| count.saturating_add_signed(steps * stride as isize);
        match command {
            Command::Flock(species) => document.edit(Run::Flock, |level| {
                let count = usize::from(level.flock.count(species));
                let most = count + scale.most_birds().saturating_sub(level.flock.total());
                level.flock = level
                    .flock
                    .with(species, stepped(count, scale.brood() as usize).min(most) as u16);
            }),
            Command::Dial(dial) => {
                document.edit(Run::Motion, |level| movers::turn(level, dial, steps))
            }
            Command::Boss => document.edit(Run::Motion, |level| goals::next_boss(level, gesture)),
            Command::Pace => document.edit(Run::Motion, |level| {
                let pace = level.pace.saturating_add_signed(PACE_STEP * steps.signum() as i8);
                level.pace = pace.clamp(*PACES.start(), *PACES.end());
            }),
            Command::Oncoming => document.revise(Run::Wall, |level| {
                goals::set_speed(level, goals::next_speed(oncoming, steps))
            }),
            Command::Goal => document.revise(Run::Goal, |level| {
                goals::set_goal(level, goals::next_goal(level, goal, gesture))
            }),
            Command::GoalCount => {
                document.edit(Run::GoalCount, |level| goals::step_count(&mut level.goal, steps))
            }
            Command::Channel(channel) => document.edit(Run::Colour, |level| {
                let Rgb(mut colour) = level.palette.colour(self.board.paint);
                colour[channel] =
                    gesture.slide(colour[channel].into(), (0.0, 255.0), CHANNEL_STEP) as u8;
                level.palette.set(self.board.paint, Rgb(colour));
            }),
            Command::Scale => document.revise(Run::Scale, |level| {
                let scale = gesture.cycle(&Scale::ALL, scale);
                if scale != level.scale {
                    tiles::rescale(level, scale);
                }
            }),
            Command::Columns => document.revise(Run::GridSize, |level| {
                tiles::resize(level, stepped(columns, scale.number()), rows)
            }),
            Command::Rows => document.revise(Run::GridSize, |level| {
                let stride = scale.number() * oncoming.map_or(1, |_| WALL_STRIDE);
                tiles::resize(level, columns, stepped(rows, stride))
            }),
            Command::Scenery => document.edit(Run::Scenery, |level| {
                let worlds = Vec::from_iter([None].into_iter().chain(World::ALL.map(Some)));
                level.world = gesture.cycle(&worlds, level.world);
            }),
            _ => {}
        }
    }

    /// On another level.
    fn open_view(&mut self) {
        self.board.view = Viewport::opening(self.document.level());
        self.board.keep_in_view();
        self.scroll_list();
    }

    /// Scrolls to a cell that is not as it was `before`, unless there is one in view.
    fn reveal_change(&mut self, before: &Level) {
        let (level, view) = (self.document.level(), &mut self.board.view);
        let changed =
            level.tiles.iter().filter(|&(cell, tile)| before.tiles.get(cell) != Some(tile));
        let gap = |area: &FloatRect| {
            (area.centre() - view.visible().nearest_to(area.centre())).length_sq()
        };
        let areas = changed.map(|(cell, _)| level.tiling().bounds_of(cell));
        if let Some(nearest) = areas.min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            view.reveal(nearest);
        }
    }

    fn next_ink(&mut self, gesture: Gesture) {
        let board = &mut self.board;
        match board.layer {
            Layer::Bricks => {
                board.dip(Ink::Brick(gesture.cycle(&board.layer.bricks(), board.brick)))
            }
            Layer::Birds => board.dip(Ink::Brick(gesture.cycle(&board.layer.bricks(), board.cage))),
            Layer::Drops => board.dip(Ink::Drop(gesture.cycle(DropKind::ALL, board.drop))),
            Layer::Motion | Layer::Goal => {}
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
    fn scroll_list(&mut self) {
        let (index, count) = (self.document.index(), self.document.levels().len());
        let range = ((index + 2).saturating_sub(LISTED), index.saturating_sub(1));
        self.first_listed =
            self.first_listed.clamp(range.0, range.1).min(count.saturating_sub(LISTED));
    }
}
