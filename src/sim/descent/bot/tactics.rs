//! How a bot fights: dodge, survive, find good ground, then do the most harm that the fight calls for.

use super::DescentBot;
use super::judgement::heals;
use crate::sim::descent::content::{Category, Effect, Power, Rank, Shape, Status, Trait};
use crate::sim::descent::dice::{Dice, share};
use crate::sim::descent::pilot::{is_safe, way_to};
use crate::sim::descent::{Attitude, Command, CreatureView, Event, HERO_ID, HeroView, Odds, Pos, Sight};

/// Of turns spent waiting or circling without a blow.
const PATIENCE: u32 = 14;
const HOLD_TURNS: u8 = 6;

/// An enemy in view, sized up.
struct Foe {
    view: CreatureView,
    distance: i32,
    reach: i32,
    /// The damage to be expected of the hero's blow and of its own, and the worst of its own.
    dealt: i32,
    taken: i32,
    worst: i32,
}

struct Battle<'a> {
    sight: &'a Sight<'a>,
    hero: HeroView,
    foes: Vec<Foe>,
    /// The cells of announced attacks.
    doomed: Vec<Pos>,
}

impl Foe {
    fn new(sight: &Sight, view: CreatureView) -> Option<Self> {
        let [mine, theirs] = sight.odds(view.pos)?;
        let expected = |odds: Odds| ((odds.least + odds.most) * odds.hit_percent / 200).max(1);
        let blows = 1 + i32::from(view.is(Status::Berserk) || sight.trait_at(view.pos, Trait::Speed) >= 50);
        let spells = view.species.abilities.iter().filter(|ability| ability.warning == 0 && ability.cooldown <= 4);
        let reach = spells.map(|spell| spell.power.range).fold(sight.trait_at(view.pos, Trait::Range).max(1), i32::max);
        let dealt = if view.is_shielded { expected(mine) / 4 + 1 } else { expected(mine) };
        Some(Self {
            view,
            distance: view.pos.distance(sight.position()),
            reach,
            dealt,
            taken: blows * expected(theirs),
            worst: blows * theirs.most,
        })
    }

    fn is_hunting(&self) -> bool {
        self.view.attitude == Attitude::Hunting
    }

    fn is_boss(&self) -> bool {
        self.view.species.rank == Rank::Boss
    }

    fn blows_to_kill(&self) -> i32 {
        (self.view.hp + self.dealt - 1) / self.dealt
    }

    /// The harm that each blow spent on it takes out of the fight.
    fn urgency(&self) -> i32 {
        self.taken * 100 / self.blows_to_kill() * if self.is_hunting() { 3 } else { 1 }
    }
}

