//! A window's surface and the renderer that draws to it. It holds nothing of the game, so it can be lost and rebuilt.

use std::sync::Arc;
use std::time::Duration;

use glam::UVec2;
use web_time::Instant;
use wgpu::CurrentSurfaceTexture;
use winit::window::Window;

use crate::platform::{self, Viewport};
use crate::render::{Gpu, GpuError, Models, Overlay, Quality, Rejection, Renderer, Scene};
use crate::ui::Screen;

/// The first frames are watched for errors, and then one in every so many, which catches a fault that lasts.
const WATCHED_FIRST_FRAMES: u64 = 4;
const WATCHED_FRAME_INTERVAL: u64 = 64;
/// A device that is lost sooner than this never worked, and another from the same adapter would fare no better.
const PROVEN_AFTER: Duration = Duration::from_secs(3);

/// `None` while there is nothing to draw to. A screen past the texture limit is drawn smaller and stretched.
pub fn screen_of(window: &Window) -> Option<Screen> {
    let Viewport { logical, pixel_ratio, insets } = platform::viewport(window)?;
    let wanted = logical * pixel_ratio;
    let pixels = (wanted * (Gpu::LARGEST_SIDE as f32 / wanted.max_element()).min(1.0)).round().as_uvec2();
    (pixels.min_element() > 0).then(|| Screen {
        pixels,
        logical: egui::vec2(logical.x, logical.y),
        insets,
        ..Screen::plain(pixels)
    })
}

/// A device that can draw to a window.
pub struct Connection {
    pub gpu: Gpu,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
}

impl Connection {
    pub async fn open(window: Arc<Window>, rejected: &[Rejection]) -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        // Without a driver there is nothing to make a surface with.
        let surface = instance.create_surface(window).map_err(|_| GpuError::NoAdapter)?;
        let gpu = Gpu::request(&instance, Some(&surface), rejected).await?;
        let mut config = surface.get_default_config(&gpu.adapter, 0, 0).ok_or(GpuError::NoAdapter)?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        // Plain bytes on every platform: `post.wgsl` applies the sRGB curve itself.
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        config.format = formats.into_iter().find(|format| plain.contains(format)).unwrap_or(config.format);
        config.view_formats.extend(config.format.is_srgb().then(|| config.format.remove_srgb_suffix()));
        Ok(Self { gpu, surface, config })
    }
}

pub struct Graphics {
    pub renderer: Renderer,
    connection: Connection,
    outdated: bool,
    surface_lost: bool,
    frames: u64,
    made_at: Instant,
}

impl Graphics {
    pub fn new(connection: Connection, quality: Quality) -> Self {
        let renderer = Renderer::new(connection.gpu.clone(), connection.config.format.remove_srgb_suffix(), quality);
        Self { renderer, connection, outdated: true, surface_lost: false, frames: 0, made_at: Instant::now() }
    }

    pub fn is_lost(&self) -> bool {
        self.surface_lost || self.connection.gpu.is_lost() || self.connection.gpu.failure().is_some()
    }

    /// Once it is lost: why not to try the same again, unless it was only a driver's reset or the like.
    pub fn rejection(&self) -> Option<Rejection> {
        let gpu = &self.connection.gpu;
        let is_new = self.made_at.elapsed() < PROVEN_AFTER;
        // A device that is going away raises errors through no fault of its adapter.
        let failure = gpu.failure().filter(|_| !gpu.is_lost());
        let cause = failure.or(is_new.then_some("its device was lost as soon as it was made"))?;
        Some(Rejection { name: gpu.name.to_string(), cause: cause.into() })
    }

    pub fn set_vsync(&mut self, on: bool) {
        let mode = if on { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        self.outdated |= std::mem::replace(&mut self.connection.config.present_mode, mode) != mode;
    }

    /// The next picture to draw to, or `None` if this frame must be skipped.
    pub fn acquire(&mut self, size: UVec2) -> Option<wgpu::SurfaceTexture> {
        let Connection { gpu, surface, config } = &mut self.connection;
        if std::mem::take(&mut self.outdated) || size != UVec2::new(config.width, config.height) {
            (config.width, config.height) = size.into();
            let configure = || surface.configure(&gpu.device, config);
            // Later it may fail only because the window changed again meanwhile.
            if self.frames == 0 { gpu.watched(configure) } else { configure() }
        }
        match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) => return Some(frame),
            CurrentSurfaceTexture::Suboptimal(frame) => {
                self.outdated = true;
                return Some(frame);
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Validation => self.outdated = true,
            CurrentSurfaceTexture::Lost => self.surface_lost = true,
        }
        None
    }

    pub fn draw(&mut self, frame: &wgpu::SurfaceTexture, scene: &Scene, models: &Models, overlay: Overlay) {
        let format = Some(self.connection.config.format.remove_srgb_suffix());
        let view = frame.texture.create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() });
        let draw = || _ = self.renderer.draw(scene, models, Some(overlay), &view);
        let is_watched = self.frames < WATCHED_FIRST_FRAMES || self.frames.is_multiple_of(WATCHED_FRAME_INTERVAL);
        if is_watched {
            self.connection.gpu.watched(draw)
        } else {
            draw()
        }
        self.frames += 1;
    }

    pub fn present(&self, frame: wgpu::SurfaceTexture) {
        self.connection.gpu.queue.present(frame);
    }
}
