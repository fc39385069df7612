//! Materials, split into what goes into the vertices and what needs a draw of its own.

use glam::{Affine2, Vec2, Vec3, Vec4};
use gltf::json::material::AlphaMode;
use gltf::json::texture::{MagFilter, WrappingMode};
use gltf::json::validation::Checked::{self, Valid};
use gltf::json::{self, Index};

use super::file::File;
use super::picture::Pictures;
use crate::model::{DRAWN_PLAIN, ModelError, Surface, Texture, Vertex, Wrap, limits};

/// Stands in for a lost picture. Under one, a material's own colour is usually white, which would glare.
const CLAY: Vec4 = Vec4::new(0.55, 0.5, 0.44, 1.0);

/// A picture by its index, and how it is sampled.
type Source = (usize, [Wrap; 2], bool);

pub struct Material {
    pub surface: Surface,
    pub colour: Vec4,
    pub emission: Vec3,
    pub gloss: i8,
    pub uv_set: u32,
    pub uv_transform: Affine2,
}

/// Decodes each texture once, and only if a drawn material uses it for base colour.
#[derive(Default)]
pub struct Materials {
    pub textures: Vec<Texture>,
    /// Each with its place among the textures, unless it could not be read.
    sources: Vec<(Source, Option<usize>)>,
    pictures: Pictures,
}

impl Materials {
    pub fn read(&mut self, file: &File<'_>, index: Option<Index<json::Material>>) -> Result<Material, ModelError> {
        let default = json::Material::default();
        let material = index.map_or(Ok(&default), |index| file.get(index, "material"))?;
        let extensions = material.extensions.as_ref();
        let pbr = &material.pbr_metallic_roughness;
        let (colour, info, roughness) = match extensions.and_then(|known| known.pbr_specular_glossiness.as_ref()) {
            Some(old) => (old.diffuse_factor.0, &old.diffuse_texture, 1.0 - old.glossiness_factor.0),
            None => (pbr.base_color_factor.0, &pbr.base_color_texture, pbr.roughness_factor.0),
        };
        let alpha_cutoff = match material.alpha_mode {
            Valid(AlphaMode::Mask) => Some(material.alpha_cutoff.map_or(0.5, |cutoff| cutoff.0)),
            Valid(AlphaMode::Blend) => {
                file.notice("blended materials are drawn cut out, not see-through");
                Some(0.25)
            }
            _ => None,
        };
        let strength = extensions.and_then(|known| known.emissive_strength.as_ref());
        let mut emission = Vec3::from(material.emissive_factor.0) * strength.map_or(1.0, |s| s.emissive_strength.0);
        if material.emissive_texture.is_some() {
            file.notice("emissive textures are ignored");
            emission = Vec3::ZERO;
        }
        // An avatar's toon materials are lit, and say otherwise only for the sake of readers that lack them.
        let unlit = extensions.is_some_and(|known| known.unlit.is_some()) && file.extensions.vrm.is_none();
        let transform = info.as_ref().and_then(|info| info.extensions.as_ref()?.texture_transform.as_ref());
        let texture = info.as_ref().map(|info| self.texture(file, info.index)).transpose()?.flatten();
        Ok(Material {
            surface: Surface { texture, alpha_cutoff, double_sided: material.double_sided, faceted: false },
            colour: Vec4::from(colour) * if info.is_some() && texture.is_none() { CLAY } else { Vec4::ONE },
            emission: if unlit { Vec3::ZERO } else { emission },
            gloss: if unlit { Vertex::UNLIT } else { ((1.0 - roughness).clamp(0.0, 1.0) * 127.0) as i8 },
            uv_set: transform.and_then(|t| t.tex_coord).or(info.as_ref().map(|info| info.tex_coord)).unwrap_or(0),
            uv_transform: transform.map_or(Affine2::IDENTITY, |t| {
                Affine2::from_scale_angle_translation(Vec2::from(t.scale.0), -t.rotation.0, Vec2::from(t.offset.0))
            }),
        })
    }

    fn texture(&mut self, file: &File<'_>, index: Index<json::Texture>) -> Result<Option<usize>, ModelError> {
        let texture = file.get(index, "texture")?;
        // The `gltf` crate's mark for a texture whose picture is only in an extension that is not read.
        if texture.source.value() == u32::MAX as usize {
            file.notice(&format!("a texture has no PNG, JPEG, WebP or KTX2 picture, {DRAWN_PLAIN}"));
            return Ok(None);
        }
        let sampler = texture.sampler.map(|sampler| file.get(sampler, "sampler")).transpose()?;
        let wrap = sampler.map_or([Wrap::Repeat; 2], |sampler| [sampler.wrap_s, sampler.wrap_t].map(wrap));
        let pixelated = sampler.is_some_and(|sampler| sampler.mag_filter == Some(Valid(MagFilter::Nearest)));
        let source = (texture.source.value(), wrap, pixelated);
        if let Some((_, place)) = self.sources.iter().find(|(known, _)| *known == source) {
            return Ok(*place);
        }
        limits::TEXTURES.check(self.sources.len() + 1)?;
        let place = self.pictures.read(file, texture.source)?.map(|image| {
            self.textures.push(Texture::new(image, wrap, pixelated));
            self.textures.len() - 1
        });
        self.sources.push((source, place));
        Ok(place)
    }
}

fn wrap(mode: Checked<WrappingMode>) -> Wrap {
    match mode {
        Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
        Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
        _ => Wrap::Repeat,
    }
}
