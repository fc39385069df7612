//! Texts are written for many, and mended here for one.

/// Turns "for 1 turns" into "for 1 turn".
pub fn singular_after_one(text: &str) -> String {
    let mut words: Vec<&str> = text.split(' ').collect();
    for place in 1..words.len() {
        let is_one = matches!(words[place - 1], "1" | "+1" | "-1");
        if is_one && ["turns", "cells", "verses", "casts", "items", "blows"].contains(&words[place]) {
            words[place] = words[place].trim_end_matches('s');
        }
    }
    words.join(" ")
}

#[test]
fn only_one_is_singular() {
    let texts =
        ["staggers for 1 turns", "+1 cells of sight", "for 11 turns", "+1 casts a floor"].map(singular_after_one);
    assert_eq!(texts, ["staggers for 1 turn", "+1 cell of sight", "for 11 turns", "+1 cast a floor"]);
}
