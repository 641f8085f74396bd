//! The known chains of cause and effect, each staged from the firing cases of its rules.

use std::collections::BTreeMap;

use mg_analyze::{Diagnosis, Finding};
use mg_logs::Time;

use crate::gather::Gather;
use crate::staged::Case;
use crate::support::{faults, led_to, outline};

/// `>` is "leads to", a space is "and", and `|` is "or". A rule stands for its first firing case,
/// or with `#2` for its second. In all of a chain's cases, `old=new` renames something and `-Kind`
/// leaves those objects out.
const CHAINS: &[(&str, &str)] = &[
    (
        "slow control-plane disk",
        "etcd-slow-fsync > etcd-heartbeat-late > etcd-leader-churn > etcd-request-timeout > \
         kcm-leader-lost kubelet-lease-failed > operator-operand-unavailable",
    ),
    (
        "starved host",
        "kubelet-housekeeping-slow etcd-apply-slow kubelet-probe-timeout > \
         machine-controller-stalled#2 machine-cloud-endpoint-unreachable > machine-no-node > \
         ingress-unavailable > install-init-timeout",
    ),
    (
        "operator never admitted",
        "kcm-uid-range-missing > kcm-scc-none-usable > workers-missing > ingress-unavailable > \
         install-incomplete install-init-timeout -Machine",
    ),
    (
        "operator never admitted, cause unknown",
        "kcm-scc-none-usable > workers-missing > ingress-unavailable > install-incomplete \
         install-init-timeout -Machine",
    ),
    ("slow install", "machine-controller-late-start > workers-missing > install-init-timeout"),
    (
        "nodes not ready",
        "kubelet-node-not-ready | kcm-node-status-unknown > operator-master-not-ready \
         etcd-members-degraded ingress-unavailable > cvo-operators-not-ready",
    ),
    (
        "expired kubelet certificates",
        "kubelet-client-cert-expired > approver-node-exists > kubelet-anonymous > \
         kcm-node-status-unknown | kcm-all-nodes-not-ready",
    ),
    (
        "api-int does not answer",
        "generic-connect-failure > kubelet-api-unreachable kcm-lease-lock-error > \
         kcm-all-nodes-not-ready 192.0.2.5=10.0.0.2",
    ),
    (
        "api-int does not resolve",
        "generic-dns-failure > kubelet-api-unreachable#3 kcm-lease-lock-error#2 > \
         kcm-all-nodes-not-ready",
    ),
    (
        "client CSRs not approved",
        "approver-no-machine > kubelet-anonymous > kubelet-node-not-found > workers-missing",
    ),
    (
        "serving CSRs not approved",
        "approver-san-mismatch > kubelet-no-serving-cert > apiserver-kubelet-dial-failed",
    ),
    (
        "network plugin down",
        "net-gateway-setup-failed | net-node-subnet-missing | kubelet-image-pull-backoff > \
         kubelet-cni-not-ready > kubelet-node-not-ready net-rollout-stuck \
         openshift-demo=openshift-ovn-kubernetes",
    ),
    (
        "overloaded node",
        "kubelet-memory-pressure | kernel-hung-task > kubelet-cri-timeout crio-name-reserved > \
         kubelet-pleg-unhealthy > kubelet-node-not-ready > kcm-taint-eviction",
    ),
    (
        "lost node",
        "machine-instance-missing | kernel-soft-lockup | systemd-dependency-failed > \
         kcm-node-status-unknown > kcm-taint-eviction > kcm-multi-attach > \
         kubelet-mount-timeout net-rollout-stuck",
    ),
    ("disk pressure", "kubelet-image-gc-failed > kubelet-disk-pressure > scheduler-unschedulable"),
    ("full disk", "generic-no-space > kubelet-runtime-down"),
    (
        "cloud refuses instances",
        "machine-aws-quota | machine-aws-capacity | machine-azure-quota | \
         machine-azure-capacity | machine-gcp-quota-or-capacity | \
         machine-openstack-quota-or-capacity | machine-image-not-found > machine-failed-phase > \
         scheduler-unschedulable > ingress-unavailable > auth-route-unreachable > \
         cvo-operators-not-ready",
    ),
    (
        "cloud credentials expired",
        "machine-azure-auth | machine-aws-auth | machine-vsphere-auth | machine-gcp-auth | \
         machine-openstack-auth > machine-exists-check-failed kcm-attach-failed \
         kcm-load-balancer-failed storage-provisioning-failed",
    ),
    ("instance never joins, no DNS", "bootstrap-api-dns > ignition-fetch-failed > machine-no-node"),
    (
        "instance never joins, port blocked",
        "ignition-fetch-failed > machine-no-node | machine-azure-provisioning-failed",
    ),
    (
        "ingress path broken",
        "kcm-load-balancer-failed | ingress-lb-or-dns-not-ready#3 > ingress-canary-failing > \
         auth-route-unreachable",
    ),
    ("no wildcard DNS", "generic-dns-failure#5 > ingress-canary-failing > auth-route-unreachable"),
    (
        "aggregated API down",
        "kubelet-crashloop | net-ovn-db-cluster-broken | net-rollout-stuck > \
         apiserver-aggregated-unavailable > kcm-discovery-failed > kcm-gc-sync-failed \
         kcm-namespace-stuck",
    ),
    ("dead webhook", "kcm-webhook-failed > kcm-deployment-stalled cvo-apply-failed"),
    (
        "webhook's pods crash",
        "kubelet-crashloop#2 | kubelet-image-pull-backoff > kcm-webhook-failed > \
         kcm-deployment-stalled cvo-apply-failed gate.policy.svc=gate.openshift-demo.svc",
    ),
    (
        "disruption budget",
        "disruption-budget-blocks-drain > mco-drain-failed machine-drain-blocked > \
         mco-node-degraded > mco-pool-not-ready > cvo-operators-not-ready",
    ),
    (
        "hand-edited node",
        "mco-on-disk-drift > mco-node-degraded > mco-pool-not-ready > cvo-update-blocked | \
         cvo-operators-not-ready",
    ),
    (
        "proxy or certificate",
        "generic-proxy-failure | generic-x509-unknown-authority > kubelet-image-pull-backoff \
         mco-os-update-failed olm-resolution-failed#2",
    ),
    (
        "bad pull secret",
        "kubelet-image-pull-auth > kubelet-image-pull-backoff mco-os-update-failed \
         olm-resolution-failed openshift-demo=openshift-marketplace",
    ),
    ("release image", "bootstrap-release-image-pull > install-api-timeout"),
    (
        "release image behind proxy",
        "generic-proxy-failure | generic-x509-unknown-authority | kubelet-image-pull-auth > \
         bootstrap-release-image-pull > install-api-timeout",
    ),
    (
        "clock skew",
        "etcd-clock-drift > generic-x509-expired apiserver-authn-failed > kubelet-lease-failed \
         kcm-lease-lock-error#2 > kcm-node-status-unknown",
    ),
];

