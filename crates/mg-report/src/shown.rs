//! A diagnosis as a person is shown it: kept to the time asked about, and with short node names.

use foldhash::{HashMap, HashSet};
use mg_diagnosis::{Diagnosis, Finding, Window};
use mg_sort::{Order, SortedSet};

use crate::node_names::SharedAffixes;
use crate::words::{self, Clock};

/// Names that share less are easier to read whole.
const LEAST_SHARED: usize = 10;

pub(crate) struct Shown {
    pub(crate) diagnosis: Diagnosis,
    /// Says which time the report keeps to. Empty if none was asked about.
    pub(crate) window: String,
    /// Says what the names of nodes lack. Empty if all are whole.
    pub(crate) short_names: String,
    pub(crate) shared: SharedAffixes,
}

impl Shown {
    pub(crate) fn of(mut diagnosis: Diagnosis) -> Self {
        let window = diagnosis.window.map(|window| keep_to(window, &mut diagnosis));
        let shared = SharedAffixes::of(&diagnosis);
        let short_names = shorten_node_names(&shared, &mut diagnosis);
        Self { diagnosis, window: window.unwrap_or_default(), short_names, shared }
    }

    /// The last lines of a report that is posted.
    pub(crate) fn footer(&self) -> String {
        let (tool, volume) = (words::tool(&self.diagnosis), words::volume(&self.diagnosis));
        let redacted =
            if self.diagnosis.redacted { "Names and addresses are placeholders." } else { "" };
        let made = format!("Made by {tool} from {volume}. Times are UTC.");
        words::join([&made, &self.short_names, redacted], " ")
    }
}

/// Keeps the findings of that time and their causes, and says so.
fn keep_to(window: Window, diagnosis: &mut Diagnosis) -> String {
    diagnosis.keep_to_window();
    diagnosis.gaps.retain(|gap| window.overlaps(gap.start, gap.end));
    let findings = &mut diagnosis.findings;
    let causes: HashMap<_, _> = findings.iter().map(|f| (&f.id, &f.caused_by)).collect();
    let mut open: Vec<_> = findings.iter().filter(|f| window.holds(f)).map(|f| &f.id).collect();
    let mut kept = HashSet::default();
    while let Some(id) = open.pop() {
        if kept.insert(id.clone()) {
            open.extend(causes.get(id).copied().into_iter().flatten());
        }
    }
    let is_later = |finding: &Finding| {
        finding.first_seen.zip(window.until).is_some_and(|(first, until)| first > until)
    };
    let left_out = findings.extract_if(.., |it| !kept.contains(&it.id) || is_later(it)).count();
    for finding in findings {
        finding.evidence.order_by_key(|seen| seen.time.is_some_and(|at| !window.overlaps(at, at)));
    }

    let clock = Clock::of(&diagnosis.cluster);
    let since = window.since.map(|time| format!("from {}", clock.time(time)));
    let until = window.until.map(|time| format!("until {}", clock.time(time)));
    let time = words::join(since.into_iter().chain(until), " ");
    match left_out {
        0 => format!("Only what happened {time}."),
        n => format!(
            "Only what happened {time}, without {} of other times.",
            words::count(n, "finding")
        ),
    }
}

/// Evidence and commands keep whole names, and so does the first of a finding's subjects.
fn shorten_node_names(shared: &SharedAffixes, diagnosis: &mut Diagnosis) -> String {
    if shared.len() < LEAST_SHARED {
        return String::new();
    }
    let hosts = SortedSet::from_iter(mg_redact::names_in(diagnosis).hosts);
    let mut texts = vec![&mut diagnosis.summary];
    texts.extend(diagnosis.coverage.missing.iter_mut().map(|missing| &mut missing.what));
    for finding in &mut diagnosis.findings {
        texts.extend([&mut finding.title, &mut finding.brief, &mut finding.explanation]);
        texts.extend(finding.links.iter_mut().map(|link| &mut link.reason));
        texts.extend(finding.subjects.iter_mut().skip(1).map(|subject| &mut subject.name));
    }
    let shortened = texts.into_iter().map(|text| usize::from(shared.shorten(text, &hosts)));
    if shortened.sum::<usize>() > 0 { shared.remark() } else { String::new() }
}
