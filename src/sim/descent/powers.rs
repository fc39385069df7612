//! Makes each [`Effect`] happen.

use super::content::{Category, Colour, Effect, Power, Rank, Shape, Species, Trait};
use super::creature::{AiState, Creature, HERO, Origin, PATIENCE};
use super::dice::{Dice, share};
use super::events::{Event, Harm, Tone};
use super::floor::random_native;
use super::grid::{Pos, Tile};
use super::hero::grant;
use super::item::{Item, MAX_PLUS, MAX_STACK};
use super::{Descent, fov};
use crate::sim::table::Id;

const ALARM_RADIUS: i32 = 16;
const RAISE_RADIUS: i32 = 6;
const TELEPORT_DISTANCE: i32 = 12;
/// A servant's health and attack, as percentages of the hero's magic.
const SERVANT_HEALTH_PERCENT: i32 = 170;
const SERVANT_ATTACK_PERCENT: i32 = 45;

pub struct Casting<'a> {
    pub user: usize,
    pub name: &'static str,
    pub colour: Colour,
    pub power: &'a Power,
}

impl Descent {
    pub(super) fn cast(&mut self, casting: &Casting, cells: Vec<Pos>) {
        let Casting { user, name, colour, power } = *casting;
        let (creatures, shape) = (&self.floor.creatures, power.shape);
        let is_friendly = matches!(shape, Shape::Own | Shape::Kin);
        let mut caught: Vec<usize> = cells.iter().filter_map(|pos| self.floor.occupant(*pos)).collect();
        caught.retain(|who| creatures[*who].opposes(&creatures[user]) != is_friendly);
        let seen: Vec<Pos> = cells.iter().copied().filter(|pos| self.view.contains(*pos)).collect();
        if !seen.is_empty() || self.perceives(user) {
            let Creature { id, pos: from, .. } = creatures[user];
            self.events.push(Event::Cast { id, name, from, shape, cells: seen, colour });
        }
        let kills_before = self.hero.tally.kills;
        for effect in &power.effects {
            match effect {
                Effect::Cover(cover, turns) => self.lay_cover(&cells, *cover, *turns),
                Effect::Terrain(tile) => self.lay_terrain(&cells, *tile),
                Effect::Shock(percent) => {
                    // An enemy's was announced, so its cells already take in the water.
                    let reached = if user == HERO { self.with_conduction(cells.clone()) } else { cells.clone() };
                    self.shock(user, &reached, share(self.magic_of(user), *percent))
                }
                Effect::Leap => self.leap(user, &cells),
                _ => caught.iter().for_each(|who| self.apply(effect, user, *who)),
            }
        }
        let is_attack = power.effects.iter().any(Effect::is_attack);
        if is_attack || power.needs_target() {
            self.trample(user, self.floor.creatures[user].pos);
        }
        if is_attack {
            self.end_invisibility(user, kills_before);
            if user == HERO {
                self.strike_props(shape, &cells);
            }
        }
        self.apply_to(user, &power.own);
    }

    /// A bolt flies over props, unless it ends at one.
    fn strike_props(&mut self, shape: Shape, cells: &[Pos]) {
        for pos in cells.iter().rev().take(if shape == Shape::Bolt { 1 } else { cells.len() }) {
            if self.is_prop(*pos) {
                self.strike_prop(*pos);
            }
        }
    }

    /// Effects with no shape and nobody to blame.
    pub(super) fn apply_to(&mut self, who: usize, effects: &[Effect]) {
        effects.iter().for_each(|effect| self.apply(effect, who, who));
    }

