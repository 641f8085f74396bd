//! Lines of `key: value`, as `oc describe`, YAML and JSON all have them.
//!
//! A fragment is seldom valid in its language: it starts anywhere, and has often lost its
//! indentation. So this reads a flat list of fields, and leaves their nesting to the callers.

use mg_yaml::Draft;

use super::conditions;
use super::describe;
use crate::loose::text::{EntryStyle, Line, is_prose, names_controller};

/// The fields that tell how an object is, by which a fragment is known.
const TELLING: [&str; 18] = [
    "conditions",
    "containerID",
    "containers",
    "containerStatuses",
    "errorMessage",
    "exitCode",
    "initContainers",
    "lastHeartbeatTime",
    "lastProbeTime",
    "lastState",
    "lastSyncError",
    "lastTransitionTime",
    "lastUpdateTime",
    "message",
    "reason",
    "state",
    "status",
    "type",
];

/// These too are never a further line of the value above them.
const OTHER_KNOWN: [&str; 9] = [
    "annotations",
    "events",
    "finished",
    "labels",
    "name",
    "namespace",
    "ready",
    "restartCount",
    "started",
];

/// A description prints the further lines of a message unindented, up to about this many.
const LONGEST_MESSAGE: usize = 100;

/// One key with its value.
#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    pub(super) line: u32,
    pub(super) indent: usize,
    /// As it was written.
    pub(super) key: String,
    /// As the API spells it: `lastTransitionTime` for `Last Transition Time`.
    pub(super) name: String,
    /// Where its lines are separate in the original, they are here.
    pub(super) value: String,
    /// Whether it starts an item of a list.
    pub(super) starts_item: bool,
}

impl Field {
    pub(super) fn new(line: &Line, key: &str, value: &str) -> Field {
        let mut words = key.split(' ');
        let first = words.next().unwrap_or_default();
        let mut name = match first.find(char::is_lowercase) {
            Some(1) => first[..1].to_lowercase() + &first[1..],
            None => first.to_lowercase(),
            Some(_) => first.to_owned(),
        };
        name.extend(words);
        let (key, value) = (key.to_owned(), value.trim().to_owned());
        Field { line: line.number, indent: line.indent(), key, name, value, starts_item: false }
    }

    /// Whether `oc describe` wrote it.
    pub(super) fn is_described(&self) -> bool {
        self.key.starts_with(char::is_uppercase)
    }

    /// Whether its value is a program's own words.
    pub(super) fn is_message(&self) -> bool {
        let name = self.name.to_ascii_lowercase();
        ["message", "msg", "error", "err", "note"].iter().any(|end| name.ends_with(end))
    }

    pub(super) fn draft(&self) -> Draft {
        Draft::lines(self.value.clone()).on(self.line)
    }

    /// Whether it is the name of a described container, as the field below it shows.
    pub(super) fn names_container(&self, next: &Field) -> bool {
        self.value.is_empty()
            && !self.is_described()
            && matches!(&*next.key, "Container ID" | "Image" | "State")
    }

    fn is_known(&self) -> bool {
        TELLING.contains(&&*self.name) || OTHER_KNOWN.contains(&&*self.name)
    }

    fn parse(line: &Line) -> Option<Field> {
        let words = line.words().trim_start_matches("- ");
        let (key, value) = words
            .split_once(": ")
            .or_else(|| words.split_once(":\t"))
            .or_else(|| Some((words.strip_suffix(':')?, "")))?;
        let is_aligned = value.is_empty() || value.starts_with([' ', '\t']);
        let is_title = key.split(' ').all(|word| word.starts_with(char::is_uppercase));
        let is_key = key.starts_with(|c: char| c.is_alphanumeric() || c == '.')
            && !key.contains(['"', ',', '='])
            && key.split(' ').count() <= 8
            && (!key.contains(' ') || is_title || is_aligned && !is_prose(key));
        let dashes = line.words().len() - words.len();
        is_key.then(|| Field {
            indent: line.indent() + dashes,
            starts_item: dashes > 0,
            ..Field::new(line, key, value)
        })
    }
}

/// The fields from the first line on, and how many lines they take. `None` if these are no fields.
pub(super) fn read(lines: &[Line]) -> Option<(Vec<Field>, usize)> {
    if !starts(lines) {
        return None;
    }
    let (is_description, margin) = (describe::starts(lines), lines[0].indent());
    let (mut fields, mut at, mut taken): (Vec<Field>, _, _) = (Vec::new(), 0, 0);
    while let Some(line) = lines.get(at) {
        let is_nested = line.indent() > margin;
        let is_entry = EntryStyle::of(line.words())
            .is_some_and(|style| style != EntryStyle::Label || !is_nested);
        if line.is_blank() || line.is_ellipsis() {
            at += 1;
            continue;
        }
        if is_entry && !(is_description && is_nested)
            || at > 0 && describe::starts(&lines[at..]) && !is_nested
        {
            break;
        }
        if let Some(row) = conditions::row(line) {
            fields.extend(row);
        } else if is_json(line) {
            fields.extend(json_members(line));
        } else if let Some(mut field) = Field::parse(line) {
            let follows_gap = at > taken && !is_nested && !field.is_known() && !is_description;
            if field.key == "Events"
                || follows_gap
                || at > 0
                    && names_controller(line.words())
                    && !is_nested
                    && !field.is_known()
                    && field.value.contains(' ')
            {
                break;
            }
            at += complete(&mut field, &lines[at + 1..]);
            fields.push(field);
        } else if !(is_nested && (is_description || at == taken)
            || conditions::is_header(line)
            || line.words().starts_with("- "))
        {
            break;
        }
        at += 1;
        taken = at;
    }
    (taken > 0).then_some((fields, taken))
}

