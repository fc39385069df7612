//! Limbo: the lessons, the rack of weapons, the keepsakes, and the Tree of Sorrow.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::events::SorrowEvent;
use super::journey::Way;
use super::progress::LastRun;
use super::tables::{BoonKind, Realm, Upgrade, Weapon};
use super::{Phase, Sorrow};
use crate::sim::table::Id;

/// The choice that skips the lessons, or leaves the Tree.
pub const LEAVE: u8 = 100;
pub const TREE: Vec2 = vec2(0.0, -6.0);
/// The ring before the Tree, where it speaks.
pub const HEARING: Vec2 = vec2(0.0, -2.4);
pub const HEARING_RANGE: f32 = 1.4;
/// The stall of keepsakes, and the ring before it, which is as wide as the Tree's.
pub const STALL: Vec2 = vec2(-12.0, 4.0);
pub const STALL_RING: Vec2 = vec2(-9.4, 4.0);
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
    Fall(Id<Realm>),
    Victory(Id<Realm>),
    Acceptance,
}

impl Sorrow {
    pub fn pedestals(&self) -> impl Iterator<Item = (Id<Weapon>, Vec2)> + use<> {
        self.tables().weapons.iter().map(|(id, weapon)| (id, weapon.pedestal))
    }

    pub(super) fn update_limbo(&mut self) {
        self.teach();
        let hero = self.arena.hero.position;
        let near = self.pedestals().find(|(_, place)| place.distance(hero) < PEDESTAL_RANGE).map(|(weapon, _)| weapon);
        if let Some(weapon) = near.filter(|weapon| *weapon != self.progress.weapon) {
            (self.progress.weapon, self.progress.changes) = (weapon, self.progress.changes + 1);
            self.sum_stats();
            self.events.push(SorrowEvent::Armed);
        }
        // Having left, the hero must step out of the ring before the Tree speaks again.
        let is_near = hero.distance(HEARING) <= HEARING_RANGE;
        if is_near && !self.was_heard && self.lesson.is_none_or(|lesson| lesson == Lesson::Listen) {
            self.finish_lessons();
            self.phase = self.topic().map_or(Phase::Tending, Phase::Talking);
            self.events.push(SorrowEvent::Approached);
            self.was_heard = true;
        }
        self.was_heard &= is_near;

        let is_at_stall = self.has_stall() && hero.distance(STALL_RING) <= HEARING_RANGE;
        let is_at_gate = matches!(self.door_reached(), Some((_, Way::Long)));
        if (is_at_stall || is_at_gate) && !self.was_stopped {
            self.phase = if is_at_stall { Phase::Shopping } else { Phase::Burdening };
            self.events.push(SorrowEvent::Approached);
        }
        self.was_stopped = is_at_stall || is_at_gate;
    }

    pub fn has_stall(&self) -> bool {
        self.journey.is_none() && self.lesson.is_none() && self.tables().of_kind(BoonKind::Keepsake).next().is_some()
    }

    /// A choice is a place among the keepsakes, which buys it, takes it up or puts it down. Any other leaves.
    pub(super) fn choose_keepsake(&mut self, choice: u8) {
        let Some((id, keepsake)) = self.tables().of_kind(BoonKind::Keepsake).nth(choice.into()) else {
            return self.phase = Phase::Calm;
        };
        let is_new = !self.progress.keepsakes.has(id);
        if is_new && self.purse() < keepsake.price.into() {
            return self.events.push(SorrowEvent::Refused);
        }
        let progress = &mut self.progress;
        progress.keepsakes.set(id, 1);
        (progress.keepsake, progress.changes) =
            (Some(id).filter(|_| progress.keepsake != Some(id)), progress.changes + 1);
        self.sum_stats();
        self.arena.hero.heal(f32::MAX);
        self.events.push(if is_new { SorrowEvent::Bought } else { SorrowEvent::Armed });
    }

    pub fn topic(&self) -> Option<Topic> {
        match self.progress.last_run {
            _ if !self.progress.met_the_tree => Some(Topic::Greeting),
            _ if self.progress.roots(self.tables()) == self.tables().souls() && !self.progress.accepted => {
                Some(Topic::Acceptance)
            }
            LastRun::Fell(realm) => Some(Topic::Fall(realm)),
            LastRun::Prevailed(realm) => Some(Topic::Victory(realm)),
            LastRun::None => None,
        }
    }

    fn teach(&mut self) {
        let next = match self.lesson {
            Some(Lesson::Move) if self.arena.hero.position.distance(MARK) < HEARING_RANGE => Lesson::Strike,
            Some(Lesson::Strike) if self.foes.is_empty() => Lesson::Dash,
            Some(Lesson::Dash) if self.movement.dash_ticks == 1 => Lesson::Fight,
            Some(Lesson::Fight) if self.foes.is_empty() => Lesson::Listen,
            _ => return,
        };
        match next {
            Lesson::Strike => self.summon(self.tables().limbo.dummy.id, PRACTICE, 1.0, false),
            Lesson::Fight => self.summon(self.tables().limbo.sparring_partner.id, MARK, 2.0, false),
            _ => {}
        }
        self.lesson = Some(next);
        self.events.push(SorrowEvent::Learned);
    }

    pub(super) fn finish_lessons(&mut self) {
        if self.lesson.take().is_some() {
            self.dismiss(|_| true);
            self.arena.hero.heal(f32::MAX);
            self.progress.taught = true;
            self.events.push(SorrowEvent::Learned);
        }
    }

    pub(super) fn note_last_run(&mut self, last_run: LastRun) {
        (self.progress.last_run, self.progress.changes) = (last_run, self.progress.changes + 1);
    }

    pub(super) fn end_talk(&mut self, topic: Topic) {
        if topic != Topic::Greeting {
            self.note_last_run(LastRun::None);
        }
        self.progress.met_the_tree = true;
        self.progress.accepted |= topic == Topic::Acceptance;
        self.phase = if topic == Topic::Acceptance { Phase::Accepted } else { Phase::Tending };
        self.events.extend((topic == Topic::Acceptance).then_some(SorrowEvent::Ended));
    }

    pub fn can_grow(&self, upgrade: Id<Upgrade>) -> bool {
        !self.start.no_upgrades && self.progress.can_buy(self.tables(), upgrade)
    }

    /// A choice is an upgrade's place in its table, or [`LEAVE`].
    pub(super) fn buy_upgrade(&mut self, choice: u8) {
        match self.tables().upgrades.ids().nth(choice.into()) {
            Some(upgrade) if self.can_grow(upgrade) => {
                self.progress.grow(upgrade);
                self.sum_stats();
                self.arena.hero.heal(f32::MAX);
                self.events.push(SorrowEvent::Grew(upgrade));
                if self.topic() == Some(Topic::Acceptance) {
                    self.phase = Phase::Talking(Topic::Acceptance);
                }
            }
            Some(_) => self.events.push(SorrowEvent::Refused),
            None => self.phase = Phase::Calm,
        }
    }
}
