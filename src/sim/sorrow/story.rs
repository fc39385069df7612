//! Notes what happened in a run, and picks the lines that answer it.

use super::counts::Counts;
use super::entities::Cause;
use super::map::Prize;
use super::progress::{Facts, LastRun};
use super::tables::{EnemyKind, Family, Occasion, Span, StoryLine, When};
use super::{Phase, Sorrow};
use crate::sim::data::is_same_name;
use crate::sim::table::Id;

const NEAR_WIN_SHARE: f32 = 0.25;
/// Steps of this share of a circle take longest to come near where they have been.
const GOLDEN_SHARE: f64 = 0.618_033_988_749_895;

/// A line that was written for a rare moment is far likelier then than one that would do at any time.
fn weight(when: &When) -> u32 {
    let names = [&when.realm, &when.killer, &when.weapon, &when.family, &when.memory].map(Option::is_some);
    let flags = [when.at_boss, when.mercy, when.long_way].map(|flag| flag.is_some());
    let spans = [when.rooms, when.stalled, when.deaths, when.memories, when.meetings, when.wins];
    let is_once = [when.deaths, when.meetings, when.wins].iter().flatten().any(|[from, to]| from == to && *to > 0);
    let conditions = names.into_iter().chain(flags).chain(spans.map(|span| span.is_some())).filter(|is| *is).count();
    let rare =
        [when.killer.is_some(), when.stalled.is_some(), when.new_best == Some(true), when.felled_hero == Some(true)];
    1 + 3 * conditions as u32
        + 8 * rare.into_iter().filter(|is| *is).count() as u32
        + 300 * u32::from(is_once || when.near_win == Some(true))
}

impl Sorrow {
    /// The family with the most boons held, if it has more than one.
    pub fn leading_family(&self) -> Option<Id<Family>> {
        self.tables()
            .families
            .ids()
            .filter(|family| self.boons_of(*family) > 1)
            .max_by_key(|family| self.boons_of(*family))
    }

    fn present_facts(&self) -> Facts {
        let boss = self.foes.iter().position(|foe| self.kind_of(foe).boss);
        let at_boss = self.node().is_some_and(|node| node.prize == Prize::Soul);
        let enemies = &self.arena.enemies;
        Facts {
            killer: self.last_wound.filter(|_| self.arena.hero.is_dead()),
            room: self.node().map_or(0, |node| node.depth),
            at_boss,
            near_win: at_boss && boss.is_some_and(|boss| enemies.hp[boss] < NEAR_WIN_SHARE * enemies.max_hp[boss]),
            weapon: self.progress.weapon,
            family: self.leading_family(),
            memory: self.gains.memory,
            long_way: self.is_long_way,
            ..Facts::default()
        }
    }

    /// As a run ends, in a death or a victory.
    pub(super) fn note_facts(&mut self) {
        let Some(journey) = self.journey.filter(|_| self.tables().has_signs()) else { return };
        let (mut facts, before) = (self.present_facts(), self.progress.facts.unwrap_or_default());
        let best = self.progress.best_rooms.get(journey.realm);
        self.progress.best_rooms.set(journey.realm, best.max(facts.room));
        if self.arena.hero.is_dead() {
            facts.new_best = facts.room > best && best > 0;
            facts.falls_in_a_row = before.falls_in_a_row.saturating_add(1);
            facts.stalled = if facts.room > best { 0 } else { before.stalled.saturating_add(1) };
            facts.was_offered_mercy = before.was_offered_mercy;
            self.progress.deaths_with_mercy += u32::from(self.progress.mercy);
        }
        self.progress.facts = Some(facts);
    }

