//! Why a model was refused, in words that name the cause and the cure.

#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error("it is not a glTF 2.0 file ({0}); export it as .glb")]
    NotGltf(String),
    #[error("it is cut short ({0}); copy or export it again")]
    CutShort(String),
    #[error("it requires {0}, which the game does not read; export it again without that")]
    Unsupported(String),
    #[error("it needs the file \"{name}\", but {why}; put that beside it, or export a single .glb")]
    MissingFile { name: String, why: String },
    #[error("it has {found} {unit}, over the limit of {most}; export a smaller model")]
    TooLarge { found: usize, most: usize, unit: &'static str },
    #[error("it is damaged: {0}; export it again")]
    Damaged(String),
    #[error("its scene has no triangles to draw; export it with its meshes")]
    Empty,
    /// Only in a browser, whose platform then downloads the decoders and tries again.
    #[error("it is compressed, and the decoders have not been loaded")]
    NeedsDecoder,
    #[error(transparent)]
    NotHere(#[from] crate::later::NotHere),
}

impl ModelError {
    pub(super) fn damaged(how: impl Into<String>) -> Self {
        Self::Damaged(how.into())
    }
}
