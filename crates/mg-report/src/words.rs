//! The phrases that all formats share.

use jiff::Timestamp;
use mg_diagnosis::{
    Cluster, Confidence, Diagnosis, Entry, EntryKind, Evidence, Finding, Gap, GapClass, Severity,
    State, Subject, Unexplained, Verdict,
};

pub(crate) const YEAR_UNKNOWN: &str = "the input states no year";
pub(crate) const INCOMPLETE: &str =
    "The input was cut short or hit a limit, so findings may be missing.";

/// Writes times in UTC, leaving out what the reader already knows.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    /// Times of this day need no date.
    pub(crate) today: Option<Timestamp>,
    pub(crate) year_unknown: bool,
}

impl Clock {
    pub(crate) fn of(cluster: &Cluster) -> Self {
        Self { today: cluster.gathered_at, year_unknown: cluster.year_unknown }
    }

    /// A clock that always writes the date.
    pub(crate) fn dated(year_unknown: bool) -> Self {
        Self { today: None, year_unknown }
    }

    pub(crate) fn date(self, time: Timestamp) -> String {
        time.strftime(if self.year_unknown { "%b %d" } else { "%Y-%m-%d" }).to_string()
    }

    pub(crate) fn time(self, time: Timestamp) -> String {
        let day = |time: Timestamp| time.as_second().div_euclid(86_400);
        if self.today.map(day) == Some(day(time)) {
            return time.strftime("%H:%M:%S").to_string();
        }
        format!("{} {}", self.date(time), time.strftime("%H:%M:%S"))
    }

    pub(crate) fn range(self, start: Timestamp, end: Timestamp) -> String {
        if start.as_second() == end.as_second() {
            return format!("at {}", self.time(start));
        }
        format!("{} to {}", self.time(start), Self { today: Some(start), ..self }.time(end))
    }
}

/// Such as `45s`, `3m20s`, `44m`, `2h5m` or `3d4h`.
pub(crate) fn duration(seconds: u64) -> String {
    mg_diagnosis::wording::length(std::time::Duration::from_secs(seconds))
}

pub(crate) fn between(start: Timestamp, end: Timestamp) -> String {
    duration(u64::try_from(end.duration_since(start).as_secs()).unwrap_or(0))
}

/// With commas between the thousands.
pub(crate) fn number(n: u64) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", number(n / 1000), n % 1000) }
}

/// Such as `1 rule` or `1,200 rules`.
pub(crate) fn count(n: impl TryInto<u64>, noun: &str) -> String {
    let n = n.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", number(n), if n == 1 { "" } else { "s" })
}

/// The first `most` of `total` items, and how many more there are.
pub(crate) fn some_of(items: impl Iterator<Item = String>, total: usize, most: usize) -> String {
    let shown: Vec<_> = items.take(most).collect();
    match total.saturating_sub(shown.len()) {
        0 => shown.join(", "),
        more => format!("{} and {} more", shown.join(", "), number(more as u64)),
    }
}

/// The parts that are not empty, joined.
pub(crate) fn join<S: AsRef<str>>(parts: impl IntoIterator<Item = S>, separator: &str) -> String {
    let parts: Vec<S> = parts.into_iter().filter(|part| !part.as_ref().is_empty()).collect();
    parts.iter().map(S::as_ref).collect::<Vec<_>>().join(separator)
}

/// The name that a value has in the JSON report.
pub(crate) trait Label: Copy {
    fn label(self) -> &'static str;
}

macro_rules! labels {
    ($($name:ident { $($variant:ident $label:literal),* })*) => {$(
        impl Label for $name {
            fn label(self) -> &'static str {
                match self { $($name::$variant => $label),* }
            }
        }
    )*};
}

labels! {
    Verdict { Failing "failing", Degraded "degraded", Healthy "healthy", Unknown "unknown" }
    Severity { Critical "critical", Warning "warning", Info "info" }
    Confidence { High "high", Medium "medium", Low "low" }
    State { Active "active", Resolved "resolved" }
    GapClass { Stall "stall", Restart "restart", Downtime "downtime", Idle "idle" }
    EntryKind {
        Version "version", Node "node", Operator "operator", Machine "machine", Reboot "reboot",
        Restart "restart", Leader "leader", Revision "revision", Outage "outage", Stall "stall",
        Finding "finding"
    }
}

