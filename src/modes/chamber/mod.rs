//! How the Chamber looks and sounds. Its rules are in `sim::chamber`.

mod boon_cards;
mod death;
mod hud;
mod scenery;
mod title;

use glam::{Vec2, Vec3};

use super::{View, cards, chest};
use crate::action::ViewAction;
use crate::assets::{Pack, embedded_model};
use crate::input::{InputContext, MenuKind};
use crate::model::{ModelError, Role};
use crate::render::{Grade, ModelId, Models, Scene, Shape, Sprite};
use crate::sim::chamber::{Boon, Chamber, Phase};
use crate::sim::{self, Rng, Run, Stream};
use crate::sound::{Cue, Mood, Place};
use crate::ui::Canvas;
use crate::view::{ArenaView, DECAL_HEIGHT, Feedback, Figure, GOLD_LIGHT, ModModel, Slot, Tone, above, easing, follow};

const STRIKER_LIGHT: Vec3 = Vec3::new(2.2, 0.12, 0.06);
const LEVEL_LIGHT: Vec3 = Vec3::new(0.25, 0.7, 1.0);
/// The lid is seen to open before the modal covers it.
const BOON_DELAY_SECONDS: f32 = 0.2;
const DEATH_DELAY_SECONDS: f32 = 1.3;
/// An orc raises its club inside this distance.
const WIND_UP_RANGE: f32 = 3.1;
const SETTLED_SECONDS: f32 = 2.0;
const GLIMMERS_A_SECOND: f32 = 14.0;

#[derive(Clone)]
pub struct ChamberView {
    arena: ArenaView,
    /// By [`Slot`]: those that a player's models stand in for.
    own_figures: [Figure; 2],
    mod_figures: [Option<Figure>; 2],
    scenery: scenery::Scenery,
    chest: ModelId,
    gauges: hud::Gauges,
    seconds: f32,
    /// Since the run's phase last changed.
    phase_seconds: f32,
    room_seconds: f32,
}

impl View for ChamberView {
    type Run = Chamber;
    const PACK: Option<Pack> = None;

    fn load(models: &mut Models) -> Result<Self, ModelError> {
        let hero = Figure::new(models.add(embedded_model!("ranger")?), models, Slot::Hero);
        let orc = Figure::new(models.add(embedded_model!("orc")?), models, Slot::Enemy);
        Ok(Self {
            arena: ArenaView::new(hero, vec![orc], models.add(embedded_model!("orb")?)),
            own_figures: [hero, orc],
            mod_figures: [None; 2],
            scenery: scenery::Scenery::load(models)?,
            chest: models.add(embedded_model!("chest")?),
            gauges: hud::Gauges::default(),
            seconds: 0.0,
            phase_seconds: 0.0,
            room_seconds: 0.0,
        })
    }

    fn begin(&mut self, run: &Chamber) {
        self.gauges = hud::Gauges::of(run);
        self.enter_room(run);
        // A run met part of the way through has its chest already standing and its room already lit.
        let elapsed = sim::seconds(run.ticks() - run.room_began_at_tick) as f32;
        self.room_seconds = if run.ticks() == 0 { 0.0 } else { elapsed.max(SETTLED_SECONDS) };
        self.phase_seconds = if run.phase == Phase::Fighting { elapsed } else { SETTLED_SECONDS };
    }

    fn observe(&mut self, run: &Chamber, feedback: &mut Feedback) {
        if run.events.took.is_some() {
            self.enter_room(run);
            self.arena.effects.fanfare(Vec2::ZERO, GOLD_LIGHT * 0.6);
            feedback.play(Cue::Boon);
        }
        self.arena.observe(&run.arena, feedback);
        if run.events.levels > 0 {
            let hero = run.arena.hero.position;
            self.arena.effects.fanfare(hero, LEVEL_LIGHT);
            self.arena.labels.add(above(hero, 3.0), Tone::Level(run.level));
            feedback.play(Cue::Level);
        }
        if run.events.phase_changed {
            self.phase_seconds = 0.0;
            match run.phase {
                Phase::Cleared { .. } => {
                    self.arena.effects.fanfare(Vec2::ZERO, GOLD_LIGHT);
                    self.arena.labels.add(above(Vec2::ZERO, 1.5), Tone::Gold(run.tuning().clear_gold.whole(run.room)));
                    feedback.play(Cue::Cleared);
                }
                Phase::Choosing { .. } => feedback.play(Cue::Chest),
                Phase::Fighting | Phase::Dead => {}
            }
        }
    }

    fn animate(&mut self, run: &Chamber, seconds: f32, feedback: &mut Feedback) {
        let passes = |clock: f32, mark: f32| clock <= mark && mark < clock + seconds;
        if passes(self.room_seconds, 0.7) {
            feedback.play(Cue::RoomStart);
        }
        let glimmer_due = (self.phase_seconds * GLIMMERS_A_SECOND).fract() + seconds * GLIMMERS_A_SECOND >= 1.0;
        if glimmer_due && matches!(run.phase, Phase::Cleared { .. } | Phase::Choosing { .. }) {
            self.arena.effects.glimmer(Vec2::ZERO, run.tuning().chest_range);
        }
        for clock in [&mut self.seconds, &mut self.phase_seconds, &mut self.room_seconds] {
            *clock += seconds;
        }
        let in_play = !run.is_over() && !run.is_waiting();
        let bearing = |index: usize| {
            let (toward, distance) =
                (run.arena.hero.position - run.arena.enemies.position[index]).normalize_and_length();
            (toward, (in_play && distance < WIND_UP_RANGE).then_some(Role::Windup))
        };
        self.arena.animate(&run.arena, in_play, seconds, feedback, bearing);
        self.gauges.follow(run, seconds);
    }

