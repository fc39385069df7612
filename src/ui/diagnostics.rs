//! The F3 panel: a graph of frame times, and where the last frame's time went.

use std::collections::VecDeque;

use egui::{Align2, Rect, Stroke, pos2, vec2};
use strum::VariantArray;

use super::Canvas;
use super::theme::{self, CORAL, CREAM, FADED, GOLD, GREEN};
use crate::render::{Pass, Quality, Stats};

const FRAMES_KEPT: usize = 120;
const SMOOTH_MS: f32 = 1000.0 / 60.0;
const ROW_HEIGHT: f32 = 16.0;

#[derive(Clone, Copy, Debug, VariantArray)]
pub enum FrameSection {
    Rules,
    Scene,
    Interface,
    Submit,
}

#[derive(Default)]
pub struct Diagnostics {
    pub visible: bool,
    pub stats: Stats,
    pub quality: Option<Quality>,
    frames_ms: VecDeque<f32>,
    cpu_ms: [f32; FrameSection::VARIANTS.len()],
    /// Spent since each was last timed.
    extra_ms: [f32; FrameSection::VARIANTS.len()],
}

impl Diagnostics {
    pub fn note_frame(&mut self, seconds: f32) {
        if self.frames_ms.len() == FRAMES_KEPT {
            self.frames_ms.pop_front();
        }
        self.frames_ms.push_back(seconds * 1e3);
    }

    /// For a part of a section that runs elsewhere in the frame.
    pub fn add_time(&mut self, section: FrameSection, began: web_time::Instant) {
        self.extra_ms[section as usize] += began.elapsed().as_secs_f32() * 1e3;
    }

    /// Smoothed, so that the figure can be read.
    pub fn time_section(&mut self, section: FrameSection, began: web_time::Instant) {
        self.add_time(section, began);
        let shown = &mut self.cpu_ms[section as usize];
        *shown += (std::mem::take(&mut self.extra_ms[section as usize]) - *shown) * 0.15;
    }

    fn rows(&self) -> Vec<(String, String)> {
        let ms = |ms: f32| format!("{ms:.2} ms");
        let mean = self.frames_ms.iter().sum::<f32>() / self.frames_ms.len().max(1) as f32;
        let mut rows = vec![("Frame".to_owned(), format!("{mean:.1} ms, worst {:.1}", self.worst_ms()))];
        rows.extend(
            FrameSection::VARIANTS
                .iter()
                .map(|&section| (format!("CPU: {section:?}"), ms(self.cpu_ms[section as usize]))),
        );
        match self.stats.gpu_ms {
            Some(times) => {
                rows.extend(Pass::VARIANTS.iter().map(|&pass| (format!("GPU: {pass:?}"), ms(times[pass as usize]))))
            }
            None => rows.push(("GPU".into(), "no timestamps".into())),
        }
        rows.push(("Draws".into(), self.stats.draws.to_string()));
        rows.push(("Triangles".into(), self.stats.triangles.to_string()));
        rows.extend(
            self.quality
                .map(|quality| ("Quality".into(), format!("{:?} × {:.2}", quality.preset, quality.render_scale))),
        );
        rows.push(("F4".into(), "tints the cascades".into()));
        rows
    }

    fn worst_ms(&self) -> f32 {
        self.frames_ms.iter().copied().fold(0.0, f32::max)
    }

    pub fn show(&self, canvas: &Canvas<'_>) {
        let rows = self.rows();
        let [_, above] = canvas.layout.corner_buttons;
        let size = vec2(224.0, 70.0 + ROW_HEIGHT * rows.len() as f32);
        let top = above.top().max(canvas.layout.panels[2].bottom() + 10.0).min(canvas.layout.safe.bottom() - size.y);
        let rect = Align2::RIGHT_TOP.anchor_size(pos2(above.left() - 10.0, top), size);
        canvas.panel(rect, 10.0);

        let graph = Rect::from_min_size(rect.min + vec2(12.0, 10.0), vec2(rect.width() - 24.0, 46.0));
        let height_of = |ms: f32| graph.bottom() - graph.height() * ms / self.worst_ms().max(2.0 * SMOOTH_MS);
        let bar_width = graph.width() / FRAMES_KEPT as f32;
        for (index, ms) in self.frames_ms.iter().enumerate() {
            let colour = if *ms > 1.2 * SMOOTH_MS { CORAL } else { GREEN };
            canvas.painter.vline(
                graph.left() + bar_width * index as f32,
                height_of(*ms)..=graph.bottom(),
                Stroke::new(bar_width, colour),
            );
        }
        canvas.painter.hline(graph.x_range(), height_of(SMOOTH_MS), Stroke::new(1.0, GOLD));
        for (index, (name, value)) in rows.iter().enumerate() {
            let y = graph.bottom() + 4.0 + ROW_HEIGHT * index as f32;
            canvas.text(name, theme::body(13.0), pos2(graph.left(), y), Align2::LEFT_TOP, FADED);
            canvas.text(value, theme::body(13.0), pos2(graph.right(), y), Align2::RIGHT_TOP, CREAM);
        }
    }
}
