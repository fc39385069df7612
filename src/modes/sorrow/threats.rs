//! Draws what can hurt: warnings, fire and glass, and the state of each enemy.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::{SorrowView, looks_like_boss};
use crate::render::{Instance, Lamp, Look, Scene, Shape, Sprite};
use crate::sim::arena::{Form, Zone};
use crate::sim::sorrow::movement::GLASS_TICKS;
use crate::sim::sorrow::room::{Room, Tile};
use crate::sim::sorrow::tables::{Effect, Hazard};
use crate::sim::sorrow::{Foe, FoeState, Sorrow, is_warded};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, Speck, above, dial, hash01, zone_decal};

/// Only what can wound the hero is this colour.
pub const DANGER: Vec3 = vec3(1.0, 0.045, 0.035);
pub const MENDING: Vec3 = vec3(0.12, 1.0, 0.35);
pub const FROST: Vec3 = vec3(0.25, 0.7, 1.0);

fn ring(place: Vec2, radius: f32, colour: Vec3) -> Sprite {
    Sprite { progress: 0.75, ..Sprite::decal(Shape::ShockRing, above(place, DECAL_HEIGHT), radius, colour) }
}

/// A lane without the ends of it that hang over nothing.
pub fn on_floor(room: &Room, zone: Zone) -> Zone {
    let Form::Lane { half_width } = zone.form else { return zone };
    let has_floor = |along: f32| {
        let place = zone.origin + zone.direction * along;
        [-half_width, half_width].iter().any(|aside| room.tile_at(place + zone.direction.perp() * *aside) != Tile::Void)
    };
    let mut floored =
        (0..=(2.0 * zone.reach.min(80.0)) as u32).map(|step| 0.5 * step as f32).filter(|at| has_floor(*at));
    let Some(first) = floored.next() else { return zone };
    let (from, to) = ((first - 0.5).max(0.0), (floored.next_back().unwrap_or(first) + 0.5).min(zone.reach));
    Zone { origin: zone.origin + zone.direction * from, reach: to - from, ..zone }
}

impl SorrowView {
    pub(super) fn draw_threats(&self, run: &Sorrow, lag: f32, scene: &mut Scene) {
        let hero = run.arena.hero.position - run.arena.hero.step * lag;
        let place = |index: usize| self.arena.place_of(&run.arena, index, lag);
        (0..run.foes.len()).for_each(|index| self.draw_conditions(run, index, place(index), scene));
        self.draw_traps(run, hero, scene);
        for threat in &run.threats {
            let progress = 1.0 - (threat.ticks_left as f32 + lag) / threat.warning_ticks.max(1) as f32;
            // One that still follows the hero moves as smoothly as they do, inside a turning sight.
            let mut zone = threat.zone;
            if threat.follow_ticks > 0 {
                zone.origin -= run.arena.hero.step * lag;
                let (place, radius) = match zone.form {
                    Form::Arc { .. } => (zone.origin, zone.reach + 0.35),
                    Form::Lane { .. } => (hero, 1.5),
                };
                let axis = above(Vec2::from_angle(4.0 * scene.seconds), 0.0);
                scene.decals.push(Sprite { axis, cover: 1.0, ..dial(place, radius, DANGER * 2.0, 1.0, 4) });
            }
            match threat.effect {
                Effect::Spawn | Effect::Blink => {
                    let radius = 0.6 + 0.8 * (1.0 - progress);
                    scene.decals.push(dial(zone.origin, radius, self.look.enemy_light, 1.0, 8))
                }
                effect if !effect.is_harmful() => {
                    scene.decals.push(ring(threat.zone.origin, threat.zone.reach * progress, MENDING * 0.4))
                }
                // Its lane only points the way that a shot will fly.
                Effect::Shoot if matches!(zone.form, Form::Lane { .. }) => {
                    scene.decals.push(Sprite { shape: Shape::Dart, cover: 1.0, ..zone_decal(&zone, DANGER, progress) })
                }
                _ => scene.decals.push(Sprite {
                    cover: 1.0,
                    opacity: (0.3 + progress * 14.0).clamp(0.0, 1.0),
                    ..zone_decal(&on_floor(&run.room, zone), DANGER, progress)
                }),
            }
            if threat.effect == Effect::Undertow {
                draw_undertow(&threat.zone, scene);
            }
        }
        for fire in &run.fires {
            burn(&fire.zone, (fire.ticks_left as f32 / 40.0).min(1.0), scene);
        }
        for (index, foe) in run.foes.iter().enumerate() {
            self.draw_state(run, foe, place(index), scene);
        }
        self.draw_hazards(run, scene);
        self.arena.point_out_hero(&run.arena, hero, f32::from(run.journey.is_some() || !run.foes.is_empty()), scene);
        // After that, since a shot is the one thing that must not fade as it nears the hero.
        self.draw_shots(run, lag, scene);
    }

