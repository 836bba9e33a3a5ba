//! Finds its way as a player does, by the words on show, and with one device alone.

use std::collections::{BTreeMap, VecDeque};

use language::Message;
use physics::geometry::{Bounds, ZERO, vec2};
use sfml::window::mouse;
use storage::Button;

use super::tour::Tour;
use crate::ui::controls::{Hardware, Nav};
use crate::ui::paint::{CANVAS, Menu};
use crate::ui::widget::neighbour;

/// For each item that the arrows reach without changing a value, the shortest way there.
pub fn routes(Menu { items, focus }: &Menu) -> BTreeMap<usize, Vec<Nav>> {
    let (mut routes, mut frontier) =
        (BTreeMap::from([(*focus, Vec::new())]), VecDeque::from([*focus]));
    while let Some(from) = frontier.pop_front() {
        let Some(&(area, has_value)) = items.get(from) else { continue };
        let arrows = [Nav::Up, Nav::Down, Nav::Left, Nav::Right];
        for &nav in &arrows[..if has_value { 2 } else { 4 }] {
            let to = neighbour(items.iter().map(|it| it.0), area, nav.direction().unwrap());
            if let Some(to) = to.filter(|to| !routes.contains_key(to)) {
                routes.insert(to, [&routes[&from][..], &[nav]].concat());
                frontier.push_back(to);
            }
        }
    }
    routes
}

impl Tour<'_> {
    /// Presses, in turn, the items that show the messages with these `ids`.
    #[track_caller]
    pub fn choose(&mut self, ids: &str) -> &mut Self {
        for id in ids.split(' ') {
            self.choose_text(&Message::new(format_args!("{id}")).translated());
        }
        self
    }

    /// Presses the first item that shows `text`, or else text that starts with it.
    #[track_caller]
    pub fn choose_text(&mut self, text: &str) -> &mut Self {
        let (proof, screen) = (self.reader.proof(), self.here.screens.top().name());
        let find = |is_it: &dyn Fn(&str) -> bool| {
            let mut lines = proof.lines.iter().filter(|(line, _)| is_it(line));
            lines.find_map(|(_, line)| {
                proof.menu.items.iter().position(|it| it.0.contains(line.centre()))
            })
        };
        let item = find(&|line| line == text).or(find(&|line| line.starts_with(text)));
        let shown = Vec::from_iter(proof.lines.iter().map(|(line, _)| line));
        let Some(item) = item else { panic!("{screen} has no `{text}` among {shown:?}") };
        self.choose_item(item)
    }

    /// One with a value takes its next.
    #[track_caller]
    pub fn choose_item(&mut self, item: usize) -> &mut Self {
        let (menu, screen) = (self.reader.proof().menu.clone(), self.here.screens.top().name());
        let (area, has_value) = menu.items[item];
        if self.hands == Hardware::Mouse {
            let place =
                vec2(area.left + area.width * if has_value { 0.9 } else { 0.5 }, area.centre().y);
            self.here.click(mouse::Button::Left, place);
        } else {
            let mut routes = routes(&menu);
            assert_eq!(routes.len(), menu.items.len(), "the arrows miss some of {screen}");
            routes.remove(&item).unwrap().into_iter().for_each(|nav| self.navigate(nav));
            self.navigate(Nav::Choose);
        }
        self.draw()
    }

    /// For words that are in no menu.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let (_, area) =
            self.reader.proof().lines.iter().find(|(line, _)| line == text).expect(text);
        self.here.click(mouse::Button::Left, area.centre());
        self.draw()
    }

    /// From the letters on the screen, which must be up.
    #[track_caller]
    pub fn spell(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            match letter {
                ' ' => self.choose("cap-space"),
                _ => self.choose_text(&letter.to_string()),
            };
        }
        self.choose("packs-done")
    }

    /// Serves, or takes what has the focus.
    pub fn confirm(&mut self) {
        match self.hands {
            Hardware::Keys => self.here.press("Space"),
            Hardware::Mouse => self.here.click(mouse::Button::Left, vec2(0.0, CANVAS.y - 1.0)),
            Hardware::Pad => self.navigate(Nav::Choose),
        }
    }

    pub fn pause(&mut self) -> &mut Self {
        match self.hands {
            Hardware::Keys => self.here.press("P"),
            Hardware::Mouse => self.here.click(mouse::Button::Left, vec2(CANVAS.x - 1.0, 0.0)),
            Hardware::Pad => self.tap(Button::PadStart),
        }
        self.wait(1.0)
    }

    /// With the keys or the gamepad.
    pub fn navigate(&mut self, nav: Nav) {
        match (self.hands, nav, nav.direction()) {
            (Hardware::Pad, _, Some(push)) => {
                [push, ZERO].into_iter().for_each(|push| self.here.feel_pad(push, &[]))
            }
            (Hardware::Pad, Nav::Choose, _) => self.tap(Button::PadSouth),
            (Hardware::Pad, Nav::PageDown, _) => self.tap(Button::PadRightShoulder),
            (Hardware::Keys, Nav::Choose, _) => self.here.press("Enter"),
            (Hardware::Keys, ..) => self.here.press(&format!("{nav:?}")),
            (hands, ..) => panic!("a tour does not go {nav:?} with {hands:?}"),
        }
    }

    fn tap(&mut self, button: Button) {
        self.here.feel_pad(ZERO, &[button]);
        self.here.feel_pad(ZERO, &[]);
    }
}
