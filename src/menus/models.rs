//! The player's own models: which one plays each part, and a page to turn and size one and choose its clips.
//!
//! The page edits a [`Fit`] in place, as Options does the settings. The app draws the model beside it, and saves.

use egui::{Rect, vec2};

use super::{Page, UiAction};
use crate::model::{Fit, Role};
use crate::text::sentence;
use crate::ui::Canvas;
use crate::ui::list::{List, Pick, Row, Value};
use crate::view::{Slot, StageView};

const TURN_STEP: u16 = 45;
const SIZE_STEP: u16 = 10;
pub const SIZES: [u16; 2] = [50, 200];
const SLOTS: [(Slot, &str); 2] = [(Slot::Hero, "Hero"), (Slot::Enemy, "Enemy")];

/// Each with its label, and what the game does without a clip for it.
const ROLES: [(Role, &str, &str); 11] = [
    (Role::Idle, "Idle", "it stands still"),
    (Role::Run, "Run", "it hops"),
    (Role::Attack, "Attack", "it lunges"),
    (Role::Death, "Death", "it topples"),
    (Role::Windup, "Wind-up", "it leans back"),
    (Role::Flinch, "Flinch", "it leans back"),
    (Role::Backhand, "Backhand", "it plays its attack"),
    (Role::Heavy, "Heavy blow", "it plays its attack"),
    (Role::Dash, "Dash", "it lunges"),
    (Role::Gather, "Gather", "it plays its wind-up"),
    (Role::Cast, "Cast", "it plays its attack"),
];

pub struct OwnModel {
    pub name: String,
    pub clips: Vec<String>,
    pub notices: Vec<String>,
    /// What the loader made of it.
    pub found: Fit,
    pub fit: Fit,
}

#[derive(Default)]
pub struct Wardrobe {
    /// By [`Slot`].
    pub models: [Option<OwnModel>; 2],
    /// What the page wants shown beside it.
    pub view: StageView,
}

#[derive(Clone, Copy)]
enum Item {
    Play,
    Part,
    Turn,
    Size,
    /// By its place in [`ROLES`].
    Clip(usize),
    Reset,
    Remove,
    Notice(usize),
}

pub fn show_parts(wardrobe: &Wardrobe, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let row = |index: usize| {
        let (note, tag, help) = match &wardrobe.models[index] {
            Some(model) => (model.name.as_str(), "", "Turn it, size it and choose its clips."),
            None => ("The game’s own", "Open", "Open a .glb, .gltf or .vrm file, or drop one on the game."),
        };
        Row { label: SLOTS[index].1.into(), note: note.into(), help: help.into(), value: Value::Opens(tag.into()) }
    };
    let list = List { name: "models", title: "Your models", count: SLOTS.len(), tall: true, row: &row };
    Some(match canvas.list(&list)? {
        Pick::Back => UiAction::Back,
        Pick::Row { index, .. } if wardrobe.models[index].is_some() => UiAction::Open(Page::Model(SLOTS[index].0)),
        Pick::Row { index, .. } => UiAction::PickModel(SLOTS[index].0),
    })
}