    fn apply(&mut self, effect: &Effect, user: usize, who: usize) {
        let Creature { pos, hp: 1.., max_hp, .. } = self.floor.creatures[who] else { return };
        if user != who
            && !matches!(effect, Effect::Strike(_))
            && self.floor.creatures[who].opposes(&self.floor.creatures[user])
        {
            self.wake(who);
        }
        match *effect {
            Effect::Strike(percent) => _ = self.blow(user, who, percent),
            Effect::Magic(percent) => {
                self.hurt_by_magic(who, share(self.magic_of(user), percent), Harm::Magic, Some(user))
            }
            Effect::Harm(percent) => {
                let damage = share(max_hp, percent).max(1);
                self.narrate(self.tone_of_harm(who), who, ["are", "is"], &format!(" wounded for {damage}."));
                self.hurt(who, damage, Harm::Wound, false, Some(user));
            }
            Effect::Heal(percent) => self.heal_share(who, percent),
            Effect::Status(ref status, turns) => self.add_status(who, status.id, turns),
            Effect::Cure => self.cure(who),
            Effect::Teleport if user == who || self.can_be_controlled(who) => self.teleport(who),
            Effect::Push(cells) => self.push(who, self.floor.creatures[user].pos, cells),
            Effect::Pull(cells) => self.pull(who, self.floor.creatures[user].pos, cells),
            Effect::Terrain(tile) => self.lay_terrain(&[pos], tile),
            Effect::Stagger(turns) => self.stagger(who, turns),
            Effect::Fear(turns) => self.frighten(who, turns),
            Effect::Sleep if self.can_be_controlled(who) => {
                self.floor.creatures[who].ai = AiState::Asleep;
                self.stagger(who, 4);
                self.narrate(Tone::Good, who, ["fall", "falls"], " asleep.");
            }
            Effect::Charm if who != HERO && self.species_of(who).rank == Rank::Common => {
                self.narrate(Tone::Good, who, ["join", "joins"], " you.");
                let convert = &mut self.floor.creatures[who];
                (convert.ai, convert.windup) = (AiState::Loyal, None);
                convert.loot.take().into_iter().for_each(|item| self.receive(item));
            }
            Effect::Swap if self.floor.creatures[user].is_alive() => self.move_creature(user, pos, true),
            Effect::Cover(cover, turns) => self.lay_cover(&[pos], cover, turns),
            Effect::Summon(ref species, count) => {
                (0..count).for_each(|_| self.summon(who, species.id, pos, Origin::Summoned))
            }
            Effect::Raise => self.raise(who),
            Effect::Alarm => self.alert(pos, ALARM_RADIUS),
            Effect::Teleport | Effect::Sleep | Effect::Charm => {
                self.narrate(Tone::Plain, who, ["resist", "resists"], ".")
            }
            _ if who == HERO => self.apply_to_hero(effect),
            _ => {}
        }
    }

    /// The effects that mean something only to the hero.
    fn apply_to_hero(&mut self, effect: &Effect) {
        match *effect {
            Effect::Map => self.reveal_floor(),
            Effect::Enchant(category) => {
                if let Some(Some(item)) = self.hero.worn.get_mut(category as usize) {
                    (item.plus, item.wear) = ((item.plus + 1).min(MAX_PLUS), 0);
                }
            }
            Effect::Recharge => {
                (self.hero.cooldown, self.hero.casts_spent) = (0, 0);
                let tables = self.tables();
                let wands = self.hero.pack.iter_mut().filter(|item| item.category(tables) == Category::Wand);
                wands.for_each(|wand| wand.count = (wand.count + 1).min(MAX_STACK));
            }
            Effect::Gain(name, amount) => grant(&mut self.hero.gains, name, amount),
            Effect::Boon(name, amount) => grant(&mut self.hero.boons, name, amount),
            Effect::Learn(percent) => self.gain_xp(share(self.hero.xp_for_next_level() as i32, percent) as u32),
            Effect::Gift(category) => {
                let gift = Item::random(self.tables(), &mut self.rng, category, self.floor.depth + 2);
                return self.receive(gift);
            }
            Effect::Challenge(count) => return self.challenge(count),
            Effect::Reflect => return self.reflect(),
            _ => return,
        }
        self.say(Tone::Good, self.sentence_for(effect));
        self.sum_traits();
        self.view.is_stale = true;
    }

    fn sentence_for(&self, effect: &Effect) -> String {
        match *effect {
            Effect::Map => "The floor's map, treasure and traps are laid bare.".into(),
            Effect::Enchant(category) => format!("Your {} gains a point.", category.name()),
            Effect::Recharge => "Your ability is ready, and each wand gains a charge.".into(),
            Effect::Gain(name, amount) => format!("You are changed for good ({}).", name.describe(amount.into())),
            Effect::Boon(name, amount) => {
                format!("You are changed until the stairs ({}).", name.describe(amount.into()))
            }
            _ => format!("You gain {}.", effect.describe(self.tables(), 0)),
        }
    }

    /// Nobody lands in an alcove, which may be locked.
    fn leap(&mut self, who: usize, cells: &[Pos]) {
        let is_fit = |pos: &&Pos| self.floor.is_free(**pos) && self.floor.tile(**pos) != Tile::Alcove;
        if let Some(to) = cells.iter().rfind(is_fit).filter(|_| self.floor.creatures[who].is_alive()) {
            self.move_creature(who, *to, true);
        }
    }

