//! Draws what can hurt: warnings, shots, fire and glass, and the signs of each enemy's state.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::SorrowView;
use crate::render::{Instance, Look, Scene, Shape, Sprite};
use crate::sim::TICK_SECONDS;
use crate::sim::arena::Zone;
use crate::sim::sorrow::movement::GLASS_TICKS;
use crate::sim::sorrow::tables::{Effect, Hazard, MissileShape};
use crate::sim::sorrow::{Foe, FoeState, Shot, Sorrow, is_warded};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, Speck, above, yaw_toward, zone_decal};

const DANGER: Vec3 = vec3(1.0, 0.075, 0.04);
pub const MENDING: Vec3 = vec3(0.12, 1.0, 0.35);
pub const FROST: Vec3 = vec3(0.25, 0.7, 1.0);
const FLIGHT_HEIGHT: f32 = 0.9;

fn ring(place: Vec2, radius: f32, colour: Vec3) -> Sprite {
    Sprite { progress: 0.75, ..Sprite::decal(Shape::ShockRing, above(place, DECAL_HEIGHT), radius, colour) }
}

impl SorrowView {
    pub(super) fn draw_threats(&self, run: &Sorrow, lag: f32, scene: &mut Scene) {
        for threat in &run.threats {
            let progress = 1.0 - (threat.ticks_left as f32 + lag) / threat.warning_ticks.max(1) as f32;
            match threat.effect {
                effect if !effect.is_harmful() => {
                    scene.decals.push(ring(threat.zone.origin, threat.zone.reach * progress, MENDING))
                }
                _ => scene.decals.push(Sprite {
                    cover: 0.85,
                    opacity: (progress * 9.0).clamp(0.0, 1.0),
                    ..zone_decal(&threat.zone, DANGER, progress)
                }),
            }
            if threat.effect == Effect::Undertow {
                for wave in 0..3 {
                    let inward = (scene.seconds * 0.9 + wave as f32 / 3.0).fract();
                    scene.decals.push(ring(threat.zone.origin, 11.0 * (1.0 - inward), FROST * inward));
                }
            }
        }
        for fire in &run.fires {
            burn(&fire.zone, (fire.ticks_left as f32 / 40.0).min(1.0), scene);
        }
        run.shots.iter().for_each(|shot| self.draw_shot(run, shot, lag, scene));
        for (index, foe) in run.foes.iter().enumerate() {
            self.draw_signs(run, foe, run.arena.enemies.position[index] - run.arena.enemies.step[index] * lag, scene);
        }
        self.draw_hazards(run, scene);
    }

    fn draw_shot(&self, run: &Sorrow, shot: &Shot, lag: f32, scene: &mut Scene) {
        let place = shot.position - shot.velocity(run.tables()) * TICK_SECONDS * lag;
        let (position, along) = (above(place, FLIGHT_HEIGHT), above(shot.direction, 0.0));
        let look = &run.tables().missiles[shot.missile].look;
        let colour = look.light.unwrap_or(if shot.is_hostile() { self.look.enemy_light } else { GOLD_LIGHT });
        scene.particles.push(Sprite {
            axis: along * 1.1,
            ..Sprite::particle(Shape::Glow, position - along * 0.5, 0.22, colour * 1.2)
        });
        match look.shape {
            MissileShape::Arrow => scene.instances.push(Instance {
                rotation: yaw_toward(shot.direction),
                scale: 1.3,
                ..Instance::new(self.models.arrow, position, 0.0)
            }),
            MissileShape::Crescent => {
                let crescent = Sprite::decal(Shape::Crescent, position - along * 1.2, 1.6, colour * 1.6);
                scene.decals.push(Sprite { axis: along, detail: 1.5, progress: 0.3, ..crescent });
            }
            // A dark rim and a white heart show on any floor.
            MissileShape::Orb | MissileShape::Sliver | MissileShape::Disc | MissileShape::Axe => {
                scene.decals.push(Sprite::decal(Shape::Glow, above(place, DECAL_HEIGHT), 0.8, colour * 0.35));
                for (size, colour) in [(0.5, Vec3::ZERO), (0.38, colour * 2.2), (0.2, Vec3::splat(2.5))] {
                    scene.particles.push(Sprite {
                        axis: along * size * 1.3,
                        cover: 1.0,
                        lift: 0.6,
                        ..Sprite::particle(Shape::Flake, position, size, colour)
                    });
                }
            }
        }
    }

