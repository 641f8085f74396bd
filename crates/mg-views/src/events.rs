//! `events`: what the cluster reported, in time order.

use mg_diagnosis::wording::suggest;
use mg_index::catalogue::{self, Resource};
use mg_index::{Event, Object};
use mg_logs::Time;
use mg_query::age::age;
use mg_query::fetch::{self, Fetch};
use mg_query::{Error, Output, QueryInput, Window, table};
use mg_sort::Order;

use crate::Format;
use crate::get::{event_object, event_source, in_namespace, not_collected};

/// Prints events, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Events {
    /// `None` stands for all.
    pub namespace: Option<String>,
    /// `TYPE/NAME`: only the events about this object.
    pub about: Option<String>,
    /// `Normal` or `Warning`, in any case. Empty for all.
    pub types: Vec<String>,
    /// An event that repeats is kept if any part of its run lies in the window.
    pub window: Window,
    /// `-o`
    pub format: Format,
    /// `--no-headers`
    pub no_headers: bool,
}

impl Events {
    /// Prints the events.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<(), Error> {
        let namespace = self.namespace.as_deref();
        let resource = Resource::of_kind("Event", "");
        let newer = Resource::of_kind("Event", "events.k8s.io");
        let filter =
            fetch::without(if self.format.is_table() { &["metadata.managedFields"] } else { &[] });
        let kinds = vec![(&resource, &filter), (&newer, &filter)];
        let fetched =
            Fetch { kinds, namespace, needs_now: true, ..Fetch::default() }.run(source, output)?;
        fetched.check_namespace(namespace)?;

        let all = fetched.events().iter();
        let mut events: Vec<_> =
            all.filter(|e| namespace.is_none_or(|n| *n == *e.namespace)).collect();
        let was_collected = !events.is_empty() || fetched.has_list(&resource, namespace);
        let advice = self.keep_about(&mut events)?;
        let period = self.window.place(fetched.now)?;
        events.retain(|&event| {
            let is_type = |wanted: &String| wanted.eq_ignore_ascii_case(event.get("type").str());
            (self.types.is_empty() || self.types.iter().any(is_type))
                && period.overlaps(Event(event).first(), Event(event).last())
        });
        events.order_by_cached_key(|event| order(event));

        if !was_collected {
            output.note(not_collected("events", &in_namespace(namespace)));
        } else if events.is_empty() {
            output.note(format!("No events found{}{advice}", in_namespace(namespace)));
        }
        if !self.format.is_table() {
            self.format.write(output.text, &events, false, self.no_headers)?;
        } else if !events.is_empty() {
            table::write(output.text, self.rows(&events, fetched.now), self.no_headers)?;
        }
        Ok(())
    }

    /// Applies `--for`. If that leaves nothing, the result offers the nearest objects.
    fn keep_about(&self, events: &mut Vec<&Object>) -> Result<String, Error> {
        let Some(about) = &self.about else { return Ok(String::new()) };
        let (word, name) = about.split_once('/').ok_or_else(|| {
            Error::Question(format!("--for takes TYPE/NAME, such as pod/{about}"))
        })?;
        let known = catalogue::find(word);
        let is_meant = |event: &&Object| {
            let (kind, _, own_name) = Event(event).about();
            // Many senders leave out the API version.
            let version = event.get("involvedObject.apiVersion").str();
            let group = version.rsplit_once('/').map(|(group, _)| group);
            own_name == name
                && match known {
                    Some(known) => known.kind == kind && group.is_none_or(|g| g == known.group),
                    None => Resource::of_kind(kind, group.unwrap_or_default()).answers_to(word),
                }
        };
        let mut advice = String::new();
        if !events.iter().any(is_meant) {
            let objects: Vec<String> = events.iter().map(|event| event_object(event)).collect();
            let typed = format!("{}/{name}", known.map_or(word, |known| &known.kind));
            advice = format!(" for {about}{}", suggest(&typed, objects.iter().map(String::as_str)));
        }
        events.retain(is_meant);
        Ok(advice)
    }

    fn rows(&self, events: &[&Object], now: Option<Time>) -> Vec<Vec<String>> {
        let headers =
            ["TIME", "NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "SOURCE", "MESSAGE"];
        let is_shown = |header: &str| match header {
            "NAMESPACE" => self.namespace.is_none(),
            "SOURCE" => matches!(self.format, Format::Wide),
            _ => true,
        };
        let cells = events.iter().map(|&object| {
            let event = Event(object);
            [
                event
                    .last()
                    .map_or("<unknown>".to_owned(), |time| format!("{:.0}", time.timestamp())),
                object.namespace.to_string(),
                last_seen(event, now),
                object.get("type").str().to_owned(),
                event.reason().to_owned(),
                event_object(object),
                event_source(object),
                // The cause is often on a later line, which `oc` would cut off.
                event.message().str().trim().lines().collect::<Vec<_>>().join(" "),
            ]
        });
        let shown = |row: [String; 8]| {
            row.into_iter()
                .zip(headers)
                .filter(|(_, header)| is_shown(header))
                .map(|(cell, _)| cell)
                .collect()
        };
        std::iter::once(headers.map(str::to_owned)).chain(cells).map(shown).collect()
    }
}

/// Most times are in whole seconds, and the resource version tells the order within one.
pub(crate) fn order(event: &Object) -> (Option<Time>, Option<u64>) {
    (Event(event).last(), event.get("metadata.resourceVersion").str().parse().ok())
}

/// `5m`, or `5m (x3 over 20m)`.
pub(crate) fn last_seen(event: Event, now: Option<Time>) -> String {
    match (age(event.last(), now), event.count()) {
        (last, 1) => last,
        (last, count) => format!("{last} (x{count} over {})", age(event.first(), now)),
    }
}
