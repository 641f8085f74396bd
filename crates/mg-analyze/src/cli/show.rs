//! `mg-analyze show`

use std::process::ExitCode;

use mg_query::{Reference, Show};

use super::query::{Context, Origin};

const CONTEXT_LINES: usize = 5;

const EXAMPLES: &str = "\
Examples:
  export MG_FROM=must-gather.tar.gz
  mg-analyze show namespaces/openshift-machine-api/apps/deployments.yaml:212
  mg-analyze show masters/kubelet_service.log:4000-4010 -C 20
  mg-analyze show etcd_info/endpoint_status.json";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// As a report or grep prints it, or any ending that only one path has; without a line, the whole file
    #[arg(required = true, value_name = "PATH:LINE")]
    references: Vec<Reference>,
    #[command(flatten)]
    context: Context,
    #[command(flatten)]
    origin: Origin,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (before, after) = args.context.lines(CONTEXT_LINES);
    let query = Show { references: args.references, before: before as u64, after: after as u64 };
    args.origin.ask(|source, output| query.run(source, output))?;
    Ok(ExitCode::SUCCESS)
}
