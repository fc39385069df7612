//! The run as the player knows it. Views and bots have no other way in, so neither can show or use a secret.

mod examine;
mod forecast;
mod ground;
mod kinds;
mod rooms;
mod stances;
mod views;

pub use examine::{Comparison, Examination};
pub use rooms::RoomView;
pub use views::*;

use super::cell::Ground;
use super::content::{Biome, Category, Disguise, Effect, FeatureKind, Modifier, Power, Tables, Trait, Traits, Unlock};
use super::creature::{AiState, Creature, HERO};
use super::floor::Treasure;
use super::grid::{Pos, Tile};
use super::inventory::splash;
use super::item::Item;
use super::{Command, Descent, Event, Line, Odds, Phase, Prompt, PromptKind, Recap};
use crate::sim::table::Id;

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    run: &'a Descent,
}

impl Descent {
    pub fn sight(&self) -> Sight<'_> {
        Sight { run: self }
    }
}

impl<'a> Sight<'a> {
    pub fn phase(&self) -> Phase {
        self.run.phase
    }

    pub fn seed(&self) -> u64 {
        self.run.seed
    }

    pub fn turns(&self) -> u32 {
        self.run.turns
    }

    pub fn depth(&self) -> u8 {
        self.run.floor.depth
    }

    /// Of the run's own edition.
    pub fn tables(&self) -> &'static Tables {
        self.run.tables()
    }

    pub fn biome(&self) -> &'static Biome {
        self.tables().biome(self.depth())
    }

    pub fn floor_event(&self) -> Option<&'static Modifier> {
        self.run.floor.event().filter(|_| self.run.phase != Phase::Creating)
    }

    pub fn can_reroll(&self) -> bool {
        self.run.phase == Phase::Creating && self.run.start.modifier.is_none()
    }

    /// The most ranks of challenge that this run may take on.
    pub fn max_rank(&self) -> u8 {
        self.run.start.max_rank
    }

    /// The unlocks whose weapons this run may start with.
    pub fn starting_weapons(&self) -> Vec<Id<Unlock>> {
        let start = &self.run.start;
        start.unlocks.iter().copied().filter(|unlock| start.has_weapon(self.tables(), *unlock)).collect()
    }

    /// Even if the hero has gone on below.
    pub fn has_won(&self) -> bool {
        self.run.has_won()
    }

    pub fn keys(&self) -> u8 {
        self.run.hero.keys
    }

    /// What the last step brought about, in order.
    pub fn events(&self) -> &'a [Event] {
        &self.run.events
    }

    /// Oldest first.
    pub fn log(&self) -> &'a [Line] {
        &self.run.log
    }

    pub fn is_prompting(&self) -> bool {
        self.run.is_prompting()
    }

    /// A fixture or the stances can be left, and a perk must be chosen.
    pub fn can_close_prompt(&self) -> bool {
        self.run.open_prompt().is_some_and(PromptKind::can_close)
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.run.prompt()
    }

    pub fn recap(&self) -> Recap {
        self.run.recap()
    }

    /// The sum of the hero's traits.
    pub fn traits(&self) -> &'a Traits {
        &self.run.traits
    }

    pub fn position(&self) -> Pos {
        self.run.body().pos
    }

    pub fn is_visible(&self, pos: Pos) -> bool {
        pos.is_on_map() && self.run.view.contains(pos)
    }

    /// A cell as it is seen or remembered, or None if it never was seen.
    pub fn ground(&self, pos: Pos) -> Option<Ground> {
        pos.is_on_map().then(|| self.run.floor.cells[pos.index()].memory).flatten()
    }

    /// Once they have been seen.
    pub fn stairs(&self) -> Option<Pos> {
        Some(self.run.floor.exit).filter(|exit| self.ground(*exit).is_some_and(|ground| ground.tile == Tile::Stairs))
    }

    pub fn are_stairs_sealed(&self) -> bool {
        self.run.floor.living_boss().is_some()
    }

    fn is_sensed(&self, who: usize) -> bool {
        let creature = &self.run.floor.creatures[who];
        let is_near = creature.pos.distance(self.position()) <= self.run.traits.get(Trait::Telepathy);
        creature.ai != AiState::Disguised && (self.run.perceives(who) || creature.is_loyal() || is_near)
    }

    /// The hero first, then all who are seen or sensed. A disguised mimic is not among them.
    pub fn creatures(&self) -> Vec<CreatureView> {
        (0..self.run.floor.creatures.len()).filter(|who| self.is_sensed(*who)).map(|who| self.creature(who)).collect()
    }

    pub fn creature_at(&self, pos: Pos) -> Option<CreatureView> {
        self.known_occupant(pos).map(|who| self.creature(who))
    }

    fn known_occupant(&self, pos: Pos) -> Option<usize> {
        self.run.floor.occupant(pos).filter(|who| self.is_sensed(*who))
    }

    /// The enemies in view, nearest first, which is the order in which to offer them as targets.
    pub fn foes(&self) -> Vec<CreatureView> {
        let foes = (0..self.run.floor.creatures.len()).filter(|who| self.run.is_foe_in_view(*who));
        let mut foes: Vec<CreatureView> = foes.map(|who| self.creature(who)).collect();
        foes.sort_by_key(|foe| foe.pos.distance_squared(self.position()));
        foes
    }

    fn mimics(&self, disguise: Disguise) -> impl Iterator<Item = &'a Creature> {
        let tables = self.tables();
        let passes = move |mimic: &&Creature| {
            mimic.ai == AiState::Disguised && mimic.was_seen && tables[mimic.species].disguise == Some(disguise)
        };
        self.run.floor.creatures.iter().filter(passes)
    }

    /// Items and gold, seen or remembered, and whatever passes for them. In the order of their cells.
    pub fn loot(&self) -> Vec<LootView> {
        let real = self
            .run
            .floor
            .loot
            .iter()
            .filter(|loot| loot.was_seen)
            .map(|loot| (loot.pos, loot.treasure, loot.was_dropped));
        let bait =
            self.mimics(Disguise::Item).filter_map(|mimic| Some((mimic.pos, Treasure::Item(mimic.loot?), false)));
        let view = |(pos, treasure, was_dropped)| match treasure {
            Treasure::Gold(gold) => LootView { pos, item: None, gold, is_key: false, was_dropped },
            Treasure::Key => LootView { pos, item: None, gold: 0, is_key: true, was_dropped },
            Treasure::Item(item) => {
                LootView { pos, item: Some(self.view_of(item)), gold: 0, is_key: false, was_dropped }
            }
        };
        let mut loot: Vec<LootView> = real.chain(bait).map(view).collect();
        loot.sort_by_key(|loot| loot.pos);
        loot
    }

    /// Fixtures, chests and gravestones, seen or remembered, and whatever passes for them. In the order of their cells.
    pub fn features(&self) -> Vec<FeatureView> {
        let view = |pos, kind, is_spent| FeatureView { pos, kind, row: self.tables().feature(kind), is_spent };
        let real = self.run.floor.features.iter().filter(|feature| feature.was_seen);
        let real = real.map(|feature| view(feature.pos, feature.kind, feature.is_spent));
        let bait = self.mimics(Disguise::Chest).map(|mimic| view(mimic.pos, FeatureKind::Chest, false));
        let mut features: Vec<FeatureView> = real.chain(bait).collect();
        features.sort_by_key(|feature| feature.pos);
        features
    }

    /// Those in view.
    pub fn corpses(&self) -> Vec<CorpseView> {
        let seen = self.run.floor.corpses.iter().filter(|corpse| self.is_visible(corpse.pos));
        seen.map(|corpse| CorpseView { pos: corpse.pos, species: &self.tables()[corpse.species] }).collect()
    }

    /// The attacks that have been announced, with those of their cells that the hero knows.
    pub fn warnings(&self) -> Vec<Warning> {
        let warning = |creature: &Creature| {
            let windup = creature.windup.as_ref()?;
            let cells: Vec<Pos> = windup.cells.iter().copied().filter(|pos| self.ground(*pos).is_some()).collect();
            let name = &self.tables()[creature.species].abilities.get(windup.ability)?.name;
            cells.iter().any(|pos| self.is_visible(*pos)).then_some(Warning {
                id: creature.id,
                name,
                cells,
                turns: windup.turns,
            })
        };
        self.run.floor.creatures.iter().filter_map(warning).collect()
    }

    /// In the order of the slots that commands name.
    pub fn pack(&self) -> Vec<ItemView> {
        self.run.hero.pack.iter().map(|item| self.view_of(*item)).collect()
    }

    pub fn worn(&self, category: Category) -> Option<ItemView> {
        self.run.hero.wearing(category).map(|item| self.view_of(item))
    }

    pub fn has_room_for(&self, item: &ItemView) -> bool {
        self.run.hero.has_room_for(item.item)
    }

    /// The hero's blow at whoever is on a cell, and theirs at the hero.
    pub fn odds(&self, pos: Pos) -> Option<[Odds; 2]> {
        let who = self.known_occupant(pos).filter(|who| *who != HERO)?;
        Some([self.run.expected_odds(HERO, who), self.run.expected_odds(who, HERO)])
    }

    /// A trait of whoever is on a cell, as examining them would tell.
    pub fn trait_at(&self, pos: Pos, name: Trait) -> i32 {
        self.known_occupant(pos).map_or(0, |who| self.run.trait_of(who, name))
    }

    /// The shape and effects of an `Attack`, an `Ability`, or the `Use` or `Throw` of what is not worn or drunk.
    /// An unknown potion's effects are left out.
    pub fn power_of(&self, command: Command) -> Option<Power> {
        let held = |slot: u8| self.run.hero.pack.get(usize::from(slot)).copied();
        let listed = |item: Item| Some(self.tables()[item.kind].power.clone());
        match command {
            Command::Attack(_) => Some(self.run.weapon_power()),
            Command::Ability(_) => Some(self.run.ability_power()),
            Command::Use(slot, _) => listed(held(slot).filter(|item| item.category(self.tables()) > Category::Potion)?),
            Command::Throw(slot, _) => match held(slot)? {
                item if item.category(self.tables()) == Category::Throwable => listed(item),
                item if item.category(self.tables()) != Category::Potion => None,
                item => {
                    Some(splash(if self.run.hero.knows(item) { &self.tables()[item.kind].power.effects } else { &[] }))
                }
            },
            _ => None,
        }
    }

    /// The range within which a command needs a target, if it needs one.
    pub fn range_of(&self, command: Command) -> Option<i32> {
        self.power_of(command).filter(Power::needs_target).map(|power| power.range)
    }

    /// The known cells that a command would affect, or why it would be refused.
    pub fn preview(&self, command: Command) -> Result<Vec<Pos>, &'static str> {
        let power = self.power_of(command).ok_or("That is not aimed.")?;
        if matches!(command, Command::Ability(_)) {
            self.run.ability_refusal().map_or(Ok(()), Err)?;
        }
        let target = self.run.prepare(&power, command.target())?;
        let area = self.run.area_among(self.run.body(), &power, target, &|who| self.run.is_foe_in_view(who));
        let mut cells = self.run.reach_of_area(&power, area);
        let strikes_prop = power.effects.iter().any(Effect::is_attack) && cells.contains(&target);
        cells.extend(self.prop_effect(target).filter(|_| strikes_prop).into_iter().flat_map(|(cells, _)| cells));
        cells.retain(|pos| self.ground(*pos).is_some());
        Ok(cells)
    }
}
