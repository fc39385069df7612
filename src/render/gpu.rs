//! Gets a device, and notices when it is lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error(
        "no graphics adapter was found. The game needs Vulkan, Metal or DirectX 12: update the graphics driver, \
         or on Linux install libvulkan1 and mesa-vulkan-drivers"
    )]
    NoAdapter,
    #[error("the graphics adapter \"{adapter}\" cannot run the game ({cause}); update the graphics driver")]
    Unsuitable { adapter: String, cause: String },
    #[error("the graphics device failed: {0}")]
    Failed(String),
}

#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    health: Arc<Health>,
}

#[derive(Default)]
struct Health {
    lost: AtomicBool,
    errors: AtomicU32,
}

impl Gpu {
    /// The longest side of a texture under WebGPU's default limits.
    pub const LARGEST_SIDE: u32 = wgpu::Limits::defaults().max_texture_dimension_2d;

    pub async fn request(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Self, GpuError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await.map_err(|_| GpuError::NoAdapter)?;
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("ashen delve"),
            required_features: adapter.features()
                & (wgpu::Features::TIMESTAMP_QUERY | wgpu::Features::RG11B10UFLOAT_RENDERABLE),
            // WebGPU's defaults natively too, so that whatever works here works in a browser.
            required_limits: wgpu::Limits::defaults(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter
            .request_device(&descriptor)
            .await
            .map_err(|error| GpuError::Unsuitable { adapter: adapter.get_info().name, cause: error.to_string() })?;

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
        Ok(Self { adapter, device, queue, health })
    }

    /// A device for drawing without a window.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn headless() -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        pollster::block_on(Self::request(&instance, None))
    }

    /// The world's picture needs no alpha, so where it can it takes half the memory and bandwidth.
    pub fn hdr_format(&self) -> wgpu::TextureFormat {
        let packed = self.device.features().contains(wgpu::Features::RG11B10UFLOAT_RENDERABLE);
        if packed { wgpu::TextureFormat::Rg11b10Ufloat } else { wgpu::TextureFormat::Rgba16Float }
    }

    pub fn is_lost(&self) -> bool {
        self.health.lost.load(Ordering::Relaxed)
    }

    /// Fails if anything drawn so far broke a rule of the API.
    pub fn check(&self) -> Result<(), GpuError> {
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
