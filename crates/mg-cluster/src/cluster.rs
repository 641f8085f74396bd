//! An index, seen as a cluster at the time of its gather.

use std::sync::OnceLock;

use mg_diagnosis::Subject;
use mg_index::{Event, Index, Log, Node, Object, Objects};
use mg_logs::Time;

use crate::certificates::HeldCertificate;
use crate::references::References;
use crate::version::Version;

/// One cluster at the time of its gather.
pub struct Cluster<'a> {
    /// What was read.
    pub index: &'a Index,
    /// The objects of the index.
    pub objects: &'a Objects,
    /// The start of the gather. Everything was fetched later, so ages from it are never too long.
    pub now: Time,
    /// The end of the gather.
    pub end: Time,
    /// Where it stands in its install or update.
    pub version: Version<'a>,
    pub(crate) references: OnceLock<References<'a>>,
    pub(crate) node_events: OnceLock<Vec<(&'a str, Event<'a>)>>,
    pub(crate) presented: OnceLock<Vec<HeldCertificate<'a>>>,
}

impl<'a> Cluster<'a> {
    /// The cluster that an index describes.
    pub fn new(index: &'a Index) -> Cluster<'a> {
        let (now, end) =
            index.gathered.map_or((Time::UNDATED, Time::UNDATED), |run| (run.first, run.last));
        Cluster {
            index,
            objects: &index.objects,
            now,
            end,
            version: Version::new(&index.objects),
            references: OnceLock::new(),
            node_events: OnceLock::new(),
            presented: OnceLock::new(),
        }
    }

    /// The logs of a component, without the extracts, in which a silence means nothing.
    pub fn whole_logs(&self, component: &'static str) -> impl Iterator<Item = &'a Log> + use<'a> {
        self.index.logs.iter().filter(move |log| log.component == component && !log.is_extract())
    }

    /// The object of an entity, if it was collected.
    pub fn object(&self, subject: &Subject) -> Option<&'a Object> {
        self.objects.find(&subject.kind, &subject.namespace, &subject.name)
    }

    /// The Node of this name.
    pub fn node(&self, name: &str) -> Option<Node<'a>> {
        self.objects.find("Node", "", name).map(Node)
    }

    /// Every Node.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        self.objects.of("Node").iter().map(Node)
    }

    /// The node that a subject is, runs on or became. Empty if there is none.
    pub fn node_of<'s>(&self, subject: &'s Subject) -> &'s str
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
}
