//! An Event.

use mg_logs::Time;
use mg_yaml::Value;

use crate::object::Object;

/// An Event, in the fields of either API group.
#[derive(Clone, Copy, Debug)]
pub struct Event<'a>(pub &'a Object);

impl<'a> Event<'a> {
    /// Its message.
    pub fn message(self) -> Value<'a> {
        self.either("message", "note")
    }

    /// Its reason.
    pub fn reason(self) -> &'a str {
        self.0.get("reason").str()
    }

    /// Whether its type is Warning.
    pub fn is_warning(self) -> bool {
        self.0.get("type").str() == "Warning"
    }

    /// The kind, namespace and name of the object that it is about.
    pub fn about(self) -> (&'a str, &'a str, &'a str) {
        let object = self.either("involvedObject", "regarding");
        (object.get("kind").str(), object.get("namespace").str(), object.get("name").str())
    }

    /// The first of [`Event::about`], for a quick pass over all events.
    pub fn kind_about(self) -> &'a str {
        self.either("involvedObject", "regarding").get("kind").str()
    }

    /// The container that it is about, if any.
    pub fn container(self) -> Option<&'a str> {
        self.either("involvedObject", "regarding")
            .get("fieldPath")
            .str()
            .split_once('{')?
            .1
            .strip_suffix('}')
    }

    /// The host that reported it, if it says.
    pub fn host(self) -> &'a str {
        let mut hosts =
            ["source.host", "deprecatedSource.host"].into_iter().map(|path| self.0.get(path).str());
        hosts.find(|host| !host.is_empty()).unwrap_or_default()
    }

    /// When it first happened.
    pub fn first(self) -> Option<Time> {
        self.first_of(&[
            "firstTimestamp",
            "deprecatedFirstTimestamp",
            "eventTime",
            "lastTimestamp",
            "metadata.creationTimestamp",
        ])
    }

    /// When it last happened.
    pub fn last(self) -> Option<Time> {
        self.first_of(&[
            "series.lastObservedTime",
            "lastTimestamp",
            "deprecatedLastTimestamp",
            "firstTimestamp",
            "eventTime",
            "metadata.creationTimestamp",
        ])
    }

    /// How often it happened.
    pub fn count(self) -> u64 {
        let counts = ["series.count", "count", "deprecatedCount"];
        counts
            .iter()
            .find_map(|path| self.0.get(path).as_u64())
            .unwrap_or(1)
            .clamp(1, u32::MAX.into())
    }

    fn first_of(self, paths: &[&str]) -> Option<Time> {
        paths.iter().find_map(|path| self.0.time(path))
    }

    fn either(self, path: &str, otherwise: &str) -> Value<'a> {
        Some(self.0.get(path))
            .filter(|value| value.exists())
            .unwrap_or_else(|| self.0.get(otherwise))
    }
}
