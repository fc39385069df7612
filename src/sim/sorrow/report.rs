//! A run in words and figures, for `sim`, `shot` and History. Scripts rely on these keys.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::counts::Counts;
use super::entities::Cause;
use super::events::SorrowEvent;
use super::journey::Journey;
use super::limbo::{Lesson, Topic};
use super::map::{Node, Prize};
use super::offers::Item;
use super::tables::{Boon, EnemyKind, Pays, Tables};
use super::{Phase, Sorrow};
use crate::sim::arena::Event;
use crate::sim::{Glance, seconds};

/// History holds these words, and finds the end of a campaign by them.
pub const ACCEPTANCE: &str = "Reached Acceptance";

#[rustfmt::skip]
pub const MOMENTS: &[&str] = &[
    "swing", "hit", "wound", "dash", "heavy", "cleared", "boon", "dead", "limbo", "talk", "tree", "soul", "ending",
    "denial", "anger", "bargaining", "depression",
    "boss", "denial-boss", "anger-boss", "bargaining-boss", "depression-boss",
    "lesser-boss", "crowd", "fired", "smash", "signs", "rank", "bargain", "peddler", "spring", "memory",
    "build", "keepsakes", "burdens", "mercy",
];
/// So many enemies make a picture of a crowd.
const CROWD: usize = 15;

