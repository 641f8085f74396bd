//! Checks that need joins or arithmetic over time. Each has a rule file for its text and tests.

mod alerts;
mod certificates;
mod gather;
mod network;
mod nodes;
mod outages;
mod pods;
mod quorum;
mod rollout;
mod stalls;
mod workers;
mod workloads;

use mg_index::{Object, Pod};

use crate::scene::Scene;
use crate::sighting::Sighting;

/// The sightings, or the data that was lacking to look for any.
pub(crate) type Outcome = Result<Vec<Sighting>, &'static str>;

pub(crate) struct Analyzer {
    /// As a rule's `analyzer` names it. Part of the rule format.
    pub name: &'static str,
    /// The kinds that it reads, besides those that are always read.
    pub kinds: &'static [&'static str],
    /// The bulky fields that it needs kept, by their last name.
    pub fields: &'static [&'static str],
    /// The captures that it offers to the rule's texts.
    pub captures: &'static [&'static str],
    pub run: fn(&Scene) -> Outcome,
}

pub(crate) static ALL: &[Analyzer] = &[
    alerts::FIRING,
    certificates::EXPIRING,
    certificates::INVALID,
    gather::FALLBACK,
    gather::INSECURE,
    gather::UNHEARD,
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
    rollout::BOOTSTRAP,
    rollout::UNMANAGED,
    rollout::UPDATE_HELD,
    stalls::BROKEN_PROMISE,
    stalls::HOST_STALL,
    stalls::LEASE_STALL,
    stalls::SERVER_STALL,
    workers::LATE_START,
    workers::WORKERS_MISSING,
    workloads::DRAIN_BLOCKED,
    workloads::SHORT,
];

pub(crate) use workers::workers_wanted;

/// The windows in which no API server was up.
pub(crate) fn api_outages(scene: &Scene) -> Outcome {
    (outages::API_OUTAGE.run)(scene)
}

/// The objects of a kind, or `what` is lacking if the input does not say that there are none.
fn collected<'a>(
    scene: &Scene<'a>,
    kind: &str,
    what: &'static str,
) -> Result<&'a [Object], &'static str> {
    scene.objects.was_collected(kind, None).then(|| scene.objects.of(kind)).ok_or(what)
}

/// Whether a pod has neither ended nor been asked to.
fn is_live(pod: Pod) -> bool {
    !matches!(pod.phase(), "Succeeded" | "Failed") && pod.0.deleted().is_none()
}

impl Analyzer {
    /// An analyzer that needs no more than is always read.
    const fn new(
        name: &'static str,
        captures: &'static [&'static str],
        run: fn(&Scene) -> Outcome,
    ) -> Analyzer {
        Analyzer { name, kinds: &[], fields: &[], captures, run }
    }
}
