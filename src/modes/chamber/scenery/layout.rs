//! Where everything stands in one room. Large things are placed first, and small ones fill the gaps they leave.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Vec2, Vec3, vec3};

use super::prop::Prop;
use crate::sim::Rng;

const PERIMETER_TREES: usize = 10;
const PERIMETER_ROCKS: usize = 7;
/// The kerb model is one of this many arcs.
const KERB_ARCS: usize = 8;
pub const KERB: Range<f32> = 11.9..12.8;
/// The floor model is paved out to here, and along its two axes.
const COURT_RADIUS: f32 = 5.0;
const PATH_HALF_WIDTH: f32 = 1.2;
/// The fog is solid before the forest ends.
pub const FOREST: Range<f32> = 19.0..33.0;
/// Nothing may hide the ground within this radius from the camera.
const IN_SIGHT_RADIUS: f32 = 11.3;
/// A thing hides the ground this far toward -Z for each unit of its height: the cotangent of the camera's pitch.
const HIDDEN_PER_HEIGHT: f32 = 0.78;
/// Multiplies what stands deep in the forest, out of the sun.
const GLOOM: Vec3 = vec3(0.36, 0.56, 0.72);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub prop: Prop,
    /// On the ground, as (x, z).
    pub at: Vec2,
    pub yaw: f32,
    pub scale: f32,
    pub tint: Vec3,
}

impl Placement {
    fn plain(prop: Prop, at: Vec2, yaw: f32) -> Self {
        Self { prop, at, yaw, scale: 1.0, tint: Vec3::ONE }
    }

    /// Whether it comes between the camera and any of a disc of ground.
    fn hides(&self, centre: Vec2, radius: f32) -> bool {
        self.prop.bulk().iter().any(|&(height, spread)| {
            let hidden = self.at - Vec2::Y * height * self.scale * HIDDEN_PER_HEIGHT;
            hidden.distance(centre) < radius + spread * self.scale
        })
    }

    fn hides_the_arena(&self) -> bool {
        self.hides(Vec2::ZERO, IN_SIGHT_RADIUS)
    }

    fn footprint(&self) -> f32 {
        self.prop.footprint() * self.scale
    }
}

pub fn room(mut rng: Rng) -> Vec<Placement> {
    let floor_yaw = rng.between(0.0, TAU);
    let mut layout = Layout { rng, floor_yaw, placed: Vec::new() };
    layout.ring();
    layout.perimeter();
    layout.forest();
    layout.undergrowth();
    layout.grass();
    // The camera is always toward +Z. Drawing near things first spares the shading of what they hide.
    layout.placed.sort_by(|a, b| b.at.y.total_cmp(&a.at.y));
    layout.placed
}

struct Layout {
    rng: Rng,
    floor_yaw: f32,
    placed: Vec<Placement>,
}

impl Layout {
    /// The floors and the kerb, with a pillar or a brazier over each of its joints.
    fn ring(&mut self) {
        let turn = self.floor_yaw;
        self.placed
            .extend([Prop::ArenaFloor, Prop::ForestFloor].map(|floor| Placement::plain(floor, Vec2::ZERO, turn)));
        for arc in 0..KERB_ARCS {
            let yaw = turn + TAU * (arc as f32 + 0.5) / KERB_ARCS as f32;
            let on_joint =
                |prop: Prop| Placement::plain(prop, Vec2::from_angle(-yaw) * (KERB.start + prop.footprint()), yaw);
            let (pillar, brazier) = (on_joint(Prop::Pillar), on_joint(Prop::Brazier));
            self.placed.push(Placement::plain(Prop::Kerb, Vec2::ZERO, yaw));
            self.placed.push(if arc.is_multiple_of(2) || pillar.hides_the_arena() { brazier } else { pillar });
        }
    }

    fn perimeter(&mut self) {
        let trees: [Prop; PERIMETER_TREES] =
            std::array::from_fn(|index| [Prop::Oak, Prop::Rowan, Prop::Fir][index % 3]);
        let rocks: [Prop; PERIMETER_ROCKS] =
            std::array::from_fn(|index| if index % 3 == 1 { Prop::Menhir } else { Prop::Boulder });
        self.encircle(&rocks, 13.9, 0.9..1.25);
        self.encircle(&trees, 14.2, 0.85..1.05);
    }

