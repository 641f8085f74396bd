//! The views on real clusters, as they are and with faults planted.

use std::fs;

use super::*;
use crate::gather::{REAL, minutes};
use crate::support::{corpus, finding, stdout};

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What `upgrade` says of a recorded update, and what `oc adm upgrade` printed.
fn ours_and_theirs(cluster: &str, to: Option<&str>) -> (String, String) {
    let input = corpus(&format!("../cases/updates/{cluster}"));
    let target = to.into_iter().flat_map(|to| ["--to", to]);
    let ours = stdout(["upgrade", "--from", input.to_str().unwrap()].into_iter().chain(target));
    let name = to.map_or(cluster.to_owned(), |to| format!("{cluster}-to-{to}"));
    (
        squeezed(&ours),
        fs::read_to_string(corpus(&format!("../cases/updates/expected/{name}.txt"))).unwrap(),
    )
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn upgrade_counts_operators_as_oc_does() {
    for cluster in ["compact", "early", "mco-unavailable", "paused-pool", "single-node"] {
        let (ours, theirs) = ours_and_theirs(cluster, None);
        let line = theirs.lines().find_map(|line| line.strip_prefix("Completion:")).unwrap();
        let counts = line.trim().replace(" (", ": ").replace(" operators", "").replace(')', "");
        assert_holds(&ours, &[&counts]);
        assert_eq!(
            ours.contains("Held up by"),
            theirs.contains("Level:       Error") || theirs.contains("Update Stalled"),
            "{cluster}"
        );
    }
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn upgrade_finds_the_nodes_and_risks_that_oc_does() {
    let (ours, theirs) = ours_and_theirs("drain-blocked", None);
    assert_holds(
        &squeezed(&theirs),
        &["Degraded 37% (22/59) 44 Available, 5 Progressing, 12 Draining, 7 Degraded"],
    );
    assert_holds(&ours, &["worker Degraded 37% (22/59) 44 5 12 7"]);
    let rows = theirs.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let is_named = |row: &Vec<&str>| {
        row.len() > 1
            && row[0].starts_with("build0")
            && !["Outdated", "Completed"].contains(&row[1])
    };
    let named: Vec<String> = rows.filter(is_named).map(|row| format!("Node {} ", row[0])).collect();
    assert_eq!(named.len(), 15);
    assert_holds(&ours, &Vec::from_iter(named.iter().map(String::as_str)));

    let (ours, theirs) = ours_and_theirs("risks-ahead", Some("4.12.51"));
    let links: Vec<&str> =
        theirs.split_whitespace().filter(|word| word.contains("/browse/")).collect();
    assert_holds(&ours, &links);
    assert_holds(&ours, &[&format!("weigh {} risks", links.len())]);
    assert_holds(
        &ours_and_theirs("risks-ahead", None).0,
        &["AdminAckRequired", "4.13.50, 4.13.49", "4.12.64, 4.12.63"],
    );
    let alerts = [
        "ClusterOperatorDown is firing",
        "PodDisruptionBudgetAtLimit is firing",
        "ClusterVersion is failing",
    ];
    assert_holds(&ours_and_theirs("monitoring-down", Some("4.16.32")).0, &alerts);
    assert_holds(&ours_and_theirs("not-upgrading", None).0, &["The cluster is not updating"]);
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn the_real_graph_data_has_five_risks_of_4_18_9() {
    let graph = corpus("../reference/graph-data.tar.gz");
    let call = format!("upgrade --to 4.18.9 --graph-data {}", graph.display());
    let cloud = object(CONFIG, "Infrastructure", "cluster", json!({"status": {"platform": "GCP"}}));
    let answer = ask_json(&gather([version(&[("4.17.5", 100)]), cloud]), &call);
    let risks = answer["known_risks"][0]["risks"].as_array().unwrap();
    assert_eq!(
        Value::from_iter(risks.iter().map(|risk| json!([risk["name"], risk["applies"]]))),
        json!([
            ["KubeletStartFailingFromRestoreconTimeout", true],
            ["WhereaboutsControllerCreateContainerError", true],
            ["OVNEgressIPFailure", null],
            ["RHELFailedRebootMissingService", null],
            ["NonZonalAzureMachineSetScaling", false],
        ])
    );
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn etcd_shows_the_fourth_member_the_lost_quorum_and_the_burst() {
    let gcp = ask(&Gather::real("gcp-4.18.tar.gz"), "etcd");
    assert_holds(
        &gcp,
        &["4 members now vote", "lost its quorum from 2024-10-24 13:15:", "2 of 4 members up"],
    );
    let aws = ask_json(&Gather::real("aws-4.8.tar.gz"), "etcd");
    assert_eq!(aws["state"], "well");
    assert_holds(aws["answer"].as_str().unwrap(), &["on ip-10-0-195-177.ec2.internal"]);
    assert!(entry(&aws["bursts"], "member", "195-177")["slow_requests"].as_u64() > Some(500));
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn real_clusters_have_no_blocker_and_no_finding_of_certificates_reboots_or_apis() {
    for name in REAL {
        let gather = Gather::real(name);
        let diagnosis = gather.diagnose();
        for word in ["certificate", "ca-bundle", "reboot", "removed-api"] {
            assert!(
                diagnosis.findings.iter().all(|own| !own.rule.contains(word)),
                "{name}: {word}"
            );
        }
        assert!(
            ["ready", "at-risk"].map(Value::from).contains(&ask_json(&gather, "upgrade")["state"])
        );
    }
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn what_is_planted_in_a_real_gather_is_found() {
    let mut gather = Gather::real("aws-4.8.tar.gz");
    let (now, master) = (gather.now, "ip-10-0-187-218");
    let router = certs::pem("router", now - hours(17_000), now + hours(33));
    let planted = upgrade::gates(json!({"ack-4.8-kube-1.22": "APIs go away"}), json!({}))
        .into_iter()
        .chain(certs::proxy_trusting(&certs::pem("Proxy CA", now - hours(9000), now - hours(5))))
        .chain([upgrade::budget("shop/strict", 2, 2), upgrade::add_on("shop/old.v1", "4.8")])
        .chain([certs::secret("openshift-ingress/router-certs-default", &router)]);
    // The single files of these are copies that would outrank the planted ones.
    gather.files.retain(|path, _| !path.contains("/proxies/"));
    planted.for_each(|object| plant(&mut gather, object));
    let journal = "host_service_logs/masters/kubelet_service.log";
    let reboot = changes::logged(master, now + minutes(2), "alive")
        + "-- Reboot --\n"
        + &changes::logged(master, now + minutes(3), "Starting");
    gather.write(journal, gather.text(journal) + &reboot);

    assert_holds(&ask(&gather, "upgrade"), &["with 2 blockers", "shop/old.v1", "shop/strict"]);
    assert_holds(
        &ask(&gather, "certs"),
        &["2 need attention", "(Proxy CA) expired 5h", "(router) expires in 3"],
    );
    assert_holds(
        &ask(&gather, "timeline -"),
        &["ip-10-0-187-218.ec2.internal booted: no reason found"],
    );
    let diagnosis = gather.diagnose();
    for rule in ["ca-bundle-expired", "certificate-expiring", "node-unexplained-reboot"] {
        finding(&diagnosis, rule);
    }
}
