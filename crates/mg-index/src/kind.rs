//! Names of kinds, and how they show in paths.

use std::cmp::Ordering;

use crate::catalogue::{self, plural_of};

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
                group: catalogue::known()
                    .iter()
                    .find(|known| known.kind == name)
                    .map(|known| &*known.group),
            },
        }
    }

    /// The resource name that paths and `oc get` use.
    pub fn plural(self) -> String {
        plural_of(self.kind)
    }

    /// Whether an object of this kind and group is meant.
    pub fn matches(self, kind: &str, group: &str) -> bool {
        self.kind == kind && self.group.is_none_or(|own| own == group)
    }
}

/// What a member's path says about the objects in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResourcePath {
    /// The API group, empty for the core group.
    pub group: String,
    /// The resource name, such as `pods`.
    pub plural: String,
    /// Empty for cluster-scoped objects and for lists across namespaces.
    pub namespace: String,
}

impl Ord for ResourcePath {
    /// By group, plural and namespace. Most are of the core group, and on some processors the C library
    /// is slow to compare empty strings.
    fn cmp(&self, other: &ResourcePath) -> Ordering {
        let by_group = self.group.bytes().cmp(other.group.bytes());
        by_group
            .then_with(|| (&self.plural, &self.namespace).cmp(&(&other.plural, &other.namespace)))
    }
}

impl PartialOrd for ResourcePath {
    fn partial_cmp(&self, other: &ResourcePath) -> Option<Ordering> {
        Some(self.cmp(other))
    }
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
        let known = catalogue::known().iter().find(|known| known.plural == plural)?;
        Some(ResourcePath::new(&known.group, plural, ""))
    }

    /// The kind, for objects that do not state theirs.
    pub(crate) fn kind(&self) -> Option<&'static str> {
        let known = catalogue::known().iter().find(|known| known.is(&self.group, &self.plural))?;
        Some(&known.kind)
    }
}
