//! The level picker: a page of thumbnails, with each level's author and records.

use std::sync::Arc;

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::bot::PlayerKind;
use rules::game::Terms;
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Setup};
use rules::level::{Origin, Pack};
use sfml::graphics::{Color, FloatRect};
use storage::{Bests, Contents, Era, Settings};
use strum::VariantArray;

use super::lobby;
use crate::driver::{GameKind, GameSpec, Levels};
use crate::net::Offer;
use crate::play;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{GOLD, INK};
use crate::ui::paint::{Art, Canvas, Shade, Size, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, PAGER, Pager, draw_medals, draw_page, on_off};
use crate::view::credit::title;
use crate::view::figures::{clock, grouped, marked};
use crate::view::level::draw_thumbnail;
use crate::view::theme::Theme;

const COLUMNS: usize = 4;
/// One world of the campaign.
const PER_PAGE: usize = 2 * COLUMNS;
const FIRST_TILE: FloatRect = FloatRect::new(60.0, 100.0, 278.0, 258.0);
const TILE_GAP: f32 = 16.0;
const CAPTION_HEIGHT: f32 = 62.0;
const DIFFICULTY_BUTTON: FloatRect = FloatRect { left: 648.0, width: 278.0, ..BACK_BUTTON };
const BIRDS_BUTTON: FloatRect = FloatRect { left: 942.0, ..DIFFICULTY_BUTTON };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Page,
    Play(usize),
    Difficulty,
    Birds,
    Back,
}

/// Who a level is picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Alone,
    Coop,
    /// Co-op with another machine.
    Hosted,
    /// Against this player, at the top.
    Versus(PlayerKind),
    HostedVersus,
    Turns(usize),
}

impl Party {
    /// From the level at `index`, with the last choices.
    pub fn spec(self, pack: Arc<Pack>, index: usize, settings: &Settings) -> GameSpec {
        let Settings { birds, difficulty, help, .. } = *settings;
        let (levels, setup) =
            (Levels { pack, index }, Setup { difficulty, help, ..Setup::default() });
        let (kind, seats) = match self {
            Party::Alone => (GameKind::Breakout(levels, setup), 1),
            Party::Coop | Party::Hosted => (GameKind::Breakout(levels, setup), 2),
            Party::Versus(rival) => {
                return GameSpec::new(GameKind::Versus(levels), &[PlayerKind::Human, rival], birds);
            }
            Party::HostedVersus => (GameKind::Versus(levels), 2),
            Party::Turns(players) => (GameKind::Turns(levels, setup, players), 1),
        };
        GameSpec::new(kind, &vec![PlayerKind::Human; seats], birds)
    }

    fn is_versus(self) -> bool {
        matches!(self, Party::Versus(_) | Party::HostedVersus)
    }

    pub fn play(self, pack: Arc<Pack>, index: usize, shell: &mut Shell) -> Transition {
        let spec = self.spec(pack, index, shell.settings());
        match self {
            Party::Hosted | Party::HostedVersus => {
                lobby::host(&Offer::new(spec, &shell.harness), shell)
            }
            Party::Alone | Party::Coop | Party::Versus(_) | Party::Turns(_) => {
                play::open(spec, shell)
            }
        }
    }
}

pub struct LevelPicker {
    party: Party,
    pack: Arc<Pack>,
    contents: Contents,
    bests: Bests,
    pager: Pager,
    focus: Focus,
    /// How many levels the player had reached when the picker last looked.
    reached: usize,
}

impl LevelPicker {
    pub fn new(pack: Arc<Pack>, party: Party, shell: &mut Shell) -> Self {
        let (contents, pager) = (Contents::of(&pack), Pager::new(pack.entries.len(), PER_PAGE, 0));
        shell.store.note_levels(&contents);
        let mut levels = Self {
            party,
            pack,
            contents,
            bests: Bests::default(),
            pager,
            focus: Focus::default(),
            reached: 0,
        };
        levels.uncover(shell);
        levels
    }

