//! What a bot may know: the things on a player's screen, and nothing of dice or of what an enemy will do next.

use glam::Vec2;

use super::super::ai::CHARGE_SPEED;
use super::super::movement::GLASS_TICKS;
use super::super::tables::{Effect, EnemyKind, Hazard};
use super::super::{FoeState, Sorrow, is_warded};
use crate::sim::TICK_SECONDS;
use crate::sim::arena::Zone;

#[derive(Clone, Copy)]
pub struct Seen {
    pub kind: &'static EnemyKind,
    pub is_warded: bool,
    pub position: Vec2,
    pub facing: Vec2,
    pub state: FoeState,
    pub is_present: bool,
    pub is_exposed: bool,
    pub has_loot: bool,
}

/// Something that will hurt.
#[derive(Clone, Copy)]
pub struct Danger {
    pub zone: Zone,
    pub velocity: Vec2,
    /// It hurts between these two moments, in seconds from the sight.
    pub during: [f32; 2],
    /// The same for as long as the danger lasts.
    pub identity: u32,
}

#[derive(Default)]
pub struct Sight {
    pub room: u32,
    pub hero: Vec2,
    pub speed: f32,
    pub foes: Vec<Seen>,
    pub dangers: Vec<Danger>,
    pub hearts: Vec<Vec2>,
    pub is_hurt: bool,
    pub has_heavy: bool,
    pub ground_hurts: bool,
}

impl Sight {
    pub fn of(run: &Sorrow) -> Self {
        let (hero, bodies) = (&run.arena.hero, run.foes.iter().zip(&run.arena.enemies.position));
        let identity = |point: Vec2| point.x.to_bits().rotate_left(9) ^ point.y.to_bits();
        // A warning that follows is nothing to run from until it stops.
        let threats =
            run.threats.iter().filter(|threat| threat.effect.is_harmful() && threat.follow_ticks == 0).map(|threat| {
                let (due, identity) = (threat.ticks_left as f32 * TICK_SECONDS, identity(threat.zone.origin));
                let lasts = match threat.effect {
                    Effect::Charge => threat.zone.reach / CHARGE_SPEED,
                    Effect::Shoot => 0.4,
                    _ => 0.0,
                };
                Danger { zone: threat.zone, velocity: Vec2::ZERO, during: [due, due + lasts], identity }
            });
        let moving = |centre, radius, velocity: Vec2| Danger {
            zone: Zone::circle(centre, radius),
            velocity,
            during: [0.0, 9.0],
            identity: identity(velocity),
        };
        let shots = run.shots.iter().filter(|shot| shot.is_hostile());
        let shots = shots
            .map(|shot| moving(shot.position, run.tables().missiles[shot.missile].radius, shot.velocity(run.tables())));
        let charges = bodies.clone().filter(|(foe, _)| foe.state == FoeState::Charging);
        let charges = charges.map(|(foe, at)| moving(*at, run.kind_of(foe).radius, foe.facing * CHARGE_SPEED));
        let fires = run.fires.iter().map(|fire| Danger {
            identity: identity(fire.zone.origin),
            ..moving(fire.zone.origin, fire.zone.reach - 0.3, Vec2::ZERO)
        });
        Self {
            room: run.rooms_entered,
            hero: hero.position,
            speed: hero.stats.speed * run.chilled_speed(),
            foes: bodies
                .map(|(foe, at)| Seen {
                    kind: run.kind_of(foe),
                    is_warded: is_warded(run.kind_of(foe), &run.foes),
                    position: *at,
                    facing: foe.facing,
                    state: foe.state,
                    is_present: foe.is_present(),
                    is_exposed: foe.is_exposed(),
                    has_loot: foe.loot > 0,
                })
                .collect(),
            dangers: threats.chain(shots).chain(charges).chain(fires).collect(),
            hearts: run.hearts.clone(),
            is_hurt: hero.hp < hero.stats.max_hp,
            has_heavy: run.heavy_damage().is_some() && run.combo.heavy_cooldown_ticks == 0,
            ground_hurts: match run.realm().map(|realm| realm.hazard) {
                Some(Hazard::Glass) => run.glass_ticks() >= GLASS_TICKS[0],
                hazard => hazard == Some(Hazard::Lava),
            },
        }
    }
}
