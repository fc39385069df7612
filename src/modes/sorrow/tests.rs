//! The looks that the tables name, and the cards that are written from them.

use super::*;
use crate::sim::sorrow::tables::BoonKind;
use crate::sim::sorrow::tests::{boon, in_limbo, owning, realm, tables, upgrade, weapon};
use crate::sim::sorrow::{Facts, Item, LastRun, Progress, Start, Topic, Ware};
use crate::sim::table::Id;
use crate::ui::emblem::Frame;
use crate::ui::icons::Icon;

#[test]
fn every_icon_sound_and_music_that_a_row_names_exists() {
    for tables in Sorrow::editions().iter().map(|edition| &edition.tables) {
        let weapons = tables.weapons.rows().iter().map(|weapon| &weapon.look);
        let looks = tables.signs.rows().iter().map(|sign| &sign.look);
        let looks = looks.chain(tables.families.rows().iter().map(|family| &family.look));
        let icons = (weapons.clone().map(|look| &look.icon))
            .chain(tables.boons.rows().iter().map(|boon| &boon.look.icon))
            .chain(tables.upgrades.rows().iter().map(|upgrade| &upgrade.look.icon))
            .chain(looks.map(|look| &look.icon));
        icons.for_each(|name| assert!(name.parse::<Icon>().is_ok(), "{name}"));
        for name in weapons.flat_map(|look| [&look.sound, &look.heavy_sound]) {
            assert!(name.parse::<Cue>().is_ok(), "{name}");
        }
        for look in tables.realms.rows().iter().map(|realm| &realm.look).chain([&tables.limbo.look]) {
            assert!(look.music.parse::<Place>().is_ok(), "{}", look.music);
        }
    }
}

#[test]
fn the_first_rules_cards_read_their_figures_from_the_run() {
    let first = &Sorrow::editions()[0];
    let progress = Progress { weapon: first.tables.weapons.find("axe").unwrap(), ..Progress::default() };
    let mut run = first.new_run(1, &Start { progress, ..Start::default() });
    let boon = |name: &str| first.tables.boons.find(name).unwrap();
    let card = |run: &Sorrow, name: &str| boon_cards::plain_card(run, boon(name)).changes[0].1.join(" to ");
    let names = ["whetted grief", "keen memory", "mended heart", "second wind", "parting blow", "whirlwind"];
    assert_eq!(
        names.map(|name| card(&run, name)),
        ["100% to 115%", "5% to 20%", "5 to 6", "0.74 s to 0.46 s", "0 to 16", "212° to 360°"]
    );
    run.boons = run.boons.with(boon("whetted grief"));
    assert_eq!(card(&run, "parting blow"), "0 to 18");
}

#[test]
fn a_later_editions_realm_and_enemy_are_drawn_by_their_rows() {
    let edition = Sorrow::test_edition();
    let mut run = edition.new_run(1, &Default::default());
    run.skip_to(edition.tables.rooms_before(edition.tables.realms.find("regret").unwrap()) + 1);
    let (mut models, mut scene, mut feedback) = (Models::default(), Scene::default(), Feedback::new());
    let mut view = SorrowView::load(&mut models).unwrap();
    view.begin(&run);
    for _ in 0..150 {
        run.step(Default::default());
        view.observe(&run, &mut feedback);
    }
    view.draw(&run, 0.0, 1.5, &mut scene);
    assert_eq!((scene.atmosphere.sun, view.mood(&run).place), (Vec3::new(0.1, 0.2, 0.3), Place::Crypt));
    let body_look = view.models.body_look(&run, &run.foes[0]);
    assert!(body_look.scale == 2.0 * super::models::COMMON_SCALE && body_look.figure != 0);
}

