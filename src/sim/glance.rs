//! What an onlooker needs of a run at every step: a replay's timeline, or a race against it.

use glam::Vec2;

use super::arena::{Arena, Event};

#[derive(Clone, Copy, Debug, Default)]
pub struct Glance {
    /// Two runs of one seed and start that have the same number are in the same room.
    pub room: u64,
    /// That room's, which may be less than the deepest reached.
    pub depth: u32,
    pub hp: f32,
    pub max_hp: f32,
    pub score: u64,
    pub has_boss: bool,
    /// Absent on a grid.
    pub footing: Option<Footing>,
}

/// Enough to draw a hero again without the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footing {
    pub position: Vec2,
    pub facing: Vec2,
    pub has_struck: bool,
}

impl Glance {
    /// With no room or score yet.
    pub(super) fn of(arena: &Arena) -> Self {
        let (hero, has_struck) = (&arena.hero, arena.events.iter().any(|event| matches!(event, Event::Cleave { .. })));
        let footing = Some(Footing { position: hero.position, facing: hero.facing, has_struck });
        Self { hp: hero.hp, max_hp: hero.stats.max_hp, footing, ..Self::default() }
    }
}
