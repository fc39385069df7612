//! The feel of each of the Sorrow's own events.

use glam::{Vec2, Vec3};

use super::SorrowView;
use super::fixtures::HEART_LIGHT;
use super::styles::{self, GUARD_LIGHT};
use super::threats::{self, FROST, MENDING};
use crate::model::Role;
use crate::sim::TICK_SECONDS;
use crate::sim::arena::Zone;
use crate::sim::sorrow::limbo::TREE;
use crate::sim::sorrow::movement::DASH_TICKS;
use crate::sim::sorrow::tables::{Area, Effect, EnemyKind, Move, Status};
use crate::sim::sorrow::{Foe, FoeState, Phase, Sorrow, SorrowEvent, Threat};
use crate::sound::Cue;
use crate::view::{Feedback, GOLD_LIGHT, Motif, Style, Tone, above};

const WAKE_LIGHT: Vec3 = Vec3::new(0.5, 0.65, 0.8);
const EARTH: Vec3 = Vec3::new(0.25, 0.19, 0.15);
/// A longer lane is a beam.
const LONGEST_LUNGE: f32 = 8.0;
const RELEASE_SECONDS: f32 = 0.55;

/// The wind-up that a move holds, and the clip that it ends in.
fn clips(kind: &EnemyKind, next: &Move) -> [Role; 2] {
    let is_bodily = match (next.effect, next.area) {
        (Effect::Charge | Effect::Hook | Effect::Steal, _) | (Effect::Blow, Area::Arc { .. }) => true,
        (_, Area::Cross { .. }) => false,
        (_, Area::Lanes { reach, .. }) if reach > LONGEST_LUNGE => false,
        (effect, _) => kind.look.lunges && matches!(effect, Effect::Blow | Effect::Leap),
    };
    if is_bodily { [Role::Windup, Role::Attack] } else { [Role::Gather, Role::Cast] }
}

/// The wind-up that an enemy holds through its warning.
pub fn wind_up(run: &Sorrow, foe: &Foe) -> Option<Role> {
    let next = foe.next_move(run.tables()).filter(|_| matches!(foe.state, FoeState::Warning | FoeState::Burrowing));
    next.map(|next| clips(run.kind_of(foe), next)[0])
}

