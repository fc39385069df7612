//! The hot paths of the rules and of the renderer, each with 100, 1,000 and 10,000 orcs packed round the hero.

use std::hint::black_box;
use std::time::Duration;

use ashen_delve::internal::*;
use criterion::{Bencher, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use glam::{UVec2, Vec3, vec3};

const CROWDS: [usize; 3] = [100, 1_000, 10_000];
const FULL_HD: UVec2 = UVec2::new(1920, 1080);
const FRAME_SECONDS: f32 = 1.0 / 60.0;
const ORC: &[u8] = include_bytes!("../assets/models/orc.glb");

fn by_crowd<T>(
    criterion: &mut Criterion,
    name: &str,
    set_up: impl Fn(usize) -> T,
    time: impl Fn(&mut Bencher, &mut T),
) {
    by_each_of(&CROWDS, criterion, name, set_up, time);
}

/// Builds each crowd only if its benchmark is run, and only once.
fn by_each_of<T>(
    crowds: &[usize],
    criterion: &mut Criterion,
    name: &str,
    set_up: impl Fn(usize) -> T,
    time: impl Fn(&mut Bencher, &mut T),
) {
    let mut group = criterion.benchmark_group(name);
    for &orcs in crowds {
        let mut subject = None;
        group.throughput(Throughput::Elements(orcs as u64));
        group.bench_function(BenchmarkId::from_parameter(orcs), |bencher| {
            time(bencher, subject.get_or_insert_with(|| set_up(orcs)))
        });
    }
}

fn game(orcs: usize) -> Game {
    let mut game = melee::game(orcs).unwrap();
    for _ in 0..30 {
        game.update(FRAME_SECONDS);
    }
    game.build_scene(&Screen::plain(FULL_HD));
    game
}

fn cascades(game: &Game) -> Cascades {
    let budget = Quality::HIGH.budget();
    Cascades::fit(&game.scene.camera, 16.0 / 9.0, &game.scene.atmosphere, budget.cascades, budget.shadow_map_size)
}

fn views<'a>(cascades: &'a Cascades, lamps: &'a LampGrid) -> Views<'a> {
    Views { aspect: 16.0 / 9.0, pixels_high: FULL_HD.y, budget: Quality::HIGH.budget(), cascades, lamps }
}

fn rules(criterion: &mut Criterion) {
    by_crowd(criterion, "tick", melee::run, |bencher, run| bencher.iter(|| run.step(melee::ATTACKING)));
    by_crowd(criterion, "separation", melee::run, |bencher, run| {
        let mut separation = Separation::default();
        bencher.iter(|| separation.pushes(&run.arena.enemies.position, TUNING.arena_radius, TUNING.pursuit.spacing)[0]);
    });
    by_crowd(criterion, "cleave", melee::run, |bencher, run| {
        run.arena.hero.stats.attack = 0.0;
        bencher.iter(|| {
            run.arena.events.clear();
            run.arena.cleave();
        });
    });
    criterion.bench_function("a minute of the skilled bot", |bencher| {
        bencher.iter(|| play_out::<_, ()>(Chamber::new(black_box(1)), Skill::Skilled, 6000, |_, _| Ok(())));
    });
}

fn frames(criterion: &mut Criterion) {
    let (screen, unlit) = (Screen::plain(FULL_HD), LampGrid::default());
    // All of the processor's share of posing: the joints themselves are the GPU's work.
    by_crowd(criterion, "pose", game, |bencher, game| {
        bencher.iter(|| {
            game.current.mode.animate(FRAME_SECONDS, &mut game.feedback);
            game.build_scene(&screen);
        });
    });
    by_crowd(criterion, "cascade fitting", game, |bencher, game| bencher.iter(|| cascades(black_box(game))));
    by_crowd(criterion, "culling", game, |bencher, game| {
        let (mut batches, cascades) = (Batches::default(), cascades(game));
        bencher.iter(|| batches.cull(&game.scene, &game.models, &views(&cascades, &unlit)));
    });
    by_crowd(criterion, "instance packing", game, |bencher, game| {
        let mut batches = Batches::default();
        batches.cull(&game.scene, &game.models, &views(&cascades(game), &unlit));
        bencher.iter(|| batches.pack(&game.scene, &game.models));
    });
    by_crowd(criterion, "building a frame", game, |bencher, game| {
        let mut batches = Batches::default();
        bencher.iter(|| {
            game.current.mode.animate(FRAME_SECONDS, &mut game.feedback);
            game.build_scene(&screen);
            batches.build(&game.scene, &game.models, &views(&cascades(game), &unlit));
        });
    });
    by_crowd(criterion, "hud layout", game, |bencher, game| bencher.iter(|| game.lay_out_interface(&screen)));
}

/// Choosing the nearest, and binning them. They lie on a spiral that fills the view.
fn lamps(criterion: &mut Criterion) {
    let camera = Camera::looking_at(Vec3::ZERO, vec3(0.0, 17.0, 13.5), 36.0);
    let spiral = |count: usize| {
        let lamp = |index: usize| {
            let (turn, distance) = (index as f32 * 2.4, 14.0 * (index as f32 / count as f32).sqrt());
            Lamp { position: vec3(distance * turn.cos(), 1.5, distance * turn.sin()), colour: Vec3::ONE, range: 5.0 }
        };
        Vec::from_iter((0..count).rev().map(lamp))
    };
    by_each_of(&[16, 64, 640], criterion, "lamps", spiral, |bencher, lamps| {
        let mut grid = LampGrid::default();
        bencher.iter(|| grid.build(black_box(lamps), &camera, 16.0 / 9.0, Quality::HIGH.budget().lamps));
    });
}

fn models(criterion: &mut Criterion) {
    criterion.bench_function("model loading", |bencher| bencher.iter(|| Model::from_glb(black_box(ORC)).unwrap()));
    let orc = Model::from_glb(ORC).unwrap();
    let run = &orc.clips[orc.roles().clip(Role::Run).unwrap()];
    criterion.bench_function("one reference pose", |bencher| {
        bencher.iter(|| orc.skeleton.palette(&orc.pose(Some((run, black_box(0.3))))))
    });
}

/// Small, so that a CPU rasteriser can finish it; `ashen-delve bench` times full-size frames.
fn whole_frames(criterion: &mut Criterion) {
    let screen = Screen::plain(UVec2::new(320, 180));
    let set_up = |orcs| (game(orcs), Offscreen::new(Gpu::headless().unwrap(), screen.pixels, Quality::HIGH));
    // Run as a test, a minute of drawing the largest crowd would show nothing that the others do not.
    let crowds = if std::env::args().any(|flag| flag == "--bench") { &CROWDS[..] } else { &CROWDS[..2] };
    by_each_of(crowds, criterion, "offscreen frame", set_up, |bencher, (game, offscreen)| {
        bencher.iter(|| {
            game.update(FRAME_SECONDS);
            let overlay = game.compose(&screen);
            offscreen.draw(&game.scene, &game.models, Some(overlay));
            offscreen.wait(None).unwrap();
        });
    });
}

fn quick(samples: usize) -> Criterion {
    Criterion::default()
        .sample_size(samples)
        .warm_up_time(Duration::from_millis(400))
        .measurement_time(Duration::from_millis(1500))
}

criterion_group! { name = processor; config = quick(30); targets = rules, frames, lamps, models }
criterion_group! { name = graphics; config = quick(10); targets = whole_frames }
criterion_main!(processor, graphics);
