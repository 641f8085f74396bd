//! `get`: objects by kind and name.

mod cells;
mod columns;
mod format;
mod resolve;
mod sort;

use mg_index::catalogue::{self, Resource};
use mg_index::{Object, Provenance};
use mg_query::fetch::{self, Fetch, Fetched};
use mg_query::{Error, FieldSelector, LabelSelector, Output, QueryInput, choices, table};
use mg_sort::Order;
use mg_yaml::Filter;

pub(crate) use cells::{
    access_modes, claim_capacity, event_object, event_source, first_three, host_and_port,
    reference, storage_class,
};
pub use format::Format;
pub(crate) use resolve::{DEFINITION_FIELDS, Request, requests};
pub(crate) use sort::storage_key;

use crate::JsonPath;
use columns::Column;

/// Most of the bytes of the built-in kinds, and in none of their columns.
const BULK: [&str; 11] = [
    "metadata.managedFields",
    "spec.containers.env",
    "spec.containers.command",
    "spec.containers.args",
    "spec.containers.volumeMounts",
    "spec.volumes",
    "spec.template.spec.containers.env",
    "spec.template.spec.containers.command",
    "spec.template.spec.volumes",
    "spec.install",
    "status.images",
];

/// Prints objects, as `oc get` does.
#[derive(Clone, Debug, Default)]
pub struct Get {
    /// `TYPE[,TYPE] [NAME...]` or `TYPE/NAME...`.
    pub arguments: Vec<String>,
    /// `None` stands for all.
    pub namespace: Option<String>,
    /// `-l`
    pub labels: LabelSelector,
    /// `--field-selector`
    pub fields: FieldSelector,
    /// `--sort-by`
    pub sort_by: Option<JsonPath>,
    /// `-o`
    pub format: Format,
    /// `--show-labels`
    pub show_labels: bool,
    /// `-L`: labels that get a column each.
    pub label_columns: Vec<String>,
    /// `--no-headers`
    pub no_headers: bool,
    /// `--show-managed-fields=false`
    pub hide_managed_fields: bool,
    /// `--ignore-not-found`
    pub ignore_not_found: bool,
}

/// The selected objects of one resource.
pub(crate) struct Section<'a> {
    request: &'a Request,
    pub(crate) resource: Resource,
    pub(crate) objects: Vec<&'a Object>,
}

/// What a call selects.
pub(crate) struct Found<'a> {
    pub(crate) sections: Vec<Section<'a>>,
    /// About the first name that the input lacks.
    pub(crate) missing: Option<Error>,
}

