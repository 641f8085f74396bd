//! Reboots and phases on the timeline, and changes of state in a comparison.

use mg_analyze::{EntryKind, State};
use tempfile::TempDir;

use super::*;
use crate::gather::minutes;
use crate::support::{finding, stdout};

fn event(node: &str, reason: &str, time: Time) -> Value {
    let fields = json!({
        "involvedObject": {"kind": "Node", "name": node}, "reason": reason, "message": reason,
        "firstTimestamp": stamp(time), "lastTimestamp": stamp(time),
    });
    object("v1", "Event", &format!("default/{node}.{reason}"), fields)
}

/// A journal's line.
pub(super) fn logged(node: &str, time: Time, message: &str) -> String {
    format!("{}.000000 {node} unit[7]: {message}\n", time.timestamp().strftime("%b %d %H:%M:%S"))
}

#[test]
fn each_reboot_has_its_reason_and_one_without_is_a_finding() {
    // The update ran from 30 to 29 hours ago, and events reach back three hours.
    let reasons = [
        ("new", 200, "", "first boot"),
        (
            "updated",
            30,
            "initiating reboot: Node will reboot into config b",
            "the update to 4.17.6",
        ),
        (
            "configured",
            2,
            "initiating reboot: Node will reboot into config c",
            "a machine config change",
        ),
        (
            "echoed",
            2,
            "daemon[9]: initiating reboot: Node will reboot into config c",
            "no reason found",
        ),
        ("cordoned", 2, "", "maintenance, as it was cordoned beforehand"),
        ("stopped", 100, "Stopping Kubernetes Kubelet...", "an orderly shutdown, older than"),
        ("crashed", 100, "", "no reason found"),
    ];
    let mut gather = gather([
        version(&[("4.17.6", 30), ("4.17.5", 201)]),
        event("new", "NodeReady", now() - hours(3)),
        event("cordoned", "NodeNotSchedulable", now() - minutes(150)),
        event("cordoned", "Rebooted", now() - minutes(119)),
    ]);
    let mut journal = String::new();
    for (name, age, last_words, _) in reasons {
        plant(&mut gather, node(name, "master"));
        let boot = now() - hours(age);
        journal += &logged(name, boot - minutes(3), last_words);
        journal += &format!("-- Reboot --\n{}", logged(name, boot, "started"));
    }
    gather.write("host_service_logs/masters/machine-config-daemon-host_service.log", journal);
    let diagnosis = gather.diagnose();
    let boots = diagnosis.timeline.iter().filter(|entry| entry.kind == EntryKind::Reboot);
    let boots: Vec<&str> = boots.map(|entry| &*entry.text).collect();
    assert_eq!(boots.len(), reasons.len(), "{boots:?}");
    for (name, _, _, reason) in reasons {
        assert_holds(&boots.join("\n"), &[&format!("Node {name} booted: {reason}")]);
    }
    assert_eq!(finding(&diagnosis, "node-unexplained-reboot").state, State::Resolved);
    let found = diagnosis.findings.iter().filter(|own| own.rule == "node-unexplained-reboot");
    let mut nodes: Vec<&String> = found.flat_map(|own| &own.nodes).collect();
    nodes.sort();
    assert_eq!(nodes, ["crashed", "echoed"]);
}

#[test]
fn the_timeline_begins_with_the_phases_of_an_install() {
    let start = now() - hours(5);
    let at = |mut object: Value, after| {
        object["metadata"]["creationTimestamp"] = stamp(start + minutes(after)).into();
        object
    };
    let bootstrap =
        object("v1", "ConfigMap", "kube-system/bootstrap", json!({"data": {"status": "complete"}}));
    let gather =
        gather([version(&[("4.17.5", 5)]), at(node("demo-0", "master"), 12), at(bootstrap, 25)]);
    let text = ask(&gather, "timeline -").split_whitespace().collect::<Vec<_>>().join(" ");
    let phases = "Phases from 2025-03-05 (UTC) Install of 4.17.5 1h 07:00:00 to 08:00:00 \
                  Control-plane nodes join 12m 07:00:00 to 07:12:00 Bootstrap 25m 07:00:00 to 07:25:00 \
                  Operators settle 35m 07:25:00 to 08:00:00";
    assert!(text.starts_with(phases), "{text}");
}

