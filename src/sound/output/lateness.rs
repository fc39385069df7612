//! After a long frame in a browser, cpal catches up by playing the overdue buffers on top of each other. This finds
//! them, so that they can be left silent.

use std::cell::RefCell;

use js_sys::{Object, Reflect};
use kira::backend::cpal::cpal::platform::StreamInner;
use kira::backend::cpal::cpal::{OutputCallbackInfo, Stream};

thread_local! {
    /// The open stream's `AudioContext`, which its callback cannot hold because that must be `Send`.
    static CONTEXT: RefCell<Object> = RefCell::default();
}

pub fn follow(stream: &Stream) {
    let StreamInner::WebAudio(stream) = stream.as_inner();
    CONTEXT.set(Object::clone(stream.audio_context()));
}

/// cpal's time of playback includes the way to the speaker, which over Bluetooth is several buffers long, and is no
/// time to spare. It changes with the device.
pub fn is_overdue(info: &OutputCallbackInfo) -> bool {
    let seconds = |name: &str| CONTEXT.with_borrow(|context| Reflect::get(context, &name.into()).ok()?.as_f64());
    let latency: f64 = ["baseLatency", "outputLatency"].into_iter().filter_map(seconds).sum();
    let ahead = info.timestamp().playback.checked_duration_since(info.timestamp().callback);
    ahead.is_none_or(|ahead| ahead.as_secs_f64() < latency)
}
