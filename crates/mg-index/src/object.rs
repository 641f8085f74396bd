//! One API object, and how it is read from a document.

use std::cmp::Reverse;
use std::fmt::Display;
use std::ops::Deref;
use std::sync::Arc;

use mg_logs::Time;
use mg_yaml::{NodeId, Tree, Value, ValueBuilder};

use crate::kind::{KindName, ResourcePath};

/// What an object was made from. Of two with one identity, the earlier of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Provenance {
    /// The API server's YAML or JSON.
    Api,
    /// Another program's record, such as an alert or a failed unit.
    Record,
    /// `oc describe`, a row of events, or a fragment. It has only the fields that the text shows.
    Description,
    /// A row of an `oc get` table. It has only the fields that the table shows, and no times.
    Table,
    /// The installer's report. An operator has only the conditions that are not as they should be.
    InstallerLog,
}

/// The start of an object that is made from something else. Rules see its provenance as `synthesized`.
pub(crate) fn skeleton(
    provenance: Provenance,
    kind: &str,
    namespace: &str,
    name: &str,
) -> ValueBuilder {
    let version = match KindName::parse(kind).group.unwrap_or("") {
        "" => "v1".to_owned(),
        group @ "machine.openshift.io" => format!("{group}/v1beta1"),
        group => format!("{group}/v1"),
    };
    let source = match provenance {
        Provenance::Api | Provenance::Record => None,
        Provenance::Description => Some("describe"),
        Provenance::Table => Some("table"),
        Provenance::InstallerLog => Some("installer-log"),
    };
    ValueBuilder::map()
        .with("apiVersion", version)
        .with("kind", kind)
        .with("metadata.name", name)
        .with("metadata.namespace", Some(namespace).filter(|namespace| !namespace.is_empty()))
        .with("synthesized", source)
}

/// The start of an entry of `status.conditions`.
pub(crate) fn condition(kind: &str, status: &str) -> ValueBuilder {
    ValueBuilder::map().with("type", kind).with("status", status)
}

/// One API object, with the member that it was read from.
#[derive(Clone, Debug)]
pub struct Object {
    /// Its name.
    pub name: Arc<str>,
    common: Arc<CommonFields>,
    node: NodeId,
    /// Several passes ask every object for these, and most have none.
    conditions: Option<NodeId>,
}

/// The fields of an [`Object`] that its neighbours in a list have too.
#[derive(Debug)]
pub struct CommonFields {
    /// Such as `Pod`.
    pub kind: Arc<str>,
    /// The API group, empty for the core group.
    pub group: Arc<str>,
    /// Empty for a cluster-scoped object.
    pub namespace: Arc<str>,
    /// The member's whole path.
    pub path: Arc<str>,
    /// What it was made from.
    pub provenance: Provenance,
    tree: Arc<Tree>,
    /// How many items the list has that it is one of.
    list_length: usize,
}

impl CommonFields {
    pub(crate) fn scope(&self) -> (&str, &str, &str) {
        (&self.kind, &self.group, &self.namespace)
    }
}

impl Deref for Object {
    type Target = CommonFields;

    fn deref(&self) -> &CommonFields {
        &self.common
    }
}

impl Object {
    fn new(name: &str, common: Arc<CommonFields>, node: NodeId) -> Object {
        let conditions = common.tree.at(node).path("status.conditions").id();
        Object { name: name.into(), common, node, conditions }
    }

