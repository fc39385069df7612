//! Contact sheets: a row for each clip, and a column for each moment of it.

use std::f32::consts::TAU;

use glam::{Affine3A, BVec3, Quat, UVec2, Vec3};
use image::RgbaImage;

use crate::model::{Bounds, Model, ModelError, Role};
use crate::render::{
    Camera, Gpu, GpuError, Instance, Look, ModelId, Models, Offscreen, Overlay, Pose, Quality, Scene, srgb,
};
use crate::ui::theme;

/// Every model is scaled to this, so that one light and one camera suit all.
const SHOWN_SIZE: f32 = 2.0;
/// How much more than that a cell shows at least, and how much more than its poses need.
const USUAL_ROOM: f32 = 1.3;
const MARGIN: f32 = 1.02;
const FOV_DEGREES: f32 = 24.0;
/// More rows than this go side by side.
const ROWS_A_PAGE: usize = 20;
const MAX_PIXELS: u64 = 1 << 27;

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error("the sheet would have {0} pixels; choose one clip with --clip, or a smaller --cell")]
    TooLarge(u64),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error(transparent)]
    Model(#[from] ModelError),
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub cell_pixels: u32,
    pub columns: u32,
    pub yaw_degrees: f32,
    pub pitch_degrees: f32,
}

/// `None` shows the model at rest, from all round.
pub struct Row {
    pub model: usize,
    pub clip: Option<usize>,
}

pub fn render(gpu: Gpu, sources: Vec<Model>, rows: &[Row], layout: Layout) -> Result<RgbaImage, SheetError> {
    let cell = layout.cell_pixels;
    let size =
        UVec2::new(layout.columns * rows.len().div_ceil(ROWS_A_PAGE) as u32, rows.len().min(ROWS_A_PAGE) as u32) * cell;
    let pixels = u64::from(size.x) * u64::from(size.y);
    if pixels > MAX_PIXELS {
        return Err(SheetError::TooLarge(pixels));
    }
    let mut models = Models::default();
    let ids: Vec<ModelId> = sources.into_iter().map(|model| models.add(model)).collect();
    let ground = models.add(super::ground_model(srgb(0x46573a))?);
    let mut offscreen = Offscreen::new(gpu, UVec2::splat(cell), Quality::HIGH);
    let labels = theme::context(false);
    let mut sheet = RgbaImage::new(size.x, size.y);
    for (index, row) in rows.iter().enumerate() {
        let model = models.get(ids[row.model]);
        let figures = figures(ids[row.model], model, row.clip, layout);
        let (camera, distance) = framing(model, &figures, layout);
        for (column, figure) in (0..).zip(figures) {
            let label = figure.pose.playing.map_or(String::new(), |at| {
                if column == 0 { model.clips[at.clip].name.clone() } else { format!("{:.2} s", at.seconds) }
            });
            let mut scene = Scene { camera, instances: vec![super::ground(ground, 50.0), figure], ..Scene::default() };
            scene.atmosphere.shadow_distance = distance + 2.0 * SHOWN_SIZE;
            scene.atmosphere.shadow_ceiling = 2.0 * SHOWN_SIZE;
            scene.grade.bloom = 1.0;
            offscreen.draw(&scene, &models, Some(caption(&labels, &label, cell)));
            let place =
                UVec2::new((index / ROWS_A_PAGE) as u32 * layout.columns + column, (index % ROWS_A_PAGE) as u32) * cell;
            image::imageops::replace(&mut sheet, &offscreen.picture()?, place.x.into(), place.y.into());
        }
    }
    Ok(sheet)
}

/// A row's models: turned as the game turns it, scaled, centred and set on the ground.
fn figures(id: ModelId, model: &Model, clip: Option<usize>, layout: Layout) -> Vec<Instance> {
    // Clips need not be where the rest pose is, nor of its size.
    let standing = clip.map(|clip| (&model.clips[model.roles().clip(Role::Idle).unwrap_or(clip)], 0.0));
    let extent = model.posed_bounds(&model.pose(standing));
    // Arms held out in a rest pose should not make a figure small.
    let scale = SHOWN_SIZE / (extent.size() * Vec3::new(0.7, 1.0, 0.7)).max_element().max(1e-6);
    let figure = |column: u32| {
        let round = clip.map_or(TAU * column as f32 / layout.columns as f32, |_| 0.0);
        let yaw = (layout.yaw_degrees + f32::from(model.fit.yaw_degrees)).to_radians() + round;
        let foot = Quat::from_rotation_y(yaw) * extent.centre().with_y(extent.min.y) * scale;
        let share = column as f32 / (layout.columns - 1).max(1) as f32;
        let pose = clip.map_or(Pose::default(), |clip| Pose::at(clip, share * model.clips[clip].seconds));
        let look = Look { rim: 0.5, ..Look::default() };
        Instance { scale, look, pose, ..Instance::new(id, Vec3::Y * 0.002 - foot, yaw) }
    };
    (0..layout.columns).map(figure).collect()
}