    fn draw_signs(&self, run: &Sorrow, foe: &Foe, place: Vec2, scene: &mut Scene) {
        let (kind, seconds) = (run.kind_of(foe), scene.seconds);
        let runes = |radius: f32, colour: Vec3| Sprite {
            axis: above(Vec2::from_angle(seconds), 0.0),
            cover: 0.5,
            ..Sprite::decal(Shape::Runes, above(place, DECAL_HEIGHT), radius, colour)
        };
        match (foe.state, kind.chill, &kind.ward) {
            (FoeState::Arriving, ..) => scene.decals.push(runes(kind.radius + 0.7, self.look.enemy_light * 1.6)),
            (FoeState::Stunned, ..) => scene.particles.extend((0..5).map(|star| {
                let round = Vec2::from_angle(4.0 * seconds + TAU * star as f32 / 5.0) * 1.3;
                Sprite { lift: 3.0, ..Sprite::particle(Shape::Star, above(place + round, 4.2), 0.4, GOLD_LIGHT * 1.5) }
            })),
            (_, Some(chill), _) => scene.decals.push(ring(place, chill.range, FROST * 0.35)),
            (_, _, Some(ward)) if is_warded(kind, &run.foes) => {
                scene.decals.push(runes(2.3, MENDING * 1.5));
                scene.particles.push(Sprite {
                    lift: 3.0,
                    progress: 0.3,
                    ..Sprite::particle(Shape::ShockRing, above(place, 2.0), 2.9, MENDING * 0.7)
                });
                for (_, pledge) in
                    run.foes.iter().zip(&run.arena.enemies.position).filter(|(other, _)| other.kind == ward.by.id)
                {
                    let tether =
                        Sprite::particle(Shape::Spark, above(place.midpoint(*pledge), 1.6), 0.1, MENDING * 1.2);
                    scene.particles.push(Sprite { axis: above(*pledge - place, 0.0) * 0.55, ..tether });
                }
            }
            _ if kind.regeneration.is_some_and(|rest| foe.unstruck_ticks > rest.after_ticks) => {
                scene.decals.push(runes(2.4, MENDING * 1.5))
            }
            _ if kind.look.ringed => scene.decals.push(ring(place, 1.5, self.look.enemy_light)),
            _ => {}
        }
        if foe.tough {
            scene.decals.push(ring(place, kind.radius + 0.45, GOLD_LIGHT));
        }
    }

    fn draw_hazards(&self, run: &Sorrow, scene: &mut Scene) {
        let ([warns, rises, rests], ticks) = (GLASS_TICKS.map(|ticks| ticks as f32), run.glass_ticks() as f32);
        for place in &self.island.hazards {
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
                        cover: 0.85,
                        lift: 0.4,
                        ..zone_decal(&square, DANGER, (ticks - warns) / (rises - warns))
                    });
                }
                Some(Hazard::Lava) => scene.decals.push(Sprite::decal(
                    Shape::Glow,
                    above(*place, DECAL_HEIGHT),
                    2.6,
                    vec3(0.2, 0.05, 0.0),
                )),
                _ => {}
            }
        }
    }
}

fn burn(zone: &Zone, strength: f32, scene: &mut Scene) {
    let (centre, seed) = (above(zone.origin, DECAL_HEIGHT), zone.origin.x.to_bits());
    scene.decals.push(Sprite {
        cover: 0.8,
        opacity: strength,
        ..Sprite::decal(Shape::Glow, centre, 1.8 * zone.reach, vec3(1.1, 0.2, 0.01))
    });
    scene.decals.push(ring(zone.origin, zone.reach, vec3(1.4, 0.4, 0.03) * strength));
    for index in 0..16 {
        let speck = Speck::new(seed.wrapping_add(index), 0.7, scene.seconds);
        scene.particles.push(speck.flame(centre, 0.9 * zone.reach, strength));
    }
}
