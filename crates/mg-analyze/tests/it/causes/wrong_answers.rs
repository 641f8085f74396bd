//! Faults that stand near each other, and must not be taken for cause and effect.

use mg_analyze::{Diagnosis, Verdict};
use serde_json::json;

use super::cluster::{AGE, about, healthy, roots};
use crate::gather::{Gather, minutes, set_condition};
use crate::support::{faults, finding, led_to, outline};

fn assert_unlinked(diagnosis: &Diagnosis, cause: &str, effect: &str) {
    for cause in about(diagnosis, cause) {
        let is_linked = about(diagnosis, effect).iter().any(|own| led_to(diagnosis, cause, own));
        assert!(!is_linked, "{}", outline(diagnosis));
    }
}

/// An update that began `age` minutes ago.
pub(super) fn begin_update(gather: &mut Gather, age: u64, waiting: &str) {
    let update = json!({"state": "Partial", "version": "4.18.2", "startedTime": gather.ago(age)});
    gather.change("ClusterVersion", "", "version", |version| {
        version["status"]["desired"]["version"] = "4.18.2".into();
        version["status"]["history"].as_array_mut().unwrap().insert(0, update.clone());
    });
    let message =
        format!("Working towards 4.18.2: 700 of 900 done (77% complete), waiting on {waiting}");
    gather.set("ClusterVersion", "", "version", "Progressing=True Updating", &message, age);
}

#[test]
fn an_application_is_not_blamed_for_an_operator_with_the_same_error() {
    const ERROR: &str = "the sprocket ledger was sealed by another tenant of this shard";
    let mut gather = healthy();
    gather.workload("shop", "cart", "worker-0");
    gather.crash("shop", "cart", 50, ERROR);
    gather.operator("image-registry", "Available=False Error", ERROR, 40);
    let diagnosis = gather.diagnose();
    assert_unlinked(&diagnosis, "cart", "image-registry");
    assert_eq!(diagnosis.findings[0].subjects[0].name, "image-registry");
}

#[test]
fn minutes_of_disk_pressure_do_not_explain_a_month_without_a_node() {
    let mut gather = healthy();
    gather.set(
        "Node",
        "",
        "worker-0",
        "DiskPressure=True KubeletHasDiskPressure",
        "kubelet has disk pressure",
        2,
    );
    gather.put("v1", "Pod", "shop", "giant", json!({"status": {"phase": "Pending"}}));
    let message = "0/6 nodes are available: 6 Insufficient memory.";
    gather.set("Pod", "shop", "giant", "PodScheduled=False Unschedulable", message, 30 * 24 * 60);
    assert_unlinked(&gather.diagnose(), "worker-0", "giant");
}

#[test]
fn a_workers_fault_does_not_explain_what_runs_only_on_masters() {
    let mut gather = healthy();
    gather.set(
        "Node",
        "",
        "worker-0",
        "Ready=Unknown NodeStatusUnknown",
        "Kubelet stopped posting node status.",
        41,
    );
    gather.workload("openshift-console", "console", "master-0");
    gather.harm("openshift-console", "console", 40, json!({}));
    assert_unlinked(&gather.diagnose(), "worker-0", "console");
}

#[test]
fn two_masters_that_reboot_together_are_no_plan() {
    let mut gather = healthy();
    begin_update(&mut gather, 60, "machine-config");
    let since = gather.now - minutes(3);
    for master in ["master-0", "master-1"] {
        gather.change("Node", "", master, |node| {
            node["metadata"]["annotations"] =
                json!({"machineconfiguration.openshift.io/state": "Working"});
            node["spec"] = json!({"unschedulable": true});
            set_condition(
                node,
                "Ready=Unknown NodeStatusUnknown",
                "Kubelet stopped posting node status.",
                since,
            );
        });
    }
    let diagnosis = gather.diagnose();
    assert_eq!(diagnosis.verdict, Verdict::Failing, "{}", outline(&diagnosis));
    assert!(faults(&diagnosis).iter().any(|fault| fault.rule == "etcd-quorum-lost"));
}

#[test]
fn different_registries_and_different_config_maps_are_different_faults() {
    let pull = |registry: &str| {
        format!(
            "Failed: Failed to pull image \"{registry}/app:1\": reading manifest 1 in {registry}/app: unauthorized: authentication required"
        )
    };
    let mount = |name: &str| {
        format!(
            "FailedMount: MountVolume.SetUp failed for volume \"settings\" : configmap \"{name}\" not found"
        )
    };
    for (rule, texts) in [
        ("kubelet-image-pull-auth", ["one.example.test", "two.example.test"].map(pull)),
        ("kubelet-mount-object-missing", ["prices", "taxes"].map(mount)),
    ] {
        let mut gather = healthy();
        for (name, text) in ["cart", "till"].into_iter().zip(texts) {
            let pod = gather.workload("shop", name, "worker-0");
            gather.harm("shop", name, 40, json!({}));
            gather.warn("Pod", "shop", &pod, &text, 40);
        }
        let diagnosis = gather.diagnose();
        let rules: Vec<&str> = roots(&diagnosis).iter().map(|root| &*root.rule).collect();
        assert_eq!(rules, [rule; 2], "{}", outline(&diagnosis));
    }
}

