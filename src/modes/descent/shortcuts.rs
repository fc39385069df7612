//! Everything that can be asked for in play, and the bindings that ask for it.

use super::ui_state::{Aim, Order, Page, Screen, UiState};
use super::ways::props_in_reach;
use crate::input::{self, Action};
use crate::sim::descent::{AutoAction, Command, Sight};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    Fight,
    Aim,
    Ability,
    Quickslot(usize),
    ThrowAgain,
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
    pub binding: Action,
    pub label: &'static str,
    pub help: &'static str,
}

const fn shortcut(action: PlayAction, binding: Action, help: &'static str) -> Shortcut {
    Shortcut { action, binding, label: binding.label(), help }
}

#[rustfmt::skip]
pub const SHORTCUTS: [Shortcut; 17] = [
    shortcut(PlayAction::Rest, Action::Rest, "Wait until you are healed and your ability is ready, or until danger comes."),
    shortcut(PlayAction::Map, Action::Map, "The whole floor, as far as you know it."),
    shortcut(PlayAction::Interact, Action::Interact, "Descend, take what is underfoot, or walk to the stairs."),
    shortcut(PlayAction::Open(Page::Character), Action::Character, "Your numbers, your modifier and your perk tree."),
    shortcut(PlayAction::Open(Page::Log(0)), Action::Log, "What has happened lately."),
    shortcut(PlayAction::Open(Page::Help), Action::Help, "The controls, the symbols and the rules."),
    shortcut(PlayAction::OtherView, Action::OtherView, "Two views of the same dungeon."),
    Shortcut { label: "Fight", ..shortcut(PlayAction::Fight, Action::Attack, "Strike or shoot the nearest enemy, or step toward it.") },
    shortcut(PlayAction::Aim, Action::Aim, "Choose whom or what to strike or shoot."),
    shortcut(PlayAction::Ability, Action::Ability, "Your class’s own power."),
    shortcut(PlayAction::ThrowAgain, Action::ThrowAgain, "Throw the same again, at the same enemy or else the nearest."),
    shortcut(PlayAction::Open(Page::InView), Action::InView, "The enemies and the items that you can see."),
    shortcut(PlayAction::Pack, Action::Pack, "Use, wear, throw, compare or drop what you carry."),
    shortcut(PlayAction::Wait, Action::Wait, "Pass a turn, searching for traps."),
    shortcut(PlayAction::Explore, Action::Explore, "Walk to treasure and the unknown, until danger comes."),
    shortcut(PlayAction::Look, Action::Look, "Examine anything that you can see or remember."),
    shortcut(PlayAction::Open(Page::Orders), Action::Orders, "The other orders, as a list."),
];

impl PlayAction {
    pub fn binding(self) -> Action {
        let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.action == self);
        shortcut.map_or(Action::Interact, |shortcut| shortcut.binding)
    }

    pub fn of(command: input::Command) -> Option<Self> {
        let input::Command::Action(binding) = command else { return None };
        let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.binding == binding);
        shortcut.map(|shortcut| shortcut.action).or(binding.quickslot().map(Self::Quickslot))
    }

    /// Whether it is what opens this page, and so closes it too.
    pub fn opens(self, screen: Screen) -> bool {
        match (self, screen) {
            (Self::Pack, Screen::Pack(_) | Screen::Assign(_))
            | (Self::Map, Screen::Map(_))
            | (Self::Look, Screen::Page(Page::Examine(_)))
            | (Self::Open(Page::Log(_)), Screen::Page(Page::Log(_))) => true,
            (Self::Open(page), Screen::Page(open)) => page == open,
            _ => false,
        }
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
            Self::Aim if sight.foes().is_empty() && props_in_reach(sight, Command::Attack(None)).is_empty() => {
                ui.tell("No enemy is in view.")
            }
            Self::Aim => ui.aim_or_do(Command::Attack(None), sight),
            Self::Ability => ui.aim_or_do(Command::Ability(None), sight),
            Self::Quickslot(slot) => match ui.quickslots.command(slot, sight) {
                Ok(command) => ui.aim_or_do(command, sight),
                Err(why) => ui.tell(why),
            },
            Self::ThrowAgain => ui.give(Order::ThrowAgain),
            Self::Wait => ui.give(Order::Do(Command::Wait)),
            Self::Rest => ui.give(Order::Go(AutoAction::Rest)),
            Self::Explore => ui.give(Order::Go(AutoAction::Explore)),
            Self::Interact => ui.give(Order::Interact { is_mashable: false }),
            Self::Pack => ui.screen = Screen::Pack(0),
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
