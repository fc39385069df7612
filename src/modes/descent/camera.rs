//! The camera and light of both views, and the hero's portrait while they are being made.

use glam::{Vec2, Vec3, vec3};

use super::{DescentView, centre_of};
use crate::render::{Atmosphere, Camera, Fog, Grade, Lamp, Look, Scene};
use crate::sim::descent::content::Category;
use crate::sim::descent::{Phase, Pos, Sight};
use crate::view::{Animator, GOLD_LIGHT, above, easing};

/// Where the hero stands in the sample room while they are being made.
const PORTRAIT_CELL: Pos = Pos::new(2, 2);

impl DescentView {
    /// The ASCII view has only this: a dark backdrop, whose edges redden at a wound.
    pub(super) fn set_camera_and_light(&self, sight: &Sight, scene: &mut Scene) {
        let death_fade = if matches!(sight.phase(), Phase::Dead(_)) { easing(1.6, self.over_seconds) } else { 0.0 };
        scene.camera = self.camera(1.0 + 0.27 * death_fade);
        // The fog and the shadows draw back with the camera.
        let reach = self.zoom.scale().recip().max(1.0);
        scene.atmosphere = Atmosphere {
            to_sun: vec3(-0.3, 0.86, 0.42).normalize(),
            sun: vec3(0.95, 0.88, 0.78),
            sky: vec3(0.4, 0.43, 0.52),
            bounce: vec3(0.24, 0.21, 0.19),
            fog: Fog {
                colour: vec3(0.004, 0.005, 0.008),
                origin: above(self.focus, 0.0),
                start: 16.0 * reach,
                end: 42.0 * reach,
            },
            shadow_ceiling: 4.0,
            shadow_distance: 80.0 * reach,
            ..Atmosphere::default()
        };
        let hero = sight.hero().body;
        let alarm =
            if 4 * hero.hp <= hero.max_hp && hero.hp > 0 { 0.2 + 0.06 * (4.0 * self.seconds).sin() } else { 0.0 };
        scene.grade = Grade {
            saturation: 1.0 - 0.7 * death_fade,
            vignette: 0.35,
            bloom: 0.9,
            edge_colour: vec3(0.75, 0.02, 0.02),
            edge_strength: (0.14 * self.pain * self.pain).max(alarm),
            ..Grade::default()
        };
    }

    /// The hero being made, beside the menu on a wide screen and above it on a tall one.
    pub(super) fn draw_portrait(&self, sight: &Sight, aspect: f32, scene: &mut Scene) {
        let (target, distance) =
            if aspect < 1.0 { (vec3(0.0, -2.3, 0.0), 16.0) } else { (vec3(1.6 * aspect, 1.1, 0.0), 7.8) };
        let stand = centre_of(PORTRAIT_CELL);
        scene.camera = Camera::looking_at(target + above(stand, 0.0), vec3(0.0, 0.3, 0.95) * distance, 36.0);
        self.set_air(sight, stand, 6.5, scene);
        scene.atmosphere.horizon = None;
        self.scenery.draw(stand, 30.0, scene);
        self.draw_door(Pos::new(3, 0), scene);
        self.draw_standing(
            self.ui.shown_form.unwrap_or(sight.hero().body.model),
            true,
            stand,
            Vec2::from_angle(1.1 + 0.3 * (0.5 * self.seconds).sin()),
            Vec3::ONE,
            scene,
        );
        let (body, weapon) =
            (scene.instances.last().copied(), sight.worn(Category::Weapon).and_then(|weapon| weapon.kind));
        scene.instances.extend(
            body.zip(weapon)
                .and_then(|(body, weapon)| self.models.gear.in_hand(&body, sight.hero().body.model, weapon)),
        );
        scene.lamps.push(Lamp {
            position: above(stand + Vec2::new(1.4, 2.0), 2.2),
            colour: GOLD_LIGHT * 0.6,
            range: 6.0,
        });
    }

    pub(super) fn draw_standing(
        &self,
        name: &str,
        is_hero: bool,
        place: Vec2,
        facing: Vec2,
        tint: Vec3,
        scene: &mut Scene,
    ) {
        let (figure, mut animator) = (self.models.figure(name, is_hero), Animator::new(facing, 0.0));
        animator.advance(figure, Vec2::ZERO, facing, self.seconds);
        scene.instances.push(animator.instance(figure, place, Look { tint, rim: 0.5, ..Look::default() }));
    }
}
