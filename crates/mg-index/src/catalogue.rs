//! The resources that every cluster has, and the names that `oc` accepts for them.
//!
//! A gather has no definition of a built-in kind, and often none of OpenShift's own.

use std::sync::LazyLock;

/// A kind, as the API server's discovery describes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Resource {
    /// Such as `Deployment`.
    pub kind: String,
    /// Empty for the core group.
    pub group: String,
    /// The name that paths use, such as `deployments`.
    pub plural: String,
    /// Its short names, and its singular if that is not its kind.
    pub aliases: Vec<String>,
}

/// Each group's kinds with their short names. Where two share a name, the first is meant.
const KNOWN: &[(&str, &[&str])] = &[
    ("", &["Pod po", "Node no", "Service svc", "Event ev", "Namespace ns project projects"]),
    ("", &["ConfigMap cm", "Secret", "ServiceAccount sa", "Endpoints ep endpoint"]),
    ("", &["PersistentVolume pv", "PersistentVolumeClaim pvc", "ReplicationController rc"]),
    ("", &["ResourceQuota quota", "LimitRange limits"]),
    ("apps", &["Deployment deploy", "DaemonSet ds", "StatefulSet sts", "ReplicaSet rs"]),
    ("batch", &["Job", "CronJob cj"]),
    ("autoscaling", &["HorizontalPodAutoscaler hpa"]),
    ("policy", &["PodDisruptionBudget pdb"]),
    ("admissionregistration.k8s.io", &["MutatingWebhookConfiguration"]),
    ("admissionregistration.k8s.io", &["ValidatingWebhookConfiguration"]),
    ("apiextensions.k8s.io", &["CustomResourceDefinition crd crds"]),
    ("apiregistration.k8s.io", &["APIService"]),
    ("certificates.k8s.io", &["CertificateSigningRequest csr"]),
    ("coordination.k8s.io", &["Lease"]),
    ("discovery.k8s.io", &["EndpointSlice"]),
    ("networking.k8s.io", &["Ingress ing", "NetworkPolicy netpol"]),
    ("rbac.authorization.k8s.io", &["Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"]),
    ("scheduling.k8s.io", &["PriorityClass pc"]),
    ("storage.k8s.io", &["StorageClass sc", "VolumeAttachment"]),
    ("apps.openshift.io", &["DeploymentConfig dc"]),
    ("build.openshift.io", &["BuildConfig bc", "Build"]),
    ("image.openshift.io", &["ImageStream is"]),
    ("route.openshift.io", &["Route"]),
    ("security.openshift.io", &["SecurityContextConstraints scc"]),
    ("config.openshift.io", &["ClusterOperator co", "ClusterVersion", "Infrastructure"]),
    ("config.openshift.io", &["Network", "Proxy", "DNS"]),
    ("machine.openshift.io", &["Machine", "MachineSet", "MachineHealthCheck mhc mhcs"]),
    ("machine.openshift.io", &["ControlPlaneMachineSet cpms"]),
    ("machineconfiguration.openshift.io", &["MachineConfigPool mcp", "MachineConfig mc"]),
    ("metal3.io", &["BareMetalHost bmh bmhost"]),
    ("operators.coreos.com", &["ClusterServiceVersion csv csvs", "Subscription sub subs"]),
    ("operators.coreos.com", &["InstallPlan ip", "CatalogSource catsrc", "OperatorGroup og"]),
];

/// What `all` stands for.
pub const ALL: [&str; 15] = [
    "po", "rc", "svc", "ds", "deploy", "rs", "sts", "hpa", "cj", "job", "dc", "bc", "build", "is",
    "route",
];

static RESOURCES: LazyLock<Vec<Resource>> = LazyLock::new(|| {
    let kinds = KNOWN.iter().flat_map(|(group, kinds)| kinds.iter().map(move |kind| (group, kind)));
    let resource = |(group, names): (&&str, &&str)| {
        let mut names = names.split(' ');
        let known = Resource::of_kind(names.next().unwrap_or_default(), group);
        Resource { aliases: names.map(str::to_owned).collect(), ..known }
    };
    kinds.map(resource).collect()
});

/// Every well-known resource.
pub fn known() -> &'static [Resource] {
    &RESOURCES
}

/// The well-known resource that `word` names.
pub fn find(word: &str) -> Option<&'static Resource> {
    known().iter().find(|resource| resource.answers_to(word))
}

impl Resource {
    /// A resource without short names.
    pub fn of_kind(kind: &str, group: &str) -> Resource {
        let plural = plural_of(kind);
        Resource { kind: kind.to_owned(), group: group.to_owned(), plural, aliases: Vec::new() }
    }

    /// Whether `word` is one of its names, alone or followed by a version, its group, or the
    /// start of its group: `deploy`, `deployments.v1.apps`, `network.config`.
    pub fn answers_to(&self, word: &str) -> bool {
        let (name, group) = word.split_once('.').unwrap_or((word, ""));
        let (first, rest) = group.split_once('.').unwrap_or((group, ""));
        let is_version = matches!(first.as_bytes(), [b'v', b'0'..=b'9', ..]);
        let group = if is_version { rest } else { group };
        let after = self.group.strip_prefix(group);
        self.names().any(|own| own.eq_ignore_ascii_case(name))
            && (group.is_empty()
                || after.is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
    }

    /// Its plural, its kind and its short names.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.plural, &self.kind].into_iter().chain(&self.aliases).map(String::as_str)
    }

    /// Whether it is the resource that a path names.
    pub fn is(&self, group: &str, plural: &str) -> bool {
        self.group == group && self.plural == plural
    }

    /// `deployments.apps`
    pub fn full_name(&self) -> String {
        qualified(&self.plural, &self.group)
    }
}

/// `name.group`, or the name alone in the core group.
pub fn qualified(name: &str, group: &str) -> String {
    if group.is_empty() { name.to_owned() } else { format!("{name}.{group}") }
}

/// The resource name of a kind, as the API server makes it.
pub(crate) fn plural_of(kind: &str) -> String {
    let lower = kind.to_ascii_lowercase();
    match lower.as_bytes() {
        [.., b't', b's'] => lower,
        [.., b's' | b'x'] | [.., b'c' | b's', b'h'] => lower + "es",
        [stem @ .., before, b'y'] if !b"aeiou".contains(before) => {
            format!("{}ies", &lower[..=stem.len()])
        }
        _ => lower + "s",
    }
}
