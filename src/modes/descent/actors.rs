//! The bodies of the creatures that the player knows of, hurrying after their cells.

use std::collections::BTreeMap;

use glam::{Quat, Vec2, Vec3, vec3};

use super::models::DescentModels;
use super::water::ripple;
use super::{CELL, auras, centre_of};
use crate::model::Role;
use crate::render::{Emphasis, Instance, Look, Scene, Shape, Sprite, Substance};
use crate::sim::descent::content::{Category, ItemKind, Mechanic, Rank, Tables};
use crate::sim::descent::{Attitude, CreatureView, HERO_ID, Pos, Sight, Tile};
use crate::sound::Cue;
use crate::view::{
    Animator, DECAL_HEIGHT, Feedback, Figure, GOLD_LIGHT, SILHOUETTE, above, easing, hero_ring, variety,
};

const LEAST_SPEED: f32 = 7.0;
/// Legs move no faster than this, however the body hurries.
const GAIT_SPEED: f32 = 5.5;
const STRIKE_SECONDS: f32 = 0.4;
const FALL_SECONDS: f32 = 0.9;
/// How far a body drops into a chasm before it is gone.
const PLUNGE_DEPTH: f32 = 6.0;
/// Over the height at which a flyer's model already hovers.
const FLYING_HEIGHT: f32 = 0.25;
/// How far a body sinks in shallow and in deep water: so many metres, but at most this share of its height.
const PADDLING: (f32, f32) = (0.16, 0.15);
const WADING: (f32, f32) = (0.6, 0.35);
/// Every figure leans back from the camera by this much, which shows more of its face and less of its crown.
const LEAN_RADIANS: f32 = 0.15;
/// A hero with no enemy in view turns to the camera after standing for this long.
const IDLE_SECONDS: f32 = 0.7;
/// A figure taller than this could hide the hero from the next cell, and so opens to show them.
const TALL: f32 = 2.3;

pub struct Actor {
    pub seen: CreatureView,
    pub place: Vec2,
    /// Of its feet, over the floor.
    pub height: f32,
    pub animator: Animator,
    /// The hero's, and their reflection's.
    pub weapon: Option<&'static ItemKind>,
    /// How long it has stood with nobody to face.
    idle_seconds: f32,
    /// What it stands in.
    footing: Tile,
    facing: Vec2,
    /// How far a blow has thrown it toward its target.
    lunge: Vec2,
    is_winding_up: bool,
}

#[derive(Default)]
pub struct Actors {
    pub living: BTreeMap<u32, Actor>,
    /// Each with how far through its fall it is.
    fallen: Vec<(Actor, f32)>,
    /// The same, for those on their way down a chasm.
    pub plunging: Vec<(Actor, f32)>,
}

/// Vermin are shown larger than life, or they would be lost among the dressing.
pub fn enlargement(figure: &Figure) -> f32 {
    (1.45 / figure.height).clamp(1.0, 1.35)
}

impl Actor {
    pub fn shown_at(&self) -> Vec2 {
        self.place + self.lunge
    }

    pub fn strike(&mut self, role: Role, at: Vec2, reach: f32) {
        self.facing = (at - self.place).normalize_or(self.facing);
        (self.lunge, self.idle_seconds) = (self.facing * reach, 0.0);
        self.animator.strike(role, self.facing, STRIKE_SECONDS);
    }

    fn is_in_water(&self) -> bool {
        self.footing.is_water() && !self.seen.is_flying
    }

    fn resting_height(&self, stature: f32) -> f32 {
        let (metres, share) = match self.footing {
            _ if self.seen.is_flying && self.seen.hp > 0 => return FLYING_HEIGHT,
            Tile::Water => PADDLING,
            Tile::DeepWater => WADING,
            _ => return 0.0,
        };
        -metres.min(share * stature)
    }

    /// Returns whether a foot came down.
    fn advance(&mut self, models: &DescentModels, hero: Vec2, seconds: f32) -> bool {
        let (from, goal) = (self.place, centre_of(self.seen.pos));
        let gap = from.distance(goal);
        self.place = if gap > 4.0 * CELL {
            goal
        } else {
            from.move_towards(goal, (gap * easing(9.0, seconds)).max(LEAST_SPEED * seconds))
        };
        self.lunge *= 1.0 - easing(12.0, seconds);
        let is_facing_hero = self.seen.attitude == Attitude::Hunting && gap == 0.0;
        self.facing = (if is_facing_hero { hero } else { goal } - from).normalize_or(self.facing);
        self.idle_seconds = if gap == 0.0 { self.idle_seconds + seconds } else { 0.0 };
        if self.seen.id == HERO_ID && self.idle_seconds > IDLE_SECONDS {
            self.facing = Vec2::new(0.5_f32.copysign(self.facing.x), 0.866);
        }
        self.animator.wind_up(self.is_winding_up.then_some(Role::Windup), seconds);
        let velocity = ((self.place - from) / seconds.max(1e-4)).clamp_length_max(GAIT_SPEED);
        let lived = if self.seen.attitude == Attitude::Asleep { 0.3 * seconds } else { seconds };
        let figure = models.figure(self.seen.model, self.seen.id == HERO_ID);
        self.height += (self.resting_height(figure.height) - self.height) * easing(10.0, seconds);
        self.animator.advance(figure, velocity, self.facing, lived)
    }

