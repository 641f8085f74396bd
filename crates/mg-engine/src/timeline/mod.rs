//! What happened when, and when each node and core component wrote to its logs.

mod events;
mod fold;
mod lanes;
mod logs;
mod objects;

pub(crate) use lanes::lanes;

use std::borrow::Cow;

use mg_cluster::{Boot, BootProof, subject, subject_of, writer_of};
use mg_diagnosis::wording::{safe, whole_length};
use mg_diagnosis::{Entry, EntryKind, Finding, Severity, Subject};
use mg_index::{Log, Object};
use mg_logs::{Line, Run, Time};
use mg_sort::Order;
use mg_yaml::Value;

use crate::analyzers::{api_outages, boots, reports_api_outages};
use crate::context::Context;
use crate::gap::Stall;
use crate::observation::Presence;

/// The components that have a lane, as their containers and units are named.
const CORE: [&str; 6] = [
    "etcd",
    "kube-apiserver",
    "kube-controller-manager",
    "kube-scheduler",
    "machine-controller",
    "kubelet",
];
const LONGEST_TEXT: usize = 300;

/// An entry that is not yet folded or masked.
pub(crate) struct Happening<'a> {
    run: Run,
    kind: EntryKind,
    text: Cow<'a, str>,
    nodes: Vec<&'a str>,
    subjects: Cow<'a, [Subject]>,
    component: Option<&'static str>,
    count: u64,
    finding: Option<&'a str>,
    path: &'a str,
    line: u64,
}

impl<'a> Happening<'a> {
    fn new(
        kind: EntryKind,
        time: Time,
        text: impl Into<Cow<'a, str>>,
        (path, line): (&'a str, u64),
    ) -> Self {
        let (run, nodes, subjects) = (Run { first: time, last: time }, Vec::new(), Cow::default());
        let text = text.into();
        Happening {
            run,
            kind,
            text,
            nodes,
            subjects,
            component: None,
            count: 1,
            finding: None,
            path,
            line,
        }
    }

    /// What happened at the time that a field holds.
    fn at_field(kind: EntryKind, object: &'a Object, time: Value, text: String) -> Option<Self> {
        let place = (&*object.path, time.line().into());
        Some(Happening::new(kind, mg_index::time_of(time)?, text, place).about(subject_of(object)))
    }

    fn at_line(kind: EntryKind, log: &'a Log, line: &Line, text: String) -> Self {
        let entry = Happening::new(kind, line.time, text, (&log.path, line.number));
        entry.on(&log.node).about(writer_of(log))
    }

    /// Nodes have a list of their own.
    fn about(mut self, subject: Subject) -> Self {
        self.subjects.to_mut().extend(Some(subject).filter(|subject| subject.kind != "Node"));
        self
    }

    fn of_operator(self, name: &str) -> Self {
        self.of(name).about(subject("ClusterOperator", "", name))
    }

    fn on(mut self, node: &'a str) -> Self {
        self.nodes.extend(Some(node).filter(|node| !node.is_empty()));
        self
    }

    fn of(self, component: &str) -> Self {
        Happening { component: CORE.into_iter().find(|core| *core == component), ..self }
    }

    fn until(self, last: Time) -> Self {
        Happening { run: Run { last: last.max(self.run.first), ..self.run }, ..self }
    }
}

/// The changes that objects, events and logs show, with repeats folded.
pub(crate) fn changes<'a>(context: &Context<'a>) -> Vec<Happening<'a>> {
    let mut all = objects::happenings(context);
    all.extend(events::happenings(context));
    all.extend(logs::happenings(context));
    fold::repeats(all)
}

