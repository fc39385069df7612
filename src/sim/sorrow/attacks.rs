//! The hero's attacks, light and heavy, and what a blow does to the one that it strikes.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::bestiary::Nature;
use super::foes::Doing;
use super::footwork::DASH_TICKS;
use super::shots::{Missile, Shot};
use super::{Boon, Foe, Happening, Kind, Sorrow, Weapon, weapon};
use crate::sim::Input;
use crate::sim::arena::{Zone, without_negative_zero};

pub const HEAVY_COOLDOWN_TICKS: u32 = 380;
pub const SLAM_RADIUS: f32 = 3.8;
const SLAM_PUSH: f32 = 3.2;
/// The chain starts over after a pause this long.
const CHAIN_MEMORY_TICKS: u32 = 40;
const PIERCE_HALF_WIDTH: f32 = 1.1;
pub const PARTING_RADIUS: f32 = 2.2;
const PARTING_DAMAGE: f32 = 16.0;
const SPLIT_RADIANS: f32 = 0.2;
const SPLIT_SHARE: f32 = 0.3;
const SHIELDED_SHARE: f32 = 0.45;
const ARMOURED_SHARE: f32 = 0.2;
const STUNNED_SHARE: f32 = 1.5;
/// A shield covers this much of a turn, as the cosine of half of it.
const SHIELD_ALIGNMENT: f32 = 0.45;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rhythm {
    /// The next swing's place in the weapon's chain.
    pub swing: u8,
    memory_ticks: u32,
    pub heavy_cooldown_ticks: u32,
    kept_heavy_ticks: u32,
    /// Where a piercing dash began, while it lasts.
    pub piercing_from: Option<Vec2>,
}

#[derive(Clone, Copy)]
pub struct Blow {
    pub damage: f32,
    pub from: Vec2,
    pub push: f32,
    /// It goes through a shield.
    pub breaks_guard: bool,
    /// It cuts short whatever a lesser enemy was doing.
    pub staggers: bool,
}

impl Foe {
    /// The share of a blow that gets through.
    pub fn openness(&self, toward_blow: Vec2, breaks_guard: bool, pledged: bool) -> f32 {
        let is_guarding = !breaks_guard && self.doing != Doing::Recovering;
        match self.kind.species().nature {
            Nature::Shielded if is_guarding && toward_blow.dot(self.facing) >= SHIELD_ALIGNMENT => SHIELDED_SHARE,
            Nature::Armoured if self.doing == Doing::Stunned => STUNNED_SHARE,
            Nature::Armoured => ARMOURED_SHARE,
            Nature::Pledged => f32::from(!pledged),
            _ => 1.0,
        }
    }
}

impl Sorrow {
    pub fn parting_damage(&self) -> f32 {
        PARTING_DAMAGE * weapon::might(&self.legacy, &self.boons)
    }

    pub fn is_pledged(&self) -> bool {
        self.foes.iter().any(|foe| foe.kind == Kind::Pledge)
    }

