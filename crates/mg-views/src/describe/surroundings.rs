//! What the input has around an object: its events, its pods and the time.

use foldhash::HashMap;
use mg_index::catalogue::Resource;
use mg_index::{Event, Object, Pod};
use mg_logs::Time;
use mg_query::age::age;
use mg_query::fetch::Fetched;
use mg_sort::{Order, SortedSet};

use super::sheet::{NONE, NOT_COLLECTED, Sheet, or};

pub(super) struct Surroundings<'a> {
    fetched: &'a Fetched,
    /// By the kind and name of what they are about, oldest first.
    events: HashMap<(&'a str, &'a str), Vec<Event<'a>>>,
    /// The namespaces and the files that have events.
    with_events: SortedSet<&'a str>,
}

impl<'a> Surroundings<'a> {
    pub(super) fn new(fetched: &'a Fetched) -> Self {
        let mut all: Vec<Event> = fetched.events().iter().map(Event).collect();
        all.order_by_cached_key(|event| crate::events::order(event.0));
        let mut events: HashMap<_, Vec<_>> = HashMap::default();
        for event in all {
            let (kind, _, name) = event.about();
            events.entry((kind, name)).or_default().push(event);
        }
        let places = fetched.events().iter().flat_map(|event| [&*event.namespace, &*event.path]);
        Surroundings { fetched, events, with_events: places.collect() }
    }

    pub(super) fn age(&self, time: Option<Time>) -> String {
        age(time, self.fetched.now)
    }

    /// The objects of a kind in a namespace. `None` if the input does not say whether there are any.
    pub(super) fn within(&self, kind: &str, namespace: &str) -> Option<&'a [Object]> {
        let objects = &self.fetched.objects;
        objects.was_collected(kind, Some(namespace)).then(|| objects.within(kind, namespace))
    }

    /// The objects of a kind that `owner` controls.
    pub(super) fn owned_by(&self, owner: &Object, kind: &str) -> Option<Vec<&'a Object>> {
        let is_owned = |object: &&Object| object.owner() == Some((&owner.kind, &owner.name));
        Some(self.within(kind, &owner.namespace)?.iter().filter(is_owned).collect())
    }

    pub(super) fn pods_on(&self, node: &str) -> Option<Vec<&'a Object>> {
        let objects = &self.fetched.objects;
        let pods = objects.of("Pod").iter().filter(|pod| Pod(pod).node() == node);
        objects.was_collected("Pod", None).then(|| pods.collect())
    }

    /// `Terminating (lasts 5m)`, if it has been asked to go.
    pub(super) fn terminating(&self, object: &Object) -> Option<String> {
        object.deleted().map(|since| format!("Terminating (lasts {})", self.age(Some(since))))
    }

    pub(super) fn write_events(&self, sheet: &mut Sheet, object: &Object) {
        let named = self.events.get(&(&*object.kind, &*object.name)).into_iter().flatten();
        let events: Vec<&Event> = named.filter(|event| is_about(**event, object)).collect();
        if events.is_empty() {
            // Events about what has no namespace are filed under `default`.
            let namespace = or(&object.namespace, "default");
            let is_known = self.fetched.has_list(&Resource::of_kind("Event", ""), Some(namespace))
                || [namespace, &object.path].iter().any(|place| self.with_events.contains(place));
            return sheet.field(0, "Events", if is_known { NONE } else { NOT_COLLECTED });
        }
        sheet.line(0, "Events:");
        sheet.line(1, "Type\tReason\tAge\tFrom\tMessage");
        sheet.line(1, "----\t------\t----\t----\t-------");
        for &event in events {
            let field = |path| event.0.get(path).str();
            let reporter = or(field("reportingComponent"), field("reportingController"));
            let (kind, from) = (field("type"), or(field("source.component"), reporter));
            let seen = crate::events::last_seen(event, self.fetched.now);
            let (reason, message) = (event.reason(), event.message().str().trim());
            sheet.line(1, format_args!("{kind}\t{reason}\t{seen}\t{from}\t{message}"));
        }
    }
}

/// Whether an event is about this object, and not about an earlier one of its name.
fn is_about(event: Event, object: &Object) -> bool {
    let uid = or(event.0.get("involvedObject.uid").str(), event.0.get("regarding.uid").str());
    // The kubelet knows its node by name, and a static pod by the hash of its file.
    let mirror = object.get("metadata.annotations").get("kubernetes.io/config.mirror");
    let own = object.get("metadata.uid").str();
    (object.namespace.is_empty() || event.about().1 == &*object.namespace)
        && (own.is_empty() || ["", own, mirror.str(), &object.name].contains(&uid))
}
