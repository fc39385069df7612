//! One character's animation: a gait that keeps its feet planted, an action layered over it, and a stand-in
//! for each clip that its model lacks.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Quat, Vec2};

use super::{Figure, above, easing};
use crate::model::Role;
use crate::render::{Instance, Look, Pose};

const GAIT_FADE_SECONDS: f32 = 0.14;
const STANDING_SPEED: f32 = 0.2;
const TURN_RATE: f32 = 14.0;
const STRIKE_TURN_RATE: f32 = 45.0;
/// The share of an attack during which the body stays turned to its target.
const STRIKE_SHARE: f32 = 0.55;
const FLASH_SECONDS: f32 = 0.14;

#[derive(Clone, Copy)]
struct Action {
    role: Role,
    seconds: f32,
    progress: f32,
    /// How much of it shows. Only a wind-up is faded by hand; the others follow their progress.
    share: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Animator {
    facing: Vec2,
    strike_direction: Vec2,
    /// 0 standing, 1 running.
    gait: f32,
    idle_seconds: f32,
    /// Through the run's loop, from 0 to 1.
    stride: f32,
    action: Option<Action>,
    /// From 1 at a blow down to 0.
    pub flash: f32,
    recoil: Vec2,
    /// How much larger than its figure it is.
    bulk: f32,
}

impl Animator {
    /// `variety` from 0 to 1 keeps a crowd out of step, and of different sizes.
    pub fn new(facing: Vec2, variety: f32) -> Self {
        Self {
            facing,
            stride: variety,
            idle_seconds: 3.0 * variety,
            bulk: 0.14 * (7.0 * variety).fract(),
            ..Self::default()
        }
    }

    pub fn facing(&self) -> Vec2 {
        self.facing
    }

    fn begin(&mut self, role: Role, seconds: f32) {
        self.action = Some(Action { role, seconds, progress: 0.0, share: if is_strike(role) { 1.0 } else { 0.0 } });
    }

    fn is(&self, role: Role) -> bool {
        self.action.is_some_and(|action| action.role == role)
    }

    pub fn strike(&mut self, role: Role, direction: Vec2, seconds: f32) {
        self.strike_direction = direction;
        self.begin(role, seconds);
    }

    /// A flinch never interrupts a swing or its warning, which the player needs to see.
    pub fn take_blow(&mut self, push: Vec2) {
        self.flash = 1.0;
        self.recoil = push;
        if self.action.is_none() {
            self.begin(Role::Flinch, 0.25);
        }
    }

    pub fn die(&mut self, seconds: f32) {
        self.begin(Role::Death, seconds);
    }

    /// Plays a wind-up, and holds its last pose for as long as there is one.
    pub fn wind_up(&mut self, wind_up: Option<Role>, seconds: f32) {
        match (&mut self.action, wind_up) {
            (None, Some(role)) => self.begin(role, 0.35),
            (Some(action), _) if is_held(action.role) => {
                action.share = (action.share + seconds * if wind_up.is_some() { 8.0 } else { -4.0 }).min(1.0);
                self.action = self.action.filter(|action| action.share >= 0.0);
            }
            _ => {}
        }
    }

    /// Returns whether a foot came down.
    pub fn advance(&mut self, figure: &Figure, velocity: Vec2, wanted_facing: Vec2, seconds: f32) -> bool {
        let striking = self.action.is_some_and(|action| is_strike(action.role) && action.progress < STRIKE_SHARE);
        if striking {
            self.turn(self.strike_direction, STRIKE_TURN_RATE * seconds);
        } else if !self.is(Role::Death) {
            self.turn(wanted_facing, TURN_RATE * seconds);
        }

        let speed = velocity.length();
        self.gait = (self.gait + (seconds / GAIT_FADE_SECONDS).copysign(speed - STANDING_SPEED)).clamp(0.0, 1.0);
        self.idle_seconds += seconds;
        // The loop advances with the ground covered, and backward for a body that backs away.
        let covered = (speed * seconds).copysign(velocity.dot(self.facing) + 0.3 * speed);
        let before = self.stride;
        self.stride += covered / figure.stride_length;
        self.stride -= self.stride.floor();

        if self.flash > 0.0 || self.recoil != Vec2::ZERO {
            self.flash = (self.flash - seconds / FLASH_SECONDS).max(0.0);
            self.recoil = (self.recoil * (1.0 - easing(11.0, seconds))).move_towards(Vec2::ZERO, 0.01 * seconds);
        }
        self.action = self.action.and_then(|action| action.advanced(seconds));
        self.gait > 0.5 && (before < 0.5) != (self.stride < 0.5)
    }