    fn body(&self, tables: &Tables, models: &DescentModels, crumble: f32) -> Instance {
        let (seen, is_hero) = (&self.seen, self.seen.id == HERO_ID);
        let (figure, is_faint) = (models.figure(seen.model, is_hero), !seen.is_in_view || seen.is(Mechanic::Invisible));
        let status_tint = seen.statuses.iter().filter_map(|(status, _)| tables[status].tint).last();
        let tint = match seen.attitude {
            Attitude::Ally => vec3(0.55, 1.15, 0.8),
            _ if is_faint => vec3(0.7, 0.9, 1.3),
            Attitude::Hero => status_tint.map_or(Vec3::ONE, |tint| tint.lerp(Vec3::ONE, 0.6)),
            _ if !is_hero && seen.species.model == "hero" => status_tint.unwrap_or(vec3(0.5, 0.7, 1.2)),
            _ => status_tint.unwrap_or(Vec3::ONE),
        };
        let flash_colour = if is_hero { vec3(1.0, 0.1, 0.05) } else { vec3(1.0, 0.9, 0.75) };
        let emphasis = match seen.attitude {
            Attitude::Hero => Emphasis::Subject,
            _ if seen.is_foe() => Emphasis::Threat,
            _ => Emphasis::None,
        };
        let look = Look {
            tint,
            emphasis,
            flash: 0.4 * self.animator.flash,
            flash_colour,
            rim: if is_faint { 1.0 } else { 0.6 },
            crumble,
            opacity: if is_faint && !is_hero { 0.7 } else { 1.0 },
            // The player must find the hero even when nobody else can.
            substance: if is_faint && !is_hero { Substance::Glass } else { Substance::Solid },
            casts_shadow: !is_faint,
            fades: !is_hero && figure.height > TALL,
            ..Look::default()
        };
        let instance = self.animator.instance(figure, self.shown_at(), look);
        let scale = instance.scale * enlargement(figure) * if seen.is_champion { 1.15 } else { 1.0 };
        let rotation = Quat::from_rotation_x(if seen.hp > 0 { -LEAN_RADIANS } else { 0.0 }) * instance.rotation;
        Instance { scale, rotation, position: instance.position + Vec3::Y * self.height, ..instance }
    }

    fn draw(&self, tables: &Tables, models: &DescentModels, crumble: f32, scene: &mut Scene) {
        let (seen, is_hero) = (&self.seen, self.seen.id == HERO_ID);
        let body = self.body(tables, models, crumble);
        scene.instances.push(body);
        scene.instances.extend(self.weapon.and_then(|weapon| models.gear.in_hand(&body, seen.model, weapon)));
        for (status, _) in seen.statuses.iter().filter(|_| seen.hp > 0 && seen.is_in_view) {
            let height = models.figure(seen.model, is_hero).height;
            auras::draw(&tables[status], above(self.shown_at(), self.height), height, seen.id, scene);
        }
        if self.is_in_water() && seen.is_in_view {
            let age = (0.6 * scene.seconds + variety(seen.id)).fract();
            scene.decals.push(ripple(above(self.place, 0.0), 1.1, age, 1.0));
        }
        if is_hero {
            scene.decals.push(Sprite { axis: above(self.facing, 0.0), ..hero_ring(self.place) });
            scene.silhouette = Some(SILHOUETTE);
        }
        let ring = match seen.species.rank {
            _ if crumble > 0.0 || is_hero => return,
            _ if seen.is_shielded => vec3(0.4, 0.8, 1.6),
            _ if seen.attitude == Attitude::Ally => vec3(0.15, 1.3, 0.4),
            Rank::Common if !seen.is_champion => vec3(1.5, 0.16, 0.06),
            _ => GOLD_LIGHT * 1.5,
        };
        // A dark pool parts each from the floor, and the ring on it tells its side and its cell.
        let (foot, radius) = (above(self.place, DECAL_HEIGHT), if seen.species.is_boss() { 1.25 } else { 0.7 });
        scene.decals.push(Sprite {
            cover: 1.0,
            opacity: 0.6,
            ..Sprite::decal(Shape::Glow, foot, 1.6 * radius, Vec3::ZERO)
        });
        scene.decals.push(Sprite { cover: 1.0, lift: 0.1, ..Sprite::decal(Shape::FootRing, foot, radius, ring) });
    }
}

