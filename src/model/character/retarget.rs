//! Fits our own moves to one humanoid's skeleton, as ordinary clips.
//!
//! A pose is first worked out in body space, as a rigid move from rest for each bone that it drives. Only then is it
//! put in terms of each bone's parent, so a foot that hangs from the root, as in many rigs, still follows its leg.

use glam::{Affine3A, EulerRot, Mat3, Mat3A, Quat, Vec3, Vec4};

use super::anatomy::SIDES;
use super::humanoid::{Humanoid, Limb};
use super::moves::{MOVES, Move, Pose};
use crate::model::clip::{Property, Track, unit_rotation};
use crate::model::{Clip, Role};

const KEYS_A_CLIP: usize = 32;

pub fn clips(humanoid: &Humanoid<'_>) -> Vec<(Role, Clip)> {
    MOVES.iter().filter_map(|moving| Some((moving.role, clip(humanoid, moving)?))).collect()
}

/// `None` if a bone is flattened to nothing, and so cannot be posed.
fn clip(humanoid: &Humanoid<'_>, moving: &Move) -> Option<Clip> {
    let bones = &humanoid.skeleton.bones;
    let mut keys: Vec<[Vec<Vec4>; 2]> = vec![Default::default(); bones.len()];
    for key in 0..=KEYS_A_CLIP {
        let drives = Poser::pose(humanoid, &moving.pose(key as f32 / KEYS_A_CLIP as f32));
        let mut model_from_bone: Vec<Affine3A> = Vec::with_capacity(bones.len());
        for (index, bone) in bones.iter().enumerate() {
            let parent = bone.parent.map_or(Affine3A::IDENTITY, |parent| model_from_bone[parent]);
            let carried = parent * bone.rest.matrix();
            let placed = match drives[index] {
                Drive::Carried => {
                    model_from_bone.push(carried);
                    continue;
                }
                Drive::Moved(moved) => humanoid.model_from_body * moved * humanoid.rest[index],
                Drive::Curled(axis, radians) => {
                    let curl = Mat3A::from_axis_angle(humanoid.model_from_body.transform_vector3(axis), radians);
                    Affine3A { matrix3: curl * carried.matrix3, ..carried }
                }
            };
            model_from_bone.push(placed);
            let local = Some(parent.inverse() * placed).filter(Affine3A::is_finite)?;
            let rotation = Quat::from_mat3a(&(local.matrix3 * Mat3A::from_diagonal(bone.rest.scale.recip())));
            keys[index][0].push(local.translation.extend(0.0));
            keys[index][1].push(unit_rotation(rotation.into()).into());
        }
    }
    let mut tracks = Vec::new();
    for (bone, [translations, rotations]) in keys.into_iter().enumerate().filter(|(_, keys)| !keys[0].is_empty()) {
        tracks.push(Track::even(bone, Property::Translation, moving.seconds, translations));
        tracks.push(Track::even(bone, Property::Rotation, moving.seconds, rotations));
    }
    Some(Clip { is_built_in: true, ..Clip::new(moving.name, tracks) })
}

#[derive(Clone, Copy)]
enum Drive {
    /// It goes where its parent takes it.
    Carried,
    /// From its rest, in body space.
    Moved(Affine3A),
    /// It is carried, and then turned about this axis.
    Curled(Vec3, f32),
}

struct Poser<'a> {
    humanoid: &'a Humanoid<'a>,
    pose: &'a Pose,
    /// What one of a pose's distances is in the model's units.
    unit: f32,
    drives: Vec<Drive>,
}

impl<'a> Poser<'a> {
    fn pose(humanoid: &'a Humanoid<'a>, pose: &'a Pose) -> Vec<Drive> {
        let [hip, _, ankle] = humanoid.legs[0].places;
        let drives = vec![Drive::Carried; humanoid.rest.len()];
        let mut poser = Self { humanoid, pose, unit: (hip.y - ankle.y) / 100.0, drives };
        let (pelvis, chest) = poser.trunk();
        for side in 0..2 {
            poser.leg(side, pelvis);
            poser.arm(side, chest);
        }
        poser.drives
    }

    /// Turns a bone about its own root, which goes where `carrier` takes it.
    fn turn(&mut self, bone: usize, carrier: Affine3A, rotation: Quat) -> Affine3A {
        let root = self.humanoid.place(bone);
        self.put(bone, root, carrier.transform_point3(root), rotation)
    }

    fn put(&mut self, bone: usize, from: Vec3, to: Vec3, rotation: Quat) -> Affine3A {
        let moved = Affine3A::from_rotation_translation(rotation, to - rotation * from);
        self.drives[bone] = Drive::Moved(moved);
        moved
    }

