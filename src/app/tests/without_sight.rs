//! The Descent played from nothing but what a screen reader is told.

use KeyCode::*;

use super::access::assert_says;
use super::descent::reached;
use super::*;
use crate::input::Device;
use crate::sim::descent::tests::beside;
use crate::sim::descent::{Cover, Descent, Pos, Tile};

/// Each with its key, and the buttons that together step that way.
const STEPS: [(&str, KeyCode, &[PadButton]); 8] = {
    use PadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    [
        ("north", Numpad8, &[DPadUp]),
        ("north-east", Numpad9, &[DPadUp, DPadRight]),
        ("east", Numpad6, &[DPadRight]),
        ("south-east", Numpad3, &[DPadDown, DPadRight]),
        ("south", Numpad2, &[DPadDown]),
        ("south-west", Numpad1, &[DPadDown, DPadLeft]),
        ("west", Numpad4, &[DPadLeft]),
        ("north-west", Numpad7, &[DPadUp, DPadLeft]),
    ]
};

/// A player who has only ears: nothing here reads the run or the picture.
struct Listener {
    player: Player,
    device: Device,
}

/// The word that follows a phrase.
fn word_after<'a>(said: &'a str, phrase: &str) -> Option<&'a str> {
    said.split_once(phrase)?.1.split([',', '.', ' ']).next()
}

impl Listener {
    fn give(&mut self, key: KeyCode, buttons: &[PadButton], control: &str) -> String {
        match self.device {
            Device::Keyboard => self.player.hear_key(key),
            Device::Touch => self.player.hear_control(control),
            Device::Pad => {
                for is_down in [true, false] {
                    buttons
                        .iter()
                        .for_each(|its| _ = self.player.game.controls.pad(0, PadEvent::Button(*its, is_down)));
                }
                self.player.hear()
            }
        }
    }

    fn step(&mut self, way: &str) -> String {
        let (_, key, buttons) = STEPS.into_iter().find(|(name, ..)| *name == way).unwrap();
        self.give(key, buttons, &format!("Step {way}"))
    }

    /// Toward the first enemy that was named, such as "Cave rat, 2 north 3 east, hunting".
    fn way_to_a_foe(said: &str) -> Option<String> {
        let states = [", hunting, ", ", asleep, ", ", unaware, ", ", fleeing, ", ", winding up, ", ", staggered, "];
        let foe = said.split(". ").find(|sentence| states.iter().any(|state| sentence.contains(state)))?;
        let legs = foe.split(", ").nth(1)?.split(' ').filter(|word| word.parse::<u32>().is_err());
        Some(Vec::from_iter(legs).join("-"))
    }

    fn act_on(&mut self, said: &str) -> String {
        if let Some(action) = word_after(said, "Action: ").or(word_after(said, "Action 1 of 2: ")) {
            return self.give(Enter, &[PadButton::South], action);
        }
        if said.contains("Choose a view") {
            return self.give(Enter, &[PadButton::South], "ASCII");
        }
        if let Some(way) = word_after(said, "Safe steps: ") {
            return self.step(way);
        }
        if let Some(way) = Self::way_to_a_foe(said) {
            let is_blocked = said.contains("The way is blocked");
            return if is_blocked { self.give(Period, &[PadButton::East], "Wait") } else { self.step(&way) };
        }
        if said.contains("Stairs down") {
            return self.give(Enter, &[PadButton::South], "Descend");
        }
        self.give(KeyO, &[PadButton::RightTrigger], "Explore")
    }
}

fn reach_the_second_floor(device: Device) {
    let mut listener = Listener { player: Player::delving(&Memory::default(), Some(1)).listening(), device };
    let mut heard = vec![listener.player.hear()];
    assert_says(&heard[0], &["Choose a class. Warrior. 1 of 8.", "Health ", "Action: Choose."]);
    while let Some(said) = heard.last().filter(|said| !said.contains("Floor 2, ")) {
        assert!(heard.len() < 300 && !said.is_empty(), "{}", heard.join("\n"));
        heard.push(listener.act_on(&said.clone()));
    }
    assert_eq!(listener.player.descent().sight().depth(), 2);
    assert_says(&heard.join(" "), &["Floor 1, ", " beside you, ", "Health ", "No enemy is in view", "Floor 2, "]);
}

