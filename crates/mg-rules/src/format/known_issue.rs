//! The reported bugs that a rule's findings may be.

use std::fmt;

use jiff::civil::Date;
use serde::Deserialize;

/// A reported bug, and the conditions under which a finding is that bug. All of them must hold.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct KnownIssueFile {
    /// Its name in its tracker, such as `OCPBUGS-45482`.
    pub id: String,
    /// Where to read about it.
    pub url: String,
    /// What goes wrong, in one sentence.
    pub summary: String,
    /// The first release of each stream that has the fix. Later streams have it too.
    #[serde(default)]
    pub fixed_in: Vec<StreamRelease>,
    /// No build from before this day has the fix, whatever its version.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub not_fixed_before: Option<Date>,
    /// The first affected release of each affected stream. By default, all before the fix are.
    #[serde(default)]
    pub affects_from: Vec<StreamRelease>,
    /// The bug's own words: the finding's title, error or evidence holds one of them.
    #[serde(default)]
    pub error: Vec<String>,
    /// Words that narrow it down: the same texts, or the name or namespace of a subject, hold one.
    #[serde(default)]
    pub mentions: Vec<String>,
    /// The cluster is on one of these platforms, such as `Azure`.
    #[serde(default)]
    pub platform: Vec<String>,
    /// The finding began in this phase.
    pub during: Option<Phase>,
}

/// A time in which a cluster is being changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Until its first version was rolled out completely.
    Install,
    /// While a later version was being rolled out.
    Update,
}

/// A release such as `4.18.3`, or `4.18.z` for one of that stream whose number is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
#[cfg_attr(feature = "schema", schemars(with = "String", rename = "Release"))]
pub struct StreamRelease {
    /// The major and minor version.
    pub stream: (u32, u32),
    /// Its place in the stream.
    pub patch: Option<u32>,
}

impl StreamRelease {
    /// The release that a cluster reports. A nightly, CI or OKD build is numbered `.0` whenever it
    /// was made, so of a version with a suffix only the stream is known.
    pub fn of_cluster(version: &str) -> Option<StreamRelease> {
        let mut parts = version.splitn(3, '.');
        let stream = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some(StreamRelease { stream, patch: parts.next()?.parse().ok() })
    }
}

impl TryFrom<String> for StreamRelease {
    type Error = String;

    fn try_from(text: String) -> Result<StreamRelease, String> {
        let release =
            StreamRelease::of_cluster(&text).filter(|release| release.to_string() == text);
        release
            .ok_or_else(|| format!("`{text}` is not a release; write it like `4.18.3` or `4.18.z`"))
    }
}

impl fmt::Display for StreamRelease {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (major, minor) = self.stream;
        match self.patch {
            Some(patch) => write!(formatter, "{major}.{minor}.{patch}"),
            None => write!(formatter, "{major}.{minor}.z"),
        }
    }
}
