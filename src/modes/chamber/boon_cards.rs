//! What each boon's card says.

use super::hud::health_reading;
use crate::modes::cards::Card;
use crate::sim::arena::Hero;
use crate::sim::chamber::{Boon, Chamber};
use crate::ui::icons::Icon;
use crate::ui::theme::{CORAL, CREAM, CYAN, GOLD, GREEN, ORANGE};

/// A figure that a boon changes: its name, and how to read it from the hero and the gold.
type Measure = (&'static str, fn(&Hero, u64) -> String);

pub fn card(run: &Chamber, boon: Boon) -> Card {
    let (icon, accent, text, measures): (_, _, _, &[Measure]) = match boon {
        Boon::SharpenedEdge => {
            (Icon::Sword, CORAL, "+4 attack, and heavier hits", &[("Attack", |hero, _| hero.stats.attack.to_string())])
        }
        Boon::OakVigor => (
            Icon::OakLeaf,
            GREEN,
            "+12 max HP, and heal 10 now",
            &[("HP", |hero, _| health_reading(hero.hp, hero.stats.max_hp))],
        ),
        Boon::Windstep => {
            (Icon::Wind, CYAN, "+18% movement speed", &[("Speed", |hero, _| format!("{:.1}", hero.stats.speed))])
        }
        Boon::LongSweep => (
            Icon::Sweep,
            ORANGE,
            "+0.35 range, and a wider arc",
            &[
                ("Range", |hero, _| format!("{:.2}", hero.stats.range)),
                ("Arc", |hero, _| format!("{:.0}°", hero.stats.arc_radians.to_degrees())),
            ],
        ),
        Boon::GoldenHunger => (Icon::Coins, GOLD, "+8 gold per room clear", &[("Gold", |_, gold| gold.to_string())]),
        Boon::FalconEye => (
            Icon::Eye,
            CREAM,
            "+10% crit chance, up to 60%",
            &[("Crit", |hero, _| format!("{}%", hero.stats.crit_percent))],
        ),
    };
    let (mut hero, mut gold) = (run.arena.hero.clone(), run.gold);
    boon.grant(run.tuning(), &mut hero, &mut gold);
    let changes = measures.iter().map(|(name, read)| (*name, [read(&run.arena.hero, run.gold), read(&hero, gold)]));
    Card { name: boon.name(), icon, accent, text, changes: changes.collect() }
}
