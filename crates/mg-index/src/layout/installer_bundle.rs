//! The installer's log bundle: what SSH fetched from the bootstrap and control-plane hosts.

use mg_yaml::{Value, ValueBuilder};

use super::member_kind::{
    Known, Layout, MemberKind, container_log, document_stem, journal, log_stem, split_last,
    without_compression,
};
use crate::log::{Instance, Origin, unit_of};
use crate::object::{Provenance, skeleton};

const BOOTSTRAP: &str = "bootstrap";

/// A container's file name does not say its namespace, so those that rules care for are known here.
const NAMESPACES: [(&str, &str); 8] = [
    ("etcd", "openshift-etcd"),
    ("kube-apiserver", "openshift-kube-apiserver"),
    ("kube-controller-manager", "openshift-kube-controller-manager"),
    ("cluster-policy-controller", "openshift-kube-controller-manager"),
    ("kube-scheduler", "openshift-kube-scheduler"),
    ("cluster-version-operator", "openshift-cluster-version"),
    ("machine-config-server", "openshift-machine-config-operator"),
    ("machine-controller", "openshift-machine-api"),
];

/// The kind of a path that starts at the bundle's root.
pub(super) fn member_kind(path: &[&str]) -> Option<Known> {
    let member_kind = match *path {
        ["bootstrap", "services", file] if file.ends_with(".json") => {
            MemberKind::Status("BootstrapService")
        }
        ["bootstrap", "containers", "bootstrap-control-plane", file] => control_plane_log(file),
        ["bootstrap", directory, file] => host_file(BOOTSTRAP, directory, file)?,
        ["control-plane", host, directory, file] => host_file(host, directory, file)?,
        ["control-plane", _, "failed-units.txt"] | ["failed-units.txt"] => MemberKind::FailedUnits,
        ["unit-status", file] => host_file(BOOTSTRAP, "unit-status", file)?,
        ["serial", file] => {
            let node = log_stem(file)?.strip_suffix("-serial")?;
            MemberKind::Log(Origin::Kernel { node: Some(node.to_owned()) })
        }
        ["rendered-assets", _, ..] | ["gather.log"] => return Some((None, MemberKind::Ignored)),
        _ => return None,
    };
    Some((Some(Layout::InstallerBundle), member_kind))
}

fn host_file(host: &str, directory: &str, file: &str) -> Option<MemberKind> {
    Some(match (directory, log_stem(file)) {
        ("journals", Some("journal")) => journal(None, None),
        ("journals" | "unit-status", Some(unit)) => journal(Some(unit_of(unit)), None),
        ("containers" | "pods", Some(stem)) => container(host, stem),
        ("unit-status", None) => MemberKind::Ignored,
        ("containers" | "pods", None) if without_compression(file).ends_with(".inspect") => {
            MemberKind::Ignored
        }
        _ => return None,
    })
}

/// Each `<name>-<id>` is one run of a container. The id stands in for its unknown restart count.
fn container(host: &str, stem: &str) -> MemberKind {
    let split = |(name, id): (_, &str)| Some((name, u32::from_str_radix(id.get(..7)?, 16).ok()?));
    let (name, run) = stem.rsplit_once('-').and_then(split).unwrap_or((stem, 0));
    static_pod_log(host, name, Instance::Rotated(run))
}

/// The temporary control plane also logs to files, which outlive its containers and hold all their runs.
fn control_plane_log(file: &str) -> MemberKind {
    match log_stem(file) {
        Some(name) if !name.contains("audit") => static_pod_log(BOOTSTRAP, name, Instance::Extract),
        _ => MemberKind::Ignored,
    }
}

fn static_pod_log(host: &str, name: &str, instance: Instance) -> MemberKind {
    let namespace = NAMESPACES.iter().find(|known| known.0 == name).map_or("", |known| known.1);
    container_log(namespace, &format!("{name}-{host}"), name, instance)
}

/// The host that a member of a bundle was fetched from: `bootstrap`, or an address.
pub(crate) fn host_of(path: &str) -> &str {
    let mut upwards = path.rsplit('/').zip(path.rsplit('/').skip(1)).take(3).skip(1);
    upwards.find(|(_, parent)| *parent == "control-plane").map_or(BOOTSTRAP, |(host, _)| host)
}

/// The progress records of one service of the bootstrap host.
pub(crate) fn service(path: &str, records: Value) -> Option<ValueBuilder> {
    let last = records.items().last()?;
    // Services retry, so only the last record tells.
    let succeeded = matches!(last.get("phase").str(), "service end" | "post-command end")
        && last.get("result").str() == "success";
    let name = document_stem(split_last(path).1)?;
    let service = skeleton(Provenance::Record, "BootstrapService", "", name);
    Some(service.with("succeeded", succeeded).with("records", records).on(last.line()))
}

/// The units in a `failed-units.txt`.
pub(crate) fn failed_units(path: &str, text: &str) -> Vec<ValueBuilder> {
    let host = host_of(path);
    let unit = |(line, number): (&str, u32)| {
        let mut words = line.split_whitespace().skip_while(|word| !word.contains('.'));
        let (unit, state) = (words.next()?, words.nth(1)?);
        (state == "failed").then(|| {
            skeleton(Provenance::Record, "FailedUnit", "", &format!("{host}/{unit}"))
                .with("unit", unit)
                .with("host", host)
                .with("row", line.trim())
                .on(number)
        })
    };
    text.lines().zip(1..).filter_map(unit).collect()
}
