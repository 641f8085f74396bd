//! Which requests a question is about.

use mg_index::catalogue::{self, Resource};
use mg_index::wildcard;

use super::entry::Entry;

/// A request must fit one value of each list that has any. One `*` in a name stands for any text.
#[derive(Clone, Debug, Default)]
pub struct AuditFilter {
    /// Who was authenticated, or whom they acted as.
    pub users: Vec<String>,
    /// Such as `delete`.
    pub verbs: Vec<String>,
    /// The name of the object.
    pub names: Vec<String>,
    /// The namespace of the object.
    pub namespaces: Vec<String>,
    /// `403`, or a class such as `5xx`.
    pub codes: Vec<String>,
    resources: Vec<WantedResource>,
}

#[derive(Clone, Debug)]
struct WantedResource {
    /// The plural, or what may be it.
    names: [String; 2],
    /// The start of the group.
    group: String,
    subresource: Option<String>,
}

impl AuditFilter {
    /// A filter for types as `get` takes them, each perhaps with a subresource: `pods/eviction`.
    pub fn of_resources(words: &[String]) -> AuditFilter {
        let resources = words.iter().map(|word| {
            let word = word.to_lowercase();
            let (kind, subresource) = word.split_once('/').unzip();
            let kind = kind.unwrap_or(&word);
            let (name, group) = kind.split_once('.').unwrap_or((kind, ""));
            let resource =
                catalogue::find(name).cloned().unwrap_or_else(|| Resource::of_kind(name, ""));
            WantedResource {
                names: [resource.plural, name.to_owned()],
                group: group.to_owned(),
                subresource: subresource.map(str::to_owned),
            }
        });
        AuditFilter { resources: resources.collect(), ..AuditFilter::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        let lists = [&self.users, &self.verbs, &self.names, &self.namespaces, &self.codes];
        self.resources.is_empty() && lists.into_iter().all(Vec::is_empty)
    }

    pub(super) fn passes(&self, entry: &Entry) -> bool {
        let object = &entry.object;
        let users = || std::iter::once(&entry.user).chain(&entry.impersonated_user);
        let is_code = |wanted: &String| {
            let code = entry.code().to_string();
            code.len() == wanted.len() && code.starts_with(wanted.trim_end_matches(['x', 'X']))
        };
        fits(&self.verbs, |verb| verb.eq_ignore_ascii_case(&entry.verb))
            && fits(&self.users, |name| users().any(|user| wildcard(name, &user.username)))
            && fits(&self.names, |name| wildcard(name, &object.name))
            && fits(&self.namespaces, |name| wildcard(name, &object.namespace))
            && fits(&self.codes, is_code)
            && fits(&self.resources, |wanted| {
                wanted.names.iter().any(|name| *name == object.resource)
                    && object.api_group.starts_with(&wanted.group)
                    && wanted.subresource.as_ref().is_none_or(|own| *own == object.subresource)
            })
    }
}

fn fits<T>(wanted: &[T], test: impl Fn(&T) -> bool) -> bool {
    wanted.is_empty() || wanted.iter().any(test)
}
