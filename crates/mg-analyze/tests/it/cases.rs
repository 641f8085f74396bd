//! The reconstructed founding cases and the recordings give their right answers.

use mg_analyze::{Diagnosis, Format, GapClass, Severity, State, Verdict, render};

use crate::gather::Gather;
use crate::support::{diagnose, faults, finding, led_to, outline, testdata};

/// Diagnoses an archive, and checks what must hold for every report.
fn archive(name: &str) -> Diagnosis {
    let path = testdata(&format!("{name}.tar.gz"));
    let diagnosis = diagnose([&path]);
    Gather::read(&path).assert_evidence(&diagnosis);
    assert!(diagnosis.coverage.problems.is_empty(), "{:?}", diagnosis.coverage.problems);
    assert!(render(&diagnosis, Format::Text).lines().count() <= 40);
    diagnosis
}

/// The headline is this rule's, these rules follow from it, and no active fault stands apart.
fn assert_story(diagnosis: &Diagnosis, headline: &str, effects: &[&str]) {
    let first = &diagnosis.findings[0];
    assert_eq!(first.rule, headline, "\n{}", outline(diagnosis));
    for effect in effects.iter().map(|rule| finding(diagnosis, rule)).chain(faults(diagnosis)) {
        assert!(
            effect.id == first.id || led_to(diagnosis, first, effect),
            "{} stands apart in\n{}",
            effect.id,
            outline(diagnosis)
        );
    }
}

fn lacks(diagnosis: &Diagnosis, rule: &str) -> bool {
    diagnosis.findings.iter().all(|finding| finding.rule != rule)
}

const SILENT_NODES: [&str; 3] = ["lab-k8v3s-master-2", "lab-k8v3s-worker-0", "lab-k8v3s-worker-1"];

#[test]
fn starved_master() {
    let diagnosis = archive("cases/starved-master");
    let effects = [
        "machine-controller-stalled",
        "machine-cloud-endpoint-unreachable",
        "workers-missing",
        "ingress-unavailable",
    ];
    assert_story(&diagnosis, "host-stalled", &effects);
    let headline = &diagnosis.findings[0];
    assert_eq!(
        (&*headline.title, &*headline.component),
        ("Node demo-x7k2p-master-0 froze for 6m57s", "Node / Kubelet")
    );
    assert_eq!((diagnosis.verdict, headline.periods.len()), (Verdict::Failing, 4));
}

#[test]
fn operator_never_admitted() {
    let diagnosis = archive("cases/operator-never-admitted");
    assert_story(&diagnosis, "kcm-scc-none-usable", &["workers-missing"]);
    assert!(diagnosis.findings[0].title.contains("machine-api-operator"));
    assert!(
        diagnosis.coverage.missing.iter().any(|missing| missing.what == "machine-controller log")
    );
    assert!(
        diagnosis
            .coverage
            .not_checked
            .iter()
            .any(|skipped| skipped.rule == "machine-controller-stalled")
    );
}

#[test]
fn slow_install() {
    let diagnosis = archive("cases/slow-install");
    assert_story(&diagnosis, "machine-controller-late-start", &["workers-missing"]);
    let headline = &diagnosis.findings[0];
    assert!(
        headline.title.contains("37m into the install")
            && headline.explanation.contains("due by 22:19"),
        "{headline:?}"
    );
}

#[test]
fn nodes_not_ready() {
    let diagnosis = archive("cases/nodes-not-ready");
    assert_story(
        &diagnosis,
        "kcm-node-status-unknown",
        &["etcd-quorum-fragile", "install-incomplete"],
    );
    assert_eq!(diagnosis.findings[0].nodes, SILENT_NODES);
    assert!(SILENT_NODES.iter().all(|node| diagnosis.coverage.missing[0].what.contains(node)));
}

#[test]
fn the_lone_log_or_the_pasted_tables_still_name_the_nodes() {
    let log = diagnose([testdata("cases/nodes-not-ready/kube-controller-manager.log")]);
    assert_story(&log, "kcm-node-status-unknown", &[]);
    assert!(log.cluster.year_unknown);

    let tables = diagnose([testdata("cases/nodes-not-ready/pasted.txt")]);
    assert_story(&tables, "kubelet-node-not-ready", &["etcd-quorum-fragile"]);
    assert!(
        !tables.findings[0].title.contains("False")
            && !tables.findings[0].title.contains("Unknown")
    );

    let both = diagnose([testdata("cases/nodes-not-ready")]);
    assert_story(&both, "kcm-node-status-unknown", &["kubelet-node-not-ready"]);
    for diagnosis in [log, tables, both] {
        assert_eq!(diagnosis.findings[0].nodes, SILENT_NODES);
    }
}

