//! Whole bug reports, and what `oc` prints for people.

use std::collections::BTreeSet;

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
