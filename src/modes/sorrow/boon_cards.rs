//! What the card of a boon, a keepsake, a Burden or a ware says, read from its row and the run.

use egui::Color32;

use super::card::Card;
use crate::modes::cards;
use crate::sim;
use crate::sim::sorrow::tables::{Boon, Colour, HeroEffect, IconLook, Rarity, Reading, Stat, Tag};
use crate::sim::sorrow::{Item, Sorrow, Ware};
use crate::sim::table::Id;
use crate::ui::emblem::{Emblem, Frame};
use crate::ui::icons::Icon;
use crate::ui::theme::{CORAL, CYAN, FADED};

/// A card names no more boons that it works with than this.
const MOST_PARTNERS: usize = 2;

/// By the name that a row gives.
pub fn icon(name: &str) -> Icon {
    name.parse().unwrap_or(Icon::Gem)
}

/// A row that gives no colour is black.
pub fn tint([red, green, blue]: Colour) -> Option<Color32> {
    Some(Color32::from_rgb(red, green, blue)).filter(|colour| *colour != Color32::BLACK)
}

pub fn emblem_of(look: &IconLook) -> Emblem {
    Emblem { tint: tint(look.colour), ..Emblem::plain(icon(&look.icon)) }
}

fn emblem(run: &Sorrow, id: Id<Boon>, rank: u8, rarity: Id<Rarity>) -> Emblem {
    let Boon { look, pair, .. } = &run.tables().boons[id];
    // A keepsake is a thing, and keeps its own colours.
    let colour =
        if pair.is_empty() { run.tables().family_of(id).map(|family| family.look.colour) } else { Some(look.colour) };
    Emblem {
        icon: icon(&look.icon),
        tint: colour.and_then(tint),
        frame: match rarity.index() {
            0 if pair.is_empty() => Frame::Round,
            1 => Frame::Hexagon,
            _ => Frame::Star,
        },
        pips: [if rank > 1 { rank } else { 0 }; 2],
    }
}

/// The keepsake, and then the boons, each with its rank.
pub fn build(run: &Sorrow) -> impl Iterator<Item = (Id<Boon>, u8)> {
    run.progress.keepsake.map(|keepsake| (keepsake, 1)).into_iter().chain(run.boons.iter())
}

pub fn held_emblem(run: &Sorrow, (id, rank): (Id<Boon>, u8)) -> Emblem {
    emblem(run, id, rank, run.rarity_of(id))
}

/// The boon's number at a rank, if it has one.
fn figure(run: &Sorrow, id: Id<Boon>, rank: u8, rarity: Id<Rarity>) -> Option<String> {
    let (tables, mut boons) = (run.tables(), run.boons.clone());
    if let Some(figure) = tables.boons[id].figure(tables.strength(id, rank.max(1), rarity)) {
        let nothing = if matches!(tables.boons[id].look.reading, Reading::Rhythm) { "never" } else { "0" };
        return Some(if rank == 0 { nothing.into() } else { figure.replace('-', "−") });
    }
    boons.set(id, rank);
    let stats = run.stats_with(&boons);
    Some(match &tables.boons[id].look.reading {
        Reading::Damage => format!("{:.0}%", 100.0 * stats[Stat::Damage]),
        Reading::Crit => format!("{}%", stats.whole(Stat::CritPercent)),
        Reading::Hearts => run.arena_stats(&stats).max_hp.to_string(),
        Reading::Arc => format!("{:.0}°", run.arena_stats(&stats).arc_radians.to_degrees()),
        Reading::DashCooldown => format!("{:.2} s", sim::seconds(stats.whole(Stat::DashCooldownTicks))),
        Reading::BlastDamage => {
            let effects = boons.iter().flat_map(|(id, _)| tables.boons[id].on.values().flatten());
            let damage = |effect: &HeroEffect| if let HeroEffect::Blast(blast) = effect { blast.damage } else { 0.0 };
            format!("{:.0}", effects.fold(0.0, |sum, effect| sum + damage(effect)) * stats[Stat::Damage])
        }
        Reading::Fixed(texts) => texts[usize::from(rank > 0)].clone(),
        _ => return None,
    })
}

/// For rules 1's chest.
pub fn plain_card(run: &Sorrow, id: Id<Boon>) -> cards::Card {
    let (boon, rank) = (&run.tables().boons[id], run.boons.get(id));
    let readings = [rank, rank.saturating_add(1)].map(|rank| figure(run, id, rank, Id::default()).unwrap_or_default());
    cards::Card {
        name: &boon.name,
        icon: icon(&boon.look.icon),
        accent: tint(boon.look.colour).unwrap_or(FADED),
        text: &boon.text,
        changes: vec![(&boon.look.label, readings)],
    }
}