    /// The hero never lands in the midst of enemies.
    fn teleport(&mut self, who: usize) {
        let (floor, from) = (&self.floor, self.floor.creatures[who].pos);
        let is_fit = |pos: &Pos| {
            pos.distance(from) >= TELEPORT_DISTANCE
                && floor.is_bare(*pos)
                && (who != HERO || floor.creatures_near(*pos, 4).is_empty())
        };
        let mut places = floor.rooms.iter().flat_map(|room| room.cells()).filter(is_fit).collect();
        if let Some(to) = self.rng.take(&mut places) {
            self.narrate(Tone::Plain, who, ["vanish", "vanishes"], ".");
            self.move_creature(who, to, true);
            if who == HERO {
                self.lose_pursuers();
            }
        }
    }

    pub(super) fn spawn_in_view(&mut self, creature: Creature) {
        if let Some(who) = self.floor.add(creature) {
            let Creature { id, pos: at, .. } = self.floor.creatures[who];
            self.show(who, Event::Summoned { id, at });
        }
    }

    /// An enemy that needs a turn to find its feet.
    fn new_summon(&self, species: Id<Species>, near: Pos) -> Option<Creature> {
        let creature =
            Creature::new(self.tables(), species, self.floor.free_cell_near(near)?, self.floor.depth, &self.foe_traits);
        Some(Creature { ai: AiState::Hunting(PATIENCE), stagger: 1, ..creature })
    }

    fn summon(&mut self, master: usize, species: Id<Species>, near: Pos, origin: Origin) {
        let Some(mut creature) = self.new_summon(species, near) else { return };
        creature.origin = origin;
        if self.floor.creatures[master].is_loyal() {
            let might = share(self.magic_of(HERO) * 100, 100 + self.traits.get(Trait::Mastery));
            [creature.max_hp, creature.attack] = [SERVANT_HEALTH_PERCENT, SERVANT_ATTACK_PERCENT]
                .map(|percent| (share(might, percent) / 100).clamp(1, 9999));
            (creature.hp, creature.ai, creature.stagger) = (creature.max_hp, AiState::Loyal, 0);
        }
        self.spawn_in_view(creature);
    }

    /// The index of the nearest corpse that a creature could raise.
    pub(super) fn corpse_for(&self, who: usize) -> Option<usize> {
        let from = self.floor.creatures[who].pos;
        let is_near = |pos: Pos| {
            pos.distance(from) <= RAISE_RADIUS
                && if who == HERO { self.view.contains(pos) } else { fov::is_line_clear(&self.floor.cells, from, pos) }
        };
        let near = self.floor.corpses.iter().enumerate().filter(|(_, corpse)| is_near(corpse.pos));
        near.min_by_key(|(_, corpse)| corpse.pos.distance_squared(from)).map(|(index, _)| index)
    }

    pub(super) fn max_servants(&self) -> usize {
        self.traits.get(Trait::Servants).max(1) as usize
    }

    /// At the limit, the hero's weakest servant makes way.
    fn raise(&mut self, master: usize) {
        let Some(corpse) = self.corpse_for(master).map(|index| self.floor.corpses.remove(index)) else { return };
        let creatures = &self.floor.creatures;
        let is_servant = |who: &usize| {
            creatures[*who].is_loyal() && creatures[*who].origin == Origin::Raised && creatures[*who].is_alive()
        };
        let servants = (0..creatures.len()).filter(is_servant);
        if master == HERO
            && servants.clone().count() >= self.max_servants()
            && let Some(weakest) = servants.min_by_key(|who| creatures[*who].hp)
        {
            self.floor.creatures[weakest].has_risen = true;
            self.hurt(weakest, self.floor.creatures[weakest].hp, Harm::Wound, false, None);
        }
        self.summon(master, corpse.species, corpse.pos, Origin::Raised);
    }

    fn challenge(&mut self, count: u8) {
        let (depth, centre) = (self.floor.depth, self.body().pos);
        for number in 0..count {
            let species = random_native(self.tables(), &mut self.rng, depth, false);
            let open = centre
                .disc(4)
                .filter(|pos| pos.distance(centre) > 1 && self.view.contains(*pos) && self.floor.is_free(*pos));
            let place = self.rng.pick(open).unwrap_or(centre);
            let Some(mut creature) = self.new_summon(species, place) else { continue };
            if number == 0 {
                creature.make_champion();
                creature.loot = Some(Item::prize(self.tables(), &mut self.rng, depth + 2));
            }
            self.spawn_in_view(creature);
        }
    }

    fn reflect(&mut self) {
        let Creature { pos, max_hp, attack, .. } = *self.body();
        if let Some(creature) = self.new_summon(self.tables().rules.reflection.id, pos) {
            let [max_hp, attack] = [share(max_hp, 90), share(attack, 70)].map(|amount| amount.max(1));
            let loot = Some(Item::prize(self.tables(), &mut self.rng, self.floor.depth + 2));
            self.spawn_in_view(Creature { hp: max_hp, max_hp, attack, loot, ..creature });
        }
    }
}
