//! Contact sheets: a row for each clip, and a column for each moment of it.

use std::f32::consts::TAU;

use glam::{Quat, UVec2, Vec3};
use image::RgbaImage;

use crate::model::{Model, ModelError};
use crate::render::{
    Camera, Gpu, GpuError, Instance, Look, ModelId, Models, Offscreen, Overlay, Pose, Quality, Scene, srgb,
};
use crate::ui::theme;

/// Every model is scaled to this, so that one light and one camera suit all.
const SHOWN_SIZE: f32 = 2.0;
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
    let labels = theme::context();
    let mut sheet = RgbaImage::new(size.x, size.y);
    for (index, row) in rows.iter().enumerate() {
        let model = models.get(ids[row.model]);
        for column in 0..layout.columns {
            let share = column as f32 / layout.columns as f32;
            let (mut figure, height) = standing(
                ids[row.model],
                model,
                layout.yaw_degrees.to_radians() + row.clip.map_or(share * TAU, |_| 0.0),
            );
            let mut label = String::new();
            if let Some(clip) = row.clip {
                let seconds = model.clips[clip].seconds * column as f32 / (layout.columns - 1).max(1) as f32;
                figure.pose = Pose::at(clip, seconds);
                label = if column == 0 { model.clips[clip].name.clone() } else { format!("{seconds:.2} s") };
            }
            let room = if row.clip.is_some() { 1.5 } else { 1.25 };
            let distance = SHOWN_SIZE * room / 2.0 / (FOV_DEGREES / 2.0).to_radians().tan();
            let offset = Quat::from_rotation_x(-layout.pitch_degrees.to_radians()) * Vec3::Z * distance;
            let camera = Camera::looking_at(Vec3::Y * height * 0.5, offset, FOV_DEGREES);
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

/// The model scaled, centred and set on the ground, and its height then.
fn standing(id: ModelId, model: &Model, yaw: f32) -> (Instance, f32) {
    let rest = model.posed_bounds(&model.pose(None));
    // Arms held out in a rest pose should not make a figure small.
    let scale = SHOWN_SIZE / (rest.size() * Vec3::new(0.7, 1.0, 0.7)).max_element().max(1e-6);
    let foot = Quat::from_rotation_y(yaw) * rest.centre().with_y(rest.min.y) * scale;
    let look = Look { rim: 0.5, ..Look::default() };
    (Instance { scale, look, ..Instance::new(id, Vec3::Y * 0.002 - foot, yaw) }, rest.size().y * scale)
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
