//! Whole bug reports, and what `oc` prints for people.

use std::collections::BTreeSet;

use mg_analyze::Diagnosis;

use crate::support::{diagnose, faults, outline, testdata};

#[test]
fn a_report_with_its_prose_gives_its_cause() {
    for (report, rule) in [
        ("nat-gateway.txt", "install-alibaba-nat-gateway"),
        ("operator-never-admitted.txt", "kcm-scc-none-usable"),
    ] {
        let diagnosis = diagnose([testdata("reports").join(report)]);
        let headline = faults(&diagnosis).first().map(|finding| &*finding.rule);
        assert_eq!(headline, Some(rule), "{}", outline(&diagnosis));
    }
}

fn diagnose_paste(text: &str) -> Diagnosis {
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("paste.txt"), text).unwrap();
    diagnose([scratch.path().join("paste.txt")])
}

#[test]
fn the_clouds_refusal_heads_the_credentials_that_it_keeps_from_being_issued() {
    let diagnosis = diagnose_paste(
        r#"cloud-credential   4.11.5   True   True   True   3h   1 of 5 credentials requests are failing to sync.

time="2022-10-03T12:00:02Z" level=error msg="error syncing credentials: AWS Error: AccessDenied: User: arn:aws:iam::123456789012:user/demo is not authorized to perform: iam:CreateUser with an explicit deny in a service control policy"
time="2022-10-03T12:00:02Z" level=error msg="errored with condition: CredentialsProvisionFailure"
"#,
    );
    assert_eq!(diagnosis.findings[0].rule, "machine-aws-auth", "{}", outline(&diagnosis));
}

#[test]
fn a_title_has_the_error_without_its_wrapping() {
    for (text, error) in [
        (
            r#"{"level":"error","ts":1718000000.1,"msg":"found error","host":"a","msg":"the sprocket ledger is corrupt"}"#,
            "the sprocket ledger is corrupt",
        ),
        (
            "2024-08-01 10:00:03,870 ERROR Failed to start\n\tat demo.Main.start(Main.java:1)\nCaused by: demo.LedgerException: the ledger is corrupt",
            "demo.LedgerException: the ledger is corrupt",
        ),
    ] {
        assert_eq!(diagnose_paste(text).findings[0].title, format!("A program reports: {error}"));
    }
}

#[test]
fn a_description_has_every_finding_of_its_yaml() {
    let rules = |name: String| -> BTreeSet<String> {
        let diagnosis = diagnose([testdata("described/broken").join(name)]);
        diagnosis.findings.into_iter().map(|finding| finding.rule).collect()
    };
    for kind in ["nodes", "pods", "deployments", "operators", "pools", "events"] {
        let form = if kind == "events" { "wide.txt" } else { "describe.txt" };
        let (printed, mut stored) =
            (rules(format!("{kind}.{form}")), rules(format!("{kind}.yaml")));
        // `describe` prints a Deployment's conditions without their messages.
        if kind == "deployments" {
            assert!(
                stored.remove("kcm-quota-exceeded") && printed.contains("workload-replica-failure")
            );
        }
        assert!(!stored.is_empty() && printed.is_superset(&stored), "{printed:?} for {stored:?}");
    }
}

#[test]
fn healthy_descriptions_are_quiet() {
    let diagnosis = diagnose([testdata("described/healthy")]);
    assert_eq!(diagnosis.cluster.nodes.ready, 5);
    assert!(faults(&diagnosis).is_empty(), "{}", outline(&diagnosis));
}