    fn holds(&self, when: &When, facts: &Facts, realm: Option<&str>, speaker: Option<Id<EnemyKind>>) -> bool {
        let (tables, progress) = (self.tables(), &self.progress);
        let killer = facts.killer.map(|cause| cause.name(tables));
        let count = |counts: &Counts<EnemyKind>| speaker.map_or(0, |kind| u32::from(counts.get(kind)));
        let is_beaten = speaker.is_some_and(|kind| self.foes.iter().all(|foe| foe.kind != kind));
        let last_killer = progress.facts.and_then(|facts| facts.killer);
        let names = [
            (&when.realm, realm),
            (&when.killer, killer),
            (&when.weapon, Some(&*tables.weapons[facts.weapon].name)),
            (&when.family, facts.family.map(|family| &*tables.families[family].name)),
            (&when.memory, facts.memory.map(|memory| &*tables.memories[memory].name)),
        ];
        let flags = [
            (when.at_boss, facts.at_boss),
            (when.near_win, facts.near_win),
            (when.new_best, facts.new_best),
            (when.mercy, progress.mercy),
            (when.long_way, facts.long_way),
            (when.felled_hero, speaker.is_some() && last_killer == speaker.map(Cause::Foe)),
        ];
        let spans: [(Option<Span>, u32); _] = [
            (when.rooms, facts.room.into()),
            (when.stalled, facts.stalled),
            (when.deaths, progress.deaths),
            (when.memories, progress.memories.iter().count() as u32),
            (when.meetings, count(&progress.meetings)),
            (when.wins, count(&progress.wins).saturating_sub(is_beaten.into())),
        ];
        names
            .iter()
            .all(|(wanted, is)| wanted.as_ref().is_none_or(|wanted| is.is_some_and(|is| is_same_name(wanted, is))))
            && flags.iter().all(|(wanted, is)| wanted.is_none_or(|wanted| wanted == *is))
            && spans.iter().all(|(span, is)| span.is_none_or(|[from, to]| (from..=to).contains(&(*is).min(999))))
    }

    /// Successive turns fall on different lines, for as long as there are enough.
    fn pick_line(&self, by: &str, on: Occasion, turn: u32, holds: impl Fn(&When) -> bool) -> Option<&'static str> {
        let is_open = |line: &&StoryLine| line.on == on && is_same_name(&line.by, by) && holds(&line.when);
        let open: Vec<&'static StoryLine> = self.tables().story.iter().filter(is_open).collect();
        let total: u32 = open.iter().map(|line| weight(&line.when)).sum();
        let mut left = ((f64::from(turn) * GOLDEN_SHARE + 0.5).fract() * f64::from(total)) as u32;
        let picked =
            open.into_iter().find(|line| left.checked_sub(weight(&line.when)).inspect(|rest| left = *rest).is_none());
        picked.map(|line| &*line.text)
    }

    /// What the Tree says of the last run. Nothing, if that was not noted.
    pub fn tree_line(&self, on: Occasion) -> Option<&'static str> {
        let (facts, progress) = (self.progress.facts?, &self.progress);
        let (LastRun::Fell(realm) | LastRun::Prevailed(realm)) = progress.last_run else { return None };
        let turn = progress.deaths + progress.wins.iter().map(|(_, wins)| u32::from(wins)).sum::<u32>();
        self.pick_line("tree", on, turn, |when| self.holds(when, &facts, Some(&self.tables().realms[realm].name), None))
    }

    /// What a boss says now, or with none the peddler.
    pub fn remark(&self, speaker: Option<Id<EnemyKind>>, on: Occasion) -> Option<&'static str> {
        let by = speaker.map_or("peddler", |kind| &self.tables().enemies[kind].name);
        let sales = if self.phase == Phase::Offering { self.offer.len() as u32 } else { 0 };
        let turn = speaker
            .map_or(self.progress.deaths + self.rooms_entered + sales, |kind| self.progress.meetings.get(kind).into());
        let (facts, realm) = (self.present_facts(), self.realm().map(|realm| &*realm.name));
        self.pick_line(by, on, turn, |when| self.holds(when, &facts, realm, speaker))
    }
}
