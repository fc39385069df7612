//! Carries out the player's commands, or says why not.

use super::content::{Effect, FeatureKind, Mechanic, Power, Shape, Trait};
use super::creature::{AiState, HERO, HERO_ID, STUMBLE_PERCENT};
use super::dice::Dice;
use super::events::{Event, Tone};
use super::floor::Treasure;
use super::grid::{Cover, Pos, Tile};
use super::journal::Counter;
use super::powers::Casting;
use super::{Command, Descent, Phase};

const SEARCH_RADIUS: i32 = 3;

/// What a command cost.
pub enum TimeCost {
    Free,
    Turn,
}

/// The error is the reason for the player. A refused command has changed nothing.
pub type ActionResult = Result<TimeCost, &'static str>;

impl Descent {
    pub(super) fn execute(&mut self, command: Command) {
        let escape = self.note_exposure(matches!(command, Command::Step(_)));
        self.has_moved = false;
        let result = match command {
            _ if self.phase == Phase::Creating => self.create(command).map(|()| TimeCost::Free),
            _ if self.is_prompting() => self.answer(command),
            Command::Step(step) => self.walk(step),
            Command::Wait => {
                self.spot_traps(SEARCH_RADIUS, 100);
                self.spot_doors(SEARCH_RADIUS, 100);
                Ok(TimeCost::Turn)
            }
            Command::Descend => self.descend(),
            Command::PickUp => self.pick_up_by_hand(),
            Command::Attack(target) => self.attack_at(target),
            Command::Ability(target) => self.use_ability(target),
            Command::Use(slot, target) => self.use_item(slot.into(), target),
            Command::Throw(slot, target) => self.throw_item(slot.into(), target),
            Command::Drop(slot) => self.drop_item(slot.into()),
            Command::Remove(category) => self.remove_gear(category),
            _ => Err("There is nothing to choose."),
        };
        match result {
            Ok(TimeCost::Turn) => {
                self.judge_exposure(escape);
                self.pass_turn();
            }
            Ok(TimeCost::Free) => self.end_command(),
            Err(reason) => {
                self.events.push(Event::Refused);
                self.say(Tone::Plain, reason.into());
            }
        }
    }

    fn walk(&mut self, step: Pos) -> ActionResult {
        let from = self.body().pos;
        let mut to = from + step;
        let is_foe = |who: usize| !self.floor.creatures[who].is_loyal();
        if !self.can_stand(HERO, to) && !self.floor.occupant(to).is_some_and(is_foe) {
            return self.bump(to);
        }
        if self.body().is(Mechanic::Confusion) && self.rng.percent(STUMBLE_PERCENT) {
            let open = from.neighbours().into_iter().filter(|pos| self.floor.tile(*pos).is_walkable());
            to = self.rng.pick(open).unwrap_or(to);
        }
        match self.floor.occupant(to).map(|who| (who, self.floor.creatures[who].ai)) {
            Some((who, AiState::Disguised)) => self.wake(who),
            Some((who, ai)) if ai != AiState::Loyal => self.attack(HERO, who),
            _ => match self.floor.shut_chest_at(to) {
                Some(chest) => self.open_chest(chest),
                None => {
                    self.take_step(HERO, to);
                    let is_free = self.traits.has(Trait::Swift) && self.hero.has_free_step;
                    self.hero.has_free_step = !is_free;
                    return Ok(if is_free { TimeCost::Free } else { TimeCost::Turn });
                }
            },
        }
        Ok(TimeCost::Turn)
    }

    /// A step into what cannot be stood on.
    fn bump(&mut self, pos: Pos) -> ActionResult {
        match self.floor.tile(pos) {
            Tile::Fixture => return self.visit(pos),
            Tile::Grate => self.unlock(pos)?,
            Tile::SecretDoor => self.find_door(pos),
            Tile::Chasm => return Err("You would fall."),
            _ if self.is_prop(pos) => self.strike_prop(pos),
            _ => return Err("The way is blocked."),
        }
        Ok(TimeCost::Turn)
    }

