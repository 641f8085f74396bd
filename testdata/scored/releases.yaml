- name: machine-azure-unreachable-413
  input: [machine-azure-unreachable-413.log]
  rule: [machine-cloud-endpoint-unreachable]
  title: [login.microsoftonline.com]
  answer: Since 4.13 Azure signs in through azidentity, whose error spans two lines.
  source: openshift/machine-api-provider-azure @4ff6c6b8 pkg/cloud/azure/actuators/machine_scope.go + vendor azidentity/errors.go,
    MSAL comm.go:242, oauth.go:334 (since release-4.13 dcdd193c)

- name: machine-azure-workload-identity
  input: [machine-azure-workload-identity.log]
  rule: [machine-azure-auth]
  shows: [AADSTS700213]
  answer: Workload identity is refused; the AADSTS code is in the continuation lines.
  source: openshift/machine-api-provider-azure @4ff6c6b8 pkg/cloud/azure/actuators/machine_scope.go + vendor azidentity/errors.go,
    MSAL comm.go:242, oauth.go:334 (since release-4.13 dcdd193c); workload identity since release-4.14

- name: machine-update-failing
  input: [machine-update-failing.log]
  title: [not found]
  quiet: false
  answer: Updating a Machine fails for an hour, because its load balancer is gone.
  source: openshift/machine-api-operator @951196122 pkg/controller/machine/controller.go

- name: machine-no-address
  input: [machine-no-address.log]
  has: [machine-stuck-provisioning]
  quiet: false
  answer: An instance has had no address for an hour.
  source: openshift/machine-api-operator @951196122 pkg/controller/machine/controller.go

- name: machine-delete-failing
  input: [machine-delete-failing.log]
  headline: [may not be terminated]
  quiet: false
  answer: Termination protection blocks the deletion of a Machine.
  source: openshift/machine-api-operator @951196122 pkg/controller/machine/controller.go

- name: kubelet-mount-timeout-new
  input: [kubelet-mount-timeout-new.log]
  rule: [kubelet-mount-timeout]
  answer: Since Kubernetes 1.28 only this line remains of a mount timeout.
  source: openshift/microshift vendor/k8s.io/kubernetes/pkg/kubelet/kubelet.go since release-4.15 22d2d87fc4

- name: kubelet-mount-setup-csi
  input: [kubelet-mount-setup-csi.log]
  rule: [kubelet-mount-failed]
  answer: A CSI driver fails SetUp.
  source: openshift/microshift vendor/k8s.io/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go
    @8e16b12fda (k8s 1.36.2)

- name: kubelet-registry-unavailable
  input: [kubelet-registry-unavailable.log]
  rule: [kubelet-image-pull-unreachable]
  title: [registry.example.test]
  answer: RegistryUnavailable stands where ErrImagePull used to.
  source: openshift/microshift vendor/k8s.io/kubernetes/pkg/kubelet/images/image_manager.go evalCRIPullErr @8e16b12fda
    (k8s 1.36.2)

- name: kubelet-start
  input: [kubelet-start.log]
  rule: [kubelet-start-failed]
  title: [imageGCLowThresholdPercent]
  answer: The kubelet's configuration does not validate.
  source: openshift/machine-api-operator @951196122 vendor/k8s.io/kubernetes/cmd/kubelet/app/server.go:257

- name: kubelet-active-cert-expired
  input: [kubelet-active-cert-expired.log]
  rule: [kubelet-client-cert-expired]
  answer: The kubelet's client certificate has expired.
  source: openshift/machine-api-operator @951196122 vendor/k8s.io/kubernetes/pkg/kubelet/certificate/transport.go:130-133

- name: kubelet-unauthorized
  input: [kubelet-unauthorized.log]
  title: [Unauthorized, refuse]
  lacks: [kubelet-api-unreachable]
  answer: The API is reached, and refuses the credentials. DNS and the load balancer are not at fault.
  source: openshift/machine-api-operator @951196122 vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_node_status.go

- name: kubelet-sys-oom
  input: [kubelet-sys-oom.log]
  rule: [kubelet-system-oom]
  answer: The journal words a system OOM differently from the event.
  source: openshift/machine-api-operator @951196122 vendor/k8s.io/kubernetes/pkg/kubelet/oom/oom_watcher_linux.go:84

- name: kubelet-admission-denied
  input: [kubelet-admission-denied.log]
  headline: [enough resource, OutOfmemory]
  quiet: false
  answer: The kubelet refuses a static pod for lack of memory.
  source: openshift/machine-api-operator @951196122 vendor/k8s.io/kubernetes/pkg/kubelet/allocation/allocation_manager.go:619

- name: kcm-multi-attach-new
  input: [kcm-multi-attach-new.log]
  rule: [kcm-multi-attach]
  answer: The reconciler's own line; events are no longer logged at the default level.
  source: openshift/microshift vendor/k8s.io/kubernetes/pkg/controller/volume/attachdetach/reconciler/reconciler.go:401,437
    @8e16b12fda (k8s 1.36.2)

