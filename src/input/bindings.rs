//! Which keys and buttons do what in play. Menus always answer to the arrows, Enter and Esc, and to a pad's d-pad,
//! south, east and Start, so no choice here can lock a player out.

use gilrs::Button;
use glam::Vec2;
use strum::VariantArray;

use super::layout::Layout;
use super::names::Named;
use super::{Action, Direction, Key, Scope};

/// For each action, up to two keys or two buttons.
pub type Map<T> = [[Option<T>; 2]; Action::VARIANTS.len()];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bindings {
    pub keys: Map<Key>,
    pub buttons: Map<Button>,
    /// In percent of a stick's travel.
    pub dead_zone: u8,
    /// In percent. It bends how speed follows tilt, and full tilt is always full speed.
    pub stick_sensitivity: u8,
    pub swap_sticks: bool,
    pub hold_to_attack: bool,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            keys: std::array::from_fn(|index| Action::VARIANTS[index].default_keys()),
            buttons: std::array::from_fn(|index| Action::VARIANTS[index].default_buttons()),
            dead_zone: 20,
            stick_sensitivity: 100,
            swap_sticks: false,
            hold_to_attack: true,
        }
    }
}

impl Bindings {
    /// With each letter at its place on this layout. Where that would put two actions on one key, as Dvorak puts O
    /// under "move down", the letters all keep their US places.
    pub fn keys_on(&self, layout: &Layout) -> Map<Key> {
        let on = |layout: &Layout| self.keys.map(|pair| pair.map(|key| layout.locate(key?)));
        let (own, us) = (on(layout), on(&Layout::default()));
        if clashes(&own).count() > clashes(&us).count() { us } else { own }
    }

    /// The settings file is checked as if on a US keyboard. A letter that would clash only there is pinned to its place.
    pub fn pin_letters(&mut self, layout: &Layout) {
        let (own, us) = (self.keys_on(layout), self.keys_on(&Layout::default()));
        for action in clashes(&us).flat_map(|(first, second, _)| [first, second]) {
            self.keys[action as usize] = own[action as usize];
        }
        close_gaps(&mut self.keys);
    }

    /// As they are played: by place, and each key with one action.
    pub fn in_effect(&self, layout: &Layout) -> Self {
        Self { keys: without_clashes(self.keys_on(layout)), buttons: without_clashes(self.buttons), ..*self }
    }
}

fn rivals<T: Named>(map: &Map<T>, action: Action, input: T) -> impl Iterator<Item = Action> {
    let has_it = move |other: &Action| map[*other as usize].contains(&Some(input)) && other.competes_with(action);
    Action::VARIANTS.iter().copied().filter(has_it)
}

/// Each input that two competing actions share: the action that has it, the one that loses it, and its column there.
pub fn clashes<T: Named>(map: &Map<T>) -> impl Iterator<Item = (Action, Action, usize)> {
    let boxes = Action::VARIANTS.iter().flat_map(|action| [(*action, 0), (*action, 1)]);
    boxes.flat_map(move |(action, column)| {
        let rivals = map[action as usize][column].into_iter().flat_map(move |input| rivals(map, action, input));
        rivals.filter(move |rival| (*rival as usize) < action as usize).map(move |rival| (rival, action, column))
    })
}

fn without_clashes<T: Named>(map: Map<T>) -> Map<T> {
    let mut kept = map;
    clashes(&map).for_each(|(_, loser, column)| kept[loser as usize][column] = None);
    close_gaps(&mut kept);
    kept
}

/// The file keeps no gaps.
pub fn close_gaps<T>(map: &mut Map<T>) {
    map.iter_mut().for_each(|pair| pair.sort_by_key(Option::is_none));
}

pub fn action_of<T: Named>(map: &Map<T>, input: T, scope: Scope) -> Option<Action> {
    Action::VARIANTS.iter().copied().find(|action| map[*action as usize].contains(&Some(input)) && action.is_in(scope))
}

pub fn is_held<T: Named>(map: &Map<T>, action: Action, down: &[T]) -> bool {
    map[action as usize].iter().flatten().any(|input| down.contains(input))
}

