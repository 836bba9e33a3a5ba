//! Getting round the editor without a mouse.

use super::*;
use crate::editor::board::Layer;
use crate::editor::panels::Panels;
use crate::ui::controls::{Nav, Press, Signal};

impl Maker {
    fn pad(&mut self, nav: Option<Nav>, button: Option<storage::Button>) -> Transition {
        let press = Press { nav, button, ..Press::default() };
        self.editor.handle(&Signal::Press(press), &mut self.shell)
    }

    fn pad_navs(&mut self, navs: &[Nav]) -> Transition {
        navs.iter().map(|&nav| self.pad(Some(nav), None)).last().unwrap()
    }
}

#[test]
fn tab_and_the_arrows_reach_every_control() {
    let mut maker = Maker::new();
    maker.press("^L ^L");
    for layer in Layer::ALL {
        maker.click(Command::Layer(layer));
        let (workspace, mut reached) = (&maker.editor.workspace, vec![Command::Grid]);
        let mut explored = 0;
        while let Some(&from) = reached.get(explored) {
            explored += 1;
            for nav in [Nav::Next, Nav::Up, Nav::Down, Nav::Left, Nav::Right] {
                let mut panels = Panels::default();
                panels.focus_on(from, workspace);
                if nav == Nav::Next {
                    panels.step(1, workspace);
                } else if from != Command::Grid {
                    let press = Signal::Press(Press { nav: Some(nav), ..Press::default() });
                    panels.respond(&press, workspace, &mut maker.shell);
                }
                reached.extend(Some(panels.focused(workspace)).filter(|it| !reached.contains(it)));
            }
        }
        for item in items(workspace) {
            assert!(reached.contains(&item.action), "{:?}", item.action);
        }
    }
}

#[test]
fn a_gamepad_chooses_paints_erases_plays_saves_and_leaves() {
    use Nav::*;
    let mut maker = Maker::new();
    maker.pad_navs(&[Choose, Right, PageDown, Right, Choose, Choose, Right, Choose]);
    maker.pad(None, Some(storage::Button::PadNorth));
    assert_eq!(maker.bricks(), "ro");
    assert!(matches!(maker.pad(None, Some(storage::Button::PadStart)), Transition::Open(_)));
    assert!(matches!(maker.pad_navs(&[PageUp, Back, Back, Choose, Choose]), Transition::Back));
    assert_eq!(maker.saved("My pack"), maker.levels());
}
