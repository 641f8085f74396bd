//! `mg-analyze etcd`

use std::process::ExitCode;

use mg_views::Etcd;

use super::answer::Answering;

const EXAMPLES: &str = "\
Examples:
  mg-analyze etcd --from must-gather.tar.gz
  mg-analyze etcd --from etcd-master-0.log --from etcd-master-1.log -f json";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    answering: Answering,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    args.answering.print(|source, output| Etcd.run(source, output))
}
