//! Base-colour textures, decoded and given mipmaps.

use image::{Rgba, RgbaImage};

/// A character is never drawn larger than this, so bigger levels are dropped.
const LARGEST_KEPT_SIDE: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wrap {
    Repeat,
    Mirror,
    Clamp,
}

#[derive(Clone, Debug)]
pub struct Texture {
    /// sRGB pixels, each level half the last, down to one pixel.
    pub levels: Vec<RgbaImage>,
    pub wrap: [Wrap; 2],
    pub pixelated: bool,
}

impl Texture {
    pub fn new(mut image: RgbaImage, wrap: [Wrap; 2], pixelated: bool) -> Self {
        while image.width().max(image.height()) > LARGEST_KEPT_SIDE {
            image = halve(&image);
        }
        let smaller = |level: &RgbaImage| (level.dimensions() != (1, 1)).then(|| halve(level));
        Self { levels: std::iter::successors(Some(image), smaller).collect(), wrap, pixelated }
    }
}

/// Averages squares, which is close enough to linear light that bright detail does not darken with distance.
fn halve(image: &RgbaImage) -> RgbaImage {
    let (width, height) = image.dimensions();
    RgbaImage::from_fn((width / 2).max(1), (height / 2).max(1), |x, y| {
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| {
            image.get_pixel((2 * x + dx).min(width - 1), (2 * y + dy).min(height - 1)).0.map(f32::from)
        });
        let mean_square = |channel: usize| block.iter().map(|pixel| pixel[channel] * pixel[channel]).sum::<f32>() / 4.0;
        let alpha = block.iter().map(|pixel| pixel[3]).sum::<f32>() / 4.0;
        Rgba([mean_square(0).sqrt(), mean_square(1).sqrt(), mean_square(2).sqrt(), alpha].map(|c| (c + 0.5) as u8))
    })
}
