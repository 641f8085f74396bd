//! `mg-analyze machineconfig`

use std::process::ExitCode;

use anyhow::Context;
use mg_views::MachineConfig;

use super::answer::Answering;

const EXAMPLES: &str = "\
Examples:
  export MG_FROM=must-gather.tar.gz
  mg-analyze machineconfig show worker
  mg-analyze machineconfig show 99-worker-chrony /etc/chrony.conf
  mg-analyze machineconfig diff rendered-worker-6b0c rendered-worker-55c0";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// What to do
    action: Action,
    /// A MachineConfig, the start of its name, or a pool for the config that it rolls out
    name: String,
    /// For show, the file or unit to print; for diff, the later MachineConfig
    #[arg(value_name = "FILE|NAME")]
    second: Option<String>,
    #[command(flatten)]
    answering: Answering,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Action {
    /// List its files, units and settings, or print one of them
    Show,
    /// Say what changes from one to another
    Diff,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let view = match args.action {
        Action::Show => MachineConfig::Show { name: args.name, part: args.second },
        Action::Diff => {
            let new = args.second.context("diff takes two MachineConfigs")?;
            MachineConfig::Diff { old: args.name, new }
        }
    };
    args.answering.print(|source, output| view.run(source, output))
}
