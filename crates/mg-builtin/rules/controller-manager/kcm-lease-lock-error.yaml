id: kcm-lease-lock-error
severity: warning
role: wrapper
title: "Leader election fails for {owner}: {error}"
brief: failing leader elections
component: kube-apiserver
match:
  - &failed
    in: logs
    any:
      - "error retrieving resource lock <lease>: <error>"
      - "Failed to update lock: <error>"
      - 'Error retrieving lease lock" err="<error>" lock="<lease>"'
      - 'Failed to update lease" err="<error>" lock="<lease>"'
      - 'Failed to update lock" err="<error>" lock="<lease>"'
      - "error initially creating leader election record: <error>"
      - 'Error initially creating lease lock" err="<error>" lock="<lease>"'
    # Sidecars use their own node's API server, which is away in each rollout and early in an install.
    unless: ["context canceled", "the object has been modified", "already exists", &local "[::1]:6443: connect: connection refused"]
    for: 5m
  # In older releases these two use it as well. A rollout takes it away for three minutes.
  - {<<: *failed, in: [kube-controller-manager, kube-scheduler], with: [*local], unless: []}
  # They try every few seconds. When they fail on several nodes, no controller runs.
  - <<: *failed
    in: [kube-controller-manager, kube-scheduler]
    distinct: {of: node, at_least: 2}
    at_least: 10
    within: 1m
    for: 30s
  # So many are refused at once only while no API server is up.
  - {<<: *failed, with: ["connection refused"], for: 0s, within: 1m, distinct: {of: subject, at_least: 8}}
# Short, so that two outages stay two episodes.
resolved_when: {quiet_for: 40s}
needs: [api, name-resolution]
causes:
  - {rule: kcm-all-nodes-not-ready}
explanation: >-
  {subjects} could not read or write the lease that decides who leads. While no replica can, that
  program's controllers do nothing. The error says whether the API, the way to it, or a
  permission is at fault.
next_steps:
  - "Check that the API servers are ready: `oc get --raw '/readyz?verbose'`"
  - "If they are, try the address in the error from the pod's node: `oc debug node/{node}`"
settled_by: The kube-apiserver log of the same minutes, and the state of the api-int load balancer.
sources:
  - https://github.com/kubernetes/client-go/blob/master/tools/leaderelection/leaderelection.go
tests:
  fires:
    - name: 4.12 to 4.21
      log: kube-controller-manager
      text: &read 'E0305 10:20:07.482139       1 leaderelection.go:330] error retrieving resource lock kube-system/kube-controller-manager: Get "https://api-int.demo.example.test:6443/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-controller-manager?timeout=6s": dial tcp 192.0.2.5:6443: connect: connection refused'
    - log: openshift-demo/widget-0/widget
      text: "E0305 10:20:07.482139       1 leaderelection.go:367] Failed to update lock: Unauthorized"
      title: "Leader election fails for widget-0: Unauthorized"
    - name: from 4.22
      log: kube-scheduler
      text: 'E0305 10:20:07.482139       1 leaderelection.go:452] "Error retrieving lease lock" err="Unauthorized" lock="openshift-kube-scheduler/kube-scheduler"'
    - {name: every replica at once, log: openshift-kube-controller-manager/kube-controller-manager-demo-master-0/kube-controller-manager, text: *read, from: 50s, every: 5s, and: [{log: kube-scheduler, node: demo-master-1, text: *read, from: 50s, every: 5s}]}
    - &loopback
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 leaderelection.go:325] error retrieving resource lock kube-system/kube-controller-manager: Get "https://localhost:6443/api/v1/namespaces/kube-system/configmaps/kube-controller-manager": dial tcp [::1]:6443: connect: connection refused'
    - {name: many programs at once, log: openshift-demo/operator-$n/operator, text: *read, from: 30s, every: 3s}
    - name: an update, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 leaderelection.go:488] "Failed to update lease" err="etcdserver: request timed out" lock="kube-system/kube-controller-manager"'
      title: "Leader election fails for kube-controller-manager: etcdserver: request timed out"
    - name: a release, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 leaderelection.go:352] "Failed to update lock" err="etcdserver: request timed out" lock="kube-system/kube-controller-manager"'
    - name: the first lease, 4.12 to 4.21
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 leaderelection.go:334] error initially creating leader election record: namespaces "kube-system" not found'
    - name: the first lease, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 leaderelection.go:456] "Error initially creating lease lock" err="namespaces \"kube-system\" not found" lock="kube-system/kube-controller-manager"'
  quiet:
    - {name: a rollout, log: kube-controller-manager, text: *read, from: 3m}
    - {<<: *loopback, name: a sidecar, log: openshift-kube-controller-manager/kube-controller-manager-recovery-controller}
    - name: the fast path failed and the slow one worked
      log: kube-controller-manager
      text: "E0305 10:20:07.482139       1 leaderelection.go:429] Failed to update lock optimistically: Unauthorized, falling back to slow path"
    - name: a node's own lease
      log: kubelet
      text: 'E0305 10:20:07.482139       1 controller.go:195] "Failed to update lease" err="etcdserver: request timed out"'
