//! What the Tree says, and the lines that cross the screen.

use crate::input::{Action, Controls, Device};
use crate::sim::sorrow::map::Prize;
use crate::sim::sorrow::{Lesson, Phase, Sorrow, Topic};

const GREETING: &[&str] = &[
    "There you are. You have been carrying that a long way, haven’t you?",
    "I am the Tree of Sorrow. I grew from what you lost, so I am yours, and what grows in me grows in you.",
    "Four griefs lie past these gates. Bring me the Terra Shards you find there, and I will put out branches.",
    "Each grief keeps a Terra Soul. Bring me those, and my roots may live again. Begin with Denial, to the west.",
];

/// One is said after each death, in turn.
const COMFORTS: [&str; 8] = [
    "You came back. That is all that I ask, most days.",
    "Sit a moment. Nothing that you gathered has been lost.",
    "It does not go in a straight line. It was never going to.",
    "You lasted through things today that would have felled you once.",
    "I am not counting the falls. I only count the rings.",
    "Some days it is heavier. That does not mean that you are weaker.",
    "Nobody does this well. They only do it, and then do it again.",
    "I will be here, however many times it takes.",
];

const ACCEPTANCE: &[&str] = &[
    "Oh. Look at that. I had forgotten that I could flower.",
    "You thought that this would end with the sorrow gone. It does not go. You have grown round it, as bark does.",
    "You will still miss them. Some mornings it will be sharp, and some it will be almost sweet.",
    "Go on, now. There is a whole day out there, and you are allowed to have it.",
];

/// The run remembers only its last ending. A Soul is spent only after a talk, so whichever talk comes first speaks
/// of each victory whose Soul is still in hand.
pub fn speech(topic: Topic, run: &Sorrow) -> Vec<&'static str> {
    let (tables, progress) = (run.tables(), &run.progress);
    let unspent = progress.roots(tables)..progress.realms_beaten;
    let fresh = tables.realms.iter().filter(|(realm, _)| unspent.contains(&realm.index()));
    let victories = fresh.flat_map(|(_, realm)| realm.victory.iter().map(String::as_str));
    match topic {
        Topic::Greeting => GREETING.iter().copied().chain(victories).collect(),
        Topic::Fall(realm) => {
            let comfort = COMFORTS[progress.deaths.saturating_sub(1) as usize % COMFORTS.len()];
            victories.chain([comfort, &tables.realms[realm].advice]).collect()
        }
        Topic::Victory(realm) if unspent.contains(&realm.index()) => victories.collect(),
        Topic::Victory(_) => {
            victories.chain(["You went back, and it had less to say to you. That is how it goes."]).collect()
        }
        Topic::Acceptance => ACCEPTANCE.into(),
    }
}

fn lesson(lesson: Lesson, controls: &Controls) -> String {
    let press = |action: Action, button: &str| match controls.device {
        Device::Keyboard | Device::Pad => format!("Press {}", controls.prompt(action)),
        Device::Touch => format!("Tap {button}"),
    };
    match (lesson, controls.device) {
        (Lesson::Move, Device::Keyboard) => {
            format!("Walk to the ring with {}.", controls.movement_prompt(|letters| format!("{letters} or the arrows")))
        }
        (Lesson::Move, Device::Pad) => "Walk to the ring with the stick.".into(),
        (Lesson::Move, Device::Touch) => "Drag anywhere to walk to the ring.".into(),
        (Lesson::Strike, Device::Keyboard) => {
            format!("{} to break the effigy, or click to aim.", press(Action::Attack, ""))
        }
        (Lesson::Strike, _) => format!("{} to break the effigy.", press(Action::Attack, "Attack")),
        (Lesson::Dash, _) => format!("{} to dart away. Nothing can hurt you in a dash.", press(Action::Dash, "Dash")),
        (Lesson::Fight, _) => "Red ground is about to be struck. Leave it, then strike back.".into(),
        (Lesson::Listen, _) => "The Tree is waiting. Step into its ring.".into(),
    }
}

/// Why the purse is below nothing, if it is.
pub fn debt(run: &Sorrow) -> Option<String> {
    let owed = -run.progress.balance(run.tables());
    let shards = if owed == 1 { "shard that was" } else { "shards that were" };
    (owed > 0).then(|| format!("You owe {owed} {shards} spent twice, in two runs. The next you find will repay it."))
}

pub fn message(run: &Sorrow, controls: &Controls) -> Option<String> {
    let (Some(realm), Some(node)) = (run.realm(), run.node()) else {
        let welcome = || debt(run).unwrap_or_else(|| "Take a weapon from its stand, and choose a gate.".into());
        return (run.phase == Phase::Calm).then(|| run.lesson.map_or_else(welcome, |now| lesson(now, controls)));
    };
    let text: &str = match (run.phase, node.prize) {
        (Phase::Fighting, Prize::Soul) => &realm.boss_hint,
        (Phase::Fighting, _) if node.cell == glam::IVec2::ZERO => &realm.name,
        (Phase::Triumph { soul: true, .. }, ..) => "A Terra Soul comes loose.",
        (Phase::Calm, ..) if run.has_chest() => "Something has been left for you.",
        (Phase::Calm, Prize::Hoard) => "This way ends blind. Turn back.",
        _ => return None,
    };
    Some(text.into())
}
