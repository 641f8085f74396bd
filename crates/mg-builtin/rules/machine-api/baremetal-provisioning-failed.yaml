id: baremetal-provisioning-failed
severity: warning
title: "A bare-metal host cannot be provisioned: {error}"
brief: failed host provisioning
component: Bare Metal Hardware Provisioning
match:
  - in: [conditions/BareMetalHost]
    any: &words
      - "Image provisioning failed: <error>"
      - "Host adoption failed: <error>"
      - "host validation error: <error>"
      - "Validation of image href <url> failed"
      - "Failed to deploy: <error>"
  - in: [events/BareMetalHost, "metal3-*"]
    any: *words
    at_least: 3
resolved_when: {seen: ["ProvisioningComplete: "]}
breaks: [instances, joining]
explanation: >-
  Ironic could not validate the host, write the image to it, or adopt it. The error is Ironic's own,
  and tells an image that cannot be fetched from a fault of the disk or the boot settings.
next_steps:
  - "Read the whole error, and check the image URL and root device hints: `oc describe baremetalhost -n openshift-machine-api NAME`"
sources:
  - https://github.com/metal3-io/baremetal-operator/blob/main/pkg/provisioner/ironic/ironic.go
  - https://github.com/metal3-io/baremetal-operator/issues/428
known_issues:
  - id: METAL-739
    url: https://issues.redhat.com/browse/METAL-739
    summary: This release can neither provision nor deprovision hosts.
    fixed_in: [4.11.53]
    affects_from: [4.11.51]
tests:
  fires:
    - objects:
        - kind: BareMetalHost.metal3.io
          metadata: {namespace: openshift-machine-api, name: demo-host-0}
          status: {operationalStatus: error, errorType: provisioning error, errorMessage: "Image provisioning failed: No suitable device was found for deployment"}
    - objects:
        - kind: BareMetalHost.metal3.io
          metadata: {namespace: openshift-machine-api, name: demo-host-0}
          status: {operationalStatus: error, errorType: registration error, errorMessage: "Host adoption failed: Error while attempting to adopt node 7d1e"}
    - log: openshift-machine-api/metal3-baremetal-operator
      text: '{"level":"info","logger":"provisioner.ironic","msg":"host validation error: missing deploy kernel","host":"openshift-machine-api~demo-host-0"}'
    - log: openshift-machine-api/metal3-baremetal-operator
      text: '{"level":"info","logger":"provisioner.ironic","msg":"Validation of image href http://192.0.2.3/rhcos.qcow2 failed, reason: Got HTTP code 404","host":"openshift-machine-api~demo-host-0"}'
    - event: BareMetalHost/openshift-machine-api/demo-host-0
      reason: ProvisioningError
      text: "Failed to deploy: the agent did not answer"
  quiet:
    - log: openshift-machine-api/metal3-baremetal-operator
      name: once
      from: 0s
      text: '{"level":"info","logger":"provisioner.ironic","msg":"Failed to deploy: the agent did not answer","host":"openshift-machine-api~demo-host-0"}'
