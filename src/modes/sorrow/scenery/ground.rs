//! Shapes a room's land and its sea, and paints a theme's layers and the hazards' pools on it.

use glam::{IVec2, Vec2, vec2};

use super::plan::{Plan, distance_to_line, outward};
use super::themes::{Area, HazardLook, Layer, Surface, Theme, book};
use crate::render::{Fill, Liquid, LiquidKind, Material, srgb};
use crate::sim::Rng;
use crate::sim::sorrow::room::{CELL, CELLS, Tile};
use crate::view::{Bounds, Cliff, Region, Slab, Terrain, smooth_noise};

/// How much ground there is round the floor. The fog is solid before it ends.
const SURROUNDINGS: Bounds = Bounds { min: vec2(-14.0, -20.0), max: vec2(14.0, 13.0) };
/// The land reaches at least this far beyond the border, to carry the kerb and what grows behind it.
const MARGIN: f32 = 2.1;
const ROAD_HALF_WIDTH: f32 = 2.1;
/// More than the renderer's own, since the camera is close and the light soft.
const RELIEF: f32 = 1.5;
const SEA: usize = 0;
const HAZARD: usize = 1;

/// What those who stand things on the ground need to know of it.
pub struct Ground {
    pub land: Region,
    pub paved: Region,
    pub hazards: Region,
}

fn cells(is_inside: &dyn Fn(IVec2) -> bool) -> Region {
    Region::cells(-CELLS / 2, CELLS / 2, CELL, is_inside)
}

pub fn lay(terrain: &mut Terrain, plan: &Plan<'_>, theme: &Theme, hazard: &HazardLook, rng: &mut Rng) -> Ground {
    let area = Bounds { min: plan.bounds.min + SURROUNDINGS.min, max: plan.bounds.max + SURROUNDINGS.max };
    let seed = rng.below(1 << 24);
    terrain.reset(area.min, area.max, seed);
    let land = shape_land(plan, theme, area, rng);
    let cliff = Cliff::wall(srgb(theme.cliff), -theme.sea_level);
    let cliff = Some(Cliff { rough: theme.cliff_roughness, flare: 0.3, ..cliff });
    terrain.add_slab(&land, Slab { cliff, ..Slab::default() });
    let sea = Region::rect(area.min.midpoint(area.max), (area.max - area.min) / 2.0);
    terrain.add_slab(&sea, Slab { height: theme.sea_level, fill: Fill::Liquid(SEA), cliff: None });
    (terrain.liquids[SEA], terrain.liquids[HAZARD]) = (liquid(&theme.sea), liquid(&hazard.pool));

    // A little is added before the corners are rounded, so that the pool strays as far out as in.
    let hazards =
        cells(&|cell| plan.room.tile(cell) == Tile::Hazard).grown(0.19).smoothed(0.75).ragged(0.15, 1.7, seed);
    terrain.pool(HAZARD, &hazards);
    let mut ground = Ground { land, paved: Region::disc(plan.court.0, plan.court.1), hazards };
    let (floor, routes) = (cells(&|cell| plan.room.tile(cell) != Tile::Void).smoothed(1.0), routes(plan, rng));
    let mut laid: Vec<&str> = Vec::new();
    for (seed, layer) in (seed..).zip(&theme.ground) {
        let region = match layer.on {
            Area::Floor => floor.clone().grown(layer.size),
            Area::Edges => floor.clone().inverted().grown(layer.size),
            Area::Patches => Region::patches(area.min, area.max, layer.size, layer.share, seed),
            Area::Paths => {
                let start = Region::disc(plan.court.0, layer.size / 2.0);
                routes.iter().fold(start, |paths, route| paths.or(&Region::path(route, layer.size)))
            }
            Area::Court => Region::disc(plan.court.0, layer.size * plan.court.1.max(2.0) / 4.0),
            Area::Ring => {
                let disc = |radius: f32| Region::disc(plan.court.0, radius);
                disc(layer.size + layer.share / 2.0).minus(&disc(layer.size - layer.share / 2.0))
            }
            Area::Solids => cells(&|cell| plan.room.tile(cell).is_solid()).grown(layer.size).smoothed(0.5),
            Area::Hazards => ground.hazards.clone().grown(layer.size),
        };
        let region = if layer.ragged > 0.0 { region.ragged(layer.ragged, 3.0, seed) } else { region };
        if apply(terrain, layer, &region, &mut laid) && matches!(layer.on, Area::Paths | Area::Court | Area::Ring) {
            ground.paved = ground.paved.or(&region);
        }
    }
    ground
}