    /// Returns how the pelvis and the chest have moved.
    fn trunk(&mut self) -> (Affine3A, Affine3A) {
        let (humanoid, pose, lying) = (self.humanoid, self.pose, self.pose.lying / 100.0);
        let pivot = humanoid.legs[0].places[0].midpoint(humanoid.legs[1].places[0]);
        // It lies as high as its back is deep, and a large head props it up.
        let depth = (-humanoid.trunk.min.z).max(0.1 * pivot.y).min(0.6 * pivot.y);
        let propped = (-humanoid.skull.min.z - depth).max(0.0).atan2((humanoid.skull.max.y - pivot.y).max(pivot.y));
        let standing = pivot + Vec3::from(pose.hips) * self.unit;
        let place = standing.with_y(standing.y + (depth - standing.y) * lying);
        let lower = Quat::from_rotation_x(propped.min(0.4) * lying) * rotation(pose.pelvis);
        let pelvis = self.put(humanoid.hips, pivot, place, lower);

        let (mut chest, upper) = (pelvis, lower * rotation(pose.chest));
        for (index, bone) in humanoid.spine.iter().enumerate() {
            chest = self.turn(*bone, chest, lower.slerp(upper, (index + 1) as f32 / humanoid.spine.len() as f32));
        }
        if let Some(head) = humanoid.head {
            self.turn(head, chest, turn_of(chest) * rotation(pose.head));
        }
        (pelvis, chest)
    }

    /// Bends the knee forward by as much as brings the ankle to its place.
    fn leg(&mut self, side: usize, pelvis: Affine3A) {
        let (leg, [outward, up, forward, point]) = (&self.humanoid.legs[side], self.pose.feet[side]);
        let [thigh, shin] = leg.segments().map(Vec3::length);
        let under_hip = Vec3::new(leg.places[0].x, leg.places[2].y, 0.0);
        let ankle = under_hip + Vec3::new(SIDES[side] * outward, up, forward) * self.unit;
        let down = ankle - pelvis.transform_point3(leg.places[0]);
        let reach = down.length().min(thigh + shin).max(1e-3 * thigh);
        let angle_at = |near: f32, far: f32| {
            ((near * near + reach * reach - far * far) / (2.0 * near * reach)).clamp(-1.0, 1.0).acos()
        };
        let along = -down.normalize_or(Vec3::NEG_Y);
        let hinge = pelvis.transform_vector3(Vec3::X).reject_from_normalized(along).normalize_or(Vec3::X);
        let straight = Quat::from_mat3(&Mat3::from_cols(hinge, along, hinge.cross(along))).normalize();
        let bent = [-angle_at(thigh, shin), angle_at(shin, thigh)].map(|angle| straight * Quat::from_rotation_x(angle));
        let lower = self.limb(leg, pelvis, bent);
        if let Some(foot) = leg.end {
            self.turn(foot, lower, Quat::from_rotation_x(point.to_radians()));
        }
    }

    fn arm(&mut self, side: usize, chest: Affine3A) {
        let (humanoid, sign) = (self.humanoid, SIDES[side]);
        let (arm, [swing, lift, sweep, elbow, wrist]) =
            (&humanoid.arms[side], self.pose.arms[side].map(f32::to_radians));
        // A stout body holds its arms further out.
        let length: f32 = arm.segments().map(Vec3::length).iter().sum();
        let clearance = ((humanoid.trunk.max.x - arm.places[0].x.abs()) / length + 0.2).clamp(0.14, 0.6);
        let lift = lift + clearance * lift.cos().max(0.0);
        let upper = turn_of(chest) * Quat::from_euler(EulerRot::YXZ, sign * sweep, -swing, sign * lift);
        let forearm = upper * Quat::from_rotation_x(-elbow);
        let lower = self.limb(arm, chest, [upper, forearm]);
        if let Some(hand) = arm.end {
            self.turn(hand, lower, forearm * Quat::from_rotation_x(-wrist) * hanging(arm)[1]);
        }
        // A hanging hand has its palm to the thigh.
        for (finger, _) in humanoid.fingers.iter().filter(|(_, of)| *of == side) {
            self.drives[*finger] = Drive::Curled(forearm * Vec3::Z, -sign * self.pose.fists.to_radians());
        }
    }

    /// `turns` are from hanging straight down. Returns how the lower bone has moved.
    fn limb(&mut self, limb: &Limb, carrier: Affine3A, turns: [Quat; 2]) -> Affine3A {
        let hang = hanging(limb);
        let upper = self.turn(limb.upper, carrier, turns[0] * hang[0]);
        self.turn(limb.lower, upper, turns[1] * hang[1])
    }
}

/// The least turns that let a limb's two bones hang straight down, from a T, an A or any other rest.
fn hanging(limb: &Limb) -> [Quat; 2] {
    let [upper, lower] = limb.segments().map(Vec3::normalize);
    let dropped = Quat::from_rotation_arc(upper, Vec3::NEG_Y);
    [dropped, Quat::from_rotation_arc(dropped * lower, Vec3::NEG_Y) * dropped]
}

fn rotation(degrees: [f32; 3]) -> Quat {
    let [lean, turn, tilt] = degrees.map(f32::to_radians);
    Quat::from_euler(EulerRot::YXZ, turn, lean, tilt)
}

fn turn_of(moved: Affine3A) -> Quat {
    Quat::from_mat3a(&moved.matrix3)
}
