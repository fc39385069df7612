//! The Tree's two menus as one picture: its branches above the ground, and its roots below.

use std::f32::consts::TAU;

use egui::epaint::CubicBezierShape;
use egui::{Align, Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};

use super::hud::{show_purse, weapon_icon};
use crate::input::Device;
use crate::menus::UiAction;
use crate::sim::sorrow::limbo::LEAVE;
use crate::sim::sorrow::{Price, Sorrow, Upgrade, Weapon};
use crate::ui::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CORAL, CREAM, FADED, GOLD, GREEN, INK, MOSS, MUTED_GOLD};
use crate::view::hash01;

const BARK: Color32 = Color32::from_rgb(0x6e, 0x5c, 0x4a);
const DRY_LEAF: Color32 = Color32::from_rgb(0x5c, 0x74, 0x54);
const LIVING_BARK: Color32 = Color32::from_rgb(0xc2, 0x8c, 0x42);
/// Where the trunk forks, and where it meets the ground, as shares of the picture.
const FORK: Vec2 = vec2(0.5, 0.6);
const FOOT: Vec2 = vec2(0.5, 0.73);

/// Its place in the picture, its icon, and its card.
fn leaf(upgrade: Upgrade) -> (Vec2, Icon, &'static str) {
    let [sword, axe, bow] = Weapon::ALL.map(weapon_icon);
    match upgrade {
        Upgrade::RenewalsEdge => {
            (vec2(0.28, 0.39), sword, "Sword heavy attack. Paired with a dash, it pierces the enemies along the dash.")
        }
        Upgrade::RespitesCrush => {
            (vec2(0.62, 0.39), axe, "Axe heavy attack. A ground slam that damages an area and pushes enemies back.")
        }
        Upgrade::CatharticChain => {
            (vec2(0.86, 0.39), bow, "Bow heavy attack. Its damage chains through nearby enemies.")
        }
        Upgrade::SwordMastery => (vec2(0.295, 0.11), Icon::Sweep, "The sword’s heavy attack deals 60% more damage."),
        Upgrade::AxeMastery => (vec2(0.705, 0.11), Icon::Burst, "The axe’s heavy attack deals 60% more damage."),
        Upgrade::BowMastery => (vec2(0.91, 0.11), Icon::Lightning, "The bow’s heavy attack deals 60% more damage."),
        Upgrade::MentalVigor => (vec2(0.09, 0.11), Icon::Whirl, "Slightly faster attacks, with any weapon."),
        Upgrade::PathfindersGrace => (vec2(0.5, 0.11), Icon::Wind, "Slightly faster movement, with any weapon."),
        Upgrade::DescideriumHeart => {
            (vec2(0.27, 0.87), Icon::Heart, "Increases health, drawing strength from the soul’s yearning resilience.")
        }
        Upgrade::ReclaimingForce => (
            vec2(0.73, 0.87),
            Icon::Soul,
            "An upgrade that channels the energy of reclaiming lost strength and purpose.",
        ),
    }
}

