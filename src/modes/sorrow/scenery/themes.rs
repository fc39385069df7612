//! What `assets/sorrow/scenery` says. Its `pieces.toml` explains the notation.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::Vec3;
use serde::Deserialize;

use crate::sim::data::{Flaw, Node, Value};
use crate::sim::sorrow::Sorrow;
use crate::sim::sorrow::map::Prize;
use crate::sim::sorrow::tables::{Hazard, Weather};
use crate::sim::{Rng, Stream};

const FILES: [&str; 6] = [
    include_str!("../../../../assets/sorrow/scenery/pieces.toml"),
    include_str!("../../../../assets/sorrow/scenery/denial.toml"),
    include_str!("../../../../assets/sorrow/scenery/anger.toml"),
    include_str!("../../../../assets/sorrow/scenery/bargaining.toml"),
    include_str!("../../../../assets/sorrow/scenery/depression.toml"),
    include_str!("../../../../assets/sorrow/scenery/limbo.toml"),
];

/// As `0xRRGGBB`.
pub type Colour = u32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book {
    pub model: BTreeMap<String, ModelLook>,
    pub group: BTreeMap<String, Vec<String>>,
    pub surface: BTreeMap<String, Surface>,
    pub hazard: BTreeMap<String, HazardLook>,
    pub theme: BTreeMap<String, Theme>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ModelLook {
    pub sway: f32,
    /// Where its halo and its flame are.
    pub at: Vec3,
    /// The light itself hangs this far from there, so as to fall on the floor rather than bleach the lamp.
    pub throw: Vec3,
    pub light: Vec3,
    pub range: f32,
    pub halo: f32,
    pub flame: f32,
}

/// A material of the ground, or a liquid.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Surface {
    pub pattern: String,
    /// Its colour, a second and its seams'; or the shallows, the deep and the edge.
    pub colours: [Colour; 3],
    pub scale: Option<f32>,
    pub relief: Option<f32>,
    pub gloss: f32,
    pub glow: f32,
    pub sunk: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HazardLook {
    pub pool: String,
    /// One stands on each cell.
    pub cell: Vec<String>,
    pub rim: Vec<String>,
    pub light: Vec3,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    #[default]
    Room,
    LesserBoss,
    Boss,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    /// A place's `look` names one.
    pub kit: String,
    pub purpose: Purpose,
    /// How many roots the Tree must have.
    pub roots: u8,
    /// With one, the place is the same on every visit.
    pub seed: Option<u64>,
    /// These multiply the light of the place's `look`.
    pub sun: Vec3,
    pub sky: Vec3,
    pub shadows: Vec3,
    pub highlights: Vec3,
    pub contrast: f32,
    pub saturation: f32,
    pub dapple: f32,
    /// The light that falls in pools on the open floor, and how much of it shows in the air.
    pub shafts: Vec3,
    pub shaft_haze: f32,
    /// Where it begins and ends, in metres from the middle of the view.
    pub fog: [f32; 2],
    /// Its colour, its top and bottom, and its density.
    pub mist: (Colour, f32, f32, f32),
    /// Falls along with the place's own.
    pub weather: Weather,
    /// Multiplies what stands far from the floor.
    pub gloom: Vec3,
    pub sea: String,
    pub sea_level: f32,
    /// Of the lamps along its shore, if it shines.
    pub sea_light: Vec3,
    /// Beyond the border, land gives way to the sea about this far south of the middle.
    pub shore: f32,
    pub cliff: Colour,
    pub cliff_roughness: f32,
    /// The share of the far side that has tall walls, and how far they stand behind the kerb.
    pub walled: f32,
    pub setback: f32,
    pub lamp_spacing: f32,
    pub ground: Vec<Layer>,
    /// By the first word of a model's name.
    pub tints: BTreeMap<String, Colour>,
    /// The pieces to choose from, for each part that there is to play.
    pub pieces: BTreeMap<String, Vec<String>>,
    pub sow: Vec<Sowing>,
}

/// A surface over part of the ground. `shade` and `wet` are names for no surface, but a change of `amount`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub of: String,
    pub on: Area,
    pub size: f32,
    pub share: f32,
    pub ragged: f32,
    pub feather: f32,
    pub amount: Option<f32>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Area {
    /// The floor, grown by `size`.
    #[default]
    Floor,
    /// All but the floor, grown by `size`.
    Edges,
    /// `size` across, over `share` of the ground.
    Patches,
    /// From each gate to the court, `size` wide.
    Paths,
    /// A disc in the middle.
    Court,
    /// Round the court at `size`, and `share` metres wide.
    Ring,
    /// Each grown by `size`.
    Solids,
    Hazards,
}

/// Pieces scattered between two distances outside the floor's edge. On the floor, those are negative.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sowing {
    pub of: String,
    pub between: [f32; 2],
    pub on: Bed,
    /// In a hundred square metres.
    pub tries: f32,
    /// How many more are tried beside each.
    pub company: u8,
    pub scale: [f32; 2],
    /// The most degrees by which one faces away from the camera.
    pub turn: f32,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bed {
    #[default]
    Land,
    /// Land off the paths and the court.
    Soil,
    Sea,
}

pub fn book() -> &'static Book {
    // The files are part of the program, and a test reads them, so no player can meet this panic.
    static BOOK: LazyLock<Book> =
        LazyLock::new(|| read().unwrap_or_else(|why| panic!("assets/sorrow/scenery: {why:?}")));
    &BOOK
}

