//! Logs, and where they come from.

use std::sync::Arc;

use mg_logs::Stream;

use crate::attribution::Attribution;

/// The component of the installer's own output.
pub(crate) const INSTALLER: &str = "installer";

/// Whose log a member is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    /// A container of a pod.
    Container {
        /// The pod's namespace. An installer's log bundle may not say, and then it is empty.
        namespace: String,
        /// The pod.
        pod: String,
        /// The container.
        container: String,
        /// Which run of the container.
        instance: Instance,
    },
    /// The journal of one or several hosts.
    Journal {
        /// The unit, or `None` for a journal of all units.
        unit: Option<String>,
        /// The node, where the path names it.
        node: Option<String>,
    },
    /// `dmesg` output.
    Kernel {
        /// The node, where the path names it.
        node: Option<String>,
    },
    /// What the gather's own scripts printed.
    Collector,
    /// One program's log whose path says nothing for certain.
    Loose,
}

/// Which run of a container a log file covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Instance {
    /// Part of the run with this restart count, or in an installer's log bundle with this id.
    Rotated(u32),
    /// The run before the latest.
    Previous,
    /// The latest run.
    Current,
    /// Pieces of any runs, so that a silence in it means nothing.
    Extract,
}

/// One writer's lines in one member.
#[derive(Debug)]
pub struct Log {
    /// The member's whole path.
    pub path: Arc<str>,
    /// Whose it is.
    pub origin: Origin,
    /// The container, unit or recognised program. Empty if it is not known.
    pub component: String,
    /// The node that it was written on. Empty if it is not known.
    pub node: String,
    /// What a pasted text says of it.
    pub attribution: Attribution,
    /// What it said.
    pub stream: Stream,
}

impl Log {
    /// The namespace and name of its pod.
    pub fn pod(&self) -> Option<(&str, &str)> {
        match &self.origin {
            Origin::Container { namespace, pod, .. } => Some((namespace, pod)),
            _ if self.attribution.pod.is_empty() => None,
            _ => Some((&self.attribution.namespace, &self.attribution.pod)),
        }
    }

    /// Which run of its container it covers.
    pub fn instance(&self) -> Option<Instance> {
        match self.origin {
            Origin::Container { instance, .. } => Some(instance),
            _ => None,
        }
    }

    /// Whether it is the output of `openshift-install`, and not of a container named `installer`.
    pub fn is_installer(&self) -> bool {
        self.origin == Origin::Loose && self.component == INSTALLER
    }

    /// The same for every file of one writer, whether they follow or repeat each other.
    pub fn writer(&self) -> (&str, &str, &str) {
        match &self.origin {
            Origin::Container { namespace, pod, container, .. } => (namespace, pod, container),
            Origin::Loose | Origin::Collector => match self.pod() {
                Some((namespace, pod)) => (namespace, pod, &self.component),
                None => ("", &self.path, &self.component),
            },
            Origin::Journal { .. } | Origin::Kernel { .. } => ("", &self.node, &self.component),
        }
    }

    /// The writer as a person would name it.
    pub fn source(&self) -> String {
        match &self.origin {
            Origin::Container { namespace, pod, .. } if namespace.is_empty() => pod.clone(),
            Origin::Container { namespace, pod, container, .. } => {
                format!("{namespace}/{pod}/{container}")
            }
            _ if self.component.is_empty() => {
                self.path.rsplit('/').next().unwrap_or_default().to_owned()
            }
            _ => self.component.clone(),
        }
    }
}

/// The logs that a signature applies to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LogSelector {
    /// Every log of the cluster or its installer.
    All,
    /// Every journal.
    Journals,
    /// A container, unit or program. One `*` in either name stands for any text.
    Named {
        /// The pod's namespace. `None` stands for any log, in a pod or not.
        namespace: Option<String>,
        /// The component.
        component: String,
    },
}

impl LogSelector {
    /// Whether a log of this origin and component is meant.
    pub fn selects(&self, origin: &Origin, component: &str) -> bool {
        match self {
            LogSelector::All => *origin != Origin::Collector,
            LogSelector::Journals => matches!(origin, Origin::Journal { .. }),
            // The pods that roll out static pods have a container of the installer's name.
            LogSelector::Named { namespace, component: name }
                if name == INSTALLER && namespace.is_some() == (*origin == Origin::Loose) =>
            {
                false
            }
            LogSelector::Named { namespace: wanted, component: name } => {
                wildcard(name, component)
                    && match (wanted, origin) {
                        (None, _) => true,
                        (Some(_), Origin::Container { namespace, .. }) if namespace.is_empty() => {
                            name != "*"
                        }
                        (Some(wanted), Origin::Container { namespace, .. }) => {
                            wildcard(wanted, namespace)
                        }
                        (Some(_), origin) => *origin == Origin::Loose && name != "*",
                    }
            }
        }
    }
}

/// Compares a name with a pattern in which one `*` stands for any text.
pub fn wildcard(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => pattern == name,
    }
}

/// The unit that stands behind an identifier in a journal of all units.
pub fn unit_of(identifier: &str) -> &str {
    match identifier.trim_end_matches(".service").trim_end_matches(".sh") {
        "hyperkube" | "kubenswrapper" => "kubelet",
        "configure-ovs" => "ovs-configuration",
        "release-image-download" => "release-image",
        "init.scope" => "systemd",
        unit => unit,
    }
}
