//! What the rules take for granted about the tables.

use super::*;
use crate::sim::descent::grid::{HEIGHT, WIDTH};

type Checked = Result<(), String>;

fn require(holds: bool, entry: &str, need: &str) -> Checked {
    if holds { Ok(()) } else { Err(format!("{entry}: {need}")) }
}

/// Every row has a description and a name of its own, and an index that fits its place in a command or a save.
fn check_rows(table: &str, most: usize, rows: &mut dyn Iterator<Item = (&String, &String)>) -> Checked {
    let mut names = Vec::new();
    for (name, text) in rows {
        require(!name.is_empty() && !text.is_empty(), &format!("{table} \"{name}\""), "needs a name and a text")?;
        require(!names.contains(&name), name, "is listed twice")?;
        names.push(name);
    }
    require((1..=most).contains(&names.len()), table, &format!("needs 1 to {most} entries"))
}

impl Content {
    pub(super) fn check(&self) -> Checked {
        check_rows("class", 16, &mut self.classes.iter().map(|row| (&row.name, &row.text)))?;
        check_rows("background", 16, &mut self.backgrounds.iter().map(|row| (&row.name, &row.text)))?;
        check_rows("modifier", 250, &mut self.modifiers.iter().map(|row| (&row.name, &row.text)))?;
        check_rows("event", 250, &mut self.events.iter().map(|row| (&row.name, &row.text)))?;
        check_rows("creature", 250, &mut self.species.iter().map(|row| (&row.name, &row.text)))?;
        check_rows("item", 250, &mut self.items.iter().map(|row| (&row.name, &row.text)))?;
        check_rows("feature", 250, &mut self.features.iter().map(|row| (&row.name, &row.text)))?;
        check_rows("trap", 250, &mut self.traps.iter().map(|row| (&row.name, &row.text)))?;
        self.classes.iter().try_for_each(|class| self.check_class(class))?;
        self.backgrounds.iter().try_for_each(|background| self.check_kit(&background.name, &background.kit))?;
        self.species.iter().try_for_each(|species| self.check_species(species))?;
        self.traps.iter().try_for_each(|trap| self.check_effects(&trap.name, &trap.effects))?;
        for modifier in self.modifiers.iter().chain(&self.events) {
            require(modifier.traits.iter().chain(modifier.foes.iter()).count() > 0, &modifier.name, "does nothing")?;
        }
        self.check_items()?;
        self.check_dungeon()
    }

    fn check_effects(&self, entry: &str, effects: &[Effect]) -> Checked {
        effects.iter().try_for_each(|effect| match effect {
            Effect::Summon(name, _) => self.check_creature(entry, name),
            Effect::Enchant(category) => require(*category <= Category::Armour, entry, "enchants what has no plus"),
            _ => Ok(()),
        })
    }

    fn check_creature(&self, entry: &str, name: &str) -> Checked {
        require(self.species_named(name).is_some(), entry, &format!("there is no creature \"{name}\""))
    }

    fn check_power(&self, entry: &str, power: &Power) -> Checked {
        require(!power.effects.is_empty(), entry, "does nothing")?;
        require(power.needs_target() == (power.range > 0), entry, "has a range exactly if its shape is aimed")?;
        self.check_effects(entry, &power.effects).and(self.check_effects(entry, &power.own))
    }

    fn check_kit(&self, entry: &str, kit: &[String]) -> Checked {
        kit.iter().try_for_each(|name| {
            require(self.item_named(name).is_some(), entry, &format!("there is no item \"{name}\""))
        })
    }

