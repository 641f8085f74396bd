//! `mg-analyze describe`

use std::process::ExitCode;

use mg_views::Describe;

use super::query::{Lines, Objects, Origin};

const EXAMPLES: &str = "\
Examples:
  export MG_FROM=must-gather.tar.gz
  mg-analyze describe node master-0
  mg-analyze describe pod -n openshift-etcd etcd-master-0
  mg-analyze describe co/ingress deploy/router-default";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    objects: Objects,
    /// With =false, leave the events out
    #[arg(long, value_name = "BOOL", require_equals = true, num_args = 0..=1)]
    show_events: Option<Option<bool>>,
    #[command(flatten)]
    lines: Lines,
    #[command(flatten)]
    origin: Origin,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let query = Describe {
        selection: args.objects.selection(),
        hide_events: args.show_events == Some(Some(false)),
    };
    let filter = args.lines.filter();
    args.origin.ask(|source, output| filter.apply(output, |output| query.run(source, output)))?;
    Ok(ExitCode::SUCCESS)
}
