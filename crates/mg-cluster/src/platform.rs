//! What is part of OpenShift itself, and which operator runs it.

use mg_diagnosis::Subject;
use mg_index::{Layout, Object};

use crate::cluster::Cluster;
use crate::operators::OPERATORS;

/// The usual namespaces of add-ons that borrow the platform's prefix. Their Subscriptions, which
/// would give them away, are not always collected.
const ADD_ON_PREFIXES: [&str; 16] = [
    "openshift-adp",
    "openshift-cnv",
    "openshift-compliance",
    "openshift-devspaces",
    "openshift-distributed-tracing",
    "openshift-file-integrity",
    "openshift-gitops",
    "openshift-local-storage",
    "openshift-logging",
    "openshift-migration",
    "openshift-mtv",
    "openshift-nfd",
    "openshift-operators",
    "openshift-pipelines",
    "openshift-serverless",
    "openshift-storage",
];

impl Cluster<'_> {
    /// Whether an entity belongs to the gather that is running, and so not to the cluster.
    pub fn is_of_the_gather(&self, subject: &Subject) -> bool {
        subject.namespace.starts_with("openshift-must-gather-")
    }

    /// Whether a subject is part of OpenShift itself. The catalogs of add-ons are not.
    pub fn is_of_platform(&self, subject: &Subject) -> bool {
        let is_catalog = || {
            self.object(subject)
                .and_then(Object::owner)
                .is_some_and(|(kind, _)| kind == "CatalogSource")
        };
        let is_of_add_on = || {
            let group = self.object(subject).map_or("", |object| &object.group);
            let domains = ["openshift.io", "k8s.io", "coreos.com", "metal3.io", "ovn.org"];
            group.contains('.') && !domains.iter().any(|domain| group.ends_with(domain))
        };
        self.is_platform(&subject.namespace)
            && !is_of_add_on()
            && !(subject.kind == "Pod" && is_catalog())
    }

    /// Whether an entity is a worker, or stands for some.
    pub fn is_worker(&self, entity: &Subject) -> bool {
        let role = "machine.openshift.io/cluster-api-machine-role";
        match &*entity.kind {
            "Node" => self.node(&entity.name).is_some_and(|node| !node.is_etcd_member()),
            "Machine" => self
                .object(entity)
                .and_then(|own| own.label(role))
                .is_some_and(|role| role != "master"),
            kind => kind == "MachineSet",
        }
    }

    /// How many nodes of each side an update may take down at once: of the control plane, and
    /// of the others if their pools were collected.
    pub fn nodes_that_may_be_down(&self) -> (usize, Option<usize>) {
        let allowed = |pool: &Object| {
            let most = pool.get("spec.maxUnavailable");
            let share =
                most.str().strip_suffix('%').and_then(|percent| percent.parse::<u64>().ok());
            let size = pool.get("status.machineCount").as_u64().unwrap_or(0);
            share
                .map(|percent| size.saturating_mul(percent) / 100)
                .or(most.as_u64())
                .unwrap_or(1)
                .max(1) as usize
        };
        let pools =
            self.objects.of("MachineConfigPool").iter().filter(|pool| &*pool.name != "master");
        (1, pools.map(allowed).reduce(usize::saturating_add))
    }

    /// Whether a namespace is OpenShift's own. An operator that a user subscribed to is an add-on.
    pub fn is_platform(&self, namespace: &str) -> bool {
        let reserved = namespace.starts_with("openshift-") || namespace.starts_with("kube-");
        let add_on = || {
            ADD_ON_PREFIXES.iter().any(|prefix| namespace.starts_with(prefix))
                || !self.objects.within("Subscription", namespace).is_empty()
        };
        let core = || OPERATORS.owning(namespace).next().is_some();
        let is_hosted_control_plane = || {
            self.index.bundle.layouts.contains(&Layout::HypershiftDump)
                && self.objects.find("Deployment", namespace, "kube-apiserver").is_some()
        };
        namespace.is_empty() || is_hosted_control_plane() || reserved && (!add_on() || core())
    }

    /// The operators that a subject is, or in whose namespaces it lives.
    pub fn operators_of<'s>(&self, subject: &'s Subject) -> Vec<&'s str> {
        match subject.kind.as_str() {
            "ClusterOperator" => vec![&subject.name],
            "MachineConfigPool" => vec!["machine-config"],
            _ => {
                let listed: Vec<&str> = OPERATORS.owning(&subject.namespace).collect();
                // Operators that the list lacks usually follow the convention.
                let stem = subject
                    .namespace
                    .strip_prefix("openshift-")
                    .map(|stem| stem.trim_end_matches("-operator"));
                let by_name = stem.filter(|name| {
                    listed.is_empty() && self.objects.find("ClusterOperator", "", name).is_some()
                });
                listed.into_iter().chain(by_name).collect()
            }
        }
    }
}
