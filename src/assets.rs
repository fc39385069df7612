//! The files of `assets/`. They are built into the binary, so that it runs from any folder, except that a browser
//! downloads a mode's [`Pack`] only when it is wanted.

use crate::model::{Model, ModelError};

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
pub const GLYPH_TYPEFACE: &[u8] = include_bytes!("../assets/fonts/JetBrainsMono-SemiBold.ttf");
#[cfg(not(target_arch = "wasm32"))]
pub const ICON: &[u8] = include_bytes!("../assets/web/icon-192.png");

/// A folder of `assets/models`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pack(pub &'static str);

pub const SORROW: Pack = Pack("sorrow");
pub const DESCENT: Pack = Pack("descent");

impl Pack {
    pub fn is_here(self) -> bool {
        crate::platform::has_pack(self)
    }

    /// A file that is not there is refused as an empty one is.
    pub fn model(self, name: &str) -> Result<Model, ModelError> {
        Model::from_glb(&crate::platform::packed_file(self, &format!("{name}.glb")).unwrap_or_default())
    }
}
