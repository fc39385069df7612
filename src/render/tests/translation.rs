//! Every variant of every shader translates for Metal and DirectX 12, which these tests have no device for.

use naga::back::{hlsl, msl};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use super::super::quality::Budget;
use super::super::shaders::{self, Shader, Variant};
use super::{Preset, Quality};

/// Each of five bits turns on one constant.
pub fn surface(bits: u8) -> Variant {
    let [skinned, textured, cut_out, faceted, double_sided] = [1, 2, 4, 8, 16].map(|bit| bits & bit != 0);
    Variant { skinned, textured, cut_out, faceted, double_sided }
}

pub fn validated(source: &str) -> (naga::Module, ModuleInfo) {
    let module =
        naga::front::wgsl::parse_str(source).unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module);
    (module, info.unwrap_or_else(|error| panic!("{}", error.emit_to_string(source))))
}

fn assert_translates(shader: &Shader, constants: &str) {
    let (module, info) = validated(&(shader.source() + constants));
    assert!(module.overrides.is_empty(), "Safari refuses an override that an entry point does not use");

    let options = msl::Options { lang_version: (2, 1), ..Default::default() };
    let (_, metal) = msl::write_string(&module, &info, &options, &Default::default()).expect(constants);
    let metal: Result<Vec<_>, _> = metal.entry_point_names.into_iter().collect();
    assert_eq!(metal.expect(constants).len(), module.entry_points.len());

    let (options, pipeline) = (hlsl::Options::default(), hlsl::PipelineOptions::default());
    let direct = hlsl::Writer::new(String::new(), &options, &pipeline).write(&module, &info, None).expect(constants);
    let direct: Result<Vec<_>, _> = direct.entry_point_names.into_iter().collect();
    assert_eq!(direct.expect(constants).len(), module.entry_points.len());
}

#[test]
fn every_variant_translates_to_msl_and_hlsl_with_no_override() {
    for shader in [shaders::POSE, shaders::PATTERN, shaders::CONTACT, shaders::SKY, shaders::OVERLAY] {
        assert_translates(&shader, "");
    }
    (0..8).for_each(|bits| assert_translates(&shaders::SHADOW, &shaders::surface_constants(surface(bits))));
    for (preset, extras) in [(Preset::Low, false), (Preset::Medium, true), (Preset::High, true)] {
        let budget = Budget { extras, ..Quality::new(preset).budget() };
        assert_translates(&shaders::POST, &shaders::post_constants(budget));
        assert_translates(&shaders::SPRITE, &shaders::light_constants(budget));
        assert_translates(&shaders::GROUND, &shaders::light_constants(budget));
        (0..32).for_each(|bits| assert_translates(&shaders::MESH, &shaders::mesh_constants(surface(bits), budget)));
    }
}
