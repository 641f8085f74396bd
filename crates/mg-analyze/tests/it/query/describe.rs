use std::fs;

use regex::Regex;

use super::{Gather, ask, squeezed};
use crate::support::testdata;

#[test]
fn every_recorded_object_reads_as_the_real_oc_described_it() {
    let ages = Regex::new(r"\b(\d+m)?\d+s( \(x\d+ over \w+\))?( +|$)").unwrap();
    // An age changes the width of its table, so only the lines from there on lose their spacing.
    let comparable = |text: &str| {
        let (exact, tables) = text.split_at(
            text.find("\nNon-terminated").or(text.find("\nEvents:\n")).unwrap_or(text.len()),
        );
        let tables =
            squeezed(tables).into_iter().map(|line| ages.replace(&line, "AGE ").into_owned());
        exact.lines().map(str::to_owned).chain(tables).collect::<Vec<_>>()
    };
    let recorded = fs::read_to_string(testdata("api-server/described.txt")).unwrap();
    let objects: Vec<_> = recorded.split("### ").filter_map(|part| part.split_once('\n')).collect();
    assert!(objects.len() >= 20);
    for (object, expected) in objects {
        let ours = ask(&testdata("api-server/gather.tar.gz"), &format!("describe {object}"));
        assert_eq!(comparable(&ours), comparable(expected), "{object}");
    }
}

fn node_with_pods(pods: &[&str]) -> Gather {
    let node = "metadata: {name: alpha}, status: {allocatable: {cpu: '2', memory: 1Gi}}";
    Gather::new()
        .with_list("cluster-scoped-resources/core/nodes.yaml", "v1", "Node", &[node])
        .with_list("namespaces/shop/core/pods.yaml", "v1", "Pod", pods)
}

#[test]
fn a_node_totals_its_running_pods_and_says_that_others_may_be_missing() {
    let gather = node_with_pods(&[
        "metadata: {name: web, namespace: shop}, spec: {nodeName: alpha, overhead: {cpu: 50m},
           initContainers: [{restartPolicy: Always, resources: {requests: {cpu: 100m}}},
                            {resources: {requests: {cpu: 850m}}}],
           containers: [{resources: {requests: {cpu: 0.5, memory: 256Mi}}}]}",
        "metadata: {name: done, namespace: shop}, status: {phase: Succeeded},
         spec: {nodeName: alpha, containers: [{resources: {requests: {cpu: '1'}}}]}",
    ]);
    let rows = gather.rows("describe node alpha -n other");
    for row in
        ["Non-terminated Pods: (1 in total)", "cpu 1 (50%) 0 (0%)", "memory 256Mi (25%) 0 (0%)"]
    {
        assert!(rows.contains(&row.to_owned()), "{row} in {rows:#?}");
    }
    gather.notes(
        "describe node/alpha",
        "the pods of 1 namespace. Those of any other were not collected",
    );
}

#[test]
fn what_was_not_collected_is_not_called_none() {
    let service = "metadata: {name: web, namespace: shop}, spec: {ports: [{port: 80}]}";
    let gather =
        Gather::new().with_list("namespaces/shop/core/services.yaml", "v1", "Service", &[service]);
    let lacking = "describe svc web --grep collected";
    assert_eq!(gather.rows(lacking), ["Endpoints: <not collected>", "Events: <not collected>"]);
    let endpoints = "metadata: {name: web, namespace: shop},
        subsets: [{addresses: [{ip: 'fd00::1'}], notReadyAddresses: [{ip: 'fd00::2'}], ports: [{port: 8080}]}]";
    let gather = gather
        .with_list("namespaces/shop/core/endpoints.yaml", "v1", "Endpoints", &[endpoints])
        .with_list("namespaces/shop/core/events.yaml", "v1", "Event", &[]);
    assert_eq!(
        gather.rows("describe svc web --grep ^E"),
        ["Endpoints: [fd00::1]:8080", "Events: <none>"]
    );
}

#[test]
fn the_start_of_a_name_will_do_and_events_of_a_namesake_are_left_out() {
    let event = |uid| {
        format!(
            "metadata: {{name: {uid}, namespace: shop}}, type: Normal, reason: {uid}, lastTimestamp: '2024-03-05T11:55:00Z',
             involvedObject: {{kind: Pod, namespace: shop, name: web-0, uid: {uid}}}"
        )
    };
    let gather = node_with_pods(&["metadata: {name: web-0, namespace: shop, uid: Own}"]).with_list(
        "namespaces/shop/core/events.yaml",
        "v1",
        "Event",
        &[&event("Own"), &event("Earlier")],
    );
    assert_eq!(gather.rows("describe pod web --grep Normal"), ["Normal Own 5m"]);
    assert!(!gather.out("describe pod web --show-events=false").contains("Events"));
    gather.refuses("describe pod wbe-0", "did you mean `web-0`?");
}
