//! What mods add is met in play, and what they leave out is filled in.

use super::*;
use crate::sim::descent::content::{Tables, Trait};
use crate::sim::descent::{Floor, FloorReport};
use crate::sim::sorrow::tables::Stat;
use crate::sim::{Setup, Skill, Summary, play_out, ticks};

fn play<R: Run>(edition: &'static Edition<R>, seed: u64, setup: Setup, seconds: f64) -> Summary {
    let run = edition.new_run(seed, &edition.start_with(seed, &setup).unwrap());
    play_out(run, Skill::Skilled, ticks(seconds), |_, _| Ok::<_, ()>(())).unwrap().summary()
}

fn meets(tables: &'static Tables, depth: u8, name: &str) -> bool {
    let floors = Vec::from_iter((0..40).map(|seed| FloorReport::new(tables, seed, depth)));
    floors.iter().flat_map(|floor| floor.enemies.iter().chain(&floor.items)).any(|(found, ..)| *found == name)
}

#[test]
fn the_sample_has_no_warning_and_all_of_it_is_met_in_play() {
    let sample = sample();
    assert_eq!(sample.entries[0].mistakes, []);
    let descent = edition_of::<Descent>(&sample);
    let summary = play(descent, 1, Setup::default().with("class", "lamplighter"), 300.0);
    assert_eq!(
        (summary.details["class"].as_str().unwrap().to_lowercase(), summary.mods),
        ("lamplighter".into(), &["Lamplighter".to_owned()][..])
    );
    assert!(summary.depth > 1 && meets(&descent.tables, 1, "soot bat") && !meets(&descent.tables, 4, "soot bat"));

    let campaigns =
        Vec::from_iter((1..=4).map(|seed| play(edition_of::<Sorrow>(&sample), seed, Setup::default(), 400.0)));
    let has =
        |key: &str, name: &str| campaigns.iter().any(|run| run.details[key].as_array().unwrap().contains(&name.into()));
    assert!(has("enemies_met", "snuffer") && has("boons", "Spilt Oil"));
}

#[test]
fn a_name_is_enough_for_a_class_a_creature_and_an_enemy() {
    let shelf = shelf(&["[[class]]\nname = 'Nobody'\n[[creature]]\nname = 'newt'\n[[enemy]]\nname = 'wisp'"]);
    let descent = edition_of::<Descent>(&shelf);
    let summary = play(descent, 3, Setup::default().with("class", "nobody"), 600.0);
    assert!(summary.level > 3, "it plays on past the level at which a perk would be offered");
    assert!(meets(&descent.tables, 2, "newt"));
    let realms = edition_of::<Sorrow>(&shelf).tables.realms.rows();
    assert!(realms.iter().all(|realm| realm.natives.len() == 7 && realm.natives[6].enemy.name == "wisp"));
}

#[test]
fn a_partial_row_changes_ours_and_a_whole_one_replaces_it() {
    let ours = &Descent::newest().tables;
    let tables = &edition::<Descent>(
        "[[creature]]\nname = 'SPIDER'\ntraits = { health = 99 }\n\
         [[creature]]\nname = 'bat'\ntext = 'Alone.'\nmodel = 'bat'\nglyph = 'b'\ntraits = { health = 2, attack = 1 }\n\
         [[class]]\nname = 'Warrior'\n\
         [[class.perk]]\nname = 'Bulwark'\ntext = 'Spiked.'\ntraits = { thorns = 50 }\n\
         [[class.perk]]\nname = 'Fresh'\ntier = 2\ntraits = { sight = 1 }",
    )
    .tables;
    let [(spider, bat), (our_spider, our_bat)] = [tables, ours].map(|tables| {
        let row = |name| &tables[tables.species.find(name).unwrap()];
        (row("spider"), row("bat"))
    });
    assert_eq!((&*spider.name, spider.traits.get(Trait::Health)), ("spider", 99));
    assert_eq!(
        (spider.traits.get(Trait::Venom), spider.floors),
        (our_spider.traits.get(Trait::Venom), our_spider.floors)
    );
    assert!(bat.pack.is_empty() && !our_bat.pack.is_empty() && bat.colour == our_bat.colour);
    let perks = &tables.classes.rows()[0].perks;
    let bulwark = &perks[perks.find("bulwark").unwrap()];
    assert_eq!((bulwark.tier, Vec::from_iter(bulwark.traits.iter())), (1, vec![(Trait::Thorns, 50)]));
    assert_eq!(perks.rows().len(), ours.classes.rows()[0].perks.rows().len() + 1);
}

#[test]
fn a_class_replaced_by_one_with_no_perks_plays() {
    let classes = Descent::newest().tables.classes.rows().iter().map(|class| {
        format!("[[class]]\nname = '{}'\ntext = 'Bare.'\nkit = ['mace']\ntraits = {{}}\nability = {{}}\n", class.name)
    });
    assert!(play(edition::<Descent>(&String::from_iter(classes)), 1, Setup::default(), 60.0).seconds > 10.0);
}

#[test]
fn tables_of_the_first_release_work_as_they_are() {
    let shelf = shelf(&[&format!(
        "{}\n[[creature]]\nname = 'warden'\ntext = 'Last.'\nmodel = 'troll'\nglyph = 'W'\nrank = 'boss'\nfloors = [3, 3]\n\
         traits = {{ health = 50, attack = 5 }}",
        include_str!("../../sim/descent/tests/released.toml")
    )]);
    let edition = edition_of::<Descent>(&shelf);
    assert_eq!((edition.tables.last_depth(), edition.tables.win_depth()), (3, 3));
    assert!(play(edition, 1, Setup::default(), 100.0).seconds > 10.0);
}

