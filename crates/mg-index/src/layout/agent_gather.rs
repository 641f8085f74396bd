//! What `agent-gather` collects on a host of the agent-based installer.

use super::member_kind::{Known, Layout, MemberKind, journal, without_compression};

/// The kind of a path that starts at the gather's root.
pub(super) fn member_kind(path: &[&str]) -> Option<Known> {
    match *path {
        [file] if without_compression(file) == "journal.export" => {
            Some((Some(Layout::AgentGather), journal(None, None)))
        }
        // The manifests that the cluster is to be made from, and tables about the host.
        ["etc", "assisted" | "assisted-service", _, ..]
        | ["postgresql", "hosts-status" | "clusters-status"]
        | ["container-status" | "ipaddr" | "iplink" | "iproute" | "lsblk"] => {
            Some((None, MemberKind::Ignored))
        }
        _ => None,
    }
}
