id: capi-machine-not-running
severity: warning
role: wrapper
title: "Cluster API Machine {name} has not become a node: {error}"
brief: Cluster API Machines without nodes
component: Cloud Compute / Cluster API Providers
match:
  # The installer's own Machines never get a node, and a paused one only mirrors the Machine API's.
  - kind: Machine.cluster.x-k8s.io
    when: >-
      object.?status.?phase.orValue('') in ['', 'Pending', 'Provisioning', 'Provisioned']
      && !object.?status.?nodeRef.hasValue() && !has(object.metadata.deletionTimestamp)
      && object.metadata.?namespace.orValue('') != 'openshift-cluster-api-guests'
      && !object.metadata.?annotations[?'cluster.x-k8s.io/paused'].hasValue()
    since: object.metadata.?creationTimestamp.orValue('')
    evidence: status.phase
    set:
      error: >-
        (object.?status.?conditions.orValue([])
        .filter(c, c.status != 'True' && c.?message.orValue('') != '' && c.type in ['InfrastructureReady', 'BootstrapReady', 'BootstrapConfigReady'])
        .map(c, c.message) + ['it is still ' + object.?status.?phase.orValue('new')])[0]
    for: 30m
breaks: instances
explanation: >-
  In Pending the Machine waits for its bootstrap data, in Provisioning for the cloud to deliver an
  instance, and in Provisioned for that instance to boot and join. This one has been at its step for
  far longer than usual.
next_steps:
  - "Read its conditions, and those of the object in its infrastructureRef: `oc describe machines.cluster.x-k8s.io -n {namespace} {name}`"
  - "If it is Provisioned, look for its certificate request: `oc get csr`"
settled_by: The log of the infrastructure provider's controller, and the instance's console.
sources:
  - https://github.com/kubernetes-sigs/cluster-api/blob/main/api/core/v1beta2/machine_types.go
tests:
  fires:
    - name: no instance
      objects:
        - kind: Machine.cluster.x-k8s.io
          metadata: {namespace: openshift-cluster-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Provisioning, conditions: [{type: InfrastructureReady, status: "False", reason: InstanceProvisionFailed, message: no subnets available}]}
      title: "Cluster API Machine demo-worker-a-7k2pq has not become a node: no subnets available"
      severity: warning
    - name: no node
      objects:
        - kind: Machine.cluster.x-k8s.io
          metadata: {namespace: openshift-cluster-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Provisioned}
      title: "Cluster API Machine demo-worker-a-7k2pq has not become a node: it is still Provisioned"
  quiet:
    - name: running
      objects:
        - kind: Machine.cluster.x-k8s.io
          metadata: {namespace: openshift-cluster-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Running, nodeRef: {name: demo-worker-0}}
    - name: the installer's
      objects:
        - kind: Machine.cluster.x-k8s.io
          metadata: {namespace: openshift-cluster-api-guests, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Provisioned}
    - name: a mirror
      objects:
        - kind: Machine.cluster.x-k8s.io
          metadata: {namespace: openshift-cluster-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m, annotations: {cluster.x-k8s.io/paused: ""}}
          status: {phase: Pending}
