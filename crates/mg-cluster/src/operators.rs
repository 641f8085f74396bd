//! What each cluster operator needs and owns, from `knowledge/operators.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mg_index::wildcard;

use crate::knowledge::{entries, words};

/// The operators of OpenShift.
pub static OPERATORS: LazyLock<Operators> = LazyLock::new(|| {
    Operators(entries(include_bytes!("../knowledge/operators.yaml"), |name, entry| {
        let operator = Operator {
            needs: words(entry.get("needs")),
            needs_to_install: words(entry.get("needs_to_install")),
            namespaces: words(entry.get("namespaces")),
            on_every_node: entry.get("on_every_node").as_bool() == Some(true),
            component: entry.get("component").str().to_owned(),
        };
        (name.to_owned(), operator)
    }))
});

#[derive(Debug)]
struct Operator {
    needs: Vec<String>,
    needs_to_install: Vec<String>,
    namespaces: Vec<String>,
    on_every_node: bool,
    component: String,
}

/// The dependency order. It also holds `nodes` and `workers`, which are no operators.
#[derive(Debug)]
pub struct Operators(BTreeMap<String, Operator>);

impl Operators {
    /// What an operator that the file does not list is taken to need.
    const USUAL_NEEDS: [&str; 2] = ["network", "service-ca"];

    /// Every operator and part.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Whether `operator` cannot work without `other`, directly or through others.
    pub fn needs(&self, operator: &str, other: &str) -> bool {
        self.direct_needs(operator).any(|need| need == other || self.needs(need, other))
    }

    /// Whether `operator` cannot come up in the first place without `other`.
    pub fn needs_to_install(&self, operator: &str, other: &str) -> bool {
        let first = self.0.get(operator).into_iter().flat_map(|known| &known.needs_to_install);
        let mut needs = self.direct_needs(operator).chain(first.map(String::as_str));
        needs.any(|need| need == other || self.needs_to_install(need, other))
    }

    /// Whether it runs a pod on every node, and so misses any one of them.
    pub fn runs_on_every_node(&self, operator: &str) -> bool {
        self.0.get(operator).is_some_and(|known| known.on_every_node)
    }

    /// The length of the longest chain of needs beneath it.
    pub fn layer(&self, operator: &str) -> usize {
        self.direct_needs(operator).map(|need| self.layer(need) + 1).max().unwrap_or(0)
    }

    /// The operators whose namespace this is.
    pub fn owning<'a>(&'a self, namespace: &'a str) -> impl Iterator<Item = &'a str> {
        let owns = move |operator: &Operator| {
            operator.namespaces.iter().any(|own| wildcard(own, namespace))
        };
        self.0.iter().filter(move |(_, operator)| owns(operator)).map(|(name, _)| name.as_str())
    }

    /// The bug component of an operator.
    pub fn component(&self, operator: &str) -> Option<&str> {
        Some(&self.0.get(operator)?.component)
    }

    fn direct_needs(&self, operator: &str) -> impl Iterator<Item = &str> {
        let known = self.0.get(operator);
        let usual = Self::USUAL_NEEDS.into_iter().filter(move |_| known.is_none());
        known.into_iter().flat_map(|known| &known.needs).map(String::as_str).chain(usual)
    }
}
