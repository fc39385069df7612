//! Time as the player feels it: when ticks run, hit-stop and shake, the fade-in, and when drawing can stop.

use glam::Vec3;

use super::clock::Clock;
use super::comfort::Shake;
use super::current_run::CurrentRun;
use crate::menus::welcome::Wait;
use crate::settings::Comfort;
use crate::view::Feedback;

const FADE_IN_SECONDS: f32 = 0.4;
/// A paused game goes on drawing this long after any input, for its menus to finish moving.
pub const SETTLE_SECONDS: f32 = 1.0;
const ABANDONED_SECONDS: f32 = 120.0;
/// A replay is held this long where its player stopped to choose, as at each turn of a turn-based mode.
const CHOICE_SECONDS: f32 = 0.4;

#[derive(Default)]
pub struct Pacing {
    clock: Clock,
    shake: Shake,
    /// How much longer a replay or a bot is held at a choice, which takes only one step.
    hold_seconds: f32,
    /// How much of the loading overlay still covers the game.
    pub loading_opacity: f32,
    /// The run stands still until the player moves or attacks.
    pub wait: Option<Wait>,
    /// Of the home screen's scene.
    pub title_seconds: f32,
    seconds_since_change: f32,
}

impl Pacing {
    /// Whether the game is paused or not.
    pub fn pass_real_time(&mut self, seconds: f32) {
        self.seconds_since_change += seconds;
        self.loading_opacity = (self.loading_opacity - seconds / FADE_IN_SECONDS).max(0.0);
    }

    /// Returns how much of it the world lives through, which is less during hit-stop.
    pub fn pass_game_time(&mut self, seconds: f32) -> f32 {
        let lived = self.clock.pass(seconds);
        self.hold_seconds = (self.hold_seconds - lived).max(0.0);
        lived
    }

    fn may_tick(&self, current: &CurrentRun) -> bool {
        current.driver().is_running() && self.hold_seconds == 0.0
    }

    /// Whether to run a tick now. A fresh press may have one early.
    pub fn take_tick(&mut self, current: &CurrentRun, has_fresh_press: bool) -> bool {
        self.may_tick(current) && self.clock.take_tick(has_fresh_press && !current.is_watching())
    }

    /// Takes the hit-stop and shake that a step asked for.
    pub fn after_step(&mut self, current: &CurrentRun, comfort: Comfort, feedback: &mut Feedback) {
        let [stop, shake] = [&mut feedback.hit_stop_seconds, &mut feedback.shake_metres].map(std::mem::take);
        self.clock.hit_stop(if comfort.hit_stop { stop } else { 0.0 });
        self.shake.add(if comfort.shake { shake } else { 0.0 });
        if current.run().is_waiting() && (current.is_watching() || (current.is_turn_based() && !current.is_played())) {
            self.hold_seconds = CHOICE_SECONDS;
        }
    }

    /// Call after a frame's ticks, with what [`Self::pass_game_time`] returned.
    pub fn end_ticks(&mut self, current: &CurrentRun, lived_seconds: f32) {
        if !self.may_tick(current) {
            self.clock.drop_owed_time();
        }
        self.shake.advance(lived_seconds);
    }

    pub fn release_hold(&mut self) {
        self.hold_seconds = 0.0;
    }

    /// The share of the last tick that has yet to be shown.
    pub fn lag(&self) -> f32 {
        self.clock.lag()
    }

    pub fn camera_offset(&self) -> Vec3 {
        self.shake.offset()
    }

    pub fn note_change(&mut self) {
        self.seconds_since_change = 0.0;
    }

    /// Whether the home screen has been left alone for so long that its scene should spare the battery.
    pub fn is_abandoned(&self) -> bool {
        self.seconds_since_change >= ABANDONED_SECONDS
    }

    pub fn has_settled(&self) -> bool {
        self.seconds_since_change >= SETTLE_SECONDS
    }
}
