//! What the hero carries: picking up, wearing, using, throwing and wearing out.

use super::Descent;
use super::actions::{ActionResult, TimeCost};
use super::content::{Category, Colour, Effect, ItemKind, PotionLook, Power, Shape, Tables, Trait};
use super::creature::HERO;
use super::dice::{Dice, share};
use super::events::{Event, Tone};
use super::floor::{Loot, Treasure};
use super::grid::Pos;
use super::hero::{Hero, count_up};
use super::item::{Item, MAX_STACK};
use super::journal::Counter;
use super::powers::Casting;
use crate::sim::table::Id;
use crate::sim::{Rng, Stream};

pub const PACK_SLOTS: usize = 20;
const THROW_RANGE: i32 = 6;
const EMPTY_SLOT: &str = "You carry no such thing.";
pub const PACK_IS_FULL: &str = "Your pack is full.";

impl Hero {
    fn stack_for(&self, item: Item) -> Option<usize> {
        let joins = |held: &Item| held.kind == item.kind && held.count + item.count <= MAX_STACK;
        self.pack.iter().position(joins).filter(|_| item.category(self.tables).stacks())
    }

    pub fn has_room_for(&self, item: Item) -> bool {
        self.pack.len() < PACK_SLOTS || self.stack_for(item).is_some()
    }

    /// False if there is no room. The pack stays sorted by category.
    pub fn stow(&mut self, item: Item) -> bool {
        match self.stack_for(item) {
            Some(slot) => self.pack[slot].count += item.count,
            None if self.pack.len() >= PACK_SLOTS => return false,
            None => self.pack.insert(
                self.pack.partition_point(|held| held.category(self.tables) <= item.category(self.tables)),
                item,
            ),
        }
        true
    }

    pub fn knows(&self, item: Item) -> bool {
        item.category(self.tables) != Category::Potion || self.known_potions.contains(&item.kind)
    }

    fn spend(&mut self, slot: usize) {
        self.pack[slot].count -= 1;
        self.pack.retain(|item| item.count > 0);
    }
}

/// Each run deals the looks to the potions anew.
pub fn deal_looks(tables: &Tables, seed: u64) -> Vec<(Id<ItemKind>, Id<PotionLook>)> {
    let mut rng = Rng::new(seed, Stream::Loot, [0, 1]);
    let mut undealt = tables.potion_looks.ids().collect();
    tables.potions().zip(std::iter::from_fn(|| rng.take(&mut undealt))).collect()
}

/// A thrown potion splashes whoever is near where it lands.
pub fn splash(effects: &[Effect]) -> Power {
    Power { shape: Shape::Burst, range: THROW_RANGE, radius: 1, effects: effects.to_vec(), own: Vec::new() }
}

