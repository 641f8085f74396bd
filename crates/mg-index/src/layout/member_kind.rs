//! The layouts, what a member of one can hold, and how file names are taken apart.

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
    /// The output of `hypershift dump cluster`: a hosted control plane, and perhaps its guest cluster.
    HypershiftDump,
    /// What `agent-gather` collects on a host of the agent-based installer.
    AgentGather,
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
    /// `oc describe`, events, or another account of objects that was printed for people.
    Description,
}

impl Layout {
    /// Whether it is a file by itself, and no bundle.
    pub fn is_loose(self) -> bool {
        self.shows_in_content() && self != Layout::ClusterInfoDump
    }

    /// Whether a member's content shows it, and not its path.
    pub(crate) fn shows_in_content(self) -> bool {
        use Layout::{ClusterInfoDump, Description, InstallerLog, Log, Objects, Tables};
        matches!(self, ClusterInfoDump | Description | InstallerLog | Log | Objects | Tables)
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
            Layout::HypershiftDump => "HyperShift dump",
            Layout::AgentGather => "agent-gather",
            Layout::ClusterInfoDump => "cluster-info dump",
            Layout::InstallerLog => "installer log",
            Layout::Log => "loose log",
            Layout::Objects => "oc get YAML or JSON",
            Layout::Description => "described objects and events",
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
    /// One program's log file of several nodes, with the node's name before each line.
    LogOfNodes {
        program: String,
    },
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

/// What a path shows: the layout that it is proof of, and what it holds.
pub(super) type Known = (Option<Layout>, MemberKind);

pub(crate) fn container_log(
    namespace: &str,
    pod: &str,
    container: &str,
    instance: Instance,
) -> MemberKind {
    let (namespace, pod, container) = (namespace.to_owned(), pod.to_owned(), container.to_owned());
    MemberKind::Log(Origin::Container { namespace, pod, container, instance })
}

pub(super) fn journal(unit: Option<&str>, node: Option<&str>) -> MemberKind {
    MemberKind::Log(Origin::Journal {
        unit: unit.map(str::to_owned),
        node: node.map(str::to_owned),
    })
}

pub(super) fn without_compression(name: &str) -> &str {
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

pub(super) fn log_stem(name: &str) -> Option<&str> {
    without_compression(name).strip_suffix(".log")
}

/// The directory above a file or directory, with its final slash, and the name within it.
pub(crate) fn split_last(path: &str) -> (&str, &str) {
    let path = path.strip_suffix('/').unwrap_or(path);
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}
