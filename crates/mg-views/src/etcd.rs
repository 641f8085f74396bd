//! `etcd`: whether etcd is well, and if it is slow, whether the disk, the network or load is why.

mod bursts;
mod clients;
mod history;
mod members;
mod symptoms;
mod words;

use mg_cluster::Cluster;
use mg_diagnosis::wording::{counted, list};
use mg_diagnosis::{EtcdMember, EtcdSummary};
use mg_query::{Answer, Error, Output, QueryInput, Survey};
use serde::Serialize;

use self::bursts::{Burst, Cause};
use self::clients::Timeouts;
use self::history::{Change, ChangeKind};
use self::members::MemberLog;
use self::words::span;

const KINDS: [&str; 6] = [
    "Etcd.operator.openshift.io",
    "EtcdAlarmList",
    "EtcdEndpointHealth",
    "EtcdEndpointStatus",
    "EtcdMemberList",
    "Event",
];
/// From this share of the quota on, the size is a fault.
const NEAR_QUOTA_PERCENT: u64 = 75;

/// The question of `mg-analyze etcd`.
#[derive(Debug, Default)]
pub struct Etcd;

#[derive(Serialize)]
struct Details<'a> {
    /// `unwell`, `slow`, `well` or `unknown`, at the time of the gather.
    state: &'static str,
    /// Of the heaviest burst, and of one that goes on before any other.
    cause_of_slowness: Option<Cause>,
    #[serde(flatten)]
    summary: &'a EtcdSummary,
    changes: &'a [Change],
    bursts: &'a [Burst],
    client_timeouts: &'a [Timeouts],
    logs: &'a [MemberLog<'a>],
}

impl Etcd {
    /// Judges etcd from its status files, its members' logs, events and its clients' errors.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<Answer, Error> {
        let kinds = KINDS.map(|kind| (kind, None)).into();
        Survey { kinds, fields: &[], logs: symptoms::signatures() }.answer(source, output, answer)
    }
}

fn answer(cluster: &Cluster) -> Result<Answer, Error> {
    let summary = cluster.etcd_summary().unwrap_or_default();
    let logs = members::logs(cluster);
    let changes = history::changes(cluster, &summary.members, &logs);
    let timeouts = clients::timeouts(cluster);
    if summary.members.is_empty() && logs.is_empty() && changes.is_empty() && timeouts.is_empty() {
        return Err(Error::Question(
            "this input has neither etcd's status nor its logs".to_owned(),
        ));
    }
    let bursts = bursts::find(cluster, &logs, &summary.members);
    let heaviest = bursts.iter().max_by_key(|burst| (burst.ongoing, burst.weight()));
    let (state, present) = present(&summary, &logs, heaviest);
    let losses = changes.iter().filter(|change| change.kind == ChangeKind::QuorumLost);
    let losses: Vec<String> = losses.map(|loss| span(loss.time, loss.end)).collect();
    let past = (!losses.is_empty()).then(|| format!("It lost its quorum {}.", list(losses, 3)));
    let slowness = match (heaviest, timeouts.iter().max_by_key(|own| own.count)) {
        (Some(burst), _) => burst.in_words(bursts.len()),
        (None, Some(worst)) if past.is_none() => {
            format!("{}, and its own logs cannot tell why.", worst.in_words())
        }
        _ if logs.is_empty() => "Without its logs, its speed cannot be told.".to_owned(),
        _ => "Its logs show no burst of slowness in the hours that they cover.".to_owned(),
    };
    let sentence =
        [present].into_iter().chain(past).chain([slowness]).collect::<Vec<_>>().join(" ");
    let cause_of_slowness = heaviest.map(|burst| burst.cause);
    let details = Details {
        state,
        cause_of_slowness,
        summary: &summary,
        changes: &changes,
        bursts: &bursts,
        client_timeouts: &timeouts,
        logs: &logs,
    };
    let mut answer = Answer::new(sentence, &details);
    write_members(&mut answer, &summary);
    history::write(&mut answer, &changes);
    bursts::write(&mut answer, &bursts);
    clients::write(&mut answer, &timeouts);
    members::write(&mut answer, &logs);
    answer.not_checked(&lacking(cluster, &summary, &logs));
    Ok(answer)
}

