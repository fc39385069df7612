//! Every way to draw that this system offers, best first, so that one that fails can be followed by another.

use wgpu::{DeviceType, PowerPreference};

/// An adapter, under one back end, and what to ask of it.
pub struct Candidate {
    /// It tells this one from the others, in messages too.
    pub name: String,
    pub adapter: Source,
    pub features: wgpu::Features,
}

/// A candidate that was tried and cannot draw the game.
#[derive(Clone, Debug)]
pub struct Rejection {
    pub name: String,
    pub cause: String,
}

#[derive(Clone)]
pub enum Source {
    Listed(wgpu::Adapter),
    /// A browser lists no adapters, and each one that it gives is good for one device.
    Asked(PowerPreference),
}

impl Source {
    pub async fn get(self, instance: &wgpu::Instance) -> Option<wgpu::Adapter> {
        match self {
            Self::Listed(adapter) => Some(adapter),
            Self::Asked(power_preference) => {
                let options = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
                instance.request_adapter(&options).await.ok()
            }
        }
    }
}

pub async fn candidates(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Vec<Candidate> {
    let mut found = Vec::new();
    if cfg!(target_arch = "wasm32") {
        for (name, power) in
            [("high-performance", PowerPreference::HighPerformance), ("low-power", PowerPreference::LowPower)]
        {
            found.push((name.into(), DeviceType::Other, Source::Asked(power)));
        }
    } else {
        for adapter in instance.enumerate_adapters(wgpu::Backends::all()).await {
            if surface.is_none_or(|surface| adapter.is_surface_supported(surface)) {
                let info = adapter.get_info();
                found.push((format!("{} on {}", info.name, info.backend), info.device_type, Source::Listed(adapter)));
            }
        }
    }
    in_order(&found, PowerPreference::from_env() == Some(PowerPreference::LowPower))
}

/// Each adapter comes twice, since a driver's fault may lie in a feature that the game can do without. Any GPU is
/// better than the processor.
pub fn in_order(adapters: &[(String, DeviceType, Source)], saves_power: bool) -> Vec<Candidate> {
    let extras = wgpu::Features::TIMESTAMP_QUERY | wgpu::Features::RG11B10UFLOAT_RENDERABLE;
    let mut tries: Vec<_> = adapters.iter().flat_map(|adapter| [(adapter, false), (adapter, true)]).collect();
    tries.sort_by_key(|((_, kind, _), is_plain)| {
        let rank = match kind {
            DeviceType::DiscreteGpu => u8::from(saves_power),
            DeviceType::IntegratedGpu => u8::from(!saves_power),
            _ => 2,
        };
        (*kind == DeviceType::Cpu, *is_plain, rank)
    });
    let candidate = |((name, _, source), is_plain): (&(String, DeviceType, Source), bool)| Candidate {
        name: if is_plain { format!("{name}, without optional features") } else { name.clone() },
        adapter: source.clone(),
        features: if is_plain { wgpu::Features::empty() } else { extras },
    };
    tries.into_iter().map(candidate).collect()
}
