//! The founding faults, planted in the noise of real gathers. Seeds vary the node, start and length.

use std::time::Duration;

use fastrand::Rng;
use mg_analyze::{Diagnosis, Finding, Format, GapClass, State, Verdict, render};
use mg_logs::{Run, Time};
use serde_json::json;

use super::faults::MACHINE_API;
use crate::gather::{Gather, REAL, minutes, name, set_condition, stamp};
use crate::support::{finding, led_to, outline};

/// Runs `test` on each real gather with each seed. `MG_SEEDS` asks for more seeds than CI runs.
fn variants(test: impl Fn(Gather, &mut Rng)) {
    let seeds = std::env::var("MG_SEEDS").map_or(2, |seeds| seeds.parse().unwrap());
    for (seed, real) in (0..seeds).flat_map(|seed| REAL.map(|real| (seed, real))) {
        println!("{real}, seed {seed}");
        test(
            Gather::real(real),
            &mut Rng::with_seed(seed * 1000 + real.len() as u64 + u64::from(real.as_bytes()[1])),
        );
    }
}

fn seconds(rng: &mut Rng, range: std::ops::Range<u64>) -> Duration {
    Duration::from_secs(rng.u64(range))
}

/// From 3 to 9 minutes, somewhere between the install's 15th minute and the gather.
fn some_minutes(gather: &Gather, rng: &mut Rng) -> Run {
    let earliest = gather.install_began() + minutes(15);
    let first = earliest + seconds(rng, 0..gather.now.since(earliest + minutes(11)).as_secs());
    Run { first, last: first + seconds(rng, 180..540) }
}

/// Removes some minutes from logs, and returns the times of the surviving lines on each side.
fn freeze(gather: &mut Gather, logs: &[String], node: &str, cut: Run) -> Run {
    let times: Vec<Time> = logs
        .iter()
        .flat_map(|log| gather.cut(log, node, |time| cut.first < time && time < cut.last))
        .collect();
    let (before, after): (Vec<Time>, Vec<Time>) =
        times.into_iter().partition(|&time| time <= cut.first);
    Run { first: before.into_iter().max().unwrap(), last: after.into_iter().min().unwrap() }
}

/// The injected cause is a root with the right subject, and the terminal report shows it.
fn root<'d>(diagnosis: &'d Diagnosis, rule: &str, subject: &str) -> &'d Finding {
    let found = diagnosis
        .findings
        .iter()
        .find(|f| f.rule == rule && f.subjects.iter().any(|s| s.name.starts_with(subject)));
    let found =
        found.unwrap_or_else(|| panic!("no {rule} about {subject} among\n{}", outline(diagnosis)));
    assert!(found.caused_by.is_empty(), "{rule} is no root in\n{}", outline(diagnosis));
    let report = render(diagnosis, Format::Text);
    // Beside a fault that goes on, one that has ended is listed by its title, with short node names.
    let title: Vec<&str> = found.title.split(' ').collect();
    let is_listed = report.contains(&title[title.len().saturating_sub(3)..].join(" "));
    let is_shown = report.contains(rule) || found.state == State::Resolved && is_listed;
    assert!(is_shown && report.lines().count() <= 40, "{report}");
    found
}

fn assert_headline(diagnosis: &Diagnosis, rule: &str, subject: &str, effects: &[&str]) {
    let headline = root(diagnosis, rule, subject);
    assert_eq!(
        (&*headline.id, diagnosis.verdict),
        ("F1", Verdict::Failing),
        "\n{}",
        outline(diagnosis)
    );
    for effect in effects {
        assert!(
            led_to(diagnosis, headline, finding(diagnosis, effect)),
            "{effect} does not follow in\n{}",
            outline(diagnosis)
        );
    }
}