impl Battle<'_> {
    fn hunters(&self) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(|foe| foe.is_hunting())
    }

    fn is_good_footing(&self, pos: Pos) -> bool {
        is_safe(self.sight, pos) && !self.doomed.contains(&pos) && self.foes.iter().all(|foe| foe.view.pos != pos)
    }

    /// The most that could be lost before the next command.
    fn worst_turn(&self) -> i32 {
        let able = self.hunters().filter(|foe| foe.distance <= foe.reach && !foe.view.is_staggered);
        let blows = able.map(|foe| foe.worst).sum::<i32>() << i32::from(self.hero.body.is(Status::Slow));
        blows + if self.hero.body.is(Status::Poison) { self.hero.poison_damage } else { 0 }
    }

    /// The health that trading plain blows to the end would cost, if no more than two can strike at once.
    fn cost(&self) -> i32 {
        let (mut turns, mut cost) = ([0; 2], 0);
        for foe in self.hunters() {
            turns = [foe.blows_to_kill(), turns[0]];
            cost += foe.taken * (turns[0] + turns[1]);
        }
        cost
    }

    fn openness(&self, pos: Pos) -> usize {
        pos.neighbours()
            .iter()
            .filter(|near| self.sight.ground(**near).is_none_or(|ground| ground.tile.is_walkable()))
            .count()
    }

    /// How many of the hunters could get at a cell at once, counting the ways in from their side.
    fn exposure(&self, pos: Pos) -> usize {
        let is_open = |near: &&Pos| self.sight.ground(**near).is_none_or(|ground| ground.tile.is_walkable());
        let is_in_room = |near: &&Pos| self.openness(**near) > 4;
        if self.openness(pos) > 4 {
            8
        } else {
            pos.neighbours().iter().filter(is_open).filter(is_in_room).count().max(1)
        }
    }

    /// In points of damage dealt or spared.
    fn worth_against(&self, effect: &Effect, foe: &Foe) -> i32 {
        let spared =
            |turns: u8| if foe.is_hunting() { foe.taken * i32::from(turns).min(foe.blows_to_kill() + 1) } else { 0 };
        let magic = |percent| share(self.hero.magic, percent) / if foe.view.is_shielded { 4 } else { 1 };
        match *effect {
            Effect::Strike(percent) => share(foe.dealt, percent).min(foe.view.hp + foe.dealt / 2),
            Effect::Magic(percent) => magic(percent).min(foe.view.hp + foe.dealt / 2),
            Effect::Harm(percent) => share(foe.view.max_hp, percent),
            Effect::Status(status, _) if foe.view.is(status) => 0,
            Effect::Status(Status::Poison, turns) => {
                self.hero.poison_damage * i32::from(turns).min(foe.blows_to_kill())
            }
            Effect::Status(Status::Slow | Status::Confusion, turns) => spared(turns) / 2,
            Effect::Status(..) | Effect::Heal(_) | Effect::Gain(..) | Effect::Boon(..) => -999,
            _ if foe.is_boss() => 0,
            Effect::Stagger(turns) | Effect::Fear(turns) => spared(turns),
            Effect::Charm if foe.view.species.rank == Rank::Common => 2 * spared(9),
            Effect::Sleep | Effect::Teleport => spared(9),
            Effect::Push(_) | Effect::Cover(..) => spared(1) / 2,
            _ => 0,
        }
    }

    fn worth_to_hero(&self, effect: &Effect) -> i32 {
        let Some(foe) = self.hunters().next() else { return 0 };
        let blows_left: i32 = self.hunters().map(Foe::blows_to_kill).sum();
        let is_joined = foe.distance <= self.hero.range.max(2);
        let allies = || self.sight.creatures().iter().filter(|other| other.attitude == Attitude::Ally).count();
        match *effect {
            Effect::Status(status, _) if self.hero.body.is(status) || !is_joined => 0,
            Effect::Status(Status::Strengthen, turns) => foe.dealt * blows_left.min(turns.into()) / 2,
            Effect::Status(Status::Berserk, turns) => foe.dealt * blows_left.min(turns.into()) * 2 / 3,
            Effect::Status(Status::Invisible, _) => share(foe.dealt, self.sight.traits().get(Trait::Backstab)),
            Effect::Boon(Trait::Armour | Trait::Ward, _) => self.cost() / 4,
            Effect::Recharge if self.hero.casts_left == Some(0) => 3 * self.hero.magic,
            Effect::Summon(..) => 3 * self.hero.magic,
            Effect::Raise if allies() < self.hero.most_servants => 3 * self.hero.magic,
            _ => 0,
        }
    }

    /// The best way to aim a command, and what that would be worth.
    fn best_aim(&self, command: Command) -> Option<(i32, Command)> {
        let power: Power = self.sight.power_of(command)?;
        let aims = self.foes.iter().filter(|foe| !power.needs_target() || foe.distance <= power.range);
        let worths = aims.take(if power.needs_target() { 5 } else { 1 }).filter_map(|aim| {
            let command = command.aimed_at(aim.view.pos);
            let cells = self.sight.preview(command).ok()?;
            let own = if power.shape == Shape::Own { &power.effects } else { &power.own };
            let caught = self.foes.iter().filter(|foe| power.shape != Shape::Kin && cells.contains(&foe.view.pos));
            let harm: i32 =
                caught.flat_map(|foe| power.effects.iter().map(move |effect| self.worth_against(effect, foe))).sum();
            let burns_self = cells.contains(&self.hero.body.pos)
                && power.effects.iter().any(|effect| matches!(effect, Effect::Cover(..)));
            let good: i32 = own.iter().map(|effect| self.worth_to_hero(effect)).sum();
            (!burns_self || power.shape != Shape::Burst).then_some((harm + good, command))
        });
        worths.max_by_key(|(worth, _)| *worth)
    }
}

impl DescentBot {
    pub(super) fn fight(&mut self, sight: &Sight) -> Option<Command> {
        let foes = sight.foes().into_iter().filter_map(|view| Foe::new(sight, view)).collect();
        let doomed = sight.warnings().into_iter().flat_map(|warning| warning.cells).collect();
        let battle = Battle { sight, hero: sight.hero(), foes, doomed };
        if sight.events().iter().any(|event| matches!(event, Event::Hurt { id, .. } if *id != HERO_ID)) {
            self.notes.idle_turns = 0;
        }
        if let Some(step) = self.dodge(&battle) {
            return Some(step);
        }
        let Some(nearest) = battle.foes.first() else {
            return self.fall_back(&battle).or_else(|| self.raise_servant(&battle));
        };
        self.notes.is_explored = false;
        self.notes.quarry = Some(nearest.view.pos);
        let is_hurt = battle.hero.body.hp * 100 < battle.hero.body.max_hp * self.habits.rest_percent;
        if is_hurt && battle.hero.can_mend && battle.foes.iter().all(|foe| foe.view.attitude == Attitude::Asleep) {
            return Some(Command::Wait);
        }
        self.notes.idle_turns += 1;
        self.survive(&battle)
            .or_else(|| self.fall_back(&battle))
            .or_else(|| self.strike(&battle))
            .or_else(|| self.close_in(&battle))
    }