#[test]
fn the_timeline_can_follow_one_object_with_what_it_controls() {
    let owned_by =
        |kind: &str, name: &str| json!({"ownerReferences": [{"kind": kind, "name": name}]});
    let pod = |name: &str, metadata| {
        let ended = json!({"terminated": {"exitCode": 1, "finishedAt": stamp(now() - hours(2))}});
        let status =
            json!({"containerStatuses": [{"name": "app", "restartCount": 1, "lastState": ended}]});
        object("v1", "Pod", name, json!({"metadata": metadata, "status": status}))
    };
    let gather = gather([
        node("demo-0", "master"),
        pod("shop/web-5d-a", owned_by("ReplicaSet", "web-5d")),
        pod("shop/other", json!({})),
    ]);
    let texts = |call: &str| -> Vec<Value> {
        ask_json(&gather, call).as_array().unwrap().iter().map(|own| own["text"].clone()).collect()
    };
    let restart = "app of shop/web-5d-a restarted after exit code 1, restart 1";
    assert_eq!(texts("timeline - --for deploy/web"), [restart]);
    assert_eq!(texts("timeline - --for node/demo-0 --redact"), ["Node HOST_1 registered"]);
    assert_holds(&refused(&gather, "timeline - --for pod/othr"), &["did you mean `other`"]);
    assert_holds(&refused(&gather, "timeline - --for web"), &["KIND/NAME"]);
}

#[test]
fn two_gathers_of_one_cluster_are_compared_by_their_state_first() {
    let booted = |name, id: &str| {
        let mut node = node(name, "worker");
        node["status"]["nodeInfo"]["bootID"] = id.into();
        node
    };
    let proxy = |spec| object(CONFIG, "Proxy", "cluster", json!({"spec": spec}));
    let add_on = |csv: &str| {
        let fields = json!({"status": {"installedCSV": csv}});
        object("operators.coreos.com/v1alpha1", "Subscription", "shop/db", fields)
    };
    let mut before = gather([
        version(&[("4.17.5", 100)]),
        proxy(json!({})),
        add_on("db.v1"),
        booted("birch-0", "a"),
        booted("birch-1", "b"),
        object(CONFIG, "Scheduler", "cluster", json!({"spec": {"mastersSchedulable": true}})),
    ]);
    before.write("timestamp", "2025-03-04 12:00:00 +0000 UTC\n");
    let after = gather([
        version(&[("4.17.6", 5), ("4.17.5", 100)]),
        proxy(json!({"httpProxy": "http://me:hunter2@10.9.8.7:3128"})),
        add_on("db.v2"),
        booted("birch-0", "c"),
        booted("birch-2", "d"),
    ]);
    let directory = TempDir::new().unwrap();
    let [after, before] = [("after.tar", after), ("before.tar", before)].map(|(name, gather)| {
        let path = directory.path().join(name);
        std::fs::write(&path, gather.pack(gather.files.keys())).unwrap();
        path.to_str().unwrap().to_owned()
    });
    let text = stdout(["compare", &after, &before]);
    let parts = [
        "version: 4.17.5 → 4.17.6",
        "httpProxy is new: http://",
        "birch-0 has rebooted",
        "birch-1 is gone",
        "birch-2 is new",
        "shop/db: db.v1 → db.v2",
        "Only one gather has: scheduler",
    ];
    assert_holds(text.split_once("Changes within one cluster").unwrap().0, &parts);
    assert!(!text.contains("hunter2") && !text.contains("birch-2 has rebooted"), "{text}");
    let redacted = stdout(["compare", &after, &before, "--redact", "-f", "json"]);
    assert!(!redacted.contains("birch") && !redacted.contains("10.9.8.7"), "{redacted}");
}
