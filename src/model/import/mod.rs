//! From the bytes of a glTF file to a [`Draft`].
//!
//! The `gltf` crate parses the container and the JSON. Its convenience readers and its validator index and
//! unwrap freely, and a browser build cannot catch a panic, so every index and byte range is checked here instead.

mod accessor;
mod animation;
mod extensions;
mod file;
mod json;
mod material;
mod mesh;
mod nodes;
mod picture;
mod props;
mod unpack;

use super::compressed::Decoder;
use super::{Draft, ModelError, character};
use crate::later::{Code, behind};

/// Fetches a file that a `.gltf` names, by its path relative to the model, or says why it cannot.
pub type Companions<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trim {
    /// The file as it is.
    Nothing,
    /// Keeps one prop in each hand, and makes it ready to play: see [`character`].
    ToCharacter,
}

pub fn read(
    bytes: &[u8],
    companions: Companions<'_>,
    decoder: Option<Decoder<'_>>,
    trim: Trim,
) -> Result<Draft, ModelError> {
    let (mut file, mut document) = file::File::open(bytes, companions, decoder)?;
    unpack::geometry(&mut file, &mut document)?;
    file.root = serde_json::from_value(document).map_err(|error| ModelError::damaged(error.to_string()))?;
    let mut nodes = nodes::Nodes::new(&file)?;
    let mut drawn = nodes.with_meshes()?;
    if trim == Trim::ToCharacter && props::drop_spare_props(&nodes, &mut drawn) {
        file.notice("each hand keeps one of its props");
    }
    let mut draft = mesh::merge(&file, &mut nodes, &drawn)?;
    draft.clips = animation::read(&file, &nodes, trim)?;
    draft.skin_joints = nodes.skin_joints();
    let rig = (trim == Trim::ToCharacter).then(|| nodes.rig());
    draft.skeleton = nodes.skeleton;
    draft.notices = file.into_notices();
    if let Some(rig) = rig {
        draft.file_hash = xxhash_rust::xxh64::xxh64(bytes, 0);
        behind(Some(Code::Extras), || character::prepare(&mut draft, &rig))?;
    }
    Ok(draft)
}
