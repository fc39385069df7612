//! The ground that an attack covers.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub origin: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    pub reach: f32,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    /// `radians` is the full width, and `least_alignment` the cosine of half of it.
    Arc {
        radians: f32,
        least_alignment: f32,
    },
    Lane {
        half_width: f32,
    },
}

impl Default for Zone {
    fn default() -> Self {
        Self::circle(Vec2::ZERO, 0.0)
    }
}

impl Zone {
    pub fn arc(origin: Vec2, direction: Vec2, reach: f32, radians: f32) -> Self {
        // A full circle must not miss what is straight behind through rounding.
        let least_alignment = if radians >= TAU { -2.0 } else { libm::cosf(radians / 2.0) };
        Self { origin, direction, reach, form: Form::Arc { radians, least_alignment } }
    }

    pub fn circle(origin: Vec2, radius: f32) -> Self {
        Self::arc(origin, Vec2::Y, radius, TAU)
    }

    pub fn lane(origin: Vec2, direction: Vec2, reach: f32, half_width: f32) -> Self {
        Self { origin, direction, reach, form: Form::Lane { half_width } }
    }

    /// Whether it touches a body of this radius.
    pub fn covers(&self, centre: Vec2, radius: f32) -> bool {
        let offset = centre - self.origin;
        let along = offset.dot(self.direction);
        match self.form {
            Form::Arc { least_alignment, .. } => {
                let distance = offset.length();
                distance <= self.reach + radius && along >= least_alignment * distance - radius
            }
            Form::Lane { half_width } => {
                (-radius..=self.reach + radius).contains(&along)
                    && offset.perp_dot(self.direction).abs() <= half_width + radius
            }
        }
    }
}
