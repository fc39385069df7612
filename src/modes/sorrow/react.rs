//! The feel of each of the Sorrow's own events.

use glam::{Vec2, Vec3};

use super::SorrowView;
use super::fixtures::HEART_LIGHT;
use super::threats::{FROST, MENDING};
use crate::model::Role;
use crate::sim::TICK_SECONDS;
use crate::sim::arena::Zone;
use crate::sim::sorrow::limbo::TREE;
use crate::sim::sorrow::movement::DASH_TICKS;
use crate::sim::sorrow::tables::{Area, Effect, Move};
use crate::sim::sorrow::{Foe, Phase, Sorrow, SorrowEvent, Threat};
use crate::sound::Cue;
use crate::view::{Feedback, GOLD_LIGHT, above};

const WAKE_LIGHT: Vec3 = Vec3::new(0.5, 0.65, 0.8);
const RELEASE_SECONDS: f32 = 0.55;

/// The wind-up that a move holds, and the clip that it ends in.
pub fn clips(next: &Move) -> [Role; 2] {
    let is_bodily = matches!(next.effect, Effect::Charge | Effect::Hook)
        || (next.effect == Effect::Blow && matches!(next.area, Area::Arc { .. }));
    if is_bodily { [Role::Windup, Role::Attack] } else { [Role::Gather, Role::Cast] }
}

/// By the name that a row gives.
pub fn cue(name: &str) -> Cue {
    name.parse().unwrap_or(Cue::Swing)
}

fn foe(run: &Sorrow, id: u32) -> Option<(&Foe, Vec2)> {
    run.foes.iter().zip(&run.arena.enemies.position).find(|(foe, _)| foe.id == id).map(|(foe, place)| (foe, *place))
}

impl SorrowView {
    /// What must be in place before the arena's own events are shown.
    pub(super) fn prepare(&mut self, run: &Sorrow) {
        for event in &run.events {
            match *event {
                SorrowEvent::Entered => self.enter_room(run),
                SorrowEvent::Swung { swing, .. } => {
                    (self.arena.backhand, self.arena.heavy_hits) =
                        (swing % 2 == 1, swing == 2 || run.weapon().look.weighty)
                }
                _ => {}
            }
        }
        self.update_body_looks(run);
    }

    pub(super) fn update_body_looks(&mut self, run: &Sorrow) {
        for (foe, place) in run.foes.iter().zip(&run.arena.enemies.position) {
            self.arena.body(foe.id).body_look = self.models.body_look(run, foe);
            self.last_boss_place = if run.kind_of(foe).boss { *place } else { self.last_boss_place };
        }
    }

    pub(super) fn react(&mut self, run: &Sorrow, event: SorrowEvent, feedback: &mut Feedback) {
        let (hero, enemy_light) = (run.arena.hero.position, self.look.enemy_light);
        let effects = &mut self.arena.effects;
        match event {
            SorrowEvent::Swung { swing, direction } => {
                self.perform(if swing % 2 == 1 { Role::Backhand } else { Role::Attack }, direction);
                feedback.cues.extend(run.weapon().missile.as_ref().map(|_| (cue(&run.weapon().look.sound), 0.0)));
            }
            SorrowEvent::Heavy { direction } => self.show_heavy(run, direction, feedback),
            SorrowEvent::Dashed => {
                effects.smash(hero);
                self.arena.hero.strike(
                    Role::Dash,
                    run.movement.dash_direction,
                    DASH_TICKS as f32 * TICK_SECONDS + 0.06,
                );
                feedback.play(Cue::Dash);
            }
            SorrowEvent::Pierced(zone) => {
                effects.blast(&zone, GOLD_LIGHT);
                feedback.play(Cue::AxeSwing);
            }
            SorrowEvent::Blasted { blast, zone, .. } => effects.blast(&zone, GOLD_LIGHT * blast.glow),
            SorrowEvent::Chained(ends) => {
                effects.lightning(ends, FROST);
                feedback.play(Cue::Chain);
            }
            SorrowEvent::Blocked(place) => {
                effects.ping(above(place.move_towards(hero, 0.7), 1.2), Vec3::splat(1.2));
                feedback.play_from(Cue::Block, place.x - hero.x);
            }
            SorrowEvent::Spent(shot) => {
                effects.ping(above(shot.position, 0.9), if shot.is_hostile() { enemy_light } else { GOLD_LIGHT * 0.5 })
            }
            SorrowEvent::Healed => {
                effects.fanfare(hero, HEART_LIGHT * 0.6);
                feedback.play(Cue::Heal);
            }
            SorrowEvent::Summoned(id) | SorrowEvent::Roared(id) => {
                let Some((foe, place)) = foe(run, id) else { return };
                effects.twinkle(place, enemy_light);
                if run.kind_of(foe).boss && (foe.turn == 0 || event == SorrowEvent::Roared(id)) {
                    effects.shock_ring(place, 9.0, enemy_light * 1.5, 0.9);
                    self.arena.body(id).animator.strike(Role::Cast, Vec2::Y, 1.1);
                    feedback.shake(0.3);
                    feedback.play(Cue::Roar);
                }
            }
            SorrowEvent::Warned(id) => {
                feedback.play_from(Cue::Telegraph, foe(run, id).map_or(0.0, |(_, place)| place.x - hero.x))
            }
            SorrowEvent::Landed(threat) => self.show_landing(run, &threat, feedback),
            SorrowEvent::Crashed(place) => {
                effects.blast(&Zone::circle(place, 3.0), GOLD_LIGHT);
                feedback.shake(0.35);
                feedback.play(Cue::Slam);
            }
            SorrowEvent::Mended(place) => effects.twinkle(place, MENDING),
            SorrowEvent::Dismissed(place) => effects.vanish(place, enemy_light),
            other => self.mark_progress(run, other, feedback),
        }
    }

