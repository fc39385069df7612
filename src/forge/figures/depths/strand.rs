//! A limb or a body without bones: a tube through a row of knots, with a joint at each. It is posed by moving the knots.

use glam::{Affine3, Mat3, Vec3, vec3};

use crate::math::{circle, facing, mix, ramp, spline};
use crate::model::Model;
use crate::rig::Moment;
use crate::shape::{Mesh, Section, Weights, skin};
use crate::skeleton::JointId;

/// From the root to the tip. A place `along` a strand counts these from 0.
pub type Knots<const N: usize> = [[f32; 3]; N];

#[derive(Clone, Copy)]
pub struct Strand<const N: usize> {
    pub knots: Knots<N>,
    pub radii: [f32; N],
    /// A place along it, and the way that its front faces there. The rest follows without twisting.
    pub front: (f32, Vec3),
}

impl<const N: usize> Strand<N> {
    /// Has its origin on the middle line, +Y toward the tip and +Z to the front.
    pub fn frame(&self, along: f32) -> Affine3 {
        const STEPS: usize = 24;
        let (points, (start, front)) = (self.knots.map(Vec3::from), self.front);
        let heading = |at: f32| spline(&points, at + 0.05) - spline(&points, at - 0.05);
        let turn = (1..=STEPS).fold(facing(heading(start), front), |turn, step| {
            facing(heading(mix(start, along, step as f32 / STEPS as f32)), turn.z_axis)
        });
        Affine3::from_mat3_translation(turn, spline(&points, along))
    }

    pub fn radius(&self, along: f32) -> f32 {
        spline(&self.radii, along).max(0.0)
    }

    /// With `steps` rings from each knot to the next. `uv.x` goes round from the front, and `uv.y` along.
    pub fn flesh(&self, section: Section, steps: usize) -> Mesh {
        let ring = |step: usize| -> Vec<Vec3> {
            let along = step as f32 / steps as f32;
            let (frame, radius) = (self.frame(along), self.radius(along));
            section.0.iter().map(|point| frame.transform_point3(vec3(point.x, 0.0, point.y) * radius)).collect()
        };
        let rings: Vec<_> = (0..=(N - 1) * steps).map(ring).collect();
        skin(&rings).smooth().each_vertex(|vertex| vertex.uv.y /= steps as f32)
    }

    /// Places a part drawn in the [`Self::frame`] at `along`, so that it moves with the flesh there.
    pub fn threaded(&self, part: Mesh, along: f32) -> Mesh {
        part.transformed(self.frame(along)).each_vertex(|vertex| vertex.uv.y = along)
    }

    /// Sets a part that stands on the origin onto the skin, so many degrees round from the front.
    pub fn stuck(&self, part: Mesh, along: f32, bearing: f32) -> Mesh {
        let outward = part.turned([90.0, 0.0, 0.0]).at([0.0, 0.0, 0.88 * self.radius(along)]);
        self.threaded(outward.turned([0.0, bearing, 0.0]), along)
    }

    /// Adds the strand, and a `mesh` whose `uv.y` runs along it, to a model that has its clips. `lie` gives the
    /// knots in the model's space, and the degrees that the strand has rolled. Its `carried` moves a point with `parent`.
    pub fn attach(
        &self,
        model: &mut Model,
        parent: Option<JointId>,
        name: impl Fn(usize) -> String,
        mesh: Mesh,
        lie: impl Fn(&Moment) -> ([Vec3; N], f32),
    ) {
        let (skeleton, rest) = (&mut model.skeleton, self.knots.map(Vec3::from));
        let first = skeleton.joints.len();
        for (knot, &at) in rest.iter().enumerate() {
            skeleton.add(name(knot), if knot == 0 { parent } else { Some(first + knot - 1) }, at);
        }
        let links: Vec<_> = (1..N).map(|knot| (first + knot, knot as f32 - 1.0, knot as f32)).collect();
        model.mesh += mesh.bound_by(|vertex| Weights::chain(first, &links, vertex.uv.y));

        let anchor = parent.map_or(Vec3::ZERO, |parent| skeleton.position(parent));
        for clip in &mut model.clips {
            let last = (clip.poses.len() - 1) as f32;
            for (index, pose) in clip.poses.iter_mut().enumerate() {
                let mut before = parent.map_or(Affine3::IDENTITY, |parent| skeleton.frame(pose, parent));
                let carried = before * Affine3::from_translation(-anchor);
                let (knots, roll) = lie(&Moment { clip: clip.name, share: index as f32 / last, carried });
                let mut turn = before.matrix3 * Mat3::from_axis_angle(heading(&rest, 0), roll.to_radians());
                for (knot, &at) in knots.iter().enumerate() {
                    turn = arc(turn * heading(&rest, knot), heading(&knots, knot)) * turn;
                    let frame = Affine3::from_mat3_translation(turn, at);
                    let local = before.inverse() * frame;
                    pose.rotations.push(local.matrix3);
                    pose.shifts.push(local.translation - skeleton.rest_offset(first + knot));
                    before = frame;
                }
            }
        }
    }
}

