//! Makes a picture or a clip of a run while the game goes on: a little in each frame, and never waiting for the GPU.
//!
//! Nothing is recorded during play. A twin of the mode plays the replay's last seconds again, to a renderer of its own.

use egui::{Align2, vec2};
use glam::UVec2;

use super::comfort;
use super::request::Request;
use super::switcher::TICKS_A_FRAME;
use crate::assets::PLAIN;
use crate::capture::{self, GifWriter, Picture};
use crate::input::Controls;
use crate::menus::home::NAME;
use crate::modes::{Controller, Loading, Mode, ModeInfo, RunSource};
use crate::render::{Gpu, Models, Offscreen, Quality, Reading, Scene};
use crate::replay::MAX_STEPS;
use crate::settings::{Comfort, Settings};
use crate::sim::{Input, TICK_SECONDS, TICKS_A_SECOND};
use crate::ui::theme::{self, GOLD};
use crate::ui::{Canvas, Interface, Screen};
use crate::view::Feedback;

const CLIP_TICKS: u32 = 10 * TICKS_A_SECOND;
/// A tick is also a GIF's unit of time.
const TICKS_A_PICTURE: u32 = 8;
/// A clip of a run that is over goes on for this long, to show the fall.
const AFTERMATH_TICKS: u32 = 152;
/// In pixels, and in the points that its HUD is laid out in.
const CLIP_SIZE: (UVec2, egui::Vec2) = (UVec2::new(480, 270), vec2(720.0, 405.0));
/// A larger picture would take long enough to compress that a browser would stutter.
const LONGEST_SIDE: f32 = 1920.0;

enum Subject {
    Picture,
    /// The replay is being verified, and the clip will end at this step.
    Rewinding(Option<Loading>, u32),
    Clip(Box<Clip>),
}

struct Clip {
    writer: GifWriter,
    last_step: u32,
    /// Those filmed, and all of them.
    ticks: [u32; 2],
}

pub struct Film {
    name: String,
    subject: Subject,
    mode: Box<dyn Mode>,
    models: Models,
    screen: Screen,
    comfort: Comfort,
    scene: Scene,
    interface: Interface,
    /// Made when there is first something to draw.
    camera: Option<Offscreen>,
    reading: Option<Reading>,
}

impl Film {
    pub fn picture(mode: &dyn Mode, models: &Models, settings: &Settings, comfort: Comfort, screen: &Screen) -> Self {
        let pixels = screen.pixels.as_vec2();
        let pixels = (pixels * (LONGEST_SIDE / pixels.max_element()).min(1.0)).round().as_uvec2().max(UVec2::ONE);
        let (driver, mut mode) = (mode.driver(), mode.twin());
        mode.prefer(settings, comfort);
        let (seconds, mut interface) = (driver.run().ticks() / TICKS_A_SECOND, Interface::new());
        interface.use_plain_typeface(settings.plain_typeface && PLAIN.is_here());
        Self {
            name: format!("{}-{}-{seconds}s", driver.run().ruleset().name, driver.recording().header.seed),
            subject: Subject::Picture,
            mode,
            models: models.clone(),
            screen: Screen { pixels, insets: [0.0; 4], ..*screen },
            comfort,
            scene: Scene { outlines: settings.outlines, ..Scene::default() },
            interface,
            camera: None,
            reading: None,
        }
    }

    /// Of the ten seconds that led up to where the run now stands.
    pub fn clip(mode: &dyn Mode, models: &Models, settings: &Settings, comfort: Comfort) -> Result<Self, String> {
        let (driver, screen) = (mode.driver(), Screen { logical: CLIP_SIZE.1, ..Screen::plain(CLIP_SIZE.0) });
        let mut film = Self::picture(mode, models, settings, comfort, &screen);
        let (step, loading) = match (driver.controller(), driver.recording().steps()) {
            (Controller::Replay { step, .. }, _) => (step, None),
            (_, MAX_STEPS..) => return Err("this run has outlasted its replay, which a clip is made from".into()),
            (_, steps) => {
                (steps, Some((ModeInfo::of(driver.run().ruleset()).load_run)(RunSource::Watch(driver.replay()))?))
            }
        };
        if driver.run().ticks() == 0 {
            return Err("there is nothing to make a clip of yet".into());
        }
        film.subject = Subject::Rewinding(loading, step);
        Ok(film)
    }

    pub fn has_camera(&self) -> bool {
        self.camera.is_some()
    }

    pub fn progress(&self) -> Option<String> {
        match &self.subject {
            Subject::Picture => None,
            Subject::Rewinding(..) => Some("Making a clip… 0%".into()),
            Subject::Clip(clip) => Some(format!("Making a clip… {}%", 100 * clip.ticks[0] / clip.ticks[1])),
        }
    }

