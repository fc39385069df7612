//! A run in words and figures, for `sim`, `shot` and History. Scripts rely on these keys.

use glam::Vec2;
use serde::Serialize;

use super::entities::Cause;
use super::events::SorrowEvent;
use super::limbo::{Lesson, Topic};
use super::map::Prize;
use super::{Phase, Sorrow};
use crate::sim::arena::Event;
use crate::sim::seconds;

/// History holds these words, and finds the end of a campaign by them.
pub const ACCEPTANCE: &str = "Reached Acceptance";

#[rustfmt::skip]
pub const MOMENTS: &[&str] = &[
    "swing", "hit", "wound", "dash", "heavy", "cleared", "boon", "dead", "limbo", "talk", "tree", "soul", "ending",
    "denial", "anger", "bargaining", "depression",
    "boss", "denial-boss", "anger-boss", "bargaining-boss", "depression-boss",
];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Campaign {
    pub weapon: &'static str,
    pub deaths: u32,
    pub souls: u8,
    pub shards: u32,
    pub upgrades: Vec<&'static str>,
    /// For each realm beaten, the rooms on the way to its boss.
    pub realm_rooms: Vec<u8>,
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
            offer: if let Phase::Choosing { offer } = self.phase {
                offer.map(|boon| &*self.tables().boons[boon].name).into()
            } else {
                Vec::new()
            },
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
        match moment {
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
