id: mhc-remediation-restricted
severity: warning
role: symptom
title: Too many Machines are unhealthy for a health check to replace them
brief: halted Machine remediation
component: Cloud Compute / MachineHealthCheck
match:
  in: [machine-healthcheck-controller, events/MachineHealthCheck]
  any: ["Short-circuiting remediation", "Remediation restricted due to exceeded number of unhealthy machines"]
  # A large scale-up passes through this state.
  for: 8m
caused_by:
  - {rule: kcm-node-status-unknown}
  - {rule: kubelet-node-not-ready}
  - {rule: machine-no-node}
  - {rule: machine-failed-phase}
explanation: >-
  A MachineHealthCheck stops replacing Machines when more than maxUnhealthy of them fail at once,
  since they then probably share a cause that new Machines would not cure. None is replaced until
  the number drops.
next_steps:
  - "See the counts: `oc get machinehealthchecks -n openshift-machine-api`"
  - "Look for what the failing nodes share, such as a zone or a recent change: `oc get nodes -L topology.kubernetes.io/zone`"
settled_by: The conditions and journals of the unhealthy nodes.
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machinehealthcheck/machinehealthcheck_controller.go
tests:
  fires:
    - event: MachineHealthCheck/openshift-machine-api/workers
      reason: RemediationRestricted
      text: "Remediation restricted due to exceeded number of unhealthy machines (total: 6, unhealthy: 4, maxUnhealthy: 40%)"
    - log: machine-healthcheck-controller
      text: "W0305 10:20:07.482139       1 machinehealthcheck_controller.go:198] Reconciling openshift-machine-api/workers: total targets: 6,  maxUnhealthy: 40%, unhealthy: 4. Short-circuiting remediation"
  quiet:
    - name: briefly
      event: MachineHealthCheck/openshift-machine-api/workers
      reason: RemediationRestricted
      from: 3m
      text: "Remediation restricted due to exceeded number of unhealthy machines (total: 6, unhealthy: 4, maxUnhealthy: 40%)"
