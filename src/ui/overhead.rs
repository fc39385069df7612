//! Numbers and words that float over the world.

use egui::emath::easing;
use egui::{Align, Align2, Color32, Pos2, Rect, vec2};
use glam::Vec3;

use super::theme::{self, CORAL, CREAM, CYAN, GOLD, INK};
use super::{Canvas, Interest};
use crate::view::{Label, Tone};

const CRITICAL: Color32 = Color32::from_rgb(0xff, 0x9d, 0x33);

impl Canvas<'_> {
    pub fn project(&self, point: Vec3) -> Pos2 {
        let screen = self.layout.screen;
        let share = self.camera.screen_position(point, screen.aspect_ratio());
        screen.lerp_inside(vec2(share.x, share.y))
    }

    pub fn labels(&mut self, labels: &[Label]) {
        self.labels_by(labels, Self::project);
    }

    pub fn labels_by(&mut self, labels: &[Label], project: impl Fn(&Self, Vec3) -> Pos2) {
        let (numbers, mut taken) = (self.damage_numbers, Vec::<Rect>::new());
        let hero = self.last_drawn.subjects.iter().find(|subject| subject.interest == Interest::Hero);
        for label in labels.iter().filter(|label| numbers || !label.tone.is_damage_number()) {
            let (text, size, colour) = match label.tone {
                Tone::Damage(amount) => (format!("{amount:.0}"), 22.0, CREAM),
                Tone::Critical(amount) => (format!("{amount:.0}!"), 29.0, CRITICAL),
                Tone::Minor(amount, light) => {
                    let [red, green, blue] = light.lerp(Vec3::ONE, 0.15).to_array();
                    (format!("{:.0}", amount.max(1.0)), 17.0, egui::Rgba::from_rgb(red, green, blue).into())
                }
                Tone::Wound(amount) => (format!("−{amount:.0}"), 25.0, CORAL),
                Tone::Gold(amount) => (format!("+{amount} gold"), 21.0, GOLD),
                Tone::Healing(amount) => (format!("+{amount:.0}"), 23.0, theme::GREEN),
                Tone::Word(word) => (word.into(), 18.0, theme::FADED),
                Tone::Level(level) => (format!("Level {level}"), 25.0, CYAN),
            };
            let size = if self.layout.compact { 0.8 * size } else { size };
            let rise = if label.target.is_some() { 0.6 } else { 1.3 } * easing::exponential_out(label.progress);
            let mut at = project(self, label.position) - vec2(0.0, size * (0.5 + rise));
            if label.target.is_some() {
                // A total steps aside for the hero, and gives way to another number or a panel.
                let extent = vec2(0.55 * text.len() as f32 + 0.4, 1.0) * size;
                if let Some(hero) = hero.map(|hero| hero.body.expand2(extent / 2.0)).filter(|hero| hero.contains(at)) {
                    at.x = if at.x < hero.center().x { hero.left() } else { hero.right() };
                }
                let rect = Rect::from_center_size(at, extent);
                let panels = self.last_drawn.panels.iter().map(|panel| &panel.rect);
                // Only the first may lie over another enemy, so that a blow into a crowd still shows one.
                let mut bodies = self.last_drawn.subjects.iter().filter(|subject| subject.interest == Interest::Crowd);
                let is_over_another = !taken.is_empty() && bodies.any(|subject| subject.body.contains(at));
                if is_over_another || taken.iter().chain(panels).any(|other| other.intersects(rect)) {
                    continue;
                }
                taken.push(rect);
            }
            // It fades quickly, since a half-faded number is only dirt on the picture.
            self.faded(((1.0 - label.progress) * 20.0).min(1.0), |canvas| canvas.outlined(&text, size, at, colour));
        }
    }

    /// Centred, and readable over any ground.
    pub fn outlined(&self, text: &str, size: f32, at: Pos2, colour: Color32) {
        let galley = self.wrap(text, theme::body(size), f32::INFINITY, Align::LEFT);
        let corner = at - galley.size() / 2.0;
        for offset in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.2, 1.2), vec2(-1.2, 1.2)] {
            self.painter.galley(corner + offset, galley.clone(), INK);
        }
        self.place(&galley, at, Align2::CENTER_CENTER, colour);
    }
}
