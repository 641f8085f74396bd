//! Tells a rule's author what is wrong, where, and what they may have meant.

use mg_yaml::{Filter, Limits, Value};

use super::rule::RuleSource;

/// A rule that cannot be used, or an id that names none. The message is one line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(String);

impl RuleError {
    /// An error that has no line.
    pub fn new(message: String) -> RuleError {
        RuleError(message)
    }
}

impl RuleSource {
    /// An error at a line of this file.
    pub fn error_at(&self, line: u64, message: impl std::fmt::Display) -> RuleError {
        RuleError(format!("{}:{line}: {message}", self.path))
    }

    /// An error at the first key or value that reads `culprit`.
    pub fn error(&self, culprit: &str, message: impl std::fmt::Display) -> RuleError {
        let parsed = mg_yaml::parse(self.text.as_bytes(), &Filter::all(), &Limits::default());
        let line = parsed.documents.first().and_then(|tree| line_of(tree.root(), culprit));
        self.error_at(line.unwrap_or(1).into(), message)
    }
}

fn line_of(value: Value, culprit: &str) -> Option<u32> {
    if value.as_str() == Some(culprit) {
        return Some(value.line());
    }
    let in_entries = value.entries().find_map(|(key, inner)| {
        if key == culprit { Some(inner.line()) } else { line_of(inner, culprit) }
    });
    in_entries.or_else(|| value.items().find_map(|item| line_of(item, culprit)))
}
