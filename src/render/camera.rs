//! A perspective camera in a right-handed world with +Y up.

use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Vec2, Vec3, Vec4};

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub eye: Vec3,
    /// A unit vector, kept apart from `eye` so that it stays exactly the same as the camera travels.
    pub forward: Vec3,
    pub vertical_fov_radians: f32,
    pub near: f32,
    pub far: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self::looking_at(Vec3::ZERO, Vec3::new(0.0, 8.0, 8.0), 45.0)
    }
}

impl Camera {
    /// A camera `offset` away from what it looks at.
    pub fn looking_at(target: Vec3, offset: Vec3, vertical_fov_degrees: f32) -> Self {
        let distance = offset.length();
        Self {
            eye: target + offset,
            forward: -offset / distance,
            vertical_fov_radians: vertical_fov_degrees.to_radians(),
            near: distance / 20.0,
            far: distance * 8.0,
        }
    }

    pub fn right(&self) -> Vec3 {
        self.forward.cross(Vec3::Y).normalize_or(Vec3::X)
    }

    fn up(&self) -> Vec3 {
        self.right().cross(self.forward)
    }

    /// Half the height of the view, one unit in front of the camera.
    pub fn half_height(&self) -> f32 {
        (self.vertical_fov_radians / 2.0).tan()
    }

    pub fn clip_from_world(&self, aspect: f32) -> Mat4 {
        directx::perspective(self.vertical_fov_radians, aspect, self.near, self.far)
            * view::look_to_mat4(self.eye, self.forward, self.up())
    }

    /// Where a point shows, from (0, 0) at the top left to (1, 1). One behind the camera is far off on its own side.
    pub fn screen_position(&self, point: Vec3, aspect: f32) -> Vec2 {
        let offset = point - self.eye;
        let half_height = offset.dot(self.forward).max(self.near) * self.half_height();
        0.5 + Vec2::new(offset.dot(self.right()) / aspect, -offset.dot(self.up())) / (2.0 * half_height)
    }

    /// The point of the ground that shows at a place on the screen: the inverse of [`Self::screen_position`].
    pub fn ground_at(&self, place: Vec2, aspect: f32) -> Vec2 {
        let offset = (place - 0.5) * 2.0 * self.half_height();
        let ray = self.forward + self.right() * offset.x * aspect - self.up() * offset.y;
        let point = self.eye - ray * self.eye.y / ray.y.min(-1e-3);
        Vec2::new(point.x, point.z)
    }

    /// The four edges of the view in order round it, each reaching one unit of depth.
    pub fn edge_rays(&self, aspect: f32) -> [Vec3; 4] {
        let (across, up) = (self.right() * self.half_height() * aspect, self.up() * self.half_height());
        [-across - up, across - up, across + up, -across + up].map(|corner| self.forward + corner)
    }

    /// The four sides of the view as planes that face inward.
    pub fn side_planes(&self, aspect: f32) -> [Vec4; 4] {
        let rays = self.edge_rays(aspect);
        std::array::from_fn(|side| {
            let inward = rays[(side + 1) % 4].cross(rays[side]).normalize();
            inward.extend(-inward.dot(self.eye))
        })
    }
}
