//! Reads just the kinds and logs that a query needs, from any layout.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, Mutex};

use mg_diagnosis::wording::suggest;
use mg_index::{Clock, LogFile, Object, Objects, Origin, Reader, ResourcePath, in_lists_too, walk};
use mg_logs::{Framing, JournalLines, Time};
use mg_sort::SortedSet;
use mg_yaml::Filter;

use crate::catalogue::{self, Resource};
use crate::spool::{Spool, SpooledText, lock};
use crate::window::last_time;
use crate::{Error, Output, QueryInput};

/// The kinds whose newest time stands in for a `timestamp` file.
const CLOCKS: [(&str, &str); 3] =
    [("", "events"), ("", "nodes"), ("coordination.k8s.io", "leases")];

static CLOCK_FIELDS: LazyLock<Filter> = LazyLock::new(|| {
    only(&[
        "firstTimestamp",
        "lastTimestamp",
        "eventTime",
        "series",
        "status.conditions",
        "spec.renewTime",
    ])
});
static EVERYTHING: LazyLock<Filter> = LazyLock::new(Filter::all);

/// Keeps these fields of an object, alone or in a list, and those that identify it.
pub fn only(fields: &[&str]) -> Filter {
    let metadata = ["name", "namespace", "resourceVersion", "creationTimestamp"];
    let metadata = metadata.map(|field| format!("metadata.{field}"));
    let identity = metadata.iter().map(String::as_str).chain(["apiVersion", "kind"]);
    Filter::only(in_lists_too(identity.chain(fields.iter().copied())).iter().map(String::as_str))
}

/// Keeps all but these fields of an object, alone or in a list.
pub fn without(fields: &[&str]) -> Filter {
    Filter::all().without(in_lists_too(fields.iter().copied()).iter().map(String::as_str))
}

/// What to read.
#[derive(Default)]
pub struct Fetch<'a> {
    /// The first entry for a resource decides which of its fields are kept.
    pub kinds: Vec<(&'a Resource, &'a Filter)>,
    /// What to keep of every kind outside the catalogue. A short name can be looked up only in a
    /// definition, and that may be the last member to arrive.
    pub custom: Option<&'a Filter>,
    /// The one namespace to read, or all.
    pub namespace: Option<&'a str>,
    /// Where to keep logs, and which.
    pub logs: Option<(&'a Spool, &'a LogChoice<'a>)>,
    /// Whether the answer depends on the time of the gather.
    pub needs_now: bool,
}

/// Says whether a log is wanted.
pub type LogChoice<'a> = dyn Fn(&Origin) -> bool + Sync + 'a;

/// What was read.
pub struct Fetched {
    /// The objects.
    pub objects: Objects,
    pub(crate) logs: Vec<StoredLog>,
    /// When the gather ended, or else the newest time in what was read.
    pub now: Option<Time>,
    /// What `now` comes from. Logs that are read later may move it.
    pub(crate) clock: Clock,
    /// What the paths showed.
    pub seen: Seen,
}

/// What the paths showed to exist, whether it was read or not.
#[derive(Default)]
pub struct Seen {
    pub(crate) namespaces: BTreeSet<String>,
    /// Plural and group.
    pub resources: BTreeSet<(String, String)>,
    pub(crate) logs: BTreeSet<Origin>,
}

/// A log that waits in the spool.
pub(crate) struct StoredLog {
    pub(crate) path: Arc<str>,
    pub(crate) origin: Origin,
    pub(crate) framing: Framing,
    pub(crate) pieces: Vec<SpooledText>,
    pub(crate) bytes: usize,
    pub(crate) last: Option<Time>,
}

impl Fetch<'_> {
    /// Reads it.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<Fetched, Error> {
        let pass = |fetch, clocks| {
            let reader = Pass { fetch, clocks, seen: Mutex::default() };
            let walked = walk(source.inputs, source.settings, &reader)?;
            Ok::<_, Error>((walked, std::mem::take(&mut *lock(&reader.seen))))
        };
        // Most inputs have a timestamp file, so the clocks are read up front only from a pipe.
        let (walked, mut seen) = pass(self, self.needs_now && !source.can_reread())?;
        output.warn_of(&walked.bundle.problems);
        let mut clock = Clock::new(&walked.bundle.stamps, &walked.objects);
        let nothing_else = Fetch::default();
        if !clock.is_stamped() && self.needs_now && source.can_reread() {
            clock = clock.with(&pass(&nothing_else, true)?.0.objects);
        }
        let now = clock.now(walked.logs.iter().filter_map(|log| log.last));
        let namespaces: SortedSet<&str> = walked.objects.iter().map(|o| &*o.namespace).collect();
        seen.namespaces.extend(namespaces.into_iter().map(str::to_owned));
        let (objects, logs) = (walked.objects, walked.logs);
        Ok(Fetched { objects, logs, now, clock, seen })
    }
}

impl Fetched {
    /// The two API groups are two views of the same events.
    pub fn events(&self) -> &[Object] {
        let older = Some(self.objects.of("Event")).filter(|all| !all.is_empty());
        older.unwrap_or_else(|| self.objects.of("Event.events.k8s.io"))
    }

