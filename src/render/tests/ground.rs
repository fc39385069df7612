//! Painted ground, as `view::Terrain` builds it: slabs, patterns, pools, shade and what is remembered.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::*;
use crate::view::{Cliff, Region, Slab, Terrain};

struct Place {
    terrain: Terrain,
    scene: Scene,
    models: Models,
    offscreen: Offscreen,
}

impl Place {
    /// Grey sand, wider than the view.
    fn new(preset: Preset) -> Self {
        let (scene, mut models) = yard();
        let mut terrain = Terrain::new(&mut models);
        terrain.reset(Vec2::splat(-12.0), Vec2::splat(12.0), 1);
        terrain.materials = [Material::new(Pattern::Sand, Vec3::splat(0.2)); Ground::MATERIALS];
        terrain.add_slab(&Region::rect(Vec2::ZERO, Vec2::splat(12.0)), Slab::default());
        Self { terrain, scene, models, offscreen: Offscreen::new(gpu(), SIZE, Quality::new(preset)) }
    }

    fn picture(&mut self) -> RgbaImage {
        self.scene.instances.clear();
        self.scene.rebuilt.clear();
        self.terrain.draw(&mut self.scene);
        self.offscreen.render(&self.scene, &self.models).unwrap()
    }

    fn colours<const N: usize>(&mut self, places: [Vec2; N]) -> [Vec3; N] {
        let picture = self.picture();
        places.map(|place| colour_at(&picture, &self.scene, vec3(place.x, 0.0, place.y)))
    }
}

fn ring(radius: f32) -> [Vec2; 24] {
    std::array::from_fn(|index| Vec2::from_angle(index as f32 * 0.26) * radius)
}

#[test]
fn every_pattern_differs_from_every_other_and_has_relief() {
    let mut place = Place::new(Preset::Low);
    place.scene.camera = Camera::looking_at(Vec3::ZERO, vec3(0.0, 8.0, 5.0), 36.0);
    let mut seen: Vec<RgbaImage> = Vec::new();
    for pattern in Pattern::VARIANTS {
        place.terrain.materials[0] = Material { relief: 0.0, ..Material::new(*pattern, Vec3::splat(0.2)) };
        let flat = place.picture();
        place.terrain.materials[0].relief = 1.0;
        let picture = place.picture();
        assert!(pixels_changed(&flat, &picture, 3) > 500, "{pattern:?} is flat");
        assert!(seen.iter().all(|other| pixels_changed(other, &picture, 5) > 3000), "{pattern:?} has a twin");
        seen.push(picture);
    }
}

#[test]
fn a_material_covers_its_region_by_its_density() {
    for (preset, material) in [(Preset::High, 2), (Preset::Low, 6)] {
        let mut place = Place::new(preset);
        place.terrain.materials[material] = Material::new(Pattern::Flagstones, Vec3::X * 0.4);
        let disc = Region::disc(Vec2::ZERO, 4.0);
        let paved =
            |place: &mut Place, radius| place.colours(ring(radius)).iter().filter(|colour| colour.y < 40.0).count();
        place.terrain.paint(material, &disc, 0.4, 0.5);
        assert!((5..20).contains(&paved(&mut place, 2.8)));
        place.terrain.paint(material, &disc, 0.4, 1.0);
        assert_eq!([2.8, 5.2].map(|radius| paved(&mut place, radius)), [24, 0]);
    }
}

#[test]
fn a_pool_ends_where_its_region_does_and_only_ice_is_still() {
    let mut place = Place::new(Preset::High);
    place.terrain.pool(0, &Region::disc(Vec2::ZERO, 4.0));
    for liquid in [Liquid::WATER, Liquid::LAVA, Liquid::ICE] {
        // Frost spreads onto the land, so ice keeps the colour of its edge.
        let [red, blue] = [Vec3::X, Vec3::Z].map(|colour| {
            let edge = if liquid.kind == LiquidKind::Ice { liquid.edge } else { colour };
            place.terrain.liquids[0] = Liquid { shallow: colour, deep: colour, edge, glow: 0.0, sunk: 0.0, ..liquid };
            [3.88, 4.12].map(|radius| place.colours(ring(radius)))
        });
        // Lava that does not glow is black between its plates.
        let is_pool = |(red, blue): (&Vec3, &Vec3)| red.x > blue.x + 5.0 || red.max_element() < 20.0;
        assert!(red[0].iter().zip(&blue[0]).all(is_pool), "{:?}", liquid.kind);
        assert_eq!(red[1], blue[1], "{:?}", liquid.kind);
        place.terrain.liquids[0] = liquid;
        let before = place.picture();
        place.scene.seconds += 2.0;
        assert_eq!(pixels_changed(&before, &place.picture(), 6) < 500, liquid.kind == LiquidKind::Ice);
    }
}

