//! A body with no bones. Its joints slide rather than turn, which squashes and stretches what lies between them.

use glam::{Affine3, Vec3, vec3};

use crate::math::{circle, mix, ramp, rotation};
use crate::model::Model;
use crate::shape::{Mesh, Weights};
use crate::skeleton::{Clip, JointId, Pose, Skeleton};

const LOBES: usize = 6;
/// The heights of the ring of lobes round its girth, and of its top.
const GIRTH: f32 = 0.16;
const TOP: f32 = 0.84;
const RADIUS: f32 = 0.5;

#[derive(Clone, Copy)]
struct Shape {
    /// Against the height at rest. It widens as it flattens.
    height: f32,
    /// How far the top is from over the foot, and the foot from the origin, in metres.
    lean: Vec3,
    travel: Vec3,
    /// Degrees that the core has keeled over.
    slump: f32,
}

impl Shape {
    const REST: Self = Self::new(1.0, 0.0, 0.0);

    const fn new(height: f32, lean: f32, ahead: f32) -> Self {
        Self { height, lean: vec3(0.0, 0.0, lean), travel: vec3(0.0, 0.0, ahead), slump: 0.0 }
    }

    fn lerp(self, to: Self, share: f32) -> Self {
        Self {
            height: mix(self.height, to.height, share),
            lean: self.lean.lerp(to.lean, share),
            travel: self.travel.lerp(to.travel, share),
            slump: mix(self.slump, to.slump, share),
        }
    }

    fn moved(self, point: Vec3) -> Vec3 {
        let spread = 1.0 + 0.5 * (1.0 - self.height);
        point * vec3(spread, self.height, spread) + self.lean * point.y / TOP + self.travel
    }
}

pub struct Jelly {
    skeleton: Skeleton,
    core: JointId,
    foot: JointId,
    top: JointId,
    lobes: [JointId; LOBES],
}

impl Jelly {
    pub fn new() -> Self {
        let mut skeleton = Skeleton::default();
        let core = skeleton.add("Hips", None, Vec3::Y * 0.5);
        let foot = skeleton.add("Foot", Some(core), Vec3::ZERO);
        let spine = skeleton.add("Spine", Some(foot), Vec3::Y * GIRTH);
        let top = skeleton.add("Head", Some(spine), Vec3::Y * TOP);
        let lobes = std::array::from_fn(|index| {
            let around = circle(index as f32 / LOBES as f32) * RADIUS;
            skeleton.add(format!("Lobe.{}", index + 1), Some(foot), vec3(around.y, GIRTH, around.x))
        });
        Self { skeleton, core, foot, top, lobes }
    }

    /// Binds the jelly itself.
    pub fn bind(&self, part: Mesh) -> Mesh {
        part.bound_by(|vertex| self.weights(vertex.position))
    }

    /// Places something hard, which rides on the jelly without bending.
    pub fn embed(&self, part: Mesh, at: Vec3) -> Mesh {
        part.at(at).bound_by(|_| self.weights(at))
    }

    /// Binds something driven into the core, which falls over when the jelly melts.
    pub fn impale(&self, part: Mesh) -> Mesh {
        part.bound(self.core)
    }

    pub fn into_model(self, mesh: Mesh) -> Model {
        let (rest, coiled, flung) = (Shape::REST, Shape::new(0.62, -0.24, 0.0), Shape::new(1.15, 0.5, 0.22));
        let melted = |height: f32| Shape { slump: 84.0, ..Shape::new(height, 0.0, 0.0) };
        let clips = vec![
            self.wobble(),
            self.hop(),
            self.keyed(
                "Windup",
                &[
                    (0.0, rest),
                    (0.08, Shape::new(1.14, 0.04, 0.0)),
                    (0.26, Shape::new(0.55, -0.28, 0.0)),
                    (0.35, coiled),
                ],
            ),
            self.keyed(
                "Attack",
                &[
                    (0.0, coiled),
                    (0.08, flung),
                    (0.2, Shape::new(0.6, 0.36, 0.3)),
                    (0.4, Shape::new(1.14, -0.1, 0.05)),
                    (0.55, rest),
                ],
            ),
            self.keyed(
                "Hit",
                &[(0.0, rest), (0.05, Shape::new(0.66, -0.24, 0.0)), (0.16, Shape::new(1.14, 0.08, 0.0)), (0.25, rest)],
            ),
            self.keyed(
                "Death",
                &[
                    (0.0, rest),
                    (0.14, Shape::new(1.4, -0.1, 0.0)),
                    (0.38, melted(0.13)),
                    (0.48, melted(0.24)),
                    (0.7, melted(0.13)),
                ],
            ),
        ];
        Model { mesh, skeleton: self.skeleton, clips, texture: None }
    }