    /// Does one frame's share of the work. Returns the file to save, once there is one.
    pub fn advance(&mut self, gpu: &Gpu, quality: Quality) -> Result<Option<Request>, String> {
        if let Some(reading) = &self.reading {
            let Some(picture) = reading.poll() else { return Ok(None) };
            self.reading = None;
            if let Some(file) = self.take(&picture.map_err(|error| error.to_string())?)? {
                return Ok(Some(file));
            }
        }
        match &mut self.subject {
            Subject::Rewinding(loading, step) => {
                let step = *step;
                match loading
                    .take()
                    .map(|run| run.advance(&mut { TICKS_A_FRAME }))
                    .transpose()
                    .map_err(|fault| fault.to_string())?
                {
                    Some(Loading::Ready(driver)) => self.mode.set_driver(driver)?,
                    Some(verifying) => *loading = Some(verifying),
                    None => self.rewind(step)?,
                }
                return Ok(None);
            }
            Subject::Clip(clip) => clip.play_on(self.mode.as_mut()),
            Subject::Picture => {}
        }
        self.shoot(gpu, quality);
        Ok(None)
    }

    fn rewind(&mut self, last_step: u32) -> Result<(), String> {
        self.mode.seek(last_step);
        let run = self.mode.driver().run();
        let (aftermath, ticks_a_step) =
            (if run.is_over() { AFTERMATH_TICKS } else { 0 }, run.ruleset().about.ticks_a_step);
        let steps = ((CLIP_TICKS - aftermath) / ticks_a_step).min(last_step);
        self.mode.seek(last_step - steps);
        let pictures = (steps * ticks_a_step + aftermath).div_ceil(TICKS_A_PICTURE).max(1);
        let writer = GifWriter::new(self.screen.pixels.into(), pictures, TICKS_A_PICTURE as u16)?;
        self.subject = Subject::Clip(Box::new(Clip { writer, last_step, ticks: [0, pictures * TICKS_A_PICTURE] }));
        Ok(())
    }

    fn shoot(&mut self, gpu: &Gpu, quality: Quality) {
        self.mode.draw(0.0, self.screen.aspect(), &mut self.scene);
        if !self.comfort.flashes {
            comfort::remove_flashes(&mut self.scene);
        }
        let is_clip = matches!(self.subject, Subject::Clip(_));
        self.interface.pass_time(TICKS_A_PICTURE as f32 * TICK_SECONDS);
        let draw = |canvas: &mut Canvas<'_>| {
            canvas.damage_numbers = self.comfort.damage_numbers;
            self.mode.backdrop(canvas);
            self.mode.hud(canvas);
            // A clip travels far from the game, so it says where it is from.
            if is_clip {
                canvas.text(NAME, theme::title(19.0), canvas.layout.safe.right_bottom(), Align2::RIGHT_BOTTOM, GOLD);
            }
        };
        let (controls, feedback) = (&mut Controls::default(), &mut Feedback::new());
        let overlay = self.interface.frame(&self.screen, self.scene.camera, controls, feedback, draw);
        // The preset is the game's own, whose shaders the driver has compiled already.
        let camera = self
            .camera
            .get_or_insert_with(|| Offscreen::new(gpu.clone(), self.screen.pixels, Quality::new(quality.preset)));
        camera.draw(&self.scene, &self.models, Some(overlay));
        self.reading = Some(camera.begin_reading());
    }

    fn take(&mut self, picture: &Picture) -> Result<Option<Request>, String> {
        if let Subject::Clip(clip) = &mut self.subject {
            clip.writer.add(picture)?;
            if clip.ticks[0] < clip.ticks[1] {
                return Ok(None);
            }
        }
        let (extension, bytes) = match std::mem::replace(&mut self.subject, Subject::Picture) {
            Subject::Clip(clip) => ("gif", clip.writer.finish()?),
            _ => ("png", capture::png(picture)?),
        };
        Ok(Some(Request::SaveFile { name: format!("{}.{extension}", self.name), bytes }))
    }
}

impl Clip {
    /// By one picture's time.
    fn play_on(&mut self, mode: &mut dyn Mode) {
        let (ticks_a_step, mut unheard) = (mode.driver().run().ruleset().about.ticks_a_step, Feedback::new());
        for tick in self.ticks[0]..self.ticks[0] + TICKS_A_PICTURE {
            let has_more =
                matches!(mode.driver().controller(), Controller::Replay { step, .. } if step < self.last_step);
            if has_more && tick.is_multiple_of(ticks_a_step) {
                mode.step(Input::default(), &mut unheard);
            }
            mode.animate(TICK_SECONDS, &mut unheard);
        }
        self.ticks[0] += TICKS_A_PICTURE;
    }
}
