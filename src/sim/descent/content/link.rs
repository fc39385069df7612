//! Turns each name by which one row mentions another into an id.

use std::fmt::Debug;

use strum::VariantArray;

use super::{Effect, FeatureKind, Mechanic, Power, Species, Status, Tables};
use crate::sim::data::Flaw;
use crate::sim::table::{Id, Names, Row, Table};

/// The tables that effects name rows of.
struct EffectNames {
    species: Names<Species>,
    statuses: Names<Status>,
}

impl EffectNames {
    fn link(&self, owner: &str, effects: &mut [Effect]) -> Result<(), Flaw> {
        effects.iter_mut().try_for_each(|effect| match effect {
            Effect::Summon(species, _) => self.species.resolve(owner, species),
            Effect::Status(status, _) => self.statuses.resolve(owner, status),
            _ => Ok(()),
        })
    }

    fn link_power(&self, owner: &str, power: &mut Power) -> Result<(), Flaw> {
        self.link(owner, &mut power.effects).and(self.link(owner, &mut power.own))
    }
}

/// The words that the rules themselves name, and so every edition has a row for. Later ones are never added here.
const NEEDED_MECHANICS: [Mechanic; 6] = {
    use Mechanic::*;
    [Poison, Confusion, Slow, Strengthen, Invisible, Berserk]
};
const NEEDED_FEATURES: [FeatureKind; 10] = {
    use FeatureKind::*;
    [Shrine, Library, Vault, Challenge, Npc, Mirror, Altar, Shop, Chest, Gravestone]
};

/// For each word of a vocabulary, the one row that has it, if there is one.
fn row_for_each<T: Row, W: VariantArray + PartialEq + Debug>(
    table: &Table<T>,
    word_of: fn(&T) -> Option<W>,
    needed: &[W],
) -> Result<Vec<Option<Id<T>>>, Flaw> {
    let only_row = |word: &W| {
        let mut rows = table.ids().filter(|id| word_of(&table[*id]).as_ref() == Some(word));
        match (rows.next(), rows.next()) {
            (row, None) if row.is_some() || !needed.contains(word) => Ok(row),
            _ => Err(Flaw::of(T::KIND, format!("needs just one {word:?}"))),
        }
    };
    W::VARIANTS.iter().map(only_row).collect()
}

impl Tables {
    pub(super) fn link(&mut self) -> Result<(), Flaw> {
        let names = EffectNames { species: self.species.names(), statuses: self.statuses.names() };
        let (items, biomes) = (self.items.names(), self.biomes.names());
        self.link_unlocks()?;
        for class in self.classes.rows_mut() {
            for stance in class.stances.rows_mut() {
                let mut powers = stance.aura.iter_mut().chain([&mut stance.power]);
                powers.try_for_each(|power| names.link_power(&stance.name, power))?;
            }
            class.kit.iter_mut().try_for_each(|item| items.resolve(&class.name, item))?;
            names.link_power(&class.ability.name, &mut class.ability.power)?;
            // Merging refuses a perk that is nameless or listed twice.
            let listed = std::mem::take(&mut class.perks);
            class.perks.merge(listed).map_err(|fault| Flaw::of(&class.name, fault))?;
            let perks = class.perks.names();
            for perk in class.perks.rows_mut().iter_mut().chain([&mut class.passive]) {
                perk.needs.iter_mut().try_for_each(|needed| perks.resolve(&perk.name, needed))?;
                names.link(&perk.name, &mut perk.effects).and(names.link(&perk.name, &mut perk.own))?;
            }
        }
        for background in self.backgrounds.rows_mut() {
            background.kit.iter_mut().try_for_each(|item| items.resolve(&background.name, item))?;
        }
        for species in self.species.rows_mut() {
            species.pack.iter_mut().try_for_each(|member| names.species.resolve(&species.name, member))?;
            for ability in species.abilities.rows_mut() {
                names.link_power(&ability.name, &mut ability.power)?;
            }
        }
        self.items.rows_mut().iter_mut().try_for_each(|item| names.link_power(&item.name, &mut item.power))?;
        self.traps.rows_mut().iter_mut().try_for_each(|trap| names.link(&trap.name, &mut trap.effects))?;
        for offer in self.features.rows_mut().iter_mut().flat_map(|feature| feature.offers.rows_mut()) {
            names.link(&offer.name, &mut offer.effects)?;
        }
        for (depth, floor) in (1..).zip(&mut self.floors) {
            if let Some(numbered) = floor.biome.name.parse().ok().and_then(|place| self.biomes.get(Id::new(place))) {
                floor.biome.name.clone_from(&numbered.name);
            }
            biomes.resolve(&format!("floor {depth}"), &mut floor.biome)?;
        }
        names.species.resolve("rules", &mut self.rules.reflection)?;
        items.resolve("rules", &mut self.rules.health_potion)?;
        self.feature_by_kind = row_for_each(&self.features, |feature| Some(feature.kind), &NEEDED_FEATURES)?;
        self.status_by_mechanic = row_for_each(&self.statuses, |status| status.mechanic, &NEEDED_MECHANICS)?;
        Ok(())
    }

    /// Before the classes, which then link the perks that they have gained with their own.
    fn link_unlocks(&mut self) -> Result<(), Flaw> {
        let (items, modifiers, classes) = (self.items.names(), self.modifiers.names(), self.classes.names());
        for unlock in self.unlocks.rows_mut() {
            unlock.weapon.iter_mut().try_for_each(|weapon| items.resolve(&unlock.name, weapon))?;
            unlock.modifier.iter_mut().try_for_each(|modifier| modifiers.resolve(&unlock.name, modifier))?;
            unlock.class.iter_mut().try_for_each(|class| classes.resolve(&unlock.name, class))?;
            if let Some((class, perk)) = unlock.class.as_ref().zip(unlock.perk.take()) {
                let (perks, name) =
                    (&mut self.classes.rows_mut()[usize::from(class.id.index())].perks, perk.name.clone());
                perks.merge(vec![perk].into()).map_err(|fault| Flaw::of(&unlock.name, fault))?;
                unlock.perk_id = perks.find(&name);
            }
        }
        Ok(())
    }
}

#[test]
fn only_a_needed_word_must_have_a_row() {
    let none = Table::<Status>::default();
    let rows = |needed| row_for_each(&none, |status| status.mechanic, needed);
    assert_eq!(rows(&[]), Ok(vec![None; Mechanic::VARIANTS.len()]));
    assert_eq!(rows(&[Mechanic::Slow]), Err(Flaw::of("status", "needs just one Slow")));
}
