//! Adapters and devices that fail.

use wgpu::DeviceType::{Cpu, DiscreteGpu, IntegratedGpu};

use super::super::adapters::{Source, in_order};
use super::*;

#[test]
fn every_gpu_and_back_end_is_tried_before_the_processor() {
    let adapters = [("cpu", Cpu), ("small", IntegratedGpu), ("big vulkan", DiscreteGpu), ("big dx12", DiscreteGpu)]
        .map(|(name, kind)| (name.to_owned(), kind, Source::Asked(wgpu::PowerPreference::None)));
    let order = |saves_power| {
        let names = in_order(&adapters, saves_power).into_iter().map(|candidate| candidate.name);
        Vec::from_iter(names).join(" > ").replace(", without optional features", "*")
    };
    assert_eq!(order(false), "big vulkan > big dx12 > small > big vulkan* > big dx12* > small* > cpu > cpu*");
    assert!(order(true).starts_with("small > big vulkan > "));
}

#[test]
fn a_rejected_adapter_is_followed_by_another_that_draws_until_none_is_left() {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let (mut rejected, mut last) = (Vec::<Rejection>::new(), None);
    let error = loop {
        match pollster::block_on(Gpu::request(&instance, None, &rejected)) {
            Ok(gpu) => {
                assert!(rejected.iter().all(|rejection| *rejection.name != *gpu.name), "{} came again", gpu.name);
                rejected.push(Rejection { name: gpu.name.to_string(), cause: format!("fault\n  {}", rejected.len()) });
                last = Some(gpu);
            }
            Err(error) => break error.to_string(),
        }
    };
    assert!(rejected.len() >= 2);
    assert!(error.contains(&format!("\"{}\" cannot run the game (fault 0)", rejected[0].name)), "{error}");

    let plain = last.unwrap();
    assert_eq!(plain.hdr_format(), wgpu::TextureFormat::Rgba16Float);
    let (scene, models) = (Scene::default(), Models::default());
    let pictures = [plain, gpu()].map(|gpu| Offscreen::new(gpu, SIZE, Quality::HIGH).render(&scene, &models).unwrap());
    assert_eq!(pixels_changed(&pictures[0], &pictures[1], 4), 0);
}

#[test]
fn a_refused_shader_fails_the_device_with_the_message() {
    let trial = gpu().on_trial();
    shaders::POST.compile(&trial, "const BLOOM = true; const EXTRAS = true;");
    assert_eq!(trial.failure(), None);
    shaders::POST.compile(&trial, "const BLOOM = nonsense; const EXTRAS = true;");
    assert!(trial.check().unwrap_err().to_string().contains("nonsense"));
    assert_eq!(gpu().failure(), None);
}
