//! Builds and paints a place's ground: slabs with cliffs, and the materials, shade, wetness and pools on them.

mod region;
mod slab;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use glam::{IVec2, Vec2};

pub use region::Region;
pub use slab::{Cliff, Slab};

use super::{Built, smoothstep};
use crate::model::{MeshBuilder, Surface};
use crate::render::{Channel, Ground, GroundMap, GroundVertex, Liquid, Look, Material, Models, Scene};
use region::{STEP, lumps, place_of};

/// The most texels along the map's side: 256 metres.
const LARGEST_SIDE: i32 = 1024;

#[derive(Clone)]
pub struct Terrain {
    /// The first lies everywhere, and each of the others over those before it.
    pub materials: [Material; Ground::MATERIALS],
    pub liquids: [Liquid; Ground::LIQUIDS],
    /// Of the cliffs.
    pub look: Look,
    map: GroundMap,
    /// The map's corners, in steps from the origin.
    limits: (IVec2, IVec2),
    tops: Arc<Vec<GroundVertex>>,
    sides: MeshBuilder,
    cliffs: Built,
}

impl Terrain {
    pub fn new(models: &mut Models) -> Self {
        // Cliffs are open at the top, so it is their backs that cast the shadows.
        let surface = Surface { faceted: true, double_sided: true, ..Surface::default() };
        Self {
            materials: Default::default(),
            liquids: [Liquid::WATER, Liquid::DEEP_WATER, Liquid::ICE],
            look: Look { contact: 0.0, ..Look::default() },
            map: GroundMap::default(),
            limits: (IVec2::ZERO, IVec2::NEG_ONE),
            tops: Arc::default(),
            sides: MeshBuilder { surface, ..MeshBuilder::default() },
            cliffs: Built::new(models),
        }
    }

    /// Starts again with no slabs, and bare ground to paint between two corners.
    pub fn reset(&mut self, min: Vec2, max: Vec2, seed: u32) {
        let first = (min / STEP).floor().as_ivec2();
        let size = ((max / STEP).ceil().as_ivec2() - first + 1).clamp(IVec2::ONE, IVec2::splat(LARGEST_SIDE));
        self.limits = (first, first + size - 1);
        (self.map.origin, self.map.size) = (place_of(first), size.as_uvec2());
        self.map.texels.clear();
        self.map.texels.resize(4 * GroundMap::LAYERS as usize * size.element_product() as usize, 0);
        // Broad light and shade hide that the patterns repeat.
        self.change(Channel::Shade, None, &|point, _| 0.36 + 0.28 * lumps(place_of(point) / 4.5, seed));
        self.clear_slabs();
    }

    pub fn clear_slabs(&mut self) {
        self.tops = Arc::default();
        self.sides.vertices.clear();
        self.sides.indices.clear();
        self.cliffs.set(MeshBuilder::default());
    }

    /// An endless region is cut to the painted area.
    pub fn add_slab(&mut self, region: &Region, slab: Slab) {
        slab.build(region, self.limits, Arc::make_mut(&mut self.tops), &mut self.sides);
        if slab.cliff.is_some() {
            self.cliffs.set(self.sides.clone());
        }
    }

    /// Lays a material. Its edge breaks up over `feather` metres each way, and `density` of its stones are there.
    pub fn paint(&mut self, material: usize, region: &Region, feather: f32, density: f32) {
        let most = if density < 1.0 { 0.3 + 0.4 * density } else { 1.0 };
        if material > 0 {
            let painted = |point, old: f32| old.max(cover(region.at(point), feather).min(most));
            self.change(Channel::Cover(material), region.bounds(), &painted);
        }
    }

    /// Multiplies the ground's brightness inside a region, and less and less for `fade` metres round it.
    pub fn shade(&mut self, region: &Region, fade: f32, brightness: f32) {
        let shaded = |point, old: f32| old * (1.0 + (brightness - 1.0) * falloff(region.at(point) / fade.max(0.01)));
        self.change(Channel::Shade, region.bounds(), &shaded);
    }

    pub fn wet(&mut self, region: &Region, wetness: f32) {
        self.change(Channel::Wet, region.bounds(), &|point, old| old.max(wetness * falloff(0.5 + region.at(point))));
    }

    /// Puts a liquid in a region and nowhere else, with its shore on the region's edge.
    pub fn pool(&mut self, liquid: usize, region: &Region) {
        self.change(Channel::Pool(liquid), None, &|point, _| 0.5 - region.at(point) / 4.0);
    }

    /// Rewrites one channel between two corners, or everywhere.
    fn change(&mut self, channel: Channel, bounds: Option<(IVec2, IVec2)>, value: &dyn Fn(IVec2, f32) -> f32) {
        // Counted across all terrains, so that a renderer never takes one's map for another's.
        static REVISIONS: AtomicU32 = AtomicU32::new(1);
        self.map.revision = REVISIONS.fetch_add(1, Ordering::Relaxed);
        let ((low, high), start) = (self.limits, self.map.start_of(channel));
        let (first, last) = bounds.map_or(self.limits, |(first, last)| (first.max(low), last.min(high)));
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                let byte = &mut self.map.texels[start + 4 * ((y - low.y) * (high.x - low.x + 1) + x - low.x) as usize];
                *byte = (value(IVec2 { x, y }, f32::from(*byte) / 255.0) * 255.0 + 0.5) as u8;
            }
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        let ground = &mut scene.ground;
        (ground.materials, ground.liquids) = (self.materials, self.liquids);
        ground.map.follow(&self.map);
        ground.slabs = Some(self.tops.clone());
        self.cliffs.draw(self.look, scene);
    }
}

/// See [`Channel::Cover`].
fn cover(distance: f32, feather: f32) -> f32 {
    0.5 - 0.2 * distance / feather.clamp(0.1, 1.0)
}

/// From 1 at 0 smoothly down to 0 at 1.
fn falloff(share: f32) -> f32 {
    smoothstep(0.0, 1.0, 1.0 - share)
}
