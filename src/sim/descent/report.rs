//! The run in words and numbers: its moments, score, summary, recap and trace.

use serde::Serialize;

use super::content::FeatureKind;
use super::creature::HERO_ID;
use super::events::capitalised;
use super::grid::Cover;
use super::{Descent, Event, Phase, PromptKind};

pub const MOMENTS: &[&str] = &[
    "creation", "hit", "wound", "kill", "level", "perk", "shop", "room", "ability", "trap", "streak", "warning",
    "boss", "stairs", "dead", "won", "stance", "fire", "gas", "shock", "fall", "secret", "victory", "special", "stall",
    "fight", "cast",
];

/// What the Descent adds to a summary.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SummaryDetails {
    pub class: String,
    pub modifier: &'static str,
    pub turns: u32,
    /// What killed the hero.
    pub cause: Option<String>,
}

pub struct Recap {
    /// How it ended, once it has.
    pub ending: Option<String>,
    /// Even if the hero went on and died.
    pub has_won: bool,
    /// The title and the lines of a win's epilogue.
    pub epilogue: (&'static str, &'static [String]),
    pub depth: u8,
    pub level: u32,
    pub turns: u32,
    pub score: u64,
    pub kills: u32,
    pub best_streak: u8,
    pub gold_found: u32,
    pub damage_dealt: u32,
    pub damage_taken: u32,
    pub items_used: u32,
    pub potions_known: usize,
    /// Class, background, modifier, perks and gear.
    pub build: Vec<String>,
    /// What was still in the pack, by its true name once the run is over.
    pub unused: Vec<String>,
}

#[derive(Serialize)]
pub struct TraceLine {
    turn: u32,
    depth: u8,
    level: u32,
    hp: i32,
    max_hp: i32,
    gold: u32,
    hero: [i32; 2],
    /// Those in view, as `[id, name, x, y, hp]`.
    enemies: Vec<(u32, &'static str, i32, i32, i32)>,
    /// The newest line of the log.
    said: Option<String>,
}

impl Descent {
    pub(super) fn has_reached(&self, moment: &str) -> bool {
        let ability = &self.hero.class().ability.name;
        let is_moment = |event: &Event| match *event {
            Event::Hurt { id, .. } => moment == if id == HERO_ID { "wound" } else { "hit" },
            Event::Died { id, .. } => moment == "kill" && id != HERO_ID,
            Event::Levelled => moment == "level",
            Event::Visited { kind: FeatureKind::Shop } => moment == "shop",
            Event::Visited { kind } => moment == "room" && kind.is_fixture(),
            Event::Cast { id, name, .. } => id == HERO_ID && moment == if name == ability { "ability" } else { "cast" },
            Event::StanceChanged { stance: Some(_) } => moment == "stance" || moment == "ability",
            Event::Covered { cover: Cover::Fire } => moment == "fire",
            Event::Covered { cover: Cover::Gas } => moment == "gas",
            Event::Shocked { .. } => moment == "shock",
            Event::Fell { .. } => moment == "fall",
            Event::FoundDoor { .. } => moment == "secret",
            Event::Trap { .. } => moment == "trap",
            Event::Streak { .. } => moment == "streak",
            Event::Warned { .. } => moment == "warning",
            Event::Descended => moment == "stairs",
            _ => false,
        };
        match moment {
            "creation" => self.phase == Phase::Creating,
            "perk" => self.open_prompt() == Some(PromptKind::Perk),
            "victory" => self.open_prompt() == Some(PromptKind::GoOn),
            "dead" => matches!(self.phase, Phase::Dead(_)),
            "won" => self.phase == Phase::Won,
            "special" | "stall" | "fight" | "boss" if self.is_prompting() => false,
            "special" => self.is_before(|kind| kind.is_fixture() && kind != FeatureKind::Shop),
            "stall" => self.is_before(|kind| kind == FeatureKind::Shop),
            "fight" => self.is_in_a_melee(),
            "boss" => self.is_facing_the_boss(),
            _ => self.events.iter().any(is_moment),
        }
    }

    /// A win comes first, then depth, then kills and gold, which together never outweigh a floor. Each rank of
    /// challenge adds a tenth.
    pub(super) fn score(&self) -> u64 {
        let wins = u64::from(self.has_won()) + u64::from(self.deep_ending().is_some());
        let floors = u64::from(self.floor.depth) + wins * u64::from(self.tables().win_depth());
        let score = floors * 10_000 + u64::from((10 * self.hero.tally.kills + self.hero.tally.gold).min(9_999));
        score * (10 + u64::from(self.hero.rank)) / 10
    }

    pub(super) fn summary_details(&self) -> SummaryDetails {
        let cause = if let Phase::Dead(killer) = self.phase { Some(killer.name(self.tables())) } else { None };
        SummaryDetails {
            class: self.hero.class().name.to_lowercase(),
            modifier: &self.hero.modifier().name,
            turns: self.turns,
            cause,
        }
    }

    pub(super) fn ending(&self) -> Option<String> {
        let victory = &self.tables().rules.victory;
        match self.phase {
            Phase::Dead(killer) => {
                let lead = if self.has_won() { format!("{victory}, then was slain") } else { "Slain".into() };
                Some(format!("{lead} by {} on floor {}", killer.name(self.tables()), self.floor.depth))
            }
            Phase::Won => Some(self.deep_ending().map_or(victory, |ending| &ending.victory).clone()),
            Phase::Creating | Phase::Delving => None,
        }
    }

    pub(super) fn build_names(&self) -> Vec<String> {
        let hero = &self.hero;
        let names = [&hero.class().name, &hero.background().name, &hero.modifier().name];
        let names = names.into_iter().chain(hero.perks().map(|perk| &perk.name)).cloned();
        let names = names.chain((hero.rank > 0).then(|| format!("Rank {}", hero.rank)));
        names.chain(hero.worn.iter().flatten().map(|item| capitalised(self.item_name(*item)))).collect()
    }

    pub(super) fn recap(&self) -> Recap {
        let (tally, ending) = (self.hero.tally, self.ending());
        let unused = self.hero.pack.iter().map(|item| match self.item_name(*item) {
            name if ending.is_some() && !self.hero.knows(*item) => {
                format!("{name} ({})", self.tables()[item.kind].name)
            }
            name => name,
        });
        Recap {
            unused: unused.map(capitalised).collect(),
            ending,
            has_won: self.has_won(),
            epilogue: match (self.deep_ending(), &self.tables().rules) {
                (Some(ending), _) => (&ending.epilogue_title, &ending.epilogue),
                (None, rules) => (&rules.epilogue_title, &rules.epilogue),
            },
            depth: self.floor.depth,
            level: self.hero.level,
            turns: self.turns,
            score: self.score(),
            kills: tally.kills,
            best_streak: tally.best_streak,
            gold_found: tally.gold,
            damage_dealt: tally.damage_dealt,
            damage_taken: tally.damage_taken,
            items_used: tally.items_used,
            potions_known: self.hero.known_potions.len(),
            build: self.build_names(),
        }
    }

    pub(super) fn trace_line(&self) -> TraceLine {
        let body = self.body();
        TraceLine {
            turn: self.turns,
            depth: self.floor.depth,
            level: self.hero.level,
            hp: body.hp,
            max_hp: body.max_hp,
            gold: self.hero.gold,
            hero: [body.pos.x, body.pos.y],
            enemies: self.sight().foes().iter().map(|foe| (foe.id, foe.name, foe.pos.x, foe.pos.y, foe.hp)).collect(),
            said: self.log.last().map(|line| line.text.clone()),
        }
    }
}