impl Actors {
    /// Gives a body to each creature that has just come into view.
    pub fn add_newly_seen(&mut self, sight: &Sight) {
        for seen in sight.creatures() {
            let facing = Vec2::Y;
            let (place, animator) = (centre_of(seen.pos), Animator::new(facing, variety(seen.id)));
            self.living.entry(seen.id).or_insert(Actor {
                seen,
                place,
                height: 0.0,
                animator,
                weapon: None,
                idle_seconds: 0.0,
                footing: Tile::Floor,
                facing,
                lunge: Vec2::ZERO,
                is_winding_up: false,
            });
        }
    }

    /// Forgets those that are no longer known, so that no body gives away more than the rules do.
    pub fn follow(&mut self, sight: &Sight) {
        let (known, warnings) = (sight.creatures(), sight.warnings());
        self.living.retain(|id, actor| {
            let seen = known.iter().find(|seen| seen.id == *id);
            actor.seen = seen.copied().unwrap_or(actor.seen);
            actor.footing = sight.ground(actor.seen.pos).map_or(Tile::Floor, |ground| ground.tile);
            let is_armed = actor.seen.model == sight.hero().class.model;
            actor.weapon = sight.worn(Category::Weapon).and_then(|weapon| weapon.kind).filter(|_| is_armed);
            actor.is_winding_up = warnings.iter().any(|warning| warning.id == *id);
            seen.is_some()
        });
    }

    /// Poses everyone as they would stand by now, for a run that is met part of the way through.
    pub fn settle(&mut self, sight: &Sight, models: &DescentModels) {
        self.follow(sight);
        if sight.hero().body.hp <= 0 {
            self.knock_down(HERO_ID);
        }
        self.advance(models, FALL_SECONDS, &mut Feedback::new());
    }

    pub fn knock_down(&mut self, id: u32) {
        if let Some(mut actor) = self.living.remove(&id) {
            actor.animator.die(0.55 * FALL_SECONDS);
            (actor.is_winding_up, actor.seen.hp) = (false, 0);
            self.fallen.push((actor, 0.0));
        }
    }

    pub fn send_over_the_edge(&mut self, id: u32, into: Pos) {
        if let Some(mut actor) = self.living.remove(&id) {
            (actor.is_winding_up, actor.seen.pos) = (false, into);
            self.plunging.push((actor, 0.0));
        }
    }

    pub fn advance(&mut self, models: &DescentModels, seconds: f32, feedback: &mut Feedback) {
        let hero = self.living.get(&HERO_ID).map_or(Vec2::ZERO, |hero| hero.place);
        let is_peaceful = self.living.values().all(|actor| !actor.seen.is_foe() || !actor.seen.is_in_view);
        for (id, actor) in &mut self.living {
            actor.idle_seconds *= f32::from(is_peaceful);
            if actor.advance(models, hero, seconds) && *id == HERO_ID && !actor.seen.is_flying {
                feedback.play(if actor.is_in_water() { Cue::Splash } else { Cue::Footstep });
            }
        }
        self.plunging.retain_mut(|(actor, progress)| {
            actor.place = actor.place.lerp(centre_of(actor.seen.pos), easing(12.0, seconds));
            *progress += seconds / FALL_SECONDS;
            *progress < 1.0
        });
        self.fallen.retain_mut(|(actor, progress)| {
            actor.advance(models, hero, seconds);
            // The hero stays where they fell.
            *progress += if actor.seen.id == HERO_ID { 0.0 } else { seconds / FALL_SECONDS };
            *progress < 1.0
        });
    }

    pub fn draw(&self, tables: &Tables, models: &DescentModels, scene: &mut Scene) {
        self.living.values().for_each(|actor| actor.draw(tables, models, 0.0, scene));
        self.fallen
            .iter()
            .for_each(|(actor, progress)| actor.draw(tables, models, (2.0 * progress - 1.0).max(1e-3), scene));
        for (actor, progress) in &self.plunging {
            let mut body = actor.body(tables, models, 0.0);
            body.position.y -= PLUNGE_DEPTH * progress * progress;
            body.rotation *= Quat::from_rotation_x(-2.4 * progress);
            (body.scale, body.look.tint) = (body.scale * (1.0 - progress.powi(3)), body.look.tint * (1.0 - progress));
            scene.instances.push(body);
        }
    }
}