/// As it goes from one rank to another. They are the same for one that is only being looked at.
pub fn card(run: &Sorrow, id: Id<Boon>, [from, to]: [u8; 2], rarity: Id<Rarity>) -> Card {
    let (tables, boon) = (run.tables(), &run.tables().boons[id]);
    let most = tables.max_rank(id);
    let rarity_name = tables.rarities.get(rarity).filter(|_| tables.has_rarity(id)).map(|rarity| rarity.name.clone());
    let rarity_name = rarity_name.or((!boon.pair.is_empty()).then(|| "Pair".into()));
    let pair = boon.pair.iter().map(|family| &tables.families[family.id]);
    let families = Vec::from_iter(pair.chain(tables.family_of(id).filter(|_| boon.pair.is_empty())));
    let kin = (!families.is_empty()).then(|| Vec::from_iter(families.iter().map(|family| &*family.name)).join(" and "));
    let rank = (most > 1).then(|| match from {
        _ if from == to => format!("Rank\u{a0}{to}\u{a0}of\u{a0}{most}"),
        0 => format!("Rank\u{a0}{to}"),
        _ => format!("Rank\u{a0}{from}\u{a0}→\u{a0}{to}"),
    });
    let kind = Vec::from_iter([rarity_name, kin, rank].into_iter().flatten()).join(" · ");

    let mut card = Card::new(emblem(run, id, to, rarity), &boon.name, &kind, &boon.text);
    let label = &boon.look.label;
    card.change = figure(run, id, to, rarity).filter(|_| !label.is_empty()).map(|after| {
        let before = figure(run, id, from, rarity).filter(|before| *before != after);
        [before.map_or(format!("{label}: "), |before| format!("{label}: {before}\u{a0}→\u{a0}")), after]
    });
    card.statuses = statuses(run, boon);
    card.notes.extend(partners(run, id));
    card
}

/// Each status that it gives or uses is explained by the family that first gives it.
fn statuses(run: &Sorrow, boon: &Boon) -> Vec<&'static str> {
    let tables = run.tables();
    let touches = |tag: &Tag| [&boon.gives, &boon.needs, &boon.likes].iter().any(|tags| tags.contains(tag));
    let giver = |tag: Tag| tables.boons.iter().find(|(_, row)| row.gives.contains(&tag)).map(|(id, _)| id);
    let givers = [Tag::Daze, Tag::Burn, Tag::Debt, Tag::Chill].into_iter().filter(touches).filter_map(giver);
    givers.filter_map(|id| tables.family_of(id)).map(|family| &*family.text).collect()
}

/// Those that are held, or failing any, some to look out for.
fn partners(run: &Sorrow, id: Id<Boon>) -> Option<(String, Color32)> {
    let boons = &run.tables().boons;
    let suits = |other: &Boon| other.weapon.as_ref().is_none_or(|weapon| weapon.id == run.progress.weapon);
    let named = |is_held: bool| {
        let others = boons.iter().filter(|(other, row)| run.boons.has(*other) == is_held && suits(row));
        let others = others.filter(|(_, row)| row.family.is_some() && row.works_with(&boons[id]));
        let names = Vec::from_iter(others.map(|(_, row)| &*row.name).take(MOST_PARTNERS));
        (!names.is_empty()).then(|| names.join(" and "))
    };
    let held = named(true).map(|names| (format!("Works with your {names}"), CYAN));
    held.or_else(|| named(false).map(|names| (format!("Works with {names}"), CYAN.lerp_to_gamma(FADED, 0.7))))
}

pub fn ware_card(run: &Sorrow, ware: &Ware) -> Card {
    let hero = &run.arena.hero;
    let mut card = match ware.item {
        Item::Boon(id, rarity) => card(run, id, [0, 1], rarity),
        Item::Rank(id) => card(run, id, [0, 1].map(|more| run.boons.get(id).saturating_add(more)), run.rarity_of(id)),
        Item::Healing(hearts) => {
            let card =
                Card::new(Emblem::plain(Icon::Heart), "A warm drink", "Healing", "Mends hearts that you have lost");
            match run.healing(hearts.into()) {
                _ if hero.hp >= hero.stats.max_hp => card.noting("You are not hurt.".into(), CORAL),
                more => Card {
                    change: Some([format!("Hearts: {}\u{a0}→\u{a0}", hero.hp), (hero.hp + more).to_string()]),
                    ..card
                },
            }
        }
    };
    card.price = (ware.price > 0).then(|| (ware.price, run.purse() >= ware.price.into()));
    card
}
