//! Which keys and buttons do what in play. Menus always answer to the arrows, Enter and Esc, and to a pad's d-pad,
//! south, east and Start, so no choice here can lock a player out.

use gilrs::Button;
use glam::Vec2;
use strum::VariantArray;
use winit::keyboard::KeyCode;

use super::Direction;
use super::names::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Action {
    Attack,
    Up,
    Left,
    Down,
    Right,
    Dash,
    Heavy,
}

impl Action {
    const MOVES: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub const fn label(self) -> &'static str {
        match self {
            Self::Attack => "Attack",
            Self::Up => "Move up",
            Self::Left => "Move left",
            Self::Down => "Move down",
            Self::Right => "Move right",
            Self::Dash => "Dash",
            Self::Heavy => "Heavy attack",
        }
    }

    pub(super) fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Left => Some(Direction::Left),
            Self::Down => Some(Direction::Down),
            Self::Right => Some(Direction::Right),
            Self::Attack | Self::Dash | Self::Heavy => None,
        }
    }
}

/// For each action, up to two keys or two buttons.
pub type Map<T> = [[Option<T>; 2]; Action::VARIANTS.len()];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bindings {
    pub keys: Map<KeyCode>,
    pub buttons: Map<Button>,
    /// In percent of a stick's travel.
    pub dead_zone: u8,
    pub swap_sticks: bool,
    pub hold_to_attack: bool,
}

impl Default for Bindings {
    fn default() -> Self {
        use KeyCode::*;
        let moves = [[KeyW, ArrowUp], [KeyA, ArrowLeft], [KeyS, ArrowDown], [KeyD, ArrowRight]];
        let [up, left, down, right] = moves.map(|keys| keys.map(Some));
        let buttons = [Button::South, Button::DPadUp, Button::DPadLeft, Button::DPadDown, Button::DPadRight];
        let [attack, pad_up, pad_left, pad_down, pad_right] = buttons.map(|button| [Some(button), None]);
        let [dash, heavy] = [[Button::East, Button::LeftTrigger], [Button::West, Button::RightTrigger]];
        Self {
            keys: [[Some(Space), None], up, left, down, right, [ShiftLeft, KeyQ].map(Some), [Some(KeyE), None]],
            buttons: [attack, pad_up, pad_left, pad_down, pad_right, dash.map(Some), heavy.map(Some)],
            dead_zone: 20,
            swap_sticks: false,
            hold_to_attack: true,
        }
    }
}

pub fn action_of<T: Named>(map: &Map<T>, input: T) -> Option<Action> {
    Action::VARIANTS.iter().copied().find(|action| map[*action as usize].contains(&Some(input)))
}

pub fn is_held<T: Named>(map: &Map<T>, action: Action, down: &[T]) -> bool {
    map[action as usize].iter().flatten().any(|input| down.contains(input))
}

pub fn movement<T: Named>(map: &Map<T>, down: &[T]) -> Vec2 {
    let held = Action::MOVES.into_iter().filter(|action| is_held(map, *action, down));
    held.filter_map(Action::direction).map(Direction::vector).sum()
}

/// An input that another action had is swapped for the one that it replaces, and the one that is there already is
/// cleared. Nothing changes if another action would be left with none.
pub fn rebind<T: Named>(map: &mut Map<T>, action: Action, column: usize, input: Option<T>) {
    let replaced = map[action as usize][column];
    let input = input.filter(|_| input != replaced);
    if replaced.is_none() && input.is_some() && map.contains(&[input, None]) {
        return;
    }
    map.as_flattened_mut()
        .iter_mut()
        .filter(|bound| input.is_some() && **bound == input)
        .for_each(|bound| *bound = replaced);
    map[action as usize][column] = input;
    // The file keeps no gaps.
    map.iter_mut().for_each(|pair| pair.sort_by_key(Option::is_none));
}

/// How a hint names an action's first key or button.
pub fn prompt<T: Named>(map: &Map<T>, action: Action) -> String {
    map[action as usize][0].map_or("(unbound)".into(), Named::label)
}

/// How a hint names the four directions, unless they are as they came.
pub fn movement_prompt<T: Named>(map: &Map<T>, default: &Map<T>) -> Option<String> {
    let changed = Action::MOVES.iter().any(|action| map[*action as usize] != default[*action as usize]);
    changed.then(|| Action::MOVES.map(|action| prompt(map, action)).join(" "))
}

#[test]
fn a_second_press_clears_a_box_and_no_other_action_is_left_unbound() {
    let mut buttons = Bindings::default().buttons;
    rebind(&mut buttons, Action::Up, 1, Some(Button::South));
    assert_eq!(buttons, Bindings::default().buttons);
    rebind(&mut buttons, Action::Up, 0, Some(Button::DPadUp));
    assert_eq!(buttons[Action::Up as usize], [None; 2]);
}
