//! A pod and its containers.

use std::collections::{BTreeMap, BTreeSet};

use mg_index::{Object, Origin};

use crate::error::choices;
use crate::fetch::Fetched;
use crate::{Error, Output};

const DEFAULT_CONTAINER: [&str; 2] =
    ["kubectl.kubernetes.io/default-container", "kubectl.kubernetes.io/default-logs-container"];

/// A pod of which the input has the object, logs or both.
#[derive(Clone, Default)]
pub(super) struct KnownPod<'a> {
    pub(super) namespace: &'a str,
    pub(super) name: &'a str,
    pub(super) object: Option<&'a Object>,
    pub(super) logged: BTreeSet<&'a str>,
}

pub(super) fn known_pods<'a>(fetched: &'a Fetched, wanted: Option<&str>) -> Vec<KnownPod<'a>> {
    let mut pods: BTreeMap<(&str, &str), KnownPod> = BTreeMap::new();
    for pod in fetched.objects.of("Pod") {
        pods.entry((&pod.namespace, &pod.name)).or_default().object = Some(pod);
    }
    for origin in &fetched.seen.logs {
        if let Origin::Container { namespace, pod, container, .. } = origin {
            pods.entry((namespace, pod)).or_default().logged.insert(container);
        }
    }
    let pods = pods.into_iter().map(|((namespace, name), pod)| KnownPod { namespace, name, ..pod });
    pods.filter(|pod| wanted.is_none_or(|wanted| wanted == pod.namespace)).collect()
}

impl<'a> KnownPod<'a> {
    fn declared(&self, list: &str) -> Vec<&'a str> {
        let containers = self.object.map(|pod| pod.get(list)).unwrap_or_default();
        containers.items().map(|container| container.get("name").str()).collect()
    }

    /// In the order in which they start.
    pub(super) fn containers(&self) -> Vec<&'a str> {
        let mut names =
            [self.declared("spec.initContainers"), self.declared("spec.containers")].concat();
        let undeclared: Vec<_> = self.logged.iter().filter(|name| !names.contains(name)).collect();
        names.extend(undeclared);
        names
    }

    /// The container that is meant when none is named. Where that is open, a pod that was selected
    /// among others gives all.
    pub(super) fn default_containers(
        &self,
        is_alone: bool,
        output: &mut Output,
    ) -> Result<Vec<&'a str>, Error> {
        let (all, main) = (self.containers(), self.declared("spec.containers"));
        let annotations =
            self.object.map(|pod| pod.get("metadata.annotations")).unwrap_or_default();
        let annotated = DEFAULT_CONTAINER.iter().map(|key| annotations.get(key).str());
        let default = annotated
            .chain(main.first().copied().filter(|_| main.len() == 1))
            .find(|name| all.contains(name));
        match default {
            Some(name) if all.len() > 1 => {
                output.note(format!("Defaulted container \"{name}\" out of: {}", choices(&all)));
                Ok(vec![name])
            }
            None if all.len() > 1 && is_alone => Err(Error::Question(format!(
                "pod \"{}\" has several containers; use --all-containers, or -c with one of: {}",
                self.name,
                all.join(", ")
            ))),
            _ => Ok(all),
        }
    }
}