/// Faults that have nothing to do with each other, although they begin together.
const UNRELATED: &[&str] = &[
    "kcm-node-status-unknown machine-aws-quota | machine-azure-quota | machine-aws-capacity \
     demo-worker-0=demo-worker-1",
    "kcm-node-status-unknown apiserver-authn-failed demo-worker-0=demo-worker-1",
    "kcm-webhook-failed kubelet-crashloop#2 | kubelet-image-pull-backoff openshift-demo=shop",
    "etcd-slow-fsync | etcd-apply-slow machine-aws-auth | machine-azure-auth | machine-vsphere-auth",
    "mco-node-degraded | mco-on-disk-drift | mco-pool-not-ready \
     auth-router-certs-invalid | certificate-invalid | generic-x509-expired",
];

/// Every way to choose among the alternatives.
fn variants(chain: &str) -> Vec<String> {
    let chain = chain.replace(" | ", "|");
    match chain.split_whitespace().find(|word| word.contains('|')) {
        Some(choice) => {
            choice.split('|').flat_map(|one| variants(&chain.replacen(choice, one, 1))).collect()
        }
        None => vec![chain],
    }
}

/// The rules that a part of a chain names, and the numbers of their cases.
fn rules(part: &str) -> impl Iterator<Item = (&str, usize)> {
    let words =
        part.split_whitespace().filter(|word| !word.contains(['>', '=']) && !word.starts_with('-'));
    words.map(|word| {
        word.split_once('#').map_or((word, 1), |(rule, number)| (rule, number.parse().unwrap()))
    })
}

fn diagnose(chain: &str) -> Diagnosis {
    let now = Time::parse("2025-03-05T12:00:00Z").unwrap();
    // The cases about a lost node name a worker, and the others a master.
    let mut renames = vec![("demo-worker-0", "demo-master-0")];
    renames.splice(..0, chain.split_whitespace().filter_map(|word| word.split_once('=')));
    let mut cases: Vec<Case> = rules(chain)
        .map(|(rule, number)| Case::all_of(rule, now, &renames).swap_remove(number - 1))
        .collect();
    for kind in chain.split_whitespace().filter_map(|word| word.strip_prefix('-')) {
        cases.iter_mut().for_each(|case| case.objects.retain(|_, object| object["kind"] != kind));
    }
    let mut gather = Gather { files: BTreeMap::new(), now };
    gather.write("timestamp", "2025-03-05 12:00:00 +0000 UTC\n");
    gather.add(&cases.iter().collect::<Vec<_>>());
    gather.diagnose_in_memory()
}

/// What is wrong with the diagnosis of a chain.
fn flaw(chain: &str, diagnosis: &Diagnosis) -> Option<String> {
    let of = |rule| diagnosis.findings.iter().filter(move |finding| finding.rule == rule);
    if let Some((rule, _)) = rules(chain).find(|(rule, _)| of(*rule).next().is_none()) {
        return Some(format!("{rule} does not fire"));
    }
    let headline = &diagnosis.findings[0];
    if rules(chain).next().unwrap().0 != headline.rule {
        return Some(format!("the headline is {}", headline.rule));
    }
    let follows = |effect: &Finding| led_to(diagnosis, headline, effect);
    rules(chain)
        .skip(1)
        .find(|(rule, _)| !of(*rule).any(follows))
        .map(|(rule, _)| format!("{rule} stands apart"))
}

