//! Symbols or keys beside their names, in the largest type and the most columns that show them all whole.

use std::sync::Arc;

use egui::{Align, Align2, Galley, Rect, Vec2, vec2};

use super::Canvas;
use super::theme::{self, CREAM, GOLD};

const SIZES: [f32; 7] = [18.0, 16.0, 14.0, 13.0, 12.0, 11.0, 10.0];
/// The least and the most that a row takes, in heights of its type.
const ROW_HEIGHT: [f32; 2] = [1.25, 1.9];
const NAME_GAP: f32 = 8.0;
const COLUMN_GAP: f32 = 12.0;

struct Column {
    rows: Vec<[Arc<Galley>; 2]>,
    sign_width: f32,
    width: f32,
}

impl Canvas<'_> {
    pub(super) fn legend(&self, legend: &[(String, String)], rect: Rect) {
        if legend.is_empty() {
            return;
        }
        let mut settings = SIZES.into_iter().flat_map(|size| [1, 2].map(|columns| (size, columns)));
        let whole = settings.find_map(|(size, count)| {
            let rows = legend.len().div_ceil(count);
            let has_height = rows as f32 * ROW_HEIGHT[0] * size <= rect.height();
            let columns = has_height.then(|| self.set_columns(legend, rows, size, f32::INFINITY))?;
            (total_width(&columns) <= rect.width()).then_some((size, columns))
        });
        let (size, columns) = whole.unwrap_or_else(|| {
            let (size, width) = (SIZES[SIZES.len() - 1], (rect.width() - COLUMN_GAP) / 2.0);
            (size, self.set_columns(legend, legend.len().div_ceil(2), size, width))
        });

        let row_height = (rect.height() / columns[0].rows.len() as f32).min(ROW_HEIGHT[1] * size);
        let spare = (rect.width() - total_width(&columns)).max(0.0) / columns.len() as f32;
        let mut corner = rect.min;
        for Column { rows, sign_width, width } in &columns {
            for (index, [sign, name]) in rows.iter().enumerate() {
                let at = corner + Vec2::DOWN * row_height * (index as f32 + 0.5);
                self.place(sign, at + vec2(sign_width / 2.0, 0.0), Align2::CENTER_CENTER, GOLD);
                self.place(name, at + vec2(sign_width + NAME_GAP, 0.0), Align2::LEFT_CENTER, CREAM);
            }
            corner.x += width + COLUMN_GAP + spare;
        }
    }

    /// Names are cut short to keep a column within `widest`.
    fn set_columns(&self, legend: &[(String, String)], rows: usize, size: f32, widest: f32) -> Vec<Column> {
        let column = |entries: &[(String, String)]| {
            // A lone symbol is set larger than a key's name, to be told from its neighbours.
            let sign = |sign: &str| {
                let size = if sign.chars().count() == 1 { size + 3.0 } else { size };
                self.wrap(sign, theme::glyphs(size), f32::INFINITY, Align::LEFT)
            };
            let sign_width = entries.iter().map(|(text, _)| sign(text).size().x).fold(size, f32::max);
            let name = |name: &str| self.fitted(name, theme::body(size), widest - sign_width - NAME_GAP);
            let rows = Vec::from_iter(entries.iter().map(|entry| [sign(&entry.0), name(&entry.1)]));
            let name_width = rows.iter().map(|[_, name]| name.size().x).fold(0.0, f32::max);
            Column { rows, sign_width, width: sign_width + NAME_GAP + name_width }
        };
        legend.chunks(rows).map(column).collect()
    }
}

fn total_width(columns: &[Column]) -> f32 {
    columns.iter().map(|column| column.width + COLUMN_GAP).sum::<f32>() - COLUMN_GAP
}
