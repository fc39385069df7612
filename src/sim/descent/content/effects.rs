//! The things that can happen, from which abilities, consumables, traps, offers and enemies' powers are built.

use serde::Deserialize;

use super::{Category, Species, Status, Tables, Trait};
use crate::sim::data::listed;
use crate::sim::descent::dice::share;
use crate::sim::descent::grid::{Cover, Tile};
use crate::sim::descent::plurals::singular_after_one;
use crate::sim::table::Link;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// A blow at this percentage of the user's own.
    Strike(i32),
    /// This percentage of the user's magic. It never misses, and ignores armour.
    Magic(i32),
    /// This percentage of the victim's full health, whatever they wear.
    Harm(i32),
    /// This percentage of full health.
    Heal(i32),
    /// A status, for so many turns.
    Status(Link<Status>, u8),
    /// Ends every harmful status.
    Cure,
    /// To somewhere far off on the floor.
    Teleport,
    /// So many cells away from the user.
    Push(u8),
    /// The victim loses so many turns.
    Stagger(u8),
    /// The victim flees for so many turns.
    Fear(u8),
    /// Until something wakes it.
    Sleep,
    /// A common enemy becomes an ally.
    Charm,
    /// The user and the victim change places.
    Swap,
    /// On every cell of the area, for so many turns.
    Cover(Cover, u8),
    /// The user moves to the last free cell of the area.
    Leap,
    /// So many of a creature, on the user's side.
    Summon(Link<Species>, u8),
    /// The nearest corpse fights for the user.
    Raise,
    /// Alerts enemies far and wide.
    Alarm,
    /// Shows the floor, its treasure and its traps.
    Map,
    /// Adds a plus to the weapon or armour in use.
    Enchant(Category),
    /// Readies the ability and adds a charge to each wand.
    Recharge,
    /// For the rest of the run.
    Gain(Trait, i16),
    /// Until the stairs.
    Boon(Trait, i16),
    /// This percentage of a level.
    Learn(i32),
    /// A random item of a category.
    Gift(Category),
    /// So many enemies appear, under a champion who carries a prize.
    Challenge(u8),
    /// The hero's reflection appears, carrying a prize.
    Reflect,
    /// Lightning, at this percentage of the user's magic. It runs on through water, where it spares nobody.
    Shock(i32),
    /// Towards the user.
    Pull(u8),
    /// The area's plain ground becomes grass or water.
    Terrain(Tile),
}

impl Effect {
    pub fn is_harmful(&self, tables: &Tables) -> bool {
        matches!(self, Self::Harm(_)) || matches!(self, Self::Status(status, _) if tables[status.id].harmful)
    }

    pub fn is_attack(&self) -> bool {
        matches!(self, Self::Strike(_) | Self::Magic(_) | Self::Shock(_))
    }

    fn multiplied(&self, times: u8) -> Self {
        let (more, longer) = (|amount: i32| amount * i32::from(times), |turns: u8| turns.saturating_mul(times));
        match *self {
            Self::Strike(percent) => Self::Strike(more(percent)),
            Self::Magic(percent) => Self::Magic(more(percent)),
            Self::Shock(percent) => Self::Shock(more(percent)),
            Self::Heal(percent) => Self::Heal(more(percent)),
            Self::Status(ref status, turns) => Self::Status(status.clone(), longer(turns)),
            Self::Fear(turns) => Self::Fear(longer(turns)),
            _ => self.clone(),
        }
    }

