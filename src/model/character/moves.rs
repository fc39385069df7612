//! Our own clips for a humanoid, as key poses that suit any build.
//!
//! Angles are in degrees. Distances are in hundredths of the height from ankle to hip, along left, up and forward.

use bytemuck::{Pod, Zeroable};

use crate::model::Role;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Pose {
    /// From where they are when it stands straight.
    pub hips: [f32; 3],
    /// From 0 to 100, at which the hips are on the ground.
    pub lying: f32,
    /// Each of these three is a lean forward, a turn to the left and a tilt to the right, from the part below.
    pub pelvis: [f32; 3],
    pub chest: [f32; 3],
    pub head: [f32; 3],
    /// Left, then right: a swing forward, a lift to the side, a sweep outward, and the bends of elbow and wrist.
    pub arms: [[f32; 5]; 2],
    /// Left, then right: the ankle's place outward, up and forward, and how far the toes point down.
    pub feet: [[f32; 4]; 2],
    /// The bend at each knuckle.
    pub fists: f32,
}

pub struct Move {
    pub role: Role,
    pub name: &'static str,
    pub seconds: f32,
    pub loops: bool,
    /// Each at its share of the clip, from 0 to 1.
    pub keys: &'static [(f32, Pose)],
}

const STAND: Pose = Pose {
    hips: [0., -2.5, 0.],
    lying: 0.,
    pelvis: [2., -7., 0.],
    chest: [1., 4., 0.],
    head: [-2., 3., 0.],
    arms: [[-2., 2., -12., 22., 0.], [-4., 3., -8., 28., 0.]],
    feet: [[6., 0., 9., 0.], [7., 0., -8., 0.]],
    fists: 28.,
};
const BREATH: Pose = Pose {
    hips: [-1.5, -1.2, 0.],
    pelvis: [1., -6., -1.5],
    chest: [-3., 2., 2.],
    head: [-1., 0., 0.],
    arms: [[-6., 5., -10., 26., 0.], [-8., 6., -6., 34., 0.]],
    ..STAND
};

/// A run's first step, from the left heel's strike. The second is its mirror.
const STEP: [Pose; 4] = [
    stride(-8., -9., [[-42., 70.], [36., 100.]], [[3., 38., -12.], [42., -60., 85.]]),
    stride(-14., -2., [[-14., 80.], [4., 88.]], [[0., -2., 0.], [52., -30., 80.]]),
    stride(-6., 6., [[20., 95.], [-30., 76.]], [[12., -47., 45.], [42., 22., 35.]]),
    stride(2., 11., [[42., 102.], [-50., 68.]], [[30., -68., 80.], [22., 50., 0.]]),
];

/// Arms by swing and elbow, and feet by lift, reach and point.
const fn stride(bob: f32, twist: f32, [left, right]: [[f32; 2]; 2], [lead, trail]: [[f32; 3]; 2]) -> Pose {
    Pose {
        hips: [0., bob, 4.],
        lying: 0.,
        pelvis: [10., twist, 0.],
        chest: [6., -2.4 * twist, 0.],
        head: [-12., 1.3 * twist, 0.],
        arms: [[left[0], 6., -5., left[1] - 8., -24.], [right[0], 6., -5., right[1] - 8., -24.]],
        feet: [[-1., lead[0], lead[1], lead[2]], [-1., trail[0], trail[1], trail[2]]],
        fists: 65.,
    }
}

const fn mirror(pose: Pose) -> Pose {
    const fn other_way([lean, turn, tilt]: [f32; 3]) -> [f32; 3] {
        [lean, -turn, -tilt]
    }
    let (pelvis, chest, head) = (other_way(pose.pelvis), other_way(pose.chest), other_way(pose.head));
    Pose { pelvis, chest, head, arms: [pose.arms[1], pose.arms[0]], feet: [pose.feet[1], pose.feet[0]], ..pose }
}

/// The game deals a blow as its clip begins, so the attack starts with the arm already drawn back.
const COCKED: Pose = Pose {
    hips: [-4., -10., -7.],
    lying: 0.,
    pelvis: [2., -24., 0.],
    chest: [-6., -36., -6.],
    head: [4., 48., 0.],
    arms: [[50., 22., 10., 55., 0.], [0., 108., 18., 72., 0.]],
    feet: [[8., 0., 26., 0.], [10., 0., -22., 0.]],
    fists: 70.,
};
const CUTTING: Pose = Pose {
    hips: [0., -15., 9.],
    pelvis: [8., -2., 0.],
    chest: [8., 2., 0.],
    head: [-12., 0., 0.],
    arms: [[5., 24., 0., 75., 0.], [0., 96., -66., 12., -40.]],
    feet: [[8., 0., 32., 0.], [10., 3., -26., 18.]],
    ..COCKED
};
const FOLLOWED_THROUGH: Pose = Pose {
    hips: [3., -18., 14.],
    pelvis: [11., 16., 0.],
    chest: [14., 36., 4.],
    head: [-16., -38., 0.],
    arms: [[-42., 26., 0., 62., 0.], [0., 70., -112., 24., -30.]],
    feet: [[8., 0., 32., 0.], [10., 7., -26., 32.]],
    ..COCKED
};

