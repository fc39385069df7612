//! What the shell, the tests and the benchmark page call. None of it is a public interface.

use glam::UVec2;
use js_sys::{Function, Map, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_time::Instant;

use super::PROXY;
use super::address::BadParameter;
use crate::app::Message;
use crate::format;
use crate::input::names::PLACES;
use crate::later::Code;
use crate::model::{Model, Trim};
use crate::mods::package;
use crate::platform;
use crate::render::{Gpu, Quality, Renderer};
use crate::replay::{Replay, link};
use crate::ruleset::{Ruleset, Simulation};
use crate::scenes::crowd::{Crowd, Report, WARM_UP_FRAMES};
use crate::sim;
use crate::store::{Guest, Suspended};

#[wasm_bindgen]
pub async fn play(query: &str, fragment: &str) {
    match super::address::options(query, fragment) {
        Ok(options) => super::play(options).await.unwrap_or_else(|why| platform::report_failure(&why)),
        Err(BadParameter { key, why }) => platform::refuse_address(&why, key),
    }
}

/// Opens the gates to the code of a pack, which the shell has just instantiated.
#[wasm_bindgen(js_name = noteCode)]
pub fn note_code(pack: &str) {
    pack.parse().into_iter().for_each(Code::note_arrival);
}

#[wasm_bindgen(js_name = isLink)]
pub fn is_link(text: &str) -> bool {
    link::is_link(text)
}

/// For a link pasted into the address of a page that is already playing.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(fragment: String) {
    if link::is_link(&fragment) {
        send(Message::Opened(link::NAME.into(), fragment.into()));
    }
}

#[wasm_bindgen]
pub fn tell(text: String) {
    send(Message::Outcome(Ok(text)));
}

#[wasm_bindgen]
pub fn warn(why: String) {
    send(Message::Outcome(Err(why)));
}

#[wasm_bindgen]
pub fn interrupt() {
    send(Message::Interrupted);
}

#[wasm_bindgen]
pub fn paste(text: String) {
    send(Message::Pasted(text));
}

/// `place` is a key's `code`, which winit's names follow.
#[wasm_bindgen(js_name = learnKey)]
pub fn learn_key(place: &str, typed: &str) {
    let code = PLACES.iter().find(|code| format!("{code:?}") == place);
    if let (Some(code), Ok(letter)) = (code, typed.parse()) {
        send(Message::KeyTypes(*code, letter));
    }
}

/// `files` maps each dropped or picked file's name to its bytes, and `name` is the one that leads them.
#[wasm_bindgen(js_name = openFiles)]
pub async fn open_files(name: String, files: Map) {
    // A drop has no folders, so a companion is found by its last name alone.
    let fetch = |path: &str| {
        let bytes = files.get(&path.rsplit('/').next().unwrap_or(path).into()).dyn_into::<Uint8Array>();
        bytes.map(|bytes| bytes.to_vec()).map_err(|_| "it was not dropped with the model".to_owned())
    };
    let bytes = fetch(&name).unwrap_or_default();
    if format::is_ours(&name, &bytes) || package::is_mod(&name) {
        return send(Message::Opened(name, bytes));
    }
    match platform::load_model(&bytes, &fetch, Trim::ToCharacter).await {
        Ok(model) => send(Message::Dropped(Ok((name, model)).into())),
        Err(why) => refuse_drop(&name, &why),
    }
}

/// A mod that was dropped as a folder or as loose files. `files` maps each one's path to its bytes.
#[wasm_bindgen(js_name = openMod)]
pub fn open_mod(name: &str, files: &Map) {
    let (mut collector, mut outcome) = (package::Collector::default(), Ok(()));
    files.for_each(&mut |bytes, path| {
        let (bytes, path) = (Uint8Array::new(&bytes), path.as_string().unwrap_or_default());
        outcome = outcome.clone().and_then(|()| collector.add(&path, bytes.length().into(), || Ok(bytes.to_vec())));
    });
    match outcome {
        Ok(()) => send(Message::Mod { guest: Guest::holding(name, collector.files), keep: true }),
        Err(why) => refuse_drop(name, &why),
    }
}

/// For files that the shell would not or could not read.
#[wasm_bindgen(js_name = refuseDrop)]
pub fn refuse_drop(name: &str, why: &str) {
    send(Message::Dropped(Err(format!("cannot use {name}: {why}")).into()));
}