#[test]
fn the_start_of_each_chain_is_the_headline_and_the_rest_follows_from_it() {
    let mut flaws = String::new();
    for (name, chain) in CHAINS {
        for chain in variants(chain) {
            let diagnosis = diagnose(&chain);
            flaws.extend(
                flaw(&chain, &diagnosis)
                    .map(|flaw| format!("\n{name}: {flaw}\n{}", outline(&diagnosis))),
            );
        }
    }
    assert!(flaws.is_empty(), "{flaws}");
}

#[test]
fn unrelated_faults_stay_separate_root_causes() {
    let mut merged = String::new();
    for pair in UNRELATED.iter().flat_map(|pair| variants(pair)) {
        let diagnosis = diagnose(&pair);
        let is_root = |rule| {
            faults(&diagnosis).iter().any(|fault| fault.rule == rule && fault.caused_by.is_empty())
        };
        if !rules(&pair).all(|(rule, _)| is_root(rule)) {
            merged += &format!("\n{pair}\n{}", outline(&diagnosis));
        }
    }
    assert!(merged.is_empty(), "{merged}");
}

/// A control-plane node, three workers and an operator, at 12:00. `down` fell silent at `since`.
fn one_node_down(down: &str, since: &str, extra: &str, operator: &str) -> Diagnosis {
    let now = Time::parse("2025-03-05T12:00:00Z").unwrap();
    let mut gather = Gather { files: BTreeMap::new(), now };
    gather.write("timestamp", "2025-03-05 12:00:00 +0000 UTC\n");
    for name in ["master-0", "worker-0", "worker-1", "worker-2"] {
        let (status, extra) = if name == down { ("Unknown", extra) } else { ("True", "") };
        let node = format!(
            "apiVersion: v1\nkind: Node\nmetadata:\n  name: {name}\n  labels: {{node-role.kubernetes.io/{}: ''}}\n{extra}\
             status:\n  conditions:\n  - {{type: Ready, status: '{status}', lastTransitionTime: '2025-03-05T{since}:00Z', \
             message: Kubelet stopped posting node status.}}\n",
            &name[..6]
        );
        gather.write(&format!("cluster-scoped-resources/core/nodes/{name}.yaml"), node);
    }
    gather.write(
        "namespaces/openshift-machine-api/machine.openshift.io/machinesets/workers.yaml",
        "apiVersion: machine.openshift.io/v1beta1\nkind: MachineSet\nmetadata:\n  name: workers\n  \
         namespace: openshift-machine-api\n  creationTimestamp: '2025-03-01T12:00:00Z'\nspec: {replicas: 3}\nstatus: {replicas: 3, readyReplicas: 3, availableReplicas: 3}\n",
    );
    gather.write(
        "cluster-scoped-resources/config.openshift.io/clusteroperators/image-registry.yaml",
        format!(
            "apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata: {{name: image-registry}}\n\
             status:\n  conditions:\n  - {{type: Available, lastTransitionTime: '2025-03-05T{since}:00Z', {operator}}}\n"
        ),
    );
    gather.write(
        "namespaces/openshift-kube-controller-manager/pods/kube-controller-manager-master-0/\
         kube-controller-manager/kube-controller-manager/logs/current.log",
        format!(
            "2025-03-05T{since}:00.000000000Z I0305 {since}:00.000000       1 node_lifecycle_controller.go:958] \
             \"Node hasn't been updated\" node=\"{down}\" duration=\"40s\"\n"
        ),
    );
    gather.diagnose_in_memory()
}

#[test]
fn a_reboot_for_an_update_is_no_fault_until_it_lasts() {
    let draining = "  annotations: {machineconfiguration.openshift.io/state: Working}\nspec: {unschedulable: true}\n";
    let rules = |since| {
        let diagnosis = one_node_down("master-0", since, draining, "status: 'True'");
        faults(&diagnosis).into_iter().map(|fault| fault.rule.clone()).collect::<Vec<_>>()
    };
    assert_eq!(rules("11:57"), [""; 0]);
    assert_eq!(rules("11:20"), ["kcm-node-status-unknown"]);
}

#[test]
fn one_dead_worker_of_three_does_not_explain_an_operators_own_error() {
    let own_error = "status: 'False', message: the bucket ledger was sealed by another tenant";
    let diagnosis = one_node_down("worker-0", "11:20", "", own_error);
    let roots = faults(&diagnosis).into_iter().filter(|fault| fault.caused_by.is_empty());
    let roots: Vec<&str> = roots.map(|root| &*root.rule).collect();
    assert_eq!(
        roots,
        ["kcm-node-status-unknown", "operator-unavailable"],
        "{}",
        outline(&diagnosis)
    );
}
