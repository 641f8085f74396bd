//! Wall time and peak memory of whole commands.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use wait4::Wait4;

pub(crate) struct Call {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
}

/// Medians, but for the memory, which is the worst.
pub(crate) struct Comparison {
    pub seconds: f64,
    pub baseline: f64,
    pub ratio: f64,
    pub megabytes: u64,
}

/// Runs the two in turn, so that both meet the same load. The first turn only warms the caches.
pub(crate) fn compare(call: &Call, baseline: &Call, runs: usize) -> Result<Comparison> {
    let turns =
        (0..=runs).map(|_| Ok((run(call)?, run(baseline)?.0))).collect::<Result<Vec<_>>>()?;
    let median = |figure: fn(f64, f64) -> f64| {
        let mut figures: Vec<f64> =
            turns[1..].iter().map(|&((own, _), baseline)| figure(own, baseline)).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    };
    Ok(Comparison {
        seconds: median(|own, _| own),
        baseline: median(|_, baseline| baseline),
        ratio: median(|own, baseline| own / baseline),
        megabytes: turns.iter().map(|((_, bytes), _)| bytes / 1_000_000).max().unwrap_or(0),
    })
}

fn run(call: &Call) -> Result<(f64, u64)> {
    let start = Instant::now();
    let usage = Command::new(&call.program)
        .args(&call.arguments)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?
        .wait4()?;
    ensure!(usage.status.success(), "{} failed", call.program.display());
    Ok((start.elapsed().as_secs_f64(), usage.rusage.maxrss))
}
