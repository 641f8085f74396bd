//! Pasted `oc get` tables.

use mg_index::{Index, Input, Node, Pod};

use crate::support::*;

/// Every field of every object, but for the row's own text.
fn fields(index: &Index) -> Vec<String> {
    let fields = index.objects.iter().flat_map(|object| object.value().entries());
    fields.filter(|(key, _)| *key != "row").map(|field| format!("{field:?}")).collect()
}

/// The line with `separator` in place of each run of padding.
fn respaced(line: &str, separator: &str) -> String {
    line.split("  ")
        .map(str::trim)
        .filter(|cell| !cell.is_empty())
        .collect::<Vec<_>>()
        .join(separator)
}

#[test]
fn rows_become_objects_on_their_own_lines() {
    let (index, text) = (index_of("tables.txt"), text_of("tables.txt"));
    assert_eq!((index.objects.count(), index.logs.len(), index.gathered), (14, 0, None));
    for object in index.objects.iter() {
        let line = object.get("metadata.name").line() as usize;
        assert_eq!(text.lines().nth(line - 1), Some(object.get("row").str()));
    }
    let worker = named(&index, "Node", "larch-worker-0");
    assert_eq!((&*conditions(worker), worker.get("age").str()), ("Ready=NotTrue", "171m"));
    assert_eq!(Node(worker).status(), "NotReady,SchedulingDisabled");
    assert_eq!(Node(named(&index, "Node", "larch-master-0")).roles(), ["control-plane", "master"]);

    let operator = |name| named(&index, "ClusterOperator", name);
    assert_eq!(conditions(operator("console")), "");
    assert_eq!(conditions(operator("ingress")), "Available=False Degraded=True Progressing=True");
    assert!(
        operator("ingress")
            .condition("Available")
            .unwrap()
            .message()
            .starts_with("The \"default\"")
    );
    assert_eq!(operator("ingress").get("since").str(), "170m");

    let version = named(&index, "ClusterVersion", "version");
    assert_eq!(conditions(version), "Available=False Failing=True Progressing=True");
    assert_eq!(
        format!("{:?}", version.get("status.history")),
        "- state: Partial\n  version: 4.15.2"
    );

    let crashing = named(&index, "Pod", "router-default-5d9c7-7kq2m");
    assert_eq!(
        (&*crashing.namespace, Pod(crashing).node()),
        ("openshift-ingress", "larch-worker-0")
    );
    assert_eq!(named(&index, "Machine", "larch-worker-1").get("status.phase").str(), "Provisioned");
    let set = named(&index, "MachineSet", "larch-worker");
    assert_eq!(
        (set.get("spec.replicas").as_u64(), set.get("status.readyReplicas").as_u64()),
        (Some(2), None)
    );
    assert_eq!(
        named(&index, "MachineConfigPool", "worker").get("status.machineCount").as_u64(),
        Some(1)
    );
    let request = |name| named(&index, "CertificateSigningRequest", name);
    assert!(request("csr-4hx7d").get("status.certificate").exists());
    assert_eq!(conditions(request("csr-9bq2w")), "");
}

#[test]
fn the_way_of_pasting_changes_nothing() {
    let text = text_of("tables.txt");
    let clean = fields(&pasted(&text));
    type Change = fn(&str) -> String;
    let changes: [(&str, Change); 10] = [
        ("collapsed", |line| respaced(line, " ")),
        ("tabs", |line| respaced(line, "\t")),
        ("indented", |line| format!("    {line}")),
        ("quoted", |line| format!("> {line}")),
        ("padded", |line| format!("{line}   \r")),
        ("double-spaced", |line| format!("{line}\n")),
        ("no-break spaces", |line| line.replace(' ', "\u{a0}")),
        ("coloured", |line| format!("\x1b[32m{line}\x1b[0m")),
        ("Jira", |line| line.replace("```", "{code:java}")),
        ("wiki table", |line| {
            if line.contains("   ") {
                format!("|{}|", respaced(line, "|"))
            } else {
                line.to_owned()
            }
        }),
    ];
    for (name, change) in changes {
        let index = pasted(&text.lines().map(change).collect::<Vec<_>>().join("\n"));
        assert_eq!(fields(&index), clean, "{name}");
        assert_eq!(index.bundle.problems, [], "{name}");
    }
}

#[test]
fn a_fence_may_share_its_line_with_the_table() {
    let index = pasted(
        "{code:java}NAME STATUS ROLES AGE VERSION\nnode/w-0 NotReady worker 20h v1.22.0{code}\n",
    );
    assert_eq!(named(&index, "Node", "w-0").get("status.nodeInfo.kubeletVersion").str(), "v1.22.0");
}

#[test]
fn a_pod_prints_as_its_row_did() {
    for row in [
        "2/2 Running 0",
        "1/2 Running 3",
        "0/1 Pending 0",
        "0/1 Completed 0",
        "0/2 Error 0",
        "1/2 Error 4",
        "2/3 CrashLoopBackOff 12",
        "0/1 ImagePullBackOff 0",
        "0/3 ContainerCreating 0",
        "0/1 OOMKilled 2",
        "0/1 Init:1/3 0",
        "0/1 Init:CrashLoopBackOff 7",
        "0/1 Evicted 0",
        "1/1 Terminating 0",
        "0/1 Unknown 0",
    ] {
        let index = pasted(&format!("NAME READY STATUS RESTARTS AGE\nweb-0 {row} 5m\n"));
        let pod = Pod(named(&index, "Pod", "web-0"));
        let shown = pod.summary();
        assert_eq!(
            format!("{}/{} {} {}", shown.ready, shown.total, shown.status, shown.restarts),
            row
        );
        assert_eq!(
            pod.is_healthy(),
            ["2/2 Running", "0/1 Completed", "1/1"].iter().any(|ok| row.starts_with(ok))
        );
    }
}