    /// The weights are linear in height, so that a squash is even and nothing is pushed through the floor.
    fn weights(&self, point: Vec3) -> Weights {
        let bearing = (libm::atan2f(point.x, point.z) / std::f32::consts::TAU + 1.0) * LOBES as f32;
        let lobe = |step: usize| self.lobes[(bearing as usize + step) % LOBES];
        let girth = Weights::from(lobe(0)).blend(lobe(1), bearing.fract());
        let lower = Weights::from(self.foot).blend(girth, (point.y / GIRTH).clamp(0.0, 1.0));
        lower.blend(self.top, ((point.y - GIRTH) / (TOP - GIRTH)).clamp(0.0, 1.0))
    }

    fn wobble(&self) -> Clip {
        const SECONDS: f32 = 2.0;
        Clip::sampled("Idle", SECONDS, 12.0, |time| {
            let (sway, breath) = (circle(time / SECONDS), circle(2.0 * time / SECONDS).y);
            self.pose(Shape {
                height: 1.0 + 0.08 * breath,
                lean: vec3(0.06 * sway.y, 0.0, 0.03 * sway.x),
                ..Shape::REST
            })
        })
    }

    /// It lands ahead, squashes while the ground carries it back, and springs off again.
    fn hop(&self) -> Clip {
        const SPEED: f32 = 1.8;
        const SECONDS: f32 = 0.44;
        let half = SPEED * SECONDS / 4.0;
        let clip = Clip::sampled("Run", SECONDS, 24.0 / SECONDS, |time| {
            let phase = time / SECONDS;
            let (down, aloft) = ((2.0 * phase).min(1.0), (2.0 * phase - 1.0).max(0.0));
            let ahead = mix(half, -half, down - ramp(0.0, 1.0, aloft));
            let travel = vec3(0.0, 0.2 * circle(aloft / 2.0).y.max(0.0), ahead);
            self.pose(Shape { travel, ..Shape::new(0.96 - 0.24 * circle(phase).y, 0.06 - ahead, 0.0) })
        });
        Clip { ground_speed: Some(SPEED), ..clip }
    }

    fn keyed(&self, name: &'static str, keys: &[(f32, Shape)]) -> Clip {
        Clip::sampled(name, keys[keys.len() - 1].0, 48.0, |time| {
            let eased = |shape: Shape, pair: &[(f32, Shape)]| shape.lerp(pair[1].1, ramp(pair[0].0, pair[1].0, time));
            self.pose(keys.windows(2).fold(keys[0].1, eased))
        })
    }

    /// Puts every joint where the shape takes it. Only the core turns.
    fn pose(&self, shape: Shape) -> Pose {
        let mut pose = self.skeleton.rest_pose();
        for (id, joint) in self.skeleton.joints.iter().enumerate() {
            let tilt = vec3(50.0 * shape.lean.z + shape.slump, 0.0, -50.0 * shape.lean.x);
            let turn = rotation(if id == self.core { tilt } else { Vec3::ZERO });
            let parent = joint.parent.map_or(Affine3::IDENTITY, |parent| self.skeleton.frame(&pose, parent));
            let local = parent.inverse() * Affine3::from_mat3_translation(turn, shape.moved(joint.position));
            pose.rotations[id] = local.matrix3;
            pose.shifts[id] = local.translation - self.skeleton.rest_offset(id);
        }
        pose
    }
}