    /// The player's own aim, or else the nearest enemy that is in sight and can be hurt.
    fn aim(&self, input: Input) -> Vec2 {
        let (hero, pledged) = (&self.arena.hero, self.is_pledged());
        let targets = self.foes.iter().zip(&self.arena.enemies.position).filter_map(|(foe, position)| {
            let (toward, distance) = (*position - hero.position).normalize_and_length();
            let gap = distance - foe.kind.species().radius;
            let is_open = foe.doing != Doing::Arriving && !(pledged && foe.kind == Kind::Broker);
            (is_open && gap <= hero.stats.aim_range && self.room.is_in_sight(hero.position, *position))
                .then_some((gap, toward))
        });
        let nearest = || targets.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, toward)| toward);
        without_negative_zero(input.aimed().or_else(nearest).unwrap_or(hero.heading))
    }

    pub(super) fn hero_attacks(&mut self, input: Input) {
        let rhythm = &mut self.rhythm;
        for timer in [&mut rhythm.memory_ticks, &mut rhythm.heavy_cooldown_ticks, &mut rhythm.kept_heavy_ticks] {
            *timer = timer.saturating_sub(1);
        }
        if input.heavy {
            rhythm.kept_heavy_ticks = self.arena.hero.stats.early_press_ticks + 1;
        }
        if rhythm.memory_ticks == 0 && rhythm.swing > 0 {
            rhythm.swing = 0;
        }
        if self.arena.hero.cooldown_ticks == 0 {
            self.refit();
        }
        let is_heavy_due = self.rhythm.kept_heavy_ticks > 0 && self.rhythm.heavy_cooldown_ticks == 0;
        if let Some(damage) = weapon::heavy_damage(&self.legacy, &self.boons).filter(|_| is_heavy_due) {
            self.heavy_attack(input, damage);
        }
        if self.arena.hero.takes_attack(input) {
            self.light_attack(self.aim(input));
        }
    }

    /// Gives the hero the numbers of the next swing.
    pub(super) fn refit(&mut self) {
        let hero = &mut self.arena.hero;
        hero.stats = weapon::stats(&self.legacy, &self.boons, self.rhythm.swing);
        hero.hp = hero.hp.min(hero.stats.max_hp);
    }

    fn light_attack(&mut self, direction: Vec2) {
        let (weapon, swing, stats) = (self.legacy.weapon, self.rhythm.swing, self.arena.hero.stats);
        let (arms, from) = (weapon.arms(), self.arena.hero.position);
        self.rhythm.swing = (swing % arms.chain.len() as u8 + 1) % arms.chain.len() as u8;
        self.rhythm.memory_ticks = stats.cooldown_ticks + CHAIN_MEMORY_TICKS;
        self.footwork.committed_ticks = arms.commitment.1;
        self.news.push(Happening::Swung { swing, direction });
        if weapon == Weapon::Bow {
            self.arena.hero.facing = direction;
            let missile = if self.boons.has(Boon::PiercingTruth) { Missile::PiercingArrow } else { Missile::Arrow };
            self.shots.push(Shot::new(missile, from, direction, stats.attack));
            for side in [-SPLIT_RADIANS, SPLIT_RADIANS].into_iter().filter(|_| self.boons.has(Boon::SplitShot)) {
                let direction = crate::sim::rng::direction(side).rotate(direction);
                self.shots.push(Shot::new(missile, from, direction, stats.attack * SPLIT_SHARE));
            }
            return;
        }
        let zone = self.arena.swing(direction);
        let blow = Blow {
            damage: stats.attack,
            from,
            push: arms.push,
            breaks_guard: false,
            staggers: self.boons.has(Boon::StaggeringWeight),
        };
        self.land(blow, |foe, position| zone.covers(position, foe.kind.species().radius));
        if self.boons.has(Boon::EchoingEdge) && self.rhythm.swing == 0 {
            self.shots.push(Shot::new(Missile::Wave, from, direction, stats.attack));
        }
        if self.boons.has(Boon::TurningBlade) {
            for shot in
                self.shots.iter_mut().filter(|shot| shot.missile.is_hostile() && zone.covers(shot.position, 0.3))
            {
                *shot = Shot::new(Missile::Turned, shot.position, -shot.direction, 2.0 * stats.attack);
            }
        }
    }

    fn heavy_attack(&mut self, input: Input, damage: f32) {
        let (from, mut direction) = (self.arena.hero.position, self.aim(input));
        (self.rhythm.heavy_cooldown_ticks, self.rhythm.kept_heavy_ticks) = (HEAVY_COOLDOWN_TICKS, 0);
        match self.legacy.weapon {
            // Pressed during a dash it arms that dash, and otherwise it makes one.
            Weapon::Sword => {
                if self.footwork.dash_ticks == 0 {
                    self.dash(direction);
                }
                direction = self.footwork.dash_direction;
                self.rhythm.piercing_from = Some(
                    from - direction * (DASH_TICKS - self.footwork.dash_ticks) as f32 * self.arena.hero.step.length(),
                );
            }
            Weapon::Axe => {
                let (zone, blow) = (
                    Zone::circle(from, SLAM_RADIUS),
                    Blow { damage, from, push: SLAM_PUSH, breaks_guard: true, staggers: true },
                );
                self.land(blow, |foe, position| zone.covers(position, foe.kind.species().radius));
            }
            Weapon::Bow => self.shots.push(Shot::new(Missile::ChainArrow, from, direction, damage)),
        }
        let hero = &mut self.arena.hero;
        (hero.facing, hero.cooldown_ticks) = (direction, hero.cooldown_ticks.max(DASH_TICKS));
        self.news.push(Happening::Heavy { direction });
    }

    /// A piercing dash cuts everything on its line as it ends, as a blade is sheathed.
    pub(super) fn strike_along_dash(&mut self) {
        if self.footwork.dash_ticks > 0 {
            return;
        }
        let end = self.arena.hero.position;
        if let Some((from, damage)) =
            self.rhythm.piercing_from.take().zip(weapon::heavy_damage(&self.legacy, &self.boons))
        {
            let zone = Zone::lane(from, self.footwork.dash_direction, from.distance(end) + 1.0, PIERCE_HALF_WIDTH);
            self.news.push(Happening::Pierced(zone));
            let blow = Blow { damage, from, push: 0.0, breaks_guard: true, staggers: false };
            self.land(blow, |foe, position| zone.covers(position, foe.kind.species().radius));
        }
        if self.boons.has(Boon::PartingBlow) {
            let damage = self.parting_damage();
            let (zone, blow) = (
                Zone::circle(end, PARTING_RADIUS),
                Blow { damage, from: end, push: 0.5, breaks_guard: false, staggers: false },
            );
            self.news.push(Happening::Parted);
            self.land(blow, |foe, position| zone.covers(position, foe.kind.species().radius));
        }
    }

    /// Strikes every enemy that `reaches` picks, and buries those that it kills.
    pub(super) fn land(&mut self, blow: Blow, reaches: impl Fn(&Foe, Vec2) -> bool) {
        let (pledged, first_event) = (self.is_pledged(), self.arena.events.len());
        let (foes, threats, news) = (&mut self.foes, &mut self.threats, &mut self.news);
        self.arena.strike(blow.damage, |index, position| {
            let foe = &mut foes[index];
            if foe.doing == Doing::Arriving || !reaches(foe, position) {
                return 0.0;
            }
            let away = (position - blow.from).normalize_or(Vec2::Y);
            let share = foe.openness(-away, blow.breaks_guard, pledged);
            if share < 1.0 {
                news.push(Happening::Blocked(position));
            }
            if share > 0.0 {
                foe.take_blow(away * blow.push, blow.staggers, threats);
            }
            share
        });
        self.bury(first_event);
    }
}
