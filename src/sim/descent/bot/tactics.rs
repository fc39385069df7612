//! How a bot fights: dodge, survive, find good ground, then do the most harm that the fight calls for.

use super::DescentBot;
use super::battle::{Battle, Foe};
use super::valuation::heals;
use crate::sim::descent::autopilot::{Route, is_safe, way_to};
use crate::sim::descent::content::{Category, Effect, ItemKind, Mechanic, Shape, Trait};
use crate::sim::descent::dice::Dice;
use crate::sim::descent::{Attitude, Command, Event, HERO_ID, Pos, Sight};

/// Of turns spent waiting or circling without a blow.
const PATIENCE: u32 = 14;
const MAX_DODGES: u32 = 60;
const HOLD_TURNS: u8 = 6;
/// Between one kill and the next. After that it commits to the fight.
const MAX_RETREATS: u8 = 3;

impl DescentBot {
    pub(super) fn fight(&mut self, sight: &Sight) -> Option<Command> {
        let battle = Battle::new(sight);
        if sight.events().iter().any(|event| matches!(event, Event::Hurt { id, .. } if *id != HERO_ID)) {
            (self.memory.idle_turns, self.memory.dodges) = (0, 0);
        }
        if sight.events().iter().any(|event| matches!(event, Event::Died { .. } | Event::Fell { .. })) {
            self.memory.retreats = 0;
        }
        self.memory.boss_turns = if battle.faces_boss() { 10 } else { self.memory.boss_turns.saturating_sub(1) };
        // Fire can wait for a potion, but an announced attack cannot.
        let is_doomed = battle.doomed.contains(&battle.hero.body.pos);
        let is_dying = !is_doomed && battle.hero.body.hp <= battle.worst_turn();
        if let Some(command) = is_dying.then(|| self.survive(&battle)).flatten().or_else(|| self.dodge(&battle)) {
            return Some(command);
        }
        let Some(nearest) = battle.foes.first() else {
            // A boss that has slipped from view is still coming, and chasing it would only lead it round in circles.
            let await_boss =
                (self.memory.boss_turns > 0 && !battle.hero.body.is(Mechanic::Invisible)).then_some(Command::Wait);
            return self
                .fall_back(&battle)
                .or_else(|| self.raise_servant(&battle))
                .or(await_boss)
                .or_else(|| self.change_stance(&battle));
        };
        self.memory.is_explored = false;
        self.memory.last_seen_enemy = Some(nearest.view.pos);
        let is_hurt = battle.hero.body.hp * 100 < battle.hero.body.max_hp * self.habits.rest_percent;
        if is_hurt && battle.hero.can_regenerate && battle.foes.iter().all(|foe| foe.view.attitude == Attitude::Asleep)
        {
            return Some(Command::Wait);
        }
        self.memory.idle_turns += 1;
        self.survive(&battle)
            .or_else(|| self.run_for_stairs(&battle))
            .or_else(|| self.take_the_open(&battle))
            .or_else(|| self.fall_back(&battle))
            .or_else(|| self.change_stance(&battle))
            .or_else(|| self.strike(&battle))
            .or_else(|| self.close_in(&battle))
    }

    fn dodge(&mut self, battle: &Battle) -> Option<Command> {
        let here = battle.hero.body.pos;
        if !(battle.doomed.contains(&here) || battle.is_in_hazard()) || !self.rng.percent(self.habits.dodge_percent) {
            return None;
        }
        // In a tight corner a boss can keep it dodging for ever, so in the end it takes a blow to deal one.
        self.memory.dodges += 1;
        if self.memory.dodges > MAX_DODGES && battle.faces_boss() {
            return None;
        }
        // Best is a cell from which to strike back, with room to dodge again.
        let merit = |pos: &Pos| {
            let in_reach = battle.foes.iter().any(|foe| foe.view.pos.distance(*pos) <= battle.hero.range);
            let beside = battle.foes.iter().filter(|foe| foe.view.pos.distance(*pos) == 1).count() as i32;
            6 * i32::from(in_reach) - 3 * beside
                + pos.neighbours().iter().filter(|near| is_safe(battle.sight, **near)).count() as i32
        };
        let steps = here.neighbours().into_iter().filter(|pos| battle.is_open(*pos));
        let best = steps.max_by_key(|pos| merit(pos) - 30 * battle.danger_at(*pos, 3))?;
        (battle.danger_at(best, 3) < battle.danger_at(here, 4)).then(|| Command::Step(here.offset_to(best)))
    }

