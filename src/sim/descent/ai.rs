//! What enemies and allies do with their turn. Each looks only at cells near it, and all share one allowance of
//! searching, so a turn's cost grows no faster than their number.

use super::Descent;
use super::content::{Mechanic, Trait};
use super::creature::{AiState, Creature, HERO, PATIENCE, STUMBLE_PERCENT, Windup};
use super::dice::{Dice, share};
use super::events::{Event, Tone};
use super::grid::{Cover, Pos, Tile};
use super::journal::Counter;
use super::path::Search;

const ACTION_ENERGY: u16 = 100;
const PACK_RADIUS: i32 = 3;
/// It crosses the whole floor.
const FARTHEST_HOWL: i32 = 99;
const NEAR_SEARCH_CELLS: usize = 120;
const FAR_SEARCH_CELLS: usize = 700;
/// For all creatures together. Paths are kept, so those who go without one turn are served in the next.
pub const SEARCH_CELLS_A_TURN: usize = 1500;

impl Descent {
    pub(super) fn take_turn(&mut self, who: usize) {
        let creature = &mut self.floor.creatures[who];
        if creature.stagger > 0 {
            creature.stagger -= 1;
            return;
        }
        // A warning counts the hero's own turns, so it gives the same time to a hero who is slowed.
        if let Some(windup) = &mut creature.windup {
            windup.turns = windup.turns.saturating_sub(1);
            if let Some(Windup { ability, cells, .. }) = creature.windup.take_if(|windup| windup.turns == 0) {
                self.use_enemy_ability(who, ability, cells);
            }
            return;
        }
        let speed = (100 + self.trait_of(who, Trait::Speed)).clamp(25, 200) as u16;
        let speed = (speed << u16::from(self.body().is(Mechanic::Slow)))
            >> u16::from(self.floor.creatures[who].is(Mechanic::Slow));
        self.floor.creatures[who].energy += speed;
        while self.floor.creatures[who].energy >= ACTION_ENERGY {
            let creature = &mut self.floor.creatures[who];
            creature.energy -= ACTION_ENERGY;
            if creature.is_alive() && creature.windup.is_none() && creature.stagger == 0 && self.body().is_alive() {
                self.act(who);
            }
        }
    }

    fn sees_hero(&self, who: usize) -> bool {
        let pos = self.floor.creatures[who].pos;
        self.view.contains(pos) && !self.body().is(Mechanic::Invisible) && !self.is_hidden_from(HERO, pos)
    }

    fn act(&mut self, who: usize) {
        let creature = &self.floor.creatures[who];
        let is_addled = !creature.is_unaware() && creature.is(Mechanic::Confusion);
        let ai = creature.ai;
        match ai {
            AiState::Disguised => {}
            _ if is_addled && self.rng.percent(STUMBLE_PERCENT) => self.step_at_random(who),
            AiState::Asleep | AiState::Wandering if self.notices_hero(who) => self.wake(who),
            AiState::Asleep => {}
            AiState::Wandering => self.wander(who),
            AiState::Hunting(patience) => self.hunt(who, patience),
            AiState::Fleeing(turns) => {
                self.floor.creatures[who].ai =
                    turns.checked_sub(1).map_or(AiState::Hunting(PATIENCE), AiState::Fleeing);
                if !self.back_away(who) {
                    self.strike_beside(who);
                }
            }
            AiState::Loyal => self.act_as_ally(who),
        }
    }

    fn notices_hero(&mut self, who: usize) -> bool {
        if !self.sees_hero(who) {
            return false;
        }
        let creature = &self.floor.creatures[who];
        let (distance, ambush) = (creature.pos.distance(self.body().pos), self.trait_of(who, Trait::Ambush));
        let chance = match creature.ai {
            _ if self.is_boss(who) => return true,
            AiState::Asleep if ambush > 0 => return distance <= ambush,
            AiState::Asleep => (45 - 5 * distance).max(10),
            _ => 80,
        };
        self.rng.percent(share(chance, 100 - self.traits.get(Trait::Stealth).min(85)))
    }

    /// Sets an enemy on the hero, if it was not already, and with it its pack.
    pub(super) fn wake(&mut self, who: usize) {
        let Creature { id, pos: at, ai, .. } = self.floor.creatures[who];
        if !self.floor.creatures[who].is_unaware() {
            return;
        }
        self.floor.creatures[who].ai = AiState::Hunting(PATIENCE);
        if ai == AiState::Disguised {
            // It spends a turn unfolding, so a hero who was fooled still gets to choose.
            self.floor.creatures[who].stagger = 1;
            if self.floor.tile(at) == Tile::Door {
                self.floor.ground_mut(at).tile = Tile::Corridor;
                self.view.is_stale = true;
            }
            self.journal.count(Counter::Mimics);
            self.show(who, Event::Unmasked { id, at });
            return self.narrate(Tone::Warning, who, ["show", "shows"], " its teeth!");
        }
        self.show(who, Event::Noticed { id, at });
        if !self.traits.has(Trait::Silence) {
            let howl = self.trait_of(who, Trait::Howl);
            if howl > 0 {
                self.narrate(Tone::Warning, who, ["raise", "raises"], " the alarm!");
            }
            self.alert(at, howl.clamp(PACK_RADIUS, FARTHEST_HOWL));
        }
    }

