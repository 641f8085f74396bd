#!/usr/bin/env python3
"""Writes the reconstructed cases beside this file. It needs PyYAML, and gives the same bytes each time."""

import gzip
import io
import random
import tarfile
from datetime import datetime, timedelta
from pathlib import Path

import yaml

HERE = Path(__file__).parent
MACHINE_API = "openshift-machine-api"
CONTROLLERS = "machine-api-controllers-7c9d5f8b6-w4n2k"
GROUPS = {
    "Node": "core", "Pod": "core", "Event": "core", "ConfigMap": "core", "Deployment": "apps", "ReplicaSet": "apps",
    "Machine": "machine.openshift.io", "MachineSet": "machine.openshift.io", "CertificateSigningRequest": "certificates.k8s.io",
    "ClusterOperator": "config.openshift.io", "ClusterVersion": "config.openshift.io", "Infrastructure": "config.openshift.io",
}
# What a control-plane node says all day: (namespace, container, seconds between lines, messages).
CHATTER = [
    ("openshift-etcd", "etcd", 14, ["I http.go:208] /health OK (status code 200)"]),
    ("openshift-kube-apiserver", "kube-apiserver", 12, [
        "I controller.go:127] OpenAPI AggregationController: action for item v1.route.openshift.io: Nothing (removed from the queue).",
        "I log.go:181] http: TLS handshake error from 168.63.129.16:54012: EOF",
        "I watch.go:431] watch of *v1.Secret ended with: too old resource version: 18233 (19002)",
    ]),
    ("openshift-sdn", "sdn", 18, ["I proxier.go:370] userspace proxy: processing 0 service events"]),
    ("openshift-apiserver", "openshift-apiserver", 16, [
        "I clientconn.go:948] ClientConn switching balancer to \"pick_first\"",
        "I request.go:645] Throttling request took 1.04s, request: GET:https://172.30.0.1:443/apis/apps/v1",
    ]),
]


