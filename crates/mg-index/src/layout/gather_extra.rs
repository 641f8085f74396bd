//! The artifacts of CI's gather-extra step. Its lists, such as `pods.json`, are known by name alone.

use super::member_kind::{
    Known, Layout, MemberKind, container_log, journal, log_stem, without_compression,
};
use crate::log::Instance;

/// The kind of a path that starts at the artifacts' root.
pub(super) fn member_kind(path: &[&str]) -> Option<Known> {
    let member_kind = match *path {
        ["pods", file] => pod_log(log_stem(file)?)?,
        ["nodes", node, file] => match without_compression(file) {
            "journal" | "journal-previous" => journal(None, Some(node)),
            "audit" | "heap" => MemberKind::Ignored,
            _ => return None,
        },
        // Tables, which stand in for a list that timed out.
        ["oc_cmds", _] => MemberKind::Unknown,
        ["metrics", file] if file.starts_with("prometheus") => {
            return Some((None, MemberKind::Ignored));
        }
        _ => return None,
    };
    Some((Some(Layout::GatherExtra), member_kind))
}

fn pod_log(stem: &str) -> Option<MemberKind> {
    let (stem, instance) = match stem.strip_suffix("_previous") {
        Some(stem) => (stem, Instance::Previous),
        None => (stem, Instance::Current),
    };
    let (namespace, rest) = stem.split_once('_')?;
    let (pod, container) = rest.split_once('_').filter(|(_, last)| !last.contains('_'))?;
    Some(container_log(namespace, pod, container, instance))
}
