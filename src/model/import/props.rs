//! Character packs ship every sword and shield attached at once. This picks one for each hand.

use std::collections::BTreeMap;

use super::nodes::Nodes;

const HAND_WORDS: &[&str] = &["hand", "handslot", "fist", "wrist", "weapon", "grip"];
const PROP_WORDS: &[&str] = &[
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
    "throwable",
];
/// Siblings such as `Sword_Blade` and `Sword_Hilt` are one prop.
const PIECE_WORDS: &[&str] = &["blade", "hilt", "handle", "guard", "pommel", "head", "shaft", "string", "rim", "gem"];

/// Returns whether any was dropped.
pub fn drop_spare_props(nodes: &Nodes<'_>, drawn: &mut Vec<usize>) -> bool {
    let named = |node: usize, known: &[&str]| nodes.words(node).iter().any(|word| known.contains(&word.as_str()));
    // The fingers of a rigid robot also hang from a hand, so a prop must say that it is one.
    let holder = |node: usize| {
        let is_prop = nodes.node(node).skin.is_none() && named(node, PROP_WORDS) && !named(node, PIECE_WORDS);
        nodes.parent(node).filter(|parent| is_prop && named(*parent, HAND_WORDS))
    };
    let mut held = BTreeMap::new();
    for &node in drawn.iter() {
        if let Some(hand) = holder(node) {
            let kept = held.entry(hand).or_insert(node);
            if named(node, &["shield"]) && !named(*kept, &["shield"]) {
                *kept = node;
            }
        }
    }
    let before = drawn.len();
    drawn.retain(|node| holder(*node).is_none_or(|hand| held[&hand] == *node));
    drawn.len() < before
}
