//! A floor's pieces and lights, and how a named model or cluster is set among them.

use glam::{Quat, Vec2, Vec3};

use super::catalogue::{Catalogue, Kit, Spot};
use super::plan::{Plan, Room};
use crate::render::{Instance, Lamp, Look, ModelId, srgb};
use crate::sim::descent::Pos;
use crate::view::above;

/// What the game tints is modelled a light grey, which this brings back to white.
const UNGREY: f32 = 1.45;

#[derive(Clone, Copy)]
pub struct Piece {
    pub instance: Instance,
    /// It sinks with the lower of these walls.
    pub rides: Option<[Pos; 2]>,
    /// How far it floats up and down.
    pub drift: f32,
}

impl Piece {
    /// A place for a piece, which has no model yet.
    pub fn at(place: Vec2, yaw: f32) -> Self {
        let look = Look { light_mapped: true, ..Look::default() };
        let instance = Instance { look, ..Instance::new(ModelId::default(), above(place, 0.0), yaw) };
        Self { instance, rides: None, drift: 0.0 }
    }

    /// For what darkens no ground round it.
    pub fn flat(place: Vec2, yaw: f32) -> Self {
        let mut piece = Self::at(place, yaw);
        piece.instance.look.contact = 0.0;
        piece
    }

    /// For a wall, or what hangs on one.
    pub fn riding(mut self, walls: [Pos; 2]) -> Self {
        self.instance.look.backdrop = true;
        Self { rides: Some(walls), ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Glow {
    pub lamp: Lamp,
    /// The size of its fire, if it is one.
    pub flame: f32,
    /// The width of the shaft of light that falls on it, if one does.
    pub shaft: f32,
}

#[derive(Clone, Default)]
pub struct Layout {
    pub pieces: Vec<Piece>,
    pub glows: Vec<Glow>,
}

pub struct Builder<'a> {
    pub plan: &'a Plan,
    pub catalogue: &'a Catalogue,
    pub kit: &'a Kit,
    pub layout: &'a mut Layout,
}

impl<'a> Builder<'a> {
    /// The room's own list for a spot, or else the kit's.
    pub fn names(&self, spot: Spot, room: Option<Room>) -> &'a [String] {
        let own = room.and_then(|room| self.catalogue.room(room.dressing)?.get(&spot));
        own.or_else(|| self.kit.pieces.get(&spot)).map_or(&[], Vec::as_slice)
    }

    /// The name at this place in the list, counting round and round.
    pub fn nth(&self, spot: Spot, room: Option<Room>, place: i32) -> &'a str {
        let names = self.names(spot, room);
        names.get(place.rem_euclid(names.len().max(1) as i32) as usize).map_or("", String::as_str)
    }

    /// Whichever of the list falls to this cell.
    pub fn any(&self, spot: Spot, room: Option<Room>, pos: Pos) -> &'a str {
        self.nth(spot, room, (4096.0 * self.plan.luck(pos, 32 + spot as u32)) as i32)
    }

    pub fn set(&mut self, name: &str, mut piece: Piece) {
        if let Some((model, casts_shadow)) = self.catalogue.model(name) {
            (piece.instance.model, piece.instance.look.casts_shadow) = (model, casts_shadow);
            return self.layout.pieces.push(piece);
        }
        for part in self.catalogue.cluster.get(name).into_iter().flatten() {
            let mut child = Piece { drift: piece.drift + part.drift, ..piece };
            let Instance { position, rotation, scale, look, .. } = &mut child.instance;
            *position += *rotation * part.at * *scale;
            *rotation *= Quat::from_rotation_y(part.turn.to_radians()) * Quat::from_rotation_x(part.tilt.to_radians());
            *scale *= part.size.unwrap_or(1.0);
            let dye = part.tint.or_else(|| self.kit.dyes.get(&part.dye).copied());
            look.tint *= dye.map_or(Vec3::ONE, |dye| srgb(dye) * UNGREY);
            look.sway += part.sway;
            if part.range > 0.0 {
                let lamp = Lamp { position: *position, colour: part.light, range: part.range };
                self.layout.glows.push(Glow { lamp, flame: part.flame, shaft: part.shaft });
            }
            self.set(&part.is, child);
        }
    }
}
