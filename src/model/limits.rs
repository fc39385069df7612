//! How much a model may hold. Each limit is far above a real character, and is checked before the work it bounds.

use super::ModelError;

pub struct Limit {
    most: usize,
    unit: &'static str,
}

impl Limit {
    pub fn check(&self, found: usize) -> Result<(), ModelError> {
        if found <= self.most { Ok(()) } else { Err(ModelError::TooLarge { found, most: self.most, unit: self.unit }) }
    }

    pub fn left_after(&self, spent: usize) -> usize {
        self.most.saturating_sub(spent)
    }
}

pub const FILE_BYTES: Limit = Limit { most: 128 << 20, unit: "bytes" };
pub const UNPACKED_BYTES: Limit = Limit { most: 256 << 20, unit: "bytes of geometry to unpack" };
pub const JSON_BYTES: Limit = Limit { most: 48 << 20, unit: "bytes of JSON" };
pub const JSON_VALUES: Limit = Limit { most: 2_000_000, unit: "JSON values" };
pub const VERTICES: Limit = Limit { most: 1_000_000, unit: "vertices" };
pub const TRIANGLES: Limit = Limit { most: 2_000_000, unit: "triangles" };
pub const JOINTS: Limit = Limit { most: 4096, unit: "joints" };
pub const BONES: Limit = Limit { most: 8192, unit: "posed nodes" };
pub const DEPTH: Limit = Limit { most: 512, unit: "levels of nested nodes" };
pub const SURFACES: Limit = Limit { most: 256, unit: "kinds of surface" };
pub const CLIPS: Limit = Limit { most: 1024, unit: "clips" };
pub const TEXTURES: Limit = Limit { most: 256, unit: "textures" };
/// Textures can share a picture's bytes, which are then decoded for each.
pub const TEXTURE_BYTES: Limit = Limit { most: 512 << 20, unit: "bytes of pictures to decode" };
pub const TEXTURE_SIDE: Limit = Limit { most: 8192, unit: "pixels along a texture's side" };
pub const TEXTURE_PIXELS: Limit = Limit { most: 160 << 20, unit: "pixels of texture" };
/// Accessors can share bytes or have none, so a small file could otherwise unpack without end.
pub const NUMBERS: Limit = Limit { most: 64 << 20, unit: "numbers of mesh and animation data" };
pub const BAKED_TRANSFORMS: Limit = Limit { most: BAKE_BUDGET * 2, unit: "clips times bones" };

/// Long clips are baked at a lower rate to stay near this many transforms.
pub const BAKE_BUDGET: usize = 1 << 19;
/// A character keeps clips that play no role, for the player to choose from, up to this many clips times bones.
pub const SPARE_CLIP_BUDGET: usize = 1 << 17;
/// A longer name is matched by its end.
pub const NAME_BYTES: usize = 256;
pub const COORDINATE: f32 = 1e9;
