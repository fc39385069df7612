//! The Tree's two menus as one picture: its branches above the ground, and its roots below.

use std::f32::consts::TAU;

use egui::epaint::CubicBezierShape;
use egui::{Align, Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};

use super::boon_cards::icon;
use super::dialogue;
use super::hud::show_purse;
use crate::action::ViewAction;
use crate::input::Device;
use crate::sim::sorrow::Sorrow;
use crate::sim::sorrow::limbo::LEAVE;
use crate::sim::sorrow::tables::{Price, Upgrade};
use crate::sim::table::Id;
use crate::ui::Canvas;
use crate::ui::theme::{self, CORAL, CREAM, FADED, GOLD, GREEN, INK, MOSS, MUTED_GOLD};
use crate::view::hash01;

const BARK: Color32 = Color32::from_rgb(0x6e, 0x5c, 0x4a);
const DRY_LEAF: Color32 = Color32::from_rgb(0x5c, 0x74, 0x54);
const LIVING_BARK: Color32 = Color32::from_rgb(0xc2, 0x8c, 0x42);
/// Where the trunk forks, and where it meets the ground, as shares of the picture.
const FORK: Vec2 = vec2(0.5, 0.6);
const FOOT: Vec2 = vec2(0.5, 0.73);
/// A price hangs half below its leaf, and is pressed with it.
const TAG_HEIGHT: f32 = 16.0;

fn place(upgrade: &Upgrade) -> Vec2 {
    upgrade.look.place.to_array().into()
}

/// A finger's first tap only selects, so `selected` remembers which.
pub fn show(run: &Sorrow, selected: &mut Option<usize>, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
    let upgrades = &run.tables().upgrades;
    // On Leave, so that pressing on through a speech buys nothing.
    canvas.open_on("tree", upgrades.rows().len());
    let room = canvas.layout.safe.size();
    let is_tall = canvas.layout.is_portrait();
    let modal = canvas.modal("tree", room.min(if is_tall { vec2(440.0, 660.0) } else { vec2(860.0, 500.0) }));
    let inner = modal.rect.shrink(if canvas.layout.compact { 12.0 } else { 24.0 });
    let (picture, side) = if is_tall {
        inner.split_top_bottom_at_y(inner.bottom() - 236.0)
    } else {
        inner.split_left_right_at_fraction(0.56)
    };
    let side = if is_tall { side } else { side.with_min_x(side.left() + 14.0) };
    let radius = (0.088 * picture.width()).min(0.1 * picture.height()).clamp(22.0, 34.0);
    let leave = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(side.width().min(240.0), 46.0), side);
    let node = |upgrade| Rect::from_center_size(picture.lerp_inside(place(upgrade)), Vec2::splat(2.0 * radius));
    let nodes: Vec<_> = upgrades.rows().iter().map(node).collect();

    let tagged = nodes.iter().map(|node| node.with_max_y(node.bottom() + TAG_HEIGHT / 2.0));
    let items = Vec::from_iter(tagged.chain([leave]));
    let choice = canvas.choose(&items, false);
    upgrades.rows().iter().zip(&items).for_each(|(upgrade, rect)| canvas.name(*rect, || upgrade.name.clone()));
    let is_touch = canvas.controls.device == Device::Touch;
    let picked = choice.picked.filter(|index| !is_touch || *index == nodes.len() || Some(*index) == *selected);
    let pointed = if is_touch { choice.picked } else { Some(choice.focus) };
    *selected = pointed.filter(|index| *index < nodes.len()).or(*selected);
    let live = selected.filter(|_| is_touch || choice.focus < nodes.len());
    let how = match (canvas.controls.device, live) {
        (Device::Touch, None) => "Tap it twice",
        (_, None) => "Choose it",
        (Device::Keyboard, _) => "Enter or click",
        (Device::Pad, _) => "Press A",
        (Device::Touch, _) => "Tap again",
    };
    let described = selected.unwrap_or(0);
    canvas.faded(modal.shown, |canvas| {
        draw_wood(run, picture, radius, canvas);
        for (index, (upgrade, rect)) in upgrades.ids().zip(&nodes).enumerate() {
            let lit = canvas.emphasis(index, Some(index) == live).max(if index == described { 0.4 } else { 0.0 });
            draw_leaf(run, upgrade, *rect, lit, canvas);
        }
        show_purse(run, side.with_max_y(side.top() + 38.0), true, canvas);
        let card = side.with_min_y(side.top() + 44.0).with_max_y(leave.top() - 4.0);
        upgrades.ids().nth(described).into_iter().for_each(|upgrade| draw_card(run, upgrade, how, card, canvas));
        canvas.button_face("Leave", leave, canvas.emphasis(nodes.len(), choice.focus == nodes.len()));
    });
    let leaving = canvas.backs_out() || picked == Some(nodes.len());
    if leaving { Some(ViewAction::Choose(LEAVE)) } else { picked.map(|index| ViewAction::Choose(index as u8)) }
}

