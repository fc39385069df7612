//! What a bot does with no enemy after it: mend, sort its pack, explore, visit, and go down.

use super::DescentBot;
use super::valuation::{heals, is_lasting};
use crate::sim::descent::content::{Category, Effect, FeatureKind, Mechanic};
use crate::sim::descent::{Attitude, Command, PACK_SLOTS, Pos, Sight, Tile};

impl DescentBot {
    pub(super) fn do_upkeep(&mut self, sight: &Sight) -> Option<Command> {
        self.sort_pack(sight)
            .or_else(|| self.rest(sight))
            .or_else(|| self.pursue(sight))
            .or_else(|| self.explore(sight))
            .or_else(|| self.visit(sight))
            .or_else(|| self.move_on(sight))
    }

    fn sort_pack(&mut self, sight: &Sight) -> Option<Command> {
        // The pack changes seldom, and a look now and then is enough.
        if !self.habits.gathers || !sight.turns().is_multiple_of(4) {
            return None;
        }
        let (pack, body) = (sight.pack(), sight.hero().body);
        let slots = || (0..).zip(&pack);
        // A potion is tried when hurt, so that it is not wasted if it heals, but not when a bad one could be the end.
        let knows_healing = pack.iter().any(heals);
        let is_time_to_taste = body.hp * 10 >= body.max_hp * 4 && (knows_healing || body.hp * 10 <= body.max_hp * 7);
        let can_enchant = |effect: &Effect| !matches!(effect, Effect::Enchant(worn) if sight.worn(*worn).is_none());
        let due = slots().find(|(_, item)| match item.kind {
            _ if item.category.is_worn() => self.upgrade(sight, item) > 0,
            _ if !self.habits.drinks => false,
            None => is_time_to_taste,
            Some(kind) => is_lasting(item) && kind.power.effects.iter().all(can_enchant),
        });
        if let Some((slot, _)) = due {
            return Some(Command::Use(slot, None));
        }
        let poorest =
            slots().filter(|_| pack.len() >= PACK_SLOTS - 1).min_by_key(|(_, item)| self.item_worth(sight, item));
        poorest.map(|(slot, _)| Command::Drop(slot))
    }

    fn rest(&mut self, sight: &Sight) -> Option<Command> {
        let hero = sight.hero();
        let (hp, max_hp) = (hero.body.hp, hero.body.max_hp);
        if !hero.can_regenerate && self.habits.drinks && hp * 100 < max_hp * 45 {
            let potions = (0..).zip(sight.pack()).filter(|(_, item)| item.category == Category::Potion);
            return { potions }.find(|(_, item)| heals(item)).map(|(slot, _)| Command::Use(slot, None));
        }
        // Rest does not heal in the sight of an enemy, even of one that cannot get here.
        if sight.foes().iter().any(|foe| foe.attitude != Attitude::Asleep) {
            return None;
        }
        let is_low = hp * 100 < max_hp * self.habits.rest_percent;
        self.memory.is_resting = hero.can_regenerate && hp < max_hp && (is_low || self.memory.is_resting);
        let is_unready = self.habits.calculates
            && (hero.body.is(Mechanic::Confusion)
                || hero.body.is(Mechanic::Slow)
                || (hero.cooldown > 0 && self.memory.last_seen_enemy.is_none()));
        (self.memory.is_resting || is_unready).then_some(Command::Wait)
    }

    fn pursue(&mut self, sight: &Sight) -> Option<Command> {
        let last_seen_enemy = self.memory.last_seen_enemy?;
        let step = self
            .memory
            .route
            .towards(sight, &|pos| pos == last_seen_enemy)
            .filter(|_| last_seen_enemy.distance(sight.position()) > 1);
        self.memory.last_seen_enemy = step.and(Some(last_seen_enemy));
        step.map(Command::Step)
    }

    fn explore(&mut self, sight: &Sight) -> Option<Command> {
        if self.has_overstayed(sight) && sight.stairs().is_some() {
            return None;
        }
        // Searching a finished floor at every step would be most of a bot's work.
        if self.memory.is_explored && !sight.turns().is_multiple_of(16) {
            return None;
        }
        let command = self.memory.route.explore(sight);
        let command = command.or_else(|| self.await_clear_way(sight));
        self.memory.is_explored = command.is_none();
        command
    }

    /// The shop comes last, when the purse is fullest.
    fn visit(&mut self, sight: &Sight) -> Option<Command> {
        let mut fixtures = sight.features();
        fixtures.retain(|feature| {
            feature.kind.is_fixture() && !feature.is_spent && !self.memory.visited.contains(&feature.pos)
        });
        let goal = fixtures
            .iter()
            .filter(|_| self.habits.gathers)
            .min_by_key(|fixture| fixture.kind == FeatureKind::Shop)?
            .pos;
        let step = self.memory.route.towards(sight, &|pos| pos == goal)?;
        if sight.position() + step == goal {
            self.memory.visited.push(goal);
        }
        Some(Command::Step(step))
    }

    /// To the stairs, or in search of a boss that has got away.
    fn move_on(&mut self, sight: &Sight) -> Option<Command> {
        let here = sight.position();
        match sight.stairs().filter(|_| !sight.are_stairs_sealed()) {
            Some(stairs) if stairs == here => Some(Command::Descend),
            Some(stairs) => self
                .take_shortcut(sight, stairs)
                .or_else(|| self.memory.route.towards(sight, &|pos| pos == stairs).map(Command::Step)),
            None => {
                let is_room = |pos: &_| sight.ground(*pos).is_some_and(|ground| ground.tile == Tile::Floor);
                let lair = sight.stairs().filter(|stairs| !sight.is_visible(*stairs));
                self.memory.last_seen_enemy = lair.or_else(|| self.rng.pick(Pos::all().filter(is_room)));
                None
            }
        }
    }
}