fn starts(lines: &[Line]) -> bool {
    let line = &lines[0];
    if is_json(line) {
        return line.words().len() <= 2 || !json_members(line).is_empty();
    }
    let is_setting = |line: &Line| {
        Field::parse(line).is_some_and(|field| !field.value.contains(' ') && line.is_code)
    };
    describe::starts(lines)
        || conditions::row(line).is_some_and(|row| row.len() > 3)
        || conditions::is_header(line)
        || Field::parse(line).is_some_and(|field| TELLING.contains(&&*field.name))
        || lines.len() > 1
            && (lines[..2].iter().all(is_setting) || names_container(line, &lines[1]))
}

fn names_container(line: &Line, next: &Line) -> bool {
    Field::parse(line)
        .is_some_and(|name| Field::parse(next).is_some_and(|next| name.names_container(&next)))
}

/// Adds the further lines of a value, and tells how many there were.
fn complete(field: &mut Field, below: &[Line]) -> usize {
    let is_block = matches!(&*field.value, "|" | "|-" | "|+" | ">" | ">-" | ">+");
    let keeps_lines = field.is_described() || is_block && field.value.starts_with('|');
    let quote = field.value.chars().next().filter(|c| "\"'".contains(*c) && !field.is_described());
    let is_list =
        matches!(&*field.name, "labels" | "annotations" | "taints") && field.is_described();
    let has_value = !field.value.is_empty() || field.is_message() || is_list;
    let goes_on = |line: &&Line| {
        let is_field = || {
            Field::parse(line).is_some_and(|own| {
                own.is_known() || field.value.is_empty() && !is_list && !field.is_described()
            })
        };
        line.indent() > field.indent && has_value && (is_block || !line.is_blank() && !is_field())
            || is_block && line.is_blank()
            || field.is_message() && names_controller(line.words())
    };
    let count = unindented_message(field, below)
        .unwrap_or_else(|| below.iter().take_while(goes_on).count());
    if is_block {
        field.value.clear();
    }
    field.line += u32::from(field.value.is_empty() && count > 0);
    for line in &below[..count] {
        if !field.value.is_empty() {
            field.value.push(if keeps_lines { '\n' } else { ' ' });
        }
        field.value.push_str(line.words());
    }
    if let Some(quote) = quote {
        let inner = field.value[1..].strip_suffix(quote).unwrap_or(&field.value[1..]);
        field.value =
            if quote == '\'' { inner.replace("''", "'") } else { inner.replace("\\ ", "") };
    }
    field.value.truncate(field.value.trim_end().len());
    count
}

/// The lines between a described message and the field that always follows one.
fn unindented_message(field: &Field, below: &[Line]) -> Option<usize> {
    if field.key != "Message" {
        return None;
    }
    let known = |line: &Line| Field::parse(line).filter(|own| own.is_known() && own.is_described());
    let mut lines = below.iter().take(LONGEST_MESSAGE).enumerate();
    let (count, next) = lines.find_map(|(count, line)| Some((count, known(line)?)))?;
    let is_sibling = |line: &Line| {
        Field::parse(line).is_some_and(|own| own.indent == field.indent && own.indent > 0)
    };
    let count = below[..count].iter().position(is_sibling).unwrap_or(count);
    (matches!(&*next.name, "reason" | "status" | "exitCode" | "type")
        && next.indent == field.indent)
        .then_some(count)
}

/// Whether a line is JSON, perhaps behind the words that introduce it.
fn is_json(line: &Line) -> bool {
    let words = line.words();
    let is_bracket = words.chars().all(|c| "{}[], ".contains(c));
    let start = words.find('"').filter(|_| words.contains("\":"));
    is_bracket
        || start.is_some_and(|start| {
            let before = words[..start].trim_end_matches(['{', '[', ' ', ',', '}', '`']);
            before.is_empty()
                && words[start + 1..].split('"').nth(1).is_some_and(|rest| rest.starts_with(':'))
                || is_prose(before) && words.contains("\"message\":")
        })
}

/// The members of a line of JSON whose values are strings, still escaped.
fn json_members(line: &Line) -> Vec<Field> {
    let (mut fields, mut rest, mut key) = (Vec::new(), line.words(), None);
    let mut starts_item = false;
    while let Some((between, tail)) = rest.split_once('"') {
        let mut is_escaped = false;
        let closes = |c: char| {
            let closes = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            closes
        };
        let (text, tail) = tail.split_once(closes).unwrap_or((tail, ""));
        starts_item |= between.contains('{');
        if let Some(key) = key.replace(text).filter(|_| between.trim() == ":") {
            let starts_item = std::mem::take(&mut starts_item);
            fields.push(Field { starts_item, ..Field::new(line, key, text) });
        }
        rest = tail;
    }
    if rest.contains('{') || fields.is_empty() && key.is_some() {
        fields.push(Field {
            starts_item: true,
            ..Field::new(line, key.filter(|_| fields.is_empty()).unwrap_or_default(), "")
        });
    }
    fields
}