fn draw_wood(run: &Sorrow, picture: Rect, radius: f32, canvas: &Canvas<'_>) {
    let at = |share: Vec2| picture.lerp_inside(share);
    draw_crown(run, picture, radius, canvas);
    let soil = picture.with_min_y(at(FOOT).y);
    canvas.fill_downward(soil, 8.0, [Color32::from_rgb(0x2b, 0x20, 0x16), Color32::TRANSPARENT]);
    canvas.painter.hline(soil.x_range(), soil.top(), Stroke::new(1.0, MUTED_GOLD.gamma_multiply(0.6)));
    for (text, anchor, nudge) in [("Branches", Align2::LEFT_BOTTOM, -3.0), ("Roots", Align2::LEFT_TOP, 3.0)] {
        canvas.text(text, theme::title(12.0), soil.left_top() + vec2(4.0, nudge), anchor, FADED);
    }
    let upgrades = &run.tables().upgrades;
    let boughs = upgrades.iter().map(|(id, upgrade)| {
        let (from, widths) = match (&upgrade.needs, upgrade.price) {
            (Some(needed), _) => (place(&upgrades[needed.id]), [0.17, 0.09]),
            (None, Price::Soul) => (FOOT, [0.4, 0.1]),
            (None, _) => (FORK, [0.36, 0.16]),
        };
        ([from, place(upgrade)], widths, run.progress.owned.has(id))
    });
    let trunk = ([FOOT, FORK], [0.56, 0.42], run.progress.owned.iter().next().is_some());
    for (is_living, bark) in [(false, BARK), (true, LIVING_BARK)] {
        // Three coats, each thinner and nearer the light, make it round.
        for (colour, girth) in
            [(bark.lerp_to_gamma(INK, 0.5), 1.0), (bark, 0.7), (bark.lerp_to_gamma(CREAM, 0.2), 0.25)]
        {
            for (ends, widths, _) in boughs.clone().chain([trunk]).filter(|bough| bough.2 == is_living) {
                coat_bough(ends.map(at), widths.map(|width| width * radius), girth, colour, canvas);
            }
        }
    }
}

fn coat_bough([from, to]: [Pos2; 2], widths: [f32; 2], girth: f32, colour: Color32, canvas: &Canvas<'_>) {
    let rise = vec2(0.0, 0.55 * (to.y - from.y));
    let points = [from, from + rise, to - rise, to];
    let curve = CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE);
    for share in (0..=60).map(|step| step as f32 / 60.0) {
        let width = egui::lerp(widths[0]..=widths[1], share);
        let centre = curve.sample(share) - Vec2::splat(0.55 * width * (1.0 - girth));
        canvas.painter.circle_filled(centre, width * girth, colour);
    }
}

/// Leaves round each branch: a few grey ones until it is grown, and then many green and gold.
fn draw_crown(run: &Sorrow, picture: Rect, radius: f32, canvas: &Canvas<'_>) {
    let dawn = [GOLD.gamma_multiply(0.16), GREEN.gamma_multiply(0.05), Color32::TRANSPARENT];
    canvas.radial(picture.lerp_inside(vec2(0.5, 0.4)), 0.5 * picture.size().min_elem(), Vec2::ZERO, &dawn);
    for (id, upgrade) in run.tables().upgrades.iter().filter(|(_, upgrade)| !upgrade.is_root()) {
        let (count, colours) = if run.progress.owned.has(id) { (26, [GREEN, GOLD]) } else { (14, [MOSS, DRY_LEAF]) };
        for index in 0..count {
            let luck = |purpose: u32| hash01(256 * u32::from(id.index()) + 4 * index + purpose);
            let out = Vec2::angled(TAU * (index as f32 + luck(0)) / count as f32);
            let stalk = picture.lerp_inside(place(upgrade)) + out * radius * (0.8 + 0.3 * luck(1));
            let along = Vec2::angled(out.angle() + luck(2) - 0.5) * 0.55 * radius;
            let outline = [(0.0, 0.0), (0.25, 0.22), (0.6, 0.22), (1.0, 0.0), (0.6, -0.22), (0.25, -0.22)];
            let points = outline.map(|(length, width)| stalk + along * length + along.rot90() * width);
            let colour = colours[0].lerp_to_gamma(colours[1], luck(3)).gamma_multiply(0.75);
            canvas.painter.add(egui::Shape::convex_polygon(points.into(), colour, Stroke::NONE));
        }
    }
}

