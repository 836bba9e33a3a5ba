//! The buttons with which players give their names.

use language::tr;
use sfml::graphics::FloatRect;
use storage::Settings;

use crate::pages::name_entry::NameEntry;
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Item;

/// Whose name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// Of two people at this machine.
    First,
    Second,
    /// What another machine is told.
    Own,
}

impl Name {
    /// `label` says who it is.
    pub fn button<A>(
        self,
        action: A,
        area: FloatRect,
        label: String,
        settings: &Settings,
    ) -> Item<A> {
        let name = String::from(match self {
            Self::First => settings.seat_name(0),
            Self::Second => settings.seat_name(1),
            Self::Own => settings.own_name(),
        });
        Item::button(
            action,
            area,
            tr!("labelled", label, value = if name.is_empty() { tr!("name-none") } else { name }),
        )
    }

    pub fn ask(self, shell: &Shell) -> Transition {
        let headline = match self {
            Self::First => tr!("name-of-blue"),
            Self::Second => tr!("name-of-red"),
            Self::Own => tr!("name-own"),
        };
        Transition::open(NameEntry::for_setting(headline, self.field(), shell))
    }

    fn field(self) -> fn(&mut Settings) -> &mut String {
        match self {
            Self::First => |it| &mut it.names[0],
            Self::Second => |it| &mut it.names[1],
            Self::Own => |it| &mut it.player_name,
        }
    }
}
