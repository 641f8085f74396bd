//! Which object a part of a text is about.

use mg_yaml::ValueBuilder;

use crate::catalogue;
use crate::loose::text::Command;
use crate::object::{Provenance, skeleton};

/// The kinds that a command may name with a namespace that they do not have.
const CLUSTER_SCOPED: [&str; 7] = [
    "APIService",
    "CertificateSigningRequest",
    "ClusterOperator",
    "ClusterVersion",
    "MachineConfigPool",
    "Node",
    "PersistentVolume",
];

/// A kind, a namespace and a name, each empty where the text does not tell it.
#[derive(Clone, Debug, Default)]
pub(super) struct Identity {
    pub(super) kind: String,
    pub(super) namespace: String,
    pub(super) name: String,
}

impl Identity {
    pub(super) fn new(kind: &str, namespace: &str, name: &str) -> Identity {
        let namespace = match namespace {
            _ if CLUSTER_SCOPED.contains(&kind) => "",
            "" if matches!(kind, "Machine" | "MachineSet") => "openshift-machine-api",
            namespace => namespace,
        };
        let name = if kind == "ClusterVersion" { "version" } else { name };
        Identity { kind: kind.to_owned(), namespace: namespace.to_owned(), name: name.to_owned() }
    }

    /// What `oc get` or `oc describe` was asked for.
    pub(super) fn of_command(command: &Command) -> Option<Identity> {
        let (resource, name) = command.target()?;
        Some(Identity::new(&catalogue::find(resource)?.kind, command.namespace(), name))
    }

    /// With `<pod>` for a name that is not known, or `<pod-2>` for the second such.
    pub(super) fn or_placeholder(self, ordinal: usize) -> Identity {
        let kind = self.kind.to_ascii_lowercase();
        match ordinal {
            _ if !self.name.is_empty() => self,
            0 | 1 => Identity { name: format!("<{kind}>"), ..self },
            _ => Identity { name: format!("<{kind}-{ordinal}>"), ..self },
        }
    }

    pub(super) fn skeleton(&self, provenance: Provenance) -> ValueBuilder {
        let group = catalogue::find(&self.kind).map(|resource| &resource.group);
        let version = group.filter(|group| !group.is_empty()).map(|group| format!("{group}/v1"));
        let object = skeleton(provenance, &self.kind, &self.namespace, &self.name);
        object.with("apiVersion", version.filter(|_| !self.kind.starts_with("Machine")))
    }
}