#[test]
fn distinct_rows_need_no_header() {
    let index = pasted(
        "$ oc get co | grep False\ningress 4.9.0 False True True 20h it is down\n\
         $ oc get nodes --no-headers\nw-0 NotReady worker 20h v1.22.0\n\
         $ oc get pods -A | grep -v Running\nshop web-0 0/1 Error 0 5m\n",
    );
    assert_eq!(objects(&index), ["ClusterOperator/ingress", "Node/w-0", "Pod/web-0"]);
}

#[test]
fn prose_and_other_tables_give_no_rows() {
    let index = pasted(
        "NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE\n\
         ingress   4.9.0     False       True          True       20h     a message so long that the\n\
         terminal wraps it\n\
         ...\n\
         network   4.9.0     True        False         False      20h\n\
         thanks\n\
         NAME   DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE\n\
         dns    6         6         6       6            6           <none>          20h\n",
    );
    assert_eq!(objects(&index), ["ClusterOperator/ingress", "ClusterOperator/network"]);
    assert_eq!(index.bundle.problems, []);
}

#[test]
fn an_ambiguous_or_cut_row_is_named_and_not_guessed() {
    let index = pasted(
        "NAME VERSION AVAILABLE PROGRESSING DEGRADED SINCE\ndns 4.9.0 True False False 20h\nconsole True False 20h\n\
         NAME   STATUS     ROLES    AGE   VERSION\nw-0    NotReady   wor",
    );
    assert_eq!(objects(&index), ["ClusterOperator/dns"]);
    let messages: Vec<&str> =
        index.bundle.problems.iter().map(|problem| &*problem.message).collect();
    assert!(
        messages[0].starts_with("line 3: the row of console was not read: its spacing is lost")
    );
    assert!(messages[1].starts_with("line 5: the row of w-0 was not read"));
}

#[test]
fn the_later_of_two_tables_wins_and_an_update_keeps_both_releases() {
    let header = "NAME      VERSION   AVAILABLE   PROGRESSING   SINCE   STATUS\n";
    let index = pasted(&format!(
        "{header}version   4.9.0     True        False         20h     Cluster version is 4.9.0\n\
         {header}version   4.9.0     True        True          5m      Working towards 4.9.7: 12% complete\n"
    ));
    let history = named(&index, "ClusterVersion", "version").get("status.history").items();
    let history: Vec<_> =
        history.map(|entry| (entry.get("state").str(), entry.get("version").str())).collect();
    assert_eq!(history, [("Partial", "4.9.7"), ("Completed", "4.9.0")]);
}

#[test]
fn real_tables_agree_with_the_gather_that_was_taken_with_them() {
    let lab = |name: &str| try_index(&[Input::Path(fixture(&format!("../lab/{name}")))]).unwrap();
    for recording in ["node-silent", "csr-pending"] {
        let (tables, gather) =
            (lab(&format!("{recording}.oc-get")), lab(&format!("{recording}.tar.gz")));
        assert_eq!(tables.bundle.problems, []);
        let shown = |index: &Index| {
            let nodes = index
                .objects
                .of("Node")
                .iter()
                .map(|node| format!("{} {}", node.name, Node(node).status()));
            let requests = index.objects.of("CertificateSigningRequest").iter();
            nodes
                .chain(requests.map(|csr| format!("{} {}", csr.name, conditions(csr))))
                .collect::<Vec<_>>()
        };
        assert!(shown(&tables).len() >= 3 && !tables.objects.of("Pod").is_empty());
        assert_eq!(shown(&tables), shown(&gather));
    }
}

#[test]
fn an_operators_message_may_go_on_below_its_row() {
    let index = pasted(
        "NAME   VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE\n\
         auth   4.9.4     False       False         True       74m     ServerAvailable: no answer\n\
         RouteAvailable: there is no worker\n\
         dns    4.9.4     True        False         False      73m\n",
    );
    let message =
        named(&index, "ClusterOperator", "auth").condition("Available").unwrap().quotable();
    assert_eq!(message.str(), "ServerAvailable: no answer\nRouteAvailable: there is no worker");
    assert_eq!((message.line_of(0), message.line_of(30), index.objects.count()), (2, 3, 2));
}

#[test]
fn endless_rows_end_at_a_limit() {
    let index = pasted(&"csr-1 5m admin Pending\n".repeat(25_001));
    assert!(
        !index.bundle.complete && index.bundle.problems[0].message.contains("25000 table rows")
    );
}

#[test]
fn a_request_may_be_named_after_a_user() {
    let index = pasted("NAME AGE REQUESTOR CONDITION\nsystem:openshift:signer 54m admin Pending\n");
    assert_eq!(objects(&index), ["CertificateSigningRequest/system:openshift:signer"]);
}
