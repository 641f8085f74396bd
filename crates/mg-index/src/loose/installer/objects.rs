//! The cluster as one run of the installer describes it.

use std::collections::BTreeMap;

use foldhash::HashSet;
use mg_logs::Time;
use mg_yaml::ValueBuilder;

use super::entry::Entry;
use super::{BANNER, COMPLETE, NOT_INITIALIZED, Run, STILL_INITIALIZING, retries};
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

pub(super) fn of(run: &Run, started: Option<Time>) -> Vec<ValueBuilder> {
    let mut objects = vec![version(run, started)];
    if !run.is_complete {
        let listed = operators(&run.entries);
        objects.extend(if listed.is_empty() { failing_operators(&run.entries) } else { listed });
    }
    objects
}

fn version(run: &Run, started: Option<Time>) -> ValueBuilder {
    let release = run.says(&[BANNER]).and_then(|banner| {
        let release = banner.message[BANNER.len()..].split_whitespace().next()?;
        Some(ValueBuilder::from(release.strip_prefix('v').unwrap_or(release)).on(banner.line()))
    });
    let stamp = |time: Time| time.has_year().then(|| time.timestamp().to_string());
    let complete = run.says(&[COMPLETE]);
    let history = ValueBuilder::map()
        .with("state", if complete.is_some() { "Completed" } else { "Partial" })
        .with("version", release.clone())
        .with("startedTime", started.and_then(stamp))
        .with("completionTime", complete.and_then(|entry| stamp(entry.time?)));
    let failure = run.entries.iter().rposition(|entry| entry.opens_with(&[NOT_INITIALIZED]));
    let failing = failure.and(version_report(&run.entries)).map(|(entry, text, more)| {
        condition("Failing", "True").with("message", message(entry, text, more)).on(entry.line())
    });
    let ending =
        complete.or(failure.map(|at| &run.entries[at])).or(run.says(&["Bootstrap failed"]));
    skeleton(Provenance::InstallerLog, "ClusterVersion", "", "version")
        .with("status.desired.version", release)
        .with("status.history", vec![history])
        .with("status.conditions", Vec::from_iter(failing))
        .on(ending.or(run.entries.last()).map_or(1, Entry::line))
}

/// What the ClusterVersion said last: the entry, its text and its further lines.
///
/// Where the installer's last words only say that time ran out, the last try before them says why.
fn version_report(entries: &[Entry]) -> Option<(&Entry, &str, &[Entry])> {
    let report = |at: usize, opening: &str| {
        let text = entries[at].message.strip_prefix(opening)?.trim_start_matches([':', ' ']);
        Some((&entries[at], text, &retries::with_further_lines(entries, at)[1..]))
    };
    let last_words = entries.iter().rposition(|entry| entry.opens_with(&[NOT_INITIALIZED]));
    let last_words = last_words.and_then(|at| report(at, NOT_INITIALIZED));
    let last_try =
        retries::latest(entries, STILL_INITIALIZING).and_then(|at| report(at, STILL_INITIALIZING));
    let tells = |(_, text, _): &(&Entry, &str, &[Entry])| {
        !["timed out waiting", "Working towards"].iter().any(|vague| text.starts_with(vague))
    };
    last_words.filter(tells).or(last_try.filter(tells)).or(last_words)
}

/// Before 4.3 there is no list of operators, and only the ClusterVersion quotes what they report.
fn failing_operators(entries: &[Entry]) -> Vec<ValueBuilder> {
    let Some((first, text, more)) = version_report(entries) else { return Vec::new() };
    let further = more.iter().map(|entry| (entry, &*entry.message));
    let items = text.split("\n* ").map(|item| (first, item)).chain(further);
    let operator = |(entry, item): (&Entry, &str)| {
        let report = item.trim_start_matches("* ").strip_prefix("Cluster operator ")?;
        let (name, message) = report.split_once(" is reporting a failure: ")?;
        let degraded = condition("Degraded", "True").with("message", message);
        let operator = skeleton(Provenance::InstallerLog, "ClusterOperator", "", name);
        Some(operator.with("status.conditions", vec![degraded]).on(entry.line()))
    };
    items.filter_map(operator).collect()
}

/// The installer leaves out the conditions that are as they should be, and so do these objects.
/// Only an operator of which it says nothing bad is called available, lest it pass for unhealthy.
fn operators(entries: &[Entry]) -> Vec<ValueBuilder> {
    let dump: Vec<(usize, Reported)> =
        entries.iter().enumerate().filter_map(|(at, entry)| Some((at, reported(entry)?))).collect();
    // A condition that is reported again begins a later dump.
    let (mut seen, mut start) = (HashSet::default(), 0);
    for (index, (_, report)) in dump.iter().enumerate() {
        let key = (report.operator, report.kind);
        if !seen.insert(key) {
            (seen, start) = (HashSet::from_iter([key]), index);
        }
    }
    let dump = &dump[start..];
    let mut operators: BTreeMap<&str, (u32, Vec<ValueBuilder>)> = BTreeMap::new();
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
    let is_bad = |report: &&Reported| {
        report.kind == "Available" || report.kind == "Degraded" && report.status != "False"
    };
    let troubled: HashSet<&str> = dump
        .iter()
        .map(|(_, report)| report)
        .filter(is_bad)
        .map(|report| report.operator)
        .collect();
    let operator = |(name, (line, mut conditions)): (&str, (u32, Vec<ValueBuilder>))| {
        conditions.extend((!troubled.contains(name)).then(|| condition("Available", "True")));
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

fn message(first: &Entry, text: &str, more: &[Entry]) -> ValueBuilder {
    let whole = more.iter().fold(text.to_owned(), |whole, entry| whole + "\n" + &entry.message);
    let is_consecutive = more.last().is_some_and(|last| last.index - first.index == more.len());
    if is_consecutive && !text.contains('\n') { ValueBuilder::lines(whole) } else { whole.into() }
}
