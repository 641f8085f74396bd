//! The result of the pass, with years, hosts and duplicates settled.

use std::collections::BTreeMap;
use std::time::Duration;

use mg_archive::Input;
use mg_logs::{Run, Time};

use crate::Error;
use crate::layout::{Layout, classify, installer_bundle};
use crate::log::{Log, Origin};
use crate::object::Objects;
use crate::plan::{IndexPlan, PlanReader};
use crate::views::{Event, NodeNames};
use crate::walk::{Bundle, Settings, Walked, walk};

/// No gather runs this long; older stamps are from an earlier run into the same directory.
const LONGEST_GATHER: Duration = Duration::from_secs(2 * 3600);

/// The objects and log summaries of one cluster.
#[derive(Debug)]
pub struct Index {
    /// The objects that the plan asked for.
    pub objects: Objects,
    /// The logs that have any lines. The files of one writer are neighbours, oldest first.
    pub logs: Vec<Log>,
    /// When the gather ran, or else the latest time in the input.
    pub gathered: Option<Run>,
    /// The names of the nodes.
    pub node_names: NodeNames,
    /// The inputs as a whole.
    pub bundle: Bundle,
}

impl Index {
    /// Reads the inputs, which are all evidence about one cluster.
    pub fn build(inputs: &[Input], settings: &Settings, plan: &IndexPlan) -> Result<Index, Error> {
        Index::read(inputs, settings, plan, &PlanReader::new(plan))
    }

    pub(crate) fn read(
        inputs: &[Input],
        settings: &Settings,
        plan: &IndexPlan,
        reader: &impl crate::walk::Reader<Log = Vec<Log>>,
    ) -> Result<Index, Error> {
        let Walked { objects, logs, bundle } = walk(inputs, settings, reader)?;
        let mut logs: Vec<Log> = logs.into_iter().flatten().collect();
        if let Some(ids) = &bundle.clusters {
            return Err(Error::different_clusters(ids));
        }
        // What a gather says of itself is evidence only where a rule knows it.
        let is_evidence =
            |log: &Log| log.origin != Origin::Collector || !log.stream.tallies.is_empty();
        let is_empty = objects.count() == 0 && !logs.iter().any(is_evidence);
        if is_empty && (bundle.complete || !bundle.recognised) {
            return Err(Error::nothing_recognised(inputs, &bundle));
        }
        let gathered = bundle
            .gathered()
            .or_else(|| latest(&objects, &logs).map(|last| Run { first: last, last }));
        let node_names = NodeNames::new(&objects);
        for log in &mut logs {
            log.stream
                .settle(gathered.map_or(Time::UNDATED, |run| run.last), plan.shortest_silence);
            log.node = match log.pod() {
                Some((namespace, pod)) => {
                    node_names.of_pod(&objects, namespace, pod).unwrap_or_default().to_owned()
                }
                None => node_names.resolve(&log.node).unwrap_or(&log.node).to_owned(),
            };
            if log.is_extract() {
                log.stream.activity.silences.clear();
            }
        }
        if bundle.layouts.contains(&Layout::InstallerBundle) {
            name_bundle_hosts(&mut logs, &node_names);
        }
        let start = |log: &Log| (log.stream.activity.span().map(|span| span.first), log.instance());
        logs.sort_by(|a, b| a.writer().cmp(&b.writer()).then_with(|| start(a).cmp(&start(b))));
        Ok(Index { objects, logs, gathered, node_names, bundle })
    }

    /// The files of each writer.
    pub fn writers(&self) -> impl Iterator<Item = &[Log]> {
        self.logs.chunk_by(|a, b| a.writer() == b.writer())
    }

    /// The files of one container, oldest first.
    pub fn container_logs(&self, namespace: &str, pod: &str, container: &str) -> &[Log] {
        let writer = (namespace, pod, container);
        let start = self.logs.partition_point(|log| log.writer() < writer);
        &self.logs[start..self.logs.partition_point(|log| log.writer() <= writer)]
    }
}

impl Bundle {
    /// When the gather ran, by its `timestamp` files.
    pub fn gathered(&self) -> Option<Run> {
        let last = *self.stamps.last()?;
        let first = *self.stamps.iter().find(|&&stamp| last.since(stamp) <= LONGEST_GATHER)?;
        Some(Run { first, last })
    }
}

/// A bundle files its logs by address, and a host calls itself `localhost` until it learns its name.
fn name_bundle_hosts(logs: &mut [Log], node_names: &NodeNames) {
    let of_host = |log: &&mut Log| {
        !matches!(log.origin, Origin::Kernel { .. })
            && classify(&log.path).layout == Some(Layout::InstallerBundle)
    };
    let mut hosts: BTreeMap<String, Vec<&mut Log>> = BTreeMap::new();
    for log in logs.iter_mut().filter(of_host) {
        hosts.entry(installer_bundle::host_of(&log.path).to_owned()).or_default().push(log);
    }
    for (host, logs) in hosts {
        let named =
            logs.iter().filter(|log| !log.node.is_empty() && !log.node.starts_with("localhost"));
        let name = named.max_by_key(|log| log.stream.lines).map(|log| log.node.as_str());
        let name = node_names.resolve(&host).or(name).unwrap_or(&host).to_owned();
        logs.into_iter().for_each(|log| log.node.clone_from(&name));
    }
}

/// The newest time in the objects: the best guess at when they were fetched.
pub fn latest_in(objects: &Objects) -> Option<Time> {
    let events = objects.of("Event").iter().filter_map(|event| Event(event).last());
    let own = objects.iter().flat_map(|object| {
        let conditions = object
            .conditions()
            .flat_map(|c| [c.since(), crate::time_of(c.0.get("lastHeartbeatTime"))]);
        conditions.chain([object.created(), object.time("spec.renewTime")]).flatten()
    });
    events.chain(own).max()
}

fn latest(objects: &Objects, logs: &[Log]) -> Option<Time> {
    // The last line, not the largest time: without years, December would come after January.
    let ends =
        || logs.iter().filter_map(|log| log.stream.activity.last.as_ref()).map(|line| line.time);
    let with_year = ends().filter(|time| time.has_year()).chain(latest_in(objects)).max();
    let Some(known) = with_year else {
        let any = ends().max()?;
        return ends().map(|time| time.settle(any + HALF_A_YEAR)).max();
    };
    // Events and dated logs reach to the present. Other objects may have last changed long ago.
    let is_current = !objects.of("Event").is_empty() || ends().any(|time| time.has_year());
    let horizon = if is_current { known } else { known + HALF_A_YEAR };
    ends().map(|time| time.settle(horizon)).chain([known]).max()
}

const HALF_A_YEAR: Duration = Duration::from_secs(182 * 86_400);
