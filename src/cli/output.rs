//! What commands write: lines of JSON on stdout, and pictures.

use std::io::Write;
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};
use serde::Serialize;

use super::CliResult;
use crate::capture;

pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> CliResult {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(out.write_all(&line)?)
}

pub fn print_line(value: &impl Serialize) -> CliResult {
    write_line(&mut std::io::stdout(), value)
}

pub fn write_file(path: &Path, bytes: &[u8]) -> CliResult {
    std::fs::write(path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

pub fn save_png(picture: &RgbaImage, path: &Path) -> CliResult {
    write_file(path, &capture::png(picture)?)
}

pub fn warn_unless_png(path: &Path) {
    if ImageFormat::from_path(path).is_ok_and(|format| format != ImageFormat::Png) {
        log::warn!("{} will hold a PNG, the only kind of still picture that the game writes", path.display());
    }
}

/// `run.delve` and 7 give `run-7.delve`.
pub fn numbered(path: &Path, number: impl std::fmt::Display) -> PathBuf {
    let extension = path.extension().map(|extension| format!(".{}", extension.display())).unwrap_or_default();
    path.with_file_name(format!("{}-{number}{extension}", path.file_stem().unwrap_or_default().display()))
}
