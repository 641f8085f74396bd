//! An index as the rules see it: what time it is, who owns what, and what is healthy.

use std::sync::OnceLock;
use std::time::Duration;

use mg_diagnosis::Subject;
use mg_index::{Index, Layout, Log, Node, Object, Objects, Origin, Pod};
use mg_logs::{Mark, Time};

use crate::gaps::{self, Gap, Hosts};
use crate::library::{Library, Purpose};
use crate::version::Version;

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
/// Owner chains are short; this only ends a cycle.
const MOST_OWNERS: usize = 5;

pub(crate) struct Scene<'a> {
    pub index: &'a Index,
    pub objects: &'a Objects,
    pub library: &'a Library,
    /// The start of the gather. Everything was fetched later, so ages from it are never too long.
    pub now: Time,
    /// The end of the gather.
    pub end: Time,
    pub version: Version<'a>,
    pub shortest_silence: Duration,
    hosts: OnceLock<Hosts<'a>>,
    gaps: OnceLock<Vec<Gap<'a>>>,
}

/// How an object stands at the time of the gather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    Healthy,
    Failing,
    /// Its kind was collected, and it is not there.
    Gone,
    Unknown,
}

pub(crate) fn subject(kind: &str, namespace: &str, name: &str) -> Subject {
    Subject { kind: kind.to_owned(), namespace: namespace.to_owned(), name: name.to_owned() }
}

pub(crate) fn subject_of(object: &Object) -> Subject {
    subject(&object.kind, &object.namespace, &object.name)
}

