//! The changes of membership and leader, and the times without a quorum.

use std::collections::BTreeSet;

use foldhash::HashMap;
use jiff::Timestamp;
use mg_cluster::{Citation, Cluster, MembershipChangeKind, QuorumLoss};
use mg_diagnosis::EtcdMember;
use mg_diagnosis::wording::{list, whole_length};
use mg_index::Event;
use mg_logs::{Run, Time};
use mg_query::Answer;
use mg_sort::Order;
use serde::Serialize;

use super::members::{MemberLog, captured};
use super::symptoms::Symptom;
use super::words::{latest, moment};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ChangeKind {
    Membership,
    Restart,
    QuorumLost,
    Leader,
}

#[derive(Serialize)]
pub(super) struct Change {
    pub time: Timestamp,
    pub end: Option<Timestamp>,
    pub kind: ChangeKind,
    text: String,
    #[serde(flatten)]
    citation: Citation,
}

impl Change {
    fn new(kind: ChangeKind, run: Run, text: String, citation: Citation) -> Change {
        let end = (run.last > run.first).then(|| run.last.timestamp());
        Change { time: run.first.timestamp(), end, kind, text, citation }
    }
}

fn at(time: Time) -> Run {
    Run { first: time, last: time }
}

fn cite(cluster: &Cluster, event: Event) -> Citation {
    cluster.cite(event.0, event.message())
}

/// Every change, in order.
pub(super) fn changes(
    cluster: &Cluster,
    members: &[EtcdMember],
    logs: &[MemberLog],
) -> Vec<Change> {
    let history = cluster.etcd_history();
    // Events do not say how many members there were, so they are counted back from now.
    let step = |kind| match kind {
        MembershipChangeKind::LearnerAdded => 0,
        MembershipChangeKind::VoterAdded => 1,
        MembershipChangeKind::Removed => -1,
    };
    let now = members.iter().filter(|member| !member.learner).count() as i64;
    let mut voters = now - history.changes.iter().map(|change| step(change.kind)).sum::<i64>();
    let mut all = Vec::new();
    for change in &history.changes {
        voters += step(change.kind);
        let count = match voters {
            1.. if now > 0 && step(change.kind) != 0 => format!("; {voters} members now vote"),
            _ => String::new(),
        };
        let is_bootstrap = change.kind == MembershipChangeKind::Removed
            && (cluster.version.installing || cluster.version.installed_after(change.time));
        let whose = if is_bootstrap { " (the bootstrap host's)" } else { "" };
        let text =
            format!("{}{whose}{count}", named(cluster, members, change.event.message().str()));
        all.push(Change::new(
            ChangeKind::Membership,
            at(change.time),
            text,
            cite(cluster, change.event),
        ));
    }
    all.extend(history.absences.iter().map(|absence| {
        let text =
            format!("{} was stopped for {}", absence.node, whole_length(absence.run.length()));
        Change::new(ChangeKind::Restart, absence.run, text, cite(cluster, absence.events[0]))
    }));
    all.extend(history.quorum_losses.iter().filter_map(|loss| quorum_loss(cluster, loss)));
    all.extend(leaderless(cluster, logs, &all));
    all.extend(leaders(cluster, members, logs));
    all.order_by_key(|change| change.time);
    all
}

/// A message that ends in a member's id or address, with that member's name.
fn named(cluster: &Cluster, members: &[EtcdMember], message: &str) -> String {
    let last = message.rsplit(' ').next().unwrap_or_default();
    let host =
        last.trim_start_matches("https://").trim_end_matches(":2380").trim_matches(['[', ']']);
    let decimal = last.parse::<u64>().map(|id| format!("{id:x}")).unwrap_or_default();
    let member = members.iter().find(|member| member.id == last || member.id == decimal);
    match member.map(|member| &*member.name).or(cluster.index.node_names.resolve(host)) {
        Some(name) if name != last => format!("{message} ({name})"),
        _ => message.to_owned(),
    }
}

