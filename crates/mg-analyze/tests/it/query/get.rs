use serde_json::{Value, json};

use super::{Gather, ask, squeezed};
use crate::support::testdata;

const WEB_9: &str = r#"metadata: {name: web-9, namespace: shop, creationTimestamp: "2024-03-05T11:55:53Z",
    labels: {app: web, tier: a, example.test/rank: "3"}, managedFields: [{manager: kubelet}],
    annotations: {note: "one\n\ntwo\n"}},
  spec: {nodeName: alpha, containers: [{name: web, image: "web:1"}, {name: proxy, image: "proxy:2"}]},
  status: {phase: Running, conditions: [{type: Ready, status: "False"}], containerStatuses: [
    {name: web, ready: true, restartCount: 0, state: {running: {}}},
    {name: proxy, ready: false, restartCount: 12, state: {waiting: {reason: CrashLoopBackOff}},
     lastState: {terminated: {finishedAt: "2024-03-05T11:58:25Z"}}}]}"#;
const WEB_10: &str = r#"metadata: {name: web-10, namespace: shop, creationTimestamp: "2024-03-02T08:00:00Z",
    labels: {app: web, tier: b}}, spec: {containers: [{name: web, image: "web:1"}]}, status: {phase: Pending}"#;
const DB: &str = r#"metadata: {name: db, namespace: shop-data, creationTimestamp: "2024-03-05T06:48:00Z"},
  spec: {nodeName: beta, containers: [{name: db}]}, status: {phase: Succeeded}"#;

const WIDGET_DEFINITION: &str = r#"metadata: {name: widgets.example.io}, spec: {group: example.io,
  names: {kind: Widget, plural: widgets, singular: widget, shortNames: [wd]},
  versions: [{name: v1beta1}, {name: v1, additionalPrinterColumns: [
    {name: Size, type: string, jsonPath: .spec.size},
    {name: Fit, type: string, jsonPath: '.status.conditions[?(@.type=="Fit")].status'},
    {name: Born, type: date, jsonPath: .metadata.creationTimestamp},
    {name: Parts, type: string, jsonPath: .spec.parts, priority: 1}]}]}"#;

fn cluster() -> Gather {
    let widgets = [
        r#"metadata: {name: big, namespace: shop, creationTimestamp: "2024-03-05T11:00:00Z"},
           spec: {size: 2Gi, parts: [a, b]}, status: {conditions: [{type: Fit, status: "True"}]}"#,
        "metadata: {name: small, namespace: shop}, spec: {size: 512Mi}",
    ];
    let (scoped, config) = ("cluster-scoped-resources", "config.openshift.io/v1");
    Gather::new()
        .with_list("namespaces/shop/core/pods.yaml", "v1", "Pod", &[WEB_9, WEB_10])
        .with_list("namespaces/shop-data/core/pods.yaml", "v1", "Pod", &[DB])
        .with_list("namespaces/shop/core/services.yaml", "v1", "Service", &[])
        .with_list("namespaces/shop/example.io/widgets.yaml", "example.io/v1", "Widget", &widgets)
        .with_list(&format!("{scoped}/core/nodes.yaml"), "v1", "Node", &["metadata: {name: alpha}"])
        .with_list(
            &format!("{scoped}/config.openshift.io/nodes.yaml"),
            config,
            "Node",
            &["metadata: {name: cluster}"],
        )
        .with_list(
            &format!("{scoped}/config.openshift.io/ingresses.yaml"),
            config,
            "Ingress",
            &["metadata: {name: cluster}"],
        )
        .with_list(
            &format!("{scoped}/apiextensions.k8s.io/customresourcedefinitions.yaml"),
            "apiextensions.k8s.io/v1",
            "CustomResourceDefinition",
            &[WIDGET_DEFINITION],
        )
}

#[test]
fn pods_of_all_namespaces_come_in_the_servers_order_with_ages_from_the_gather() {
    let expected = "\
NAMESPACE   NAME     READY   STATUS             RESTARTS       AGE
shop-data   db       0/1     Succeeded          0              5h12m
shop        web-10   0/1     Pending            0              3d4h
shop        web-9    1/2     CrashLoopBackOff   12 (95s ago)   4m7s
";
    assert_eq!(cluster().out("get pods"), expected);
}

