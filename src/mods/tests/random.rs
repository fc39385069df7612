//! Mods made from any bytes, by changing and crossing our own rows, and the rules played under them.
//!
//! The tests run a seeded sample, and `fuzz/` lets coverage choose the bytes.

use crate::ruleset::Ruleset;
use crate::sim::data::{Node, Value};
use crate::sim::descent::Descent;
use crate::sim::modding::{ModTables, Vocabulary};
use crate::sim::sorrow::Sorrow;
use crate::sim::{Bot, Edition, Input, Run, Setup, Skill};

/// Bytes as choices. When they run out, every choice is the first.
pub struct Choices<'a>(pub &'a [u8]);

impl Choices<'_> {
    pub fn below(&mut self, count: usize) -> usize {
        let mut byte = || usize::from(self.0.split_off_first().copied().unwrap_or(0));
        (if count > 256 { byte() << 8 | byte() } else { byte() }) % count.max(1)
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}

/// Each value that our files have under a key.
pub fn values_of<'a>(node: &'a Node, key: &str, found: &mut Vec<&'a Node>) {
    found.extend(node.get(key));
    node.children().for_each(|child| values_of(child, key, found));
}

struct Mutator<'a, 'b> {
    choices: &'a mut Choices<'b>,
    ours: &'static [Node],
    vocabulary: Vocabulary,
}

impl Mutator<'_, '_> {
    /// What another row has under this key. Anything that lists effects may take those of any other list.
    fn donor(&mut self, within: &str, key: &str) -> Option<Node> {
        let mut found = Vec::new();
        let key = match (within, key) {
            ("on", _) => "on",
            (_, "own") => "effects",
            (_, "foes" | "stack_traits") => "traits",
            (_, "fixed") => "stats",
            _ => key,
        };
        self.ours.iter().for_each(|file| values_of(file, key, &mut found));
        let donor = self.choices.pick(&found)?;
        if within == "on" { donor.children().next().cloned() } else { Some((*donor).clone()) }
    }

    fn mutate(&mut self, within: &str, key: &str, node: &mut Node) {
        let [least, most] = self.vocabulary.limit(within, key);
        let (choice, is_whole) = (self.choices.below(8), matches!(node.value, Value::Whole(_)));
        match &mut node.value {
            Value::Flag(flag) => *flag ^= true,
            Value::Whole(_) | Value::Number(_) => {
                let any = least + (most - least) * self.choices.below(256) as f64 / 255.0;
                let number = [least, most, 0.0, 1.0, -1.0, 255.0, any, any][choice].clamp(least, most);
                node.value = if is_whole && choice > 0 { Value::Whole(number as i64) } else { Value::Number(number) };
            }
            Value::List(items) if choice == 0 => items.clear(),
            Value::List(items) if choice < 3 => {
                items.extend(self.donor(within, key).iter().flat_map(Node::items).cloned())
            }
            Value::List(items) if !items.is_empty() => {
                let place = self.choices.below(items.len());
                self.mutate(within, key, &mut items[place]);
            }
            Value::Table(entries) if choice == 0 && !entries.is_empty() => {
                drop(entries.remove(self.choices.below(entries.len())))
            }
            Value::Table(entries) if choice > 2 && !entries.is_empty() => {
                let place = self.choices.below(entries.len());
                let (inner, child) = &mut entries[place];
                self.mutate(key, inner, child);
            }
            Value::Table(_) => {
                let Some(donor) = self.donor(within, key) else { return };
                let donor = self.choices.pick(donor.items()).unwrap_or(&donor);
                if let Some((inner, child)) = self.choices.pick(donor.entries()).filter(|(inner, _)| inner != "name") {
                    let mut child = child.clone();
                    if choice == 2 {
                        self.mutate(key, inner, &mut child);
                    }
                    node.set(inner, child);
                }
            }
            _ if key == "name" => {}
            _ => self.donor(within, key).into_iter().for_each(|donor| *node = donor),
        }
    }
}