impl Get {
    /// Prints what it finds, and then fails if an object that was named is missing.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<(), Error> {
        let requests = resolve::requests(&self.arguments)?;
        let fetched = self.fetch(&requests, source, output)?;
        let Found { sections, missing } = self.find(&requests, &fetched, output)?;
        let objects: Vec<&Object> = sections.iter().flat_map(|s| &s.objects).copied().collect();
        let is_one = matches!(&requests[..], [request] if request.names.len() == 1);
        if self.format.is_table() {
            self.write_tables(&sections, &fetched, output)?;
        } else if matches!(self.format, Format::JsonPath(_)) {
            let mut text = Vec::new();
            self.format.write(&mut text, &objects, is_one, self.no_headers)?;
            if text.is_empty() && !objects.is_empty() {
                output.note("That field is not set.");
            }
            output.text.write_all(&text)?;
        } else {
            self.format.write(output.text, &objects, is_one, self.no_headers)?;
        }
        missing.map_or(Ok(()), Err)
    }

    /// Selects the objects, and notes what is absent. Fails if nothing that was named is there.
    pub(crate) fn find<'a>(
        &self,
        requests: &'a [Request],
        fetched: &'a Fetched,
        output: &mut Output,
    ) -> Result<Found<'a>, Error> {
        let (mut sections, mut missing) = (Vec::new(), None);
        for request in requests {
            let resource = resolve::resource(&request.word, fetched, output)?;
            let objects = self.select(request, &resource, fetched, &mut missing);
            sections.push(Section { request, resource, objects });
        }
        let objects: Vec<&Object> = sections.iter().flat_map(|s| &s.objects).copied().collect();
        if objects.is_empty() {
            // As in `oc`, a namespace means nothing to a cluster-scoped kind.
            let is_global = |section: &Section| {
                section.resource.objects(&fetched.objects).iter().any(|o| o.namespace.is_empty())
            };
            if !sections.iter().all(is_global) {
                fetched.check_namespace(self.namespace.as_deref())?;
            }
            if let Some(error) = missing {
                return Err(error);
            }
        }
        self.explain_absence(&sections, fetched, output);
        if objects
            .iter()
            .any(|o| matches!(o.provenance, Provenance::Table | Provenance::InstallerLog))
        {
            output.note("Rebuilt from a pasted table or an installer log: fields that it left out are empty.");
        }
        Ok(Found { sections, missing })
    }

    fn fetch(
        &self,
        requests: &[Request],
        source: &QueryInput,
        output: &mut Output,
    ) -> Result<Fetched, Error> {
        let known: Vec<_> = requests.iter().filter_map(|r| catalogue::find(&r.word)).collect();
        let any_custom = known.len() < requests.len();
        let is_brief = self.format.is_table() || matches!(self.format, Format::Name);
        let filter = match is_brief && self.sort_by.is_none() && self.fields.is_empty() {
            true if !any_custom => fetch::without(&BULK),
            false if !self.hide_managed_fields => Filter::all(),
            _ => fetch::without(&["metadata.managedFields"]),
        };
        let definition = fetch::only(&resolve::DEFINITION_FIELDS);
        let mut kinds: Vec<_> = known.iter().map(|&resource| (resource, &filter)).collect();
        if any_custom || self.format.is_table() && known.iter().any(|r| columns::may_be_defined(r))
        {
            kinds.extend(catalogue::find("crd").map(|crd| (crd, &definition)));
        }
        let fetch = Fetch {
            kinds,
            custom: any_custom.then_some(&filter),
            namespace: self.namespace.as_deref(),
            logs: None,
            needs_now: self.format.is_table(),
        };
        fetch.run(source, output)
    }

    fn select<'a>(
        &self,
        request: &Request,
        resource: &Resource,
        fetched: &'a Fetched,
        missing: &mut Option<Error>,
    ) -> Vec<&'a Object> {
        let mut objects: Vec<&Object> = self.in_scope(resource, fetched).collect();
        objects.order_by(|a, b| sort::storage_key(a).cmp(sort::storage_key(b)));
        if !request.names.is_empty() {
            let all = std::mem::take(&mut objects);
            for name in &request.names {
                let before = objects.len();
                objects.extend(all.iter().filter(|object| *object.name == **name));
                if objects.len() == before && request.takes_prefixes {
                    objects.extend(all.iter().filter(|object| object.name.starts_with(name)));
                }
                let is_needed = !request.is_implied && !self.ignore_not_found;
                if objects.len() == before && missing.is_none() && is_needed {
                    *missing = Some(self.missing(resource, name, fetched));
                }
            }
        }
        objects.retain(|object| self.labels.selects(object) && self.fields.selects(object));
        if let Some(path) = &self.sort_by {
            sort::by(path, &mut objects);
        }
        objects
    }

    fn in_scope<'a>(
        &self,
        resource: &Resource,
        fetched: &'a Fetched,
    ) -> impl Iterator<Item = &'a Object> {
        resource.objects(&fetched.objects).iter().filter(|object| {
            let is_inside = |wanted: &String| **wanted == *object.namespace;
            object.namespace.is_empty() || self.namespace.as_ref().is_none_or(is_inside)
        })
    }

    fn was_collected(&self, resource: &Resource, fetched: &Fetched) -> bool {
        self.in_scope(resource, fetched).next().is_some()
            || fetched.has_list(resource, self.namespace.as_deref())
    }

    fn missing(&self, resource: &Resource, name: &str, fetched: &Fetched) -> Error {
        if !self.was_collected(resource, fetched) {
            return Error::Question(self.not_collected(resource, fetched));
        }
        let names = self.in_scope(resource, fetched).map(|object| &*object.name);
        Error::missing(&resource.kind.to_lowercase(), name, names)
    }

    fn not_collected(&self, resource: &Resource, fetched: &Fetched) -> String {
        let (name, place) = (resource.full_name(), in_namespace(self.namespace.as_deref()));
        let namesakes = fetched.seen.resources.iter();
        let namesakes = namesakes
            .filter(|(plural, group)| *plural == resource.plural && *group != resource.group);
        match choices(namesakes.map(|(plural, group)| catalogue::qualified(plural, group))) {
            others if others.is_empty() => not_collected(&name, &place),
            others => format!("{}; it does have {others}", not_collected(&name, &place)),
        }
    }

    fn explain_absence(&self, sections: &[Section], fetched: &Fetched, output: &mut Output) {
        let (collected, absent): (Vec<_>, Vec<_>) =
            sections.iter().partition(|section| self.was_collected(&section.resource, fetched));
        let place = in_namespace(self.namespace.as_deref());
        for section in absent.iter().filter(|section| !section.request.is_implied) {
            output.note(self.not_collected(&section.resource, fetched));
        }
        if collected.is_empty() && absent.iter().any(|section| section.request.is_implied) {
            output.note(not_collected("workloads", &place));
        } else if !collected.is_empty()
            && collected.iter().all(|section| section.objects.is_empty())
        {
            output.note(format!("No resources found{place}."));
        }
    }

    fn write_tables(
        &self,
        sections: &[Section],
        fetched: &Fetched,
        output: &mut Output,
    ) -> Result<(), Error> {
        let filled = sections.iter().filter(|section| !section.objects.is_empty());
        for (index, Section { request, resource, objects }) in filled.enumerate() {
            let mut columns = columns::of(resource, &request.word, &fetched.objects);
            columns.retain(|column| !column.is_wide || matches!(self.format, Format::Wide));
            if sections.len() > 1 {
                columns.iter_mut().for_each(Column::name_with_kind);
            }
            if self.namespace.is_none() && objects.iter().any(|o| !o.namespace.is_empty()) {
                columns.insert(0, Column::namespace());
            }
            columns.extend(self.label_columns.iter().map(|key| Column::label(key)));
            columns.extend(self.show_labels.then(Column::labels));
            let mut rows = vec![columns.iter().map(|column| column.header.clone()).collect()];
            for object in objects {
                rows.push(columns.iter().map(|column| column.text(object, fetched.now)).collect());
            }
            if index > 0 && !self.no_headers {
                writeln!(output.text)?;
            }
            table::write(output.text, rows, self.no_headers)?;
        }
        Ok(())
    }
}

pub(crate) fn in_namespace(namespace: Option<&str>) -> String {
    namespace.map(|name| format!(" in {name} namespace")).unwrap_or_default()
}

pub(crate) fn not_collected(what: &str, place: &str) -> String {
    format!("{what} were not collected{place}: this input does not say whether there are any")
}