    /// Bosses keep to their lairs, and ambushers to their places.
    pub(super) fn alert(&mut self, centre: Pos, radius: i32) {
        for who in self.floor.creatures_near(centre, radius) {
            let creature = &self.floor.creatures[who];
            let is_idle = matches!(creature.ai, AiState::Asleep | AiState::Wandering) && creature.stagger == 0;
            if is_idle && !self.is_boss(who) && self.trait_of(who, Trait::Ambush) <= 0 {
                self.floor.creatures[who].ai = AiState::Hunting(PATIENCE + radius as u8);
            }
        }
    }

    pub(super) fn lose_pursuers(&mut self) {
        let hunters = self.floor.creatures.iter_mut().filter(|creature| matches!(creature.ai, AiState::Hunting(_)));
        hunters.for_each(|hunter| hunter.ai = AiState::Hunting(0));
    }

    fn hunt(&mut self, who: usize, patience: u8) {
        let (sees_hero, hero) = (self.sees_hero(who), self.body().pos);
        let is_trail_cold = self.body().is(Mechanic::Invisible);
        // A boss outwaits a cloud of smoke, so that its fight cannot be begun afresh for nothing.
        let (full, lost) = match self.is_boss(who) {
            true => (3 * PATIENCE, 1),
            false => (PATIENCE, if is_trail_cold { 3 } else { 1 }),
        };
        let left = if sees_hero { Some(full) } else { patience.checked_sub(lost) };
        self.floor.creatures[who].ai = left.map_or(AiState::Wandering, AiState::Hunting);
        let creature = &self.floor.creatures[who];
        let (distance, has_fled) = (creature.pos.distance(hero), creature.has_fled);
        if !has_fled && creature.hp * 100 < creature.max_hp * self.trait_of(who, Trait::Coward) {
            self.floor.creatures[who].has_fled = true;
            return self.frighten(who, 6);
        }
        if self.rng.percent(self.trait_of(who, Trait::Erratic)) {
            return self.step_at_random(who);
        }
        if sees_hero {
            let is_crowded = distance <= 2 && self.rng.percent(self.trait_of(who, Trait::Skirmish));
            if self.try_abilities(who) || (is_crowded && self.back_away(who)) {
                return;
            }
            if (2..=self.reach_of(who)).contains(&distance)
                && let Some(victim) = self.first_in_line(who, hero)
            {
                return self.attack(who, victim);
            }
        }
        if !self.strike_beside(who) && !is_trail_cold {
            // The way to a hero in plain view may lead far round a chasm.
            let may_be_far = patience > PATIENCE || (sees_hero && self.has_living_terrain());
            self.approach(who, hero, if may_be_far { FAR_SEARCH_CELLS } else { NEAR_SEARCH_CELLS });
        }
    }

    /// Attacks an opponent next to it, if there is one.
    fn strike_beside(&mut self, who: usize) -> bool {
        let creatures = &self.floor.creatures;
        let beside = creatures[who].pos.neighbours().map(|pos| self.floor.occupant(pos));
        let is_prey = |other: &usize| {
            let other = &creatures[*other];
            other.opposes(&creatures[who]) && other.ai != AiState::Disguised && !other.is(Mechanic::Invisible)
        };
        let prey = beside.into_iter().flatten().filter(is_prey);
        let victim = prey.clone().next().and_then(|_| self.rng.pick(prey));
        victim.inspect(|victim| self.attack(who, *victim)).is_some()
    }

    /// Whether it would step there of its own will.
    fn can_enter(&self, who: usize, pos: Pos) -> bool {
        let ground = self.floor.ground(pos);
        let is_harmful = |pos: Pos| match self.floor.ground(pos).cover {
            Some(Cover::Fire) => self.trait_of(who, Trait::Fireproof) <= 0,
            Some(Cover::Gas) => self.trait_of(who, Trait::Antidote) <= 0,
            _ => false,
        };
        // One that is in the thick of it has nothing to lose by going on.
        let is_bearable = !is_harmful(pos) || (self.has_living_terrain() && is_harmful(self.floor.creatures[who].pos));
        self.floor.occupant(pos).is_none() && self.can_stand(who, pos) && is_bearable && ground.tile != Tile::Rift
    }

    fn is_rooted(&self, who: usize) -> bool {
        self.trait_of(who, Trait::Rooted) > 0
    }

