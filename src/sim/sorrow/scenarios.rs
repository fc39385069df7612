//! Fights that are set up instead of played, for benchmarks.

use super::Sorrow;
use super::blows::Blow;
use super::entities::Origin;
use crate::sim::{Input, Run};

/// Long enough for a wave to arrive and close in.
const SETTLING_TICKS: u32 = 400;
const ENDLESS_HEALTH: f32 = 1e6;

impl Sorrow {
    /// The last room before the last boss, with the boons of the rooms before it. So many of its natives, taken in turn,
    /// press on a hero who cannot be hurt, and take a long time to kill.
    pub fn late_wave(seed: u64, enemies: usize) -> Self {
        let mut run = Self::newest().new_run(seed, &Default::default());
        run.skip_to(run.last_depth().unwrap_or(1) - 1);
        run.waves_left = 0;
        for native in run.realm().iter().flat_map(|realm| &realm.natives).cycle().take(enemies) {
            let spawn = run.free_spawn();
            let place = run.scattered(spawn, 2.0);
            run.summon(native.enemy.id, place, ENDLESS_HEALTH, false);
        }
        run.arena.hero.invulnerable_ticks = u32::MAX;
        (0..SETTLING_TICKS).for_each(|_| run.step(Input { attack: true, ..Input::IDLE }));
        run
    }

    /// Lands the weapon on every enemy, and lets the boons answer.
    pub fn strike_all(&mut self) {
        let (damage, from) = (self.arena.hero.stats.attack, self.arena.hero.position);
        self.land(Blow { damage, from, origin: Origin::Attack, ..Blow::default() }, |_, _| true);
        self.resolve_triggers();
    }
}
