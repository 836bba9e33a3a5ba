//! The pack picker: the player's own packs, and the LBreakout sets that are installed, with a
//! search and shelves to narrow them down. The editor uses it too, with the campaign added.

mod catalogue;
mod drawing;
mod layout;
mod listing;
mod look;
mod search;
#[cfg(test)]
mod tests;
mod watch;

use std::path::{Path, PathBuf};
use std::time::Duration;

use formats::{Problem, installed_sets, plain_cause};
use language::{message, tr};
use physics::random::{Random, Seed};
use rules::level::{MAX_NAME_CHARS, Pack};
use sfml::window::mouse::Button;
use sfml::window::{Key, Scancode};
use storage::{Achievement, Project, stem_of};

use self::catalogue::Catalogue;
use self::layout::{FOOT, PER_PAGE, PREVIEW, SEARCH, more, star, tabs, tile};
use self::listing::{Filter, Listing, Source};
use self::watch::Watch;
use crate::ui::audio::Cue;
use crate::ui::controls::Signal;
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Field, Focus, Item, PAGER, Pager, Speller, Spelling, row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Playing,
    Editing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    /// Its place in the catalogue.
    Open(usize),
    Filter(Filter),
    Search,
    Page,
    Surprise,
    Import,
    Folder,
    Back,
}

pub enum Pick {
    Pack(Pack),
    /// With the index of the level that was found, or drawn by lot.
    Level(Pack, usize),
    /// Only for editing: what can be read of a faulty pack.
    Salvage(Project),
    /// Only for playing.
    Import,
    /// Only for playing: one of the player's own, to restore or remove.
    Upkeep(PathBuf),
    Nothing,
}

pub struct Packs {
    purpose: Purpose,
    catalogue: Catalogue,
    shelf: Filter,
    query: Field,
    /// It has the input while it is open.
    speller: Option<Speller>,
    pager: Pager,
    focus: Focus,
    /// The place of the pack that last had the focus.
    preview: Option<(usize, Result<Pack, Vec<Problem>>)>,
    watch: Watch,
    is_pad_in_use: bool,
}

impl Packs {
    pub fn new(purpose: Purpose, shell: &Shell) -> Self {
        let campaign = (purpose == Purpose::Editing).then_some(Source::Campaign);
        Self::listing(
            campaign.into_iter().chain(Source::installed(installed_sets())),
            purpose,
            shell,
        )
    }

    /// The player's own come before the `others`.
    fn listing(others: impl Iterator<Item = Source>, purpose: Purpose, shell: &Shell) -> Self {
        // So that there is somewhere to put a pack. If it cannot be made, Open folder says why.
        let _ = shell.store.library().folder();
        let mut packs = Self {
            purpose,
            watch: Watch::from_now(&shell.store),
            catalogue: Catalogue::new(Source::own(&shell.store).chain(others)),
            shelf: Filter::All,
            query: empty_query(),
            speller: None,
            pager: Pager::new(0, PER_PAGE, 0),
            focus: Focus::default(),
            preview: None,
            is_pad_in_use: false,
        };
        packs.sift(shell);
        packs
    }

    /// Follows what is changed in the packs folder, or taken out of it. Gives a pack that has come into it.
    pub fn watch_folder(&mut self, elapsed: Duration, shell: &Shell) -> Option<PathBuf> {
        let arrivals = self.watch.poll(elapsed, &shell.store)?;
        let previewed = self.previewed().map(|listing| listing.source.clone());
        self.reread_own(shell);
        self.turn_to(previewed.and_then(|it| self.catalogue.place_of(it.path())).unwrap_or(0));
        shell.store.player_packs().into_iter().find(|it| arrivals.contains(it))
    }

    /// Reads the player's packs again, and turns to this one.
    pub fn show(&mut self, path: &Path, shell: &Shell) {
        (self.shelf, self.query, self.speller) = (Filter::All, empty_query(), None);
        self.reread_own(shell);
        self.turn_to(self.catalogue.place_of(Some(path)).unwrap_or(0));
    }

    /// Turns to a pack that has just been put in the packs folder, and says whether it is sound.
    pub fn welcome(&mut self, path: &Path, shell: &mut Shell) {
        self.show(path, shell);
        match &self.preview {
            Some((_, Err(problems))) => warn_of(problems, shell),
            _ => shell.notices.all_clear(tr!("import-done", name = stem_of(path))),
        }
    }

