//! From the words on the command line to resources.

use mg_index::catalogue::{self, Resource};
use mg_index::{Object, Objects};
use mg_query::fetch::Fetched;
use mg_query::{Error, Output, choices};
use mg_sort::Order;

/// What is needed of a CustomResourceDefinition, which is mostly schema.
pub(crate) const DEFINITION_FIELDS: [&str; 5] = [
    "spec.group",
    "spec.names",
    "spec.additionalPrinterColumns",
    "spec.versions.name",
    "spec.versions.additionalPrinterColumns",
];

/// One type that was asked for.
pub(crate) struct Request {
    pub(crate) word: String,
    /// Empty for all of its objects.
    pub(super) names: Vec<String>,
    /// Whether it was asked for only through `all`.
    pub(super) is_implied: bool,
    /// Whether a name that no object has stands for those that begin with it.
    pub(crate) takes_prefixes: bool,
}

pub(crate) fn requests(arguments: &[String]) -> Result<Vec<Request>, Error> {
    let wrong = || Error::Question("expected TYPE[,TYPE] [NAME...], or TYPE/NAME...".to_owned());
    let (first, names) = arguments.split_first().ok_or_else(wrong)?;
    let mut requests: Vec<Request> = Vec::new();
    let mut add = |word: &str, names: &[String], is_implied| {
        let known = catalogue::find(word);
        let is_same = |other: &&mut Request| {
            other.word == word || known.is_some() && catalogue::find(&other.word) == known
        };
        match requests.iter_mut().find(is_same) {
            Some(request) => request.names.extend_from_slice(names),
            None => requests.push(Request {
                word: word.into(),
                names: names.into(),
                is_implied,
                takes_prefixes: false,
            }),
        }
    };
    if arguments.iter().any(|argument| argument.contains('/')) {
        for argument in arguments {
            let (word, name) = argument.split_once('/').ok_or_else(wrong)?;
            add(word, &[name.to_owned()], false);
        }
    } else {
        for word in first.split(',').filter(|word| !word.is_empty()) {
            match word {
                "all" => catalogue::ALL.iter().for_each(|word| add(word, names, true)),
                _ => add(word, names, false),
            }
        }
    }
    if requests.is_empty() { Err(wrong()) } else { Ok(requests) }
}

/// The resource that `word` names: a well-known one, or else one that the input has.
pub(super) fn resource(
    word: &str,
    fetched: &Fetched,
    output: &mut Output,
) -> Result<Resource, Error> {
    if let Some(known) = catalogue::find(word) {
        return Ok(known.clone());
    }
    let present = present(&fetched.objects);
    let mut meant: Vec<&Resource> = present.iter().filter(|kind| kind.answers_to(word)).collect();
    meant.order_by_key(|kind| {
        (
            kind.objects(&fetched.objects).is_empty(),
            kind.group != "config.openshift.io",
            &kind.group,
        )
    });
    let Some((first, others)) = meant.split_first() else {
        let all = present.iter().chain(catalogue::known());
        let names: Vec<String> = match word.contains('.') {
            true => all.map(Resource::full_name).collect(),
            false => all.flat_map(Resource::names).map(str::to_lowercase).collect(),
        };
        return Err(Error::missing("resource type", word, names.iter().map(String::as_str)));
    };
    if !others.is_empty() {
        let others = choices(others.iter().map(|other| other.full_name()));
        output.note(format!("Showing {}; \"{word}\" also names {others}.", first.full_name()));
    }
    Ok((*first).clone())
}

/// The resources that the input defines, has objects of, or has an empty list of.
fn present(objects: &Objects) -> Vec<Resource> {
    let mut found: Vec<Resource> = definitions(objects).iter().map(defined).collect();
    for object in objects.iter() {
        if !found.iter().any(|kind| *kind.kind == *object.kind && *kind.group == *object.group) {
            found.push(Resource::of_kind(&object.kind, &object.group));
        }
    }
    for listed in objects.collected() {
        if found.iter().any(|kind| kind.is(&listed.group, &listed.plural)) {
            continue;
        }
        // An irregular plural shows only in the path of its objects.
        let has_plural = |object: &&Object| {
            *object.group == listed.group
                && object.path.split(['/', '.']).any(|s| s == listed.plural)
        };
        let kind = objects.iter().find(has_plural).map_or("", |object| &object.kind);
        found.retain(|other| {
            other.kind.is_empty() || other.kind != kind || other.group != listed.group
        });
        found.push(Resource {
            plural: listed.plural.clone(),
            ..Resource::of_kind(kind, &listed.group)
        });
    }
    found
}

fn definitions(objects: &Objects) -> &[Object] {
    objects.of("CustomResourceDefinition.apiextensions.k8s.io")
}

pub(super) fn definition<'a>(resource: &Resource, objects: &'a Objects) -> Option<&'a Object> {
    let name = resource.full_name();
    definitions(objects).iter().find(|definition| *definition.name == name)
}

fn defined(definition: &Object) -> Resource {
    let names = definition.get("spec.names");
    let aliases = names.get("shortNames").items().chain([names.get("singular")]);
    Resource {
        kind: names.get("kind").str().to_owned(),
        group: definition.get("spec.group").str().to_owned(),
        plural: names.get("plural").str().to_owned(),
        aliases: aliases.filter_map(|alias| alias.as_str()).map(str::to_owned).collect(),
    }
}