#[test]
fn a_drain_is_blamed_on_the_budget_of_the_pod_that_it_names() {
    const OPERATOR: &str = "openshift-machine-config-operator";
    let mut gather = healthy();
    begin_update(&mut gather, 120, "machine-config");
    let cordoned = gather.ago(55);
    gather.change("Node", "", "worker-0", |node| {
        let taint = json!({"key": "node.kubernetes.io/unschedulable", "timeAdded": cordoned});
        node["spec"] = json!({"unschedulable": true, "taints": [taint]});
        node["metadata"]["annotations"] =
            json!({"machineconfiguration.openshift.io/desiredDrain": "drain-rendered-worker-2"});
    });
    for name in ["archive", "till"] {
        gather.workload("shop", name, "worker-0");
        gather.put("policy/v1", "PodDisruptionBudget", "shop", name, json!({
            "spec": {"minAvailable": 1, "selector": {"matchLabels": {"app": name}}},
            "status": {"currentHealthy": 1, "desiredHealthy": 1, "disruptionsAllowed": 0, "expectedPods": 1},
        }));
    }
    let refusal = "error when evicting pods/\"till-5f7c9d8b6-q8z2m\" -n \"shop\" (will retry after 5s): \
                   Cannot evict pod as it would violate the pod's disruption budget.";
    let pod = gather.workload(OPERATOR, "machine-config-controller", "master-0");
    let lines: Vec<_> = (0..110).map(|turn| (turn * 30, 'E', refusal.to_owned())).collect();
    gather.log(OPERATOR, &pod, "machine-config-controller", &lines);
    let diagnosis = gather.diagnose();
    let title = &diagnosis.findings[0].title;
    assert!(title.contains("till") && !title.contains("archive"), "{}", outline(&diagnosis));
}

#[test]
fn the_operator_that_an_update_waits_for_outranks_a_condition_of_seconds() {
    let mut gather = healthy();
    begin_update(&mut gather, 120, "monitoring");
    gather.operator(
        "monitoring",
        "Degraded=True UpdatingFailed",
        "timed out waiting for the condition",
        50,
    );
    gather.operator("etcd", "Degraded=True Error", "", 0);
    let since = gather.now - std::time::Duration::from_secs(18);
    gather.change("ClusterOperator", "", "etcd", |etcd| {
        set_condition(etcd, "Degraded=True Error", "1 of 3 members is being replaced", since)
    });
    let diagnosis = gather.diagnose();
    assert_eq!(diagnosis.findings[0].subjects[0].name, "monitoring", "{}", outline(&diagnosis));
}

#[test]
fn a_router_that_is_refused_its_pods_is_a_fault_within_its_grace() {
    let mut gather = healthy();
    let status = json!({"spec": {"replicas": 2}, "metadata": {"creationTimestamp": gather.ago(5)}});
    gather.put("apps/v1", "Deployment", "openshift-ingress", "router-default", status);
    let refusal = "pods \"router-default-5f7c9d8b6-\" is forbidden: exceeded quota: tight, requested: pods=1, used: pods=0, limited: pods=0";
    for (condition, message) in [
        ("Available=False MinimumReplicasUnavailable", ""),
        ("ReplicaFailure=True FailedCreate", refusal),
    ] {
        gather.set("Deployment", "openshift-ingress", "router-default", condition, message, 5);
    }
    let diagnosis = gather.diagnose();
    assert_ne!(diagnosis.verdict, Verdict::Healthy, "{}", outline(&diagnosis));
    assert_eq!(finding(&diagnosis, "kcm-quota-exceeded").id, "F1");
}

#[test]
fn an_error_that_was_always_there_is_not_blamed_for_new_harm() {
    let mut gather = healthy();
    let pod = gather.workload("openshift-console", "console", "master-0");
    gather.harm("openshift-console", "console", 20, json!({}));
    let turns = (0..AGE / 5)
        .map(|turn| (turn * 300 + 1, 'E', "the sprocket ledger has no index".to_owned()));
    gather.log("openshift-console", &pod, "console", &Vec::from_iter(turns));
    let diagnosis = gather.diagnose();
    assert!(!diagnosis.findings[0].title.contains("sprocket"), "{}", outline(&diagnosis));
}
