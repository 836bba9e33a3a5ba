//! What a volley did, and other news, told beside the field so that nothing lies over it.

use language::{Message, message, tr};
use physics::geometry::{Bounds, vec2};
use rules::game::birds::Birds;
use rules::game::{Deed, Event, SeatId};
use sfml::graphics::{Color, FloatRect};

use super::fading::Fading;
use super::figures::grouped;
use super::theme::nature_colour;
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, MIST};
use crate::ui::paint::{Canvas, Shade, Size, Type};

pub const HEIGHT: f32 = 128.0;
const MARGIN: f32 = 14.0;
/// The birds or bricks that earn each rank.
const RANKS: [u32; 6] = [5, 12, 30, 80, 200, 500];

/// From 0, for a volley that is not worth a word.
pub fn rank_of(size: u32) -> u32 {
    RANKS.partition_point(|&needed| needed <= size) as u32
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub by: SeatId,
    pub birds: u32,
    pub bricks: u32,
}

#[derive(Clone, Debug)]
enum News {
    Said(Message, Color),
    /// So many birds, lately.
    Freed(u32),
}

#[derive(Clone, Debug)]
pub struct Tally {
    /// Of the volley that is under way, or else of the last.
    count: Count,
    /// The last that ended, while it is cheered.
    cheer: Fading<Count>,
    news: Fading<News>,
}

impl Tally {
    pub fn new() -> Self {
        Self { count: Count::default(), cheer: Fading::new(2.0, 1), news: Fading::new(2.5, 1) }
    }

    pub fn follow(&mut self, birds: &Birds, events: &[Event]) {
        self.cheer.step();
        self.news.step();
        for event in events {
            match *event {
                Event::Volley { by, birds, bricks } => {
                    self.count = Count { by, birds, bricks };
                    self.cheer.add(self.count);
                }
                Event::BirdFreed { .. } => {
                    let earlier = if let Some((&News::Freed(birds), _)) = self.news.iter().next() {
                        birds
                    } else {
                        0
                    };
                    self.news.add(News::Freed(earlier + 1));
                }
                _ => news_of(event)
                    .into_iter()
                    .for_each(|(text, colour)| self.news.add(News::Said(text, colour))),
            }
        }
        if let Some(volley) = birds.volleys.iter().rfind(|volley| volley.bricks > 0) {
            self.count = Count { by: volley.owner, birds: volley.birds, bricks: volley.bricks };
        }
    }

    /// The volley that has just ended, if one has.
    pub fn latest(&self) -> Option<Count> {
        self.cheer.iter().next().map(|(&count, _)| count)
    }

    /// `panel` is [`HEIGHT`] high.
    pub fn draw(&self, canvas: &mut Canvas, panel: FloatRect) {
        let (line, room) = (|y: f32| vec2(panel.centre().x, panel.top + y), panel.width - MARGIN);
        let cheer = self
            .cheer
            .find(|&it| it == self.count)
            .map(|(it, age)| (rank_of(it.birds.max(it.bricks)), age));
        let cheer = cheer.filter(|&(rank, _)| rank > 0);
        if let Some((rank, age)) = cheer.filter(|_| canvas.is_lively()) {
            canvas.rounded(panel.grown(rank as f32 * (1.0 - age)), 16.0, GOLD.faded(1.0 - age));
        }
        canvas.panel(panel);
        let (title, colour) =
            cheer.map_or((tr!("hud-volley"), MIST), |(rank, _)| (tr!("callout-{rank}"), GOLD));
        let small = Type::new(Size::Small).centred().within(room);
        canvas.text(&title, line(20.0), small.coloured(colour));
        let Count { birds, bricks, .. } = self.count;
        let style = Type::new(Size::Heading).coloured(cheer.map_or(CREAM, |_| GOLD)).centred();
        canvas.text(&grouped(bricks.into()), line(51.0), style);
        canvas.text(&tr!("hud-tally", bricks, birds), line(82.0), small.coloured(MIST));
        for (news, age) in self.news.iter() {
            let (text, colour) = match news {
                News::Said(text, colour) => (text.translated(), *colour),
                &News::Freed(birds) => (tr!("hud-freed", birds), GOLD),
            };
            canvas.text(&text, line(108.0), small.coloured(colour.faded(4.0 * (1.0 - age))));
        }
    }
}

fn news_of(event: &Event) -> Option<(Message, Color)> {
    Some(match *event {
        Event::DropCaught { kind, .. } => (kind.name(), nature_colour(kind.spec().nature)),
        Event::Boss { deed: Deed::Staggered, .. } => (message!("boss-is-staggered"), GOLD),
        Event::Boss { deed: Deed::Enraged, .. } => (message!("boss-is-enraged"), CORAL),
        Event::Boss { deed: Deed::Beaten, .. } => (message!("boss-is-beaten"), GOLD),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bigger_volley_earns_a_higher_rank() {
        assert_eq!([0, 4, 5, 79, 80, 5_000].map(rank_of), [0, 0, 1, 3, 4, 6]);
    }
}