- name: kcm-scc-daemonset
  input: [kcm-scc-daemonset.log]
  rule: [kcm-scc-denied]
  title: [agent]
  answer: A DaemonSet's pods are refused. Every controller words this in its own way.
  source: openshift/microshift vendor/k8s.io/kubernetes/pkg/controller/daemon/daemon_controller.go:422 @8e16b12fda
    (k8s 1.36.2)

- name: kcm-lease-update-135
  input: [kcm-lease-update-135.log]
  has: [kcm-lease-lock-error]
  answer: The wording of client-go 0.35.
  source: kubernetes/client-go v0.35.0 tools/leaderelection/leaderelection.go:488

- name: kcm-namespace-136
  input: [kcm-namespace-136.log]
  rule: [kcm-namespace-stuck]
  answer: The wording of Kubernetes 1.35.
  source: openshift/microshift vendor/k8s.io/kubernetes/pkg/controller/namespace/namespace_controller.go since release-4.22
    5019821e0e

- name: kcm-startup-135
  input: [kcm-startup-135.log]
  rule: [kcm-startup-failed]
  answer: The wording of Kubernetes 1.35.
  source: openshift/microshift vendor/k8s.io/kubernetes/cmd/kube-controller-manager/app/controllermanager.go:280
    release-4.22 5019821e0e

- name: kcm-disruption
  input: [kcm-disruption.log]
  headline: [PartialDisruption]
  quiet: false
  answer: So many nodes of a zone are down that evictions are slowed.
  source: openshift/microshift vendor/k8s.io/kubernetes/pkg/controller/nodelifecycle/node_lifecycle_controller.go:1063
    @8e16b12fda (k8s 1.36.2)

- name: object-count-new
  input: [object-count-new]
  has: [etcd-many-objects]
  answer: object_count.json has a new shape, backported to 4.16.
  source: openshift/must-gather 9d1f66ca collection-scripts/gather_etcd (backported to release-4.16, 1b0fd161)

- name: insights-418
  input: [insights-418]
  rule: [kcm-credentials-refused]
  answer: From 4.18 Insights keeps logs under namespaces/.
  source: openshift/insights-operator @8494b69b8 pkg/gatherers/conditional/filter_and_gather_container_logs.go:228;
    old gatherers removed in b25447645

- name: insights-csr
  input: [insights-csr]
  has: [csr-client-pending]
  answer: Insights writes CSRs with capitalised keys.
  source: openshift/insights-operator @8494b69b8 docs/insights-archive-sample/config/certificatesigningrequests/csr-test.json

- name: arbiter-one-down
  input: [arbiter-one-down]
  has: [etcd-quorum-fragile]
  answer: An arbiter is an etcd member, and no worker.
  source: openshift/cluster-etcd-operator @b4786ae33 pkg/etcdcli/etcdcli.go:523; machine-config-operator @7ff337a4f
    templates/arbiter

- name: arbiter-two-down
  input: [arbiter-two-down]
  has: [etcd-quorum-lost]
  answer: An arbiter is an etcd member, and no worker.
  source: openshift/cluster-etcd-operator @b4786ae33 pkg/etcdcli/etcdcli.go:523; machine-config-operator @7ff337a4f
    templates/arbiter

- name: arbiter-healthy
  input: [arbiter-healthy]
  quiet: true
  shows: [arbiter]
  answer: The header counts the arbiter as such.
  source: openshift/cluster-etcd-operator @b4786ae33 pkg/etcdcli/etcdcli.go:523; machine-config-operator @7ff337a4f
    templates/arbiter

- name: hypershift-dump
  input: [hypershift-dump]
  has: [kcm-credentials-refused, kubelet-pleg-unhealthy]
  answer: A hosted control plane's logs lie under core/pods/logs/.
  source: openshift/hypershift @3ee9615567 cmd/cluster/core/dump.go:722

- name: agent-gather
  input: [agent-gather]
  has: [bootstrap-release-image-pull]
  answer: The agent installer's gather holds its journal in export format.
  source: openshift/installer @4bbb027d data/data/agent/files/usr/local/bin/agent-gather

- name: bundle-bootstrap-cp
  input: [bundle-bootstrap-cp]
  has: [kcm-credentials-refused]
  answer: The bootstrap control plane's logs have a directory of their own.
  source: openshift/installer @1ad01588 data/data/bootstrap/files/usr/local/bin/installer-gather.sh (directory confirmed;
    the file name is invented)

- name: windows-kubelet
  input: [windows-kubelet]
  has: [kubelet-pleg-unhealthy]
  answer: A Windows node's kubelet log.
  source: openshift/must-gather @16ac27ee collection-scripts/gather_windows_node_logs

- name: capi-machine
  input: [capi-machine]
  headline: [is unexpected]
  quiet: false
  answer: A Cluster API Machine has failed.
  source: openshift/api @2a3d73913 features.md
