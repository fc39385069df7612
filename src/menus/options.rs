//! Options: a page for each group of the settings table. Changes take effect at once.

use egui::{Align, Align2, vec2};
use strum::VariantArray;
use winit::keyboard::KeyCode;

use super::{Context, Page, UiAction};
use crate::input::bindings::rebind;
use crate::input::names::Named;
use crate::input::{Action, Command};
use crate::settings::{self, Field, Group, Setting, Settings, TABLE};
use crate::text::sentence;
use crate::ui::Canvas;
use crate::ui::list::{List, Pick, Row, Value};
use crate::ui::theme::{self, CREAM};
use crate::ui::typing::Form;

pub fn show(canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let mut items: Vec<_> = Group::VARIANTS
        .iter()
        .map(|group| (group.title(), summary(*group), UiAction::Open(Page::Group(*group))))
        .collect();
    items.push(("Export profile", "Saves your runs and progress as one file, for another device.", UiAction::Export));
    items.push(("Import profile or replay", "A profile is merged with this one. Nothing is lost.", UiAction::Import));
    let row = |index: usize| Row { label: items[index].0.into(), help: items[index].1.into(), ..Row::default() };
    canvas.list(&List { name: "options", title: "Options", count: items.len(), tall: false, row: &row }).map(|pick| {
        match pick {
            Pick::Back => UiAction::Back,
            Pick::Row { index, .. } => items[index].2,
        }
    })
}

fn summary(group: Group) -> &'static str {
    match group {
        Group::Play => "Hold to attack, left-handed touch, a slower game, and your name.",
        Group::Comfort => "Shake, hit-stop, flashes, numbers and outlines.",
        Group::Display => "Fullscreen, quality and the size of the interface.",
        Group::Sound => "Music and effects.",
        Group::Keyboard => "Rebind the keys.",
        Group::Gamepad => "Rebind the buttons; dead zone and rumble.",
    }
}

pub fn show_group(group: Group, context: &mut Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let is_offered = |setting: &&Setting| match setting.key {
        "fullscreen" => context.capabilities.fullscreen,
        "vsync" => context.capabilities.vsync,
        "web_address" => !context.capabilities.has_address,
        _ => true,
    };
    let shown: Vec<&Setting> = TABLE.iter().filter(|setting| setting.group == group).filter(is_offered).collect();
    let row = |index: usize| match shown.get(index) {
        Some(setting) => row(setting, context),
        None => Row { label: "Restore these defaults".into(), ..Row::default() },
    };
    let list = List { name: group.title(), title: group.title(), count: shown.len() + 1, tall: false, row: &row };
    let Pick::Row { index, onward } = canvas.list(&list)? else { return Some(UiAction::Back) };
    let Some(setting) = shown.get(index) else {
        for setting in shown {
            // What had to be typed is not thrown away.
            if setting.key != "fullscreen" && !matches!((setting.field)(context.settings), Field::Text(..)) {
                settings::file::restore_default(setting, context.settings);
            }
        }
        return None;
    };
    match (setting.field)(context.settings) {
        // The window says whether it went.
        _ if setting.key == "fullscreen" => Some(UiAction::ToggleFullscreen),
        Field::Keys(_) | Field::Buttons(_) => {
            let action = Action::VARIANTS.iter().copied().find(|action| action.label() == setting.label)?;
            Some(UiAction::Open(Page::Rebind(group, action, onward.into())))
        }
        Field::Text(..) => Some(UiAction::Open(Page::Type(setting.key))),
        mut field => {
            field.step(onward);
            None
        }
    }
}

