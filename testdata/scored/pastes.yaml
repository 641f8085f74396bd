- name: quoted-co-table-routes-down
  input: [quoted-co-table-routes-down.txt]
  rule: [auth-route-unreachable]
  answer: Both the OAuth and the console route fail, so the router or its load balancer is at fault, not the authentication
    operator.

- name: bare-message-rendered-config-missing
  input: [bare-message-rendered-config-missing.txt]
  title: [rendered-master-ca978112]
  answer: The rendered MachineConfig that the control-plane nodes booted with does not exist in the cluster.

- name: bootkube-container-name-in-use
  input: [bootkube-container-name-in-use.txt]
  title: [container already exists]
  answer: bootkube fails because a leftover podman container holds the name that it needs.

- name: installer-api-eof
  input: [installer-api-eof.txt]
  title: [EOF]
  answer: The bootstrap API never answered; EOF means that the load balancer accepts connections but has no live
    backend.

- name: upgrade-status-console-degraded
  input: [upgrade-status-console-degraded.txt]
  headline: [StorageVersionMigration_FailedCheckCRDStoredVersions]
  answer: The update is held by the console operator, degraded by its storage version migration check.

- name: ovnkube-fatal-unidentified-log
  input: [ovnkube-fatal-unidentified-log.txt]
  title: [failed to find kubelet cgroup path]
  answer: ovnkube-controller exits at its start because it cannot find the kubelet cgroup.

- name: bare-message-node-reporting
  input: [bare-message-node-reporting.txt]
  title: ['chcon: cannot access']
  answer: The machine config daemon is degraded because the OS content that it should have extracted is absent.

- name: mcd-one-degraded-line
  input: [mcd-one-degraded-line.txt]
  title: [executable file not found]
  answer: The machine config daemon is degraded because the node has no ostree program.

- name: systemd-dependency-other-unit
  input: [systemd-dependency-other-unit.txt]
  title: [ironic]
  answer: ironic.service was never started because a unit that it depends on failed.

- name: kubelet-node-not-found-short
  input: [kubelet-node-not-found-short.txt]
  title: [elm-worker-0.example.test]
  answer: The kubelet has not registered its Node; pending CSRs and the way to api-int are the next things to check.

- name: describe-pod-last-state
  input: [describe-pod-last-state.txt]
  title: [unbound variable]
  answer: A container crash-loops because its start script uses an unset variable.

- name: describe-events-grep-attach
  input: [describe-events-grep-attach.txt]
  title: [disk type cannot be used]
  answer: The volume cannot attach because its disk type does not suit the machine type.

- name: bootkube-command-not-found-title
  input: [bootkube-command-not-found-title.txt]
  title: ['oc: command not found']
  answer: bootkube fails because the host has no oc. The exit status is only the wrapper.

- name: kubelet-anonymous-one-line
  input: [kubelet-anonymous-one-line.txt]
  rule: [kubelet-anonymous]
  answer: The kubelet has no valid client certificate, so the API refuses it.

- name: apiserver-etcd-refused-short
  input: [apiserver-etcd-refused-short.txt]
  title: ['2379', etcd]
  answer: kube-apiserver cannot connect to etcd, which is not running.

- name: installer-terraform-error-hidden
  input: [installer-terraform-error-hidden.txt]
  title: [Error launching source instance]
  answer: Terraform timed out while launching a control-plane instance.

- name: installer-machine-api-below-ingress
  input: [installer-machine-api-below-ingress.txt]
  headline: [machine-api not ready]
  answer: machine-api is not ready, so probably no worker exists to run a router; ingress and console follow.

- name: mcd-drain-budget-short
  input: [mcd-drain-budget-short.txt]
  title: [disruption budget]
  answer: The drain is blocked by the disruption budget of one pod.

- name: installer-api-no-route
  input: [installer-api-no-route.txt]
  title: [no route to host]
  answer: No host holds the API address, so the bootstrap host never brought it up.

- name: etcd-slow-three-snippets
  input: [etcd-slow-three-snippets.txt]
  headline: [took too long, lost leader]
  answer: etcd is slow and loses its leader, most likely from a slow disk, so requests time out.

- name: describe-message-line
  input: [describe-message-line.txt]
  title: [kube-cloud-config]
  answer: The machine config operator is degraded because the ConfigMap kube-cloud-config is missing.

- name: events-table-machine-create
  input: [events-table-machine-create.txt]
  headline: [CreateError]
  answer: The Machine API cannot create three worker Machines.

- name: yaml-fragment-folded-os-update
  input: [yaml-fragment-folded-os-update.txt]
  title: [rpm-ostree, failed to update OS]
  answer: The OS update of one control-plane node failed in rpm-ostree rebase.

- name: kubelet-restart-brief-notready
  input: [kubelet-restart-brief-notready.txt]
  quiet: true
  answer: 'Harmless: the node was NotReady for a moment because the kubelet had just started.'

- name: describe-events-attachment-deleting
  input: [describe-events-attachment-deleting.txt]
  title: [volume attachment is being deleted]
  answer: The volume cannot be mounted because its VolumeAttachment is stuck in deletion.

- name: kubelet-apiserver-crashloop-short
  input: [kubelet-apiserver-crashloop-short.txt]
  title: [kube-apiserver]
  answer: kube-apiserver crash-loops on this node, so the kubelet cannot find its Node.

- name: kcm-lease-lost-once
  input: [kcm-lease-lost-once.txt]
  headline: [failed to renew lease, leaderelection lost]
  answer: kube-controller-manager exited because it could not renew its lease in time; the API or etcd was slow.

- name: kcm-cidrs-exhausted
  input: [kcm-cidrs-exhausted.txt]
  title: [no remaining CIDRs]
  answer: kube-controller-manager has no pod CIDR left for a new node, because the cluster CIDR is too small.

- name: mcd-os-image-mismatch
  input: [mcd-os-image-mismatch.txt]
  headline: [expected target osImageURL]
  answer: The node booted another OS image than its machine config names.

- name: installer-storage-operand
  input: [installer-storage-operand.txt]
  headline: [Waiting for Deployment]
  answer: The install fails because the EBS CSI controller Deployment has no pods.

- name: installer-no-boot-image
  input: [installer-no-boot-image.txt]
  title: [No azure build found]
  answer: The installer has no Azure boot image for this release.

- name: csr-table-pending
  input: [csr-table-pending.txt]
  rule: [csr-client-pending]
  answer: Kubelet client certificate requests wait for approval after a long shutdown.

- name: installer-masters-not-ready
  input: [installer-masters-not-ready.txt]
  headline: [Kubelet stopped posting node status]
  answer: The control-plane nodes are NotReady; the etcd errors follow from that.

- name: installer-no-ingress-node
  input: [installer-no-ingress-node.txt]
  headline: [schedulable and ready node, no node is ready to run a router]
  answer: There is no worker and the one master is not schedulable, so no router runs.
