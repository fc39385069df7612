//! How the Sorrow looks and sounds. Its rules are in `sim::sorrow`.

mod atmosphere;
mod boon_cards;
mod boon_effects;
mod build_page;
mod build_row;
mod burdens;
mod camera;
mod card;
mod conditions;
mod dialogue;
mod entrance;
mod fixtures;
mod gallery;
mod hud;
mod hud_state;
mod limbo_camera;
mod mercy;
mod minimap;
mod models;
mod offer;
mod props;
mod react;
mod remains;
mod rewards;
mod scenery;
mod screens;
mod shots;
mod signposts;
mod speech_box;
mod stall;
mod styles;
mod subtitle;
mod threats;
mod traps;
mod upgrade_tree;

#[cfg(test)]
mod reading_tests;
#[cfg(test)]
mod scene_tests;
#[cfg(test)]
mod tests;

use std::mem::discriminant;

use glam::{Vec2, Vec3};

use super::{View, cards};
use crate::action::ViewAction;
use crate::assets::{self, Pack, embedded_model};
use crate::input::{Device, InputContext, MenuKind};
use crate::model::ModelError;
use crate::render::{ModelId, Models, Scene};
use crate::settings::{Comfort, Settings};
use crate::sim::sorrow::ai::MAX_FOES;
use crate::sim::sorrow::journey::TRIUMPH_TICKS;
use crate::sim::sorrow::tables::{PlaceLook, Weapon};
use crate::sim::sorrow::{Foe, FoeState, Phase, Sorrow, SorrowEvent};
use crate::sim::{self, Run};
use crate::sound::{Cue, Mood, Place};
use crate::ui::{Canvas, Layout};
use crate::view::{ArenaView, Feedback, Figure, ModModel, Slot, easing};
use models::SorrowModels;

const SHARD_LIGHT: Vec3 = Vec3::new(0.42, 0.6, 0.08);
/// Of enemies' health. Red is kept for their attacks.
const BAR_COLOUR: Vec3 = Vec3::new(0.95, 0.42, 0.06);
const BOON_DELAY_SECONDS: f32 = 0.2;
const ENDING_DELAY_SECONDS: f32 = 1.3;
/// Long enough for a boss's last word.
const SPOKEN_ENDING_DELAY_SECONDS: f32 = 3.4;
const SETTLED_SECONDS: f32 = 2.0;

#[derive(Clone)]
pub struct SorrowView {
    arena: ArenaView,
    models: SorrowModels,
    chest: ModelId,
    custom_hero: Option<Figure>,
    weapon: &'static Weapon,
    look: &'static PlaceLook,
    scenery: scenery::Scenery,
    remains: remains::Remains,
    talk: speech_box::SpeechBox,
    selected_upgrade: Option<usize>,
    gallery: gallery::GalleryState,
    hud: hud_state::HudState,
    last_boss_place: Vec2,
    phase: Phase,
    seconds: f32,
    /// Since the phase or the lesson last changed.
    phase_seconds: f32,
    room_seconds: f32,
    /// From 0 to 1: how far the camera has turned to the Tree.
    attention: f32,
    camera: camera::FightCamera,
    entrance: Option<entrance::Entrance>,
    allows_motion: bool,
}

impl View for SorrowView {
    type Run = Sorrow;
    const PACK: Option<Pack> = Some(assets::SORROW);

    fn load(models: &mut Models) -> Result<Self, ModelError> {
        let (own, tables) = (SorrowModels::load(models)?, &Sorrow::newest().tables);
        let mut arena = ArenaView::new(own.heroes.all[0], own.enemies.all.clone(), own.shard);
        (arena.orb_style, arena.bar_colour) = ((SHARD_LIGHT, Cue::Shard), BAR_COLOUR);
        Ok(Self {
            arena,
            models: own,
            chest: models.add(embedded_model!("chest")?),
            custom_hero: None,
            weapon: &tables.weapons.rows()[0],
            look: &tables.limbo.look,
            scenery: scenery::Scenery::load(models)?,
            remains: Default::default(),
            talk: Default::default(),
            selected_upgrade: None,
            gallery: Default::default(),
            hud: Default::default(),
            last_boss_place: Vec2::ZERO,
            phase: Phase::Calm,
            seconds: 0.0,
            phase_seconds: 0.0,
            room_seconds: 0.0,
            attention: 0.0,
            camera: Default::default(),
            entrance: None,
            allows_motion: true,
        })
    }

    fn take_late_model(&mut self, models: &mut Models) -> bool {
        let Some(place) = self.models.take_late_enemy(models) else { return false };
        self.arena.enemy_figures[place] = self.models.enemies.all[place];
        true
    }

    fn begin(&mut self, run: &Sorrow) {
        self.enter_room(run);
        (self.phase, self.room_seconds) = (run.phase, SETTLED_SECONDS);
        (self.talk, self.selected_upgrade, self.attention) =
            (Default::default(), None, f32::from(is_with_the_tree(run)));
        self.phase_seconds = match run.phase {
            Phase::Triumph { ticks_left, .. } => sim::seconds(TRIUMPH_TICKS.saturating_sub(ticks_left)) as f32,
            Phase::Fighting => sim::seconds(run.room_ticks) as f32,
            _ if run.room_ticks > 0 => SETTLED_SECONDS,
            _ => 0.0,
        };
        (self.gallery, self.hud) = Default::default();
        self.hud.prompt_seconds = self.phase_seconds;
    }