/// One camera for a row, and its distance: the usual one, or as much further as keeps every pose in view.
fn framing(model: &Model, figures: &[Instance], layout: Layout) -> (Camera, f32) {
    let boxes = Bounds::of_joints(&model.vertices, model.skeleton.joints.len().max(1));
    let tilt = Quat::from_rotation_x(-layout.pitch_degrees.to_radians());
    // The corners of each joint's box, along the camera's axes.
    let mut corners = Vec::new();
    for figure in figures {
        let pose = model.pose(figure.pose.playing.map(|at| (&model.clips[at.clip], at.seconds)));
        let palette = model.skeleton.palette(&pose);
        for (joint, held) in boxes.iter().enumerate().filter(|(_, held)| held.min.is_finite()) {
            let matrix = palette.get(joint).unwrap_or(&Affine3A::IDENTITY);
            for corner in (0..8).map(|bits| BVec3::new(bits & 1 > 0, bits & 2 > 0, bits & 4 > 0)) {
                let posed = matrix.transform_point3(Vec3::select(corner, held.max, held.min));
                corners.push(tilt.inverse() * (figure.position + figure.rotation * posed * figure.scale));
            }
        }
    }
    let (middle, slope) = (Bounds::around(corners.iter().copied()).centre(), (FOV_DEGREES / 2.0).to_radians().tan());
    let needed =
        |corner: &Vec3| (*corner - middle).truncate().abs().max_element() * MARGIN / slope + corner.z - middle.z;
    let distance = corners.iter().map(needed).fold(USUAL_ROOM * SHOWN_SIZE / 2.0 / slope, f32::max);
    (Camera::looking_at(tilt * middle, tilt * Vec3::Z * distance, FOV_DEGREES), distance)
}

fn caption(context: &egui::Context, text: &str, cell: u32) -> Overlay {
    let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::splat(cell as f32));
    let output = context.run_pass(egui::RawInput { screen_rect: Some(screen), ..Default::default() }, |context| {
        let painter = context.layer_painter(egui::LayerId::background());
        painter.rect_stroke(screen, 0.0, egui::Stroke::new(1.0, theme::INK), egui::StrokeKind::Inside);
        painter.text(egui::pos2(6.0, 4.0), egui::Align2::LEFT_TOP, text, theme::body(15.0), theme::CREAM);
    });
    Overlay::new(context, output)
}

#[test]
fn every_pose_of_a_row_is_in_view_and_fills_much_of_it() {
    let mut sample = crate::model::tests::Sample::square();
    sample.clip("Idle", 0, "translation", "LINEAR", &[50., 9., 0., 50., 9., 0.]);
    sample.clip("Soar", 0, "translation", "LINEAR", &[50., 9., 0., 50., 14., 0.]);
    sample.clip("Run", 0, "translation", "LINEAR", &[50., 9., 0., 50., 9., 300.]);
    let model = sample.load_character();
    let layout = Layout { cell_pixels: 64, columns: 4, yaw_degrees: 35.0, pitch_degrees: 18.0 };
    for clip in [None, Some(0), Some(1), Some(2)] {
        let figures = figures(ModelId::default(), &model, clip, layout);
        let (camera, _) = framing(&model, &figures, layout);
        let mut furthest: f32 = 0.0;
        for figure in figures {
            let statue = model.frozen(&model.pose(figure.pose.playing.map(|at| (&model.clips[at.clip], at.seconds))));
            for vertex in statue.vertices {
                let place = figure.position + figure.rotation * Vec3::from(vertex.position) * figure.scale;
                furthest = furthest.max((camera.screen_position(place, 1.0) - 0.5).abs().max_element());
            }
        }
        assert!((0.3..0.5).contains(&furthest), "{clip:?}: {furthest}");
    }
}
