//! Draws the picker as a whole.

use language::tr;
use physics::geometry::{Bounds, vec2};

use super::layout::{LIST, MARGIN, PER_PAGE, PREVIEW, SEARCH, more, tabs, tile};
use super::{Action, Packs, look};
use crate::ui::paint::palette::{CREAM, INK};
use crate::ui::paint::{Art, Canvas, Size, Type};
use crate::ui::shell::Shell;
use crate::ui::widget::{CORNER, Focus, draw_page};
use crate::view::hints::{Hint, draw_row};

impl Packs {
    pub fn draw_titled(&self, canvas: &mut Canvas, shell: &Shell, title: &str) {
        let (records, items) = (shell.store.records(), self.items());
        draw_page(canvas, "harbour", title);
        let focus = self.speller.as_ref().map_or(self.focus, |_| Focus::on(&items, Action::Search));
        focus.draw(canvas, &items);
        self.draw_tabs(canvas);
        self.draw_search(canvas);
        for place in self.pager.shown() {
            let mut area = tile(place % PER_PAGE);
            if self.own_path(place).is_some() {
                canvas.icon(Art("ui", "more"), more(area).centre(), 0.75, CREAM);
                area.width -= more(area).width - 8.0;
            }
            look::draw_tile(canvas, self.catalogue.listing(place), area, records);
        }
        if self.catalogue.len() == 0 {
            self.draw_advice(canvas);
        }
        canvas.panel(PREVIEW);
        match (&self.speller, &self.preview) {
            (Some(speller), _) => speller.draw(canvas),
            (_, &Some((place, Ok(ref pack)))) => {
                let found = self.catalogue.found_level(place);
                look::draw_preview(canvas, (self.catalogue.listing(place), pack), found, records);
                self.draw_star_hint(canvas, self.catalogue.listing(place).is_favourite(records));
            }
            (_, Some((_, Err(problems)))) => look::draw_problems(canvas, problems),
            (_, None) => {
                let place = tr!("packs-folder", folder = shell.store.packs_folder().display());
                let style = Type::QUIET.within(PREVIEW.width - 2.0 * MARGIN);
                canvas.paragraph(&place, PREVIEW.position() + vec2(1.0, 2.0) * MARGIN, style);
            }
        }
        if self.speller.is_none()
            && self.preview.as_ref().is_some_and(|&(place, _)| self.own_path(place).is_some())
        {
            let key = if self.is_pad_in_use { "X".into() } else { tr!("cap-delete") };
            let anchor = vec2(PREVIEW.left + MARGIN, PREVIEW.bottom() - 50.0);
            draw_row(canvas, &[Hint::new([key], tr!("packs-upkeep"))], anchor, 0.0);
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas) {
        for (shelf, area) in tabs() {
            let mut style = Type::new(Size::Small).centred().within(area.width - 8.0);
            if shelf == self.shelf {
                canvas.rounded(area, CORNER, CREAM);
                style = style.coloured(INK);
            }
            canvas.text(&shelf.name(), area.centre(), style);
        }
    }

    fn draw_search(&self, canvas: &mut Canvas) {
        if self.is_searching() {
            return self.query.draw(canvas, SEARCH.grown(-2.0), Size::Small);
        }
        canvas.rounded(SEARCH.grown(-2.0), CORNER - 2.0, INK);
        let start = vec2(SEARCH.left + 22.0, SEARCH.centre().y);
        canvas.icon(Art("ui", "search"), start, 0.75, CREAM);
        let prompt = if self.is_pad_in_use { tr!("packs-search") } else { tr!("packs-type") };
        canvas.text(&prompt, start + vec2(20.0, 0.0), Type::QUIET.within(SEARCH.width - 52.0));
    }

    fn draw_advice(&self, canvas: &mut Canvas) {
        let advice = if self.is_searching() { tr!("packs-no-match") } else { self.shelf.advice() };
        let style = Type::new(Size::Body).centred().within(LIST.width - 8.0 * MARGIN);
        canvas.panel(LIST);
        canvas.paragraph(&advice, LIST.centre() - vec2(0.0, 40.0), style);
    }

    fn draw_star_hint(&self, canvas: &mut Canvas, is_favourite: bool) {
        let keys =
            if self.is_pad_in_use { vec!["Y".into()] } else { vec![tr!("cap-ctrl"), "D".into()] };
        let label = if is_favourite { tr!("packs-unstar") } else { tr!("packs-star") };
        let anchor = vec2(PREVIEW.left + MARGIN, PREVIEW.bottom() - 22.0);
        draw_row(canvas, &[Hint::new(keys, label)], anchor, 0.0);
    }
}
