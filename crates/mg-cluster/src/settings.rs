//! A cluster's state as names and values, so that two gathers of it can be compared.

use mg_diagnosis::Setting;
use mg_diagnosis::wording::safe;
use mg_index::Object;
use mg_yaml::Value;

use crate::cluster::Cluster;
use crate::update::daemon_note;

const LONGEST_VALUE: usize = 400;
const MOST_FIELDS: usize = 200;
const DEEPEST_FIELD: usize = 8;

/// The kinds whose whole `spec` is configuration, each with the name of its group.
const CONFIGURATION: [(&str, &str); 12] = [
    ("proxy", "Proxy"),
    ("network", "Network"),
    ("API server", "APIServer.config.openshift.io"),
    ("feature gates", "FeatureGate.config.openshift.io"),
    ("images", "Image.config.openshift.io"),
    ("ingress", "Ingress.config.openshift.io"),
    ("scheduler", "Scheduler.config.openshift.io"),
    ("routers", "IngressController.operator.openshift.io"),
    ("digest mirrors", "ImageDigestMirrorSet"),
    ("content mirrors", "ImageContentSourcePolicy"),
    ("kubelet configs", "KubeletConfig"),
    ("runtime configs", "ContainerRuntimeConfig"),
];

/// What the summaries of a diagnosis read, each kind in one namespace or in all.
pub fn summary_kinds<'a>() -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
    let others = [
        "Etcd.operator.openshift.io",
        "EtcdAlarmList",
        "EtcdEndpointHealth",
        "EtcdEndpointStatus",
        "EtcdMemberList",
        "MachineConfigPool",
        "OAuth.config.openshift.io",
        "PodDisruptionBudget",
    ];
    let kinds = CONFIGURATION.into_iter().map(|(_, kind)| kind).chain(others);
    kinds.map(|kind| (kind, None)).chain([("ConfigMap", Some("openshift-config"))])
}

type Values = Vec<(String, String)>;

impl Cluster<'_> {
    /// The version, configuration, nodes, boots, rendered configs and add-ons.
    pub fn settings(&self) -> Vec<Setting> {
        let mut all = Vec::new();
        let mut add = |group: &str, kind: &str, values: &dyn Fn(&Object) -> Values| {
            if !self.objects.was_collected(kind, None) {
                return;
            }
            let mut values: Values = self.objects.of(kind).iter().flat_map(values).collect();
            values.retain(|(_, value)| !value.is_empty());
            values.resize(values.len().max(1), Default::default());
            all.extend(values.into_iter().map(|(name, value)| Setting {
                group: group.to_owned(),
                name,
                value: safe(&value, LONGEST_VALUE),
            }));
        };
        let named =
            |object: &Object, value: &str| vec![(object.name.to_string(), value.to_owned())];
        add("version", "ClusterVersion", &|version| {
            let fields = [("version", "status.desired.version"), ("channel", "spec.channel")];
            fields.map(|(name, path)| (name.to_owned(), version.get(path).str().to_owned())).into()
        });
        CONFIGURATION.into_iter().for_each(|(group, kind)| add(group, kind, &configuration));
        // The rest of a provider names people and their directories.
        add("identity providers", "OAuth.config.openshift.io", &|oauth| {
            let providers = oauth.get("spec.identityProviders").items();
            providers
                .map(|own| (own.get("name").str().into(), own.get("type").str().into()))
                .collect()
        });
        add("nodes", "Node", &|object| {
            let node = mg_index::Node(object);
            let kubelet = object.get("status.nodeInfo.kubeletVersion").str();
            named(object, format!("{} {} {kubelet}", node.status(), node.roles().join(",")).trim())
        });
        add("boots", "Node", &|node| named(node, node.get("status.nodeInfo.bootID").str()));
        add("pool configs", "MachineConfigPool", &|pool| {
            let paused = pool.get("spec.paused").as_bool() == Some(true);
            let config = pool.get("spec.configuration.name").str();
            named(pool, &format!("{config}{}", if paused { " (paused)" } else { "" }))
        });
        add("node configs", "Node", &|node| {
            named(node, daemon_note(mg_index::Node(node), "currentConfig").str())
        });
        add("add-ons", "Subscription", &|add_on| {
            let installed = add_on.get("status.installedCSV").as_str().unwrap_or("not installed");
            vec![(format!("{}/{}", add_on.namespace, add_on.name), installed.to_owned())]
        });
        all
    }
}

fn configuration(object: &Object) -> Values {
    let mut values = Vec::new();
    let own = if &*object.name == "cluster" { "" } else { &object.name };
    flatten(own, object.get("spec"), DEEPEST_FIELD, &mut values);
    values.truncate(MOST_FIELDS);
    values
}

/// Each scalar under its dotted path. A list of scalars is one value.
fn flatten(path: &str, value: Value, depth: usize, values: &mut Values) {
    if value.items().chain(value.entries().map(|(_, inner)| inner)).next().is_none() {
        values.push((path.to_owned(), value.str().to_owned()));
    } else if value.entries().next().is_none() && value.items().all(Value::is_empty) {
        values.push((path.to_owned(), value.items().map(Value::str).collect::<Vec<_>>().join(",")));
    } else if let Some(depth) = depth.checked_sub(1) {
        for (key, inner) in value.entries() {
            flatten(format!("{path}.{key}").trim_start_matches('.'), inner, depth, values);
        }
        for (index, inner) in value.items().enumerate() {
            flatten(&format!("{path}[{index}]"), inner, depth, values);
        }
    }
}
