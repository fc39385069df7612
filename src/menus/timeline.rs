//! A replay's timeline with its marks, and what was on offer at the choice that it has just passed.

use egui::{Align, Align2, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use crate::replay::{Mark, MarkKind};
use crate::sim::TICKS_A_SECOND;
use crate::text::duration;
use crate::ui::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CREAM, CYAN, FADED, GOLD, INK, MUTED_GOLD, ORANGE, UMBER};

/// An offer stays up for this long after it was answered.
const OFFER_TICKS: u32 = 3 * TICKS_A_SECOND;
const MOST_OFFERED: usize = 4;
/// A press within this many points of a mark goes to it.
const SNAP: f32 = 3.0;

/// Each pair is where the replay is, and where it ends. A step may take no time.
#[derive(Clone, Copy)]
pub struct Timeline<'a> {
    pub steps: [u32; 2],
    pub ticks: [u32; 2],
    pub ticks_a_step: u32,
    pub marks: &'a [Mark],
}

impl Timeline<'_> {
    /// The step of the mark before or after. One that has only just been passed does not count as before.
    pub fn neighbour(&self, onward: bool) -> u32 {
        let ([step, end], grace) = (self.steps, TICKS_A_SECOND / self.ticks_a_step);
        let mut steps = self.marks.iter().map(|mark| mark.step);
        let found = if onward { steps.find(|at| *at > step) } else { steps.rfind(|at| at + grace < step) };
        found.unwrap_or(if onward { end } else { 0 })
    }

    /// Returns the step that the pointer is holding it at.
    pub(super) fn show(&self, rect: Rect, caption: &str, canvas: &mut Canvas<'_>) -> Option<u32> {
        let track = Rect::from_min_max(rect.min + vec2(9.0, 28.0), pos2(rect.right() - 9.0, rect.top() + 34.0));
        let at = |step: u32| track.lerp_inside(vec2(step as f32 / self.steps[1].max(1) as f32, 0.5));
        let nearest = |x: f32| {
            let marks = self.marks.iter().map(|mark| (mark, (at(mark.step).x - x).abs()));
            marks.filter(|(_, gap)| *gap <= SNAP).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(mark, _)| mark)
        };
        let time = self.ticks.map(duration).join(" / ");
        let time = canvas.text(&time, theme::body(16.0), pos2(track.right(), rect.top()), Align2::RIGHT_TOP, CREAM);
        let pointed = nearest(canvas.controls.mouse.x).filter(|_| canvas.controls.is_pointing_at(rect));
        let (caption, colour) = pointed.map_or((caption, FADED), |mark| (&mark.title, GOLD));
        let caption = canvas.fitted(caption, theme::body(15.0), time.left() - track.left() - 14.0);
        canvas.place(&caption, pos2(track.left(), time.center().y), Align2::LEFT_CENTER, colour);

        canvas.painter.rect_filled(track, 3.0, MUTED_GOLD.gamma_multiply(0.3));
        canvas.fill_downward(track.with_max_x(at(self.steps[0]).x), 3.0, [GOLD, ORANGE]);
        // Each kind has a shape of its own, and the rarer lie over the commoner.
        for layer in 0..4 {
            let mut last_x = f32::MIN;
            for mark in self.marks.iter().filter(|mark| layer_of(mark) == layer) {
                if at(mark.step).x - last_x > 5.0 {
                    last_x = at(mark.step).x;
                    draw_mark(mark, at(mark.step), canvas);
                }
            }
        }
        canvas.painter.circle(at(self.steps[0]), 6.0, CREAM, Stroke::new(1.2, UMBER));
        canvas.name(rect, || format!("Timeline, {} long", duration(self.ticks[1])));
        let share = canvas.scrub(rect, track.x_range(), "timeline")?;
        let snapped = nearest(track.left() + share * track.width()).filter(|_| share > 0.0 && share < 1.0);
        Some(snapped.map_or((share * self.steps[1] as f32).round() as u32, |mark| mark.step))
    }

    /// It stands on `foot`, and is no wider.
    pub fn show_offer(&self, foot: Rect, canvas: &mut Canvas<'_>) {
        let passed = &self.marks[..self.marks.partition_point(|mark| mark.step <= self.steps[0])];
        let mut recent = passed.iter().rev().take_while(|mark| mark.ticks + OFFER_TICKS > self.ticks[0]);
        let Some((title, offered)) = recent.find_map(|mark| match &mark.kind {
            MarkKind::Choice { offered, .. } => Some((&mark.title, offered)),
            _ => None,
        }) else {
            return;
        };
        let mut names = offered[..offered.len().min(MOST_OFFERED)].join("  ·  ");
        names.extend((offered.len() > MOST_OFFERED).then(|| format!(", and {} more", offered.len() - MOST_OFFERED)));
        let width = foot.width() - 24.0;
        let title = canvas.fitted(title, theme::title(15.0), width);
        let names = canvas.wrap(&format!("Offered:  {names}"), theme::body(15.0), width, Align::Center);
        let size = vec2(title.size().x.max(names.size().x) + 24.0, title.size().y + names.size().y + 14.0);
        let rect = Align2::CENTER_BOTTOM.anchor_size(foot.center_top() - vec2(0.0, 4.0), size);
        canvas.announce(&format!("{}. {}", title.text(), names.text()));
        // The rest of the HUD keeps above it.
        canvas.layout.foot = rect.top() - 6.0;
        canvas.text_panel("offer", rect, |canvas| {
            canvas.panel(rect, 12.0);
            let title = canvas.place(&title, rect.center_top() + vec2(0.0, 7.0), Align2::CENTER_TOP, GOLD);
            canvas.place(&names, title.center_bottom(), Align2::CENTER_TOP, CREAM);
        });
    }
}

fn layer_of(mark: &Mark) -> usize {
    match mark.kind {
        MarkKind::Room => 0,
        MarkKind::Choice { .. } => 1,
        MarkKind::CloseCall => 2,
        MarkKind::Boss => 3,
    }
}

fn draw_mark(mark: &Mark, at: Pos2, canvas: &Canvas<'_>) {
    match mark.kind {
        MarkKind::Room => _ = canvas.painter.vline(at.x, at.y - 7.0..=at.y + 5.0, Stroke::new(1.5, CREAM)),
        MarkKind::Choice { .. } => {
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| at + vec2(0.0, 9.0) + way * 4.5);
            canvas.painter.add(Shape::convex_polygon(corners.to_vec(), CYAN, Stroke::new(1.0, INK)));
        }
        MarkKind::CloseCall => canvas.icon(Icon::Heart, at, 6.5),
        MarkKind::Boss => canvas.icon(Icon::Skull, at, 8.5),
    }
}
