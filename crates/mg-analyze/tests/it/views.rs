//! `upgrade`, `etcd`, `certs` and `machineconfig`, and what `timeline` and `compare` say of changes.

mod certs;
mod changes;
mod corpus;
mod etcd;
mod machineconfig;
mod upgrade;

use std::collections::BTreeMap;
use std::time::Duration;

use mg_logs::Time;
use serde_json::{Value, json};

use crate::gather::{Gather, stamp};
use crate::support::{command, refusal, testdata};

const CONFIG: &str = "config.openshift.io/v1";
const MACHINE_CONFIG: &str = "machineconfiguration.openshift.io/v1";

fn now() -> Time {
    Time::parse("2025-03-05T12:00:00Z").unwrap()
}

fn hours(count: u64) -> Duration {
    Duration::from_secs(count * 3600)
}

/// An object with `fields`. Its name may begin with a namespace and a slash.
fn object(api_version: &str, kind: &str, name: &str, mut fields: Value) -> Value {
    let (namespace, name) = name.split_once('/').unwrap_or(("", name));
    (fields["apiVersion"], fields["kind"]) = (api_version.into(), kind.into());
    fields["metadata"]["name"] = name.into();
    if !namespace.is_empty() {
        fields["metadata"]["namespace"] = namespace.into();
    }
    fields
}

fn node(name: &str, role: &str) -> Value {
    let fields = json!({
        "metadata": {
            "creationTimestamp": stamp(now() - hours(200)),
            "labels": {format!("node-role.kubernetes.io/{role}"): ""},
        },
        "status": {"conditions": [{"type": "Ready", "status": "True"}]},
    });
    object("v1", "Node", name, fields)
}

/// A ClusterVersion with this history, the latest first: each version, and how many hours ago its
/// rollout began. Each takes an hour.
fn version(history: &[(&str, u64)]) -> Value {
    let entry = |&(version, age): &(&str, u64)| match age {
        0 | 1 => {
            json!({"version": version, "state": "Partial", "startedTime": stamp(now() - hours(age))})
        }
        _ => json!({
            "version": version, "state": "Completed", "startedTime": stamp(now() - hours(age)),
            "completionTime": stamp(now() - hours(age - 1)),
        }),
    };
    let status = json!({"desired": {"version": history[0].0}, "history": Vec::from_iter(history.iter().map(entry))});
    object(
        CONFIG,
        "ClusterVersion",
        "version",
        json!({"spec": {"clusterID": "demo-id"}, "status": status}),
    )
}

/// A gather of these objects.
fn gather(objects: impl IntoIterator<Item = Value>) -> Gather {
    let mut gather = Gather { files: BTreeMap::new(), now: now() };
    gather.write("timestamp", "2025-03-05 12:00:00 +0000 UTC\n");
    objects.into_iter().for_each(|object| plant(&mut gather, object));
    gather
}

/// Adds an object, in place of any of its name.
fn plant(gather: &mut Gather, object: Value) {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let kind = match text(&object["apiVersion"]).split_once('/') {
        Some((group, _)) => format!("{}.{group}", text(&object["kind"])),
        None => text(&object["kind"]),
    };
    gather.edit(&kind, &text(&object["metadata"]["namespace"]), |items| {
        items.retain(|other| other["metadata"]["name"] != object["metadata"]["name"]);
        items.push(object);
    });
}

fn run(gather: &Gather, call: &str) -> assert_cmd::assert::Assert {
    let mut command = command();
    command.env("MG_FROM", "-").args(call.split(' '));
    command.write_stdin(gather.pack(gather.files.keys())).assert()
}

/// What a call prints, which must succeed.
#[track_caller]
fn ask(gather: &Gather, call: &str) -> String {
    String::from_utf8(run(gather, call).success().get_output().stdout.clone()).unwrap()
}

/// The same as JSON.
#[track_caller]
fn ask_json(gather: &Gather, call: &str) -> Value {
    serde_json::from_str(&ask(gather, &format!("{call} -f json"))).unwrap()
}

/// Why a call was refused.
#[track_caller]
fn refused(gather: &Gather, call: &str) -> String {
    String::from_utf8(run(gather, call).code(2).get_output().stderr.clone()).unwrap()
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in\n{text}");
    }
}

/// The line of the gather that an entry of an answer cites.
fn cited(gather: &Gather, entry: &Value) -> String {
    let text = gather.text(entry["path"].as_str().unwrap());
    text.lines().nth(entry["line"].as_u64().unwrap() as usize - 1).unwrap().to_owned()
}

/// The one entry of a list whose `key` holds `part`.
#[track_caller]
fn entry<'a>(list: &'a Value, key: &str, part: &str) -> &'a Value {
    let holds = |entry: &&Value| entry[key].as_str().unwrap().contains(part);
    let found: Vec<&Value> = list.as_array().unwrap().iter().filter(holds).collect();
    assert_eq!(found.len(), 1, "`{part}` in {list:#}");
    found[0]
}

#[test]
fn a_view_masks_secrets_spells_out_controls_and_redacts() {
    let mut sick = node("birch-worker-0.corp.example", "worker");
    let message = "no route to http://admin:hunter2@10.9.8.7:3128 \u{1b}[2J";
    sick["status"]["conditions"] =
        json!([{"type": "Ready", "status": "False", "message": message}]);
    let gather = gather([version(&[("4.17.5", 100)]), sick]);
    for format in ["text", "json"] {
        let plain = ask(&gather, &format!("upgrade -f {format}"));
        assert_holds(&plain, &["birch-worker-0", "10.9.8.7"]);
        assert!(!plain.contains("hunter2") && !plain.contains('\u{1b}'), "{plain}");
        let redacted = ask(&gather, &format!("upgrade -f {format} --redact"));
        assert_holds(&redacted, &["Node HOST_1 is not Ready"]);
        assert!(!redacted.contains("birch") && !redacted.contains("10.9.8.7"), "{redacted}");
    }
}

#[test]
fn a_view_without_its_evidence_says_so_and_passes_nothing() {
    let gather = gather([node("demo-0", "master")]);
    for (call, lack) in [
        ("upgrade", "no ClusterVersion"),
        ("etcd", "neither etcd's status nor its logs"),
        ("certs", "no certificate"),
        ("machineconfig show worker", "no MachineConfigs"),
    ] {
        assert_holds(&refused(&gather, call), &[lack]);
    }
    let bundle = testdata("inputs/log-bundle");
    assert_holds(&refusal(["certs", "--from", bundle.to_str().unwrap()]), &["no certificate"]);
}
