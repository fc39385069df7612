//! Gets a device, and notices when it fails or is lost.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use wgpu::ErrorFilter;

use super::adapters::{self, Candidate, Rejection};

const CURE: &str = if cfg!(target_arch = "wasm32") {
    "update the browser and the graphics driver"
} else {
    "update the graphics driver"
};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error(
        "no graphics adapter was found. The game needs Vulkan, Metal or DirectX 12: update the graphics driver, \
         or on Linux install libvulkan1 and mesa-vulkan-drivers"
    )]
    NoAdapter,
    #[error("the graphics adapter \"{adapter}\" cannot run the game ({cause}); {CURE}")]
    Unsuitable { adapter: String, cause: String },
    #[error("the graphics device failed: {0}")]
    Failed(String),
}

#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// Of the candidate that it came from.
    pub name: Arc<str>,
    health: Arc<Health>,
}

#[derive(Default)]
struct Health {
    lost: AtomicBool,
    errors: AtomicU32,
    /// The first error in anything that was watched.
    failure: OnceLock<String>,
}

impl Gpu {
    /// The longest side of a texture under WebGPU's default limits.
    pub const LARGEST_SIDE: u32 = wgpu::Limits::defaults().max_texture_dimension_2d;

    /// A device from the best adapter that gives one, leaving out those already `rejected`.
    pub async fn request(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
        rejected: &[Rejection],
    ) -> Result<Self, GpuError> {
        let mut first_fault = rejected.first().cloned();
        for Candidate { name, adapter, features } in adapters::candidates(instance, surface).await {
            if rejected.iter().any(|rejection| rejection.name == name) {
                continue;
            }
            let Some(adapter) = adapter.get(instance).await else { continue };
            match Self::open(&name, adapter, features).await {
                Ok(gpu) => return Ok(gpu),
                Err(error) => {
                    log::warn!("the graphics adapter \"{name}\" gave no device: {error}");
                    first_fault.get_or_insert(Rejection { name, cause: error.to_string() });
                }
            }
        }
        Err(first_fault.map_or(GpuError::NoAdapter, |Rejection { name, cause }| GpuError::Unsuitable {
            adapter: name,
            cause: shortened(&cause),
        }))
    }

    async fn open(
        name: &str,
        adapter: wgpu::Adapter,
        features: wgpu::Features,
    ) -> Result<Self, wgpu::RequestDeviceError> {
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("ashen delve"),
            required_features: adapter.features() & features,
            // WebGPU's defaults natively too, so that whatever works here works in a browser.
            required_limits: wgpu::Limits::defaults(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&descriptor).await?;

        let health = Arc::new(Health::default());
        let watcher = health.clone();
        device.set_device_lost_callback(move |_, _| watcher.lost.store(true, Ordering::Relaxed));
        // wgpu's default is to panic, and a device that is going away raises errors through no fault of ours.
        let watcher = health.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            if !watcher.lost.load(Ordering::Relaxed) && watcher.errors.fetch_add(1, Ordering::Relaxed) < 8 {
                log::error!("GPU error: {error}");
            }
        }));
        Ok(Self { adapter, device, queue, name: name.into(), health })
    }

    /// A device for drawing without a window.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn headless() -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        pollster::block_on(Self::request(&instance, None, &[]))
    }

    /// The world's picture needs no alpha, so where it can it takes half the memory and bandwidth.
    pub fn hdr_format(&self) -> wgpu::TextureFormat {
        let packed = self.device.features().contains(wgpu::Features::RG11B10UFLOAT_RENDERABLE);
        if packed { wgpu::TextureFormat::Rg11b10Ufloat } else { wgpu::TextureFormat::Rgba16Float }
    }

    pub fn is_lost(&self) -> bool {
        self.health.lost.load(Ordering::Relaxed)
    }

    /// Does work that the game cannot be drawn without. An error in it becomes the device's [`Self::failure`]: at once
    /// natively, and a little later in a browser. Scopes are the only way to hear of one in Safari.
    pub fn watched<T>(&self, work: impl FnOnce() -> T) -> T {
        let filters = [ErrorFilter::Validation, ErrorFilter::OutOfMemory, ErrorFilter::Internal];
        let scopes = filters.map(|filter| self.device.push_error_scope(filter));
        let result = work();
        for scope in scopes.into_iter().rev() {
            let (popped, health) = (scope.pop(), self.health.clone());
            let note = async move {
                if let Some(error) = popped.await {
                    health.failure.get_or_init(|| error.to_string());
                }
            };
            #[cfg(not(target_arch = "wasm32"))]
            pollster::block_on(note);
            #[cfg(target_arch = "wasm32")]
            wasm_bindgen_futures::spawn_local(note);
        }
        result
    }

    pub fn failure(&self) -> Option<&str> {
        self.health.failure.get().map(String::as_str)
    }

    /// The same device, with a record of failures of its own.
    pub(super) fn on_trial(&self) -> Self {
        Self { health: Arc::default(), ..self.clone() }
    }

    /// Fails if anything drawn so far broke a rule of the API.
    pub fn check(&self) -> Result<(), GpuError> {
        if let Some(failure) = self.failure() {
            return Err(GpuError::Failed(failure.into()));
        }
        match self.health.errors.load(Ordering::Relaxed) {
            0 => Ok(()),
            count => Err(GpuError::Failed(format!("{count} errors were logged"))),
        }
    }

    /// Whether the processor is standing in for a GPU.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }
}

/// A compiler's message can run to pages.
fn shortened(cause: &str) -> String {
    const MOST_LETTERS: usize = 400;
    let line = Vec::from_iter(cause.split_whitespace()).join(" ");
    line.char_indices().nth(MOST_LETTERS).map_or(line.clone(), |(end, _)| format!("{}…", &line[..end]))
}
