//! Opens the system's default output through cpal and has it pull from the feed.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, Error, ErrorKind, OutputCallbackInfo};

use super::Feed;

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
            // After a long frame in a browser, cpal catches up by playing the overdue buffers on top of each other.
            let overdue = cfg!(target_arch = "wasm32") && info.timestamp().playback < info.timestamp().callback;
            if overdue { samples.fill(0.0) } else { feed.pull(samples, config.channels) }
        };
        let broken = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&broken);
        let on_error = move |error: Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                flag.store(true, Relaxed);
            }
        };
        let stream = Self { stream: device.build_output_stream(config, on_pull, on_error, None)?, broken };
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
