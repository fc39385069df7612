//! Base-colour textures, decoded and given mipmaps.

use glam::{Vec2, Vec3};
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

    /// The linear colour of the nearest texel.
    pub(super) fn light_at(&self, uv: Vec2) -> Vec3 {
        let texel = |along: f32, wrap: Wrap, side: u32| {
            let share = match wrap {
                Wrap::Repeat => along - along.floor(),
                Wrap::Mirror => (along - 2.0 * (along / 2.0).round()).abs(),
                Wrap::Clamp => along,
            };
            ((share * side as f32) as u32).min(side.saturating_sub(1))
        };
        let image = &self.levels[0];
        let (x, y) = (texel(uv.x, self.wrap[0], image.width()), texel(uv.y, self.wrap[1], image.height()));
        let [red, green, blue, _] = image.get_pixel_checked(x, y).map_or([0; 4], |pixel| pixel.0);
        let encoded = Vec3::from([red, green, blue].map(f32::from)) / 255.0;
        // A cubic that follows the sRGB curve.
        encoded * (encoded * (encoded * 0.305_306 + 0.682_171) + 0.012_523)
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
