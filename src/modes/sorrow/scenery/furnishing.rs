//! Fills a room and its surroundings: what stands on its tiles, clusters in its corners, and all that is sown.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, vec2};

use super::lights::Light;
use super::pieces::{Part, Placing, Size};
use super::site::Site;
use super::themes::{Bed, HazardLook, Sowing};
use crate::sim::sorrow::room::{self, CELL, Side, Tile};
use crate::view::above;

/// The radius that an inlay is modelled at.
const INLAY_RADIUS: f32 = 4.1;
const GLOW_SPACING: f32 = 3.5;

pub fn furnish(site: &mut Site<'_>, hazard: &HazardLook) {
    let (court, radius) = site.plan.court;
    if let Some(inlay) = site.any("inlay").filter(|_| radius > 0.0) {
        site.stand(inlay, court, 0.0, radius / INLAY_RADIUS);
    }
    stand_fixtures(site);
    dress_things(site);
    fill_solids(site);
    fill_hazards(site, hazard);
    fill_nooks(site);
    line_shore(site);
    let_light_in(site);
    site.theme.sow.iter().for_each(|sowing| sow(site, sowing));
}

/// Limbo's are placed for its own layout. A mod's layout may have floor there, and then goes without.
fn stand_fixtures(site: &mut Site<'_>) {
    for name in site.cast("fixtures") {
        let Some(piece) = site.choose(std::slice::from_ref(name), &|_, _| true) else { continue };
        let is_in_the_way = |part: &Part| {
            let at = part.placing.position;
            at.y < 1.0 && part.size.height > 0.6 && site.plan.clearance(vec2(at.x, at.z)) < 0.5
        };
        if !piece.parts.iter().any(is_in_the_way) {
            site.stand(piece, Vec2::ZERO, 0.0, 1.0);
        }
    }
}

/// Weeds and candles gather round the bells, urns and kegs, which would otherwise look set down on a bare floor.
fn dress_things(site: &mut Site<'_>) {
    for &(_, place) in site.plan.room.things.iter().filter(|(letter, _)| !b"sc".contains(letter)) {
        let (piece, yaw) = (site.any("skirt"), site.rng.between(-0.8, 0.8));
        piece.into_iter().for_each(|piece| site.stand(piece, place, yaw, 1.0));
    }
}

/// Blocks in a row are parts of one barrier, and a block alone is a thing in itself.
fn fill_solids(site: &mut Site<'_>) {
    let plan = site.plan;
    for centre in plan.centres(Tile::Block) {
        let joins = |side: &Side| plan.room.tile_at(centre + side.outward().as_vec2() * CELL) == Tile::Block;
        let (piece, yaw) = match Side::all().find(joins) {
            Some(Side::North | Side::South) => (site.any("barrier"), FRAC_PI_2),
            Some(_) => (site.any("barrier"), 0.0),
            None => (site.any("block"), site.rng.between(-0.25, 0.25)),
        };
        piece.into_iter().for_each(|piece| site.stand(piece, centre, yaw, 1.0));
    }
    for centre in plan.centres(Tile::Pillar) {
        let (pillar, yaw) = (site.any("pillar"), site.rng.between(-0.2, 0.2));
        pillar.into_iter().for_each(|pillar| site.stand(pillar, centre, yaw, 1.0));
    }
}

fn fill_hazards(site: &mut Site<'_>, look: &HazardLook) {
    for centre in site.plan.centres(Tile::Hazard) {
        let (piece, yaw) = (site.choose(&look.cell, &|_, _| true), site.rng.between(0.0, TAU));
        piece.into_iter().for_each(|piece| site.stand(piece, centre, yaw, 1.0));
        glow(site, above(centre, 0.7), look.light, 3.8);
    }
    for (place, outward) in site.ground.hazards.outline(0.55) {
        if let Some(piece) = site.choose(&look.rim, &|_, _| true).filter(|_| site.rng.chance(0.7)) {
            let (yaw, scale) = (site.rng.between(0.0, TAU), site.rng.between(0.7, 1.2));
            site.stand(piece, place + outward * 0.05, yaw, scale);
        }
    }
}

/// Lights what is round something that shines, unless a neighbour already does.
fn glow(site: &mut Site<'_>, position: Vec3, colour: Vec3, range: f32) {
    let is_apart = |light: &Light| light.colour != colour || light.position.distance(position) > GLOW_SPACING;
    if colour != Vec3::ZERO && site.lights.iter().all(is_apart) {
        site.lights.push(Light { position, colour, range, ..Light::default() });
    }
}

