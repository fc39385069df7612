//! What each event of a turn looks and sounds like, in both views.

use egui::Color32;
use glam::{Vec2, Vec3, vec3};

use super::ascii::Flash;
use super::bolts::BOLT_COLOUR;
use super::light::RIFT_LIGHT;
use super::react_terrain::{FIRE_FLASH, FLAMES, SPARKS};
use super::{CELL, DescentView, centre_of, light_colour, ui_colour};
use crate::model::Role;
use crate::sim::arena::Zone;
use crate::sim::descent::content::{Category, Colour, FeatureKind, Shape};
use crate::sim::descent::{Cover, Event, HERO_ID, Harm, Pos, Sight, Tile};
use crate::sound::Cue;
use crate::ui::theme::{CORAL, CREAM, GOLD, GREEN, RED};
use crate::view::{Feedback, GOLD_LIGHT, Tone, above};

const ARCANE: Vec3 = vec3(0.55, 0.3, 1.0);
/// A line lights up one cell after another, this far apart.
const BOLT_SECONDS: f32 = 0.015;
const MAX_FLASHES: usize = 400;

/// The radius of a circle that takes in these cells.
fn reach(centre: Pos, cells: &[Pos]) -> f32 {
    cells.iter().map(|pos| centre_of(*pos).distance(centre_of(centre))).fold(0.0, f32::max) + CELL / 2.0
}

/// Whether a cast of the hero's is a verse of their song or the hallowing of the ground. Neither is a blast.
fn is_gentle(sight: &Sight, name: &str) -> bool {
    sight.hero().stance.is_some_and(|stance| stance.name == name)
        || sight.events().contains(&Event::Covered { cover: Cover::Hallowed })
}

impl DescentView {
    pub(super) fn flash(&mut self, pos: Pos, colour: Color32, delay: f32) {
        self.flashes.extend((self.flashes.len() < MAX_FLASHES).then_some(Flash { pos, colour, age: -delay }));
    }

    pub(super) fn label(&mut self, pos: Pos, tone: Tone) {
        // Several from one turn stand in a column, rather than on each other.
        let place = above(centre_of(pos), 1.9);
        let earlier = self.labels.all().iter().filter(|label| {
            label.progress == 0.0 && label.position.distance(place) < 3.0 && label.position.x == place.x
        });
        self.labels.add(place - Vec3::Z * (1.1 * earlier.count() as f32), tone);
    }