class Gather:
    """A small must-gather. Times are minutes from the start of the install."""

    def __init__(self, name, start, minutes, version, platform):
        self.name, self.start, self.end, self.version = name, start, minutes, version
        self.random = random.Random(name)
        self.objects, self.logs, self.frozen = [], {}, {}
        self.masters = [f"{name}-master-{index}" for index in range(3)]
        self.add("Infrastructure", "", "cluster", 0, status={
            "infrastructureName": name, "platformStatus": {"type": platform},
            "apiServerURL": f"https://api.{name.split('-')[0]}.example.test:6443",
        })

    def at(self, minute):
        return self.start + timedelta(minutes=minute)

    def stamp(self, minute):
        return self.at(minute).strftime("%Y-%m-%dT%H:%M:%SZ")

    def add(self, kind, namespace, name, created, meta=None, **fields):
        metadata = {"name": name, "creationTimestamp": self.stamp(created), **(meta or {})}
        if namespace:
            metadata["namespace"] = namespace
        version = "v1" if GROUPS[kind] == "core" else f"{GROUPS[kind]}/v1"
        self.objects.append({"apiVersion": version, "kind": kind, "metadata": metadata, **fields})

    def condition(self, kind, status, since, reason="AsExpected", message=""):
        return {"type": kind, "status": status, "reason": reason, "message": message, "lastTransitionTime": self.stamp(since)}

    def node(self, name, role, joined, ready=None):
        ready = ready or self.condition("Ready", "True", joined + 1.5, "KubeletReady", "kubelet is posting ready status")
        address = f"10.0.{0 if role == 'master' else 32}.{4 + sum(o['kind'] == 'Node' for o in self.objects)}"
        self.add("Node", "", name, joined, {"labels": {f"node-role.kubernetes.io/{role}": ""}}, spec={}, status={
            "conditions": [ready], "addresses": [{"type": "InternalIP", "address": address}],
            "nodeInfo": {"kubeletVersion": "v1.19.0" if self.version.startswith("4.6") else "v1.22.0"},
        })

    def pod(self, namespace, name, container, node, started):
        self.add("Pod", namespace, name, started, spec={"nodeName": node, "containers": [{"name": container}]}, status={
            "phase": "Running", "startTime": self.stamp(started), "conditions": [self.condition("Ready", "True", started)],
            "containerStatuses": [{"name": container, "ready": True, "restartCount": 0, "state": {"running": {"startedAt": self.stamp(started)}}}],
        })
        return f"namespaces/{namespace}/pods/{name}/{container}/{container}/logs/current.log"

    def operator(self, name, available="True", degraded=None, since=12):
        reason, message = degraded or ("AsExpected", "")
        self.add("ClusterOperator", "", name, 1, status={
            "conditions": [
                self.condition("Available", available, since, reason if available == "False" else "AsExpected", message if available == "False" else ""),
                self.condition("Degraded", "True" if degraded else "False", since + 2, reason, message),
                self.condition("Progressing", "False", since),
            ],
            "versions": [{"name": "operator", "version": self.version}] if available == "True" else [],
        })

    def cluster_version(self, waiting_for=None):
        entry = {"state": "Partial" if waiting_for else "Completed", "version": self.version, "startedTime": self.stamp(0)}
        progress = f"Unable to apply {self.version}: some cluster operators have not yet rolled out"
        conditions = [self.condition("Available", "True", 35), self.condition("Progressing", "False", 35)]
        if waiting_for:
            conditions = [
                self.condition("Available", "False", 0),
                self.condition("Failing", "True", 30, "ClusterOperatorsNotAvailable", f"Some cluster operators are still updating: {waiting_for}"),
                self.condition("Progressing", "True", 0, "ClusterOperatorsNotAvailable", progress),
            ]
        self.add("ClusterVersion", "", "version", 0, spec={"clusterID": f"5e1f0c3a-7b2d-4c68-9a10-{self.random.getrandbits(48):012x}"},
                 status={"desired": {"version": self.version}, "history": [entry], "conditions": conditions})

    def say(self, path, node, minute, message):
        """Adds a klog line, unless its node is frozen at that time."""
        if minute > self.end or any(first < minute < last for first, last in self.frozen.get(node, [])):
            return
        time = self.at(minute) + timedelta(microseconds=self.random.randrange(9000))
        in_journal = path.startswith("host_service_logs")
        line = f"{message[0]}{time:%m%d %H:%M:%S.%f} {1544 if in_journal else 1:7} {message[2:]}"
        prefix = f"{time:%b %d %H:%M:%S.%f} {node} hyperkube[1544]: " if in_journal else f"{time:%Y-%m-%dT%H:%M:%S.%f}000Z "
        self.logs.setdefault(path, []).append((minute, len(self.logs.get(path, [])), prefix + line))

    def repeat(self, path, node, first, seconds, messages, last=None):
        while first < (last or self.end):
            self.say(path, node, first, self.random.choice(messages))
            first += seconds * self.random.uniform(0.7, 1.3) / 60

    def control_plane(self, nodes, since=4):
        """The everyday logs of these nodes. The second node leads; returns its controller manager's log."""
        journal = "host_service_logs/masters/kubelet_service.log"
        for node in nodes:
            for namespace, container, seconds, messages in CHATTER:
                self.repeat(self.pod(namespace, f"{container}-{node}", container, node, 4), node, since, seconds, messages)
            self.repeat(journal, node, since, 20, [f"I prober.go:133] Readiness probe for \"etcd-{node}_openshift-etcd:etcd\" succeeded"])
            self.repeat(journal, node, 2, 10, [
                "E kubelet.go:2190] Container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady "
                "message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?"
            ], last=3.5)
            log = self.pod("openshift-kube-controller-manager", f"kube-controller-manager-{node}", "kube-controller-manager", node, 4)
            self.say(log, node, 4, "I leaderelection.go:243] attempting to acquire leader lease  kube-system/kube-controller-manager...")
            self.say(log, node, self.end - 3, "I tlsconfig.go:178] loaded client CA [0/\"client-ca-bundle\"]")
            if node == self.masters[1]:
                leader = log
                self.say(log, node, 5, "I leaderelection.go:253] successfully acquired lease kube-system/kube-controller-manager")
                self.repeat(log, node, max(since, 5.1), 150, [
                    "I deployment_controller.go:490] Error syncing deployment openshift-console/console: Operation cannot be fulfilled on "
                    "deployments.apps \"console\": the object has been modified; please apply your changes to the latest version and try again",
                    "I garbagecollector.go:404] processing item [v1/ConfigMap, namespace: openshift-etcd, name: revision-status-2]",
                ])
        return leader

    def files(self):
        files = {"timestamp": "".join(f"{self.at(minute):%Y-%m-%d %H:%M:%S} +0000 UTC m=+0.4\n" for minute in (self.end - 0.25, self.end))}
        lists = {}
        for item in self.objects:
            namespace = item["metadata"].get("namespace")
            scope = f"namespaces/{namespace}" if namespace else "cluster-scoped-resources"
            lists.setdefault(f"{scope}/{GROUPS[item['kind']]}/{item['kind'].lower()}s.yaml", []).append(item)
        for path, items in lists.items():
            document = {"apiVersion": items[0]["apiVersion"], "items": items, "kind": items[0]["kind"] + "List"}
            files[path] = "---\n" + yaml.dump(document, Dumper=Plain)
        for path, lines in self.logs.items():
            files[path] = "".join(line + "\n" for _, _, line in sorted(lines))
        return files

    def write(self, name):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT) as archive:
            for path, text in sorted(self.files().items()):
                member = tarfile.TarInfo(f"must-gather.local.1/registry-example-test-gather/{path}")
                member.size = len(text.encode())
                archive.addfile(member, io.BytesIO(text.encode()))
        save(name + ".tar.gz", gzip.compress(packed.getvalue(), mtime=0))


