//! Draws what an enemy carries: the hero's statuses, its mark, its aura and its loot.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::SorrowView;
use super::styles::{self, GUARD_LIGHT};
use crate::render::{Instance, Look, Scene, Shape, Sprite, Substance};
use crate::sim::sorrow::statuses::{DEBT_TICKS, MAX_CHILL};
use crate::sim::sorrow::tables::{DeathEffect, EnemyKind, Status};
use crate::sim::sorrow::{Foe, Sorrow};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, Motif, Speck, Style, above, dial};

const RALLY_LIGHT: Vec3 = vec3(1.0, 0.55, 0.08);
const SHELTER_LIGHT: Vec3 = vec3(1.0, 0.85, 0.45);
const FOOTING: Vec3 = vec3(1.2, 0.4, 0.12);
const RIME: Vec3 = vec3(0.35, 0.7, 1.0);
const MAX_COINS: f32 = 4.0;

/// Where an enemy is on screen, and how large.
#[derive(Clone, Copy)]
struct Build {
    place: Vec2,
    radius: f32,
    height: f32,
    seconds: f32,
    /// The most pieces of one kind that it may have about it, which is fewer in a crowd.
    allowance: u32,
}

impl Build {
    /// So many points that circle it at a height.
    fn orbit(self, count: u32, gap: f32, height: f32, rate: f32) -> impl Iterator<Item = Vec3> {
        (0..count).map(move |index| {
            let round = Vec2::from_angle(rate * self.seconds + TAU * index as f32 / count as f32);
            above(self.place + round * (self.radius + gap), height)
        })
    }

    /// Pieces that drift about its legs, clear of its face.
    fn shed(self, style: Style, count: u32, seed: u32, scene: &mut Scene) {
        for index in 0..count.min(self.allowance) {
            let speck = Speck::new(seed.wrapping_mul(32).wrapping_add(index), 0.6, self.seconds);
            let foot = above(self.place, 0.25 * self.height * speck.luck(6))
                + speck.birthplace(self.radius, self.radius + 0.3);
            scene.particles.push(Sprite { lift: 0.0, ..style.drifting(speck, foot) });
        }
    }

    /// Rime on the ground as far as its cold reaches, with a few crystals along the edge.
    fn frost(self, range: f32, seed: u32, scene: &mut Scene) {
        let rime = Sprite::decal(Shape::Haze, above(self.place, DECAL_HEIGHT), range, RIME);
        scene.decals.push(Sprite { cover: 1.0, opacity: 0.045, ..rime });
        for index in 0..self.allowance {
            let speck = Speck::new(seed.wrapping_mul(16).wrapping_add(index), 1.4, self.seconds);
            let foot = above(self.place, 0.0) + speck.birthplace(0.9 * range, range);
            scene.particles.push(Style(Motif::Frost, RIME).drifting(speck, foot));
        }
    }

    fn shell(self, colour: Vec3) -> Sprite {
        let radius = (0.55 * self.height).max(self.radius + 0.35);
        let shell = Sprite::particle(Shape::ShockRing, above(self.place, 0.5 * self.height), radius, colour);
        Sprite { progress: 0.7, ..shell }
    }
}

