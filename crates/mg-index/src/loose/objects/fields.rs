//! Lines of `key: value`, as `oc describe`, YAML and JSON all have them.
//!
//! A fragment is seldom valid in its language: it starts anywhere, and has often lost its
//! indentation. So this reads a flat list of fields, and leaves their nesting to the callers.

use super::conditions;
use super::field::{Field, is_json, json_members};
use super::field_value::complete;
use crate::loose::text::{EntryStyle, Line, names_controller};

/// Whether these lines start as every description does.
pub(super) fn start_description(lines: &[Line]) -> bool {
    let seconds = ["Namespace:", "Labels:", "Roles:", "Selector:", "Priority:"];
    let is_second = |line: &Line| seconds.iter().any(|key| line.words().starts_with(key));
    lines[0].words().starts_with("Name:") && lines[1..].iter().take(2).any(is_second)
}

/// The fields from the first line on, and how many lines they take. `None` if these are no fields.
pub(super) fn read(lines: &[Line]) -> Option<(Vec<Field>, usize)> {
    if !starts(lines) {
        return None;
    }
    let (is_description, margin) = (start_description(lines), lines[0].indent());
    let (mut fields, mut at, mut taken) = (Vec::new(), 0, 0);
    while let Some(line) = lines.get(at) {
        if line.is_blank() || line.is_ellipsis() {
            at += 1;
            continue;
        }
        let place =
            Place { is_description, is_nested: line.indent() > margin, follows_gap: at > taken };
        if place.is_log_entry(line) || at > 0 && !place.is_nested && start_description(&lines[at..])
        {
            break;
        }
        if let Some(row) = conditions::row(line) {
            fields.extend(row);
        } else if is_json(line) {
            fields.extend(json_members(line));
        } else if let Some(mut field) = Field::parse(line) {
            if at > 0 && !place.takes(&field, line) {
                break;
            }
            at += complete(&mut field, &lines[at + 1..]);
            fields.push(field);
        } else if !place.passes_over(line) {
            break;
        }
        at += 1;
        taken = at;
    }
    (taken > 0).then_some((fields, taken))
}

/// Where a line stands among the fields that were read so far.
#[derive(Clone, Copy)]
struct Place {
    /// Whether they started as a whole description does.
    is_description: bool,
    /// Whether it is indented further than the first of them.
    is_nested: bool,
    follows_gap: bool,
}

impl Place {
    /// A container's script may look like a log, and a nested `error: text` is a field.
    fn is_log_entry(self, line: &Line) -> bool {
        EntryStyle::of(line.words()).is_some_and(|style| {
            !self.is_nested || !self.is_description && style != EntryStyle::Label
        })
    }

    /// Messages and prose have colons too, so an unknown key at the margin needs more than its form.
    fn takes(self, field: &Field, line: &Line) -> bool {
        if field.key == "Events" {
            false
        } else if self.is_nested || field.is_known() {
            true
        } else if self.is_description {
            field.is_described() || !self.follows_gap
        } else {
            let is_message = names_controller(line.words()) && field.value.contains(' ');
            !self.follows_gap && !is_message
        }
    }

    /// Whether a line that is no field belongs to them all the same, as a mount or a flag does.
    fn passes_over(self, line: &Line) -> bool {
        self.is_nested && (self.is_description || !self.follows_gap)
            || conditions::is_header(line)
            || line.words().starts_with("- ")
    }
}

fn starts(lines: &[Line]) -> bool {
    let line = &lines[0];
    if is_json(line) {
        return line.words().len() <= 2 || !json_members(line).is_empty();
    }
    let is_setting = |line: &Line| {
        Field::parse(line).is_some_and(|field| !field.value.contains(' ') && line.is_code)
    };
    start_description(lines)
        || conditions::row(line).is_some_and(|row| row.len() > 3)
        || conditions::is_header(line)
        || Field::parse(line).is_some_and(|field| field.is_telling())
        || lines.len() > 1
            && (lines[..2].iter().all(is_setting) || names_container(line, &lines[1]))
}

fn names_container(line: &Line, next: &Line) -> bool {
    Field::parse(line)
        .is_some_and(|name| Field::parse(next).is_some_and(|next| name.names_container(&next)))
}
