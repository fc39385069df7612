//! The camera in a realm: close on the hero, drawn toward the room and the fight, and wider for whoever is about to strike.

use glam::{Vec2, vec2};

use super::looks_like_boss;
use crate::sim::sorrow::room::{CELL, Tile, cells, centre_of};
use crate::sim::sorrow::{FoeState, Phase, Sorrow};
use crate::view::{ArenaView, Bounds, Framing, Window, easing};

const CLOSEST: Framing = Framing { focus: Vec2::ZERO, height: 10.8, pitch_degrees: 42.0, fov_degrees: 32.0 };
/// The most metres from the top of the screen to its foot: in a fight, and with a boss.
const WIDEST: [f32; 2] = [14.0, 16.0];
/// A quiet room is seen from this much further off, and a boss's arena a little.
const CALM_WIDENING: f32 = 0.22;
/// An upright screen draws back until it spans between these many metres across.
const NARROW_SPAN: [f32; 2] = [9.0, 13.5];
/// What the HUD leaves clear, on a wide screen and on an upright one.
const WINDOWS: [Window; 2] =
    [Window { sides: 0.78, top: 0.74, bottom: 0.78 }, Window { sides: 0.86, top: 0.7, bottom: 0.55 }];
/// However the fight pulls, the hero stays inside this.
const HERO_WINDOW: Window = Window { sides: 0.55, top: 0.62, bottom: 0.58 };
/// How much is shown beyond the floor. It is most to the north, where walls and landmarks stand.
const SURROUNDINGS: Bounds = Bounds { min: vec2(-2.5, -9.5), max: vec2(2.5, 1.8) };
/// As far as the fight allows, a boss's is seen this many metres further north, where its landmark stands.
const BOSS_LEAN: f32 = 4.0;
/// An enemy is framed from this near, or from the second while it attacks.
const NOTICE_METRES: [f32; 2] = [8.5, 14.0];
/// The frame opens quickly and closes slowly, so that it does not pump with every attack.
const OPENING_RATE: f32 = 5.0;
const CLOSING_RATE: f32 = 0.9;
/// In metres a second. A wave that appears far off must not snatch the camera back.
const FASTEST_EDGE: f32 = 7.5;

/// All that it remembers is in metres of ground, so it suits a screen of any shape.
#[derive(Clone, Default)]
pub struct FightCamera {
    floor: Bounds,
    /// Trails the hero a little, which softens a dash.
    anchor: Vec2,
    /// The ground that matters, measured from the hero. The second follows the first, so that no move starts with a jerk.
    action: [Bounds; 2],
    /// Each from 0 to 1.
    calm: f32,
    boss: f32,
}

impl FightCamera {
    /// Already settled on the room as it stands.
    pub fn new(run: &Sorrow, arena: &ArenaView) -> Self {
        let floor = cells().filter(|cell| run.room.tile(*cell) != Tile::Void);
        let floor = floor.map(|cell| Bounds::around(centre_of(cell), CELL / 2.0)).reduce(Bounds::union);
        let [calm, boss] = moods(run);
        let (anchor, action) = (run.arena.hero.position, [action(run, arena); 2]);
        Self { floor: floor.unwrap_or_default(), anchor, action, calm, boss }
    }

    pub fn follow(&mut self, run: &Sorrow, arena: &ArenaView, seconds: f32) {
        let ([calm, boss], wanted, [first, second]) = (moods(run), action(run, arena), self.action);
        let closed = first.lerp(wanted, easing(CLOSING_RATE, seconds));
        let opened = closed.union(first.lerp(wanted, easing(OPENING_RATE, seconds)));
        let stride = FASTEST_EDGE * seconds;
        let first = Bounds { min: opened.min.max(first.min - stride), max: opened.max.min(first.max + stride) };
        self.action = [first, second.lerp(first, easing(6.0, seconds))];
        self.anchor = self.anchor.lerp(run.arena.hero.position, easing(9.0, seconds));
        self.calm += (calm - self.calm) * easing(1.2, seconds);
        self.boss += (boss - self.boss) * easing(1.2, seconds);
    }