    fn dodge(&mut self, battle: &Battle) -> Option<Command> {
        let here = battle.hero.body.pos;
        let is_burning =
            battle.sight.ground(here).is_some_and(|ground| ground.cover == Some(crate::sim::descent::Cover::Fire));
        if !(battle.doomed.contains(&here) || is_burning) || !self.rng.percent(self.habits.dodge_percent) {
            return None;
        }
        // Best is a cell from which to strike back, with room to dodge again.
        let merit = |pos: &Pos| {
            let in_reach = battle.foes.iter().any(|foe| foe.view.pos.distance(*pos) <= battle.hero.range);
            let beside = battle.foes.iter().filter(|foe| foe.view.pos.distance(*pos) == 1).count() as i32;
            6 * i32::from(in_reach) - 3 * beside
                + pos.neighbours().iter().filter(|near| is_safe(battle.sight, **near)).count() as i32
        };
        let near = here.neighbours().into_iter().filter(|pos| battle.is_good_footing(*pos)).max_by_key(merit);
        let through_fire = || {
            let is_open = |pos: &Pos| {
                battle.sight.ground(*pos).is_some_and(|ground| ground.tile.is_walkable())
                    && battle.sight.creature_at(*pos).is_none()
            };
            here.neighbours().into_iter().filter(is_open).find(|pos| !is_burning && !battle.doomed.contains(pos))
        };
        let far = || way_to(battle.sight, &|pos| battle.is_good_footing(pos), 2)?.pop();
        near.or_else(through_fire).or_else(far).map(|to| Command::Step(here.offset_to(to)))
    }

    /// When the next turn could be the last: heal, get away, or gamble on an unknown potion.
    fn survive(&mut self, battle: &Battle) -> Option<Command> {
        let (sight, body) = (battle.sight, battle.hero.body);
        let danger = if self.habits.calculates { battle.worst_turn() * 5 / 4 } else { body.max_hp / 4 };
        let can_finish = matches!(&battle.foes[..], [foe] if foe.view.hp * 3 <= foe.dealt * 2 && foe.worst < body.hp);
        if body.hp > danger || battle.hunters().count() == 0 || can_finish {
            return None;
        }
        let pack = if self.habits.drinks { sight.pack() } else { Vec::new() };
        let holding = |wanted: &dyn Fn(&Effect) -> bool| {
            let is_own =
                |kind: &&crate::sim::descent::content::ItemKind| matches!(kind.power.shape, Shape::Own | Shape::Around);
            (0..)
                .zip(&pack)
                .find(|(_, item)| item.kind.filter(is_own).is_some_and(|kind| kind.power.effects.iter().any(wanted)))
                .map(|(slot, _)| slot)
        };
        let faces_boss = battle.foes.iter().any(Foe::is_boss);
        let escape = holding(&|effect| match effect {
            Effect::Teleport => true,
            Effect::Fear(_) | Effect::Sleep => !faces_boss,
            Effect::Status(Status::Invisible, _) => !body.is(Status::Invisible),
            _ => false,
        });
        let escape = escape.filter(|_| self.habits.retreats);
        let potion = (0..).zip(&pack).find(|(_, item)| heals(item)).map(|(slot, _)| slot);
        let unknown = (0..)
            .zip(&pack)
            .filter(|(_, item)| item.kind.is_none())
            .max_by_key(|(_, item)| item.count)
            .map(|(slot, _)| slot);
        if self.habits.retreats && sight.stairs() == Some(body.pos) && !sight.are_stairs_sealed() {
            return Some(Command::Descend);
        }
        if body.is(Status::Invisible) && self.habits.retreats {
            return potion.map(|slot| Command::Use(slot, None)).or_else(|| self.flee(battle));
        }
        // A potion that the next turn would undo only puts off the end.
        let is_swamped = battle.worst_turn() * 2 > body.max_hp;
        let slot = if is_swamped { escape.or(potion) } else { potion.or(escape) };
        slot.or(unknown).map(|slot| Command::Use(slot, None))
    }

    fn flee(&mut self, battle: &Battle) -> Option<Command> {
        let is_clear = |pos: Pos| battle.is_good_footing(pos) && !battle.sight.is_visible(pos);
        let next = way_to(battle.sight, &is_clear, 15)?.pop()?;
        self.notes.quarry = None;
        Some(Command::Step(battle.hero.body.pos.offset_to(next)))
    }