    /// One step on foot, unless a web holds the walker.
    pub(super) fn take_step(&mut self, who: usize, to: Pos) {
        let from = self.floor.creatures[who].pos;
        if self.floor.ground(from).cover == Some(Cover::Web) && self.trait_of(who, Trait::Nimble) <= 0 {
            self.floor.ground_mut(from).cover = None;
            self.narrate(Tone::Plain, who, ["tear", "tears"], " free of the web.");
            return;
        }
        self.move_creature(who, to, false);
        // Creatures know their own floor's traps, unless they are out of their wits.
        if who == HERO || self.floor.creatures[who].is(Mechanic::Confusion) {
            self.spring_trap(who);
        }
        self.enter_rift(who);
    }

    /// Moves a creature by any means. Whoever is there changes places with it.
    pub(super) fn move_creature(&mut self, who: usize, to: Pos, is_teleport: bool) {
        let (from, other, was_seen) = (self.floor.creatures[who].pos, self.floor.occupant(to), self.perceives(who));
        self.floor.relocate(who, to);
        self.trample(who, from);
        for (mover, from, to) in std::iter::once((who, from, to)).chain(other.map(|other| (other, to, from))) {
            self.floor.creatures[mover].windup = None;
            let id = self.floor.creatures[mover].id;
            if was_seen || self.perceives(mover) {
                self.events.push(if is_teleport {
                    Event::Teleported { id, from, to }
                } else {
                    Event::Moved { id, from, to }
                });
            }
            if mover == HERO {
                self.view.is_stale = true;
                self.has_moved = true;
                self.set_still_turns(0);
                self.arrive_on_cell();
            }
        }
        if self.floor.tile(to) == Tile::Door {
            self.floor.ground_mut(to).tile = Tile::OpenDoor;
            self.view.is_stale = true;
            self.show(who, Event::Opened { at: to });
        }
    }

    fn arrive_on_cell(&mut self) {
        self.pick_up(false);
        let Some(index) = self.floor.feature_at(self.body().pos) else { return };
        if let Some(epitaph) = self.epitaph(&self.floor.features[index]) {
            self.say(Tone::Story, epitaph);
            if !std::mem::replace(&mut self.floor.features[index].is_spent, true) {
                self.events.push(Event::Visited { kind: FeatureKind::Gravestone });
                self.journal.count(Counter::Graves);
                let offers = &self.tables().feature(FeatureKind::Gravestone).offers;
                offers.rows().iter().for_each(|offer| self.apply_to(HERO, &offer.effects));
            }
        }
    }

    /// A trap works once.
    pub(super) fn spring_trap(&mut self, who: usize) {
        let at = self.floor.creatures[who].pos;
        let Some(trap) = self.floor.ground(at).trap.filter(|_| !self.is_flying(who)) else { return };
        let trap = &self.tables()[trap];
        self.floor.ground_mut(at).trap = None;
        if who == HERO {
            self.journal.count(Counter::Traps);
            self.floor.cells[at.index()].memory = Some(self.floor.ground(at));
        }
        self.show(who, Event::Trap { at, name: &trap.name });
        self.narrate(self.tone_of_harm(who), who, ["set", "sets"], &format!(" off the {}!", trap.name));
        self.apply_to(who, &trap.effects);
    }

    fn open_chest(&mut self, index: usize) {
        let chest = &mut self.floor.features[index];
        chest.is_spent = true;
        let (pos, stock) = (chest.pos, std::mem::take(&mut chest.stock));
        stock.into_iter().for_each(|item| self.floor.leave(pos, Treasure::Item(item)));
        self.events.push(Event::Visited { kind: FeatureKind::Chest });
        self.say(Tone::Plain, "You open the chest.".into());
    }

    fn descend(&mut self) -> ActionResult {
        if self.floor.tile(self.body().pos) != Tile::Stairs {
            return Err("There are no stairs here.");
        }
        if self.floor.living_boss().is_some() {
            return Err("The stairs are sealed while this floor's master lives.");
        }
        self.turns = self.turns.saturating_add(1);
        self.events.push(Event::Descended);
        self.enter_floor(self.floor.depth + 1);
        Ok(TimeCost::Free)
    }