    pub(super) fn react(&mut self, sight: &Sight, event: &Event, feedback: &mut Feedback) {
        let hero = sight.position();
        let (cue, at) = match *event {
            Event::Began | Event::Descended => {
                self.enter_floor(sight);
                (Cue::Stairs, hero)
            }
            Event::Moved { .. } => return,
            Event::Covered { cover } => return self.show_cover(sight, cover, feedback),
            Event::Teleported { id, from, to } => (self.show_teleport(sight, id, from, to), hero),
            Event::Attacked { id, from, to, is_shot } => (self.show_attack(id, from, to, is_shot), from),
            Event::Missed { at, .. } => {
                self.label(at, Tone::Word("miss"));
                (Cue::Miss, at)
            }
            Event::Hurt { id, at, damage, is_critical, harm } => {
                (self.show_hurt(id, at, damage, is_critical, harm, feedback), at)
            }
            // Mending a point at a time would fill the screen.
            Event::Healed { amount: ..=2, .. } => return,
            Event::Healed { at, amount, .. } => {
                self.label(at, Tone::Healing(amount as f32));
                self.flash(at, GREEN, 0.0);
                return self.effects.twinkle(centre_of(at), vec3(0.12, 1.0, 0.35));
            }
            Event::Died { id, at, .. } => {
                self.actors.knock_down(id);
                self.flash(at, RED, 0.0);
                self.effects.death(centre_of(at));
                (if id == HERO_ID { Cue::HeroDeath } else { Cue::EnemyDeath }, at)
            }
            Event::Afflicted { at, status, .. } => {
                let status = &sight.tables()[status];
                self.flash(at, ui_colour(status.colour), 0.0);
                return self.label(at, Tone::Word(status.adjective()));
            }
            Event::Cast { id: HERO_ID, name, from, ref cells, colour, .. } if is_gentle(sight, name) => {
                cells.iter().for_each(|pos| self.flash(*pos, ui_colour(colour).gamma_multiply(0.4), 0.0));
                return self.effects.shock_ring(centre_of(from), reach(from, cells), light_colour(colour) * 0.6, 0.5);
            }
            Event::Cast { id, from, shape, ref cells, colour, .. } => {
                (self.show_cast(id, from, shape, cells, colour), from)
            }
            Event::Warned { .. } => (Cue::Telegraph, hero),
            Event::Noticed { at, .. } => return self.label(at, Tone::Word("!")),
            Event::Rose { at, .. } | Event::Unmasked { at, .. } | Event::Summoned { at, .. } => {
                self.flash(at, CORAL, 0.0);
                self.effects.vanish(centre_of(at), ARCANE);
                (Cue::Chain, at)
            }
            Event::Boss { .. } => {
                feedback.shake(0.3);
                (Cue::Roar, hero)
            }
            Event::Opened { at } => (Cue::Door, at),
            Event::Shut { at } => (Cue::Shut, at),
            Event::Fell { id, at, .. } => (self.show_fall(id, at), at),
            Event::Shocked { ref cells } => (self.show_shock(cells, feedback), hero),
            Event::Exploded { ref cells } => (self.show_explosion(cells, feedback), hero),
            Event::Struck { at, tile } => (self.show_struck(at, tile), at),
            Event::FoundDoor { at } => (self.show_find(at, "secret door", Cue::Secret), at),
            Event::Unlocked { at } => (self.show_find(at, "unlocked", Cue::Unlock), at),
            Event::TookKey { at } => (self.show_find(at, "key", Cue::Key), at),
            Event::StanceChanged { stance } => (self.show_stance(sight, stance), hero),
            Event::FoundTrap { at } | Event::Trap { at, .. } => {
                self.flash(at, CORAL, 0.0);
                self.effects.shock_ring(centre_of(at), CELL, vec3(1.5, 0.3, 0.1), 0.4);
                (if matches!(event, Event::Trap { .. }) { Cue::Trap } else { Cue::Telegraph }, at)
            }
            _ => (self.show_gain(sight, event), hero),
        };
        feedback.play_from(cue, (at.x - hero.x) as f32);
    }

    fn show_gain(&mut self, sight: &Sight, event: &Event) -> Cue {
        let hero = sight.position();
        let (cue, is_grand) = match *event {
            Event::PickedUp { category: None, .. } => (Cue::Coin, false),
            Event::PickedUp { .. } => (Cue::Orb, false),
            Event::Used { category: Category::Potion } => (Cue::Drink, false),
            Event::Used { category: Category::Throwable } => (Cue::Swing, false),
            Event::Used { .. } => (Cue::Spell, false),
            Event::Equipped { .. } | Event::Dropped => (Cue::Equip, false),
            Event::Visited { kind: FeatureKind::Chest } => (Cue::Chest, false),
            Event::Visited { .. } => (Cue::MenuPick, false),
            Event::Accepted { kind: FeatureKind::Shop } => (Cue::Coin, false),
            Event::Accepted { .. } | Event::TookPerk => (Cue::Boon, true),
            Event::Streak { .. } => (Cue::Upgrade, false),
            Event::Levelled => {
                self.label(hero, Tone::Level(sight.hero().level));
                (Cue::Level, true)
            }
            Event::Won => (Cue::Soul, true),
            _ => (Cue::Refuse, false),
        };
        if is_grand {
            self.effects.fanfare(centre_of(hero), GOLD_LIGHT);
            hero.disc(2)
                .filter(|pos| sight.is_visible(*pos))
                .for_each(|pos| self.flash(pos, GOLD.gamma_multiply(0.5), 0.06 * pos.distance(hero) as f32));
        }
        cue
    }

    fn show_teleport(&mut self, sight: &Sight, id: u32, from: Pos, to: Pos) -> Cue {
        let is_by_rift = [from, to].iter().all(|end| sight.ground(*end).is_none_or(|ground| ground.tile == Tile::Rift));
        for end in [from, to].into_iter().filter(|end| sight.is_visible(*end)) {
            self.flash(end, Color32::from_rgb(200, 140, 255), 0.0);
            self.effects.vanish(centre_of(end), if is_by_rift { RIFT_LIGHT } else { ARCANE });
        }
        self.actors.living.get_mut(&id).into_iter().for_each(|actor| actor.place = centre_of(to));
        if is_by_rift { Cue::Rift } else { Cue::Spell }
    }

