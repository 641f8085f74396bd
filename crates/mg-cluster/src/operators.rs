//! What each cluster operator needs and owns, from `knowledge/operators.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mg_index::wildcard;
use mg_yaml::{Filter, Limits, Value};

/// The operators of OpenShift.
pub static OPERATORS: LazyLock<Operators> = LazyLock::new(|| {
    let text = include_bytes!("../knowledge/operators.yaml");
    let documents = mg_yaml::parse(text, &Filter::all(), &Limits::default()).documents;
    let words = |list: Value| list.items().map(|word| word.str().to_owned()).collect();
    let operator = |(name, entry): (&str, Value)| {
        let (needs, namespaces) = (words(entry.get("needs")), words(entry.get("namespaces")));
        let component = entry.get("component").str().to_owned();
        (name.to_owned(), Operator { needs, namespaces, component })
    };
    Operators(documents.iter().flat_map(|tree| tree.root().entries()).map(operator).collect())
});

#[derive(Debug)]
struct Operator {
    needs: Vec<String>,
    namespaces: Vec<String>,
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