class Plain(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


def save(name, data):
    (HERE / name).parent.mkdir(exist_ok=True)
    (HERE / name).write_bytes(data if isinstance(data, bytes) else data.encode())


def azure(name, frozen=(), installed=False):
    """A 4.6 install on Azure, gathered 52 minutes in. Unless `installed`, it lacks what workers run."""
    gather = Gather(name, datetime(2020, 9, 7, 21, 22), 52, "4.6.0", "Azure")
    gather.frozen[gather.masters[0]] = frozen
    for node in gather.masters:
        gather.node(node, "master", 2)
    gather.leader = gather.control_plane(gather.masters)
    gather.workers = [f"{name}-worker-centralus{zone}-{suffix}" for zone, suffix in enumerate(["7k2pq", "m9x4d", "tb6wz"], 1)]
    config = "apiVersion: v1\nbaseDomain: example.test\ncompute:\n- name: worker\n  replicas: 3\ncontrolPlane:\n  name: master\n  replicas: 3\n"
    gather.add("ConfigMap", "kube-system", "cluster-config-v1", 0, data={"install-config": config})
    gather.add("ConfigMap", "kube-system", "bootstrap", 11, data={"status": "complete"})
    for operator in ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "network", "dns", "openshift-apiserver"]:
        gather.operator(operator, since=9)
    gather.cluster_version(None if installed else "authentication, console, ingress")
    if installed:
        for operator in ["ingress", "authentication", "console"]:
            gather.operator(operator, since=30)
        return gather
    no_fit = "0/3 nodes are available: 3 node(s) didn't match node selector."
    for suffix in ["5vq8l", "zr2hd"]:
        gather.add("Pod", "openshift-ingress", f"router-default-6b8d7c5f9-{suffix}", 14,
                   {"ownerReferences": [{"kind": "ReplicaSet", "name": "router-default-6b8d7c5f9", "controller": True}]},
                   spec={"containers": [{"name": "router"}]},
                   status={"phase": "Pending", "conditions": [gather.condition("PodScheduled", "False", 14, "Unschedulable", no_fit)]})
    gather.operator("ingress", "False", ("IngressControllersDegraded",
        "Some ingresscontrollers are degraded: ingresscontroller \"default\" is degraded: DegradedConditions: One or more other status "
        f"conditions indicate a degraded state: PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod \"router-default-6b8d7c5f9-5vq8l\" cannot be scheduled: {no_fit})"), 14)
    gather.operator("authentication", "False", ("OAuthVersionRoute_InvalidCanonicalHost",
        "RouteDegraded: Route is not available at canonical host oauth-openshift.apps.demo.example.test: route status ingress is empty"), 15)
    gather.operator("console", "False", ("RouteHealth_RouteNotAdmitted", "RouteHealthDegraded: console route is not admitted"), 16)
    return gather


def machines(gather, phases, updated, error=None):
    for worker, phase in zip(gather.workers, phases):
        machine_set = worker.rsplit("-", 1)[0]
        ready = int(phase == "Running")
        gather.add("MachineSet", MACHINE_API, machine_set, 1, spec={"replicas": 1}, status={"replicas": 1, "readyReplicas": ready})
        status = {"phase": phase, "lastUpdated": gather.stamp(updated), **({"nodeRef": {"kind": "Node", "name": worker}} if ready else {})}
        if error:
            status.update(errorReason="InvalidConfiguration", errorMessage=error.format(worker))
        gather.add("Machine", MACHINE_API, worker, min(updated, 37), {"ownerReferences": [{"kind": "MachineSet", "name": machine_set, "controller": True}]}, status=status)


