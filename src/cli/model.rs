//! `model`: loads a glTF as the game does, and describes or pictures it.

use std::path::PathBuf;

use serde::Serialize;

use super::CliResult;
use super::output::{print_line, save_png, warn_unless_png};
use crate::model::{Model, Role, Trim};
use crate::platform::files::load_model;
use crate::render::Gpu;
use crate::scenes::sheet::{self, Layout, Row};
use crate::sim::parse_seconds;

#[derive(clap::Args)]
pub struct Args {
    /// A .glb, .gltf or .vrm file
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
    /// The side of each picture on the sheet, in pixels; 224 by default
    #[arg(long, value_parser = clap::value_parser!(u32).range(32..=2048))]
    cell: Option<u32>,
    /// Pictures in each row of the sheet; 8 by default
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=64))]
    columns: Option<u32>,
    /// Degrees that the model is turned from facing the camera; 35 by default
    #[arg(long, allow_negative_numbers = true)]
    yaw: Option<i16>,
    /// Degrees that the camera looks down; 18 by default, and the game's is 52
    #[arg(long, value_parser = clap::value_parser!(u8).range(0..=89))]
    pitch: Option<u8>,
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
    /// The turn that the game gives it.
    yaw_degrees: u16,
    /// The clips whose travel the game takes out.
    in_place: Vec<&'a str>,
    notices: &'a [String],
}

pub fn run(args: Args) -> CliResult {
    let model = load_model(&args.file, Trim::Nothing)?;
    let missing = |clip| format!("there is no clip {clip}: {} has {}", args.file.display(), model.clips.len());
    let clip = args.clip.map(|clip| model.clips.get(clip).ok_or_else(|| missing(clip))).transpose()?;
    let bounds = model.posed_bounds(&model.pose(clip.map(|clip| (clip, args.time.unwrap_or(0.0) as f32))));
    // The figures above are the file's own, and the rest is what the game makes of it.
    let character = load_model(&args.file, Trim::ToCharacter)?;
    for notice in &character.notices {
        log::warn!("{}: {notice}", args.file.display());
    }
    if let Some(path) = &args.sheet {
        warn_unless_png(path);
        save_png(&picture(&args, &character)?, path)?;
    } else if args.cell.is_some() || args.columns.is_some() || args.yaw.is_some() || args.pitch.is_some() {
        log::warn!("--cell, --columns, --yaw and --pitch have no effect without --sheet");
    }
    if let Some((clip, time)) = clip.zip(args.time).filter(|(clip, time)| *time as f32 > clip.seconds) {
        log::warn!("the clip ends at {} s, so at {time} s it holds its last pose", clip.seconds);
    }
    let clips: Vec<&str> = model.clips.iter().map(|clip| clip.name.as_str()).collect();
    let roles = Role::each(|role| (role.key(), character.roles().clip(role).map(|clip| &*character.clips[clip].name)));
    print_line(&Description {
        triangles: model.triangles(),
        vertices: model.vertices.len(),
        joints: model.skin_joints,
        min: bounds.min.into(),
        max: bounds.max.into(),
        roles: roles.into(),
        yaw_degrees: character.fit.yaw_degrees,
        in_place: character.clips.iter().filter(|clip| clip.is_held_in_place).map(|clip| clip.name.as_str()).collect(),
        notices: &character.notices,
        clips,
    })
}

fn picture(args: &Args, model: &Model) -> CliResult<image::RgbaImage> {
    let (models, rows): (Vec<Model>, Vec<Row>) = if args.beside.is_empty() {
        let is_shown = |clip: usize| match args.clip {
            Some(chosen) => clip == chosen,
            None => !model.clips[clip].is_built_in || model.roles().uses(clip),
        };
        let at_rest = args.clip.is_none().then_some(None);
        let clips = at_rest.into_iter().chain((0..model.clips.len()).filter(|clip| is_shown(*clip)).map(Some));
        (vec![model.rebaked(&is_shown)?], clips.map(|clip| Row { model: 0, clip }).collect())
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
    let layout = Layout {
        cell_pixels: args.cell.unwrap_or(224),
        columns: args.columns.unwrap_or(8),
        yaw_degrees: args.yaw.unwrap_or(35).into(),
        pitch_degrees: args.pitch.unwrap_or(18).into(),
    };
    Ok(sheet::render(Gpu::headless()?, models, &rows, layout)?)
}
