//! Turns each piece that a theme names into models in their places, and measures it.

use std::collections::BTreeMap;

use glam::{Quat, Vec3, Vec3Swizzles};

use super::themes::{Colour, ModelLook, book};
use crate::assets::SORROW;
use crate::model::ModelError;
use crate::render::{ModelId, Models};

/// What is lower than this is in the way of feet, and what is higher only of eyes.
const WAIST: f32 = 1.2;

/// Where a thing is within a group, or in the room.
#[derive(Clone, Copy)]
pub struct Placing {
    pub position: Vec3,
    pub yaw: f32,
    pub scale: f32,
    /// For every grey model in it that has none nearer.
    pub tint: Option<Colour>,
}

impl Placing {
    pub fn at(position: Vec3, yaw: f32, scale: f32) -> Self {
        Self { position, yaw, scale, tint: None }
    }

    pub fn point(self, inner: Vec3) -> Vec3 {
        self.position + Quat::from_rotation_y(self.yaw) * inner * self.scale
    }

    pub fn then(self, inner: Self) -> Self {
        let (yaw, scale) = (self.yaw + inner.yaw, self.scale * inner.scale);
        Self { position: self.point(inner.position), yaw, scale, tint: inner.tint.or(self.tint) }
    }

    /// Reads `name x,y,z @degrees *scale #rrggbb`, in which all but the name may be left out.
    fn read(text: &str) -> (&str, Self) {
        let (mut words, mut placing) = (text.split(' '), Self::at(Vec3::ZERO, 0.0, 1.0));
        let (name, number) = (words.next().unwrap_or_default(), |text: &str| text.parse().unwrap_or(0.0f32));
        for word in words {
            match word.split_at_checked(1) {
                Some(("@", degrees)) => placing.yaw = number(degrees).to_radians(),
                Some(("*", scale)) => placing.scale = number(scale),
                Some(("#", hex)) => placing.tint = u32::from_str_radix(hex, 16).ok(),
                _ => word.split(',').zip(0..3).for_each(|(metres, axis)| placing.position[axis] = number(metres)),
            }
        }
        (name, placing)
    }
}

#[derive(Clone, Copy)]
pub struct Part {
    pub model: ModelId,
    pub name: &'static str,
    pub look: Option<&'static ModelLook>,
    pub placing: Placing,
    /// Of the model itself.
    pub size: Size,
}

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub height: f32,
    /// How far it reaches from its axis: below the waist, anywhere, along X, and toward +Z.
    pub foot: f32,
    pub spread: f32,
    pub half_width: f32,
    pub front: f32,
}

impl Size {
    fn take_in(&mut self, point: Vec3) {
        let reach = point.xz().length();
        (self.height, self.spread) = (self.height.max(point.y), self.spread.max(reach));
        self.half_width = self.half_width.max(point.x.abs());
        if point.y < WAIST {
            (self.foot, self.front) = (self.foot.max(reach), self.front.max(point.z));
        }
    }

    /// Whether one can walk over it.
    pub fn is_flat(self) -> bool {
        self.height < 0.4
    }
}

#[derive(Clone, Default)]
pub struct Piece {
    pub parts: Vec<Part>,
    pub size: Size,
}

/// Every piece, by the text that names it.
#[derive(Clone, Default)]
pub struct Catalogue {
    pieces: BTreeMap<&'static str, Piece>,
    models: BTreeMap<&'static str, (ModelId, Size)>,
}

impl Catalogue {
    pub fn load(models: &mut Models) -> Result<Self, ModelError> {
        let mut catalogue = Self::default();
        let of_themes = book().theme.values().flat_map(|theme| theme.pieces.values());
        for text in of_themes.chain(book().hazard.values().flat_map(|look| [&look.cell, &look.rim])).flatten() {
            if !catalogue.pieces.contains_key(text.as_str()) {
                let mut piece = Piece::default();
                catalogue.gather(text, Placing::at(Vec3::ZERO, 0.0, 1.0), &mut piece, models)?;
                catalogue.pieces.insert(text, piece);
            }
        }
        Ok(catalogue)
    }

    pub fn get(&self, text: &str) -> Option<&Piece> {
        self.pieces.get(text)
    }

    fn gather(
        &mut self,
        text: &'static str,
        outer: Placing,
        piece: &mut Piece,
        models: &mut Models,
    ) -> Result<(), ModelError> {
        let (name, inner) = Placing::read(text);
        let placing = outer.then(inner);
        if let Some(members) = book().group.get(name) {
            return members.iter().try_for_each(|member| self.gather(member, placing, piece, models));
        }
        if !self.models.contains_key(name) {
            let (model, mut size) = (SORROW.model(name)?, Size::default());
            model.vertices.iter().for_each(|vertex| size.take_in(vertex.position.into()));
            self.models.insert(name, (models.add(model), size));
        }
        let (model, size) = self.models[name];
        // A sample of the vertices is measure enough.
        for vertex in models.get(model).vertices.iter().step_by(5) {
            piece.size.take_in(placing.point(vertex.position.into()));
        }
        piece.parts.push(Part { model, name, look: book().model.get(name), placing, size });
        Ok(())
    }
}
