//! The bar of controls under a replay.

use egui::{Align2, Rect, Stroke, Vec2, pos2, vec2};

use super::UiAction;
use crate::input::{Action, Command, Device, Direction};
use crate::sim::TICKS_A_SECOND;
use crate::text::duration;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, FADED, GOLD, MUTED_GOLD, ORANGE, UMBER};
use crate::ui::{Canvas, TOUCH_TARGET};

const RATES: [(f32, &str); 6] = [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
const JUMP_TICKS: u32 = 5 * TICKS_A_SECOND;
const GAP: f32 = 5.0;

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

    /// Whose run it is, and what the hero has so far.
    pub fn caption(&self, build: &[String]) -> String {
        let parts = self.player.iter().cloned().chain((!build.is_empty()).then(|| build.join(", ")));
        parts.collect::<Vec<_>>().join("  ·  ")
    }

    pub fn show(
        &mut self,
        [step, steps]: [u32; 2],
        clock: [u32; 2],
        ticks_a_step: u32,
        caption: &str,
        canvas: &mut Canvas<'_>,
    ) -> Option<UiAction> {
        canvas.open_menu("viewer");
        let bar = canvas.layout.replay_bar();
        canvas.panel(bar, 14.0);
        let inner = bar.shrink2(vec2(8.0, 7.0));
        let row = inner.with_min_y(inner.bottom() - TOUCH_TARGET);
        let square = |index: f32| {
            Rect::from_min_size(row.min + vec2(index * (TOUCH_TARGET + GAP), 0.0), Vec2::splat(TOUCH_TARGET))
        };
        let take_over = row.with_min_x((row.right() - 130.0).max(square(4.0).left()));
        let between = row.with_min_x(square(4.0).left()).with_max_x(take_over.left() - GAP);
        let has_two_rows = inner.height() >= 2.0 * TOUCH_TARGET;
        let timeline = if has_two_rows { inner.with_max_y(inner.top() + TOUCH_TARGET) } else { between };
        let scrubbed = show_timeline(timeline, [step, steps], clock, caption, canvas).map(UiAction::Seek);
        let is_moving = self.playing && step < steps;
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
        commands.extend(
            canvas.lone_button("take over", "Take over", take_over, true).then_some(Command::Action(Action::TakeOver)),
        );
        if has_two_rows {
            show_prompt(between, canvas);
        }

        commands
            .into_iter()
            .fold(scrubbed, |action, command| self.handle(command, [step, steps], JUMP_TICKS / ticks_a_step).or(action))
    }

    fn handle(&mut self, command: Command, [step, steps]: [u32; 2], jump: u32) -> Option<UiAction> {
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
            Command::Action(Action::TakeOver) => return Some(UiAction::TakeOver),
            _ => {}
        }
        None
    }
}

/// The bar counts steps, and the clock game time. Returns the step that the pointer is holding it at.
fn show_timeline(
    rect: Rect,
    [step, steps]: [u32; 2],
    [tick, ticks]: [u32; 2],
    caption: &str,
    canvas: &mut Canvas<'_>,
) -> Option<u32> {
    let track =
        Rect::from_min_max(pos2(rect.left() + 9.0, rect.top() + 27.0), pos2(rect.right() - 9.0, rect.top() + 33.0));
    let time = format!("{} / {}", duration(tick), duration(ticks));
    let time = canvas.text(&time, theme::body(16.0), pos2(track.right(), rect.top()), Align2::RIGHT_TOP, CREAM);
    let caption = canvas.fitted(caption, theme::body(15.0), time.left() - track.left() - 14.0);
    canvas.place(&caption, pos2(track.left(), time.center().y), Align2::LEFT_CENTER, FADED);
    let head = track.lerp_inside(vec2(step as f32 / steps.max(1) as f32, 0.5));
    canvas.painter.rect_filled(track, 3.0, MUTED_GOLD.gamma_multiply(0.3));
    canvas.fill_downward(track.with_max_x(head.x), 3.0, [GOLD, ORANGE]);
    canvas.painter.circle(head, 8.0, CREAM, Stroke::new(1.2, UMBER));
    canvas.name(rect, || format!("Timeline, {} long", duration(ticks)));
    canvas.scrub(rect, track.x_range(), "timeline").map(|share| (share * steps as f32).round() as u32)
}

fn show_prompt(rect: Rect, canvas: &Canvas<'_>) {
    if canvas.controls.device == Device::Touch {
        return;
    }
    let arrow = |action: Action| match canvas.controls.prompt(action).trim_start_matches("D-pad ") {
        "Left" => "←".to_owned(),
        "Right" => "→".into(),
        "Up" => "↑".into(),
        "Down" => "↓".into(),
        other => other.into(),
    };
    let [pause, back, on, faster, slower, take] =
        [Action::PlayPause, Action::SeekBack, Action::SeekForward, Action::Faster, Action::Slower, Action::TakeOver]
            .map(arrow);
    let prompt = &format!("{pause} pause  ·  {back} {on} seek  ·  {faster} {slower} speed  ·  {take} take over");
    if rect.width() > 270.0 {
        canvas.place(
            &canvas.fitted(prompt, theme::body(15.0), rect.width()),
            rect.center(),
            Align2::CENTER_CENTER,
            FADED,
        );
    }
}
