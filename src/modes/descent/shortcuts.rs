//! Everything that can be asked for in play, and the keys and pad buttons that ask for it.

use gilrs::Button;
use winit::keyboard::KeyCode;

use super::ui_state::{Aim, Order, Page, Screen, UiState};
use crate::input::bindings::action_of;
use crate::input::names::Named;
use crate::input::{self, Action, Device};
use crate::sim::descent::{AutoAction, Command, Sight};
use crate::ui::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    Fight,
    Aim,
    Ability,
    Wait,
    Rest,
    Explore,
    Interact,
    /// What the toolbar's Explore becomes on the stairs.
    Descend,
    Pack,
    Look,
    Map,
    Open(Page),
    OtherView,
}

pub struct Shortcut {
    pub action: PlayAction,
    pub label: &'static str,
    pub help: &'static str,
    keys: &'static [KeyCode],
    button: Option<Button>,
}

const fn shortcut(
    action: PlayAction,
    [label, help]: [&'static str; 2],
    keys: &'static [KeyCode],
    button: Option<Button>,
) -> Shortcut {
    Shortcut { action, label, help, keys, button }
}

#[rustfmt::skip]
pub const SHORTCUTS: [Shortcut; 15] = {
    use KeyCode::*;
    [
        shortcut(PlayAction::Rest, ["Rest", "Wait until you are healed and your ability is ready, or until danger comes."], &[KeyR], Some(Button::LeftTrigger2)),
        shortcut(PlayAction::Map, ["Map", "The whole floor, as far as you know it."], &[KeyM], Some(Button::LeftThumb)),
        shortcut(PlayAction::Interact, ["Stairs, or pick up", "Descend, take what is underfoot, or walk to the stairs."], &[Enter, NumpadEnter, KeyG], None),
        shortcut(PlayAction::Open(Page::Character), ["Character", "Your numbers, your modifier and your perk tree."], &[KeyP], None),
        shortcut(PlayAction::Open(Page::Log(0)), ["Messages", "What has happened lately."], &[Tab], None),
        shortcut(PlayAction::Open(Page::Help), ["Help", "The controls, the symbols and the rules."], &[F1, Slash], None),
        shortcut(PlayAction::OtherView, ["ASCII or 3D", "Two views of the same dungeon."], &[KeyV], Some(Button::RightThumb)),
        shortcut(PlayAction::Fight, ["Fight", "Strike or shoot the nearest enemy, or step toward it."], &[Space], Some(Button::South)),
        shortcut(PlayAction::Aim, ["Aim", "Choose whom to strike or shoot."], &[KeyT], Some(Button::RightTrigger2)),
        shortcut(PlayAction::Ability, ["Ability", "Your class’s own power."], &[KeyF], Some(Button::West)),
        shortcut(PlayAction::Pack, ["Pack", "Use, wear, throw, compare or drop what you carry."], &[KeyI], Some(Button::North)),
        shortcut(PlayAction::Wait, ["Wait", "Pass a turn, searching for traps."], &[Period, Numpad5], Some(Button::East)),
        shortcut(PlayAction::Explore, ["Explore", "Walk to treasure and the unknown, until danger comes."], &[KeyO], Some(Button::RightTrigger)),
        shortcut(PlayAction::Look, ["Look", "Examine anything that you can see or remember."], &[KeyX], Some(Button::LeftTrigger)),
        shortcut(PlayAction::Open(Page::Orders), ["More", "The other orders, as a list."], &[Backspace], Some(Button::Select)),
    ]
};

impl PlayAction {
    /// Its key or button, if the device has one for it.
    pub fn prompt(self, device: Device) -> String {
        let shortcut = SHORTCUTS
            .iter()
            .find(|shortcut| shortcut.action == if self == Self::Descend { Self::Interact } else { self });
        let prompt = shortcut.and_then(|shortcut| match device {
            Device::Keyboard => shortcut.keys.first().map(|key| key.label()),
            Device::Pad => shortcut.button.map(Named::label),
            Device::Touch => None,
        });
        prompt.unwrap_or_default()
    }

    /// The bound attack, whatever it is, fights.
    pub fn of(command: input::Command, canvas: &Canvas<'_>) -> Option<Self> {
        let bindings = &canvas.controls.bindings;
        let action = match command {
            input::Command::Key(key) => action_of(&bindings.keys, key),
            input::Command::Button(button) => action_of(&bindings.buttons, button),
            _ => None,
        };
        if action == Some(Action::Attack) { Some(Self::Fight) } else { Self::of_shortcut(command) }
    }

    pub fn of_shortcut(command: input::Command) -> Option<Self> {
        let shortcut = SHORTCUTS.iter().find(|shortcut| match command {
            input::Command::Key(key) => shortcut.keys.contains(&key),
            input::Command::Button(button) => shortcut.button == Some(button),
            _ => false,
        });
        shortcut.map(|shortcut| shortcut.action)
    }

    pub fn perform(self, sight: &Sight, ui: &mut UiState) {
        ui.halt();
        ui.screen = Screen::Play;
        match self {
            Self::Fight if sight.foes().is_empty() && is_on_stairs_or_loot(sight) => {
                ui.give(Order::Interact { is_mashable: true })
            }
            Self::Descend => ui.give(Order::Interact { is_mashable: true }),
            Self::Fight => ui.give(Order::Fight),
            Self::Aim if sight.foes().is_empty() => ui.tell("No enemy is in view."),
            Self::Aim => ui.aim_or_do(Command::Attack(None), sight),
            Self::Ability => ui.aim_or_do(Command::Ability(None), sight),
            Self::Wait => ui.give(Order::Do(Command::Wait)),
            Self::Rest => ui.give(Order::Go(AutoAction::Rest)),
            Self::Explore => ui.give(Order::Go(AutoAction::Explore)),
            Self::Interact => ui.give(Order::Interact { is_mashable: false }),
            Self::Pack => ui.screen = Screen::Pack,
            Self::Look => ui.screen = Screen::Aim(Aim::new(None, sight)),
            Self::Map => ui.screen = Screen::Map(None),
            Self::Open(page) => ui.screen = Screen::Page(page),
            Self::OtherView => ui.wants_other_view = true,
        }
    }
}

pub fn is_on_stairs_or_loot(sight: &Sight) -> bool {
    sight.stairs() == Some(sight.position()) || sight.loot().iter().any(|loot| loot.pos == sight.position())
}
