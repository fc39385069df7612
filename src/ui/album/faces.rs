//! How an album's tabs, tiles, card and table look.

use egui::{Align, Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::{NAMED_TAB, Picture, Tab, TableRow, Tile};
use crate::ui::Canvas;
use crate::ui::emblem::{Emblem, Frame};
use crate::ui::list_detail::Details;
use crate::ui::theme::{self, CREAM, FADED, GOLD, INK, MUTED_GOLD, ORANGE};

/// The picture of what has yet to be earned.
const UNLIT: Color32 = Color32::from_rgb(0x74, 0x80, 0x78);

fn share_of([done, all]: [u64; 2]) -> f32 {
    done as f32 / all.max(1) as f32
}

impl Canvas<'_> {
    pub(super) fn progress_bar(&self, track: Rect, share: f32) {
        let (radius, rim) = (track.height() / 2.0, Stroke::new(1.0, MUTED_GOLD.gamma_multiply(0.3)));
        self.painter.rect(track, radius, Color32::from_black_alpha(170), rim, StrokeKind::Outside);
        if share > 0.0 {
            let filled = track.with_max_x(track.left() + (track.width() * share.min(1.0)).max(track.height()));
            let colour =
                |at: Pos2| ORANGE.lerp_to_gamma(GOLD, ((at.x - filled.left()) / filled.width()).clamp(0.0, 1.0));
            self.gradient(Shape::rect_filled(filled, radius, Color32::WHITE), colour);
        }
    }

    pub(super) fn tab_face(&mut self, tab: &Tab, rect: Rect, is_open: bool, has_focus: bool) {
        if has_focus {
            self.halo(rect, 9.0, 16.0, ORANGE.gamma_multiply(0.8));
        }
        self.row_face(rect, if has_focus { 1.0 } else { 0.45 * f32::from(u8::from(is_open)) });
        if is_open {
            let mark = Rect::from_center_size(rect.center_bottom() - vec2(0.0, 3.0), vec2(rect.width() - 18.0, 2.5));
            self.painter.rect_filled(mark, 1.2, GOLD);
        }
        let name =
            (rect.width() + 3.0 >= NAMED_TAB).then(|| self.fitted(tab.name, theme::title(14.5), rect.width() - 42.0));
        let width = name.as_ref().map_or(0.0, |name| name.size().x + 6.0);
        let centre = rect.center() - vec2(width / 2.0, 1.0);
        self.faded(if is_open { 1.0 } else { 0.6 }, |canvas| canvas.icon(tab.icon, centre, 12.0));
        if let Some(name) = name {
            self.place(&name, centre + vec2(18.0, 0.0), Align2::LEFT_CENTER, if is_open { GOLD } else { FADED });
        }
    }

    fn picture(&self, tile: &Tile, centre: Pos2, radius: f32, glow: f32) {
        match tile.picture {
            Picture::Icon(icon) if tile.is_held => {
                self.emblem(&Emblem::plain(icon), centre, radius, glow);
                self.painter.circle_stroke(centre, 0.94 * radius, Stroke::new(0.1 * radius, GOLD));
            }
            Picture::Icon(icon) => {
                self.painter.circle(
                    centre,
                    0.94 * radius,
                    INK,
                    Stroke::new(1.0, Frame::Round.colour().gamma_multiply(0.5)),
                );
                self.tinted_icon(icon, centre, 0.62 * radius, Some(UNLIT));
            }
            Picture::Glyph(glyph, colour) => {
                let colour = if tile.is_held { colour.lerp_to_gamma(Color32::WHITE, 0.15) } else { UNLIT };
                let (cell, rim) =
                    (Rect::from_center_size(centre, Vec2::splat(1.8 * radius)), colour.gamma_multiply(0.45));
                let fill = INK.lerp_to_gamma(colour, if tile.is_held { 0.16 } else { 0.0 });
                self.painter.rect(cell, 0.3 * radius, fill, Stroke::new(1.0, rim), StrokeKind::Inside);
                self.painter.text(centre, Align2::CENTER_CENTER, glyph, theme::glyphs((1.35 * radius).round()), colour);
            }
        }
    }

    pub(super) fn tile_face(&self, tile: &Tile, rect: Rect, lit: f32) {
        self.row_face(rect, lit);
        let radius = (0.37 * rect.height()).min(0.115 * rect.width());
        let centre = rect.left_center() + vec2(1.35 * radius, 0.0);
        self.picture(tile, centre, radius, 0.0);
        let mut words = rect.with_min_x(centre.x + 1.3 * radius).with_max_x(rect.right() - 6.0).shrink2(vec2(0.0, 2.0));
        if let Some(progress) = tile.progress.filter(|_| !tile.is_held) {
            let foot = words.bottom() - if self.layout.compact { 3.0 } else { 6.0 };
            let track = Rect::from_min_max(pos2(words.left(), foot - 3.0), pos2(words.right() - 4.0, foot));
            self.progress_bar(track, share_of(progress));
            words.max.y = track.top();
        }
        let font = theme::body(if self.layout.compact { 14.5 } else { 17.5 });
        let name = self.fitted_in(&tile.name, font, words.size(), Align::LEFT);
        let colour = if tile.is_held { CREAM } else { FADED.gamma_multiply(0.85) };
        self.place(&name, words.left_center(), Align2::LEFT_CENTER, colour.lerp_to_gamma(GOLD, lit));
    }

    pub(super) fn tile_card(&self, tile: &Tile, card: Rect) {
        self.painter.rect(
            card,
            10.0,
            INK.gamma_multiply(0.6),
            Stroke::new(1.0, MUTED_GOLD.gamma_multiply(0.4)),
            StrokeKind::Inside,
        );
        let is_roomy = card.height() > 380.0;
        let mut room = card.shrink(if is_roomy { 18.0 } else { 9.0 });
        let glow = if tile.is_held { 0.35 } else { 0.0 };
        room.min.y = if is_roomy {
            self.picture(tile, room.center_top() + vec2(0.0, 50.0), 44.0, glow);
            let name = self.fitted_in(&tile.name, theme::title(22.0), vec2(room.width(), 62.0), Align::Center);
            let name = self.place(&name, room.center_top() + vec2(0.0, 106.0), Align2::CENTER_TOP, GOLD);
            let kind = self.fitted(&tile.kind, theme::body(16.0), room.width());
            let kind = self.place(&kind, name.center_bottom(), Align2::CENTER_TOP, FADED);
            self.flourish(kind.center_bottom() + vec2(0.0, 12.0), 0.45 * room.width());
            kind.bottom() + 26.0
        } else {
            self.picture(tile, room.min + Vec2::splat(21.0), 21.0, glow);
            let (at, width) = (room.min + vec2(50.0, 0.0), room.width() - 50.0);
            let name = self.fitted_in(&tile.name, theme::title(16.5), vec2(width, 38.0), Align::LEFT);
            let name = self.place(&name, at, Align2::LEFT_TOP, GOLD);
            let kind = self.fitted(&tile.kind, theme::body(14.0), width);
            self.place(&kind, name.left_bottom() - vec2(0.0, 1.0), Align2::LEFT_TOP, FADED).bottom().max(at.y + 42.0)
                + 5.0
        };
        if let Some(progress @ [done, all]) = tile.progress {
            let at = room.right_bottom() - vec2(0.0, 9.0);
            let reading = self.text(&format!("{done} / {all}"), theme::body(16.0), at, Align2::RIGHT_CENTER, GOLD);
            let track = Rect::from_min_max(pos2(room.left(), at.y - 4.0), pos2(reading.left() - 10.0, at.y + 4.0));
            self.progress_bar(track, share_of(progress));
            room.max.y -= 22.0;
        }
        self.passage(&Details { lines: tile.lines.clone(), ..Details::default() }, room);
    }

    /// The first column is words, and the rest are figures.
    pub(super) fn table(&self, columns: &[(&str, f32)], rows: &[TableRow], room: Rect) {
        let height = (room.height() / (rows.len() + 1) as f32).min(52.0);
        let size = (0.62 * height).min(room.width() / 20.0).clamp(12.0, 21.0);
        let band =
            |row: usize| Rect::from_min_size(room.min + vec2(0.0, height * row as f32), vec2(room.width(), height));
        let write = |row: usize, column: usize, text: &str, font, colour| {
            let inner = band(row).shrink2(vec2(0.5 * size, 0.0));
            let left = inner.left() + inner.width() * columns[..column].iter().map(|(_, share)| share).sum::<f32>();
            let width = inner.width() * columns[column].1;
            let (x, anchor) =
                if column == 0 { (left, Align2::LEFT_CENTER) } else { (left + width, Align2::RIGHT_CENTER) };
            self.place(&self.fitted(text, font, width - 4.0), pos2(x, inner.center().y), anchor, colour);
        };
        for (column, (name, _)) in columns.iter().enumerate() {
            write(0, column, name, theme::body((0.8 * size).max(12.0)), FADED);
        }
        for (index, row) in rows.iter().enumerate() {
            self.row_face(band(index + 1).shrink2(vec2(0.0, (0.04 * height).max(0.6))), 0.0);
            for (column, text) in row.cells.iter().enumerate().take(columns.len()) {
                let colour = if column == 0 { row.colour } else { CREAM };
                write(
                    index + 1,
                    column,
                    text,
                    theme::body(size),
                    colour.gamma_multiply(if row.is_dim { 0.6 } else { 1.0 }),
                );
            }
        }
    }
}
