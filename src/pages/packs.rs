//! The pack picker: the player's own packs, and the LBreakout sets that are installed. The editor
//! uses it too, with the campaign added.

use std::path::PathBuf;

use sfml::graphics::FloatRect;

use crate::geometry::{Bounds, vec2};
use crate::level::folder::name_of;
use crate::level::{Pack, Problem, installed_sets};
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{CORAL, GOLD, INK};
use crate::ui::paint::{Art, Canvas, Size, Type};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, PAGER, Pager, column, draw_page, row};
use crate::view::level::draw_thumbnail;
use crate::view::theme::Theme;

/// From the edge of a button to the middle of the star that marks the player's own pack.
const STAR_INSET: f32 = 16.0;
const COLUMNS: usize = 3;
const ROWS: usize = 12;
const FIRST_ROW: FloatRect = FloatRect::new(60.0, 100.0, 740.0, 36.0);
const PREVIEW: FloatRect = FloatRect::new(PAGER.left, FIRST_ROW.top, PAGER.width, 520.0);
const MARGIN: f32 = 16.0;
const MOST_AUTHORS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Open(usize),
    Page,
    Back,
}

enum Source {
    Own(PathBuf),
    Campaign,
    Installed(PathBuf),
}

impl Source {
    fn name(&self) -> String {
        match self {
            Self::Own(path) | Self::Installed(path) => name_of(path),
            Self::Campaign => Pack::CAMPAIGN_NAME.into(),
        }
    }

    fn open(&self) -> Result<Pack, Vec<Problem>> {
        match self {
            Self::Own(path) | Self::Installed(path) => Pack::open(path),
            Self::Campaign => Ok(Pack::campaign()),
        }
    }
}

pub enum Pick {
    Pack(Pack),
    Nothing,
}

pub struct Packs {
    sources: Vec<Source>,
    pager: Pager,
    focus: Focus,
    /// The pack that last had the focus.
    preview: Option<(usize, Result<Pack, Vec<Problem>>)>,
}

impl Packs {
    pub fn new(shell: &Shell) -> Self {
        Self::listing(None, shell)
    }

    pub fn with_campaign(shell: &Shell) -> Self {
        Self::listing(Some(Source::Campaign), shell)
    }

    fn listing(extra: Option<Source>, shell: &Shell) -> Self {
        let own = shell.store.player_packs().into_iter().map(Source::Own);
        let installed = installed_sets().into_iter().map(Source::Installed);
        let sources = Vec::from_iter(own.chain(extra).chain(installed));
        let pager = Pager::new(sources.len(), COLUMNS * ROWS, 0);
        let mut packs = Self { sources, pager, focus: Focus::default(), preview: None };
        packs.read_focused();
        packs
    }

    fn items(&self) -> Vec<Item<Action>> {
        let button = |(place, index): (usize, usize)| {
            let name = self.sources[index].name();
            Item::button(
                Action::Open(index),
                row(column(FIRST_ROW, place % ROWS), place / ROWS, COLUMNS),
                name,
            )
            .with_margin(2.0 * STAR_INSET)
        };
        let mut items: Vec<_> = self.pager.shown().enumerate().map(button).collect();
        items.push(Item::button(Action::Back, BACK_BUTTON, "Back"));
        // First in the list, it keeps the focus as pages of different lengths go by.
        items.insert(0, Item::choice(Action::Page, PAGER, "", self.pager.label()));
        items
    }

