//! What the built-in rules know of the bug tracker.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use mg_analyze::KnownIssue;
use serde_json::{Value, json};

use crate::support::{diagnose, finding, refusal, repository, testdata};

/// A rule that finds every Node, with one known issue that has these keys too.
fn rule_with(keys: &str) -> String {
    format!(
        "{{id: odd, severity: warning, title: 'Node {{name}} is odd', explanation: odd,
          match: {{kind: Node, when: 'true', since: object.metadata.creationTimestamp}},
          known_issues: [{{id: BUG-1, url: 'https://bugs.example.test/1', summary: Odd., {keys}}}]}}"
    )
}

/// An entry of a ClusterVersion's history. The gather is taken on day 20, and the fault began on day 10.
fn rollout(version: &str, started: u32, completed: Option<u32>) -> Value {
    let day = |day: u32| format!("2025-03-{day:02}T00:00:00Z");
    json!({
        "version": version,
        "state": if completed.is_some() { "Completed" } else { "Partial" },
        "startedTime": day(started),
        "completionTime": completed.map(day),
    })
}

/// What is said of the bug, on an Azure cluster with this history. `None` if it is not named.
fn judged(keys: &str, history: &[Value]) -> Option<KnownIssue> {
    let scratch = tempfile::tempdir().unwrap();
    let config = "config.openshift.io/v1";
    let objects = json!([
        {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "alpha", "creationTimestamp": "2025-03-10T00:00:00Z"}},
        {"apiVersion": config, "kind": "Infrastructure", "metadata": {"name": "cluster"}, "status": {"platform": "Azure"}},
        {"apiVersion": config, "kind": "ClusterVersion", "metadata": {"name": "version"}, "status": {"history": history}},
    ]);
    let (gather, rule) = (scratch.path().join("gather"), scratch.path().join("odd.yaml"));
    let items = objects.as_array().unwrap();
    let directories = [
        "core/nodes",
        "config.openshift.io/infrastructures",
        "config.openshift.io/clusterversions",
    ];
    for (directory, object) in directories.into_iter().zip(items) {
        let directory = gather.join("cluster-scoped-resources").join(directory);
        fs::create_dir_all(&directory).unwrap();
        fs::write(directory.join("object.yaml"), object.to_string()).unwrap();
    }
    fs::write(gather.join("timestamp"), "2025-03-20 00:00:00.0 +0000 UTC m=+0.1\n").unwrap();
    fs::write(&rule, rule_with(keys)).unwrap();
    let diagnosis = diagnose([gather.as_os_str(), "--rules".as_ref(), rule.as_os_str()]);
    finding(&diagnosis, "odd").known_issues.first().cloned()
}

fn applies(keys: &str, version: &str) -> Option<Option<bool>> {
    judged(keys, &[rollout(version, 1, Some(2))]).map(|issue| issue.applies)
}

#[test]
fn a_release_has_the_fix_from_its_streams_first_fixed_one_on() {
    let keys = "error: [is odd], fixed_in: [4.16.9, 4.17.z, 4.18.0]";
    let expected = [
        ("4.15.40", Some(true)),
        ("4.16.8", Some(true)),
        ("4.16.9", Some(false)),
        ("4.16.10", Some(false)),
        ("4.16.0-0.nightly-2025-01-01-000000", None),
        ("4.17.30", None),
        ("4.18.1", Some(false)),
        ("5.0.0-rc.1", Some(false)),
        ("", None),
    ];
    for (version, lacks_fix) in expected {
        assert_eq!(applies(keys, version), Some(lacks_fix), "{version}");
    }
}

#[test]
fn a_cluster_from_before_the_fix_was_written_lacks_it() {
    let keys = |day| format!("fixed_in: [4.17.z], not_fixed_before: {day}");
    assert_eq!(applies(&keys("2025-03-21"), "4.17.3"), Some(Some(true)));
    assert_eq!(applies(&keys("2025-03-19"), "4.17.3"), Some(None));
}

