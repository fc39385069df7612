//! Plain copies of what the player knows about the hero, a creature or a thing.

use super::Sight;
use crate::sim::descent::content::{
    Background, Category, Class, Colour, FeatureKind, FeatureRow, ItemKind, Mechanic, Modifier, Perk, Species, Stance,
    Trait, Unlock,
};
use crate::sim::descent::creature::{AiState, HERO};
use crate::sim::descent::grid::Pos;
use crate::sim::descent::item::Item;
use crate::sim::descent::statuses::Statuses;
use crate::sim::table::Id;

/// During creation, this is the hero that beginning would give.
#[derive(Clone, Copy)]
pub struct HeroView {
    pub class: &'static Class,
    pub class_id: Id<Class>,
    pub background: &'static Background,
    pub background_id: Id<Background>,
    pub modifier: &'static Modifier,
    pub body: CreatureView,
    pub level: u32,
    pub xp: u32,
    pub xp_next: u32,
    pub gold: u32,
    pub attack: i32,
    pub armour: i32,
    pub magic: i32,
    /// How far the weapon strikes.
    pub range: i32,
    pub sight: i32,
    /// Turns until the ability is ready.
    pub cooldown: u8,
    /// On this floor, for a class whose casts are limited.
    pub casts_left: Option<i32>,
    pub max_servants: usize,
    pub streak: u8,
    /// Left in which to add to the streak.
    pub streak_turns: u8,
    /// Whether waiting in peace would heal.
    pub can_regenerate: bool,
    pub poison_damage: i32,
    /// How many ranks of challenge the run has.
    pub rank: u8,
    /// The unlock whose weapon it started with.
    pub weapon: Option<Id<Unlock>>,
    pub keys: u8,
    /// The song being kept up, or the form that the hero is in.
    pub stance: Option<&'static Stance>,
    /// A song's verses, and the most that it can have.
    pub stacks: u8,
    pub max_stacks: u8,
    /// What is left of a form's time and of its hide, and the whole of that hide.
    pub stance_turns: u8,
    pub barrier: i32,
    pub max_barrier: i32,
    /// The turns spent in one place, for a hero who gains by it.
    pub still_turns: Option<u8>,
    /// Whether the ground hides the hero from those who are not close.
    pub is_hidden: bool,
}

/// The four figures that sum a hero up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub health: i32,
    pub attack: i32,
    pub armour: i32,
    pub magic: i32,
}

