//! An ability or an item as it takes effect. Its row decides its look, and `spell_drawing` draws that from its age alone.

use egui::{Color32, Rgba};
use glam::{Vec2, Vec3};

use super::bolts::Bolt;
use super::elements::Element;
use super::flash::stroke_between;
use super::gear::ItemModel;
use super::{CELL, DescentView, centre_of};
use crate::sim::descent::content::{Category, Colour, Power, Shape, Tables};
use crate::sim::descent::{Pos, Sight};
use crate::view::hash01;

pub const LIFE_SECONDS: f32 = 0.9;
/// How long anything takes to fly to its mark. The rules have not waited for it.
pub const FLIGHT_SECONDS: f32 = 0.11;
/// An area is reached a metre at a time, this far apart.
pub const SPREAD_SECONDS: f32 = 0.014;
const MOST_SPELLS: usize = 12;
/// No more cells than this erupt, so that a wide spell leaves the room readable.
const MOST_CELLS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpellLook {
    pub shape: Shape,
    /// What most of it is made of, and what is mixed in.
    pub elements: [Element; 2],
    pub colour: Colour,
    /// Of the star in its caster's sigil. It comes from its name, and is 0 where there is no sigil.
    pub points: u8,
}

#[derive(Clone)]
pub struct Spell {
    pub look: SpellLook,
    pub from: Vec2,
    /// Where it is aimed: a line's end, or the middle of an area.
    pub to: Vec2,
    /// The cells that erupt.
    pub places: Vec<Vec2>,
    /// What is thrown or shot, if that is a thing.
    pub missile: Option<ItemModel>,
    pub has_sigil: bool,
    pub age: f32,
}

/// Every power that can be cast, with the name and the colour by which its event tells it.
pub fn powers(tables: &'static Tables) -> impl Iterator<Item = (&'static str, Colour, &'static Power)> {
    let items = tables.items.rows().iter().filter(|kind| kind.category > Category::Potion);
    let items = items.map(|kind| (&*kind.name, kind.colour, &kind.power));
    let classes = tables.classes.rows().iter().filter(|class| class.stances.rows().is_empty());
    let classes = classes.map(|class| (&*class.ability.name, class.colour, &class.ability.power));
    let stances = tables.classes.rows().iter().flat_map(|class| class.stances.rows());
    let stances = stances.map(|stance| (&*stance.power_name, stance.colour, &stance.power));
    let creatures = tables.species.rows().iter().flat_map(|species| {
        species.abilities.rows().iter().map(|ability| (&*ability.name, species.colour, &ability.power))
    });
    items.chain(classes).chain(stances).chain(creatures)
}

impl SpellLook {
    /// A thrown potion is not among the powers, and so splashes only in the colour that it is known by.
    pub fn of(name: &str, shape: Shape, colour: Colour, tables: &'static Tables) -> Self {
        let power = powers(tables).find(|(known, hue, _)| *known == name && *hue == colour);
        let elements = power.map_or([Element::Tide; 2], |(.., power)| Element::of_power(power, colour, tables));
        let number = name.bytes().fold(0_u32, |number, letter| number.wrapping_mul(31).wrapping_add(letter.into()));
        Self { shape, elements, colour, points: 3 + (6.0 * hash01(number)) as u8 }
    }

    /// A plain shot.
    pub fn shot(colour: Colour) -> Self {
        Self { shape: Shape::Bolt, elements: [Element::Steel; 2], colour, points: 0 }
    }

    pub fn light(&self) -> Vec3 {
        // A splash is of whatever was in the flask.
        let is_splash = self.elements == [Element::Tide; 2];
        if is_splash { Element::Arcane } else { self.elements[0] }.light(self.colour)
    }

    pub fn is_line(&self) -> bool {
        matches!(self.shape, Shape::Bolt | Shape::Beam)
    }
}

impl Spell {
    /// When it reaches a place.
    pub fn arrival(&self, place: Vec2) -> f32 {
        match self.look.shape {
            Shape::Bolt | Shape::Beam => {
                FLIGHT_SECONDS * place.distance(self.from) / self.to.distance(self.from).max(1.0)
            }
            Shape::Burst | Shape::Cross => 0.6 * FLIGHT_SECONDS + SPREAD_SECONDS * place.distance(self.to),
            _ => SPREAD_SECONDS * place.distance(self.from),
        }
    }

    /// Returns whether it lasts.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < LIFE_SECONDS
    }
}

impl DescentView {
    /// Starts it in both views, and leaves its marks.
    pub(super) fn cast(
        &mut self,
        sight: &Sight,
        look: SpellLook,
        from: Pos,
        cells: &[Pos],
        missile: Option<ItemModel>,
    ) {
        let Some(last) = cells.last().copied() else { return };
        let middle = cells.iter().copied().map(centre_of).sum::<Vec2>() / cells.len() as f32;
        let places = match look.shape {
            Shape::Bolt => vec![centre_of(last)],
            _ => cells.iter().copied().step_by(cells.len().div_ceil(MOST_CELLS)).map(centre_of).collect(),
        };
        // One who is not seen is not given away: their spell starts where it comes into sight.
        let is_seen = sight.is_visible(from);
        let from = if is_seen { from } else { cells[0] };
        let is_magic = missile.is_none() && !matches!(look.elements[0], Element::Steel | Element::Stone | Element::Web);
        let to = if look.is_line() { centre_of(last) } else { middle };
        let spell = Spell {
            look,
            from: centre_of(from),
            to,
            places,
            missile,
            has_sigil: is_seen && is_magic && look.points > 0,
            age: 0.0,
        };

        let (matter, light) = (look.elements[0].matter(), look.light());
        let colour = Color32::from(Rgba::from_rgb(light.x, light.y, light.z));
        for (index, pos) in cells.iter().enumerate() {
            let is_shaft = look.is_line() && *pos != last && (look.elements[0] == Element::Steel || index % 2 == 0);
            let glyph = if is_shaft { stroke_between(from, last) } else { look.elements[index % 2].matter().glyph };
            // A sweep's strokes lie round its middle.
            let Pos { x, y } = from.offset_to(*pos);
            let is_sweep = look.shape == Shape::Around && look.elements[0] == Element::Steel;
            let glyph = if is_sweep { stroke_between(Pos::new(0, 0), Pos::new(-y, x)) } else { glyph };
            let colour = if look.elements[0] == Element::Steel { colour.gamma_multiply(0.5) } else { colour };
            self.flash_glyph(*pos, Some(glyph), colour, spell.arrival(centre_of(*pos)));
        }
        if let Some(scar) = matter.scar.filter(|_| !matches!(look.shape, Shape::Own | Shape::Kin)) {
            spell.places.iter().step_by(2).for_each(|place| self.marks.add(scar, *place, 0.6 * CELL, light));
        }
        if look.elements[0] == Element::Storm && look.is_line() {
            self.bolts.push(Bolt::between(from, last, light));
        }
        self.spells.drain(..self.spells.len().saturating_sub(MOST_SPELLS - 1));
        self.spells.push(spell);
    }
}
