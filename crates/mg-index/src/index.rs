//! The result of the pass, with years, hosts and duplicates settled.

use std::time::Duration;

use foldhash::HashMap;
use mg_archive::{Input, Problem};
use mg_logs::{Run, Time};
use mg_sort::Order;

use crate::Error;
use crate::clock::Clock;
use crate::copies::drop_copies;
use crate::extracts::drop_repeats;
use crate::layout::{Layout, classify, installer_bundle};
use crate::log::{Log, Origin};
use crate::objects::Objects;
use crate::pass::walk;
use crate::plan::{IndexPlan, PlanReader};
use crate::skew::{self, NodeClocks, SkewedClock};
use crate::views::NodeNames;
use crate::walk::{Bundle, Settings, Walked};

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
    /// The nodes whose clocks are wrong. The times of their logs have been corrected.
    pub skewed_clocks: Vec<SkewedClock>,
    /// The inputs as a whole.
    pub bundle: Bundle,
}

impl Index {
    /// Reads the inputs, which are all evidence about one cluster.
    pub fn build(inputs: &[Input], settings: &Settings, plan: &IndexPlan) -> Result<Index, Error> {
        Index::read(inputs, settings, plan, &PlanReader::new(plan), true)
    }

    /// Without `reads_all`, finding nothing does not show that the inputs hold nothing.
    pub(crate) fn read(
        inputs: &[Input],
        settings: &Settings,
        plan: &IndexPlan,
        reader: &impl crate::walk::Reader<Log = Vec<Log>>,
        reads_all: bool,
    ) -> Result<Index, Error> {
        let Walked { objects, logs, mut bundle } = walk(inputs, settings, reader)?;
        if !bundle.saved_reports.is_empty() {
            return Err(Error::SavedReports(bundle.saved_reports));
        }
        let mut logs: Vec<Log> = logs.into_iter().flatten().collect();
        if let Some(ids) = &bundle.clusters {
            return Err(Error::different_clusters(ids));
        }
        // What a gather says of itself is evidence only where a rule knows it.
        let is_evidence =
            |log: &Log| log.origin != Origin::Collector || !log.stream.tallies.is_empty();
        let is_empty = objects.count() == 0
            && !logs.iter().any(is_evidence)
            && bundle.unread.audit_logs.is_empty();
        if reads_all && is_empty && (bundle.complete || !bundle.recognised) {
            return Err(Error::nothing_recognised(inputs, &bundle));
        }
        let node_names = NodeNames::new(&objects);
        for log in &mut logs {
            log.node = match log.pod() {
                Some((namespace, pod)) => {
                    node_names.of_pod(&objects, namespace, pod).unwrap_or_default().to_owned()
                }
                None => node_names.resolve(&log.node).unwrap_or(&log.node).to_owned(),
            };
        }
        if bundle.layouts.contains(&Layout::InstallerBundle) {
            name_bundle_hosts(&mut logs, &node_names);
        }
        let clocks = NodeClocks::read(&objects, &logs);
        let stamped = Clock::new(&bundle.stamps, &objects).stamped();
        if let Some(problem) = stamped.and_then(|stamped| clocks.contradiction(stamped)) {
            bundle.problems.push(problem);
            bundle.stamps.clear();
        }
        let gathered = time_of_gather(&bundle, &objects, &logs);
        for log in &mut logs {
            log.stream
                .settle(gathered.map_or(Time::UNDATED, |run| run.last), plan.shortest_silence);
            if log.is_extract() {
                log.stream.activity.silences.clear();
            }
        }
        drop_repeats(&mut logs, &mut bundle.problems);
        let skewed_clocks =
            gathered.filter(|_| !bundle.stamps.is_empty()).map_or(Vec::new(), |stamped| {
                reconcile(
                    &clocks,
                    stamped,
                    &objects,
                    &mut logs,
                    &mut bundle.problems,
                    plan.shortest_silence,
                )
            });
        drop_copies(
            &mut logs,
            |log| {
                let first = log.stream.activity.first.as_ref()?;
                let (namespace, name, component) = log.writer();
                let writer = [namespace, name, component].map(str::to_owned);
                Some((log.origin.clone(), writer, first.time, first.text.clone()))
            },
            |log| log.stream.lines,
        );
        let start = |log: &Log| (log.stream.activity.span().map(|span| span.first), log.instance());
        logs.order_by(|a, b| a.writer().cmp(&b.writer()).then_with(|| start(a).cmp(&start(b))));
        Ok(Index { objects, logs, gathered, node_names, skewed_clocks, bundle })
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

fn time_of_gather(bundle: &Bundle, objects: &Objects, logs: &[Log]) -> Option<Run> {
    // The last line, not the largest time: without years, December would come after January.
    let ends = logs.iter().filter_map(|log| Some(log.stream.activity.last.as_ref()?.time));
    Clock::new(&bundle.stamps, objects).gathered(ends).map(|run| {
        let spoke = logs.iter().flat_map(|log| &log.stream.activity.runs);
        let last = run.last.in_likeliest_year(spoke.map(|run| (run.first, run.last)));
        if last == run.last { run } else { Run { first: last, last } }
    })
}

/// Corrects the logs whose clocks disagree with that of the `timestamp` files.
fn reconcile(
    clocks: &NodeClocks,
    stamped: Run,
    objects: &Objects,
    logs: &mut [Log],
    problems: &mut Vec<Problem>,
    shortest_silence: Duration,
) -> Vec<SkewedClock> {
    let skewed = clocks.skewed(objects, stamped);
    // The client writes its own log on its own clock.
    for log in logs
        .iter_mut()
        .filter(|log| !matches!(log.origin, Origin::Collector | Origin::Kernel { .. }))
    {
        if let Some(clock) = skewed.iter().find(|clock| clock.node == log.node) {
            clock.skew.correct(log, shortest_silence);
        }
        let problem = skew::outlasting(log, stamped, shortest_silence);
        problems
            .extend(problem.filter(|new| problems.last().is_none_or(|last| last.path != new.path)));
    }
    skewed
}

/// A bundle files its logs by address, and a host calls itself `localhost` until it learns its name.
fn name_bundle_hosts(logs: &mut [Log], node_names: &NodeNames) {
    let of_host = |log: &&mut Log| {
        !matches!(log.origin, Origin::Kernel { .. })
            && classify(&log.path).layout == Some(Layout::InstallerBundle)
    };
    let mut hosts: HashMap<String, Vec<&mut Log>> = HashMap::default();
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
