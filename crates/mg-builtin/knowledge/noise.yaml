# Messages that are routine on healthy clusters. They are left out of generic rules and of the
# unexplained errors, but never hide a line that a specific rule asks for. An `echo` only quotes
# something that is reported elsewhere, so it is hidden from every rule.
# A test checks that each entry silences its `samples`.

# Any client or controller

write-conflict:
  any: ["the object has been modified; please apply your changes"]
  samples:
    - 'E0305 10:20:07.482139       1 sync.go:77] Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again'

watch-expired:
  any: ["too old resource version"]
  samples:
    - "E0305 10:20:07.482139       1 reflector.go:138] Failed to watch *v1.Pod: too old resource version: 4117 (5230)"

# Whenever an API server restarts.
watch-ended:
  any:
    - "watch of <type> ended with: "
    - "Warning: watch ended with error"
    - "unable to decode an event from the watch stream"
  samples:
    - "W0305 10:20:07.482139       1 reflector.go:436] factory.go:134: watch of *v1.Secret ended with: very short watch"
    - 'I0305 10:20:07.482139       1 reflector.go:556] "Warning: watch ended with error" type="*v1.Pod" err="http2: client connection lost"'
    - "E0305 10:20:07.482139       1 streamwatcher.go:109] unable to decode an event from the watch stream: http2: client connection lost"

# The client goes on with a plain list.
watch-list-fallback:
  any: ["The watchlist request ended with an error, falling back"]
  samples:
    - 'I0305 10:20:07.482139       1 reflector.go:411] "The watchlist request ended with an error, falling back to the standard LIST/WATCH semantics because making progress is better than deadlocking" err="a watch stream was requested by the client but the required storage feature RequestWatchProgress is disabled"'

# Recorded for each pod of a node that has a finding of its own.
pod-on-unready-node:
  any: ["NodeNotReady: Node is not ready"]
  samples:
    - "NodeNotReady: Node is not ready"

# The client's own limiter, which says nothing of the server.
client-throttling:
  any: ["Throttling request took", "client-side throttling, not priority and fairness"]
  samples:
    - "I0305 10:20:07.482139       1 request.go:655] Throttling request took 1.04s, request: GET:https://172.30.0.1:443/apis/apps/v1"
    - "I0305 10:20:07.482139       1 request.go:700] Waited for 1.19s due to client-side throttling, not priority and fairness, request: GET:https://172.30.0.1:443/api/v1/pods"

in-cluster-config:
  any: ["Neither --kubeconfig nor --master was specified"]
  samples:
    - "W0305 10:20:07.482139       1 client_config.go:618] Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work."

deprecated-flag:
  any: ["Flag --<flag> has been deprecated"]
  samples:
    - "Flag --logtostderr has been deprecated, will be removed in a future release"

deprecated-api:
  any: ["is deprecated in v<version>+"]
  samples:
    - "W0305 10:20:07.482139       1 warnings.go:70] batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob"

namespace-terminating:
  any: ["because it is being terminated"]
  samples:
    - 'E0305 10:20:07.482139       1 sync.go:77] secrets "web" is forbidden: unable to create new content in namespace shop because it is being terminated'

# Only a warning: a refusal reads "violates PodSecurity".
pod-security-warning:
  any: ["would violate PodSecurity"]
  samples:
    - 'W0305 10:20:07.482139       1 warnings.go:70] would violate PodSecurity "restricted:latest": runAsNonRoot != true'

slow-call-trace:
  any: ["(total time: "]
  with: ["Trace[<id>]: "]
  samples:
    - 'I0305 10:20:07.482139       1 trace.go:205] Trace[81234]: "List" url:/api/v1/secrets (05-Mar-2025 10:20:06.900) (total time: 581ms):'

# Servers

# A balancer's health check opens the port and hangs up.
port-probe:
  any: ["http: TLS handshake error"]
  with: ["EOF", "connection reset by peer"]
  samples:
    - "I0305 10:20:07.482139       1 log.go:245] http: TLS handshake error from 10.0.0.9:41234: EOF"

