//! `mg-analyze events`

use std::process::ExitCode;

use mg_views::{Events, Format};

use super::query::{Namespace, Origin, Times};

const EXAMPLES: &str = "\
Examples:
  export MG_FROM=must-gather.tar.gz
  mg-analyze events --types Warning --since 30m
  mg-analyze events -n openshift-ingress --for deploy/router-default
  mg-analyze events --for node/master-0 --since-time 13:05 --until 13:15";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    namespace: Namespace,
    /// Only events about this object
    #[arg(long = "for", value_name = "TYPE/NAME")]
    about: Option<String>,
    /// Only events of these types
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = ["Normal", "Warning"])]
    types: Vec<String>,
    #[command(flatten)]
    times: Times,
    /// wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=HEADER:PATH,...
    #[arg(short, long, value_name = "FORMAT")]
    output: Option<Format>,
    /// Leave out the header row
    #[arg(long)]
    no_headers: bool,
    #[command(flatten)]
    origin: Origin,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let query = Events {
        namespace: args.namespace.chosen(),
        about: args.about,
        types: args.types,
        window: args.times.window(),
        format: args.output.unwrap_or_default(),
        no_headers: args.no_headers,
    };
    args.origin.ask(|source, output| query.run(source, output))?;
    Ok(ExitCode::SUCCESS)
}
