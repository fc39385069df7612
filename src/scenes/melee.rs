//! A fight that never ends, with any number of orcs packed round the hero.

use crate::app::Game;
use crate::model::ModelError;
use crate::modes::Play;
use crate::modes::chamber::ChamberView;
use crate::render::Models;
use crate::sim::arena::Enemy;
use crate::sim::chamber::{Chamber, TUNING};
use crate::sim::{Input, Rng, Run, Stream};

/// Long enough for the crowd to press in and come to rest.
const SETTLING_TICKS: u32 = 300;
const ENDLESS_HP: f32 = 1e6;

pub const ATTACKING: Input = Input { attack: true, ..Input::IDLE };

pub fn run(orcs: usize) -> Chamber {
    let (mut run, mut rng) = (Chamber::new(1), Rng::new(1, Stream::Layout, [0; 2]));
    let arena = &mut run.arena;
    arena.enemies.clear();
    for _ in 0..orcs {
        let position = rng.direction() * 7.0 * rng.unit().sqrt();
        arena.enemies.spawn(Enemy { position, hp: ENDLESS_HP, speed: TUNING.orc_speed.at(20), damage: 0.0 });
    }
    arena.reserve();
    (0..SETTLING_TICKS).for_each(|_| run.step(ATTACKING));
    run
}

pub fn game(orcs: usize) -> Result<Game, ModelError> {
    let mut models = Models::default();
    let mode = Play::<ChamberView>::new(run(orcs), &mut models)?;
    Ok(Game::around(Box::new(mode), models, 1))
}
