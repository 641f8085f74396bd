//! An entry of `status.conditions`.

use mg_logs::Time;
use mg_yaml::Value;

use crate::object::{Object, time_of};

/// One condition of an object.
#[derive(Clone, Copy, Debug)]
pub struct Condition<'a>(pub Value<'a>);

impl Object {
    /// Its conditions.
    pub fn conditions(&self) -> impl Iterator<Item = Condition<'_>> {
        self.condition_list().items().map(Condition)
    }

    /// Its condition of one type.
    pub fn condition(&self, kind: &str) -> Option<Condition<'_>> {
        self.conditions().find(|condition| condition.kind() == kind)
    }

    /// The status of one of its conditions, or nothing if it has no such condition.
    pub fn status_of(&self, kind: &str) -> &str {
        self.condition(kind).map_or("", Condition::status)
    }
}

impl<'a> Condition<'a> {
    /// Its `type`.
    pub fn kind(self) -> &'a str {
        self.0.get("type").str()
    }

    /// `True`, `False` or `Unknown`.
    pub fn status(self) -> &'a str {
        self.0.get("status").str()
    }

    /// Its `reason`.
    pub fn reason(self) -> &'a str {
        self.0.get("reason").str()
    }

    /// Its `message`.
    pub fn message(self) -> &'a str {
        self.0.get("message").str()
    }

    /// When its status last changed.
    pub fn since(self) -> Option<Time> {
        time_of(self.0.get("lastTransitionTime")).or_else(|| time_of(self.0.get("lastUpdateTime")))
    }

    /// The value that best stands for it as evidence.
    pub fn quotable(self) -> Value<'a> {
        ["message", "reason", "status"]
            .map(|key| self.0.get(key))
            .into_iter()
            .find(|v| !v.str().is_empty())
            .unwrap_or(self.0)
    }
}
