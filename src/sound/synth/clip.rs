//! Rendered sound. It is kept as 16-bit stereo, which takes half the memory of kira's own `StaticSoundData`.

use kira::{Frame, interpolate_frame};

/// The amplitude that the largest stored sample stands for. A recipe's layers may add up to this much.
const HEADROOM: f32 = 4.0;

pub struct Clip {
    frames: Vec<[i16; 2]>,
    sample_rate_hz: f32,
    loop_frames: Option<usize>,
    peak: u16,
}

impl Clip {
    pub(super) fn new(sample_rate_hz: f32, loop_frames: Option<usize>) -> Self {
        Self { frames: Vec::with_capacity(loop_frames.unwrap_or(0)), sample_rate_hz, loop_frames, peak: 1 }
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.frames.shrink_to_fit();
    }

    /// Appends the frame at `index`, or, past the end of a loop, adds it to the frame that it wraps round to.
    pub(super) fn add(&mut self, index: usize, frame: Frame) {
        let index = self.loop_frames.and_then(|frames| index.checked_rem(frames)).unwrap_or(index);
        if index >= self.frames.len() {
            self.frames.push([0; 2]);
        }
        let Some(stored) = self.frames.get_mut(index) else { return };
        for (stored, sample) in stored.iter_mut().zip([frame.left, frame.right]) {
            *stored = stored.saturating_add((sample * (f32::from(i16::MAX) / HEADROOM)) as i16);
            self.peak = self.peak.max(stored.unsigned_abs());
        }
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub fn sample_rate_hz(&self) -> f32 {
        self.sample_rate_hz
    }

    pub fn seconds(&self) -> f32 {
        self.frames.len() as f32 / self.sample_rate_hz
    }

    /// Where the play head is, in frames. Only a clip that does not loop runs off its end.
    pub fn position_after(&self, seconds: f64) -> f64 {
        let position = seconds * f64::from(self.sample_rate_hz);
        self.loop_frames.map_or(position, |frames| position % frames as f64)
    }

    /// The sound at a position counted in frames, scaled so that the clip peaks at 1.
    pub fn frame_at(&self, position: f64) -> Frame {
        let index = position as usize;
        let [before, from, to, after] = [-1, 0, 1, 2].map(|offset| self.stored(index as isize + offset));
        interpolate_frame(before, from, to, after, (position - index as f64) as f32) / f32::from(self.peak)
    }

    fn stored(&self, index: isize) -> Frame {
        let wrapped = || index.checked_rem_euclid(self.loop_frames? as isize);
        let stored = self.frames.get(index as usize).or_else(|| self.frames.get(wrapped()? as usize));
        stored.map_or(Frame::ZERO, |&[left, right]| Frame::new(left.into(), right.into()))
    }

    /// The share of the 16 bits' range that the clip uses. At 1 it has overflowed.
    #[cfg(test)]
    pub fn range_used(&self) -> f32 {
        f32::from(self.peak) / f32::from(i16::MAX)
    }
}
