//! Frames to files that can be shared: a PNG, or an animated GIF of a bounded size.

mod gif_writer;
mod palette;

#[cfg(test)]
pub mod tests;

pub use gif_writer::GifWriter;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

pub type Picture = image::RgbaImage;

/// Without its alpha, which is no part of a frame.
pub fn png(picture: &Picture) -> Result<Vec<u8>, String> {
    let (mut file, rgb) =
        (Vec::new(), Vec::from_iter(picture.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2]])));
    let written =
        PngEncoder::new(&mut file).write_image(&rgb, picture.width(), picture.height(), ExtendedColorType::Rgb8);
    written.map(|()| file).map_err(|error| error.to_string())
}
