//! API objects, each once.

use std::cmp::Reverse;
use std::fmt::Display;
use std::ops::{Deref, Range};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use mg_logs::Time;
use mg_sort::{Order, SortedSet};
use mg_yaml::{NodeId, Tree, Value, ValueBuilder};

use crate::catalogue::Resource;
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
}

impl CommonFields {
    fn scope(&self) -> (&str, &str, &str) {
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
        let common =
            CommonFields { kind, group, namespace, path, provenance: Provenance::Record, tree };
        Some(Object { name: name.into(), common: Arc::new(common), node })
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
        let mut objects: Vec<Object> = Vec::new();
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
                })
            });
            objects.push(Object { name: name.into(), common, node });
        }
        objects
    }

    /// Whether the kind, group and namespace are the same.
    fn has_scope_of(&self, other: &Object) -> bool {
        Arc::ptr_eq(&self.common, &other.common) || self.scope() == other.scope()
    }

    /// Of two copies, the newer wins, and then the one in a file of its own or a shorter list.
    /// Of two rows in one text, the lower was printed later.
    fn preference(&self) -> impl Ord {
        let version: u64 = self.get("metadata.resourceVersion").str().parse().unwrap_or(0);
        let size = self.tree.root().get("items").len();
        (self.provenance, Reverse(version), size, &self.path, Reverse(self.value().line()))
    }
}

/// Sorts by kind, group and namespace. Neighbours mostly have the same, so whole runs are sorted.
fn order_by_scope(objects: &mut Vec<Object>) {
    let lengths: Vec<usize> = objects.chunk_by(Object::has_scope_of).map(<[_]>::len).collect();
    let mut rest = objects.drain(..);
    let mut runs: Vec<Vec<Object>> =
        lengths.into_iter().map(|length| rest.by_ref().take(length).collect()).collect();
    drop(rest);
    runs.order_by(|a, b| a[0].scope().cmp(&b[0].scope()));
    runs.into_iter().for_each(|run| objects.extend(run));
}

/// A table of one namespace does not say which, so its row yields to any object of the same name.
fn drop_rows_without_namespace(objects: &mut Vec<Object>) {
    let is_homeless =
        |object: &Object| object.provenance == Provenance::Table && object.namespace.is_empty();
    if objects.iter().any(is_homeless) {
        let housed = objects.iter().filter(|object| !object.namespace.is_empty());
        let key = |object: &Object| (Arc::clone(&object.kind), Arc::clone(&object.name));
        let names: HashSet<_> = housed.map(key).collect();
        objects.retain(|object| !is_homeless(object) || !names.contains(&key(object)));
    }
}

/// The run of `sorted` whose `key` is `wanted`.
fn equal_range<'o>(sorted: &'o [Object], key: fn(&Object) -> &str, wanted: &str) -> &'o [Object] {
    // The C library compares an empty string very slowly on some processors.
    let order = |object: &Object| match key(object) {
        own if own.is_empty() || wanted.is_empty() => own.len().cmp(&wanted.len()),
        own => own.cmp(wanted),
    };
    let from_first = &sorted[sorted.partition_point(|object| order(object).is_lt())..];
    &from_first[..from_first.partition_point(|object| order(object).is_eq())]
}

fn of_group<'o>(of_kind: &'o [Object], group: &str) -> &'o [Object] {
    let is_of_it = |object: &Object| object.group.bytes().eq(group.bytes());
    // Nearly every kind is in one group only.
    match of_kind.first().is_some_and(is_of_it) && of_kind.last().is_some_and(is_of_it) {
        true => of_kind,
        false => equal_range(of_kind, |object| &object.group, group),
    }
}

/// The time that a string value holds.
pub fn time_of(value: Value) -> Option<Time> {
    Time::parse(value.as_str()?).filter(|time| time.has_year())
}

/// All objects, by kind, namespace and name.
#[derive(Debug, Default)]
pub struct Objects {
    all: Vec<Object>,
    by_kind: HashMap<Arc<str>, Range<usize>>,
    collected: SortedSet<ResourcePath>,
}

impl Objects {
    pub(crate) fn new(mut all: Vec<Object>, collected: SortedSet<ResourcePath>) -> Objects {
        order_by_scope(&mut all);
        for same in all.chunk_by_mut(Object::has_scope_of) {
            same.order_by(|a, b| {
                a.name.cmp(&b.name).then_with(|| a.preference().cmp(&b.preference()))
            });
        }
        all.dedup_by(|a, b| a.name == b.name && a.has_scope_of(b));
        drop_rows_without_namespace(&mut all);
        let (mut by_kind, mut start) = (HashMap::default(), 0);
        for same in all.chunk_by(|a, b| a.kind == b.kind) {
            by_kind.insert(Arc::clone(&same[0].kind), start..start + same.len());
            start += same.len();
        }
        Objects { all, by_kind, collected }
    }

    /// The objects of a kind, named as [`KindName::parse`] takes it, by namespace and name.
    pub fn of(&self, kind: &str) -> &[Object] {
        let name = KindName::parse(kind);
        let all = self.by_kind.get(name.kind).map_or(&[][..], |range| &self.all[range.clone()]);
        name.group.map_or(all, |group| of_group(all, group))
    }

    /// The objects of a kind in one namespace.
    pub fn within(&self, kind: &str, namespace: &str) -> &[Object] {
        let all = self.of(kind);
        let all = all.first().map_or(all, |first| of_group(all, &first.group));
        equal_range(all, |object| &object.namespace, namespace)
    }

    /// One object.
    pub fn find(&self, kind: &str, namespace: &str, name: &str) -> Option<&Object> {
        let all = self.within(kind, namespace);
        all.binary_search_by(|object| (*object.name).cmp(name)).ok().map(|index| &all[index])
    }

    /// Every object.
    pub fn iter(&self) -> impl Iterator<Item = &Object> {
        self.all.iter()
    }

    /// The lists and directories that were read, empty ones included.
    pub fn collected(&self) -> impl Iterator<Item = &ResourcePath> {
        self.collected.iter()
    }

    /// Whether the input has objects of this kind, or says that there are none.
    pub fn was_collected(&self, kind: &str, namespace: Option<&str>) -> bool {
        let found =
            namespace.map_or_else(|| self.of(kind), |namespace| self.within(kind, namespace));
        !found.is_empty() || {
            let name = KindName::parse(kind);
            let plural = name.plural();
            self.collected.iter().any(|resource| {
                let covers = namespace.is_none_or(|wanted| {
                    resource.namespace.is_empty() || resource.namespace == wanted
                });
                resource.plural == plural
                    && covers
                    && name.group.is_none_or(|group| group == resource.group)
            })
        }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.all.len()
    }
}

impl Resource {
    /// Its objects, and never those of a namesake in another group.
    pub fn objects<'a>(&self, objects: &'a Objects) -> &'a [Object] {
        objects.of(&format!("{}.{}", self.kind, self.group))
    }
}

/// The paths of these fields in an object that stands alone, and in one that is an item of a list.
pub fn in_lists_too(fields: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    fields.into_iter().flat_map(|field| [field.to_string(), format!("items.{field}")]).collect()
}