    pub fn respond(&mut self, signal: &Signal, shell: &mut Shell) -> Option<Pick> {
        if let Signal::Press(press) = signal {
            self.is_pad_in_use = press.key.is_none();
        }
        if self.type_in(signal, shell) || self.spell(signal, shell) || self.star(signal, shell) {
            return None;
        }
        if let Some(pack) = self.upkeep_asked(signal, shell) {
            return Some(Pick::Upkeep(pack));
        }
        let pager = self.pager;
        self.pager.follow(signal);
        if self.pager != pager {
            self.turn_to(self.pager.shown().start);
        }
        let answer = self.focus.respond_or(Action::Back, &self.items(), signal, shell);
        self.read_focused();
        match answer? {
            (Action::Back, _) if signal.is_back() && self.is_searching() => {
                self.query = empty_query();
                self.sift(shell);
            }
            (Action::Back, _) => return Some(Pick::Nothing),
            (Action::Open(place), _) => return self.open(place, shell),
            (Action::Filter(shelf), _) => {
                self.shelf = shelf;
                self.sift(shell);
                self.focus = Focus::on(&self.items(), Action::Filter(shelf));
            }
            (Action::Search, _) => self.speller = Some(Speller::within(PREVIEW)),
            (Action::Page, gesture) => self.pager.turn(gesture),
            (Action::Surprise, _) => {
                let mut random = Random::new(Seed::fresh());
                match self.catalogue.surprise(shell.store.records(), &mut random) {
                    Some((pack, index)) => return Some(Pick::Level(pack, index)),
                    None => shell.notices.tell(tr!("packs-no-surprise")),
                }
            }
            (Action::Import, _) => return Some(Pick::Import),
            (Action::Folder, _) => {
                let folder = shell.store.packs_folder();
                match shell.store.library().folder() {
                    Ok(_) => open_folder(&folder, shell),
                    Err(error) => shell.notices.warn(Problem::of(&folder, plain_cause(&error))),
                }
            }
        }
        None
    }

    fn items(&self) -> Vec<Item<Action>> {
        let mut items = vec![
            Item::choice(Action::Page, PAGER, "", self.pager.label()),
            Item::tile(Action::Search, SEARCH),
            Item::button(Action::Back, BACK_BUTTON, tr!("back")),
        ];
        if self.purpose == Purpose::Playing {
            items.push(Item::button(Action::Surprise, row(FOOT, 0, 3), tr!("packs-surprise")));
            items.push(Item::button(Action::Import, row(FOOT, 1, 3), tr!("packs-import")));
        }
        items.push(Item::button(Action::Folder, row(FOOT, 2, 3), tr!("packs-open-folder")));
        items.extend(tabs().map(|(shelf, area)| Item::tile(Action::Filter(shelf), area)));
        // Last, so that the others keep the focus as lists of different lengths go by.
        items
            .extend(self.pager.shown().map(|at| Item::tile(Action::Open(at), tile(at % PER_PAGE))));
        items
    }

    fn is_searching(&self) -> bool {
        !self.query.text().is_empty()
    }

    fn previewed(&self) -> Option<&Listing> {
        self.preview.as_ref().map(|&(place, _)| self.catalogue.listing(place))
    }

    fn reread_own(&mut self, shell: &Shell) {
        self.watch = Watch::from_now(&shell.store);
        self.catalogue.replace_own(Source::own(&shell.store));
        self.sift(shell);
    }

    fn sift(&mut self, shell: &Shell) {
        self.catalogue.sift(self.shelf, &self.query.text(), shell.store.records());
        self.turn_to(0);
    }

    /// With no pack in view, the focus goes to the open shelf's tab.
    fn turn_to(&mut self, place: usize) {
        let count = self.catalogue.len();
        let place = place.min(count.saturating_sub(1));
        let action = if count == 0 { Action::Filter(self.shelf) } else { Action::Open(place) };
        (self.pager, self.preview) = (Pager::new(count, PER_PAGE, place), None);
        self.focus = Focus::on(&self.items(), action);
        self.read_focused();
    }

    fn read_focused(&mut self) {
        if let Some(Action::Open(place)) = self.focus.action(&self.items())
            && self.preview.as_ref().is_none_or(|&(read, _)| read != place)
        {
            self.preview = Some((place, self.catalogue.open(place)));
        }
    }

