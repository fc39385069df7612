//! What the ground's own events look and sound like, and a change of song or shape.

use egui::Color32;
use glam::{Vec3, vec3};

use super::bolts::{BOLT_COLOUR, Bolt};
use super::elements::Element;
use super::light::{FIRE, FUMES, HOLY_LIGHT, STORM_LIGHT};
use super::marks::Scar;
use super::spells::SpellLook;
use super::{CELL, DescentView, centre_of, light_colour, ui_colour};
use crate::sim::descent::content::{Shape, Stance};
use crate::sim::descent::{Cover, HERO_ID, Pos, Sight, Tile};
use crate::sound::Cue;
use crate::ui::theme::{CREAM, GOLD};
use crate::view::{Feedback, GOLD_LIGHT, Motif, Style, Tone, above};

pub const FIRE_FLASH: Color32 = Color32::from_rgb(255, 170, 60);
pub const FLAMES: Style = Style(Motif::Flame, FIRE);
pub const SPARKS: Style = Style(Motif::Spark, STORM_LIGHT);
const DUST: Vec3 = vec3(0.2, 0.18, 0.16);
/// A blast or a shock is drawn on no more cells than this, so that a lake of it stays readable.
const MOST_BURSTS: usize = 20;
/// It reaches one cell after another, this far apart.
const SPREAD_SECONDS: f32 = 0.02;

/// An even sample of some cells.
fn thinned(cells: &[Pos]) -> impl Iterator<Item = Pos> {
    cells.iter().copied().step_by(cells.len().div_ceil(MOST_BURSTS).max(1))
}

impl DescentView {
    /// The cover itself is drawn from the ground. Fire, smoke and webs are heard as whatever made them.
    pub(super) fn show_cover(&mut self, sight: &Sight, cover: Cover, feedback: &mut Feedback) {
        match cover {
            Cover::Gas => feedback.play(Cue::Pod),
            Cover::Hallowed => {
                self.effects.twinkle(centre_of(sight.position()), HOLY_LIGHT);
                feedback.play(Cue::Consecrate);
            }
            Cover::Fire | Cover::Smoke | Cover::Web => {}
        }
    }

    pub(super) fn show_fall(&mut self, id: u32, at: Pos) -> Cue {
        self.actors.send_over_the_edge(id, at);
        self.flash(at, CREAM.gamma_multiply(0.4), 0.0);
        self.effects.rubble(centre_of(at), DUST);
        self.label(at, Tone::Word("falls"));
        Cue::Fall
    }

    /// Each arc leads back toward where the lightning struck, so that they branch like a tree.
    pub(super) fn show_shock(&mut self, cells: &[Pos], feedback: &mut Feedback) -> Cue {
        for (pos, stroke) in cells.iter().zip(['/', '\\', '%'].into_iter().cycle()) {
            self.flash_glyph(*pos, Some(stroke), BOLT_COLOUR, SPREAD_SECONDS * pos.distance(cells[0]) as f32);
        }
        let mut reached: Vec<Pos> = Vec::new();
        for pos in thinned(cells) {
            let from = reached.iter().copied().min_by_key(|from| from.distance_squared(pos));
            self.bolts.push(Bolt::running(from.unwrap_or(pos), pos, STORM_LIGHT));
            reached.push(pos);
        }
        cells.iter().take(1).for_each(|first| self.marks.add(Scar::Scorch, centre_of(*first), 0.7 * CELL, STORM_LIGHT));
        feedback.shake(0.08);
        Cue::Shock
    }

    pub(super) fn show_explosion(&mut self, sight: &Sight, cells: &[Pos], feedback: &mut Feedback) -> Cue {
        let look = SpellLook {
            shape: Shape::Around,
            elements: [Element::Fire, Element::Smoke],
            colour: [255, 130, 40],
            points: 0,
        };
        cells.iter().take(1).for_each(|first| self.cast(sight, look, *first, cells, None));
        feedback.shake(0.25);
        feedback.rumble = 0.7;
        Cue::Explosion
    }

    /// A brazier, a pod or a crystal goes to pieces.
    pub(super) fn show_struck(&mut self, at: Pos, tile: Tile) -> Cue {
        let (place, heart) = (centre_of(at), above(centre_of(at), 0.8));
        self.flash(at, CREAM, 0.0);
        match tile {
            Tile::Brazier => {
                self.effects.rubble(place, DUST * 0.4);
                self.effects.flourish(heart, FLAMES, 12);
                Cue::Topple
            }
            Tile::Pod => {
                self.effects.rubble(place, FUMES * 0.5);
                self.effects.vanish(place, FUMES);
                Cue::Pod
            }
            _ => {
                self.effects.flourish(heart, Style(Motif::Glass, STORM_LIGHT), 14);
                Cue::Crystal
            }
        }
    }

    /// A secret door, an opened grate or a key.
    pub(super) fn show_find(&mut self, at: Pos, word: &'static str, cue: Cue) -> Cue {
        self.flash(at, GOLD, 0.0);
        self.label(at, Tone::Word(word));
        self.effects.twinkle(centre_of(at), GOLD_LIGHT);
        self.effects.shock_ring(centre_of(at), CELL, GOLD_LIGHT, 0.5);
        cue
    }

    pub(super) fn show_stance(&mut self, sight: &Sight, stance: Option<&'static Stance>) -> Cue {
        let (at, hero) = (sight.position(), sight.hero());
        let colour = stance.map_or(hero.class.colour, |stance| stance.colour);
        // The body still has the shape that it had before this step.
        let is_reshaped = self.actors.living.get(&HERO_ID).is_some_and(|actor| actor.seen.model != hero.body.model);
        self.flash(at, ui_colour(colour), 0.0);
        self.effects.shock_ring(centre_of(at), 1.4 * CELL, light_colour(colour), 0.45);
        if is_reshaped {
            self.effects.vanish(centre_of(at), light_colour(colour));
        }
        match stance {
            Some(stance) => self.refrain.start(stance, sight.turns(), self.seconds),
            None if is_reshaped => Cue::Shapeshift,
            None => Cue::Miss,
        }
    }
}