    fn mark_progress(&mut self, run: &Sorrow, event: SorrowEvent, feedback: &mut Feedback) {
        let hero = run.arena.hero.position;
        let (cue, fanfare) = match (event, run.phase) {
            (SorrowEvent::Cleared, Phase::Triumph { .. }) => (Cue::Soul, Some(self.last_boss_place)),
            (SorrowEvent::Cleared, _) if run.has_chest() => (Cue::Cleared, Some(run.room.reward_spot)),
            (SorrowEvent::Cleared, _) => (Cue::Gate, None),
            (SorrowEvent::Offered, _) => (Cue::Chest, None),
            (SorrowEvent::Took(_), _) => (Cue::Boon, Some(hero)),
            (SorrowEvent::Learned, _) => (Cue::Level, None),
            (SorrowEvent::Armed, _) => (Cue::MenuPick, Some(hero)),
            (SorrowEvent::Grew(upgrade), _) => (
                if run.tables().upgrades[upgrade].is_root() { Cue::Soul } else { Cue::Upgrade },
                Some(TREE + 2.0 * Vec2::Y),
            ),
            (SorrowEvent::Refused, _) => (Cue::Refuse, None),
            _ => return,
        };
        feedback.play(cue);
        fanfare.into_iter().for_each(|place| self.arena.effects.fanfare(place, GOLD_LIGHT));
        self.arm(run.weapon());
    }

    fn perform(&mut self, role: Role, direction: Vec2) {
        let seconds = self.arena.hero_figure.seconds(role);
        self.arena.hero.strike(role, direction, if seconds > 0.0 { seconds.min(0.7) } else { 0.4 });
    }

    fn show_heavy(&mut self, run: &Sorrow, direction: Vec2, feedback: &mut Feedback) {
        self.perform(Role::Heavy, direction);
        self.arena.heavy_hits = true;
        feedback.shake(run.weapon().look.heavy_shake);
        feedback.play(cue(&run.weapon().look.heavy_sound));
    }

    fn show_landing(&mut self, run: &Sorrow, threat: &Threat, feedback: &mut Feedback) {
        if let Some((foe, next)) = foe(run, threat.maker).and_then(|(foe, _)| Some((foe, foe.next_move(run.tables())?)))
            && threat.warning_ticks == next.warning_ticks
        {
            self.arena.body(foe.id).animator.strike(clips(next)[1], foe.facing, RELEASE_SECONDS);
        }
        let is_boss = run.tables().enemies[threat.kind].boss;
        let cue = match threat.effect {
            Effect::Shoot => Cue::EnemyShot,
            Effect::Charge => Cue::Dash,
            Effect::Mend | Effect::Mirror | Effect::Summon => Cue::Chain,
            effect => {
                let colour = self.look.enemy_light;
                self.arena.effects.blast(&threat.zone, colour);
                feedback.shake(if is_boss { 0.1 } else { 0.0 });
                if matches!(effect, Effect::Blow | Effect::Hook) && !is_boss { Cue::EnemySwing } else { Cue::Blast }
            }
        };
        feedback.play_from(cue, threat.zone.origin.x - run.arena.hero.position.x);
    }

    pub(super) fn trail_dash(&mut self, run: &Sorrow) {
        if run.movement.dash_ticks > 0 {
            let colour = if run.combo.piercing_from.is_some() { GOLD_LIGHT * 1.5 } else { WAKE_LIGHT };
            self.arena.effects.wake(run.arena.hero.position, run.movement.dash_direction, colour);
        }
    }
}
