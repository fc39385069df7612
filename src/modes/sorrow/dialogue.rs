//! What the Tree says, and the lines that cross the screen.

use super::hud_state::HudState;
use crate::input::{Action, Controls, Device};
use crate::sim::sorrow::journey::Way;
use crate::sim::sorrow::map::Prize;
use crate::sim::sorrow::room::{Door, Side};
use crate::sim::sorrow::tables::{Occasion, Realm, Stat, Upgrade};
use crate::sim::sorrow::{Lesson, Phase, Sorrow, Topic};
use crate::sim::table::Id;

/// How long a message stays, in seconds.
const GLANCE: f32 = 3.5;
const READ: f32 = 7.0;
const STUDY: f32 = 14.0;
/// Signs are explained after each of a realm's first rooms, up to this one.
const SIGNS_TAUGHT_UNTIL: u8 = 2;
/// A boss's secret is told after the first death to it, and again after so many meetings.
const ADVICE_EVERY: u8 = 3;

const GREETING: &[&str] = &[
    "There you are. You have been carrying that a long way, haven’t you?",
    "I am the Tree of Sorrow. I grew from what you lost, so I am yours, and what grows in me grows in you.",
    "Four griefs lie past these gates. Bring me the Terra Shards you find there, and I will put out branches.",
    "Each grief keeps a Terra Soul. Bring me those, and my roots may live again. Begin with Denial, to the west.",
];

/// Where the story has no line, as in rules 1, one is said after each death, in turn.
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
    "You will still miss Maud. Some mornings you will set out two cups, and have to drink them both.",
    "Go on, now. Somebody is knocking, and you know what she would say.",
];

/// The run remembers only its last ending. A Soul is spent only after a talk, so whichever talk comes first speaks
/// of each victory whose Soul is still in hand.
pub fn speech(topic: Topic, run: &Sorrow) -> Vec<&'static str> {
    let (tables, progress) = (run.tables(), &run.progress);
    let unspent = progress.roots(tables)..progress.realms_beaten;
    let fresh = tables.realms.iter().filter(|(realm, _)| unspent.contains(&realm.index()));
    let victories = fresh.flat_map(|(_, realm)| realm.victory.iter().map(String::as_str));
    let memory = progress.facts.and_then(|facts| facts.memory).and_then(|_| run.tree_line(Occasion::Memory));
    match topic {
        Topic::Greeting => GREETING.iter().copied().chain(victories).collect(),
        Topic::Fall(realm) => {
            let comfort = COMFORTS[progress.deaths.saturating_sub(1) as usize % COMFORTS.len()];
            // Rules 1 does not note where the hero fell.
            let is_due = progress.meetings.get(tables.realms[realm].boss.id).saturating_sub(1) % ADVICE_EVERY == 0;
            let is_wanted = progress.facts.map_or(!tables.has_signs(), |facts| facts.at_boss && is_due);
            let advice = is_wanted.then_some(&*tables.realms[realm].advice);
            let comfort = run.tree_line(Occasion::Comfort).unwrap_or(comfort);
            victories
                .chain([run.tree_line(Occasion::Fall), memory.or(Some(comfort)), advice].into_iter().flatten())
                .collect()
        }
        Topic::Victory(realm) if unspent.contains(&realm.index()) => victories.chain(memory).collect(),
        Topic::Victory(_) => {
            let again = "You went back, and it had less to say to you. That is how it goes.";
            victories.chain([run.tree_line(Occasion::Victory).unwrap_or(again)]).chain(memory).collect()
        }
        Topic::Acceptance => ACCEPTANCE.into(),
    }
}

/// Who is speaking, and what they say.
pub fn speaking(run: &Sorrow) -> Option<(&'static str, Vec<&'static str>)> {
    match run.phase {
        Phase::Talking(topic) => Some(("The Tree of Sorrow", speech(topic, run))),
        Phase::Remembering(memory) => {
            let memory = &run.tables().memories[memory];
            Some((&memory.name, memory.lines.iter().map(String::as_str).collect()))
        }
        _ => None,
    }
}

pub fn heavy_button(controls: &Controls) -> String {
    press(Action::Heavy, "Heavy", controls)
}

fn press(action: Action, button: &str, controls: &Controls) -> String {
    match controls.device {
        Device::Keyboard | Device::Pad => format!("Press {}", controls.prompt(action)),
        Device::Touch => format!("Tap {button}"),
    }
}