    /// Of the record on a level's tile: the first of these that has one.
    fn terms_shown(&self) -> &'static [Terms] {
        match self.party {
            Party::Coop | Party::Hosted => &[Terms::Coop],
            Party::Versus(_) | Party::HostedVersus => &[],
            Party::Alone | Party::Turns(_) => Terms::VARIANTS,
        }
    }

    /// Only the campaign is opened level by level.
    fn is_locked(&self, index: usize) -> bool {
        self.pack.origin == Origin::Campaign && index >= self.reached
    }

    fn items(&self, shell: &Shell) -> Vec<Item<Action>> {
        let settings = shell.settings();
        let world = self.pack.entries[self.pager.shown().start].level.world;
        let page = match world.filter(|_| self.pack.origin == Origin::Campaign) {
            Some(world) => tr!("levels-world", number = self.pager.page + 1, world = world.title()),
            None => self.pager.label(),
        };
        let birds = on_off(settings.birds == Presence::Invited);
        let mut items = vec![Item::choice(Action::Page, PAGER, "", page)];
        items.extend(self.pager.shown().map(|index| Item::tile(Action::Play(index), tile(index))));
        items.extend([
            Item::button(Action::Back, BACK_BUTTON, tr!("back")),
            Item::button(
                Action::Difficulty,
                DIFFICULTY_BUTTON,
                tr!("labelled", label = tr!("difficulty"), value = settings.difficulty.name()),
            ),
            Item::button(
                Action::Birds,
                BIRDS_BUTTON,
                tr!("labelled", label = tr!("birds"), value = birds),
            ),
        ]);
        items.retain(|item| !(item.action == Action::Difficulty && self.party.is_versus()));
        items
    }

    fn draw_tile(&self, canvas: &mut Canvas, index: usize, shell: &Shell) {
        let (level, area) = (&self.pack.entries[index].level, tile(index));
        let picture = FloatRect { height: area.height - CAPTION_HEIGHT + 8.0, ..area }.grown(-8.0);
        let arena = self.party.is_versus().then(|| level.as_arena());
        draw_thumbnail(canvas, arena.as_ref().unwrap_or(level), Theme::of(level, index), picture);
        let badge = vec2(picture.right() - 20.0, picture.bottom() - 20.0);
        if self.is_locked(index) {
            canvas.rounded(picture, 6.0, INK.faded(0.5));
            canvas.icon(Art("ui", "lock"), badge, 1.25, Color::WHITE);
        }
        let line = |y: f32| vec2(picture.left + 4.0, picture.bottom() + y);
        let room = picture.width - 8.0;
        canvas.text(
            &format!("{}. {}", index + 1, title(level)),
            line(19.0),
            Type::new(Size::Body).within(room),
        );
        let mut author_room = room;
        let difficulty = shell.settings().difficulty;
        let best_on = |&terms| Some((self.bests.get(index, difficulty, terms)?, terms));
        if let Some((best, terms)) = self.terms_shown().iter().find_map(best_on) {
            let record = format!("{}  {}", grouped(best.points), clock(best.time));
            let style = Type::new(Size::Small).coloured(GOLD).right_aligned();
            author_room -= canvas.text(&record, line(44.0) + vec2(room, 0.0), style) + 10.0;
            // On the picture, since beside the record it would crowd out the author.
            let place = vec2(picture.left + 6.0, picture.bottom() - 16.0);
            let mark = match best.era {
                Era::Current => marked("", terms),
                Era::EarlierVersion => tr!("levels-earlier-version"),
                Era::BeforeVolleys => marked("", Terms::Earlier),
            };
            canvas.text(
                mark.trim(),
                place,
                Type::new(Size::Small).coloured(GOLD).shadowed().within(picture.width - 112.0),
            );
            if terms != Terms::Earlier {
                let place = vec2(picture.right() - 52.0, picture.bottom() - 22.0);
                canvas.rounded(FloatRect::around(place, vec2(100.0, 40.0)), 10.0, INK.faded(0.8));
                draw_medals(canvas, best.medals, place, 0.85);
            }
        }
        canvas.text(&level.author, line(44.0), Type::QUIET.within(author_room));
    }
}

impl Screen for LevelPicker {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(tr!("levels-title"))
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.pager.follow(signal);
        let Some((action, gesture)) =
            self.focus.respond_or(Action::Back, &self.items(shell), signal, shell)
        else {
            return Transition::Stay;
        };
        match action {
            Action::Back => return Transition::Back,
            Action::Page => self.pager.turn(gesture),
            Action::Difficulty => shell.store.change_settings(|it| {
                it.difficulty = gesture.cycle(&Difficulty::ALL, it.difficulty)
            }),
            Action::Birds => shell.store.change_settings(|it| {
                it.birds = gesture.cycle(&[Presence::Away, Presence::Invited], it.birds)
            }),
            Action::Play(index) if self.is_locked(index) => {
                shell.notices.tell(tr!("levels-locked", level = index));
            }
            Action::Play(index) => return self.party.play(self.pack.clone(), index, shell),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let first = self.pager.shown().start;
        draw_page(
            canvas,
            Theme::of(&self.pack.entries[first].level, first).scenery,
            &self.contents.pack.title(),
        );
        self.focus.draw(canvas, &self.items(shell));
        for index in self.pager.shown() {
            self.draw_tile(canvas, index, shell);
        }
    }

    /// Turns to the furthest level, if the player has got further.
    fn uncover(&mut self, shell: &mut Shell) {
        let count = self.pack.entries.len();
        self.bests = shell.store.records().bests(&self.contents);
        let reached = self.bests.unlocked().min(count);
        if std::mem::replace(&mut self.reached, reached) != reached {
            self.pager = Pager::new(count, PER_PAGE, reached - 1);
            self.focus = Focus::on(&self.items(shell), Action::Play(reached - 1));
        }
    }
}

fn tile(index: usize) -> FloatRect {
    let place = vec2((index % COLUMNS) as f32, (index % PER_PAGE / COLUMNS) as f32);
    let stride = FIRST_TILE.size() + vec2(TILE_GAP, TILE_GAP);
    FloatRect::from_vecs(FIRST_TILE.position() + place.cwise_mul(stride), FIRST_TILE.size())
}
