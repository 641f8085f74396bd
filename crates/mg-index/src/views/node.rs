//! A Node, and the names that it goes by.

use std::sync::Arc;

use foldhash::HashMap;
use mg_sort::SortedSet;

use crate::object::Object;
use crate::objects::Objects;

/// A Node.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a>(pub &'a Object);

impl<'a> Node<'a> {
    /// Whether its Ready condition is true.
    pub fn is_ready(self) -> bool {
        self.0.status_of("Ready") == "True"
    }

    /// Whether it belongs to the control plane.
    pub fn is_control_plane(self) -> bool {
        self.roles().iter().any(|role| matches!(*role, "master" | "control-plane"))
    }

    /// Whether it is an arbiter: a small node that runs etcd beside two control-plane nodes, and no workloads.
    pub fn is_arbiter(self) -> bool {
        self.roles().contains(&"arbiter")
    }

    /// Whether it runs a member of etcd, and so has a vote.
    pub fn is_etcd_member(self) -> bool {
        self.is_control_plane() || self.is_arbiter()
    }

    /// Its roles, sorted.
    pub fn roles(self) -> Vec<&'a str> {
        let labels = self.0.get("metadata.labels").entries();
        let named = labels.filter_map(|(key, _)| key.strip_prefix("node-role.kubernetes.io/"));
        let roles: SortedSet<&str> = named.chain(self.0.label("kubernetes.io/role")).collect();
        roles.into_iter().filter(|role| !role.is_empty()).collect()
    }

    /// The STATUS column of `oc get nodes`.
    pub fn status(self) -> String {
        let ready = match self.0.status_of("Ready") {
            "" => "Unknown",
            "True" => "Ready",
            _ => "NotReady",
        };
        let cordoned = self.0.get("spec.unschedulable").as_bool() == Some(true);
        format!("{ready}{}", if cordoned { ",SchedulingDisabled" } else { "" })
    }

    /// Its first address of a type, such as `InternalIP`.
    pub fn address(self, kind: &str) -> Option<&'a str> {
        let mut addresses = self.0.get("status.addresses").items();
        addresses.find(|address| address.get("type").str() == kind)?.get("address").as_str()
    }
}

/// Finds the Node behind a host name, which journals often shorten, or behind an address.
#[derive(Debug, Default)]
pub struct NodeNames(HashMap<String, Option<Arc<str>>>);

impl NodeNames {
    /// Collects the names of the Nodes among `objects`.
    pub fn new(objects: &Objects) -> NodeNames {
        let mut names: HashMap<String, Option<Arc<str>>> = HashMap::default();
        for node in objects.of("Node") {
            let addresses =
                node.get("status.addresses").items().map(|address| address.get("address").str());
            for alias in addresses
                .chain(node.name.split('.').next())
                .chain(node.label("kubernetes.io/hostname"))
            {
                let known =
                    names.entry(alias.to_owned()).or_insert_with(|| Some(Arc::clone(&node.name)));
                // A name that two nodes share identifies neither.
                known.take_if(|name| *name != node.name);
            }
        }
        names.extend(
            objects
                .of("Node")
                .iter()
                .map(|node| (node.name.to_string(), Some(Arc::clone(&node.name)))),
        );
        NodeNames(names)
    }

    /// The name of the Node that `host` stands for.
    pub fn resolve(&self, host: &str) -> Option<&str> {
        let short = || self.0.get(host.split_once('.')?.0);
        self.0.get(host).or_else(short)?.as_deref()
    }

    /// The node of a pod. A static pod's name ends in it, which helps when the Pod is missing.
    pub fn of_pod<'a>(
        &'a self,
        objects: &'a Objects,
        namespace: &str,
        pod: &str,
    ) -> Option<&'a str> {
        match objects.find("Pod", namespace, pod) {
            Some(pod) => pod.get("spec.nodeName").as_str(),
            None => pod
                .match_indices('-')
                .find_map(|(dash, _)| self.0.get(&pod[dash + 1..])?.as_deref()),
        }
    }
}