    /// Draws a pack into a corridor, where it must come one at a time, or archers round a corner.
    fn fall_back(&mut self, battle: &Battle) -> Option<Command> {
        let (sight, here) = (battle.sight, battle.hero.body.pos);
        let beside = battle.hunters().filter(|foe| foe.distance == 1).count();
        if !self.habits.retreats || self.notes.idle_turns > PATIENCE || battle.foes.iter().any(Foe::is_boss) {
            self.notes.stand = None;
            return None;
        }
        let is_outnumbered = battle.hunters().count() >= 2 && battle.cost() * 4 > battle.hero.body.hp;
        let is_shot_at = battle.hunters().any(|foe| foe.reach > battle.hero.range && foe.distance > 2) && beside == 0;
        if self.notes.stand.is_none() && ((is_outnumbered && battle.exposure(here) > 1) || is_shot_at) {
            let lead = |pos: Pos| {
                battle.hunters().map(|foe| foe.view.pos.distance(pos)).min().unwrap_or(0) - here.distance(pos)
            };
            let is_hidden = |pos: Pos| {
                !is_shot_at
                    || !sight.is_visible(pos)
                    || battle.hunters().all(|foe| foe.view.pos.distance(pos) > foe.reach)
            };
            let is_stand =
                |pos: Pos| battle.is_good_footing(pos) && lead(pos) > 0 && battle.exposure(pos) == 1 && is_hidden(pos);
            self.notes.stand = way_to(sight, &is_stand, if is_outnumbered { 9 } else { 3 }).map(|way| way[0]);
            self.notes.hold_turns = HOLD_TURNS;
        }
        let stand = self.notes.stand?;
        if stand != here {
            let next = way_to(sight, &|pos| pos == stand, 10)
                .and_then(|mut way| way.pop())
                .filter(|next| battle.is_good_footing(*next));
            // An archer makes better use of the time until they are close.
            if next.is_some() && battle.foes.first().is_some_and(|foe| (3..=battle.hero.range).contains(&foe.distance))
            {
                return None;
            }
            self.notes.stand = next.and(Some(stand));
            return next.map(|next| Command::Step(here.offset_to(next)));
        }
        self.notes.hold_turns = self.notes.hold_turns.saturating_sub(1);
        self.notes.stand = Some(stand).filter(|_| self.notes.hold_turns > 0);
        battle.foes.is_empty().then_some(Command::Wait)
    }

    fn raise_servant(&mut self, battle: &Battle) -> Option<Command> {
        let (sight, hero) = (battle.sight, &battle.hero);
        let is_ready = hero.cooldown == 0 && hero.class.ability.power.effects.contains(&Effect::Raise);
        let is_wanted = is_ready
            && sight.preview(Command::Ability(None)).is_ok()
            && sight.creatures().iter().filter(|other| other.attitude == Attitude::Ally).count() < hero.most_servants;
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
        if hero.cooldown == 0 && self.rng.percent(self.habits.ability_percent) {
            // Limited casts are kept for fights that would hurt, and some for the boss.
            let reserve = if sight.are_stairs_sealed() && !battle.foes.iter().any(Foe::is_boss) { 5 } else { 2 };
            let is_spared = self.habits.calculates
                && hero.casts_left.is_some_and(|casts| cost * if casts > reserve { 10 } else { 2 } < hero.body.hp);
            consider(battle.best_aim(Command::Ability(None)).filter(|_| !is_spared), usual * 2 / 3);
        }
        if cost * 10 > hero.body.hp * 7 && self.rng.percent(self.habits.tool_percent) {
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
        let is_coming = |foe: &Foe| foe.reach == 1 && !foe.view.is_staggered && (foe.distance == 2 || !foe.is_boss());
        let is_patient = self.habits.calculates && self.notes.idle_turns <= PATIENCE;
        let is_under_fire = battle.hunters().any(|foe| foe.distance <= foe.reach);
        if is_patient && !is_under_fire && battle.hunters().next().is_some_and(is_coming) {
            return Some(Command::Wait);
        }
        let mark = battle.hunters().next().or(battle.foes.first())?.view.pos;
        let Some(next) = way_to(battle.sight, &|pos| pos == mark, 30).and_then(|mut way| way.pop()) else {
            self.notes.quarry = None;
            return None;
        };
        let is_wary = self.habits.dodge_percent > 0 && battle.doomed.contains(&next) && !battle.doomed.contains(&here);
        Some(if is_wary { Command::Wait } else { Command::Step(here.offset_to(next)) })
    }
}
