//! A boss's entrance. It takes the time that the rules already give a boss to arrive, when it can neither act nor be hurt.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::{SorrowView, camera, react, styles};
use crate::model::Role;
use crate::render::{Lamp, Scene, Shape, Sprite};
use crate::sim::TICK_SECONDS;
use crate::sim::sorrow::ai::ARRIVAL_TICKS;
use crate::sim::sorrow::tables::{Arrival, EnemyLook};
use crate::sim::sorrow::{Foe, FoeState, Sorrow};
use crate::sound::Cue;
use crate::text::capitalised;
use crate::ui::Canvas;
use crate::view::{BodyLook, DECAL_HEIGHT, Feedback, Framing, Speck, Style, above, smoothstep};

/// When the boss may first act. By then the camera is back with the hero.
pub const SECONDS: f32 = (2 * ARRIVAL_TICKS) as f32 * TICK_SECONDS;
/// When its feet meet the ground.
const LANDING_SECONDS: f32 = 0.75;
/// Its name has faded before the shortest warning could run out.
const NAME_SECONDS: [f32; 2] = [0.3, SECONDS + 0.6];
const RUBBLE: Vec3 = Vec3::new(0.12, 0.11, 0.11);

#[derive(Clone, Copy)]
pub struct Entrance {
    boss: Foe,
    place: Vec2,
    seconds: f32,
}

/// How long a boss has been making its entrance, if it is. Later arrivals, as among its reflections, are not one.
fn seconds_in(run: &Sorrow, foe: &Foe) -> Option<f32> {
    let is_entering = run.kind_of(foe).boss && foe.state == FoeState::Arriving && foe.turn == 0;
    is_entering.then(|| (SECONDS - foe.timer_ticks as f32 * TICK_SECONDS).max(0.0))
}

/// A body of this height, as far as it has arrived.
pub fn pose(run: &Sorrow, foe: &Foe, height: f32, body: BodyLook) -> BodyLook {
    let Some(seconds) = seconds_in(run, foe) else { return body };
    let (left, body) = (1.0 - (seconds / LANDING_SECONDS).min(1.0), BodyLook { lift: 0.0, ..body });
    match run.kind_of(foe).look.arrival {
        Arrival::Rise => BodyLook { lift: -height * left * left.sqrt(), ..body },
        Arrival::Fall => BodyLook { lift: 22.0 * left * (2.0 - left), ..body },
        Arrival::Descend => BodyLook { lift: 9.0 * left * left, ..body },
        Arrival::Whirl => BodyLook { spin: 3.0 * TAU * left * left, presence: 1.0 - 0.99 * left * left, ..body },
        Arrival::Gather => BodyLook { crumble: left, ..body },
    }
}

impl Entrance {
    pub fn of(run: &Sorrow) -> Option<Self> {
        let mut foes = run.foes.iter().zip(&run.arena.enemies.position);
        foes.find_map(|(boss, place)| Some(Self { boss: *boss, place: *place, seconds: seconds_in(run, boss)? }))
    }

    /// How far the scene has turned to the boss, from 0 to 1.
    fn attention(self, lag: f32) -> f32 {
        let seconds = self.seconds - lag * TICK_SECONDS;
        smoothstep(0.0, 0.55, seconds) - smoothstep(SECONDS - 0.55, SECONDS, seconds)
    }

    /// A hint for a player who has lost to it takes its epithet's place.
    pub fn show_name(self, run: &Sorrow, hint: Option<String>, canvas: &mut Canvas<'_>) {
        let (kind, [from, to]) = (run.kind_of(&self.boss), NAME_SECONDS);
        canvas.title_card(
            &capitalised(&kind.title),
            hint.as_ref().unwrap_or(&kind.look.epithet),
            self.seconds - from,
            to - from,
        );
    }
}

impl SorrowView {
    fn entrance_style(&self, look: &EnemyLook) -> Style {
        Style(styles::motif_of(react::cue(&look.arrival_sound)), look.light.unwrap_or(self.look.enemy_light))
    }