#[test]
fn our_own_tables_are_within_a_mods_limits_and_as_a_mod_change_nothing() {
    fn check<R: Run>(seconds: f64) {
        let mode = Ruleset::of::<R>();
        let mut all = Node::default();
        for (file, key) in
            (mode.own_files)().iter().flat_map(|file| mode.mod_vocabulary.keys().map(move |key| (file, key)))
        {
            for row in file.rows(key).iter().filter(|row| row.has("name") && row.text_of("name") != "Limbo") {
                match all.rows_mut(key).iter_mut().find(|known| known.text_of("name") == row.text_of("name")) {
                    Some(known) => *known = row.clone(),
                    None => all.push(key, row.clone()),
                }
            }
        }
        let modded = edition::<R>(&all.to_toml());
        let [with, without] = [modded, R::newest()].map(|edition| play(edition, 2, Setup::default(), seconds).hash);
        assert_eq!(with, without, "{}", R::MODE);
    }
    check::<Descent>(600.0);
    check::<Sorrow>(200.0);
}

#[test]
fn a_biome_takes_over_its_floors_and_wears_one_of_our_looks() {
    let tables =
        &edition::<Descent>("[[biome]]\nname = 'Mines'\nfloors = [2, 3]\nlook = { kit = 'crypt', music = 'void' }")
            .tables;
    assert_eq!(
        [1, 2, 3, 4].map(|depth| FloorReport::new(tables, 1, depth).biome),
        ["The Warren", "Mines", "Mines", "The Ruins"]
    );
    let (look, crypt) = (&tables.biome(2).look, &tables.biome(7).look);
    assert_eq!((&*look.kit, &*look.music, look.wall_colours), ("crypt", "void", crypt.wall_colours));
}

#[test]
fn a_new_potion_gets_a_look_and_gear_that_no_kit_names_is_found() {
    let text = "[[item]]\nname = 'tea'\ncategory = 'potion'\npower = { effects = ['cure'] }\n[[item]]\nname = 'pin'\ntraits = { attack = 1 }";
    let tables = &edition::<Descent>(text).tables;
    assert!(
        tables.potions().count() == tables.potion_looks.rows().len()
            && meets(tables, 1, "tea")
            && meets(tables, 1, "pin")
    );
}

#[test]
fn a_floor_that_breaks_a_promise_is_known_and_none_of_ours_does() {
    let tables = &Descent::newest().tables;
    assert!((0..90).all(|seed| Floor::generate(tables, seed, seed as u8 % 15 + 1, None).unfairness().is_none()));
    let mut floor = Floor::generate(tables, 1, 1, None);
    floor.loot.clear();
    assert_eq!(floor.unfairness(), Some("no potion of health can be reached"));
    floor.exit.neighbours().into_iter().for_each(|pos| floor.ground_mut(pos).tile = crate::sim::descent::Tile::Wall);
    assert_eq!(floor.unfairness(), Some("the way down cannot be reached"));
}

#[test]
fn a_layout_joins_the_pool_from_toml_or_from_text() {
    let map = " .s..N..s.\n...........\n.s.......s.\nW....c....E\n.s.......s.\n...........\n .s..S..s.";
    let written = [
        ("a.toml", format!("[[layout]]\nname = 'Yard'\nrows = '''\n{map}\n'''")),
        ("b.TXT", format!("= Yard, 1\r\n{map}")),
    ];
    for (name, text) in written {
        let tables = &edition_of::<Sorrow>(&Shelf::new(vec![slot("m", files(&[(name, &text)]))], None)).tables;
        let layout = &tables.layouts[tables.layouts.find("yard").unwrap()];
        assert_eq!((layout.intricacy, layout.rows.join(&b'\n')), (Some(1), map.as_bytes().to_vec()));
    }
}

#[test]
fn later_mods_build_on_earlier_ones_win_their_clashes_and_a_faulty_one_is_left_out() {
    let boon = |hearts: &str| format!("[[boon]]\nname = 'Stout'\nstats = {{ hearts = {hearts} }}");
    let shelf = shelf(&[&boon("1"), &boon("'many'"), "[[boon]]\nname = 'stout'\nstats = { luck = 2 }"]);
    assert_eq!(Vec::from_iter(shelf.in_play().map(Entry::name)), ["mod 1", "mod 3"]);
    let edition = Edition::<Sorrow>::chosen_with(None, shelf.tables(SORROW).as_ref()).unwrap();
    let stats = edition.tables.boons.rows().last().unwrap().stats;
    assert_eq!((stats[Stat::Hearts], stats[Stat::Luck], edition.mod_names().len()), (1.0, 2.0, 2));
    let clashes =
        [0, 2].map(|place| Vec::from_iter(shelf.entries[place].clashes.iter().map(|it| (&*it.with, it.wins))));
    assert_eq!(clashes, [[("mod 3", false)], [("mod 1", true)]]);
    assert_eq!(shelf.tables(DESCENT), None);
}

#[test]
fn a_mod_goes_over_rules_1_too() {
    let shelf = Shelf::new(vec![slot("m", files(&[("a.toml", "[[class]]\nname = 'Nobody'")]))], Some(1));
    let edition = Edition::<Descent>::chosen_with(Some(1), shelf.tables(DESCENT).as_ref()).unwrap();
    assert_eq!(
        (edition.tables.classes.rows().len(), play(edition, 1, Setup::default().with("class", "nobody"), 20.0).rules),
        (6, 1)
    );
}
