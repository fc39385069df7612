//! Character packs ship every sword and shield attached at once. This picks one for each hand.

use super::nodes::Nodes;

const HAND_WORDS: [&str; 5] = ["hand", "fist", "wrist", "weapon", "grip"];
const SLOT_WORDS: [&str; 3] = ["handslot", "slot", "socket"];
const PROP_WORDS: [&str; 16] = [
    "sword",
    "shield",
    "axe",
    "bow",
    "crossbow",
    "knife",
    "dagger",
    "staff",
    "wand",
    "mace",
    "hammer",
    "spear",
    "club",
    "gun",
    "spellbook",
    "mug",
];

pub fn drop_spares(nodes: &Nodes<'_>, drawn: &mut Vec<usize>) {
    let named = |node: usize, known: &[&str]| nodes.words(node).iter().any(|word| known.contains(&word.as_str()));
    // The fingers of a rigid robot also hang from a hand, so a prop must say so or sit in a slot.
    let holder = |node: usize| {
        let hand = nodes.parent(node).filter(|_| nodes.node(node).skin.is_none())?;
        (named(hand, &SLOT_WORDS) || (named(hand, &HAND_WORDS) && named(node, &PROP_WORDS))).then_some(hand)
    };
    let mut held = std::collections::BTreeMap::new();
    for &node in drawn.iter() {
        if let Some(hand) = holder(node) {
            let kept = held.entry(hand).or_insert(node);
            if named(node, &["shield"]) && !named(*kept, &["shield"]) {
                *kept = node;
            }
        }
    }
    drawn.retain(|node| holder(*node).is_none_or(|hand| held[&hand] == *node));
}