/// Where the border cuts a corner, the ground inside it is not floor. A cluster says so.
fn fill_nooks(site: &mut Site<'_>) {
    let plan = site.plan;
    for &centre in plan.surrounding_cells().iter().filter(|centre| !plan.is_pit(room::cell_of(**centre))) {
        let ways = Side::all().map(|side| side.outward().as_vec2());
        let inward: Vec2 = ways.filter(|way| plan.room.tile_at(centre + *way * CELL) != Tile::Void).sum();
        let is_by_gate = plan.gates.iter().any(|gate| gate.position.distance(centre) < 1.2 * CELL);
        if (plan.beyond_border(centre) < 0.55 || inward.length() > 1.2) && !is_by_gate {
            let at = centre + inward * 0.22;
            let piece = site.choose(site.cast("nook"), &|site, size| !site.hides(at, size.height, 0.6));
            let yaw = 0.35 * inward.x + site.rng.between(-0.25, 0.25);
            piece.into_iter().for_each(|piece| site.stand(piece, at, yaw, 1.0));
        }
    }
}

/// Pools of light fall on the court, and wherever else the floor is far from a lamp.
fn let_light_in(site: &mut Site<'_>) {
    let (floor, theme) = (site.plan.centres(Tile::Floor).collect::<Vec<_>>(), site.theme);
    let mut place = Some(site.plan.court.0);
    for attempt in 0..24 {
        let position = above(place.unwrap_or_default(), 1.6);
        let is_apart =
            |light: &Light| light.position.distance(position) > if light.haze > 0.0 { 9.5 } else { light.range };
        if attempt == 0 || site.lights.iter().all(is_apart) {
            site.lights.push(Light {
                position,
                colour: theme.shafts,
                range: 6.0,
                haze: theme.shaft_haze,
                ..Light::default()
            });
        }
        place = site.rng.pick(floor.iter().copied());
    }
}

fn line_shore(site: &mut Site<'_>) {
    for (place, outward) in site.ground.land.outline(0.9) {
        let clearance = site.plan.clearance(place);
        if clearance < 4.0 {
            glow(site, above(place + outward * 0.9, site.theme.sea_level + 0.9), site.theme.sea_light, 3.6);
        }
        // Round a pit, the stones are all that there is of a kerb.
        let is_wanted = site.rng.chance(if clearance < 0.6 { 0.9 } else { 0.4 }) && clearance < 9.0;
        if let Some(piece) = is_wanted.then(|| site.any("shore")).flatten() {
            let (yaw, scale) = (site.rng.between(0.0, TAU), site.rng.between(0.7, 1.25));
            site.stand(piece, place, yaw, scale * (0.72 + 0.4 * clearance).min(1.0));
        }
    }
}

fn sow(site: &mut Site<'_>, sowing: &Sowing) {
    let (names, reach) = (site.cast(&sowing.of), sowing.between[1].max(0.0));
    let (min, max) = (site.plan.bounds.min - reach, site.plan.bounds.max + reach);
    let tries = if names.is_empty() { 0.0 } else { sowing.tries * (max - min).element_product() / 100.0 };
    for _ in 0..tries as u32 {
        let mut at = vec2(site.rng.between(min.x, max.x), site.rng.between(min.y, max.y));
        for _ in 0..=sowing.company {
            let clearance = site.plan.clearance(at);
            if !(sowing.between[0]..sowing.between[1]).contains(&clearance) {
                break;
            }
            let scale = site.rng.between(sowing.scale[0], sowing.scale[1]);
            let Some(piece) = site.choose(names, &|site, size| suits(site, sowing.on, size, at, clearance, scale))
            else {
                break;
            };
            let yaw = site.rng.between(-sowing.turn, sowing.turn).to_radians();
            let height = if sowing.on == Bed::Sea { site.theme.sea_level } else { 0.0 };
            site.put(piece, Placing::at(above(at, height), yaw, scale));
            at += site.rng.direction() * (0.15 + 1.5 * scale * piece.size.foot);
        }
    }
}

fn suits(site: &Site<'_>, bed: Bed, size: Size, at: Vec2, clearance: f32, scale: f32) -> bool {
    let (foot, ground) = (size.foot * scale, site.ground);
    let is_bedded = match bed {
        Bed::Sea => ground.land.distance(at) > (0.4 + 0.7 * foot).min(2.0),
        _ => site.is_on_land(at, (0.7 * foot).min(1.5)) && (bed == Bed::Land || ground.paved.distance(at) > 0.0),
    };
    if size.is_flat() {
        return is_bedded && ground.hazards.distance(at) > foot;
    }
    let height = size.height * scale + if bed == Bed::Sea { site.theme.sea_level } else { 0.0 };
    is_bedded
        && clearance > 0.8 * foot
        && site.is_free(at, 0.6 * foot.max(0.55 * size.spread * scale))
        && !site.hides(at, height, size.spread * scale)
}
