use mg_diagnosis::{Diagnosis, Finding, NotChecked, State, Verdict};
use mg_redact::redact;
use mg_report::{Comparison, Format, Run, Style, render_comparison};
use serde_json::{Value, json};

use crate::samples::*;

/// Cluster number `id`, whose workers are missing because of `cause`.
fn failing(id: usize, cause: &str) -> Diagnosis {
    let mut diagnosis = starved_master();
    diagnosis.cluster.id = format!("cluster-id-{id}");
    diagnosis.findings = vec![
        finding(1, cause, STARVED, &[]),
        finding(2, "workers-missing", "no workers", &[1]),
        Finding { state: State::Resolved, ..finding(3, "etcd-slow", "slow", &[]) },
    ];
    diagnosis
}

fn healthy() -> Diagnosis {
    let mut diagnosis =
        Diagnosis { verdict: Verdict::Healthy, unexplained: Vec::new(), ..failing(0, "") };
    diagnosis.findings.drain(..2);
    diagnosis
}

fn compare(diagnoses: &[Diagnosis]) -> Comparison {
    let runs = diagnoses.iter().map(|diagnosis| Run::new("run.tar.gz", diagnosis));
    Comparison::new(runs.chain([Run::unreadable("broken.zip", "not an archive")]).collect())
}

fn as_json(comparison: &Comparison) -> Value {
    serde_json::from_str(&render_comparison(comparison, Format::Json, &ALL)).unwrap()
}

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn runs_are_grouped_by_cause_and_share_what_healthy_ones_lack() {
    let comparison =
        compare(&[failing(1, "late"), failing(2, "stall"), failing(3, "stall"), healthy()]);
    let out = as_json(&comparison);
    assert_eq!(
        out["summary"],
        "2 different root causes in 5 runs: 3 failing, 1 healthy, 1 unreadable."
    );
    assert_eq!(column(&out["root_causes"], "runs"), json!([[2, 3], [1]]));
    assert_eq!(column(&out["shared"], "kind"), json!(["symptom", "error"]));
    assert_eq!(out["shared"][0]["rule"], "workers-missing");
    assert_eq!(column(&out["unexplained"], "runs"), json!([[1, 2, 3]]));
    assert_eq!(out["changes"], json!([]));
    let text = render_comparison(&comparison, Format::Text, &Style::default());
    assert!(
        text.contains("S  S  S  .  ?  workers-missing") && text.contains(".  R  R  .  ?  stall"),
        "{text}"
    );
    for format in Comparison::FORMATS {
        assert!(
            render_comparison(&comparison, format, &Style::default()).contains("not an archive")
        );
    }
}

#[test]
fn two_gathers_of_one_cluster_show_what_is_new_gone_and_unchanged() {
    let (mut before, mut after) = (failing(1, "old"), failing(1, "fresh"));
    before.findings.push(finding(4, "blind", "no data later", &[]));
    after.coverage.not_checked.push(NotChecked { rule: "blind".into(), reason: "no log".into() });
    after.cluster.gathered_at = Some(at(500));
    let change = &as_json(&compare(&[after.clone(), before.clone()]))["changes"][0];
    assert_eq!([&change["before"], &change["after"]], [2, 1]);
    let rules =
        ["new", "gone", "unchanged", "not_checked"].map(|list| column(&change[list], "rule"));
    assert_eq!(json!(rules), json!([["fresh"], ["old"], ["workers-missing"], ["blind"]]));
    // Every redacted report calls its cluster the same.
    assert_eq!(as_json(&compare(&[redact(&before), redact(&after)]))["changes"], json!([]));
}

#[test]
fn placeholders_mean_the_same_in_every_run() {
    let mut other = failing(2, "stall");
    other.names.hosts.push("aardvark-7".into());
    other.summary = format!("aardvark-7 and {STARVED}");
    let comparison = compare(&[failing(1, "stall"), other]).redact();
    let summaries = column(&as_json(&comparison)["runs"], "summary");
    assert_eq!(
        summaries,
        json!(["HOST_2 stalled 3 times, so no worker was created.", "HOST_4 and HOST_2", ""])
    );
    for format in Comparison::FORMATS {
        assert!(!render_comparison(&comparison, format, &ALL).contains("x7k2p"));
    }
}

#[test]
fn a_thousand_runs_stay_readable() {
    let runs: Vec<_> = (0..1000).map(|n| failing(n, &format!("cause-{}", n % 4))).collect();
    let text = render_comparison(&compare(&runs), Format::Text, &Style::default());
    assert!(text.lines().count() < 70 && text.lines().all(|line| line.len() <= 120), "{text}");
    assert!(text.contains("250   cause-0") && text.contains("broken.zip"), "{text}");
}
