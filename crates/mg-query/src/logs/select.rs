//! Which containers and journals a call means.

use mg_index::{NodeNames, Object, Origin, Pod};
use mg_sort::{Order, SortedSet};

use super::Logs;
use super::pod::{KnownPod, known_pods};
use crate::catalogue::{self, Resource};
use crate::error::choices;
use crate::fetch::Fetched;
use crate::{Error, LabelSelector, Output};

pub(super) enum Target<'a> {
    Pod(&'a str),
    Node(&'a str),
    /// Anything that selects pods.
    Workload(&'static Resource, &'a str),
}

impl Target<'_> {
    pub(super) fn workload(&self) -> Option<&'static Resource> {
        match self {
            Target::Workload(resource, _) => Some(resource),
            _ => None,
        }
    }
}

impl Logs {
    /// The targets, and the container that was named.
    pub(super) fn targets(&self) -> Result<(Vec<Target<'_>>, Option<&str>), Error> {
        let (arguments, container) = match (&self.arguments[..], &self.container) {
            ([_, container], None) if !self.merge && !container.contains('/') => {
                (&self.arguments[..1], Some(container))
            }
            (arguments, container) => (arguments, container.as_ref()),
        };
        let targets = arguments.iter().map(|argument| {
            let (word, name) = argument.split_once('/').unwrap_or(("pod", argument));
            let resource = catalogue::find(word).ok_or_else(|| {
                Error::Question(format!(
                    "\"{word}\" is no type with logs; use pod, node, deployment, daemonset, statefulset, \
                     replicaset, job or service, and -n for a namespace"
                ))
            })?;
            Ok(match &*resource.kind {
                "Pod" => Target::Pod(name),
                "Node" => Target::Node(name),
                _ => Target::Workload(resource, name),
            })
        });
        Ok((targets.collect::<Result<_, Error>>()?, container.map(String::as_str)))
    }

    /// Whether a log could turn out to be selected, judged before any object is known.
    pub(super) fn may_want(&self, targets: &[Target], origin: &Origin) -> bool {
        let Origin::Container { namespace, pod, .. } = origin else {
            return targets.is_empty() && self.labels.is_empty()
                || targets.iter().any(|target| matches!(target, Target::Node(_)));
        };
        let could_be = |target: &Target| match *target {
            Target::Pod(name) => name == pod,
            Target::Node(_) => false,
            Target::Workload(kind, name) => could_select(kind, name, pod),
        };
        self.namespace.as_ref().is_none_or(|wanted| wanted == namespace)
            && (targets.is_empty() && self.units.is_empty() || targets.iter().any(could_be))
    }
}

/// A pod's name starts with its controller's, cut to fit. A Service can select any pod.
fn could_select(kind: &Resource, name: &str, pod: &str) -> bool {
    kind.kind == "Service" || pod.starts_with(name.get(..40).unwrap_or(name))
}

/// One selected container.
pub(super) struct Container<'a> {
    pub(super) namespace: &'a str,
    pub(super) pod: &'a str,
    pub(super) name: &'a str,
    pub(super) object: Option<&'a Object>,
}

pub(super) struct Selection<'a> {
    pub(super) query: &'a Logs,
    pub(super) containers: Vec<Container<'a>>,
    /// The nodes whose journals are meant. `Some` of none stands for all, and for every other log
    /// that belongs to no pod.
    pub(super) hosts: Option<Vec<&'a str>>,
    pub(super) names: NodeNames,
    pub(super) fetched: &'a Fetched,
}

impl<'a> Selection<'a> {
    pub(super) fn new(
        query: &'a Logs,
        targets: &[Target<'a>],
        container: Option<&'a str>,
        fetched: &'a Fetched,
        output: &mut Output,
    ) -> Result<Selection<'a>, Error> {
        let names = NodeNames::new(&fetched.objects);
        let mut selection = Selection { query, containers: vec![], hosts: None, names, fetched };
        let pods = selection.pods(targets, container, output)?;
        let is_one = pods.len() == 1 && !targets.is_empty();
        for pod in &pods {
            let names = match container {
                Some(name) => pod.containers().into_iter().filter(|own| *own == name).collect(),
                None if query.all_containers || query.merge || query.node.is_some() => {
                    pod.containers()
                }
                None => pod.default_containers(is_one, output)?,
            };
            let KnownPod { namespace, name: pod, object, .. } = *pod;
            let containers =
                names.into_iter().map(|name| Container { namespace, pod, name, object });
            selection.containers.extend(containers);
        }
        if let Some(name) =
            container.filter(|_| selection.containers.is_empty() && !pods.is_empty())
        {
            let known: SortedSet<&str> = pods.iter().flat_map(KnownPod::containers).collect();
            return Err(Error::Question(format!(
                "no container \"{name}\"; choose one of: {}",
                choices(known)
            )));
        }
        Ok(selection)
    }

