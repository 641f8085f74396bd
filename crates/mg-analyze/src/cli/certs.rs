//! `mg-analyze certs`

use std::process::ExitCode;
use std::time::Duration;

use mg_views::Certs;

use super::answer::Answering;

const EXAMPLES: &str = "\
Examples:
  mg-analyze certs --from must-gather.tar.gz
  mg-analyze certs --from must-gather.tar.gz --expiring 30d";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// Only those that have expired, or will within this time of the gather: 48h, 30d
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    expiring: Option<Duration>,
    #[command(flatten)]
    answering: Answering,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let view = Certs { expiring: args.expiring };
    args.answering.print(|source, output| view.run(source, output))
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    mg_logs::parse_duration(text).ok_or("write a duration like 48h or 30d")
}
