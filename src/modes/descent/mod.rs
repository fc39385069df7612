//! How the Descent looks, sounds and is steered. Its rules are in `sim::descent`.
//!
//! The ASCII and the 3D view draw the same [`Sight`] in the same light. Neither ever holds up the next command: bodies
//! only hurry after where the rules already have them.

mod actor_drawing;
mod actors;
mod aim;
mod air;
mod ascii;
mod auras;
mod bolts;
mod camera;
mod cells;
mod commentary;
mod covers;
mod creation;
mod crest;
mod details;
mod dungeon;
mod elements;
mod features;
mod flash;
mod framing;
mod gear;
mod glow;
mod glyphs;
mod help;
mod help_rules;
mod hud;
mod in_view;
mod inventory;
mod landmarks;
mod light;
mod living_glyphs;
mod loot;
mod map;
mod marks;
mod models;
mod orders;
mod overlay;
mod pages;
mod pins;
mod projection;
mod quickbar;
mod quickslots;
mod react;
mod react_terrain;
mod recap;
mod scenery;
mod shortcuts;
mod signs;
mod songs;
mod spell_drawing;
mod spells;
mod stance_tray;
mod states;
mod surroundings;
mod terrain;
mod toolbar;
mod ui_state;
mod victory;
mod view_choice;
mod vitals;
mod warnings;
mod water;
mod ways;
mod zoom;

#[cfg(test)]
mod colour_tests;
#[cfg(test)]
mod spell_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod world_tests;

use egui::Color32;
use glam::{Vec2, Vec3};

use super::View;
use crate::action::ViewAction;
use crate::assets::{self, Pack};
use crate::input::{Action, Command, InputContext, MenuKind};
use crate::model::ModelError;
use crate::render::{Models, Scene};
use crate::settings::{Comfort, Settings};
use crate::sim::Input;
use crate::sim::descent::content::Colour;
use crate::sim::descent::{Attitude, Descent, Event, Phase, Pos, PromptKind, Sight};
use crate::sound::{Mood, Place};
use crate::ui::Canvas;
use crate::view::{Effects, Feedback, Figure, Labels, ModModel, Slot, easing, light_colour};
use shortcuts::PlayAction;
use ui_state::{CreationStep, Screen, UiState};

/// A cell's side, in metres.
const CELL: f32 = 1.5;
const RECAP_DELAY_SECONDS: f32 = 1.1;
const SETTLED_SECONDS: f32 = 2.0;

fn centre_of(pos: Pos) -> Vec2 {
    Vec2::new(pos.x as f32, pos.y as f32) * CELL
}