    /// Call after every tick.
    pub(super) fn follow_entrance(&mut self, run: &Sorrow, feedback: &mut Feedback) {
        let before = self.entrance.map(|entrance| entrance.seconds);
        let later = self.entrance.map(|entrance| Entrance { seconds: entrance.seconds + TICK_SECONDS, ..entrance });
        self.entrance = Entrance::of(run).or(later).filter(|entrance| entrance.seconds < NAME_SECONDS[1]);
        let Some(Entrance { boss, place, seconds }) = self.entrance else { return };
        let (kind, passes) = (run.kind_of(&boss), |mark| before.is_none_or(|before| before < mark) && mark <= seconds);
        let (style, effects) = (self.entrance_style(&kind.look), &mut self.arena.effects);
        let is_heavy = matches!(kind.look.arrival, Arrival::Rise | Arrival::Fall);
        if before.is_none() {
            feedback.play(if is_heavy { Cue::Burrow } else { Cue::Blink });
        }
        if kind.look.arrival == Arrival::Rise && [0.1, 0.3, 0.5].into_iter().any(passes) {
            effects.rubble(place + Vec2::from_angle(10.0 * seconds) * kind.radius, RUBBLE);
            feedback.shake(0.08);
        }
        if passes(LANDING_SECONDS) {
            effects.arrival(place, kind.radius, style, is_heavy);
            self.arena.body(boss.id).animator.strike(Role::Cast, Vec2::Y, 1.0);
            feedback.shake(if is_heavy { 0.4 } else { 0.15 });
            feedback.rumble = 0.8;
            feedback.play(Cue::Roar);
            feedback.play(if is_heavy { Cue::Slam } else { react::cue(&kind.look.arrival_sound) });
        }
    }

    /// With reduced motion the camera stays where it is.
    pub(super) fn turned_to_entrance(&self, framing: Framing, hero: Vec2, lag: f32, aspect: f32) -> Framing {
        let Some(entrance) = self.entrance.filter(|_| self.allows_motion) else { return framing };
        let height = self.arena.height_of(entrance.boss.id);
        framing.lerp(camera::portrait(entrance.place, height, hero, aspect), entrance.attention(lag))
    }

    /// A warm light on its face, and its own colour on the ground behind it.
    pub(super) fn light_boss(&self, look: &EnemyLook, place: Vec2, height: f32, strength: f32, scene: &mut Scene) {
        let key = (above(place + Vec2::new(-1.0, 2.4), 0.9 * height), Vec3::new(1.7, 1.55, 1.35), height + 2.0);
        for (position, colour, range) in [key, (above(place - Vec2::Y, 1.2), self.entrance_style(look).1 * 2.4, 6.0)] {
            scene.lamps.push(Lamp { position, colour: colour * strength, range });
        }
    }

    /// The room dims, and the boss stands in a shaft of its own light, with its motif circling in.
    pub(super) fn draw_entrance(&self, run: &Sorrow, lag: f32, scene: &mut Scene) {
        let Some(entrance @ Entrance { boss, place, seconds }) = self.entrance else { return };
        let (kind, attention) = (run.kind_of(&boss), entrance.attention(lag));
        let (style, height) = (self.entrance_style(&kind.look), self.arena.height_of(boss.id));
        scene.atmosphere.sun *= 1.0 - 0.5 * attention;
        scene.atmosphere.sky *= 1.0 - 0.35 * attention;
        scene.grade.vignette += 0.3 * attention;
        self.light_boss(&kind.look, place, height, 0.3 * attention, scene);
        let shaft = Sprite::particle(Shape::Beam, above(place - Vec2::Y * 2.0, 5.0), 2.6, style.1 * 0.3 * attention);
        scene.particles.push(Sprite { axis: Vec3::Y * 6.5, ..shaft });
        let sigil = Sprite::decal(Shape::Runes, above(place, DECAL_HEIGHT), kind.radius + 2.0, style.1 * 1.3);
        let axis = above(Vec2::from_angle(0.5 * seconds), 0.0);
        scene.decals.push(Sprite { axis, cover: 0.5, opacity: attention, ..sigil });
        for index in (0..22).filter(|_| seconds < LANDING_SECONDS) {
            let speck = Speck::new(index, 0.6, seconds);
            let round = Vec2::from_angle(TAU * speck.luck(0) + 2.5 * speck.age) * (4.5 - 3.6 * speck.age);
            let piece = style.piece(above(place + round, height * speck.luck(1) * speck.age + 0.2), 9.0 * speck.age);
            scene.particles.push(Sprite { opacity: speck.presence(), ..piece });
        }
    }
}
