//! Measures a skeleton with two arms and two legs, for our own clips to be fitted to.
//!
//! It is measured in body space: +Y up, +Z forward, +X to its left, and the origin on the ground under its hips. Only
//! the bones' places are used, so their rest rotations, the armature's units and a T or an A pose make no difference.

use glam::{Affine3A, Mat3, Vec3};

use super::anatomy::{Anatomy, Part};
use super::body::Body;
use crate::model::{Bounds, Draft, Fit, Skeleton};

/// Upper bone, lower bone, and the foot or the hand.
#[derive(Clone, Copy)]
pub struct Limb {
    pub upper: usize,
    pub lower: usize,
    pub end: Option<usize>,
    /// Where the three begin, at rest.
    pub places: [Vec3; 3],
}

impl Limb {
    pub fn segments(&self) -> [Vec3; 2] {
        [self.places[1] - self.places[0], self.places[2] - self.places[1]]
    }
}

pub struct Humanoid<'a> {
    pub skeleton: &'a Skeleton,
    /// Each bone's `body_from_bone` at rest.
    pub rest: Vec<Affine3A>,
    /// Where the clips are to be played.
    pub model_from_body: Affine3A,
    pub hips: usize,
    /// From the hips up to the bone that the arms hang from.
    pub spine: Vec<usize>,
    pub head: Option<usize>,
    /// Left, then right.
    pub arms: [Limb; 2],
    pub legs: [Limb; 2],
    /// With their sides. There are none if the hands are already closed.
    pub fingers: Vec<(usize, usize)>,
    /// The flesh of the trunk and of the head.
    pub trunk: Bounds,
    pub skull: Bounds,
}

impl<'a> Humanoid<'a> {
    pub fn find(draft: &'a Draft, anatomy: &Anatomy, body: &Body, fit: &Fit) -> Option<Self> {
        let skeleton = &draft.skeleton;
        let in_model = skeleton.matrices(&skeleton.rest_pose());
        let palette = skeleton.palette(&skeleton.rest_pose());
        let turn = Affine3A::from_mat3(body_axes(anatomy, &in_model, fit)?.transpose());
        let flesh: Vec<Vec3> =
            draft.vertices.iter().map(|v| turn.transform_point3(v.posed_position(&palette))).collect();
        let extent = Bounds::around(flesh.iter().copied());
        // Clips that also rescale the armature are in other units than the rest pose, which ours would be in.
        if !(0.4..2.5).contains(&(extent.size().length() / body.bounds.size().length())) {
            return None;
        }
        let (thighs, upper_arms) = (anatomy.pair(Part::Thigh)?, anatomy.pair(Part::UpperArm)?);
        let origin = turn.transform_point3(middle(&in_model, thighs)).with_y(extent.min.y);
        let rest: Vec<Affine3A> =
            in_model.iter().map(|bone| Affine3A::from_translation(-origin) * turn * *bone).collect();

        let chest = common_ancestor(skeleton, upper_arms)?;
        let hips = common_ancestor(skeleton, [chest, common_ancestor(skeleton, thighs)?])?;
        let mut spine: Vec<usize> = ancestry(skeleton, chest).take_while(|bone| *bone != hips).collect();
        spine.reverse();
        let limbs = |parts| {
            let [left, right] = [limb(skeleton, &rest, anatomy, 0, parts)?, limb(skeleton, &rest, anatomy, 1, parts)?];
            Some(if left.places[0].x >= right.places[0].x { [left, right] } else { [right, left] })
        };
        let (arms, legs) =
            (limbs([Part::UpperArm, Part::Forearm, Part::Hand])?, limbs([Part::Thigh, Part::Shin, Part::Foot])?);

        let (mut trunk, mut skull) = (Bounds::around([middle(&rest, thighs)]), Bounds::around([Vec3::ZERO]));
        for (vertex, place) in draft.vertices.iter().zip(flesh) {
            let bone = skeleton.joints[usize::from(vertex.joints[0])].bone;
            if bone == hips || spine.first() == Some(&bone) {
                trunk = trunk.with(place - origin);
            } else if ancestry(skeleton, bone).take(2).any(|bone| Some(bone) == anatomy.head) {
                skull = skull.with(place - origin);
            }
        }
        // The file's own clips may stand somewhere else than its rest pose does.
        let at_rest = turn.inverse().transform_point3(origin);
        let standing = middle(&skeleton.matrices(&body.standing), thighs).with_y(body.bounds.min.y);
        let home = if at_rest.distance(standing) < 0.2 * body.size { at_rest } else { standing };
        Some(Self {
            fingers: open_fingers(anatomy, &rest, &arms),
            model_from_body: Affine3A::from_rotation_translation(fit.turn().inverse(), home),
            head: anatomy.head,
            skeleton,
            rest,
            hips,
            spine,
            arms,
            legs,
            trunk,
            skull,
        })
    }

