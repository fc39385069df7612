//! Reads models with the decoders of `src/bin/decoders.rs`, which the page downloads when a file first needs them.

use wasm_bindgen::prelude::*;

use crate::model::compressed::Job;
use crate::model::{Companions, Model, ModelError, Trim};

#[wasm_bindgen(js_namespace = shell)]
extern "C" {
    /// Both fail with the cause as text.
    #[wasm_bindgen(js_name = fetchDecoders)]
    fn fetch_decoders() -> js_sys::Promise;
    #[wasm_bindgen(js_name = decode, catch)]
    fn decode_in_page(job: &[u8], bytes: &[u8]) -> Result<Vec<u8>, JsValue>;
}

/// Reads a stranger's model, which may be compressed.
pub async fn load_model(bytes: &[u8], companions: Companions<'_>, trim: Trim) -> Result<Model, String> {
    super::fetch_named("extras", "the reader of models").await?;
    let loaded = match Model::load(bytes, companions, trim) {
        Err(ModelError::NeedsDecoder) => {
            wasm_bindgen_futures::JsFuture::from(fetch_decoders()).await.map_err(|cause| {
                let cause = text(cause);
                format!("it is compressed, and the decoders did not download: {cause}; check your connection")
            })?;
            Model::load_with(bytes, companions, Some(&decode), trim)
        }
        loaded => loaded,
    };
    loaded.map_err(|error| error.to_string())
}

fn decode(job: &Job, bytes: &[u8]) -> Result<Vec<u8>, String> {
    decode_in_page(&postcard::to_allocvec(job).map_err(|error| error.to_string())?, bytes).map_err(text)
}

fn text(cause: JsValue) -> String {
    cause.as_string().unwrap_or_default()
}