impl SorrowView {
    pub(super) fn draw_conditions(&self, run: &Sorrow, index: usize, place: Vec2, scene: &mut Scene) {
        let (foe, seconds) = (&run.foes[index], scene.seconds);
        let (radius, height) = (run.kind_of(foe).radius, self.arena.height_of(foe.id));
        let build = Build { place, radius, height, seconds, allowance: (10 / run.foes.len() as u32).clamp(1, 4) };
        if !foe.is_present() {
            return;
        }
        self.draw_statuses(foe, build, run.arena.enemies.hp[index], scene);
        let mark_light = foe.mark.map(|mark| styles::light_of(run.tables().marks[mark].look.colour));
        // Its footing tells it from the furniture.
        let colour = if foe.tough { GOLD_LIGHT } else { FOOTING };
        let footing = Sprite::decal(Shape::Footing, above(place, DECAL_HEIGHT), 1.25 * radius + 0.45, colour);
        scene.decals.push(Sprite { cover: f32::from(!run.kind_of(foe).look.shadowless), ..footing });
        let badge = mark_light.map(|light| Sprite { opacity: 0.35, ..dial(place, 1.25 * radius + 0.4, light, 1.0, 6) });
        scene.decals.extend(badge);
        for (order, traits) in run.traits_of(foe).enumerate() {
            draw_defences(foe, traits, build, scene);
            if order > 0 {
                draw_hints(foe, traits, build, mark_light.unwrap_or(self.look.enemy_light), scene);
            }
        }
        if foe.rally > 0.0 {
            build.shed(Style(Motif::Spark, RALLY_LIGHT), 3, foe.id, scene);
        }
        if foe.protection > 0.0 {
            scene.particles.push(build.shell(SHELTER_LIGHT * 0.25));
        }
        if foe.loot > 0 {
            let position = above(place, build.height + 0.6);
            scene.instances.push(Instance { scale: 2.2, ..Instance::new(self.models.shard, position, 4.0 * seconds) });
            scene.particles.push(Sprite::particle(Shape::Glow, position, 0.9, self.arena.orb_style.0));
        }
    }

    /// The more there is of one, the more pieces it has.
    fn draw_statuses(&self, foe: &Foe, build: Build, hp: f32, scene: &mut Scene) {
        let (statuses, Build { place, radius, height, seconds, allowance }) = (&foe.statuses, build);
        let [daze, burn, debt, chill] =
            [Status::Daze, Status::Burn, Status::Debt, Status::Chill].map(styles::of_status);
        if statuses.daze_ticks > 0 {
            let count = (2 + statuses.daze_ticks / 100).min(allowance).min(3);
            for position in build.orbit(count, -0.4 * radius, height + 0.1, 5.0) {
                gem(position, 0.11, daze.1 * 2.2, scene);
            }
        }
        if statuses.burn > 0.0 {
            build.shed(burn, (1.0 + 0.5 * statuses.burn).min(3.0) as u32, foe.id.wrapping_add(100), scene);
        }
        if statuses.chill > 0.0 {
            build.shed(chill, (1.0 + 5.0 * statuses.chill / MAX_CHILL) as u32, foe.id.wrapping_add(200), scene);
        }
        if statuses.frozen_ticks > 0 {
            let thawed = 1.0 - (statuses.frozen_ticks as f32 / 20.0).min(1.0);
            let (look, position) = (
                Look { rim: 1.0, opacity: 0.5, substance: Substance::Glass, ..Look::default() },
                above(place, -thawed),
            );
            scene.instances.push(Instance {
                scale: radius + 0.35,
                look,
                ..Instance::new(self.models.ice, position, 0.0)
            });
        }
        if statuses.debt > 0.0 {
            // A pile beside the health bar. It is whole, and shines, once it is enough to kill; it shakes as it falls due.
            let (coins, is_fatal) =
                ((MAX_COINS * statuses.debt / hp).clamp(1.0, MAX_COINS) as u32, statuses.debt >= hp);
            let due = 1.0 - statuses.debt_ticks as f32 / DEBT_TICKS as f32;
            for coin in 0..coins {
                let shake = 0.06 * due * due * (40.0 * seconds + 2.0 * coin as f32).sin();
                let position = above(place + Vec2::X * (0.62 + shake), height + 0.4 + 0.1 * coin as f32);
                let piece = Sprite::particle(Shape::Coin, position, 0.13, debt.1 * if is_fatal { 2.4 } else { 1.1 });
                scene.particles.push(Sprite { axis: Vec3::X * 0.01, detail: 0.6, cover: 1.0, lift: 4.0, ..piece });
            }
        }
    }
}