/// A few of our rows, changed, as a replay would carry them. With it come the tables and names of those rows.
pub fn tables<R: Run>(choices: &mut Choices<'_>) -> (ModTables, Vec<(&'static str, String)>) {
    let mode = Ruleset::of::<R>();
    let mut mutator = Mutator { choices, ours: (mode.own_files)(), vocabulary: mode.mod_vocabulary };
    let (keys, mut rows, mut changed) = (Vec::from_iter(mode.mod_vocabulary.keys()), Node::default(), Vec::new());
    for _ in 0..=mutator.choices.below(3) {
        let key = keys[mutator.choices.below(keys.len())];
        let tables = Vec::from_iter(mutator.ours.iter().filter_map(|file| file.get(key)));
        let ours = Vec::from_iter(tables.iter().flat_map(|table| table.items()).filter(|row| row.has("name")));
        let Some(mut row) = mutator.choices.pick(&ours).or(tables.last()).map(|row| (*row).clone()) else { continue };
        row.get_mut("look").filter(|look| look.has("kit")).into_iter().for_each(|look| *look = Node::default());
        (0..=mutator.choices.below(6)).for_each(|_| mutator.mutate("", key, &mut row));
        changed.push((key, row.text_of("name").to_owned()));
        if ours.is_empty() { rows.set(key, row) } else { rows.push(key, row) }
    }
    rows.push("mods", "random".into());
    (ModTables(rows.to_toml().into()), changed)
}

/// A run that has the changed rows about it, as far as a start can see to that. Absent if the mod is refused.
pub fn run<R: Run>(choices: &mut Choices<'_>) -> Option<R> {
    let (mods, changed) = tables::<R>(choices);
    let edition: &Edition<R> = R::newest().build_with(&mods).ok()?;
    let options = R::OPTIONS
        .iter()
        .filter_map(|option| Some((option.name, &changed.iter().find(|(key, _)| *key == option.name)?.1)));
    let setup = options.fold(Setup::default(), |setup, (option, name)| setup.with(option, name));
    let seed = choices.below(256) as u64;
    let mut run = edition.new_run(seed, &edition.start_with(seed, &setup).ok()?);
    let last = run.last_depth().unwrap_or(1) as usize;
    run.skip_to(1 + choices.below(last) as u32);
    Some(run)
}

/// Plays a while, with a slip now and then, and checks that a save at any point would resume as the same run.
pub(super) fn play_on<R: Run>(mut run: R, choices: &mut Choices<'_>, steps: u32, slip: fn(&mut Choices<'_>) -> Input) {
    let mut bot = R::Bot::new(Skill::Skilled, 1);
    for step in 1..=steps {
        let input = if step % 16 == 0 && choices.below(4) == 1 { slip(choices) } else { bot.input(&run) };
        run.step(input);
        if step % (steps / 3) == 0 || run.is_over() {
            let mut resumed: R = run.edition().decode(&run.snapshot()).expect("a snapshot can be read");
            assert!(resumed.restore(run.edition()), "it would not resume at step {step}: {:?}", run.edition().mods);
            assert_eq!(resumed.summary(), run.summary());
            assert!(!run.build().concat().contains('\0') && run.earnings().len() < 1000);
        }
        if run.is_over() {
            break;
        }
    }
}

/// Returns whether the bytes made a mod that was accepted.
pub fn play(bytes: &[u8]) -> bool {
    let choices = &mut Choices(bytes);
    let played = match choices.below(2) {
        0 => run::<Descent>(choices).map(|run| {
            let order = |choices: &mut Choices<'_>| Input {
                aim: [(); 2].map(|()| choices.below(64) as i8),
                ..Input::choosing(choices.below(256) as u8)
            };
            play_on(run, choices, 300, order)
        }),
        _ => run::<Sorrow>(choices)
            .map(|run| play_on(run, choices, 2400, |choices| Input::choosing(choices.below(5) as u8))),
    };
    played.is_some()
}
