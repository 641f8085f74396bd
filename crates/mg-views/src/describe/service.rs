//! A Service, and the addresses behind each of its ports.

use mg_index::Object;
use mg_yaml::Value;

use super::sheet::{NONE, NOT_COLLECTED, Sheet, framed, joined, or, pairs};
use super::surroundings::Surroundings;
use crate::get::{first_three, host_and_port};

pub(super) fn service(sheet: &mut Sheet, service: &Object, around: &Surroundings) {
    let spec = service.get("spec");
    sheet.identity(service);
    sheet.labels_and_annotations(service);
    sheet.field(0, "Selector", or(&pairs(spec.get("selector")).join(","), NONE));
    sheet.field(0, "Type", spec.get("type").str());
    sheet.optional(0, "IP Family Policy", spec.get("ipFamilyPolicy").str());
    sheet.field(0, "IP Families", or(&joined(spec.get("ipFamilies"), ","), NONE));
    sheet.field(0, "IP", spec.get("clusterIP").str());
    sheet.field(0, "IPs", or(&joined(spec.get("clusterIPs"), ","), NONE));
    sheet.optional(0, "External IPs", joined(spec.get("externalIPs"), ","));
    let names = [("Desired LoadBalancer IP", "loadBalancerIP"), ("External Name", "externalName")];
    sheet.optionals(0, spec, &names);
    let balancers = service.get("status.loadBalancer.ingress").items().map(|balancer| {
        let [address, host, mode] = ["ip", "hostname", "ipMode"].map(|key| balancer.get(key).str());
        format!("{}{}", or(address, host), framed(" (", mode, ")"))
    });
    sheet.optional(0, "LoadBalancer Ingress", balancers.collect::<Vec<_>>().join(", "));
    for port in spec.get("ports").items() {
        let [name, number, target, on_node, protocol] =
            ["name", "port", "targetPort", "nodePort", "protocol"].map(|key| port.get(key).str());
        let shown = or(name, "<unset>");
        sheet.field(0, "Port", format_args!("{shown}\t{number}/{protocol}"));
        sheet.field(0, "TargetPort", format_args!("{target}/{protocol}"));
        sheet.optional(
            0,
            "NodePort",
            framed(&format!("{shown}\t"), on_node, &format!("/{protocol}")),
        );
        sheet.field(0, "Endpoints", endpoints(service, name, around));
    }
    sheet.field(0, "Session Affinity", spec.get("sessionAffinity").str());
    let policies = [
        ("External Traffic Policy", "externalTrafficPolicy"),
        ("Internal Traffic Policy", "internalTrafficPolicy"),
        ("HealthCheck NodePort", "healthCheckNodePort"),
    ];
    sheet.optionals(0, spec, &policies);
    sheet.optional(
        0,
        "LoadBalancer Source Ranges",
        joined(spec.get("loadBalancerSourceRanges"), ","),
    );
    sheet.optional(0, "Traffic Distribution", spec.get("trafficDistribution").str());
}

/// From the Service's EndpointSlices, or from its Endpoints in a gather that has no slices.
fn endpoints(service: &Object, port_name: &str, around: &Surroundings) -> String {
    let is_own = |slice: &&Object| slice.label("kubernetes.io/service-name") == Some(&service.name);
    let backends: Vec<(Value, Vec<&str>)> = match around.within("EndpointSlice", &service.namespace)
    {
        Some(slices) => slices
            .iter()
            .filter(is_own)
            .map(|slice| (slice.get("ports"), ready_in(slice)))
            .collect(),
        None => {
            let Some(all) = around.within("Endpoints", &service.namespace) else {
                return NOT_COLLECTED.to_owned();
            };
            let own = all.iter().filter(|own| own.name == service.name);
            own.flat_map(|own| own.get("subsets").items())
                .map(|subset| {
                    let addresses = subset.get("addresses").items();
                    (
                        subset.get("ports"),
                        addresses.map(|address| address.get("ip").str()).collect(),
                    )
                })
                .collect()
        }
    };
    let addresses = backends.iter().flat_map(|(ports, hosts)| {
        let ports = ports.items().filter(|port| port.get("name").str() == port_name);
        ports.flat_map(move |port| {
            hosts.iter().map(move |host| host_and_port(host, port.get("port").str()))
        })
    });
    first_three(addresses.collect(), if backends.is_empty() { NONE } else { "" })
}

fn ready_in(slice: &Object) -> Vec<&str> {
    let endpoints = slice.get("endpoints").items();
    let ready = endpoints.filter(|own| own.path("conditions.ready").as_bool() != Some(false));
    ready.filter_map(|own| own.get("addresses").items().next()).map(Value::str).collect()
}
