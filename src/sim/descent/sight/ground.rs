//! What Look says of the ground, with the numbers that the rules will really use.

use super::Sight;
use crate::sim::descent::grid::{Cover, Pos, Tile};
use crate::sim::descent::terrain::{
    CONDUCTION_STEPS, EDGE_PERCENT, HALLOWED_HEAL_PERCENT, HIDING_DISTANCE, VENT_TURNS, WADING_PERCENT,
};

/// A title, a text and some facts.
type Words = (&'static str, &'static str, Vec<String>);

const SPARING: &str = "it does you no harm while you take the shortest way out, or have none";
const SPREADING: &str = "fire spreads to it from any cell beside it, a cell a turn";

impl Sight<'_> {
    /// Where a rift leads, once both of its ends have been seen.
    pub fn rift_twin(&self, pos: Pos) -> Option<Pos> {
        self.ground(pos).and(self.run.floor.rift_twin(pos)).filter(|twin| self.ground(*twin).is_some())
    }

    /// Whether a cell in view holds something that can be struck: a brazier, a pod or a crystal.
    pub fn is_prop(&self, pos: Pos) -> bool {
        self.is_visible(pos) && self.run.is_prop(pos)
    }

    /// The known cells that striking a prop would reach, and what it would do in a turn to each who stands there.
    pub fn prop_effect(&self, pos: Pos) -> Option<(Vec<Pos>, i32)> {
        let run = self.run;
        let damage = match self.ground(pos).filter(|_| self.is_prop(pos))?.tile {
            Tile::Brazier => run.fire_damage(),
            Tile::Pod => run.gas_damage(),
            _ => run.crystal_damage(),
        };
        Some((run.prop_area(pos).into_iter().filter(|cell| self.ground(*cell).is_some()).collect(), damage))
    }

    /// Whether the hero is on the wing, with no ground under them.
    pub fn is_over_chasm(&self) -> bool {
        self.run.floor.tile(self.position()) == Tile::Chasm
    }

    /// Whether the hero's blow could send whoever is on a cell into a chasm.
    pub fn is_on_the_brink(&self, pos: Pos) -> bool {
        self.known_occupant(pos).is_some_and(|who| self.run.is_on_the_brink(who, self.position()))
    }

    /// A fact that holds only in an edition with living terrain.
    fn if_living(&self, facts: &[&str]) -> Vec<String> {
        facts.iter().filter(|_| self.run.has_living_terrain()).map(|fact| fact.to_string()).collect()
    }

    pub(super) fn describe_cover(&self, cover: Cover) -> Words {
        let run = self.run;
        match cover {
            Cover::Smoke => ("smoke", "Nothing sees through it.", Vec::new()),
            Cover::Web => ("web", "It takes a turn to tear free.", self.if_living(&[SPREADING])),
            Cover::Fire => {
                let more = self.if_living(&["it spreads through grass and webs, and sets off gas", SPARING]);
                let damage = format!("{} damage a turn", run.fire_damage());
                ("fire", "It burns whoever ends a turn here.", [vec![damage], more].concat())
            }
            Cover::Gas => (
                "gas",
                "It chokes and poisons whoever ends a turn here. It spreads as it thins, but not past a shut door.",
                vec![
                    format!("{} damage a turn", run.gas_damage()),
                    format!("fire blows up the whole cloud, for {}", run.explosion_damage()),
                    SPARING.into(),
                ],
            ),
            Cover::Hallowed => (
                "hallowed ground",
                "It mends you and your allies, and sears enemies. Fire does not spread to it.",
                vec![
                    format!("heals {HALLOWED_HEAL_PERCENT}% of full health a turn"),
                    format!("{} magic damage a turn to enemies", run.hallowed_damage()),
                ],
            ),
        }
    }

    /// None for the floor under a fixture.
    pub(super) fn describe_tile(&self, tile: Tile) -> Option<Words> {
        let (run, is_living) = (self.run, self.run.has_living_terrain());
        let conduction =
            format!("lightning runs {CONDUCTION_STEPS} cells through it, and strikes friend and foe in it or over it");
        let plain = |title, text| (title, text, Vec::new());
        Some(match tile {
            Tile::Fixture => return None,
            Tile::Wall | Tile::SecretDoor => plain("wall", "Solid rock."),
            Tile::Floor => plain("floor", "In the open, each enemy beside you makes the others hit harder."),
            Tile::Corridor => plain("corridor", "Here they must come one at a time."),
            Tile::Water => ("shallow water", "Fire does not catch on it.", self.if_living(&[&conduction])),
            Tile::Door => ("door", "Walk into it to open it.", self.if_living(&["it stops sight, shots and gas"])),
            Tile::OpenDoor if is_living => {
                plain("open door", "It shuts when nobody is beside it. Whoever stands in it has no room to dodge.")
            }
            Tile::OpenDoor => plain("open door", "It stays open."),
            Tile::Stairs if self.are_stairs_sealed() => {
                plain("sealed stairs", "They open when this floor's master dies.")
            }
            Tile::Stairs => plain("stairs down", "There is no way back up."),
            Tile::Pillar => plain("pillar", "It stops sight and shots."),
            Tile::Brazier if is_living => (
                "brazier",
                "Walk into it, or shoot it, and it spills fire on the far side.",
                vec![format!("{} damage a turn", run.fire_damage())],
            ),
            Tile::Brazier => plain("brazier", "It bars the way, but not sight or shots."),
            Tile::Grass => (
                "tall grass",
                "Leaving it, or attacking from it, treads it flat.",
                vec![format!("it hides whoever stands in it from beyond {HIDING_DISTANCE} cells"), SPREADING.into()],
            ),
            Tile::FlatGrass => ("trodden grass", "It hides nobody now.", vec![SPREADING.into()]),
            Tile::Ash => plain("ash", "It will not burn again."),
            Tile::DeepWater => (
                "deep water",
                "Swimmers lie hidden in it, and all others must wade.",
                vec![format!("waders cannot dodge, and their blows do {WADING_PERCENT}% less"), conduction],
            ),
            Tile::Chasm => (
                "chasm",
                "Only what flies can cross it. An enemy that is pushed in is gone; you always catch the edge.",
                vec![format!("{EDGE_PERCENT}% of close blows send over one who has it just behind them")],
            ),
            Tile::Grate => plain("locked grate", "Walk into it with a key. There is one on this floor."),
            Tile::Alcove => plain("alcove", "Somebody meant to come back for this."),
            Tile::Pod => (
                "gas pod",
                "Walk into it, or shoot it, and it bursts into gas on the far side.",
                vec![format!("{} damage a turn, and poison", run.gas_damage())],
            ),
            Tile::Vent => (
                "gas vent",
                "It breathes out a small cloud of gas.",
                vec![format!("every {VENT_TURNS} turns; next in {}", VENT_TURNS - run.floor.turns % VENT_TURNS)],
            ),
            Tile::Crystal => (
                "storm crystal",
                "Walk into it, or shoot it, and lightning strikes enemies near it, and anyone in the water there.",
                vec![format!("{} damage", run.crystal_damage())],
            ),
            Tile::Rift => {
                plain("rift", "Step in, or push an enemy in, to come out of its twin. They will not follow you.")
            }
        })
    }
}