    /// Whatever has the focus, letters go to the search. Says whether `signal` was one.
    fn type_in(&mut self, signal: &Signal, shell: &Shell) -> bool {
        let is_typing = signal.key().map_or(matches!(signal, Signal::Typed(_)), |key| {
            key.code == Key::Backspace
                || (key.code == Key::V && key.command)
                || (key.code == Key::Space && self.is_searching())
        });
        let before = self.query.text();
        if is_typing && self.query.respond(signal) && self.query.text() != before {
            self.speller = None;
            self.sift(shell);
        }
        is_typing
    }

    /// Says whether the letters on the screen have taken `signal`.
    fn spell(&mut self, signal: &Signal, shell: &mut Shell) -> bool {
        let is_elsewhere = !PREVIEW.contains(shell.controls.pointer);
        self.speller.take_if(|_| *signal == Signal::Click(Button::Left) && is_elsewhere);
        let Some(speller) = &mut self.speller else { return false };
        match speller.respond(signal, shell) {
            Some(Spelling::Typed(typed)) => _ = self.query.respond(&typed),
            Some(Spelling::Done) => self.speller = None,
            None => return true,
        }
        self.sift(shell);
        true
    }

    /// Says whether `signal` was to add or remove a favourite.
    fn star(&mut self, signal: &Signal, shell: &mut Shell) -> bool {
        let is_clicked = |at: &usize| star(tile(at % PER_PAGE)).contains(shell.controls.pointer);
        let previewed = self.preview.as_ref().map(|&(place, _)| place);
        let place = match (signal, signal.key()) {
            (Signal::Click(Button::Left), _) => self.pager.shown().find(is_clicked),
            (_, Some(key)) => {
                previewed.filter(|_| key.command && key.code == Key::D && !key.is_repeat)
            }
            (_, None) => previewed.filter(|_| signal.is_button(storage::Button::PadNorth)),
        };
        let Some(place) = place else { return false };
        if let Some(pack) = self.catalogue.listing(place).key().cloned() {
            let is_favourite = !shell.store.records().is_favourite(&pack);
            shell.store.record(Achievement::Favourite { pack, is_favourite });
            shell.sound(Cue::MenuChoose);
            self.sift(shell);
            self.turn_to(place);
        }
        true
    }

    /// The pack at `place`, if it can be restored or removed from here.
    fn own_path(&self, place: usize) -> Option<&Path> {
        let source = &self.catalogue.listing(place).source;
        source
            .path()
            .filter(|_| matches!(source, Source::Own(_)) && self.purpose == Purpose::Playing)
    }

    fn upkeep_asked(&self, signal: &Signal, shell: &Shell) -> Option<PathBuf> {
        let is_pressed = signal.key().is_some_and(|key| key.scan == Scancode::Delete)
            || signal.is_button(storage::Button::PadWest);
        let place = match signal {
            Signal::Click(Button::Left) => self
                .pager
                .shown()
                .find(|at| more(tile(at % PER_PAGE)).contains(shell.controls.pointer)),
            _ => self.preview.as_ref().map(|&(place, _)| place).filter(|_| is_pressed),
        };
        self.own_path(place?).map(Path::to_owned)
    }

    fn open(&mut self, place: usize, shell: &mut Shell) -> Option<Pick> {
        let opened = self.catalogue.open(place);
        self.preview = Some((place, opened.clone()));
        let problems = match (opened, self.catalogue.found_level(place)) {
            (Ok(pack), Some(at)) if at < pack.entries.len() => return Some(Pick::Level(pack, at)),
            (Ok(pack), _) => return Some(Pick::Pack(pack)),
            (Err(problems), _) => problems,
        };
        let path = self.catalogue.listing(place).source.path();
        let salvaged = path.filter(|_| self.purpose == Purpose::Editing).map(Project::salvage);
        if let Some(Ok(project)) = salvaged {
            return Some(Pick::Salvage(project));
        }
        warn_of(&problems, shell);
        None
    }
}

/// Shows it in the system's file manager. The notice gives its path, in case there is none.
pub fn open_folder(folder: &Path, shell: &mut Shell) {
    match opener::open(folder) {
        Ok(()) => shell.notices.tell(tr!("packs-opening", folder = folder.display())),
        Err(_) => shell.notices.warn(message!("packs-not-opened", folder = folder.display())),
    }
}

/// Only the last few notices are shown, so the first problem is told last.
pub fn warn_of(problems: &[Problem], shell: &mut Shell) {
    problems.iter().rev().for_each(|problem| shell.notices.warn(problem));
}

fn empty_query() -> Field {
    Field::new("", MAX_NAME_CHARS)
}
