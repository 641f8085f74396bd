//! A small healthy cluster, and ways to harm it.

use std::collections::BTreeMap;

use mg_analyze::{Confidence, Diagnosis, Finding};
use mg_logs::Time;
use serde_json::{Value, json};

use crate::gather::{Gather, minutes, set_condition, stamp};
use crate::support::{faults, outline};

/// Forty days, in minutes.
pub(super) const AGE: u64 = 40 * 24 * 60;

/// Three masters and three workers, installed long ago.
pub(super) fn healthy() -> Gather {
    let now = Time::parse("2025-03-05T12:00:00Z").unwrap();
    let mut gather = Gather { files: BTreeMap::new(), now };
    gather.write("timestamp", "2025-03-05 12:00:00 +0000 UTC\n");
    for name in ["master-0", "master-1", "master-2", "worker-0", "worker-1", "worker-2"] {
        let labels = json!({format!("node-role.kubernetes.io/{}", &name[..6]): ""});
        gather.put("v1", "Node", "", name, json!({"metadata": {"labels": labels}}));
        gather.set("Node", "", name, "Ready=True KubeletReady", "", AGE);
    }
    let (began, ended) = (gather.ago(AGE), gather.ago(AGE - 40));
    let install = json!({"state": "Completed", "version": "4.18.1", "startedTime": began, "completionTime": ended});
    let status = json!({"desired": {"version": "4.18.1"}, "history": [install]});
    gather.put(
        "config.openshift.io/v1",
        "ClusterVersion",
        "",
        "version",
        json!({"status": status}),
    );
    gather
}

impl Gather {
    pub(super) fn ago(&self, count: u64) -> String {
        stamp(self.now - minutes(count))
    }

    /// Adds an object that is as old as the cluster, unless `object` says otherwise.
    pub(super) fn put(
        &mut self,
        api: &str,
        kind: &str,
        namespace: &str,
        name: &str,
        mut object: Value,
    ) {
        (object["apiVersion"], object["kind"]) = (api.into(), kind.into());
        object["metadata"]["name"] = name.into();
        if !namespace.is_empty() {
            object["metadata"]["namespace"] = namespace.into();
        }
        if object["metadata"]["creationTimestamp"].is_null() {
            object["metadata"]["creationTimestamp"] = self.ago(AGE).into();
        }
        let kind =
            api.split_once('/').map_or(kind.to_owned(), |(group, _)| format!("{kind}.{group}"));
        self.edit(&kind, namespace, |items| items.push(object));
    }

    /// Sets a condition that has stood for `age` minutes.
    pub(super) fn set(
        &mut self,
        kind: &str,
        namespace: &str,
        name: &str,
        condition: &str,
        message: &str,
        age: u64,
    ) {
        let since = self.now - minutes(age);
        self.change(kind, namespace, name, |object| {
            set_condition(object, condition, message, since)
        });
    }

    pub(super) fn operator(&mut self, name: &str, condition: &str, message: &str, age: u64) {
        self.put("config.openshift.io/v1", "ClusterOperator", "", name, json!({}));
        self.set("ClusterOperator", "", name, condition, message, age);
    }

    /// A Deployment with one ready pod, `NAME-5f7c9d8b6-q8z2m`, which it returns.
    pub(super) fn workload(&mut self, namespace: &str, name: &str, node: &str) -> String {
        let pod = format!("{name}-5f7c9d8b6-q8z2m");
        let selector = json!({format!("node-role.kubernetes.io/{}", &node[..6]): ""});
        let spec = json!({"replicas": 1, "selector": {"matchLabels": {"app": name}}, "template": {"spec": {"nodeSelector": selector}}});
        self.put("apps/v1", "Deployment", namespace, name, json!({"spec": spec, "status": {"replicas": 1, "readyReplicas": 1, "availableReplicas": 1, "updatedReplicas": 1}}));
        let owner =
            json!({"controller": true, "kind": "ReplicaSet", "name": format!("{name}-5f7c9d8b6")});
        let container = json!({"name": name, "ready": true, "restartCount": 0, "state": {"running": {"startedAt": self.ago(AGE)}}});
        self.put("v1", "Pod", namespace, &pod, json!({
            "metadata": {"labels": {"app": name, "pod-template-hash": "5f7c9d8b6"}, "ownerReferences": [owner]},
            "spec": {"nodeName": node, "nodeSelector": selector, "containers": [{"name": name}]},
            "status": {"phase": "Running", "startTime": self.ago(AGE), "containerStatuses": [container]},
        }));
        self.set("Pod", namespace, &pod, "Ready=True Ready", "", AGE);
        pod
    }

