//! A model that a mod has brought, ready for whichever part a row gives it.

use glam::Vec3;

use super::{Figure, Slot};
use crate::render::{ModelId, Models};

/// A model this tall was made in metres, as ours are, and keeps its size.
const PLAUSIBLE_HEIGHTS: std::ops::RangeInclusive<f32> = 0.1..=4.0;

#[derive(Clone)]
pub struct ModModel {
    /// Empty while no mod in play has it, so that the others keep their places.
    pub name: String,
    /// By [`Slot`].
    pub figures: [Figure; 2],
    /// Absent if it is of no size to lie on a floor.
    pub prop: Option<ModelId>,
    /// The centre and the radius of a sphere round it.
    pub reach: (Vec3, f32),
}

impl ModModel {
    pub fn new(name: &str, id: ModelId, models: &Models) -> Self {
        let is_in_metres = PLAUSIBLE_HEIGHTS.contains(&Figure::as_made(id, models, Slot::Enemy).height);
        let reach = &models.get(id).reach;
        let enemy = if is_in_metres { Figure::as_made } else { Figure::new }(id, models, Slot::Enemy);
        Self {
            name: name.into(),
            figures: [Figure::new(id, models, Slot::Hero), enemy],
            prop: is_in_metres.then_some(id),
            reach: (reach.centre, reach.radius.max(0.01)),
        }
    }

    pub fn find<'a>(all: &'a [Self], name: &str) -> Option<&'a Self> {
        all.iter().find(|model| model.name == name && !name.is_empty())
    }
}
