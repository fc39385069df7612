//! The pause menu.

use egui::vec2;

use super::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Resume,
    Fullscreen,
    Quit,
}

impl Item {
    fn label(self) -> &'static str {
        match self {
            Self::Resume => "Resume",
            Self::Fullscreen => "Fullscreen",
            Self::Quit => "Quit",
        }
    }
}

pub fn show(canvas: &mut Canvas<'_>, items: &[Item]) -> Option<Item> {
    let modal = canvas.modal("pause", vec2(320.0, 122.0 + 54.0 * items.len() as f32));
    canvas.faded(modal.shown, |canvas| {
        canvas.heading("Paused", &modal, 28.0);
        canvas
            .prompt(&modal, ["Enter to choose  ·  Esc to resume", "A to choose  ·  Start to resume", "Tap to choose"]);
        let labels: Vec<&str> = items.iter().map(|item| item.label()).collect();
        canvas.buttons(&labels, modal.rect.center_top() + vec2(0.0, 82.0), 250.0).map(|picked| items[picked])
    })
}
