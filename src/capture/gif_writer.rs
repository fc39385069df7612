//! An animated GIF, a frame at a time, that keeps under the size that chat takes.
//!
//! The camera moves, so little of a frame is the same as the last. A pixel may instead repeat its neighbour, or let
//! the last frame show, if that is within a tolerance of its colour. The tolerance rises until the frame fits.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::Picture;
use super::palette::{COLOURS, Colour, Palette, distance};

/// For every ten seconds, and for any shorter clip.
pub const MAX_BYTES: usize = 9_500_000;
const CLEAR: u8 = COLOURS as u8;
/// A squared [`distance`] that the eye does not notice, and one that any two colours are within.
const TOLERANCE: [u32; 2] = [20, 3 * 255 * 255];

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
    centiseconds: u16,
    /// With its error on the frame that it was made for.
    palette: Option<(Palette, u32)>,
    /// What the frames so far have left on the screen.
    shown: Vec<Colour>,
    tolerance: u32,
    frames_left: usize,
    max_bytes: usize,
}

impl GifWriter {
    /// Each frame lasts so many hundredths of a second.
    pub fn new(size: [u32; 2], frames: u32, centiseconds: u16) -> Result<Self, String> {
        let size = size.map(|side| side.min(u16::MAX.into()) as u16);
        let mut encoder = Encoder::new(Vec::new(), size[0], size[1], &[]).map_err(|error| error.to_string())?;
        encoder.set_repeat(Repeat::Infinite).map_err(|error| error.to_string())?;
        let (frames_left, shown) = (frames as usize, Vec::new());
        let max_bytes = MAX_BYTES / 1000 * (frames_left * usize::from(centiseconds)).max(1000);
        Ok(Self { encoder, size, centiseconds, palette: None, shown, tolerance: TOLERANCE[0], frames_left, max_bytes })
    }

    /// The picture must be of the GIF's size.
    pub fn add(&mut self, picture: &Picture) -> Result<(), String> {
        // A palette is kept for as long as it serves, since each new one makes the whole picture flicker.
        let mut known = self.palette.take();
        known.take_if(|(palette, error)| palette.error(picture) > 2 * *error + 30);
        let (mut palette, error) = known.unwrap_or_else(|| {
            let mut palette = Palette::of(picture);
            let error = palette.error(picture);
            (palette, error)
        });
        let budget = self.max_bytes.saturating_sub(self.encoder.get_ref().len()) / self.frames_left.max(1);
        let (frame, shown) = loop {
            let (frame, shown) = self.frame(picture, &mut palette);
            // The rest is for its palette, and a byte for each block of 255.
            let bytes = frame.buffer.len() + frame.buffer.len() / 255 + 800;
            if bytes <= budget || self.tolerance >= TOLERANCE[1] {
                self.tolerance = (self.tolerance * if 10 * bytes < 9 * budget { 7 } else { 8 } / 8).max(TOLERANCE[0]);
                break (frame, shown);
            }
            self.tolerance += self.tolerance * if bytes > 2 * budget { 4 } else { 1 } / 2;
        };
        (self.palette, self.shown, self.frames_left) =
            (Some((palette, error)), shown, self.frames_left.saturating_sub(1));
        self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(|error| error.to_string())
    }

    /// Compressed, and with what it would leave on the screen.
    fn frame(&self, picture: &Picture, palette: &mut Palette) -> (Frame<'static>, Vec<Colour>) {
        let count = picture.pixels().len();
        let (mut indices, mut shown, mut last) = (Vec::with_capacity(count), Vec::with_capacity(count), 0);
        for (at, pixel) in picture.pixels().enumerate() {
            let (wanted, nearest) = ([pixel[0], pixel[1], pixel[2]], palette.index_of([pixel[0], pixel[1], pixel[2]]));
            let colour_of = |index: u8| palette.colours.get(usize::from(index)).or(self.shown.get(at)).copied();
            let error = |index: u8| colour_of(index).map_or(u32::MAX, |colour| distance(colour, wanted));
            let least = error(nearest);
            last = match () {
                () if error(last) <= least + self.tolerance => last,
                () if error(CLEAR) <= least => CLEAR,
                () => nearest,
            };
            indices.push(last);
            shown.push(colour_of(last).unwrap_or(wanted));
        }
        let mut frame = Frame {
            delay: self.centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(CLEAR),
            width: self.size[0],
            height: self.size[1],
            palette: Some([palette.colours.as_flattened(), &[0; 3]].concat()),
            buffer: indices.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        (frame, shown)
    }

    pub fn finish(self) -> Result<Vec<u8>, String> {
        self.encoder.into_inner().map_err(|error| error.to_string())
    }
}