/// Such as "OpenShift 4.6.0, installing for 52m".
pub(crate) fn release(cluster: &Cluster) -> String {
    let version = (!cluster.version.is_empty()).then(|| format!("OpenShift {}", cluster.version));
    join([&version.unwrap_or_default(), &cluster.progress], ", ")
}

/// How many nodes are Ready.
pub(crate) fn nodes(cluster: &Cluster) -> String {
    let Cluster { nodes, control_plane: masters, arbiters, workers, .. } = cluster;
    let arbiters = match arbiters.total {
        0 => String::new(),
        total => format!(" {}/{total} arbiter,", arbiters.ready),
    };
    match (nodes.total, masters.total + workers.total) {
        (0, 0) => String::new(),
        (_, 0) => format!("{}/{} nodes", nodes.ready, nodes.total),
        _ => format!(
            "{}/{} control plane,{arbiters} {}/{} workers",
            masters.ready, masters.total, workers.ready, workers.total
        ),
    }
}

pub(crate) fn gathered(cluster: &Cluster) -> String {
    let Some(time) = cluster.gathered_at else { return String::new() };
    let year = if cluster.year_unknown { format!(" ({YEAR_UNKNOWN})") } else { String::new() };
    format!("{} {} UTC{year}", Clock::of(cluster).date(time), time.strftime("%H:%M"))
}

/// The facts that head a report. Those that are not known are left out.
pub(crate) fn cluster_facts(cluster: &Cluster) -> Vec<String> {
    let gathered = cluster.gathered_at.map(|_| format!("gathered {}", gathered(cluster)));
    let platform = if cluster.platform == "None" { "platform None" } else { &cluster.platform };
    let mut facts = vec![release(cluster), platform.to_owned(), nodes(cluster)];
    facts.extend(gathered);
    facts.retain(|fact| !fact.is_empty());
    facts
}

/// What is needed to find the cause, when only symptoms are in hand.
pub(crate) fn undetermined(diagnosis: &Diagnosis) -> Option<String> {
    diagnosis.undetermined.as_ref().map(|evidence| format!("What would settle it: {evidence}"))
}

/// The container of `namespace/pod/container`, or any other source whole.
pub(crate) fn reporter(error: &Unexplained) -> &str {
    error.source.rsplit('/').next().unwrap_or_default()
}

/// A line without klog's `E0305 10:20:07.482139 1 store.go:41] `, or the fields before
/// the message of a JSON entry, for where room is short.
pub(crate) fn without_header(line: &str) -> &str {
    if let Some(at) = line.find("\"msg\":").filter(|_| line.starts_with("{\"")) {
        return &line[at + "\"msg\":".len()..];
    }
    let is_klog =
        matches!(line.as_bytes(), [b'I' | b'W' | b'E' | b'F', b'0' | b'1', _, _, _, b' ', ..]);
    match line.split_once("] ") {
        Some((header, message)) if is_klog && header.split_whitespace().count() == 4 => message,
        _ => line,
    }
}

pub(crate) fn tool(diagnosis: &Diagnosis) -> String {
    join(["mg-analyze", &diagnosis.tool_version], " ")
}

/// How much was read.
pub(crate) fn volume(diagnosis: &Diagnosis) -> String {
    let read = &diagnosis.coverage;
    let (files, objects) = (count(read.files, "file"), count(read.objects, "object"));
    format!("{files}, {objects} and {}", count(read.log_lines, "log line"))
}

/// When a finding showed, and for how long.
pub(crate) fn when(finding: &Finding, clock: Clock, now: Option<Timestamp>) -> String {
    let Some(first) = finding.first_seen.or(finding.last_seen) else { return String::new() };
    let last = finding.last_seen.unwrap_or(first);
    let length = match (finding.periods.as_slice(), finding.state) {
        (periods @ [_, _, ..], _) => {
            let lengths = periods.iter().map(|p| p.end.duration_since(p.start).as_secs());
            match lengths.max().unwrap_or(0) {
                ..=0 => format!(" ({} times)", periods.len()),
                longest => format!(
                    " ({} times, longest {})",
                    periods.len(),
                    duration(longest.unsigned_abs())
                ),
            }
        }
        (_, State::Active) => match between(first, now.unwrap_or(last).max(last)).as_str() {
            "0s" => return format!("at {}", clock.time(first)),
            length => format!(" ({length})"),
        },
        _ if first.as_second() == last.as_second() => String::new(),
        _ => format!(" ({})", between(first, last)),
    };
    match finding.state {
        State::Active => format!("since {}{length}", clock.time(first)),
        State::Resolved => format!("{}{length}", clock.range(first, last)),
    }
}

