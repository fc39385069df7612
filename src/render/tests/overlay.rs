//! The interface's textures and clipping.

use egui::epaint::{ImageDelta, Primitive};
use egui::{ClippedPrimitive, Color32, ColorImage, Mesh, Rect, TextureId, TexturesDelta, pos2};

use super::*;

const PICTURE: TextureId = TextureId::Managed(7);

/// The picture over the whole screen, at two pixels to a point, with the lower half cut off.
fn overlay(textures: TexturesDelta) -> Option<Overlay> {
    let square = |side: f32| Rect::from_min_max(pos2(0.0, 0.0), pos2(side, side));
    let mut mesh = Mesh::with_texture(PICTURE);
    mesh.add_rect_with_uv(square(128.0), square(1.0), Color32::WHITE);
    let clipped = |clip_rect| ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh.clone()) };
    let off_screen = square(9.0).translate(egui::vec2(500.0, -500.0));
    let primitives = vec![clipped(Rect::EVERYTHING.with_max_y(64.0)), clipped(off_screen)];
    Some(Overlay { primitives, textures, pixels_per_point: 2.0 })
}

#[test]
fn a_texture_is_drawn_within_its_clip_then_patched_then_freed() {
    let ((scene, models), mut offscreen) = (yard(), offscreen());
    let bare = offscreen.render(&scene, &models).unwrap();
    let places = [(32, 32), (224, 32), (32, 130)];
    let [left, right, below] = places.map(|place| bare[place].0);
    let mut after = |change: Option<ImageDelta>, frees: bool| {
        let mut textures = TexturesDelta::default();
        change.into_iter().for_each(|change| textures.push(PICTURE, change));
        textures.free.extend(frees.then_some(PICTURE));
        offscreen.draw(&scene, &models, overlay(textures));
        let picture = offscreen.picture().unwrap();
        places.map(|place| picture[place].0)
    };
    let [red, blue] = [Color32::RED, Color32::BLUE];
    let whole = ImageDelta::full(ColorImage::filled([8, 8], red), Default::default());
    assert_eq!(after(Some(whole), false), [red.to_array(), red.to_array(), below]);
    let patch = ImageDelta::partial([4, 0], ColorImage::filled([4, 4], blue), Default::default());
    assert_eq!(after(Some(patch), true), [red.to_array(), blue.to_array(), below]);
    assert_eq!(after(None, false), [left, right, below]);
}
