//! Fits a camera that looks north to a patch of ground.

use glam::{Vec2, Vec3, vec2};

use super::above;
use crate::render::Camera;

/// A rectangle of ground. North is toward `min.y`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub fn around(centre: Vec2, radius: f32) -> Self {
        Self { min: centre - radius, max: centre + radius }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self { min: self.min.lerp(other.min, share), max: self.max.lerp(other.max, share) }
    }

    pub fn moved(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// With this much more to the north.
    pub fn deepened(self, metres: f32) -> Self {
        Self { min: self.min - Vec2::Y * metres, ..self }
    }
}

/// The part of the screen to fit things in, as shares of the way from its middle to each edge.
#[derive(Clone, Copy)]
pub struct Window {
    pub sides: f32,
    pub top: f32,
    pub bottom: f32,
}

impl Window {
    pub const WHOLE: Self = Self { sides: 1.0, top: 1.0, bottom: 1.0 };
}

/// A camera by what it sees.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    /// The ground in the middle of the screen.
    pub focus: Vec2,
    /// How many metres the screen spans there, from top to bottom.
    pub height: f32,
    pub pitch_degrees: f32,
    pub fov_degrees: f32,
}

impl Framing {
    fn half_height(self) -> f32 {
        (self.fov_degrees / 2.0).to_radians().tan()
    }

    pub fn camera(self) -> Camera {
        let (up, back) = self.pitch_degrees.to_radians().sin_cos();
        let distance = 0.5 * self.height / self.half_height();
        Camera::looking_at(above(self.focus, 0.0), Vec3::new(0.0, up, back) * distance, self.fov_degrees)
    }

    /// The ground that shows in a window, measured from the focus. Its width is the one at the focus.
    fn seen(self, window: Window, aspect: f32) -> Bounds {
        let ((up, back), half) = (self.pitch_degrees.to_radians().sin_cos(), 0.5 * self.height);
        let northward = |share: f32| half * share / (up - share * self.half_height() * back);
        let across = half * aspect * window.sides;
        Bounds { min: vec2(-across, -northward(window.top)), max: vec2(across, -northward(-window.bottom)) }
    }

    /// How much ground a thing of this height hides behind it at the top of a window.
    pub fn ground_behind(self, height: f32, window: Window) -> f32 {
        height / (self.pitch_degrees.to_radians() - (window.top * self.half_height()).atan()).tan()
    }

    /// Draws back, up to a height, until the ground would fit in the window.
    pub fn widened(self, ground: Bounds, window: Window, aspect: f32, most: f32) -> Self {
        let seen = self.seen(window, aspect);
        let needed = self.height * ((ground.max - ground.min) / (seen.max - seen.min)).max_element();
        Self { height: needed.min(most).max(self.height), ..self }
    }

    /// Slides as little as will bring the ground into the window. What cannot fit is centred.
    pub fn showing(self, ground: Bounds, window: Window, aspect: f32) -> Self {
        let seen = self.seen(window, aspect);
        self.between(ground.max - seen.max, ground.min - seen.min, 0.5)
    }

    /// Slides as little as will show nothing beyond the ground. If it is too small, the spare view is mostly north.
    pub fn confined(self, ground: Bounds, aspect: f32) -> Self {
        let seen = self.seen(Window::WHOLE, aspect);
        self.between(ground.min - seen.min, ground.max - seen.max, 0.85)
    }

    /// Where the limits cross, it goes halfway from side to side, and this share of the way to `most` in depth.
    fn between(self, least: Vec2, most: Vec2, share: f32) -> Self {
        let middle = least + (most - least) * vec2(0.5, share);
        Self { focus: self.focus.max(least.min(middle)).min(most.max(middle)), ..self }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            focus: self.focus.lerp(other.focus, share),
            height: mix(self.height, other.height),
            pitch_degrees: mix(self.pitch_degrees, other.pitch_degrees),
            fov_degrees: mix(self.fov_degrees, other.fov_degrees),
        }
    }
}

#[test]
fn ground_that_is_framed_just_fills_the_window() {
    let (window, aspect) = (Window { sides: 0.8, top: 0.7, bottom: 0.6 }, 1.5);
    let ground = Bounds { min: vec2(3.0, -20.0), max: vec2(5.0, 2.0) };
    let close = Framing { focus: Vec2::ZERO, height: 5.0, pitch_degrees: 40.0, fov_degrees: 30.0 };
    let camera = close.widened(ground, window, aspect, 99.0).showing(ground, window, aspect).camera();
    let [far, near] = [ground.min, ground.max].map(|corner| camera.screen_position(above(corner, 0.0), aspect));
    assert!((far.y - 0.15).abs() < 1e-3 && (near.y - 0.8).abs() < 1e-3, "{far} and {near}");
    assert_eq!(close.widened(ground, window, aspect, 6.0).height, 6.0);
}
