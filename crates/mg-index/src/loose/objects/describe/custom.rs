//! The description of a custom resource, which prints every field with spaces in its name.

use mg_yaml::ValueBuilder;

use super::description::{Description, MOST_KEYS};
use crate::loose::objects::field::Field;

/// Nothing shows that a list of one item is a list.
const LISTS: [&str; 12] = [
    "addresses",
    "availableUpdates",
    "conditionalUpdates",
    "conditions",
    "generations",
    "history",
    "ingress",
    "nodeStatuses",
    "ownerReferences",
    "relatedObjects",
    "source",
    "versions",
];

const DEEPEST: usize = 12;

pub(super) fn fill(
    object: ValueBuilder,
    description: Description,
    conditions: Vec<ValueBuilder>,
) -> Option<ValueBuilder> {
    let mut object = object.with("apiVersion", description.get("API Version"));
    let mut has_status = false;
    for (field, children) in siblings(description.fields) {
        match &*field.key {
            "Spec" => object = object.with("spec", map(children, DEEPEST)),
            "Status" if !children.is_empty() => {
                (object, has_status) = (object.with("status", map(children, DEEPEST)), true);
            }
            "Metadata" => {
                let kept = ["creationTimestamp", "deletionTimestamp", "ownerReferences"];
                for (field, children) in
                    siblings(children).filter(|(field, _)| kept.contains(&&*field.name))
                {
                    object = object
                        .with(&format!("metadata.{}", field.name), value(field, children, DEEPEST));
                }
            }
            _ => {}
        }
    }
    if has_status {
        return Some(object);
    }
    // Its indentation is lost, or its middle was cut out.
    (!conditions.is_empty()).then(|| object.with("status.conditions", conditions))
}

/// The outermost fields, each with those below it.
fn siblings(mut fields: &[Field]) -> impl Iterator<Item = (&Field, &[Field])> {
    std::iter::from_fn(move || {
        let (first, rest) = fields.split_first()?;
        let count = rest.iter().take_while(|field| field.indent > first.indent).count();
        fields = &rest[count..];
        Some((first, &rest[..count]))
    })
}

fn map(fields: &[Field], depth: usize) -> ValueBuilder {
    let entries = siblings(fields).take(MOST_KEYS).filter(|_| depth > 0);
    let map = entries.fold(ValueBuilder::map(), |map, (field, children)| {
        map.with(&field.name.replace('.', "\\."), value(field, children, depth - 1))
    });
    match fields.first() {
        Some(first) => map.on(first.line),
        None => map,
    }
}

fn value(field: &Field, children: &[Field], depth: usize) -> Option<ValueBuilder> {
    if children.is_empty() {
        let scalar = match (&*field.value, field.value.parse::<u64>()) {
            ("" | "<nil>", _) => return None,
            (word @ ("true" | "false"), _) => ValueBuilder::from(word == "true"),
            (_, Ok(number)) => ValueBuilder::from(number),
            _ => field.to_value(),
        };
        return Some(scalar.on(field.line));
    }
    let items = items(children);
    let has_repeats = siblings(children).skip(1).any(|(own, _)| own.name == children[0].name);
    Some(if has_repeats || LISTS.contains(&&*field.name) {
        Vec::from_iter(items.into_iter().map(|item| map(item, depth))).into()
    } else {
        map(children, depth)
    })
}

/// The keys of each item are in alphabetical order, and nothing else divides the items.
fn items(fields: &[Field]) -> Vec<&[Field]> {
    let (mut items, mut start, mut at, mut last) = (Vec::new(), 0, 0, "");
    for (field, children) in siblings(fields) {
        if *field.name <= *last {
            items.push(&fields[start..at]);
            start = at;
        }
        (at, last) = (at + 1 + children.len(), &field.name);
    }
    items.push(&fields[start..]);
    items
}
