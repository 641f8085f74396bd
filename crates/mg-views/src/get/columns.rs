//! The columns of each kind. The API server computes them, so no gather has them.

mod known;

use mg_index::catalogue::Resource;
use mg_index::{Event, Object, Objects, Provenance, time_of};
use mg_logs::Time;
use mg_query::age::age;
use mg_yaml::Value;

use super::cells;
use super::format::typed_name;
use super::resolve;
use crate::JsonPath;
use crate::jsonpath::text_of;

type Cell = Box<dyn Fn(&Object, Option<Time>) -> String>;

pub(super) struct Column {
    pub(super) header: String,
    pub(super) is_wide: bool,
    cell: Cell,
}

impl Column {
    pub(super) fn text(&self, object: &Object, now: Option<Time>) -> String {
        // A pasted table has ages, and no times to count them from.
        match (object.provenance, &*self.header) {
            (Provenance::Table, "AGE") => cells::or(object.get("age").str(), "<unknown>"),
            (Provenance::Table, "SINCE") => object.get("since").str().to_owned(),
            _ => (self.cell)(object, now),
        }
    }

    pub(super) fn namespace() -> Column {
        plain("NAMESPACE", |object| object.namespace.to_string())
    }

    pub(super) fn labels() -> Column {
        plain("LABELS", |object| cells::selector(object.get("metadata.labels")))
    }

    pub(super) fn label(key: &str) -> Column {
        let (header, key) = (key.rsplit('/').next().unwrap_or(key), key.to_owned());
        plain(header, move |object| object.get("metadata.labels").get(&key).str().to_owned())
    }

    /// Makes the NAME column tell the kind too, for output that has several.
    pub(super) fn name_with_kind(&mut self) {
        if self.header == "NAME" {
            self.cell = Box::new(|object, _| typed_name(object));
        }
    }

    fn wide(self) -> Column {
        Column { is_wide: true, ..self }
    }
}

fn timed(header: &str, cell: impl Fn(&Object, Option<Time>) -> String + 'static) -> Column {
    Column { header: header.to_uppercase(), is_wide: false, cell: Box::new(cell) }
}

fn plain(header: &str, cell: impl Fn(&Object) -> String + 'static) -> Column {
    timed(header, move |object, _| cell(object))
}

/// A column made from the first value at a JSONPath. One that cannot be read finds nothing.
fn at(header: &str, path: &str, cell: impl Fn(Value, Option<Time>) -> String + 'static) -> Column {
    let path: Option<JsonPath> = path.parse().ok();
    timed(header, move |object, now| {
        cell(path.as_ref().map_or(Value::ABSENT, |path| path.first(object.value())), now)
    })
}

fn made(header: &str, path: &str, cell: fn(Value) -> String) -> Column {
    at(header, path, move |value, _| cell(value))
}

fn field(header: &str, path: &str) -> Column {
    made(header, path, text_of)
}

fn field_or(header: &str, path: &str, otherwise: &'static str) -> Column {
    at(header, path, move |value, _| cells::or(value.str(), otherwise))
}

fn count(header: &str, path: &str) -> Column {
    field_or(header, path, "0")
}

fn since(header: &str, path: &str) -> Column {
    at(
        header,
        path,
        |value, now| if value.exists() { age(time_of(value), now) } else { String::new() },
    )
}

fn condition(kind: &str, key: &str) -> String {
    format!(".status.conditions[?(@.type=='{kind}')].{key}")
}

fn status(kind: &str) -> Column {
    field(kind, &condition(kind, "status"))
}

fn created() -> Column {
    timed("AGE", |object, now| age(object.created(), now))
}

/// Whether a CustomResourceDefinition in the input decides the columns. The API server adds to
/// those of ClusterOperators.
pub(super) fn may_be_defined(resource: &Resource) -> bool {
    resource.group.contains('.')
        && !resource.group.ends_with(".k8s.io")
        && resource.kind != "ClusterOperator"
}

/// The columns of a resource that was asked for as `word`.
pub(super) fn of(resource: &Resource, word: &str, objects: &Objects) -> Vec<Column> {
    let name = plain("NAME", cells::name);
    let is_known = mg_index::catalogue::find(word).is_some();
    let definition =
        resolve::definition(resource, objects).filter(|_| !is_known || may_be_defined(resource));
    let others = match definition {
        Some(definition) => defined(definition, resource.objects(objects).first()),
        None if resource.is("", "events") => return events(name),
        None if resource.is("", "alerts") => return alerts(),
        None if resource.is("", "namespaces") && word.starts_with("project") => vec![
            field("DISPLAY NAME", ".metadata.annotations['openshift.io/display-name']"),
            field("STATUS", ".status.phase"),
        ],
        None if is_known => known::columns(&resource.kind),
        None => Vec::new(),
    };
    let others = if others.is_empty() { vec![created()] } else { others };
    std::iter::once(name).chain(others).collect()
}

/// The printer columns of the version in which the objects were stored.
fn defined(definition: &Object, example: Option<&Object>) -> Vec<Column> {
    let version = example.and_then(|object| object.get("apiVersion").str().rsplit('/').next());
    let mut versions = definition.get("spec.versions").items();
    let version = versions.clone().find(|v| v.get("name").as_str() == version).or(versions.next());
    let own = version.unwrap_or_default().get("additionalPrinterColumns");
    let columns = if own.exists() { own } else { definition.get("spec.additionalPrinterColumns") };
    let column = |column: Value| {
        let path = column.get("jsonPath").as_str().unwrap_or(column.get("JSONPath").str());
        let make = if column.get("type").str() == "date" { since } else { field };
        let is_wide = column.get("priority").as_i64().is_some_and(|priority| priority > 0);
        Column { is_wide, ..make(column.get("name").str(), path) }
    };
    columns.items().map(column).collect()
}

/// Alerts are no API objects, but the entries of Prometheus's answer.
fn alerts() -> Vec<Column> {
    vec![
        field("ALERT", ".labels.alertname"),
        field("NAMESPACE", ".labels.namespace"),
        field("SEVERITY", ".labels.severity"),
        field("STATE", ".state"),
        since("SINCE", ".activeAt"),
    ]
}

fn events(name: Column) -> Vec<Column> {
    vec![
        timed("LAST SEEN", |event, now| age(Event(event).last(), now)),
        field("TYPE", ".type"),
        field("REASON", ".reason"),
        plain("OBJECT", cells::event_object),
        field("SUBOBJECT", ".involvedObject.fieldPath").wide(),
        plain("SOURCE", cells::event_source).wide(),
        plain("MESSAGE", |event| Event(event).message().str().trim().to_owned()),
        timed("FIRST SEEN", |event, now| age(Event(event).first(), now)).wide(),
        plain("COUNT", |event| Event(event).count().to_string()).wide(),
        name.wide(),
    ]
}