    pub fn place(&self, bone: usize) -> Vec3 {
        self.rest[bone].translation.into()
    }
}

fn middle(bones: &[Affine3A], [left, right]: [usize; 2]) -> Vec3 {
    bones[left].translation.midpoint(bones[right].translation).into()
}

/// Its left, up and forward at rest, in the model's space. `None` for a beast on all fours.
fn body_axes(anatomy: &Anatomy, bones: &[Affine3A], fit: &Fit) -> Option<Mat3> {
    let pair = |part| anatomy.pair(part).map(|pair| middle(bones, pair));
    let (shoulders, hips, feet) = (pair(Part::UpperArm)?, pair(Part::Thigh)?, pair(Part::Foot)?);
    if (shoulders - hips).normalize_or_zero().dot((hips - feet).normalize_or_zero()) < 0.7 {
        return None;
    }
    // The nearest axis, so that a stoop is kept and a body exported on its back is stood up.
    let rise = shoulders - feet;
    let up = Vec3::AXES[rise.abs().max_position()] * rise.signum();
    let [left, right] = anatomy.pair(Part::Thigh)?.map(|bone| Vec3::from(bones[bone].translation));
    let left = (left - right).reject_from_normalized(up).try_normalize()?;
    // The names of left and right are trusted least.
    let ahead = match pair(Part::Toes) {
        Some(toes) => toes - feet,
        None if up == Vec3::Y => fit.turn().inverse() * Vec3::Z,
        None => Vec3::ZERO,
    };
    let left = if left.cross(up).dot(ahead.normalize_or_zero()) < -0.3 { -left } else { left };
    Some(Mat3::from_cols(left, up, left.cross(up)))
}

/// A bone and all above it.
fn ancestry(skeleton: &Skeleton, bone: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(bone), |bone| skeleton.bones[*bone].parent)
}

fn common_ancestor(skeleton: &Skeleton, [one, other]: [usize; 2]) -> Option<usize> {
    ancestry(skeleton, one).find(|bone| ancestry(skeleton, other).any(|ancestor| ancestor == *bone))
}

fn limb(skeleton: &Skeleton, rest: &[Affine3A], anatomy: &Anatomy, side: usize, parts: [Part; 3]) -> Option<Limb> {
    let [upper, lower, end] = parts.map(|part| anatomy.bone(side, part));
    let (upper, lower, place) = (upper?, lower?, |bone: usize| Vec3::from(rest[bone].translation));
    // With no hand, the wrist is where the fingers begin, or else the arm is taken to be straight.
    let tip = end.or_else(|| skeleton.bones.iter().position(|bone| bone.parent == Some(lower)));
    let places = [place(upper), place(lower), tip.map_or(2.0 * place(lower) - place(upper), place)];
    let limb = Limb { upper, lower, end, places };
    limb.segments().iter().all(|segment| segment.try_normalize().is_some()).then_some(limb)
}

fn open_fingers(anatomy: &Anatomy, rest: &[Affine3A], arms: &[Limb; 2]) -> Vec<(usize, usize)> {
    let place = |bone: usize| Vec3::from(rest[bone].translation);
    let side_of = |bone: usize| usize::from(place(bone).x < 0.0);
    let is_straight = |bone: usize| {
        let arm = &arms[side_of(bone)];
        let (from_wrist, forearm) = (place(bone) - arm.places[2], arm.segments()[1]);
        from_wrist.length() < 0.1 * forearm.length() || from_wrist.normalize().dot(forearm.normalize()) > 0.8
    };
    let fingers = anatomy.fingers.iter().copied();
    if fingers.clone().all(is_straight) { fingers.map(|bone| (bone, side_of(bone))).collect() } else { Vec::new() }
}
