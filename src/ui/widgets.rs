//! The parts of a HUD: gauges, the ATTACK button and the joystick.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::Canvas;
use super::icons::Icon;
use super::theme::{self, CREAM, FADED, GOLD, INK, MUTED_GOLD, ORANGE, UMBER};
use crate::input::{Action, Joystick};

pub struct Gauge<'a> {
    pub icon: Icon,
    pub name: &'a str,
    pub reading: String,
    pub fill: f32,
    /// A pale tail from `fill` to here shows what was just lost.
    pub drain: f32,
    pub colours: [Color32; 2],
    /// From 0 to 1: the panel glows as a warning.
    pub alarm: f32,
}

impl Canvas<'_> {
    pub fn gauge(&self, rect: Rect, gauge: &Gauge<'_>) {
        let measures = if self.layout.compact { [8.0, 10.0, 6.0, 16.0] } else { [13.0, 17.0, 12.0, 21.0] };
        self.measured_gauge(rect, gauge, measures);
    }

    /// For one of [`Layout::slim_panels`](super::Layout::slim_panels), or a strip as thin.
    pub fn slim_gauge(&self, rect: Rect, gauge: &Gauge<'_>) {
        let measures = if self.layout.compact { [5.5, 9.0, 5.0, 16.0] } else { [7.5, 11.0, 8.0, 19.0] };
        self.measured_gauge(rect, gauge, measures);
    }

    fn measured_gauge(&self, rect: Rect, gauge: &Gauge<'_>, [pad, icon, thickness, size]: [f32; 4]) {
        let compact = self.layout.compact;
        if gauge.alarm > 0.0 {
            self.halo(rect.expand(5.0), 12.0, 22.0, gauge.colours[0].gamma_multiply(gauge.alarm));
        }
        self.panel(rect, if compact { 9.0 } else { 12.0 });
        self.icon(gauge.icon, rect.left_center() + vec2(pad + icon, 0.0), icon * (1.0 + 0.15 * gauge.alarm));
        let bottom = rect.bottom() - 0.85 * pad;
        let track = Rect::from_min_max(
            pos2(rect.left() + 2.0 * (pad + icon), bottom - thickness),
            pos2(rect.right() - pad, bottom),
        );
        let line = (rect.top() + track.top()) / 2.0 + 1.0;
        let reading =
            self.text(&gauge.reading, theme::body(size), pos2(track.right(), line), Align2::RIGHT_CENTER, CREAM);
        let name = self.fitted(gauge.name, theme::title(0.68 * size), reading.left() - track.left() - 6.0);
        self.place(&name, pos2(track.left(), line + 1.0), Align2::LEFT_CENTER, FADED);

        let radius = thickness / 2.0;
        let part = |share: f32| track.with_max_x(track.left() + (track.width() * share.min(1.0)).max(thickness));
        self.painter.rect(
            track,
            radius,
            Color32::from_black_alpha(170),
            Stroke::new(1.0, MUTED_GOLD.gamma_multiply(0.3)),
            StrokeKind::Outside,
        );
        if gauge.drain > gauge.fill + 0.002 {
            self.painter.rect_filled(part(gauge.drain), radius, CREAM.gamma_multiply(0.85));
        }
        if gauge.fill > 0.002 {
            let (filled, [from, to]) = (part(gauge.fill), gauge.colours);
            let colour = |at: Pos2| from.lerp_to_gamma(to, ((at.x - filled.left()) / filled.width()).clamp(0.0, 1.0));
            self.gradient(Shape::rect_filled(filled, radius, Color32::WHITE), colour);
            self.fill_downward(
                filled.shrink(1.0),
                radius,
                [Color32::from_white_alpha(60), Color32::from_black_alpha(40)],
            );
        }
    }

    /// Named figures side by side in one panel.
    pub fn tallies(&self, rect: Rect, tallies: &[(&str, String, Color32)]) {
        self.panel(rect, if self.layout.compact { 9.0 } else { 12.0 });
        let (name_size, value_size) = if self.layout.compact { (10.0, 17.0) } else { (12.5, 25.0) };
        let width = rect.width() / tallies.len() as f32;
        for (index, (name, value, colour)) in tallies.iter().enumerate() {
            let left = rect.left() + width * index as f32;
            let at = |share: f32| pos2(left + width / 2.0, rect.top() + share * rect.height());
            self.text(name, theme::title(name_size), at(0.28), Align2::CENTER_CENTER, FADED);
            self.text(value, theme::body(value_size), at(0.66), Align2::CENTER_CENTER, *colour);
            if index > 0 {
                self.painter.vline(
                    left,
                    rect.y_range().shrink(0.22 * rect.height()),
                    Stroke::new(1.0, MUTED_GOLD.gamma_multiply(0.4)),
                );
            }
        }
    }

    /// Taps here attack, even once the button is gone, so that a thumb still tapping answers no menu.
    pub fn keep_attack_zone(&mut self) {
        // A thumb aims less well than it thinks.
        self.zones.attack = Some((self.layout.attack.center(), self.layout.attack.width() / 2.0 + 14.0));
    }

    /// `readiness` runs from 0 at a swing to 1 when the next is ready.
    pub fn attack_button(&mut self, readiness: f32) {
        let (centre, full) = (self.layout.attack.center(), self.layout.attack.width() / 2.0);
        self.keep_attack_zone();
        let radius = full - if self.controls.attack_is_down() { 10.0 } else { 7.0 };
        self.panel(self.layout.attack, full);
        let fill = [
            Color32::from_rgb(0xff, 0xe9, 0xa6),
            GOLD,
            Color32::from_rgb(0xec, 0x9c, 0x38),
            ORANGE.lerp_to_gamma(UMBER, 0.12),
        ];
        self.radial(
            centre,
            radius,
            vec2(-0.15, -0.35) * radius,
            &fill.map(|colour| colour.lerp_to_gamma(UMBER, 0.3 * (1.0 - readiness))),
        );
        self.painter.circle_stroke(centre, radius - 0.8, Stroke::new(1.6, UMBER));
        self.painter.circle_stroke(centre, radius - 5.0, Stroke::new(1.0, Color32::from_white_alpha(60)));
        self.readiness_ring(centre, full - 3.6, readiness);
        self.icon(Icon::Strike, centre - vec2(0.0, 0.27 * radius), 0.36 * radius);
        self.text("ATTACK", theme::title(0.27 * full), centre + vec2(0.0, 0.33 * radius), Align2::CENTER_CENTER, UMBER);
        self.aim_arrow(Action::Attack, centre, full);
    }

    /// One of the two smaller buttons beside ATTACK. `caption` names it, or its key.
    pub fn action_button(&mut self, action: Action, icon: Icon, caption: &str, readiness: f32) {
        let rect = self.layout.action_buttons[usize::from(action == Action::Heavy)];
        let (centre, radius) = (rect.center(), rect.width() / 2.0);
        self.zones.actions.push((action, centre, radius + 6.0));
        self.panel(rect, radius);
        self.faded(if readiness < 1.0 { 0.4 } else { 1.0 }, |canvas| {
            canvas.icon(icon, centre - vec2(0.0, 0.2 * radius), 0.42 * radius)
        });
        self.readiness_ring(centre, radius - 3.0, readiness);
        let caption = self.fitted(caption, theme::title(10.5), 1.4 * radius);
        self.place(&caption, centre + vec2(0.0, 0.48 * radius), Align2::CENTER_CENTER, CREAM);
        self.aim_arrow(action, centre, radius);
    }

    /// While a button is dragged: an arrowhead on its rim, and another ahead of the hero, where no thumb covers it.
    fn aim_arrow(&self, action: Action, centre: Pos2, radius: f32) {
        let Some((way, hero)) = self.controls.drag(action).zip(self.zones.aim_from) else { return };
        for foot in [centre + way * (radius - 3.0), hero + way * 64.0] {
            let corners = vec![foot + way * 15.0, foot - way.rot90() * 10.0, foot + way.rot90() * 10.0];
            self.painter.add(Shape::convex_polygon(corners, CREAM, Stroke::new(1.5, UMBER)));
        }
        for reach in [30.0, 42.0, 54.0] {
            self.painter.circle(hero + way * reach, 3.0, CREAM, Stroke::new(1.0, UMBER));
        }
    }

    fn readiness_ring(&self, centre: Pos2, radius: f32, readiness: f32) {
        let arc = (0..=48).map(|step| centre + Vec2::angled(TAU * readiness * step as f32 / 48.0 - FRAC_PI_2) * radius);
        if readiness < 1.0 {
            self.painter.line(arc.collect(), Stroke::new(3.0, GOLD));
        }
    }

    pub fn joystick(&self) {
        let Some(Joystick { base, thumb }) = self.controls.joystick() else { return };
        self.painter.circle(base, Joystick::RADIUS + 8.0, INK.gamma_multiply(0.4), Stroke::new(1.5, MUTED_GOLD));
        self.radial(
            thumb,
            25.0,
            vec2(-4.0, -8.0),
            &[CREAM, GOLD, MUTED_GOLD].map(|colour| colour.gamma_multiply(0.85)),
        );
        self.painter.circle_stroke(thumb, 24.5, Stroke::new(1.5, UMBER));
    }

    /// Returns whether it was clicked or tapped.
    pub fn icon_button(&mut self, rect: Rect, icon: Icon) -> bool {
        let response = self.sense(rect, egui::Id::unique(icon));
        self.name(rect, || match icon {
            Icon::Previous | Icon::Next => format!("{icon:?} page"),
            _ => format!("{icon:?}"),
        });
        self.panel(rect, 11.0);
        if response.hovered() {
            self.painter.rect_filled(rect, 11.0, GOLD.gamma_multiply(0.15));
        }
        self.icon(icon, rect.center(), 10.0);
        response.clicked()
    }
}