    /// When the next turn could be the last: heal, get away, or gamble on an unknown potion.
    fn survive(&mut self, battle: &Battle) -> Option<Command> {
        let (sight, body) = (battle.sight, battle.hero.body);
        // A boss may leave no time to drink later, since each warning takes a turn to heed.
        let floor = if battle.faces_boss() { body.max_hp * 2 / 5 } else { 0 };
        let danger = if self.habits.calculates { floor.max(battle.worst_turn() * 5 / 4) } else { body.max_hp / 3 };
        let can_finish = matches!(&battle.foes[..], [foe] if foe.view.hp * 3 <= foe.dealt * 2 && foe.worst < body.hp);
        if body.hp > danger || battle.hunters().count() == 0 || can_finish {
            return None;
        }
        let pack = if self.habits.drinks { sight.pack() } else { Vec::new() };
        let holding = |wanted: &dyn Fn(&Effect) -> bool| {
            let is_own = |kind: &&ItemKind| matches!(kind.power.shape, Shape::Own | Shape::Around);
            (0..)
                .zip(&pack)
                .find(|(_, item)| item.kind.filter(is_own).is_some_and(|kind| kind.power.effects.iter().any(wanted)))
                .map(|(slot, _)| slot)
        };
        let faces_boss = battle.faces_boss();
        let escape = holding(&|effect| match effect {
            Effect::Teleport => true,
            Effect::Fear(_) | Effect::Sleep => !faces_boss,
            Effect::Status(status, _) => {
                sight.tables()[status.id].mechanic == Some(Mechanic::Invisible) && !body.is(Mechanic::Invisible)
            }
            _ => false,
        });
        let is_dire = !self.habits.calculates || body.hp <= battle.worst_turn() * 5 / 4;
        let escape = escape.filter(|_| self.habits.retreat_percent > 0 && is_dire);
        let potion = (0..).zip(&pack).find(|(_, item)| heals(item)).map(|(slot, _)| slot);
        let unknown = (0..)
            .zip(&pack)
            .filter(|(_, item)| item.kind.is_none())
            .max_by_key(|(_, item)| item.count)
            .map(|(slot, _)| slot);

        if body.is(Mechanic::Invisible) && self.habits.retreat_percent > 0 {
            return potion.map(|slot| Command::Use(slot, None)).or_else(|| self.flee(battle));
        }
        // A potion that the next turn would undo only puts off the end.
        let is_swamped = battle.worst_turn() * 2 > body.max_hp;
        let slot = if is_swamped { escape.or(potion) } else { potion.or(escape) };
        slot.or(unknown.filter(|_| is_dire)).map(|slot| Command::Use(slot, None))
    }

    fn flee(&mut self, battle: &Battle) -> Option<Command> {
        let is_clear = |pos: Pos| battle.is_good_footing(pos) && !battle.sight.is_visible(pos);
        let next = way_to(battle.sight, &is_clear, 15)?.pop()?;
        self.memory.last_seen_enemy = None;
        Some(Command::Step(battle.hero.body.pos.offset_to(next)))
    }

    /// A fight that cannot be won is left, if the stairs are known and nothing can keep up or shoot.
    fn run_for_stairs(&mut self, battle: &Battle) -> Option<Command> {
        let (sight, body) = (battle.sight, battle.hero.body);
        let is_lost = self.habits.retreat_percent > 0 && body.hp * 3 < body.max_hp && battle.cost() > body.hp;
        let stairs =
            sight.stairs().filter(|_| is_lost && !sight.are_stairs_sealed() && !sight.pack().iter().any(heals))?;
        if stairs == body.pos {
            return Some(Command::Descend);
        }
        let next = way_to(sight, &|pos| pos == stairs, 60)?.pop()?;
        let gets_clear = battle.hunters().all(|foe| foe.view.pos.distance(next) > foe.reach);
        gets_clear.then(|| Command::Step(body.pos.offset_to(next)))
    }