# The list of etcd members keeps the bootstrap host for a while.
etcd-reconnect:
  any: ["grpc: addrConn.createTransport failed to connect to"]
  samples:
    - 'W0305 10:20:07.482139       1 clientconn.go:1223] grpc: addrConn.createTransport failed to connect to {https://10.0.0.4:2379}. Err: dial tcp 10.0.0.4:2379: connect: connection refused'

client-hung-up:
  any: ["apiserver was unable to write a JSON response", "apiserver received an error that is not an metav1.Status"]
  unless: ["etcdserver: "]
  samples:
    - "E0305 10:20:07.482139       1 writers.go:117] apiserver was unable to write a JSON response: http2: stream closed"
    - 'E0305 10:20:07.482139       1 status.go:71] apiserver received an error that is not an metav1.Status: &errors.errorString{s:"context canceled"}'

openapi-unavailable:
  any: ['loading OpenAPI spec for "<name>" failed with']
  samples:
    - 'E0305 10:20:07.482139       1 controller.go:116] loading OpenAPI spec for "v1.widgets.example.test" failed with: OpenAPI spec does not exist'

api-endpoints-reset:
  any: ["Resetting endpoints for master service"]
  samples:
    - 'W0305 10:20:07.482139       1 lease.go:265] Resetting endpoints for master service "kubernetes" to [10.0.0.5 10.0.0.6]'

# It polls the API server of its own node, to take the node out of a cloud balancer during a rollout.
api-watcher:
  any: ["healthcheck has failed"]
  with: ["check=dependency-check"]
  samples:
    - "2025/03/05 10:20:07 [ERROR] healthcheck has failed check=dependency-check fatal=true err=Received status code '500' does not match expected status code '200'"

# Events of type Warning that report no fault.
harmless-warning:
  any: ["KubeAPIReadyz: readyz=true", "skip schedule deleting pod: "]
  samples:
    - "KubeAPIReadyz: readyz=true"
    - "FailedScheduling: skip schedule deleting pod: shop/web-0"

# etcd

etcd-compacted:
  any: ["required revision has been compacted"]
  samples:
    - "W0305 10:20:07.482139       1 watcher.go:220] watch chan error: etcdserver: mvcc: required revision has been compacted"

etcd-port-probe:
  any: ["rejected connection"]
  with: ["EOF"]
  samples:
    - '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"embed/config_logging.go:169","msg":"rejected connection","remote-addr":"10.0.0.9:41234","error":"EOF"}'

etcd-peer-restarted:
  any: ["lost TCP streaming connection with remote peer"]
  samples:
    - '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"rafthttp/stream.go:421","msg":"lost TCP streaming connection with remote peer","error":"EOF"}'

etcd-fragmentation-measured:
  any: ["backend store fragmented"]
  samples:
    - 'I0305 10:20:07.482139       1 defragcontroller.go:302] etcd member "demo-master-0" backend store fragmented: 12.50 %, dbSize: 104857600'

bootstrap-waits-for-etcd:
  any: ["etcdctl failed. Retrying in 5 seconds"]
  samples:
    - "etcdctl failed. Retrying in 5 seconds..."

# Kubelet

kubelet-starting:
  any: ["container runtime status check may not have completed yet", "pleg has yet to be successful"]
  samples:
    - 'E0305 10:20:07.482139    2210 kubelet.go:2345] "Skipping pod synchronization" err="container runtime status check may not have completed yet"'
    - 'E0305 10:20:07.482139    2210 kubelet.go:2345] "Skipping pod synchronization" err="PLEG is not healthy: pleg has yet to be successful"'

