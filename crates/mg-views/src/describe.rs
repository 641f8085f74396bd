//! `describe`: objects and their events, as `oc describe` prints them.

mod containers;
mod generic;
mod node;
mod pod;
mod service;
mod sheet;
mod storage;
mod surroundings;
mod volumes;
mod workloads;

use mg_index::{Object, catalogue};
use mg_query::fetch::{self, Fetch, Fetched};
use mg_query::{Error, Output, QueryInput};

use crate::get::{DEFINITION_FIELDS, Get, Request, requests};
use sheet::Sheet;
use surroundings::Surroundings;

/// What the description of another object needs of a pod.
const POD_FIELDS: [&str; 10] = [
    "metadata.labels",
    "metadata.ownerReferences",
    "spec.nodeName",
    "spec.overhead",
    "spec.containers.resources",
    "spec.initContainers.resources",
    "spec.initContainers.restartPolicy",
    "spec.volumes.persistentVolumeClaim",
    "status.phase",
    "status.reason",
];

/// A kind that has a form of its own.
struct Form {
    /// As the catalogue knows it.
    word: &'static str,
    /// The other resources that it shows something of.
    related: &'static [&'static str],
    write: fn(&mut Sheet, &Object, &Surroundings),
}

const FORMS: [Form; 13] = [
    Form { word: "pod", related: &[], write: pod::pod },
    Form { word: "node", related: &["pods", "leases"], write: node::node },
    Form { word: "deployment", related: &["replicasets"], write: workloads::deployment },
    Form { word: "replicaset", related: &["pods"], write: workloads::replica_set },
    Form { word: "replicationcontroller", related: &["pods"], write: workloads::replica_set },
    Form { word: "daemonset", related: &["pods"], write: workloads::daemon_set },
    Form { word: "statefulset", related: &["pods"], write: workloads::stateful_set },
    Form { word: "job", related: &[], write: workloads::job },
    Form { word: "cronjob", related: &[], write: workloads::cron_job },
    Form { word: "service", related: &["endpointslices", "endpoints"], write: service::service },
    Form { word: "pvc", related: &["pods"], write: storage::claim },
    Form { word: "pv", related: &[], write: storage::volume },
    Form { word: "secret", related: &[], write: storage::secret },
];

fn form_of(resource: &catalogue::Resource) -> Option<&'static Form> {
    FORMS.iter().find(|form| catalogue::find(form.word) == Some(resource))
}

/// Prints objects with their events, as `oc describe` does.
#[derive(Clone, Debug, Default)]
pub struct Describe {
    /// The objects, as `get` would select them. The start of a name will do.
    pub selection: Get,
    /// `--show-events=false`
    pub hide_events: bool,
}

impl Describe {
    /// Prints what it finds, and then fails if an object that was named is missing.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<(), Error> {
        let mut requests = requests(&self.selection.arguments)?;
        requests.iter_mut().for_each(|request| request.takes_prefixes = true);
        let fetched = self.fetch(&requests, source, output)?;
        let found = self.selection.find(&requests, &fetched, output)?;
        let surroundings = Surroundings::new(&fetched);
        let mut separator = "";
        for section in &found.sections {
            let form = form_of(&section.resource);
            for object in &section.objects {
                let mut sheet = Sheet::default();
                match form {
                    Some(form) => (form.write)(&mut sheet, object, &surroundings),
                    None => generic::object(&mut sheet, object),
                }
                if !self.hide_events && &*object.kind != "Secret" {
                    surroundings.write_events(&mut sheet, object);
                }
                write!(output.text, "{separator}{}", sheet.aligned())?;
                separator = "\n\n";
            }
            if section.resource.is("", "nodes") && !section.objects.is_empty() {
                node::missing_pods(&fetched).into_iter().for_each(|note| output.note(note));
            }
        }
        found.missing.map_or(Ok(()), Err)
    }

    fn fetch(
        &self,
        requests: &[Request],
        source: &QueryInput,
        output: &mut Output,
    ) -> Result<Fetched, Error> {
        let whole = fetch::without(&["metadata.managedFields"]);
        let (of_pod, definition) = (fetch::only(&POD_FIELDS), fetch::only(&DEFINITION_FIELDS));
        let known: Vec<_> = requests.iter().filter_map(|r| catalogue::find(&r.word)).collect();
        let any_custom = known.len() < requests.len();
        let related = known.iter().filter_map(|kind| form_of(kind)).flat_map(|form| form.related);
        let related = related.copied().chain(["events"]).chain(any_custom.then_some("crd"));
        let related = related.filter_map(|word| {
            let filter = match word {
                "pods" => &of_pod,
                "crd" => &definition,
                _ => &whole,
            };
            Some((catalogue::find(word)?, filter))
        });
        let newer_events = catalogue::Resource::of_kind("Event", "events.k8s.io");
        let asked = known.iter().map(|&kind| (kind, &whole));
        // A node's pods and events lie in any namespace.
        let has_node = known.iter().any(|kind| kind.is("", "nodes"));
        let fetch = Fetch {
            kinds: asked.chain(related).chain([(&newer_events, &whole)]).collect(),
            custom: any_custom.then_some(&whole),
            namespace: self.selection.namespace.as_deref().filter(|_| !has_node),
            logs: None,
            needs_now: true,
        };
        fetch.run(source, output)
    }
}
