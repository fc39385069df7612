//! The files of `assets/` that are built into the binary, so that it runs from any folder.

/// Loads `assets/models/NAME.glb`.
macro_rules! embedded_model {
    ($name:literal) => {
        $crate::model::Model::from_glb(include_bytes!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/models/",
            $name,
            ".glb"
        )))
    };
}

pub(crate) use embedded_model;

pub const BODY_TYPEFACE: &[u8] = include_bytes!("../assets/fonts/Alegreya-SemiBold.ttf");
pub const TITLE_TYPEFACE: &[u8] = include_bytes!("../assets/fonts/Cinzel-Bold.ttf");
