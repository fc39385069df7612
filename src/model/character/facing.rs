//! Tells which way a model faces. Any one sign can mislead, as when left and right were named from the artist's side,
//! so a model is turned only when several agree.

use glam::{Affine3A, Vec3};

use super::anatomy::{Anatomy, Part};
use super::body::{Body, GROUND};
use super::motion::Motion;
use crate::model::Skeleton;

/// Each quarter turn, by the front that it brings round to +Z.
const FRONTS: [Vec3; 4] = [Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z, Vec3::X];
/// The cosine of 30°. A sign that points between two fronts says nothing.
const CLEARLY: f32 = 0.866;

pub fn yaw_degrees(skeleton: &Skeleton, anatomy: &Anatomy, body: &Body, run: Option<&Motion>) -> u16 {
    let standing = Signs { bones: skeleton.matrices(&body.standing), anatomy, skeleton, body };
    let at_rest = Signs { bones: skeleton.matrices(&skeleton.rest_pose()), ..standing };
    let (stride, travel) = (run.map(|run| run.stride), run.map(|run| run.drift));
    let mut votes = [0; 4];
    for sign in [standing.sides(), standing.toes(), standing.face(), standing.length(), stride, travel] {
        sign.and_then(quarter).into_iter().for_each(|quarter| votes[quarter] += 1);
    }
    // A fencer or an archer stands side on, and is right as it is.
    let rests_forward = at_rest.sides().and_then(quarter) == Some(0);
    let all: u32 = votes.iter().sum::<u32>() + u32::from(rests_forward);
    let is_clear =
        |quarter: &usize| votes[*quarter] >= 2 + (all - votes[*quarter]) && (*quarter == 2 || !rests_forward);
    (1..4).find(is_clear).map_or(0, |quarter| 90 * quarter as u16)
}

fn quarter(sign: Vec3) -> Option<usize> {
    FRONTS.iter().position(|front| front.dot(sign.normalize_or_zero()) > CLEARLY)
}

/// What the named bones say in one pose. Each sign points forward.
struct Signs<'a> {
    bones: Vec<Affine3A>,
    anatomy: &'a Anatomy,
    skeleton: &'a Skeleton,
    body: &'a Body,
}

impl Signs<'_> {
    fn middle(&self, bones: &[usize]) -> Vec3 {
        bones.iter().map(|bone| Vec3::from(self.bones[*bone].translation)).sum::<Vec3>() / bones.len().max(1) as f32
    }

    /// Along the ground, if it is at least this share of the body's size.
    fn way(&self, from: &[usize], to: &[usize], least: f32) -> Option<Vec3> {
        let way = (self.middle(to) - self.middle(from)) * GROUND;
        (!to.is_empty() && way.length() > least * self.body.size).then_some(way)
    }

    fn sides(&self) -> Option<Vec3> {
        let [left, right] = self.anatomy.pair(Part::Thigh).or(self.anatomy.pair(Part::UpperArm))?;
        Some(self.way(&[right], &[left], 0.02)?.cross(Vec3::Y))
    }

    /// With no bones for toes, most of a foot is still ahead of its ankle.
    fn toes(&self) -> Option<Vec3> {
        let feet = self.anatomy.pair(Part::Foot)?;
        if let Some(toes) = self.anatomy.pair(Part::Toes) {
            return self.way(&feet, &toes, 0.02);
        }
        let [left, right] = feet.map(|foot| self.body.flesh_of(foot, self.skeleton, &self.bones));
        Some((left?.midpoint(right?) - self.middle(&feet)) * GROUND).filter(|way| way.length() > 0.015 * self.body.size)
    }

    fn face(&self) -> Option<Vec3> {
        self.way(&[self.anatomy.head?], &self.anatomy.face, 0.015)
    }

    /// A beast's head is ahead of its tail and its hind legs.
    fn length(&self) -> Option<Vec3> {
        let rear = self.anatomy.tail.map(|tail| [tail; 2]).or(self.anatomy.pair(Part::Thigh))?;
        self.way(&rear, &[self.anatomy.head?], 0.25)
    }
}
