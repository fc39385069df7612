//! Things in words, with the numbers that the rules will really use.

use strum::VariantArray;

use super::{Attitude, CreatureView, ItemView, Sight};
use crate::sim::descent::Odds;
use crate::sim::descent::cell::Ground;
use crate::sim::descent::content::{Ability, Category, Effect, Modifier, Perk, Tables, Trait, Traits};
use crate::sim::descent::creature::HERO;
use crate::sim::descent::events::capitalised;
use crate::sim::descent::grid::Pos;
use crate::sim::descent::plurals::singular_after_one;

pub struct Examination {
    pub title: String,
    pub text: String,
    /// Short phrases, one to a line.
    pub facts: Vec<String>,
}

/// One way in which gear differs from what is worn in its place.
pub struct Comparison {
    pub text: String,
    pub is_better: bool,
}

fn examination(title: String, text: &str, facts: Vec<String>) -> Examination {
    Examination {
        title: capitalised(title),
        text: text.into(),
        facts: facts.iter().map(|fact| capitalised(singular_after_one(fact))).collect(),
    }
}

impl Modifier {
    /// A phrase for each thing that it changes.
    pub fn facts(&self) -> Vec<String> {
        let foes = self.foes.describe().into_iter().map(|fact| format!("each enemy: {fact}"));
        self.traits.describe().into_iter().chain(foes).collect()
    }
}

