//! `mg-analyze audit`

use std::process::ExitCode;

use mg_query::{Audit, AuditFilter, Dimension};

use super::answer::Answering;
use super::query::Times;

const EXAMPLES: &str = "\
Examples:
  export MG_FROM=audit-gather.tar.gz
  mg-analyze audit                                             who is busiest, and what fails
  mg-analyze audit --verb delete --resource cm --name doomed   who deleted this
  mg-analyze audit --top resource,verb --user '*:prometheus-k8s'
  mg-analyze audit --top address --code 401 --since 13:05 --until 13:15";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// Rank the requests by this; without it, a filter lists them
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    top: Vec<Top>,
    /// Only requests by or as this user; one * stands for any text
    #[arg(long)]
    user: Vec<String>,
    /// Only this verb: get, list, watch, create, update, patch, delete, deletecollection
    #[arg(long, value_delimiter = ',')]
    verb: Vec<String>,
    /// Only this type, as for `get`, or one subresource of it: pods/eviction
    #[arg(long, value_name = "TYPE", value_delimiter = ',')]
    resource: Vec<String>,
    /// Only objects of this name; one * stands for any text
    #[arg(long)]
    name: Vec<String>,
    /// Only objects in this namespace
    #[arg(short, long)]
    namespace: Vec<String>,
    /// Only this status, or class of them: 403, 5xx
    #[arg(long, value_delimiter = ',', value_parser = code)]
    code: Vec<String>,
    /// The most rows of a ranking or a list
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,
    #[command(flatten)]
    times: Times,
    #[command(flatten)]
    answering: Answering,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Top {
    User,
    Resource,
    Verb,
    Agent,
    Code,
    Namespace,
    Address,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut filter = AuditFilter::of_resources(&args.resource);
    (filter.users, filter.verbs, filter.codes) = (args.user, args.verb, args.code);
    (filter.names, filter.namespaces) = (args.name, args.namespace);
    let top = args.top.into_iter().map(|top| match top {
        Top::User => Dimension::User,
        Top::Resource => Dimension::Resource,
        Top::Verb => Dimension::Verb,
        Top::Agent => Dimension::Agent,
        Top::Code => Dimension::Code,
        Top::Namespace => Dimension::Namespace,
        Top::Address => Dimension::Address,
    });
    let query = Audit {
        top: top.collect(),
        filter,
        window: args.times.window(),
        limit: args.limit as usize,
        learns_names: args.answering.redact,
    };
    args.answering.print(|source, output| query.run(source, output))
}

fn code(text: &str) -> Result<String, &'static str> {
    match text.to_ascii_lowercase().as_bytes() {
        [b'1'..=b'5', b'0'..=b'9', b'0'..=b'9' | b'x'] | [b'1'..=b'5', b'x', b'x'] => {
            Ok(text.to_owned())
        }
        _ => Err("write a status like 403, or a class like 5xx"),
    }
}
