//! Rows of events, from `oc get events`, `oc events` or the end of a description.

use mg_yaml::ValueBuilder;

use super::found::Found;
use super::identity::Identity;
use super::table::wrapped_cell;
use crate::catalogue;
use crate::loose::text::{Command, Line, is_age};
use crate::object::{Provenance, skeleton};

/// The kind that an event is about, by a part of the name of its source.
const KINDS_BY_SOURCE: [(&str, &str); 9] = [
    ("replicaset", "ReplicaSet"),
    ("deployment", "Deployment"),
    ("daemonset", "DaemonSet"),
    ("statefulset", "StatefulSet"),
    ("job", "Job"),
    ("service-controller", "Service"),
    ("persistentvolume", "PersistentVolumeClaim"),
    ("machineconfigdaemon", "Node"),
    ("node-controller", "Node"),
];

/// The same, by the start of its reason.
const KINDS_BY_REASON: [(&str, &str); 10] = [
    ("Node", "Node"),
    ("Rebooted", "Node"),
    ("Starting", "Node"),
    ("SystemOOM", "Node"),
    ("EvictionThreshold", "Node"),
    ("ImageGC", "Node"),
    ("FreeDiskSpace", "Node"),
    ("Provisioning", "PersistentVolumeClaim"),
    ("FailedUpdate", "Machine"),
    ("FailedDelete", "Machine"),
];

const LONGEST_OUTPUT: usize = 60;

#[derive(Default)]
struct Row<'a> {
    namespace: &'a str,
    level: &'a str,
    reason: &'a str,
    ages: Ages<'a>,
    /// `kind/name`. A description does not repeat it.
    object: &'a str,
    /// `spec.containers{name}`
    part: &'a str,
    source: &'a str,
    host: &'a str,
    message: &'a str,
}

/// `33m (x410 over 2d3h)`
#[derive(Clone, Copy, Default)]
struct Ages<'a> {
    last: &'a str,
    first: Option<&'a str>,
    count: Option<u64>,
}

/// Takes the first word off a text.
fn word<'a>(text: &mut &'a str) -> &'a str {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    *text = rest.trim_start();
    word
}

/// Takes a reason off a text. Some operators' reasons have a few words, as `Status degraded` has.
fn reason<'a>(text: &mut &'a str, starts_next_cell: fn(&str) -> bool) -> &'a str {
    let cell = text.split_once("  ").filter(|(cell, rest)| {
        let mut words = cell.split(' ');
        words.clone().count() <= 3
            && !words.any(starts_next_cell)
            && starts_next_cell(word(&mut rest.trim_start()))
    });
    let Some((cell, rest)) = cell else { return word(text) };
    *text = rest.trim_start();
    cell
}

fn ages<'a>(text: &mut &'a str) -> Option<Ages<'a>> {
    let last = Some(word(text)).filter(|last| is_age(last))?;
    let Some((repeats, rest)) = text.strip_prefix("(x").and_then(|rest| rest.split_once(')'))
    else {
        return Some(Ages { last, ..Ages::default() });
    };
    *text = rest.trim_start();
    let (count, first) = repeats.split_once(" over ")?;
    Some(Ages { last, first: Some(first), count: count.parse().ok() })
}

fn is_level(word: &str) -> bool {
    matches!(word, "Normal" | "Warning")
}

