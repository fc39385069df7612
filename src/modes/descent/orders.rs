//! Everything that can be asked for in play, by key, pad button or tap.

use gilrs::Button;
use winit::keyboard::KeyCode;

use super::aim::Aim;
use super::desk::{Desk, Order, Screen};
use super::lens::Lens;
use super::marks::mark_cell;
use super::pages::Page;
use super::{centre_of, toolbar};
use crate::input::bindings::action_of;
use crate::input::names::Named;
use crate::input::{self, Action, Device};
use crate::sim::descent::{Command, Errand, Pos, Sight, Tile, is_safe, way_to};
use crate::ui::Canvas;
use crate::ui::theme::CREAM;
use crate::view::above;

const BACK_GUARD_SECONDS: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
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
    pub ask: Ask,
    pub label: &'static str,
    pub help: &'static str,
    keys: &'static [KeyCode],
    button: Option<Button>,
}

const fn shortcut(
    ask: Ask,
    [label, help]: [&'static str; 2],
    keys: &'static [KeyCode],
    button: Option<Button>,
) -> Shortcut {
    Shortcut { ask, label, help, keys, button }
}

#[rustfmt::skip]
pub const SHORTCUTS: [Shortcut; 15] = {
    use KeyCode::*;
    [
        shortcut(Ask::Rest, ["Rest", "Wait until you are healed and your ability is ready, or until danger comes."], &[KeyR], Some(Button::LeftTrigger2)),
        shortcut(Ask::Map, ["Map", "The whole floor, as far as you know it."], &[KeyM], Some(Button::LeftThumb)),
        shortcut(Ask::Interact, ["Stairs, or pick up", "Descend, take what is underfoot, or walk to the stairs."], &[Enter, NumpadEnter, KeyG], None),
        shortcut(Ask::Open(Page::Character), ["Character", "Your numbers, your modifier and your perk tree."], &[KeyP], None),
        shortcut(Ask::Open(Page::Log(0)), ["Messages", "What has happened lately."], &[Tab], None),
        shortcut(Ask::Open(Page::Help), ["Help", "The controls, the symbols and the rules."], &[F1, Slash], None),
        shortcut(Ask::OtherView, ["ASCII or 3D", "Two views of the same dungeon."], &[KeyV], Some(Button::RightThumb)),
        shortcut(Ask::Fight, ["Fight", "Strike or shoot the nearest enemy, or step toward it."], &[Space], Some(Button::South)),
        shortcut(Ask::Aim, ["Aim", "Choose whom to strike or shoot."], &[KeyT], Some(Button::RightTrigger2)),
        shortcut(Ask::Ability, ["Ability", "Your class’s own power."], &[KeyF], Some(Button::West)),
        shortcut(Ask::Pack, ["Pack", "Use, wear, throw, compare or drop what you carry."], &[KeyI], Some(Button::North)),
        shortcut(Ask::Wait, ["Wait", "Pass a turn, searching for traps."], &[Period, Numpad5], Some(Button::East)),
        shortcut(Ask::Explore, ["Explore", "Walk to treasure and the unknown, until danger comes."], &[KeyO], Some(Button::RightTrigger)),
        shortcut(Ask::Look, ["Look", "Examine anything that you can see or remember."], &[KeyX], Some(Button::LeftTrigger)),
        shortcut(Ask::Open(Page::Orders), ["More", "The other orders, as a list."], &[Backspace], Some(Button::Select)),
    ]
};

impl Ask {
    /// Its key or button, if the device has one for it.
    pub fn prompt(self, device: Device) -> String {
        let shortcut =
            SHORTCUTS.iter().find(|shortcut| shortcut.ask == if self == Self::Descend { Self::Interact } else { self });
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

    fn of_shortcut(command: input::Command) -> Option<Self> {
        let shortcut = SHORTCUTS.iter().find(|shortcut| match command {
            input::Command::Key(key) => shortcut.keys.contains(&key),
            input::Command::Button(button) => shortcut.button == Some(button),
            _ => false,
        });
        shortcut.map(|shortcut| shortcut.ask)
    }

    fn opens_a_screen(self) -> bool {
        matches!(self, Self::Aim | Self::Ability | Self::Pack | Self::Look | Self::Map | Self::Open(_))
    }

    pub fn grant(self, sight: &Sight, desk: &mut Desk) {
        desk.halt();
        desk.screen = Screen::Play;
        match self {
            Self::Fight if sight.foes().is_empty() && has_business_underfoot(sight) => {
                desk.give(Order::Interact { is_mashable: true })
            }
            Self::Descend => desk.give(Order::Interact { is_mashable: true }),
            Self::Fight => desk.give(Order::Fight),
            Self::Aim if sight.foes().is_empty() => desk.tell("No enemy is in view."),
            Self::Aim => Aim::or_do(Command::Attack(None), sight, desk),
            Self::Ability => Aim::or_do(Command::Ability(None), sight, desk),
            Self::Wait => desk.give(Order::Do(Command::Wait)),
            Self::Rest => desk.give(Order::Go(Errand::Rest)),
            Self::Explore => desk.give(Order::Go(Errand::Explore)),
            Self::Interact => desk.give(Order::Interact { is_mashable: false }),
            Self::Pack => desk.screen = Screen::Pack,
            Self::Look => desk.screen = Screen::Aim(Aim::new(None, sight)),
            Self::Map => desk.screen = Screen::Map(None),
            Self::Open(page) => desk.screen = Screen::Page(page),
            Self::OtherView => desk.wants_other_view = true,
        }
    }
}

fn has_business_underfoot(sight: &Sight) -> bool {
    sight.stairs() == Some(sight.position()) || sight.loot().iter().any(|loot| loot.pos == sight.position())
}

/// The known cell nearest to one that was picked, among those worth walking to. A finger often lands on a wall.
pub fn nearest_known(sight: &Sight, picked: Pos) -> Option<Pos> {
    let is_goal = |pos: &Pos| {
        let is_beside = *pos == picked && picked.distance(sight.position()) == 1;
        is_safe(sight, *pos)
            || sight
                .ground(*pos)
                .is_some_and(|ground| ground.tile == Tile::Fixture || is_beside && ground.tile.is_walkable())
    };
    picked.disc(3).filter(is_goal).min_by_key(|pos| pos.distance_squared(picked))
}

fn tap(sight: &Sight, picked: Pos, desk: &mut Desk) {
    let (hero, attack) = (sight.position(), Command::Attack(Some(picked)));
    let order = match nearest_known(sight, picked) {
        _ if desk.halt() => return,
        _ if picked == hero && has_business_underfoot(sight) => Order::Interact { is_mashable: true },
        _ if picked == hero => Order::Do(Command::Wait),
        _ if sight.foes().iter().any(|foe| foe.pos == picked) && sight.preview(attack).is_ok() => Order::Do(attack),
        Some(goal) if goal.distance(hero) == 1 => Order::Do(Command::Step(hero.offset_to(goal))),
        Some(goal) => Order::Go(Errand::Travel(goal)),
        None => return,
    };
    desk.give(order);
}

/// Takes the controls while nothing is open.
pub fn play(sight: &Sight, lens: &Lens, is_3d: bool, desk: &mut Desk, canvas: &mut Canvas<'_>) {
    canvas.zones.grid = true;
    canvas.zones.opens = Some(|command| Ask::of_shortcut(command).is_some_and(Ask::opens_a_screen));
    let last_frame = &canvas.controls.zones;
    if last_frame.menu_open || last_frame.takes_escape {
        desk.back_guard_seconds = BACK_GUARD_SECONDS;
    }
    if canvas.controls.is_hovering() && desk.is_idle() {
        show_way(sight, lens.pick(canvas.controls.mouse, sight), lens, canvas);
    }
    toolbar::show(sight, is_3d, canvas).into_iter().for_each(|ask| ask.grant(sight, desk));
    for command in canvas.commands() {
        match *command {
            _ if desk.screen != Screen::Play => break,
            input::Command::Step { way, repeated: false } => {
                desk.give(Order::Do(Command::Step(Pos::new(way.x, way.y))))
            }
            input::Command::Step { way, repeated: true } => desk.give(Order::Stride(Pos::new(way.x, way.y))),
            input::Command::Tap { at, secondary: false } => tap(sight, lens.pick(at, sight), desk),
            input::Command::Tap { at, secondary: true } => {
                desk.halt();
                desk.screen = Screen::Page(Page::Examine(lens.pick(at, sight)));
            }
            input::Command::Button(Button::East) if desk.back_guard_seconds > 0.0 => {
                desk.back_guard_seconds = BACK_GUARD_SECONDS
            }
            other => Ask::of(other, canvas).into_iter().for_each(|ask| ask.grant(sight, desk)),
        }
    }
    if canvas.controls.joystick().is_some_and(|joystick| joystick.movement() != glam::Vec2::ZERO) {
        canvas.joystick();
    }
}

/// Dots the way that a click would take.
fn show_way(sight: &Sight, goal: Pos, lens: &Lens, canvas: &Canvas<'_>) {
    let Some(way) = way_to(sight, &|pos| pos == goal, i32::MAX) else { return };
    mark_cell(goal, CREAM.gamma_multiply(0.7), 0.08, lens, canvas);
    for pos in way.iter().skip(1) {
        canvas.painter.circle_filled(lens.point(above(centre_of(*pos), 0.0)), 3.0, CREAM.gamma_multiply(0.6));
    }
}