#[test]
fn a_victory_is_spoken_of_whatever_happened_before_the_next_talk() {
    let [denial, anger] = ["denial", "anger"].map(realm);
    let heard = |progress: Progress, met_the_tree: bool| {
        let mut run = in_limbo(progress);
        run.progress.met_the_tree = met_the_tree;
        let speech = dialogue::speech(run.topic().unwrap(), &run);
        [denial, anger].map(|realm| tables().realms[realm].victory.iter().all(|line| speech.contains(&&**line)))
    };
    let after = |realms_beaten, last_run| Progress { realms_beaten, last_run, ..Progress::default() };
    assert_eq!(heard(after(1, LastRun::Prevailed(denial)), true), [true, false]);
    assert_eq!(heard(after(1, LastRun::Fell(anger)), true), [true, false]);
    assert_eq!(heard(after(1, LastRun::Prevailed(denial)), false), [true, false]);
    assert_eq!(heard(after(2, LastRun::Prevailed(anger)), true), [true, true]);
    assert_eq!(heard(after(2, LastRun::Prevailed(denial)), true), [true, true]);
    let spent = owning(weapon("sword"), &[upgrade("desciderium heart")]);
    assert_eq!(heard(Progress { last_run: LastRun::Fell(anger), ..spent.clone() }, true), [false, false]);
    assert_eq!(heard(Progress { last_run: LastRun::Fell(anger), realms_beaten: 2, ..spent }, true), [false, true]);
}

#[test]
fn a_card_tells_its_rarity_twice_and_every_rank_changes_its_figure() {
    let mut run = in_limbo(Progress::default());
    let card = |run: &Sorrow, item| boon_cards::ware_card(run, &Ware { item, price: 0 });
    for (id, row) in tables().of_kind(BoonKind::Boon).filter(|(id, _)| tables().has_rarity(*id)) {
        for ((rarity, named), frame) in tables().rarities.iter().zip([Frame::Round, Frame::Hexagon, Frame::Star]) {
            let card = card(&run, Item::Boon(id, rarity));
            assert!(card.kind.starts_with(&named.name) && card.emblem.frame == frame, "{}", row.name);
            assert!(card.change.is_some_and(|[before, _]| before.contains('→')), "{}", row.name);
        }
        run.boons.set(id, 1);
        let deeper = card(&run, Item::Rank(id));
        assert!(deeper.change.is_some_and(|[before, _]| before.contains('→')), "{}", row.name);
        run.boons.set(id, 0);
    }
}

#[test]
fn a_card_names_the_held_boons_that_it_works_with() {
    let mut run = in_limbo(Progress::default());
    let note = |run: &Sorrow| boon_cards::card(run, boon("wildfire"), [0, 1], Id::default()).notes[0].0.clone();
    assert!(note(&run).starts_with("Works with ") && !note(&run).contains("your"));
    run.boons.set(boon("scorched earth"), 1);
    assert_eq!(note(&run), "Works with your Scorched Earth");
}

#[test]
fn a_card_explains_the_statuses_that_it_gives_or_uses() {
    let run = in_limbo(Progress::default());
    let statuses = |name| boon_cards::card(&run, boon(name), [0, 1], Id::default()).statuses;
    let [burn, chill] =
        ["anger", "depression"].map(|name| &*tables().families[tables().families.find(name).unwrap()].text);
    assert_eq!(["kindling", "thermal shock", "rampage"].map(statuses), [vec![burn], vec![burn, chill], vec![]]);
}

#[test]
fn the_tree_gives_a_bosss_secret_only_after_a_fall_to_it() {
    let denial = realm("denial");
    for at_boss in [false, true] {
        let facts = Some(Facts { at_boss, room: 1, ..Facts::default() });
        let run = in_limbo(Progress { last_run: LastRun::Fell(denial), deaths: 1, facts, ..Progress::default() });
        let speech = dialogue::speech(Topic::Fall(denial), &run);
        assert_eq!(speech.contains(&&*tables().realms[denial].advice), at_boss);
        assert!(tables().story.iter().any(|line| line.text == speech[0]));
    }
}
