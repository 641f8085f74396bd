//! The lines of a description, and their alignment.

use std::fmt::Display;

use mg_index::{Object, time_of};
use mg_sort::Order;
use mg_yaml::Value;

pub(super) const NONE: &str = "<none>";
/// Where `oc` would have asked the server, and the input has no answer.
pub(super) const NOT_COLLECTED: &str = "<not collected>";

const PADDING: usize = 2;
const LONGEST_ANNOTATION: usize = 140;

/// Lines whose cells are separated by tabs. A level is two spaces of indent.
#[derive(Default)]
pub(super) struct Sheet(String);

impl Sheet {
    pub(super) fn line(&mut self, level: usize, text: impl Display) {
        self.0 += &format!("{:indent$}{text}\n", "", indent = 2 * level);
    }

    pub(super) fn field(&mut self, level: usize, label: &str, value: impl Display) {
        self.line(level, format_args!("{label}:\t{value}"));
    }

    /// A field that is left out when it is empty.
    pub(super) fn optional(&mut self, level: usize, label: &str, value: impl AsRef<str>) {
        if !value.as_ref().is_empty() {
            self.field(level, label, value.as_ref());
        }
    }

    /// A field for each label, from the path beside it, unless that is empty.
    pub(super) fn optionals(&mut self, level: usize, from: Value, fields: &[(&str, &str)]) {
        fields.iter().for_each(|(label, path)| self.optional(level, label, from.path(path).str()));
    }

    /// A field with a line for each value.
    pub(super) fn list(
        &mut self,
        level: usize,
        label: &str,
        values: impl IntoIterator<Item = String>,
    ) {
        let values: Vec<String> = values.into_iter().collect();
        self.field(level, label, or(&values.join("\n\t"), NONE));
    }

    pub(super) fn labels(&mut self, level: usize, label: &str, labels: Value) {
        self.list(level, label, pairs(labels));
    }

    pub(super) fn annotations(&mut self, level: usize, annotations: Value) {
        let mut lines = Vec::new();
        for (key, value) in sorted(annotations) {
            let value = value.str().strip_suffix('\n').unwrap_or(value.str());
            if key == "kubectl.kubernetes.io/last-applied-configuration" {
                continue;
            } else if key.len() + value.len() + 2 <= LONGEST_ANNOTATION && !value.contains('\n') {
                lines.push(format!("{key}: {value}"));
                continue;
            }
            lines.push(format!("{key}:"));
            lines.extend(value.split('\n').map(|line| {
                let kept = &line[..line.floor_char_boundary(LONGEST_ANNOTATION - 2)];
                format!("  {kept}{}", if kept.len() < line.len() { "..." } else { "" })
            }));
        }
        self.list(level, "Annotations", lines);
    }

    pub(super) fn identity(&mut self, object: &Object) {
        self.field(0, "Name", &object.name);
        self.field(0, "Namespace", &object.namespace);
    }

    pub(super) fn labels_and_annotations(&mut self, object: &Object) {
        self.labels(0, "Labels", object.get("metadata.labels"));
        self.annotations(0, object.get("metadata.annotations"));
    }

    pub(super) fn controller(&mut self, object: &Object) {
        let mut owners = object.get("metadata.ownerReferences").items();
        if let Some(owner) = owners.find(|owner| flag(owner.get("controller"))) {
            let (kind, name) = (owner.get("kind").str(), owner.get("name").str());
            self.field(0, "Controlled By", format_args!("{kind}/{name}"));
        }
    }

    /// Aligns as Go's `tabwriter` does: a column is a run of lines that all have a tab after it.
    pub(super) fn aligned(&self) -> String {
        let rows: Vec<Vec<&str>> = self.0.lines().map(|line| line.split('\t').collect()).collect();
        let mut lines = vec![String::new(); rows.len()];
        let mut open: Vec<usize> = (0..rows.len()).collect();
        for column in 0.. {
            for row in open.extract_if(.., |row| rows[*row].len() == column + 1) {
                lines[row] += rows[row][column];
            }
            if open.is_empty() {
                break;
            }
            for run in open.chunk_by(|above, below| above + 1 == *below) {
                let width = |row: usize| rows[row][column].chars().count();
                let widest = run.iter().map(|&row| width(row)).max().unwrap_or(0);
                for &row in run {
                    lines[row] += rows[row][column];
                    lines[row] += &" ".repeat(widest + PADDING - width(row));
                }
            }
        }
        lines.join("\n") + "\n"
    }
}

pub(super) fn or<'a>(text: &'a str, otherwise: &'a str) -> &'a str {
    if text.is_empty() { otherwise } else { text }
}

/// A number that the API leaves out when it is zero.
pub(super) fn number(value: Value<'_>) -> &str {
    or(value.str(), "0")
}

pub(super) fn flag(value: Value) -> bool {
    value.as_bool().unwrap_or(false)
}

pub(super) fn joined(list: Value, separator: &str) -> String {
    list.items().map(Value::str).collect::<Vec<_>>().join(separator)
}

pub(super) fn sorted(map: Value<'_>) -> Vec<(&str, Value<'_>)> {
    let mut entries: Vec<_> = map.entries().collect();
    entries.order_by_key(|entry| entry.0);
    entries
}

/// `key=value` for each entry of a map.
pub(super) fn pairs(map: Value) -> Vec<String> {
    sorted(map).into_iter().map(|(key, value)| format!("{key}={}", value.str())).collect()
}

/// A time in UTC. Go prints one that is not set as the year 1.
pub(super) fn date(value: Value) -> String {
    match time_of(value) {
        Some(time) => time.timestamp().strftime("%a, %d %b %Y %H:%M:%S +0000").to_string(),
        None => "Mon, 01 Jan 0001 00:00:00 +0000".to_owned(),
    }
}

/// A [`date`], or nothing.
pub(super) fn date_if_set(value: Value) -> String {
    if value.exists() { date(value) } else { String::new() }
}

/// `text` between `before` and `after`, or nothing if it is empty.
pub(super) fn framed(before: &str, text: &str, after: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{before}{text}{after}") }
}
