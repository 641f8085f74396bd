//! Faults that have nothing to do with a platform fault never change its root.

use std::time::Duration;

use fastrand::Rng;
use mg_analyze::{Diagnosis, Subject};
use mg_logs::Time;
use serde_json::json;

use super::cluster::healthy;
use crate::gather::Gather;
use crate::support::{finding, led_to, outline};

/// Operators report a fault, and a rule's symptom shows, this much after it began.
const REPORTING_DELAY: Duration = Duration::from_secs(7 * 60);
const ERRORS: [&str; 3] = [
    "the sprocket ledger was sealed by another tenant",
    "open /var/run/settings.yaml: permission denied",
    "dial tcp: lookup ledger.example.test on 172.30.0.10:53: no such host",
];

fn platform_fault(random: &mut Rng) -> Gather {
    let (mut gather, age) = (healthy(), random.u64(20..90));
    gather.workload("openshift-console", "console", "master-0");
    match random.bool() {
        true => gather.crash("openshift-console", "console", age, ERRORS[random.usize(..3)]),
        false => {
            gather.set(
                "Node",
                "",
                "master-0",
                "Ready=False KubeletNotReady",
                "container runtime is down",
                age,
            );
            gather.harm("openshift-console", "console", age, json!({}));
        }
    }
    gather.operator(
        "console",
        "Available=False Deployment",
        "DeploymentAvailable: 0 replicas available for console deployment",
        age - 1,
    );
    gather
}

fn add_unrelated(gather: &mut Gather, name: &str, random: &mut Rng) {
    let age = [random.u64(1..200), random.u64(1000..40_000)][random.usize(..2)];
    let worker = format!("worker-{}", random.u8(..3));
    let pod = gather.workload("shop", name, &worker);
    match random.u8(..4) {
        0 => gather.crash("shop", name, age, ERRORS[random.usize(..3)]),
        1 => {
            gather.harm("shop", name, age, json!({}));
            gather.warn(
                "Pod",
                "shop",
                &pod,
                &format!("Refused: {}", ERRORS[random.usize(..3)]),
                age,
            );
        }
        2 => {
            let pressure = "DiskPressure=True KubeletHasDiskPressure";
            gather.set("Node", "", &worker, pressure, "kubelet has disk pressure", age);
        }
        _ => {
            gather.put("example.test/v1", "Ledger", "shop", name, json!({}));
            gather.set("Ledger.example.test", "shop", name, "Ready=False Refused", ERRORS[0], age);
        }
    }
}

fn roots_of_the_operator(diagnosis: &Diagnosis) -> Vec<(&str, &Subject)> {
    let operator = finding(diagnosis, "operator-unavailable");
    let roots = diagnosis.findings.iter().filter(|own| own.caused_by.is_empty());
    let roots = roots.filter(|root| led_to(diagnosis, root, operator));
    roots.map(|root| (&*root.rule, &root.subjects[0])).collect()
}

#[test]
fn unrelated_faults_leave_the_root_alone_and_no_link_runs_backwards() {
    for seed in 0..40 {
        let mut random = Rng::with_seed(seed);
        let mut gather = platform_fault(&mut random);
        let alone = gather.diagnose_in_memory();
        assert!(!roots_of_the_operator(&alone).is_empty(), "seed {seed}\n{}", outline(&alone));
        for name in ["cart", "till", "stock"] {
            add_unrelated(&mut gather, name, &mut random);
        }
        let among = gather.diagnose_in_memory();
        let shown = format!("seed {seed}\n{}", outline(&among));
        assert_eq!(roots_of_the_operator(&among), roots_of_the_operator(&alone), "{shown}");
        for effect in &among.findings {
            for cause in effect.caused_by.iter().filter_map(|id| among.finding(id)) {
                let [before, after] =
                    [cause, effect].map(|own| Time::from(own.first_seen.unwrap()));
                assert!(
                    before.since(after) <= REPORTING_DELAY,
                    "{} > {}, {shown}",
                    cause.id,
                    effect.id
                );
            }
        }
    }
}
