id: machine-azure-capacity
severity: warning
title: "Azure cannot supply the VM size in that zone or region: {error}"
brief: no Azure capacity
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "ZonalAllocationFailed"
      - 'Code="AllocationFailed"'
      - '"code": "AllocationFailed"'
      - '"code":"AllocationFailed"'
      - "ERROR CODE: AllocationFailed"
      - "OverconstrainedZonalAllocationRequest"
      - "SkuNotAvailable"
      - "We do not have sufficient capacity for the requested VM size"
    capture: &capture ['re:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")', "failed to create machine: <error>"]
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    subject: machine
  - in: [cloud-controller-manager, kube-controller-manager, csi-driver, csi-provisioner, csi-attacher]
    any: *words
    capture: *capture
    at_least: 3
  - in: installer
    any: *words
    capture: *capture
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing", "Install complete!"]}
breaks: instances
causes:
  - {rule: machine-azure-provisioning-failed, same: subject}
explanation: >-
  Azure has run out of this size there, or does not offer it to this subscription. A failed
  allocation may work later; SkuNotAvailable usually stays.
next_steps:
  - "See where the size is offered: `az vm list-skus --location REGION --size SIZE --all -o table`"
  - "Changes the cluster: choose another zone or size in the MachineSet, then delete the Machines that wait: `oc edit machineset -n openshift-machine-api NAME`"
sources:
  - https://github.com/openshift/release/pull/5181
  - https://github.com/pulumi/examples/issues/173
tests:
  fires:
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: 'Code="ZonalAllocationFailed" Message="Allocation failed."'
    - name: 4.12 to 4.15
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Code="AllocationFailed" Message="Allocation failed."'
    - log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: {"code": "AllocationFailed"}'
    - log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: {"code":"AllocationFailed"}'
    - name: from 4.16
      log: machine-controller
      text: |
        W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: PUT https://management.azure.com/subscriptions/0/vm
        ERROR CODE: AllocationFailed
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: 'Code="OverconstrainedZonalAllocationRequest"'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=Error: Code="SkuNotAvailable"'
    - log: openshift-cluster-csi-drivers/csi-driver
      text: "E0305 10:20:07.482139       1 controller.go:310] Allocation failed. We do not have sufficient capacity for the requested VM size in this zone."
  quiet:
    - name: another kind of allocation
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 event.go:307] "Event occurred" reason="CIDRAllocationFailed"'