#[test]
fn misleading_installer_error() {
    let first = diagnose([testdata("cases/misleading-installer-error/console.log")]);
    assert_story(&first, "install-alibaba-nat-gateway", &[]);
    assert!(first.findings[0].explanation.contains("4.11"));
    assert_story(
        &diagnose([testdata("cases/misleading-installer-error/second-attempt.log")]),
        "kcm-load-balancer-failed",
        &[],
    );
}

#[test]
fn silent_standbys_and_settled_machines_are_idle() {
    let diagnosis = archive("cases/near-misses/settled-machines");
    assert_eq!(diagnosis.verdict, Verdict::Healthy, "{}", outline(&diagnosis));
    assert!(diagnosis.gaps.iter().all(|gap| gap.class == GapClass::Idle));
    for reason in ["a standby", "no Machine was waiting"] {
        assert!(
            diagnosis.gaps.iter().any(|gap| gap.reason.starts_with(reason) && gap.seconds > 500),
            "{reason}"
        );
    }
}

#[test]
fn a_prompt_start_with_a_cloud_error_is_no_slow_install() {
    let diagnosis = archive("cases/near-misses/cloud-quota");
    assert_story(&diagnosis, "machine-azure-quota", &["machine-failed-phase", "workers-missing"]);
    assert!(
        lacks(&diagnosis, "machine-controller-late-start")
            && lacks(&diagnosis, "machine-controller-stalled")
    );
}

#[test]
fn healthy_idle() {
    let diagnosis = archive("lab/healthy-idle");
    assert_eq!(diagnosis.verdict, Verdict::Healthy);
    assert!(
        diagnosis.findings.iter().all(|finding| finding.severity == Severity::Info),
        "{}",
        outline(&diagnosis)
    );
    assert!(
        diagnosis.gaps.iter().any(|gap| gap.seconds > 400)
            && diagnosis.gaps.iter().all(|gap| gap.class == GapClass::Idle)
    );
}

#[test]
fn node_silent() {
    let diagnosis = archive("lab/node-silent");
    assert_story(
        &diagnosis,
        "kcm-node-status-unknown",
        &["kcm-taint-eviction", "scheduler-unschedulable"],
    );
    assert_eq!(
        diagnosis.findings[0].nodes,
        ["birch-7xk2p-master-2", "birch-7xk2p-worker-a-9tq4m", "birch-7xk2p-worker-b-lw52z"]
    );
}

#[test]
fn host_stall() {
    let diagnosis = archive("lab/host-stall");
    assert_story(&diagnosis, "host-stalled", &["kcm-leader-lost", "kcm-node-status-unknown"]);
    assert_eq!(diagnosis.findings[0].nodes, ["cedar-cp-0.example.test"]);
    assert!(faults(&diagnosis).is_empty(), "{}", outline(&diagnosis));
}

#[test]
fn leases_lost_just_before_the_gather_still_follow_from_the_stall() {
    let mut gather = Gather::read(&testdata("lab/host-stall.tar.gz"));
    gather.write("timestamp", "2026-12-25 06:20:10 +0000 UTC");
    assert_story(&gather.diagnose(), "host-stalled", &["kcm-leader-lost"]);
}

#[test]
fn leaders_whose_first_request_fails_on_waking_had_still_stalled() {
    let diagnosis = archive("lab/hosts-stall");
    let roots = diagnosis.findings.iter().filter(|finding| finding.caused_by.is_empty());
    assert_eq!(
        roots.map(|root| &*root.title).collect::<Vec<_>>(),
        ["Node maple-master-0 froze for 2m22s", "Node maple-master-2 froze for 2m22s"]
    );
    assert_eq!(diagnosis.verdict, Verdict::Healthy, "{}", outline(&diagnosis));
}

#[test]
fn an_api_server_is_blamed_and_not_the_clients_that_miss_it() {
    for (name, cause) in [("lab/api-stall", "apiserver-stalled"), ("lab/api-down", "api-outage")] {
        let diagnosis = archive(name);
        assert_story(&diagnosis, cause, &["kcm-lease-lock-error", "kcm-leader-lost"]);
        assert_eq!(diagnosis.verdict, Verdict::Healthy, "{}", outline(&diagnosis));
    }
}