    /// Finds the pods, and notes the hosts on the way.
    fn pods(
        &mut self,
        targets: &[Target<'a>],
        container: Option<&str>,
        output: &mut Output,
    ) -> Result<Vec<KnownPod<'a>>, Error> {
        let query = self.query;
        let known = known_pods(self.fetched, query.namespace.as_deref());
        let mut pods = Vec::new();
        for target in targets {
            match *target {
                Target::Node(name) => self.hosts.get_or_insert_default().push(name),
                Target::Pod(name) => pods.push(self.pod(name, &known)?),
                Target::Workload(kind, name) => {
                    pods.extend(self.pods_of(kind, name, &known, output)?)
                }
            }
        }
        if targets.is_empty() {
            self.fetched.check_namespace(query.namespace.as_deref())?;
            let is_narrowed =
                query.node.is_some() || !query.labels.is_empty() || !query.units.is_empty();
            if !is_narrowed && !query.merge && known.iter().any(|pod| !pod.logged.is_empty()) {
                return Err(Error::Question(
                    "name a pod or TYPE/NAME, or use -l, --node or --merge".into(),
                ));
            }
            let only_pods = query.namespace.is_some() || container.is_some() || query.previous;
            if !only_pods && query.labels.is_empty() {
                self.hosts = Some(query.node.as_deref().into_iter().collect());
            }
            pods = if query.units.is_empty() { known } else { Vec::new() };
        }
        pods.retain(|pod| {
            let node = self.names.of_pod(&self.fetched.objects, pod.namespace, pod.name);
            (query.labels.is_empty() || pod.object.is_some_and(|pod| query.labels.selects(pod)))
                && query
                    .node
                    .as_ref()
                    .is_none_or(|wanted| node.is_some_and(|n| self.is_host(n, wanted)))
        });
        if pods.is_empty() && self.hosts.is_none() {
            let unknown = query.node.as_deref().and_then(|node| self.unknown_node(node, []));
            return Err(
                unknown.unwrap_or(Error::Question("no pod in this input matches".to_owned()))
            );
        }
        Ok(pods)
    }

    fn pod(&self, name: &str, known: &[KnownPod<'a>]) -> Result<KnownPod<'a>, Error> {
        let named = known.iter().filter(|pod| pod.name == name).map(|pod| (pod.namespace, pod));
        self.only_one("pod", name, named, known.iter().map(|pod| pod.name)).cloned()
    }

    fn pods_of(
        &self,
        kind: &Resource,
        name: &str,
        known: &[KnownPod<'a>],
        output: &mut Output,
    ) -> Result<Vec<KnownPod<'a>>, Error> {
        let (query, what) = (self.query, kind.kind.to_lowercase());
        let all = kind.objects(&self.fetched.objects).iter();
        let all = all.filter(|o| query.namespace.as_ref().is_none_or(|n| **n == *o.namespace));
        let named = all.clone().filter(|o| *o.name == *name).map(|o| (&*o.namespace, o));
        let owner = self.only_one(&what, name, named, all.map(|o| &*o.name))?;
        let selector = LabelSelector::stored(owner.get("spec.selector"));
        let is_selected = |pod: &&KnownPod| {
            *pod.namespace == *owner.namespace
                && !selector.is_empty()
                && pod.object.is_some_and(|pod| selector.selects(pod))
                && could_select(kind, name, pod.name)
        };
        let mut pods: Vec<KnownPod> = known.iter().filter(is_selected).cloned().collect();
        if pods.is_empty() {
            let advice = format!("`events --for {what}/{name}` may say why");
            return Err(Error::Question(format!(
                "{what} \"{name}\" has no pod in this input; {advice}"
            )));
        }
        if pods.len() > 1 && !query.all_pods && !query.merge && query.node.is_none() {
            let is_running =
                |pod: &KnownPod| pod.object.is_some_and(|pod| Pod(pod).phase() == "Running");
            pods.order_by_key(|pod| (pod.logged.is_empty(), !is_running(pod)));
            let (count, first) = (pods.len(), pods[0].name);
            output.note(format!(
                "Found {count} pods, using pod/{first}; --all-pods or --merge shows all."
            ));
            pods.truncate(1);
        }
        Ok(pods)
    }

    /// The one thing of that name, given each with its namespace.
    fn only_one<'n, T>(
        &self,
        what: &str,
        name: &str,
        named: impl Iterator<Item = (&'n str, T)>,
        known: impl Iterator<Item = &'n str>,
    ) -> Result<T, Error> {
        let (namespaces, mut found): (Vec<_>, Vec<_>) = named.unzip();
        if found.len() > 1 {
            let namespaces = choices(namespaces);
            return Err(Error::Question(format!(
                "{what} \"{name}\" is in several namespaces; choose one with -n: {namespaces}"
            )));
        }
        self.fetched.check_namespace(self.query.namespace.as_deref())?;
        found.pop().ok_or_else(|| Error::missing(what, name, known))
    }

    /// Whether two names stand for one host.
    pub(super) fn is_host(&self, one: &str, other: &str) -> bool {
        let [one, other] = [one, other].map(|name| self.names.resolve(name).unwrap_or(name));
        let shortens =
            |short, long: &str| long.split_once('.').is_some_and(|(first, _)| first == short);
        one == other || shortens(one, other) || shortens(other, one)
    }

    /// The error for a name that is neither a Node's nor one of `hosts`.
    pub(super) fn unknown_node<'h>(
        &'h self,
        name: &str,
        hosts: impl IntoIterator<Item = &'h str>,
    ) -> Option<Error> {
        let objects = &self.fetched.objects;
        let nodes = objects.of("Node").iter().map(|node| &*node.name);
        let of_pods = objects.of("Pod").iter().map(|pod| Pod(pod).node());
        let known: SortedSet<&str> = nodes.chain(of_pods).chain(hosts).collect();
        (!known.iter().any(|known| self.is_host(known, name)))
            .then(|| Error::missing("node", name, known))
    }

    /// Tells whether a log is selected.
    pub(super) fn test(&self) -> impl Fn(&Origin) -> bool + Sync {
        let names = self.containers.iter().map(|own| (own.namespace, own.pod, own.name));
        let (names, has_hosts) = (names.collect::<SortedSet<_>>(), self.hosts.is_some());
        move |origin| match origin {
            Origin::Container { namespace, pod, container, .. } => {
                names.contains(&(namespace, pod, container))
            }
            _ => has_hosts,
        }
    }
}
