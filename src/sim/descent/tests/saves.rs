//! Snapshots resume exactly, and nothing that a file can hold brings the rules or their views down.

use std::sync::LazyLock;

use proptest::proptest;

use super::*;
use crate::corrupt;
use crate::sim::packed::{self, Packed};

fn thawed(bytes: &[u8]) -> Option<Descent> {
    thawed_under(Descent::newest(), bytes)
}

fn thawed_under(edition: &'static Edition<Descent>, bytes: &[u8]) -> Option<Descent> {
    let mut run: Descent = edition.decode(bytes)?;
    run.restore(edition).then_some(run)
}

fn late_start(seed: u64, depth: u32) -> Descent {
    late_start_under(Descent::newest(), seed, depth)
}

fn late_start_under(edition: &'static Edition<Descent>, seed: u64, depth: u32) -> Descent {
    let mut run = edition.new_run(seed, &Start { class: class_in_turn(seed), is_extended: true, ..Start::default() });
    run.skip_to(depth);
    run
}

/// Asks for everything that a view would.
fn draw(run: &Descent) {
    let sight = run.sight();
    let places = sight
        .creatures()
        .into_iter()
        .map(|creature| creature.pos)
        .chain(sight.features().into_iter().map(|feature| feature.pos));
    places.chain(sight.loot().into_iter().map(|loot| loot.pos)).for_each(|pos| _ = sight.examine(pos));
    for (slot, item) in (0..).zip(sight.pack()) {
        _ = (sight.examine_item(&item), sight.compare(&item), sight.preview(Command::Throw(slot, None)));
    }
    _ = (sight.prompt(), sight.recap(), sight.warnings(), sight.corpses(), sight.examine_ability());
    _ = (sight.hero(), run.summary(), run.earnings(), run.milestones(), run.trace_line());
}

#[test]
fn a_resumed_run_plays_as_one_that_never_stopped() {
    for depth in depths().map(u32::from) {
        let mut straight = late_start(depth.into(), depth);
        let (mut resumed, mut bot) = (straight.clone(), bot::DescentBot::new(Skill::Skilled, 1));
        for step in 0..400 {
            let input = bot.input(&straight);
            straight.step(input);
            resumed.step(input);
            assert_eq!(resumed.events, straight.events);
            if step % 13 == 0 {
                resumed = thawed(&resumed.snapshot()).unwrap();
                assert_eq!(resumed.hash(), straight.hash());
            }
        }
    }
}

#[test]
fn random_commands_keep_a_run_sound() {
    for seed in 0..30 {
        let (mut run, mut rng) = (late_start(seed, depth_in_turn(seed).into()), Rng::new(seed, Stream::Bot, [1; 2]));
        let mut bot = bot::DescentBot::new(Skill::Novice, seed);
        tables()
            .items
            .ids()
            .skip(seed as usize % 7)
            .step_by(7)
            .for_each(|kind| _ = run.hero.stow(Item::new(tables(), kind)));
        for step in 0..600 {
            let near = [run.body().pos.x, run.body().pos.y].map(|along| (along + rng.below(9) as i32 - 4) as i8);
            let aim = [near, [0; 2], [-128, 127]][rng.below(3) as usize];
            let input =
                if rng.chance(0.5) { bot.input(&run) } else { Input { aim, ..Input::choosing(rng.below(256) as u8) } };
            let before = (step % 4 == 0).then(|| run.hash());
            run.step(input);
            assert!(!run.was_refused() || before.is_none_or(|hash| hash == run.hash()));
            if step % 40 == 0 {
                assert!(run.clone().restore(Default::default()), "seed {seed}, step {step}");
                draw(&run);
            }
        }
    }
}

#[test]
fn any_start_gives_a_sound_run() {
    let grave =
        Grave { depth: 1, class: Id::new(200), level: 255, killer: Killer::Creature(Id::new(250)), number: u16::MAX };
    let mut run = Descent::newest().new_run(
        1,
        &Start {
            graves: vec![grave; 900],
            modifier: Some(Id::new(99)),
            class: Id::new(99),
            handicap: None,
            unlocks: vec![Id::new(200); 900],
            max_rank: 200,
            rank: 255,
            weapon: Some(Id::new(200)),
            is_extended: true,
        },
    );
    run.command(Command::Begin).reveal_floor();
    draw(&run);
    assert!(run.restore(Default::default()));
    assert!(Descent::newest().start_after(&[&[("grave".into(), u64::MAX)].into()]).graves.is_empty());
}

