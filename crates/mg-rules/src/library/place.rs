//! Where a text block looks.

use mg_index::{KindName, LogSelector, Object, wildcard};

/// The kinds whose conditions a bare `conditions` covers.
const WITH_CONDITIONS: [&str; 19] = [
    "Node",
    "Pod",
    "Namespace",
    "Deployment",
    "ReplicaSet",
    "Job",
    "ClusterOperator",
    "ClusterVersion",
    "Machine",
    "MachineSet",
    "MachineConfigPool",
    "IngressController",
    "APIService",
    "CertificateSigningRequest",
    "Subscription",
    "InstallPlan",
    "ClusterServiceVersion",
    "BareMetalHost",
    "CredentialsRequest",
];

/// Where a text block looks.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// Some logs.
    Logs(LogSelector),
    /// Events, about objects of one kind or of any.
    Events(Option<String>),
    /// Conditions that are not as they should be, and error messages in an object's status.
    Conditions {
        /// Only in objects of this kind.
        kind: Option<String>,
        /// Only in objects of this name, which may have a `*`.
        name: Option<String>,
    },
    /// The messages of waiting and ended containers.
    Containers,
}

impl Place {
    pub(crate) fn parse(text: &str) -> Result<Vec<Place>, String> {
        let owned = |part: &str| Some(part.to_owned());
        let named = |namespace, name: &str| {
            Place::Logs(LogSelector::Named { namespace, component: name.to_owned() })
        };
        let is_name = |part: &str| {
            !part.is_empty()
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.*@".contains(c))
        };
        let parts: Vec<&str> = text.split('/').collect();
        Ok(vec![match parts[..] {
            _ if !parts.iter().all(|part| is_name(part)) => return Err(Place::refusal(text)),
            ["anywhere"] => {
                let conditions = Place::Conditions { kind: None, name: None };
                return Ok(vec![
                    Place::Logs(LogSelector::All),
                    Place::Events(None),
                    conditions,
                    Place::Containers,
                ]);
            }
            ["logs"] => Place::Logs(LogSelector::All),
            ["journals"] => Place::Logs(LogSelector::Journals),
            ["containers"] => Place::Containers,
            ["events"] => Place::Events(None),
            ["events", kind] => Place::Events(owned(kind)),
            ["conditions"] => Place::Conditions { kind: None, name: None },
            ["conditions", kind] => Place::Conditions { kind: owned(kind), name: None },
            ["conditions", kind, name] => {
                Place::Conditions { kind: owned(kind), name: owned(name) }
            }
            ["log" | "journal" | "event" | "condition" | "container"] => {
                return Err(format!("unknown place `{text}`; did you mean `{text}s`?"));
            }
            [component] => named(None, component),
            [namespace, container] => named(owned(namespace), container),
            _ => return Err(Place::refusal(text)),
        }])
    }

    fn refusal(text: &str) -> String {
        format!(
            "`{text}` is not a place; write a container, a unit, `namespace/container`, `logs`, `events`, `conditions` or `containers`"
        )
    }

    /// The kinds of object that must be read for it.
    pub fn kinds(&self) -> impl Iterator<Item = &str> {
        let (one, many): (Option<&str>, &[&str]) = match self {
            Place::Logs(_) => (None, &[]),
            Place::Events(_) => (Some("Event"), &[]),
            Place::Containers => (Some("Pod"), &[]),
            Place::Conditions { kind: Some(kind), .. } => (Some(kind), &[]),
            Place::Conditions { kind: None, .. } => (None, &WITH_CONDITIONS),
        };
        one.into_iter().chain(many.iter().copied())
    }

    /// Whether it covers the conditions of an object.
    pub fn has_conditions_of(&self, object: &Object) -> bool {
        let Place::Conditions { name, .. } = self else { return false };
        let is_kind = |kind: &str| {
            kind.starts_with(&*object.kind)
                && KindName::parse(kind).matches(&object.kind, &object.group)
        };
        name.as_ref().is_none_or(|name| wildcard(name, &object.name)) && self.kinds().any(is_kind)
    }

    /// As a reason for "not checked" names it.
    pub fn describe(&self) -> String {
        match self {
            Place::Logs(LogSelector::All) => "logs".to_owned(),
            Place::Logs(LogSelector::Journals) => "journals".to_owned(),
            Place::Logs(LogSelector::Named { namespace: Some(namespace), component })
                if component == "*" =>
            {
                format!("logs of {namespace}")
            }
            Place::Logs(LogSelector::Named { component, .. }) => format!("{component} log"),
            Place::Events(_) => "events".to_owned(),
            Place::Containers => "Pod objects".to_owned(),
            Place::Conditions { kind: Some(kind), name: Some(name) } => format!("{kind} {name}"),
            Place::Conditions { kind: Some(kind), name: None } => format!("{kind} objects"),
            Place::Conditions { kind: None, .. } => "objects with conditions".to_owned(),
        }
    }
}