/// What a run has seen, over a whole campaign.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub boons: Counts<Boon>,
    pub enemies: Counts<EnemyKind>,
    /// Held at once.
    pub most_boons: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Campaign {
    pub weapon: &'static str,
    pub deaths: u32,
    pub souls: u8,
    pub shards: u32,
    pub upgrades: Vec<&'static str>,
    /// For each realm beaten, the rooms on the way to its boss.
    pub realm_rooms: Vec<u8>,
    /// Rules 1's summaries stay as they were released.
    #[serde(flatten)]
    pub variety: Option<Variety>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Variety {
    pub boons: Vec<&'static str>,
    pub enemies_met: Vec<&'static str>,
    pub most_boons: u8,
    pub mercy: bool,
    /// The Burdens' load, on the long way.
    pub burden: Option<u32>,
}

#[derive(Serialize)]
pub struct Line {
    t: f64,
    realm: &'static str,
    room: u8,
    hp: f32,
    max_hp: f32,
    shards: u32,
    souls: u8,
    weapon: &'static str,
    hero: Vec2,
    enemies: Vec<(u32, &'static str, f32, f32, f32)>,
    threats: usize,
    lesson: Option<Lesson>,
    offer: Vec<&'static str>,
    upgrades: Vec<&'static str>,
}

impl Tables {
    /// Where a depth is, as the game names it.
    pub(super) fn place_at(&self, depth: u32) -> Option<String> {
        let realms = self.realms.iter().filter(|(id, _)| self.rooms_before(*id) < depth);
        let Some((id, realm)) = realms.last() else { return Some("Limbo".into()) };
        match depth - self.rooms_before(id) {
            room if room <= realm.rooms.into() => Some(format!("{}, room {room}", realm.name)),
            room => (room == u32::from(realm.rooms) + 1).then(|| format!("{}, boss", realm.name)),
        }
    }
}

impl Sorrow {
    pub fn place_name(&self) -> &'static str {
        self.realm().map_or("Limbo", |realm| &realm.name)
    }

    fn upgrade_names(&self) -> Vec<&'static str> {
        self.progress.upgrades(self.tables()).map(|upgrade| &*upgrade.name).collect()
    }

    pub(super) fn campaign(&self) -> Campaign {
        Campaign {
            weapon: &self.weapon().name,
            deaths: self.progress.deaths,
            souls: self.progress.realms_beaten,
            shards: self.progress.shards(self.tables()),
            upgrades: self.upgrade_names(),
            realm_rooms: self
                .tables()
                .realms
                .ids()
                .map(|realm| self.realm_rooms.get(realm))
                .take_while(|rooms| *rooms > 0)
                .collect(),
            variety: self.tables().has_signs().then(|| Variety {
                boons: self.tally.boons.iter().map(|(boon, _)| &*self.tables().boons[boon].name).collect(),
                enemies_met: self.tally.enemies.iter().map(|(kind, _)| &*self.tables().enemies[kind].name).collect(),
                most_boons: self.tally.most_boons,
                mercy: self.had_mercy,
                burden: self.is_long_way.then(|| self.progress.load()),
            }),
        }
    }

    pub(super) fn score(&self) -> u64 {
        self.progress.shards_gathered.saturating_sub(self.start.progress.shards_gathered).into()
    }

    pub(super) fn at_a_glance(&self) -> Glance {
        let place = self.journey.map_or([u8::MAX; 2], |journey| [journey.realm.index(), journey.node]);
        let depth =
            |(journey, node): (Journey, &Node)| self.tables().rooms_before(journey.realm) + u32::from(node.depth);
        let mut glance = Glance {
            room: u64::from(self.attempt) << 16 | u64::from(u16::from_le_bytes(place)),
            depth: self.journey.zip(self.node()).map_or(0, depth),
            score: self.score(),
            has_boss: self.node().is_some_and(|node| matches!(node.prize, Prize::Soul | Prize::LesserBoss)),
            ..Glance::of(&self.arena)
        };
        // A bow cleaves nothing.
        let has_swung = self.events.iter().any(|event| matches!(event, SorrowEvent::Swung { .. }));
        glance.footing.iter_mut().for_each(|footing| footing.has_struck |= has_swung);
        glance
    }

    pub(super) fn offered_names(&self) -> Vec<&'static str> {
        let name = |boon| &*self.tables().boons[boon].name;
        match self.phase {
            Phase::Choosing { offer } => offer.map(name).into(),
            _ => Vec::from_iter(self.offer.iter().map(|ware| match ware.item {
                Item::Boon(boon, _) | Item::Rank(boon) => name(boon),
                Item::Healing(_) => "Healing",
            })),
        }
    }

    pub(super) fn line(&self) -> Line {
        let (hero, enemies) = (&self.arena.hero, &self.arena.enemies);
        let bodies = self.foes.iter().zip(&enemies.position).zip(&enemies.hp);
        Line {
            t: seconds(self.ticks),
            realm: self.place_name(),
            room: self.node().map_or(0, |node| node.depth),
            hp: hero.hp,
            max_hp: hero.stats.max_hp,
            shards: self.progress.shards(self.tables()),
            souls: self.progress.souls(self.tables()),
            weapon: &self.weapon().name,
            hero: hero.position,
            enemies: bodies.map(|((foe, at), hp)| (foe.id, &*self.kind_of(foe).title, at.x, at.y, *hp)).collect(),
            threats: self.threats.len(),
            lesson: self.lesson,
            offer: self.offered_names(),
            upgrades: self.upgrade_names(),
        }
    }

    pub fn epitaph(&self) -> Option<String> {
        let place = self.place_name();
        Some(match (self.phase, self.last_wound) {
            (Phase::Dead, Some(Cause::Foe(kind))) => {
                format!("Felled by {} in {place}", self.tables().enemies[kind].title)
            }
            (Phase::Dead, Some(Cause::Glass)) => format!("Cut by glass in {place}"),
            (Phase::Dead, _) => format!("Burned in {place}"),
            (Phase::Prevailed, _) if self.is_long_way => {
                format!("Came the long way, with a load of {}", self.progress.load())
            }
            (Phase::Prevailed, _) => format!("Came through {place}"),
            (Phase::Accepted, _) => ACCEPTANCE.into(),
            _ => return None,
        })
    }

    pub(super) fn has_reached(&self, moment: &str) -> bool {
        let happened = |wanted: fn(&SorrowEvent) -> bool| self.events.iter().any(wanted);
        // A fight is best seen when it is under way, with an attack half warned of.
        let is_warning = self
            .threats
            .iter()
            .any(|threat| threat.effect.is_harmful() && threat.ticks_left == threat.warning_ticks * 2 / 3);
        let is_boss = self.node().is_some_and(|node| node.prize == Prize::Soul);
        let waits = |pays: Pays| self.waiting_reward().is_some_and(|sign| sign.pays == pays);
        let is_offering = self.phase == Phase::Offering;
        match moment {
            "lesser-boss" => {
                self.node().is_some_and(|node| node.prize == Prize::LesserBoss) && is_warning && self.room_ticks > 500
            }
            "crowd" => is_warning && self.foes.iter().filter(|foe| foe.is_present()).count() >= CROWD,
            "fired" => {
                self.boons.iter().count() >= 5
                    && self.events.iter().filter(|event| matches!(event, SorrowEvent::Fired(..))).count() >= 2
            }
            "smash" => happened(|event| matches!(event, SorrowEvent::Smashed { .. })),
            "signs" => self.events.contains(&SorrowEvent::SignsPosted),
            "rank" => is_offering && waits(Pays::Rank),
            "bargain" => is_offering && waits(Pays::Boon) && self.may_refuse(),
            "peddler" => is_offering && waits(Pays::Peddler),
            "spring" => waits(Pays::Spring),
            "memory" => matches!(self.phase, Phase::Remembering(_)),
            "build" => self.is_reviewing,
            "keepsakes" => self.phase == Phase::Shopping,
            "burdens" => self.phase == Phase::Burdening,
            "mercy" => self.phase == Phase::OfferingMercy,
            "swing" => happened(|event| matches!(event, SorrowEvent::Swung { .. })),
            "hit" => self.arena.events.iter().any(|event| matches!(event, Event::Hit { .. })),
            "wound" => self.arena.events.iter().any(|event| matches!(event, Event::Wound { .. })),
            "dash" => self.events.contains(&SorrowEvent::Dashed),
            "heavy" => happened(|event| matches!(event, SorrowEvent::Heavy { .. })),
            "cleared" => self.events.contains(&SorrowEvent::Cleared),
            "boon" => self.events.contains(&SorrowEvent::Offered),
            "dead" => self.phase == Phase::Dead,
            "limbo" => self.journey.is_none(),
            "talk" => matches!(self.phase, Phase::Talking(_)),
            "tree" => self.phase == Phase::Tending && self.progress.shards_gathered > 0,
            "soul" => matches!(self.phase, Phase::Triumph { soul: true, .. }),
            "ending" => self.phase == Phase::Talking(Topic::Acceptance),
            "boss" => is_boss && is_warning && self.room_ticks > 700,
            _ if !is_warning => false,
            _ => {
                let (name, wants_boss) = moment.strip_suffix("-boss").map_or((moment, false), |name| (name, true));
                let is_there = self.realm().is_some_and(|realm| realm.name.eq_ignore_ascii_case(name));
                is_there && is_boss == wants_boss && if is_boss { self.room_ticks > 700 } else { self.foes.len() >= 3 }
            }
        }
    }
}