/// The first `most` subjects, without repeating a kind or a namespace.
pub(crate) fn subjects(finding: &Finding, most: usize) -> String {
    let total = finding.subjects.len().max(usize::try_from(finding.subject_count).unwrap_or(0));
    let mut last = ("", "");
    let names = finding.subjects.iter().map(|Subject { kind, namespace, name }| {
        match std::mem::replace(&mut last, (kind, namespace)) {
            same if same == last => name.clone(),
            (same, _) if same == kind => join([namespace, name], "/"),
            _ => join([kind, &join([namespace, name], "/")], " "),
        }
    });
    if finding.subjects.is_empty() { String::new() } else { some_of(names, total, most) }
}

pub(crate) fn brief(finding: &Finding) -> &str {
    if finding.brief.is_empty() { &finding.title } else { &finding.brief }
}

/// `path:line`, as `show` takes it.
pub(crate) fn place(path: &str, line: u64) -> String {
    if line == 0 || path.is_empty() { path.to_owned() } else { format!("{path}:{line}") }
}

/// When a piece of evidence was written and what it shows.
pub(crate) fn caption(evidence: &Evidence, clock: Clock) -> String {
    let time = evidence.time.map(|time| clock.time(time));
    join(time.iter().chain(&evidence.note), ", ")
}

/// Who was silent.
pub(crate) fn silent(gap: &Gap) -> String {
    match (gap.source.as_str(), gap.node.as_str()) {
        ("", _) => gap.path.clone(),
        (source, "") => source.to_owned(),
        ("host", node) => format!("all logs of {node}"),
        (source, node) => format!("{source} on {node}"),
    }
}

/// Such as "no stall; 241 idle, 3 restarts".
pub(crate) fn gap_counts(gaps: &[Gap], idle_left_out: u64) -> String {
    let of = |class| gaps.iter().filter(move |gap| gap.class == class && !gap.is_share());
    let stalls = match of(GapClass::Stall).map(|gap| gap.seconds).max() {
        None => "no stall".to_owned(),
        Some(most) => {
            format!("{} of up to {}", count(of(GapClass::Stall).count(), "stall"), duration(most))
        }
    };
    let others = [GapClass::Idle, GapClass::Restart, GapClass::Downtime].map(|class| {
        match (of(class).count(), class) {
            (0, _) => String::new(),
            (n, GapClass::Idle) if idle_left_out > 0 => {
                let total = number(idle_left_out.saturating_add(n as u64));
                format!("{total} idle (the longest {} are listed)", number(n as u64))
            }
            (n, GapClass::Idle) => format!("{} idle", number(n as u64)),
            (n, _) => count(n, class.label()),
        }
    });
    join([stalls, join(others, ", ")], "; ")
}

/// What the silences of a whole diagnosis come to. Empty without one, since a few lines of a log
/// cannot show that nothing stalled.
pub(crate) fn gap_summary(diagnosis: &Diagnosis) -> String {
    if diagnosis.gaps.is_empty() {
        return String::new();
    }
    gap_counts(&diagnosis.gaps, diagnosis.coverage.idle_gaps_left_out)
}

/// The parts of a rule's text, with `true` for those that stood between backticks.
pub(crate) fn code_spans(text: &str) -> Vec<(bool, &str)> {
    if !text.matches('`').count().is_multiple_of(2) {
        return vec![(false, text)];
    }
    let parts = text.split('`').enumerate().filter(|(_, part)| !part.is_empty());
    parts.map(|(n, part)| (n % 2 == 1, part)).collect()
}

/// An entry's text, with what it does not say itself.
pub(crate) fn describe(entry: &Entry, clock: Clock) -> String {
    let nodes: Vec<_> = entry.nodes.iter().filter(|&node| !entry.text.contains(node)).collect();
    let nodes = some_of(nodes.iter().map(|&node| node.clone()), nodes.len(), 2);
    let end = entry.end.filter(|end| end.as_second() > entry.time.as_second());
    let extras = [
        (entry.count > 1).then(|| count(entry.count, "time")),
        end.map(|end| format!("until {}", clock.time(end))),
        (!nodes.is_empty()).then(|| format!("on {nodes}")),
        entry.finding.clone(),
    ];
    match join(extras.into_iter().flatten(), ", ").as_str() {
        "" => entry.text.clone(),
        extras => format!("{} ({extras})", entry.text),
    }
}
