//! What commands write: lines of JSON on stdout, and pictures.

use std::io::Write;
use std::path::{Path, PathBuf};

use image::buffer::ConvertBuffer;
use image::{ImageFormat, RgbImage, RgbaImage};
use serde::Serialize;

use super::CliResult;

pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> CliResult {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(out.write_all(&line)?)
}

pub fn print_line(value: &impl Serialize) -> CliResult {
    write_line(&mut std::io::stdout(), value)
}

pub fn save_png(picture: &RgbaImage, path: &Path) -> CliResult {
    let opaque: RgbImage = picture.convert();
    opaque
        .save_with_format(path, ImageFormat::Png)
        .map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

pub fn warn_unless_png(path: &Path) {
    if ImageFormat::from_path(path).is_ok_and(|format| format != ImageFormat::Png) {
        log::warn!("{} will hold a PNG, the only kind of picture that the game writes", path.display());
    }
}

/// `run.delve` and 7 give `run-7.delve`.
pub fn numbered(path: &Path, number: impl std::fmt::Display) -> PathBuf {
    let extension = path.extension().map(|extension| format!(".{}", extension.display())).unwrap_or_default();
    path.with_file_name(format!("{}-{number}{extension}", path.file_stem().unwrap_or_default().display()))
}
