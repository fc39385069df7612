//! A run in words and figures, for `sim`, `shot` and History. Scripts rely on these keys.

use glam::Vec2;
use serde::Serialize;

use super::map::Prize;
use super::{Cause, Happening, Phase, Realm, Sorrow, Topic, Upgrade};
use crate::sim::arena::Event;
use crate::sim::seconds;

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
    lesson: Option<super::Lesson>,
    offer: Vec<&'static str>,
    upgrades: Vec<&'static str>,
}

impl Sorrow {
    pub fn place_name(&self) -> &'static str {
        self.realm().map_or("Limbo", |realm| realm.table().name)
    }

    pub(super) fn campaign(&self) -> Campaign {
        Campaign {
            weapon: self.legacy.weapon.arms().name,
            deaths: self.legacy.deaths,
            souls: self.legacy.realms_beaten,
            shards: self.legacy.shards(),
            upgrades: self.legacy.upgrades().map(Upgrade::name).collect(),
            realm_rooms: self.realm_rooms.into_iter().take_while(|rooms| *rooms > 0).collect(),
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
            shards: self.legacy.shards(),
            souls: self.legacy.souls(),
            weapon: self.legacy.weapon.arms().name,
            hero: hero.position,
            enemies: bodies.map(|((foe, at), hp)| (foe.id, foe.kind.species().name, at.x, at.y, *hp)).collect(),
            threats: self.threats.len(),
            lesson: self.lesson,
            offer: if let Phase::Choosing { offer } = self.phase {
                offer.map(super::Boon::name).into()
            } else {
                Vec::new()
            },
            upgrades: self.legacy.upgrades().map(Upgrade::name).collect(),
        }
    }

    pub fn epitaph(&self) -> Option<String> {
        let place = self.place_name();
        Some(match (self.phase, self.last_wound) {
            (Phase::Dead, Some(Cause::Foe(kind))) => format!("Felled by {} in {place}", kind.species().name),
            (Phase::Dead, Some(Cause::Glass)) => format!("Cut by glass in {place}"),
            (Phase::Dead, _) => format!("Burned in {place}"),
            (Phase::Prevailed, _) => format!("Came through {place}"),
            (Phase::Accepted, _) => "Reached Acceptance".into(),
            _ => return None,
        })
    }

    pub(super) fn has_reached(&self, moment: &str) -> bool {
        let happened = |wanted: fn(&Happening) -> bool| self.news.iter().any(wanted);
        // A fight is best seen when it is under way, with an attack half warned of.
        let is_warning = self
            .threats
            .iter()
            .any(|threat| threat.effect.is_harmful() && threat.ticks_left == threat.warning_ticks * 2 / 3);
        let is_boss = self.node().is_some_and(|node| node.prize == Prize::Soul);
        match moment {
            "swing" => happened(|news| matches!(news, Happening::Swung { .. })),
            "hit" => self.arena.events.iter().any(|event| matches!(event, Event::Hit { .. })),
            "wound" => self.arena.events.iter().any(|event| matches!(event, Event::Wound { .. })),
            "dash" => self.news.contains(&Happening::Dashed),
            "heavy" => happened(|news| matches!(news, Happening::Heavy { .. })),
            "cleared" => self.news.contains(&Happening::Cleared),
            "boon" => self.news.contains(&Happening::Offered),
            "dead" => self.phase == Phase::Dead,
            "limbo" => self.journey.is_none(),
            "talk" => matches!(self.phase, Phase::Talking(_)),
            "tree" => self.phase == Phase::Tending && self.legacy.shards_gathered > 0,
            "soul" => matches!(self.phase, Phase::Triumph { soul: true, .. }),
            "ending" => self.phase == Phase::Talking(Topic::Acceptance),
            "boss" => is_boss && is_warning && self.room_ticks > 700,
            _ if !is_warning => false,
            _ => {
                let (name, wants_boss) = moment.strip_suffix("-boss").map_or((moment, false), |name| (name, true));
                let is_there = self.realm().is_some_and(|realm: Realm| realm.table().name.eq_ignore_ascii_case(name));
                is_there && is_boss == wants_boss && if is_boss { self.room_ticks > 700 } else { self.foes.len() >= 3 }
            }
        }
    }
}
