//! A square of ground to paint on with a brush. Positions are metres from its middle, and paint that runs off
//! one side comes back on the other, so the picture tiles.

use glam::{IVec2, Vec2};

use crate::color::Color;
use crate::material::Texture;
use crate::math::{circle, ramp};
use crate::noise::Dice;

pub struct Canvas {
    side_pixels: i32,
    side_metres: f32,
    pixels: Vec<Color>,
}

#[derive(Clone, Copy)]
pub struct Brush {
    pub color: Color,
    pub opacity: f32,
    /// Half the width of a mark.
    pub radius: f32,
    /// How far the edge of a mark fades; at 0 it is crisp.
    pub blur: f32,
}

impl Brush {
    pub fn crisp(color: Color, radius: f32) -> Self {
        Self { color, opacity: 1.0, radius, blur: 0.0 }
    }

    pub fn thinned(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn blurred(self, blur: f32) -> Self {
        Self { blur, ..self }
    }
}

impl Canvas {
    pub fn new(side_pixels: i32, side_metres: f32, color: Color) -> Self {
        Self { side_pixels, side_metres, pixels: vec![color; (side_pixels * side_pixels) as usize] }
    }

    pub fn uv(&self, at: Vec2) -> Vec2 {
        at / self.side_metres + 0.5
    }

    /// Repaints every pixel, given its position and its colour so far.
    pub fn wash(&mut self, paint: impl Fn(Vec2, Color) -> Color) {
        self.repaint(IVec2::ZERO, IVec2::splat(self.side_pixels), paint);
    }

    /// Paints the shape whose signed `distance` is given, which lies within `reach` of `center`.
    pub fn shape(&mut self, brush: Brush, center: Vec2, reach: f32, distance: impl Fn(Vec2) -> f32) {
        let fade = brush.blur + 0.7 * self.side_metres / self.side_pixels as f32;
        let reach = reach + brush.radius + fade;
        let (from, to) = (self.pixel(self.uv(center - reach)), self.pixel(self.uv(center + reach)) + 1);
        self.repaint(from, to, |at, under| {
            under.lerp(brush.color, brush.opacity * ramp(fade, -fade, distance(at) - brush.radius))
        });
    }

    pub fn dot(&mut self, brush: Brush, center: Vec2) {
        self.shape(brush, center, 0.0, |at| at.distance(center));
    }

    pub fn line(&mut self, brush: Brush, from: Vec2, to: Vec2) {
        self.stroke(brush, from, to, |_| 1.0);
    }

    /// A stroke that is pointed at both ends.
    pub fn leaf(&mut self, brush: Brush, from: Vec2, to: Vec2) {
        self.stroke(brush, from, to, |along| 4.0 * along * (1.0 - along));
    }

    /// A line that zigzags along `heading` and thins to nothing.
    pub fn crack(&mut self, brush: Brush, mut from: Vec2, heading: Vec2, dice: &mut Dice) {
        for share in [1.0, 0.75, 0.55, 0.3] {
            let to = from + circle(dice.range(-0.14, 0.14)).rotate(heading) * dice.range(0.1, 0.24);
            self.line(Brush { radius: brush.radius * share, ..brush }, from, to);
            from = to;
        }
    }

    fn stroke(&mut self, brush: Brush, from: Vec2, to: Vec2, pressure: impl Fn(f32) -> f32) {
        self.shape(brush, from.midpoint(to), from.distance(to) / 2.0, |at| {
            let along = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
            at.distance(from.lerp(to, along)) + brush.radius * (1.0 - pressure(along))
        });
    }

    pub fn jpeg(&self, quality: u8) -> Texture {
        Texture::jpeg(self.side_pixels as u32, quality, |uv| self.pixels[self.index(self.pixel(uv))])
    }

    fn repaint(&mut self, from: IVec2, to: IVec2, paint: impl Fn(Vec2, Color) -> Color) {
        for pixel in (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| IVec2::new(x, y))) {
            let at = ((pixel.as_vec2() + 0.5) / self.side_pixels as f32 - 0.5) * self.side_metres;
            let index = self.index(pixel);
            self.pixels[index] = paint(at, self.pixels[index]);
        }
    }

    fn pixel(&self, uv: Vec2) -> IVec2 {
        (uv * self.side_pixels as f32).floor().as_ivec2()
    }

    fn index(&self, pixel: IVec2) -> usize {
        let wrapped = pixel.rem_euclid(IVec2::splat(self.side_pixels));
        (wrapped.y * self.side_pixels + wrapped.x) as usize
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_dot_on_one_side_shows_on_the_other_and_nowhere_between() {
        let mut canvas = Canvas::new(32, 8.0, Color::ZERO);
        canvas.dot(Brush::crisp(Color::ONE, 1.0), vec2(4.0, 0.0));
        let seen = |x| canvas.pixels[canvas.index(canvas.pixel(canvas.uv(vec2(x, 0.0))))];
        assert_eq!([3.6, -3.6, 0.0].map(seen), [Color::ONE, Color::ONE, Color::ZERO]);
    }
}
