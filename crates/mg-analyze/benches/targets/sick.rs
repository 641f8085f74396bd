//! Clusters that are old, or have thousands of different things wrong.

use std::fmt::Write;
use std::io;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::inputs::{Archive, add_text};

const NOW: &str = "2024-10-24T14:43:00Z";
const SINCE: &str = "2024-10-24T13:30:00Z";

const LEADERS: [&str; 4] =
    ["kube-apiserver", "kube-controller-manager", "machine-controller", "app"];
/// Lines by which silences are judged.
const SIGNALS: [&str; 5] = [
    "attempting to acquire leader lease team/app...",
    "successfully acquired lease team/app",
    "error retrieving resource lock team/app: context deadline exceeded",
    "worker-0: reconciling Machine",
    "nothing to do",
];

/// Writes the cluster that a name such as `events-20000` stands for. False if it stands for none.
pub(crate) fn generate(name: &str, archive: &mut Archive) -> anyhow::Result<bool> {
    let Some((kind, size)) = name.trim_end_matches(".tar.gz").rsplit_once('-') else {
        return Ok(false);
    };
    match (kind, size.parse::<usize>()) {
        ("namespaces", Ok(count)) => workloads(count, 1, archive)?,
        ("workloads", Ok(count)) => workloads(count, count, archive)?,
        ("events", Ok(count)) => events(count, of_many_faults, archive)?,
        ("unschedulable", Ok(count)) => events(count, of_one_fault, archive)?,
        ("days", Ok(days)) => quiet_logs(days, &["app"], &["nothing to do"], archive)?,
        ("leaders", Ok(days)) => quiet_logs(days, &LEADERS, &SIGNALS, archive)?,
        _ => return Ok(false),
    }
    add_text(archive, "timestamp", "2024-10-24 14:43:00 +0000 UTC\n")?;
    Ok(true)
}

/// A word for each number, so that no two errors share a template.
fn word(number: usize) -> String {
    number
        .to_string()
        .bytes()
        .map(|digit| format!("{}o", char::from(digit - b'0' + b'k')))
        .collect()
}

fn list(archive: &mut Archive, path: &str, items: Vec<Value>) -> anyhow::Result<()> {
    let list = json!({"apiVersion": "v1", "items": items, "kind": "List"});
    Ok(add_text(archive, path, &serde_yaml::to_string(&list)?)?)
}

/// Deployments whose one pod crashes, each with an error of its own.
fn workloads(count: usize, per_namespace: usize, archive: &mut Archive) -> anyhow::Result<()> {
    for first in (0..count).step_by(per_namespace) {
        let namespace = format!("team-{first}");
        let (mut pods, mut deployments) = (Vec::new(), Vec::new());
        for name in (first..first + per_namespace).map(word) {
            let ended = json!({"exitCode": 1, "finishedAt": NOW, "reason": "Error", "message": format!("the {name} ledger is sealed")});
            let waiting = json!({"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container"});
            pods.push(json!({
                "apiVersion": "v1", "kind": "Pod",
                "metadata": {
                    "name": format!("{name}-5f7c9d8b6-q8z2m"), "namespace": namespace, "creationTimestamp": SINCE,
                    "labels": {"app": name, "pod-template-hash": "5f7c9d8b6"},
                    "ownerReferences": [{"controller": true, "kind": "ReplicaSet", "name": format!("{name}-5f7c9d8b6")}],
                },
                "status": {
                    "phase": "Running",
                    "conditions": [{"lastTransitionTime": SINCE, "status": "False", "type": "Ready"}],
                    "containerStatuses": [{"name": "app", "ready": false, "restartCount": 12, "state": {"waiting": waiting}, "lastState": {"terminated": ended}}],
                },
            }));
            deployments.push(json!({
                "apiVersion": "apps/v1", "kind": "Deployment",
                "metadata": {"name": name, "namespace": namespace, "creationTimestamp": SINCE},
                "spec": {"replicas": 1, "selector": {"matchLabels": {"app": name}}},
                "status": {"replicas": 1, "conditions": [{"lastTransitionTime": SINCE, "status": "False", "type": "Available"}]},
            }));
        }
        list(archive, &format!("namespaces/{namespace}/core/pods.yaml"), pods)?;
        list(archive, &format!("namespaces/{namespace}/apps/deployments.yaml"), deployments)?;
    }
    Ok(())
}

/// Warnings about as many pods, a thousand to a namespace. Rules know two in three.
fn events(
    count: usize,
    warning: fn(usize) -> (&'static str, String),
    archive: &mut Archive,
) -> anyhow::Result<()> {
    for first in (0..count).step_by(1000) {
        let namespace = format!("team-{first}");
        let event = |number: usize| {
            let pod = format!("app-{number}");
            let (reason, message) = warning(number);
            json!({
                "apiVersion": "v1", "kind": "Event", "type": "Warning", "count": 14,
                "metadata": {"name": format!("{pod}.18f2"), "namespace": namespace},
                "involvedObject": {"kind": "Pod", "name": pod, "namespace": namespace},
                "reason": reason, "message": message, "firstTimestamp": SINCE, "lastTimestamp": NOW,
                "source": {"component": "kubelet", "host": format!("worker-{}", number % 50)},
            })
        };
        let path = format!("namespaces/{namespace}/core/events.yaml");
        list(archive, &path, (first..first + 1000).map(event).collect())?;
    }
    Ok(())
}

/// Every third pod is a finding of its own.
fn of_many_faults(number: usize) -> (&'static str, String) {
    match number % 3 {
        0 => ("BackOff", format!("Back-off restarting failed container app in pod app-{number}")),
        1 => (
            "Unhealthy",
            "Readiness probe failed: HTTP probe failed with statuscode: 500".to_owned(),
        ),
        _ => ("SyncFailed", format!("the {} ledger is sealed", word(number % 500))),
    }
}

fn of_one_fault(_: usize) -> (&'static str, String) {
    ("FailedScheduling", "0/6 nodes are available: 6 Insufficient cpu.".to_owned())
}

/// Sixty logs on three nodes that speak every 3 to 10 minutes.
fn quiet_logs(
    days: usize,
    programs: &[&str],
    messages: &[&str],
    archive: &mut Archive,
) -> anyhow::Result<()> {
    let (now, mut random) = (NOW.parse::<Timestamp>()?, fastrand::Rng::with_seed(1));
    for pod in 0..60 {
        let (mut time, mut log) =
            (now - SignedDuration::from_hours(days as i64 * 24), String::new());
        while time < now {
            let header = time.strftime("%Y-%m-%dT%H:%M:%S.000000000Z I%m%d %H:%M:%S.000000");
            let message = messages[random.usize(..messages.len())];
            writeln!(log, "{header}       1 sync.go:41] {message}").map_err(io::Error::other)?;
            time += SignedDuration::from_secs(random.i64(180..600));
        }
        let program = programs[pod % programs.len()];
        add_text(
            archive,
            &format!("namespaces/team/pods/app-{pod}/{program}/{program}/logs/current.log"),
            &log,
        )?;
    }
    let pod = |number: usize| {
        json!({
            "apiVersion": "v1", "kind": "Pod",
            "metadata": {"name": format!("app-{number}"), "namespace": "team"},
            "spec": {"nodeName": format!("worker-{}", number % 3)},
        })
    };
    list(archive, "namespaces/team/core/pods.yaml", (0..60).map(pod).collect())
}
