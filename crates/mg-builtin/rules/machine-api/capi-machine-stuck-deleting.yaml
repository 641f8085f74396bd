id: capi-machine-stuck-deleting
severity: warning
role: wrapper
title: "Cluster API Machine {name} is still being deleted: {error}"
brief: a Cluster API Machine stuck in deletion
component: Cloud Compute / Cluster API Providers
match:
  kind: Machine.cluster.x-k8s.io
  when: has(object.metadata.deletionTimestamp) && !object.metadata.?annotations[?'cluster.x-k8s.io/paused'].hasValue()
  since: object.metadata.deletionTimestamp
  evidence: status.phase
  set:
    error: >-
      (object.?status.?conditions.orValue([])
      .filter(c, c.?message.orValue('') != '' && c.type in ['Deleting', 'DrainingSucceeded', 'VolumeDetachSucceeded'])
      .map(c, c.message) + ['no reason is given'])[0]
  for: 30m
explanation: >-
  Deleting a Machine waits for its hooks, drains its node, waits for its volumes to be detached, and
  then removes the instance. This one has not got through those steps. A disruption budget that
  allows no eviction is the usual reason.
next_steps:
  - "See which step it is at: `oc describe machines.cluster.x-k8s.io -n {namespace} {name}`"
  - "Look for a budget that allows 0 disruptions: `oc get pdb -A`"
sources:
  - https://github.com/kubernetes-sigs/cluster-api/blob/main/api/core/v1beta2/machine_types.go
tests:
  fires:
    - name: v1beta2
      objects:
        - kind: Machine.cluster.x-k8s.io
          metadata: {namespace: openshift-cluster-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m, deletionTimestamp: $now-50m}
          status: {phase: Deleting, conditions: [{type: Deleting, status: "True", reason: DrainingNode, message: Drain not completed yet}]}
      title: "Cluster API Machine demo-worker-a-7k2pq is still being deleted: Drain not completed yet"
      severity: warning
  quiet:
    - name: running
      objects:
        - kind: Machine.cluster.x-k8s.io
          metadata: {namespace: openshift-cluster-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Running}
