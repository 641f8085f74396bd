id: machineset-short
severity: warning
role: symptom
title: MachineSet {name} has {ready} of {wanted} Machines ready
brief: a short MachineSet
component: Cloud Compute / Machine API Providers
match:
  # The controller creates Machine objects at once, so a lack of them is never a scale-up in progress.
  - kind: MachineSet
    when: object.?status.?replicas.orValue(0) < object.?spec.?replicas.orValue(0)
    evidence: spec.replicas
    set: &counts {ready: "object.?status.?readyReplicas.orValue(0)", wanted: object.spec.replicas}
  # A MachineSet does not say since when. The rules for its Machines judge whether it is too long.
  - kind: MachineSet
    when: object.?status.?readyReplicas.orValue(0) < object.?spec.?replicas.orValue(0)
    evidence: spec.replicas
    set: *counts
    severity: info
needs: instances
caused_by:
  - {rule: workers-missing, same: subject}
explanation: >-
  Fewer of its Machines have a Ready node than it asks for, which is normal for some minutes after a
  scale-up. If the Machine objects themselves are missing, the machineset-controller is not running
  or its requests are refused.
next_steps:
  - "See how far each Machine got: `oc get machines -n openshift-machine-api -o wide`"
  - "If some are missing: `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machineset-controller`"
settled_by: Its Machines, and the machineset-controller log.
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/docs/user/TroubleShooting.md
tests:
  fires:
    - severity: warning
      title: "MachineSet demo-worker-a has 1 of 3 Machines ready"
      objects:
        - kind: MachineSet
          metadata: {namespace: openshift-machine-api, name: demo-worker-a}
          spec: {replicas: 3}
          status: {replicas: 1, readyReplicas: 1}
    - severity: info
      objects:
        - kind: MachineSet
          metadata: {namespace: openshift-machine-api, name: demo-worker-a}
          spec: {replicas: 3}
          status: {replicas: 3, readyReplicas: 2}
  quiet:
    - name: scaled to zero
      objects:
        - kind: MachineSet
          metadata: {namespace: openshift-machine-api, name: demo-worker-a}
          spec: {replicas: 0}
          status: {replicas: 0}
