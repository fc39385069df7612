//! What the Crypt's creatures are made of: limbs, talons, sleeves, collars, hollow eyes and leathery wings.

use glam::{Vec2, Vec3};

use super::VOID;
use crate::color::gradient;
use crate::figures::cloth::drape;
use crate::figures::denial::parts::claw;
use crate::figures::parts::{dagged, foot, horn, spike};
use crate::material::Material;
use crate::math::circle;
use crate::rig::plans::LegSize;
use crate::shape::{Loft, Mesh, Section, glowing, lathe, sheet};

/// Painted from its underside, through its flanks, to the top that the camera sees.
pub fn top_lit(part: Mesh, [under, flank, top]: [u32; 3]) -> Mesh {
    part.painted_by(|v| gradient(&[(-0.8, under), (0.1, flank), (1.0, top)], v.normal.y))
}

/// An arm, a leg or a haft, through `[radius, height]` points from the bottom up.
pub fn limb(sides: usize, profile: &[[f32; 2]]) -> Mesh {
    lathe(Section::round(sides), profile).smooth()
}

/// A [`horn`] whose root is buried.
pub fn prong(sides: usize, path: [[f32; 3]; 3], radii: [f32; 2]) -> Mesh {
    horn(Section::round(sides), path, radii).mesh().uncapped().smooth()
}

/// An open left hand, `size` from the wrist to its nails.
pub fn talons(size: f32, skin: u32, nails: u32) -> Mesh {
    let hand = claw(size).scaled([1.3, 1.0, 1.15]).made_of(Material::MATTE).painted(skin);
    hand.where_faces(|face| face.position.y < -0.62 * size, |tips| tips.painted(nails))
}

/// A bare foot with three claws.
pub fn paw(size: LegSize, half_width: f32, skin: u32, claws: u32) -> Mesh {
    let claw = |across: f32| {
        let toe = spike(half_width * 0.34, half_width * 1.2).pointing([across * 0.6, 0.25, 1.0]);
        toe.at([across * half_width, half_width * 0.5, size.toe - half_width * 0.55]).painted(claws)
    };
    foot(size.heel, size.toe, half_width, size.ankle_height * 1.3).painted(skin)
        + [-0.6, 0.0, 0.6].into_iter().map(claw).sum()
}

/// A left ear that stands out from a head half a metre wide.
pub fn pointed_ear(length: f32, rise: f32) -> Mesh {
    spike(0.085, length).scaled([1.0, 1.0, 0.5]).pointing([1.0, rise, -0.25]).at([0.2, 0.0, 0.0])
}

/// A pair of slanted lights in deep sockets, cut from a face about the origin that is half a metre wide.
pub fn hollow_eyes(face: &Mesh, glow: Material) -> Mesh {
    let socket = [[0.025, 0.0], [0.09, -0.04], [0.17, -0.025], [0.205, 0.05], [0.19, 0.125], [0.03, 0.07]];
    let light = [[0.055, 0.02], [0.11, -0.008], [0.16, 0.015], [0.175, 0.085], [0.06, 0.048]];
    (face.decal(&socket, 0.004).painted(VOID) + glowing(face.decal(&light, 0.009), glow)).mirrored()
}

/// A sleeve for an arm of this `length`, which widens to a `trim` with points.
pub fn bell_sleeve(length: f32, cloth: u32, trim: u32) -> Mesh {
    let rows = [[0.08, 0.08], [-0.12, 0.17], [-0.45, 0.17], [-0.7, 0.23], [-0.82, 0.28]];
    dagged(5, 0.16, &rows.map(|[height, radius]| [height, radius, radius]))
        .painted(cloth)
        .where_faces(|face| face.uv.y < 2.0, |hem| hem.painted(trim))
        .where_faces(|face| face.uv.y < 1.0, |inside| inside.painted(VOID))
        .scaled([length; 3])
}

/// Stands behind a neck at the origin and flares to `radius`, with points along its top.
pub fn high_collar(points: usize, radius: f32, height: f32, [inside, edge, outside]: [u32; 3]) -> Mesh {
    let rows = [[height, -0.04, radius, 88.0], [height * 0.4, -0.03, radius * 0.64, 100.0], [0.0, 0.0, 0.15, 125.0]];
    // A drape that hangs upward has its front on the inside.
    drape(points, 4, &rows)
        .painted(inside)
        .thickened(0.02, |back| back.painted(outside))
        .patched(|v| v.uv.y - 0.12, |rim| rim.painted(edge))
}

/// A left wing, drawn level.
pub struct Webbing<'a> {
    pub wrist: Vec3,
    /// The membrane reaches these: the shoulder, the flank, and then the tip of each finger from the back forward.
    pub fan: &'a [Vec3],
    /// The radius of the arm at the wrist.
    pub bone: f32,
}

impl Webbing<'_> {
    /// One face of the membrane, whose `uv.y` runs from the wrist to the edge. `reach` is the share that is
    /// left of it at each `uv.x`.
    pub fn membrane(&self, columns_a_panel: usize, rows: usize, reach: impl Fn(f32) -> f32) -> Mesh {
        let panels = self.fan.len() - 1;
        let stretch = |uv: Vec2| {
            let along = uv.x * panels as f32;
            let panel = (along as usize).min(panels - 1);
            let edge = self.fan[panel].lerp(self.fan[panel + 1], along - panel as f32);
            // The first panel ends on the body, where a scallop would leave a gap.
            let slack = if panel == 0 { 0.0 } else { circle(along / 2.0).y.abs() };
            self.wrist.lerp(edge, uv.y * (1.0 - slack * (1.0 - reach(uv.x)))) - Vec3::Y * self.bone * slack * uv.y
        };
        sheet(panels * columns_a_panel, rows, stretch)
    }

    pub fn bones(&self) -> Mesh {
        let bone = |to: Vec3, thick: f32, thin: f32| {
            let loft = Loft::new(Section::round(4)).ring(self.wrist, thick * self.bone).ring(to, thin * self.bone);
            loft.front(Vec3::Y).curved(3).mesh().smooth()
        };
        let fingers: Mesh = self.fan[2..].iter().map(|&tip| bone(self.wrist.lerp(tip, 1.1), 0.8, 0.2)).sum();
        let thumb = spike(self.bone * 1.1, self.bone * 4.5).pointing([-0.2, 0.2, 1.0]);
        bone(self.fan[0], 1.0, 1.5) + fingers + thumb.at(self.wrist - Vec3::Z * self.bone * 0.5)
    }
}