    fn draw_state(&self, run: &Sorrow, foe: &Foe, place: Vec2, scene: &mut Scene) {
        let (kind, seconds) = (run.kind_of(foe), scene.seconds);
        let runes = |radius: f32, colour: Vec3| Sprite {
            axis: above(Vec2::from_angle(seconds), 0.0),
            cover: 0.5,
            ..Sprite::decal(Shape::Runes, above(place, DECAL_HEIGHT), radius, colour)
        };
        if looks_like_boss(run, foe) {
            let boss = run.foes.iter().map(|other| run.kind_of(other)).find(|other| other.boss).unwrap_or(kind);
            self.light_boss(&boss.look, place, self.arena.height_of(foe.id), 0.6, scene);
        }
        match (foe.state, &kind.ward) {
            (FoeState::Arriving, ..) if kind.boss && foe.turn == 0 => {}
            (FoeState::Arriving, ..) => scene.decals.push(runes(kind.radius + 0.5, self.look.enemy_light * 0.9)),
            (FoeState::Burrowing, ..) => {}
            (FoeState::Stunned, ..) if foe.statuses.frozen_ticks > 0 => {}
            (FoeState::Stunned, ..) => scene.particles.extend((0..5).map(|star| {
                let (radius, height, size) = if kind.boss {
                    (1.1, self.arena.height_of(foe.id), 0.26)
                } else {
                    (0.55, self.arena.height_of(foe.id) + 0.2, 0.14)
                };
                let round = Vec2::from_angle(4.0 * seconds + TAU * star as f32 / 5.0) * radius;
                Sprite {
                    lift: 3.0,
                    ..Sprite::particle(Shape::Star, above(place + round, height), size, GOLD_LIGHT * 1.5)
                }
            })),
            (_, Some(ward)) if is_warded(kind, &run.foes) => {
                scene.particles.push(Sprite {
                    progress: 0.8,
                    ..Sprite::particle(Shape::ShockRing, above(place, 2.0), 2.9, MENDING * 0.5)
                });
                for (_, pledge) in
                    run.foes.iter().zip(&run.arena.enemies.position).filter(|(other, _)| other.kind == ward.by.id)
                {
                    // Beads of healing flow to it. A solid line would pass for a beam.
                    scene.particles.extend((0..9).map(|bead| {
                        let along = (bead as f32 / 9.0 + 0.4 * seconds).fract();
                        let position = above(pledge.lerp(place, along), 1.2 + 4.0 * along * (1.0 - along));
                        Sprite { cover: 0.6, ..Sprite::particle(Shape::Star, position, 0.2, MENDING) }
                    }));
                }
            }
            _ if kind.regeneration.is_some_and(|rest| foe.unstruck_ticks > rest.after_ticks) => {
                scene.decals.push(runes(if kind.boss { 2.4 } else { kind.radius + 0.7 }, MENDING * 0.8))
            }
            _ if kind.look.ringed => scene.decals.push(ring(place, 1.5, self.look.enemy_light)),
            _ => {}
        }
    }

    fn draw_hazards(&self, run: &Sorrow, scene: &mut Scene) {
        let ([warns, rises, rests], ticks) = (GLASS_TICKS.map(|ticks| ticks as f32), run.glass_ticks() as f32);
        for place in &self.scenery.hazards {
            match run.realm().map(|realm| realm.hazard) {
                Some(Hazard::Glass) if ticks >= rises => {
                    let height = ((ticks - rises + 1.0) / 4.0).min((rests - ticks) / 8.0).min(1.0);
                    let look = Look { rim: 0.6, ..Look::default() };
                    scene.instances.push(Instance {
                        look,
                        ..Instance::new(self.models.spikes, above(*place, 1.1 * (height - 1.0)), 0.0)
                    });
                }
                Some(Hazard::Glass) if ticks >= warns => {
                    let square = Zone::lane(*place + Vec2::Y, Vec2::NEG_Y, 2.0, 1.0);
                    scene.decals.push(Sprite {
                        cover: 1.0,
                        lift: 0.1,
                        ..zone_decal(&square, DANGER, (ticks - warns) / (rises - warns))
                    });
                }
                _ => {}
            }
        }
    }
}

/// Water streams in over the ground.
fn draw_undertow(zone: &Zone, scene: &mut Scene) {
    for index in 0..40 {
        let speck = Speck::new(index, 0.9, scene.seconds);
        let outward = speck.birthplace(1.0, 1.0);
        let position = above(zone.origin, 0.15) + outward * (zone.reach + 5.0 * (1.0 - speck.age));
        let stream = Sprite::particle(Shape::Spark, position, 0.04, FROST * 0.5);
        scene.particles.push(Sprite { axis: outward * 0.7, opacity: speck.presence(), ..stream });
    }
}

/// A bed of embers whose edge is the fire's, under low flames.
fn burn(zone: &Zone, strength: f32, scene: &mut Scene) {
    let (centre, seed) = (above(zone.origin, DECAL_HEIGHT), zone.origin.x.to_bits());
    let bed = Sprite::decal(Shape::Pool, centre, 1.08 * zone.reach, vec3(0.16, 0.022, 0.003));
    scene.decals.push(Sprite { cover: 1.0, opacity: 0.85 * strength, detail: hash01(seed), ..bed });
    scene.lamps.push(Lamp {
        position: centre + Vec3::Y,
        colour: vec3(1.3, 0.45, 0.08) * strength,
        range: zone.reach + 2.0,
    });
    for index in 0..(7.0 * zone.reach).min(14.0) as u32 {
        let speck = Speck::new(seed.wrapping_add(index), 0.7, scene.seconds);
        let foot = centre + speck.birthplace(0.0, 0.85 * zone.reach);
        let size = 0.26 * speck.presence() * (0.7 + 0.6 * speck.luck(3));
        let flame = Sprite::particle(Shape::Flame, foot + Vec3::Y * 1.8 * size, size, vec3(1.3, 0.36, 0.03));
        let detail = 0.5 + 0.5 * (9.0 * speck.age + TAU * speck.luck(4)).sin();
        scene.particles.push(Sprite {
            axis: Vec3::Y * 2.3 * size,
            cover: 1.0,
            lift: 0.2,
            opacity: strength,
            detail,
            ..flame
        });
    }
}
