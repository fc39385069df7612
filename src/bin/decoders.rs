//! The decoders of compressed models as a program of their own, which the page downloads only when a file needs one.
//! It does not use the game's library. On a desktop the game has them built in, and this does nothing.

#[cfg(target_arch = "wasm32")]
#[path = "../model"]
mod model {
    #[expect(dead_code, reason = "the importer uses the rest")]
    mod compressed;
    mod decoders;

    /// `job` is a [`compressed::Job`] in postcard.
    #[wasm_bindgen::prelude::wasm_bindgen]
    pub fn decode(job: &[u8], bytes: &[u8]) -> Result<Vec<u8>, String> {
        decoders::decode(&postcard::from_bytes(job).map_err(|error| error.to_string())?, bytes)
    }
}

fn main() {}