    fn observe(&mut self, run: &Sorrow, feedback: &mut Feedback) {
        self.prepare(run);
        self.arena.observe(&run.arena, feedback);
        run.events.iter().for_each(|event| self.react(run, *event, feedback));
        self.trail_dash(run);
        self.scenery.keep_up(run);
        self.follow_entrance(run, feedback);
        let before = std::mem::replace(&mut self.phase, run.phase);
        if discriminant(&before) != discriminant(&run.phase) || run.events.contains(&SorrowEvent::Learned) {
            (self.phase_seconds, self.hud.prompt_seconds, self.talk, self.selected_upgrade) = Default::default();
        }
        if !run.is_waiting() {
            self.gallery = Default::default();
        }
        self.hud.observe(run);
    }

    fn animate(&mut self, run: &Sorrow, seconds: f32, feedback: &mut Feedback) {
        for clock in [&mut self.seconds, &mut self.phase_seconds, &mut self.room_seconds] {
            *clock += seconds;
        }
        let bearing = |index: usize| (facing(run, &run.foes[index]), react::wind_up(run, &run.foes[index]));
        self.arena.animate(&run.arena, !run.is_over() && !run.is_waiting(), seconds, feedback, bearing);
        self.remains.advance(seconds);
        self.attention += (f32::from(is_with_the_tree(run)) - self.attention) * easing(4.0, seconds);
        self.camera.follow(run, &self.arena, seconds);
        self.hud.pass_time(run, seconds);
        if let Some((_, lines)) = dialogue::speaking(run)
            && self.talk.advance(&lines, seconds)
            && is_with_the_tree(run)
            && (self.seconds * 9.0).fract() < seconds * 9.0
        {
            feedback.play(Cue::Voice);
        }
    }

    fn draw(&self, run: &Sorrow, lag: f32, aspect: f32, scene: &mut Scene) {
        let hero = run.arena.hero.position - run.arena.hero.step * lag;
        let death_fade = if run.phase == Phase::Dead { easing(1.6, self.phase_seconds) } else { 0.0 };
        scene.seconds = self.seconds;
        scene.camera = match run.journey {
            Some(_) => {
                let framing = self.turned_to_entrance(self.camera.framing(hero, aspect), hero, lag, aspect);
                framing.lerp(camera::at_death(hero, aspect), 1.0 - (1.0 - death_fade).powi(2)).camera()
            }
            None => limbo_camera::framing(hero, self.attention, aspect).camera(),
        };
        scene.grade = atmosphere::grade(self.scenery.theme);
        scene.grade.exposure *= easing(9.0, self.room_seconds);
        scene.grade.saturation *= 1.0 - 0.7 * death_fade;
        scene.ink = true;
        self.arena.make_room(scene);
        self.scenery.draw(scene);
        self.draw_fixtures(run, scene);
        self.draw_boons(run, hero, scene);
        self.arena.draw(&run.arena, lag, scene);
        // Last, so that no effect of the hero's covers a warning.
        self.draw_threats(run, lag, scene);
        atmosphere::draw(self.look, self.scenery.theme, aspect, scene);
        self.draw_entrance(run, lag, scene);
    }

    fn hero_figure(&self) -> Option<&Figure> {
        Some(&self.arena.hero_figure)
    }

    fn arrange(layout: &mut Layout, device: Device) {
        layout.lighten(device == Device::Touch);
    }

    fn hud(&self, run: &Sorrow, canvas: &mut Canvas<'_>) {
        hud::show(self, run, canvas);
    }

    fn controls(&self, run: &Sorrow, canvas: &mut Canvas<'_>) {
        // Only a finger needs them. For others they show cooldowns, and should hide no enemy.
        canvas.faded(if canvas.controls.device == Device::Touch { 1.0 } else { 0.75 }, |canvas| {
            hud::show_controls(run, canvas)
        });
    }

    fn input_context(&self, run: &Sorrow) -> InputContext {
        let ending_delay = if self.hud.subtitle.is_some() { SPOKEN_ENDING_DELAY_SECONDS } else { ENDING_DELAY_SECONDS };
        let closable = MenuKind::BUTTONS.closable(true);
        match run.phase {
            _ if run.is_reviewing => InputContext::Menu(closable),
            Phase::Calm | Phase::Fighting | Phase::Triumph { .. } => InputContext::RealTime,
            Phase::Choosing { .. } | Phase::Offering if self.phase_seconds < BOON_DELAY_SECONDS => {
                InputContext::RealTime
            }
            Phase::Dead if self.phase_seconds < ending_delay => InputContext::RealTime,
            Phase::Talking(_) => InputContext::Menu(closable),
            Phase::Tending | Phase::Remembering(_) | Phase::Shopping | Phase::Burdening => {
                InputContext::Prompt(closable)
            }
            Phase::Choosing { .. } | Phase::Offering | Phase::OfferingMercy => InputContext::Prompt(MenuKind::BUTTONS),
            Phase::Dead | Phase::Prevailed | Phase::Accepted => InputContext::Prompt(MenuKind::BUTTONS),
        }
    }

