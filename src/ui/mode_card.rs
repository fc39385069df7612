//! A mode's illustrated card, for the home screen and the end of a first run.

use egui::epaint::RectShape;
use egui::{Align, Align2, Color32, ColorImage, Rect, Stroke, StrokeKind, TextureHandle, Vec2, pos2, vec2};

use super::Canvas;
use super::icons::Icon;
use super::theme::{self, CREAM, FADED, GOLD, INK, MOSS, MUTED_GOLD};
use crate::assets;

const RADIUS: f32 = 12.0;

#[derive(Clone, Debug)]
pub struct ModeCard {
    /// The mode's, which is also its picture's.
    pub name: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    /// How far the player has got in it.
    pub progress: String,
}

impl Canvas<'_> {
    /// The picture is beside the words on a low card, and behind them on any other.
    pub fn mode_card(&self, card: &ModeCard, rect: Rect, lit: f32) {
        let is_low = rect.height() < 100.0 || (rect.height() < 150.0 && rect.aspect_ratio() > 1.8);
        self.halo(rect.translate(vec2(0.0, 4.0)), RADIUS, 18.0, Color32::from_black_alpha(150));
        self.halo(rect, RADIUS, 26.0, GOLD.gamma_multiply(0.55 * lit));
        self.fill_downward(rect, RADIUS, [MOSS, INK]);
        let frame = if is_low {
            rect.with_max_x(rect.left() + (0.26 * rect.width() + 0.25 * rect.height()).min(130.0))
        } else {
            rect
        };
        self.mode_picture(card.name, frame, lit);

        let words = if is_low { rect.with_min_x(frame.right()) } else { rect }.shrink2(vec2(10.0, 6.0));
        let scale = (words.width() / 250.0).clamp(0.72, 1.1).min(if is_low { 0.85 } else { 1.1 });
        let blurb_room = vec2(words.width(), if is_low { rect.height() - 46.0 } else { 44.0 * scale });
        let mut lines = vec![(self.fitted(card.title, theme::title((22.0 * scale).round()), words.width()), GOLD)];
        let blurb = self.fitted_in(card.blurb, theme::body((16.5 * scale).max(13.0).round()), blurb_room, Align::LEFT);
        // Cards side by side have their titles level, though one's blurb takes a line less.
        let spare = if is_low || blurb.elided || blurb.rows.len() > 1 { 0.0 } else { blurb.size().y };
        lines.extend((!blurb.elided).then_some((blurb, CREAM)));
        let progress = self.fitted(&card.progress, theme::body((15.0 * scale).max(12.0).round()), words.width());
        lines.extend((!card.progress.is_empty()).then_some((progress, FADED.lerp_to_gamma(GOLD, 0.4))));
        let height = spare + lines.iter().map(|(line, _)| line.size().y - 2.0).sum::<f32>();
        let mut at =
            pos2(words.left(), if is_low { words.center().y - height / 2.0 } else { words.bottom() - height - 3.0 });
        if !is_low {
            let [clear, dark] = [Color32::TRANSPARENT, INK.gamma_multiply(0.88)];
            let fade = Rect::from_x_y_ranges(rect.x_range(), (at.y - 36.0).max(rect.top() + RADIUS)..=at.y + 8.0);
            self.fill_downward(fade, 0.0, [clear, dark]);
            let corners = egui::CornerRadius { sw: RADIUS as u8, se: RADIUS as u8, ..Default::default() };
            self.painter.rect_filled(rect.with_min_y(fade.bottom()), corners, dark);
        }
        for (line, colour) in lines {
            at.y = self.place(&line, at, Align2::LEFT_TOP, colour).bottom() - 2.0;
        }
        let border = Stroke::new(1.2 + 1.6 * lit, MUTED_GOLD.lerp_to_gamma(GOLD, lit));
        self.painter.rect_stroke(rect, RADIUS, border, StrokeKind::Inside);
    }

    /// It fills the frame, and draws a little nearer when lit. A browser shows an icon until the picture has come.
    fn mode_picture(&self, name: &'static str, frame: Rect, lit: f32) {
        let (context, id) = (self.ui.ctx(), egui::Id::unique(("mode picture", name)));
        let texture = context.data(|data| data.get_temp::<TextureHandle>(id)).or_else(|| {
            let (size, pixels) = assets::mode_picture(name)?;
            let texture = context.load_texture(name, ColorImage::from_rgb(size, &pixels), Default::default());
            context.data_mut(|data| data.insert_temp(id, texture.clone()));
            Some(texture)
        });
        let Some(texture) = texture else {
            self.drawn.borrow().lacks_pictures.set(true);
            return self.icon(Icon::Gate, frame.lerp_inside(vec2(0.5, 0.4)), 0.22 * frame.size().min_elem());
        };
        let fit = frame.size() / texture.resolution_vec2();
        let seen = fit / fit.max_elem() * (0.96 - 0.06 * lit);
        let uv = Rect::from_min_size(((Vec2::splat(1.0) - seen) * vec2(0.5, 0.35)).to_pos2(), seen);
        let tint = Color32::from_gray(225).lerp_to_gamma(Color32::WHITE, lit);
        self.painter.add(RectShape::filled(frame, RADIUS, tint).with_texture(texture.id(), uv));
    }
}
