//! How a person moves: the stances from which all their clips are made.

use glam::{Vec3, vec3};

use super::{HEAD, shaded};
use crate::clips::posture::{driven, toward, with_left, with_right};
use crate::clips::{self, Blow, Gait, TREAD};
use crate::figures::armed::moves::laying_down;
use crate::figures::armed::sword::wielding;
use crate::figures::finish::settled;
use crate::figures::ranger::{LYING_DEPTH, SPRINT};
use crate::model::Model;
use crate::rig::{Arm, Rig, Side, Stance};
use crate::shape::Mesh;
use crate::skeleton::Clip;

/// Holds a staff upright, and clear of the head.
pub const STAFF_ARM: Arm = Arm::new([0.62, -0.3, 0.48], [0.24, 1.0, -0.08]).elbow([0.2, -1.0, -0.5]);
/// Holds it aloft.
pub const RAISED_ARM: Arm = Arm::new([0.72, 0.5, 0.4], [0.22, 1.0, 0.1]).elbow([0.3, -1.0, -0.2]);

pub struct Manner {
    pub ready: Stance,
    pub gait: Gait,
    pub strike: Blow,
    /// The (time, stance) keys of `Cast`.
    pub ability: Vec<(f32, Stance)>,
}

impl Manner {
    /// Headgear would bake the `face` dark, so it joins the `body` after the shading.
    pub fn model(&self, rig: Rig, body: Mesh, face: Mesh) -> Model {
        let mesh = shaded(body) + face.at(HEAD).bound(rig.head);
        let [windup, attack] = self.strike.attack(&rig, self.ready);
        let (idle, hit) = (clips::idle(&rig, self.ready, 3.0), clips::flinch(&rig, self.ready));
        let cast = rig.keyed("Cast", 50.0, &self.ability);
        let clips = vec![idle, clips::run(&rig, &self.gait), windup, attack, cast, hit, shot(&rig, self.ready)];
        let fall = clips::collapse(&rig, self.ready, LYING_DEPTH);
        let mut model = rig.into_model(mesh, clips);
        model.clips.push(Side::BOTH.into_iter().fold(fall, |fall, side| laying_down(fall, &model.skeleton, side)));
        settled(model)
    }
}

/// `Heavy`, for a bow in the right hand: side on, the arm straight at the target, and the other hand flung back.
fn shot(rig: &Rig, ready: Stance) -> Clip {
    let aiming = |hand: [f32; 3]| {
        let bow_arm = Arm { reach: toward(4.0, 4.0), elbow: vec3(-0.7, -0.7, 0.0), aim: toward(90.0, 35.0) };
        with_left(
            with_right(driven(ready, 50.0, 0.0, 0.0), bow_arm),
            Arm::new(hand, [0.0, 1.0, 0.0]).elbow([0.6, 0.15, -1.0]),
        )
    };
    let [drawn, loosed] = [[0.3, 0.0, 0.5], [0.75, 0.1, -0.4]].map(aiming);
    rig.keyed("Heavy", 30.0, &[(0.0, ready), (0.066, drawn), (0.133, loosed), (0.3, loosed), (0.5, ready)])
}

/// The keys of an ability that is gathered in one stance, and loosed in another at 0.2 s.
pub fn loosing(ready: Stance, [gathered, loosed]: [Stance; 2]) -> Vec<(f32, Stance)> {
    let overshot = Stance { torso: loosed.torso + (loosed.torso - gathered.torso) * 0.15, ..loosed };
    vec![(0.0, ready), (0.11, gathered), (0.2, loosed), (0.27, overshot), (0.45, loosed), (0.7, ready)]
}

/// The ranger's run, with the left arm and the right carried so, and swinging so far.
pub fn sprint([left_arm, right_arm]: [Arm; 2], swing: [f32; 2]) -> Gait {
    Gait { swing, carriage: Stance { left_arm, right_arm, ..SPRINT.carriage }, ..SPRINT }
}

/// A walk that keeps the posture of `ready`.
pub fn trudge(ready: Stance) -> Gait {
    let Stance { left_foot, right_foot, .. } = SPRINT.carriage;
    let carriage = Stance { shift: vec3(0.0, -0.17, 0.0), left_foot, right_foot, ..ready };
    Gait { speed: 1.8, seconds: 0.6, swing: [0.12; 2], carriage, ..TREAD }
}

/// A lunging cut with the right hand, from right to left.
pub fn forehand(ready: Stance) -> Blow {
    Blow {
        held: wielding(driven(ready, -58.0, -6.0, -0.35), [-100.0, -145.0], 22.0, ready.left_arm),
        passing: wielding(driven(ready, -10.0, 12.0, 0.5), [-30.0, -75.0], 10.0, ready.left_arm),
        landed: wielding(driven(ready, 58.0, 22.0, 1.1), [66.0, 32.0], 4.0, ready.left_arm),
    }
}

/// The same from left to right.
pub fn backhand(ready: Stance) -> Blow {
    Blow {
        held: wielding(driven(ready, 66.0, -6.0, -0.35), [75.0, 130.0], 24.0, ready.left_arm),
        passing: wielding(driven(ready, 30.0, 12.0, 0.5), [20.0, 70.0], 10.0, ready.left_arm),
        landed: wielding(driven(ready, -30.0, 22.0, 1.1), [-78.0, -36.0], 6.0, ready.left_arm),
    }
}

/// Hunches over both hands, then rises with the chest thrown open and the left arm and the right held so.
pub fn exalting(ready: Stance, [left_arm, right_arm]: [Arm; 2]) -> Vec<(f32, Stance)> {
    let drawn_in = |arm: Arm| Arm { reach: arm.reach * vec3(0.6, 0.8, 1.1), ..arm };
    let gathered = Stance {
        shift: ready.shift + vec3(0.0, -0.14, -0.04),
        torso: ready.torso + Vec3::X * 16.0,
        left_arm: drawn_in(ready.left_arm),
        right_arm: drawn_in(ready.right_arm),
        ..ready
    };
    let loosed = Stance {
        shift: vec3(0.0, -0.07, 0.06),
        torso: vec3(-12.0, 12.0, -6.0),
        head: vec3(-14.0, 0.0, 0.0),
        trail: Vec3::X * 22.0,
        left_arm,
        right_arm,
        ..ready
    };
    loosing(ready, [gathered, loosed])
}
