//! What a spell or a status is made of. It is read from what its row does, so a mod's own gets a fitting look.

use glam::{Vec3, vec3};

use super::light::{FIRE, FUMES, HOLY_LIGHT, RIFT_LIGHT, STORM_LIGHT};
use super::light_colour;
use super::marks::Scar;
use crate::render::{Shape, Sprite, Token};
use crate::sim::descent::Cover;
use crate::sim::descent::content::{Colour, Effect, Mechanic, Power, Status, Tables};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Steel,
    Stone,
    Arcane,
    Fire,
    Frost,
    Storm,
    Venom,
    Holy,
    Grave,
    Gale,
    Rift,
    Daze,
    Charm,
    Sleep,
    Web,
    Smoke,
    Growth,
    Tide,
    Might,
}

#[derive(Clone)]
enum Piece {
    Token(Token),
    Shape(Shape),
}

/// How an element shows.
pub struct Matter {
    /// Of each of its pieces, in 3D and in ASCII.
    shape: Piece,
    pub glyph: char,
    /// Its own light, if it does not take all of its row's.
    pub light: Option<Vec3>,
    /// How far its pieces drift upward in their lives, in metres. Those that fall are thrown up first.
    pub rise: f32,
    pub scar: Option<Scar>,
}

impl Element {
    pub fn matter(self) -> Matter {
        use Scar::*;
        let (shape, glyph, light, rise, scar) = match self {
            Self::Steel => (Piece::Shape(Shape::Spark), '/', Some(vec3(0.9, 0.72, 0.45)), -0.6, None),
            Self::Stone => (Piece::Shape(Shape::Flake), '%', Some(vec3(0.5, 0.36, 0.22)), -1.0, Some(Crack)),
            Self::Arcane => (Piece::Shape(Shape::Star), '*', None, 0.8, Some(Scorch)),
            Self::Fire => (Piece::Shape(Shape::Blaze), '^', Some(FIRE), 1.3, Some(Scorch)),
            Self::Frost => (Piece::Token(Token::Snowflake), '*', Some(vec3(0.35, 0.8, 1.0)), 0.2, Some(Stain)),
            Self::Storm => (Piece::Shape(Shape::Spark), '%', Some(STORM_LIGHT), -0.5, Some(Scorch)),
            Self::Venom => (Piece::Token(Token::Bubble), '°', Some(FUMES), 1.0, Some(Stain)),
            Self::Holy => (Piece::Token(Token::Cross), '†', Some(HOLY_LIGHT), 1.4, None),
            Self::Grave => (Piece::Token(Token::Skull), '&', None, 1.2, Some(Crack)),
            Self::Gale => (Piece::Shape(Shape::Streak), '~', None, 0.3, None),
            Self::Rift => (Piece::Shape(Shape::Flake), '∞', Some(RIFT_LIGHT), 1.5, None),
            Self::Daze => (Piece::Token(Token::Swirl), '?', None, 0.7, None),
            Self::Charm => (Piece::Token(Token::Heart), '+', None, 1.1, None),
            Self::Sleep => (Piece::Token(Token::Moon), 'z', None, 0.6, None),
            Self::Web => (Piece::Token(Token::Snowflake), ':', Some(Vec3::splat(0.7)), -0.3, None),
            Self::Smoke => (Piece::Shape(Shape::Puff), '…', Some(vec3(0.3, 0.3, 0.36)), 0.7, None),
            Self::Growth => (Piece::Token(Token::Leaf), 'ψ', Some(vec3(0.2, 0.8, 0.1)), 0.9, None),
            Self::Tide => (Piece::Token(Token::Drop), '≈', Some(vec3(0.08, 0.45, 1.0)), -1.2, Some(Stain)),
            Self::Might => (Piece::Token(Token::Chevron), '!', None, 1.4, None),
        };
        Matter { shape, glyph, light, rise, scar }
    }

    pub fn of_status(status: &Status) -> Self {
        match status.mechanic {
            Some(Mechanic::Poison) => Self::Venom,
            Some(Mechanic::Confusion) => Self::Daze,
            Some(Mechanic::Slow) => Self::Frost,
            Some(Mechanic::Strengthen) => Self::Might,
            Some(Mechanic::Invisible) => Self::Smoke,
            Some(Mechanic::Berserk) => Self::Fire,
            None if status.harmful => Self::Grave,
            None => Self::Holy,
        }
    }

