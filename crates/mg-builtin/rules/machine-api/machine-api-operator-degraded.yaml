id: machine-api-operator-degraded
severity: warning
role: wrapper
title: "The machine-api operator cannot finish its rollout: {error}"
brief: machine-api degraded
component: Cloud Compute / Machine API Providers
match:
  # Normal while the first workers boot.
  - in: &operator conditions/ClusterOperator/machine-api
    any: ["minimum worker replica count (<minimum>) not yet met"]
    capture: [" because <error>, waiting for ", " because <error>"]
    for: 25m
  - in: *operator
    any: ["Failed when progressing towards <version> because <error>", "Failed to resync for <version> because <error>"]
    unless: ["minimum worker replica count"]
    for: 5m
needs: [instances, joining]
causes:
  - {rule: cvo-operators-not-ready}
explanation: >-
  Either the install still has fewer than two running workers, or the controllers that this operator
  deploys have not rolled out. The operator only reports it; the cause is with those Machines or
  Deployments.
next_steps:
  - "See both: `oc get machines,deployments,pods -n openshift-machine-api`"
settled_by: The Machines, and the pods in openshift-machine-api.
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/operator/sync.go
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/operator/status.go
tests:
  fires:
    - condition: ClusterOperator/machine-api Degraded=True
      reason: SyncingFailed
      severity: warning
      text: "Failed when progressing towards operator: 4.14.0 because minimum worker replica count (2) not yet met: current running replicas 0, waiting for [demo-worker-a-7k2pq]"
    - condition: ClusterOperator/machine-api Degraded=True
      reason: SyncingFailed
      severity: warning
      text: "Failed when progressing towards operator: 4.14.0 because deployment machine-api-controllers is not ready"
    - condition: ClusterOperator/machine-api Degraded=True
      reason: SyncingFailed
      severity: warning
      text: "Failed to resync for operator: 4.14.0 because daemonset machine-api-termination-handler is not ready"
  quiet:
    - name: an old message
      condition: ClusterOperator/machine-api Degraded=False
      text: "Failed to resync for operator: 4.14.0 because deployment machine-api-controllers is not ready"
