//! Who refers to whom, indexed backwards once, so that a question about an entity is one lookup.

use foldhash::HashMap;
use mg_diagnosis::Subject;
use mg_index::{KindName, Object, Objects};

use crate::subject::{subject, subject_of};

/// How an entity depends on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    /// It controls the other.
    Owns,
    /// It is a Service that sends requests to the other.
    Selects,
    /// It uses the other as a volume.
    Mounts,
    /// It names the other, such as a Secret or a service account.
    RefersTo,
    /// It is a webhook, an APIService or a Route that the other serves.
    ServedBy,
    /// It is the Node of the other, a Machine.
    RunsOnMachine,
    /// It is the pool of the other, a Node.
    Configures,
    /// It is an operator that runs the other.
    Operates,
    /// It is the ClusterVersion, which waits for the other.
    Awaits,
}

/// A namespace, a label's key and its value.
type Label<'a> = (&'a str, &'a str, &'a str);

#[derive(Default)]
pub(crate) struct References<'a> {
    /// The entities that name each entity in one of their fields.
    pub referrers: HashMap<Subject, Vec<(Subject, Relation)>>,
    /// The Services under the rarest label that they select.
    pub services: HashMap<Label<'a>, Vec<&'a Object>>,
    /// The pods that have each label.
    pub pods: HashMap<Label<'a>, Vec<&'a Object>>,
    /// The operators that list each resource, namespace and name among their related objects.
    pub related: HashMap<Label<'a>, Vec<&'a str>>,
    /// The Service or pod that has each address.
    pub addresses: HashMap<&'a str, &'a Object>,
}

impl<'a> References<'a> {
    pub(crate) fn new(objects: &'a Objects) -> References<'a> {
        let mut references = References::default();
        objects.of("Pod").iter().for_each(|pod| references.add_pod(pod));
        objects.of("Service").iter().for_each(|service| references.add_service(service));
        references.add_servers(objects);
        references.add_storage(objects);
        for operator in objects.of("ClusterOperator") {
            for related in operator.get("status.relatedObjects").items() {
                let [resource, namespace, name] =
                    ["resource", "namespace", "name"].map(|key| related.get(key).str());
                references
                    .related
                    .entry((resource, namespace, name))
                    .or_default()
                    .push(&operator.name);
            }
        }
        references
    }

    /// The operators that list an entity among their related objects.
    pub(crate) fn relating(&self, entity: &Subject) -> Vec<Subject> {
        let plural = KindName::parse(&entity.kind).plural();
        let operators = self.related.get(&(&*plural, &*entity.namespace, &*entity.name));
        operators.into_iter().flatten().map(|name| subject("ClusterOperator", "", name)).collect()
    }

    fn refer(
        &mut self,
        from: &Object,
        relation: Relation,
        kind: &str,
        namespace: &str,
        name: &str,
    ) {
        if !name.is_empty() {
            let referrers = self.referrers.entry(subject(kind, namespace, name)).or_default();
            referrers.push((subject_of(from), relation));
        }
    }

    fn add_pod(&mut self, pod: &'a Object) {
        for (key, value) in pod.get("metadata.labels").entries() {
            self.pods.entry((&pod.namespace, key, value.str())).or_default().push(pod);
        }
        if pod.get("spec.hostNetwork").as_bool() != Some(true)
            && pod.get("status.phase").str() == "Running"
        {
            self.addresses.extend(pod.get("status.podIP").as_str().map(|address| (address, pod)));
        }
        // What a pod refers to can harm it only in ways that its own state would show.
        if pod.status_of("Ready") == "True" {
            return;
        }
        let account = pod.get("spec.serviceAccountName").str();
        self.refer(pod, Relation::RefersTo, "ServiceAccount", &pod.namespace, account);
        for volume in pod.get("spec.volumes").items() {
            for (relation, kind, path) in [
                (Relation::Mounts, "PersistentVolumeClaim", "persistentVolumeClaim.claimName"),
                (Relation::RefersTo, "Secret", "secret.secretName"),
                (Relation::RefersTo, "ConfigMap", "configMap.name"),
            ] {
                self.refer(pod, relation, kind, &pod.namespace, volume.path(path).str());
            }
        }
    }

    fn add_service(&mut self, service: &'a Object) {
        self.addresses.extend(service.get("spec.clusterIP").as_str().map(|ip| (ip, service)));
        let labels = service.get("spec.selector").entries();
        let labels = labels.map(|(key, value)| (&*service.namespace, key, value.str()));
        if let Some(rarest) = labels.min_by_key(|label| self.pods.get(label).map_or(0, Vec::len)) {
            self.services.entry(rarest).or_default().push(service);
        }
    }

    fn add_servers(&mut self, objects: &'a Objects) {
        let webhooks = ["ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"];
        let hooks = webhooks.iter().flat_map(|kind| objects.of(kind)).flat_map(|own| {
            own.get("webhooks").items().map(move |hook| (own, hook.path("clientConfig.service")))
        });
        let apis = objects.of("APIService").iter().map(|own| (own, own.get("spec.service")));
        for (served, service) in hooks.chain(apis) {
            let (namespace, name) = (service.get("namespace").str(), service.get("name").str());
            self.refer(served, Relation::ServedBy, "Service", namespace, name);
        }
        for route in objects.of("Route") {
            let name = route.get("spec.to.name").str();
            self.refer(route, Relation::ServedBy, "Service", &route.namespace, name);
        }
    }

    fn add_storage(&mut self, objects: &'a Objects) {
        for claim in objects.of("PersistentVolumeClaim") {
            let volume = claim.get("spec.volumeName").str();
            self.refer(claim, Relation::Mounts, "PersistentVolume", "", volume);
        }
        for attachment in objects.of("VolumeAttachment") {
            let name = attachment.get("spec.source.persistentVolumeName").str();
            let volume = (subject("PersistentVolume", "", name), Relation::Mounts);
            self.referrers.entry(subject_of(attachment)).or_default().push(volume);
        }
    }
}
