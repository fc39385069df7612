//! Lines that the app has for the player, each shown for as long as it takes to read.

use crate::text::sentence;
use crate::ui::Canvas;

const MAX_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices {
    /// Oldest first, each with its age. Those past the first few wait their turn.
    lines: Vec<(String, f32)>,
    /// A line that stays while some work goes on, with its age.
    progress: Option<(String, f32)>,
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

    pub fn set_progress(&mut self, text: Option<String>) {
        self.progress = text.map(|text| (text, self.progress.as_ref().map_or(0.0, |(_, age)| *age)));
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.lines.iter_mut().take(MAX_SHOWN).chain(&mut self.progress).for_each(|(_, age)| *age += seconds);
        self.lines.retain(|(text, age)| *age < life(text));
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.progress.is_none()
    }

    pub fn text(&self) -> String {
        self.lines
            .iter()
            .take(MAX_SHOWN)
            .chain(&self.progress)
            .map(|(text, _)| text.as_str())
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn show(&self, canvas: &mut Canvas<'_>) {
        if let Some((_, age)) = self.lines.first().or(self.progress.as_ref()) {
            let left = self.lines.iter().map(|(text, age)| life(text) - age).fold(0.0, f32::max);
            let left = if self.progress.is_some() { f32::INFINITY } else { left };
            canvas.notice(&self.text(), *age, age + left);
        }
    }
}
