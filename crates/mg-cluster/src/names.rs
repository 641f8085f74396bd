//! The names that identify a cluster, so that a saved report can be redacted later.

use mg_diagnosis::Names;
use mg_index::{Event, Object};
use mg_sort::SortedSet;

use crate::cluster::Cluster;

const ACCOUNT_FIELDS: [&str; 7] = [
    "gcp.projectID",
    "azure.resourceGroupName",
    "azure.networkResourceGroupName",
    "alibabaCloud.resourceGroupID",
    "ibmcloud.resourceGroupName",
    "powervs.resourceGroup",
    "openstack.cloudName",
];

/// What redaction must replace, as far as the objects and logs name it.
pub fn names(cluster: &Cluster) -> Names {
    let fields = |kind: &str, path: &'static str| {
        cluster.objects.of(kind).iter().map(move |object: &Object| object.get(path).str())
    };
    let urls = fields("Infrastructure", "status.apiServerURL")
        .chain(fields("Infrastructure", "status.apiServerInternalURI"));
    let from_urls = urls
        .filter_map(|url| url.split_once("://")?.1.split([':', '/']).next()?.split_once('.'))
        .map(|(_, domain)| domain);
    let cluster_domains: Vec<&str> = fields("DNS", "spec.baseDomain").chain(from_urls).collect();
    let halves = || cluster_domains.iter().filter_map(|domain| domain.split_once('.'));
    let base_domains = halves().map(|(_, base)| base).filter(|base| base.contains('.'));

    let statuses = cluster
        .objects
        .of("Infrastructure")
        .iter()
        .map(|infrastructure| infrastructure.get("status.platformStatus"));
    let accounts = statuses.flat_map(|status| ACCOUNT_FIELDS.map(|path| status.path(path).str()));
    let provider_ids =
        fields("Node", "spec.providerID").chain(fields("Machine", "spec.providerID"));

    let addresses = cluster
        .objects
        .of("Node")
        .iter()
        .chain(cluster.objects.of("Machine"))
        .flat_map(|host| host.get("status.addresses").items());
    let host_names = addresses
        .filter(|address| !address.get("type").str().ends_with("IP"))
        .map(|address| address.get("address").str());
    let logged = cluster.index.logs.iter().flat_map(|log| [&*log.node, &*log.stream.host]);
    // Some programs give their pod's name as the host, so only kubelets and API servers are believed.
    let events = cluster.objects.within("Event", "default").iter().map(Event);
    let reporting = events
        .filter(|event| event.kind_about() == "Node" || event.about().2.contains("kube-apiserver"))
        .map(Event::host);
    let hosts = fields("Node", "metadata.name")
        .chain(fields("Machine", "metadata.name"))
        .chain(host_names)
        .chain(logged)
        .chain(reporting);
    Names {
        cluster: distinct(
            fields("Infrastructure", "status.infrastructureName")
                .chain(halves().map(|(name, _)| name)),
        ),
        ids: distinct(fields("ClusterVersion", "spec.clusterID")),
        domains: distinct(cluster_domains.iter().copied().chain(base_domains)),
        hosts: distinct(hosts.filter(|host| !host.starts_with("localhost"))),
        accounts: distinct(
            accounts.chain(provider_ids.flat_map(accounts_in)).filter(|name| *name != "openstack"),
        ),
        folders: Vec::new(),
    }
}

/// The project of `gce://project/...`, or the subscription and resource group of an Azure id.
fn accounts_in(provider_id: &str) -> Vec<&str> {
    match provider_id.split('/').collect::<Vec<_>>()[..] {
        ["gce:", "", project, ..] => vec![project],
        ["azure:", "", "", "subscriptions", subscription, _, group, ..] => {
            vec![subscription, group]
        }
        _ => Vec::new(),
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    names
        .filter(|name| !name.is_empty())
        .collect::<SortedSet<_>>()
        .into_iter()
        .map(str::to_owned)
        .collect()
}
