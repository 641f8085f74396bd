//! One `key: value`, as `oc describe`, YAML and JSON all have it.

use mg_yaml::ValueBuilder;

use crate::loose::text::{Line, is_prose, unescape};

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
    /// Whether its value stood in double quotes, and still has the escapes of those.
    pub(super) is_escaped: bool,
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
        Field { line: line.number, indent: line.indent(), key, name, value, ..Field::default() }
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

    pub(super) fn to_value(&self) -> ValueBuilder {
        if !self.is_escaped {
            return ValueBuilder::lines(self.value.clone()).on(self.line);
        }
        // Only the outermost escapes go, since the rest are the message's own.
        let parts: Vec<String> = self.value.split("\\\\").map(unescape).collect();
        ValueBuilder::from(parts.join("\\")).on(self.line)
    }

    /// Whether it is the name of a described container, as the field below it shows.
    pub(super) fn names_container(&self, next: &Field) -> bool {
        self.value.is_empty()
            && !self.is_described()
            && matches!(&*next.key, "Container ID" | "Image" | "State")
    }

    /// Whether it tells how an object is.
    pub(super) fn is_telling(&self) -> bool {
        TELLING.contains(&&*self.name)
    }

    pub(super) fn is_known(&self) -> bool {
        self.is_telling() || OTHER_KNOWN.contains(&&*self.name)
    }

    pub(super) fn parse(line: &Line) -> Option<Field> {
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

/// Whether a line is JSON, perhaps behind the words that introduce it.
pub(super) fn is_json(line: &Line) -> bool {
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
pub(super) fn json_members(line: &Line) -> Vec<Field> {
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
            fields.push(Field { starts_item, is_escaped: true, ..Field::new(line, key, text) });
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
