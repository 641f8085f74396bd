//! What each cluster operator needs and owns, from `knowledge/operators.yaml`.

use std::collections::BTreeMap;

use mg_index::wildcard;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Operator {
    #[serde(default)]
    needs: Vec<String>,
    #[serde(default)]
    namespaces: Vec<String>,
    component: String,
}

/// The dependency order. It also holds `nodes` and `workers`, which are no operators.
#[derive(Debug, Deserialize)]
pub(crate) struct Operators(BTreeMap<String, Operator>);

impl Operators {
    /// What an operator that the file does not list is taken to need.
    const USUAL_NEEDS: [&str; 2] = ["network", "service-ca"];

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Whether `operator` cannot work without `other`, directly or through others.
    pub(crate) fn needs(&self, operator: &str, other: &str) -> bool {
        self.direct_needs(operator).any(|need| need == other || self.needs(need, other))
    }

    /// The length of the longest chain of needs beneath it.
    pub(crate) fn layer(&self, operator: &str) -> usize {
        self.direct_needs(operator).map(|need| self.layer(need) + 1).max().unwrap_or(0)
    }

    /// The operators whose namespace this is.
    pub(crate) fn owning<'a>(&'a self, namespace: &'a str) -> impl Iterator<Item = &'a str> {
        let owns = move |operator: &Operator| {
            operator.namespaces.iter().any(|own| wildcard(own, namespace))
        };
        self.0.iter().filter(move |(_, operator)| owns(operator)).map(|(name, _)| name.as_str())
    }

    pub(crate) fn component(&self, operator: &str) -> Option<&str> {
        Some(&self.0.get(operator)?.component)
    }

    fn direct_needs(&self, operator: &str) -> impl Iterator<Item = &str> {
        let known = self.0.get(operator);
        let usual = Self::USUAL_NEEDS.into_iter().filter(move |_| known.is_none());
        known.into_iter().flat_map(|known| &known.needs).map(String::as_str).chain(usual)
    }
}
