//! The feel of each of the Sorrow's own happenings.

use glam::{Vec2, Vec3};

use super::fixtures::HEART_LIGHT;
use super::perils::{FROST, MENDING};
use super::{SorrowView, cast};
use crate::model::Role;
use crate::sim::TICK_SECONDS;
use crate::sim::arena::Zone;
use crate::sim::sorrow::bestiary::{Effect, Move, Pattern};
use crate::sim::sorrow::footwork::DASH_TICKS;
use crate::sim::sorrow::limbo::TREE;
use crate::sim::sorrow::{Foe, Happening, PARTING_RADIUS, Phase, Price, SLAM_RADIUS, Sorrow, Threat, Weapon};
use crate::sound::Cue;
use crate::view::{Feedback, GOLD_LIGHT, above};

const WAKE_LIGHT: Vec3 = Vec3::new(0.5, 0.65, 0.8);
const RELEASE_SECONDS: f32 = 0.55;

/// The wind-up that a move holds, and the clip that it ends in.
pub fn clips(next: &Move) -> [Role; 2] {
    let is_bodily = matches!(next.effect, Effect::Charge | Effect::Hook)
        || (next.effect == Effect::Blow && matches!(next.pattern, Pattern::Arc { .. }));
    if is_bodily { [Role::Windup, Role::Attack] } else { [Role::Gather, Role::Cast] }
}

fn foe(run: &Sorrow, id: u32) -> Option<(&Foe, Vec2)> {
    run.foes.iter().zip(&run.arena.enemies.position).find(|(foe, _)| foe.id == id).map(|(foe, place)| (foe, *place))
}

impl SorrowView {
    /// What must be in place before the arena's own events are shown.
    pub(super) fn prepare(&mut self, run: &Sorrow) {
        for happening in &run.news {
            match *happening {
                Happening::Entered => self.enter_room(run),
                Happening::Swung { swing, .. } => {
                    (self.arena.backhand, self.arena.heavy_hits) =
                        (swing % 2 == 1, swing == 2 || run.legacy.weapon == Weapon::Axe)
                }
                _ => {}
            }
        }
        self.dress_foes(run);
    }

    pub(super) fn dress_foes(&mut self, run: &Sorrow) {
        for (foe, place) in run.foes.iter().zip(&run.arena.enemies.position) {
            self.arena.body(foe.id).guise = cast::guise(foe);
            self.last_boss_place = if foe.kind.is_boss() { *place } else { self.last_boss_place };
        }
    }

    pub(super) fn react(&mut self, run: &Sorrow, happening: Happening, feedback: &mut Feedback) {
        let (hero, malice) = (run.arena.hero.position, self.climate().malice);
        let effects = &mut self.arena.effects;
        match happening {
            Happening::Swung { swing, direction } => {
                self.perform(if swing % 2 == 1 { Role::Backhand } else { Role::Attack }, direction);
                feedback.cues.extend((run.legacy.weapon == Weapon::Bow).then_some((Cue::BowShot, 0.0)));
            }
            Happening::Heavy { direction } => self.show_heavy(run, direction, feedback),
            Happening::Dashed => {
                effects.smash(hero);
                self.arena.hero.strike(
                    Role::Dash,
                    run.footwork.dash_direction,
                    DASH_TICKS as f32 * TICK_SECONDS + 0.06,
                );
                feedback.play(Cue::Dash);
            }
            Happening::Pierced(zone) => {
                effects.blast(&zone, GOLD_LIGHT);
                feedback.play(Cue::AxeSwing);
            }
            Happening::Parted => effects.blast(&Zone::circle(hero, PARTING_RADIUS), GOLD_LIGHT * 0.6),
            Happening::Chained(ends) => {
                effects.lightning(ends, FROST);
                feedback.play(Cue::Chain);
            }
            Happening::Blocked(place) => {
                effects.ping(above(place.move_towards(hero, 0.7), 1.2), Vec3::splat(1.2));
                feedback.play_from(Cue::Block, place.x - hero.x);
            }
            Happening::Spent(shot) => effects
                .ping(above(shot.position, 0.9), if shot.missile.is_hostile() { malice } else { GOLD_LIGHT * 0.5 }),
            Happening::Healed => {
                effects.fanfare(hero, HEART_LIGHT * 0.6);
                feedback.play(Cue::Heal);
            }
            Happening::Summoned(id) | Happening::Roared(id) => {
                let Some((foe, place)) = foe(run, id) else { return };
                effects.twinkle(place, malice);
                if foe.kind.is_boss() && (foe.turn == 0 || happening == Happening::Roared(id)) {
                    effects.shock_ring(place, 9.0, malice * 1.5, 0.9);
                    self.arena.body(id).animator.strike(Role::Cast, Vec2::Y, 1.1);
                    feedback.shake(0.3);
                    feedback.play(Cue::Roar);
                }
            }
            Happening::Warned(id) => {
                feedback.play_from(Cue::Telegraph, foe(run, id).map_or(0.0, |(_, place)| place.x - hero.x))
            }
            Happening::Landed(threat) => self.show_landing(run, &threat, feedback),
            Happening::Crashed(place) => {
                effects.blast(&Zone::circle(place, 3.0), GOLD_LIGHT);
                feedback.shake(0.35);
                feedback.play(Cue::Slam);
            }
            Happening::Mended(place) => effects.twinkle(place, MENDING),
            Happening::Dismissed(place) => effects.vanish(place, malice),
            other => self.mark_progress(run, other, feedback),
        }
    }

