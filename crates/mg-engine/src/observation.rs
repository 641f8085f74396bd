//! One place in which a fault showed. Text, objects and analyzers all yield these.

use std::sync::Arc;
use std::time::Duration;

use mg_diagnosis::Subject;
use mg_index::{Log, Object, Provenance};
use mg_logs::{Captures, Level, Line, Minute, Run, Time};
use mg_yaml::Value;

/// How an observation relates to time.
#[derive(Clone, Debug)]
pub(crate) enum Presence {
    /// A state that stood at the time of the gather.
    Current {
        since: Option<Time>,
        /// How long it had stood, where only that is known, as in a pasted table.
        age: Option<Duration>,
    },
    /// Messages in these minutes, in a source that was watched until `horizon`.
    Repeated { minutes: Minutes, horizon: Time },
    /// A stretch that is known to be over.
    Ended(Run),
}

/// When messages came.
#[derive(Clone, Debug)]
pub(crate) enum Minutes {
    Listed(Vec<Minute>),
    /// One Event stands for all repeats between two times, so they are taken to be evenly spaced.
    Spread {
        run: Run,
        count: u64,
    },
}

impl Presence {
    pub(crate) fn since(since: Option<Time>) -> Presence {
        Presence::Current { since, age: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub subject: Subject,
    pub presence: Presence,
    /// The node on which it showed, if that is known.
    pub node: String,
    /// The program or kind of object that reported it.
    pub reporter: String,
    pub captures: Captures,
    pub quotes: Vec<Quote>,
    /// How early it may have begun, where its log does not reach back to its start.
    pub earliest: Option<Time>,
    /// Set where a person chose these lines.
    pub excerpt: Option<Excerpt>,
    /// Whether its rule expects the text from another writer, so that no threshold applies.
    pub is_foreign: bool,
}

/// What chosen lines show by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Excerpt {
    /// They could be the noise of a start.
    Inconclusive,
    /// A failure: a fatal exit, or a hard error after which the program does not carry on.
    Failure,
}

impl Observation {
    /// How often it was seen.
    pub(crate) fn count(&self) -> u64 {
        match &self.presence {
            Presence::Repeated { minutes: Minutes::Spread { count, .. }, .. } => *count,
            Presence::Repeated { minutes: Minutes::Listed(minutes), .. } => {
                minutes.iter().map(|minute| minute.count).sum()
            }
            Presence::Current { .. } | Presence::Ended(_) => 1,
        }
    }

    pub(crate) fn new(subject: Subject, presence: Presence) -> Observation {
        let node = if subject.kind == "Node" { subject.name.clone() } else { String::new() };
        Observation {
            subject,
            presence,
            node,
            reporter: String::new(),
            captures: Vec::new(),
            quotes: Vec::new(),
            earliest: None,
            excerpt: None,
            is_foreign: false,
        }
    }

    pub(crate) fn on(self, node: &str) -> Observation {
        Observation { node: node.to_owned(), ..self }
    }

    pub(crate) fn capture(mut self, name: &str, value: impl ToString) -> Observation {
        self.captures.push((name.into(), value.to_string()));
        self
    }

    pub(crate) fn quoting(mut self, quotes: impl IntoIterator<Item = Quote>) -> Observation {
        self.quotes.extend(quotes);
        // Most have one quote, and a large gather has hundreds of thousands.
        self.quotes.shrink_to_fit();
        self
    }
}

/// The first value of a capture that is not empty.
pub(crate) fn captured<'c>(captures: &'c Captures, name: &str) -> Option<&'c str> {
    captures
        .iter()
        .find(|(known, value)| **known == *name && !value.is_empty())
        .map(|(_, value)| value.as_str())
}

/// Which evidence to show first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Weight {
    /// An error that no rule knows as a symptom. It is often the cause.
    UnknownError,
    State,
    Log,
    Event,
}

/// A line of the input, not yet masked or shortened.
#[derive(Clone, Debug)]
pub(crate) struct Quote {
    pub path: Arc<str>,
    pub line: Line,
    pub weight: Weight,
    pub is_from_log: bool,
    /// False for a table's row.
    pub is_message: bool,
    pub matched: String,
    pub note: String,
    pub context: Arc<[Line]>,
    /// What was captured on this very line. An event's are only in its observation, to save memory.
    pub captures: Captures,
}

impl Quote {
    pub(crate) fn of_log(log: &Log, line: &Line) -> Quote {
        Quote { is_from_log: true, ..Quote::new(&log.path, line.clone(), Weight::Log) }
    }

    /// A field of an object. A map or list is quoted by its first scalar.
    pub(crate) fn of_value(object: &Object, value: Value, time: Option<Time>) -> Quote {
        // An object from a pasted table has no fields to show but its row.
        let row = Some(object.get("row")).filter(|_| object.provenance == Provenance::Table);
        let candidates =
            [row.unwrap_or_default(), value, object.get("metadata.name"), object.value()];
        let scalar = candidates.into_iter().find_map(first_scalar).unwrap_or(value);
        let start = scalar.str().len() - scalar.str().trim_start().len();
        Quote::of_part(
            object,
            scalar,
            start,
            scalar.str()[start..].lines().next().unwrap_or(""),
            time,
        )
    }

    /// The part of a field that starts at `offset`.
    pub(crate) fn of_part(
        object: &Object,
        value: Value,
        offset: usize,
        text: &str,
        time: Option<Time>,
    ) -> Quote {
        let line = Line {
            number: value.line_of(offset).into(),
            time: time.unwrap_or(Time::UNDATED),
            text: text.to_owned(),
        };
        Quote {
            is_message: object.provenance != Provenance::Table,
            ..Quote::new(&object.path, line, Weight::State)
        }
    }

    /// A line of a log has its own level. What an object says of its trouble is an error.
    pub(crate) fn level(&self) -> Level {
        if self.is_from_log { Level::of(&self.line.text) } else { Level::Error }
    }

    pub(crate) fn noted(self, note: impl Into<String>) -> Quote {
        Quote { note: note.into(), ..self }
    }

    pub(crate) fn weighing(self, weight: Weight) -> Quote {
        Quote { weight, ..self }
    }

    pub(crate) fn new(path: &Arc<str>, line: Line, weight: Weight) -> Quote {
        let (matched, note, context, captures) = Default::default();
        Quote {
            path: Arc::clone(path),
            line,
            weight,
            is_from_log: false,
            is_message: true,
            matched,
            note,
            context,
            captures,
        }
    }
}

fn first_scalar(value: Value) -> Option<Value> {
    if !value.str().trim().is_empty() {
        return Some(value);
    }
    value.items().chain(value.entries().map(|(_, inner)| inner)).find_map(first_scalar)
}