/// A finger's first tap only selects, so `selected` remembers which.
pub fn show(run: &Sorrow, selected: &mut Option<usize>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    // On Leave, so that pressing on through a speech buys nothing.
    canvas.open_on("tree", Upgrade::ALL.len());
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
    let nodes = Upgrade::ALL
        .map(|upgrade| Rect::from_center_size(picture.lerp_inside(leaf(upgrade).0), Vec2::splat(2.0 * radius)));

    let choice = canvas.choose(&[&nodes[..], &[leave]].concat(), false);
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
        for (index, (upgrade, rect)) in Upgrade::ALL.into_iter().zip(nodes).enumerate() {
            let lit = canvas.emphasis(index, Some(index) == live).max(if index == described { 0.4 } else { 0.0 });
            draw_leaf(run, upgrade, rect, lit, canvas);
        }
        show_purse(run, side.with_max_y(side.top() + 38.0), canvas);
        draw_card(
            run,
            Upgrade::ALL[described],
            how,
            side.with_min_y(side.top() + 44.0).with_max_y(leave.top() - 4.0),
            canvas,
        );
        canvas.button_face("Leave", leave, canvas.emphasis(nodes.len(), choice.focus == nodes.len()));
    });
    let leaving = canvas.backs_out() || picked == Some(nodes.len());
    if leaving { Some(UiAction::Choose(LEAVE)) } else { picked.map(|index| UiAction::Choose(index as u8)) }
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
    let boughs = Upgrade::ALL.map(|upgrade| {
        let (from, widths) = match (upgrade.needs(), upgrade.price()) {
            (Some(needed), _) => (leaf(needed).0, [0.17, 0.09]),
            (None, Price::Soul) => (FOOT, [0.4, 0.1]),
            (None, _) => (FORK, [0.36, 0.16]),
        };
        ([from, leaf(upgrade).0], widths, run.legacy.has(upgrade))
    });
    let trunk = ([FOOT, FORK], [0.56, 0.42], run.legacy.upgrades().next().is_some());
    for (is_living, bark) in [(false, BARK), (true, LIVING_BARK)] {
        // Three coats, each thinner and nearer the light, make it round.
        for (colour, girth) in
            [(bark.lerp_to_gamma(INK, 0.5), 1.0), (bark, 0.7), (bark.lerp_to_gamma(CREAM, 0.2), 0.25)]
        {
            for (ends, widths, _) in boughs.iter().chain([&trunk]).filter(|bough| bough.2 == is_living) {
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
    for upgrade in Upgrade::ALL.into_iter().filter(|upgrade| upgrade.price() != Price::Soul) {
        let (count, colours) = if run.legacy.has(upgrade) { (26, [GREEN, GOLD]) } else { (14, [MOSS, DRY_LEAF]) };
        for index in 0..count {
            let luck = |purpose: u32| hash01(256 * upgrade as u32 + 4 * index + purpose);
            let out = Vec2::angled(TAU * (index as f32 + luck(0)) / count as f32);
            let stalk = picture.lerp_inside(leaf(upgrade).0) + out * radius * (0.8 + 0.3 * luck(1));
            let along = Vec2::angled(out.angle() + luck(2) - 0.5) * 0.55 * radius;
            let outline = [(0.0, 0.0), (0.25, 0.22), (0.6, 0.22), (1.0, 0.0), (0.6, -0.22), (0.25, -0.22)];
            let points = outline.map(|(length, width)| stalk + along * length + along.rot90() * width);
            let colour = colours[0].lerp_to_gamma(colours[1], luck(3)).gamma_multiply(0.75);
            canvas.painter.add(egui::Shape::convex_polygon(points.into(), colour, Stroke::NONE));
        }
    }
}

fn draw_leaf(run: &Sorrow, upgrade: Upgrade, rect: Rect, lit: f32, canvas: &mut Canvas<'_>) {
    let (centre, radius, count) = (rect.center(), rect.width() / 2.0 * (0.94 + 0.06 * lit), run.legacy.count(upgrade));
    let rim = if run.can_grow(upgrade) {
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
    canvas.faded(if rim == BARK { 0.6 } else { 1.0 }, |canvas| canvas.icon(leaf(upgrade).1, centre, 0.56 * radius));
    let tag = match upgrade.price() {
        Price::Soul if count == 0 => "1 soul".into(),
        Price::Soul => format!("×{count}"),
        Price::Shards(_) if count > 0 => return,
        Price::Shards(price) => price.to_string(),
    };
    let plate = Rect::from_center_size(centre + vec2(0.0, radius), vec2(if tag.len() > 4 { 44.0 } else { 30.0 }, 16.0));
    canvas.painter.rect(plate, 8.0, INK, Stroke::new(1.0, rim), egui::StrokeKind::Inside);
    canvas.text(&tag, theme::body(13.0), plate.center(), Align2::CENTER_CENTER, CREAM);
}

fn draw_card(run: &Sorrow, upgrade: Upgrade, how: &str, mut rect: Rect, canvas: &Canvas<'_>) {
    if rect.size().min_elem() > 320.0 {
        canvas.icon(leaf(upgrade).1, rect.center_top() + vec2(0.0, 58.0), 34.0);
        rect.min.y += 88.0;
    }
    let size = if rect.height() > 220.0 { 20.0 } else { 15.5 };
    let (price, effect) = match (upgrade.price(), upgrade) {
        (Price::Shards(price), _) => (format!("{price} Terra Shards"), ""),
        (Price::Soul, Upgrade::DescideriumHeart) => {
            ("one Terra Soul".into(), "One more heart, for good. The Tree advises at least one of each root.")
        }
        (Price::Soul, _) => {
            ("one Terra Soul".into(), "+25% attack damage, for good. The Tree advises at least one of each root.")
        }
    };
    let (state, colour) = match upgrade.needs().filter(|needed| !run.legacy.has(*needed)) {
        _ if run.can_grow(upgrade) => (format!("{how} to grow it for {price}."), GREEN),
        _ if run.legacy.has(upgrade) && upgrade.price() != Price::Soul => ("Grown.".into(), GOLD),
        Some(needed) => (format!("Needs {}, and {price}.", needed.name()), CORAL),
        None => (format!("Needs {price}."), CORAL),
    };
    let title = canvas.fitted(upgrade.name(), theme::title(1.2 * size), rect.width());
    let parts = [(leaf(upgrade).2, size, CREAM), (effect, 0.85 * size, FADED), (&state, 0.95 * size, colour)];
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
