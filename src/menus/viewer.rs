//! The bar of controls under a replay.

use egui::{Rect, Vec2, vec2};

pub use super::timeline::Timeline;
use super::{Page, UiAction};
use crate::action::RunAction;
use crate::input::{Action, Command, Controls, Device, Direction};
use crate::sim::TICKS_A_SECOND;
use crate::ui::icons::Icon;
use crate::ui::{Canvas, TOUCH_TARGET};

const RATES: [(f32, &str); 6] = [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
const JUMP_TICKS: u32 = 5 * TICKS_A_SECOND;
const GAP: f32 = 5.0;
/// From the right, as many as there is room for. The pause menu has them all.
const WORDS: [(&str, UiAction); 5] = [
    ("Race it", UiAction::Do(RunAction::Race, None)),
    ("Share", UiAction::Do(RunAction::Share, None)),
    ("Take over", UiAction::TakeOver),
    ("Moments", UiAction::Open(Page::Moments)),
    ("Leave", UiAction::StopWatching),
];
const WORD_BUTTON: f32 = 92.0;
const LEAST_TIMELINE: f32 = 300.0;

#[derive(Clone, Debug)]
pub struct Viewer {
    /// Whose run it is, if it came from a board.
    pub player: Option<String>,
    pub playing: bool,
    rate: usize,
}

impl Viewer {
    pub fn new() -> Self {
        Self { player: None, playing: true, rate: 2 }
    }

    pub fn rate(&self) -> f32 {
        RATES[self.rate].0
    }

    /// Whose run it is, and what the hero has so far. Until they have anything, or while it stands still, the keys.
    pub fn caption(&self, build: &[String], prompt: Option<String>) -> String {
        let prompt = prompt.filter(|_| build.is_empty() || !self.playing);
        let parts = self.player.iter().cloned().chain(prompt.or((!build.is_empty()).then(|| build.join(", "))));
        parts.collect::<Vec<_>>().join("  ·  ")
    }

    pub fn show(&mut self, timeline: &Timeline<'_>, caption: &str, canvas: &mut Canvas<'_>) -> Option<UiAction> {
        canvas.open_menu("viewer");
        let bar = canvas.layout.replay_bar();
        canvas.panel(bar, 14.0);
        let inner = bar.shrink2(vec2(8.0, 7.0));
        let row = inner.with_min_y(inner.bottom() - TOUCH_TARGET);
        let square = |index: f32| {
            Rect::from_min_size(row.min + vec2(index * (TOUCH_TARGET + GAP), 0.0), Vec2::splat(TOUCH_TARGET))
        };
        let has_two_rows = inner.height() >= 2.0 * TOUCH_TARGET;
        let free = row.with_min_x(square(4.0).left());
        let spare = free.width() - if has_two_rows { 0.0 } else { LEAST_TIMELINE };
        let count = ((spare / WORD_BUTTON) as usize).clamp(1, WORDS.len());
        let stride = (spare / count as f32).clamp(WORD_BUTTON, 1.3 * WORD_BUTTON).min(free.width() + GAP);
        let between = free.with_max_x(free.right() - stride * count as f32);
        let track = if has_two_rows { inner.with_max_y(inner.top() + TOUCH_TARGET) } else { between };
        let mut action = timeline.show(track, caption, canvas).map(UiAction::Seek);
        let is_moving = self.playing && timeline.steps[0] < timeline.steps[1];
        let icons = [
            (Icon::Rewind, Command::Move(Direction::Left)),
            (if is_moving { Icon::Pause } else { Icon::Play }, Command::Confirm),
            (Icon::Forward, Command::Move(Direction::Right)),
        ];
        let mut commands = canvas.commands().to_vec();
        for (index, (icon, command)) in icons.into_iter().enumerate() {
            commands.extend(canvas.icon_button(square(index as f32), icon).then_some(command));
        }
        if canvas.lone_button("rate", RATES[self.rate].1, square(3.0), false) {
            self.rate = (self.rate + 1) % RATES.len();
        }
        for (index, (label, word_action)) in WORDS.into_iter().take(count).enumerate() {
            let right = row.right() - stride * index as f32;
            let rect = Rect::from_x_y_ranges(right - stride + GAP..=right, row.y_range());
            action = canvas.lone_button(label, label, rect, index == 0).then_some(word_action).or(action);
        }
        commands.into_iter().fold(action, |action, command| self.handle(command, timeline).or(action))
    }

    fn handle(&mut self, command: Command, timeline: &Timeline<'_>) -> Option<UiAction> {
        let ([step, steps], jump) = (timeline.steps, JUMP_TICKS / timeline.ticks_a_step);
        match command {
            Command::Confirm if step == steps => {
                self.playing = true;
                return Some(UiAction::Seek(0));
            }
            Command::Confirm => self.playing ^= true,
            Command::Move(Direction::Up) => self.rate = (self.rate + 1).min(RATES.len() - 1),
            Command::Move(Direction::Down) => self.rate = self.rate.saturating_sub(1),
            Command::Move(Direction::Left) => return Some(UiAction::Seek(step.saturating_sub(jump))),
            Command::Move(Direction::Right) => return Some(UiAction::Seek(step + jump)),
            Command::Action(Action::PreviousMark) => return Some(UiAction::Seek(timeline.neighbour(false))),
            Command::Action(Action::NextMark) => return Some(UiAction::Seek(timeline.neighbour(true))),
            Command::Action(Action::TakeOver) => return Some(UiAction::TakeOver),
            Command::Action(Action::Race) => return Some(UiAction::Do(RunAction::Race, None)),
            Command::Back => return Some(UiAction::StopWatching),
            _ => {}
        }
        None
    }
}

/// The keys or buttons that work the bar, for the device in use.
pub fn prompt(controls: &Controls) -> Option<String> {
    let arrow = |action: Action| match controls.prompt(action).trim_start_matches("D-pad ") {
        "Left" => "←".to_owned(),
        "Right" => "→".into(),
        "Up" => "↑".into(),
        "Down" => "↓".into(),
        other => other.into(),
    };
    let [pause, back, on, faster, slower] =
        [Action::PlayPause, Action::SeekBack, Action::SeekForward, Action::Faster, Action::Slower].map(arrow);
    let [before, after, race] = [Action::PreviousMark, Action::NextMark, Action::Race].map(arrow);
    (controls.device != Device::Touch).then(|| {
        format!(
            "{pause} pause  ·  {back} {on} seek  ·  {before} {after} marks  ·  {faster} {slower} speed  ·  {race} race"
        )
    })
}
