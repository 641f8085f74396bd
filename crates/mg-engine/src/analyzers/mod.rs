//! Checks that need joins or arithmetic over time. Each has a rule file for its text and tests.

mod alerts;
mod analyzer;
mod certificates;
mod clocks;
mod conditions;
mod gather;
mod kubelets;
mod network;
mod nodes;
mod outages;
mod pods;
mod quorum;
mod reboots;
mod removed_apis;
mod rollout;
mod stalls;
mod workers;
mod workloads;

use crate::context::Context;
use crate::observe::unknown::UNKNOWN_ERRORS;
use analyzer::{Analyzer, Outcome};

static ALL: &[Analyzer] = &[
    alerts::FIRING,
    certificates::AUTHORITIES,
    certificates::EXPIRING,
    certificates::INVALID,
    certificates::OVERDUE,
    clocks::SKEWED,
    conditions::FAILING,
    gather::FALLBACK,
    gather::INSECURE,
    gather::UNHEARD,
    kubelets::CERTIFICATE_EXPIRED,
    kubelets::UNIT_STOPPED,
    network::CONNECTIVITY,
    network::EMPTY_SERVICES,
    network::WEBHOOK_BACKENDS,
    nodes::KUBELET_SKEW,
    nodes::LEASE_AGE,
    nodes::OVERCOMMITTED,
    nodes::PROXIED,
    outages::API_OUTAGE,
    pods::CRASHES,
    pods::CUSTOM_SCC,
    pods::FAILED_JOBS,
    pods::INSTALLERS,
    quorum::ETCD_QUORUM,
    reboots::UNEXPLAINED,
    removed_apis::IN_USE,
    quorum::ETCD_QUORUM_HISTORY,
    rollout::BOOTSTRAP,
    rollout::UNMANAGED,
    rollout::UPDATE_HELD,
    stalls::BROKEN_PROMISE,
    stalls::HOST_STALL,
    stalls::KUBELET_STALL,
    stalls::LEASE_STALL,
    stalls::SERVER_STALL,
    workers::LATE_START,
    workers::WORKERS_MISSING,
    workloads::DRAIN_BLOCKED,
    workloads::SHORT,
];

pub(crate) use reboots::boots;
pub(crate) use workers::workers_wanted;

/// The windows in which no API server was up.
pub(crate) fn api_outages(context: &Context) -> Outcome {
    (outages::API_OUTAGE.run)(context)
}

/// What the rule format must know of each analyzer.
pub fn specs() -> Vec<mg_rules::AnalyzerSpec> {
    let spec = |&Analyzer { name, kinds, fields, captures, .. }| mg_rules::AnalyzerSpec {
        name,
        kinds,
        fields,
        captures,
    };
    ALL.iter().map(spec).chain([UNKNOWN_ERRORS]).collect()
}

/// Runs the analyzer of this name.
pub(crate) fn run(context: &Context, name: &str) -> Outcome {
    (ALL.iter().find(|analyzer| analyzer.name == name).ok_or("such analyzer")?.run)(context)
}

/// Whether a rule's findings are those windows.
pub(crate) fn reports_api_outages(rule: &mg_rules::Rule) -> bool {
    rule.uses_analyzer(outages::API_OUTAGE.name)
}