    fn read_focused(&mut self) {
        if self.preview.is_none() {
            self.focus = Focus::on(&self.items(), Action::Open(0));
        }
        if let Some(Action::Open(index)) = self.focus.action(&self.items())
            && self.preview.as_ref().is_none_or(|&(read, _)| read != index)
        {
            self.preview = Some((index, self.sources[index].open()));
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, index: usize, pack: &Pack) {
        let picture = FloatRect { height: 306.0, ..PREVIEW }.grown(-MARGIN);
        let level = &pack.entries[0].level;
        draw_thumbnail(canvas, level, Theme::of(level, 0), picture);
        let line = |y: f32| vec2(picture.left, picture.bottom() + y);
        canvas.text(&pack.name, line(32.0), Type::new(Size::Heading).within(picture.width));
        let kind = match self.sources[index] {
            Source::Own(_) => "Your pack",
            Source::Campaign => "Built in",
            Source::Installed(_) => "LBreakout set",
        };
        let count = pack.entries.len();
        let size = format!("{kind}: {count} level{}", if count == 1 { "" } else { "s" });
        canvas.text(&size, line(70.0), Type::new(Size::Body).coloured(GOLD));
        canvas.paragraph(&credit(pack), line(104.0), Type::QUIET.within(picture.width).at_most(5));
    }

    pub fn respond(&mut self, signal: &Signal, shell: &mut Shell) -> Option<Pick> {
        self.pager.follow(signal);
        match self.focus.respond_or(Action::Back, &self.items(), signal, shell) {
            Some((Action::Back, _)) => return Some(Pick::Nothing),
            Some((Action::Page, gesture)) => self.pager.turn(gesture),
            Some((Action::Open(index), _)) => {
                // Read afresh, as the player may have mended it since the preview.
                match &self.preview.insert((index, self.sources[index].open())).1 {
                    Ok(pack) => return Some(Pick::Pack(pack.clone())),
                    Err(problems) => problems
                        .iter()
                        .rev()
                        .for_each(|problem| shell.notices.warn(problem.to_string())),
                }
            }
            None if self.preview.is_some() => self.read_focused(),
            None => {}
        }
        None
    }

    pub fn draw_titled(&self, canvas: &mut Canvas, shell: &Shell, title: &str) {
        draw_page(canvas, "harbour", title);
        self.focus.draw(canvas, &self.items());
        let items = self.items();
        for Item { action, area, .. } in &items {
            if let &Action::Open(index) = action
                && let Source::Own(_) = self.sources[index]
            {
                let colour = if self.focus.action(&items) == Some(*action) { INK } else { GOLD };
                canvas.icon(Art::STAR, vec2(area.left + STAR_INSET, area.centre().y), 0.7, colour);
            }
        }
        let style = Type::QUIET.within(PREVIEW.width - 2.0 * MARGIN);
        let top = PREVIEW.position() + vec2(MARGIN, 2.0 * MARGIN);
        canvas.panel(PREVIEW);
        match &self.preview {
            Some((index, Ok(pack))) => self.draw_preview(canvas, *index, pack),
            Some((_, Err(problems))) => {
                canvas.text(
                    "This pack cannot be played",
                    top,
                    Type::new(Size::Body).coloured(CORAL),
                );
                let mut pen = top + vec2(0.0, 40.0);
                for problem in problems.iter().take(3) {
                    pen.y += canvas.paragraph(&problem.to_string(), pen, style.at_most(6)) + 10.0;
                }
            }
            None => {
                let advice = "No packs were found. Make one in the level editor, or install \
                              LBreakoutHD's sets (on Debian and Ubuntu: lbreakouthd-data).";
                canvas.paragraph(advice, top, style);
            }
        }
        let folder = format!("Your packs go in {}", shell.store.packs_folder().display());
        let anchor = vec2(PREVIEW.right(), BACK_BUTTON.centre().y);
        let width =
            canvas.text(&folder, anchor, Type::QUIET.right_aligned().within(920.0).shadowed());
        canvas.icon(Art::STAR, anchor - vec2(width + 16.0, 0.0), 0.7, GOLD);
    }
}

fn credit(pack: &Pack) -> String {
    let mut authors: Vec<&str> = Vec::new();
    for author in pack.entries.iter().map(|entry| entry.level.author.as_str()) {
        if !author.is_empty() && !authors.contains(&author) {
            authors.push(author);
        }
    }
    match authors.len() {
        0 => String::new(),
        1..=MOST_AUTHORS => format!("by {}", authors.join(", ")),
        _ => format!("by {} and others", authors[..MOST_AUTHORS].join(", ")),
    }
}