pub fn show(slot: Slot, wardrobe: &mut Wardrobe, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let Wardrobe { models, view } = wardrobe;
    let Some(model) = &mut models[slot as usize] else { return Some(UiAction::Back) };
    let mut items = vec![Item::Play, Item::Part, Item::Turn, Item::Size];
    items.extend((0..ROLES.len()).filter(|_| !model.clips.is_empty()).map(Item::Clip));
    items.extend([Item::Reset, Item::Remove].into_iter().chain((0..model.notices.len()).map(Item::Notice)));

    let (stage, dock) = share_screen(canvas);
    let row = |index: usize| row(items[index], slot, model);
    let list = List { name: "model", title: &model.name, count: items.len(), tall: false, row: &row };
    let (focus, pick) = canvas.docked_list(&list, dock);
    let screen = canvas.layout.screen.size();
    let shares = |points: egui::Vec2| glam::vec2(points.x / screen.x, points.y / screen.y);
    (view.middle, view.size) = (shares(stage.center().to_vec2()), shares(stage.size()));
    view.orbit_radians += canvas.dragged_from(stage).x / 80.0;
    view.role = match items[focus] {
        Item::Clip(place) => ROLES[place].0,
        Item::Turn => Role::Run,
        _ => Role::Idle,
    };

    let Pick::Row { index, onward } = pick? else { return Some(UiAction::Back) };
    let (fit, step) = (&mut model.fit, |at: usize, count: usize| (at + if onward { 1 } else { count - 1 }) % count);
    match items[index] {
        Item::Play => return Some(UiAction::CloseMenus),
        Item::Part => return Some(UiAction::SwapModels(slot)),
        Item::Remove => return Some(UiAction::RemoveModel(slot)),
        Item::Turn => fit.yaw_degrees = (fit.yaw_degrees + if onward { TURN_STEP } else { 360 - TURN_STEP }) % 360,
        Item::Size if onward => fit.size_percent = (fit.size_percent + SIZE_STEP).min(SIZES[1]),
        Item::Size => fit.size_percent = (fit.size_percent - SIZE_STEP).max(SIZES[0]),
        Item::Clip(place) => {
            // One past the last clip is none.
            let (role, count) = (ROLES[place].0, model.clips.len());
            let next = step(fit.roles.clip(role).unwrap_or(count), count + 1);
            fit.roles.set(role, (next < count).then_some(next));
        }
        Item::Reset => *fit = model.found,
        Item::Notice(_) => {}
    }
    None
}

/// The model's room and the list's: side by side, or on a tall screen one over the other.
fn share_screen(canvas: &Canvas<'_>) -> (Rect, Rect) {
    let safe = canvas.layout.safe;
    if canvas.layout.is_portrait() {
        let (stage, dock) = safe.split_top_bottom_at_fraction(0.42);
        (stage, dock.shrink2(vec2((dock.width() - 520.0).max(0.0) / 2.0, 0.0)))
    } else {
        let margin = (0.1 * (safe.width() - 900.0)).max(0.0);
        let (stage, dock) =
            safe.split_left_right_at_x(safe.right() - margin - (0.52 * safe.width()).clamp(300.0, 430.0));
        (stage, dock.with_max_x(safe.right() - margin))
    }
}

fn row(item: Item, slot: Slot, model: &OwnModel) -> Row {
    let (fit, steps) = (&model.fit, |reading: String| Value::Steps(reading, None));
    let (label, help, value) = match item {
        Item::Play => ("Play", "Your choices are kept for this file.".into(), Value::default()),
        Item::Part => {
            ("Part", "It changes the look, and never the rules.".into(), steps(SLOTS[slot as usize].1.into()))
        }
        Item::Turn => {
            ("Turn", "It should run the way the arrow points.".into(), steps(format!("{}°", fit.yaw_degrees)))
        }
        Item::Size => {
            let share = f32::from(fit.size_percent - SIZES[0]) / f32::from(SIZES[1] - SIZES[0]);
            let help = "Its reach and its speed stay the same.".into();
            ("Size", help, Value::Steps(format!("{}%", fit.size_percent), Some(share)))
        }
        Item::Clip(place) => {
            let (role, label, without) = ROLES[place];
            match fit.roles.clip(role) {
                Some(clip) => {
                    let help = format!("Clip {} of {}", clip + 1, model.clips.len());
                    (label, help, steps(short_name(&model.clips[clip])))
                }
                None => (label, format!("With no clip, {without}."), steps("None".into())),
            }
        }
        Item::Reset => ("Undo my changes", "Back to the game’s own guesses.".into(), Value::default()),
        Item::Remove => ("Stop using it", "The game’s own model takes the part.".into(), Value::default()),
        Item::Notice(index) => {
            return Row { help: sentence(&model.notices[index]), ..Row::remark("A note on this file", "") };
        }
    };
    Row { label: label.into(), help, value, ..Row::default() }
}

/// Without the armature and the layer that Blender puts round it, and with spaces to wrap at.
fn short_name(clip: &str) -> String {
    let name = clip.rsplit('|').find(|part| !part.contains("Layer")).unwrap_or(clip);
    let name: String = name.chars().take(60).map(|c| if c == '_' || c.is_control() { ' ' } else { c }).collect();
    if name.trim().is_empty() { "Unnamed".into() } else { name }
}
