//! What the benchmarks share: the word list, timing and seeded choices.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The list named by `WORDLADDER_BENCH_DICT`, or else the English one.
pub fn word_list() -> PathBuf {
    let default = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("dicts/english.txt");
    std::env::var_os("WORDLADDER_BENCH_DICT").map_or_else(default, PathBuf::from)
}

/// Numbers below a bound, the same in every run.
pub fn seeded_choices() -> impl FnMut(usize) -> usize {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    move |bound| (random.next_u64() % bound as u64) as usize
}

/// The median time of `runs` runs, and the last one's result. Dropping a result is not timed.
pub fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> (Duration, T) {
    let mut times = Vec::new();
    loop {
        let start = Instant::now();
        let result = black_box(work());
        times.push(start.elapsed());
        if times.len() >= runs {
            times.sort();
            return (times[times.len() / 2], result);
        }
    }
}

/// Prints one contender's time, and how many times longer that is than `ours`.
pub fn report(name: &str, time: Duration, ours: Duration) {
    println!(
        "  {name:<44}{:>11.3} ms {:>7.2}×",
        time.as_secs_f64() * 1e3,
        time.as_secs_f64() / ours.as_secs_f64()
    );
}
