//! Lines of text over the game: a mode's message and hint, and the app's notices.

use std::sync::Arc;

use egui::emath::easing;
use egui::{Align, Align2, Color32, Galley, Pos2, Rect, Vec2, pos2, vec2};

use super::drawn::{Interest, Layer, NoticePlace};
use super::theme::{self, CREAM, FADED, GOLD, INK};
use super::{Canvas, TOUCH_TARGET};

const MESSAGE: &str = "message";
const WIDEST: f32 = 720.0;
/// A banner wraps no narrower than this where there is room.
const NARROWEST: f32 = 240.0;
/// Round a banner's text, in heights of its type.
const PADDING: Vec2 = vec2(1.6, 0.7);
const GAP: f32 = 6.0;

/// What it costs a notice to cover a square point of each thing. Each point from its usual place costs 1.
mod cost {
    pub const TITLE: f32 = 200.0;
    pub const HERO: f32 = 20.0;
    pub const CONTROL: f32 = 8.0;
    pub const TEXT: f32 = 3.0;
    pub const MODAL: f32 = 0.2;
}

impl Canvas<'_> {
    /// A centred line that eases in, stays for `life` seconds in all, and fades.
    pub fn message(&mut self, text: &str, age: f32, life: f32) {
        if age >= life || self.was_covered {
            return;
        }
        self.announce(text);
        let size = if self.layout.compact { 18.0 } else { 26.0 };
        let (room, centre) = (self.message_room(size), self.layout.screen.center().x);
        let centred = 2.0 * (centre - room.left()).min(room.right() - centre);
        let width = centred.max(room.width().min(1.2 * NARROWEST)).min(WIDEST);
        let galley = self.wrap(text, theme::body(size), width - PADDING.x * size, Align::Center);
        let size = galley.size() + PADDING * size;
        let left = (centre - size.x / 2.0).min(room.right() - size.x).max(room.left());
        self.banner(MESSAGE, &galley, Rect::from_min_size(pos2(left, room.top()), size), age, life);
    }

    /// A name in large type over a line about it, high in the middle, with a message's timing.
    pub fn title_card(&mut self, name: &str, line: &str, age: f32, life: f32) {
        if !(0.0..life).contains(&age) || self.was_covered {
            return;
        }
        self.announce(&format!("{name}: {line}"));
        let size: f32 = if self.layout.compact { 26.0 } else { 42.0 };
        let (room, centre) = (self.layout.safe, self.layout.screen.center().x);
        // It would rather be lower than off centre, since it stands over what it names.
        let half = (5.5 * size).min(self.layout.corner_buttons[0].left() - GAP - centre);
        let mut room = Rect::from_x_y_ranges(centre - half..=centre + half, room.y_range());
        for panel in
            self.drawn.borrow().panels.iter().filter(|panel| panel.rect.bottom() < self.layout.screen.center().y)
        {
            if panel.rect.x_range().intersects(room.x_range()) {
                room.min.y = room.min.y.max(panel.rect.bottom() + 1.0);
            }
        }
        let width = room.width();
        let name = self.fitted(name, theme::title(size), width);
        let line = self.wrap(line, theme::body((0.44 * size).max(14.0)), width, Align::Center);
        let extent = vec2(width, name.size().y + line.size().y + 10.0);
        let (rect, shown) = (Rect::from_min_size(room.min, extent), easing::cubic_out((age / 0.5).min(1.0)));
        self.faded(shown * ((life - age) / 0.4).min(1.0), |canvas| {
            canvas.text_panel(MESSAGE, rect, |canvas| {
                let shade = INK.gamma_multiply(0.72 * canvas.plate_opacity());
                for side in [rect.left_bottom(), rect.right_bottom()] {
                    let half =
                        egui::Shape::rect_filled(Rect::from_two_pos(rect.center_top(), side), 0.0, Color32::WHITE);
                    canvas.gradient(half, |at| {
                        shade.gamma_multiply((1.0 - 2.0 * (at.x - rect.center().x).abs() / width).max(0.0))
                    });
                }
                let rule = canvas.place(&name, rect.center_top(), Align2::CENTER_TOP, GOLD).center_bottom();
                canvas.flourish(rule, 10.0 + (0.5 * width - 10.0) * shown);
                canvas.place(&line, rule + vec2(0.0, 6.0), Align2::CENTER_TOP, CREAM);
            })
        });
    }

    /// Like a message, but in the corner that has no buttons, `lift` above its foot. It leaves the middle clear.
    pub fn corner_message(&mut self, text: &str, lift: f32, age: f32, life: f32) {
        if age >= life || self.was_covered {
            return;
        }
        self.announce(text);
        let (layout, size) = (self.layout, if self.layout.compact { 14.0 } else { 20.0 });
        let width = layout.beside_buttons().width().min(if layout.compact { 180.0 } else { 330.0 });
        let galley = self.wrap(text, theme::body(size), width - PADDING.x * size, Align::Center);
        let room = layout.safe.with_max_y(layout.foot - lift);
        let rect = layout.hint_corner().align_size_within_rect(galley.size() + PADDING * size, room);
        self.banner(MESSAGE, &galley, rect, age, life);
    }

    /// Below the panels that cross the middle of the screen, and between those at its sides.
    fn message_room(&self, size: f32) -> Rect {
        let (drawn, centre) = (self.drawn.borrow(), self.layout.screen.center());
        // The corner buttons are drawn later, and have not moved since the last frame.
        let later = self.last_drawn.panels.iter().filter(|panel| panel.name == Self::CORNER_BUTTON);
        let mut panels = Vec::from_iter(drawn.panels.iter().chain(later).map(|panel| panel.rect.expand(GAP)));
        panels.retain(|panel| panel.top() < centre.y);
        panels.sort_by(|a, b| a.top().total_cmp(&b.top()));
        let top = self.layout.message.y - size;
        let mut room = Rect::from_x_y_ranges(self.layout.safe.x_range(), top..=top + 4.0 * size);
        // A wide screen has no height to spare, so there it would rather be off centre.
        let clearance = if self.layout.is_portrait() { NARROWEST / 3.0 } else { NARROWEST / 8.0 };
        for panel in &panels {
            if panel.intersects(room) && panel.x_range().expand(clearance).contains(centre.x) {
                room = room.translate(vec2(0.0, panel.bottom() - room.top()));
            }
        }
        for panel in panels.iter().filter(|panel| panel.shrink(0.5).intersects(room)).collect::<Vec<_>>() {
            if panel.center().x < centre.x {
                room.min.x = room.min.x.max(panel.right());
            } else {
                room.max.x = room.max.x.min(panel.left());
            }
        }
        room
    }

    /// Like a message, but from the app rather than the game. It goes wherever it covers least.
    ///
    /// Returns whether it was tapped away, which it can be where it had to cover a control.
    pub fn notice(&mut self, text: &str, age: f32, life: f32) -> bool {
        // One that stays tells how some work is going.
        text.lines().for_each(|line| self.announce_line(line, life.is_infinite()));
        let size = if self.layout.compact { 14.0 } else { 16.0 };
        let set = |width: f32| self.wrap(text, theme::body(size), width - PADDING.x * size, Align::Center);
        let obstacles = self.notice_obstacles();
        let covered = |rect: Rect| -> f32 {
            let overlaps = obstacles.iter().filter(|(obstacle, _)| obstacle.intersects(rect));
            // To cut into a title at all spoils the whole of it.
            let is_spoilt = |obstacle: &Rect, cost: f32| cost == cost::TITLE && obstacle.shrink(2.0).intersects(rect);
            let area = |obstacle: &Rect, cost| {
                if is_spoilt(obstacle, cost) { *obstacle } else { obstacle.intersect(rect) }.area()
            };
            overlaps.map(|(obstacle, cost)| area(obstacle, *cost) * cost).sum()
        };
        let is_still_good = |last: &NoticePlace| {
            last.text == text
                && self.last_drawn.modal == self.drawn.borrow().modal
                && self.layout.safe.expand(1.0).contains_rect(last.rect)
                && covered(last.rect) <= last.cost + 1.0
        };
        let place = self.last_drawn.notice.clone().filter(is_still_good).unwrap_or_else(|| {
            let room = if self.is_covered { self.layout.safe } else { self.layout.notice_room() };
            let (usual, widest) = (room.center_bottom(), room.width().min(WIDEST));
            // The second fits between a list's page buttons, and the third over half of a wide panel.
            let inner = self.drawn.borrow().modal.map_or(widest, |modal| modal.width() - 2.6 * TOUCH_TARGET);
            let widths = [widest, inner.min(widest), (widest / 2.0).max(NARROWEST).min(widest)];
            let places = widths.into_iter().flat_map(|width| {
                let size = set(width).size() + PADDING * size;
                places_within(self.layout.safe, usual, size).map(move |rect| (rect, width))
            });
            let costed =
                places.map(|(rect, width)| (covered(rect) + rect.center_bottom().distance(usual), rect, width));
            let (_, rect, wrap_width) = costed.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, room, widest));
            NoticePlace { text: text.into(), rect, wrap_width, cost: covered(rect) }
        });
        let (rect, galley) = (place.rect, set(place.wrap_width));
        self.banner("notice", &galley, rect, age, life);
        self.drawn.get_mut().notice = Some(place);
        // It takes the press, so that no control is live unseen.
        self.zones.buttons.iter().any(|button| button.intersects(rect))
            && self.ui.interact(rect, egui::Id::unique("notice"), egui::Sense::CLICK).clicked()
    }

    /// Each with its cost.
    fn notice_obstacles(&self) -> Vec<(Rect, f32)> {
        let drawn = self.drawn.borrow();
        let mut obstacles = Vec::from_iter(self.zones.buttons.iter().map(|button| (*button, cost::CONTROL)));
        obstacles.extend(drawn.modal.map(|modal| (modal, cost::MODAL)));
        for text in drawn.texts.iter().filter(|text| text.layer == Layer::Modal) {
            obstacles.push((text.ink.expand(2.0), if text.is_title() { cost::TITLE } else { cost::TEXT }));
        }
        for panel in &drawn.panels {
            let cost = match (self.is_covered, panel.name) {
                (true, _) => cost::MODAL,
                (false, MESSAGE) => cost::TITLE,
                (false, _) => cost::CONTROL,
            };
            obstacles.push((panel.rect.expand(GAP / 2.0), cost));
        }
        let heroes = drawn.subjects.iter().filter(|subject| subject.interest == Interest::Hero && !self.is_covered);
        obstacles.extend(heroes.map(|hero| (hero.body.expand(2.0 * GAP), cost::HERO)));
        obstacles
    }

    fn banner(&mut self, name: &'static str, galley: &Arc<Galley>, rect: Rect, age: f32, life: f32) {
        let shown = easing::cubic_out((age / 0.3).clamp(0.0, 1.0));
        self.faded(shown * ((life - age) / 0.5).clamp(0.0, 1.0), |canvas| {
            canvas.text_panel(name, rect, |canvas| {
                let rect = rect.translate(vec2(0.0, -GAP * (1.0 - shown)));
                canvas.panel(rect, 12.0);
                canvas.place(galley, rect.center(), Align2::CENTER_CENTER, CREAM);
            })
        });
    }

    pub fn hint(&mut self, text: &str) {
        if !self.was_covered {
            self.announce(text);
        }
        let (size, pad) = if self.layout.compact { (13.5, vec2(10.0, 7.0)) } else { (15.5, vec2(14.0, 10.0)) };
        let galley = self.wrap(text, theme::body(size), self.layout.hint.width() - 2.0 * pad.x, Align::LEFT);
        let rect = self.layout.hint_corner().align_size_within_rect(galley.size() + 2.0 * pad, self.layout.hint);
        self.hud_panel("hint", rect, |canvas| {
            canvas.panel(rect, 10.0);
            canvas.place(&galley, rect.center(), Align2::CENTER_CENTER, CREAM.lerp_to_gamma(FADED, 0.4));
        });
    }
}

/// Rectangles of a size that could be tried: the usual one, and then down the middle and each side of the room.
fn places_within(room: Rect, usual: Pos2, size: Vec2) -> impl Iterator<Item = Rect> {
    let spare = (room.size() - size).max(Vec2::ZERO);
    let rows = (spare.y / GAP).ceil().max(1.0);
    let share = move |row: u32| [0.5, 0.0, 1.0].map(|across| vec2(across, row as f32 / rows));
    let corners = (0..=rows as u32).flat_map(share).map(move |share| room.min + spare * share);
    let usual = Some(Align2::CENTER_BOTTOM.anchor_size(usual, size)).filter(|rect| room.contains_rect(*rect));
    usual.into_iter().chain(corners.map(move |corner| Rect::from_min_size(corner, size)))
}