    /// `magic` is the user's.
    pub fn describe(&self, tables: &Tables, magic: i32) -> String {
        singular_after_one(&match self {
            Self::Strike(percent) => format!("a blow at {percent}%"),
            Self::Magic(percent) => format!("{} magic damage", share(magic, *percent)),
            Self::Harm(percent) => format!("takes {percent}% of full health"),
            Self::Heal(percent) => format!("heals {percent}% of full health"),
            Self::Status(status, turns) => format!("{} for {turns} turns", tables[status.id].adjective()),
            Self::Cure => {
                let cured: Vec<_> =
                    tables.statuses.rows().iter().filter(|status| status.harmful).map(Status::noun).collect();
                format!("cures {}", listed(&cured))
            }
            Self::Teleport => "teleports far away".into(),
            Self::Push(cells) => format!("throws back {cells} cells"),
            Self::Stagger(turns) => format!("staggers for {turns} turns"),
            Self::Fear(turns) => format!("puts to flight for {turns} turns"),
            Self::Sleep => "puts to sleep".into(),
            Self::Charm => "turns a common enemy into an ally".into(),
            Self::Swap => "changes places".into(),
            Self::Cover(Cover::Web, _) => "spins webs".into(),
            Self::Cover(Cover::Smoke, turns) => format!("smoke for {turns} turns"),
            Self::Cover(Cover::Fire, turns) => format!("the ground burns for {turns} turns"),
            Self::Cover(Cover::Gas, turns) => format!("gas for {turns} turns"),
            Self::Cover(Cover::Hallowed, turns) => format!("hallows the ground for {turns} turns"),
            Self::Shock(percent) => format!("{} lightning damage, which runs through water", share(magic, *percent)),
            Self::Pull(cells) => format!("drags {cells} cells closer"),
            Self::Terrain(tile) if tile.is_water() => "floods the ground".into(),
            Self::Terrain(_) => "tall grass springs up".into(),
            Self::Leap => "moves there at once".into(),
            Self::Summon(species, count) => format!("summons {} ×{count}", species.name),
            Self::Raise => "raises the nearest corpse".into(),
            Self::Alarm => "alerts enemies far and wide".into(),
            Self::Map => "shows the floor's map, treasure and traps".into(),
            Self::Enchant(category) => format!("+1 to the {} in use", category.name()),
            Self::Recharge => "readies the ability and charges each wand".into(),
            Self::Gain(name, amount) => format!("for good: {}", name.describe((*amount).into())),
            Self::Boon(name, amount) => format!("on this floor: {}", name.describe((*amount).into())),
            Self::Learn(percent) => format!("{percent}% of a level"),
            Self::Gift(category) => format!("a random {}", category.name()),
            Self::Challenge(count) => format!("{count} enemies appear, and their champion carries a prize"),
            Self::Reflect => "your reflection attacks, and carries a prize".into(),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// The user alone.
    #[default]
    Own,
    /// Enemies within the radius.
    Around,
    /// Friends within the radius.
    Kin,
    /// A line that ends at the first creature.
    Bolt,
    /// A line through everything, to the full range.
    Beam,
    /// A wedge that widens toward the target.
    Cone,
    /// A disc round the target.
    Burst,
    /// The target's row and column, out to the radius.
    Cross,
}

/// Effects with a shape. It spares the user's side, unless the shape is `Own` or `Kin`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Power {
    pub shape: Shape,
    /// In cells. Only an aimed shape has one.
    pub range: i32,
    pub radius: i32,
    /// What happens to each creature in the shape.
    pub effects: Vec<Effect>,
    /// What happens to the user afterwards.
    pub own: Vec<Effect>,
}

impl Power {
    pub fn needs_target(&self) -> bool {
        !matches!(self.shape, Shape::Own | Shape::Around | Shape::Kin)
    }

    pub fn has_lightning(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Shock(_)))
    }

    /// With its damage, its healing and the turns of its statuses so many times as great.
    pub fn multiplied(&self, times: u8) -> Self {
        let all = |effects: &[Effect]| effects.iter().map(|effect| effect.multiplied(times)).collect();
        Self { effects: all(&self.effects), own: all(&self.own), ..*self }
    }

    pub fn describe(&self, tables: &Tables, magic: i32) -> String {
        let Self { range, radius, .. } = self;
        let list = |effects: &[Effect]| {
            effects.iter().map(|effect| effect.describe(tables, magic)).collect::<Vec<_>>().join(", ")
        };
        let reach = match self.shape {
            Shape::Own => String::new(),
            Shape::Around => format!("enemies within {radius}: "),
            Shape::Kin => format!("friends within {radius}: "),
            Shape::Bolt => format!("a bolt, range {range}: "),
            Shape::Beam => format!("a line, range {range}: "),
            Shape::Cone => format!("a cone, range {range}: "),
            Shape::Burst if *radius == 0 => format!("one cell, range {range}: "),
            Shape::Burst => format!("a burst of radius {radius}, range {range}: "),
            Shape::Cross => format!("a cross, range {range}: "),
        };
        let own = if self.own.is_empty() { String::new() } else { format!("; for the user, {}", list(&self.own)) };
        format!("{reach}{}{own}", list(&self.effects))
    }
}
