//! Options: a page for each group of the settings table. Changes take effect at once.

use strum::VariantArray;

use super::{Context, Page, UiAction, rebind};
use crate::input::names::Named;
use crate::input::{Controls, Device};
use crate::settings::{self, Field, Group, NO_WEB_ADDRESS, Setting, Settings, TABLE, Text};
use crate::text::sentence;
use crate::ui::Canvas;
use crate::ui::list::{List, Pick, Row, Value};
use crate::ui::typing::{Form, Typed};

/// After the settings of [`Group::Comfort`]: each one's label, its help and its page.
const ACCESS_PAGES: [(&str, &str, Page); 2] = [
    ("Recent messages", "Notices, hints and subtitles, to read at your own pace.", Page::Messages),
    ("What the game offers", "For sight, hearing and movement, and for screen readers.", Page::AboutAccess),
];

pub fn show(canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let mut items: Vec<_> = Group::VARIANTS
        .iter()
        .map(|group| (group.title(), summary(*group), UiAction::Open(Page::Group(*group))))
        .collect();
    items.push(("Export profile", "Saves your runs and progress as one file, for another device.", UiAction::Export));
    items.push(("Open a file", "A replay, a model, or a profile to merge with this one.", UiAction::Import));
    items.push(("Your models", "Play as a character of your own, or fight one.", UiAction::Open(Page::Models)));
    items.push(("Paste a link", "Opens a run or a mod that a friend has sent. Ctrl+V does too.", UiAction::Paste));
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
        Group::Comfort => "A plain typeface, less motion, outlines, and recent messages.",
        Group::Display => "Fullscreen, quality and the size of the interface.",
        Group::Sound => "Music and effects.",
        Group::Keyboard => "Rebind the keys and mouse buttons.",
        Group::Gamepad => "Rebind the buttons, and tune the sticks.",
    }
}

pub fn show_group(group: Group, context: &mut Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let is_offered = |setting: &&Setting| match setting.key {
        "fullscreen" => context.capabilities.fullscreen,
        "vsync" => context.capabilities.vsync,
        "rumble" => context.capabilities.rumble,
        "web_address" => !context.capabilities.has_address,
        _ => true,
    };
    let shown: Vec<&Setting> = TABLE.iter().filter(|setting| setting.group == group).filter(is_offered).collect();
    let controls = canvas.controls;
    let pages = if group == Group::Comfort { &ACCESS_PAGES[..] } else { &[] };
    let page = |index: usize| pages.get(index.checked_sub(shown.len())?);
    let row = |index: usize| match (shown.get(index), page(index)) {
        (Some(setting), _) => row(setting, context, controls),
        (_, Some((label, help, _))) => Row { label: label.to_string(), help: help.to_string(), ..Row::default() },
        _ => Row { label: "Restore these defaults".into(), ..Row::default() },
    };
    let count = shown.len() + pages.len() + 1;
    let list = List { name: group.title(), title: group.title(), count, tall: false, row: &row };
    let pick = canvas.list(&list);
    if let Some((setting, column)) = canvas.box_to_clear().and_then(|(index, column)| Some((shown.get(index)?, column)))
        && let Field::Keys(_, action) | Field::Buttons(_, action) = (setting.field)(context.settings)
    {
        rebind::clear(group, (action, column), &mut context.settings.bindings);
    }
    let Pick::Row { index, onward } = pick? else { return Some(UiAction::Back) };
    if let Some((.., page)) = page(index) {
        return Some(UiAction::Open(*page));
    }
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
        Field::Keys(_, action) | Field::Buttons(_, action) => {
            Some(UiAction::Open(Page::Rebind(group, action, onward.into())))
        }
        Field::Text(..) => Some(UiAction::Open(Page::Type(setting.key))),
        mut field => {
            field.step(onward);
            None
        }
    }
}

fn row(setting: &Setting, context: &Context<'_>, controls: &Controls) -> Row {
    let caps = |labels: [Option<String>; 2]| Value::Pair(labels.map(|label| label.unwrap_or("—".into())));
    let word = |on: bool| if on { "On" } else { "Off" };
    let value = match (setting.field)(&mut Settings::clone(context.settings)) {
        Field::Switch(on) => Value::Switch(*on),
        Field::Auto(Some(on)) => Value::Steps(word(*on).into(), None),
        Field::Auto(None) => Value::Steps(format!("Auto ({})", word(!context.reduced_motion).to_lowercase()), None),
        Field::Percent(percent, [least, most, _]) => {
            Value::Steps(format!("{percent}%"), Some(f32::from(*percent - least) / f32::from(most - least)))
        }
        Field::Quality(preset) => Value::Steps(preset.map_or("Auto".into(), |preset| format!("{preset:?}")), None),
        Field::Keys(_, action) => {
            let keys = context.settings.bindings.keys_on(&controls.layout)[action as usize];
            caps(keys.map(|key| key.map(|key| controls.key_label(key))))
        }
        Field::Buttons(buttons, _) => caps(buttons.map(|button| button.map(Named::label))),
        Field::Text(text, Text::Address) if text == NO_WEB_ADDRESS => Value::Reading("None".into()),
        Field::Text(text, _) => Value::Reading(text.clone()),
    };
    let help = match (&value, controls.device) {
        (Value::Pair(_), Device::Pad) if setting.help.len() < 30 => {
            format!("{} A rebinds, and Y clears.", setting.help)
        }
        (Value::Pair(_), Device::Keyboard) if setting.help.len() < 30 => {
            format!("{} Enter rebinds, and Delete clears.", setting.help)
        }
        _ => setting.help.into(),
    };
    Row { label: setting.label.into(), help, value, ..Row::default() }
}

pub fn show_typing(key: &str, context: &mut Context<'_>, canvas: &mut Canvas<'_>) -> Option<UiAction> {
    let setting = Setting::named(key)?;
    let Field::Text(text, kind) = (setting.field)(context.settings) else { return Some(UiAction::Back) };
    let form = Form { title: setting.label, help: setting.help, max_letters: kind.max_letters() };
    match canvas.typing(&form, context.draft)? {
        Typed::WantsPaste => return Some(UiAction::Paste),
        Typed::Cancelled => {}
        Typed::Done => {
            let checked = kind.checked(&context.draft.text);
            *text = checked.inspect_err(|why| context.draft.complaint = Some(sentence(why))).ok()?;
        }
    }
    Some(UiAction::Back)
}
