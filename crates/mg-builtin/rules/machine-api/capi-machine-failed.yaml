id: capi-machine-failed
severity: warning
role: wrapper
title: "Cluster API Machine {name} has failed: {error}"
brief: a failed Cluster API Machine
component: Cloud Compute / Cluster API Providers
match:
  - kind: Machine.cluster.x-k8s.io
    when: object.?status.?phase.orValue('') == 'Failed' && !object.status.?deprecated.?v1beta1.?failureMessage.hasValue()
    since: &since object.status.?lastUpdated.orValue(object.metadata.?creationTimestamp.orValue(''))
    evidence: status.failureMessage
    set: {error: "object.status.?failureMessage.orValue('no reason is given')"}
  # Version v1beta2 has moved the message, and no longer sets the phase by it.
  - kind: Machine.cluster.x-k8s.io
    when: object.?status.?deprecated.?v1beta1.?failureMessage.orValue('') != ''
    since: *since
    evidence: status.deprecated.v1beta1.failureMessage
    set: {error: object.status.deprecated.v1beta1.failureMessage}
breaks: instances
explanation: >-
  The infrastructure provider has reported a failure that it will not retry, such as an instance
  that was terminated outside the cluster. The Machine does not recover, and nothing replaces it
  while it exists unless a health check does.
next_steps:
  - "Read its conditions, and those of the object in its infrastructureRef: `oc describe machines.cluster.x-k8s.io -n {namespace} {name}`"
  - "Changes the cluster: then let its MachineSet replace it: `oc delete machines.cluster.x-k8s.io -n {namespace} {name}`"
sources:
  - https://github.com/kubernetes-sigs/cluster-api/blob/main/api/core/v1beta2/machine_types.go
tests:
  fires:
    - name: v1beta1
      objects:
        - kind: Machine.cluster.x-k8s.io
          metadata: {namespace: openshift-cluster-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Failed, failureReason: UpdateError, failureMessage: 'EC2 instance state "terminated" is unexpected'}
      title: 'Cluster API Machine demo-worker-a-7k2pq has failed: EC2 instance state "terminated" is unexpected'
    - name: v1beta2
      objects:
        - kind: Machine.cluster.x-k8s.io
          metadata: {namespace: openshift-cluster-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Running, deprecated: {v1beta1: {failureMessage: the instance is gone}}}
      title: "Cluster API Machine demo-worker-a-7k2pq has failed: the instance is gone"
  quiet:
    - name: running
      objects:
        - kind: Machine.cluster.x-k8s.io
          metadata: {namespace: openshift-cluster-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Running}
