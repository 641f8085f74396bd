id: baremetal-host-error
severity: warning
role: wrapper
title: "BareMetalHost {name} is in error: {error}"
brief: a host in error
component: Bare Metal Hardware Provisioning
match:
  kind: BareMetalHost.metal3.io
  when: object.?status.?errorMessage.orValue('') != '' || object.?status.?operationalStatus.orValue('') == 'error'
  evidence: status.errorMessage
  set:
    error: >-
      object.status.?errorMessage.orValue('') != '' ? object.status.errorMessage
      : object.status.?errorType.orValue('no reason is given')
causes:
  - {rule: machine-baremetal-no-host}
explanation: >-
  The bare-metal operator failed at its last step on this host, and retries at growing intervals. A
  node that already runs on the host keeps running, but the host cannot be provisioned or powered
  until the error clears.
next_steps:
  - "Read its error type, state and events: `oc describe baremetalhost -n {namespace} {name}`"
sources:
  - https://github.com/metal3-io/baremetal-operator/blob/main/docs/api.md
tests:
  fires:
    - title: "BareMetalHost demo-host-0 is in error: The BMC secret demo-host-0-bmc does not exist"
      objects:
        - kind: BareMetalHost.metal3.io
          metadata: {namespace: openshift-machine-api, name: demo-host-0}
          status: {operationalStatus: error, errorType: registration error, errorMessage: "The BMC secret demo-host-0-bmc does not exist"}
  quiet:
    - objects:
        - kind: BareMetalHost.metal3.io
          metadata: {namespace: openshift-machine-api, name: demo-host-0}
          status: {operationalStatus: OK, errorMessage: ""}
