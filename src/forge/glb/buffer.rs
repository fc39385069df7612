//! The binary chunk of a file, and the views and accessors that describe it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::meshopt::{self, Stream};

pub const VERTICES: Option<u32> = Some(34962);
pub const INDICES: Option<u32> = Some(34963);

/// A number type that an accessor can hold.
pub trait Component: Copy {
    const CODE: u32;
    fn append_to(self, bytes: &mut Vec<u8>);
}

macro_rules! components {
    ($($type:ty = $code:literal),*) => {$(
        impl Component for $type {
            const CODE: u32 = $code;
            fn append_to(self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_le_bytes());
            }
        }
    )*};
}
components!(i8 = 5120, u8 = 5121, i16 = 5122, u16 = 5123, u32 = 5125, f32 = 5126);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Storage {
    #[default]
    Compressed,
    /// The same numbers, for programs that cannot unpack them.
    Plain,
}

#[derive(Default)]
pub struct Buffer {
    storage: Storage,
    bytes: Vec<u8>,
    /// Of the second buffer, which is not in the file: a reader unpacks the streams into it.
    unpacked_length: usize,
    views: Vec<Value>,
    accessors: Vec<Value>,
    /// Accessors by their description and bytes: many tracks hold the same keys, and are stored once.
    written: BTreeMap<(String, Vec<u8>), usize>,
}

impl Buffer {
    pub fn new(storage: Storage) -> Self {
        Self { storage, ..Self::default() }
    }

    pub fn view(&mut self, bytes: &[u8], target: Option<u32>) -> usize {
        let view = self.append(bytes);
        self.add_view(view, target)
    }

    pub fn stream(&mut self, stream: &Stream, target: Option<u32>) -> usize {
        let Stream { packed, plain, stride, mode, filter } = stream;
        let mut view = match self.storage {
            Storage::Plain => self.append(plain),
            Storage::Compressed => {
                let mut source = self.append(packed);
                (source["mode"], source["filter"]) = (json!(mode), json!(filter));
                (source["byteStride"], source["count"]) = (json!(stride), json!(plain.len() / stride));
                let offset = self.unpacked_length;
                self.unpacked_length += plain.len().next_multiple_of(4);
                let extensions = json!({ meshopt::EXTENSION: source });
                json!({ "buffer": 1, "byteOffset": offset, "byteLength": plain.len(), "extensions": extensions })
            }
        };
        if target == VERTICES {
            view["byteStride"] = json!(stride);
        }
        self.add_view(view, target)
    }

    /// Returns where they lie.
    fn append(&mut self, bytes: &[u8]) -> Value {
        let range = json!({ "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len() });
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        range
    }

    fn add_view(&mut self, mut view: Value, target: Option<u32>) -> usize {
        if let Some(target) = target {
            view["target"] = target.into();
        }
        self.views.push(view);
        self.views.len() - 1
    }

    pub fn add_accessor(&mut self, accessor: Value) -> usize {
        self.accessors.push(accessor);
        self.accessors.len() - 1
    }

    pub fn accessor<C: Component, const N: usize>(&mut self, items: &[[C; N]], target: Option<u32>) -> usize {
        self.described(items, target, json!({}))
    }

    /// Integers that stand for fractions of 1.
    pub fn normalized<C: Component, const N: usize>(&mut self, items: &[[C; N]], target: Option<u32>) -> usize {
        self.described(items, target, json!({ "normalized": true }))
    }

    /// Floats with their bounds, as positions and key times must have.
    pub fn bounded<const N: usize>(&mut self, items: &[[f32; N]], target: Option<u32>) -> usize {
        let bound = |pick: fn(f32, f32) -> f32| -> Vec<f32> {
            (0..N).filter_map(|axis| items.iter().map(|item| item[axis]).reduce(pick)).collect()
        };
        self.described(items, target, json!({ "min": bound(f32::min), "max": bound(f32::max) }))
    }

    fn described<C: Component, const N: usize>(
        &mut self,
        items: &[[C; N]],
        target: Option<u32>,
        mut accessor: Value,
    ) -> usize {
        accessor["componentType"] = C::CODE.into();
        accessor["count"] = items.len().into();
        accessor["type"] = match N {
            1 => "SCALAR".into(),
            16 => "MAT4".into(),
            _ => format!("VEC{N}").into(),
        };
        let mut bytes = Vec::new();
        items.iter().flatten().for_each(|component| component.append_to(&mut bytes));
        let key = (format!("{accessor} {target:?}"), bytes);
        if let Some(&index) = self.written.get(&key) {
            return index;
        }
        accessor["bufferView"] = self.view(&key.1, target).into();
        self.written.insert(key, self.accessors.len());
        self.add_accessor(accessor)
    }

    /// Enters the views and accessors in the document, and returns the bytes that they describe.
    pub fn finish(self, root: &mut Value) -> Vec<u8> {
        let mut buffers = vec![json!({ "byteLength": self.bytes.len() })];
        if self.storage == Storage::Compressed {
            let extensions = json!({ meshopt::EXTENSION: { "fallback": true } });
            buffers.push(json!({ "byteLength": self.unpacked_length, "extensions": extensions }));
        }
        root["buffers"] = buffers.into();
        root["bufferViews"] = self.views.into();
        root["accessors"] = self.accessors.into();
        self.bytes
    }
}
