//! `EXT_texture_webp` and `KHR_texture_basisu`: one picture.

use std::io::Cursor;

use basisu::{DecodeFlags, TargetFormat, Transcoder};
use image_webp::WebPDecoder;

use super::super::compressed::{is_ktx2, word};

/// Places in a KTX2 header, in words.
const WIDTH: usize = 5;
const HEIGHT: usize = 6;
const FIRST_LEVEL_UNPACKED_BYTES: usize = 24;

pub fn size(bytes: &[u8]) -> Result<[u32; 2], String> {
    if is_ktx2(bytes) {
        return Ok([word(bytes, WIDTH), word(bytes, HEIGHT)]);
    }
    Ok(WebPDecoder::new(Cursor::new(bytes)).map_err(|error| error.to_string())?.dimensions().into())
}

pub fn pixels(bytes: &[u8]) -> Result<Vec<u8>, String> {
    if is_ktx2(bytes) { ktx2(bytes) } else { webp(bytes).map_err(|error| error.to_string()) }
}

fn webp(bytes: &[u8]) -> Result<Vec<u8>, image_webp::DecodingError> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes))?;
    let mut pixels = vec![0; decoder.output_buffer_size().ok_or(image_webp::DecodingError::ImageTooLarge)?];
    decoder.read_image(&mut pixels)?;
    if decoder.has_alpha() {
        return Ok(pixels);
    }
    Ok(pixels.as_chunks().0.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect())
}

/// Only the largest level is read, as the game makes its own smaller ones.
fn ktx2(bytes: &[u8]) -> Result<Vec<u8>, String> {
    // The library reserves what a level claims to unpack to, and no format of glTF's has over a byte a pixel.
    let [width, height] = size(bytes)?.map(|side| u64::from(side).next_multiple_of(4));
    let [low, high] = [0, 1].map(|half| u64::from(word(bytes, FIRST_LEVEL_UNPACKED_BYTES + half)));
    if high << 32 | low > width.saturating_mul(height) {
        return Err("it claims more bytes than it has pixels".into());
    }
    let transcoded = Transcoder::new(bytes).and_then(|file| file.transcode(0, TargetFormat::Rgba32, DecodeFlags::NONE));
    transcoded.map_err(|error| format!("{error:?}"))
}