/// The changes, outages, boots, stalls and findings in time order.
pub(crate) fn timeline(
    context: &Context,
    changes: Vec<Happening>,
    findings: &[Finding],
) -> Vec<Entry> {
    let mut all = changes;
    let outages = api_outages(context).unwrap_or_default();
    all.extend(outages.iter().filter_map(|outage| {
        let (Presence::Ended(run), quote) = (&outage.presence, outage.quotes.first()?) else {
            return None;
        };
        let text = format!("No API server was up for {}", whole_length(run.length()));
        let place = (&*quote.path, quote.line.number);
        let entry = Happening::new(EntryKind::Outage, run.first, text, place);
        let finding = findings.iter().find(|finding| {
            is_outage(context, finding) && span(finding).is_some_and(|span| span.overlaps(*run))
        });
        let finding = finding.map(|finding| finding.id.as_str());
        Some(Happening { finding, ..entry.until(run.last).of("kube-apiserver") })
    }));
    all.extend(boots(context).iter().map(boot));
    all.extend(stalls(context));
    all.reserve_exact(findings.len());
    all.extend(
        findings.iter().filter(|finding| !is_outage(context, finding)).filter_map(beginning),
    );
    all.retain(|happening| happening.run.first.is_dated());
    fold::to_fit(all).into_iter().map(|happening| entry(context, happening)).collect()
}

fn boot<'a>(boot: &Boot<'a>) -> Happening<'a> {
    let place = match boot.proof {
        BootProof::Journal(log, line) => (&*log.path, line.number),
        BootProof::Event(event) => (&*event.0.path, event.message().line().into()),
    };
    let text = format!("Node {} booted: {}", boot.node, boot.reason);
    Happening::new(EntryKind::Reboot, boot.time, text, place).on(boot.node)
}

fn span(finding: &Finding) -> Option<Run> {
    Some(Run { first: finding.first_seen?.into(), last: finding.last_seen?.into() })
}

fn stalls<'s>(context: &'s Context) -> impl Iterator<Item = Happening<'s>> {
    crate::gaps::stalls(context).map(|gap| {
        let (log, line) = gap.before;
        let (who, component) = match gap.stall {
            Some(Stall::Host) => (format!("Node {}", log.node), ""),
            _ => (log.component.clone(), log.component.as_str()),
        };
        let text =
            format!("{who} was silent for {}: {}", whole_length(gap.run.length()), gap.reason);
        Happening::at_line(EntryKind::Stall, log, line, text).until(gap.run.last).of(component)
    })
}

/// Outages have entries of their own, one for each window.
fn is_outage(context: &Context, finding: &Finding) -> bool {
    let library = context.library;
    library.index_of(&finding.rule).is_ok_and(|rule| reports_api_outages(&library.rules[rule]))
}

fn beginning(finding: &Finding) -> Option<Happening<'_>> {
    if finding.severity == Severity::Info {
        return None;
    }
    let (run, evidence) = (span(finding)?, finding.evidence.first()?);
    let place = (evidence.path.as_str(), evidence.line);
    Some(Happening {
        nodes: finding.nodes.iter().map(String::as_str).collect(),
        subjects: Cow::Borrowed(&finding.subjects),
        finding: Some(&finding.id),
        ..Happening::new(EntryKind::Finding, run.first, &finding.title, place).until(run.last)
    })
}

fn entry(context: &Context, happening: Happening) -> Entry {
    let Happening { run, kind, text, nodes, subjects, component, count, finding, path, line } =
        happening;
    let mut subjects = subjects.into_owned();
    let owners: Vec<Subject> = subjects.iter().flat_map(|own| context.owners(own)).collect();
    subjects.extend(owners);
    subjects.order();
    subjects.dedup();
    Entry {
        time: run.first.timestamp(),
        end: (run.last > run.first).then(|| run.last.timestamp()),
        kind,
        text: safe(&text, LONGEST_TEXT),
        nodes: nodes.into_iter().map(str::to_owned).collect(),
        subjects,
        component: component.map(str::to_owned),
        count,
        finding: finding.map(str::to_owned),
        path: safe(context.index.bundle.short_path(path), usize::MAX),
        line,
    }
}

// Objects, events and logs word one change alike, so that their reports of it fold into one.

fn node_state(node: &str, is_ready: bool) -> String {
    format!("Node {node} became {}", if is_ready { "Ready" } else { "NotReady" })
}

fn new_leader(component: &str) -> String {
    format!("{component} has a new leader")
}

fn operator_state(operator: &str, condition: &str, status: &str) -> Option<String> {
    let change = match (condition, status) {
        ("Available", "True") => "became available",
        ("Available", "False") => "became unavailable",
        ("Degraded", "True") => "became degraded",
        ("Degraded", "False") => "is no longer degraded",
        ("Progressing", "True") => "began progressing",
        _ => return None,
    };
    Some(format!("Operator {operator} {change}"))
}
