//! Finds and decodes a texture's picture. One that is lost or unreadable costs the model only its colours.

use std::borrow::Cow;
use std::io::Cursor;

use gltf::json::{self, Index};
use image::codecs::jpeg::JpegDecoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::file::File;
use crate::later::{Code, behind};
use crate::model::compressed::{Decoder, Job, is_ktx2, is_webp, word};
use crate::model::{DRAWN_PLAIN, ModelError, limits};

/// What a file's pictures have cost so far.
#[derive(Default)]
pub struct Pictures {
    pixels: usize,
    bytes: usize,
}

impl Pictures {
    /// `None` comes with a notice.
    pub fn read(&mut self, file: &File<'_>, index: Index<json::Image>) -> Result<Option<RgbaImage>, ModelError> {
        let image = file.get(index, "image")?;
        let plain = |why: String| {
            file.notice(&format!("{why}, {DRAWN_PLAIN}"));
            Ok(None)
        };
        let bytes: Cow<'_, [u8]> = match (image.buffer_view, &image.uri) {
            (Some(view), _) => file.view(view)?.0.into(),
            (None, Some(uri)) => match fetch(file, uri) {
                Err(ModelError::MissingFile { name, .. }) => {
                    return plain(format!("the picture \"{name}\" is missing"));
                }
                fetched => fetched?.into(),
            },
            (None, None) => return plain(format!("picture {index} has no data")),
        };
        self.bytes += bytes.len();
        limits::TEXTURE_BYTES.check(self.bytes)?;
        let codec = match image::guess_format(&bytes) {
            Ok(ImageFormat::Jpeg) => Codec::Jpeg,
            Ok(ImageFormat::Png) => Codec::Png,
            _ if is_webp(&bytes) || is_ktx2(&bytes) => Codec::Separate(file.decoder()?),
            _ => return plain(format!("picture {index} is not a PNG, JPEG, WebP or KTX2")),
        };
        let Some((width, height)) = codec.size(&bytes).filter(|(width, height)| *width > 0 && *height > 0) else {
            return plain(format!("picture {index} is damaged"));
        };
        limits::TEXTURE_SIDE.check(width.max(height) as usize)?;
        self.pixels += width as usize * height as usize;
        limits::TEXTURE_PIXELS.check(self.pixels)?;
        match codec.pixels(&bytes, width, height) {
            None => plain(format!("picture {index} is damaged")),
            pixels => Ok(pixels),
        }
    }
}

/// A picture has often been copied out of its folder, or is named by a path on its author's machine.
fn fetch(file: &File<'_>, uri: &str) -> Result<Vec<u8>, ModelError> {
    file.fetch(uri).or_else(|error| match (&error, uri.rsplit_once(['/', '\\'])) {
        (ModelError::MissingFile { .. }, Some((_, last_name))) => file.fetch(last_name).or(Err(error)),
        _ => Err(error),
    })
}

enum Codec<'a> {
    Jpeg,
    /// None of ours is one.
    Png,
    Separate(Decoder<'a>),
}

fn png(bytes: &[u8]) -> ImageReader<Cursor<&[u8]>> {
    ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png)
}

impl Codec<'_> {
    fn size(&self, bytes: &[u8]) -> Option<(u32, u32)> {
        match self {
            Self::Jpeg => Some(JpegDecoder::new(Cursor::new(bytes)).ok()?.dimensions()),
            Self::Png => behind(Some(Code::Extras), || png(bytes).into_dimensions().ok()).ok()?,
            Self::Separate(decode) => {
                decode(&Job::PictureSize, bytes).ok().map(|size| (word(&size, 0), word(&size, 1)))
            }
        }
    }

    fn pixels(&self, bytes: &[u8], width: u32, height: u32) -> Option<RgbaImage> {
        match self {
            Self::Jpeg => Some(DynamicImage::from_decoder(JpegDecoder::new(Cursor::new(bytes)).ok()?).ok()?.into()),
            Self::Png => behind(Some(Code::Extras), || Some(png(bytes).decode().ok()?.into())).ok()?,
            Self::Separate(decode) => {
                let mut pixels = decode(&Job::Picture, bytes).ok()?;
                pixels.truncate(4 * width as usize * height as usize);
                RgbaImage::from_raw(width, height, pixels)
            }
        }
    }
}