image-statistics-not-ready:
  any: ["Stats initialization may not have completed yet", "invalid capacity 0 on image filesystem"]
  samples:
    - 'E0305 10:20:07.482139    2210 kubelet.go:1431] "Image garbage collection failed once. Stats initialization may not have completed yet" err="unable to find data in memory cache"'
    - "InvalidDiskCapacity: invalid capacity 0 on image filesystem"

container-already-deleted:
  any: ["DeleteContainer returned error"]
  samples:
    - 'I0305 10:20:07.482139    2210 pod_container_deletor.go:53] "DeleteContainer returned error" err="failed to get container status"'

container-already-gone:
  any: ["ContainerStatus from runtime service failed"]
  with: ["NotFound"]
  samples:
    - 'E0305 10:20:07.482139    2210 log.go:32] "ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = could not find container"'

# A short-lived container ended while it was being measured.
statistics-race:
  any: ["Failed to process watch event", "Partial failure issuing cadvisor.ContainerInfoV2", "Unable to fetch pod log stats"]
  samples:
    - "W0305 10:20:07.482139    2210 manager.go:1169] Failed to process watch event {EventType:0 Name:/kubepods.slice/crio-3f1c}: Status 404 returned error"
    - 'E0305 10:20:07.482139    2210 cadvisor_stats_provider.go:516] "Partial failure issuing cadvisor.ContainerInfoV2" err="partial failures: unable to find data in memory cache"'
    - 'E0305 10:20:07.482139    2210 cadvisor_stats_provider.go:147] "Unable to fetch pod log stats" err="open /var/log/pods/shop_web-0_3f1c: no such file or directory"'

volume-cache-warming:
  any:
    - 'object "<namespace>"/"<name>" not registered'
    - "failed to sync secret cache"
    - "failed to sync configmap cache"
  samples:
    - 'E0305 10:20:07.482139    2210 secret.go:188] Couldn''t get secret shop/web: object "shop"/"web" not registered'
    - "E0305 10:20:07.482139    2210 secret.go:188] Couldn't get secret shop/web: failed to sync secret cache: timed out waiting for the condition"
    - "E0305 10:20:07.482139    2210 configmap.go:193] Couldn't get configMap shop/web: failed to sync configmap cache: timed out waiting for the condition"

pod-start-and-clean-up:
  any: ["No sandbox for pod can be found. Need to start a new one", "RemoveStaleState: removing container"]
  samples:
    - 'I0305 10:20:07.482139    2210 util.go:30] "No sandbox for pod can be found. Need to start a new one" pod="shop/web-0"'
    - 'E0305 10:20:07.482139    2210 cpu_manager.go:396] "RemoveStaleState: removing container" podUID="3f1c" containerName="web"'

orphaned-pod-directory:
  any: ['orphaned pod "<uid>" found, but']
  samples:
    - 'E0305 10:20:07.482139    2210 kubelet_volumes.go:154] orphaned pod "3f1c" found, but volume paths are still present on disk'

many-nameservers:
  any: ["Nameserver limits were exceeded"]
  samples:
    - 'E0305 10:20:07.482139    2210 dns.go:153] "Nameserver limits exceeded" err="Nameserver limits were exceeded, some nameservers have been omitted"'

mirror-pod-exists:
  any: ["Failed creating a mirror pod"]
  with: ["already exists"]
  samples:
    - 'E0305 10:20:07.482139    2210 kubelet.go:1915] "Failed creating a mirror pod for" err="pods \"etcd-demo-master-0\" already exists"'

# Every pod fails some on its way up or down. One that stays unready shows in its status.
readiness-probe:
  any: ["Readiness probe error", "Readiness probe failed"]
  samples:
    - 'ProbeError: Readiness probe error: Get "https://10.0.0.6:6443/readyz": dial tcp 10.0.0.6:6443: connect: connection refused'
    - "Unhealthy: Readiness probe failed: HTTP probe failed with statuscode: 500"