impl Descent {
    pub(super) fn look_of(&self, potion: Item) -> &'static PotionLook {
        let dealt = self.potion_looks.iter().find(|(kind, _)| *kind == potion.kind);
        &self.tables()[dealt.map_or(Id::default(), |(_, look)| *look)]
    }

    pub(super) fn colour_of(&self, item: Item) -> Colour {
        if item.category(self.tables()) == Category::Potion {
            self.look_of(item).colour
        } else {
            self.tables()[item.kind].colour
        }
    }

    /// Into the pack, or at the hero's feet if it is full.
    pub(super) fn receive(&mut self, item: Item) {
        self.say(Tone::Good, format!("You receive {}.", self.item_phrase(item)));
        if !self.hero.stow(item) {
            self.floor.leave(self.body().pos, Treasure::Item(item));
        }
    }

    pub(super) fn gain_gold(&mut self, gold: u32) {
        count_up(&mut self.hero.gold, gold);
        count_up(&mut self.hero.tally.gold, gold);
    }

    /// Whether anything was taken.
    pub(super) fn pick_up(&mut self, even_dropped: bool) -> bool {
        let (at, before) = (self.body().pos, self.floor.loot.len());
        for index in (0..before).rev() {
            let loot = self.floor.loot[index];
            if loot.pos != at || (loot.was_dropped && !even_dropped) {
                continue;
            }
            let (name, category) = match loot.treasure {
                Treasure::Gold(gold) => {
                    let gold = share(gold as i32, 100 + self.traits.get(Trait::Greed)) as u32;
                    self.gain_gold(gold);
                    (format!("{gold} gold"), None)
                }
                Treasure::Key => {
                    self.hero.keys = self.hero.keys.saturating_add(1);
                    self.floor.loot.remove(index);
                    self.events.push(Event::TookKey { at });
                    self.say(Tone::Good, "You pick up a key.".into());
                    continue;
                }
                Treasure::Item(item) if self.hero.stow(item) => {
                    (self.item_phrase(item), Some(item.category(self.tables())))
                }
                Treasure::Item(item) => {
                    self.say(Tone::Warning, format!("Your pack has no room for {}.", self.item_phrase(item)));
                    continue;
                }
            };
            self.floor.loot.remove(index);
            self.events.push(Event::PickedUp { at, category });
            self.say(Tone::Plain, format!("You pick up {name}."));
        }
        self.floor.loot.len() < before
    }

    pub(super) fn pick_up_by_hand(&mut self) -> ActionResult {
        if self.floor.loot.iter().all(|loot| loot.pos != self.body().pos) {
            return Err("There is nothing here to pick up.");
        }
        // What was found here comes before what was dropped to make room for it.
        if self.pick_up(false) || self.pick_up(true) { Ok(TimeCost::Turn) } else { Err(PACK_IS_FULL) }
    }

    pub(super) fn drop_item(&mut self, slot: usize) -> ActionResult {
        let item = *self.hero.pack.get(slot).ok_or(EMPTY_SLOT)?;
        self.hero.pack.remove(slot);
        self.floor.loot.push(Loot {
            pos: self.floor.nearest_ground(self.body().pos, |_| true),
            treasure: Treasure::Item(item),
            was_seen: true,
            was_dropped: true,
        });
        self.events.push(Event::Dropped);
        self.say(Tone::Plain, format!("You drop {}.", self.item_phrase(item)));
        Ok(TimeCost::Turn)
    }

    pub(super) fn remove_gear(&mut self, category: Category) -> ActionResult {
        let item = self.hero.wearing(category).ok_or("You are using nothing of that kind.")?;
        if !self.hero.stow(item) {
            return Err(PACK_IS_FULL);
        }
        self.say(Tone::Plain, format!("You put away {}.", self.the_item(item)));
        self.change_gear(category, None);
        Ok(TimeCost::Turn)
    }

    fn change_gear(&mut self, category: Category, item: Option<Item>) {
        self.hero.worn[category as usize] = item;
        self.events.push(Event::Equipped { category });
        self.sum_traits();
        self.view.is_stale = true;
    }

    pub(super) fn use_item(&mut self, slot: usize, target: Option<Pos>) -> ActionResult {
        let item = *self.hero.pack.get(slot).ok_or(EMPTY_SLOT)?;
        match item.category(self.tables()) {
            category if category.is_worn() => {
                self.end_stance();
                self.hero.pack.remove(slot);
                self.hero.wearing(category).into_iter().for_each(|old| _ = self.hero.stow(old));
                self.say(Tone::Plain, format!("You equip {}.", self.the_item(item)));
                self.change_gear(category, Some(item));
            }
            Category::Potion => self.drink(slot, item),
            _ => self.use_power_item(slot, &self.tables()[item.kind].name, &self.tables()[item.kind].power, target)?,
        }
        Ok(TimeCost::Turn)
    }

    pub(super) fn throw_item(&mut self, slot: usize, target: Option<Pos>) -> ActionResult {
        let item = *self.hero.pack.get(slot).ok_or(EMPTY_SLOT)?;
        match item.category(self.tables()) {
            Category::Throwable => self.use_item(slot, target),
            Category::Potion => self
                .use_power_item(slot, "potion", &splash(&self.tables()[item.kind].power.effects), target)
                .map(|()| TimeCost::Turn),
            _ => Err("That is not for throwing."),
        }
    }

    fn use_power_item(
        &mut self,
        slot: usize,
        name: &'static str,
        power: &Power,
        target: Option<Pos>,
    ) -> Result<(), &'static str> {
        let (item, target) = (self.hero.pack[slot], self.prepare(power, target)?);
        if power
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Enchant(worn) if self.hero.wearing(*worn).is_none()))
        {
            return Err("You are using nothing that it could enchant.");
        }
        let verb = match item.category(self.tables()) {
            Category::Scroll => "read",
            Category::Wand => "zap",
            _ => "throw",
        };
        self.say(Tone::Plain, format!("You {verb} the {name}."));
        if item.category(self.tables()) != Category::Potion && self.rng.percent(self.traits.get(Trait::Thrift).min(75))
        {
            self.say(Tone::Good, "It is not used up.".into());
        } else {
            self.hero.spend(slot);
        }
        self.note_use(item);
        self.cast(&Casting { user: HERO, name, colour: self.colour_of(item), power }, self.area(HERO, power, target));
        Ok(())
    }

    fn note_use(&mut self, item: Item) {
        self.end_stance();
        count_up(&mut self.hero.tally.items_used, 1);
        self.events.push(Event::Used { category: item.category(self.tables()) });
    }

    /// A potion's effects, as strong as they are for this hero.
    pub(super) fn potion_effects(&self, potion: Item) -> Vec<Effect> {
        let stronger = |amount: i32| share(amount, 100 + self.traits.get(Trait::Potency));
        let brewed = self.tables()[potion.kind].power.effects.iter().map(|effect| match *effect {
            _ if effect.is_harmful(self.tables()) => effect.clone(),
            Effect::Heal(percent) => Effect::Heal(stronger(percent)),
            Effect::Learn(percent) => Effect::Learn(stronger(percent)),
            Effect::Status(ref status, turns) => Effect::Status(status.clone(), stronger(turns.into()).min(200) as u8),
            Effect::Gain(name, amount) => Effect::Gain(name, stronger(amount.into()).min(999) as i16),
            Effect::Boon(name, amount) => Effect::Boon(name, stronger(amount.into()).min(999) as i16),
            _ => effect.clone(),
        });
        brewed.collect()
    }

    fn drink(&mut self, slot: usize, potion: Item) {
        self.hero.spend(slot);
        self.note_use(potion);
        if !self.hero.knows(potion) {
            self.hero.known_potions.push(potion.kind);
        }
        self.say(Tone::Plain, format!("You drink a {}.", self.tables()[potion.kind].name));
        let mut effects = self.potion_effects(potion);
        self.journal.hold(potion.kind);
        self.journal.count(Counter::Potions);
        if effects.iter().any(|effect| effect.is_harmful(self.tables())) {
            self.journal.count(Counter::BadPotions);
        }
        effects.retain(|effect| !(effect.is_harmful(self.tables()) && self.traits.has(Trait::IronGut)));
        self.apply_to(HERO, &effects);
    }

    /// Under the Brittle modifier, each blow that lands tells on the weapon or the armour.
    pub(super) fn wear_out(&mut self, category: Category) {
        let lifetime = self.traits.get(Trait::Brittle).min(u8::MAX.into());
        let Some(mut item) = self.hero.wearing(category).filter(|_| lifetime > 0) else { return };
        item.wear = item.wear.saturating_add(1);
        if i32::from(item.wear) < lifetime {
            self.hero.worn[category as usize] = Some(item);
            return;
        }
        let left = item.plus.checked_sub(1).map(|plus| Item { plus, wear: 0, ..item });
        self.say(
            Tone::Warning,
            format!("Your {} {}!", self.tables()[item.kind].name, if left.is_some() { "chips" } else { "breaks" }),
        );
        self.change_gear(category, left);
    }
}