/// The first surface lies everywhere, and each new one over those before it. Returns whether it was a paving.
fn apply<'a>(terrain: &mut Terrain, layer: &'a Layer, region: &Region, laid: &mut Vec<&'a str>) -> bool {
    let amount = layer.amount.unwrap_or(1.0);
    match layer.of.as_str() {
        "shade" => terrain.shade(region, layer.feather, amount),
        "wet" => terrain.wet(region, amount),
        name => {
            let slot = laid.iter().position(|known| *known == name).unwrap_or(laid.len());
            let (Some(surface), Some(place)) = (book().surface.get(name), terrain.materials.get_mut(slot)) else {
                return false;
            };
            *place = material(surface);
            laid.extend((slot == laid.len()).then_some(name));
            terrain.paint(slot, region, layer.feather, amount);
            return true;
        }
    }
    false
}

/// The border's own island, a road from each gate, and the mainland behind a shore that runs across at a slant.
fn shape_land(plan: &Plan<'_>, theme: &Theme, area: Bounds, rng: &mut Rng) -> Region {
    let (seaward, seed) = (Vec2::from_angle(rng.between(-0.7, 0.7)).rotate(Vec2::Y), rng.below(1 << 24));
    let to_road = |place: Vec2| {
        let roads = plan.gates.iter().map(|gate| (gate.position, gate.position + outward(gate) * 30.0));
        roads.map(|(from, to)| distance_to_line(place, from, to)).fold(99.0, f32::min) - ROAD_HALF_WIDTH
    };
    let coast = Region::from_fn(area.min, area.max, &|place| {
        let to_mainland = place.dot(seaward) - theme.shore + 1.5 * (0.4 * place.x).sin();
        let wander = 2.0 * smooth_noise(place / 3.5, seed) - 1.0;
        let is_near = place.cmpgt(plan.bounds.min - 6.0).all() && place.cmplt(plan.bounds.max + 6.0).all();
        if is_near && to_mainland > -3.0 {
            to_mainland.min(plan.beyond_border(place) - MARGIN + 0.8 * wander)
        } else {
            to_mainland
        }
    });
    let pits = cells(&|cell| plan.is_pit(cell)).grown(0.15).smoothed(0.75);
    let land = coast.minus(&pits).or(&Region::from_fn(area.min, area.max, &to_road));
    let floor = cells(&|cell| plan.room.tile(cell) != Tile::Void);
    land.ragged(0.7 * theme.cliff_roughness, 2.2, seed).or(&floor)
}

/// The way that feet have worn from beyond each gate to the court.
fn routes(plan: &Plan<'_>, rng: &mut Rng) -> Vec<Vec<Vec2>> {
    let route = |gate| {
        let (out, court) = (outward(gate), plan.court.0);
        let inside = gate.position - out * 2.0;
        let bend = inside.midpoint(court) + out.perp() * rng.between(-1.3, 1.3);
        vec![gate.position + out * 12.0, inside, bend, court]
    };
    plan.gates.iter().map(route).collect()
}

fn material(surface: &Surface) -> Material {
    let [colour, second, seam] = surface.colours.map(srgb);
    let plain = Material::new(surface.pattern.parse().unwrap_or_default(), colour);
    let (scale, relief) = (surface.scale.unwrap_or(1.0), surface.relief.unwrap_or(RELIEF));
    Material { second, seam, scale, relief, glow: surface.glow, gloss: surface.gloss, ..plain }
}

fn liquid(name: &str) -> Liquid {
    let Some(surface) = book().surface.get(name) else { return Liquid::WATER };
    let [shallow, deep, edge] = surface.colours.map(srgb);
    let kind = match surface.pattern.as_str() {
        "lava" => LiquidKind::Lava,
        "ice" => LiquidKind::Ice,
        _ => LiquidKind::Water,
    };
    Liquid { kind, shallow, deep, edge, glow: surface.glow, sunk: surface.sunk }
}