fn heading(knots: &[Vec3], knot: usize) -> Vec3 {
    (knots[(knot + 1).min(knots.len() - 1)] - knots[knot.saturating_sub(1)]).normalize()
}

/// The least turn that takes one direction to another.
fn arc(from: Vec3, to: Vec3) -> Mat3 {
    from.cross(to).try_normalize().map_or(Mat3::IDENTITY, |axis| facing(to, axis) * facing(from, axis).transpose())
}

/// Where a strand's knots lie at the height of each move.
#[derive(Clone, Copy)]
pub struct Postures<const N: usize> {
    pub ready: Knots<N>,
    /// Before a blow and before a spell alike, since the Descent warns of both with `Windup`.
    pub held: Knots<N>,
    pub landed: Knots<N>,
    pub cast: Knots<N>,
    pub dead: Knots<N>,
    /// How far a wave swings the tip as it rests, in metres.
    pub sway: f32,
}

impl<const N: usize> Postures<N> {
    /// `late` sets it behind its fellows, in waves.
    pub fn at(&self, moment: &Moment, late: f32) -> [Vec3; N] {
        let [ready, held, landed, cast, dead] =
            [self.ready, self.held, self.landed, self.cast, self.dead].map(|knots| knots.map(Vec3::from));
        let waving = |size: f32| {
            std::array::from_fn(|knot| {
                let out = knot as f32 / (N - 1) as f32;
                let wave = circle(moment.share - late - 0.8 * out);
                ready[knot] + vec3(wave.y, 0.0, 0.5 * wave.x) * size * self.sway * ramp(0.0, 0.8, out)
            })
        };
        let striking = |end| swung(ready, swung(held, end, ramp(0.0, 0.17, moment.share)), moment.drawn());
        match moment.clip {
            "Idle" => waving(1.0),
            "Run" => waving(1.8),
            "Windup" | "Gather" => swung(ready, held, moment.drawn()),
            "Attack" => striking(landed),
            "Cast" => striking(cast),
            "Hit" => swung(ready, held, 0.7 * ramp(0.0, 0.2, moment.share) * ramp(1.0, 0.3, moment.share)),
            _ => swung(swung(ready, held, ramp(0.0, 0.2, moment.share)), dead, fallen(moment)),
        }
    }
}

/// Rises from 0 to 1 as a dying body falls.
pub fn fallen(moment: &Moment) -> f32 {
    if moment.clip == "Death" { ramp(0.15, 0.7, moment.share) } else { 0.0 }
}

/// Part of the way between two postures. Each link turns rather than slides, so the strand keeps its length.
fn swung<const N: usize>(from: [Vec3; N], to: [Vec3; N], share: f32) -> [Vec3; N] {
    let mut knots = [from[0].lerp(to[0], share); N];
    for knot in 1..N {
        let [a, b] = [from, to].map(|posture| posture[knot] - posture[knot - 1]);
        let link = a.lerp(b, share).normalize_or(Vec3::Y) * mix(a.length(), b.length(), share);
        // A swing must not dip below both of its ends, where the floor may be.
        let next = knots[knot - 1] + link;
        knots[knot] = next.with_y(next.y.max(from[knot].y.min(to[knot].y)));
    }
    knots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swing_meets_both_postures_and_keeps_its_length_between_them() {
        let [upright, level] = [Vec3::Y, Vec3::Z].map(|link| [Vec3::ZERO, link, 2.0 * link]);
        assert_eq!([swung(upright, level, 0.0), swung(upright, level, 1.0)], [upright, level]);
        assert!((swung(upright, level, 0.5)[2].length() - 2.0).abs() < 1e-5);
    }
}