planned-reboot:
  any: ["Node <node> has been rebooted", "initiating reboot: "]
  samples:
    - "Rebooted: Node demo-worker-0 has been rebooted, boot id: 3f1c"
    - "I0305 10:20:07.482139    2210 update.go:2618] initiating reboot: Node will reboot into config rendered-worker-3f1c"

# kube-controller-manager

# Nearly always a write conflict.
sync-retried:
  any: ["Error syncing deployment", "Error syncing endpoint slices for service"]
  unless: ["forbidden", "failed calling webhook", "etcdserver: "]
  samples:
    - 'I0305 10:20:07.482139       1 deployment_controller.go:497] "Error syncing deployment" deployment="shop/web" err="replicasets.apps \"web-5d8f7c9b6\" already exists"'
    - 'W0305 10:20:07.482139       1 endpointslice_controller.go:305] Error syncing endpoint slices for service "shop/web", retrying. Error: EndpointSlice informer cache is out of date'

new-leader-caches:
  any: ["Failed to update statusUpdateNeeded field", "Missing timestamp for Node"]
  samples:
    - 'W0305 10:20:07.482139       1 actual_state_of_world.go:534] Failed to update statusUpdateNeeded field in actual state of world: nodeName="demo-worker-0" does not exist'
    - "W0305 10:20:07.482139       1 node_lifecycle_controller.go:1013] Missing timestamp for Node demo-worker-0. Assuming now as a timestamp."

eviction-cancelled:
  any: ["Cancelling deletion of Pod"]
  samples:
    - "TaintManagerEviction: Cancelling deletion of Pod shop/web-0"

# Machines

new-instance:
  any: ["Possible eventual-consistency discrepancy", "instance exists but providerID or addresses has not been given to the machine yet"]
  samples:
    - "I0305 10:20:07.482139       1 reconciler.go:266] demo-worker-a-7k2pq: Possible eventual-consistency discrepancy; returning an error to requeue"
    - "E0305 10:20:07.482139       1 controller.go:303] demo-worker-a-7k2pq: instance exists but providerID or addresses has not been given to the machine yet, requeuing"

first-serving-certificate:
  any: ["Failed to retrieve current serving cert", "Falling back to machine-api authorization"]
  samples:
    - "I0305 10:20:07.482139       1 csr_check.go:163] Failed to retrieve current serving cert: remote error: tls: internal error"
    - "I0305 10:20:07.482139       1 csr_check.go:183] Falling back to machine-api authorization for demo-worker-0"

# Networking

# About the Services that have no address, and a log file that is not in use.
network-agent-notices:
  any: ["Skipping invalid IP: ", "Failed to get the logfile size for .: "]
  samples:
    - "E0305 10:20:07.482139    2210 utils.go:282] Skipping invalid IP: None"
    - "E0305 10:20:07.482139    2210 metrics.go:175] Failed to get the logfile size for .: stat : no such file or directory"

# Operators

operator-starting:
  any:
    - "unable to get owner reference (falling back to namespace)"
    - "Using insecure, self-signed certificates"
    - "which might lead to client request throttling"
  samples:
    - 'W0305 10:20:07.482139       1 builder.go:267] unable to get owner reference (falling back to namespace): pods "widget-0" not found'
    - "W0305 10:20:07.482139       1 cmd.go:245] Using insecure, self-signed certificates"
    - 'FastControllerResync: Controller "Widget" resync interval is set to 0s which might lead to client request throttling'

# Logged at every pass of a rollout. What lasts shows in the operator's conditions.
operator-waiting:
  any:
    - "Missing operand on node "
    - "oauth service endpoints are not ready"
    - "SyncLoopRefreshProgressing InProgress"
    - " available for console deployment"
  samples:
    - "E0305 10:20:07.482139       1 guard_controller.go:294] Missing operand on node demo-master-0"
    - "E0305 10:20:07.482139       1 base_controller.go:266] OAuthServerServiceEndpointsEndpointAccessibleController reconciliation failed: oauth service endpoints are not ready"
    - "E0305 10:20:07.482139       1 status.go:78] SyncLoopRefreshProgressing InProgress Working toward version 4.9.0"
    - "E0305 10:20:07.482139       1 status.go:78] DeploymentAvailable InsufficientReplicas 0 pods available for console deployment"

