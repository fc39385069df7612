//! The open pages of the shared menus.

use crate::input::Command;
use crate::menus::{Capabilities, Page};
use crate::settings::{Field, NO_WEB_ADDRESS, Setting, Settings, Text};
use crate::ui::typing::Draft;
use crate::view::Slot;

pub struct MenuStack {
    /// Outermost first. The game is paused while there are any.
    pub(super) pages: Vec<Page>,
    /// What is being typed on a [`Page::Type`], and why that or a [`Page::Rebind`] has refused something.
    pub(super) draft: Draft,
    pub capabilities: Capabilities,
}

impl MenuStack {
    pub(super) fn new() -> Self {
        let capabilities = Capabilities { fullscreen: true, vsync: true, quit: true, rumble: true, has_address: false };
        Self { pages: Vec::new(), draft: Draft::default(), capabilities }
    }

    pub(super) fn top(&self) -> Option<Page> {
        self.pages.last().copied()
    }

    /// Whether the home screen's scene is on show, as it is behind the pages that it leads to.
    pub(super) fn is_at_home(&self) -> bool {
        self.pages.contains(&Page::Home)
    }

    /// The part whose model is on show in place of the game, if any.
    pub(super) fn shown_model(&self) -> Option<Slot> {
        if let Some(Page::Model(slot)) = self.top() { Some(slot) } else { None }
    }

    /// Over whatever is open, but for another model or a page that is waiting for a key or a text.
    pub(super) fn show_model(&mut self, slot: Slot) {
        self.pages.retain(|page| !matches!(page, Page::Model(_) | Page::Rebind(..) | Page::Type(_) | Page::TypeSeed));
        self.pages.push(Page::Model(slot));
    }

    /// Opens the pause menu, unless a page is open already.
    pub(super) fn pause(&mut self) {
        if self.pages.is_empty() {
            self.pages.push(Page::Pause);
        }
    }

    pub(super) fn open(&mut self, page: Page, settings: &mut Settings) {
        self.draft = Draft::default();
        if let Page::Type(key) = page
            && let Some(Field::Text(text, kind)) = Setting::named(key).map(|setting| (setting.field)(settings))
        {
            let is_shifted = kind == Text::Name && text.is_empty();
            self.draft = Draft {
                text: if text == NO_WEB_ADDRESS { String::new() } else { text.clone() },
                is_shifted,
                complaint: None,
            };
        }
        if page == Page::Home {
            self.pages.clear();
        }
        self.pages.push(page);
    }

    pub(super) fn back(&mut self) {
        self.pages.pop();
    }

    pub(super) fn close(&mut self) {
        self.pages.clear();
    }

    /// Takes a command that opens or closes pages. `mode_takes_escape` leaves that key to a mode's own panel.
    pub(super) fn navigate(&mut self, command: Command, mode_takes_escape: bool) {
        match (command, self.pages.is_empty()) {
            (Command::Escape, true) if mode_takes_escape => {}
            (Command::TogglePause | Command::Escape, true) => self.pause(),
            (Command::Escape | Command::Back, false) => self.back(),
            _ => {}
        }
    }
}