#[test]
fn the_second_floor_is_reached_by_keys() {
    reach_the_second_floor(Device::Keyboard);
}

#[test]
fn the_second_floor_is_reached_by_pad() {
    reach_the_second_floor(Device::Pad);
}

#[test]
fn the_second_floor_is_reached_by_a_screen_readers_buttons() {
    reach_the_second_floor(Device::Touch);
}

fn listening_to(run: &Descent) -> (Player, String) {
    let mut player = Player::at_the_start_of(run).listening();
    let said = player.hear();
    (player, said)
}

#[test]
fn steps_walls_and_hazards_are_told() {
    let run = beside("warrior", &[(Tile::Floor, Some(Cover::Gas))]).with_tile(Tile::Wall, Pos::new(0, -1));
    let (mut player, said) = listening_to(&run);
    assert_says(&said, &["Floor 1, ", "Health ", "Beware, gas: east.", "Blocked: north.", "to hear where you are"]);
    for _ in 0..2 {
        assert_says(&player.hear_key(Numpad8), &["Wall, north."]);
    }
    assert_says(&player.hear_key(Numpad6), &["That would hurt."]);
    assert_says(&player.hear_key(Numpad2), &["Moved south.", "Open all round."]);
}

#[test]
fn an_announced_attack_is_told_with_the_steps_that_escape_it() {
    let is_threatened = |run: &Descent| {
        let (sight, warnings) = (run.sight(), run.sight().warnings());
        warnings.iter().any(|warning| warning.cells.contains(&sight.position())) && !sight.is_prompting()
    };
    let (player, said) = listening_to(&reached("warrior", 1, is_threatened));
    assert_says(&said, &["winding up", "Danger: ", " strikes your cell ", "Safe steps: "]);
    let mut listener = Listener { player, device: Device::Keyboard };
    let after = listener.step(word_after(&said, "Safe steps: ").unwrap());
    assert!(after.contains("Moved ") && !after.contains("Danger"), "{after}");
}

#[test]
fn look_aim_the_pack_the_map_and_what_is_in_view_are_told() {
    let run = Descent::in_hall_as("ranger").with_items("javelin", 2).with_loot("javelin", Pos::new(-2, 0));
    let (mut player, said) = listening_to(&run.with_foe(Pos::new(3, -2)).with_foe(Pos::new(0, 4)));
    assert_says(&said, &[", 2 north 3 east, hunting, ", ", 4 south, hunting, ", "You see: Javelin ×2, 2 west."]);
    assert_says(&player.hear_key(KeyT), &["Aiming.", ", 2 north 3 east. It reaches ", "Tab for the next target"]);
    assert_says(&player.hear_key(Tab), &[", 4 south. It reaches "]);
    assert_says(&player.hear_key(Escape), &["Cancelled."]);
    assert_says(&player.hear_key(KeyX), &["Looking.", ", 2 north 3 east.", "You hit it "]);
    assert_says(&player.hear_key(Numpad4), &["Floor, 2 north 2 east."]);
    player.hear_key(Escape);
    assert_says(&player.hear_key(F2), &["In view. Health ", "Open all round.", "1 of 3. 2 north 3 east."]);
    player.hear_key(Escape);
    player.hear_key(KeyM);
    assert_says(&player.hear_key(ArrowDown), &["Javelin ×2, 2 west.", "2 steps"]);
    player.hear_key(Escape);
    assert_says(&player.hear_key(KeyI), &["Pack 1 of ", "avelin", "Action 1 of 3: Throw."]);
    assert_eq!(player.hear_key(ArrowRight), "Action 2 of 3: Slot.");
    player.hear_key(Escape);
    player.hear_key(Space);
    assert_says(&player.hear_key(Tab), &["Messages.", "You "]);
}
