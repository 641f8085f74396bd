//! The real gathers are healthy at the time of the gather, and full of history and noise.

use mg_analyze::{Diagnosis, Format, GapClass, NodeCount, Scope, Severity, State, Verdict, render};

use crate::gather::{Gather, REAL};
use crate::same_everywhere::assert_same_in_every_form;
use crate::support::{corpus, diagnose, faults, finding, led_to, outline};

/// What must hold for each of them.
fn real(name: &str, version: &str, platform: &str) -> Diagnosis {
    let diagnosis = diagnose([corpus(name)]);
    assert!(diagnosis.cluster.version.starts_with(version), "{}", diagnosis.cluster.version);
    assert_eq!(
        (&*diagnosis.cluster.platform, diagnosis.cluster.nodes),
        (platform, NodeCount { total: 6, ready: 6 })
    );
    assert!(!diagnosis.has_active(Severity::Critical), "{}", outline(&diagnosis));
    assert!(
        diagnosis.gaps.len() > 100 && diagnosis.gaps.iter().all(|gap| gap.class != GapClass::Stall)
    );
    assert!(
        diagnosis.coverage.complete && diagnosis.coverage.problems.is_empty(),
        "{:?}",
        diagnosis.coverage.problems
    );
    assert!(render(&diagnosis, Format::Text).lines().count() <= 40);
    Gather::real(name).assert_evidence(&diagnosis);
    diagnosis
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn aws_is_healthy_after_a_burst_of_slow_etcd_requests() {
    let diagnosis = real(REAL[0], "4.8.0-0.nightly", "AWS");
    assert_eq!(diagnosis.verdict, Verdict::Healthy, "{}", outline(&diagnosis));
    let is_burst = |f: &&mg_analyze::Finding| {
        f.rule == "etcd-apply-slow"
            && f.nodes.iter().any(|node| node.starts_with("ip-10-0-195-177"))
    };
    assert_eq!(diagnosis.findings.iter().find(is_burst).unwrap().state, State::Resolved);
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn azure_has_only_a_failed_add_on() {
    let diagnosis = real(REAL[1], "4.8.11", "Azure");
    let [add_on] = faults(&diagnosis)[..] else { panic!("{}", outline(&diagnosis)) };
    assert_eq!(
        (&*add_on.id, add_on.scope, &*add_on.subjects[0].namespace),
        ("F1", Scope::Workload, "cfe-test-namespace")
    );
    assert!(diagnosis.summary.starts_with("The platform is well"), "{}", diagnosis.summary);
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn gcp_shows_its_history_as_resolved() {
    let diagnosis = real(REAL[2], "4.18.0", "GCP");
    let lookups = finding(&diagnosis, "machine-cloud-endpoint-unreachable");
    assert!(lookups.state == State::Resolved && lookups.title.contains("oauth2.googleapis.com"));
    assert!(lookups.evidence[0].path.ends_with("machine-controller/logs/previous.log"));

    let outages = finding(&diagnosis, "api-outage");
    assert_eq!((outages.state, outages.periods.len()), (State::Resolved, 5));
    let leases = diagnosis
        .findings
        .iter()
        .filter(|f| f.rule == "kcm-leader-lost")
        .max_by_key(|f| f.count)
        .unwrap();
    assert!(
        leases.first_seen.unwrap().to_string().contains("T13:17:")
            && !led_to(&diagnosis, outages, leases),
        "{}",
        outline(&diagnosis)
    );
    let quorum = finding(&diagnosis, "etcd-quorum-lost");
    let times = [quorum.first_seen, quorum.last_seen].map(|time| time.unwrap().to_string());
    assert!(times[0].contains("T13:15:50") && times[1].contains("T13:18:49"), "{times:?}");
    assert!(led_to(&diagnosis, quorum, leases), "{}", outline(&diagnosis));
    let bug = quorum.known_issues.iter().find(|issue| issue.id == "OCPBUGS-45482");
    assert_eq!(bug.map(|bug| bug.applies), Some(Some(true)));
    assert!(diagnosis.unexplained.iter().any(|entry| entry.ongoing
        && entry.evidence.iter().any(|seen| seen.text.contains("user-serving-cert-002"))));
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn a_window_gives_the_headline_to_history() {
    let archive = corpus(REAL[2]).display().to_string();
    let diagnosis = diagnose([&archive, "--since", "13:23", "--until", "13:25"]);
    assert_eq!(diagnosis.findings[0].rule, "api-outage", "{}", outline(&diagnosis));
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn the_container_and_the_order_of_members_do_not_matter() {
    REAL.iter().for_each(|name| assert_same_in_every_form(&corpus(name)));
}