fn quorum_loss(cluster: &Cluster, loss: &QuorumLoss) -> Option<Change> {
    let stopped = list(loss.absences.iter().map(|absence| absence.node), 3);
    let (why, citation) = match loss.presumes_bootstrap_gone {
        Some(_) => (
            ", and the bootstrap member still had a vote after its host had gone. A client was \
             told \"no leader\"",
            client_without_leader(cluster, loss.run)?,
        ),
        None => ("", cite(cluster, loss.absences.last()?.events[0])),
    };
    let text = format!(
        "QUORUM LOST for {}, with {} of {} members up: {stopped} had stopped{why}",
        whole_length(loss.run.length()),
        loss.up,
        loss.voters
    );
    Some(Change::new(ChangeKind::QuorumLost, loss.run, text, citation))
}

fn client_without_leader(cluster: &Cluster, run: Run) -> Option<Citation> {
    let line = Symptom::NoLeader.nearest_line(&cluster.index.logs, run);
    let line = line.filter(|(distance, _, _)| distance.is_zero());
    line.map(|(_, log, line)| cluster.cite_log(log, line)).or_else(|| {
        let mut events = cluster.objects.of("Event").iter().map(Event);
        let event = events.find(|event| {
            event.message().str().contains("etcdserver: no leader")
                && event.last().is_some_and(|time| run.overlaps(at(time)))
        });
        Some(cite(cluster, event?))
    })
}

/// A member without a leader may only be cut off. It is a lost quorum if no majority is left.
fn leaderless(cluster: &Cluster, logs: &[MemberLog], known: &[Change]) -> Vec<Change> {
    let mut all: Vec<Change> = Vec::new();
    for member in logs {
        for (run, (log, line)) in member.leaderless() {
            let middle = at(run.first + run.length() / 2);
            let is_out = |other: &&MemberLog| {
                other.leaderless().iter().any(|(own, _)| own.overlaps(middle))
                    || other.was_down_at(middle.first)
            };
            let out = logs.iter().filter(is_out).count();
            let is_lost = logs.len() > 1 && out * 2 >= logs.len().max(3);
            let is_told = known.iter().chain(&all).any(|other| {
                let end = other.end.unwrap_or(other.time);
                other.kind == ChangeKind::QuorumLost
                    && run.overlaps(Run { first: other.time.into(), last: end.into() })
            });
            let (name, length) = (&member.member, whole_length(run.length()));
            let (kind, text) = match is_lost {
                true => (
                    ChangeKind::QuorumLost,
                    format!(
                        "QUORUM LOST for {length}: {name} had no leader, and {out} members in all were down or had none"
                    ),
                ),
                false => (ChangeKind::Leader, format!("{name} had no leader for {length}")),
            };
            all.extend(
                (!is_told).then(|| Change::new(kind, run, text, cluster.cite_log(log, line))),
            );
        }
    }
    all
}

/// Every member logs each term, and again when it restarts, so only the first line counts.
fn leaders(cluster: &Cluster, members: &[EtcdMember], logs: &[MemberLog]) -> Vec<Change> {
    let files = logs.iter().flat_map(|own| own.logs.iter().map(|&log| (&*own.member, log)));
    let elections = files
        .flat_map(|(name, log)| log.stream.signal_lines.iter().map(move |own| (name, log, own)));
    let mut elections: Vec<_> = elections.filter(|(_, _, own)| own.line.time.is_dated()).collect();
    elections.order_by_key(|(_, _, own)| own.line.time);
    let logged = elections.iter().filter_map(|&(name, _, own)| Some((captured(own, "own")?, name)));
    let listed = members.iter().map(|member| (&*member.id, &*member.name));
    let names: HashMap<&str, &str> = logged.chain(listed).collect();
    let mut terms = BTreeSet::new();
    let changes = elections.iter().filter_map(|&(_, log, said)| {
        let (id, term) = (captured(said, "leader")?, captured(said, "term")?);
        let text =
            format!("{} is first seen as the leader of term {term}", names.get(id).unwrap_or(&id));
        let citation = cluster.cite_log(log, &said.line);
        terms
            .insert(term)
            .then(|| Change::new(ChangeKind::Leader, at(said.line.time), text, citation))
    });
    changes.collect()
}

pub(super) fn write(answer: &mut Answer, changes: &[Change]) {
    for change in latest(answer, "Changes of membership and leader (UTC)", changes) {
        answer.cited(format!("{}  {}", moment(change.time), change.text), &change.citation);
    }
}
