//! `mg-analyze why`

use serde_json::Value;

use crate::support::{refusal, stdout, testdata};

fn archive() -> String {
    testdata("cases/operator-never-admitted.tar.gz").display().to_string()
}

fn why(arguments: &[&str]) -> String {
    let text = stdout([&["why"], arguments, &["--from", &archive()]].concat());
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_finding_is_told_with_its_links_and_its_rank() {
    let told = why(&["F3"]);
    for part in [
        "Likely from F1 No security context constraint admits machine-api-operator Both are about Deployment machine-api-operator.",
        "Likely led to F4 Only 0 of 3 workers are Ready It needs new instances",
        "Rank It stands after its causes.",
    ] {
        assert!(told.contains(part), "{told}");
    }
}

#[test]
fn an_object_is_told_from_its_creation_to_its_root_cause() {
    let told: Value = serde_json::from_str(&why(&["co/ingress", "-f", "json"])).unwrap();
    let steps = told["story"]["steps"].as_array().unwrap();
    assert!(steps.len() > 1 && steps.is_sorted_by_key(|step| step["time"].as_str()), "{steps:?}");
    assert!(told["causes"].as_array().unwrap().iter().any(|cause| cause["id"] == "F1"));
    assert!(why(&["co/ingress"]).contains("At the root F1 No security context constraint"));
    let by_its_start = why(&["deploy/machine-api-op"]);
    assert!(
        by_its_start
            .starts_with("Deployment openshift-machine-api/machine-api-operator 21:23:00 Created")
    );
}

#[test]
fn what_is_not_there_is_refused_with_the_nearest_thing_that_is() {
    for (about, advice) in [
        ("F99", "there is no finding F99: the last is F"),
        ("co/ingres5", "did you mean `ingress`?"),
        ("ingress", "neither a finding, such as F3, nor KIND/NAME"),
    ] {
        let message = refusal(["why", about, &archive()]);
        assert!(message.contains(advice), "{message}");
    }
}
