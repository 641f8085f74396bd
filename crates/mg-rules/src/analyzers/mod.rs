//! Checks that need joins or arithmetic over time. Each has a rule file for its text and tests.

mod outages;
mod quorum;
mod stalls;
mod workers;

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
    outages::API_OUTAGE,
    quorum::ETCD_QUORUM,
    stalls::BROKEN_PROMISE,
    stalls::HOST_STALL,
    stalls::LEASE_STALL,
    workers::LATE_START,
    workers::WORKERS_MISSING,
];

pub(crate) use workers::workers_wanted;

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
