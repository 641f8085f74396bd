//! All API objects, each once, and how to find them.

use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use mg_sort::{Order, SortedSet};

use crate::catalogue::Resource;
use crate::kind::{KindName, ResourcePath};
use crate::object::{Object, Provenance};

/// All objects, by kind, namespace and name.
#[derive(Debug, Default)]
pub struct Objects {
    all: Vec<Object>,
    sections: HashMap<String, Section>,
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
        Objects { sections: sections(&all), all, collected }
    }

    /// The objects of a kind, named as [`KindName::parse`] takes it, by namespace and name.
    pub fn of(&self, kind: &str) -> &[Object] {
        self.sections.get(kind).map_or(&[], |section| &self.all[section.all.clone()])
    }

    /// The objects of a kind in one namespace.
    pub fn within(&self, kind: &str, namespace: &str) -> &[Object] {
        let range = self.sections.get(kind).and_then(|section| match namespace.is_empty() {
            true => Some(&section.cluster_scoped),
            false => section.by_namespace.get(namespace),
        });
        range.map_or(&[], |range| &self.all[range.clone()])
    }

    /// The kinds that have objects, each with its group.
    pub fn kinds(&self) -> SortedSet<(&str, &str)> {
        let firsts = self.sections.values().map(|section| &self.all[section.all.start]);
        firsts.map(|object| (&*object.kind, &*object.group)).collect()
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

/// Where the objects are that one name of a kind stands for.
#[derive(Clone, Debug)]
struct Section {
    all: Range<usize>,
    /// These two hold only the first group, if the name fits several.
    cluster_scoped: Range<usize>,
    by_namespace: Arc<HashMap<Arc<str>, Range<usize>>>,
}

impl Section {
    /// For objects of one kind and group, of which the first is at `start`.
    fn new(objects: &[Object], start: usize) -> Section {
        let (mut cluster_scoped, mut by_namespace, mut end) = (0..0, HashMap::default(), start);
        for same in objects.chunk_by(Object::has_scope_of) {
            let range = end..end + same.len();
            end = range.end;
            match &same[0].namespace {
                namespace if namespace.is_empty() => cluster_scoped = range,
                namespace => _ = by_namespace.insert(Arc::clone(namespace), range),
            }
        }
        Section { all: start..end, cluster_scoped, by_namespace: Arc::new(by_namespace) }
    }
}

/// The sections of sorted objects, under each name that [`KindName::parse`] takes.
fn sections(all: &[Object]) -> HashMap<String, Section> {
    let (mut sections, mut start) = (HashMap::<String, Section>::default(), 0);
    for same in all.chunk_by(|a, b| a.has_scope_of(b) || a.kind == b.kind && a.group == b.group) {
        let ((kind, group, _), section) = (same[0].scope(), Section::new(same, start));
        start = section.all.end;
        if KindName::parse(kind).matches(kind, group) {
            sections.entry(kind.to_owned()).or_insert_with(|| section.clone()).all.end = start;
        }
        sections.insert(format!("{kind}.{group}"), section);
    }
    sections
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