    fn show_attack(&mut self, id: u32, from: Pos, to: Pos, is_shot: bool) -> Cue {
        let [start, end] = [from, to].map(centre_of);
        self.actors
            .living
            .get_mut(&id)
            .into_iter()
            .for_each(|actor| actor.strike(Role::Attack, end, if is_shot { -0.1 } else { 0.45 }));
        if !is_shot {
            let colour = if id == HERO_ID { GOLD_LIGHT } else { vec3(0.8, 0.12, 0.06) };
            self.effects.blast(
                &Zone::arc(start, (end - start).normalize_or(Vec2::Y), start.distance(end) + 0.2, 1.3),
                colour * 0.7,
            );
            return if id == HERO_ID { Cue::Swing } else { Cue::EnemySwing };
        }
        self.effects.beam([start, end], 0.07, GOLD_LIGHT);
        let steps = from.distance(to);
        for step in 1..steps {
            let cell = (start.lerp(end, step as f32 / steps as f32) / CELL).round().as_ivec2();
            self.flash(Pos::new(cell.x, cell.y), CREAM.gamma_multiply(0.4), BOLT_SECONDS * step as f32);
        }
        Cue::BowShot
    }

    fn show_hurt(
        &mut self,
        id: u32,
        at: Pos,
        damage: i32,
        is_critical: bool,
        harm: Harm,
        feedback: &mut Feedback,
    ) -> Cue {
        let (place, amount) = (centre_of(at), damage as f32);
        let away = (place - self.focus).normalize_or(Vec2::Y);
        self.actors.living.get_mut(&id).into_iter().for_each(|actor| actor.animator.take_blow(away * 0.2));
        let (colour, style) = match harm {
            Harm::Lightning => (BOLT_COLOUR, Some(SPARKS)),
            Harm::Fire => (FIRE_FLASH, Some(FLAMES)),
            _ => (CREAM, None),
        };
        style.into_iter().for_each(|style| self.effects.flourish(above(place, 1.0), style, 6));
        self.flash(at, if id == HERO_ID { RED } else { colour }, 0.0);
        if id == HERO_ID {
            self.label(at, Tone::Wound(amount));
            self.effects.wound(place, away);
            self.pain = if harm == Harm::Poison { 0.4 } else { 1.0 };
            feedback.shake(0.1 * self.pain);
            feedback.rumble = 0.5 * self.pain;
            return Cue::Wound;
        }
        self.label(at, if is_critical { Tone::Critical(amount) } else { Tone::Damage(amount) });
        self.effects.hit(place, away, is_critical, false);
        if is_critical { Cue::Crit } else { Cue::Hit }
    }

    fn show_cast(&mut self, id: u32, from: Pos, shape: Shape, cells: &[Pos], colour: Colour) -> Cue {
        let (start, end) = (centre_of(from), centre_of(cells.last().copied().unwrap_or(from)));
        self.actors.living.get_mut(&id).into_iter().for_each(|actor| actor.strike(Role::Cast, end, 0.0));
        for pos in cells {
            self.flash(*pos, ui_colour(colour), BOLT_SECONDS * pos.distance(from) as f32);
        }
        match shape {
            Shape::Bolt | Shape::Beam => self.effects.beam([start, end], 0.25, light_colour(colour) * 1.5),
            Shape::Own | Shape::Kin => self.effects.twinkle(start, light_colour(colour)),
            Shape::Around => self.effects.blast(&Zone::circle(start, reach(from, cells)), light_colour(colour)),
            Shape::Cone | Shape::Burst | Shape::Cross => cells.iter().for_each(|pos| {
                self.effects.shock_ring(centre_of(*pos), 0.8, light_colour(colour) * 1.5, 0.35);
                self.effects.ping(above(centre_of(*pos), 0.5), light_colour(colour) * 1.5);
            }),
        }
        if matches!(shape, Shape::Own | Shape::Kin | Shape::Bolt | Shape::Beam) { Cue::Spell } else { Cue::Blast }
    }
}