fn row(setting: &Setting, context: &Context<'_>) -> Row {
    fn caps<T: Named>(bound: &[Option<T>; 2]) -> Value {
        Value::Pair(bound.map(|input| input.map_or("—".into(), Named::label)))
    }
    let word = |on: bool| if on { "On" } else { "Off" };
    let value = match (setting.field)(&mut Settings::clone(context.settings)) {
        Field::Switch(on) => Value::Switch(*on),
        Field::Auto(Some(on)) => Value::Steps(word(*on).into(), None),
        Field::Auto(None) => Value::Steps(format!("Auto ({})", word(!context.reduced_motion).to_lowercase()), None),
        Field::Percent(percent, [least, most, _]) => {
            Value::Steps(format!("{percent}%"), Some(f32::from(*percent - least) / f32::from(most - least)))
        }
        Field::Quality(preset) => Value::Steps(preset.map_or("Auto".into(), |preset| format!("{preset:?}")), None),
        Field::Keys(keys) => caps(keys),
        Field::Buttons(buttons) => caps(buttons),
        Field::Text(text, _) => Value::Reading(text.clone()),
    };
    let help =
        if setting.help.is_empty() { "Choose either box, then press what you want there." } else { setting.help };
    Row { label: setting.label.into(), help: help.into(), value, ..Row::default() }
}

pub fn show_typing(key: &str, context: &mut Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let setting = Setting::named(key)?;
    let Field::Text(text, kind) = (setting.field)(context.settings) else { return Some(UiAction::Back) };
    let form = Form { title: setting.label, help: setting.help, max_letters: kind.max_letters() };
    if canvas.typing(&form, context.draft)? {
        let checked = kind.checked(&context.draft.text);
        *text = checked.inspect_err(|why| context.draft.complaint = Some(sentence(why))).ok()?;
    }
    Some(UiAction::Back)
}

pub fn show_rebind(
    group: Group,
    action: Action,
    column: usize,
    context: &mut Context<'_>,
    canvas: &mut Canvas<'_>,
) -> Option<UiAction> {
    let (bindings, for_keys) = (&mut context.settings.bindings, group == Group::Keyboard);
    let width = canvas.layout.safe.width().min(400.0);
    let modal = canvas.modal("rebind", vec2(width, 220.0));
    let [clear, cancel] = canvas.faded(modal.shown, |canvas| {
        canvas.heading(action.label(), &modal, 26.0);
        let ask = if for_keys {
            "Press a key. Esc cancels, and Delete clears."
        } else {
            "Press a button, or Start to cancel. To clear this box, press the button that is in it."
        };
        let ask = canvas.wrap(ask, theme::body(19.0), width - 48.0, Align::Center);
        canvas.place(&ask, modal.rect.center(), Align2::CENTER_CENTER, CREAM);
        [("Clear", Align2::LEFT_BOTTOM), ("Cancel", Align2::RIGHT_BOTTOM)].map(|(label, corner)| {
            let rect = corner.align_size_within_rect(vec2(width / 2.0 - 26.0, 46.0), modal.rect.shrink(22.0));
            canvas.lone_button(label, label, rect, false)
        })
    });
    for command in canvas.commands().iter().copied().chain(clear.then_some(Command::Key(KeyCode::Delete))) {
        match command {
            Command::Key(KeyCode::Delete | KeyCode::Backspace) if for_keys => {
                rebind(&mut bindings.keys, action, column, None)
            }
            Command::Key(KeyCode::Delete | KeyCode::Backspace) => rebind(&mut bindings.buttons, action, column, None),
            Command::Key(key) if for_keys && KeyCode::BINDABLE.contains(&key) && !is_browser_shortcut(key) => {
                rebind(&mut bindings.keys, action, column, Some(key))
            }
            Command::Button(button) if !for_keys && gilrs::Button::BINDABLE.contains(&button) => {
                rebind(&mut bindings.buttons, action, column, Some(button))
            }
            // Any other button is a way out for a pad.
            Command::Button(_) => {}
            _ => continue,
        }
        return Some(UiAction::Back);
    }
    cancel.then_some(UiAction::Back)
}

/// With a movement key, these would close the tab or open one of its dialogs.
fn is_browser_shortcut(key: KeyCode) -> bool {
    use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight};
    cfg!(target_arch = "wasm32") && matches!(key, ControlLeft | ControlRight | AltLeft | AltRight)
}
