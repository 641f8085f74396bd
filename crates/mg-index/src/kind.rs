//! Names of kinds, and how they show in paths.

/// Kinds whose name several API groups use, or whose files may not state it, with the group that
/// the bare name means.
const WELL_KNOWN: [(&str, &str); 33] = [
    ("ConfigMap", ""),
    ("Endpoints", ""),
    ("Event", ""),
    ("Namespace", ""),
    ("Node", ""),
    ("PersistentVolume", ""),
    ("PersistentVolumeClaim", ""),
    ("Pod", ""),
    ("ReplicationController", ""),
    ("Secret", ""),
    ("Service", ""),
    ("DaemonSet", "apps"),
    ("Deployment", "apps"),
    ("ReplicaSet", "apps"),
    ("StatefulSet", "apps"),
    ("Job", "batch"),
    ("CertificateSigningRequest", "certificates.k8s.io"),
    ("ClusterOperator", "config.openshift.io"),
    ("ClusterVersion", "config.openshift.io"),
    ("DNS", "config.openshift.io"),
    ("Infrastructure", "config.openshift.io"),
    ("Network", "config.openshift.io"),
    ("Proxy", "config.openshift.io"),
    ("Lease", "coordination.k8s.io"),
    ("Machine", "machine.openshift.io"),
    ("MachineHealthCheck", "machine.openshift.io"),
    ("MachineSet", "machine.openshift.io"),
    ("MachineConfigPool", "machineconfiguration.openshift.io"),
    ("ClusterServiceVersion", "operators.coreos.com"),
    ("InstallPlan", "operators.coreos.com"),
    ("Subscription", "operators.coreos.com"),
    ("PodDisruptionBudget", "policy"),
    ("Route", "route.openshift.io"),
];

/// A kind as a rule names it: `Pod`, or `Network.operator.openshift.io`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KindName<'a> {
    /// Such as `Pod`.
    pub kind: &'a str,
    /// The API group, empty for the core group. `None` stands for any.
    pub group: Option<&'a str>,
}

impl<'a> KindName<'a> {
    /// Splits the name. A bare well-known name gets its usual group.
    pub fn parse(name: &'a str) -> KindName<'a> {
        match name.split_once('.') {
            Some((kind, group)) => KindName { kind, group: Some(group) },
            None => KindName {
                kind: name,
                group: WELL_KNOWN.iter().find(|known| known.0 == name).map(|known| known.1),
            },
        }
    }

    /// The resource name that paths and `oc get` use.
    pub fn plural(self) -> String {
        let lower = self.kind.to_ascii_lowercase();
        match lower.as_bytes() {
            [.., b't', b's'] => lower,
            [.., b's' | b'x'] | [.., b'c' | b's', b'h'] => lower + "es",
            [stem @ .., before, b'y'] if !b"aeiou".contains(before) => {
                format!("{}ies", &lower[..=stem.len()])
            }
            _ => lower + "s",
        }
    }

    /// Whether an object of this kind and group is meant.
    pub fn matches(self, kind: &str, group: &str) -> bool {
        self.kind == kind && self.group.is_none_or(|own| own == group)
    }
}

/// What a member's path says about the objects in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ResourcePath {
    /// The API group, empty for the core group.
    pub group: String,
    /// The resource name, such as `pods`.
    pub plural: String,
    /// Empty for cluster-scoped objects and for lists across namespaces.
    pub namespace: String,
}

impl ResourcePath {
    pub(crate) fn new(group: &str, plural: &str, namespace: &str) -> ResourcePath {
        ResourcePath {
            group: group.to_owned(),
            plural: plural.to_owned(),
            namespace: namespace.to_owned(),
        }
    }

    /// How a [`Reader`](crate::Reader) is asked about a kind that has no path of its own.
    pub(crate) fn of_kind(kind: &str) -> ResourcePath {
        let name = KindName::parse(kind);
        ResourcePath::new(name.group.unwrap_or(""), &name.plural(), "")
    }

    /// The well-known kind that `oc get` lists under this name.
    pub(crate) fn of_resource(name: &str) -> Option<ResourcePath> {
        let plural = match name {
            "clusterversion" => "clusterversions",
            "csr" => "certificatesigningrequests",
            "replication-controllers" => "replicationcontrollers",
            name => name,
        };
        let is_alike = |kind: &&str| {
            plural.get(..2).is_some_and(|start| kind[..2].eq_ignore_ascii_case(start))
        };
        let kinds = WELL_KNOWN.iter().map(|known| known.0).filter(is_alike);
        kinds.map(ResourcePath::of_kind).find(|resource| resource.plural == plural)
    }

    /// The kind, for objects that do not state theirs.
    pub(crate) fn kind(&self) -> Option<&'static str> {
        let names = |kind: &str| KindName::parse(kind).plural() == self.plural;
        WELL_KNOWN
            .iter()
            .find(|(kind, group)| *group == self.group && names(kind))
            .map(|known| known.0)
    }
}
