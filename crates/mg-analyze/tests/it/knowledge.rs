//! What the built-in rules know of the bug tracker.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::support::{repository, testdata};

#[test]
fn every_suggested_component_exists_in_the_tracker() {
    let listed = fs::read_to_string(testdata("bug-components.txt")).unwrap();
    let real: BTreeSet<&str> = listed.lines().collect();
    let operators = fs::read(repository("crates/mg-cluster/knowledge/operators.yaml")).unwrap();
    let operators: BTreeMap<String, serde_json::Value> =
        serde_yaml::from_slice(&operators).unwrap();
    let of_operators = operators
        .into_iter()
        .map(|(name, operator)| (name, operator["component"].as_str().unwrap().to_owned()));
    let rules = mg_engine::load_rules(&mg_builtin::RULES, &[]).unwrap().list();
    // A placeholder stands for the component of an operator.
    let of_rules = rules
        .into_iter()
        .filter(|rule| !rule.component.starts_with('{'))
        .map(|rule| (rule.id, rule.component));
    let unknown: Vec<_> = of_operators
        .chain(of_rules)
        .filter(|(_, component)| !real.contains(&**component))
        .collect();
    assert!(unknown.is_empty(), "{unknown:#?}");
}
