id: machine-placement-invalid
severity: warning
title: "A Machine asks for a network, zone or size that is not there: {error}"
brief: an invalid Machine placement
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "error getting subnet IDs: "
      - "no subnet IDs were found"
      - "error getting security groups IDs: "
      - "InvalidAvailabilityZone"
      - "accelerated networking not supported on instance type"
      - "is not available in the zone <zone>"
      - "could not find compute availability zone"
      - "Machine validation failed: "
      - "error getting vswitch ID: "
      - "error getting security groups ID: "
    capture: &capture
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
    # The lookup itself can fail, which says nothing about the spec.
    unless: &unless
      - "send request failed"
      - "dial tcp"
      - "AuthFailure"
      - "UnauthorizedOperation"
      - "RequestLimitExceeded"
      - "NoCredentialProviders"
      - "WebIdentityErr"
      - "SDK.TimeoutError"
      - "Forbidden.RAM"
      - "Authentication failed"
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    unless: *unless
    subject: machine
  - in: installer
    any: *words
    capture: *capture
    unless: *unless
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing", "Install complete!"]}
causes:
  - {rule: machine-failed-phase, same: subject}
  - {rule: machine-create-failing, same: subject}
  - {rule: workers-missing}
  - {rule: install-infrastructure-failed}
explanation: >-
  The provider spec names a subnet, security group, zone or instance size that the cloud does not
  have in that place. This often comes from a MachineSet copied from another zone or cluster.
  Retrying cannot help.
next_steps:
  - "Compare the provider spec with one that works: `oc get machinesets -n openshift-machine-api -o yaml`"
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/openshift/machine-api-provider-azure/blob/main/pkg/cloud/azure/actuators/machine/reconciler.go
  - https://github.com/openshift/machine-api-provider-gcp/blob/main/pkg/cloud/gcp/actuators/machine/reconciler.go
  - https://github.com/openshift-eng/ocp-qe-perfscale-ci/issues/148
tests:
  fires:
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "error getting subnet IDs: no subnet IDs were found"
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting security groups IDs: no security group found"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: 'Code="InvalidAvailabilityZone" Message="The zone(s) 4 for resource is not supported."'
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "accelerated networking not supported on instance type: Standard_B2s"
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Machine type a2-highgpu-1g is not available in the zone us-east1-d"
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: could not find compute availability zone: az9"
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "Machine validation failed: flavor m1.huge not found"
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting vswitch ID: no vswitches for given tags"
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting security groups ID: no security group for given tags"
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=Error: Code="InvalidAvailabilityZone"'
  quiet:
    - log: machine-controller
      name: the cloud was not reached
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting subnet IDs: error describing subnets: RequestError: send request failed"