impl Sight<'_> {
    /// All that is known to be on a cell, topmost first. Nothing, if the cell is unexplored.
    pub fn examine(&self, pos: Pos) -> Vec<Examination> {
        let mut found: Vec<Examination> =
            self.creature_at(pos).map(|creature| self.examine_creature(&creature)).into_iter().collect();
        found.extend(self.loot().iter().filter(|loot| loot.pos == pos).map(|loot| match &loot.item {
            Some(item) => self.examine_item(item),
            None if loot.is_key => examination("key".into(), "It opens a grate on this floor.", Vec::new()),
            None => examination(format!("{} gold", loot.gold), "Shopkeepers and wanderers take it.", Vec::new()),
        }));
        found.extend(self.features().iter().filter(|feature| feature.pos == pos).map(|feature| {
            let epitaph =
                self.run.floor.feature_at(pos).and_then(|index| self.run.epitaph(&self.run.floor.features[index]));
            let facts = epitaph.into_iter().chain(feature.is_spent.then(|| "it has nothing more to offer".into()));
            examination(feature.row.name.clone(), &feature.row.text, facts.collect())
        }));
        let corpses = self.corpses().into_iter().filter(|corpse| corpse.pos == pos);
        found.extend(
            corpses.map(|corpse| {
                examination(format!("{} corpse", corpse.species.name), "It could be raised.", Vec::new())
            }),
        );
        self.ground(pos).into_iter().for_each(|ground| self.examine_ground(ground, &mut found));
        found
    }

    fn examine_ground(&self, ground: Ground, found: &mut Vec<Examination>) {
        if let Some(trap) = ground.trap.map(|trap| &self.tables()[trap]) {
            found.push(examination(trap.name.clone(), &trap.text, self.describe_effects(&trap.effects)));
        }
        let layers =
            ground.cover.map(|cover| self.describe_cover(cover)).into_iter().chain(self.describe_tile(ground.tile));
        found.extend(layers.map(|(title, text, facts)| examination(title.into(), text, facts)));
    }

    pub fn examine_creature(&self, creature: &CreatureView) -> Examination {
        self.describe_creature(creature, true)
    }

    /// `with_weapon` gives the odds of the hero's plain attack, which would mislead while something else is aimed.
    pub(super) fn describe_creature(&self, creature: &CreatureView, with_weapon: bool) -> Examination {
        let who = self.known_occupant(creature.pos).unwrap_or(HERO);
        let blow = |Odds { hit_percent, least, most }| format!("{hit_percent}% of the time, for {least}–{most}");
        let mut facts = vec![format!(
            "health {}/{}, armour {}",
            creature.hp,
            creature.max_hp,
            self.run.trait_of(who, Trait::Armour).max(0)
        )];
        if let Some([mine, theirs]) = self.odds(creature.pos).filter(|_| creature.is_foe()) {
            facts.extend(with_weapon.then(|| format!("you hit it {}", blow(mine))));
            facts.push(format!("it hits you {}", blow(theirs)));
        } else {
            facts.push(format!("attack {}", self.run.attack_of(who)));
        }
        facts.extend(match creature.attitude {
            Attitude::Hero | Attitude::Hunting => None,
            Attitude::Ally => Some("fights for you".into()),
            Attitude::Asleep => Some("asleep".into()),
            Attitude::Wandering => Some("has not noticed you".into()),
            Attitude::Fleeing => Some("fleeing".into()),
        });
        facts.extend(creature.is_staggered.then(|| "staggered: it loses a turn and cannot dodge".into()));
        facts.extend(self.is_on_the_brink(creature.pos).then(|| "a blow from here may send it over the edge".into()));
        facts.extend(self.run.is_wading(who).then(|| "wading: it cannot dodge, and its blows are weaker".into()));
        let statuses = creature.statuses.iter();
        facts
            .extend(statuses.map(|(status, turns)| format!("{} for {turns} turns", self.tables()[status].adjective())));
        // These are already counted in the numbers above.
        let counted = [Trait::Health, Trait::HealthPercent, Trait::Attack, Trait::AttackPercent, Trait::Armour];
        let traits = Trait::VARIANTS
            .iter()
            .filter(|name| !counted.contains(name))
            .map(|name| (name, self.run.trait_of(who, *name)));
        facts.extend(traits.filter(|(_, amount)| *amount != 0).map(|(name, amount)| name.describe(amount)));
        facts.extend(self.run.floor.creatures[who].has_risen.then(|| "has risen from death, and cannot again".into()));
        if creature.is_foe() {
            facts.extend(
                creature
                    .species
                    .abilities
                    .rows()
                    .iter()
                    .map(|ability| describe_ability(self.tables(), ability, self.run.magic_of(who))),
            );
        }
        let text = if who == HERO { &self.run.hero.class().text } else { &creature.species.text };
        examination(format!("{}{}", if creature.is_champion { "champion " } else { "" }, creature.name), text, facts)
    }

    /// With its plus, its charges or its number.
    pub fn item_name(&self, item: &ItemView) -> String {
        self.run.item_name(item.item)
    }

    pub fn examine_item(&self, item: &ItemView) -> Examination {
        let text = item.kind.map_or("Some of these heal, and some do harm.", |kind| &kind.text);
        let affix = item.item.affix.map_or(String::new(), |affix| format!(" {}", self.tables()[affix].text));
        examination(self.item_name(item), &format!("{text}{affix}"), self.item_facts(item))
    }

    pub fn item_facts(&self, item: &ItemView) -> Vec<String> {
        match (item.kind, item.category) {
            (None, _) => vec!["unknown until drunk".into()],
            (_, Category::Potion) => self.describe_effects(&self.run.potion_effects(item.item)),
            (Some(kind), category) if !category.is_worn() => {
                vec![kind.power.describe(self.tables(), self.run.magic_of(HERO))]
            }
            _ => {
                let lifetime = self.run.traits.get(Trait::Brittle);
                let wears = lifetime > 0 && item.category <= Category::Armour;
                let wear = wears.then(|| format!("wears in {} blows", lifetime - i32::from(item.item.wear)));
                item.item.traits(self.tables()).describe().into_iter().chain(wear).collect()
            }
        }
    }

    /// What gear gives when worn, its plus included.
    pub fn item_traits(&self, item: &ItemView) -> Traits {
        item.item.traits(self.tables())
    }

    /// What would change if this were worn. Nothing, for what is not gear.
    pub fn compare(&self, item: &ItemView) -> Vec<Comparison> {
        let new = item.item.traits(self.tables());
        let old = self.run.hero.wearing(item.category).map_or_else(Traits::default, |worn| worn.traits(self.tables()));
        let change = |name: &Trait| {
            let (before, after) = (old.get(*name), new.get(*name));
            let text = match (before, after) {
                _ if before == after => return None,
                _ if name.is_signed() => name.describe(after - before),
                (0, _) => name.describe(after),
                (_, 0) => format!("no longer: {}", name.describe(before)),
                _ => format!("{}, instead of {before}", name.describe(after)),
            };
            Some(Comparison { text: capitalised(text), is_better: (after > before) != name.is_drawback() })
        };
        Trait::VARIANTS.iter().filter_map(change).collect()
    }

    /// The hero's, as it stands now.
    pub fn examine_ability(&self) -> Examination {
        let ability = &self.run.hero.class().ability;
        let power = self.run.ability_power().describe(self.tables(), self.run.magic_of(HERO));
        let stances = self.run.hero.class().stances.rows();
        let mut facts = Vec::from_iter(stances.iter().map(|stance| format!("{}: {}", stance.name, stance.text)));
        facts.extend(stances.is_empty().then_some(power));
        facts.push(format!("ready again after {} turns", self.run.ability_cooldown()));
        facts.extend(self.run.casts_left().map(|casts| format!("{casts} casts left on this floor")));
        examination(ability.name.clone(), &ability.text, facts)
    }

    /// Also serves for a class's passive.
    pub fn describe_perk(&self, perk: &Perk) -> Vec<String> {
        let added = [("the ability also", &perk.effects), ("after the ability, for you", &perk.own)];
        let added = added.into_iter().filter(|(_, effects)| !effects.is_empty());
        let added = added.map(|(lead, effects)| format!("{lead}: {}", self.describe_effects(effects).join(", ")));
        perk.traits.describe().into_iter().chain(added).collect()
    }

    fn describe_effects(&self, effects: &[Effect]) -> Vec<String> {
        effects.iter().map(|effect| effect.describe(self.tables(), self.run.magic_of(HERO))).collect()
    }
}

fn describe_ability(tables: &Tables, ability: &Ability, magic: i32) -> String {
    let phase = ability.phase.map_or(String::new(), |phase| format!(", in phase {phase}"));
    let warning = if ability.warning > 0 { ", with warning" } else { "" };
    format!(
        "{} (every {} turns{phase}{warning}): {}",
        ability.name,
        ability.cooldown,
        ability.power.describe(tables, magic)
    )
}