    /// Turns by an angle that eases off as it arrives.
    fn turn(&mut self, wanted: Vec2, amount: f32) {
        // Straight behind, either way round is as good.
        let toward = if self.facing.dot(wanted) < 0.0 {
            self.facing.perp() * self.facing.perp_dot(wanted).signum()
        } else {
            wanted
        };
        self.facing = (self.facing + toward * amount).normalize_or(wanted);
    }

    pub fn instance(&self, figure: &Figure, position: Vec2, look: Look) -> Instance {
        let idle_share = (self.idle_seconds / figure.seconds(Role::Idle).max(1e-3)).fract();
        // With no idle, a figure stands in the first pose of its run rather than with its arms out.
        let idle = figure.at(Role::Idle, idle_share).or(figure.at(Role::Run, 0.0));
        let run = figure.at(Role::Run, self.stride).or(idle);
        let mut pose = Pose { playing: run, leaving: idle, leaving_share: 1.0 - self.gait, ..Pose::default() };
        let (mut lean, mut hop) = (0.0, 0.0);
        if !figure.has(Role::Run) {
            hop = 0.22 * self.gait * (TAU * self.stride).sin().abs();
            lean = 0.15 * self.gait;
        }
        if let Some(action) = self.action {
            let plainer = if is_held(action.role) { Role::Windup } else { Role::Attack };
            let stand_in = || {
                figure
                    .at(plainer, action.progress)
                    .filter(|_| !matches!(action.role, Role::Death | Role::Flinch | Role::Dash))
            };
            pose.layer = figure.at(action.role, action.progress).or_else(stand_in);
            if pose.layer.is_some() {
                let legs_are_busy = figure.can_layer && !matches!(action.role, Role::Death | Role::Dash);
                pose.layer_share_above_spine = action.share;
                pose.layer_share_below_spine = action.share * if legs_are_busy { 1.0 - self.gait } else { 1.0 };
            } else {
                lean += action.stand_in_lean();
            }
        }
        let mut rotation = yaw_toward(self.facing);
        if lean != 0.0 {
            rotation *= Quat::from_rotation_x(lean);
        }
        rotation *= figure.turn;
        // A blow swells the body for a moment.
        let size = 1.0 + self.bulk + 0.05 * self.flash;
        let position = above(position + self.recoil, hop) - rotation * figure.foothold * size;
        Instance { model: figure.model, position, rotation, scale: figure.scale * size, pose, look }
    }
}

fn is_strike(role: Role) -> bool {
    matches!(role, Role::Attack | Role::Backhand | Role::Heavy | Role::Dash | Role::Cast)
}

fn is_held(role: Role) -> bool {
    matches!(role, Role::Windup | Role::Gather)
}

impl Action {
    fn advanced(mut self, seconds: f32) -> Option<Self> {
        self.progress = (self.progress + seconds / self.seconds).min(1.0);
        let fade = |edge: f32, width: f32| (edge / width).min(1.0);
        match self.role {
            role if is_held(role) => {}
            Role::Death => self.share = fade(self.progress, 0.15),
            _ if self.progress == 1.0 => return None,
            role if is_strike(role) => self.share = fade(1.0 - self.progress, 0.3),
            _ => self.share = fade(self.progress, 0.15) * fade(1.0 - self.progress, 0.4),
        }
        Some(self)
    }

    /// The whole body's tilt forward that stands in for a missing clip.
    fn stand_in_lean(self) -> f32 {
        match self.role {
            role if is_strike(role) => 0.55 * (PI * self.progress.sqrt()).sin(),
            Role::Death => -FRAC_PI_2 * (1.5 * self.progress).min(1.0).powi(2),
            _ => -0.22 * self.share,
        }
    }
}

/// Turns +Z to a unit direction on the ground. The half-angle identities spare a crowd its trigonometry.
pub fn yaw_toward(direction: Vec2) -> Quat {
    let half = Vec2::new(direction.x, 1.0 + direction.y).normalize_or(Vec2::X);
    Quat::from_xyzw(0.0, half.x, 0.0, half.y)
}
