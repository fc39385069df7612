//! Draws what can hurt: warnings, fire and glass, and the state of each enemy.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::SorrowView;
use super::findable;
use crate::render::{Instance, Look, Scene, Shape, Sprite};
use crate::sim::arena::{Form, Zone};
use crate::sim::sorrow::movement::GLASS_TICKS;
use crate::sim::sorrow::tables::{Effect, Hazard};
use crate::sim::sorrow::{Foe, FoeState, Sorrow, is_warded};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, Speck, above, dial, zone_decal};

const DANGER: Vec3 = vec3(1.0, 0.075, 0.04);
pub const MENDING: Vec3 = vec3(0.12, 1.0, 0.35);
pub const FROST: Vec3 = vec3(0.25, 0.7, 1.0);

fn ring(place: Vec2, radius: f32, colour: Vec3) -> Sprite {
    Sprite { progress: 0.75, ..Sprite::decal(Shape::ShockRing, above(place, DECAL_HEIGHT), radius, colour) }
}

impl SorrowView {
    pub(super) fn draw_threats(&self, run: &Sorrow, lag: f32, scene: &mut Scene) {
        let hero = run.arena.hero.position - run.arena.hero.step * lag;
        let place = |index: usize| run.arena.enemies.position[index] - run.arena.enemies.step[index] * lag;
        (0..run.foes.len()).for_each(|index| self.draw_conditions(run, index, place(index), scene));
        if run.tables().has_signs() {
            findable::thin_over(hero, scene);
            findable::point_out(hero, self.arena.hero_figure.height, run.foes.len(), scene);
        }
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
                    let radius = 0.6 + 1.6 * (1.0 - progress);
                    scene.decals.push(dial(zone.origin, radius, self.look.enemy_light * 2.0, 1.0, 8))
                }
                effect if !effect.is_harmful() => {
                    scene.decals.push(ring(threat.zone.origin, threat.zone.reach * progress, MENDING))
                }
                _ => scene.decals.push(Sprite {
                    cover: 0.85,
                    opacity: (progress * 9.0).clamp(0.0, 1.0),
                    ..zone_decal(&zone, DANGER, progress)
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
        self.draw_shots(run, lag, scene);
        for (index, foe) in run.foes.iter().enumerate() {
            self.draw_state(run, foe, place(index), scene);
        }
        self.draw_hazards(run, scene);
    }

    fn draw_state(&self, run: &Sorrow, foe: &Foe, place: Vec2, scene: &mut Scene) {
        let (kind, seconds) = (run.kind_of(foe), scene.seconds);
        let runes = |radius: f32, colour: Vec3| Sprite {
            axis: above(Vec2::from_angle(seconds), 0.0),
            cover: 0.5,
            ..Sprite::decal(Shape::Runes, above(place, DECAL_HEIGHT), radius, colour)
        };
        match (foe.state, kind.chill, &kind.ward) {
            (FoeState::Arriving, ..) => scene.decals.push(runes(kind.radius + 0.7, self.look.enemy_light * 1.6)),
            (FoeState::Burrowing, ..) => return,
            (FoeState::Stunned, ..) if foe.statuses.frozen_ticks > 0 => {}
            (FoeState::Stunned, ..) => scene.particles.extend((0..5).map(|star| {
                let (radius, height, size) =
                    if kind.boss { (1.3, 4.2, 0.4) } else { (0.55, self.arena.height_of(foe.id) + 0.2, 0.22) };
                let round = Vec2::from_angle(4.0 * seconds + TAU * star as f32 / 5.0) * radius;
                Sprite {
                    lift: 3.0,
                    ..Sprite::particle(Shape::Star, above(place + round, height), size, GOLD_LIGHT * 1.5)
                }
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
                scene.decals.push(runes(if kind.boss { 2.4 } else { kind.radius + 0.7 }, MENDING * 1.5))
            }
            _ if kind.look.ringed => scene.decals.push(ring(place, 1.5, self.look.enemy_light)),
            _ => {}
        }
        if foe.tough && foe.mark.is_none() {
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
