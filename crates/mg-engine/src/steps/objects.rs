//! Whether the input holds the objects that `get` or `describe` asks for.

use foldhash::{HashMap, HashSet};
use mg_cluster::{FieldSelector, LabelSelector};
use mg_index::catalogue::{self, Resource};
use mg_index::{Index, Object, Provenance};

use super::call::{Call, is_placeholder};

/// The kinds of an input, both those that the diagnosis read and those that it passed over.
pub(super) struct Holdings<'a> {
    index: &'a Index,
    /// The kinds of the objects that were read.
    read: Vec<Resource>,
    /// By plural and group.
    listed: HashMap<(&'a str, &'a str), Listed<'a>>,
}

/// The namespaces in which a resource has files. The empty one stands for the whole cluster.
#[derive(Default)]
struct Listed<'a> {
    read: HashSet<&'a str>,
    unread: HashSet<&'a str>,
}

/// What a call selects of one type.
pub(super) struct Selected<'a> {
    pub(super) kind: String,
    /// `None` if some of its files were not read.
    pub(super) objects: Option<Vec<&'a Object>>,
}

impl<'a> Holdings<'a> {
    pub(super) fn new(index: &'a Index) -> Self {
        let kinds = index.objects.kinds();
        let read = kinds.into_iter().map(|(kind, group)| Resource::of_kind(kind, group)).collect();
        let mut listed: HashMap<_, Listed> = HashMap::default();
        let paths = index.objects.collected().map(|path| (path, true));
        for (path, was_read) in
            paths.chain(index.bundle.unread.resources.iter().map(|p| (p, false)))
        {
            let own = listed.entry((&*path.plural, &*path.group)).or_default();
            if was_read { &mut own.read } else { &mut own.unread }.insert(&*path.namespace);
        }
        Holdings { index, read, listed }
    }

    pub(super) fn has_kind(&self, plural: &str) -> bool {
        self.read.iter().any(|kind| kind.plural == plural)
            || self.listed.keys().any(|(own, _)| *own == plural)
    }

    /// Narrows a call to the types that the input has, and returns what it selects. `None` if it
    /// would fail, or show nothing. To `get`, an empty list is an answer too.
    pub(super) fn select(&self, call: &mut Call, is_get: bool) -> Option<Vec<Selected<'a>>> {
        let arguments = std::mem::take(&mut call.arguments);
        let (first, names) = arguments.split_first()?;
        let mut selected = Vec::new();
        if first.contains('/') {
            for (word, name) in arguments.iter().filter_map(|argument| argument.split_once('/')) {
                let Some((word, found)) = self.of_type(word, &[name], call, is_get) else {
                    continue;
                };
                call.arguments.push(format!("{word}/{name}"));
                selected.push(found);
            }
        } else {
            // Where the name is not known, the reader has to look through them all anyway.
            let names: Vec<&str> =
                names.iter().map(String::as_str).filter(|name| !is_placeholder(name)).collect();
            let is_unnamed = names.len() + 1 < arguments.len();
            let types =
                first.split(',').filter_map(|word| self.of_type(word, &names, call, is_get));
            let words: Vec<String>;
            (words, selected) = types.filter(|own| !is_unnamed || own.1.kind != "Pod").unzip();
            call.arguments.push(words.join(","));
            call.arguments.extend(names.into_iter().map(str::to_owned));
        }
        (!selected.is_empty()).then_some(selected)
    }

    /// The word by which our command knows a type, and what is selected of it.
    fn of_type(
        &self,
        word: &str,
        names: &[&str],
        call: &mut Call,
        is_get: bool,
    ) -> Option<(String, Selected<'a>)> {
        let (word, resource) = self.resolve(word)?;
        let namespace = call.value("-n").filter(|_| !call.has("-A"));
        let labels: LabelSelector = call.value("-l").unwrap_or_default().parse().ok()?;
        let fields: FieldSelector =
            call.value("--field-selector").unwrap_or_default().parse().ok()?;
        let kind = format!("{}.{}", resource.kind, resource.group);
        let within = |namespace| self.index.objects.within(&kind, namespace);
        let scope = match namespace {
            Some(namespace) if within("").is_empty() => within(namespace),
            _ => self.index.objects.of(&kind),
        };
        let is_named = |object: &Object| names.is_empty() || names.contains(&&*object.name);
        // A pasted table has nothing more to show than the report has quoted.
        let is_whole = |object: &Object| {
            !matches!(object.provenance, Provenance::Table | Provenance::InstallerLog)
        };
        let objects: Vec<&Object> = (scope.iter())
            .filter(|o| is_named(o) && is_whole(o) && labels.selects(o) && fields.selects(o))
            .collect();

        let listed = self.listed.get(&(&*resource.plural, &*resource.group));
        let covers = |places: &HashSet<&str>| {
            namespace.map_or(!places.is_empty(), |namespace| places.contains(namespace))
        };
        let is_unread = listed.is_some_and(|listed| covers(&listed.unread));
        let is_listed = is_unread || listed.is_some_and(|listed| covers(&listed.read));
        let has_all = names.iter().all(|&name| objects.iter().any(|o| *o.name == *name));
        let is_list = names.is_empty() && labels.is_empty() && fields.is_empty();
        if !has_all || objects.is_empty() {
            if is_get && !has_all && (is_unread || is_listed && call.has("--ignore-not-found")) {
                // Only opening the list would tell, and that it is not there is an answer too.
                call.turn_on("--ignore-not-found");
            } else if !(is_list && (is_unread || is_get && is_listed && scope.is_empty())) {
                return None;
            }
        }
        Some((word, Selected { kind: resource.kind, objects: (!is_unread).then_some(objects) }))
    }

    fn resolve(&self, word: &str) -> Option<(String, Resource)> {
        let read = || self.read.iter().find(|kind| kind.answers_to(word));
        if let Some(known) = catalogue::find(word).or_else(read) {
            return Some((word.to_owned(), known.clone()));
        }
        // Of a kind without objects or unread, only the plural is known.
        let name = word.split('.').next()?;
        let plural = Resource::of_kind(name, "").plural;
        let candidates = self.listed.keys().filter(|(own, _)| *own == name || *own == plural);
        let mut resources = candidates.map(|&(plural, group)| Resource {
            plural: plural.to_owned(),
            ..Resource::of_kind(name, group)
        });
        resources.find(|own| own.answers_to(word)).map(|own| (own.full_name(), own))
    }
}