#[test]
fn every_way_to_name_a_kind() {
    let gather = cluster();
    for call in
        ["po web-9", "Pod web-9", "pods.v1 web-9", "pod/web-9", "-n shop pods web-9", "all web-9"]
    {
        assert_eq!(gather.out(&format!("get {call} -oname")), "pod/web-9\n", "{call}");
    }
    for word in
        ["wd", "widget", "Widget", "widgets.example.io", "widgets.v1.example.io", "wd.example"]
    {
        assert_eq!(
            gather.out(&format!("get {word} big -o name")),
            "widget.example.io/big\n",
            "{word}"
        );
    }
    assert_eq!(
        gather.rows("get po/web-9 no/alpha po/db -o name"),
        ["pod/web-9", "pod/db", "node/alpha"]
    );
    let both = ["node/alpha Unknown <none> <unknown>", "pod/db 0/1 Succeeded 0 5h12m"];
    assert_eq!(gather.rows("get no,po -n shop-data --no-headers"), both);
}

#[test]
fn namesakes_in_other_groups_stay_apart() {
    let gather = cluster();
    assert_eq!(gather.out("get nodes -o name"), "node/alpha\n");
    assert_eq!(gather.out("get nodes.config -o name"), "node.config.openshift.io/cluster\n");
    gather.notes("get ingress", "it does have ingresses.config.openshift.io");
}

#[test]
fn a_custom_resource_has_the_columns_of_its_definition() {
    let rows = ["NAME SIZE FIT BORN PARTS", r#"big 2Gi True 60m ["a","b"]"#, "small 512Mi"];
    assert_eq!(cluster().rows("get wd -n shop -o wide"), rows);
    assert_eq!(cluster().rows("get wd -n shop")[0], "NAME SIZE FIT BORN");
}

#[test]
fn openshift_kinds_need_no_definition() {
    let operator = r#"metadata: {name: ingress}, status: {versions: [{name: x, version: "1"}, {name: operator, version: 4.9.0}],
      conditions: [{type: Degraded, status: "True", message: "no routers\nsecond line"},
        {type: Available, status: "True", lastTransitionTime: "2024-03-05T09:45:00Z"}, {type: Progressing, status: "False"}]}"#;
    let version = r#"metadata: {name: version}, status: {history: [{state: Partial, version: 4.10.1}, {state: Completed, version: 4.9.0}],
      conditions: [{type: Progressing, status: "True", message: Working, lastTransitionTime: "2024-03-04T05:00:00Z"}]}"#;
    let machine = "metadata: {name: m, namespace: api, labels: {machine.openshift.io/zone: b}}, status: {phase: Failed}";
    let (config, scoped) =
        ("config.openshift.io/v1", "cluster-scoped-resources/config.openshift.io");
    let gather = Gather::new()
        .with_list(
            &format!("{scoped}/clusteroperators.yaml"),
            config,
            "ClusterOperator",
            &[operator],
        )
        .with_list(&format!("{scoped}/clusterversions.yaml"), config, "ClusterVersion", &[version])
        .with_list(
            "namespaces/api/machine.openshift.io/machines.yaml",
            "machine.openshift.io/v1beta1",
            "Machine",
            &[machine],
        )
        .with_list(
            "namespaces/api/cluster.x-k8s.io/machines.yaml",
            "cluster.x-k8s.io/v1",
            "Machine",
            &["metadata: {name: other, namespace: api}"],
        );
    assert_eq!(gather.rows("get co")[1..], ["ingress 4.9.0 True False True 135m no routers..."]);
    assert_eq!(gather.rows("get clusterversion")[1..], ["version 4.9.0 True 31h Working"]);
    assert_eq!(
        gather.rows("get machines -n api"),
        ["NAME PHASE TYPE REGION ZONE AGE", "m Failed b <unknown>"]
    );
}