    /// None for plain damage, which says nothing of how it looks.
    fn of_effect(effect: &Effect, tables: &Tables) -> Option<Self> {
        Some(match effect {
            Effect::Strike(_) | Effect::Magic(_) | Effect::Harm(_) => return None,
            Effect::Status(status, _) => Self::of_status(&tables[status.id]),
            Effect::Shock(_) => Self::Storm,
            Effect::Cover(Cover::Fire, _) => Self::Fire,
            Effect::Cover(Cover::Gas, _) => Self::Venom,
            Effect::Cover(Cover::Smoke, _) => Self::Smoke,
            Effect::Cover(Cover::Web, _) => Self::Web,
            Effect::Cover(Cover::Hallowed, _) | Effect::Heal(_) | Effect::Cure => Self::Holy,
            Effect::Terrain(tile) if tile.is_water() => Self::Tide,
            Effect::Terrain(_) => Self::Growth,
            Effect::Push(_) | Effect::Pull(_) => Self::Gale,
            Effect::Teleport | Effect::Swap | Effect::Leap | Effect::Reflect => Self::Rift,
            Effect::Stagger(_) | Effect::Alarm => Self::Daze,
            Effect::Sleep => Self::Sleep,
            Effect::Charm => Self::Charm,
            Effect::Fear(_) | Effect::Raise | Effect::Summon(..) | Effect::Challenge(_) => Self::Grave,
            Effect::Enchant(_) | Effect::Gain(..) | Effect::Boon(..) => Self::Might,
            Effect::Map | Effect::Recharge | Effect::Learn(_) | Effect::Gift(_) => Self::Arcane,
        })
    }

    /// Plain magic looks as its colour suggests.
    pub fn of_colour([red, green, blue]: Colour) -> Self {
        match () {
            () if red > 230 && green < 150 && blue < 90 => Self::Fire,
            () if red > 220 && green > 220 && blue < 160 => Self::Storm,
            () if green > red.max(blue) => Self::Grave,
            () => Self::Arcane,
        }
    }

    /// What most of a power is made of, and what is mixed in.
    pub fn of_power(power: &Power, colour: Colour, tables: &Tables) -> [Self; 2] {
        let mut told = power.effects.iter().chain(&power.own).filter_map(|effect| Self::of_effect(effect, tables));
        let (first, second) = (told.next(), told.next());
        let is_blow = power.effects.iter().any(|effect| matches!(effect, Effect::Strike(_) | Effect::Harm(_)));
        match first {
            // A charge or a slam, rather than a trick of space or air.
            Some(moved @ (Self::Rift | Self::Gale)) if is_blow => [Self::Stone, moved],
            Some(first) => [first, second.unwrap_or(first)],
            None if power.effects.iter().any(|effect| matches!(effect, Effect::Strike(_))) => [Self::Steel; 2],
            None => [Self::of_colour(colour); 2],
        }
    }

    /// A row's colour is pale, to be read as a glyph. As light it is made deeper, and drawn toward the element's own.
    pub fn light(self, colour: Colour) -> Vec3 {
        let own = light_colour(colour).powf(1.4);
        let own = own / own.max_element().max(1e-3);
        self.matter().light.map_or(own, |light| light.lerp(own, 0.25))
    }

    /// One piece, this large, moving this way. `luck` is from 0 to 1.
    pub fn piece(self, position: Vec3, way: Vec3, size: f32, light: Vec3, luck: f32) -> Sprite {
        let piece = |shape, size, colour| Sprite {
            cover: 0.85,
            lift: 0.5,
            detail: luck,
            ..Sprite::particle(shape, position, size, colour)
        };
        match self.matter().shape {
            Piece::Token(token) => Sprite { detail: f32::from(token as u8), ..piece(Shape::Token, size, light * 1.5) },
            Piece::Shape(Shape::Blaze) => {
                Sprite { axis: Vec3::Y * 3.6 * size, ..piece(Shape::Blaze, 1.9 * size, light * 0.9) }
            }
            Piece::Shape(Shape::Puff) => Sprite { opacity: 0.6, ..piece(Shape::Puff, 2.4 * size, light) },
            Piece::Shape(Shape::Star) => piece(Shape::Star, 1.3 * size, light * 0.8),
            Piece::Shape(Shape::Flake) => Sprite { axis: way * 1.1 * size, ..piece(Shape::Flake, size, light * 1.3) },
            Piece::Shape(shape) => {
                Sprite { axis: way * 2.0 * size, detail: 1.0, ..piece(shape, 0.2 * size, light * 2.0) }
            }
        }
    }
}