impl HeroView {
    pub fn numbers(&self) -> Numbers {
        Numbers { health: self.body.max_hp, attack: self.attack, armour: self.armour, magic: self.magic }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attitude {
    Hero,
    Ally,
    Asleep,
    /// Awake, but it has not noticed the hero.
    Wandering,
    Hunting,
    Fleeing,
}

#[derive(Clone, Copy)]
pub struct CreatureView {
    /// Never used again in the run.
    pub id: u32,
    pub pos: Pos,
    pub name: &'static str,
    pub model: &'static str,
    pub glyph: char,
    pub colour: Colour,
    /// The hero's is that of their reflection.
    pub species: &'static Species,
    pub hp: i32,
    pub max_hp: i32,
    pub attitude: Attitude,
    pub statuses: Statuses,
    pub is_champion: bool,
    /// It will lose its next turn.
    pub is_staggered: bool,
    pub is_shielded: bool,
    pub is_flying: bool,
    /// A boss's, from 1.
    pub phase: u8,
    /// False if it is only sensed.
    pub is_in_view: bool,
}

impl CreatureView {
    pub fn is(&self, mechanic: Mechanic) -> bool {
        self.statuses.has(mechanic)
    }

    pub fn is_foe(&self) -> bool {
        !matches!(self.attitude, Attitude::Hero | Attitude::Ally)
    }
}

#[derive(Clone, Copy)]
pub struct ItemView {
    pub(super) item: Item,
    /// None for a potion that has not been drunk.
    pub kind: Option<&'static ItemKind>,
    pub category: Category,
    pub colour: Colour,
    pub plus: u8,
    /// The size of a stack, or a wand's charges.
    pub count: u8,
}

#[derive(Clone, Copy)]
pub struct LootView {
    pub pos: Pos,
    /// None for gold or a key.
    pub item: Option<ItemView>,
    pub gold: u32,
    pub is_key: bool,
    pub was_dropped: bool,
}

#[derive(Clone, Copy)]
pub struct FeatureView {
    pub pos: Pos,
    pub kind: FeatureKind,
    pub row: &'static FeatureRow,
    /// Used, opened, sold out or read.
    pub is_spent: bool,
}

#[derive(Clone, Copy)]
pub struct CorpseView {
    pub pos: Pos,
    pub species: &'static Species,
}

pub struct Warning {
    /// The creature that gave it.
    pub id: u32,
    pub name: &'static str,
    pub cells: Vec<Pos>,
    /// How many commands the hero has before it lands.
    pub turns: u8,
}

impl Sight<'_> {
    pub fn hero(&self) -> HeroView {
        let (run, hero) = (self.run, &self.run.hero);
        HeroView {
            class: hero.class(),
            class_id: hero.class,
            background: hero.background(),
            background_id: hero.background,
            modifier: hero.modifier(),
            body: self.creature(HERO),
            level: hero.level,
            xp: hero.xp,
            xp_next: hero.xp_for_next_level(),
            gold: hero.gold,
            attack: run.body().attack,
            armour: run.traits.get(Trait::Armour).max(0),
            magic: run.magic_of(HERO),
            range: run.reach_of(HERO),
            sight: run.sight_radius(),
            cooldown: hero.cooldown,
            casts_left: run.casts_left(),
            max_servants: run.max_servants(),
            streak: hero.streak,
            streak_turns: hero.streak_turns,
            can_regenerate: run.regeneration_rate(HERO, true) > 0,
            poison_damage: run.poison_damage(),
            rank: hero.rank,
            weapon: hero.weapon,
            keys: hero.keys,
            stance: hero.stance(),
            stacks: hero.stacks,
            max_stacks: hero.stance().map_or(0, |stance| run.max_stacks(stance)),
            stance_turns: hero.stance_turns,
            barrier: hero.barrier,
            max_barrier: hero.stance().map_or(0, |stance| run.barrier_of(stance)),
            still_turns: (run.traits.has(Trait::Firmness) || run.traits.has(Trait::Zeal)).then_some(hero.still_turns),
            is_hidden: run.is_covered(HERO),
        }
    }

    /// Of the hero being made, from the class alone or with the background, and without the modifier.
    pub fn draft_numbers(&self, with_background: bool) -> Numbers {
        let (hero, traits) = (&self.run.hero, self.run.hero.draft_traits(with_background));
        let (health, attack) = hero.health_and_attack(&traits);
        Numbers { health, attack, armour: traits.get(Trait::Armour).max(0), magic: hero.magic(&traits) }
    }

    /// Those taken, of the class's own.
    pub fn perks(&self) -> &[Id<Perk>] {
        &self.run.hero.perks
    }

    pub(super) fn creature(&self, who: usize) -> CreatureView {
        let (creature, class) = (&self.run.floor.creatures[who], self.run.hero.class());
        let species = self.run.species_of(who);
        let form = self.run.hero.stance().and_then(|stance| Some((&class.name, stance.glyph?, stance.colour)));
        let (name, glyph, colour) = match who {
            HERO => form.unwrap_or((&class.name, '@', class.colour)),
            _ => (&species.name, species.glyph, species.colour),
        };
        CreatureView {
            id: creature.id,
            pos: creature.pos,
            name,
            model: self.run.model_of(who),
            glyph,
            colour,
            species,
            hp: creature.hp,
            max_hp: creature.max_hp,
            attitude: match creature.ai {
                _ if who == HERO => Attitude::Hero,
                AiState::Loyal => Attitude::Ally,
                AiState::Asleep | AiState::Disguised => Attitude::Asleep,
                AiState::Wandering => Attitude::Wandering,
                AiState::Hunting(_) => Attitude::Hunting,
                AiState::Fleeing(_) => Attitude::Fleeing,
            },
            statuses: creature.statuses,
            is_champion: creature.is_champion,
            is_staggered: creature.stagger > 0,
            is_shielded: self.run.is_shielded(who),
            is_flying: self.run.is_flying(who),
            phase: creature.phase + 1,
            is_in_view: self.run.perceives(who),
        }
    }

    pub(in crate::sim::descent) fn view_of(&self, item: Item) -> ItemView {
        let (kind, colour) = (self.run.hero.knows(item).then(|| &self.tables()[item.kind]), self.run.colour_of(item));
        ItemView { item, kind, category: item.category(self.tables()), colour, plus: item.plus, count: item.count }
    }
}
