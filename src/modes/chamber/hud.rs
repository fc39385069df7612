//! The Chamber's HUD.

use glam::Vec2;

use super::ChamberView;
use crate::input::{Action, Controls, Device};
use crate::modes::chest;
use crate::sim::chamber::{Chamber, Phase};
use crate::ui::icons::Icon;
use crate::ui::theme::{BLUE, CORAL, CREAM, CYAN, GOLD, RED};
use crate::ui::widgets::Gauge;
use crate::ui::{Canvas, Interest};
use crate::view::easing;

/// The bars' shares as shown, which trail the true ones.
#[derive(Clone, Default)]
pub struct Gauges {
    drained_hp: f32,
    xp: f32,
}

impl Gauges {
    pub fn of(run: &Chamber) -> Self {
        let hero = &run.arena.hero;
        Self { drained_hp: hero.hp / hero.stats.max_hp, xp: run.xp as f32 / run.xp_threshold as f32 }
    }

    pub fn follow(&mut self, run: &Chamber, seconds: f32) {
        let truth = Self::of(run);
        self.drained_hp = (self.drained_hp - 0.22 * seconds).max(truth.drained_hp);
        self.xp += (truth.xp - self.xp) * easing(14.0, seconds);
    }
}

/// Rounded up, so that a living hero never reads 0.
pub fn health_reading(hp: f32, max_hp: f32) -> String {
    format!("{} / {max_hp}", hp.ceil())
}

pub fn show(view: &ChamberView, run: &Chamber, canvas: &mut Canvas<'_>) {
    let hero = &run.arena.hero;
    canvas.labels(view.arena.labels.all());
    canvas.keep_in_view(Interest::Hero, hero.position, view.arena.hero_figure.height);
    for orc in &run.arena.enemies.position {
        canvas.keep_in_view(Interest::enemy_among(run.arena.enemies.len()), *orc, view.arena.enemy_figures[0].height);
    }
    if matches!(run.phase, Phase::Cleared { .. }) {
        canvas.keep_in_view(Interest::Goal, Vec2::ZERO, chest::HEIGHT);
    }

    let [health, experience, tallies] = canvas.layout.panels;
    let gauge = Gauge {
        icon: Icon::Heart,
        name: "HP",
        reading: health_reading(hero.hp, hero.stats.max_hp),
        fill: hero.hp / hero.stats.max_hp,
        drain: view.gauges.drained_hp,
        colours: [RED, CORAL],
        alarm: view.arena.alarm(),
    };
    canvas.hud_panel("health", health, |canvas| canvas.gauge(health, &gauge));
    let reading = format!("{} / {}", run.xp, run.xp_threshold);
    let gauge = Gauge {
        icon: Icon::Gem,
        name: "XP",
        reading,
        fill: view.gauges.xp,
        drain: 0.0,
        colours: [BLUE, CYAN],
        alarm: 0.0,
    };
    canvas.hud_panel("experience", experience, |canvas| canvas.gauge(experience, &gauge));
    let figures = [
        ("Room", run.room.to_string(), CREAM),
        ("Level", run.level.to_string(), CREAM),
        ("Gold", run.gold.to_string(), GOLD),
    ];
    canvas.hud_panel("tallies", tallies, |canvas| canvas.tallies(tallies, &figures));

    // The first room's message is up from the first frame.
    let age = view.phase_seconds + if run.room == 1 && run.phase == Phase::Fighting { 0.3 } else { 0.0 };
    match run.phase {
        Phase::Fighting => canvas.message(&format!("Room {} — purge the chamber.", run.room), age, 3.0),
        Phase::Cleared { .. } => canvas.message("Chamber cleared — claim a boon.", age, 5.0),
        Phase::Choosing { .. } | Phase::Dead => {}
    }
}

pub fn hint(controls: &Controls) -> String {
    let attack = controls.prompt(Action::Attack);
    if controls.device == Device::Pad {
        let stick = if controls.bindings.swap_sticks { "right" } else { "left" };
        let buttons = controls.movement_prompt(|_| "the d-pad".into());
        return format!("Move with the {stick} stick or {buttons}. Hit {attack} to cleave nearby foes.");
    }
    let keys = controls.movement_prompt(|letters| format!("{letters}, arrows"));
    format!("Move with {keys}, or the touch joystick. Hit {attack} or Attack to cleave nearby foes.")
}

pub fn show_controls(run: &Chamber, canvas: &mut Canvas<'_>) {
    let hero = &run.arena.hero;
    canvas.hint(&hint(canvas.controls));
    let readiness = 1.0 - hero.cooldown_ticks as f32 / hero.stats.cooldown_ticks as f32;
    canvas.hud_panel("attack", canvas.layout.attack, |canvas| canvas.attack_button(readiness));
    canvas.joystick();
}

#[test]
fn the_hint_names_whatever_is_bound() {
    use winit::keyboard::KeyCode;

    use crate::input::{Bindings, Key};
    let (mut controls, mut bindings) = (Controls::default(), Bindings::default());
    controls.device = Device::Touch;
    assert_eq!(
        hint(&controls),
        "Move with WASD, arrows, or the touch joystick. Hit Space or Attack to cleave nearby foes."
    );
    controls.learn_key(KeyCode::KeyW, 'z');
    assert!(hint(&controls).starts_with("Move with ZQSD, arrows, or"));
    bindings.keys[Action::Up as usize][0] = Some(Key::Place(KeyCode::KeyI));
    bindings.keys[Action::Attack as usize][0] = Some(Key::Place(KeyCode::ShiftLeft));
    controls.set_bindings(bindings);
    assert!(hint(&controls).starts_with("Move with I Q S D, or the touch joystick. Hit Left Shift or"));
    controls.device = Device::Pad;
    assert_eq!(hint(&controls), "Move with the left stick or the d-pad. Hit A to cleave nearby foes.");
}