def controller(gather, started):
    """Starts machine-controller on the first master, and returns a function that logs as it."""
    node = gather.masters[0]
    log = gather.pod(MACHINE_API, CONTROLLERS, "machine-controller", node, started)
    gather.operator("machine-api", since=started)

    def say(minute, message):
        gather.say(log, node, minute, message)

    say(started, f"I main.go:88] Watching machine-api objects only in namespace \"{MACHINE_API}\" for reconciliation.")
    say(started + 0.05, f"I leaderelection.go:253] successfully acquired lease {MACHINE_API}/cluster-api-provider-azure-leader")
    return say


def wait_for_nodes(gather, say, first, last, lookup_fails=lambda minute: False):
    """The controller creates each worker and revisits it every 30 seconds."""
    for index, worker in enumerate(gather.workers):
        minute = first + index * 0.04
        say(minute, f"I controller.go:169] {worker}: reconciling Machine")
        say(minute + 0.02, f"I controller.go:341] {worker}: created instance, requeuing")
        while (minute := minute + 0.52) < last:
            say(minute, f"I controller.go:169] {worker}: reconciling Machine")
            if lookup_fails(minute):
                say(minute + 0.02, f"E controller.go:271] {worker}: failed to check if machine exists: azure.BearerAuthorizer#WithAuthorization: "
                    "Failed to refresh the Token for request to https://management.azure.com/subscriptions/0/virtualMachines: StatusCode=0 -- "
                    "Original Error: adal: Failed to execute the refresh request. Error = 'Post \"https://login.microsoftonline.com/0/oauth2/token\": "
                    "dial tcp: lookup login.microsoftonline.com on 172.30.0.10:53: read udp 10.128.0.9:41234->172.30.0.10:53: i/o timeout'")
            else:
                say(minute + 0.02, f"I controller.go:298] {worker}: has no node yet, requeuing")


def starved_master():
    frozen = [(13.2, 18.4), (22.9, 29.7), (34.6, 39.1), (43.0, 46.8)]
    gather = azure("demo-x7k2p", frozen)
    machines(gather, ["Provisioned"] * 3, 7)
    wait_for_nodes(gather, controller(gather, 6), 7, 52, lambda minute: any(0 < minute - woke < 2 for _, woke in frozen))
    gather.write("starved-master")


def operator_never_admitted():
    gather = azure("demo-h5r8c")
    replica_set = "machine-api-operator-6d9f7c"
    refusal = f"pods \"{replica_set}-\" is forbidden: unable to validate against any security context constraint: []"
    failure = gather.condition("ReplicaFailure", "True", 7.9, "FailedCreate", refusal)
    gather.add("Deployment", MACHINE_API, "machine-api-operator", 1, spec={"replicas": 1}, status={"unavailableReplicas": 1, "conditions": [
        gather.condition("Available", "False", 7.9, "MinimumReplicasUnavailable", "Deployment does not have minimum availability."), failure,
        gather.condition("Progressing", "False", 18, "ProgressDeadlineExceeded", f"ReplicaSet \"{replica_set}\" has timed out progressing."),
    ]})
    gather.add("ReplicaSet", MACHINE_API, replica_set, 7.9, {"ownerReferences": [{"kind": "Deployment", "name": "machine-api-operator", "controller": True}]},
               spec={"replicas": 1}, status={"replicas": 0, "conditions": [failure]})
    for minute in [7.9, 8, 8.3, 9, 10.4, 13.1, 18.6, 29.5, 46.2]:
        gather.say(gather.leader, gather.masters[1], minute, f"E replica_set.go:532] sync \"{MACHINE_API}/{replica_set}\" failed with {refusal}")
    gather.write("operator-never-admitted")


def slow_install():
    gather = azure("demo-q3m6v")
    machines(gather, ["Running", "Provisioned", "Provisioned"], 38)
    wait_for_nodes(gather, controller(gather, 37), 37.3, 52)
    for worker, minute in zip(gather.workers, [51.2, 51.5, 51.6]):
        approved = gather.condition("Approved", "True", minute, "NodeCSRApprove", "This CSR was approved by the Node CSR Approver")
        gather.add("CertificateSigningRequest", "", f"csr-{worker[-5:]}", minute, spec={
            "signerName": "kubernetes.io/kube-apiserver-client-kubelet",
            "username": "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper",
        }, status={"conditions": [approved], "certificate": "aXNzdWVk"})
    gather.node(gather.workers[0], "worker", 51.3, gather.condition("Ready", "True", 51.9, "KubeletReady", "kubelet is posting ready status"))
    gather.write("slow-install")