    pub fn framing(&self, hero: Vec2, aspect: f32) -> Framing {
        let (window, action) = (window(aspect), self.action[1].moved(self.anchor));
        // A wide screen has the boss's health along its foot.
        let window = Window { bottom: window.bottom.min(1.0 - 0.35 * self.boss), ..window };
        let least =
            spanning(CLOSEST.height, NARROW_SPAN[0], aspect) * (1.0 + CALM_WIDENING * self.calm.max(0.4 * self.boss));
        let most = spanning(WIDEST[0] + (WIDEST[1] - WIDEST[0]) * self.boss, NARROW_SPAN[1], aspect);
        let room = Bounds { min: self.floor.min + SURROUNDINGS.min, max: self.floor.max + SURROUNDINGS.max };
        // Each step overrules those before it.
        Framing { focus: action.min.midpoint(action.max) - Vec2::Y * BOSS_LEAN * self.boss, height: least, ..CLOSEST }
            .widened(action, window, aspect, most)
            .confined(room, aspect)
            .showing(action, window, aspect)
            .showing(standing(hero, 1.2, 2.0), HERO_WINDOW, aspect)
    }
}

/// Closes in on the fallen hero.
pub fn at_death(hero: Vec2, aspect: f32) -> Framing {
    Framing { focus: hero - Vec2::Y * 0.6, height: spanning(9.0, 7.5, aspect), ..CLOSEST }
}

/// Looks up at a boss of this height, with room above it for its name, and takes in the hero if they are near.
pub fn portrait(boss: Vec2, height: f32, hero: Vec2, aspect: f32) -> Framing {
    let window = Window { top: 0.42, ..window(aspect) };
    let low = Framing { focus: boss, height: spanning(8.5, 7.5, aspect), pitch_degrees: 30.0, ..CLOSEST };
    let body = Bounds::around(boss, 1.5).deepened(low.ground_behind(height, window) - 1.5);
    let both = body.union(Bounds::around(hero, 0.5));
    let low = low.widened(body, window, aspect, 30.0);
    low.widened(both, window, aspect, 1.2 * low.height).showing(both, window, aspect).showing(body, window, aspect)
}

fn window(aspect: f32) -> Window {
    WINDOWS[usize::from(aspect < 1.0)]
}

/// A height of view that spans at least this much each way, short of an absurd one on a sliver of a window.
fn spanning(down: f32, across: f32, aspect: f32) -> f32 {
    down.max(across / aspect.max(0.4))
}

/// The ground that a body and its footing take up on the screen.
fn standing(place: Vec2, radius: f32, height: f32) -> Bounds {
    Bounds::around(place, radius).deepened((CLOSEST.ground_behind(height, WINDOWS[0]) - radius).max(0.0))
}

/// Whether the room is calm, and whether it has a boss.
fn moods(run: &Sorrow) -> [f32; 2] {
    [run.phase != Phase::Fighting, run.foes.iter().any(|foe| run.kind_of(foe).boss)].map(f32::from)
}

/// From the hero: the room to move in, the enemies that matter, and whatever waits to be taken near by.
fn action(run: &Sorrow, arena: &ArenaView) -> Bounds {
    let hero = run.arena.hero.position;
    let mut action = standing(Vec2::ZERO, 2.6, 2.6);
    let nearest = run.arena.enemies.position.iter().map(|place| place.distance(hero)).fold(f32::MAX, f32::min);
    for (foe, place) in run.foes.iter().zip(&run.arena.enemies.position) {
        let is_striking = matches!(foe.state, FoeState::Warning | FoeState::Charging);
        let (offset, notice) = (*place - hero, NOTICE_METRES[usize::from(is_striking)]);
        if offset.length() <= notice.max(nearest + 0.01) || looks_like_boss(run, foe) {
            let offset = offset.clamp_length_max(NOTICE_METRES[1]);
            action = action.union(standing(offset, run.kind_of(foe).radius + 0.3, arena.height_of(foe.id)));
        }
    }
    let signs = run.signs().iter().map(|sign| sign.position).filter(|_| run.taken_sign().is_none());
    let goals = signs.chain(run.has_reward().then_some(run.room.reward_spot)).map(|place| place - hero);
    let near = goals.filter(|offset| offset.length() < NOTICE_METRES[1]);
    near.fold(action, |action, offset| action.union(standing(offset, 0.8, 2.4)))
}
