//! What a release wrote or accepted opens whole in every later one.

use serde_json::Value;

use crate::support::{stdout, testdata};

/// Later releases may add fields, but must keep every old one as it was.
fn assert_kept(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        (Value::Object(old), _) => old
            .iter()
            .for_each(|(key, value)| assert_kept(value, &new[key], &format!("{path}.{key}"))),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_kept(old, new, path));
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

#[test]
fn a_report_of_schema_1_opens_whole() {
    let path = testdata("frozen/report-1.json").display().to_string();
    let old: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    assert_kept(&old, &serde_json::from_str(&stdout([&path, "-f", "json"])).unwrap(), "");
    for format in ["text", "markdown", "jira", "html", "junit"] {
        assert!(stdout([&path, "-f", format]).contains("froze for"), "{format}");
    }
}

#[test]
fn a_rule_of_format_1_still_passes_its_cases() {
    let path = testdata("frozen/rule-1.yaml").display().to_string();
    assert_eq!(stdout(["rules", "test", &path]), "2 passed, 0 failed\n");
}

#[test]
fn no_released_rule_id_is_gone() {
    let listed = stdout(["rules", "list"]);
    let ids: Vec<&str> = listed.lines().filter_map(|line| line.split(' ').next()).collect();
    let released = std::fs::read_to_string(testdata("frozen/rule-ids.txt")).unwrap();
    assert_eq!(released.lines().filter(|id| !ids.contains(id)).collect::<Vec<_>>(), [""; 0]);
}
