//! Eight legs, which no body plan has. They join a finished body, and reach for their footholds in each of its poses.

use glam::{Affine3, Mat3, Vec3, vec3};

use crate::figures::parts::spike;
use crate::math::{circle, facing, mix, ramp};
use crate::model::Model;
use crate::rig::Moment;
use crate::shape::{Loft, Mesh, Section, ball};
use crate::skeleton::JointId;

const HIPS: JointId = 0;
/// For each pair from the front: where it joins the thorax along Z, and how many degrees from ahead it points.
const PAIRS: [(f32, f32); 4] = [(0.18, 32.0), (0.11, 66.0), (0.03, 100.0), (-0.04, 132.0)];
/// The share of a stride for which a foot is down. Above a half, it is never airborne.
const CONTACT: f32 = 0.55;

/// Lengths are metres.
pub struct Legs {
    /// From the thorax to a foot, over the ground.
    pub reach: f32,
    pub knee_height: f32,
    pub girth: f32,
    /// The length of the thorn on each knee.
    pub thorn: f32,
    /// The legs' own colour, and that of their bands.
    pub colors: [u32; 2],
    /// Metres a second, and the time of one stride.
    pub speed: f32,
    pub seconds: f32,
}

/// One leg at rest.
struct Leg {
    pair: usize,
    /// 1 on the left and -1 on the right.
    side: f32,
    outward: Vec3,
    root: Vec3,
    knee: Vec3,
    tip: Vec3,
}

impl Legs {
    pub fn attach(&self, model: &mut Model) {
        self.attach_at(model, PAIRS);
    }

    /// For a body on which the `pairs` are set otherwise than a spider's.
    pub fn attach_at(&self, model: &mut Model, pairs: [(f32, f32); 4]) {
        self.attach_from(model, 0, &pairs);
    }

    /// For a body that has only the two hind pairs, which stay down while it strikes.
    pub fn attach_hind(&self, model: &mut Model, pairs: [(f32, f32); 2]) {
        self.attach_from(model, 2, &pairs);
    }

    fn attach_from(&self, model: &mut Model, first: usize, pairs: &[(f32, f32)]) {
        for (pair, (side, letter)) in (first..PAIRS.len()).flat_map(|pair| [(pair, (1.0, 'L')), (pair, (-1.0, 'R'))]) {
            let leg = self.leg(pair, pairs[pair - first], side);
            let thigh = model.skeleton.add(format!("Thigh{}.{letter}", pair + 1), Some(HIPS), leg.root);
            let foot = model.skeleton.add(format!("Foot{}.{letter}", pair + 1), Some(thigh), leg.knee);
            model.mesh += self.thigh(&leg).bound(thigh) + self.shank(&leg).bound(foot);

            let from_rest = Affine3::from_translation(-model.skeleton.position(HIPS));
            for clip in &mut model.clips {
                let last = (clip.poses.len() - 1) as f32;
                for (index, pose) in clip.poses.iter_mut().enumerate() {
                    let carried = model.skeleton.frame(pose, HIPS) * from_rest;
                    let foothold =
                        self.foothold(&leg, &Moment { clip: clip.name, share: index as f32 / last, carried });
                    pose.rotations.extend(leg.reaching(carried.inverse().transform_point3(foothold)));
                    pose.shifts.extend([Vec3::ZERO; 2]);
                }
            }
        }
    }

    fn leg(&self, pair: usize, (ahead, bearing): (f32, f32), side: f32) -> Leg {
        let heading = circle(bearing / 360.0);
        let (root, outward) = (vec3(0.14 * side, 0.36, ahead), vec3(heading.y * side, 0.0, heading.x));
        let over = |share: f32, height: f32| (root + outward * self.reach * share).with_y(height);
        Leg { pair, side, outward, root, knee: over(0.56, self.knee_height), tip: over(1.0, 0.0) }
    }