#[test]
fn a_shortened_error_keeps_its_address_and_its_inner_cause() {
    let diagnosis = archive("lab/api-down");
    let title = &finding(&diagnosis, "kcm-lease-lock-error").title;
    assert!(title.contains(r#"Get "https://127.0.0.1:6443/…": dial tcp"#), "{title}");
    let report = render(&diagnosis, Format::Text).split_whitespace().collect::<Vec<_>>().join(" ");
    let unexplained = report.split_once("Unexplained").unwrap().1;
    assert!(unexplained.contains(r#"6443: connect: connection refused""#), "{unexplained}");
}

#[test]
fn symptoms_that_stopped_with_a_lost_quorum_are_resolved_with_it() {
    let diagnosis = archive("lab/etcd-quorum");
    assert_story(&diagnosis, "etcd-no-quorum", &["etcd-apply-slow", "etcd-request-timeout"]);
    assert!(faults(&diagnosis).is_empty(), "{}", outline(&diagnosis));
    assert!(lacks(&diagnosis, "etcd-leader-churn"));
}

#[test]
fn certificate_expired() {
    let diagnosis = archive("lab/certificate-expired");
    assert_story(&diagnosis, "kcm-credentials-refused", &["leader-lease-stale"]);
    assert!(diagnosis.findings[0].title.contains("has expired"));
}

#[test]
fn a_rollout_a_drain_and_orderly_restarts_are_no_fault() {
    let diagnosis = archive("lab/healthy-busy");
    assert!(diagnosis.findings.is_empty(), "{}", outline(&diagnosis));
    assert_eq!(diagnosis.verdict, Verdict::Healthy);
}

#[test]
fn etcd_stall() {
    let diagnosis = archive("lab/etcd-stall");
    assert_story(&diagnosis, "etcd-unresponsive", &["kcm-leader-lost"]);
    assert!(faults(&diagnosis).is_empty(), "{}", outline(&diagnosis));
    assert!(diagnosis.gaps.iter().all(|gap| gap.class != GapClass::Stall));
}

#[test]
fn etcd_quota() {
    let diagnosis = archive("lab/etcd-quota");
    assert_story(&diagnosis, "etcd-no-space", &["kcm-leader-lost"]);
    assert_eq!(diagnosis.verdict, Verdict::Failing);
}

#[test]
fn webhook_down() {
    let diagnosis = archive("lab/webhook-down");
    assert_story(&diagnosis, "kcm-webhook-failed", &[]);
    let headline = &diagnosis.findings[0];
    assert!(
        headline.state == State::Active && headline.title.contains("pods.verifier.example.test")
    );
    assert!(
        headline
            .subjects
            .iter()
            .any(|subject| subject.kind == "Service" && subject.name == "image-verifier")
    );
    let about_checkout = |finding: &&mg_analyze::Finding| {
        finding.subjects.iter().any(|subject| subject.name == "checkout")
    };
    assert!(
        diagnosis
            .findings
            .iter()
            .filter(about_checkout)
            .any(|symptom| led_to(&diagnosis, headline, symptom))
    );
}

#[test]
fn csr_pending() {
    let diagnosis = archive("lab/csr-pending");
    assert_story(&diagnosis, "csr-client-pending", &[]);
    assert_eq!(
        diagnosis.findings[0].nodes,
        (2..=5).map(|n| format!("juniper-worker-{n}")).collect::<Vec<_>>()
    );
}

#[test]
fn two_unrelated_faults_stay_two_root_causes() {
    let mut gather = Gather::read(&testdata("lab/node-silent.tar.gz"));
    let quota = Gather::read(&testdata("lab/etcd-quota.tar.gz"));
    gather.files.extend(quota.files.into_iter().filter(|(path, _)| path.starts_with("etcd_info/")));
    let diagnosis = gather.diagnose();
    let roots: Vec<&str> = faults(&diagnosis)
        .iter()
        .filter(|fault| fault.caused_by.is_empty())
        .map(|fault| &*fault.rule)
        .collect();
    assert!(
        roots.contains(&"kcm-node-status-unknown") && roots.contains(&"etcd-no-space"),
        "{}",
        outline(&diagnosis)
    );
}

#[test]
fn history_takes_the_headline_only_when_asked_about() {
    let mut gather = Gather::read(&testdata("lab/host-stall.tar.gz"));
    let machine = "{kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: cedar-new, namespace: openshift-machine-api, \
                   creationTimestamp: '2026-12-25T06:20:50Z'}, status: {phase: Failed, errorMessage: no sprocket fits this instance, lastUpdated: '2026-12-25T06:20:55Z'}}";
    gather.write(
        "namespaces/openshift-machine-api/machine.openshift.io/machines/cedar-new.yaml",
        machine,
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, gather.pack(gather.files.keys())).unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(diagnose([path]).findings[0].rule, "machine-failed-phase");
    assert_eq!(
        diagnose([path, "--since", "06:16", "--until", "06:19"]).findings[0].rule,
        "host-stalled"
    );
}
