//! The forge: the generator that writes every model in `assets/models`.
//!
//! `figures` and `scenery` describe the models, in the vocabulary of `shape`, and `glb` writes them.
//! A figure is bound to a `rig`, and moved by shared `clips`.
//! The output is the same on every machine, so arithmetic goes through `libm` and glam's scalar
//! types (`Vec2`, `Vec3`, `Mat3`, `Affine3`): its SIMD types round differently from one processor to another.

mod clips;
mod color;
mod figures;
mod glb;
mod material;
mod math;
mod model;
mod noise;
mod rig;
mod scenery;
mod shape;
mod skeleton;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use clap::Parser;

use glb::Storage;
use model::Asset;

/// Writes Ashen Delve's models as .glb files.
#[derive(Parser)]
#[command(name = "forge")]
struct Arguments {
    /// The models to write; all of them if none is named
    names: Vec<String>,
    /// Write nothing, and fail if a file differs from what would be written
    #[arg(long)]
    check: bool,
    /// Leave out meshopt compression, for programs that cannot read it
    #[arg(long, requires = "out")]
    plain: bool,
    /// The folder that holds the models
    #[arg(long, value_name = "DIR", default_value = "assets/models")]
    out: PathBuf,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("there is no model named `{name}`; the models are {known}")]
    UnknownModel { name: String, known: String },
    #[error("{}: {source}", path.display())]
    File { path: PathBuf, source: io::Error },
    #[error("out of date: {0}; run the forge without --check")]
    Stale(String),
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("forge: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Result<(), Error> {
    let mut stale = Vec::new();
    let storage = if arguments.plain { Storage::Plain } else { Storage::Compressed };
    for asset in select(&arguments.names)? {
        let model = (asset.build)();
        let bytes = glb::encode(asset.name, &model, storage);
        let path = arguments.out.join(asset.name).with_extension("glb");
        if !arguments.check {
            write(path.parent().unwrap_or(&arguments.out), &path, &bytes)?;
            println!("{}: {} triangles, {} bytes", path.display(), model.mesh.triangles.len(), bytes.len());
        } else if !fs::read(&path).is_ok_and(|existing| existing == bytes) {
            stale.push(path.display().to_string());
        }
    }
    if stale.is_empty() { Ok(()) } else { Err(Error::Stale(stale.join(", "))) }
}

fn select(names: &[String]) -> Result<Vec<Asset>, Error> {
    let all: Vec<Asset> = figures::all().into_iter().chain(figures::gear::all()).chain(scenery::all()).collect();
    if let Some(name) = names.iter().find(|name| all.iter().all(|asset| asset.name != *name)) {
        let known = all.iter().map(|asset| asset.name).collect::<Vec<_>>().join(", ");
        return Err(Error::UnknownModel { name: name.clone(), known });
    }
    Ok(all.into_iter().filter(|asset| names.is_empty() || names.iter().any(|name| name == asset.name)).collect())
}

fn write(folder: &Path, path: &Path, bytes: &[u8]) -> Result<(), Error> {
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(path, bytes))
        .map_err(|source| Error::File { path: path.to_owned(), source })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn check_accepts_only_what_would_be_written() {
        let out = std::env::temp_dir().join(format!("forge-test-{}", std::process::id()));
        let forge =
            |name: &str, check| run(&Arguments { names: vec![name.into()], check, plain: false, out: out.clone() });
        assert!(matches!(forge("ork", false), Err(Error::UnknownModel { .. })));
        assert!(matches!(forge("orc", true), Err(Error::Stale(_))));
        forge("orc", false).unwrap();
        forge("orc", true).unwrap();
        fs::write(out.join("orc.glb"), "changed").unwrap();
        assert!(matches!(forge("orc", true), Err(Error::Stale(_))));
        fs::remove_dir_all(&out).unwrap();
    }
}
