//! Models on the CPU: one welded mesh, a skeleton and its clips, read from glTF 2.0.
//!
//! Everything that moves is skinned. A rigid part on an animated node becomes vertices with one joint of
//! full weight, so a whole character is one draw for each kind of surface that it has.

mod bake;
mod builder;
mod character;
mod clip;
pub mod compressed;
mod decoders;
mod detail;
mod error;
mod import;
pub mod limits;
mod miniature;
mod patches;
mod roles;
mod shells;
mod skeleton;
mod texture;
mod vertex;

#[cfg(test)]
pub mod tests;

use std::ops::Range;

use glam::{Affine3A, Quat, Vec3};

pub use bake::BakedClips;
#[cfg(test)]
pub use bake::BakedTransform;
pub use builder::MeshBuilder;
pub use clip::Clip;
use compressed::Decoder;
pub use detail::DETAIL_LEVELS;
pub use error::ModelError;
pub use import::{Companions, Trim};
pub use roles::{Role, Roles};
pub use skeleton::{Skeleton, Transform};
pub use texture::{Texture, Wrap};
pub use vertex::Vertex;

/// Ends each notice of a picture that could not be used.
pub const DRAWN_PLAIN: &str = "so that part is drawn plain";

#[derive(Clone, Debug)]
pub struct Model {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub parts: Vec<Part>,
    pub textures: Vec<Texture>,
    pub skeleton: Skeleton,
    pub clips: Vec<Clip>,
    pub baked: BakedClips,
    /// Holds the model in every frame of every clip, for culling.
    pub reach: Sphere,
    /// How far each level of detail may stray from the full mesh, in the model's units.
    pub detail_errors: [f32; DETAIL_LEVELS],
    /// How large each level's triangles are, in the same units. It is infinite where light must be found for each pixel.
    pub grain: [f32; DETAIL_LEVELS],
    /// Whether none of it shines.
    pub is_matt: bool,
    /// The joints that the file's skins name, which a model without clips no longer has.
    pub skin_joints: usize,
    /// What the file holds that is not drawn.
    pub notices: Vec<String>,
    pub fit: Fit,
    /// Tells one character's file from another's, whatever they are called. It is 0 for other models.
    pub file_hash: u64,
}

/// How a model takes a part in the game. The loader works it out, and the player may change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The turn about +Y that makes it face +Z, from 0 to 359.
    pub yaw_degrees: u16,
    /// Of the part's usual size.
    pub size_percent: u16,
    pub roles: Roles,
}

impl Fit {
    fn new(roles: Roles) -> Self {
        Self { yaw_degrees: 0, size_percent: 100, roles }
    }

    pub fn turn(&self) -> Quat {
        Quat::from_rotation_y(f32::from(self.yaw_degrees).to_radians())
    }
}

/// The triangles that share a [`Surface`], as ranges of [`Model::indices`] from fine to coarse.
#[derive(Clone, Debug)]
pub struct Part {
    pub surface: Surface,
    pub visible: [Range<u32>; DETAIL_LEVELS],
    /// For when it is lit at its vertices. They then hold the texture's colours, so its seams may be simplified too.
    pub miniature: [Range<u32>; DETAIL_LEVELS],
    pub shadow: [Range<u32>; DETAIL_LEVELS],
}

/// What is left of a material once its colours are in the vertices: the things that need a draw of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    pub texture: Option<usize>,
    pub alpha_cutoff: Option<f32>,
    pub double_sided: bool,
    /// The file gave no normals, so the fragment shader derives flat ones and the vertices stay welded.
    pub faceted: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Sphere {
    pub centre: Vec3,
    pub radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub const EMPTY: Self = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, Self::with)
    }

    /// For each joint, the box of the vertices that it moves, as they are in the mesh.
    pub fn of_joints(vertices: &[Vertex], joints: usize) -> Vec<Self> {
        let mut boxes = vec![Self::EMPTY; joints];
        for vertex in vertices {
            for (joint, _) in vertex.influences() {
                boxes[joint] = boxes[joint].with(vertex.position.into());
            }
        }
        boxes
    }

    pub fn with(self, point: Vec3) -> Self {
        Self { min: self.min.min(point), max: self.max.max(point) }
    }

    pub fn centre(&self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    pub fn size(&self) -> Vec3 {
        self.max - self.min
    }
}

impl Model {
    /// Reads a `.glb`, `.gltf` or `.vrm`. No input makes it panic, hang or allocate past [`limits`].
    ///
    /// A browser has no decoders built in, so there a player's file goes through `platform::load_model`.
    pub fn load(bytes: &[u8], companions: Companions<'_>, trim: Trim) -> Result<Self, ModelError> {
        #[cfg(not(target_arch = "wasm32"))]
        let decoder: Option<Decoder<'_>> = Some(&decoders::decode);
        #[cfg(target_arch = "wasm32")]
        let decoder = None;
        Self::load_with(bytes, companions, decoder, trim)
    }

    pub fn load_with(
        bytes: &[u8],
        companions: Companions<'_>,
        decoder: Option<Decoder<'_>>,
        trim: Trim,
    ) -> Result<Self, ModelError> {
        import::read(bytes, companions, decoder, trim)?.finish()
    }

    /// Reads a file that names no other files, whole.
    pub fn from_glb(bytes: &[u8]) -> Result<Self, ModelError> {
        Self::load(bytes, &|_| Err("it was not supplied".into()), Trim::Nothing)
    }