    /// A boss is fought where there is room to dodge.
    fn take_the_open(&mut self, battle: &Battle) -> Option<Command> {
        let here = battle.hero.body.pos;
        let boss =
            battle.foes.iter().find(|foe| foe.is_boss()).filter(|boss| self.habits.calculates && boss.distance > 1)?;
        if battle.exposure(here) > 3 || battle.hunters().count() > 1 {
            return None;
        }
        let is_open = |pos: Pos| {
            battle.is_good_footing(pos)
                && battle.exposure(pos) > 3
                && battle.sight.is_visible(pos)
                && pos.distance(boss.view.pos) <= boss.distance
        };
        let next = way_to(battle.sight, &is_open, 3)?.pop().filter(|next| battle.is_good_footing(*next))?;
        Some(Command::Step(here.offset_to(next)))
    }

    /// Draws a pack into a corridor, where it must come one at a time, or archers round a corner.
    fn fall_back(&mut self, battle: &Battle) -> Option<Command> {
        let (sight, here) = (battle.sight, battle.hero.body.pos);
        let beside = battle.hunters().filter(|foe| foe.distance == 1).count();
        if self.habits.retreat_percent == 0 || self.memory.idle_turns > PATIENCE || self.memory.boss_turns > 0 {
            self.memory.stand = None;
            return None;
        }
        let is_outnumbered = battle.hunters().count() >= 2 && battle.cost() * 4 > battle.hero.body.hp;
        let is_outranged = |foe: &Foe| (battle.hero.range.max(2) + 1..=foe.reach).contains(&foe.distance);
        let is_shot_at = battle.hunters().any(is_outranged) && (beside == 0 || is_outnumbered);
        let is_ill_placed = (is_outnumbered && battle.exposure(here) > 1) || is_shot_at;
        let is_undecided = self.memory.stand.is_none_or(|stand| stand == here) && self.memory.retreats < MAX_RETREATS;
        if is_undecided && is_ill_placed && self.rng.percent(self.habits.retreat_percent) {
            let lead = |pos: Pos| {
                battle.hunters().map(|foe| foe.view.pos.distance(pos)).min().unwrap_or(0) - here.distance(pos)
            };
            let is_narrow = |pos: Pos| !is_outnumbered || battle.exposure(pos) == 1;
            let is_stand = |pos: Pos| battle.is_good_footing(pos) && lead(pos) > 0 && is_narrow(pos);
            let is_covered = |pos: Pos| is_stand(pos) && battle.shooters_at(pos) == 0;
            let steps = if is_outnumbered { 9 } else { 3 };
            let any_corridor =
                || way_to(sight, &is_stand, steps).filter(|_| is_outnumbered && battle.exposure(here) > 1);
            self.memory.stand = way_to(sight, &is_covered, steps).or_else(any_corridor).map(|way| way[0]);
            self.memory.retreats += u8::from(self.memory.stand.is_some());
            self.memory.hold_turns = HOLD_TURNS;
        }
        let stand = self.memory.stand?;
        if stand != here {
            let next = way_to(sight, &|pos| pos == stand, 10)
                .and_then(|mut way| way.pop())
                .filter(|next| battle.is_good_footing(*next));
            // A step that shakes nobody off only gives them free blows.
            let next = next.filter(|next| {
                battle.hunters().filter(|foe| foe.view.pos.distance(*next) == 1).count() < beside.max(1)
            });
            // An archer makes better use of the time until they are close.
            if next.is_some() && battle.foes.first().is_some_and(|foe| (3..=battle.hero.range).contains(&foe.distance))
            {
                return None;
            }
            self.memory.stand = next.and(Some(stand));
            return next.map(|next| Command::Step(here.offset_to(next)));
        }
        self.memory.hold_turns = self.memory.hold_turns.saturating_sub(1);
        self.memory.stand = Some(stand).filter(|_| self.memory.hold_turns > 0);
        battle.foes.is_empty().then_some(Command::Wait)
    }

    fn raise_servant(&mut self, battle: &Battle) -> Option<Command> {
        let (sight, hero) = (battle.sight, &battle.hero);
        let is_ready = hero.cooldown == 0 && hero.class.ability.power.effects.contains(&Effect::Raise);
        let is_wanted = is_ready
            && sight.preview(Command::Ability(None)).is_ok()
            && sight.creatures().iter().filter(|other| other.attitude == Attitude::Ally).count() < hero.max_servants;
        (is_wanted && self.rng.percent(self.habits.ability_percent)).then_some(Command::Ability(None))
    }

