use image::Rgba;

use super::gif_writer::MAX_BYTES;
use super::*;
use crate::view::hash01;

/// Each frame as a viewer would show it, and how many hundredths of a second they last in all.
pub fn played(file: &[u8]) -> (Vec<Picture>, u32) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let (mut screen, mut frames, mut length) =
        (Picture::new(decoder.width().into(), decoder.height().into()), vec![], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (pixel, new) in screen.pixels_mut().zip(frame.buffer.as_chunks().0).filter(|(_, new)| new[3] > 0) {
            *pixel = Rgba(*new);
        }
        length += u32::from(frame.delay);
        frames.push(screen.clone());
    }
    (frames, length)
}

/// The mean difference of a channel.
pub fn difference(a: &Picture, b: &Picture) -> f32 {
    assert_eq!(a.dimensions(), b.dimensions());
    let channels = a.pixels().zip(b.pixels()).flat_map(|(a, b)| (0..3).map(|channel| a[channel].abs_diff(b[channel])));
    channels.map(u64::from).sum::<u64>() as f32 / (3 * a.pixels().len()) as f32
}

fn written(frames: &[Picture], centiseconds: u16) -> Vec<u8> {
    let mut writer = GifWriter::new(frames[0].dimensions().into(), frames.len() as u32, centiseconds).unwrap();
    frames.iter().for_each(|frame| writer.add(frame).unwrap());
    writer.finish().unwrap()
}

#[test]
fn a_gif_shows_its_frames_through_a_fade_and_a_change_of_scene() {
    let frame = |time: u32| {
        Picture::from_fn(97, 61, |x, y| {
            let [a, b] = [2 * ((x + 5 * time) % 97), 3 * y].map(|value| (value * time.min(3) / 3) as u8);
            if time < 6 { Rgba([a, b, 20, 0]) } else { Rgba([30, a, b, 0]) }
        })
    };
    let frames = Vec::from_iter((0..9).map(frame));
    let (shown, length) = played(&written(&frames, 8));
    assert_eq!((shown.len(), length), (9, 72));
    for (shown, frame) in shown.iter().zip(&frames) {
        assert!(difference(shown, frame) < 4.0, "{}", difference(shown, frame));
    }
    assert_eq!(played(&written(&[Picture::new(1, 1)], 4)).0.len(), 1);
}

#[test]
fn even_noise_is_kept_within_its_share_of_the_limit() {
    // The first two frames of ten seconds, which as they are would take four times their share.
    let mut writer = GifWriter::new([480, 270], 250, 4).unwrap();
    for frame in 0..2 {
        let noise =
            |x: u32, y: u32| Rgba([0, 1, 2, 3].map(|c| (255.0 * hash01(4 * (x + 480 * (y + 270 * frame)) + c)) as u8));
        writer.add(&Picture::from_fn(480, 270, noise)).unwrap();
    }
    let file = writer.finish().unwrap();
    assert!(file.len() <= 2 * MAX_BYTES / 250 + 100 && played(&file).0.len() == 2, "{}", file.len());
}

#[test]
fn a_png_keeps_every_colour_and_is_opaque() {
    let picture = Picture::from_fn(5, 3, |x, y| Rgba([50 * x as u8, 90 * y as u8, 7, 0]));
    let read = image::load_from_memory(&png(&picture).unwrap()).unwrap().into_rgba8();
    assert!(difference(&read, &picture) == 0.0 && read.pixels().all(|pixel| pixel[3] == 255));
}
