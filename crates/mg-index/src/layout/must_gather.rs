//! The layout of `oc adm must-gather` and `oc adm inspect`.

use std::path::Path;

use super::member_kind::{
    Known, Layout, MemberKind, container_log, document_stem, journal, without_compression,
};
use crate::kind::ResourcePath;
use crate::log::{Instance, Origin};

/// The directories at a gather's root that are worth pointing at.
const PARTS: [&str; 7] = [
    "namespaces",
    "cluster-scoped-resources",
    "host_service_logs",
    "nodes",
    "etcd_info",
    "monitoring",
    "static-pods",
];

/// The kind of a path that starts at the gather's root.
pub(super) fn member_kind(path: &[&str]) -> Option<Known> {
    let (layout, member_kind) = match inspected(path) {
        Some(member_kind) => (Layout::Inspect, member_kind),
        None => (Layout::MustGather, scripted(path)?),
    };
    let layout = match (path, &member_kind) {
        (["watermark.txt"], _) => Some(Layout::Cleaned),
        // The client writes these beside the gather, not in it.
        (["timestamp" | "must-gather.logs" | "must-gather.log"], _) | (_, MemberKind::Ignored) => {
            None
        }
        _ => Some(layout),
    };
    Some((layout, member_kind))
}

/// The way from a gather's root to a directory inside it, without which its paths would say nothing.
pub(crate) fn way_to(directory: &Path) -> Option<String> {
    const DEEPEST: usize = 8;
    directory.ancestors().skip(1).take(DEEPEST).find_map(|root| {
        let way = directory.strip_prefix(root).ok()?;
        let part = way.iter().next()?.to_str().filter(|part| PARTS.contains(part))?;
        let has = |name: &&str| *name != part && root.join(name).exists();
        let is_gather = ["namespaces", "cluster-scoped-resources", "timestamp"].iter().any(has)
            || PARTS[..3].contains(&way.to_str()?);
        is_gather.then(|| way.to_string_lossy().into_owned())
    })
}

/// What `oc adm inspect` writes.
fn inspected(path: &[&str]) -> Option<MemberKind> {
    Some(match *path {
        ["namespaces", namespace, "pods", pod, container, _, "logs", ref file @ ..] => {
            pod_log(namespace, pod, container, file)
        }
        ["namespaces", namespace, "pods", _, file] => objects("core", "pods", namespace, file),
        ["namespaces", _, "pods", ..] => MemberKind::Ignored,
        ["namespaces", namespace, file] if document_stem(file) == Some(namespace) => {
            objects("core", "namespaces", "", file)
        }
        ["namespaces", namespace, group, file] => {
            objects(group, document_stem(file)?, namespace, file)
        }
        ["namespaces", namespace, group, plural, file] => objects(group, plural, namespace, file),
        ["cluster-scoped-resources", group, file] => objects(group, document_stem(file)?, "", file),
        ["cluster-scoped-resources", group, plural, file] => objects(group, plural, "", file),
        // One namespace's directory, packed alone.
        [namespace, "pods", pod, container, again, "logs", ref file @ ..] if container == again => {
            pod_log(namespace, pod, container, file)
        }
        _ => return None,
    })
}

/// What the gather's scripts and the client add.
fn scripted(path: &[&str]) -> Option<MemberKind> {
    Some(match *path {
        ["pod_network_connectivity_check", file] => {
            objects("controlplane.operator.openshift.io", "podnetworkconnectivitychecks", "", file)
        }
        ["host_service_logs", "windows", "log_files", program, file] => {
            // A program that splits its log by level repeats the warnings and errors in `.INFO`.
            match without_compression(file).rsplit('.').next() {
                Some("log" | "INFO") => MemberKind::LogOfNodes { program: program.to_owned() },
                _ => MemberKind::Ignored,
            }
        }
        ["host_service_logs", _, file] => without_compression(file)
            .strip_suffix("_service.log")
            .map_or(MemberKind::Ignored, |unit| journal(Some(unit), None)),
        ["nodes", node, file] => node_file(node, without_compression(file))?,
        ["static-pods", "kube-apiserver", file] => without_compression(file)
            .strip_suffix("-termination.log")
            .map_or(MemberKind::Ignored, |node| {
                let pod = format!("kube-apiserver-{node}");
                container_log("openshift-kube-apiserver", &pod, "kube-apiserver", Instance::Extract)
            }),
        ["etcd_info", "endpoint_status.json"] => MemberKind::Status("EtcdEndpointStatus"),
        ["etcd_info", "endpoint_health.json"] => MemberKind::Status("EtcdEndpointHealth"),
        ["etcd_info", "member_list.json"] => MemberKind::Status("EtcdMemberList"),
        ["etcd_info", "alarm_list.json"] => MemberKind::Status("EtcdAlarmList"),
        ["etcd_info", "object_count.json"] => MemberKind::Status("EtcdObjectCount"),
        ["monitoring", "alerts.json"] | ["monitoring", "prometheus", "rules.json"] => {
            MemberKind::Status("Alert")
        }
        ["timestamp"] => MemberKind::Timestamp,
        ["watermark.txt"] => MemberKind::Marker,
        ["gather.logs" | "must-gather.logs" | "must-gather.log"] => {
            MemberKind::Log(Origin::Collector)
        }
        ["version" | "aggregated-discovery-api.yaml" | "aggregated-discovery-apis.yaml"]
        | ["nodes", "debug" | "skipped_nodes.txt"]
        | ["monitoring", "prometheus" | "alertmanager", _, ..]
        | [
            "host_service_logs" | "etcd_info" | "audit_logs" | "insights-data" | "network_logs",
            _,
            ..,
        ]
        | ["ingress_controllers" | "machine_config_ondisk", _, ..]
        | ["machine_config_termination_logs", _, ..] => MemberKind::Ignored,
        _ => return None,
    })
}

fn objects(group: &str, plural: &str, namespace: &str, file: &str) -> MemberKind {
    match document_stem(file) {
        Some(_) => MemberKind::Objects(ResourcePath::new(
            if group == "core" { "" } else { group },
            plural,
            namespace,
        )),
        None => MemberKind::Ignored,
    }
}

fn pod_log(namespace: &str, pod: &str, container: &str, file: &[&str]) -> MemberKind {
    let instance = match *file {
        [name] if name.starts_with("current.") => Instance::Current,
        [name] if name.starts_with("previous.") => Instance::Previous,
        ["rotated", name] => {
            Instance::Rotated(name.split('.').next().and_then(|n| n.parse().ok()).unwrap_or(0))
        }
        _ => return MemberKind::Ignored,
    };
    container_log(namespace, pod, container, instance)
}

fn node_file(node: &str, file: &str) -> Option<MemberKind> {
    let hardware =
        ["lscpu", "lspci", "proc_cmdline", "ethtool_", "sysinfo.", "podresources.", "pods_info."];
    if file.ends_with("_logs_kubelet") {
        Some(journal(Some("kubelet"), Some(node)))
    } else if file == "dmesg" {
        Some(MemberKind::Log(Origin::Kernel { node: Some(node.to_owned()) }))
    } else {
        let ignored = hardware.iter().any(|prefix| file.starts_with(prefix))
            || file.ends_with("_affinities.json");
        ignored.then_some(MemberKind::Ignored)
    }
}
