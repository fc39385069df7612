//! What the view remembers that the rules do not: the poses of doubles, and things on their way out of a room.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3};

use crate::model::Role;
use crate::render::{Instance, Look, ModelId, Scene};
use crate::sim::TICK_SECONDS;
use crate::sim::sorrow::Double;
use crate::view::{Animator, Figure, above};

const ROOM: usize = 16;
const FALL_SECONDS: f32 = 0.16;
/// A fallen column lies this long before it crumbles.
const LYING_SECONDS: f32 = 1.0;
const LEAVING_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Crumbles,
    Topples(Vec2),
    Shrinks,
}

#[derive(Clone)]
struct Leaver {
    model: ModelId,
    place: Vec2,
    exit: Exit,
    seconds: f32,
}

#[derive(Clone)]
pub struct Remains {
    /// Each by where it stands.
    doubles: Vec<(Vec2, Animator)>,
    leavers: Vec<Leaver>,
    /// The reward that stood in the room a tick ago, and where.
    reward: Option<(ModelId, Vec2)>,
}

impl Default for Remains {
    fn default() -> Self {
        Self { doubles: Vec::with_capacity(ROOM), leavers: Vec::with_capacity(ROOM), reward: None }
    }
}

impl Remains {
    pub fn clear(&mut self) {
        self.doubles.clear();
        self.leavers.clear();
        self.reward = None;
    }

    pub fn dismiss(&mut self, model: ModelId, place: Vec2, exit: Exit) {
        if self.leavers.len() < ROOM {
            self.leavers.push(Leaver { model, place, exit, seconds: 0.0 });
        }
    }

    pub fn swing_double(&mut self, place: Vec2, direction: Vec2, seconds: f32) {
        for (_, animator) in self.doubles.iter_mut().filter(|(at, _)| *at == place) {
            animator.strike(Role::Attack, direction, seconds);
        }
    }

    /// Call after every tick.
    pub fn follow(&mut self, doubles: &[Double], reward: Option<(ModelId, Vec2)>, figure: &Figure) {
        self.doubles.retain(|(place, _)| doubles.iter().any(|double| double.position == *place));
        for double in doubles {
            match self.doubles.iter_mut().find(|(place, _)| *place == double.position) {
                Some((_, animator)) => _ = animator.advance(figure, Vec2::ZERO, double.facing, TICK_SECONDS),
                None => self.doubles.push((double.position, Animator::new(double.facing, 0.0))),
            }
        }
        if let (Some((model, place)), None) = (std::mem::replace(&mut self.reward, reward), reward) {
            self.dismiss(model, place, Exit::Shrinks);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.leavers.retain_mut(|leaver| {
            leaver.seconds += seconds;
            leaver.gone() < 1.0
        });
    }

    pub fn pose_of(&self, double: &Double) -> Animator {
        let known = self.doubles.iter().find(|(place, _)| *place == double.position);
        known.map_or(Animator::new(double.facing, 0.0), |(_, animator)| *animator)
    }

    pub fn draw(&self, scene: &mut Scene) {
        for leaver in &self.leavers {
            let (gone, standing) = (leaver.gone(), Instance::new(leaver.model, above(leaver.place, 0.0), 0.0));
            let look = Look { crumble: gone, ..Look::default() };
            scene.instances.push(match leaver.exit {
                Exit::Crumbles => Instance { look, ..standing },
                Exit::Shrinks => Instance { scale: 1.0 - gone * gone, ..standing },
                Exit::Topples(direction) => {
                    let fallen = (leaver.seconds / FALL_SECONDS).min(1.0).powi(2);
                    let rotation = Quat::from_axis_angle(above(-direction.perp(), 0.0), FRAC_PI_2 * fallen);
                    let position = standing.position + (above(direction, 0.0) + 0.3 * Vec3::Y) * fallen;
                    Instance { position, rotation, look, ..standing }
                }
            });
        }
    }
}

impl Leaver {
    /// From 0 to 1.
    fn gone(&self) -> f32 {
        let wait = if matches!(self.exit, Exit::Topples(_)) { LYING_SECONDS } else { 0.0 };
        ((self.seconds - wait) / LEAVING_SECONDS).max(0.0)
    }
}