    /// Reads one of the forge's files, for which a browser needs to download no decoder.
    pub fn built_in(bytes: &[u8]) -> Result<Self, ModelError> {
        Self::load_with(bytes, &|_| Err("it was not supplied".into()), Some(&decoders::decode_meshopt), Trim::Nothing)
    }

    pub fn is_animated(&self) -> bool {
        !self.clips.is_empty()
    }

    pub fn can_be_miniature(&self) -> bool {
        self.grain[0].is_finite()
    }

    /// The coarsest level whose error does not show, where one of the model's units is this many allowed errors.
    pub fn detail_at(&self, magnification: f32) -> usize {
        self.detail_errors.iter().rposition(|error| error * magnification <= 1.0).unwrap_or(0)
    }

    pub fn roles(&self) -> Roles {
        self.fit.roles
    }

    /// A copy that can show these clips. A character is loaded with only those that play a role baked.
    pub fn rebaked(&self, is_wanted: &dyn Fn(usize) -> bool) -> Result<Self, ModelError> {
        let mut baked = BakedClips::new(&self.skeleton, &self.clips, is_wanted)?;
        let reach = baked.measure_reach(&self.skeleton, &self.vertices, self.reach.centre);
        Ok(Self { baked, reach, ..self.clone() })
    }

    pub fn triangles(&self) -> usize {
        self.parts.iter().map(|part| part.visible[0].len() / 3).sum()
    }

    /// Each bone's local transform at a time in a clip, or at rest.
    pub fn pose(&self, at: Option<(&Clip, f32)>) -> Vec<Transform> {
        at.map_or_else(|| self.skeleton.rest_pose(), |(clip, seconds)| clip.pose(&self.skeleton, seconds))
    }

    /// The reference that the GPU's skinning is tested against.
    pub fn posed_bounds(&self, pose: &[Transform]) -> Bounds {
        let palette = self.skeleton.palette(pose);
        Bounds::around(self.vertices.iter().map(|vertex| vertex.posed_position(&palette)))
    }

    /// A statue of this model in one pose, skinned on the CPU.
    pub fn frozen(&self, pose: &[Transform]) -> Self {
        let mut statue = Self { skeleton: Skeleton::default(), clips: Vec::new(), ..self.clone() };
        (statue.baked, statue.fit.roles) = (BakedClips::default(), Roles::NONE);
        freeze(&mut statue.vertices, &self.skeleton.palette(pose));
        statue
    }
}

fn freeze(vertices: &mut [Vertex], palette: &[Affine3A]) {
    for vertex in vertices {
        *vertex = vertex.posed(palette);
    }
}

/// A model as a file or a program describes it, before it is made ready to draw.
#[derive(Default)]
pub struct Draft {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<(Surface, Vec<u32>)>,
    pub textures: Vec<Texture>,
    pub skeleton: Skeleton,
    pub clips: Vec<Clip>,
    pub skin_joints: usize,
    pub notices: Vec<String>,
    /// A character's. Any other model's roles are found by name, and all of its clips are baked.
    pub fit: Option<Fit>,
    pub file_hash: u64,
}

impl Draft {
    /// Bakes the clips, and builds the bounds and the levels of detail.
    pub fn finish(mut self) -> Result<Model, ModelError> {
        let rest_palette = self.skeleton.palette(&self.skeleton.rest_pose());
        let rest_positions: Vec<Vec3> = self.vertices.iter().map(|v| v.posed_position(&rest_palette)).collect();
        if !rest_positions.iter().all(|position| position.abs().cmplt(Vec3::splat(limits::COORDINATE)).all()) {
            return Err(ModelError::damaged("its vertices lie impossibly far from the origin"));
        }
        if self.clips.is_empty() {
            freeze(&mut self.vertices, &rest_palette);
            self.skeleton = Skeleton::default();
        }
        let rest = Bounds::around(rest_positions.iter().copied());
        let is_wanted = |clip| self.fit.is_none_or(|fit| fit.roles.uses(clip));
        let mut baked = BakedClips::new(&self.skeleton, &self.clips, &is_wanted)?;
        let fit = self.fit.unwrap_or_else(|| Fit::new(Roles::find(self.clips.iter().map(|clip| clip.name.as_str()))));
        let reach = baked.measure_reach(&self.skeleton, &self.vertices, rest.centre());
        let detail_errors = detail::errors(rest);
        let mut indices = Vec::new();
        let twins = vertex::twins(&self.vertices);
        let palette = if self.clips.is_empty() { &[][..] } else { &rest_palette };
        miniature::paint_and_smooth(&mut self.vertices, &self.triangles, &self.textures, &twins, palette);
        shells::split_off_closed(&mut self.triangles, &rest_positions, &twins);
        let mut simplifier = detail::Simplifier::new(&self.vertices, &rest_positions, &twins, detail_errors);
        let parts: Vec<Part> =
            self.triangles.iter().map(|(surface, full)| simplifier.part(*surface, full, &mut indices)).collect();
        let grain = miniature::grain(&parts, &indices, &self.vertices, &rest_positions);
        let is_matt = self.vertices.iter().all(Vertex::is_matt);
        let Self { vertices, textures, skeleton, clips, skin_joints, notices, file_hash, .. } = self;
        Ok(Model {
            vertices,
            indices,
            parts,
            textures,
            skeleton,
            clips,
            baked,
            reach,
            detail_errors,
            grain,
            is_matt,
            skin_joints,
            notices,
            fit,
            file_hash,
        })
    }
}
