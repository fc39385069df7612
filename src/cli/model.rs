//! `model`: loads a glTF as the game does, and describes or pictures it.

use std::path::PathBuf;

use serde::Serialize;

use super::CliResult;
use super::output::{print_line, save_png};
use crate::model::{Model, Role, Trim};
use crate::platform::files::load_model;
use crate::render::Gpu;
use crate::scenes::sheet::{self, Layout, Row};
use crate::sim::parse_seconds;

#[derive(clap::Args)]
pub struct Args {
    /// A .glb or .gltf file
    file: PathBuf,
    /// Pose it in this clip, counted from 0, and show only that clip on the sheet
    #[arg(long, value_name = "I")]
    clip: Option<usize>,
    /// Seconds into the clip
    #[arg(long, value_name = "T", requires = "clip", value_parser = parse_seconds)]
    time: Option<f64>,
    /// Render its clips as a contact sheet
    #[arg(long, value_name = "F.png")]
    sheet: Option<PathBuf>,
    /// Make the sheet a row for each of these models and the first, idle and seen from all round
    #[arg(long, value_name = "F", requires = "sheet", conflicts_with = "clip")]
    beside: Vec<PathBuf>,
    /// The side of each picture on the sheet, in pixels
    #[arg(long, default_value_t = 224, value_parser = clap::value_parser!(u32).range(32..=2048))]
    cell: u32,
    /// Pictures in each row of the sheet
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=64))]
    columns: u32,
    /// Degrees that the model is turned from facing the camera
    #[arg(long, default_value_t = 35, allow_negative_numbers = true)]
    yaw: i16,
    /// Degrees that the camera looks down; the game's is 52
    #[arg(long, default_value_t = 18, value_parser = clap::value_parser!(u8).range(0..=89))]
    pitch: u8,
}

#[derive(Serialize)]
struct Description<'a> {
    triangles: usize,
    vertices: usize,
    joints: usize,
    clips: Vec<&'a str>,
    min: [f32; 3],
    max: [f32; 3],
    /// The clip that would play each role if this were the hero or the enemy.
    roles: std::collections::BTreeMap<String, Option<&'a str>>,
    notices: &'a [String],
}

pub fn run(args: Args) -> CliResult {
    let model = load_model(&args.file, Trim::Nothing)?;
    let missing = |clip| format!("there is no clip {clip}: {} has {}", args.file.display(), model.clips.len());
    let clip = args.clip.map(|clip| model.clips.get(clip).ok_or_else(|| missing(clip))).transpose()?;
    let bounds = model.posed_bounds(&model.pose(clip.map(|clip| (clip, args.time.unwrap_or(0.0) as f32))));
    for notice in &model.notices {
        log::warn!("{}: {notice}", args.file.display());
    }
    if let Some(path) = &args.sheet {
        save_png(&picture(&args, &model)?, path)?;
    }
    let clips: Vec<&str> = model.clips.iter().map(|clip| clip.name.as_str()).collect();
    let found = model.roles();
    let roles = Role::each(|role| (format!("{role:?}").to_lowercase(), found.clip(role).map(|clip| clips[clip])));
    print_line(&Description {
        triangles: model.triangles(),
        vertices: model.vertices.len(),
        joints: model.skin_joints,
        min: bounds.min.into(),
        max: bounds.max.into(),
        roles: roles.into(),
        notices: &model.notices,
        clips,
    })
}

fn picture(args: &Args, model: &Model) -> CliResult<image::RgbaImage> {
    let (models, rows): (Vec<Model>, Vec<Row>) = if args.beside.is_empty() {
        let every_clip = || std::iter::once(None).chain((0..model.clips.len()).map(Some)).collect();
        let clips: Vec<Option<usize>> = args.clip.map_or_else(every_clip, |clip| vec![Some(clip)]);
        (vec![model.clone()], clips.into_iter().map(|clip| Row { model: 0, clip }).collect())
    } else {
        let idle = |path: &PathBuf| {
            let model = load_model(path, Trim::ToCharacter)?;
            let idle = model.roles().clip(Role::Idle).map(|clip| (&model.clips[clip], 0.0));
            Ok::<_, String>(model.frozen(&model.pose(idle)))
        };
        let models: Vec<Model> = std::iter::once(&args.file).chain(&args.beside).map(idle).collect::<Result<_, _>>()?;
        let rows = (0..models.len()).map(|model| Row { model, clip: None }).collect();
        (models, rows)
    };
    let (yaw_degrees, pitch_degrees) = (args.yaw.into(), args.pitch.into());
    let layout = Layout { cell_pixels: args.cell, columns: args.columns, yaw_degrees, pitch_degrees };
    Ok(sheet::render(Gpu::headless()?, models, &rows, layout)?)
}
