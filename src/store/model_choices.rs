//! How the player has turned and sized each of their own models, and which clips they gave it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::SaveStore;
use crate::format::Fault;

/// The oldest are forgotten past this many.
const MOST_MODELS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelChoices {
    /// The file's XXH64 in hex, so that it is known under any name.
    pub hash: String,
    pub yaw_degrees: u16,
    pub size_percent: u16,
    /// For each role that the player has changed, the clip's index, or null for none.
    #[serde(default)]
    pub clips: Map<String, Value>,
}

impl ModelChoices {
    pub const FILE_NAME: &str = "models.json";

    pub fn list_from_bytes(bytes: &[u8]) -> Result<Vec<Self>, Fault> {
        serde_json::from_slice(bytes).map_err(|_| Fault::Malformed("it is not a list of models"))
    }

    /// Puts these last, in place of any for the same file.
    pub fn add_to(self, list: &mut Vec<Self>) {
        list.retain(|other| other.hash != self.hash);
        list.push(self);
        list.drain(..list.len().saturating_sub(MOST_MODELS));
    }
}

impl SaveStore {
    pub fn load_model_choices(&mut self) -> Vec<ModelChoices> {
        let read = |store: &mut Self| store.files.load(ModelChoices::FILE_NAME, ModelChoices::list_from_bytes);
        self.reading(read).flatten().unwrap_or_default()
    }

    pub fn save_model_choices(&mut self, choices: ModelChoices) {
        self.writing(|store| {
            let (name, parse) = (ModelChoices::FILE_NAME, ModelChoices::list_from_bytes);
            let mut list = store.files.load(name, parse)?.unwrap_or_default();
            choices.add_to(&mut list);
            store.files.save(name, &serde_json::to_vec(&list)?, parse)
        });
    }
}