pub fn movement<T: Named>(map: &Map<T>, down: &[T]) -> Vec2 {
    let held = Action::MOVES.into_iter().filter(|action| is_held(map, *action, down));
    held.filter_map(Action::direction).map(Direction::vector).sum()
}

/// An action that a rebinding has taken an input from.
pub struct Displaced<T> {
    pub action: Action,
    pub lost: T,
    pub given: Option<T>,
}

/// Puts an input in one of an action's boxes. `located` is `map` with every letter at its place.
///
/// Any action that had the input gets the one that it replaces, if that is free, or if an essential action would
/// otherwise have none. Changes nothing, and returns that action, if it would still be left with none.
pub fn rebind<T: Named>(
    map: &mut Map<T>,
    located: &Map<T>,
    (action, column): (Action, usize),
    input: T,
) -> Result<Vec<Displaced<T>>, Action> {
    if let Some(place) = located[action as usize].iter().position(|bound| *bound == Some(input)) {
        map[action as usize].swap(place, column);
        close_gaps(map);
        return Ok(Vec::new());
    }
    let (mut after, replaced, mut displaced) = (*located, located[action as usize][column], Vec::new());
    after[action as usize][column] = Some(input);
    let mut replace = |after: &mut Map<T>, action: Action, lost: T, given: Option<T>| {
        after[action as usize].iter_mut().filter(|bound| **bound == Some(lost)).for_each(|bound| *bound = given);
        displaced.push(Displaced { action, lost, given });
    };
    for rival in rivals(located, action, input) {
        let is_stranded = rival.is_essential() && after[rival as usize].iter().flatten().all(|bound| *bound == input);
        let holders: Vec<Action> = replaced.into_iter().flat_map(|spare| rivals(&after, rival, spare)).collect();
        let is_free = holders.iter().all(|holder| is_stranded && !holder.is_essential());
        let given = replaced.filter(|_| is_free && !after[rival as usize].contains(&replaced));
        replace(&mut after, rival, input, given);
        match given {
            Some(given) => holders.into_iter().for_each(|holder| replace(&mut after, holder, given, None)),
            None if is_stranded => return Err(rival),
            None => {}
        }
    }
    // What has not changed keeps its letter.
    let boxes = map.as_flattened_mut().iter_mut().zip(located.as_flattened().iter().zip(after.as_flattened()));
    boxes.filter(|(_, (before, after))| before != after).for_each(|(bound, (_, after))| *bound = *after);
    close_gaps(map);
    Ok(displaced)
}

#[cfg(test)]
mod tests {
    use super::super::layout::{COMMON, LETTER_PLACES};
    use super::*;

    #[test]
    fn on_every_common_layout_each_action_keeps_all_its_keys() {
        for letters in COMMON {
            let mut layout = Layout::default();
            LETTER_PLACES.into_iter().zip(letters.chars()).for_each(|(code, letter)| _ = layout.learn(code, letter));
            let (default, played) = (Bindings::default(), Bindings::default().in_effect(&layout));
            assert_eq!(
                played.keys.map(|pair| pair.map(|key| key.is_some())),
                default.keys.map(|pair| pair.map(|key| key.is_some()))
            );
            assert_eq!(played.buttons, default.buttons);
        }
    }

    #[test]
    fn no_rebinding_makes_a_clash_or_strands_an_essential_action() {
        let default = Bindings::default().buttons;
        let boxes = Action::VARIANTS.iter().flat_map(|action| [(*action, 0), (*action, 1)]);
        for (place, button) in boxes.flat_map(|place| Button::bindable().map(move |button| (place, button))) {
            let mut map = default;
            match rebind(&mut map, &default, place, button) {
                Ok(_) => assert!(map[place.0 as usize].contains(&Some(button))),
                Err(rival) => assert!(map == default && default[rival as usize] == [Some(button), None]),
            }
            assert_eq!(clashes(&map).count(), 0);
            assert!(Action::VARIANTS.iter().all(|action| !action.is_essential() || map[*action as usize][0].is_some()));
        }
    }
}
