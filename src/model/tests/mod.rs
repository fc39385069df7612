//! The loader, on files made here to show one feature or one fault each.

mod character;
mod compressed;
pub mod corrupt;
mod features;
mod large;
pub mod mannequin;
mod roles;
pub mod shapes;

use base64::Engine;
use glam::{Vec3, vec3};
use serde_json::{Value, json};

use super::{Bounds, Model, ModelError, Trim};

/// A `.gltf` under construction: one node with a unit square in the xy plane, facing +Z.
pub struct Sample {
    pub json: Value,
    bytes: Vec<u8>,
}

impl Sample {
    pub fn square() -> Self {
        let json = json!({
            "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {}}]}], "accessors": [], "bufferViews": [],
        });
        let mut sample = Self { json, bytes: Vec::new() };
        sample.attribute("POSITION", "VEC3", &[0., 0., 0., 1., 0., 0., 1., 1., 0., 0., 1., 0.]);
        sample.attribute("NORMAL", "VEC3", &[0., 0., 1.].repeat(4));
        sample.primitive()["indices"] = sample.accessor("SCALAR", 5121, 6, &[0, 1, 2, 0, 2, 3]).into();
        sample
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub fn push(&mut self, list: &str, item: Value) -> usize {
        let list = self.json.as_object_mut().unwrap().entry(list).or_insert(json!([])).as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len()});
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    pub fn accessor(&mut self, kind: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.view(bytes);
        self.push("accessors", json!({"bufferView": view, "componentType": component, "count": count, "type": kind}))
    }

    pub fn floats(&mut self, kind: &str, values: &[f32]) -> usize {
        let width = kind.strip_prefix("VEC").map_or(1, |width| width.parse().unwrap());
        self.accessor(kind, 5126, values.len() / width, bytemuck::cast_slice(values))
    }

    pub fn attribute(&mut self, name: &str, kind: &str, values: &[f32]) {
        self.primitive()["attributes"][name] = self.floats(kind, values).into();
    }

    /// Gives every vertex the same influences.
    pub fn influences(&mut self, joints: [u16; 4], weights: [f32; 4]) {
        self.primitive()["attributes"]["JOINTS_0"] =
            self.accessor("VEC4", 5123, 4, bytemuck::cast_slice(&[joints; 4])).into();
        self.attribute("WEIGHTS_0", "VEC4", &weights.repeat(4));
    }

    /// A skin over new nodes at these places.
    pub fn skin(&mut self, places: impl IntoIterator<Item = [f32; 3]>) -> usize {
        let joints: Vec<usize> =
            places.into_iter().map(|place| self.push("nodes", json!({"translation": place}))).collect();
        self.push("skins", json!({"joints": joints}))
    }

    /// A clip with keys at 0 s and 1 s.
    pub fn clip(&mut self, name: &str, node: usize, path: &str, interpolation: &str, values: &[f32]) {
        let (input, output) =
            (self.floats("SCALAR", &[0.0, 1.0]), self.floats(if path == "rotation" { "VEC4" } else { "VEC3" }, values));
        let samplers = json!([{"input": input, "output": output, "interpolation": interpolation}]);
        self.push("animations", json!({"name": name, "samplers": samplers, "channels": [{"sampler": 0, "target": {"node": node, "path": path}}]}));
    }

    pub fn texture(&mut self, picture: &image::RgbaImage) -> usize {
        let mut png = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
        let view = self.view(png.get_ref());
        let source = self.push("images", json!({"bufferView": view, "mimeType": "image/png"}));
        self.attribute("TEXCOORD_0", "VEC2", &[0., 1., 1., 1., 1., 0., 0., 0.]);
        self.push("textures", json!({"source": source}))
    }

    pub fn material(&mut self, material: Value) {
        self.primitive()["material"] = self.push("materials", material).into();
    }

    pub fn text(&self) -> Vec<u8> {
        let mut json = self.json.clone();
        let uri = format!(
            "data:application/octet-stream;base64,{}",
            base64::engine::general_purpose::STANDARD.encode(&self.bytes)
        );
        json.as_object_mut().unwrap().entry("buffers").or_insert(json!([{"byteLength": self.bytes.len(), "uri": uri}]));
        json.to_string().into_bytes()
    }

    pub fn load(&self) -> Result<Model, ModelError> {
        Model::from_glb(&self.text())
    }

    pub fn load_character(&self) -> Model {
        Model::load(&self.text(), &|_| Err("it is not there".into()), Trim::ToCharacter).unwrap()
    }
}

/// A `.glb` with its JSON and its buffer changed.
fn edited(file: &[u8], edit: impl FnOnce(&mut Value, &mut [u8])) -> Vec<u8> {
    let mut glb = gltf::Glb::from_slice(file).unwrap();
    let mut json = serde_json::from_slice(&glb.json).unwrap();
    edit(&mut json, glb.bin.as_mut().unwrap().to_mut());
    gltf::Glb { json: json.to_string().into_bytes().into(), ..glb }.to_vec().unwrap()
}

fn rest_bounds(model: &Model) -> Bounds {
    model.posed_bounds(&model.pose(None))
}

#[track_caller]
fn assert_near(found: Vec3, expected: Vec3) {
    assert!(found.distance(expected) < 2e-3, "{found} is not {expected}");
}