/// The grid is most of a snapshot's bytes, so half of the damage is kept to what lies before or after it.
fn damaged(snapshot: &[u8], part: usize, damage: &corrupt::Corruption) -> Vec<u8> {
    let run = thawed_under(first(), snapshot).unwrap();
    fn size(part: &impl Packed) -> usize {
        packed::to_bytes(part).len()
    }
    let grid = packed::to_bytes(&run.floor.cells);
    let grid_start = size(&(run.seed, run.start))
        + size(&(run.phase, run.turns))
        + size(&run.hero)
        + size(&(run.floor.depth, run.floor.event));
    let log_start = snapshot.len() - size(&run.log);
    let span = [0..grid_start, grid_start + grid.len()..log_start, 0..snapshot.len(), 0..snapshot.len()][part].clone();
    [&snapshot[..span.start], &damage.apply(&snapshot[span.clone()]), &snapshot[span.end..]].concat()
}

fn in_a_fight(edition: &'static Edition<Descent>, depth: u8) -> Descent {
    let (mut run, mut bot) =
        (late_start_under(edition, depth.into(), depth.into()), bot::DescentBot::new(Skill::Skilled, 1));
    while depth > 1 && !run.is_at("wound") && run.turns < 500 {
        run.step(bot.input(&run));
    }
    run
}

fn play_on(mut run: Descent) {
    let mut bot = bot::DescentBot::new(Skill::Skilled, 1);
    draw(&run);
    (0..20).for_each(|_| run.step(bot.input(&run)));
    draw(&run);
}

/// Every number and flag of a snapshot but those of its grid and its log.
fn leaves<'a>(value: &'a mut serde_json::Value, found: &mut Vec<&'a mut serde_json::Value>) {
    use serde_json::Value;
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| leaves(item, found)),
        Value::Object(fields) => fields
            .iter_mut()
            .filter(|(key, _)| !["cells", "log", "path"].contains(&key.as_str()))
            .for_each(|(_, field)| leaves(field, found)),
        _ => found.push(value),
    }
}

#[test]
fn a_json_snapshot_with_any_one_value_changed_is_refused_or_plays_on() {
    let (mut refused, mut played) = (0, 0);
    for depth in [5, 7, 15] {
        let mut json = serde_json::to_value(in_a_fight(Descent::newest(), depth)).unwrap();
        json["floor"]["creatures"].as_array_mut().unwrap().truncate(2);
        json["floor"]["loot"].as_array_mut().unwrap().truncate(2);
        let cells: Vec<cell::Cell> = serde_json::from_value(json["floor"]["cells"].take()).unwrap();
        json["floor"]["cells"] = serde_json::json!([]);
        for place in 0.. {
            let (mut json, mut found) = (json.clone(), Vec::new());
            leaves(&mut json, &mut found);
            let Some(leaf) = found.into_iter().nth(place) else { break };
            *leaf = if leaf.is_boolean() {
                true.into()
            } else {
                [255, i32::MAX, 3][(place + usize::from(depth)) % 3].into()
            };
            let Ok(mut run) = serde_json::from_value::<Descent>(json) else { continue };
            run.floor.cells.clone_from(&cells);
            if run.restore(Descent::newest()) {
                play_on(run);
                played += 1;
            } else {
                refused += 1;
            }
        }
    }
    assert!(refused > 100 && played > 100, "{refused} {played}");
}

proptest! {
    #![proptest_config(corrupt::seeded(2000))]

    #[test]
    fn a_damaged_snapshot_of_rules_1_is_refused_or_plays_on(which in 0..10usize, part in 0..4usize, damage in corrupt::any()) {
        static SNAPSHOTS: LazyLock<Vec<Vec<u8>>> =
            LazyLock::new(|| (1..=10).map(|depth| in_a_fight(first(), depth).snapshot()).collect());
        let bytes = damaged(&SNAPSHOTS[which], part, &damage);
        corrupt::assert_frugal(|| thawed_under(first(), &bytes).into_iter().for_each(play_on));
    }
}