#[test]
fn only_the_bugs_own_words_suggest_a_regression() {
    let keys = "mentions: [alpha], fixed_in: [4.16.9]";
    assert_eq!(applies(keys, "4.16.8"), Some(Some(true)));
    assert_eq!(applies(keys, "4.16.9"), None);
    assert_eq!(applies(keys, ""), None);
}

#[test]
fn a_release_that_never_had_the_bug_is_not_told_of_it() {
    let keys = "error: [is odd], affects_from: [4.14.5, 4.16.2], fixed_in: [4.14.7, 4.16.4]";
    for version in ["4.13.9", "4.14.4", "4.15.3", "4.16.1"] {
        assert_eq!(applies(keys, version), None, "{version}");
    }
    assert_eq!(applies(keys, "4.16.2"), Some(Some(true)));
    assert_eq!(applies(keys, "4.17.0"), Some(Some(false)));
}

#[test]
fn every_condition_must_hold() {
    assert!(applies("platform: [AWS, Azure], mentions: [alpha], error: [odd]", "4.16.1").is_some());
    for keys in ["platform: [AWS]", "mentions: [beta]", "error: [is even]", "during: install"] {
        assert_eq!(applies(keys, "4.16.1"), None, "{keys}");
    }
}

#[test]
fn the_phase_is_the_one_in_which_the_finding_began() {
    let install = [rollout("4.17.1", 14, Some(15)), rollout("4.16.1", 9, Some(11))];
    let update = [rollout("4.17.1", 9, Some(11)), rollout("4.16.1", 1, Some(2))];
    assert!(judged("during: install", &install).is_some());
    assert!(judged("during: update", &install).is_none());
    assert!(judged("during: update", &update).is_some());
    assert!(judged("during: install", &update).is_none());
}

#[test]
fn an_unfinished_update_to_the_fix_is_no_regression() {
    let history = [rollout("4.16.9", 19, None), rollout("4.16.8", 1, Some(2))];
    let issue = judged("error: [is odd], fixed_in: [4.16.9]", &history).unwrap();
    assert_eq!((issue.applies, &*issue.summary), (None, "Odd."));
    assert_eq!(issue.fixed_in, ["4.16.9"]);
}

#[test]
fn a_malformed_release_is_refused() {
    let scratch = tempfile::tempdir().unwrap();
    let rule = scratch.path().join("odd.yaml");
    fs::write(&rule, rule_with("fixed_in: [4.16.0-rc.1]")).unwrap();
    let message = refusal(["no-such-input".as_ref(), "--rules".as_ref(), rule.as_os_str()]);
    assert!(message.contains("`4.16.0-rc.1` is not a release"), "{message}");
}

#[test]
fn every_built_in_known_issue_has_a_link_and_a_fix_for_each_affected_stream() {
    let library = mg_rule_files::load_rules(&mg_builtin::RULES, &[]).unwrap();
    let issues: Vec<_> = library.rules.iter().flat_map(|rule| &rule.file.known_issues).collect();
    assert!(issues.len() >= 30);
    for issue in issues {
        let is_fixed = |stream| issue.fixed_in.iter().any(|fix| fix.stream == stream);
        assert!(issue.url.starts_with("https://") && !issue.fixed_in.is_empty(), "{}", issue.id);
        assert!(issue.affects_from.iter().all(|first| is_fixed(first.stream)), "{}", issue.id);
    }
}

#[test]
fn every_suggested_component_exists_in_the_tracker() {
    let listed = fs::read_to_string(testdata("bug-components.txt")).unwrap();
    let real: BTreeSet<&str> = listed.lines().collect();
    let operators = fs::read(repository("crates/mg-cluster/knowledge/operators.yaml")).unwrap();
    let operators: BTreeMap<String, Value> = serde_yaml::from_slice(&operators).unwrap();
    let of_operators = operators
        .into_iter()
        .map(|(name, operator)| (name, operator["component"].as_str().unwrap().to_owned()));
    let rules = mg_rule_files::list(&mg_rule_files::load_rules(&mg_builtin::RULES, &[]).unwrap());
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
