//! The files of `assets/`. They are built into the binary, so that it runs from any folder, except that a browser
//! begins to play without any [`Pack`].

use std::borrow::Cow;
use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::{ColorType, ImageDecoder};

use crate::model::{Model, ModelError};
use crate::platform;

/// Loads `assets/models/NAME.glb`.
macro_rules! embedded_model {
    ($name:literal) => {
        $crate::assets::load_model(include_bytes!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/models/",
            $name,
            ".glb"
        )))
    };
}

pub(crate) use embedded_model;

const BASIC_BODY_TYPEFACE: &[u8] = include_bytes!("../assets/fonts/Alegreya-SemiBold.ttf");
pub const TITLE_TYPEFACE: &[u8] = include_bytes!("../assets/fonts/Cinzel-Bold.ttf");
pub const GLYPH_TYPEFACE: &[u8] = include_bytes!("../assets/fonts/JetBrainsMono-SemiBold.ttf");

/// With all of Latin, Greek and Cyrillic once [`LETTERS`] is here, and until then with Latin-1.
pub fn body_typeface() -> Cow<'static, [u8]> {
    platform::packed_file(LETTERS.0, "Alegreya-SemiBold.ttf").unwrap_or(BASIC_BODY_TYPEFACE.into())
}

/// Once [`PLAIN`] is here.
pub fn plain_typeface() -> Option<Cow<'static, [u8]>> {
    platform::packed_file(PLAIN.0, "AtkinsonHyperlegibleNext-Medium.ttf")
}

/// Files that a browser downloads as one: a folder of models, typefaces or pictures, or the rest of a mode's models.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pack(pub &'static str);

pub const SORROW: Pack = Pack("sorrow");
pub const DESCENT: Pack = Pack("descent");
/// What follows each of those: see `modes::late_models`.
pub const SORROW_REST: Pack = Pack("sorrow-rest");
pub const DESCENT_REST: Pack = Pack("descent-rest");
pub const LETTERS: Pack = Pack("letters");
pub const PLAIN: Pack = Pack("plain");
pub const HOME: Pack = Pack("home");

/// The size and the RGB bytes of the picture on a mode's card, once [`HOME`] is here.
pub fn mode_picture(mode: &str) -> Option<([usize; 2], Vec<u8>)> {
    let file = platform::packed_file(HOME.0, &format!("{mode}.jpg"))?;
    let decoder = JpegDecoder::new(Cursor::new(file)).ok().filter(|decoder| decoder.color_type() == ColorType::Rgb8)?;
    let ((width, height), mut pixels) = (decoder.dimensions(), vec![0; decoder.total_bytes() as usize]);
    decoder.read_image(&mut pixels).ok().map(|()| ([width as usize, height as usize], pixels))
}

impl Pack {
    pub fn is_here(self) -> bool {
        #[cfg(test)]
        if WITHHOLDS.get() && [SORROW_REST, DESCENT_REST].contains(&self) {
            return false;
        }
        platform::has_pack(self.0)
    }

    pub async fn fetch(self) -> Result<(), String> {
        platform::fetch_pack(self.0).await
    }

    /// A file that is not there is refused as an empty one is.
    pub fn model(self, name: &str) -> Result<Model, ModelError> {
        #[cfg(test)]
        if WITHHOLDS.get() && late_models(self.0).iter().any(|late| late == name) {
            return load_model(&[]);
        }
        load_model(&platform::packed_file(self.0, &format!("{name}.glb")).unwrap_or_default())
    }
}

#[cfg(test)]
thread_local!(static WITHHOLDS: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Makes this thread see the packs as a browser does when a mode begins.
#[cfg(test)]
pub fn withhold_late_models(withholds: bool) {
    WITHHOLDS.set(withholds);
}

#[cfg(test)]
pub fn late_models(pack: &str) -> Vec<String> {
    let lists: serde_json::Value = serde_json::from_str(include_str!("../assets/web/late-models.json")).unwrap();
    serde_json::from_value(lists[pack].clone()).unwrap()
}

#[cfg(not(test))]
pub fn load_model(file: &[u8]) -> Result<Model, ModelError> {
    Model::built_in(file)
}

/// The tests start hundreds of games, so each file is loaded once and then copied.
#[cfg(test)]
pub fn load_model(file: &[u8]) -> Result<Model, ModelError> {
    use std::collections::BTreeMap;
    use std::sync::Mutex;

    static LOADED: Mutex<BTreeMap<u64, Model>> = Mutex::new(BTreeMap::new());
    let key = xxhash_rust::xxh64::xxh64(file, 0);
    if let Some(model) = LOADED.lock().unwrap().get(&key) {
        return Ok(model.clone());
    }
    let model = Model::built_in(file)?;
    // The copy is no part of the game's memory.
    allocation_counter::opt_out(|| _ = LOADED.lock().unwrap().insert(key, model.clone()));
    Ok(model)
}
