//! `mg-analyze upgrade`

use std::fs;

use tempfile::TempDir;

use super::*;

pub(super) fn budget(name: &str, healthy: u64, wanted: u64) -> Value {
    let status = json!({
        "expectedPods": 2, "currentHealthy": healthy, "desiredHealthy": wanted,
        "disruptionsAllowed": healthy - wanted,
    });
    object("policy/v1", "PodDisruptionBudget", name, json!({"status": status}))
}

pub(super) fn add_on(name: &str, limit: &str) -> Value {
    let properties = json!([{"type": "olm.maxOpenShiftVersion", "value": limit}]).to_string();
    let fields = json!({"metadata": {"annotations": {"olm.properties": properties}}});
    object("operators.coreos.com/v1alpha1", "ClusterServiceVersion", name, fields)
}

/// The gates, and the acknowledgements that were given.
pub(super) fn gates(gates: Value, acks: Value) -> [Value; 2] {
    [("openshift-config-managed/admin-gates", gates), ("openshift-config/admin-acks", acks)]
        .map(|(name, data)| object("v1", "ConfigMap", name, json!({"data": data})))
}

fn operator(name: &str, version: &str, condition: Value) -> Value {
    let status =
        json!({"versions": [{"name": "operator", "version": version}], "conditions": [condition]});
    object(CONFIG, "ClusterOperator", name, json!({"status": status}))
}

/// The worker pool, which has rolled out `rendered-2` since `hours_ago`.
fn pool(paused: bool, hours_ago: u64) -> Value {
    let selector = json!({"matchLabels": {"node-role.kubernetes.io/worker": ""}});
    let since = stamp(now() - hours(hours_ago));
    let fields = json!({
        "spec": {"paused": paused, "nodeSelector": selector, "configuration": {"name": "rendered-2"}},
        "status": {"conditions": [{"type": "Updated", "status": "False", "lastTransitionTime": since}]},
    });
    object(MACHINE_CONFIG, "MachineConfigPool", "worker", fields)
}

fn worker(name: &str, current: &str, desired: &str, state: &str) -> Value {
    let mut worker = node(name, "worker");
    let drain = if current == desired { "" } else { "drain-2" };
    let notes = [
        ("currentConfig", current),
        ("desiredConfig", desired),
        ("state", state),
        ("desiredDrain", drain),
    ];
    for (key, value) in notes {
        worker["metadata"]["annotations"][format!("machineconfiguration.openshift.io/{key}")] =
            value.into();
    }
    worker
}

#[test]
fn blockers_stalls_and_risks_are_told_apart_and_cited() {
    let refusal =
        json!({"type": "Upgradeable", "status": "False", "message": "credentials are stale"});
    let callers = json!([{"byNode": [{"byUser": [{"username": "alice"}, {"username": "system:kube-scheduler"}]}]}]);
    let calls =
        json!({"status": {"removedInRelease": "1.31", "requestCount": 3, "last24h": callers}});
    let gates = gates(
        json!({"ack-4.17-open": "read this", "ack-4.17-given": "and this", "ack-4.12-old": "gone"}),
        json!({"ack-4.17-given": "true"}),
    );
    let gather = gather(gates.into_iter().chain([
        version(&[("4.17.5", 100)]),
        operator("cloud-credential", "4.17.5", refusal),
        add_on("shop/old.v1", "4.17"),
        add_on("shop/new.v1", "4.18"),
        budget("shop/strict", 2, 2),
        budget("shop/lenient", 2, 1),
        pool(true, 2),
        node("demo-0", "master"),
        node("demo-1", "worker"),
        object("apiserver.openshift.io/v1", "APIRequestCount", "things.v1beta1.demo", calls),
    ]));
    let answer = ask_json(&gather, "upgrade");
    let expected = [
        ("credentials are stale", "blocks-minor", "credentials are stale"),
        ("ack-4.17-open", "blocks-minor", "read this"),
        ("shop/old.v1 supports OpenShift only up to 4.17", "blocks-minor", "olm.properties"),
        ("shop/strict", "stalls", "disruptionsAllowed: 0"),
        ("worker is paused", "stalls", "paused: true"),
        ("things.v1beta1.demo, which was called in the last day by alice", "risk", "1.31"),
    ];
    for (text, effect, line) in expected {
        let concern = entry(&answer["concerns"], "text", text);
        assert_eq!(concern["effect"], effect, "{text}");
        assert_holds(&cited(&gather, concern), &[line]);
    }
    assert_eq!(answer["concerns"].as_array().unwrap().len(), expected.len());
    assert_eq!(answer["state"], "blocked");
    // A patch release passes the gates, and removes no API.
    let patch = ask_json(&gather, "upgrade --to 4.17.9");
    assert_eq!(patch["state"], "will-stall");
    assert!(!patch.to_string().contains("things.v1beta1"));
}

#[test]
fn what_was_not_collected_is_no_pass_and_a_wrong_target_is_refused() {
    let gather = gather([version(&[("4.17.5", 100)])]);
    let answer = ask_json(&gather, "upgrade");
    assert_eq!(answer["state"], "unknown");
    assert_holds(answer["answer"].as_str().unwrap(), &["Not checked: cluster operators, nodes"]);
    assert_holds(&ask(&gather, "upgrade --to 4.19.1"), &["it must go to 4.18 first"]);
    assert_holds(&ask(&gather, "upgrade --to 4.17.2"), &["4.17.2 is not newer than 4.17.5"]);
    assert_holds(&refused(&gather, "upgrade --to latest"), &["--to takes a version"]);
}

