//! What the HUD remembers of the last few seconds: boons that fired, a line that was said, a heavy attack just grown.

use super::subtitle::Subtitle;
use crate::sim::sorrow::tables::{Boon, EnemyKind, Occasion, Pays, Stat, Upgrade};
use crate::sim::sorrow::{Phase, Sorrow, SorrowEvent};
use crate::sim::table::Id;
use crate::text::capitalised;

const FLASH_SECONDS: f32 = 0.45;
/// More than a run holds, so that a fight allocates nothing.
const ROOM_FOR_BOONS: usize = 64;

#[derive(Clone)]
pub struct HudState {
    /// Each fades from 1.
    flashes: Vec<(Id<Boon>, f32)>,
    pub subtitle: Option<Subtitle>,
    /// It is taught until it is tried, or the hero leaves Limbo.
    pub new_heavy: Option<Id<Upgrade>>,
    /// The names of boons given up in this room.
    pub lost: Vec<&'static str>,
    /// Since the phase or the lesson changed, or anything else that changes the prompt.
    pub prompt_seconds: f32,
}

impl Default for HudState {
    fn default() -> Self {
        let (flashes, lost) = (Vec::with_capacity(ROOM_FOR_BOONS), Vec::with_capacity(ROOM_FOR_BOONS));
        Self { flashes, lost, subtitle: None, new_heavy: None, prompt_seconds: 0.0 }
    }
}

impl HudState {
    pub fn observe(&mut self, run: &Sorrow) {
        let boss = |id: u32| run.find_foe(id).filter(|(foe, _)| run.kind_of(foe).boss).map(|(foe, _)| foe.kind);
        // A lesser boss has the last word.
        let greets = run.waiting_reward().is_some_and(|sign| sign.pays == Pays::Peddler)
            && !run.events.iter().any(|event| matches!(event, SorrowEvent::BossBeaten(_)));
        for event in &run.events {
            match *event {
                // One that fires all the time pulses, and does not stay lit.
                SorrowEvent::Fired(boon, _) | SorrowEvent::Took(boon) if self.flash(boon) == 0.0 => {
                    self.flashes.push((boon, 1.0))
                }
                SorrowEvent::Forgot(boon) => self.lost.push(&run.tables().boons[boon].name),
                SorrowEvent::Entered => *self = Self::default(),
                SorrowEvent::Grew(id) if run.tables().upgrades[id].stats[Stat::HeavyAttack] > 0.0 => {
                    self.new_heavy = Some(id)
                }
                SorrowEvent::Heavy { .. } if self.new_heavy.is_some() => {
                    (self.new_heavy, self.prompt_seconds) = (None, 0.0)
                }
                SorrowEvent::Armed if self.new_heavy.is_some() => self.prompt_seconds = 0.0,
                SorrowEvent::Summoned(id) if boss(id).is_some() => self.say(run, boss(id), Occasion::Meeting),
                SorrowEvent::Roared(id) if boss(id).is_some() => self.say(run, boss(id), Occasion::Enraged),
                SorrowEvent::BossBeaten(kind) => self.say(run, Some(kind), Occasion::Beaten),
                SorrowEvent::Ended => {
                    self.subtitle = None;
                    let victor = run.foes.iter().find_map(|foe| boss(foe.id)).filter(|_| run.phase == Phase::Dead);
                    victor.into_iter().for_each(|kind| self.say(run, Some(kind), Occasion::Kill));
                }
                SorrowEvent::Cleared if greets => self.say(run, None, Occasion::Meeting),
                SorrowEvent::Bought if run.journey.is_some() => self.say(run, None, Occasion::Sale),
                _ => {}
            }
        }
    }

    /// With no speaker, it is the peddler.
    fn say(&mut self, run: &Sorrow, speaker: Option<Id<EnemyKind>>, occasion: Occasion) {
        if let Some(line) = run.remark(speaker, occasion) {
            let name = speaker.map_or("the peddler", |kind| &run.tables().enemies[kind].title);
            self.subtitle = Some(Subtitle::new(capitalised(name), line));
        }
    }

    pub fn pass_time(&mut self, run: &Sorrow, seconds: f32) {
        self.prompt_seconds += seconds;
        self.flashes.iter_mut().for_each(|(_, flash)| *flash -= seconds / FLASH_SECONDS);
        self.flashes.retain(|(_, flash)| *flash > 0.0);
        // A page may be covering it.
        if let Some(subtitle) = self.subtitle.as_mut().filter(|_| !run.is_reviewing && run.phase != Phase::Offering) {
            subtitle.age += seconds;
        }
        self.subtitle.take_if(|subtitle| subtitle.seconds_left() <= 0.0);
    }

    pub fn flash(&self, boon: Id<Boon>) -> f32 {
        self.flashes.iter().find(|(known, _)| *known == boon).map_or(0.0, |(_, flash)| *flash)
    }
}
