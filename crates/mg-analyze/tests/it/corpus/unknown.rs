//! Errors in wording that no rule knows, planted with their usual symptoms. The headline must name
//! the component and quote the error.

use mg_analyze::{Format, render};
use serde_json::json;

use super::faults::MACHINE_API;
use crate::gather::{Gather, REAL, minutes, name, set_condition, stamp};
use crate::support::{faults, led_to, outline};

const ERROR: &str = "sprocket ledger disagrees with the flywheel manifest at shard 7";

fn assert_located(gather: &Gather, component: &str) {
    let diagnosis = gather.diagnose();
    let headline = &diagnosis.findings[0];
    assert!(
        headline.title.contains(component) && headline.title.contains(ERROR),
        "{}",
        outline(&diagnosis)
    );
    assert!(headline.evidence[0].text.contains(ERROR), "{:?}", headline.evidence);
    assert!(render(&diagnosis, Format::Text).contains("flywheel"));
    let operators = faults(&diagnosis)
        .into_iter()
        .filter(|fault| fault.rule.starts_with("operator-") && fault.id != headline.id);
    operators.for_each(|symptom| {
        assert!(led_to(&diagnosis, headline, symptom), "{}", outline(&diagnosis))
    });
    gather.assert_evidence(&diagnosis);
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn the_trail_leads_from_operators_to_a_crashing_pod_and_its_last_error() {
    for real in REAL {
        let mut gather = Gather::real(real);
        let (since, ended) = (gather.now - minutes(25), gather.now - minutes(2));
        gather.change("Pod", "openshift-ingress", "router-default", |pod| {
            set_condition(pod, "Ready=False ContainersNotReady", "containers with unready status: [router]", since);
            pod["status"]["containerStatuses"] = json!([{
                "name": "router", "ready": false, "restartCount": 9,
                "lastState": {"terminated": {"exitCode": 1, "finishedAt": stamp(ended), "reason": "Error"}},
                "state": {"waiting": {"message": "back-off 5m0s restarting failed container=router pod=router-default", "reason": "CrashLoopBackOff"}},
            }]);
        });
        let log = format!(
            "{0} I0101 00:00:00.000001       1 router.go:53] starting router\n{0} E0101 00:00:00.000002       1 router.go:61] {ERROR}\n",
            stamp(ended)
        );
        gather
            .paths(&["/router/router/logs/"])
            .iter()
            .for_each(|path| gather.write(path, if path.contains("insecure") { "" } else { &log }));
        gather.change("Deployment", "openshift-ingress", "router-default", |deployment| {
            deployment["status"] =
                json!({"replicas": 2, "unavailableReplicas": 2, "updatedReplicas": 2});
            set_condition(
                deployment,
                "Available=False MinimumReplicasUnavailable",
                "Deployment does not have minimum availability.",
                since,
            );
        });
        gather.fail_operator("ingress", false, "One or more other status conditions indicate a degraded state: DeploymentAvailable=False", since);
        gather.fail_operator(
            "console",
            false,
            "RouteHealthDegraded: failed to GET route (https://console.apps.example.test): EOF",
            since,
        );
        assert_located(&gather, "router");
    }
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn the_one_unknown_line_of_an_operator_is_quoted() {
    for real in REAL {
        let mut gather = Gather::real(real);
        let (node, since) = (gather.nodes("master").remove(0), gather.now - minutes(30));
        let message = format!(
            "GuardControllerDegraded: Missing operand on node {node}\nWidgetControllerDegraded: {ERROR}\n\
             InstallerControllerDegraded: missing required resources: secrets: serving-cert-9"
        );
        gather.fail_operator("kube-scheduler", true, &message, since);
        assert_located(&gather, "kube-scheduler");
    }
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn a_failed_machine_is_named_with_its_error() {
    for real in REAL {
        let mut gather = Gather::real(real);
        gather.remove_workers("Failed");
        gather.leave_unfinished();
        gather.edit("Machine", MACHINE_API, |machines| {
            for machine in machines.iter_mut().filter(|machine| name(machine).contains("-worker-"))
            {
                machine["status"]["errorReason"] = json!("InvalidConfiguration");
                machine["status"]["errorMessage"] =
                    json!(format!("error launching instance: {ERROR}"));
            }
        });
        assert_located(&gather, "-worker-");
    }
}
