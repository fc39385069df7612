//! The HUD's map of a realm whose ways branch. It shows only what the hero has seen, and only between fights.

use egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::boon_cards::emblem_of;
use crate::sim::sorrow::map::Prize;
use crate::sim::sorrow::{Phase, Sorrow};
use crate::ui::Canvas;
use crate::ui::theme::{FADED, GOLD, INK, MUTED_GOLD};

pub fn show(run: &Sorrow, canvas: &mut Canvas<'_>) {
    let Some((journey, realm)) = run.journey.zip(run.realm()).filter(|(_, realm)| realm.branches > 0) else { return };
    if run.phase == Phase::Fighting || run.node().is_none_or(|node| node.prize == Prize::Soul) {
        return;
    }
    let (layout, side) = (&canvas.layout, if canvas.layout.compact { 72.0 } else { 104.0 });
    let [first, second] = layout.corner_buttons;
    let corner = if layout.is_portrait() {
        // Under the Build button, which may be the third.
        pos2(layout.safe.right(), second.bottom() + 8.0 + if realm.forks { second.top() - first.top() } else { 0.0 })
    } else {
        layout.slim_panels()[2].right_bottom() + vec2(0.0, 6.0)
    };
    let corner = if layout.is_portrait() { pos2(corner.x, corner.y.max(layout.below_panels.top())) } else { corner };
    let rect = Align2::RIGHT_TOP.anchor_size(corner, Vec2::splat(side));
    canvas.hud_panel("map", rect, |canvas| {
        canvas.panel(rect, 10.0);
        let (here, stride) = (usize::from(journey.node), rect.width() / 6.0);
        let place = |node: usize| rect.center() + (cell(run, node) - cell(run, here)) * stride;
        let is_seen = |node: usize| journey.cleared & (1 << node) != 0 || node == here;
        let painter = canvas.painter.with_clip_rect(rect.shrink(3.0));
        let link = |from: Pos2, to: Pos2| painter.line_segment([from, to], Stroke::new(2.0, MUTED_GOLD));
        let seen = (0..run.map.0.len()).filter(|node| is_seen(*node));
        for node in seen.clone() {
            for next in run.map.0[node].exits.into_iter().flatten().map(usize::from) {
                if is_seen(next) {
                    link(place(node), place(next));
                } else if !realm.forks {
                    link(place(node), place(node).lerp(place(next), 0.72));
                    let room = Rect::from_center_size(place(next), Vec2::splat(0.55 * stride));
                    painter.rect_stroke(room, 2.0, Stroke::new(1.2, GOLD), StrokeKind::Inside);
                }
            }
        }
        // Where rooms fork, an untried way is drawn from its sign alone, so a blind one looks like any other.
        for sign in run.signs() {
            let Some(door) = sign.door else { continue };
            let at = rect.center() + Vec2::from(door.outward().as_vec2().to_array()) * 1.8 * stride;
            link(rect.center(), at);
            canvas.emblem(&emblem_of(&run.tables().signs[sign.kind].look), at, 0.72 * stride, 0.0);
        }
        for node in seen {
            let colour = if node == here { GOLD } else { FADED.gamma_multiply(0.75).to_opaque() };
            painter.rect_filled(Rect::from_center_size(place(node), Vec2::splat(0.6 * stride)), 2.5, colour);
        }
        painter.circle_filled(place(here), 0.16 * stride, INK);
    });
}

/// A fork's blind room hangs back from its row, clear of the signs.
fn cell(run: &Sorrow, node: usize) -> Vec2 {
    let node = &run.map.0[node];
    let hangs_back = node.prize == Prize::Hoard && run.realm().is_some_and(|realm| realm.forks);
    Vec2::from(node.cell.as_vec2().to_array()) + vec2(0.0, f32::from(hangs_back))
}
