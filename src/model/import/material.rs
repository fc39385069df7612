//! Materials, split into what goes into the vertices and what needs a draw of its own.

use std::borrow::Cow;
use std::io::Cursor;

use glam::{Affine2, Vec2, Vec3, Vec4};
use gltf::json::material::AlphaMode;
use gltf::json::texture::{MagFilter, WrappingMode};
use gltf::json::validation::Checked::{self, Valid};
use gltf::json::{self, Index};
use image::ImageReader;

use super::file::File;
use crate::model::{ModelError, Surface, Texture, Vertex, Wrap, limits};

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
    sources: Vec<(usize, [Wrap; 2], bool)>,
    pixels: usize,
    bytes_decoded: usize,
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
        let unlit = extensions.is_some_and(|known| known.unlit.is_some());
        let transform = info.as_ref().and_then(|info| info.extensions.as_ref()?.texture_transform.as_ref());
        let texture = info.as_ref().map(|info| self.texture(file, info.index)).transpose()?.flatten();
        Ok(Material {
            surface: Surface { texture, alpha_cutoff, double_sided: material.double_sided, faceted: false },
            colour: colour.into(),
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
        // The `gltf` crate's mark for a texture whose picture is only in an extension.
        if texture.source.value() == u32::MAX as usize {
            file.notice("a texture with no PNG or JPEG picture is ignored");
            return Ok(None);
        }
        let sampler = texture.sampler.map(|sampler| file.get(sampler, "sampler")).transpose()?;
        let wrap = sampler.map_or([Wrap::Repeat; 2], |sampler| [sampler.wrap_s, sampler.wrap_t].map(wrap));
        let pixelated = sampler.is_some_and(|sampler| sampler.mag_filter == Some(Valid(MagFilter::Nearest)));
        let source = (texture.source.value(), wrap, pixelated);
        if let Some(known) = self.sources.iter().position(|known| *known == source) {
            return Ok(Some(known));
        }
        limits::TEXTURES.check(self.textures.len() + 1)?;
        let image = self.decode(file, texture.source)?;
        self.sources.push(source);
        self.textures.push(Texture::new(image, wrap, pixelated));
        Ok(Some(self.textures.len() - 1))
    }

    fn decode(&mut self, file: &File<'_>, index: Index<json::Image>) -> Result<image::RgbaImage, ModelError> {
        let image = file.get(index, "image")?;
        let bytes: Cow<'_, [u8]> = match (image.buffer_view, &image.uri) {
            (Some(view), _) => file.view(view)?.0.into(),
            (None, Some(uri)) => file.fetch(uri)?.into(),
            (None, None) => return Err(ModelError::damaged(format!("image {index} has no data"))),
        };
        self.bytes_decoded += bytes.len();
        limits::TEXTURE_BYTES.check(self.bytes_decoded)?;
        let unreadable =
            |error: image::ImageError| ModelError::damaged(format!("image {index} is unreadable ({error})"));
        let format = match image::guess_format(&bytes).map_err(unreadable)? {
            format @ (image::ImageFormat::Png | image::ImageFormat::Jpeg) => format,
            other => return Err(ModelError::Unsupported(format!("{other:?} textures"))),
        };
        let reader = || ImageReader::with_format(Cursor::new(&*bytes), format);
        let (width, height) = reader().into_dimensions().map_err(unreadable)?;
        limits::TEXTURE_SIDE.check(width.max(height) as usize)?;
        if width == 0 || height == 0 {
            return Err(ModelError::damaged(format!("image {index} has no pixels")));
        }
        self.pixels += width as usize * height as usize;
        limits::TEXTURE_PIXELS.check(self.pixels)?;
        Ok(reader().decode().map_err(unreadable)?.into_rgba8())
    }
}

fn wrap(mode: Checked<WrappingMode>) -> Wrap {
    match mode {
        Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
        Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
        _ => Wrap::Repeat,
    }
}