    fn modal(&mut self, run: &Sorrow, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
        if !canvas.controls.context.is_menu() {
            return match run.lesson {
                Some(_) => hud::offer_to_skip(canvas),
                None if run.can_review() => build_page::offer(run, canvas).map(ViewAction::Choose),
                None => None,
            };
        }
        if let Some((speaker, lines)) = dialogue::speaking(run) {
            return self.talk.show(speaker, &lines, canvas);
        }
        match run.phase {
            Phase::Choosing { offer } => cards::show(&offer.map(|boon| boon_cards::plain_card(run, boon)), canvas),
            Phase::Tending => upgrade_tree::show(run, &mut self.selected_upgrade, canvas),
            Phase::Dead | Phase::Prevailed | Phase::Accepted => screens::show_ending(run, canvas),
            _ => screens::show_page(run, &mut self.gallery, canvas).map(ViewAction::Choose),
        }
    }

    fn prefer(&mut self, _settings: &Settings, comfort: Comfort) {
        self.allows_motion = comfort.shake;
    }

    fn mood(&self, run: &Sorrow) -> Mood {
        let danger = if run.foes.iter().any(|foe| run.kind_of(foe).boss) {
            1.0
        } else {
            (0.35 * run.foes.len() as f32).min(1.0)
        };
        Mood {
            place: self.look.music.parse().unwrap_or(Place::Limbo),
            danger,
            muffled: run.is_reviewing
                || matches!(run.phase, Phase::Dead | Phase::Choosing { .. } | Phase::Offering | Phase::Remembering(_)),
        }
    }

    fn seconds_to_show(moment: &str) -> f32 {
        match moment {
            "dead" => SPOKEN_ENDING_DELAY_SECONDS + 0.7,
            "boon" | "talk" | "tree" | "ending" | "soul" | "rank" | "bargain" | "peddler" | "memory" => 2.0,
            "build" | "keepsakes" | "burdens" | "mercy" => 1.0,
            "cleared" | "limbo" | "signs" | "spring" => 0.55,
            _ => 0.1,
        }
    }

    fn set_mod_models(&mut self, models: &[ModModel]) {
        let own = &mut self.models;
        own.heroes.set_mods(models, |model| Some(model.figures[Slot::Hero as usize]));
        own.enemies.set_mods(models, |model| Some(model.figures[Slot::Enemy as usize]));
        [&mut own.weapons, &mut own.props].into_iter().for_each(|things| things.set_mods(models, |model| model.prop));
        self.arena.enemy_figures.clone_from(&own.enemies.all);
    }

    fn set_custom_model(&mut self, slot: Slot, custom_model: Option<Figure>) {
        match slot {
            Slot::Hero => self.custom_hero = custom_model,
            Slot::Enemy => self.arena.enemy_figures[0] = custom_model.unwrap_or(self.models.enemies.all[0]),
        }
        self.arm(self.weapon);
    }
}

/// Whether the hero is with the Tree.
fn is_with_the_tree(run: &Sorrow) -> bool {
    matches!(run.phase, Phase::Talking(_) | Phase::Tending | Phase::Accepted)
}

/// A boss turns a little toward the camera, so that its face shows. A charge goes straight.
fn facing(run: &Sorrow, foe: &Foe) -> Vec2 {
    let is_turned = foe.state != FoeState::Charging && looks_like_boss(run, foe);
    if is_turned { (foe.facing + Vec2::Y * 0.75).normalize_or(Vec2::Y) } else { foe.facing }
}

/// A boss's reflections pass for it, so nothing on screen may tell them apart.
fn looks_like_boss(run: &Sorrow, foe: &Foe) -> bool {
    let mut kinds = run.foes.iter().map(|other| run.kind_of(other));
    kinds.any(|kind| kind.boss && kind.look.model == run.kind_of(foe).look.model)
}

impl SorrowView {
    fn enter_room(&mut self, run: &Sorrow) {
        (self.room_seconds, self.phase_seconds, self.attention) = Default::default();
        self.look = run.tables().look_of(run.journey.map(|journey| journey.realm));
        self.scenery.enter(run);
        self.arena.effects.grave = [self.look.lamp_light * 0.12 + 0.1, self.look.lamp_light];
        self.last_boss_place = run.room.reward_spot;
        self.arm(run.weapon());
        self.arena.enter(&run.arena);
        self.arena.reserve(MAX_FOES);
        self.remains.clear();
        self.update_body_looks(run);
        (self.camera, self.entrance) = (camera::FightCamera::new(run, &self.arena), entrance::Entrance::of(run));
    }

    fn arm(&mut self, weapon: &'static Weapon) {
        self.weapon = weapon;
        self.arena.hero_figure = self.custom_hero.unwrap_or(*self.models.heroes.get(&weapon.look.hero));
        self.arena.swing_cue = react::cue(&weapon.look.sound);
    }
}
