//! The flags of every subcommand that diagnoses, and the progress bar.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mg_allocator::{keep_freed_memory, return_freed_memory};
use mg_analyze::{Analyzer, Diagnosis, Input, Moment, Options};

use super::capacity::Capacity;

/// Which rules to use.
#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleChoice {
    /// Also load the rules in this file or directory; one with a built-in id replaces it
    #[arg(long, value_name = "PATH")]
    pub rules: Vec<PathBuf>,
    /// Report only these rules; takes globs such as 'etcd-*'
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    pub only: Vec<String>,
    /// Do not report these rules; takes globs
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    pub skip: Vec<String>,
}

/// How to read and judge inputs.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub(super) struct Analysis {
    /// The shortest silence that counts as a gap
    #[arg(long, value_name = "DURATION", default_value = "2m", value_parser = gap)]
    gap: Duration,
    #[command(flatten)]
    capacity: Capacity,
    /// Show no progress
    #[arg(short, long)]
    pub quiet: bool,
    #[command(flatten)]
    choice: RuleChoice,
}

/// The time asked about.
#[derive(clap::Args)]
pub(super) struct When {
    /// From this time: 13:10 (UTC), 2024-10-24T13:10:00Z, or 90m before the gather
    #[arg(long, value_name = "TIME")]
    since: Option<Moment>,
    /// Up to this time
    #[arg(long, value_name = "TIME")]
    until: Option<Moment>,
}

impl When {
    pub(super) fn apply(&self, mut options: Options) -> Options {
        (options.since, options.until) = (self.since, self.until);
        options
    }
}

impl Analysis {
    pub(super) fn options(&self) -> Options {
        let mut options = Options::default();
        let RuleChoice { rules, only, skip } = &self.choice;
        (options.rules, options.only, options.skip) = (rules.clone(), only.clone(), skip.clone());
        (options.gap, options.jobs, options.raise_limits) =
            (self.gap, self.capacity.jobs(), self.capacity.raise_limits);
        options
    }

    /// Diagnoses one cluster, with a progress bar if standard error is a terminal.
    pub(super) fn run(&self, analyzer: &Analyzer, paths: &[PathBuf]) -> anyhow::Result<Diagnosis> {
        let inputs: Vec<Input> = paths
            .iter()
            .map(|path| if path.as_os_str() == "-" { Input::Stdin } else { Input::path(path) })
            .collect();
        keep_freed_memory();
        if self.quiet || !io::stderr().is_terminal() {
            return Ok(analyzer.analyze_in_stages(&inputs, &|_, _| {}, &return_freed_memory)?);
        }
        let unknown_length = ProgressStyle::with_template("{spinner} reading {bytes}")?;
        let known_length =
            ProgressStyle::with_template("{spinner} reading {wide_bar} {bytes} of {total_bytes}")?;
        let bar = ProgressBar::no_length()
            .with_style(unknown_length)
            .with_finish(ProgressFinish::AndClear);
        let show = |done, total: Option<u64>| {
            if let Some(total) = total.filter(|_| bar.length().is_none()) {
                bar.set_length(total);
                bar.set_style(known_length.clone());
            }
            bar.set_position(done);
        };
        Ok(analyzer.analyze_in_stages(&inputs, &show, &return_freed_memory)?)
    }
}

/// Activity is recorded to about ten seconds, so a shorter gap could not be measured.
fn gap(text: &str) -> Result<Duration, &'static str> {
    let gap = mg_logs::parse_duration(text).ok_or("write a duration like 90s, 5m or 1h")?;
    if gap < Duration::from_secs(15) {
        Err("the shortest gap that can be measured is 15s")
    } else {
        Ok(gap)
    }
}
