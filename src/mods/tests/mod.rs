mod content;
mod extremes;
mod files;
mod mistakes;
pub mod random;
mod reference;
mod replays;
mod schema;

pub use files::zip;

use super::*;
use crate::ruleset::{RULESETS, Ruleset};
use crate::sim::descent::Descent;
use crate::sim::sorrow::Sorrow;
use crate::sim::{Edition, Run};

const SORROW: Ruleset = RULESETS[1];
const DESCENT: Ruleset = RULESETS[2];

pub fn files(texts: &[(&str, &str)]) -> Files {
    texts.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect()
}

fn slot(name: &str, files: Files) -> Slot {
    Slot { key: name.into(), contents: Arc::new(Mod::read(name, Ok(files))), is_on: true, is_kept: false }
}

/// A mod of one file for each text.
fn shelf(texts: &[&str]) -> Shelf {
    let slots = (1..).zip(texts).map(|(number, text)| slot(&format!("mod {number}"), files(&[("a.toml", text)])));
    Shelf::new(slots.collect(), None)
}

#[track_caller]
fn edition_of<R: Run>(shelf: &Shelf) -> &'static Edition<R> {
    shelf.entries.iter().for_each(|entry| assert_eq!(entry.refusal(), None));
    Edition::chosen_with(None, Some(&shelf.tables(Ruleset::of::<R>()).unwrap())).unwrap()
}

#[track_caller]
fn edition<R: Run>(text: &str) -> &'static Edition<R> {
    edition_of(&shelf(&[text]))
}

pub fn sample() -> Shelf {
    Shelf::new(vec![slot("sample", files(&SAMPLE))], None)
}

/// Writes a file of the project under `BLESS=1`, and otherwise holds it to the text.
#[track_caller]
fn assert_is_current(path: &str, text: &str) {
    let file = format!("{}/{path}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&file, text).unwrap();
    }
    assert!(
        std::fs::read_to_string(file).unwrap().replace('\r', "") == text,
        "{path} is out of date; run this with BLESS=1"
    );
}