/// The state at the time of the gather, as a word and as a sentence.
fn present(
    summary: &EtcdSummary,
    logs: &[MemberLog],
    heaviest: Option<&Burst>,
) -> (&'static str, String) {
    let members = &summary.members;
    let names = |wanted: &dyn Fn(&EtcdMember) -> bool| {
        list(members.iter().filter(|member| wanted(member)).map(|member| &member.name), 5)
    };
    let has_sizes = members.iter().any(|member| member.size_bytes.is_some());
    let is_down =
        |own: &EtcdMember| own.healthy == Some(false) || has_sizes && own.size_bytes.is_none();
    let is_full =
        |own: &EtcdMember| share(own.size_bytes, summary.quota_bytes) >= Some(NEAR_QUOTA_PERCENT);
    let out_of_space = logs.iter().filter(|log| log.is_out_of_space()).map(|log| &log.member);
    let faults = [
        ("alarm", list(&summary.alarms, 3)),
        ("out of space on", list(out_of_space.filter(|_| summary.alarms.is_empty()), 3)),
        (
            "no leader on",
            list(logs.iter().filter(|log| log.ends_leaderless()).map(|log| &log.member), 3),
        ),
        ("no healthy answer from", names(&is_down)),
        ("near the quota on", names(&is_full)),
    ];
    let faults = faults.iter().filter(|(_, whom)| !whom.is_empty());
    let mut faults: Vec<String> = faults.map(|(what, whom)| format!("{what} {whom}")).collect();
    if has_sizes && names(&|member| member.leader).is_empty() {
        faults.insert(0, "no member is the leader".to_owned());
    }
    let count = counted(members.len(), "member");
    if !faults.is_empty() {
        ("unwell", format!("etcd is not well: {}.", faults.join("; ")))
    } else if heaviest.is_some_and(|burst| burst.ongoing && burst.cause != Cause::NoLeader) {
        ("slow", "etcd is slow.".to_owned())
    } else if has_sizes {
        ("well", format!("etcd is well now, with {count}, led by {}.", names(&|own| own.leader)))
    } else {
        ("unknown", "etcd's status is not in this input.".to_owned())
    }
}

fn share(part: Option<u64>, whole: u64) -> Option<u64> {
    part?.saturating_mul(100).checked_div(whole)
}

fn write_members(answer: &mut Answer, summary: &EtcdSummary) {
    if summary.members.is_empty() {
        return;
    }
    answer.heading(format!("Members, each with a quota of {}", size(summary.quota_bytes)));
    let percent = |share: Option<u64>| share.map_or("?".to_owned(), |share| format!("{share}%"));
    let row = |member: &EtcdMember| {
        let role = match member {
            _ if member.learner => "learner",
            _ if member.leader => "leader",
            _ => "follower",
        };
        let health = member.healthy.map_or("?", |is_healthy| if is_healthy { "yes" } else { "NO" });
        let unused = member.size_bytes.zip(member.used_bytes);
        let unused = unused.and_then(|(all, used)| share(Some(all.saturating_sub(used)), all));
        [
            member.name.clone(),
            member.id.clone(),
            role.to_owned(),
            health.to_owned(),
            member.version.clone(),
            member.size_bytes.map_or("?".to_owned(), size),
            percent(share(member.size_bytes, summary.quota_bytes)),
            percent(unused),
            format!("{}:{}", member.path, member.line),
        ]
    };
    let headers =
        ["NAME", "ID", "ROLE", "HEALTHY", "VERSION", "SIZE", "OF QUOTA", "FRAGMENTED", "SOURCE"];
    answer.table(headers, summary.members.iter().map(row));
    summary.alarms.iter().for_each(|alarm| answer.line(format!("ALARM: {alarm}")));
}

fn lacking(cluster: &Cluster, summary: &EtcdSummary, logs: &[MemberLog]) -> Vec<String> {
    let kinds = [
        ("EtcdEndpointStatus", "sizes and leader"),
        ("EtcdEndpointHealth", "health checks"),
        ("EtcdAlarmList", "alarms"),
        ("Event", "changes of membership, which only events keep"),
    ];
    let absent = kinds.iter().filter(|(kind, _)| !cluster.objects.was_collected(kind, None));
    let unheard =
        summary.members.iter().filter(|own| logs.iter().all(|log| log.member != own.name));
    let unheard = unheard.map(|member| format!("the log of {}", member.name));
    let all = absent.map(|(_, what)| (*what).to_owned()).chain(unheard);
    all.map(|what| format!("{what}: not in this input")).collect()
}

fn size(bytes: u64) -> String {
    match bytes >> 20 {
        mebibytes @ ..1024 => format!("{mebibytes} MiB"),
        mebibytes => format!("{:.1} GiB", mebibytes as f64 / 1024.0),
    }
}
