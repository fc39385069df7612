//! Mods at the limits: each is refused with its cause, or plays and resumes from a snapshot.

use super::random::{Choices, play_on};
use super::{Descent, Run, Sorrow, edition, shelf};
use crate::sim::modding::ModTables;
use crate::sim::{Input, Setup};

fn play<R: Run>(text: &str, depth: u32, steps: u32) {
    println!("{text}");
    let edition = edition::<R>(text);
    for seed in 0..2 {
        let mut run = edition.new_run(seed, &edition.start_with(seed, &Setup::default()).unwrap());
        run.skip_to(depth);
        // Each call resumes three times, so short ones catch what is soon over.
        for share in [10, 3, 1] {
            let mut copy: R = edition.decode(&run.snapshot()).unwrap();
            assert!(copy.restore(edition));
            play_on(copy, &mut Choices(&[]), steps / share, |_| Input::IDLE);
        }
    }
}

#[test]
fn what_would_never_end_is_refused() {
    let keepsake = |number| format!("[[keepsake]]\nname = 'k{number}'\nstats = {{ luck = 1 }}\n");
    let keepsakes = String::from_iter((0..101).map(keepsake));
    let cases = [
        (
            "[[mark]]\nname = 'Twice'\ntraits = { on_death = [{ twins = 1 }] }\n\
             [[boon]]\nname = 'Hydra'\nenemy_mark = 'Twice'",
            "splits every enemy",
        ),
        ("[[boon]]\nname = 'Comet'\non.dash_end = ['piercing_dash']", "never stop"),
        ("[[missile]]\nname = 'snail'\nspeed = 0.001", "0.5 or more"),
        (keepsakes.as_str(), "at most 100 keepsakes"),
    ];
    for (text, cause) in cases {
        let refusal = shelf(&[text]).entries[0].refusal().unwrap_or_default();
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
}

#[test]
fn a_link_with_a_vast_table_is_refused() {
    let keys = String::from_iter((0..50_000).map(|number| format!("k{number} = 1\n")));
    let tables = ModTables(format!("mods = ['vast']\n[rules]\n{keys}").into());
    let refusal = Descent::newest().build_with(&tables).err().unwrap().to_string();
    assert!(refusal.contains("at most 250 keys"), "{refusal}");
}

#[test]
fn the_descent_plays_at_its_limits() {
    let titan = "[[creature]]\nname = 'titan'\nfloors = [1, 100]\nweight = 10000\n\
                 traits = { health = 5000, attack = 1000, howl = 1000, deflect = -1000 }\n";
    let floor = "{ biome = 'The Warren', enemies = 9, health = 10000, attack = 10000, items = 30, traps = 0, \
                 rooms = 1, shop = true },";
    let deep = format!(
        "floors = [{}]\n{titan}[[creature]]\nname = 'Last'\nrank = 'boss'\nfloors = [70, 70]",
        floor.repeat(70)
    );
    for (text, depth) in [(titan, 9), (deep.as_str(), 69)] {
        play::<Descent>(text, depth, 150);
    }
}

#[test]
fn the_sorrow_plays_at_its_limits() {
    let moving = |rest: &str| {
        format!("[[enemy]]\nname = 'veil'\nhp = 200000\nmoves = [{{ warning = 40, recovery = 0, {rest} }}]\n")
    };
    let boon = |rest: &str| format!("[[boon]]\nname = 'Excess'\nweight = 100\n{rest}\n");
    let cases = [
        moving("area.swell = { count = 20, step = 8 }, effect = 'hook'"),
        moving("area.cross = { count = 20, reach = 30, half_width = 8 }, effect = 'shoot', missile = 'far'")
            + "[[missile]]\nname = 'far'\nspeed = 40\nrange = 40\n"
            + boon("stats = { bolt_haste = 100 }").as_str(),
        boon("stats = { push = 100, wave_size = 100, damage = -100, luck = 100 }"),
        boon("on.attack = [{ shards = 100 }, { shards = 100 }, { shards = 100 }]"),
        boon(
            "on.attack = [{ double = 100 }]\non.hit = [{ echo = 100 }, 'field']\n\
              field = { ticks = 900, pulse_ticks = 9, blast = { radius = 8, ahead = 40, share = 100 } }",
        ),
        "[[realm]]\nname = 'Denial'\nintricacy = [100, 100]".to_owned(),
    ];
    for text in cases {
        play::<Sorrow>(&text, 9, 900);
    }
}
