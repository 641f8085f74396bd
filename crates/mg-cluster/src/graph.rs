//! What depends on an entity, and which entities a text names.

use foldhash::HashSet;
use mg_diagnosis::Subject;
use mg_index::{Layout, Object, Pod};
use mg_yaml::Value;

use crate::cluster::Cluster;
use crate::references::{References, Relation};
use crate::selector::LabelSelector;
use crate::subject::{subject, subject_of};

/// From a volume to the ClusterVersion is about this many steps.
const MOST_STEPS: u8 = 7;
const MOST_DEPENDENTS: usize = 200;
const WORKLOADS: [&str; 3] = ["Deployment", "StatefulSet", "DaemonSet"];

/// An entity that depends on another.
#[derive(Clone, Debug)]
pub struct Dependent {
    /// The entity.
    pub subject: Subject,
    /// The last step on the way to it.
    pub relation: Relation,
    /// How many steps away it is.
    pub distance: u8,
}

impl<'a> Cluster<'a> {
    fn references(&self) -> &References<'a> {
        self.references.get_or_init(|| References::new(self.objects))
    }

    /// What can suffer when an entity fails, the nearest first. A node's pods are not listed.
    pub fn dependents(&self, of: &Subject) -> Vec<Dependent> {
        let (mut found, mut seen) = (Vec::<Dependent>::new(), HashSet::default());
        seen.insert(of.clone());
        let (mut direct, mut distance, mut next) = (self.direct_dependents(of), 1, 0);
        loop {
            let new = direct.into_iter().filter(|(subject, _)| seen.insert(subject.clone()));
            found.extend(new.map(|(subject, relation)| Dependent { subject, relation, distance }));
            match found.get(next) {
                Some(from) if from.distance < MOST_STEPS && found.len() < MOST_DEPENDENTS => {
                    (direct, distance) = (self.direct_dependents(&from.subject), from.distance + 1);
                    next += 1;
                }
                _ => return found,
            }
        }
    }

    fn direct_dependents(&self, of: &Subject) -> Vec<(Subject, Relation)> {
        let version = || (subject("ClusterVersion", "", "version"), Relation::Awaits);
        match &*of.kind {
            "ClusterVersion" => return Vec::new(),
            "ClusterOperator" => return vec![version()],
            _ => {}
        }
        let references = self.references();
        let mut direct = references.referrers.get(of).cloned().unwrap_or_default();
        direct.extend(self.owners(of).into_iter().take(1).map(|owner| (owner, Relation::Owns)));
        direct.extend(self.services_of(of).into_iter().map(|service| (service, Relation::Selects)));
        match (&*of.kind, self.node_of(of)) {
            ("Machine", node) if !node.is_empty() => {
                direct.push((subject("Node", "", node), Relation::RunsOnMachine));
            }
            ("Node", _) => direct.extend(self.pool_of(of).map(|pool| (pool, Relation::Configures))),
            _ => {}
        }
        let by_namespace =
            self.operators_of(of).into_iter().map(|name| subject("ClusterOperator", "", name));
        let operators = by_namespace.chain(references.relating(of));
        direct.extend(operators.map(|operator| (operator, Relation::Operates)));
        // Whatever a failed bootstrap left in its bundle was needed for the install.
        if self.index.bundle.layouts.contains(&Layout::InstallerBundle) {
            direct.push(version());
        }
        direct
    }

    /// The Services that select a pod or a workload's pods. One that was not collected is taken to
    /// have the workload's name.
    fn services_of(&self, of: &Subject) -> Vec<Subject> {
        let is_workload = WORKLOADS.contains(&&*of.kind);
        let path = if is_workload { "spec.selector.matchLabels" } else { "metadata.labels" };
        let object = self.object(of).filter(|_| is_workload || of.kind == "Pod");
        let labels = object.map_or(Value::ABSENT, |object| object.get(path));
        let near = labels.entries().filter_map(|(key, value)| {
            self.references().services.get(&(&*object?.namespace, key, value.str()))
        });
        let selects = |service: &&&Object| {
            LabelSelector::stored(service.get("spec.selector")).matches(labels)
        };
        let namesake = Some(subject("Service", &of.namespace, &of.name))
            .filter(|service| is_workload && self.object(service).is_none());
        near.flatten().filter(selects).map(|service| subject_of(service)).chain(namesake).collect()
    }

    /// A node's config is called `rendered-POOL-HASH`.
    fn pool_of(&self, node: &Subject) -> Option<Subject> {
        let notes = self.object(node)?.get("metadata.annotations");
        let config = notes.get("machineconfiguration.openshift.io/currentConfig").str();
        Some(subject(
            "MachineConfigPool",
            "",
            config.strip_prefix("rendered-")?.rsplit_once('-')?.0,
        ))
    }

    /// The pods that an object's `spec.selector` takes in.
    pub fn selected_pods(&self, object: &'a Object) -> Vec<Pod<'a>> {
        let stored = object.get("spec.selector");
        let labels = if &*object.kind == "Service" { stored } else { stored.get("matchLabels") };
        let with_label = labels.entries().map(|(key, value)| {
            let pods = self.references().pods.get(&(&*object.namespace, key, value.str()));
            pods.map_or(&[][..], Vec::as_slice)
        });
        let near: Vec<&Object> = match with_label.min_by_key(|pods| pods.len()) {
            Some(pods) => pods.to_vec(),
            None => self.objects.within("Pod", &object.namespace).iter().collect(),
        };
        let selector = LabelSelector::stored(stored);
        near.into_iter().filter(|pod| stored.exists() && selector.selects(pod)).map(Pod).collect()
    }

    /// Whether all of an entity's pods are on control-plane nodes, or may only be there.
    pub fn runs_only_on_control_plane(&self, entity: &Subject) -> bool {
        let Some(object) = self.object(entity) else { return false };
        let pods =
            if entity.kind == "Pod" { vec![Pod(object)] } else { self.selected_pods(object) };
        let is_there = |pod: &Pod| match self.node(pod.node()) {
            Some(node) => node.is_control_plane(),
            None => pod.0.get("spec.nodeSelector").entries().any(|(key, _)| {
                key.ends_with("kubernetes.io/master")
                    || key.ends_with("kubernetes.io/control-plane")
            }),
        };
        !pods.is_empty() && pods.iter().all(is_there)
    }

    /// The entities that a text names, by address or by name. `namespace` is that of its writer.
    pub fn named_in(&self, text: &str, namespace: &str) -> Vec<Subject> {
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || "-./:".contains(c);
        let mut named = Vec::new();
        for word in text.split(|c| !is_in_name(c)).map(|word| word.trim_matches(['.', ':', '/'])) {
            let in_url = word.split_once("://").and_then(|(_, rest)| rest.split('/').next());
            let word = in_url.unwrap_or(word);
            let entity = match word.rsplit_once('/') {
                Some((place, name)) => {
                    self.object_named(place.rsplit('/').next().unwrap_or(""), name)
                }
                None => {
                    let (host, port) = word.split_once(':').unwrap_or((word, ""));
                    self.host_named(host, namespace, in_url.is_some() || !port.is_empty())
                }
            };
            named.extend(entity.filter(|entity| !named.contains(entity)));
        }
        named
    }

    fn object_named(&self, namespace: &str, name: &str) -> Option<Subject> {
        let mut kinds = ["Pod", "Machine", "PersistentVolumeClaim"].iter().chain(&WORKLOADS);
        kinds.find_map(|kind| self.objects.find(kind, namespace, name)).map(subject_of)
    }

    /// A plain word is a name only where it is dialled.
    fn host_named(&self, host: &str, namespace: &str, is_dialled: bool) -> Option<Subject> {
        let service =
            |namespace, name| self.objects.find("Service", namespace, name).map(subject_of);
        if !host.contains(['.', '-']) {
            return service(namespace, host).filter(|_| is_dialled);
        }
        if let Some(object) = self.references().addresses.get(host) {
            return Some(subject_of(object));
        }
        match host.split('.').collect::<Vec<_>>()[..] {
            [.., name, namespace, "svc"] | [.., name, namespace, "svc", "cluster", "local"] => {
                Some(subject("Service", namespace, name))
            }
            [name, namespace] => service(namespace, name),
            [name] if is_dialled => service(namespace, name),
            [name] => self.object_named(namespace, name),
            _ => None,
        }
        .or_else(|| Some(subject("Node", "", self.index.node_names.resolve(host)?)))
    }
}
