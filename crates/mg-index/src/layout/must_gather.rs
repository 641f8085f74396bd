//! The layout of `oc adm must-gather` and `oc adm inspect`.

use super::{Role, document_stem, without_compression};
use crate::kind::Hint;
use crate::log::{Instance, Origin};

/// The role of a path that starts at the gather's root.
pub(super) fn role(path: &[&str]) -> Option<Role> {
    Some(match *path {
        ["namespaces", namespace, "pods", pod, container, _, "logs", ref file @ ..] => {
            pod_log(namespace, pod, container, file)
        }
        ["namespaces", namespace, "pods", _, file] => objects("core", "pods", namespace, file),
        ["namespaces", _, "pods", ..] => Role::Ignored,
        ["namespaces", namespace, file] if document_stem(file) == Some(namespace) => {
            objects("core", "namespaces", "", file)
        }
        ["namespaces", namespace, group, file] => {
            objects(group, document_stem(file)?, namespace, file)
        }
        ["namespaces", namespace, group, plural, file] => objects(group, plural, namespace, file),
        ["cluster-scoped-resources", group, file] => objects(group, document_stem(file)?, "", file),
        ["cluster-scoped-resources", group, plural, file] => objects(group, plural, "", file),
        ["pod_network_connectivity_check", file] => {
            objects("controlplane.operator.openshift.io", "podnetworkconnectivitychecks", "", file)
        }
        ["host_service_logs", _, file] => match without_compression(file)
            .strip_suffix("_service.log")
        {
            Some(unit) => Role::Log(Origin::Journal { unit: Some(unit.to_owned()), node: None }),
            None => Role::Ignored,
        },
        ["nodes", node, file] => node_file(node, without_compression(file))?,
        ["static-pods", "kube-apiserver", file] => {
            match without_compression(file).strip_suffix("-termination.log") {
                Some(node) => Role::Log(Origin::Container {
                    namespace: "openshift-kube-apiserver".to_owned(),
                    pod: format!("kube-apiserver-{node}"),
                    container: "kube-apiserver".to_owned(),
                    instance: Instance::Extract,
                }),
                None => Role::Ignored,
            }
        }
        ["etcd_info", "endpoint_status.json"] => Role::Status("EtcdEndpointStatus"),
        ["etcd_info", "endpoint_health.json"] => Role::Status("EtcdEndpointHealth"),
        ["etcd_info", "member_list.json"] => Role::Status("EtcdMemberList"),
        ["etcd_info", "alarm_list.json"] => Role::Status("EtcdAlarmList"),
        ["etcd_info", "object_count.json"] => Role::Status("EtcdObjectCount"),
        ["monitoring", "alerts.json"] | ["monitoring", "prometheus", "rules.json"] => {
            Role::Status("Alert")
        }
        ["timestamp"] => Role::Timestamp,
        ["gather.logs" | "must-gather.logs" | "must-gather.log"] => Role::Log(Origin::Collector),
        ["version" | "aggregated-discovery-api.yaml" | "aggregated-discovery-apis.yaml"]
        | ["monitoring", "prometheus" | "alertmanager", _, ..]
        | [
            "host_service_logs" | "etcd_info" | "audit_logs" | "insights-data" | "network_logs",
            _,
            ..,
        ]
        | ["ingress_controllers" | "machine_config_ondisk", _, ..] => Role::Ignored,
        _ => return None,
    })
}

fn objects(group: &str, plural: &str, namespace: &str, file: &str) -> Role {
    match document_stem(file) {
        Some(_) => {
            Role::Objects(Hint::new(if group == "core" { "" } else { group }, plural, namespace))
        }
        None => Role::Ignored,
    }
}

fn pod_log(namespace: &str, pod: &str, container: &str, file: &[&str]) -> Role {
    let instance = match *file {
        [name] if name.starts_with("current.") => Instance::Current,
        [name] if name.starts_with("previous.") => Instance::Previous,
        ["rotated", name] => {
            Instance::Rotated(name.split('.').next().and_then(|n| n.parse().ok()).unwrap_or(0))
        }
        _ => return Role::Ignored,
    };
    let (namespace, pod, container) = (namespace.to_owned(), pod.to_owned(), container.to_owned());
    Role::Log(Origin::Container { namespace, pod, container, instance })
}

fn node_file(node: &str, file: &str) -> Option<Role> {
    let hardware =
        ["lscpu", "lspci", "proc_cmdline", "ethtool_", "sysinfo.", "podresources.", "pods_info."];
    if file.ends_with("_logs_kubelet") {
        Some(Role::Log(Origin::Journal {
            unit: Some("kubelet".to_owned()),
            node: Some(node.to_owned()),
        }))
    } else if file == "dmesg" {
        Some(Role::Log(Origin::Kernel { node: Some(node.to_owned()) }))
    } else {
        let ignored = hardware.iter().any(|prefix| file.starts_with(prefix))
            || file.ends_with("_affinities.json");
        ignored.then_some(Role::Ignored)
    }
}