#[test]
fn a_sunken_pool_shows_its_far_bank_and_lava_shines_in_the_dark() {
    let mut place = Place::new(Preset::High);
    place.terrain.pool(0, &Region::disc(Vec2::ZERO, 4.0));
    place.terrain.liquids[0] = Liquid { sunk: 1.0, ..Liquid::ICE };
    let [far, near] = place.colours([vec2(0.0, -3.6), vec2(0.0, 3.6)]);
    assert!(far.z < 110.0 && near.z > 150.0, "{far} and {near}");

    let air = &mut place.scene.atmosphere;
    (air.sun, air.sky, air.bounce, place.terrain.liquids[0]) = (Vec3::ZERO, Vec3::ZERO, Vec3::ZERO, Liquid::LAVA);
    assert!(place.picture().pixels().filter(|pixel| pixel[0] > 180).count() > 800);
    let [bank, land] = place.colours([vec2(4.2, 0.0), vec2(6.0, 0.0)]);
    assert!(bank.x > 40.0 && land.x < 3.0, "{bank} and {land}");
}

#[test]
fn shade_and_wetness_change_their_own_ground_and_no_other() {
    let mut place = Place::new(Preset::Low);
    let spots = [vec2(-4.0, 3.0), vec2(4.0, 3.0), Vec2::ZERO];
    let clean = place.colours(spots);
    place.terrain.wet(&Region::disc(spots[0], 1.5), 1.0);
    place.terrain.shade(&Region::disc(spots[1], 1.0), 1.0, 0.5);
    place.terrain.shade(&Region::disc(vec2(500.0, -12.0), 1.0), 1.0, 0.5);
    let painted = place.colours(spots);
    assert!((0..2).all(|spot| painted[spot].x < clean[spot].x - 10.0), "{painted:?} against {clean:?}");
    assert_eq!(painted[2], clean[2]);
}

#[test]
fn a_slab_fills_its_outline_without_a_pinhole_and_a_cliff_hangs_from_it() {
    let mut place = Place::new(Preset::Low);
    place.scene.atmosphere.fog.colour = Vec3::Z;
    let land = Region::disc(Vec2::ZERO, 4.0);
    place.terrain.clear_slabs();
    place.terrain.add_slab(&land, Slab::default());
    let inside = image::imageops::crop_imm(&place.picture(), 85, 92, 86, 76).to_image();
    assert!(inside.pixels().all(|pixel| pixel[0] > 60));
    assert!(place.colours(ring(3.85)).iter().all(|colour| colour.x > 60.0));
    assert!(place.colours(ring(4.15)).iter().all(|colour| colour.x < 60.0));

    place.terrain.add_slab(&land, Slab { cliff: Some(Cliff::island(Vec3::Y * 0.5, 4.0)), ..Slab::default() });
    let [face] = place.colours([vec2(0.0, 4.8)]);
    assert!(face.y > 50.0 && face.z < 20.0, "{face}");
}

#[test]
fn what_is_remembered_is_grey_and_cool_and_a_lamp_reveals_nothing_unseen() {
    let mut place = Place::new(Preset::Low);
    place.terrain.materials[0] = Material::new(Pattern::Sand, vec3(0.4, 0.2, 0.05));
    let spots = [vec2(2.0, 2.0), vec2(-3.0, 2.0)];
    let [seen, remembered, unknown] = [1.0, 0.5, 0.0].map(|sight| {
        place.scene.light_map.sight = vec![sight; LightMap::SIDE.pow(2) as usize];
        place.scene.lamps.clear();
        let [unlit, off_the_map] = place.colours(spots);
        assert!(off_the_map.max_element() < 60.0);
        place.scene.lamps.push(Lamp { position: vec3(2.0, 1.0, 2.0), colour: Vec3::splat(3.0), range: 4.0 });
        let [lit, _] = place.colours(spots);
        assert_eq!(lit.abs_diff_eq(unlit, 1.0), sight < 1.0);
        unlit
    });
    assert!(seen.x > seen.z + 80.0 && remembered.z > remembered.x && remembered.x < 0.7 * seen.x, "{remembered}");
    assert!(unknown.max_element() < 0.5 * remembered.max_element());
}
