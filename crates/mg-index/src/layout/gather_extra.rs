//! The artifacts of CI's gather-extra step. Its lists, such as `pods.json`, are known by name alone.

use super::{Known, Layout, Role, container_log, journal, log_stem, without_compression};
use crate::log::Instance;

/// The role of a path that starts at the artifacts' root.
pub(super) fn role(path: &[&str]) -> Option<Known> {
    let role = match *path {
        ["pods", file] => pod_log(log_stem(file)?)?,
        ["nodes", node, file] => match without_compression(file) {
            "journal" | "journal-previous" => journal(None, Some(node)),
            "audit" | "heap" => Role::Ignored,
            _ => return None,
        },
        // Tables, which stand in for a list that timed out.
        ["oc_cmds", _] => Role::Unknown,
        ["metrics", file] if file.starts_with("prometheus") => return Some((None, Role::Ignored)),
        _ => return None,
    };
    Some((Some(Layout::GatherExtra), role))
}

fn pod_log(stem: &str) -> Option<Role> {
    let (stem, instance) = match stem.strip_suffix("_previous") {
        Some(stem) => (stem, Instance::Previous),
        None => (stem, Instance::Current),
    };
    let (namespace, rest) = stem.split_once('_')?;
    let (pod, container) = rest.split_once('_').filter(|(_, last)| !last.contains('_'))?;
    Some(container_log(namespace, pod, container, instance))
}