fn draw_leaf(run: &Sorrow, id: Id<Upgrade>, rect: Rect, lit: f32, canvas: &mut Canvas<'_>) {
    let upgrade = &run.tables().upgrades[id];
    let (centre, radius, count) = (rect.center(), rect.width() / 2.0 * (0.94 + 0.06 * lit), run.progress.owned.get(id));
    let rim = if run.can_grow(id) {
        GREEN
    } else if count > 0 {
        GOLD
    } else {
        BARK
    };
    let glow = if rim == BARK { CREAM.gamma_multiply(0.4 * lit) } else { rim.gamma_multiply(0.35 + 0.3 * lit) };
    canvas.radial(centre, 1.55 * radius, Vec2::ZERO, &[glow, glow, Color32::TRANSPARENT]);
    canvas.painter.circle(
        centre,
        radius,
        if count > 0 { MOSS } else { INK },
        Stroke::new(2.0 + 1.5 * lit, rim.lerp_to_gamma(CREAM, lit)),
    );
    canvas.faded(if rim == BARK { 0.6 } else { 1.0 }, |canvas| {
        canvas.icon(icon(&upgrade.look.icon), centre, 0.56 * radius)
    });
    if run.can_grow(id) {
        let at = centre + vec2(0.72, -0.72) * radius;
        canvas.painter.circle(at, 7.5, GREEN, Stroke::new(1.0, INK));
        for arm in [vec2(4.5, 0.0), vec2(0.0, 4.5)] {
            canvas.painter.line_segment([at - arm, at + arm], Stroke::new(2.0, INK));
        }
    }
    let tag = match upgrade.price {
        Price::Soul if count == 0 => "1 soul".into(),
        Price::Soul => format!("×{count}"),
        Price::Shards(_) if count > 0 => return,
        Price::Shards(price) => price.to_string(),
    };
    let plate =
        Rect::from_center_size(centre + vec2(0.0, radius), vec2(if tag.len() > 4 { 44.0 } else { 30.0 }, TAG_HEIGHT));
    canvas.painter.rect(plate, 8.0, INK, Stroke::new(1.0, rim), egui::StrokeKind::Inside);
    canvas.text(&tag, theme::body(13.0), plate.center(), Align2::CENTER_CENTER, CREAM);
}

fn draw_card(run: &Sorrow, id: Id<Upgrade>, how: &str, mut rect: Rect, canvas: &Canvas<'_>) {
    let upgrade = &run.tables().upgrades[id];
    if rect.size().min_elem() > 320.0 {
        canvas.icon(icon(&upgrade.look.icon), rect.center_top() + vec2(0.0, 58.0), 34.0);
        rect.min.y += 88.0;
    }
    let size = if rect.height() > 220.0 { 20.0 } else { 15.5 };
    let price = if upgrade.is_root() { "one Terra Soul".into() } else { format!("{} Terra Shards", upgrade.shards()) };
    let (state, colour) = match upgrade.needs.as_ref().filter(|needed| !run.progress.owned.has(needed.id)) {
        _ if run.can_grow(id) => (format!("{how} to grow it for {price}."), GREEN),
        _ if run.progress.owned.has(id) && !upgrade.is_root() => ("Grown.".into(), GOLD),
        Some(needed) => (format!("Needs {}, and {price}.", run.tables().upgrades[needed.id].name), CORAL),
        None => (format!("Needs {price}."), CORAL),
    };
    let purse = || format!("Shards {}, souls {}", run.purse(), run.progress.souls(run.tables()));
    canvas.speak_page("The Tree", || vec![purse(), upgrade.name.clone(), upgrade.text.clone(), state.clone()]);
    let title = canvas.fitted(&upgrade.name, theme::title(1.2 * size), rect.width());
    let debt = dialogue::debt(run).filter(|_| !upgrade.is_root());
    let note = debt.or_else(|| dialogue::weapon_note(run, upgrade, canvas.controls));
    let note = note.as_ref().unwrap_or(&upgrade.note);
    let parts = [(&upgrade.text, size, CREAM), (note, 0.85 * size, FADED), (&state, 0.95 * size, colour)];
    let parts = parts.into_iter().filter(|(text, ..)| !text.is_empty());
    let parts: Vec<_> =
        [(title, GOLD)]
            .into_iter()
            .chain(parts.map(|(text, size, colour)| {
                (canvas.wrap(text, theme::body(size), rect.width(), Align::Center), colour)
            }))
            .collect();
    let spare = rect.height() - parts.iter().map(|(galley, _)| galley.size().y).sum::<f32>();
    let gap = (spare / (parts.len() + 1) as f32).min(size);
    let mut top = rect.center_top() + vec2(0.0, (spare - gap * (parts.len() - 1) as f32) / 2.0);
    for (galley, colour) in &parts {
        top = canvas.place(galley, top, Align2::CENTER_TOP, *colour).center_bottom() + vec2(0.0, gap);
    }
}