#[test]
fn an_update_lasts_until_the_last_pool_has_it() {
    let nodes = [
        worker("demo-0", "rendered-2", "rendered-2", "Done"),
        worker("demo-1", "rendered-1", "rendered-2", "Working"),
        worker("demo-2", "rendered-1", "rendered-2", "Degraded"),
        worker("demo-3", "rendered-1", "rendered-1", "Done"),
    ];
    let mut gather = gather(
        nodes.into_iter().chain([version(&[("4.17.6", 5), ("4.17.5", 100)]), pool(false, 4)]),
    );
    let answer = ask_json(&gather, "upgrade");
    let counts = json!([{
        "name": "worker", "paused": false, "nodes": 4, "updated": 1, "available": 2,
        "progressing": 1, "draining": 2, "degraded": 1,
    }]);
    assert_eq!(answer["update"]["pools"], counts);
    assert_holds(
        answer["answer"].as_str().unwrap(),
        &["from 4.17.5 to 4.17.6", "demo-2 is degraded"],
    );
    assert_eq!(json!(gather.diagnose().update), answer["update"]);
    let next = "The cluster is still updating to 4.17.6. Nothing blocks an update to 4.18, but";
    assert_holds(&ask(&gather, "upgrade --to 4.18"), &[next]);
    // A rollout that began after the update completed is a change of configuration.
    plant(&mut gather, pool(false, 2));
    assert_eq!(ask_json(&gather, "upgrade")["state"], "will-stall");
}

#[test]
fn no_node_is_updated_before_the_machine_config_operator_is() {
    let progressing = |status| json!({"type": "Progressing", "status": status});
    let gather = gather([
        version(&[("4.17.6", 1), ("4.17.5", 100)]),
        operator("config-operator", "4.17.6", progressing("False")),
        operator("etcd", "4.17.5", progressing("True")),
        operator("machine-config", "4.17.5", progressing("False")),
        pool(false, 50),
        worker("demo-0", "rendered-2", "rendered-2", "Done"),
    ]);
    let parts =
        ["0 of 1 worker nodes", "It waits on etcd.", "33%: 1 updated, 1 updating, 1 waiting"];
    assert_holds(&ask(&gather, "upgrade"), &parts);
}

#[test]
fn a_known_risk_applies_does_not_or_may() {
    let on = |platform: &str| {
        format!(
            "topk(1, group by (type) (cluster_infrastructure_provider{{_id=\"\",type=~\"{platform}\"}})\n\
             or 0 * group by (type) (cluster_infrastructure_provider{{_id=\"\"}}))"
        )
    };
    let metric = "group(egress_ips > 0) or 0 * group(egress_ips)";
    let both = |platform| format!("{} * on () group_left (name) topk(1, {metric})", on(platform));
    let risks = [
        ("Everyone", "4.18.9", "4[.]17[.].*", None, json!(true)),
        ("OtherPath", "4.18.9", "4[.]16[.].*", None, json!(false)),
        ("ThisCloud", "4.18.9", ".*", Some(on("AWS|GCP")), json!(true)),
        ("OtherCloud", "4.18.9", ".*", Some(on("Azure")), json!(false)),
        ("Measured", "4.18.9", ".*", Some(metric.to_owned()), json!(null)),
        ("MeasuredHere", "4.18.9", ".*", Some(both("GCP")), json!(null)),
        ("MeasuredElsewhere", "4.18.9", ".*", Some(both("Azure")), json!(false)),
        ("Inverted", "4.18.9", ".*", Some(format!("1 - {}", on("Azure"))), json!(null)),
        ("Running", "4.17.5", "4[.]16[.].*", None, json!(null)),
    ];
    let checkout = TempDir::new().unwrap();
    let call = format!("upgrade --to 4.18.9 --graph-data {}", checkout.path().display());
    let cloud = object(CONFIG, "Infrastructure", "cluster", json!({"status": {"platform": "GCP"}}));
    let gather = gather([version(&[("4.17.5", 100)]), cloud]);
    fs::write(checkout.path().join("version"), "1.1.0").unwrap();
    assert_holds(&refused(&gather, &call), &["has no blocked-edges/"]);

    fs::create_dir(checkout.path().join("blocked-edges")).unwrap();
    for (name, to, from, query, _) in &risks {
        let rule = match query {
            Some(query) => json!({"type": "PromQL", "promql": {"promql": query}}),
            None => json!({"type": "Always"}),
        };
        let edge = json!({
            "to": to, "from": from, "name": name, "fixedIn": "4.18.10", "matchingRules": [rule],
            "url": format!("https://bugs.example.test/{name}"), "message": "It breaks.",
        });
        let path = checkout.path().join(format!("blocked-edges/{to}-{name}.yaml"));
        fs::write(path, serde_yaml::to_string(&edge).unwrap()).unwrap();
    }
    let answer = ask_json(&gather, &call);
    for (name, to, _, _, applies) in risks {
        let listed = entry(&answer["known_risks"], "version", to)["risks"].as_array().unwrap();
        let risk = listed.iter().find(|risk| risk["name"] == name).unwrap();
        assert_eq!(risk["applies"], applies, "{name}");
    }
    let parts = [
        "weigh 5 risks",
        "Measured may apply",
        "fixed in 4.18.10  https://bugs.example.test/Everyone",
    ];
    assert_holds(&ask(&gather, &call), &parts);
}