impl<'a> Row<'a> {
    fn read(text: &'a str) -> Option<Row<'a>> {
        Row::described(text).or_else(|| Row::listed(text))
    }

    /// `Warning  FailedMount  3m (x4 over 9m)  kubelet, node  message`
    fn described(mut text: &'a str) -> Option<Row<'a>> {
        let level = Some(word(&mut text)).filter(|level| is_level(level))?;
        let reason = reason(&mut text, is_age);
        let ages = ages(&mut text)?;
        // The source may be blank, and no message starts as the name of one does.
        let has_source = text.starts_with(char::is_alphabetic)
            && (text.starts_with(char::is_lowercase) || text.split(' ').nth(1) == Some(""));
        let source = if has_source { word(&mut text) } else { "" };
        let host = if source.ends_with(',') { word(&mut text) } else { "" };
        let source = source.trim_end_matches(',');
        Some(Row { level, reason, ages, source, host, message: text, ..Row::default() })
    }

    /// `[namespace]  3m  Warning  FailedMount  pod/web-0  message`
    fn listed(mut text: &'a str) -> Option<Row<'a>> {
        let has_namespace = !is_age(word(&mut { text }));
        let namespace = if has_namespace { word(&mut text) } else { "" };
        let ages = ages(&mut text)?;
        let level = Some(word(&mut text)).filter(|level| is_level(level))?;
        let (reason, object) = (reason(&mut text, |next| next.contains('/')), word(&mut text));
        let row = Row { namespace, level, reason, ages, object, message: text, ..Row::default() };
        Some(row.without_wide_cells())
    }

    /// `-o wide` adds a part and a source before the message, and an age, a count and a name behind it.
    fn without_wide_cells(self) -> Row<'a> {
        let cells = self.message.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        let cells: Vec<&str> = cells.collect();
        let [front @ .., message, first, count, _] = &cells[..] else { return self };
        let (true, Ok(count)) = (is_age(first), count.parse()) else { return self };
        let part = front.iter().find(|cell| cell.contains('{')).copied().unwrap_or_default();
        let origin = front.last().filter(|cell| **cell != part).copied().unwrap_or_default();
        let (source, host) = origin.split_once(", ").unwrap_or((origin, ""));
        let ages = Ages { first: Some(first), count: Some(count), ..self.ages };
        Row { part, source, host, message, ages, ..self }
    }

    fn about(&self, command: &Command, subject: Option<&Identity>, found: &Found) -> Identity {
        let namespace =
            if self.namespace.is_empty() { command.namespace() } else { self.namespace };
        if !self.object.is_empty() {
            let (resource, name) = self.object.split_once('/').unwrap_or((self.object, ""));
            let kind = catalogue::find(resource).map_or(resource, |known| &known.kind);
            return Identity::new(kind, namespace, name);
        }
        let by_source = KINDS_BY_SOURCE.iter().find(|(part, _)| self.source.contains(part));
        let by_reason = || KINDS_BY_REASON.iter().find(|(start, _)| self.reason.starts_with(start));
        let of_others = if self.reason == "FailedCreate" { "Machine" } else { "Pod" };
        let kind = by_source.or_else(by_reason).map_or(of_others, |(_, kind)| kind);
        // The events of a description are often pasted apart from the rest of it.
        let described = found.described.as_ref().filter(|described| described.kind == kind);
        subject.or(described).cloned().unwrap_or_else(|| Identity::new(kind, namespace, ""))
    }
}

fn is_header(line: &str) -> bool {
    let mut words = line.split_whitespace().skip_while(|word| *word == "NAMESPACE");
    matches!(
        (words.next(), words.next(), words.next()),
        (Some("LAST"), Some("SEEN"), Some("TYPE"))
            | (Some("Type"), Some("Reason"), Some("Age"))
            | (Some("----"), Some("------"), Some("----"))
            | (Some("Events:"), None | Some("<none>"), None)
    )
}

/// The further lines of a message that quotes a probe or a mount. `oc` prints them at the margin.
fn quoted_output(
    row: &Row,
    lines: &[Line],
    is_row: impl Fn(&Line) -> bool,
) -> Option<(String, usize)> {
    let quotes = ["probe failed: +", "probe error: ", "mount failed: exit status"];
    if !quotes.iter().any(|words| row.message.contains(words)) {
        return None;
    }
    let is_output = |line: &&Line| line.indent() == 0 && !line.is_blank() && !is_row(line);
    let further = lines[1..].iter().take(LONGEST_OUTPUT).take_while(is_output);
    let more: Vec<String> = further.map(|line| format!("\n{}", line.text)).collect();
    (!more.is_empty()).then(|| (more.concat(), 1 + more.len()))
}

/// Reads one row, with the further lines of its message. `subject` is the object being described.
pub(super) fn take(
    lines: &[Line],
    command: &Command,
    subject: Option<&Identity>,
    found: &mut Found,
) -> Option<usize> {
    let text = lines[0].words();
    if is_header(text) {
        return Some(1);
    }
    let row = Row::read(text)?;
    let is_row = |line: &Line| Row::read(line.words()).is_some();
    let (more, taken) =
        quoted_output(&row, lines, is_row).unwrap_or_else(|| wrapped_cell(lines, is_row));
    let subject = subject.filter(|subject| subject.kind != "Event");
    let about = row.about(command, subject, found).or_placeholder(0);
    let name = format!("{}.{}", about.name, lines[0].number);
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let event = skeleton(Provenance::Description, "Event", &about.namespace, &name)
        .with("type", row.level)
        .with("reason", row.reason)
        .with("message", ValueBuilder::lines(format!("{}{more}", row.message)))
        .with("count", row.ages.count.unwrap_or(1))
        .with("age", row.ages.last)
        .with("since", row.ages.first.unwrap_or(row.ages.last))
        .with("involvedObject.kind", about.kind)
        .with("involvedObject.namespace", given(&about.namespace))
        .with("involvedObject.name", about.name)
        .with("involvedObject.fieldPath", given(row.part))
        .with("source.component", given(row.source))
        .with("source.host", given(row.host));
    found.add(&event.on(lines[0].number), Provenance::Description);
    Some(taken)
}