    pub(super) fn reach_of(&self, who: usize) -> i32 {
        self.trait_of(who, Trait::Range).clamp(1, 12)
    }

    /// The shape of the hero's plain attack, for aiming it.
    pub(super) fn weapon_power(&self) -> Power {
        Power { shape: Shape::Bolt, range: self.reach_of(HERO), effects: vec![Effect::Strike(100)], ..Power::default() }
    }

    fn attack_at(&mut self, target: Option<Pos>) -> ActionResult {
        let (from, target) = (self.body().pos, self.aim(self.reach_of(HERO), target)?);
        if self.is_prop(target) {
            self.events.push(Event::Attacked { id: HERO_ID, from, to: target, is_shot: from.distance(target) > 1 });
            self.strike_prop(target);
            return Ok(TimeCost::Turn);
        }
        let victim =
            self.floor.occupant(target).filter(|who| self.is_foe_in_view(*who)).ok_or("There is no enemy there.")?;
        if from.distance(target) == 1 {
            return self.walk(from.offset_to(target));
        }
        self.attack(HERO, self.first_in_line(HERO, target).unwrap_or(victim));
        Ok(TimeCost::Turn)
    }

    /// The cell asked for if it can be aimed at, or else that of the nearest enemy in range.
    pub(super) fn aim(&self, range: i32, target: Option<Pos>) -> Result<Pos, &'static str> {
        let from = self.body().pos;
        let Some(target) = target else {
            let foes = (0..self.floor.creatures.len()).filter(|who| self.is_foe_in_view(*who));
            let cells = foes.map(|who| self.floor.creatures[who].pos).filter(|pos| self.aim(range, Some(*pos)).is_ok());
            return cells.min_by_key(|pos| pos.distance_squared(from)).ok_or("No enemy is in range.");
        };
        match target {
            _ if !target.is_on_map() || !self.view.contains(target) => Err("You cannot see that place."),
            _ if from.distance(target) > range => Err("That is out of range."),
            _ if target == from || self.floor.tile(target).is_opaque() => Err("You cannot aim there."),
            _ => Ok(target),
        }
    }

    /// Where the hero's power would be aimed, if it can be used at all.
    pub(super) fn prepare(&self, power: &Power, target: Option<Pos>) -> Result<Pos, &'static str> {
        if power.effects.contains(&Effect::Raise) && self.corpse_for(HERO).is_none() {
            return Err("There is no corpse in sight.");
        }
        if power.needs_target() { self.aim(power.range, target) } else { Ok(self.body().pos) }
    }

    pub(super) fn ability_refusal(&self) -> Option<&'static str> {
        match () {
            () if self.body().is(Mechanic::Berserk) => Some("You are too enraged."),
            () if self.is_nullified() => Some("Something nearby smothers your ability."),
            () if self.casts_left() == Some(0) => Some("You have no casts left on this floor."),
            () if self.hero.cooldown > 0 => Some("Your ability is not ready."),
            () => None,
        }
    }

    fn is_nullified(&self) -> bool {
        let distance = |who: usize| self.floor.creatures[who].pos.distance(self.body().pos);
        (1..self.floor.creatures.len())
            .any(|who| self.is_foe_in_view(who) && distance(who) <= self.trait_of(who, Trait::Nullify))
    }

    fn use_ability(&mut self, target: Option<Pos>) -> ActionResult {
        self.ability_refusal().map_or(Ok(()), Err)?;
        let (class, power) = (self.hero.class(), self.ability_power());
        if !class.stances.rows().is_empty() {
            self.hero.is_choosing_stance = true;
            return Ok(TimeCost::Free);
        }
        let cells = self.area(HERO, &power, self.prepare(&power, target)?);
        // This turn's end takes one off.
        self.hero.cooldown = self.ability_cooldown() + 1;
        self.hero.casts_spent = self.hero.casts_spent.saturating_add(1);
        self.say(Tone::Plain, format!("You use {}.", class.ability.name));
        self.cast(&Casting { user: HERO, name: &class.ability.name, colour: class.colour, power: &power }, cells);
        Ok(TimeCost::Turn)
    }
}