    fn draw(&self, run: &Chamber, lag: f32, aspect: f32, scene: &mut Scene) {
        let hero = &run.arena.hero;
        let death_fade = if run.is_over() { easing(1.6, self.phase_seconds) } else { 0.0 };
        scene.seconds = self.seconds;
        scene.camera = follow::camera(hero.position - hero.step * lag, aspect, 1.0 + 0.25 * death_fade);
        // Each room after the first fades in, which hides the change of scenery.
        let arrival = if run.room > 1 { easing(9.0, self.room_seconds) } else { 1.0 };
        scene.grade = Grade {
            exposure: arrival,
            saturation: 1.0 - 0.7 * death_fade,
            vignette: 0.45,
            bloom: 0.9,
            ..Grade::default()
        };
        scene.spare_ink = true;
        self.arena.make_room(scene);
        self.scenery.draw(scene);
        if matches!(run.phase, Phase::Cleared { .. } | Phase::Choosing { .. }) {
            chest::draw(self.chest, Vec2::ZERO, run.tuning().chest_range, run.is_waiting(), self.phase_seconds, scene);
        }
        self.mark_strikers(run, lag, scene);
        self.arena.draw(&run.arena, lag, scene);
        self.arena.point_out_hero(&run.arena, hero.position - hero.step * lag, 0.0, scene);
    }

    fn draw_title(&self, seconds: f32, aspect: f32, scene: &mut Scene) {
        title::draw(self, seconds, aspect, scene);
    }

    fn hero_figure(&self) -> Option<&Figure> {
        Some(&self.arena.hero_figure)
    }

    fn hud(&self, run: &Chamber, canvas: &mut Canvas<'_>) {
        hud::show(self, run, canvas);
    }

    fn controls(&self, run: &Chamber, canvas: &mut Canvas<'_>) {
        hud::show_controls(run, canvas);
    }

    fn input_context(&self, run: &Chamber) -> InputContext {
        let is_asking = match run.phase {
            Phase::Choosing { .. } => self.phase_seconds >= BOON_DELAY_SECONDS,
            Phase::Dead => self.phase_seconds >= DEATH_DELAY_SECONDS,
            Phase::Fighting | Phase::Cleared { .. } => false,
        };
        if is_asking { InputContext::Prompt(MenuKind::BUTTONS) } else { InputContext::RealTime }
    }

    fn modal(&mut self, run: &Chamber, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
        match run.phase {
            _ if !canvas.controls.context.is_menu() => None,
            Phase::Choosing { offer } => cards::show(&offer.map(|boon| boon_cards::card(run, boon)), canvas),
            Phase::Dead => death::show(run, canvas),
            _ => None,
        }
    }

    fn mood(&self, run: &Chamber) -> Mood {
        let engaged = run.arena.enemies.nearest(run.arena.hero.position, run.tuning().hero.aim_range).is_some();
        let danger = if run.phase != Phase::Fighting {
            0.0
        } else if engaged {
            1.0
        } else {
            0.6
        };
        Mood { place: Place::Chamber, danger, muffled: run.is_over() || run.is_waiting() }
    }

    fn seconds_to_show(moment: &str) -> f32 {
        match moment {
            "kill" | "level" => 0.2,
            "cleared" => 0.55,
            "boon" | "dead" => 2.0,
            _ => 0.08,
        }
    }

    fn set_mod_models(&mut self, models: &[ModModel]) {
        self.mod_figures = [(Slot::Hero, "ranger"), (Slot::Enemy, "orc")]
            .map(|(slot, name)| ModModel::find(models, name).map(|model| model.figures[slot as usize]));
    }

    fn set_custom_model(&mut self, slot: Slot, custom_model: Option<Figure>) {
        let figure = if slot == Slot::Hero { &mut self.arena.hero_figure } else { &mut self.arena.enemy_figures[0] };
        *figure = custom_model.or(self.mod_figures[slot as usize]).unwrap_or(self.own_figures[slot as usize]);
    }
}

impl ChamberView {
    /// An orc with its club raised has a red line round its feet, which firms as it comes within reach.
    fn mark_strikers(&self, run: &Chamber, lag: f32, scene: &mut Scene) {
        for index in (0..run.arena.enemies.len()).filter(|_| !run.is_over()) {
            let place = self.arena.place_of(&run.arena, index, lag);
            let opacity = (2.0 * (WIND_UP_RANGE - place.distance(run.arena.hero.position))).min(1.0);
            if opacity > 0.0 {
                let footing = Sprite::decal(Shape::Footing, above(place, DECAL_HEIGHT), 1.0, STRIKER_LIGHT);
                scene.decals.push(Sprite { cover: 1.0, opacity, ..footing });
            }
        }
    }

    fn enter_room(&mut self, run: &Chamber) {
        (self.room_seconds, self.phase_seconds) = (0.0, 0.0);
        self.scenery.arrange(Rng::new(run.seed, Stream::Cosmetic, [run.room, run.room_began_at_level]));
        self.arena.enter(&run.arena);
        self.arena.heavy_hits = run.boons[Boon::SharpenedEdge as usize] > 0;
    }
}
