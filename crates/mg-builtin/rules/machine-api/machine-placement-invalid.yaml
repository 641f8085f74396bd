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
      - "is not supported in your requested Availability Zone"
      - " is not opted in"
      - "InvalidSubnetID.NotFound"
      - "' not found in location '"
      - "unable to verify project/zone exists: "
      - ": Zone does not exist"
      - ": Project does not exist"
      - "Failed to find subnet with "
      - "Failed to find cluster with "
      - "could not retrieve subnet id of name: "
    capture: &capture
      - 're:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")'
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
      - "cannot fetch token"
      - "googleapi: Error 403"
      - "Credential authentication failed"
      - "AuthorizationFailed"
      - "invalid Nutanix credentials"
      - "context deadline exceeded"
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
breaks: instances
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
known_issues:
  - id: OCPBUGS-43531
    url: https://github.com/openshift/machine-api-provider-gcp/pull/101
    summary: Google Cloud now answers 400 for an unknown zone, and such a Machine is never marked Failed.
    fixed_in: [4.16.z, 4.17.z, 4.18.z, 4.19.0]
    not_fixed_before: 2025-01-06
    error: ["unable to verify project/zone exists"]
    mentions: ["Error 400"]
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
    - name: AWS, a size, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error launching instance: Your requested instance type (m7i.large) is not supported in your requested Availability Zone (us-east-1e)."
    - name: AWS, a region, 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to create aws client: region ap-east-1 is not opted in"
    - name: AWS, a subnet
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: InvalidSubnetID.NotFound: The subnet ID 'subnet-0a1b' does not exist"
    - name: Azure, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: failed to obtain instance type information for VMSize 'Standard_Z9' from Azure: resource SKU with name 'Standard_Z9' and category 'virtualMachines' not found in location 'eastus'"
    - name: GCP, 4.12 to 4.15
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: unable to verify project/zone exists: demo/us-east9-a; err: googleapi: Error 400: Invalid value for field 'zone'"
    - name: GCP, from 4.13
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: demo-worker-a-7k2pq: Zone does not exist"
    - name: GCP, from 4.16
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: demo-worker-a-7k2pq: Project does not exist"
    - name: Nutanix, 4.12 to 5.0
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Failed to find subnet with name "segment-9".'
    - name: Nutanix, a cluster
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Failed to find cluster with uuid 7d1e."
    - name: IBM Cloud, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: could not retrieve subnet id of name: segment-9"
  quiet:
    - log: machine-controller
      name: the cloud was not reached
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting subnet IDs: error describing subnets: RequestError: send request failed"
