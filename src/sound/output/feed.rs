//! A kira back end with no device of its own. It holds the renderer for whichever stream pulls sound from it.

use std::convert::Infallible;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use kira::backend::{Backend, Renderer};

/// Until a device states its own.
const INITIAL_SAMPLE_RATE_HZ: u32 = 48_000;

#[derive(Clone, Default)]
pub struct Feed(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// Never contended: the game reaches kira through its lock-free queues, and there is one stream at a time.
    renderer: Mutex<Option<Renderer>>,
    pulls: AtomicU32,
}

impl Feed {
    pub fn set_sample_rate(&self, sample_rate_hz: u32) {
        self.with_renderer(|renderer| renderer.on_change_sample_rate(sample_rate_hz));
    }

    /// Fills a buffer of interleaved samples with the next stretch of the mix.
    pub fn pull(&self, samples: &mut [f32], channels: u16) {
        self.0.pulls.fetch_add(1, Relaxed);
        samples.fill(0.0);
        self.with_renderer(|renderer| {
            renderer.on_start_processing();
            renderer.process(samples, channels);
        });
    }

    fn with_renderer(&self, act: impl FnOnce(&mut Renderer)) {
        if let Ok(Some(renderer)) = self.0.renderer.lock().as_deref_mut() {
            act(renderer);
        }
    }
}

impl Backend for Feed {
    type Settings = Self;
    type Error = Infallible;

    fn setup(feed: Self, _internal_buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((feed, INITIAL_SAMPLE_RATE_HZ))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        if let Ok(mut slot) = self.0.renderer.lock() {
            *slot = Some(renderer);
        }
        Ok(())
    }
}

/// Tells how long it is since anything pulled from a feed. That is the one sign that is true of every way to go
/// unheard: no device, a device that hangs without an error, or a browser that has suspended its audio.
pub struct Watchdog {
    feed: Feed,
    seen_pulls: u32,
    idle_seconds: f32,
}

impl Watchdog {
    pub fn new(feed: Feed) -> Self {
        Self { feed, seen_pulls: 0, idle_seconds: f32::INFINITY }
    }

    pub fn update(&mut self, seconds: f32) {
        self.idle_seconds = self.idle_seconds_after(seconds);
        self.seen_pulls = self.feed.0.pulls.load(Relaxed);
    }

    pub fn idle_seconds(&self) -> f32 {
        self.idle_seconds_after(0.0)
    }

    fn idle_seconds_after(&self, seconds: f32) -> f32 {
        if self.feed.0.pulls.load(Relaxed) == self.seen_pulls { self.idle_seconds + seconds } else { 0.0 }
    }
}