    fn mark_progress(&mut self, run: &Sorrow, happening: Happening, feedback: &mut Feedback) {
        let hero = run.arena.hero.position;
        let (cue, fanfare) = match (happening, run.phase) {
            (Happening::Cleared, Phase::Triumph { .. }) => (Cue::Soul, Some(self.last_boss_place)),
            (Happening::Cleared, _) if run.has_chest() => (Cue::Cleared, Some(run.room.heart)),
            (Happening::Cleared, _) => (Cue::Gate, None),
            (Happening::Offered, _) => (Cue::Chest, None),
            (Happening::Took(_), _) => (Cue::Boon, Some(hero)),
            (Happening::Learned, _) => (Cue::Level, None),
            (Happening::Armed, _) => (Cue::MenuPick, Some(hero)),
            (Happening::Grew(upgrade), _) => {
                (if upgrade.price() == Price::Soul { Cue::Soul } else { Cue::Upgrade }, Some(TREE + 2.0 * Vec2::Y))
            }
            (Happening::Refused, _) => (Cue::Refuse, None),
            _ => return,
        };
        feedback.play(cue);
        fanfare.into_iter().for_each(|place| self.arena.effects.fanfare(place, GOLD_LIGHT));
        self.arm(run.legacy.weapon);
    }

    fn perform(&mut self, role: Role, direction: Vec2) {
        let seconds = self.arena.hero_figure.seconds(role);
        self.arena.hero.strike(role, direction, if seconds > 0.0 { seconds.min(0.7) } else { 0.4 });
    }

    fn show_heavy(&mut self, run: &Sorrow, direction: Vec2, feedback: &mut Feedback) {
        self.perform(Role::Heavy, direction);
        self.arena.heavy_hits = true;
        match run.legacy.weapon {
            Weapon::Sword => feedback.play(Cue::Swing),
            Weapon::Axe => {
                self.arena.effects.blast(&Zone::circle(run.arena.hero.position, SLAM_RADIUS), GOLD_LIGHT);
                feedback.shake(0.25);
                feedback.play(Cue::Slam);
            }
            Weapon::Bow => feedback.play(Cue::BowShot),
        }
    }

    fn show_landing(&mut self, run: &Sorrow, threat: &Threat, feedback: &mut Feedback) {
        if let Some((foe, next)) = foe(run, threat.maker).and_then(|(foe, _)| Some((foe, foe.next_move()?)))
            && threat.warning_ticks == next.warning_ticks
        {
            self.arena.body(foe.id).animator.strike(clips(next)[1], foe.facing, RELEASE_SECONDS);
        }
        let cue = match threat.effect {
            Effect::Bolt | Effect::SlowBolt => Cue::EnemyShot,
            Effect::Charge => Cue::Dash,
            Effect::Mend | Effect::Mirror | Effect::Pledge => Cue::Chain,
            effect => {
                let colour = self.climate().malice;
                self.arena.effects.blast(&threat.zone, colour);
                feedback.shake(if threat.kind.is_boss() { 0.1 } else { 0.0 });
                if matches!(effect, Effect::Blow | Effect::Hook) && !threat.kind.is_boss() {
                    Cue::EnemySwing
                } else {
                    Cue::Blast
                }
            }
        };
        feedback.play_from(cue, threat.zone.origin.x - run.arena.hero.position.x);
    }

    pub(super) fn trail_dash(&mut self, run: &Sorrow) {
        if run.footwork.dash_ticks > 0 {
            let colour = if run.rhythm.piercing_from.is_some() { GOLD_LIGHT * 1.5 } else { WAKE_LIGHT };
            self.arena.effects.wake(run.arena.hero.position, run.footwork.dash_direction, colour);
        }
    }
}
