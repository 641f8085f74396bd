//! Tells which program wrote a log whose path does not say.

use memchr::memmem;

use super::installer;
use crate::log::INSTALLER;

/// A long log shows its writer well before this.
const ENOUGH_BYTES: usize = 4 << 20;

/// Source files and phrases that only one program prints, in any release.
const PROGRAMS: [(&str, &[&str]); 11] = [
    (
        "kube-controller-manager",
        &[
            " controllermanager.go:",
            " node_lifecycle_controller.go:",
            " replica_set.go:",
            " garbagecollector.go:",
            " deployment_controller.go:",
            " taint_manager.go:",
            " taint_eviction.go:",
            " controller_utils.go:",
            "kube-system/kube-controller-manager",
            "--node-monitor-grace-period",
            "syncing load balancer",
            "error processing service",
        ],
    ),
    (
        "machine-controller",
        &[
            ": reconciling Machine",
            "has no node yet, requeuing",
            " machine_scope.go:",
            " actuator.go:",
            "cluster-api-provider-aws",
            "cluster-api-provider-azure",
            "cluster-api-provider-gcp",
            "cluster-api-provider-ibmcloud",
            "cluster-api-provider-nutanix",
            "cluster-api-provider-openstack",
            "cluster-api-provider-vsphere",
            "cluster-api-provider-alibaba",
            "failed to check if machine exists",
            "failed to create machine",
        ],
    ),
    (
        "kubelet",
        &[
            " kubelet.go:",
            " kubelet_node_status.go:",
            " pod_workers.go:",
            " kuberuntime_manager.go:",
            " prober.go:",
            "SyncLoop (",
            "SyncLoop ADD",
            "SyncLoop UPDATE",
        ],
    ),
    (
        "kube-scheduler",
        &[
            " schedule_one.go:",
            "Starting Kubernetes Scheduler",
            "lease openshift-kube-scheduler/kube-scheduler",
            "Unable to schedule pod",
            "Successfully bound pod",
            "is bound successfully on node",
        ],
    ),
    (
        "kube-apiserver",
        &[
            "OpenAPI AggregationController",
            " storage_scheduling.go:",
            " storage_rbac.go:",
            "--kubelet-client-certificate",
            " storage_flowcontrol.go:",
            " available_controller.go:",
        ],
    ),
    (
        "etcd",
        &[
            "\"caller\":\"etcdserver/",
            "\"caller\":\"mvcc/",
            "\"caller\":\"wal/",
            "\"logger\":\"raft\"",
            " | etcdserver: ",
            " | rafthttp: ",
            " | mvcc: ",
        ],
    ),
    ("machine-config-daemon", &[" daemon.go:", " rpm-ostree.go:", "Marking Degraded due to"]),
    ("machine-config-controller", &[" drain_controller.go:", " render_controller.go:"]),
    ("machine-approver-controller", &[" csr_check.go:"]),
    ("cluster-version-operator", &[" sync_worker.go:", " task_graph.go:", " cvo.go:"]),
    ("ovnkube-controller", &[" ovnkube.go:", " default_node_network_controller.go:"]),
];

/// Counts each program's telltale phrases.
#[derive(Default)]
pub(crate) struct Recogniser {
    votes: [usize; PROGRAMS.len()],
    seen: usize,
    is_installer: bool,
}

impl Recogniser {
    pub(crate) fn feed(&mut self, piece: &[u8]) {
        let is_first = self.seen == 0;
        let piece = &piece[..piece.len().min(ENOUGH_BYTES - self.seen)];
        self.seen += piece.len();
        // Only the installer's own kind of line counts, because operators quote its phrases.
        self.is_installer |=
            is_first && installer::recognises(String::from_utf8_lossy(piece).lines());
        self.count(piece);
    }

    /// Counts the phrases in a text that is known not to be the installer's.
    pub(super) fn count(&mut self, piece: &[u8]) {
        for (votes, (_, phrases)) in self.votes.iter_mut().zip(PROGRAMS) {
            *votes += phrases
                .iter()
                .map(|phrase| memmem::find_iter(piece, phrase).count())
                .sum::<usize>();
        }
    }

    /// The program that the content shows, or else the one that the path names.
    pub(crate) fn component(&self, path: &str) -> &'static str {
        if self.is_installer || installer::is_its_log(path) {
            return INSTALLER;
        }
        let by_content = (0..PROGRAMS.len()).rev().max_by_key(|&index| self.votes[index]);
        let name = path.rsplit('/').next().unwrap_or(path);
        let by_name = || {
            PROGRAMS
                .iter()
                .map(|program| program.0)
                .find(|p| name.contains(p) && !name.contains("operator"))
        };
        by_content
            .filter(|&index| self.votes[index] > 0)
            .map(|index| PROGRAMS[index].0)
            .or_else(by_name)
            .unwrap_or("")
    }
}