# Usual on disconnected clusters and nightly builds.
no-update-advice:
  any: ["Unable to retrieve available updates", "The update channel has not been configured"]
  samples:
    - 'RetrievedUpdates=False RemoteFailed: Unable to retrieve available updates: Get "https://api.openshift.com/api/upgrades_info/v1/graph": dial tcp: lookup api.openshift.com: no such host'
    - "RetrievedUpdates=False NoChannel: The update channel has not been configured."

# The error was counted where it was first logged. Rules may still read it, since a lone log has no Events.
logged-event:
  any: ["Event(v1.ObjectReference{", '"Event occurred"']
  samples:
    - 'I0305 10:20:07.482139       1 event.go:282] Event(v1.ObjectReference{Kind:"Pod", Namespace:"shop", Name:"web-0"}): type: ''Warning'' reason: ''Failed'' dial tcp 10.0.0.9:443: i/o timeout'
    - 'I0305 10:20:07.482139       1 event.go:294] "Event occurred" object="shop/web-0" type="Warning" reason="Failed" message="dial tcp 10.0.0.9:443: i/o timeout"'

# Echoes

# An operator announces each change of its status with the old and the new message.
status-change:
  echo: true
  any:
    - "OperatorStatusChanged"
    - "Status for clusteroperator/"
    - "] clusteroperator/<name> diff "
    - "Set operator conditions:"
    - "Set ClusterOperator conditions:"
    - "updated DNS <name> status: old: v1.DNSStatus{"
  samples:
    - 'E0305 10:20:07.482139       1 event.go:282] reason: ''OperatorStatusChanged'' Status for clusteroperator/etcd changed: Degraded message changed from "etcdserver: request timed out" to ""'
    - 'I0305 10:20:07.482139       1 status_controller.go:218] clusteroperator/etcd diff {"status":{"conditions":[{"message":"etcdserver: request timed out"}]}}'
    - "I0305 10:20:07.482139       1 log.go:184] Set ClusterOperator conditions:"
    - 'time="2025-03-05T10:20:07Z" level=info msg="updated DNS default status: old: v1.DNSStatus{ClusterIP:\"\"}, new: v1.DNSStatus{ClusterIP:\"172.30.0.10\"}"'

# It also logs each event that it records about itself.
operator-event:
  echo: true
  any: ["Event(v1.ObjectReference{"]
  with: ['{Kind:"Deployment", Namespace:"<namespace>", Name:"<name>-operator"', '{Kind:"ClusterOperator"', '{Kind:""']
  samples:
    - 'I0305 10:20:07.482139       1 event.go:282] Event(v1.ObjectReference{Kind:"Deployment", Namespace:"openshift-etcd-operator", Name:"etcd-operator"}): type: ''Warning'' reason: ''ConfigMapUpdateFailed'' etcdserver: request timed out'

# The cluster version operator repeats the whole message of each operator that it waits for.
operator-quoted-by-cvo:
  echo: true
  any: ["Update error <index> of <total>: ClusterOperator"]
  samples:
    - "I0305 10:20:07.482139       1 sync_worker.go:924] Update error 94 of 676: ClusterOperatorDegraded Cluster operator etcd is degraded (*errors.errorString: cluster operator etcd is Degraded=True: etcdserver: request timed out)"

# Insights sums up the errors of its gatherers, each of which has logged its own.
gatherer-summary:
  echo: true
  any: ['" failed with the error: ', "'s function <name> failed with error: "]
  with: ["] gatherer "]
  samples:
    - 'E0305 10:20:07.482139       1 gather.go:143] gatherer "clusterconfig" function "metrics" failed with the error: dial tcp 172.30.7.9:9091: i/o timeout'
    - 'E0305 10:20:07.482139       1 gather.go:102] gatherer clusterconfig''s function config_maps failed with error: configmaps "cluster-monitoring-config" not found'

