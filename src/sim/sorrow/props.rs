//! The things in a room that the hero can break, or turn against enemies.

use glam::Vec2;

use super::Sorrow;
use super::effects::Source;
use super::entities::{Origin, Prop};
use super::events::SorrowEvent;
use super::movement::HERO_RADIUS;
use super::tables::Trigger;
use crate::sim::arena::Zone;

/// Of a middling enemy, before its realm multiplies it.
const MIDDLING_HEALTH: f32 = 40.0;
const MAX_NUDGE: f32 = 0.09;
const ENEMY_NUDGE_SHARE: f32 = 0.8;

impl Sorrow {
    pub(super) fn place_props(&mut self) {
        let kinds = &self.tables().props;
        self.props.extend(self.room.things.iter().filter_map(|(letter, position)| {
            let (kind, _) = kinds.iter().find(|(_, kind)| kind.letter == char::from(*letter))?;
            Some(Prop { kind, position: *position, ..Prop::default() })
        }));
    }

    /// Returns whether it met any. They answer at the end of the tick, so that one keg can set off the next.
    pub(super) fn strike_props(&mut self, zone: Zone) -> bool {
        let (kinds, hero, mut has_met) = (&self.tables().props, self.arena.hero.position, false);
        for prop in self.props.iter_mut().filter(|prop| prop.rest_ticks == 0) {
            if zone.covers(prop.position, kinds[prop.kind].radius) {
                (prop.struck, has_met) = (Some((prop.position - hero).normalize_or(Vec2::Y)), true);
            }
        }
        has_met
    }

    /// The step that takes a body out of the props that it overlaps. It is partly sideways, so nothing sticks head on.
    pub(super) fn nudge(&self, place: Vec2, radius: f32) -> Vec2 {
        let nudges = self.props.iter().map(|prop| {
            let overlap = self.tables().props[prop.kind].radius + radius - prop.position.distance(place);
            let away = (place - prop.position).normalize_or(Vec2::Y);
            (away + 0.5 * away.perp()) * overlap.clamp(0.0, MAX_NUDGE)
        });
        nudges.sum()
    }

    pub(super) fn update_props(&mut self) {
        if self.props.is_empty() {
            return;
        }
        if self.movement.dash_ticks > 0 {
            self.strike_props(Zone::circle(self.arena.hero.position, HERO_RADIUS));
        } else {
            let nudge = self.nudge(self.arena.hero.position, HERO_RADIUS);
            self.room.slide(&mut self.arena.hero.position, nudge, HERO_RADIUS);
        }
        for index in 0..self.foes.len() {
            let radius = self.kind_of(&self.foes[index]).collision_radius();
            // Weaker than its own step, so that it squeezes past where it cannot go round.
            let most = ENEMY_NUDGE_SHARE * self.arena.enemies.step[index].length();
            let nudge = self.nudge(self.arena.enemies.position[index], radius).clamp_length_max(most);
            if nudge != Vec2::ZERO && self.foes[index].is_free_to_move() {
                self.room.slide(&mut self.arena.enemies.position[index], nudge, radius);
            }
        }
        self.props.iter_mut().for_each(|prop| prop.rest_ticks = prop.rest_ticks.saturating_sub(1));
        for index in (0..self.props.len()).rev() {
            self.props[index].struck.take().into_iter().for_each(|direction| self.set_off(index, direction));
        }
    }

    fn set_off(&mut self, index: usize, direction: Vec2) {
        let (prop, kind) = (self.props[index], &self.tables().props[self.props[index].kind]);
        match kind.rearm_ticks {
            0 => _ = self.props.remove(index),
            ticks => self.props[index].rest_ticks = ticks,
        }
        self.events.push(SorrowEvent::Smashed { kind: prop.kind, position: prop.position, direction });
        let source = Source::at(prop.position, direction, MIDDLING_HEALTH * self.enemy_health());
        kind.effects.iter().for_each(|effect| _ = self.apply(effect, Source { origin: Origin::Prop, ..source }));
        let has_shard = self.arena.dice.chance(kind.shard_chance);
        self.scatter_shards(prop.position, has_shard.into());
        self.trigger_soon(Trigger::Smash, source);
    }
}
