//! Tells what a member is from its path.

mod gather_extra;
pub(crate) mod insights;
pub(crate) mod installer_bundle;
pub(crate) mod must_gather;

use std::fmt;

use crate::kind::ResourcePath;
use crate::log::{Instance, Origin};

/// A kind of input that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    /// The output of `oc adm must-gather`.
    MustGather,
    /// The output of `oc adm inspect`, or a part of a gather that has only objects and pod logs.
    Inspect,
    /// A gather that went through must-gather-clean, which may have left out CSRs and ConfigMaps.
    Cleaned,
    /// The installer's log bundle.
    InstallerBundle,
    /// The artifacts of CI's gather-extra step.
    GatherExtra,
    /// An Insights archive, which has only some pods, and only extracts of logs.
    Insights,
    /// `kubectl cluster-info dump`, as a directory or a stream.
    ClusterInfoDump,
    /// The installer's log or console output.
    InstallerLog,
    /// A log or journal outside any bundle.
    Log,
    /// YAML or JSON outside any bundle.
    Objects,
    /// Pasted `oc get` tables.
    Tables,
}

impl Layout {
    /// Whether a member's content shows it, and not its path.
    pub(crate) fn shows_in_content(self) -> bool {
        use Layout::{ClusterInfoDump, InstallerLog, Log, Objects, Tables};
        matches!(self, ClusterInfoDump | InstallerLog | Log | Objects | Tables)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Layout::MustGather => "must-gather",
            Layout::Inspect => "oc adm inspect output",
            Layout::Cleaned => "must-gather-clean output",
            Layout::InstallerBundle => "installer log bundle",
            Layout::GatherExtra => "gather-extra artifacts",
            Layout::Insights => "Insights archive",
            Layout::ClusterInfoDump => "cluster-info dump",
            Layout::InstallerLog => "installer log",
            Layout::Log => "loose log",
            Layout::Objects => "oc get YAML or JSON",
            Layout::Tables => "oc get tables",
        })
    }
}

/// What a member holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MemberKind {
    /// API objects in YAML or JSON.
    Objects(ResourcePath),
    /// Probably a list of the kind that its name says. Its neighbours tell what the list covers.
    List(ResourcePath),
    /// Another program's JSON, whose entries are read as objects of a kind of ours.
    Status(&'static str),
    /// The output of `systemctl list-units --state=failed`.
    FailedUnits,
    Log(Origin),
    /// When the gather ran.
    Timestamp,
    /// Only its presence matters.
    Marker,
    /// A sign that its root is a sosreport.
    Sosreport,
    /// Known, and of no use to a diagnosis.
    Ignored,
    /// Only its content can tell.
    Unknown,
}

/// A member's kind, and the directory at which its layout starts.
#[derive(Debug)]
pub(crate) struct Place<'a> {
    /// With its final slash. `None` for a member that belongs to no layout.
    pub(crate) root: Option<&'a str>,
    /// The layout that such a path is proof of.
    pub(crate) layout: Option<Layout>,
    pub(crate) member_kind: MemberKind,
}

type Known = (Option<Layout>, MemberKind);

/// A layout may start at any depth, so every directory is tried as its root.
pub(crate) fn classify(path: &str) -> Place<'_> {
    let segments: Vec<&str> = path.split('/').collect();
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
    must_gather::member_kind(path)
        .or_else(|| installer_bundle::member_kind(path))
        .or_else(|| gather_extra::member_kind(path))
        .or_else(|| insights::member_kind(path))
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
    document_stem(name)
        .and_then(ResourcePath::of_resource)
        .map_or(MemberKind::Unknown, MemberKind::List)
}

/// Whether an archive at this path describes an earlier state, or no cluster state at all.
pub(crate) fn is_ignored_archive(path: &str) -> bool {
    let place = classify(path);
    place.root.is_some() && matches!(place.member_kind, MemberKind::Ignored | MemberKind::Sosreport)
}

pub(crate) fn container_log(
    namespace: &str,
    pod: &str,
    container: &str,
    instance: Instance,
) -> MemberKind {
    let (namespace, pod, container) = (namespace.to_owned(), pod.to_owned(), container.to_owned());
    MemberKind::Log(Origin::Container { namespace, pod, container, instance })
}

fn journal(unit: Option<&str>, node: Option<&str>) -> MemberKind {
    MemberKind::Log(Origin::Journal {
        unit: unit.map(str::to_owned),
        node: node.map(str::to_owned),
    })
}

fn without_compression(name: &str) -> &str {
    [".gz", ".xz", ".zst", ".bz2"]
        .iter()
        .find_map(|suffix| name.strip_suffix(suffix))
        .unwrap_or(name)
}

/// The name of a YAML or JSON file without its extension.
pub(crate) fn document_stem(name: &str) -> Option<&str> {
    let name = without_compression(name);
    [".yaml", ".yml", ".json"].iter().find_map(|suffix| name.strip_suffix(suffix))
}

fn log_stem(name: &str) -> Option<&str> {
    without_compression(name).strip_suffix(".log")
}

/// The directory above a file or directory, with its final slash, and the name within it.
pub(crate) fn split_last(path: &str) -> (&str, &str) {
    let path = path.strip_suffix('/').unwrap_or(path);
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}
