//! An Insights archive. Its objects often lack a kind, and its logs are tails or filtered lines.

use super::member_kind::{Known, Layout, MemberKind, container_log, journal, log_stem};
use crate::kind::ResourcePath;
use crate::log::Instance;

/// The kind of a path that starts at the archive's root.
pub(super) fn member_kind(path: &[&str]) -> Option<Known> {
    let member_kind = match *path {
        ["config", ref rest @ ..] => config(rest)?,
        ["conditional", "namespaces", namespace, "pods", pod, "containers", container, _, _] => {
            container_log(namespace, pod, container, Instance::Extract)
        }
        ["conditional", "namespaces", namespace, "pods", _, file] => {
            objects("pods", namespace, file)?
        }
        ["insights-operator", "gathers.json"] => MemberKind::Marker,
        // Anyone may name a directory so, which proves no layout.
        ["events", file] if file.ends_with(".json") => {
            return Some((None, MemberKind::Status("Event")));
        }
        ["machinesets", .., file] if path.len() <= 3 => {
            return Some((None, objects("machinesets", "", file)?));
        }
        _ => return None,
    };
    Some((Some(Layout::Insights), member_kind))
}

/// Since 4.18, the lines that a remote configuration asks for are kept under `namespaces/`.
pub(super) fn filtered_log(path: &[&str]) -> Option<Known> {
    let ["namespaces", namespace, "pods", pod, container, "current.log" | "previous.log"] = *path
    else {
        return None;
    };
    Some((Some(Layout::Insights), container_log(namespace, pod, container, Instance::Extract)))
}

fn config(path: &[&str]) -> Option<MemberKind> {
    match *path {
        ["id"] => Some(MemberKind::Marker),
        ["metrics"] => Some(MemberKind::Ignored),
        ["alerts.json"] => Some(MemberKind::Status("Alert")),
        [file @ "version.json"] => objects("clusterversions", "", file),
        [file @ "infrastructure.json"] => objects("infrastructures", "", file),
        [file @ "network.json"] => objects("networks", "", file),
        [file @ "proxy.json"] => objects("proxies", "", file),
        ["clusteroperator", file] => objects("clusteroperators", "", file),
        ["node", file] => objects("nodes", "", file),
        ["node", "logs", file] => Some(journal(Some("kubelet"), Some(log_stem(file)?))),
        [plural @ ("machineconfigpools" | "persistentvolumes"), file] => objects(plural, "", file),
        ["certificatesigningrequests", _] => Some(MemberKind::Status("CertificateSigningRequest")),
        [
            plural @ ("machines" | "machinehealthchecks" | "controlplanemachinesets"),
            namespace,
            file,
        ] => objects(plural, namespace, file),
        ["pdbs", namespace, file] => objects("poddisruptionbudgets", namespace, file),
        ["pod", namespace, file] => objects("pods", namespace, file),
        ["pod", namespace, "logs", pod, file] | ["pod", namespace, pod, file] => {
            // Filtered lines are in `errors.log`, and come from the container that the namespace is named for.
            let container = match log_stem(file)?.rsplit_once('_') {
                Some((container, _)) => container,
                None => namespace.strip_prefix("openshift-").unwrap_or(namespace),
            };
            Some(container_log(namespace, pod, container, Instance::Extract))
        }
        _ => None,
    }
}

fn objects(plural: &str, namespace: &str, file: &str) -> Option<MemberKind> {
    let resource = ResourcePath::of_resource(plural).filter(|_| file.ends_with(".json"))?;
    Some(MemberKind::Objects(ResourcePath { namespace: namespace.to_owned(), ..resource }))
}
