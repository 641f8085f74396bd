id: baremetal-bmc-unreachable
severity: warning
title: "A host's management controller does not answer: {error}"
brief: an unreachable BMC
component: Bare Metal Hardware Provisioning
match:
  - in: [conditions/BareMetalHost, installer]
    any: &words
      - "Failed to get power state for node <id>. Error: <error>"
      - "IPMI call failed: power status"
  - in: [events/BareMetalHost, "metal3-*"]
    any: *words
    # Management controllers drop a request now and then.
    at_least: 5
    within: 10m
    for: 5m
resolved_when: {seen: ["Install complete!"]}
breaks: instances
causes:
  - {rule: machine-baremetal-no-host}
explanation: >-
  Ironic cannot read the power state from the BMC. A node on that host keeps running, but the host
  cannot be powered, fenced or provisioned. If all hosts fail together, suspect the route from the
  control plane, not the BMCs.
next_steps:
  - "Check the BMC's address and credentials: `oc describe baremetalhost -n openshift-machine-api NAME`"
  - "Test that a control-plane node reaches that address."
sources:
  - https://github.com/operate-first/operations/issues/234
  - https://github.com/metal3-io/metal3-dev-env/issues/161
tests:
  fires:
    - objects:
        - kind: BareMetalHost.metal3.io
          metadata: {namespace: openshift-machine-api, name: demo-host-0}
          status: {operationalStatus: error, errorType: registration error, errorMessage: "Failed to get power state for node 7d1e. Error: IPMI call failed: power status."}
    - log: openshift-machine-api/metal3-baremetal-operator
      text: '{"level":"info","logger":"provisioner.ironic","msg":"IPMI call failed: power status.","host":"openshift-machine-api~demo-host-0"}'
    - event: BareMetalHost/openshift-machine-api/demo-host-0
      reason: RegistrationError
      text: "Failed to get power state for node 7d1e. Error: IPMI call failed: power status."
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: Failed to get power state for node 7d1e. Error: IPMI call failed: power status."
  quiet:
    - log: openshift-machine-api/metal3-baremetal-operator
      name: now and then
      every: 15m
      text: '{"level":"info","logger":"provisioner.ironic","msg":"Failed to get power state for node 7d1e. Error: IPMI call failed: power status.","host":"openshift-machine-api~demo-host-0"}'