#[test]
fn selectors_and_sorting() {
    let gather = cluster();
    for (options, expected) in [
        ("-l app=web,tier!=a", "web-10"),
        ("-l `tier in (a, c),app`", "web-9"),
        ("-l `tier notin (a)`", "db web-10"),
        ("-l !app", "db"),
        ("-l example.test/rank>2", "web-9"),
        ("--field-selector status.phase!=Running,spec.nodeName==beta", "db"),
        ("--field-selector spec.nodeName=", "web-10"),
        ("--sort-by .metadata.name", "db web-9 web-10"),
        ("--sort-by metadata.creationTimestamp", "web-10 db web-9"),
        ("--sort-by {.spec.nodeName}", "web-10 web-9 db"),
    ] {
        let names =
            gather.out(&format!("get pods {options} -o jsonpath={{.items[*].metadata.name}}"));
        assert_eq!(names, expected, "{options}");
    }
    assert_eq!(
        gather.out("get wd --sort-by .spec.size -o jsonpath={..metadata.name}"),
        "small big"
    );
    let labelled = ["web-10 0/1 Pending 0 3d4h b app=web,tier=b"];
    assert_eq!(gather.rows("get po web-10 -n shop -L tier --show-labels --no-headers"), labelled);
    gather.refuses("get pods -l `a in b`", "expected a selector");
}