    /// Whether the input has a list of this resource, which may be empty.
    pub fn has_list(&self, resource: &Resource, namespace: Option<&str>) -> bool {
        self.objects.collected().any(|listed| {
            resource.is(&listed.group, &listed.plural)
                && namespace
                    .is_none_or(|name| listed.namespace.is_empty() || listed.namespace == name)
        })
    }

    /// Fails for a namespace of which the input has nothing at all.
    pub fn check_namespace(&self, namespace: Option<&str>) -> Result<(), Error> {
        let known = &self.seen.namespaces;
        match namespace.filter(|&name| !known.contains(name)) {
            None => Ok(()),
            Some(name) => Err(Error::Question(format!(
                "namespace \"{name}\" was not collected, or does not exist{}",
                suggest(name, known.iter().map(String::as_str))
            ))),
        }
    }
}

struct Pass<'a> {
    fetch: &'a Fetch<'a>,
    clocks: bool,
    seen: Mutex<Seen>,
}

impl Pass<'_> {
    /// The filter for objects in this place. No plural stands for any in the group.
    fn filter(&self, group: &str, plural: Option<&str>, namespace: &str) -> Option<&Filter> {
        let Fetch { kinds, custom, .. } = self.fetch;
        let is = |own: (&str, &str)| own.0 == group && plural.is_none_or(|plural| plural == own.1);
        let asked = kinds.iter().find(|(kind, _)| is((&kind.group, &kind.plural)));
        let is_custom = || {
            plural
                .is_none_or(|plural| !catalogue::known().iter().any(|kind| kind.is(group, plural)))
        };
        (asked.map(|(_, filter)| *filter).or_else(|| custom.filter(|_| is_custom())))
            .filter(|_| self.is_inside(namespace))
            .or_else(|| (self.clocks && CLOCKS.into_iter().any(is)).then(|| &*CLOCK_FIELDS))
    }

    fn is_inside(&self, namespace: &str) -> bool {
        namespace.is_empty() || self.fetch.namespace.is_none_or(|wanted| wanted == namespace)
    }

    fn see_namespace(&self, namespace: &str) {
        let known = &mut lock(&self.seen).namespaces;
        if !known.contains(namespace) {
            known.insert(namespace.to_owned());
        }
    }
}

impl Reader for Pass<'_> {
    type Log = StoredLog;

    fn objects(&self, listed: Option<&ResourcePath>) -> Option<&Filter> {
        let Some(ResourcePath { group, plural, namespace }) = listed else {
            let any = self.clocks || self.fetch.custom.is_some() || !self.fetch.kinds.is_empty();
            return any.then(|| &*EVERYTHING);
        };
        self.see_namespace(namespace);
        lock(&self.seen).resources.insert((plural.clone(), group.clone()));
        self.filter(group, Some(plural), namespace)
    }

    fn wants_log(&self, origin: &Origin) -> bool {
        let Some((_, wanted)) = self.fetch.logs else { return false };
        lock(&self.seen).logs.insert(origin.clone());
        if let Origin::Container { namespace, .. } = origin {
            self.see_namespace(namespace);
        }
        wanted(origin)
    }

    fn log(&self, file: LogFile) -> StoredLog {
        let LogFile { path, origin, framing, pieces, .. } = file;
        let path = Arc::clone(path);
        let mut log = StoredLog { path, origin, framing, pieces: vec![], bytes: 0, last: None };
        let mut keep = |piece: &[u8]| {
            log.pieces.extend(self.fetch.logs.map(|(spool, _)| spool.store(piece)));
            log.bytes += piece.len();
            log.last = last_time(piece, framing).or(log.last);
        };
        let (mut is_first, mut journal) = (framing == Framing::Journal, None);
        pieces(&mut |piece| {
            if std::mem::take(&mut is_first) {
                journal = JournalLines::needed_for(piece);
            }
            match &mut journal {
                Some(journal) => keep(&journal.feed(piece)),
                None => keep(piece),
            }
        });
        journal.into_iter().for_each(|journal| keep(&journal.finish()));
        log
    }

    /// Only `oc adm inspect` spreads a cluster over thousands of directories. Its shapes are
    /// matched at the end of the path, so that the root can lie at any depth.
    fn wants_directory(&self, path: &str) -> bool {
        let has = |group, plural, namespace| {
            let group = if group == "core" { "" } else { group };
            self.filter(group, plural, namespace).is_some()
        };
        let logs_of = |namespace| self.fetch.logs.is_some() && self.is_inside(namespace);
        match path.split('/').collect::<Vec<_>>()[..] {
            [.., "namespaces", namespace, "pods", _, _] => logs_of(namespace),
            [.., "namespaces", namespace, "pods"] => {
                self.see_namespace(namespace);
                logs_of(namespace) || has("", Some("pods"), namespace)
            }
            [.., "namespaces", namespace, group] if is_group(group) => {
                self.see_namespace(namespace);
                has(group, None, namespace)
            }
            [.., "cluster-scoped-resources", group, plural] if is_group(group) => {
                has(group, Some(plural), "")
            }
            _ => true,
        }
    }

    fn whole_lines(&self) -> bool {
        true
    }
}

/// Tells an API group from a gather that someone filed under a directory called `namespaces`.
fn is_group(name: &str) -> bool {
    ["core", "apps", "batch", "autoscaling", "policy"].contains(&name)
        || [".io", ".com", ".org"].iter().any(|suffix| name.ends_with(suffix))
}
