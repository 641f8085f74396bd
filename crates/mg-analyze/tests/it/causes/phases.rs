//! What is a fault in a settled cluster, and none while it installs or updates.

use serde_json::json;

use super::cluster::healthy;
use super::wrong_answers::begin_update;
use crate::gather::{Gather, name, set_condition};
use crate::support::{command, faults, outline};

fn assert_quiet(gather: &Gather) {
    let diagnosis = gather.diagnose();
    assert!(faults(&diagnosis).is_empty(), "{}", outline(&diagnosis));
}

#[test]
fn etcd_has_no_quorum_to_lose_three_minutes_into_an_install() {
    let mut gather = healthy();
    let (began, since) = (gather.ago(3), gather.now - crate::gather::minutes(2));
    gather.change("ClusterVersion", "", "version", |version| {
        version["status"]["history"] =
            json!([{"state": "Partial", "version": "4.18.1", "startedTime": began}]);
    });
    gather.edit("Node", "", |nodes| nodes.retain(|node| name(node).starts_with("master")));
    gather.change("Node", "", "master", |node| {
        node["metadata"]["creationTimestamp"] = began.clone().into();
        set_condition(
            node,
            "Ready=False KubeletNotReady",
            "container runtime network not ready: NetworkReady=false",
            since,
        );
    });
    assert_quiet(&gather);
}

#[test]
fn an_update_that_has_just_begun_is_not_stuck() {
    let mut gather = healthy();
    begin_update(&mut gather, 0, "etcd");
    // The condition keeps its time from the update before.
    gather.set(
        "ClusterVersion",
        "",
        "version",
        "Progressing=True Updating",
        "Working towards 4.18.2",
        600,
    );
    assert_quiet(&gather);
}

#[test]
fn a_table_of_some_nodes_does_not_make_the_others_missing() {
    let pasted = "$ oc get machinesets -n openshift-machine-api\n\
        NAME         DESIRED   CURRENT   READY   AVAILABLE   AGE\n\
        elm-worker   3         3         3       3           40d\n\
        $ oc get nodes -l gpu=true\n\
        NAME           STATUS   ROLES    AGE   VERSION\n\
        elm-worker-0   Ready    worker   40d   v1.31.6\n";
    command().args(["-", "--fail-on", "warning"]).write_stdin(pasted).assert().success();
}

/// The only API server stops in good order, and is back after a minute and a half.
fn restart_the_only_api_server(gather: &mut Gather) {
    const NAMESPACE: &str = "openshift-kube-apiserver";
    gather.edit("Node", "", |nodes| nodes.retain(|node| name(node) == "master-0"));
    for (reason, age) in [
        ("ShutdownInitiated", 12),
        ("TerminationGracefulTerminationFinished", 11),
        ("KubeAPIReadyz", 9),
    ] {
        gather.put("v1", "Event", NAMESPACE, reason, json!({
            "involvedObject": {"kind": "Pod", "namespace": NAMESPACE, "name": "kube-apiserver-master-0"},
            "type": "Normal", "reason": reason, "message": "readyz=true", "source": {"component": "apiserver", "host": "master-0"},
            "firstTimestamp": gather.ago(age), "lastTimestamp": gather.ago(age),
        }));
    }
}

#[test]
fn a_single_node_cannot_restart_its_api_server_without_an_outage() {
    let mut gather = healthy();
    restart_the_only_api_server(&mut gather);
    let diagnosis = gather.diagnose();
    let outage = crate::support::finding(&diagnosis, "api-outage");
    assert_eq!(outage.severity, mg_analyze::Severity::Info, "{}", outline(&diagnosis));
}