/// By the name that a row gives.
pub fn cue(name: &str) -> Cue {
    name.parse().unwrap_or(Cue::Swing)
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
        self.note_minor_hits(run);
        let reward = self.reward_model(run).map(|model| (model, run.room.reward_spot));
        self.remains.follow(&run.doubles, reward, &self.arena.hero_figure);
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
            SorrowEvent::Blasted { blast, zone, boon } => self.show_blast(run, blast, &zone, boon),
            SorrowEvent::Chained(ends) => {
                // A boon's chain is followed by the news that it fired.
                let mut after = run
                    .events
                    .iter()
                    .skip_while(|other| **other != event)
                    .take_while(|other| !matches!(other, SorrowEvent::Spent(_)));
                let boon =
                    after.find_map(|other| if let SorrowEvent::Fired(boon, _) = other { Some(*boon) } else { None });
                let boon = boon.filter(|_| run.tables().has_signs());
                effects.lightning(ends, boon.map_or(FROST, |boon| styles::first_of_boon(run.tables(), boon).1 * 0.6));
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
                let Some((foe, place)) = run.find_foe(id) else { return };
                effects.twinkle(place, enemy_light);
                if run.kind_of(&foe).boss && event == SorrowEvent::Roared(id) {
                    effects.shock_ring(place, 5.0, enemy_light, 0.5);
                    self.arena.body(id).animator.strike(Role::Cast, Vec2::Y, 1.1);
                    feedback.shake(0.3);
                    feedback.play(Cue::Roar);
                }
            }
            SorrowEvent::Warned(id) => {
                let burrow = run.find_foe(id).filter(|(foe, _)| foe.state == FoeState::Burrowing);
                burrow.into_iter().for_each(|(_, place)| effects.rubble(place, EARTH));
                let cue = if burrow.is_some() { Cue::Burrow } else { Cue::Telegraph };
                feedback.play_from(cue, run.find_foe(id).map_or(0.0, |(_, place)| place.x - hero.x))
            }
            SorrowEvent::Landed(threat) => self.show_landing(run, &threat, feedback),
            SorrowEvent::Crashed(place) => {
                effects.blast(&Zone::circle(place, 3.0), GOLD_LIGHT);
                effects.scar(&Zone::circle(place, 3.0), false);
                feedback.shake(0.35);
                feedback.play(Cue::Slam);
            }
            SorrowEvent::Mended(place) => effects.twinkle(place, MENDING),
            SorrowEvent::Dismissed(place) => effects.vanish(place, enemy_light),
            SorrowEvent::Fired(boon, place) => self.show_firing(run, boon, place, feedback),
            SorrowEvent::Echoed(zone) => self.show_echo(run, &zone),
            SorrowEvent::Smashed { kind, position, direction } => {
                self.show_smash(run, &run.tables().props[kind], [position, direction], feedback)
            }
            other => {
                self.show_condition(run, other, feedback);
                self.mark_progress(run, other, feedback);
            }
        }
    }

    /// What befalls the hero or an enemy, short of a blow.
    fn show_condition(&mut self, run: &Sorrow, event: SorrowEvent, feedback: &mut Feedback) {
        let (hero, enemy_light, effects) = (run.arena.hero.position, self.look.enemy_light, &mut self.arena.effects);
        let place_of = |id: u32| run.find_foe(id).map(|(_, place)| place);
        let (place, style, count, cue) = match event {
            SorrowEvent::Guarded => {
                effects.bubble(above(hero, 1.0), 1.2, GUARD_LIGHT);
                self.arena.labels.add(above(hero, 2.3), Tone::Word("turned aside"));
                (Some(hero), Style(Motif::Glass, GUARD_LIGHT), 10, Some(Cue::Deflect))
            }
            SorrowEvent::Held => (Some(hero), Style(Motif::Spark, enemy_light), 10, Some(Cue::Block)),
            SorrowEvent::Suffered(id, Status::Debt) => {
                (place_of(id), styles::of_status(Status::Debt), 5, Some(Cue::Clink))
            }
            SorrowEvent::Suffered(id, status) => (place_of(id), styles::of_status(status), 1, None),
            SorrowEvent::Froze(id) => (place_of(id), styles::of_status(Status::Chill), 5, Some(Cue::Freeze)),
            SorrowEvent::DoubleFaded(place) => (Some(place), styles::of_status(Status::Daze), 7, Some(Cue::Glass)),
            SorrowEvent::Stole(_) => (Some(hero), Style(Motif::Glass, self.arena.orb_style.0), 10, Some(Cue::Snatch)),
            SorrowEvent::Forgot(boon) => (Some(hero), styles::first_of_boon(run.tables(), boon), 16, Some(Cue::Refuse)),
            SorrowEvent::Spread(status, ends) => return effects.pass(ends, styles::of_status(status)),
            SorrowEvent::FieldPulsed { boon, zone, has_touched: true } => {
                for (style, cue) in styles::of_boon(run.tables(), boon) {
                    effects.wave(&zone, style, 0.15);
                    feedback.play_from(cue, zone.origin.x - hero.x);
                }
                return;
            }
            SorrowEvent::Blinked([from, to]) => {
                let has_dug = |other: &SorrowEvent| matches!(other, SorrowEvent::Landed(threat) if threat.effect == Effect::Burrow && threat.zone.origin == to);
                if run.events.iter().any(has_dug) {
                    return effects.rubble(to, EARTH);
                }
                effects.vanish(from, enemy_light);
                effects.shock_ring(to, 1.4, enemy_light, 0.3);
                (Some(to), Style(Motif::Spark, enemy_light), 8, Some(Cue::Blink))
            }
            SorrowEvent::BossBeaten(_) if run.tables().has_signs() => {
                effects.shock_ring(self.last_boss_place, 9.0, GOLD_LIGHT * 1.5, 0.9);
                return feedback.shake(0.3);
            }
            _ => return,
        };
        place.into_iter().for_each(|place| effects.flourish(above(place, 0.7), style, count));
        cue.into_iter().for_each(|cue| feedback.play_from(cue, place.unwrap_or(hero).x - hero.x));
    }

    fn mark_progress(&mut self, run: &Sorrow, event: SorrowEvent, feedback: &mut Feedback) {
        let hero = run.arena.hero.position;
        let (cue, fanfare) = match (event, run.phase) {
            (SorrowEvent::Cleared, Phase::Triumph { .. }) => (Cue::Soul, Some(self.last_boss_place)),
            (SorrowEvent::Cleared, _) if run.has_reward() => (Cue::Cleared, Some(run.room.reward_spot)),
            (SorrowEvent::Cleared, _) => (Cue::Gate, None),
            (SorrowEvent::Offered, _) => (Cue::Chest, None),
            (SorrowEvent::Took(_), _) => (Cue::Boon, Some(hero)),
            (SorrowEvent::Bought, _) => (Cue::Upgrade, Some(hero)),
            (SorrowEvent::Remembered, _) => (Cue::Level, Some(run.room.reward_spot)),
            (SorrowEvent::SignsPosted, _) => {
                for sign in run.signs() {
                    self.arena.effects.vanish(sign.position, styles::of_sign(&run.tables().signs[sign.kind]));
                }
                (Cue::Gate, None)
            }
            (SorrowEvent::SignTaken(place), _) => (Cue::Choose, Some(place)),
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
        let colour = match (event, run.taken_sign()) {
            (SorrowEvent::Took(boon), _) if run.tables().has_signs() => styles::first_of_boon(run.tables(), boon).1,
            (SorrowEvent::SignTaken(_), Some(sign)) => styles::of_sign(&run.tables().signs[sign.kind]),
            _ => GOLD_LIGHT,
        };
        fanfare.into_iter().for_each(|place| self.arena.effects.fanfare(place, colour));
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
        if let Some((foe, _)) = run.find_foe(threat.maker)
            && let Some(next) = foe.next_move(run.tables())
            && (threat.warning_ticks == next.warning_ticks || matches!(next.area, Area::Swell { .. }))
        {
            // One with a shell is seen to be out of it for as long as it can be hurt.
            let kind = run.kind_of(&foe);
            let seconds =
                if kind.shell.is_some() { next.recovery_ticks as f32 * TICK_SECONDS } else { RELEASE_SECONDS };
            self.arena.body(foe.id).animator.strike(clips(kind, next)[1], foe.facing, seconds.max(RELEASE_SECONDS));
        }
        let is_boss = run.tables().enemies[threat.kind].boss;
        let cue = match threat.effect {
            Effect::Shoot => Cue::EnemyShot,
            Effect::Charge => Cue::Dash,
            Effect::Mend | Effect::Mirror | Effect::Summon | Effect::Spawn => Cue::Chain,
            Effect::Blink => Cue::Blink,
            Effect::Seal => Cue::Block,
            effect => {
                let colour = self.look.enemy_light;
                let zone = threats::on_floor(&run.room, threat.zone);
                self.arena.effects.blast(&zone, colour);
                self.arena.effects.run_down(&zone, colour);
                if effect != Effect::Puddle && (is_boss || effect != Effect::Blow) {
                    self.arena.effects.scar(&threat.zone, effect == Effect::Blaze);
                }
                feedback.shake(if is_boss { 0.1 } else { 0.0 });
                if matches!(effect, Effect::Blow | Effect::Hook | Effect::Steal) && !is_boss {
                    Cue::EnemySwing
                } else {
                    Cue::Blast
                }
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
