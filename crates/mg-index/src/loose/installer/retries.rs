//! Tells the errors that a run got past from those that it ended on.
//!
//! While it waits, the installer logs why each try failed, and most of that is routine: the API's
//! name does not resolve, then the connection is refused, and then the API is up. Only the latest
//! reason of a wait that never ended says what is wrong.

use mg_logs::template;
use mg_sort::SortedSet;

use super::entry::Entry;
use super::{STILL_INITIALIZING, SUCCESSES};
use crate::loose::names_controller;

/// What shows that all earlier waits have ended.
const MILESTONES: [&str; 9] = [
    "Waiting up to ",
    "API v",
    "Network infrastructure is ready",
    "Control-plane machines are ready",
    "Cluster is ready for install",
    "Preparing cluster for installation",
    "Cluster installation in progress",
    "Agent Rest API Initialized",
    "Bootstrap Kube API Initialized",
];

/// A controller of Cluster API, whose log the installer copies, could not create something.
const RECONCILER_ERROR: &str = "\"Reconciler error\"";

/// What each kind of failed try says. A later one replaces the earlier ones of its kind.
const TRIES: [&str; 6] = [
    "Still waiting for the Kubernetes API",
    STILL_INITIALIZING,
    "Still waiting for the console",
    "Agent Rest API never initialized",
    "due to following failing validation",
    RECONCILER_ERROR,
];

/// These stand side by side until the install starts.
const VALIDATION: &str = " validation: ";

/// Reasons that say nothing, and so replace no earlier one.
const VAGUE: [&str; 3] = [": Working towards ", "context canceled", "the object has been modified"];

/// The entries since the last milestone.
fn unended(entries: &[Entry]) -> &[Entry] {
    let is_milestone =
        |entry: &Entry| entry.opens_with(&MILESTONES) || entry.opens_with(&SUCCESSES);
    &entries[entries.iter().rposition(is_milestone).unwrap_or(0)..]
}

/// The position of the latest try of a kind that still stands. One that gives a reason is preferred.
pub(super) fn latest(entries: &[Entry], kind: &str) -> Option<usize> {
    let tries = (entries.len() - unended(entries).len()..entries.len())
        .filter(|&at| entries[at].mentions(&[kind]));
    tries.max_by_key(|&at| !entries[at].mentions(&VAGUE))
}

/// The indexes of the lines that no longer hold.
pub(super) fn outdated(entries: &[Entry]) -> SortedSet<usize> {
    let latest_reasons = TRIES.map(|kind| latest(entries, kind).map(|at| reason(entries, at)));
    let ended = entries.len() - unended(entries).len();
    let mut outdated = Vec::new();
    for (at, entry) in entries.iter().enumerate() {
        let is_outdated = match TRIES.iter().position(|kind| entry.mentions(&[kind])) {
            Some(kind) => at < ended || latest_reasons[kind] != Some(reason(entries, at)),
            None => at < ended && entry.mentions(&[VALIDATION]),
        };
        if is_outdated {
            outdated.extend(with_further_lines(entries, at).iter().map(|entry| entry.index));
        }
    }
    outdated.into()
}

/// The same for tries that failed alike, whatever their addresses and request ids.
fn reason(entries: &[Entry], at: usize) -> String {
    let lines: Vec<&str> =
        with_further_lines(entries, at).iter().take(2).map(|entry| &*entry.message).collect();
    let text = lines.join(" ");
    let error = text.split_once(RECONCILER_ERROR).map_or(&*text, |(_, error)| error);
    template(error.split(" controller=").next().unwrap_or(error))
}

/// An entry, and those that go on with it: the items of a list, or the lines of klog's `err=<`.
pub(super) fn with_further_lines(entries: &[Entry], at: usize) -> &[Entry] {
    const LONGEST_BLOCK: usize = 100;
    let rest = &entries[at + 1..];
    let further = if entries[at].message.trim_end().ends_with("=<") {
        let is_end = |entry: &Entry| entry.message.trim_start().starts_with('>');
        rest.iter().take(LONGEST_BLOCK).position(is_end).map_or(0, |end| end + 1)
    } else {
        let is_item =
            |entry: &&Entry| entry.opens_with(&["* "]) || names_controller(&entry.message);
        rest.iter().take(LONGEST_BLOCK).take_while(is_item).count()
    };
    &entries[at..=at + further]
}