    /// Spaces props round the ring, each as close in as it fits.
    fn encircle(&mut self, props: &[Prop], radius: f32, scales: Range<f32>) {
        let start = self.rng.between(0.0, TAU);
        for (index, &prop) in props.iter().enumerate() {
            let mut reach = radius;
            loop {
                let share = (index as f32 + self.rng.between(-0.4, 0.4)) / props.len() as f32;
                if self.try_place(prop, Vec2::from_angle(start + TAU * share) * reach, &scales) {
                    break;
                }
                reach += 0.03;
            }
        }
    }

    fn forest(&mut self) {
        const SPACING: f32 = 3.7;
        for _ in 0..900 {
            let (prop, scales) = if self.rng.chance(0.8) { (Prop::Fir, 0.85..1.3) } else { (Prop::Oak, 0.8..1.0) };
            let at = self.within(&FOREST);
            let crowded = |other: &Placement| other.prop.is_tree() && other.at.distance(at) < SPACING;
            if !self.placed.iter().any(crowded) {
                self.try_place(prop, at, &scales);
            }
        }
    }

    fn undergrowth(&mut self) {
        let verge = KERB.end + 0.3..16.0;
        self.scatter(Prop::Mushrooms, 13, 2, &(KERB.end + 0.3..19.0), 0.8..1.25);
        self.scatter(Prop::Bush, 22, 2, &verge, 0.8..1.3);
        self.scatter(Prop::Bush, 18, 2, &(16.0..22.0), 1.0..1.7);
        self.scatter(Prop::Fern, 40, 3, &verge, 0.75..1.25);
        self.scatter(Prop::Fern, 36, 2, &(16.0..22.0), 1.0..1.5);
    }

    fn grass(&mut self) {
        self.scatter(Prop::Flowers, 13, 3, &(COURT_RADIUS + 1.5..KERB.start), 0.8..1.15);
        self.scatter(Prop::Tuft, 46, 4, &(COURT_RADIUS..KERB.start), 0.55..1.05);
        self.scatter(Prop::Tuft, 50, 4, &(KERB.start - 0.35..KERB.start), 0.8..1.4);
        self.scatter(Prop::Tuft, 80, 3, &(KERB.end..18.0), 1.2..2.0);
    }

    /// Plants grow in company, so this sows `clusters` of up to `each`, between two radii.
    fn scatter(&mut self, prop: Prop, clusters: usize, each: usize, radii: &Range<f32>, scales: Range<f32>) {
        for _ in 0..clusters {
            let middle = self.within(radii);
            for _ in 0..each {
                let at = middle + self.rng.direction() * self.rng.between(0.1, 0.35 + 2.0 * prop.footprint());
                if radii.contains(&at.length()) {
                    self.try_place(prop, at, &scales);
                }
            }
        }
    }

    fn within(&mut self, radii: &Range<f32>) -> Vec2 {
        self.rng.direction() * self.rng.between(radii.start * radii.start, radii.end * radii.end).sqrt()
    }

    fn try_place(&mut self, prop: Prop, at: Vec2, scales: &Range<f32>) -> bool {
        let placement = self.varied(prop, at, scales);
        let fits = self.fits(&placement);
        if fits {
            self.placed.push(placement);
        }
        fits
    }

    fn varied(&mut self, prop: Prop, at: Vec2, scales: &Range<f32>) -> Placement {
        // A menhir shows its rune to the camera.
        let turn = if prop == Prop::Menhir { 0.5 } else { TAU / 2.0 };
        let warmth = self.rng.between(-0.14, 0.14);
        let own = vec3(1.0 + warmth, 1.0, 1.0 - warmth) * self.rng.between(0.88, 1.1);
        let depth = ((at.length() - 11.0) / 10.0).clamp(0.0, 1.0);
        let (yaw, scale) = (self.rng.between(-turn, turn), self.rng.between(scales.start, scales.end));
        Placement { prop, at, yaw, scale, tint: own * Vec3::ONE.lerp(GLOOM, depth) }
    }

    fn fits(&self, new: &Placement) -> bool {
        let crowds = |old: &Placement| old.at.distance(new.at) < old.footprint() + new.footprint();
        let smothers = |old: &Placement| old.prop == Prop::Brazier && new.hides(old.at - Vec2::Y, 0.0);
        !new.hides_the_arena() && !self.is_paved(new.at) && !self.placed.iter().any(|old| crowds(old) || smothers(old))
    }

    fn is_paved(&self, at: Vec2) -> bool {
        let on_floor = Vec2::from_angle(self.floor_yaw).rotate(at);
        at.length() < COURT_RADIUS || (at.length() < KERB.start - 0.4 && on_floor.abs().min_element() < PATH_HALF_WIDTH)
    }
}
