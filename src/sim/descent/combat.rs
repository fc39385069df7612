//! Blows: their odds, and all that rides on one. The same rules serve every creature.

use super::content::{Category, Mechanic, Species, Trait};
use super::creature::{AiState, Creature, HERO, Origin};
use super::dice::{Dice, share};
use super::events::{Event, Harm, Tone};
use super::grid::{Cover, Pos, Tile};
use super::terrain::{EDGE_PERCENT, WADING_PERCENT};
use super::{Descent, fov};

const BASE_HIT_PERCENT: i32 = 85;
/// This much armour halves a blow, so each point is worth as much late as early.
const HALVING_ARMOUR: i32 = 20;
/// For each other opponent beside the victim.
const FLANK_HIT_PERCENT: i32 = 5;
const FLANK_DAMAGE_PERCENT: i32 = 20;
const STRENGTHEN_PERCENT: i32 = 50;
const BERSERK_EXPOSURE_PERCENT: i32 = 25;
const LEADER_RADIUS: i32 = 4;
const IGNITE_TURNS: u8 = 2;
/// Of the attacker's magic.
const ARC_PERCENT: i32 = 60;

/// One blow, after armour and before any critical hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub hit_percent: i32,
    pub least: i32,
    pub most: i32,
}

impl Descent {
    pub(super) fn species_of(&self, who: usize) -> &'static Species {
        &self.tables()[self.floor.creatures[who].species]
    }

    pub(super) fn is_boss(&self, who: usize) -> bool {
        self.species_of(who).is_boss()
    }

    pub(super) fn trait_of(&self, who: usize, name: Trait) -> i32 {
        if who == HERO {
            return self.traits.get(name);
        }
        let (creature, species) = (&self.floor.creatures[who], self.species_of(who));
        let shared = if creature.is_loyal() || species.is_boss() { 0 } else { self.foe_traits.get(name) };
        species.traits.get(name) + shared + creature.statuses.amount_of(self.tables(), name)
    }

    /// The hero's is kept up to date. Another's was set when it appeared, and only statuses change it.
    pub(super) fn attack_of(&self, who: usize) -> i32 {
        let Creature { attack, ref statuses, .. } = self.floor.creatures[who];
        if who == HERO || !statuses.gives_traits() {
            return attack;
        }
        let [points, percent] =
            [Trait::Attack, Trait::AttackPercent].map(|name| statuses.amount_of(self.tables(), name));
        share(attack + points, 100 + percent).clamp(1, 9999)
    }

    /// The opponents beside a creature that are fit to fight.
    fn adjacent_opponents(&self, who: usize) -> impl Iterator<Item = usize> {
        let creatures = &self.floor.creatures;
        let beside = creatures[who].pos.neighbours().into_iter().filter_map(|pos| self.floor.occupant(pos));
        beside.filter(move |other| creatures[*other].opposes(&creatures[who]) && !creatures[*other].is_unaware())
    }

    fn leader_bonus(&self, who: usize) -> i32 {
        let creature = &self.floor.creatures[who];
        let near = creature.pos.disc(LEADER_RADIUS).filter_map(|pos| self.floor.occupant(pos));
        let fellows = near.filter(|other| *other != who && !self.floor.creatures[*other].opposes(creature));
        fellows.map(|fellow| self.trait_of(fellow, Trait::Leader)).max().unwrap_or(0)
    }

    pub(super) fn odds(&self, who: usize, victim: usize, percent: i32) -> Odds {
        let is_shot = self.floor.creatures[who].pos.distance(self.floor.creatures[victim].pos) > 1;
        self.odds_from(who, victim, percent, is_shot)
    }

    /// Of the blow that one creature would deal another, once near enough, and after any shield.
    pub(super) fn expected_odds(&self, who: usize, victim: usize) -> Odds {
        let is_far = self.floor.creatures[who].pos.distance(self.floor.creatures[victim].pos) > 1;
        let odds = self.odds_from(who, victim, 100, is_far && self.reach_of(who) > 1);
        Odds { least: self.past_shield(victim, odds.least), most: self.past_shield(victim, odds.most), ..odds }
    }

    fn odds_from(&self, who: usize, victim: usize, percent: i32, is_shot: bool) -> Odds {
        let (attacker, defender) = (&self.floor.creatures[who], &self.floor.creatures[victim]);
        let (mine, theirs) = (|name| self.trait_of(who, name), |name| self.trait_of(victim, name));
        let when = |holds: bool, amount: i32| if holds { amount } else { 0 };
        let is_surprise = defender.is_unaware() || attacker.is(Mechanic::Invisible);
        let flankers = when(
            theirs(Trait::Steadfast) <= 0,
            self.adjacent_opponents(victim).filter(|other| *other != who).count() as i32,
        );

        let aimed = BASE_HIT_PERCENT + mine(Trait::Accuracy) - theirs(Trait::Evasion) + FLANK_HIT_PERCENT * flankers;
        let is_in_doorway = self.has_living_terrain() && self.floor.tile(defender.pos) == Tile::OpenDoor;
        let cannot_dodge = is_surprise || defender.stagger > 0 || is_in_doorway || self.is_wading(victim);
        let aimed = if cannot_dodge { 100 } else { aimed.clamp(25, 100) };
        let hit_percent = share(aimed, 100 - when(is_shot, theirs(Trait::Deflect))).min(100);

        let bonus = FLANK_DAMAGE_PERCENT * flankers
            + if who == HERO { 0 } else { self.leader_bonus(who) }
            + if is_shot { mine(Trait::Marksman) } else { -mine(Trait::Unwieldy) }
            - when(self.is_wading(who), WADING_PERCENT)
            + when(attacker.is(Mechanic::Strengthen), STRENGTHEN_PERCENT)
            + when(defender.is(Mechanic::Berserk), BERSERK_EXPOSURE_PERCENT)
            + when(is_surprise || defender.is(Mechanic::Confusion), mine(Trait::Backstab))
            + when(attacker.is_bloodied(), mine(Trait::Frenzy))
            + when(defender.is_bloodied(), mine(Trait::Execute));
        let armour = share(theirs(Trait::Armour), 100 - mine(Trait::Pierce));
        let hundredths = share(self.attack_of(who) * percent, 100 + bonus) * HALVING_ARMOUR / (HALVING_ARMOUR + armour);
        let [least, most] = [75, 125].map(|spread| ((share(hundredths, spread) + 50) / 100).max(1));
        Odds { hit_percent, least, most }
    }

    /// The first opponent that a shot at a cell would meet. It flies past friends.
    pub(super) fn first_in_line(&self, who: usize, target: Pos) -> Option<usize> {
        let shooter = &self.floor.creatures[who];
        let line = fov::line(&self.floor.cells, shooter.pos, target, shooter.pos.distance(target));
        line.filter_map(|pos| self.floor.occupant(pos)).find(|other| self.floor.creatures[*other].opposes(shooter))
    }

    /// A turn's attack with a weapon, tooth or claw.
    pub(super) fn attack(&mut self, who: usize, victim: usize) {
        let [from, to] = [who, victim].map(|which| self.floor.creatures[which].pos);
        let kills_before = self.hero.tally.kills;
        self.trample(who, from);
        let sweep = if from.distance(to) == 1 { self.trait_of(who, Trait::Sweep) } else { 0 };
        let others: Vec<usize> = self.adjacent_opponents(who).filter(|other| sweep > 0 && *other != victim).collect();
        for _ in 0..1 + u8::from(self.floor.creatures[who].is(Mechanic::Berserk)) {
            if self.floor.creatures[victim].pos == to {
                self.swing(who, victim, 100);
            }
        }
        others.into_iter().for_each(|other| _ = self.blow(who, other, sweep));
        self.end_invisibility(who, kills_before);
    }

    /// Attacking ends invisibility, unless it brought a kill by which the attacker vanishes anew.
    pub(super) fn end_invisibility(&mut self, who: usize, kills_before: u32) {
        if self.trait_of(who, Trait::Vanish) <= 0 || self.hero.tally.kills == kills_before {
            self.set_status(who, self.tables().status_with(Mechanic::Invisible), 0);
        }
    }

    fn are_standing(&self, pair: [usize; 2]) -> bool {
        pair.iter().all(|who| self.floor.creatures[*who].is_alive())
    }

    /// A blow that is seen to be struck, and may be answered.
    fn swing(&mut self, who: usize, victim: usize, percent: i32) {
        if !self.are_standing([who, victim]) {
            return;
        }
        let [from, to] = [who, victim].map(|which| self.floor.creatures[which].pos);
        let is_shot = from.distance(to) > 1;
        self.show(victim, Event::Attacked { id: self.floor.creatures[who].id, from, to, is_shot });
        if !self.blow(who, victim, percent) && !is_shot && self.rng.percent(self.trait_of(victim, Trait::Riposte)) {
            self.show(who, Event::Attacked { id: self.floor.creatures[victim].id, from: to, to: from, is_shot });
            self.blow(victim, who, 100);
        }
    }

    /// Whether it landed.
    pub(super) fn blow(&mut self, who: usize, victim: usize, percent: i32) -> bool {
        if !self.are_standing([who, victim]) {
            return false;
        }
        let odds = self.odds(who, victim, percent);
        self.wake(victim);
        let Creature { id, pos: at, hp, .. } = self.floor.creatures[victim];
        let name = self.name_of(victim);
        if !self.rng.percent(odds.hit_percent) {
            self.show(victim, Event::Missed { id, at });
            self.narrate(Tone::Plain, who, ["miss", "misses"], &format!(" {name}."));
            return false;
        }
        let is_critical = self.rng.percent(self.trait_of(who, Trait::Critical));
        let damage = self.rng.roll(odds.least, odds.most) * (1 + i32::from(is_critical));
        let damage = self.past_shield(victim, damage);
        let verbs = if is_critical { ["smite", "smites"] } else { ["hit", "hits"] };
        self.narrate(self.tone_of_harm(victim), who, verbs, &format!(" {name} for {damage}."));
        self.hurt(victim, damage, Harm::Blow, is_critical, Some(who));
        if who == HERO || victim == HERO {
            self.wear_out(if who == HERO { Category::Weapon } else { Category::Armour });
        }
        self.heal(who, (share(damage.min(hp) * 2, self.trait_of(who, Trait::Drain)) + 1) / 2);
        let thorns = self.trait_of(victim, Trait::Thorns);
        if thorns > 0 && self.floor.creatures[who].pos.distance(at) == 1 {
            self.hurt(who, share(damage, thorns).max(1), Harm::Thorns, false, Some(victim));
        }
        if self.are_standing([who, victim]) {
            self.apply_on_hit_traits(who, victim);
        }
        true
    }

    fn apply_on_hit_traits(&mut self, who: usize, victim: usize) {
        for (name, mechanic, turns) in [
            (Trait::Venom, Mechanic::Poison, 5),
            (Trait::Daze, Mechanic::Confusion, 3),
            (Trait::Chill, Mechanic::Slow, 3),
        ] {
            if self.rng.percent(self.trait_of(who, name)) && !self.floor.creatures[victim].is(mechanic) {
                self.inflict(victim, mechanic, turns);
            }
        }
        if self.rng.percent(self.trait_of(who, Trait::Stagger)) {
            self.stagger(victim, 1);
        }
        if self.rng.percent(self.trait_of(victim, Trait::Fade)) {
            self.inflict(victim, Mechanic::Invisible, 3);
        }
        if victim == HERO {
            self.steal(who);
        } else if self.trait_of(victim, Trait::Split) > 0 {
            self.split(victim);
        }
        let [from, at] = [who, victim].map(|which| self.floor.creatures[which].pos);
        if self.rng.percent(self.trait_of(who, Trait::Ignite)) {
            self.lay_cover(&[at], Cover::Fire, IGNITE_TURNS);
        }
        if self.rng.percent(self.trait_of(who, Trait::Arc)) {
            self.shock(who, &self.with_conduction(vec![at]), share(self.magic_of(who), ARC_PERCENT));
        }
        let edge = if from.distance(at) == 1 && self.is_on_the_brink(victim, from) { EDGE_PERCENT } else { 0 };
        if self.rng.percent(self.trait_of(who, Trait::Knockback) + edge) {
            self.push(victim, from, 1);
        }
    }

    fn steal(&mut self, thief: usize) {
        let gold = (share(self.hero.gold as i32, self.trait_of(thief, Trait::Steal)) as u32).min(self.hero.gold);
        if gold > 0 && self.floor.creatures[thief].gold == 0 {
            self.hero.gold -= gold;
            self.floor.creatures[thief].gold = gold;
            self.narrate(Tone::Warning, thief, ["snatch", "snatches"], &format!(" {gold} gold!"));
            self.frighten(thief, 12);
        }
    }

    /// The halves share what health is left, and only a native splits.
    fn split(&mut self, who: usize) {
        let parent = &self.floor.creatures[who];
        let (hp, pos) = (parent.hp / 2, self.floor.free_cell_near(parent.pos));
        let Some(pos) = pos.filter(|_| hp >= 3 && parent.origin == Origin::Native && parent.ai != AiState::Loyal)
        else {
            return;
        };
        let half = Creature { pos, hp, origin: Origin::Summoned, loot: None, gold: 0, stagger: 1, ..parent.clone() };
        self.floor.creatures[who].hp -= hp;
        self.narrate(Tone::Warning, who, ["split", "splits"], " in two!");
        self.spawn_in_view(half);
    }
}
