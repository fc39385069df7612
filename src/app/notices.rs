//! Lines that the app has for the player, each shown for as long as it takes to read.

use crate::menus::sentence;
use crate::ui::Canvas;

const MAX_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices {
    /// Oldest first, each with its age. Those past the first few wait their turn.
    lines: Vec<(String, f32)>,
}

fn life(text: &str) -> f32 {
    3.0 + text.len() as f32 / 16.0
}

impl Notices {
    pub fn tell(&mut self, text: String) {
        self.lines.retain(|(known, _)| *known != text);
        self.lines.push((text, 0.0));
    }

    /// For a cause that is worded to follow "error:".
    pub fn complain(&mut self, why: &str) {
        log::warn!("{why}");
        self.tell(sentence(why));
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.lines.iter_mut().take(MAX_SHOWN).for_each(|(_, age)| *age += seconds);
        self.lines.retain(|(text, age)| *age < life(text));
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn text(&self) -> String {
        self.lines.iter().take(MAX_SHOWN).map(|(text, _)| text.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn show(&self, canvas: &mut Canvas<'_>) {
        if let Some((_, age)) = self.lines.first() {
            let left = self.lines.iter().map(|(text, age)| life(text) - age).fold(0.0, f32::max);
            canvas.notice(&self.text(), *age, age + left);
        }
    }
}
