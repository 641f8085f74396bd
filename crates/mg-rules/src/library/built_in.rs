//! The rules that are compiled into the binary.

use super::rule::RuleSource;
use crate::format::RuleFile;

/// A rule file that is compiled into the binary.
pub struct EmbeddedRule {
    /// Such as `rules/etcd/etcd-no-space.yaml`.
    pub path: &'static str,
    /// The file's text.
    pub source: &'static str,
    /// The same without its tests, which is much quicker to read.
    pub json: &'static str,
}

impl EmbeddedRule {
    /// Its source, and what the JSON holds.
    pub fn read(&self) -> (RuleSource, serde_json::Result<Box<RuleFile>>) {
        let source =
            RuleSource { path: self.path.into(), text: self.source.into(), built_in: true };
        (source, serde_json::from_str(self.json))
    }
}

/// What is compiled into the binary.
pub struct BuiltIn {
    /// The rule files.
    pub rules: &'static [EmbeddedRule],
    /// The known noise.
    pub noise_json: &'static str,
}
