//! `mg-analyze upgrade`

use std::path::PathBuf;
use std::process::ExitCode;

use mg_views::Upgrade;

use super::answer::Answering;

const EXAMPLES: &str = "\
Examples:
  export MG_FROM=must-gather.tar.gz
  mg-analyze upgrade
  mg-analyze upgrade --to 4.18.9 --graph-data cincinnati-graph-data/";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// The version to update to, such as 4.18.9 or 4.18
    #[arg(long, value_name = "VERSION")]
    to: Option<String>,
    /// Add the known risks in this checkout or archive of openshift/cincinnati-graph-data
    #[arg(long, value_name = "PATH")]
    graph_data: Option<PathBuf>,
    #[command(flatten)]
    answering: Answering,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let view = Upgrade { to: args.to, graph_data: args.graph_data };
    args.answering.print(|source, output| view.run(source, output))
}