    /// The best of a blow, the ability and, in a hard fight, what is in the pack.
    fn strike(&mut self, battle: &Battle) -> Option<Command> {
        let (sight, hero) = (battle.sight, &battle.hero);
        let is_clear_shot = |foe: &&Foe| {
            foe.distance == 1
                || (foe.distance <= hero.range
                    && sight
                        .preview(Command::Attack(Some(foe.view.pos)))
                        .is_ok_and(|line| line.last() == Some(&foe.view.pos)))
        };
        let targets = battle.foes.iter().filter(is_clear_shot);
        let target = if self.habits.calculates {
            targets.max_by_key(|foe| foe.urgency())
        } else {
            targets.min_by_key(|foe| foe.distance)
        };
        let blow = target.map(|foe| (foe.dealt.min(foe.view.hp + foe.dealt / 2), Command::Attack(Some(foe.view.pos))));
        let (cost, usual) = (battle.cost(), battle.foes[0].dealt);
        let mut best = blow;
        let mut consider = |option: Option<(i32, Command)>, least: i32| {
            best = option.filter(|(worth, _)| *worth >= least && best.is_none_or(|(other, _)| *worth > other)).or(best);
        };
        if self.habits.calculates {
            consider(battle.best_prop(), usual * 2 / 3);
        }
        if hero.cooldown == 0 && hero.class.stances.rows().is_empty() && self.rng.percent(self.habits.ability_percent) {
            // Limited casts are kept for fights that would hurt, and some for the boss.
            let reserve = if sight.are_stairs_sealed() && !battle.faces_boss() { 5 } else { 2 };
            let is_spared = self.habits.calculates
                && hero.casts_left.is_some_and(|casts| cost * if casts > reserve { 10 } else { 2 } < hero.body.hp);
            consider(battle.best_aim(Command::Ability(None)).filter(|_| !is_spared), usual * 2 / 3);
        }
        // Reaching into the pack would throw a form away.
        if cost * 10 > hero.body.hp * 7 && hero.barrier == 0 && self.rng.percent(self.habits.tool_percent) {
            for (slot, item) in (0..).zip(sight.pack()) {
                let Some(kind) = item.kind.filter(|_| !item.category.is_worn()) else { continue };
                let least = if item.category == Category::Throwable { usual / 2 } else { usual * 5 / 4 };
                if item.category == Category::Potion {
                    let good = kind.power.effects.iter().map(|effect| battle.worth_to_hero(effect)).sum();
                    consider(Some((good, Command::Use(slot, None))), least);
                    consider(battle.best_aim(Command::Throw(slot, None)), least);
                } else {
                    consider(battle.best_aim(Command::Use(slot, None)), least);
                }
            }
        }
        best.map(|(_, command)| command)
    }

    /// Lets a hunter take the last step, and so the first blow. Anything else has to be walked up to.
    fn close_in(&mut self, battle: &Battle) -> Option<Command> {
        let here = battle.hero.body.pos;
        let is_coming = |foe: &Foe| {
            let can_move = !foe.view.is_staggered && battle.sight.trait_at(foe.view.pos, Trait::Rooted) <= 0;
            foe.reach == 1 && can_move && (foe.distance == 2 || !foe.is_boss())
        };
        let is_patient = self.habits.calculates && self.memory.idle_turns <= PATIENCE;
        let is_under_fire = battle.hunters().any(|foe| foe.distance <= foe.reach);
        // Under fire it still lets one who is about to arrive do so, rather than leave a corridor.
        let is_about_to_arrive = battle.hunters().next().is_some_and(|foe| foe.distance == 2);
        if is_patient && (!is_under_fire || is_about_to_arrive) && battle.hunters().next().is_some_and(is_coming) {
            return Some(Command::Wait);
        }
        if self.memory.idle_turns > 10 * PATIENCE {
            // A route kept from earlier can disagree with the way found here, and the two lead back and forth.
            self.memory.route = Route::default();
        }
        let mark = battle.hunters().next().or(battle.foes.first())?.view.pos;
        let Some(next) = way_to(battle.sight, &|pos| pos == mark, 30).and_then(|mut way| way.pop()) else {
            self.memory.last_seen_enemy = None;
            return None;
        };
        let is_wary = self.habits.dodge_percent > 0 && battle.doomed.contains(&next) && !battle.doomed.contains(&here);
        let is_barred = battle.sight.ground(next).is_some_and(|ground| !ground.tile.is_walkable());
        Some(if is_wary || (is_barred && !battle.sight.is_over_chasm()) {
            Command::Wait
        } else {
            Command::Step(here.offset_to(next))
        })
    }
}
