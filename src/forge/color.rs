//! Colours. They are written as sRGB hex, as a painter picks them, and mixed as linear light.

use glam::Vec3;

use crate::math::ramp;

/// Linear red, green and blue.
pub type Color = Vec3;

/// The colour that a painting program calls `#rrggbb`.
pub fn hex(srgb: u32) -> Color {
    let [_, red, green, blue] = srgb.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    Vec3::new(red, green, blue).map(|c| if c <= 0.04045 { c / 12.92 } else { libm::powf((c + 0.055) / 1.055, 2.4) })
}

pub fn to_srgb(color: Color) -> [u8; 3] {
    color.to_array().map(|c| {
        let encoded = if c <= 0.003_130_8 { c * 12.92 } else { 1.055 * libm::powf(c, 1.0 / 2.4) - 0.055 };
        (encoded * 255.0).round() as u8
    })
}

/// The colour at `at` of a smooth gradient through `stops`, which are (position, sRGB hex) in rising order.
pub fn gradient(stops: &[(f32, u32)], at: f32) -> Color {
    stops.windows(2).fold(hex(stops[0].1), |color, pair| color.lerp(hex(pair[1].1), ramp(pair[0].0, pair[1].0, at)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hex_is_linear_and_survives_the_way_back() {
        assert!((hex(0x808080).x - 0.2159).abs() < 1e-3);
        assert_eq!(to_srgb(hex(0x03c8ff)), [0x03, 0xc8, 0xff]);
    }

    #[test]
    fn a_gradient_meets_its_stops_and_holds_its_ends() {
        let stops = [(0.0, 0xff0000), (1.0, 0x00ff00), (3.0, 0x0000ff)];
        for (at, expected) in [(-1.0, Vec3::X), (1.0, Vec3::Y), (9.0, Vec3::Z)] {
            assert!(gradient(&stops, at).abs_diff_eq(expected, 1e-5));
        }
    }
}
