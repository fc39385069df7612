//! The buttons by the toolbar: the quickslots, the last throw, and the list of what is in view.

use egui::{Align2, Rect, Stroke, StrokeKind, pos2, vec2};

use super::quickslots::{self, QUICKSLOTS, Quickslots};
use super::shortcuts::PlayAction;
use super::toolbar::{self, GAP};
use super::ui_state::Page;
use crate::input::{Action, Device};
use crate::sim::descent::content::{Category, Effect, Shape};
use crate::sim::descent::{Cover, ItemView, Sight};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CORAL, CREAM, GOLD};
use crate::ui::{Canvas, Layout, TOUCH_TARGET};

const BUTTONS: usize = QUICKSLOTS + 2;
/// The way to hold a pad's other stick for each slot.
const STICK_WAYS: [&str; QUICKSLOTS] = ["↑", "→", "↓", "←"];
const UNUSABLE_OPACITY: f32 = 0.45;
/// The letters that are kept of a name too long for its button.
const ABBREVIATION: usize = 6;

/// Whether the screen is wide enough for these buttons to lie in the toolbar's own row, and still leave the log room.
fn is_beside_toolbar(layout: &Layout) -> bool {
    layout.safe.width() >= 900.0
}

/// A phone on its side has no height to spare near the hero, so there the buttons gather at the edge.
fn columns(layout: &Layout) -> usize {
    if layout.is_portrait() || is_beside_toolbar(layout) { BUTTONS } else { BUTTONS / 2 }
}

pub fn area(layout: &Layout) -> Rect {
    let (bar, columns) = (toolbar::area(layout), columns(layout));
    if is_beside_toolbar(layout) {
        let size = vec2(BUTTONS as f32 * (bar.height() - 2.0 + GAP) - GAP, bar.height());
        let is_leftward = layout.thumb_corner() == Align2::RIGHT_BOTTOM;
        let left = if is_leftward { bar.left() - 3.0 * GAP - size.x } else { bar.right() + 3.0 * GAP };
        return Rect::from_min_size(pos2(left, bar.top()), size);
    }
    let width = if columns == BUTTONS { bar.width() } else { columns as f32 * (50.0 + GAP) - GAP };
    let size = vec2(width, (BUTTONS / columns) as f32 * (TOUCH_TARGET + GAP) - GAP);
    layout.thumb_corner().align_size_within_rect(size, layout.safe.with_max_y(bar.top() - GAP))
}

/// "Potion of health" is "health" and "throwing knife" is "knife", since the icon tells the rest.
fn short_name(kind: &ItemView, sight: &Sight) -> String {
    let name = sight.kind_name(kind);
    name.split(' ').rfind(|word| *word != kind.category.name()).unwrap_or(&name).into()
}

/// By what it does, as far as that is known.
fn icon_of(item: &ItemView) -> Icon {
    let Some(power) = item.kind.map(|kind| &kind.power) else { return Icon::Cup };
    match (item.category, power.effects.first(), power.effects.last()) {
        (Category::Potion, Some(Effect::Heal(_)), _) => Icon::Heart,
        (Category::Potion, ..) => Icon::Cup,
        (Category::Scroll, ..) => Icon::Scroll,
        (_, Some(Effect::Shock(_)), _) => Icon::Lightning,
        (.., Some(Effect::Cover(Cover::Fire, _))) => Icon::Flame,
        (.., Some(Effect::Cover(Cover::Web, _))) => Icon::Link,
        (.., Some(Effect::Cover(..))) => Icon::Fog,
        (.., Some(Effect::Push(_))) => Icon::Wind,
        (.., Some(Effect::Pull(_))) => Icon::Anchor,
        (.., Some(Effect::Teleport | Effect::Leap)) => Icon::Gate,
        (.., Some(Effect::Charm)) => Icon::Mask,
        (Category::Wand, _, Some(Effect::Status(..))) => Icon::Snowflake,
        (Category::Wand, ..) => Icon::Star,
        (.., Some(Effect::Status(..))) => Icon::Drop,
        _ if power.shape == Shape::Beam => Icon::Arrow,
        _ => Icon::Sword,
    }
}

struct Face {
    action: PlayAction,
    key: String,
    label: String,
    /// With how many are left.
    item: Option<(ItemView, u32)>,
}

