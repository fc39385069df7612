//! Closed shells and miniatures, shown on a ball.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, Vec4, vec3};
use image::RgbaImage;

use crate::model::{Draft, Model, Surface, Texture, Vertex, Wrap};

const RINGS: u32 = 12;
const SECTORS: u32 = 24;

/// It stands on the origin, one unit in radius, and is split down one side and at the poles by its texture's seam.
fn ball(surface: Surface) -> Draft {
    let vertex = |ring: u32, sector: u32| {
        let (down, round) = (ring as f32 / RINGS as f32, (sector % SECTORS) as f32 / SECTORS as f32 * TAU);
        let width = (down * PI).sin() * f32::from(!ring.is_multiple_of(RINGS));
        let outward = vec3(width * round.sin(), (down * PI).cos(), width * round.cos());
        let normal = if surface.faceted { Vec3::ZERO } else { outward };
        Vertex {
            uv: [sector as f32 / SECTORS as f32, down],
            gloss: 30,
            ..Vertex::new(outward + Vec3::Y, normal, Vec4::ONE)
        }
    };
    let vertices = (0..=RINGS).flat_map(|ring| (0..=SECTORS).map(move |sector| vertex(ring, sector))).collect();
    let corners = (0..RINGS).flat_map(|ring| (0..SECTORS).map(move |sector| ring * (SECTORS + 1) + sector));
    let quads = corners.flat_map(|corner| [0, SECTORS + 1, SECTORS + 2, 0, SECTORS + 2, 1].map(|step| corner + step));
    Draft { vertices, triangles: vec![(surface, quads.collect())], ..Draft::default() }
}

/// Red above and blue below.
pub fn two_tone_ball(faceted: bool) -> Model {
    let image = RgbaImage::from_fn(64, 64, |_, y| if y < 32 { [220, 40, 40, 255] } else { [40, 40, 220, 255] }.into());
    let textures = vec![Texture::new(image, [Wrap::Clamp; 2], false)];
    Draft { textures, ..ball(Surface { texture: Some(0), faceted, ..Surface::default() }) }.finish().unwrap()
}

#[test]
fn only_a_closed_shell_that_faces_outward_loses_its_inside() {
    let sides_after = |change: fn(&mut Surface, &mut Vec<u32>)| {
        let mut draft = ball(Surface { double_sided: true, ..Surface::default() });
        let (surface, corners) = &mut draft.triangles[0];
        change(surface, corners);
        let triangles = corners.len() / 3;
        let model = draft.finish().unwrap();
        assert_eq!(model.triangles(), triangles);
        Vec::from_iter(model.parts.iter().map(|part| part.surface.double_sided))
    };
    assert_eq!(sides_after(|_, _| {}), [false]);
    assert_eq!(sides_after(|_, corners| _ = corners.drain(600..603)), [true], "with a hole");
    assert_eq!(sides_after(|_, corners| corners.reverse()), [true], "inside out");
    assert_eq!(sides_after(|surface, _| surface.alpha_cutoff = Some(0.5)), [true], "cut out");
}

#[test]
fn vertices_take_their_texture_and_a_faceted_surface_gains_smooth_normals() {
    let ball = two_tone_ball(true);
    for vertex in ball.vertices.iter().filter(|vertex| (0.1..0.85).contains(&(vertex.position[1] - 1.0).abs())) {
        let ([red, _, blue, _], outward) = (vertex.paint, Vec3::from(vertex.position) - Vec3::Y);
        let (strong, weak) = if outward.y > 0.0 { (red, blue) } else { (blue, red) };
        assert!(strong.abs_diff(216) < 3 && weak.abs_diff(37) < 3, "{vertex:?}");
        assert!(vertex.unit_normal().dot(outward) > 0.98, "{vertex:?}");
    }
    assert!(ball.grain[0] < 1.0 && ball.grain[0] < ball.grain[8], "{:?}", ball.grain);
}
