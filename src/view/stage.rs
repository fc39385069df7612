//! A lit dais on which one figure shows a role over and over, just as the game would play it.

use glam::{Quat, Vec2, Vec3, vec2, vec3};

use super::{Animator, Built, Cliff, Figure, Region, Slab, Slot, Terrain};
use crate::model::{MeshBuilder, Role};
use crate::render::{Atmosphere, Camera, Fog, Grade, Lamp, Look, Material, Models, Pattern, Scene, srgb};

const RADIUS: f32 = 1.7;
const FOV_DEGREES: f32 = 26.0;
/// The height that is kept in view, in metres. It is the same for any usual figure, so that a change of size shows.
const ROOM: f32 = 3.6;
/// How long it stands, or lies, before it shows its role again.
const PAUSE_SECONDS: f32 = 0.7;

/// What to show, and where.
#[derive(Clone, Copy)]
pub struct StageView {
    pub role: Role,
    /// The part of the screen that is free, in shares of the whole.
    pub middle: Vec2,
    pub size: Vec2,
    pub orbit_radians: f32,
}

impl Default for StageView {
    fn default() -> Self {
        Self { role: Role::Idle, middle: Vec2::splat(0.5), size: Vec2::ONE, orbit_radians: 0.6 }
    }
}

pub struct Stage {
    dais: Terrain,
    arrow: Built,
    animator: Animator,
    role: Role,
    /// Since the role was last begun.
    seconds: f32,
}

impl Stage {
    pub fn new(models: &mut Models) -> Self {
        let (mut dais, disc) = (Terrain::new(models), Region::disc(Vec2::ZERO, RADIUS));
        dais.reset(Vec2::splat(-4.0), Vec2::splat(4.0), 1);
        dais.materials[0] = Material { scale: 0.7, ..Material::new(Pattern::Flagstones, srgb(0x5f6e66)) };
        dais.add_slab(&disc, Slab { cliff: Some(Cliff::island(srgb(0x3c4742), 2.5)), ..Slab::default() });
        dais.shade(&disc.inverted(), 1.2, 0.6);

        let (mut arrow, mut mesh) = (Built::new(models), MeshBuilder::default());
        let (at, gold) = (|x: f32, z: f32| vec3(x, 0.02, z), srgb(0xf5cd6e));
        mesh.triangle([at(0.0, 1.6), at(0.26, 1.15), at(-0.26, 1.15)], gold);
        mesh.quad([at(-0.08, 1.15), at(0.08, 1.15), at(0.08, 0.6), at(-0.08, 0.6)], gold);
        arrow.set(mesh);
        Self { dais, arrow, animator: Animator::new(Vec2::Y, 0.0), role: Role::Idle, seconds: 0.0 }
    }

    pub fn animate(&mut self, figure: &Figure, slot: Slot, role: Role, seconds: f32) {
        let lasts = figure.seconds(role).clamp(0.5, 1.4);
        self.seconds += seconds;
        if role != self.role || self.seconds > lasts + PAUSE_SECONDS {
            if self.role == Role::Death {
                self.animator = Animator::new(Vec2::Y, 0.0);
            }
            (self.role, self.seconds) = (role, 0.0);
            match role {
                Role::Idle | Role::Run | Role::Windup | Role::Gather => {}
                Role::Death => self.animator.die(lasts),
                Role::Flinch => self.animator.take_blow(Vec2::ZERO),
                _ => self.animator.strike(role, Vec2::Y, lasts.min(0.7)),
            }
        }
        let is_held = matches!(role, Role::Windup | Role::Gather) && self.seconds < lasts;
        self.animator.wind_up(is_held.then_some(role), seconds);
        let speed = if role == Role::Run { slot.natural_speed() } else { 0.0 };
        self.animator.advance(figure, Vec2::Y * speed, Vec2::Y, seconds);
    }

    pub fn draw(&mut self, figure: &Figure, view: &StageView, aspect: f32, scene: &mut Scene) {
        scene.clear();
        // The light goes round with the camera, so that no side is seen in the dark.
        let orbit = Quat::from_rotation_y(-view.orbit_radians);
        let room = ROOM.max(1.45 * figure.height);
        let height_seen = room / view.size.y.min(0.9 * view.size.x * aspect);
        let distance = height_seen / 2.0 / (FOV_DEGREES / 2.0).to_radians().tan();
        let tilt = orbit * Quat::from_rotation_x(-0.3);
        let aside = (0.5 - view.middle) * vec2(aspect, -1.0) * height_seen;
        let target = Vec3::Y * (room / 2.0 - 1.05) + tilt * aside.extend(0.0);
        scene.camera = Camera::looking_at(target, tilt * Vec3::Z * distance, FOV_DEGREES);
        scene.atmosphere = Atmosphere {
            to_sun: orbit * vec3(-0.45, 0.75, 0.6),
            sky: vec3(0.34, 0.42, 0.5),
            fog: Fog { colour: srgb(0x0a1714), origin: Vec3::Y * 3.0, start: 3.5, end: 4.8 },
            horizon: Some(srgb(0x1b3530)),
            shadow_distance: distance + 2.0 * ROOM,
            ..Atmosphere::default()
        };
        scene.grade = Grade { vignette: 0.4, bloom: 0.4, ..Grade::default() };
        scene.lamps.push(Lamp { position: orbit * vec3(1.8, 1.8, -1.6), colour: vec3(2.2, 1.2, 0.5), range: 5.0 });
        self.dais.draw(scene);
        self.arrow.draw(Look { casts_shadow: false, ..Look::default() }, scene);
        scene.instances.push(self.animator.instance(figure, Vec2::ZERO, Look { rim: 0.4, ..Look::default() }));
    }
}
