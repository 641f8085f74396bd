//! Which fields of an object are worth keeping in memory.

use mg_yaml::Filter;

use crate::kind::ResourcePath;

use crate::object::in_lists_too;

const IDENTITY: [&str; 8] = [
    "apiVersion",
    "kind",
    "metadata.name",
    "metadata.namespace",
    "metadata.resourceVersion",
    "metadata.creationTimestamp",
    "metadata.deletionTimestamp",
    "metadata.ownerReferences",
];

const EVENT: [&str; 20] = [
    "deprecatedCount",
    "deprecatedFirstTimestamp",
    "deprecatedLastTimestamp",
    "deprecatedSource",
    "count",
    "eventTime",
    "firstTimestamp",
    "lastTimestamp",
    "message",
    "note",
    "reason",
    "series",
    "type",
    "involvedObject.kind",
    "involvedObject.name",
    "involvedObject.namespace",
    "involvedObject.fieldPath",
    "regarding",
    "source",
    "namespace",
];

/// Of a Secret, only the public certificate is ever read.
const SECRET: [&str; 3] =
    ["type", "data.tls\\.crt", "metadata.annotations.auth\\.openshift\\.io/certificate-issuer"];

/// Large fields that are dropped unless a rule mentions their last name.
const BULKY: [&str; 21] = [
    "metadata.managedFields",
    "metadata.annotations.kubectl\\.kubernetes\\.io/last-applied-configuration",
    "metadata.annotations.alm-examples",
    "spec.template",
    "spec.volumes",
    "spec.volumes.hostPath",
    "spec.volumes.projected",
    "spec.affinity",
    "spec.tolerations",
    "spec.install",
    "spec.icon",
    "spec.description",
    "spec.customresourcedefinitions",
    "spec.observedConfig",
    "status.images",
    "status.plan",
    "status.last24h",
    "status.currentHour",
    "status.requirementStatus",
    "status.successes",
    "status.components",
];

const BULKY_IN_CONTAINERS: [&str; 10] = [
    "args",
    "command",
    "env",
    "lifecycle",
    "livenessProbe",
    "ports",
    "readinessProbe",
    "securityContext",
    "startupProbe",
    "volumeMounts",
];

const GROUPS_WITHOUT_CONDITIONS: [&str; 8] = [
    "",
    "apiextensions.k8s.io",
    "apiserver.openshift.io",
    "discovery.k8s.io",
    "flowcontrol.apiserver.k8s.io",
    "image.openshift.io",
    "rbac.authorization.k8s.io",
    "template.openshift.io",
];

const KINDS_WITHOUT_CONDITIONS: [&str; 4] =
    ["machineconfigs", "packagemanifests", "prometheusrules", "servicemonitors"];

/// The filters for the members of one run.
pub(crate) struct Filters {
    event: Filter,
    secret: Filter,
    other: Filter,
    conditions: Filter,
}

impl Filters {
    /// `mentioned` holds the field names that rules use.
    pub(crate) fn new(mentioned: &[&str]) -> Filters {
        let only = |fields: &[&str]| {
            let paths = in_lists_too(IDENTITY.iter().chain(fields).map(|path| path.to_string()));
            Filter::only(paths.iter().map(String::as_str))
        };
        let lists = [
            "spec.containers",
            "spec.initContainers",
            "status.containerStatuses",
            "status.initContainerStatuses",
        ];
        let in_containers = lists
            .iter()
            .flat_map(|list| BULKY_IN_CONTAINERS.map(|field| format!("{list}.{field}")));
        let bulky = BULKY.map(str::to_owned).into_iter().chain(in_containers);
        let bulky =
            in_lists_too(bulky.filter(|path| {
                !path.rsplit('.').next().is_some_and(|last| mentioned.contains(&last))
            }));
        Filters {
            event: only(&EVENT),
            secret: only(&SECRET),
            conditions: only(&["status.conditions"]),
            other: Filter::all().without(bulky.iter().map(String::as_str)),
        }
    }

    /// Only the conditions, and nothing of the bulky kinds that have none worth reading.
    pub(crate) fn conditions_of(&self, resource: &ResourcePath) -> Option<&Filter> {
        let is_read = !GROUPS_WITHOUT_CONDITIONS.contains(&&*resource.group)
            && !KINDS_WITHOUT_CONDITIONS.contains(&&*resource.plural);
        is_read.then_some(&self.conditions)
    }

    pub(crate) fn of(&self, plural: &str) -> &Filter {
        match plural {
            "events" => &self.event,
            "secrets" => &self.secret,
            _ => &self.other,
        }
    }
}