/// The pod, node or program that wrote a log.
pub(crate) fn writer_of(log: &Log) -> Subject {
    match &log.origin {
        Origin::Container { namespace, pod, .. } => subject("Pod", namespace, pod),
        _ if log.is_installer() => subject("ClusterVersion", "", "version"),
        _ if !log.node.is_empty() => subject("Node", "", &log.node),
        _ => subject("Log", "", &log.source()),
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn new(
        index: &'a Index,
        library: &'a Library,
        shortest_silence: Duration,
    ) -> Scene<'a> {
        let (now, end) =
            index.gathered.map_or((Time::UNDATED, Time::UNDATED), |run| (run.first, run.last));
        let (objects, version) = (&index.objects, Version::new(&index.objects));
        Scene {
            index,
            objects,
            library,
            now,
            end,
            version,
            shortest_silence,
            hosts: OnceLock::new(),
            gaps: OnceLock::new(),
        }
    }

    /// The logs and boots of each node.
    pub(crate) fn hosts(&self) -> &Hosts<'a> {
        self.hosts.get_or_init(|| Hosts::new(self))
    }

    /// The logs of a component, without the extracts, in which a silence means nothing.
    pub(crate) fn whole_logs(
        &self,
        component: &'static str,
    ) -> impl Iterator<Item = &'a Log> + use<'a> {
        self.index.logs.iter().filter(move |log| log.component == component && !log.is_extract())
    }

    /// Every long silence, classed.
    pub(crate) fn gaps(&self) -> &[Gap<'a>] {
        self.gaps.get_or_init(|| gaps::classify(self))
    }

    /// The lines of a log that a rule file declares as the signal of this name.
    pub(crate) fn marks<'l>(
        &self,
        log: &'l Log,
        signal: &'l str,
    ) -> impl DoubleEndedIterator<Item = &'l Mark> + Clone + use<'l, 'a>
    where
        'a: 'l,
    {
        let library = self.library;
        log.stream.marks.iter().filter(move |mark| {
            matches!(&library.purposes[mark.probe], Purpose::Signal(name) if name == signal)
                && (log.origin != Origin::Loose || library.applies(mark.probe, log))
        })
    }

    pub(crate) fn object(&self, subject: &Subject) -> Option<&'a Object> {
        self.objects.find(&subject.kind, &subject.namespace, &subject.name)
    }

    pub(crate) fn node(&self, name: &str) -> Option<Node<'a>> {
        self.objects.find("Node", "", name).map(Node)
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        self.objects.of("Node").iter().map(Node)
    }

    /// The node that a subject is, runs on or became. Empty if there is none.
    pub(crate) fn node_of<'s>(&self, subject: &'s Subject) -> &'s str
    where
        'a: 's,
    {
        let field = |path| self.object(subject).map_or("", |object| object.get(path).str());
        match subject.kind.as_str() {
            "Node" => &subject.name,
            "Pod" => self
                .index
                .node_names
                .of_pod(self.objects, &subject.namespace, &subject.name)
                .unwrap_or(""),
            "Machine" => field("status.nodeRef.name"),
            _ => "",
        }
    }

    /// The objects that control a subject, the nearest first. A static pod's node is not one.
    pub(crate) fn owners(&self, of: &Subject) -> Vec<Subject> {
        let owner = |of: &Subject| match self.object(of) {
            Some(object) => object
                .owner()
                .filter(|(kind, _)| *kind != "Node")
                .map(|(kind, name)| subject(kind, &of.namespace, name)),
            None => self.owner_by_name(of),
        };
        std::iter::successors(owner(of), owner).take(MOST_OWNERS).collect()
    }

    /// Controllers name what they create after themselves, which outlives the object.
    fn owner_by_name(&self, of: &Subject) -> Option<Subject> {
        let kinds: &[&str] = match of.kind.as_str() {
            "Pod" => &["ReplicaSet", "DaemonSet", "StatefulSet", "Job"],
            "ReplicaSet" => &["Deployment"],
            _ => &[],
        };
        let stem = of.name.rsplit_once('-')?.0;
        let found = kinds
            .iter()
            .find_map(|kind| self.objects.find(kind, &of.namespace, stem))
            .map(subject_of);
        found.or_else(|| {
            (of.kind == "ReplicaSet").then(|| subject("Deployment", &of.namespace, stem))
        })
    }

    /// The workload that a subject belongs to, or the subject itself. The static pods of one
    /// program count as one workload.
    pub(crate) fn workload(&self, of: &Subject) -> Subject {
        let is_workload = |owner: &Subject| {
            ["Deployment", "ReplicaSet", "DaemonSet", "StatefulSet", "Job", "CronJob", "MachineSet"]
                .contains(&&*owner.kind)
        };
        self.owners(of).into_iter().take_while(is_workload).last().unwrap_or_else(|| {
            let node = if of.kind == "Pod" { self.node_of(of) } else { "" };
            let stem = of.name.strip_suffix(node).and_then(|stem| stem.strip_suffix('-'));
            subject(&of.kind, &of.namespace, stem.unwrap_or(&of.name))
        })
    }

    pub(crate) fn health(&self, subject: &Subject) -> Health {
        let Some(object) = self.object(subject) else {
            let namespace =
                Some(subject.namespace.as_str()).filter(|namespace| !namespace.is_empty());
            // Single related objects are collected too, which says nothing of their neighbours.
            // An Insights archive holds only some pods.
            let is_sample = self.index.bundle.layouts.contains(&Layout::Insights);
            let listed = !is_sample
                && namespace.is_none_or(|namespace| {
                    self.objects.collected().any(|hint| {
                        hint.plural == "pods"
                            && (hint.namespace == namespace || hint.namespace.is_empty())
                    })
                });
            return if listed && self.objects.was_collected(&subject.kind, namespace) {
                Health::Gone
            } else {
                Health::Unknown
            };
        };
        let count = |path| object.get(path).as_u64().unwrap_or(0);
        let healthy = match &*object.kind {
            _ if !object.get("status").exists() => return Health::Unknown,
            "Pod" => Pod(object).is_healthy(),
            "Node" => Node(object).is_ready(),
            "Machine" => object.get("status.phase").str() == "Running",
            "PersistentVolumeClaim" => object.get("status.phase").str() == "Bound",
            "ClusterServiceVersion" => object.get("status.phase").str() == "Succeeded",
            "Deployment" | "ReplicaSet"
                if count("spec.replicas") > 0 && self.has_no_pod(subject) =>
            {
                false
            }
            "Deployment" | "ReplicaSet" | "StatefulSet" | "MachineSet" => {
                count("status.readyReplicas") >= count("spec.replicas")
            }
            "DaemonSet" => count("status.numberReady") >= count("status.desiredNumberScheduled"),
            "Job" => count("status.succeeded") > 0,
            "Service" => !object.get("status.loadBalancer.ingress").is_empty(),
            "ClusterOperator" => {
                object.status_of("Available") == "True" && object.status_of("Degraded") != "True"
            }
            "ClusterVersion" => !self.version.installing && object.status_of("Failing") != "True",
            "MachineConfigPool" => object.status_of("Degraded") == "False",
            _ => return Health::Unknown,
        };
        if healthy { Health::Healthy } else { Health::Failing }
    }

    /// A workload's status can be stale, so its pods have the last word where they were listed.
    fn has_no_pod(&self, workload: &Subject) -> bool {
        let pods = self.objects.within("Pod", &workload.namespace);
        let first = pods.get(pods.partition_point(|pod| *pod.name < *workload.name));
        !pods.is_empty() && first.is_none_or(|pod| !pod.name.starts_with(&workload.name))
    }

    /// Whether a subject is part of OpenShift itself. The catalogs of add-ons are not.
    pub(crate) fn is_of_platform(&self, subject: &Subject) -> bool {
        let is_catalog = || {
            self.object(subject)
                .and_then(Object::owner)
                .is_some_and(|(kind, _)| kind == "CatalogSource")
        };
        self.is_platform(&subject.namespace) && !(subject.kind == "Pod" && is_catalog())
    }

    /// Whether a namespace is OpenShift's own. An operator that a user subscribed to is an add-on.
    pub(crate) fn is_platform(&self, namespace: &str) -> bool {
        let reserved = namespace.starts_with("openshift-") || namespace.starts_with("kube-");
        let add_on = || {
            ADD_ON_PREFIXES.iter().any(|prefix| namespace.starts_with(prefix))
                || !self.objects.within("Subscription", namespace).is_empty()
        };
        let core = || self.library.operators.owning(namespace).next().is_some();
        namespace.is_empty() || reserved && (!add_on() || core())
    }

    /// The operators that a subject is, or in whose namespaces it lives.
    pub(crate) fn operators_of<'s>(&self, subject: &'s Subject) -> Vec<&'s str>
    where
        'a: 's,
    {
        let library: &'a Library = self.library;
        match subject.kind.as_str() {
            "ClusterOperator" => vec![&subject.name],
            "MachineConfigPool" => vec!["machine-config"],
            _ => {
                let listed: Vec<&str> = library.operators.owning(&subject.namespace).collect();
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
