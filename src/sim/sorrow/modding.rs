//! What mods may do in the Sorrow.

use super::limbo::LEAVE;
use super::tables::{self, BoonKind, DeathEffect, EnemyKind, HeroEffect, Tables, Trigger};
use crate::sim::data::{Flaw, Node, Value, is_same_name};
use crate::sim::modding::Merging::{Inner, Places, Rows};
use crate::sim::modding::{MAX_ITEMS, Merger, ModRules, Vocabulary};
use crate::sim::table::{Id, parse_all};

pub const VOCABULARY: Vocabulary = Vocabulary {
    tables: &[
        ("boon", Rows(&["text", "look"])),
        ("keepsake", Rows(&["text", "look"])),
        ("family", Rows(&[])),
        ("weapon", Rows(&[])),
        ("enemy", Rows(&["hp", "radius", "look"])),
        ("mark", Rows(&["text", "traits"])),
        ("missile", Rows(&["speed", "range", "radius"])),
        ("prop", Rows(&[])),
        ("realm", Places(&["rooms", "natives", "boss", "boss_layout", "waves", "health"])),
        ("natives", Inner(&[])),
        ("layout", Rows(&[])),
    ],
    defaults: include_str!("../../../assets/mods/sorrow-defaults.toml"),
    limits: &[
        ("stats.hearts fixed.hearts stats.revives fixed.revives", -10.0, 20.0),
        ("stats.*_ticks fixed.*_ticks stats.*_percent fixed.*_percent", -500.0, 500.0),
        ("stats.* fixed.*", -100.0, 100.0),
        ("colour", 0.0, 255.0),
        ("scale", 0.1, 4.0),
        ("tint light glow heavy_shake", 0.0, 2.0),
        ("hp", 1.0, 200_000.0),
        ("enemy.radius", 0.2, 2.0),
        ("radius half_width step", 0.05, 8.0),
        ("reach", 0.1, 30.0),
        ("shoot.radians", -7.0, 7.0),
        ("radians arc_radians", 0.05, 7.0),
        ("warning", 40.0, 1000.0),
        ("combo.ticks", 5.0, 500.0),
        ("*ticks recovery follows freeze", 0.0, 10_000.0),
        ("damage heavy_damage price", 0.0, 1000.0),
        ("weapon.range", 0.5, 30.0),
        ("speed range length ahead distance within", 0.0, 40.0),
        ("count companions", 0.0, 20.0),
        ("haste scatter rally.share", 0.0, 4.0),
        ("protects.share turn_rate seeks", 0.0, 1.0),
        ("push pedestal", -10.0, 10.0),
        ("weight bot_reluctance tough_share realm.intricacy alignment", -100.0, 100.0),
        ("layout.intricacy", 0.0, 2.0),
        ("wave_size waves", 1.0, 20.0),
        ("health twins", 0.05, 20.0),
        ("*", 0.0, 100.0),
    ],
};

pub const MOD_RULES: ModRules<Tables> = ModRules {
    vocabulary: VOCABULARY,
    files: |rules| parse_all(&if rules == 1 { tables::rules_1() } else { tables::rules_2() }, tables::parse_file),
    complete: |merger| {
        complete_boons(merger);
        settle_enemies(merger);
        pool_layouts(merger);
    },
    read: |ours, rows| {
        let tables = Tables::with_mods(ours, rows)?;
        super::layout_check::check(&tables, rows)?;
        check_boons(&tables)?;
        check_missiles(&tables)?;
        check_fights_end(&tables).map(|()| tables)
    },
    try_out: |_| Ok(()),
    warnings,
};

/// A new boon that names no family joins the one that every sign of any boon can offer.
fn complete_boons(merger: &mut Merger<'_>) {
    const FAMILY: &str = "Resolve";
    let has_family = merger.known("family", FAMILY).is_some();
    for place in 0..merger.rows.rows("boon").len() {
        let is_new = merger.our_row("boon", merger.rows.rows("boon")[place].text_of("name")).is_none();
        let boon = &mut merger.rows.rows_mut("boon")[place];
        if has_family && is_new && !boon.has("family") && !boon.has("pair") {
            boon.set("family", FAMILY);
        }
    }
}

