//! `oc describe`, events and statuses, as objects.

use mg_index::{Event, Index, Object};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

fn recorded(name: &str) -> Index {
    index_of(&format!("../described/broken/{name}"))
}

/// What a description and a document both show of an object.
fn shown(object: &Object) -> String {
    let containers = object.get("status.containerStatuses").items().map(|status| {
        ["name", "ready", "restartCount", "state.waiting.reason", "lastState.terminated.message"]
            .map(|path| status.path(path).str().trim())
    });
    let fields = ["status.phase", "spec.nodeName", "spec.replicas", "status.degradedMachineCount"];
    let mut conditions = Vec::from_iter(object.conditions().map(|own| {
        let is_brief = matches!(&*object.kind, "Pod" | "Deployment");
        (own.kind(), own.status(), (!is_brief).then(|| (own.message(), own.since())))
    }));
    conditions.sort();
    let (fields, containers) =
        (fields.map(|path| object.get(path).str()), Vec::from_iter(containers));
    format!(
        "{}/{}/{} {fields:?} {containers:?} {conditions:?}",
        object.kind, object.namespace, object.name
    )
}

#[test]
fn a_real_description_agrees_with_the_yaml_of_its_objects() {
    for kind in ["nodes", "pods", "deployments", "claims", "operators", "pools"] {
        let [described, stored] = ["describe.txt", "yaml"].map(|form| {
            let index = recorded(&format!("{kind}.{form}"));
            assert!(index.logs.is_empty() && index.bundle.problems.is_empty(), "{kind}: {index:?}");
            Vec::from_iter(index.objects.iter().filter(|own| &*own.kind != "Event").map(shown))
        });
        assert_eq!(described, stored);
    }
}

fn events(index: &Index) -> Vec<String> {
    let events = index.objects.of("Event").iter().map(Event);
    let mut events = Vec::from_iter(events.map(|event| {
        let ((kind, _, name), message) = (event.about(), event.message().str());
        format!("{kind}/{name} {} {} {message}", event.is_warning(), event.reason())
    }));
    events.sort();
    events
}

#[test]
fn real_rows_of_events_agree_with_their_yaml() {
    let stored = events(&recorded("events.yaml"));
    for form in ["events.txt", "events.wide.txt", "events.sorted.txt"] {
        assert_eq!(events(&recorded(form)), stored, "{form}");
    }
}

#[test]
fn tables_of_workloads_and_claims_are_read() {
    let index = recorded("workloads.txt");
    let counts = ["spec.replicas", "status.readyReplicas", "status.updatedReplicas"];
    let refunds = named(&index, "Deployment", "refunds");
    assert_eq!(counts.map(|path| refunds.get(path).str()), ["1", "0", "0"]);
    let claim = named(&index, "PersistentVolumeClaim", "store");
    assert_eq!(
        ["status.phase", "spec.storageClassName"].map(|path| claim.get(path).str()),
        ["Pending", "fast"]
    );
}

#[test]
fn a_wrapped_message_is_one_cell() {
    let index = pasted(
        "NAME  VERSION  AVAILABLE  PROGRESSING  DEGRADED  SINCE  MESSAGE\n\
         dns   4.14.9   False      False        True      4m     no pod of the\n\
         \x20                                                       daemon set runs\n\
         etcd  4.14.9   True       False        False     9d\n",
    );
    let available = named(&index, "ClusterOperator", "dns").condition("Available").unwrap();
    assert_eq!(available.message(), "no pod of the daemon set runs");
}

#[test]
fn alerts_are_read_from_inspect_alerts() {
    let index = pasted(
        "$ oc adm inspect-alerts\n{\"status\":\"success\",\"data\":{\"alerts\":[\
         {\"labels\":{\"alertname\":\"etcdNoLeader\"},\"state\":\"firing\"}]}}\n",
    );
    assert_eq!(objects(&index), ["Alert/etcdNoLeader"]);
}