/// The refusal that this many bytes of files would get, asked before they are read.
#[wasm_bindgen(js_name = sizeFault)]
pub fn size_fault(bytes: f64) -> Option<String> {
    crate::model::limits::FILE_BYTES.check(bytes as usize).err().map(|error| error.to_string())
}

fn send(message: Message) {
    if let Some(proxy) = PROXY.with_borrow(Clone::clone) {
        _ = proxy.send_event(message);
    }
}

/// A bot's run, summarised as `sim` does.
#[wasm_bindgen]
pub fn simulate(mode: &str, seed: u64, bot: &str, seconds: f64) -> Result<String, String> {
    let order = Simulation {
        seed,
        bot_seed: seed,
        setup: &sim::Setup::default(),
        skill: bot.parse()?,
        max_ticks: sim::ticks(seconds),
        trace: None,
        record: false,
    };
    let (summary, _) = (Ruleset::named(mode)?.simulate)(order).map_err(text)?;
    serde_json::to_string(&summary).map_err(text)
}

/// A replay's summary, as `verify` gives it.
#[wasm_bindgen(js_name = verifyReplay)]
pub fn verify_replay(bytes: &[u8]) -> Result<String, String> {
    let replay = Replay::from_bytes(bytes).map_err(text)?;
    let summary = (Ruleset::of_replay(&replay).map_err(text)?.verify)(&replay).map_err(text)?;
    serde_json::to_string(&summary).map_err(text)
}

/// Restores a suspended run, plays the rest of a longer replay's inputs on it, and gives its summary.
#[wasm_bindgen(js_name = resumeRun)]
pub fn resume_run(save: &[u8], longer: &[u8]) -> Result<String, String> {
    let (save, longer) = (Suspended::from_bytes(save).map_err(text)?, Replay::from_bytes(longer).map_err(text)?);
    let saved = Replay::from_bytes(&save.replay).map_err(text)?;
    let summary = (Ruleset::of_replay(&saved).map_err(text)?.resume)(&saved, &save.snapshot, &longer).map_err(text)?;
    serde_json::to_string(&summary).map_err(text)
}

/// `bench crowd` on the page's canvas. `next_frame` gives a promise of the next animation frame.
#[wasm_bindgen(js_name = benchCrowd)]
pub async fn bench_crowd(
    bytes: &[u8],
    clip: usize,
    scale: f32,
    count: usize,
    frames: u32,
    next_frame: Function,
) -> Result<String, String> {
    let mut crowd =
        Crowd::new(platform::load_model(bytes, &|_| Err(String::new()), Trim::Nothing).await?, clip, scale, count)
            .map_err(text)?;
    let canvas = platform::canvas();
    let size = UVec2::new(canvas.width(), canvas.height());
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas)).map_err(text)?;
    let gpu = Gpu::request(&instance, Some(&surface), &[]).await.map_err(text)?;
    let config = surface.get_default_config(&gpu.adapter, size.x, size.y).ok_or("the canvas cannot be drawn to")?;
    surface.configure(&gpu.device, &config);
    let mut renderer = Renderer::new(gpu.clone(), config.format, Quality::HIGH);

    let (mut frame_ms, mut cpu_ms) = (Vec::new(), Vec::new());
    for frame in 0..WARM_UP_FRAMES.saturating_add(frames) {
        let promise = next_frame.call0(&JsValue::NULL).map_err(|_| "no animation frame")?;
        _ = JsFuture::from(Promise::from(promise)).await;
        let began = Instant::now();
        crowd.build(frame);
        let wgpu::CurrentSurfaceTexture::Success(picture) = surface.get_current_texture() else {
            return Err("the canvas was lost".into());
        };
        renderer.draw(&crowd.scene, &crowd.models, None, &picture.texture.create_view(&Default::default()));
        gpu.queue.present(picture);
        let submitted = began.elapsed();
        let done =
            Promise::new(&mut |resolve, _| gpu.queue.on_submitted_work_done(move || _ = resolve.call0(&JsValue::NULL)));
        _ = JsFuture::from(done).await;
        if frame >= WARM_UP_FRAMES {
            cpu_ms.push(submitted.as_secs_f64() * 1e3);
            frame_ms.push(began.elapsed().as_secs_f64() * 1e3);
        }
    }
    gpu.check().map_err(text)?;
    serde_json::to_string(&Report::new(count, &renderer, frame_ms, cpu_ms)).map_err(text)
}

fn text(error: impl ToString) -> String {
    error.to_string()
}
