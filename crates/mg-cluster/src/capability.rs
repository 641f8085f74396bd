//! What one part of a cluster does for others, from `knowledge/capabilities.yaml`.

use std::sync::LazyLock;
use std::time::Duration;

use mg_diagnosis::Subject;
use mg_index::wildcard;
use mg_logs::parse_duration;

use crate::knowledge::{entries, words};

static CAPABILITIES: LazyLock<Vec<Capability>> = LazyLock::new(|| {
    entries(include_bytes!("../knowledge/capabilities.yaml"), |name, entry| Capability {
        name: name.to_owned(),
        what: entry.get("what").str().to_owned(),
        extent: match entry.get("extent").str() {
            "node" => Extent::Node,
            "workload" => Extent::Workload,
            _ => Extent::Cluster,
        },
        noticed_within: parse_duration(entry.get("noticed_within").str()),
        needs: words(entry.get("needs")),
        provided_by: words(entry.get("provided_by")),
        addresses: words(entry.get("addresses")),
    })
});

/// Something that a fault can break, and that other things need.
#[derive(Debug)]
pub struct Capability {
    /// As rules name it.
    pub name: String,
    /// As reports name it.
    pub what: String,
    /// Who loses it when it breaks.
    pub extent: Extent,
    /// How far apart its failure and the effects can be, if further than usual.
    pub noticed_within: Option<Duration>,
    needs: Vec<String>,
    provided_by: Vec<String>,
    addresses: Vec<String>,
}

/// Who loses a capability when it breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Everyone.
    Cluster,
    /// What is on the same node.
    Node,
    /// The same workload.
    Workload,
}

impl Capability {
    /// A workload's running pods.
    pub const PODS: &str = "pods";
    /// A Ready node. It is also the bottom of the operators' order.
    pub const NODES: &str = "nodes";
    /// The workers as a whole, which is a part of the operators' order only.
    pub const WORKERS: &str = "workers";

    /// Every capability.
    pub fn all() -> &'static [Capability] {
        &CAPABILITIES
    }

    /// The one of this name.
    pub fn named(name: &str) -> Option<&'static Capability> {
        CAPABILITIES.iter().find(|capability| capability.name == name)
    }

    /// Those that it needs, directly or through others.
    pub fn beneath(&self) -> Vec<&'static Capability> {
        let direct = self.needs.iter().filter_map(|name| Capability::named(name));
        direct.flat_map(|need| [need].into_iter().chain(need.beneath())).collect()
    }

    /// Whether it fails when this pod or workload does not run.
    pub fn is_provided_by(&self, subject: &Subject) -> bool {
        let is_part = |pattern: &str| subject.name.contains(pattern.trim_matches('*'));
        let fits = |(namespace, name): (&str, &str)| {
            wildcard(namespace, &subject.namespace)
                && if name.starts_with('*') { is_part(name) } else { wildcard(name, &subject.name) }
        };
        self.provided_by.iter().filter_map(|provider| provider.split_once('/')).any(fits)
    }

    /// Whether it suffers when a control-plane node is down.
    pub fn is_provided_by_control_plane(&self) -> bool {
        self.provided_by.iter().any(|provider| provider == "control-plane")
    }

    /// Whether an error names it as what did not answer.
    pub fn is_named_in(&self, error: &str) -> bool {
        self.addresses.iter().any(|address| error.contains(address))
    }
}
