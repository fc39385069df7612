//! What the rules take for granted about the tables, once they are linked.

use super::*;
use crate::sim::data::{Checked, require};
use crate::sim::descent::grid::{HEIGHT, Tile, WIDTH};
use crate::sim::descent::inventory::PACK_SLOTS;
use crate::sim::table::MAX_ROWS;

/// Leaves room in a byte for the depths that prizes and stock are drawn from.
const MAX_FLOORS: usize = 100;
/// A command has room for the place of one of so many, and a potion of health.
const MAX_CHOICES: usize = 30;

/// Every row has a description, and an id that fits its place in a command or a save.
fn check_rows<T: Row>(table: &Table<T>, most: usize, text_of: fn(&T) -> &String) -> Checked {
    for row in table.rows() {
        require(!text_of(row).is_empty(), row.name(), "needs a text")?;
    }
    require((1..=most).contains(&table.rows().len()), T::KIND, &format!("needs 1 to {most} rows"))
}

fn check_effects(owner: &str, effects: &[Effect]) -> Checked {
    let is_in_vain = |effect: &Effect| matches!(effect, Effect::Enchant(category) if *category > Category::Armour);
    require(!effects.iter().any(is_in_vain), owner, "enchants what has no plus")?;
    let is_unfit =
        |effect: &Effect| matches!(effect, Effect::Terrain(tile) if *tile != Tile::Grass && !tile.is_water());
    require(!effects.iter().any(is_unfit), owner, "can lay only Grass, Water or DeepWater")
}

fn check_power(owner: &str, power: &Power) -> Checked {
    require(!power.effects.is_empty(), owner, "does nothing: its power needs effects")?;
    require(power.needs_target() == (power.range > 0), owner, "needs a range if its shape is aimed, and none if not")?;
    check_effects(owner, &power.effects).and(check_effects(owner, &power.own))
}

fn check_status(status: &Status) -> Checked {
    require(status.mechanic.is_some() || status.traits.iter().count() > 0, &status.name, "does nothing")?;
    let keeps_health = [Trait::Health, Trait::HealthPercent].iter().all(|name| status.traits.get(*name) == 0);
    require(keeps_health, &status.name, "a status cannot change full health")
}

fn check_stance(stance: &Stance) -> Checked {
    require(stance.is_song() != (stance.turns > 0), &stance.name, "needs either max_stacks or turns")?;
    require(!stance.power_name.is_empty(), &stance.name, "needs a power_name")?;
    stance.aura.iter().chain([&stance.power]).try_for_each(|power| {
        require(!power.needs_target(), &stance.name, "cannot be aimed").and(check_power(&stance.name, power))
    })
}

fn check_species(species: &Species) -> Checked {
    let name = &species.name;
    require(species.glyph.is_ascii_graphic() && !species.model.is_empty(), name, "needs a glyph and a model")?;
    require(species.traits.has(Trait::Health) && species.traits.has(Trait::Attack), name, "needs health and attack")?;
    require(species.abilities.rows().len() <= MAX_ABILITIES, name, "has too many abilities")?;
    species.abilities.rows().iter().try_for_each(|ability| {
        let is_reached = ability.phase.is_none_or(|phase| (1..=species.phases.len() + 1).contains(&phase.into()));
        require(is_reached, &ability.name, "its phase never comes")?;
        // Water would carry it to a hero who had no way to know.
        require(!ability.power.has_lightning() || ability.warning > 0, &ability.name, "lightning needs a warning")?;
        check_power(&ability.name, &ability.power)
    })
}

impl Tables {
    pub(super) fn check(&self) -> Checked {
        check_rows(&self.classes, 16, |row| &row.text)?;
        check_rows(&self.backgrounds, 16, |row| &row.text)?;
        check_rows(&self.modifiers, MAX_ROWS, |row| &row.text)?;
        check_rows(&self.events, MAX_ROWS, |row| &row.text)?;
        check_rows(&self.statuses, MAX_STATUSES, |row| &row.text)?;
        check_rows(&self.species, MAX_ROWS, |row| &row.text)?;
        check_rows(&self.items, MAX_ROWS, |row| &row.text)?;
        check_rows(&self.features, MAX_ROWS, |row| &row.text)?;
        check_rows(&self.traps, MAX_ROWS, |row| &row.text)?;
        self.check_rules()?;
        self.classes.rows().iter().try_for_each(|class| self.check_class(class))?;
        self.statuses.rows().iter().try_for_each(check_status)?;
        self.species.rows().iter().try_for_each(check_species)?;
        self.traps.rows().iter().try_for_each(|trap| check_effects(&trap.name, &trap.effects))?;
        let events = self.events.rows().iter().map(|event| &event.0);
        for modifier in self.modifiers.rows().iter().chain(events).chain(self.ranks.rows().iter().map(|rank| &rank.0)) {
            require(modifier.traits.iter().chain(modifier.foes.iter()).count() > 0, &modifier.name, "does nothing")?;
        }
        self.check_items()?;
        self.check_unlocks()?;
        self.check_dungeon()
    }

