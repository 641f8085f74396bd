//! The flags of every subcommand that reads inputs.

#[derive(clap::Args)]
pub(super) struct Capacity {
    /// The number of threads [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Multiply every limit on the size and depth of inputs
    #[arg(long, value_name = "FACTOR", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub raise_limits: u64,
}

impl Capacity {
    /// Zero stands for one thread on each core.
    pub(super) fn jobs(&self) -> usize {
        self.jobs.map_or(0, usize::from)
    }
}
