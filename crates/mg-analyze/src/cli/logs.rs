//! `mg-analyze logs`

use std::process::ExitCode;

use mg_query::{LabelSelector, Logs};

use super::query::{Lines, Namespace, Origin, Times};

const EXAMPLES: &str = "\
Examples:
  export MG_FROM=must-gather.tar.gz
  mg-analyze logs etcd-master-0 -c etcd --tail 50
  mg-analyze logs deploy/machine-api-controllers -c machine-controller --previous
  mg-analyze logs node/master-0 -u kubelet --since 30m
  mg-analyze logs --merge --node master-0 --since-time 13:05 --until 13:15";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// POD [CONTAINER], or TYPE/NAME... of pods, workloads, services and nodes
    #[arg(value_name = "POD")]
    arguments: Vec<String>,
    #[command(flatten)]
    namespace: Namespace,
    /// The container
    #[arg(short, long)]
    container: Option<String>,
    /// Every container of each pod, init containers too
    #[arg(long, conflicts_with = "container", value_name = "BOOL", require_equals = true, num_args = 0..=1)]
    all_containers: Option<Option<bool>>,
    /// Every pod of a workload, not just one
    #[arg(long)]
    all_pods: bool,
    /// Every pod with these labels
    #[arg(short = 'l', long)]
    selector: Option<LabelSelector>,
    /// Every log on this node: its pods, all their runs, and its journals
    #[arg(long, value_name = "NAME")]
    node: Option<String>,
    /// Only this unit of a node's journal, or `dmesg`; repeatable
    #[arg(short, long)]
    unit: Vec<String>,
    /// The container's run before the latest
    #[arg(short, long, value_name = "BOOL", require_equals = true, num_args = 0..=1)]
    previous: Option<Option<bool>>,
    /// Only the last N lines of each log, or of the merged view
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    tail: Option<i64>,
    #[command(flatten)]
    times: Times,
    /// Keep the time that the kubelet put before each line
    #[arg(long, value_name = "BOOL", require_equals = true, num_args = 0..=1)]
    timestamps: Option<Option<bool>>,
    /// Put the pod and container before each line
    #[arg(long)]
    prefix: bool,
    /// Interleave all runs of the selected logs by time, each line with its time and source
    #[arg(long)]
    merge: bool,
    #[command(flatten)]
    lines: Lines,
    #[command(flatten)]
    origin: Origin,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let query = Logs {
        arguments: args.arguments,
        namespace: args.namespace.chosen(),
        container: args.container,
        all_containers: is_on(args.all_containers),
        all_pods: args.all_pods,
        labels: args.selector.unwrap_or_default(),
        node: args.node,
        units: args.unit,
        previous: is_on(args.previous),
        // As in `oc`, -1 means all.
        tail: args.tail.and_then(|lines| lines.try_into().ok()),
        window: args.times.window(),
        timestamps: is_on(args.timestamps),
        prefix: args.prefix,
        merge: args.merge,
    };
    let filter = args.lines.filter();
    args.origin.ask(|source, output| filter.apply(output, |output| query.run(source, output)))?;
    Ok(ExitCode::SUCCESS)
}

/// `oc` takes both `--previous` and `--previous=true`.
fn is_on(switch: Option<Option<bool>>) -> bool {
    matches!(switch, Some(None | Some(true)))
}
