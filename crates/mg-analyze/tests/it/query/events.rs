use super::Gather;

fn cluster() -> Gather {
    let shop = [
        r#"metadata: {name: a, namespace: shop}, type: Warning, reason: BackOff, message: "stuck\nfor good", count: 7,
           involvedObject: {kind: Pod, name: web-0}, firstTimestamp: "2024-03-05T11:00:00Z", lastTimestamp: "2024-03-05T11:50:00Z""#,
        r#"metadata: {name: b, namespace: shop}, type: Normal, reason: Scaled, message: up, lastTimestamp: null,
           involvedObject: {apiVersion: apps/v1, kind: Deployment, name: web}, eventTime: "2024-03-05T10:00:00.250000Z""#,
    ];
    let node = r#"metadata: {name: c, namespace: default}, type: Normal, reason: Rebooted, message: boot,
        involvedObject: {kind: Node, name: alpha}, lastTimestamp: "2024-03-05T11:30:00Z""#;
    Gather::new()
        .with_list("namespaces/shop/core/events.yaml", "v1", "Event", &shop)
        .with_list("namespaces/default/core/events.yaml", "v1", "Event", &[node])
        .with_list("namespaces/quiet/core/events.yaml", "v1", "Event", &[])
        .with_list("namespaces/partial/core/pods.yaml", "v1", "Pod", &[])
}

#[test]
fn events_come_in_time_order_across_namespaces() {
    let expected = [
        "TIME NAMESPACE LAST SEEN TYPE REASON OBJECT MESSAGE",
        "2024-03-05T10:00:00Z shop 119m Normal Scaled deployment/web up",
        "2024-03-05T11:30:00Z default 30m Normal Rebooted node/alpha boot",
        "2024-03-05T11:50:00Z shop 10m (x7 over 60m) Warning BackOff pod/web-0 stuck for good",
    ];
    assert_eq!(cluster().rows("events"), expected);
}

#[test]
fn filters() {
    let gather = cluster();
    for (options, expected) in [
        ("-n shop", "Scaled BackOff"),
        ("--types warning", "BackOff"),
        ("--types Normal,Warning --for deploy/web", "Scaled"),
        ("--since 30m", "Rebooted BackOff"),
        ("--since-time 11:10 --until 11:20", "BackOff"),
        ("--since-time 23:50 --until 10:30", "Scaled"),
        ("--until 2024-03-05T11:30:00+01:00", "Scaled"),
    ] {
        assert_eq!(
            gather.out(&format!("events {options} -o jsonpath={{..reason}}")),
            expected,
            "{options}"
        );
    }
    gather.refuses("events --since 10m --until 9:00", "is after the end");
    gather.refuses("events --since yesterday", "write a time");
}

#[test]
fn an_empty_answer_says_why() {
    let gather = cluster();
    gather.notes("events -n quiet", "No events found in quiet namespace");
    gather.notes("events -n partial", "events were not collected in partial namespace");
    gather.notes("events --for po/web-1", "did you mean `pod/web-0`?");
}
