id: machine-openstack-quota-or-capacity
severity: warning
title: "OpenStack is out of quota or capacity: {error}"
brief: no OpenStack quota or capacity
component: Cloud Compute / OpenStack Provider
match:
  - in: conditions/Machine
    any: &words
      - "Quota exceeded for <resources>: Requested <amount>, but already used "
      - "VolumeLimitExceeded: Maximum number of volumes allowed"
      - "No valid host was found"
      - "Quota exceeded for resources: "
      - "VolumeSizeExceedsAvailableQuota"
    capture: &capture
      - 're:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")'
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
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
breaks: [instances, room]
explanation: >-
  The project has used up a quota, or no hypervisor has room for the flavor. A strict anti-affinity
  group with more servers than hosts also leaves no valid host.
next_steps:
  - "Compare use and limits: `openstack limits show --absolute`"
  - "Read the server's fault: `openstack server show {machine|NAME} -c fault`"
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-openstack/blob/main/pkg/machine/actuator.go
  - https://github.com/redhat-openstack/openshift-on-openstack/issues/249
tests:
  fires:
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "error creating Openstack instance: Quota exceeded for cores: Requested 8, but already used 96 of 100 cores"
    - log: openshift-cluster-csi-drivers/csi-driver
      text: "E0305 10:20:07.482139       1 controller.go:310] VolumeLimitExceeded: Maximum number of volumes allowed (10) exceeded for quota"
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error creating Openstack instance: No valid host was found."
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "No valid host was found."
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: No valid host was found. There are not enough hosts available."
    - name: ports
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error creating Openstack instance: {"NeutronError": {"type": "OverQuota", "message": "Quota exceeded for resources: [''port'']."}}'
      title: "OpenStack is out of quota or capacity: Quota exceeded for resources: ['port']"
    - name: gigabytes
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: VolumeSizeExceedsAvailableQuota: Requested volume or snapshot exceeds allowed gigabytes quota."
  quiet:
    - log: machine-controller
      name: AWS's wording
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: VolumeLimitExceeded: You have exceeded your maximum gp3 storage limit"
