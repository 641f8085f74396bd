//! Conditions, from fields or from the small tables in a description.

use mg_logs::Time;
use mg_yaml::ValueBuilder;

use super::field::Field;
use crate::loose::text::Line;

const KEYS: [&str; 10] = [
    "type",
    "status",
    "reason",
    "message",
    "lastTransitionTime",
    "lastHeartbeatTime",
    "lastUpdateTime",
    "lastProbeTime",
    "observedGeneration",
    "severity",
];

/// `Tue, 05 Mar 2024 10:20:07 +0000`
const WORDS_OF_A_TIME: usize = 6;

/// The fields of one condition, or of what is left of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct ConditionFields<'a>(pub(super) &'a [Field]);

impl<'a> ConditionFields<'a> {
    pub(super) fn field(self, name: &str) -> Option<&'a Field> {
        self.0.iter().find(|field| field.name == name)
    }

    pub(super) fn get(self, name: &str) -> &'a str {
        self.field(name).map_or("", |field| &field.value)
    }

    pub(super) fn is_whole(self) -> bool {
        is_status(self.get("status")) && !self.get("type").is_empty()
    }

    pub(super) fn to_value(self) -> ValueBuilder {
        let given = self.0.iter().filter(|field| !matches!(&*field.value, "" | "null" | "<nil>"));
        let value = given
            .fold(ValueBuilder::map(), |value, field| value.with(&field.name, field.to_value()));
        value.on(self.0[0].line)
    }
}

fn is_status(word: &str) -> bool {
    matches!(word, "True" | "False" | "Unknown")
}

/// Every run of fields that could be one condition.
pub(super) fn candidates(fields: &[Field]) -> Vec<ConditionFields<'_>> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for at in 0..=fields.len() {
        let run = &fields[start..at];
        let field = fields.get(at).filter(|field| KEYS.contains(&&*field.name));
        let starts_another = field.is_none_or(|field| {
            // `oc` sorts the keys, which puts the type last, and the server writes it first.
            let follows_type = run.last().is_some_and(|last| last.name == "type");
            field.starts_item
                || run.iter().any(|seen| seen.name == field.name)
                || follows_type && (run.len() > 1 || field.name.starts_with("last"))
        });
        if starts_another {
            runs.extend((!run.is_empty()).then_some(ConditionFields(run)));
            start = at + usize::from(field.is_none());
        }
    }
    runs
}

/// The conditions among some fields.
pub(super) fn gather(fields: &[Field]) -> Vec<ValueBuilder> {
    candidates(fields)
        .into_iter()
        .filter(|run| run.is_whole())
        .map(ConditionFields::to_value)
        .collect()
}

/// Whether a line heads or underlines a table of conditions.
pub(super) fn is_header(line: &Line) -> bool {
    let mut words = line.text.split_whitespace();
    matches!(
        (words.next(), words.next()),
        (Some("Type"), Some("Status")) | (Some("----"), Some("------"))
    )
}

/// The fields of a row: a type and a status, then perhaps times, a reason and a message.
pub(super) fn row(line: &Line) -> Option<Vec<Field>> {
    let mut words = line.text.split_whitespace();
    let kind = words.next().filter(|kind| kind.chars().all(char::is_alphanumeric))?;
    let status =
        words.next().filter(|status| is_status(status) && kind.starts_with(char::is_uppercase))?;
    let words: Vec<&str> = words.collect();
    let time = |words: &[&str]| Time::parse_rfc2822(&words.join(" "));
    let times: Vec<Time> = words.chunks(WORDS_OF_A_TIME).take(2).map_while(time).collect();
    let rest = &words[times.len() * WORDS_OF_A_TIME..];
    let field =
        |key, value: &str| Field { indent: line.indent() + 2, ..Field::new(line, key, value) };
    let mut fields =
        vec![Field { starts_item: true, ..field("Type", kind) }, field("Status", status)];
    let dated = ["Last Transition Time", "Last Heartbeat Time"].into_iter().zip(times.iter().rev());
    let dated = dated.filter(|(_, time)| time.has_year());
    fields.extend(dated.map(|(key, time)| field(key, &time.timestamp().to_string())));
    if let Some((reason, message)) = rest.split_first() {
        fields.push(field("Reason", reason));
        fields.extend((!message.is_empty()).then(|| field("Message", &message.join(" "))));
    }
    Some(fields)
}