/// A diamond with a dark rim, which shows against any body or floor.
fn gem(position: Vec3, size: f32, colour: Vec3, scene: &mut Scene) {
    for (size, colour) in [(size + 0.045, colour * 0.02), (size, colour)] {
        scene.particles.push(Sprite {
            cover: 1.0,
            lift: 1.5,
            ..Sprite::particle(Shape::Flake, position, size, colour)
        });
    }
}

/// What changes how it is best fought, whether its kind or a mark gives it.
fn draw_defences(foe: &Foe, traits: &EnemyKind, build: Build, scene: &mut Scene) {
    // Whoever it reaches shows that. A ring for each aura's whole range would web the floor over.
    for (_, colour) in
        [(traits.rally, RALLY_LIGHT), (traits.protects, SHELTER_LIGHT)].iter().filter(|aura| aura.0.is_some())
    {
        let glow = Sprite::decal(Shape::Glow, above(build.place, DECAL_HEIGHT), build.radius + 1.6, *colour * 0.25);
        scene.decals.push(glow);
    }
    if let Some(chill) = traits.chill {
        build.frost(chill.range, foe.id, scene);
    }
    if traits.barrier > 0 && foe.barrier > 0 {
        scene.particles.push(build.shell(GUARD_LIGHT * 0.5));
        for position in build.orbit(foe.barrier.min(8).into(), 0.4, 0.5 * build.height, 1.2) {
            gem(position, 0.13, Vec3::splat(1.4), scene);
        }
    }
    // A ring round it fills toward its answer.
    if let Some(retort) = traits.retort.as_ref().filter(|_| foe.blows_taken > 0) {
        let share = f32::from(foe.blows_taken) / f32::from(retort.blows.max(1));
        scene.decals.push(dial(build.place, build.radius + 0.55, RALLY_LIGHT, share, retort.blows));
    }
}

/// Of what a mark does. A kind's own model and moves already tell of these.
fn draw_hints(foe: &Foe, traits: &EnemyKind, build: Build, colour: Vec3, scene: &mut Scene) {
    let (middle, behind) = (above(build.place, 0.5 * build.height), above(-foe.facing, 0.0));
    let mut add = |shape, position, size, axis| {
        scene.particles.push(Sprite {
            axis,
            cover: 0.6,
            lift: 0.3,
            ..Sprite::particle(shape, position, size, colour * 1.4)
        })
    };
    for streak in (0..4).filter(|_| traits.haste > 0.0) {
        let speck = Speck::new(foe.id.wrapping_mul(4).wrapping_add(streak), 0.3, build.seconds);
        add(
            Shape::Spark,
            middle + speck.birthplace(0.1, build.radius) + behind * (0.7 + speck.age),
            0.05,
            behind * 0.6,
        );
    }
    for thorn in build.orbit(if traits.retort.is_some() { 6 } else { 0 }, 0.4, middle.y, 0.8) {
        add(Shape::Spark, thorn, 0.1, (thorn - middle).normalize_or_zero() * 0.4);
    }
    for effect in &traits.on_death {
        match effect {
            // A lit fuse.
            DeathEffect::Move(_) => {
                let size = 0.26 + 0.08 * (14.0 * build.seconds).sin();
                add(Shape::Star, above(build.place, build.height + 0.1), size, Vec3::ZERO)
            }
            DeathEffect::Split(_) | DeathEffect::Twins(_) => {
                build.orbit(2, 0.45, middle.y, 2.5).for_each(|twin| add(Shape::Glow, twin, 0.2, Vec3::ZERO))
            }
        }
    }
    if let Some(rest) = traits.regeneration {
        let count = if foe.unstruck_ticks > rest.after_ticks { 6 } else { 2 };
        build.shed(Style(Motif::Frost, colour), count, foe.id.wrapping_add(300), scene);
    }
}