fn read() -> Result<Book, Flaw> {
    let mut book = Node::default();
    for file in FILES {
        merge(&mut book, &Node::parse(file, 0)?, 2);
    }
    let (written, mut themes) = (book.take("theme").unwrap_or_default(), Node::default());
    written.entries().iter().for_each(|(name, theme)| themes.set(name, inherited(theme.clone(), &written)));
    book.set("theme", themes);
    book.read()
}

/// A theme laid over the one that it is `like`.
fn inherited(mut theme: Node, themes: &Node) -> Node {
    let Some(like) = themes.get(theme.text_of("like")) else { return theme };
    let mut whole = inherited(like.clone(), themes);
    theme.take("like");
    merge(&mut whole, &theme, 2);
    whole
}

/// Tables join, down to so many levels, and anything else is replaced.
fn merge(under: &mut Node, over: &Node, levels: u8) {
    for (key, node) in over.entries() {
        match (under.get_mut(key), &node.value) {
            (Some(known), Value::Table(_)) if levels > 1 => merge(known, node, levels - 1),
            _ => under.set(key, node.clone()),
        }
    }
}

impl Book {
    /// For a kit that has no theme.
    pub fn stand_in(&self) -> &Theme {
        &self.theme["garden"]
    }

    /// A realm's rooms take its themes in turn, so no two in a row are alike. Limbo takes the most healed that it may.
    pub fn theme_of(&self, run: &Sorrow) -> &Theme {
        let kit = &run.tables().look_of(run.journey.map(|journey| journey.realm)).kit;
        let roots = run.progress.roots(run.tables());
        let suited = |purpose: Purpose| {
            let suits = move |theme: &&Theme| theme.kit == *kit && theme.purpose == purpose && theme.roots <= roots;
            self.theme.values().filter(suits)
        };
        let purpose = match run.node().map(|node| node.prize) {
            Some(Prize::Soul) => Purpose::Boss,
            Some(Prize::LesserBoss) => Purpose::LesserBoss,
            _ => Purpose::Room,
        };
        let Some(journey) = run.journey else {
            return suited(purpose).max_by_key(|theme| theme.roots).unwrap_or(self.stand_in());
        };
        let turn = Rng::new(run.seed, Stream::Cosmetic, [run.attempt, u32::MAX]).below(60) + u32::from(journey.node);
        let in_turn = |purpose| suited(purpose).nth(turn as usize % suited(purpose).count().max(1));
        in_turn(purpose).or(in_turn(Purpose::Room)).unwrap_or(self.stand_in())
    }

    /// It follows the rule rather than the kit, so that ice never looks like lava.
    pub fn hazard_of(&self, run: &Sorrow) -> &HazardLook {
        &self.hazard[match run.realm().map(|realm| realm.hazard).unwrap_or_default() {
            Hazard::Glass => "glass",
            Hazard::Lava => "lava",
            Hazard::Chains => "chains",
            Hazard::Ice => "ice",
        }]
    }
}