def settled_machines():
    """A near miss: the controller sleeps between resyncs, and two controller managers are standbys."""
    gather = azure("demo-d8w2n", installed=True)
    machines(gather, ["Running"] * 3, 7)
    say = controller(gather, 6)
    wait_for_nodes(gather, say, 7, 21)
    for worker in gather.workers:
        gather.node(worker, "worker", 19)
        for minute in [21.3, 31, 41.5, 51]:
            say(minute, f"I controller.go:169] {worker}: reconciling Machine")
            say(minute + 0.01, f"I controller.go:277] {worker}: reconciling machine triggers idempotent update")
    gather.write("near-misses/settled-machines")


def cloud_quota():
    """A near miss: the controller starts promptly, and the cloud really refuses."""
    gather = azure("demo-f4t9b")
    error = ("failed to reconcile machine \"{0}\": failure sending request for machine {0}: Code=\"OperationNotAllowed\" Message=\"Operation could not "
             "be completed as it results in exceeding approved standardDSv3Family Cores quota. Additional details - Location: centralus, "
             "Current Limit: 24, Current Usage: 24, Additional Required: 4\"")
    machines(gather, ["Failed"] * 3, 7, error)
    say = controller(gather, 6)
    for worker in gather.workers:
        say(7, f"I controller.go:169] {worker}: reconciling Machine")
        say(7.1, f"W controller.go:315] {worker}: failed to create machine: {error.format(worker)}")
        for minute in [7.2, 17, 27, 37, 47]:
            say(minute, f"W controller.go:266] {worker}: machine has gone \"Failed\" phase. It won't reconcile")
    gather.write("near-misses/cloud-quota")


def nodes_not_ready():
    gather = Gather("lab-k8v3s", datetime(2021, 11, 2, 9, 10), 20 * 60, "4.9.0", "None")
    lost = {gather.masters[2]: 41, "lab-k8v3s-worker-0": 43, "lab-k8v3s-worker-1": 44}
    for node in gather.masters + list(lost)[1:]:
        silent = gather.condition("Ready", "Unknown", lost[node], "NodeStatusUnknown", "Kubelet stopped posting node status.") if node in lost else None
        gather.node(node, "master" if "master" in node else "worker", 2 if "master" in node else 25, silent)
    leader = gather.control_plane(gather.masters[:2], since=gather.end - 15)
    for node, minute in lost.items():
        for offset, message in [
            (0, f"I node_lifecycle_controller.go:1092] node {node} hasn't been updated for 40.02s. Last Ready is: &NodeCondition{{Type:Ready,Status:True,Reason:KubeletReady,}}"),
            (0.01, f"I controller_utils.go:181] Recording status change NodeNotReady event message for node {node}"),
            (0.1, f"I node_lifecycle_controller.go:868] Node {node} is unresponsive as of {gather.at(minute)} +0000 UTC. Adding it to the Taint queue."),
        ]:
            gather.say(leader, gather.masters[1], minute + offset, message)
    not_ready = (f"NodeControllerDegraded: The master nodes not ready: node \"{gather.masters[2]}\" not ready since {gather.at(41)} +0000 UTC "
                 "because NodeStatusUnknown (Kubelet stopped posting node status.)")
    for operator in ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"]:
        gather.operator(operator, degraded=("NodeController_MasterNodesReady", not_ready), since=41)
    gather.operator("ingress", "False", ("IngressDegraded", "The \"default\" ingress controller reports Degraded=True: DegradedConditions: One or more other "
        "status conditions indicate a degraded state: PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod \"router-default-7d9c6b5f4-q8z2m\" "
        "cannot be scheduled: 0/5 nodes are available: 3 node(s) had taint {node.kubernetes.io/unreachable: }, that the pod didn't tolerate.)"), 49)
    gather.operator("console", "False", ("RouteHealth_FailedGet", "RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.lab.example.test): EOF"), 50)
    gather.cluster_version("console, ingress")
    gather.add("ConfigMap", "kube-system", "bootstrap", 20, data={"status": "complete"})
    gather.write("nodes-not-ready")
    save("nodes-not-ready/kube-controller-manager.log", "".join(line.split(" ", 1)[1] + "\n" for _, _, line in sorted(gather.logs[leader])))


if __name__ == "__main__":
    for case in [starved_master, operator_never_admitted, slow_install, settled_machines, cloud_quota, nodes_not_ready]:
        case()
