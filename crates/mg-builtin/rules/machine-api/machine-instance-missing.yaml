id: machine-instance-missing
severity: warning
title: The instance of Machine {name} is gone from the cloud
brief: a vanished instance
component: Cloud Compute / Machine API Providers
match:
  # As an object, since only that names the Machine's node.
  - kind: Machine
    when: object.?status.?errorMessage.orValue('').contains("an't find created instance")
    since: object.status.?lastUpdated.orValue(object.metadata.?creationTimestamp.orValue(''))
    evidence: status.errorMessage
    set: &node {node: "object.status.?nodeRef.?name.orValue('')"}
  - kind: Machine
    condition: InstanceExists=False
    when: item.?message.orValue('').contains('Instance not found on provider') && !has(object.metadata.deletionTimestamp)
    set: *node
  - in: conditions/Machine
    any: &terminated ["Instance <id> is in a terminated state"]
  # An ordinary deletion logs this too.
  - {in: machine-controller, any: *terminated, subject: machine, supporting: true}
breaks: [instances, kubelet]
causes:
  - {rule: ccm-node-deleted, same: node, within: 30m}
explanation: >-
  The Machine once had an instance, and the cloud no longer has it. Somebody deleted it outside the
  cluster, the provider took back a spot instance, or it died at launch, as on AWS when its disk's KMS
  key may not be used. The Machine does not get a new one.
next_steps:
  - "Find who or what ended the instance in the cloud's audit log."
  - "Changes the cluster: let the MachineSet replace it (a control-plane Machine needs the etcd replacement procedure instead): `oc delete machine -n openshift-machine-api {name}`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/reconciler.go
tests:
  fires:
    - name: from 4.13
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Failed, nodeRef: {name: demo-master-0}, errorMessage: "can't find created instance"}
    - name: "4.12"
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "Can't find created instance."
    - condition: Machine/openshift-machine-api/demo-worker-a-7k2pq InstanceExists=False
      reason: InstanceMissing
      text: "Instance not found on provider"
    - name: from 4.18
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "Instance i-0a1b2c3d is in a terminated state"
  quiet:
    - name: not created yet
      condition: Machine/openshift-machine-api/demo-worker-a-7k2pq InstanceExists=False
      reason: InstanceNotCreated
      text: "Instance has not been created"
    - log: machine-controller
      name: a scale-down
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: Instance i-0a1b2c3d is in a terminated state"
