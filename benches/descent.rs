//! The Descent's hot paths: making a floor, the field of view, a turn with 30 and with 300 enemies, and spreading terrain.

use std::hint::black_box;

use ashen_delve::internal::descent::{Command, Descent, Floor, Pos};
use ashen_delve::internal::{Input, Run};
use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

/// One floor of each biome.
const DEPTHS: [u8; 3] = [2, 5, 8];

fn generation(criterion: &mut Criterion) {
    let (mut group, tables) = (criterion.benchmark_group("descent/generation"), &Descent::newest().tables);
    for depth in DEPTHS {
        let mut seeds = (0..64).cycle();
        group.bench_function(BenchmarkId::from_parameter(depth), |bencher| {
            bencher.iter(|| Floor::generate(tables, seeds.next().unwrap_or(0), depth, None))
        });
    }
}

/// In an open hall, which is the worst case.
fn field_of_view(criterion: &mut Criterion) {
    let mut run = Descent::in_hall(1, 5);
    criterion.bench_function("descent/field_of_view", |bencher| bencher.iter(|| black_box(&mut run).cast_view()));
}

/// The hero steps, so the view is cast again, and no enemy has a path yet.
fn turn(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("descent/turn");
    for enemies in [30, 300] {
        let run = Descent::besieged(1, enemies);
        let step = |run: &mut Descent| run.step(Input::from(Command::Step(Pos::STEPS[0])));
        group.throughput(Throughput::Elements(enemies as u64));
        group.bench_function(BenchmarkId::from_parameter(enemies), |bencher| {
            bencher.iter_batched_ref(|| run.clone(), step, BatchSize::LargeInput)
        });
    }
}

/// Ten turns of fire running through grass, and of gas filling a hall.
fn terrain(criterion: &mut Criterion) {
    let run = Descent::wildfire(1);
    assert!(run.clone().spread_terrain(10) > 10 * run.clone().spread_terrain(0), "it must spread");
    criterion.bench_function("descent/spreading_terrain", |bencher| {
        bencher.iter_batched_ref(|| run.clone(), |run| run.spread_terrain(10), BatchSize::LargeInput)
    });
}

criterion_group!(benches, generation, field_of_view, turn, terrain);
criterion_main!(benches);