    /// The workload's pod has not been ready for `age` minutes. Its container's status gets `changes`.
    pub(super) fn harm(&mut self, namespace: &str, name: &str, age: u64, changes: Value) {
        self.set("Pod", namespace, name, "Ready=False ContainersNotReady", "", age);
        self.change("Pod", namespace, name, |pod| {
            let status = &mut pod["status"]["containerStatuses"][0];
            status["ready"] = false.into();
            changes
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(key, value)| status[key] = value.clone());
        });
        self.change("Deployment", namespace, name, |own| own["status"] = json!({"replicas": 1}));
        self.set(
            "Deployment",
            namespace,
            name,
            "Available=False MinimumReplicasUnavailable",
            "",
            age,
        );
    }

    pub(super) fn crash(&mut self, namespace: &str, name: &str, age: u64, last_words: &str) {
        let ended = json!({"exitCode": 1, "reason": "Error", "finishedAt": self.ago(1), "message": last_words});
        let waiting = json!({"reason": "CrashLoopBackOff", "message": "back-off 5m0s restarting failed container"});
        let changes = json!({"restartCount": 9, "state": {"waiting": waiting}, "lastState": {"terminated": ended}});
        self.harm(namespace, name, age, changes);
    }

    /// A warning that has come twice a minute for `age` minutes.
    pub(super) fn warn(&mut self, kind: &str, namespace: &str, name: &str, text: &str, age: u64) {
        let (reason, message) = text.split_once(": ").unwrap();
        self.put(
            "v1",
            "Event",
            namespace,
            &format!("{name}.{reason}"),
            json!({
                "involvedObject": {"kind": kind, "namespace": namespace, "name": name},
                "type": "Warning", "reason": reason, "message": message, "count": age * 2,
                "firstTimestamp": self.ago(age), "lastTimestamp": self.ago(0),
            }),
        );
    }

    /// Writes a container's log from klog levels and messages, each with its age in seconds.
    pub(super) fn log(
        &mut self,
        namespace: &str,
        pod: &str,
        container: &str,
        lines: &[(u64, char, String)],
    ) {
        let text = self.lines(lines, "%Y-%m-%dT%H:%M:%S.000000000Z");
        self.write(
            &format!("namespaces/{namespace}/pods/{pod}/{container}/{container}/logs/current.log"),
            text,
        );
    }

    /// The same for a node's kubelet.
    pub(super) fn journal(&mut self, node: &str, lines: &[(u64, char, String)]) {
        let text = self.lines(lines, &format!("%b %d %H:%M:%S.000000 {node} kubenswrapper[2210]:"));
        self.write("host_service_logs/masters/kubelet_service.log", text);
    }

    fn lines(&self, lines: &[(u64, char, String)], envelope: &str) -> String {
        let mut lines = lines.to_vec();
        lines.sort_by_key(|(age, ..)| std::cmp::Reverse(*age));
        let line = |(age, level, message): (u64, char, String)| {
            let time = (self.now - std::time::Duration::from_secs(age)).timestamp();
            let header = format!("{envelope} {level}%m%d %H:%M:%S.000000");
            format!("{}       1 sync.go:41] {message}\n", time.strftime(&header))
        };
        lines.into_iter().map(line).collect()
    }
}

/// The active faults that nothing caused.
pub(super) fn roots(diagnosis: &Diagnosis) -> Vec<&Finding> {
    faults(diagnosis).into_iter().filter(|fault| fault.caused_by.is_empty()).collect()
}

/// The findings whose first subject's name starts like this. There must be one.
pub(super) fn about<'d>(diagnosis: &'d Diagnosis, name: &str) -> Vec<&'d Finding> {
    let found = diagnosis.findings.iter().filter(|own| own.subjects[0].name.starts_with(name));
    let found: Vec<&Finding> = found.collect();
    assert!(!found.is_empty(), "nothing about {name} in\n{}", outline(diagnosis));
    found
}

/// Whether the headline's title or its first two quotes hold `error`. A wrong one must not be sure.
pub(crate) fn is_headed_by(diagnosis: &Diagnosis, error: &str) -> bool {
    let Some(headline) = diagnosis.findings.first() else { return false };
    let is_right = headline.title.contains(error)
        || headline.evidence.iter().take(2).any(|evidence| evidence.text.contains(error));
    let is_sure = headline.confidence == Some(Confidence::High);
    assert!(is_right || !is_sure, "sure, and not {error:?}:\n{}", outline(diagnosis));
    is_right
}