    fn step_at_random(&mut self, who: usize) {
        let open = self.floor.creatures[who].pos.neighbours().into_iter().filter(|pos| self.floor.is_free(*pos));
        if let Some(to) = self.rng.pick(open).filter(|_| !self.is_rooted(who)) {
            self.take_step(who, to);
        }
    }

    /// False if it is cornered.
    fn back_away(&mut self, who: usize) -> bool {
        let (from, hero) = (self.floor.creatures[who].pos, self.body().pos);
        let open = from.neighbours().into_iter().filter(|pos| self.can_enter(who, *pos));
        let best = open.max_by_key(|pos| pos.distance_squared(hero));
        let away = best.filter(|pos| pos.distance_squared(hero) > from.distance_squared(hero) && !self.is_rooted(who));
        away.inspect(|to| self.take_step(who, *to)).is_some()
    }

    /// One step by A*. The path is kept until the goal moves or something stands in the way.
    fn approach(&mut self, who: usize, goal: Pos, max_cells: usize) {
        let Creature { pos: from, ref path, .. } = self.floor.creatures[who];
        if self.is_rooted(who) || !from.neighbours().into_iter().any(|pos| self.can_enter(who, pos)) {
            return;
        }
        let is_next = |pos: &Pos| pos.distance(from) == 1 && self.can_enter(who, *pos);
        // From afar, a goal that has moved a little is still the same way.
        let is_current = path.first().is_some_and(|end| end.distance(goal) <= path.len() as i32 / 4);
        if !is_current || !path.last().is_some_and(is_next) {
            let cost = |_, to: Pos| {
                // A taken cell may clear, but going round is better, which is how a pack surrounds its prey.
                (self.can_stand(who, to) || (to == goal && self.floor.tile(to).is_open()))
                    .then(|| if to == goal || self.can_enter(who, to) { 1 } else { 5 })
            };
            let allowed = max_cells.min(self.search_allowance);
            let mut search = Search { steps: &Pos::STEPS, cost: &cost, cells_left: allowed };
            let path = if allowed > 0 { search.path(from, goal) } else { None };
            self.search_allowance -= allowed - search.cells_left;
            self.floor.creatures[who].path = path.unwrap_or_default();
            if self.floor.creatures[who].path.is_empty() && allowed < max_cells {
                return self.press_towards(who, goal);
            }
        }
        let next = self.floor.creatures[who].path.last().copied();
        if let Some(next) = next.filter(|next| self.can_enter(who, *next)) {
            self.floor.creatures[who].path.pop();
            self.take_step(who, next);
        }
    }

    /// As the crow flies, for those in a crowd whom the turn's searching did not reach.
    fn press_towards(&mut self, who: usize, goal: Pos) {
        let from = self.floor.creatures[who].pos;
        let open = from.neighbours().into_iter().filter(|pos| self.can_enter(who, *pos));
        let nearest = open.min_by_key(|pos| pos.distance_squared(goal));
        if let Some(to) = nearest.filter(|to| to.distance_squared(goal) < from.distance_squared(goal)) {
            self.take_step(who, to);
        }
    }

    /// From room to room, with a pause in each. A boss goes back to its lair.
    fn wander(&mut self, who: usize) {
        let creature = &self.floor.creatures[who];
        let goal = match creature.path.first() {
            _ if self.is_boss(who) => Some(self.floor.exit).filter(|lair| *lair != creature.pos),
            Some(goal) if creature.path.last().is_some_and(|next| self.floor.is_free(*next)) => Some(*goal),
            _ if self.rng.percent(8) => {
                self.rng.pick(self.floor.rooms.iter()).map(|room| room.centre() + Pos::new(1, 0))
            }
            _ => None,
        };
        if let Some(goal) = goal {
            self.approach(who, goal, FAR_SEARCH_CELLS);
        }
    }

    /// An ally fights what the hero can see to be awake, and otherwise keeps close.
    fn act_as_ally(&mut self, who: usize) {
        if self.strike_beside(who) {
            return;
        }
        let (from, hero) = (self.floor.creatures[who].pos, self.body().pos);
        let mut foes = self.floor.creatures_near(hero, 6);
        foes.retain(|foe| self.is_foe_in_view(*foe) && !self.floor.creatures[*foe].is_unaware());
        match foes.into_iter().map(|foe| self.floor.creatures[foe].pos).min_by_key(|pos| pos.distance_squared(from)) {
            Some(pos) => match self.first_in_line(who, pos).filter(|_| from.distance(pos) <= self.reach_of(who)) {
                Some(victim) => self.attack(who, victim),
                None => self.approach(who, pos, NEAR_SEARCH_CELLS),
            },
            None if from.distance(hero) > 2 => self.approach(who, hero, FAR_SEARCH_CELLS),
            None => {}
        }
    }
}