fn faces(slots: &Quickslots, sight: &Sight, canvas: &Canvas<'_>) -> Vec<Face> {
    let key = |action: Action| canvas.controls.short_shortcut(action);
    let counted = |kind: ItemView| (kind, quickslots::count(&kind, sight));
    let mut faces = Vec::from_iter(Action::QUICKSLOTS.into_iter().enumerate().map(|(slot, binding)| {
        let is_by_stick = canvas.controls.device == Device::Pad && key(binding).is_empty();
        Face {
            action: PlayAction::Quickslot(slot),
            key: if is_by_stick { STICK_WAYS[slot].into() } else { key(binding) },
            label: slots.kind(slot).map_or("empty".into(), |kind| short_name(&kind, sight)),
            item: slots.kind(slot).map(counted),
        }
    }));
    let face =
        |action: PlayAction, label: &str, item| Face { action, key: key(action.binding()), label: label.into(), item };
    faces.push(face(PlayAction::ThrowAgain, "Again", slots.last_thrown().map(counted)));
    faces.push(face(PlayAction::Open(Page::InView), "In view", None));
    faces
}

/// Every button is always there, so that none comes up under a finger that was meant for the floor.
pub fn show(slots: &Quickslots, sight: &Sight, canvas: &mut Canvas<'_>) -> Option<PlayAction> {
    let (area, columns) = (area(&canvas.layout), columns(&canvas.layout));
    let stride = (area.size() + vec2(GAP, GAP)) / vec2(columns as f32, (BUTTONS / columns) as f32);
    let (faces, mut pressed) = (faces(slots, sight, canvas), None);
    canvas.hud_panel("quickbar", area, |canvas| {
        for (index, face) in faces.iter().enumerate() {
            let corner = area.min + stride * vec2((index % columns) as f32, (index / columns) as f32);
            let rect = Rect::from_min_size(corner, stride - vec2(GAP, GAP));
            pressed = pressed.or(canvas.tapped(rect, &format!("quick {index}")).map(|_| face.action));
            face.draw(rect, sight, canvas);
            if canvas.controls.pointed_quickslot() == Some(index) {
                canvas.painter.rect_stroke(rect, 9.0, Stroke::new(3.0, GOLD), StrokeKind::Inside);
            }
        }
    });
    pressed
}

impl Face {
    fn draw(&self, rect: Rect, sight: &Sight, canvas: &mut Canvas<'_>) {
        let is_list = self.action == PlayAction::Open(Page::InView);
        canvas.name(rect, || {
            let item = self.item.map(|(item, count)| format!(", {}, {count} left", sight.kind_name(&item)));
            match self.action {
                PlayAction::Quickslot(slot) => format!("Quickslot {}{}", slot + 1, item.unwrap_or(", empty".into())),
                action => format!("{}{}", action.binding().label(), item.unwrap_or_default()),
            }
        });
        let (middle, size) = (rect.center() - vec2(0.0, 6.0), 0.22 * rect.height());
        let is_usable = is_list || self.item.is_some_and(|(_, count)| count > 0);
        canvas.faded(if is_usable { 1.0 } else { UNUSABLE_OPACITY }, |canvas| {
            canvas.panel(rect, 9.0);
            if let Some((item, count)) = self.item {
                canvas.icon(icon_of(&item), middle, 0.9 * size);
                toolbar::badge(&count.to_string(), CREAM, rect, canvas);
            } else if is_list {
                canvas.icon(Icon::Skull, middle, 0.85 * size);
                let foes = sight.foes().len();
                toolbar::badge(&if foes > 0 { foes.to_string() } else { String::new() }, CORAL, rect, canvas);
            } else if self.action == PlayAction::ThrowAgain {
                canvas.icon(Icon::Arrow, middle, size);
            }
            let set = |label: &str| canvas.fitted(label, theme::body(12.0), rect.width() - 6.0);
            let abbreviated = || set(&String::from_iter(self.label.chars().take(ABBREVIATION).chain(['.'])));
            let label = Some(set(&self.label)).filter(|label| !label.elided).unwrap_or_else(abbreviated);
            canvas.place(&label, rect.center_bottom() - vec2(0.0, 10.0), Align2::CENTER_CENTER, CREAM);
            // A longer name would run into the icon, and Help lists it.
            if self.key.chars().count() <= 2 {
                canvas.text(&self.key, theme::glyphs(11.0), rect.min + vec2(5.0, 3.0), Align2::LEFT_TOP, GOLD);
            }
        });
    }
}

#[test]
fn each_throwable_has_an_icon_of_its_own() {
    use crate::sim::Run;
    use crate::sim::descent::Descent;
    let kinds = Descent::newest().tables.items.rows().iter().filter(|kind| kind.category == Category::Throwable);
    let run = kinds.fold(Descent::in_hall_as("mage"), |run, kind| run.with_items(&kind.name, 1));
    let icons = Vec::from_iter(run.sight().pack().iter().map(|item| icon_of(item) as u8));
    assert!(icons.len() == 7 && std::collections::BTreeSet::from_iter(&icons).len() == 7);
}