    fn check_class(&self, class: &Class) -> Checked {
        self.check_kit(&class.name, &class.kit)?;
        let mut kit = class.kit.iter().filter_map(|name| self.item_named(name));
        let is_armed = kit.any(|kind| self.items[usize::from(kind)].category == Category::Weapon);
        require(is_armed, &class.name, "needs a weapon")?;
        self.check_power(&class.ability.name, &class.ability.power)?;
        check_rows("perk", 32, &mut class.perks.iter().map(|row| (&row.name, &row.text)))?;
        for perk in &class.perks {
            let is_earlier =
                |name: &String| class.perks.iter().any(|other| other.name == *name && other.tier < perk.tier);
            require(perk.needs.as_ref().is_none_or(is_earlier), &perk.name, "needs a perk of no earlier tier")?;
            require((1..=MILESTONES.len()).contains(&perk.tier.into()), &perk.name, "its tier is no milestone")?;
            self.check_effects(&perk.name, &perk.effects).and(self.check_effects(&perk.name, &perk.own))?;
        }
        let is_open = |tier| class.perks.iter().any(|perk| usize::from(perk.tier) == tier && perk.needs.is_none());
        require((1..=MILESTONES.len()).all(is_open), &class.name, "each tier needs a perk open to all")
    }

    fn check_species(&self, species: &Species) -> Checked {
        let name = &species.name;
        require(species.glyph.is_ascii_graphic() && !species.model.is_empty(), name, "needs a glyph and a model")?;
        require(
            species.traits.has(Trait::Health) && species.traits.has(Trait::Attack),
            name,
            "needs health and attack",
        )?;
        require(species.abilities.len() <= MAX_ABILITIES, name, "has too many abilities")?;
        species.pack.iter().try_for_each(|member| self.check_creature(name, member))?;
        species.abilities.iter().try_for_each(|ability| {
            let is_reached = ability.phase.is_none_or(|phase| (1..=species.phases.len() + 1).contains(&phase.into()));
            require(is_reached, &ability.name, "its phase never comes")?;
            self.check_power(&ability.name, &ability.power)
        })
    }

    fn check_items(&self) -> Checked {
        for item in &self.items {
            if item.category.is_worn() {
                require(item.traits.iter().count() > 0, &item.name, "does nothing")?;
            } else {
                self.check_power(&item.name, &item.power)?;
            }
            require(item.count != Some(0), &item.name, "its count is zero")?;
        }
        let first = &self.items[usize::from(HEALTH_POTION)];
        require(matches!(first.power.effects[..], [Effect::Heal(_), ..]), &first.name, "the first item must heal")?;
        let potions = self.items.iter().take_while(|item| item.category == Category::Potion).count();
        let stray = self.items[potions..].iter().find(|item| item.category == Category::Potion);
        stray.map_or(Ok(()), |item| require(false, &item.name, "potions come first"))?;
        require(potions == self.looks.len(), "looks", "needs one for each potion")
    }

    fn check_dungeon(&self) -> Checked {
        require(self.features.len() == FeatureKind::Gravestone as usize + 1, "feature", "needs one of each kind")?;
        for (index, feature) in self.features.iter().enumerate() {
            require(feature.kind as usize == index, &feature.name, "is out of order")?;
            require(
                usize::from(feature.shown) <= feature.offers.len(),
                &feature.name,
                "shows more offers than it has",
            )?;
            feature.offers.iter().try_for_each(|offer| self.check_effects(&offer.name, &offer.effects))?;
        }
        for biome in &self.biomes {
            let fits = |[least, most]: [i32; 2], span: i32| 3 <= least && least <= most && most <= span / 3;
            require(
                fits(biome.room_width, WIDTH) && fits(biome.room_height, HEIGHT),
                &biome.name,
                "its rooms do not fit",
            )?;
        }
        require(self.levels.len() == usize::from(FLOORS), "floors", "needs ten")?;
        for (depth, level) in (1..).zip(&self.levels) {
            let entry = format!("floor {depth}");
            require(usize::from(level.biome) < self.biomes.len(), &entry, "there is no such biome")?;
            let natives = || self.species.iter().filter(|species| species.lives_on(depth));
            require(natives().any(|species| species.weight > 0), &entry, "nothing lives there")?;
            require(depth < FLOORS || natives().any(|species| species.rank == Rank::Boss), &entry, "needs a boss")?;
        }
        Ok(())
    }
}