const NAME: &str = "[a-z]{3,8}-[0-9]";
const REASON: &str = "[A-Z][a-z]{3,8}[A-Z][a-z]{3,8}";
const MESSAGE: &str = "[A-Z][a-z]{4,8}( [a-z]{2,8}:?){1,6} [a-z]{3}";

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_row_of_events_is_read_at_any_padding(
        (name, reason, message) in (NAME, REASON, MESSAGE),
        count in 2..5000u64,
        gap in select(&[" ", "   ", "\t"][..]),
    ) {
        let age = format!("3m (x{count} over 2d3h)");
        let described = ["Warning", &reason, &age, "kubelet, cp-0", &message].join(gap);
        let listed = ["shop", &age, "Warning", &reason, &format!("pod/{name}"), &message].join(gap);
        for text in [format!("$ oc describe po {name} -n shop\n  {described}"), listed] {
            let index = pasted(&text);
            prop_assert_eq!(events(&index), [format!("Pod/{name} true {reason} {message}")]);
            let event = Event(&index.objects.of("Event")[0]);
            prop_assert_eq!((event.count(), event.about().1, event.0.get("since").str()), (count, "shop", "2d3h"));
        }
    }

    #[test]
    fn described_conditions_are_read_also_without_their_indentation(
        stated in vec((REASON, select(&["True", "False"][..]), MESSAGE), 1..5),
        is_indented: bool,
    ) {
        let head = "Name:  dns\nNamespace:\nAPI Version:  config.openshift.io/v1\nKind:  ClusterOperator\nStatus:\n  Conditions:\n";
        let text = stated.iter().fold(head.to_owned(), |text, (kind, status, message)| {
            text + &format!("    Message:  {message}\n    Status:   {status}\n    Type:     {kind}\n")
        });
        let lines = text.lines().map(|line| if is_indented { line } else { line.trim() });
        let index = pasted(&Vec::from_iter(lines).join("\n"));
        let read = named(&index, "ClusterOperator", "dns").conditions();
        let read = read.map(|own| (own.kind().to_owned(), own.status(), own.message().to_owned()));
        prop_assert_eq!(Vec::from_iter(read), stated);
    }

    #[test]
    fn each_described_container_keeps_its_own_state(stated in vec((NAME, REASON, 0..256u64), 1..4)) {
        let text = String::from_iter(stated.iter().map(|(name, reason, code)| format!(
            "  {name}:\n    Image:  a\n    State:  Waiting\n      Reason:  {reason}\n    \
             Last State:  Terminated\n      Exit Code:  {code}\n"
        )));
        let index = pasted(&text);
        let read = named(&index, "Pod", "<pod>").get("status.containerStatuses").items().map(|own| {
            let text = |path| own.path(path).str().to_owned();
            (text("name"), text("state.waiting.reason"), own.path("lastState.terminated.exitCode").as_u64().unwrap())
        });
        prop_assert_eq!(Vec::from_iter(read), stated);
    }

    #[test]
    fn a_failed_unit_is_read_from_each_listing(name in NAME) {
        let status = |state| format!(
            "● {name}.service - A unit\n   Loaded: loaded (/etc/a.service)\n   Active: {state}\n\n\
             Mar 05 10:20:07 cp-0 systemd[1]: Starting.\n"
        );
        for (text, host) in [
            (status("failed (Result: exit-code) since Tue"), "cp-0"),
            (format!("● {name}.service loaded failed failed A unit"), "<host>"),
            (format!("Failed Units: 1\n  {name}.service"), "<host>"),
        ] {
            prop_assert_eq!(objects(&pasted(&text)), [format!("FailedUnit/{host}/{name}.service")]);
        }
        prop_assert_eq!(pasted(&status("active (running)")).objects.count(), 0);
    }

    #[test]
    fn a_degraded_operator_is_read_from_each_summary((name, reason, message) in (NAME, REASON, MESSAGE)) {
        let insight = format!("Cluster Operator {name} is degraded ({reason})");
        for (text, said) in [
            (format!("52m10s   Error   API Availability   {insight}"), &insight),
            (format!("Message: {insight}\n  Since:  2m\n  Level:  Error\n  Description: {message}"), &message),
            (format!("\tclusteroperator/{name} is degraded because {message}"), &message),
        ] {
            let index = pasted(&text);
            let degraded = named(&index, "ClusterOperator", &name).condition("Degraded").unwrap();
            prop_assert_eq!((degraded.status(), degraded.message()), ("True", &**said));
        }
    }
}
