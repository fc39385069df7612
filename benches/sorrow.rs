//! The Sorrow's hot paths in a late wave, with 15 enemies and with 150, which is the most that a room holds.

use ashen_delve::internal::{Run, Sorrow, melee};
use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

/// Each draws other boons.
const SEEDS: [u64; 4] = [1, 2, 3, 4];

fn by_wave(criterion: &mut Criterion, name: &str, work: fn(&mut Sorrow)) {
    let mut group = criterion.benchmark_group(name);
    for enemies in [15, 150] {
        let runs = SEEDS.map(|seed| Sorrow::late_wave(seed, enemies));
        assert!(runs.iter().all(|run| run.foes.len() >= enemies / 2 && run.held.len() > 5), "the wave must last");
        group.throughput(Throughput::Elements(enemies as u64));
        group.bench_function(BenchmarkId::from_parameter(enemies), |bencher| {
            bencher.iter_batched_ref(|| runs.clone(), |runs| runs.iter_mut().for_each(work), BatchSize::LargeInput)
        });
    }
}

fn waves(criterion: &mut Criterion) {
    // A second of each run, so that attacks, pulses and statuses all come round: 400 ticks in all.
    by_wave(criterion, "sorrow/400_ticks", |run| (0..100).for_each(|_| run.step(melee::ATTACKING)));
    by_wave(criterion, "sorrow/triggers", Sorrow::strike_all);
}

criterion_group!(benches, waves);
criterion_main!(benches);
