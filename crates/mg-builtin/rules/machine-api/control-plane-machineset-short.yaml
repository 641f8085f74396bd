id: control-plane-machineset-short
severity: warning
role: symptom
title: "The control plane lacks a ready Machine: {error}"
brief: a short control plane
component: Cloud Compute / ControlPlaneMachineSet
match:
  # A replacement takes up to half an hour. An inactive set manages nothing.
  - kind: ControlPlaneMachineSet.machine.openshift.io
    condition: Available=False
    when: &active object.?spec.?state.orValue('Active') == 'Active'
    for: 30m
  - {kind: ControlPlaneMachineSet.machine.openshift.io, condition: Degraded=True, when: *active, for: 30m}
caused_by:
  - {rule: etcd-quorum-fragile}
explanation: >-
  The ControlPlaneMachineSet has fewer ready Machines than it asks for, or has stopped replacing
  them. With one of three missing, the loss of another takes etcd and the API down.
next_steps:
  - "See the control-plane Machines: `oc get machines -n openshift-machine-api -l machine.openshift.io/cluster-api-machine-role=master -o wide`"
  - "Read its conditions: `oc describe controlplanemachineset -n openshift-machine-api cluster`"
settled_by: The control-plane Machines and their nodes.
sources:
  - https://github.com/openshift/cluster-control-plane-machine-set-operator/blob/main/pkg/controllers/controlplanemachineset/status.go
tests:
  fires:
    - severity: warning
      objects:
        - kind: ControlPlaneMachineSet.machine.openshift.io
          metadata: {namespace: openshift-machine-api, name: cluster}
          spec: {state: Active, replicas: 3}
          status: {conditions: [{type: Available, status: "False", message: "Missing 1 available replica(s)", lastTransitionTime: $now-50m}]}
    - objects:
        - kind: ControlPlaneMachineSet.machine.openshift.io
          metadata: {namespace: openshift-machine-api, name: cluster}
          spec: {state: Active, replicas: 3}
          status: {conditions: [{type: Degraded, status: "True", message: "No ready control plane machines found", lastTransitionTime: $now-50m}]}
  quiet:
    - name: inactive
      objects:
        - kind: ControlPlaneMachineSet.machine.openshift.io
          metadata: {namespace: openshift-machine-api, name: cluster}
          spec: {state: Inactive, replicas: 3}
          status: {conditions: [{type: Available, status: "False", message: "Missing 3 available replica(s)", lastTransitionTime: $now-50m}]}