fn assert_stall(diagnosis: &Diagnosis, source: &str, expected: Run) {
    let stalls = diagnosis
        .gaps
        .iter()
        .filter(|gap| gap.class == GapClass::Stall && gap.source.ends_with(source));
    let stalls: Vec<Run> =
        stalls.map(|gap| Run { first: gap.start.into(), last: gap.end.into() }).collect();
    assert!(
        stalls.contains(&expected),
        "{source} should stall from {} to {}: {stalls:?}",
        stamp(expected.first),
        stamp(expected.last)
    );
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn minutes_missing_from_every_log_of_a_node_are_a_host_stall() {
    variants(|mut gather, rng| {
        let node = rng.choice(gather.nodes("master")).unwrap();
        let (cut, logs) = (some_minutes(&gather, rng), gather.logs_of(&node));
        let silence = freeze(&mut gather, &logs, &node, cut);
        let diagnosis = gather.diagnose();
        assert_eq!(root(&diagnosis, "host-stalled", &node).state, State::Resolved);
        assert_stall(&diagnosis, "host", silence);
        assert!(diagnosis.gaps.iter().all(|gap| gap.class != GapClass::Stall || gap.node == node));
        gather.assert_evidence(&diagnosis);
    });
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn minutes_missing_after_a_promise_blame_the_controller_and_not_its_host() {
    variants(|mut gather, rng| {
        let length = seconds(rng, 180..420);
        let promises = gather.controller_logs().into_iter().flat_map(|log| {
            let text = gather.text(&log);
            let time = |line: &str| mg_logs::parse_time_prefix(line.as_bytes()).unwrap();
            let times =
                text.lines().filter(|line| line.ends_with("has no node yet, requeuing")).map(time);
            times
                .filter(|&promised| promised + length < time(text.lines().last().unwrap()))
                .map(|time| (log.clone(), time))
                .collect::<Vec<_>>()
        });
        let (log, first) = rng.choice(promises.collect::<Vec<_>>()).unwrap();
        let silence = freeze(&mut gather, &[log], "", Run { first, last: first + length });
        let diagnosis = gather.diagnose();
        root(&diagnosis, "machine-controller-stalled", "machine-api-controllers");
        assert_stall(&diagnosis, "machine-controller", silence);
        assert!(diagnosis.findings.iter().all(|finding| finding.rule != "host-stalled"));

        gather.remove_workers("Provisioned");
        gather.leave_unfinished();
        assert_headline(
            &gather.diagnose(),
            "machine-controller-stalled",
            "machine-api-controllers",
            &["workers-missing"],
        );
    });
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn a_master_that_starves_repeatedly_explains_the_missing_workers() {
    variants(|mut gather, rng| {
        let node = gather.controller_node();
        let (mut first, logs) =
            (gather.install_began() + seconds(rng, 600..1200), gather.logs_of(&node));
        for _ in 0..3 {
            let last = first + seconds(rng, 180..400);
            freeze(&mut gather, &logs, &node, Run { first, last });
            first = last + seconds(rng, 60..300);
        }
        gather.remove_workers("Provisioned");
        gather.leave_unfinished();
        let diagnosis = gather.diagnose();
        assert_headline(
            &diagnosis,
            "host-stalled",
            &node,
            &["workers-missing", "ingress-unavailable", "install-incomplete"],
        );
        assert_eq!(diagnosis.findings[0].periods.len(), 3);
    });
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn an_operator_that_is_never_admitted_explains_the_missing_workers() {
    variants(|mut gather, rng| {
        let since = gather.install_began() + seconds(rng, 60..480);
        let refusal = "pods \"machine-api-operator-6d9f7c-\" is forbidden: unable to validate against any security context constraint: []";
        gather.remove_workers("");
        gather.leave_unfinished();
        gather.files.retain(|path, _| {
            !path.starts_with("namespaces/openshift-machine-api/pods/machine-api-")
        });
        gather.edit("Pod", MACHINE_API, |pods| {
            pods.retain(|pod| !name(pod).starts_with("machine-api-"))
        });
        gather.edit("Machine", MACHINE_API, |machines| {
            machines.retain(|machine| !name(machine).contains("-worker-"))
        });
        gather.edit("Event", MACHINE_API, Vec::clear);
        for kind in ["Deployment", "ReplicaSet"] {
            gather.edit(kind, MACHINE_API, |items| {
                items.retain(|item| !name(item).starts_with("machine-api-controllers"))
            });
            gather.change(kind, MACHINE_API, "machine-api-operator", |workload| {
                workload["status"] = json!({});
                set_condition(workload, "ReplicaFailure=True FailedCreate", refusal, since);
            });
        }
        gather.change("ClusterOperator", "", "machine-api", |operator| {
            operator["status"] = json!({})
        });
        assert_headline(
            &gather.diagnose(),
            "kcm-scc-none-usable",
            "machine-api-operator",
            &["workers-missing", "ingress-unavailable"],
        );
    });
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn a_controller_that_starts_late_explains_the_missing_workers() {
    variants(|mut gather, rng| {
        let started = gather.now - seconds(rng, 300..960);
        gather.remove_workers("Provisioned");
        gather.leave_unfinished();
        let logs = gather.controller_logs();
        let worker = gather
            .objects("Machine", MACHINE_API)
            .iter()
            .map(name)
            .find(|name| name.contains("-worker-"))
            .unwrap()
            .to_owned();
        let line = |time: Time, text: &str| {
            format!("{} I0101 00:00:00.000000       1 controller.go:169] {text}\n", stamp(time))
        };
        let visits = (0..gather.now.since(started).as_secs() / 30 + 4)
            .map(|visit| started + Duration::from_secs(visit * 30 + 5));
        let visits = visits.map(|time| {
            line(time, &format!("{worker}: reconciling Machine"))
                + &line(time, &format!("{worker}: has no node yet, requeuing"))
        });
        let text = line(
            started,
            "Watching machine-api objects only in namespace \"openshift-machine-api\"",
        ) + &visits.collect::<String>();
        logs.iter().for_each(|log| {
            gather.write(log, if log.ends_with("current.log") { &text[..] } else { "" })
        });
        gather.change("Pod", MACHINE_API, "machine-api-controllers", |pod| {
            pod["status"]["startTime"] = json!(stamp(started))
        });
        assert_headline(
            &gather.diagnose(),
            "machine-controller-late-start",
            "machine-api-controllers",
            &["workers-missing"],
        );
    });
}

#[test]
#[ignore = "needs MG_CORPUS"]
fn silent_nodes_come_before_the_operators_that_echo_them() {
    variants(|mut gather, rng| {
        // Nodes that fell silent only lately cannot be why the install was stuck before.
        let (since, effect) = match rng.bool() {
            true => (gather.now - seconds(rng, 180..1500), "etcd-quorum-fragile"),
            false => (gather.install_began() + seconds(rng, 240..360), "install-incomplete"),
        };
        let mut nodes = gather.nodes("worker");
        nodes.swap_remove(rng.usize(..3));
        nodes.push(rng.choice(gather.nodes("master")).unwrap());
        gather.leave_unfinished();
        for node in &nodes {
            gather.silence(node);
            gather.change("Node", "", node, |node| {
                set_condition(
                    node,
                    "Ready=Unknown NodeStatusUnknown",
                    "Kubelet stopped posting node status.",
                    since,
                )
            });
        }
        gather.files.retain(|path, _| !path.starts_with("etcd_info/"));
        let echo = format!(
            "NodeControllerDegraded: The master nodes not ready: node \"{}\" not ready since {} because NodeStatusUnknown (Kubelet stopped posting node status.)",
            nodes[2],
            stamp(since)
        );
        for operator in ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"] {
            gather.fail_operator(operator, true, &echo, since);
        }
        let diagnosis = gather.diagnose();
        assert_headline(
            &diagnosis,
            "kcm-node-status-unknown",
            &nodes[2],
            &["operator-degraded", effect],
        );
        nodes.sort();
        assert_eq!(diagnosis.findings[0].nodes, nodes);
    });
}