fn ui_colour([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

#[derive(Clone)]
pub struct DescentView {
    models: models::DescentModels,
    actors: actors::Actors,
    scenery: scenery::Scenery,
    effects: Effects,
    labels: Labels,
    refrain: songs::Refrain,
    flashes: Vec<flash::Flash>,
    spells: Vec<spells::Spell>,
    marks: marks::Marks,
    bolts: Vec<bolts::Bolt>,
    ui: UiState,
    commentary: commentary::Commentary,
    is_3d: bool,
    zoom: zoom::Zoom,
    asks_view: bool,
    wants_mercy: bool,
    allows_flashes: bool,
    /// What the view follows: the hero, or a cursor that has gone far from them.
    focus: Vec2,
    /// As it is, and as it is becoming.
    framing: [framing::Framing; 2],
    /// From 1 at a wound down to 0.
    pain: f32,
    seconds: f32,
    floor_seconds: f32,
    over_seconds: f32,
}

impl View for DescentView {
    type Run = Descent;
    const PACK: Option<Pack> = Some(assets::DESCENT);

    fn load(models: &mut Models) -> Result<Self, ModelError> {
        Ok(Self {
            models: models::DescentModels::load(models)?,
            actors: Default::default(),
            scenery: scenery::Scenery::load(models)?,
            effects: Effects::new(0),
            labels: Labels::new(),
            refrain: Default::default(),
            flashes: Vec::new(),
            spells: Vec::new(),
            marks: Default::default(),
            bolts: Vec::new(),
            ui: Default::default(),
            commentary: Default::default(),
            is_3d: false,
            zoom: zoom::Zoom::new(),
            asks_view: false,
            wants_mercy: false,
            allows_flashes: true,
            focus: Vec2::ZERO,
            framing: Default::default(),
            pain: 0.0,
            seconds: 0.0,
            floor_seconds: 0.0,
            over_seconds: 0.0,
        })
    }

    fn take_late_model(&mut self, models: &mut Models) -> bool {
        self.models.take_late_figure(models)
    }

    fn begin(&mut self, run: &Descent) {
        let sight = run.sight();
        self.enter_floor(&sight);
        self.scenery.advance(f32::MAX);
        self.actors.settle(&sight, &self.models);
        (self.ui, self.commentary, self.pain) = Default::default();
        self.ui.quickslots.follow(&sight);
        self.over_seconds = if matches!(sight.phase(), Phase::Dead(_) | Phase::Won) { SETTLED_SECONDS } else { 0.0 };
    }

    fn observe(&mut self, run: &Descent, feedback: &mut Feedback) {
        let sight = run.sight();
        self.commentary.is_due = true;
        self.actors.add_newly_seen(&sight);
        // The last turn's numbers would be taken for this one's.
        if sight.events().iter().any(|event| matches!(event, Event::Hurt { .. })) {
            self.labels.clear();
        }
        sight.events().iter().for_each(|event| self.react(&sight, event, feedback));
        self.refrain.follow(&sight, self.seconds, feedback);
        self.actors.follow(&sight);
        self.follow_scenery(&sight);
        self.framing[1] = self.wanted_framing(&sight);
        self.ui.quickslots.follow(&sight);
    }

    fn animate(&mut self, run: &Descent, seconds: f32, feedback: &mut Feedback) {
        self.seconds += seconds;
        self.floor_seconds += seconds;
        self.over_seconds += if matches!(run.sight().phase(), Phase::Dead(_) | Phase::Won) { seconds } else { 0.0 };
        self.pain = (self.pain - 2.5 * seconds).max(0.0);
        self.actors.advance(&self.models, seconds, feedback);
        self.scenery.advance(seconds);
        self.effects.advance(seconds);
        self.labels.advance(seconds);
        self.flashes.retain_mut(|flash| flash.advance(seconds));
        self.spells.retain_mut(|spell| spell.advance(seconds));
        self.marks.advance(seconds);
        self.bolts.retain_mut(|bolt| bolt.advance(seconds));
        self.ui.advance(seconds);
        let hero = run.sight().position();
        let cursor = self.ui.far_cursor(hero);
        self.focus = self.focus.lerp(centre_of(cursor.unwrap_or(hero)), easing(9.0, seconds));
        let wanted = if cursor.is_some() { Default::default() } else { self.framing[1] };
        self.framing[0].ease_toward(wanted, seconds);
    }

    fn draw(&self, run: &Descent, _lag: f32, aspect: f32, scene: &mut Scene) {
        let sight = run.sight();
        scene.seconds = self.seconds;
        self.set_camera_and_light(&sight, scene);
        if sight.phase() == Phase::Creating {
            match self.ui.sample_frame {
                Some(frame) => self.draw_sample_room(&sight, frame, aspect, scene),
                None => self.draw_portrait(&sight, aspect, scene),
            }
        } else if self.is_3d {
            self.draw_dungeon(&sight, scene);
            scene.ink = true;
            self.draw_song(&sight, scene);
            let first_particle = scene.particles.len();
            self.effects.draw(scene);
            self.marks.draw(&sight, scene);
            self.spells.iter().for_each(|spell| spell.draw(scene));
            self.bolts.iter().for_each(|bolt| bolt.draw(self.allows_flashes, scene));
            self.actors.keep_hero_clear(first_particle, &self.models, scene);
            warnings::draw(&sight, scene);
            self.actors.draw(sight.tables(), &self.models, scene);
        }
    }

    fn backdrop(&self, run: &Descent, canvas: &Canvas<'_>) {
        self.zoom.note_screen(&canvas.layout);
        if run.sight().phase() != Phase::Creating {
            self.draw_glyphs(&run.sight(), &self.projection(canvas), false, canvas);
        }
    }

    fn hud(&self, run: &Descent, canvas: &mut Canvas<'_>) {
        let sight = run.sight();
        if sight.phase() == Phase::Creating {
            return;
        }
        let projection = self.projection(canvas);
        self.draw_overlay(&sight, &projection, canvas);
        self.keep_in_view(&sight, &projection, canvas);
        // A number rises from where it is put. In ASCII it ends at its own cell's corner, and so hides no other letter.
        let aside = if self.is_3d { egui::Vec2::ZERO } else { egui::vec2(0.42, 0.1) * self.zoom.cell_points(false) };
        canvas.labels_by(self.labels.all(), |_, point| projection.point(point) + aside);
        self.show_hud(&sight, &projection, canvas);
    }

    fn input_context(&self, run: &Descent) -> InputContext {
        let (sight, ui) = (run.sight(), &self.ui);
        match (sight.phase(), ui.screen) {
            (Phase::Creating, _) => {
                InputContext::Menu(MenuKind::LIST.closable(ui.creation_step != CreationStep::Class))
            }
            // The player asked for it, so no press needs guarding but a second of the one that opened it.
            (Phase::Delving, _) if stance_tray::is_open(&sight) => InputContext::Menu(MenuKind::TRAY.closable(true)),
            (Phase::Delving, _) if sight.is_prompting() => {
                InputContext::Prompt(MenuKind::LIST.closable(sight.can_close_prompt()))
            }
            (Phase::Delving, Screen::Play) => InputContext::Grid,
            (Phase::Delving, Screen::Aim(_)) => InputContext::Targeting,
            (Phase::Delving, Screen::Pack(_)) => InputContext::Menu(MenuKind::LETTERED_LIST.closable(true)),
            (Phase::Delving, Screen::Map(_) | Screen::Assign(_) | Screen::Page(_)) => {
                InputContext::Menu(MenuKind::LIST.closable(true))
            }
            _ if self.over_seconds < RECAP_DELAY_SECONDS => InputContext::RealTime,
            _ => InputContext::Prompt(if ui.has_read_recap { MenuKind::BUTTONS } else { MenuKind::LIST }),
        }
    }

    fn modal(&mut self, run: &Descent, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
        let (sight, projection, ui) = (run.sight(), self.projection(canvas), &mut self.ui);
        self.commentary.speak(&sight, ui, canvas);
        let asked = || canvas.commands().iter().filter_map(|command| PlayAction::of(*command));
        ui.wants_other_view = asked().any(|action| action == PlayAction::OtherView);
        let closes = asked().any(|action| action.opens(ui.screen));
        match sight.phase() {
            Phase::Creating if ui.creation_step == CreationStep::View => {
                return view_choice::show(&sight, self.is_3d, ui, canvas);
            }
            Phase::Creating => creation::show(&sight, self.asks_view, ui, canvas),
            Phase::Dead(_) | Phase::Won if !canvas.controls.context.is_menu() => {}
            Phase::Dead(_) | Phase::Won => return recap::show(&sight, self.seconds, ui, canvas),
            Phase::Delving => match (sight.prompt(), ui.screen) {
                (Some(prompt), _) if stance_tray::is_open(&sight) => {
                    stance_tray::show(&prompt, &sight, &projection, ui, canvas)
                }
                (Some(prompt), _) if prompt.kind == PromptKind::GoOn => {
                    victory::show(&sight, &prompt, self.seconds, ui, canvas)
                }
                (Some(prompt), _) => inventory::show_prompt(&sight, &prompt, ui, canvas),
                (None, Screen::Play) => orders::play(&sight, &projection, self.is_3d, ui, canvas),
                (None, Screen::Aim(aim)) => aim.show(&sight, &projection, ui, canvas),
                (None, Screen::Pack(row)) => inventory::show(row, &sight, ui, canvas),
                (None, Screen::Assign(row)) => inventory::show_quickslots(row, &sight, ui, canvas),
                (None, Screen::Map(landmark)) => self.show_map(&sight, landmark, canvas),
                (None, Screen::Page(page)) => pages::show(page, &sight, ui, canvas),
            },
        }
        if closes {
            self.ui.screen = Screen::Play;
        }
        self.zoom.follow_pinch(canvas);
        let zoom = self.zoom.asked_for(canvas.controls.context.is_grid(), canvas);
        std::mem::take(&mut self.ui.wants_other_view).then_some(ViewAction::ToggleView).or(zoom)
    }

    fn while_watching(&self, canvas: &mut Canvas<'_>) -> Option<ViewAction> {
        (toolbar::view_switch(self.is_3d, canvas) || canvas.commands().contains(&Command::Action(Action::OtherView)))
            .then_some(ViewAction::ToggleView)
            .or_else(|| self.zoom.asked_for(true, canvas))
    }

    fn next_order(&mut self, run: &Descent) -> Option<Input> {
        run.order_for_mercy(self.wants_mercy).or_else(|| self.ui.next_command(&run.sight())).map(Input::from)
    }

    fn prefer(&mut self, settings: &Settings, comfort: Comfort) {
        (self.asks_view, self.wants_mercy) = (settings.ask_view, settings.descent_mercy);
        (self.is_3d, self.allows_flashes) = (settings.descent_3d, comfort.flashes);
        self.zoom.percent = settings.descent_zoom;
    }

    fn mood(&self, run: &Descent) -> Mood {
        let sight = run.sight();
        let hunters = sight.foes().iter().filter(|foe| foe.attitude == Attitude::Hunting).count();
        Mood {
            place: sight.biome().look.music.parse().unwrap_or(Place::Ruins),
            danger: if hud::boss(&sight).is_some() { 1.0 } else { (0.35 * hunters as f32).min(1.0) },
            muffled: matches!(sight.phase(), Phase::Dead(_)),
        }
    }

    fn seconds_to_show(moment: &str) -> f32 {
        match moment {
            "hit" | "wound" | "kill" | "trap" => 0.14,
            "fight" => 0.28,
            "ability" | "cast" | "shock" => 0.2,
            "fall" => 0.3,
            "boss" => 0.6,
            _ => 1.5,
        }
    }

    fn set_mod_models(&mut self, models: &[ModModel]) {
        self.models.gear.mod_models = models.to_vec();
    }

    fn set_custom_model(&mut self, slot: Slot, custom_model: Option<Figure>) {
        self.models.custom_models[slot as usize] = custom_model;
    }
}

impl DescentView {
    /// Until there is a hero to go down, the sample room stands in for the floor.
    fn follow_scenery(&mut self, sight: &Sight) {
        if sight.phase() == Phase::Creating {
            self.scenery.show_sample(&mut view_choice::sample_tiles(), sight.biome());
        } else {
            self.scenery.follow(sight);
        }
    }

    fn enter_floor(&mut self, sight: &Sight) {
        (self.actors, self.floor_seconds) = (Default::default(), 0.0);
        self.effects.clear();
        self.effects.grave = [Vec3::splat(0.16), Vec3::new(1.0, 0.45, 0.12)];
        self.labels.clear();
        self.flashes.clear();
        self.bolts.clear();
        self.spells.clear();
        self.marks = Default::default();
        self.actors.add_newly_seen(sight);
        self.follow_scenery(sight);
        self.cut_to(sight);
    }
}
