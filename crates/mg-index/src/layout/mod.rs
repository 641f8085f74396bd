//! Tells what a member is from its path.

mod agent_gather;
mod gather_extra;
mod hypershift;
mod insights;
pub(crate) mod installer_bundle;
mod member_kind;
pub(crate) mod must_gather;

pub use self::member_kind::Layout;
use self::member_kind::{Known, without_compression};
pub(crate) use self::member_kind::{MemberKind, document_stem, split_last};
use crate::kind::ResourcePath;

/// A member's kind, and the directory at which its layout starts.
#[derive(Debug)]
pub(crate) struct Place<'a> {
    /// With its final slash. `None` for a member that belongs to no layout.
    pub(crate) root: Option<&'a str>,
    /// The layout that such a path is proof of.
    pub(crate) layout: Option<Layout>,
    pub(crate) member_kind: MemberKind,
}

/// A layout may start at any depth, so every directory is tried as its root.
pub(crate) fn classify(path: &str) -> Place<'_> {
    let segments = mg_archive::segments(path);
    let mut root_length = 0;
    for start in 0..segments.len() {
        if let Some((layout, member_kind)) = known(&segments[start..]) {
            return Place { root: Some(&path[..root_length]), layout, member_kind };
        }
        root_length += segments[start].len() + 1;
    }
    Place { root: None, layout: None, member_kind: by_name(segments[segments.len() - 1]) }
}

fn known(path: &[&str]) -> Option<Known> {
    if let ["sos_commands" | "sos_logs" | "sos_reports", _, ..] = path {
        return Some((None, MemberKind::Sosreport));
    }
    // These two add logs to directories that a must-gather has too, so they are asked first.
    hypershift::member_kind(path)
        .or_else(|| insights::filtered_log(path))
        .or_else(|| must_gather::member_kind(path))
        .or_else(|| installer_bundle::member_kind(path))
        .or_else(|| gather_extra::member_kind(path))
        .or_else(|| insights::member_kind(path))
        .or_else(|| agent_gather::member_kind(path))
}

fn by_name(name: &str) -> MemberKind {
    const NEVER_EVIDENCE: [&str; 15] = [
        ".html",
        ".png",
        ".jpg",
        ".pdf",
        ".pem",
        ".crt",
        ".key",
        ".stderr",
        ".db",
        ".ign",
        ".xml",
        ".iso",
        ".pcap",
        ".tfstate",
        "_state.json",
    ];
    let name = without_compression(name);
    if NEVER_EVIDENCE.iter().any(|suffix| name.ends_with(suffix)) {
        return MemberKind::Ignored;
    }
    if name == "alerts.json" {
        return MemberKind::Status("Alert");
    }
    document_stem(name)
        .and_then(ResourcePath::of_resource)
        .map_or(MemberKind::Unknown, MemberKind::List)
}

/// Whether an archive at this path describes an earlier state, or no cluster state at all.
pub(crate) fn is_ignored_archive(path: &str) -> bool {
    let place = classify(path);
    place.root.is_some() && matches!(place.member_kind, MemberKind::Ignored | MemberKind::Sosreport)
}
