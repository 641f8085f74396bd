//! The cluster as one run of the installer describes it.

use std::collections::{BTreeMap, BTreeSet};

use mg_logs::Time;
use mg_yaml::Draft;

use super::entry::Entry;
use super::{BANNER, COMPLETE, NOT_INITIALIZED, Run};
use crate::loose::names_controller;
use crate::object::{Provenance, condition, skeleton};

/// `Cluster operator <operator> <kind> is <status> with <reason>: <message>`
pub(super) struct Reported<'a> {
    operator: &'a str,
    kind: &'a str,
    status: &'a str,
    reason: &'a str,
    message: &'a str,
}

pub(super) fn reported(entry: &Entry) -> Option<Reported<'_>> {
    let (operator, rest) = entry.message.strip_prefix("Cluster operator ")?.split_once(' ')?;
    let (kind, rest) = rest.split_once(" is ").filter(|(kind, _)| !kind.contains(' '))?;
    let (status, rest) = rest.split_once(" with ")?;
    // Reasons are joined by `::`, and an empty message may have lost the space before it.
    let (reason, message) = rest.split_once(": ").unwrap_or((rest.trim_end_matches(':'), ""));
    matches!(status, "True" | "False" | "Unknown").then_some(Reported {
        operator,
        kind,
        status,
        reason,
        message,
    })
}

pub(super) fn of(run: &Run, started: Option<Time>) -> Vec<Draft> {
    let mut objects = vec![version(run, started)];
    if !run.is_complete {
        objects.extend(operators(&run.entries));
    }
    objects
}

fn version(run: &Run, started: Option<Time>) -> Draft {
    let release = run.says(&[BANNER]).and_then(|banner| {
        let release = banner.message[BANNER.len()..].split_whitespace().next()?;
        Some(Draft::from(release.strip_prefix('v').unwrap_or(release)).on(banner.line()))
    });
    let stamp = |time: Time| time.has_year().then(|| time.timestamp().to_string());
    let complete = run.says(&[COMPLETE]);
    let history = Draft::map()
        .with("state", if complete.is_some() { "Completed" } else { "Partial" })
        .with("version", release.clone())
        .with("startedTime", started.and_then(stamp))
        .with("completionTime", complete.and_then(|entry| stamp(entry.time?)));
    let failure = run.entries.iter().rposition(|entry| entry.opens_with(&[NOT_INITIALIZED]));
    let failing = failure.map(|at| {
        let entry = &run.entries[at];
        let text = entry.message[NOT_INITIALIZED.len()..].trim_start_matches([':', ' ']);
        let more = run.entries[at + 1..]
            .iter()
            .take_while(|next| next.message.trim_start().starts_with('*'));
        let message = message(entry, text, &run.entries[at + 1..][..more.count()]);
        condition("Failing", "True").with("message", message).on(entry.line())
    });
    let ending =
        complete.or(failure.map(|at| &run.entries[at])).or(run.says(&["Bootstrap failed"]));
    skeleton(Provenance::InstallerLog, "ClusterVersion", "", "version")
        .with("status.desired.version", release)
        .with("status.history", vec![history])
        .with("status.conditions", Vec::from_iter(failing))
        .on(ending.or(run.entries.last()).map_or(1, Entry::line))
}

/// The installer leaves out the conditions that are as they should be, and so do these objects.
fn operators(entries: &[Entry]) -> Vec<Draft> {
    let dump: Vec<(usize, Reported)> =
        entries.iter().enumerate().filter_map(|(at, entry)| Some((at, reported(entry)?))).collect();
    // A condition that is reported again begins a later dump.
    let (mut seen, mut start) = (BTreeSet::new(), 0);
    for (index, (_, report)) in dump.iter().enumerate() {
        let key = (report.operator, report.kind);
        if !seen.insert(key) {
            (seen, start) = (BTreeSet::from([key]), index);
        }
    }
    let dump = &dump[start..];
    let mut operators: BTreeMap<&str, (u32, Vec<Draft>)> = BTreeMap::new();
    for (index, (at, report)) in dump.iter().enumerate() {
        let entry = &entries[*at];
        let next = dump.get(index + 1).map(|next| next.0);
        let message = message(entry, report.message, continuation(entries, *at, next));
        let condition = condition(report.kind, report.status)
            .with("reason", report.reason)
            .with("message", message)
            .on(entry.line());
        operators.entry(report.operator).or_insert((entry.line(), Vec::new())).1.push(condition);
    }
    let operator = |(name, (line, conditions)): (&str, (u32, Vec<Draft>))| {
        skeleton(Provenance::InstallerLog, "ClusterOperator", "", name)
            .with("status.conditions", conditions)
            .on(line)
    };
    operators.into_iter().map(operator).collect()
}

/// On the console, each further line of a message is an entry of its own.
fn continuation(entries: &[Entry], at: usize, next_report: Option<usize>) -> &[Entry] {
    let rest = &entries[at + 1..next_report.unwrap_or(entries.len())];
    let is_level = |entry: &Entry| entry.level == entries[at].level;
    let is_enclosed = next_report.is_some() && rest.iter().all(is_level);
    let goes_on =
        |entry: &&Entry| is_enclosed || is_level(entry) && names_controller(&entry.message);
    &rest[..rest.iter().take_while(goes_on).count()]
}

fn message(first: &Entry, text: &str, more: &[Entry]) -> Draft {
    let whole = more.iter().fold(text.to_owned(), |whole, entry| whole + "\n" + &entry.message);
    let is_consecutive = more.last().is_some_and(|last| last.index - first.index == more.len());
    if is_consecutive && !text.contains('\n') { Draft::lines(whole) } else { whole.into() }
}