/// For an upgrade that serves one weapon: which, and how a heavy attack is used.
pub fn weapon_note(run: &Sorrow, upgrade: &Upgrade, controls: &Controls) -> Option<String> {
    let needed = upgrade.weapon.as_ref()?.id;
    let name = run.tables().weapons[needed].name.to_lowercase();
    let carried = if needed == run.progress.weapon { "which you carry" } else { "which is on its stand" };
    let how = (upgrade.stats[Stat::HeavyAttack] > 0.0).then(|| format!(" {} to use it.", heavy_button(controls)));
    Some(format!("It needs the {name}, {carried}.{}", how.unwrap_or_default()))
}

fn lesson(lesson: Lesson, controls: &Controls) -> String {
    let press = |action: Action, button: &str| press(action, button, controls);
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

pub fn gate_name(run: &Sorrow, way: Way) -> Option<&'static str> {
    match way {
        Way::Realm(realm) => Some(&run.tables().realms[realm].name),
        Way::Long => run.tables().long_way.as_ref().map(|way| &*way.name),
        Way::Room(_) => None,
    }
}

/// In Limbo, the last to have opened.
pub fn newest_gate(run: &Sorrow) -> Option<(Door, Way)> {
    let open = run.ways().filter(|(_, way, is_open)| *is_open && !matches!(way, Way::Room(_)));
    open.last().map(|(door, way, _)| (door, way))
}

fn limbos_prompt(run: &Sorrow, new_heavy: Option<Id<Upgrade>>, controls: &Controls) -> Option<(String, f32)> {
    if let Some(now) = run.lesson {
        return Some((lesson(now, controls), f32::MAX));
    }
    if let Some(upgrade) = new_heavy.map(|id| &run.tables().upgrades[id]) {
        return Some((format!("{} is grown. {}", upgrade.name, weapon_note(run, upgrade, controls)?), STUDY));
    }
    let soul = (run.progress.souls(run.tables()) > 0).then(|| "You hold a Terra Soul. Bring it to the Tree.".into());
    let gate = || {
        let (door, way) = newest_gate(run)?;
        let side = match door.side {
            Side::North => "north",
            Side::East => "east",
            Side::South => "south",
            Side::West => "west",
        };
        Some(format!("Take a weapon. {} is open, to the {side}.", gate_name(run, way)?))
    };
    debt(run).or(soul).or_else(gate).map(|text| (text, READ))
}

/// This meeting is counted already.
fn has_lost_to_boss(run: &Sorrow, realm: &Realm) -> bool {
    let (boss, progress) = (realm.boss.id, &run.progress);
    run.foes.iter().any(|foe| foe.kind == boss)
        && progress.meetings.get(boss).saturating_sub(1) > progress.wins.get(boss)
}

/// With how long it stays.
pub fn message(run: &Sorrow, hud: &HudState, controls: &Controls) -> Option<(String, f32)> {
    let (Some(realm), Some(node)) = (run.realm(), run.node()) else {
        return limbos_prompt(run, hud.new_heavy, controls).filter(|_| run.phase == Phase::Calm);
    };
    if !hud.lost.is_empty() {
        return Some((format!("You have lost {}.", hud.lost.join(" and ")), READ));
    }
    let is_choosing = !run.signs().is_empty() && run.taken_sign().is_none() && node.depth <= SIGNS_TAUGHT_UNTIL;
    let (text, life): (&str, _) = match (run.phase, node.prize) {
        (Phase::Fighting, Prize::Soul) if !run.tables().has_signs() || has_lost_to_boss(run, realm) => {
            (&realm.boss_hint, READ)
        }
        (Phase::Fighting, _) if node.cell == glam::IVec2::ZERO => (&realm.name, GLANCE),
        (Phase::Triumph { soul: true, .. }, ..) => ("A Terra Soul comes loose.", GLANCE),
        (Phase::Calm, ..) if run.has_chest() => ("Something has been left for you.", GLANCE),
        (Phase::Calm, Prize::Hoard) if !run.has_reward() => ("This way ends blind. Turn back.", GLANCE),
        (Phase::Calm, ..) if is_choosing && realm.forks => ("Each door shows what its room pays.", READ),
        (Phase::Calm, ..) if is_choosing => ("Stand at a sign to choose the next reward.", READ),
        _ => return None,
    };
    Some((text.into(), life))
}
