//! Recorded faults of a real kubelet give their right answers.

use crate::gather::Gather;
use crate::support::{diagnose, faults, outline, testdata};

/// The headline of a recording is an active fault of this rule, whose title holds this text.
fn check(name: &str, rule: &str, title: &str) {
    let path = testdata(&format!("kubelet/{name}.tar.gz"));
    let diagnosis = diagnose([&path]);
    Gather::read(&path).assert_evidence(&diagnosis);
    let headline = &diagnosis.findings[0];
    assert!(headline.rule == rule && headline.title.contains(title), "{}", outline(&diagnosis));
    assert_eq!(faults(&diagnosis).first().map(|fault| &fault.id), Some(&headline.id));
}

#[test]
fn an_absent_csi_driver_is_named_although_the_kubelet_backs_off() {
    check("csi-driver-absent", "storage-csi-driver-missing", "files.csi.example.test");
}

#[test]
fn a_deleted_node_is_a_fault_although_every_remaining_node_is_ready() {
    check("node-object-deleted", "kubelet-node-deleted", "juniper-master-2");
}

#[test]
fn a_host_that_can_make_no_sandbox_gets_no_time_to_start_its_network() {
    check("resolv-conf-missing", "kubelet-sandbox-failed", "/etc/resolv.conf");
}

#[test]
fn a_static_pod_that_is_refused_once_stays_refused() {
    check("static-pod-too-big", "kubelet-static-pod-refused", "haproxy-fir-master-2");
}

#[test]
fn a_busy_mount_explains_a_terminating_pod() {
    check("unmount-busy", "kubelet-unmount-failed", "target is busy");
}

#[test]
fn the_error_of_a_script_is_not_the_line_with_which_it_sums_up() {
    check("init-migration", "kubelet-crashloop", "\"tenant_id\" of relation \"sessions\" already");
}

#[test]
fn one_hard_error_explains_every_pod_that_it_keeps_from_starting() {
    check("logs-read-only", "kubelet-sandbox-failed", "read-only file system");
    let diagnosis = diagnose([testdata("kubelet/logs-read-only.tar.gz")]);
    let effects = &faults(&diagnosis)[1..];
    let has_router = effects.iter().any(|own| own.title.contains("router-default has 0 of 1"));
    assert!(
        has_router && effects.iter().all(|own| !own.caused_by.is_empty()),
        "{}",
        outline(&diagnosis)
    );
}

#[test]
fn pods_that_all_lose_their_route_are_not_each_at_fault() {
    check("bridge-down", "net-node-pods-unreachable", "willow-master-2");
}