    /// Its `status.conditions`.
    pub(crate) fn condition_list(&self) -> Value<'_> {
        self.conditions.map_or(Value::ABSENT, |node| self.tree.at(node))
    }

    /// The object's fields.
    pub fn value(&self) -> Value<'_> {
        self.tree.at(self.node)
    }

    /// The field at a dotted path.
    pub fn get(&self, path: &str) -> Value<'_> {
        self.value().path(path)
    }

    /// The time at a dotted path.
    pub fn time(&self, path: &str) -> Option<Time> {
        time_of(self.get(path))
    }

    /// When it was created.
    pub fn created(&self) -> Option<Time> {
        self.time("metadata.creationTimestamp")
    }

    /// When it was asked to go away.
    pub fn deleted(&self) -> Option<Time> {
        self.time("metadata.deletionTimestamp")
    }

    /// One of its labels.
    pub fn label(&self, key: &str) -> Option<&str> {
        self.get("metadata.labels").get(key).as_str()
    }

    /// The kind and name of the object that controls it.
    pub fn owner(&self) -> Option<(&str, &str)> {
        let mut owners = self.get("metadata.ownerReferences").items();
        let first = owners.clone().next();
        let owner =
            owners.find(|owner| owner.get("controller").as_bool() == Some(true)).or(first)?;
        Some((owner.get("kind").str(), owner.get("name").str()))
    }

    /// An entry of another program's JSON, as an object of a kind of ours.
    pub(crate) fn from_entry(
        kind: &str,
        name: &str,
        entry: Tree,
        path: &Arc<str>,
    ) -> Option<Object> {
        let tree = Arc::new(entry);
        let (node, path) = (tree.root().id()?, Arc::clone(path));
        let (kind, group, namespace) = (kind.into(), "".into(), "".into());
        let common = CommonFields {
            kind,
            group,
            namespace,
            path,
            provenance: Provenance::Record,
            tree,
            list_length: 0,
        };
        Some(Object::new(name, Arc::new(common), node))
    }

    /// The object that began as a [`skeleton`].
    pub(crate) fn synthesized(
        tree: Tree,
        provenance: Provenance,
        path: &Arc<str>,
    ) -> Option<Object> {
        Object::read(tree, path, None, provenance).pop()
    }

    /// The objects of one document: a list, a bare sequence or a single object.
    pub(crate) fn all_in(
        tree: Tree,
        path: &Arc<str>,
        resource: Option<&ResourcePath>,
    ) -> Vec<Object> {
        Object::read(tree, path, resource, Provenance::Api)
    }

    fn read(
        tree: Tree,
        path: &Arc<str>,
        resource: Option<&ResourcePath>,
        provenance: Provenance,
    ) -> Vec<Object> {
        let tree = Arc::new(tree);
        let root = tree.root();
        let is_list = root.get("items").exists() && !root.path("metadata.name").exists();
        let list = if is_list { root.get("items") } else { root };
        let item_kind = root.get("kind").str().strip_suffix("List").filter(|kind| !kind.is_empty());
        let list_length = root.get("items").len();
        let mut objects: Vec<Object> = Vec::with_capacity(list_length.max(1));
        for value in list.items().chain((!is_list).then_some(root)) {
            let kind = value.get("kind").as_str().or(item_kind).or_else(|| resource?.kind());
            let name = value.path("metadata.name").str();
            let (Some(kind), Some(node), false) = (kind, value.id(), name.is_empty()) else {
                continue;
            };
            let group = match value
                .get("apiVersion")
                .as_str()
                .or(root.get("apiVersion").as_str().filter(|_| item_kind.is_some()))
            {
                // An empty part of real text is quicker to compare than `""`.
                Some(version) => &version[..version.rfind('/').unwrap_or(0)],
                None => resource
                    .map(|resource| &*resource.group)
                    .or(KindName::parse(kind).group)
                    .unwrap_or(""),
            };
            let namespace = value.path("metadata.namespace").str();
            let last = objects.last().map(|last| &last.common);
            let same = last.filter(|last| last.scope() == (kind, group, namespace));
            let common = same.cloned().unwrap_or_else(|| {
                Arc::new(CommonFields {
                    kind: kind.into(),
                    group: group.into(),
                    namespace: namespace.into(),
                    path: Arc::clone(path),
                    provenance,
                    tree: Arc::clone(&tree),
                    list_length,
                })
            });
            objects.push(Object::new(name, common, node));
        }
        objects
    }

    /// Whether the kind, group and namespace are the same.
    pub(crate) fn has_scope_of(&self, other: &Object) -> bool {
        Arc::ptr_eq(&self.common, &other.common) || self.scope() == other.scope()
    }

    /// Of two copies, the newer wins, and then the one in a file of its own or a shorter list.
    /// Of two rows in one text, the lower was printed later.
    pub(crate) fn preference(&self) -> impl Ord {
        let version: u64 = self.get("metadata.resourceVersion").str().parse().unwrap_or(0);
        (
            self.provenance,
            Reverse(version),
            self.list_length,
            &self.path,
            Reverse(self.value().line()),
        )
    }
}

/// The time that a string value holds.
pub fn time_of(value: Value) -> Option<Time> {
    Time::parse(value.as_str()?).filter(|time| time.has_year())
}

/// The paths of these fields in an object that stands alone, and in one that is an item of a list.
pub fn in_lists_too(fields: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    fields.into_iter().flat_map(|field| [field.to_string(), format!("items.{field}")]).collect()
}
