id: baremetal-inspection-failed
severity: warning
title: "A bare-metal host did not report back from inspection: {error}"
brief: a failed host inspection
component: Bare Metal Hardware Provisioning
match:
  - in: [conditions/BareMetalHost, installer]
    any: &words
      - "timeout reached while inspecting the node"
      - "Introspection timeout"
      - "could not inspect node, node is currently '<state>'"
  - in: [events/BareMetalHost, "metal3-*"]
    any: *words
    at_least: 2
resolved_when: {seen: ["Install complete!", "InspectionComplete: "]}
breaks: instances
causes:
  - {rule: machine-baremetal-no-host}
explanation: >-
  The host was told to boot the inspection image, and Ironic never heard from it. It booted
  something else, got no address on the provisioning network, or cannot reach Ironic from there.
next_steps:
  - "Watch the host's console while it boots."
  - "Check its boot mode and boot MAC address: `oc describe baremetalhost -n openshift-machine-api NAME`"
sources:
  - https://github.com/openshift/installer/issues/5504
  - https://github.com/metal3-io/baremetal-operator/issues/1706
tests:
  fires:
    - objects:
        - kind: BareMetalHost.metal3.io
          metadata: {namespace: openshift-machine-api, name: demo-host-0}
          status: {operationalStatus: error, errorType: inspection error, errorMessage: "timeout reached while inspecting the node"}
    - event: BareMetalHost/openshift-machine-api/demo-host-0
      reason: InspectionError
      text: "Introspection timeout"
    - log: openshift-machine-api/metal3-baremetal-operator
      text: '{"level":"info","logger":"provisioner.ironic","msg":"timeout reached while inspecting the node","host":"openshift-machine-api~demo-host-0"}'
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: could not inspect node, node is currently 'inspect failed'"
  quiet:
    - log: openshift-machine-api/metal3-baremetal-operator
      name: in progress
      text: '{"level":"info","logger":"provisioner.ironic","msg":"inspection in progress","host":"openshift-machine-api~demo-host-0"}'
