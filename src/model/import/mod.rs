//! From the bytes of a glTF file to a [`Draft`].
//!
//! The `gltf` crate parses the container and the JSON. Its convenience readers and its validator index and
//! unwrap freely, and a browser build cannot catch a panic, so every index and byte range is checked here instead.

mod accessor;
mod animation;
mod file;
mod material;
mod mesh;
mod nodes;
mod props;

use super::{Draft, ModelError};

/// Fetches a file that a `.gltf` names, by its path relative to the model, or says why it cannot.
pub type Companions<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trim {
    Nothing,
    /// Keeps only the clips that have a [`super::Role`], and one prop in each hand.
    ToCharacter,
}

pub fn read(bytes: &[u8], companions: Companions<'_>, trim: Trim) -> Result<Draft, ModelError> {
    let file = file::File::parse(bytes, companions)?;
    let mut nodes = nodes::Nodes::new(&file)?;
    let mut drawn = nodes.with_meshes()?;
    if trim == Trim::ToCharacter && props::drop_spare_props(&nodes, &mut drawn) {
        file.notice("each hand keeps one of its props");
    }
    let mut draft = mesh::merge(&file, &mut nodes, &drawn)?;
    draft.clips = animation::read(&file, &nodes, trim)?;
    draft.skin_joints = nodes.skin_joints();
    draft.skeleton = nodes.skeleton;
    draft.notices = file.into_notices();
    Ok(draft)
}