    /// Where the tip of a leg is, in the model's space. `moment.carried` moves a point with the body.
    fn foothold(&self, leg: &Leg, moment: &Moment) -> Vec3 {
        let on_body = |offset: Vec3| moment.carried.transform_point3(leg.root + offset * self.reach);
        match moment.clip {
            "Run" => leg.tip + self.step(moment.share + leg.lateness()),
            "Windup" | "Attack" => {
                // It hops forward with the bite, and hops back.
                let hop = ramp(0.0, 0.08, moment.share) * ramp(0.17, 0.08, moment.share)
                    + ramp(0.55, 0.75, moment.share) * ramp(1.0, 0.8, moment.share);
                let lunge = vec3(0.0, 0.1 * hop, moment.carried.translation.z.max(0.0));
                let planted = leg.tip + if moment.clip == "Attack" { lunge } else { Vec3::ZERO };
                let raised = on_body(leg.outward * 1.15 + Vec3::Y * 0.35);
                planted.lerp(raised, [1.0, 0.6, 0.0, 0.0][leg.pair] * (moment.drawn() - moment.struck()))
            }
            "Death" => {
                let curl = ramp(0.45, 0.9, moment.share + 0.1 * leg.lateness().fract());
                let flailing = (leg.tip - leg.root) / self.reach;
                on_body(flailing.lerp(leg.outward * 0.12 - Vec3::Y * 0.72, curl))
            }
            _ => leg.tip,
        }
    }

    /// A foot on the ground moves back at exactly the speed of the run.
    fn step(&self, phase: f32) -> Vec3 {
        let (phase, half) = (phase.fract(), self.speed * self.seconds * CONTACT / 2.0);
        if phase <= CONTACT {
            return Vec3::Z * mix(half, -half, phase / CONTACT);
        }
        let swing = (phase - CONTACT) / (1.0 - CONTACT);
        vec3(0.0, 0.24 * self.reach * circle(swing / 2.0).y.max(0.0).sqrt(), mix(-half, half, ramp(0.0, 1.0, swing)))
    }

    fn thigh(&self, leg: &Leg) -> Mesh {
        let [shell, band] = self.colors;
        let femur = Loft::new(Section::round(6))
            .ring(leg.root, self.girth * 0.8)
            .ring(leg.root.lerp(leg.knee, 0.6), self.girth * 1.1)
            .ring(leg.knee, self.girth * 0.8)
            .front(leg.hinge());
        let thorn = spike(self.girth * 0.7, self.thorn).pointing(Vec3::Y + leg.outward * 0.3);
        let knee = ball([self.girth * 1.25; 3], 6) + thorn;
        femur.mesh().uncapped().smooth().painted(shell) + knee.at(leg.knee).painted(band)
    }

    fn shank(&self, leg: &Leg) -> Mesh {
        let [shell, band] = self.colors;
        let bowed = |share: f32| leg.knee.lerp(leg.tip, share) + leg.outward * self.reach * 0.5 * share * (1.0 - share);
        let rings = [(0.0, 0.85), (0.25, 1.1), (0.45, 0.95), (0.62, 0.8), (1.0, 0.0)];
        let ring = |loft: Loft, (share, girth): (f32, f32)| loft.ring(bowed(share), self.girth * girth);
        let tibia = rings.into_iter().fold(Loft::new(Section::round(6)), ring).front(leg.hinge()).mesh().uncapped();
        tibia.smooth().painted(shell).where_faces(|face| face.uv.y.floor() == 2.0, |stripe| stripe.painted(band))
    }
}

impl Leg {
    fn hinge(&self) -> Vec3 {
        self.outward.cross(Vec3::Y)
    }

    /// In strides. Neighbours alternate, and each pair is a little behind the one before, so a ripple runs down the body.
    fn lateness(&self) -> f32 {
        0.56 * self.pair as f32 + 0.25 * (1.0 - self.side)
    }

    /// The turns of the thigh and the shank that put the tip on `target`, which is measured on the body at rest.
    fn reaching(&self, target: Vec3) -> [Mat3; 2] {
        let (upper, lower) = (self.root.distance(self.knee), self.knee.distance(self.tip));
        let (along, span) = (target - self.root).normalize_and_length();
        let upward = self.hinge().cross(along).normalize();
        let cosine = ((upper * upper + span * span - lower * lower) / (2.0 * upper * span)).clamp(-1.0, 1.0);
        let knee = self.root + (along * cosine + upward * (1.0 - cosine * cosine).sqrt()) * upper;
        let turn = |from: Vec3, to: Vec3| facing(to, along.cross(upward)) * facing(from, self.hinge()).transpose();
        let thigh = turn(self.knee - self.root, knee - self.root);
        [thigh, thigh.transpose() * turn(self.tip - self.knee, target - knee)]
    }
}