#[test]
fn jsonpath_is_kubectls() {
    let gather = cluster();
    for (template, expected) in [
        ("name: {.metadata.name}{.no.such}", "name: web-9"),
        (r"{.metadata.labels.example\.test/rank} {$.metadata.labels['tier','app']}", "3 a web"),
        (
            "{.spec.containers[-1].image} {.spec.containers[0:1].name} {.spec.containers[1,0].name}",
            "proxy:2 web proxy web",
        ),
        ("{.status.containerStatuses[?(@.restartCount>=10)].name}", "proxy"),
        ("{.status.containerStatuses[?(@.ready==true)].name}", "web"),
        ("{.status.containerStatuses[?(@.lastState)].name}", "proxy"),
        (r#"{.status.conditions[?(@.type != "x")]}"#, r#"{"type":"Ready","status":"False"}"#),
        (
            r#"{range .spec.containers[*]}{.name}{"\t"}{@.image}{'\n'}{end}"#,
            "web\tweb:1\nproxy\tproxy:2\n",
        ),
        ("{..reason}", "CrashLoopBackOff"),
    ] {
        assert_eq!(gather.out(&format!("get pod web-9 -o `jsonpath={template}`")), expected);
    }
    gather.refuses("get pods -o `jsonpath={range .items[*]}`", "without an {end}");
    gather.refuses("get pods -o jsonpath={.items[}", "cannot read the JSONPath");
    let columns =
        "custom-columns=N:.metadata.name,IMAGES:spec.containers[0,1].image,NODE:.spec.nodeName";
    let rows = ["N IMAGES NODE", "web-10 web:1 <none>", "web-9 web:1,proxy:2 alpha"];
    assert_eq!(gather.rows(&format!("get pods -n shop -o {columns}")), rows);
}

#[test]
fn yaml_and_json_are_the_whole_stored_object() {
    let gather = cluster();
    let stored: Value =
        serde_yaml::from_str(&format!("{{apiVersion: v1, kind: Pod, {WEB_9}}}")).unwrap();
    let list = json!({"apiVersion": "v1", "items": [stored], "kind": "List", "metadata": {"resourceVersion": ""}});
    for format in ["yaml", "json"] {
        let read = |call| {
            serde_yaml::from_str::<Value>(&gather.out(&format!("get {call} -o{format}"))).unwrap()
        };
        assert_eq!(read("pod web-9"), stored);
        assert_eq!(read("pods -l tier=a"), list);
        assert_eq!(read("services")["items"], json!([]));
    }
    assert!(
        !gather.out("get pod web-9 -o yaml --show-managed-fields=false").contains("managedFields")
    );
}

#[test]
fn not_collected_is_not_none_found() {
    let gather = cluster();
    gather.notes("get svc -n shop", "No resources found in shop namespace.");
    gather.notes("get svc -n shop-data", "services were not collected in shop-data namespace");
    gather.notes("get csr", "certificatesigningrequests.certificates.k8s.io were not collected");
    gather.refuses("get mcp worker", "were not collected");
}

#[test]
fn a_wrong_name_gets_the_nearest_right_ones() {
    let gather = cluster();
    gather.refuses("get pdos", "did you mean `pods`");
    gather.refuses("get widgts", "did you mean `widgets`");
    gather.refuses("get pod web", "did you mean `web-10` or `web-9`?");
    gather.refuses("get pods -n shpo", "did you mean `shop`?");
    let partly = gather.run("get pod db nothing -o name");
    assert_eq!((&*partly.out, partly.code), ("pod/db\n", 2));
}

#[test]
fn without_a_timestamp_file_ages_count_from_the_newest_event() {
    let event = r#"metadata: {name: e, namespace: other}, lastTimestamp: "2024-03-05T07:00:00Z""#;
    let gather = Gather::empty()
        .with_list("namespaces/shop-data/core/pods.yaml", "v1", "Pod", &[DB])
        .with_list("namespaces/other/core/events.yaml", "v1", "Event", &[event]);
    assert_eq!(gather.rows("get pods -n shop-data")[1], "db 0/1 Succeeded 0 12m");
}

#[test]
fn a_gather_filed_under_namespaces_is_still_found() {
    let path = "namespaces/shop/must-gather.local.1/cluster-scoped-resources/core/nodes.yaml";
    let gather = Gather::empty().with_list(path, "v1", "Node", &["metadata: {name: alpha}"]);
    assert_eq!(gather.out("get nodes -o name"), "node/alpha\n");
}

#[test]
fn every_layout_answers_alike() {
    let inputs =
        ["must-gather", "gather-extra", "insights", "cluster-info-dump", "cluster-info-dump.txt"];
    for input in inputs.map(|name| testdata("inputs").join(name)) {
        let expected = ["larch-master-0 Ready master 4d2h", "larch-worker-0 NotReady worker 4d2h"];
        assert_eq!(
            squeezed(&ask(&input, "get nodes --no-headers")),
            expected,
            "{}",
            input.display()
        );
        let first = "2024-03-05T09:31:02.118734Z [kube-controller-manager-larch-master-0/";
        assert!(
            ask(&input, "logs --merge -c kube-controller-manager").starts_with(first),
            "{}",
            input.display()
        );
    }
    let pasted = squeezed(&ask(&testdata("inputs/tables.txt"), "get node larch-worker-0"));
    assert_eq!(pasted[1], "larch-worker-0 NotReady,SchedulingDisabled worker 171m v1.28.6");
}

#[test]
fn alerts_are_listed_like_objects() {
    let alert = json!({"labels": {"alertname": "Full", "severity": "critical"}, "state": "firing", "activeAt": "2024-03-05T11:00:00Z"});
    let rules = json!({"data": {"groups": [{"rules": [{"alerts": [alert]}]}]}});
    let gather = Gather::new().with("monitoring/prometheus/rules.json", rules.to_string());
    assert_eq!(gather.rows("get alerts --no-headers"), ["Full critical firing 60m"]);
}

#[test]
fn a_printer_column_that_repeats_itself_costs_no_more() {
    let definition =
        WIDGET_DEFINITION.replace(".spec.size", &format!("'.spec{}'", "[0,0]".repeat(60)));
    let widget = format!("metadata: {{name: deep}}, spec: {}7{}", "[".repeat(60), "]".repeat(60));
    let definitions =
        "cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions.yaml";
    let gather = Gather::new()
        .with_list(
            definitions,
            "apiextensions.k8s.io/v1",
            "CustomResourceDefinition",
            &[&definition],
        )
        .with_list(
            "cluster-scoped-resources/example.io/widgets.yaml",
            "example.io/v1",
            "Widget",
            &[&widget],
        );
    assert_eq!(gather.rows("get widgets --no-headers"), ["deep 7"]);
}
