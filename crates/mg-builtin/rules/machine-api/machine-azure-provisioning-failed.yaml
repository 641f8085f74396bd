id: machine-azure-provisioning-failed
severity: warning
title: "An Azure VM failed to provision: {error}"
brief: a failed Azure VM
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "has unexpected 'Failed' provisioning state"
      - "OSProvisioningTimedOut"
      - "network interface <interface> failed to provision"
    capture: &capture
      - 're:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")'
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    subject: machine
  - in: installer
    any: *words
    capture: *capture
resolved_when: {healthy: true, seen: ["Install complete!"]}
breaks: instances
caused_by:
  - {rule: ignition-fetch-failed}
explanation: >-
  Azure accepted the VM, but it broke or never reported that it had booted. A timeout often means
  that Ignition could not fetch its configuration. If the node joined all the same, nothing needs
  doing.
next_steps:
  - "Read the VM's console: `az vm boot-diagnostics get-boot-log --resource-group GROUP --name {machine|NAME}`"
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-azure/blob/main/pkg/cloud/azure/actuators/machine/actuator.go
  - https://github.com/openshift/installer/issues/3082
tests:
  fires:
    - name: 4.12, 4.13 and from 4.22
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "vm for machine demo-worker-a-7k2pq has unexpected 'Failed' provisioning state"
    - log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Code="OSProvisioningTimedOut" Message="OS Provisioning for VM did not finish in the allotted time."'
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: 'Code="OSProvisioningTimedOut"'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=Error: Code="OSProvisioningTimedOut"'
    - log: machine-controller
      name: the node joined
      until: 3m
      state: resolved
      objects: [{kind: Machine, metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq}, status: {phase: Running}}]
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: Code="OSProvisioningTimedOut"'
    - name: its interface, from 4.16
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: error updating machine: network interface demo-worker-a-7k2pq-nic failed to provision, retrying in 30s seconds"
  quiet:
    - log: machine-controller
      name: still being created
      text: "I0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: provisioning state is 'Creating'"