# Ctrl-C at one of the installer's prompts.
installer-interrupted:
  echo: true
  any: ['re:failed to generate asset .*: interrupt"?\s*$']
  samples:
    - 'level=fatal msg=failed to fetch Install Config: failed to generate asset "Platform": failed UserInput: interrupt'

# Units of a node try these at every boot, and go on.
optional-file-at-boot:
  any:
    - "re:chown: cannot access '(/var)?/run/openvswitch'"
    - "sed: can't read /etc/yum.repos.d/"
  samples:
    - "/usr/bin/chown: cannot access '/run/openvswitch': No such file or directory"
    - "sed: can't read /etc/yum.repos.d/*.repo: No such file or directory"

# A router's metrics are asked for before its HAProxy has started.
haproxy-not-yet-started:
  any: ["can't scrape HAProxy: dial unix /var/lib/haproxy/run/haproxy.sock: connect: no such file"]
  samples:
    - "E0305 10:20:07.482139       1 haproxy.go:418] can't scrape HAProxy: dial unix /var/lib/haproxy/run/haproxy.sock: connect: no such file or directory"

# Open vSwitch starts before the network is configured, and makes its database at the first boot.
open-vswitch-starting:
  any: ["|dns_resolve|WARN|Failed to read /etc/resolv.conf", ".db does not exist ... (warning)"]
  samples:
    - "ovs|00001|dns_resolve|WARN|Failed to read /etc/resolv.conf: No such file or directory"
    - "/etc/openvswitch/conf.db does not exist ... (warning)."

# A container ended while the kubelet measured it.
container-statistics:
  any:
    - "Failed to update stats for container"
    - "Could not get instant cpu stats"
    - "failed to collect filesystem stats"
    - "Error getting data for container <cgroup> because of race condition"
  samples:
    - "W0305 10:20:07.482139    2210 conversion.go:111] Could not get instant cpu stats: cumulative stats decrease"

# Settings that are optional, or that do not apply.
optional-setting:
  any:
    - "No Cluster Monitoring ConfigMap was found. Using defaults"
    - "Failed to parse the outpost arn"
    - "Skipping invalid sysctl"
    - "cipher is not supported for use with etcd"
    - "not anonymizing any labels"
    - " does not exist, no need to clean up"
    - 'use "node-role.kubernetes.io/control-plane" instead'
  samples:
    - "W0305 10:20:07.482139       1 operator.go:570] No Cluster Monitoring ConfigMap was found. Using defaults."

# Remarks for a program's own developers, which some releases make for ever.
remark-for-developers:
  any:
    - " is missing; this will eventually be fatal"
    - "ClusterQuotaAdmission received non-meta object"
    - 'invalid resource name ".": [may not be'
    - "Failed to release lock: resource name may not be empty"
    - "Failed to remove file watch, it may have been deleted"
    - "Terminating all watchers from cacher"
    - "PluginRegistered:true,Error:,"
    - "terminationMessagePolicy: FallbackToLogsOnError"
    - '"Objects listed" error:<<nil>'
    - "re:Skipping invalid IP: *$"
  samples:
    - 'W0305 10:20:07.482139       1 client.go:352] .status.conditions["WidgetDegraded"].reason is missing; this will eventually be fatal'

# Two controllers race to make these: the checks' kind during a rollout, and a new namespace's bundles.
made-by-another:
  any:
    - "could not find the requested resource (get podnetworkconnectivitychecks"
    - 'configmaps "kube-root-ca.crt" already exists'
    - 'configmaps "openshift-service-ca.crt" already exists'
  samples:
    - 'E0305 10:20:07.482139       1 publisher.go:168] syncing "shop" failed: configmaps "kube-root-ca.crt" already exists'