    fn check_rules(&self) -> Checked {
        let Rules { health_potion, milestones, item_odds, prizes, chests, .. } = &self.rules;
        let potion = &self[health_potion.id];
        let heals = potion.category == Category::Potion && matches!(potion.power.effects[..], [Effect::Heal(_), ..]);
        require(heals, &potion.name, "the health potion must be a potion that heals")?;
        require(milestones.is_sorted(), "milestones", "are out of order")?;
        require(item_odds.iter().any(|(_, weight)| *weight > 0), "item_odds", "needs a category with some weight")?;
        require(!prizes.is_empty() && !chests.is_empty(), "prizes and chests", "each needs a category")
    }

    fn check_class(&self, class: &Class) -> Checked {
        let is_armed = class.kit.iter().any(|item| self[item.id].category == Category::Weapon);
        require(is_armed, &class.name, "needs a weapon in its kit")?;
        require(class.kit.len() <= PACK_SLOTS / 2, &class.name, &format!("its kit may hold {}", PACK_SLOTS / 2))?;
        if class.stances.rows().is_empty() {
            check_power(&class.ability.name, &class.ability.power)?;
        } else {
            check_rows(&class.stances, 8, |row| &row.text)?;
            class.stances.rows().iter().try_for_each(check_stance)?;
        }
        if !self.is_modded || !class.perks.rows().is_empty() {
            check_rows(&class.perks, 32, |row| &row.text)?;
        }
        let (perks, mut tiers) = (class.perks.rows(), 1..=self.rules.milestones.len());
        for perk in perks {
            let is_earlier = |needed: &Link<Perk>| class.perks[needed.id].tier < perk.tier;
            require(perk.needs.as_ref().is_none_or(is_earlier), &perk.name, "needs a perk of no earlier tier")?;
            require(tiers.contains(&perk.tier.into()), &perk.name, "its tier is no milestone")?;
            check_effects(&perk.name, &perk.effects).and(check_effects(&perk.name, &perk.own))?;
        }
        let is_open = |tier| perks.iter().any(|perk| usize::from(perk.tier) == tier && perk.needs.is_none());
        require(self.is_modded || tiers.all(is_open), &class.name, "each tier needs a perk open to all")
    }

    fn check_items(&self) -> Checked {
        for item in self.items.rows() {
            if item.category.is_worn() {
                require(item.traits.iter().count() > 0, &item.name, "does nothing: gear needs traits")?;
            } else {
                check_power(&item.name, &item.power)?;
            }
            require(item.count != Some(0), &item.name, "its count is zero")?;
        }
        for affix in self.affixes.rows() {
            require(affix.category <= Category::Armour, &affix.name, "is for a weapon or armour")?;
            require(affix.traits.iter().count() > 0, &affix.name, "does nothing")?;
        }
        require(self.potions().count() <= self.potion_looks.rows().len(), "looks", "needs one for each potion")
    }

    fn check_unlocks(&self) -> Checked {
        for unlock in self.unlocks.rows() {
            let opened = [unlock.weapon.is_some(), unlock.modifier.is_some(), unlock.perk_id.is_some()];
            let is_single = opened.iter().filter(|is_opened| **is_opened).count() == 1;
            require(is_single, &unlock.name, "needs one weapon, one modifier, or one class and perk")?;
            let is_weapon = |item: &Link<ItemKind>| self[item.id].category == Category::Weapon;
            require(unlock.weapon.iter().all(is_weapon), &unlock.name, "its weapon is no weapon")?;
        }
        let is_free = |modifier| self.is_open(&[], |unlock| unlock.opens_modifier(modifier));
        require(self.modifiers.ids().any(is_free), "modifier", "needs one that no unlock opens")?;
        require(self.ranks.rows().len() <= 100 && self.unlocks.rows().len() <= 100, "ranks and unlocks", "at most 100")
    }

    fn check_dungeon(&self) -> Checked {
        for feature in self.features.rows() {
            let offers = feature.offers.rows();
            require(usize::from(feature.shown) <= offers.len(), &feature.name, "shows more offers than it has")?;
            let choices = feature.stock.len() + usize::from(feature.shown);
            require(choices <= MAX_CHOICES, &feature.name, &format!("may offer at most {MAX_CHOICES} things"))?;
            offers.iter().try_for_each(|offer| check_effects(&offer.name, &offer.effects))?;
        }
        for biome in self.biomes.rows() {
            let fits = |[least, most]: [i32; 2], span: i32| 3 <= least && least <= most && most <= span / 3;
            let rooms_fit = fits(biome.room_width, WIDTH) && fits(biome.room_height, HEIGHT);
            require(rooms_fit, &biome.name, "its rooms do not fit")?;
        }
        require((1..=MAX_FLOORS).contains(&self.floors.len()), "floors", &format!("needs 1 to {MAX_FLOORS}"))?;
        for depth in 1..=self.last_depth() {
            let floor = format!("floor {depth}");
            let natives = || self.species.rows().iter().filter(|species| species.lives_on(depth));
            require(natives().any(|species| species.weight > 0), &floor, "nothing lives there")?;
            let can_win = depth == self.win_depth() || depth == self.last_depth();
            require(!can_win || natives().any(Species::is_boss), &floor, "needs a boss")?;
        }
        require((1..=self.last_depth()).contains(&self.win_depth()), "win_depth", "is no floor")
    }
}