const RECOILING: Pose = Pose {
    hips: [0., -6., -10.],
    pelvis: [-5., -4., 0.],
    chest: [-19., -8., 3.],
    head: [-18., 6., 0.],
    arms: [[28., 26., 0., 48., 0.], [22., 34., 0., 55., 0.]],
    fists: 8.,
    ..STAND
};
const BUCKLING: Pose = Pose {
    hips: [0., -27., -24.],
    pelvis: [-12., 6., 0.],
    chest: [16., 6., -4.],
    head: [22., -6., 0.],
    arms: [[26., 14., 0., 28., 0.], [20., 18., 0., 36., 0.]],
    feet: [[6., 0., 9., 0.], [9., 0., -14., 0.]],
    ..RECOILING
};
const TOPPLING: Pose = Pose {
    hips: [0., -27., -46.],
    lying: 62.,
    pelvis: [-52., 4., 0.],
    chest: [16., 0., 0.],
    head: [18., 0., 0.],
    arms: [[62., 32., 0., 26., 0.], [55., 42., 0., 32., 0.]],
    feet: [[8., 5., 18., -30.], [10., 0., 0., -15.]],
    ..RECOILING
};
const LANDING: Pose = Pose {
    hips: [0., -27., -58.],
    lying: 100.,
    pelvis: [-90., 0., 0.],
    chest: [0., 0., 0.],
    head: [-4., 0., 0.],
    arms: [[34., 52., 0., 30., 0.], [28., 72., 0., 38., 0.]],
    feet: [[12., 30., 30., -80.], [14., 16., 20., -60.]],
    ..RECOILING
};
const FALLEN: Pose = Pose {
    head: [0., 32., 0.],
    arms: [[-9., 38., 0., 8., 0.], [-7., 82., 0., 6., 0.]],
    feet: [[14., 2., 39., -62.], [16., 0., 26., -40.]],
    fists: 22.,
    ..LANDING
};

pub const MOVES: [Move; 6] = [
    Move {
        role: Role::Idle,
        name: "Built-in idle",
        seconds: 3.0,
        loops: true,
        keys: &[(0., STAND), (0.45, BREATH), (1., STAND)],
    },
    Move {
        role: Role::Run,
        name: "Built-in run",
        seconds: 0.64,
        loops: true,
        keys: &[
            (0., STEP[0]),
            (0.125, STEP[1]),
            (0.25, STEP[2]),
            (0.375, STEP[3]),
            (0.5, mirror(STEP[0])),
            (0.625, mirror(STEP[1])),
            (0.75, mirror(STEP[2])),
            (0.875, mirror(STEP[3])),
            (1., STEP[0]),
        ],
    },
    Move {
        role: Role::Attack,
        name: "Built-in attack",
        seconds: 0.5,
        loops: false,
        keys: &[
            (0., COCKED),
            (0.18, CUTTING),
            (0.36, FOLLOWED_THROUGH),
            (0.56, Pose { chest: [11., 31., 3.], ..FOLLOWED_THROUGH }),
            (1., STAND),
        ],
    },
    Move {
        role: Role::Death,
        name: "Built-in death",
        seconds: 1.2,
        loops: false,
        keys: &[
            (0., STAND),
            (0.12, RECOILING),
            (0.36, BUCKLING),
            (0.54, TOPPLING),
            (0.68, LANDING),
            (0.8, Pose { lying: 96., chest: [7., 0., 0.], head: [12., 14., 0.], ..FALLEN }),
            (1., FALLEN),
        ],
    },
    Move {
        role: Role::Windup,
        name: "Built-in wind-up",
        seconds: 0.4,
        loops: false,
        keys: &[(0., STAND), (1., COCKED)],
    },
    Move {
        role: Role::Flinch,
        name: "Built-in flinch",
        seconds: 0.3,
        loops: false,
        keys: &[(0., STAND), (0.3, RECOILING), (1., STAND)],
    },
];

impl Move {
    /// On a smooth curve through the keys that never overshoots one, so that a planted foot stays planted.
    pub fn pose(&self, share: f32) -> Pose {
        let last = self.keys.len() - 1;
        let from = self.keys[1..last].partition_point(|(at, _)| *at <= share);
        let span = |key: usize| self.keys[key + 1].0 - self.keys[key].0;
        let t = (share - self.keys[from].0) / span(from);
        let mut pose = Pose::zeroed();
        for (channel, blended) in
            bytemuck::cast_slice_mut::<_, f32>(std::slice::from_mut(&mut pose)).iter_mut().enumerate()
        {
            let value = |key: usize| bytemuck::cast_slice::<_, f32>(std::slice::from_ref(&self.keys[key].1))[channel];
            let rate = |key: usize| (value(key + 1) - value(key)) / span(key);
            let tangent = |key: usize| {
                let (before, after) = (rate((key + last - 1) % last), rate(key % last));
                let turns_back = before * after <= 0.0 || (!self.loops && key.is_multiple_of(last));
                if turns_back { 0.0 } else { 2.0 * before * after / (before + after) * span(from) }
            };
            let eased = value(from) + (value(from + 1) - value(from)) * t * t * (3.0 - 2.0 * t);
            *blended = eased + t * (1.0 - t) * (tangent(from) * (1.0 - t) - tangent(from + 1) * t);
        }
        pose
    }
}
