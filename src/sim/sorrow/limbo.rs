//! Limbo: the lessons, the rack of weapons, and the Tree of Sorrow.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::legacy::MAX_SOULS;
use super::{Fate, Happening, Kind, Phase, Realm, Sorrow, Upgrade, Weapon};

/// The choice that skips the lessons, or leaves the Tree.
pub const LEAVE: u8 = 100;
pub const TREE: Vec2 = vec2(0.0, -6.0);
/// The ring before the Tree, where it speaks.
pub const HEARING: Vec2 = vec2(0.0, -2.4);
pub const HEARING_RANGE: f32 = 1.4;
pub const PEDESTALS: [Vec2; 3] = [vec2(-4.0, 6.0), vec2(0.0, 6.0), vec2(4.0, 6.0)];
const PEDESTAL_RANGE: f32 = 1.75;
/// The first lesson's mark, and where the later ones' enemies stand.
pub const MARK: Vec2 = vec2(-6.0, 0.0);
const PRACTICE: Vec2 = vec2(6.0, 0.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    Move,
    Strike,
    Dash,
    Fight,
    Listen,
}

/// What the Tree has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Greeting,
    Fall(Realm),
    Victory(Realm),
    Acceptance,
}

impl Sorrow {
    pub(super) fn linger(&mut self) {
        self.teach();
        let hero = self.arena.hero.position;
        let near = PEDESTALS
            .iter()
            .position(|pedestal| pedestal.distance(hero) < PEDESTAL_RANGE)
            .map(|index| Weapon::ALL[index]);
        if let Some(weapon) = near.filter(|weapon| *weapon != self.legacy.weapon) {
            (self.legacy.weapon, self.legacy.changes) = (weapon, self.legacy.changes + 1);
            self.refit();
            self.news.push(Happening::Armed);
        }
        // Having left, the hero must step out of the ring before the Tree speaks again.
        let is_near = hero.distance(HEARING) <= HEARING_RANGE;
        if is_near && !self.was_heard && self.lesson.is_none_or(|lesson| lesson == Lesson::Listen) {
            self.finish_lessons();
            self.phase = self.topic().map_or(Phase::Tending, Phase::Talking);
            self.news.push(Happening::Approached);
            self.was_heard = true;
        }
        self.was_heard &= is_near;
    }

    pub fn topic(&self) -> Option<Topic> {
        match self.legacy.fate {
            _ if !self.legacy.met_the_tree => Some(Topic::Greeting),
            _ if self.legacy.roots() == MAX_SOULS && !self.legacy.accepted => Some(Topic::Acceptance),
            Fate::Fell(realm) => Some(Topic::Fall(realm)),
            Fate::Prevailed(realm) => Some(Topic::Victory(realm)),
            Fate::Unheard => None,
        }
    }

    fn teach(&mut self) {
        let next = match self.lesson {
            Some(Lesson::Move) if self.arena.hero.position.distance(MARK) < HEARING_RANGE => Lesson::Strike,
            Some(Lesson::Strike) if self.foes.is_empty() => Lesson::Dash,
            Some(Lesson::Dash) if self.footwork.dash_ticks == 1 => Lesson::Fight,
            Some(Lesson::Fight) if self.foes.is_empty() => Lesson::Listen,
            _ => return,
        };
        match next {
            Lesson::Strike => self.summon(Kind::Effigy, PRACTICE, 1.0, false),
            Lesson::Fight => self.summon(Kind::Veil, MARK, 2.0, false),
            _ => {}
        }
        self.lesson = Some(next);
        self.news.push(Happening::Learned);
    }

    pub(super) fn finish_lessons(&mut self) {
        if self.lesson.take().is_some() {
            self.dismiss(|_| true);
            self.arena.hero.heal(f32::MAX);
            self.legacy.taught = true;
            self.news.push(Happening::Learned);
        }
    }

    pub(super) fn note_fate(&mut self, fate: Fate) {
        (self.legacy.fate, self.legacy.changes) = (fate, self.legacy.changes + 1);
    }

    pub(super) fn end_talk(&mut self, topic: Topic) {
        if topic != Topic::Greeting {
            self.note_fate(Fate::Unheard);
        }
        self.legacy.met_the_tree = true;
        self.legacy.accepted |= topic == Topic::Acceptance;
        self.phase = if topic == Topic::Acceptance { Phase::Accepted } else { Phase::Tending };
        self.news.extend((topic == Topic::Acceptance).then_some(Happening::Ended));
    }

    pub fn can_grow(&self, upgrade: Upgrade) -> bool {
        !self.start.no_upgrades && self.legacy.can_buy(upgrade)
    }

    /// A choice is one of [`Upgrade::ALL`], or [`LEAVE`].
    pub(super) fn tend(&mut self, choice: u8) {
        match Upgrade::ALL.get(usize::from(choice)) {
            Some(upgrade) if self.can_grow(*upgrade) => {
                self.legacy.owned[*upgrade as usize] += 1;
                self.refit();
                self.arena.hero.heal(f32::MAX);
                self.news.push(Happening::Grew(*upgrade));
                if self.topic() == Some(Topic::Acceptance) {
                    self.phase = Phase::Talking(Topic::Acceptance);
                }
            }
            Some(_) => self.news.push(Happening::Refused),
            None => self.phase = Phase::Calm,
        }
    }
}
