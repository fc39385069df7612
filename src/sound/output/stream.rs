//! Opens the system's default output through cpal and has it pull from the feed.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, Error, ErrorKind, OutputCallbackInfo};

use super::Feed;
#[cfg(target_arch = "wasm32")]
use super::lateness::is_overdue;

/// A desktop's device plays its buffers one after another, however late.
#[cfg(not(target_arch = "wasm32"))]
fn is_overdue(_: &OutputCallbackInfo) -> bool {
    false
}

/// An open device. Dropping it closes the device.
pub struct Stream {
    stream: cpal::Stream,
    broken: Arc<AtomicBool>,
}

impl Stream {
    pub fn open(feed: &Feed) -> Result<Self, Error> {
        // `cpal::default_host` would panic in a browser without Web Audio.
        let host = cpal::host_from_id(*cpal::available_hosts().first().ok_or(ErrorKind::HostUnavailable)?)?;
        let device = host.default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        let config = device.default_output_config()?.config();
        feed.set_sample_rate(config.sample_rate);

        let feed = feed.clone();
        let on_pull = move |samples: &mut [f32], info: &OutputCallbackInfo| {
            if is_overdue(info) { samples.fill(0.0) } else { feed.pull(samples, config.channels) }
        };
        let broken = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&broken);
        let on_error = move |error: Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                flag.store(true, Relaxed);
            }
        };
        let stream = Self { stream: device.build_output_stream(config, on_pull, on_error, None)?, broken };
        #[cfg(target_arch = "wasm32")]
        super::lateness::follow(&stream.stream);
        stream.set_playing(true)?;
        Ok(stream)
    }

    pub fn set_playing(&self, playing: bool) -> Result<(), Error> {
        if playing { self.stream.play() } else { self.stream.pause() }
    }

    /// Whether the device has said that this stream will never play again.
    pub fn is_broken(&self) -> bool {
        self.broken.load(Relaxed)
    }
}
