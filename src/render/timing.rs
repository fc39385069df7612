//! GPU time by pass, where the device has timestamp queries. Results arrive a few frames late and never block.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use strum::EnumCount;
use wgpu::BufferUsages;

use super::Gpu;

#[derive(Clone, Copy, Debug, EnumCount, strum::VariantArray)]
pub enum Pass {
    Pose,
    Shadows,
    World,
    Blur,
    Screen,
}

const QUERIES: u32 = 2 * Pass::COUNT as u32;
const BYTES: usize = QUERIES as usize * size_of::<u64>();

struct Queries {
    set: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
}

pub struct Timing {
    queries: Option<Queries>,
    recording: bool,
    /// Set while `readable` is being mapped, during which no frame may write to it.
    mapped: Option<Receiver<bool>>,
    latest_ms: Option<[f32; Pass::COUNT]>,
}

impl Timing {
    pub fn new(gpu: &Gpu) -> Self {
        let descriptor =
            wgpu::QuerySetDescriptor { label: Some("timestamps"), ty: wgpu::QueryType::Timestamp, count: QUERIES };
        let queries = gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| Queries {
            set: gpu.device.create_query_set(&descriptor),
            resolved: gpu.empty_buffer("timestamps", BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC, BYTES),
            readable: gpu.empty_buffer("readable timestamps", BufferUsages::MAP_READ | BufferUsages::COPY_DST, BYTES),
        });
        Self { queries, recording: false, mapped: None, latest_ms: None }
    }

    /// Collects an earlier frame's times if they are ready, and gives the latest.
    pub fn begin_frame(&mut self, gpu: &Gpu, wanted: bool) -> Option<[f32; Pass::COUNT]> {
        let queries = self.queries.as_ref()?;
        match self.mapped.as_ref().map(Receiver::try_recv) {
            Some(Ok(true)) => {
                self.latest_ms = queries.read(gpu.queue.get_timestamp_period());
                queries.readable.unmap();
                self.mapped = None;
            }
            Some(Ok(false) | Err(TryRecvError::Disconnected)) => self.mapped = None,
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        self.recording = wanted && self.mapped.is_none();
        self.latest_ms.filter(|_| wanted)
    }

    fn active(&self) -> Option<&Queries> {
        self.queries.as_ref().filter(|_| self.recording)
    }

    /// For one of several render passes that are timed together.
    pub fn span(&self, pass: Pass, first: bool, last: bool) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        self.active().filter(|_| first || last).map(|queries| wgpu::RenderPassTimestampWrites {
            query_set: &queries.set,
            beginning_of_pass_write_index: first.then_some(2 * pass as u32),
            end_of_pass_write_index: last.then_some(2 * pass as u32 + 1),
        })
    }

    pub fn whole(&self, pass: Pass) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        self.span(pass, true, true)
    }

    pub fn compute(&self, pass: Pass) -> Option<wgpu::ComputePassTimestampWrites<'_>> {
        self.whole(pass).map(|writes| wgpu::ComputePassTimestampWrites {
            query_set: writes.query_set,
            beginning_of_pass_write_index: writes.beginning_of_pass_write_index,
            end_of_pass_write_index: writes.end_of_pass_write_index,
        })
    }

    /// For a pass that this frame does without. Some drivers wait for ever for a query that was never written.
    pub fn skip(&self, encoder: &mut wgpu::CommandEncoder, pass: Pass) {
        if let Some(writes) = self.compute(pass) {
            encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: None, timestamp_writes: Some(writes) });
        }
    }

    pub fn resolve(&self, encoder: &mut wgpu::CommandEncoder) {
        if let Some(queries) = self.active() {
            encoder.resolve_query_set(&queries.set, 0..QUERIES, &queries.resolved, 0);
            encoder.copy_buffer_to_buffer(&queries.resolved, 0, &queries.readable, 0, None);
        }
    }

    /// Call once the frame is submitted.
    pub fn read_back(&mut self) {
        if let Some(queries) = self.active() {
            let (sender, receiver) = channel();
            queries.readable.map_async(wgpu::MapMode::Read, .., move |result| _ = sender.send(result.is_ok()));
            self.mapped = Some(receiver);
        }
    }
}

impl Queries {
    fn read(&self, nanoseconds_a_tick: f32) -> Option<[f32; Pass::COUNT]> {
        let bytes = self.readable.get_mapped_range(..).ok()?;
        let ticks: [[u64; 2]; Pass::COUNT] = bytemuck::try_pod_read_unaligned(&bytes).ok()?;
        Some(ticks.map(|[start, end]| end.saturating_sub(start) as f32 * nanoseconds_a_tick / 1e6))
    }
}