/// An enemy's `realms` are those that it lives in. A new one that nothing names lives in them all.
fn settle_enemies(merger: &mut Merger<'_>) {
    let all_realms = Vec::from_iter(merger.all("realm").iter().map(|realm| Node::from(realm.text_of("name"))));
    for place in 0..merger.rows.rows("enemy").len() {
        let enemy = &mut merger.rows.rows_mut("enemy")[place];
        let (name, realms, weight) = (enemy.text_of("name").to_owned(), enemy.take("realms"), enemy.take("weight"));
        if !enemy.has("title") {
            enemy.set("title", &*name);
        }
        let is_boss = enemy.get("boss").is_some_and(|boss| boss.value == Value::Flag(true));
        let names_it = |node: &Node| {
            ["enemy", "split", "by", "boss", "lesser_boss"].iter().any(|key| is_same_name(node.text_of(key), &name))
        };
        let is_stray = !is_boss && merger.our_row("enemy", &name).is_none() && merger.rows.find(&names_it).is_none();
        let realms = match realms {
            Some(Node { value: Value::List(realms), .. }) => realms,
            Some(realm) => vec![realm],
            None if is_stray => all_realms.clone(),
            None => Vec::new(),
        };
        let mut native = Node::default();
        native.set("enemy", merger.rows.rows("enemy")[place].get("name").cloned().unwrap_or_default());
        if let Some(weight) = weight {
            native.set("weight", if weight.number().is_some() { Value::List(vec![weight; 2]).into() } else { weight });
        }
        for realm in realms.into_iter().take(MAX_ITEMS) {
            let written = realm.text().unwrap_or_default();
            if merger.known("realm", written).is_none() {
                let known = Vec::from_iter(all_realms.iter().filter_map(Node::text));
                merger.mistakes.push(Flaw::unknown("realm", written, &known).or_at(realm.at));
                continue;
            }
            let mut change = Node::default();
            change.set("name", written);
            change.push("natives", native.clone());
            merger.add_row("realm", &change);
        }
    }
}

/// A new layout that is no boss's arena is one of the pool.
fn pool_layouts(merger: &mut Merger<'_>) {
    for place in 0..merger.rows.rows("layout").len() {
        let layout = &merger.rows.rows("layout")[place];
        let name = layout.text_of("name");
        let is_arena = merger.all("realm").iter().any(|realm| is_same_name(realm.text_of("boss_layout"), name));
        if !is_arena && !layout.has("intricacy") && merger.our_row("layout", name).is_none() {
            merger.rows.rows_mut("layout")[place].set("intricacy", Value::Whole(1));
        }
    }
}

/// Whether an enemy's death brings another, at any remove.
fn splits_into(tables: &Tables, from: &EnemyKind, into: Id<EnemyKind>) -> bool {
    let (mut seen, mut open) = (Vec::new(), vec![from]);
    while let Some(kind) = open.pop() {
        for effect in &kind.on_death {
            if let DeathEffect::Split(young) = effect
                && !seen.contains(&young.id)
            {
                seen.push(young.id);
                open.push(&tables.enemies[young.id]);
            }
        }
    }
    seen.contains(&into)
}

fn check_fights_end(tables: &Tables) -> Result<(), Flaw> {
    for (id, kind) in tables.enemies.iter() {
        if splits_into(tables, kind, id) || kind.on_death.iter().any(|effect| matches!(effect, DeathEffect::Twins(_))) {
            return Err(Flaw::of(&kind.name, "it splits into itself, so its fight would never end"));
        }
        if kind.ward.as_ref().is_some_and(|ward| tables.enemies[ward.by.id].ward.is_some()) {
            return Err(Flaw::of(&kind.name, "what wards it is warded too, so neither might ever be hurt"));
        }
    }
    let mut natives = tables.realms.rows().iter().flat_map(|realm| &realm.natives);
    let boss = natives.find(|native| tables.enemies[native.enemy.id].boss);
    boss.map_or(Ok(()), |boss| Err(Flaw::of(&boss.enemy.name, "a boss cannot be a native; make it a realm's boss")))
}

fn check_boons(tables: &Tables) -> Result<(), Flaw> {
    for boon in tables.boons.rows() {
        let mut deaths = boon.enemy_mark.iter().flat_map(|mark| &tables.marks[mark.id].traits.on_death);
        if deaths.any(|effect| !matches!(effect, DeathEffect::Move(_))) {
            return Err(Flaw::of(&boon.name, "its mark splits every enemy, so a fight would never end"));
        }
        if boon.effects(Trigger::DashEnd).iter().any(|effect| matches!(effect, HeroEffect::PiercingDash)) {
            return Err(Flaw::of(&boon.name, "it dashes when a dash ends, so the hero would never stop"));
        }
    }
    // Their places at the stall are choices, and must stop short of the one that leaves it.
    let most = if tables.has_signs() { usize::from(LEAVE) } else { 0 };
    let extra = tables.of_kind(BoonKind::Keepsake).nth(most);
    extra.map_or(Ok(()), |(_, it)| Err(Flaw::of(&it.name, format!("these rules may have at most {most} keepsakes"))))
}

/// A shot ends only when it has flown its range, so slow ones would pile up.
fn check_missiles(tables: &Tables) -> Result<(), Flaw> {
    let slow = tables.missiles.rows().iter().find(|missile| missile.speed < 0.5);
    slow.map_or(Ok(()), |missile| Err(Flaw::of(&missile.name, "needs a speed of 0.5 or more")))
}

fn warnings(tables: &Tables) -> Vec<Flaw> {
    let is_met = |id| {
        let mut bosses = tables.realms.rows().iter().flat_map(|realm| realm.lesser_boss.iter().chain([&realm.boss]));
        bosses.any(|boss| boss.id == id)
    };
    let unmet = tables.enemies.iter().filter(|(id, kind)| kind.boss && !is_met(*id));
    unmet.map(|(_, kind)| Flaw::of(&kind.name, "it is never met: no realm has it as boss or lesser_boss")).collect()
}
