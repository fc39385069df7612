//! The 255 colours of some frames of a GIF.

use color_quant::NeuQuant;

use super::Picture;

pub const COLOURS: usize = 255;
/// The quantiser learns from about this many pixels.
const SAMPLES: usize = 12_000;
/// Of each channel, for looking a colour up. Fewer would band dark fog.
const BITS: u32 = 6;
const UNKNOWN: u8 = u8::MAX;

pub type Colour = [u8; 3];

pub fn distance(a: Colour, b: Colour) -> u32 {
    (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2)).sum()
}

pub struct Palette {
    pub colours: Vec<Colour>,
    quantiser: NeuQuant,
    /// Filled in as colours are met.
    nearest: Vec<u8>,
}

impl Palette {
    pub fn of(picture: &Picture) -> Self {
        // An odd stride falls on no few columns.
        let samples = picture.pixels().step_by((picture.pixels().len() / SAMPLES) | 1).cycle().take(SAMPLES);
        let samples = Vec::from_iter(samples.flat_map(|pixel| [pixel[0], pixel[1], pixel[2], u8::MAX]));
        let quantiser = NeuQuant::new(1, COLOURS, &samples);
        let colours = quantiser.color_map_rgb().as_chunks().0.to_vec();
        Self { colours, quantiser, nearest: vec![UNKNOWN; 1 << (3 * BITS)] }
    }

    pub fn index_of(&mut self, colour: Colour) -> u8 {
        let cell = colour.iter().fold(0, |cell, channel| cell << BITS | usize::from(channel >> (8 - BITS)));
        if self.nearest[cell] == UNKNOWN {
            self.nearest[cell] = self.quantiser.index_of(&[colour[0], colour[1], colour[2], u8::MAX]) as u8;
        }
        self.nearest[cell]
    }

    /// The mean [`distance`] of some of its pixels from their colours.
    pub fn error(&mut self, picture: &Picture) -> u32 {
        let (mut sum, mut count) = (0, 0);
        for colour in picture.pixels().step_by(37).map(|pixel| [pixel[0], pixel[1], pixel[2]]) {
            let index = self.index_of(colour);
            (sum, count) = (sum + u64::from(distance(colour, self.colours[usize::from(index)])), count + 1);
        }
        (sum / count.max(1)) as u32
    }
}
