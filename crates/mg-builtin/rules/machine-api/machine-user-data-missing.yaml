id: machine-user-data-missing
severity: warning
title: "A Machine's user data secret is missing or incomplete: {error}"
brief: missing user data
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "failed to get user data: "
      - "user data secret "
      - "no user data applied when creating an instance"
      - "error getting bootstrap for "
      - "error creating bootstrap for "
    unless: &unless ["dial tcp"]
    capture: &capture
      - 're:(?<error>[Ss]ecrets? "[^"]+" not found)'
      - "failed to create machine: <error>"
  - {in: [machine-controller, events/Machine], any: *words, unless: *unless, capture: *capture, subject: machine}
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing"]}
breaks: instances
explanation: >-
  A new instance boots from the Ignition stub in the secret that its provider spec names, and that
  secret is absent or has no userData key. No instance is created. A MachineSet that was copied from
  another cluster, or made for a new pool, often names a secret that was never made.
next_steps:
  - "Compare userDataSecret in the provider spec with the secrets that exist: `oc get secrets -n openshift-machine-api`"
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/reconciler.go
  - https://github.com/openshift/machine-api-provider-gcp/blob/main/pkg/cloud/gcp/actuators/machine/reconciler.go
  - https://github.com/openshift/machine-api-provider-openstack/blob/main/pkg/machine/actuator.go
known_issues:
  - id: OCPBUGS-33954
    url: https://github.com/openshift/machine-api-provider-openstack/pull/112
    summary: A Machine fails for good if its user data cannot be read at the first try.
    fixed_in: [4.15.z, 4.16.z, 4.17.0]
    not_fixed_before: 2024-05-21
    error: ["error creating bootstrap for "]
tests:
  fires:
    - name: AWS, 4.12 to 5.0
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: failed to get user data: Secret "infra-user-data" not found'
      title: 'A Machine''s user data secret is missing or incomplete: Secret "infra-user-data" not found'
    - name: GCP, 4.12 to 5.0
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: 'user data secret "infra-user-data" in namespace "openshift-machine-api" not found'}
    - name: Azure, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Secret openshift-machine-api/infra-user-data does not have userData field set. Thus, no user data applied when creating an instance."
    - name: OpenStack, 4.12 to 4.14
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error creating bootstrap for demo-worker-a-7k2pq: secrets "infra-user-data" not found'
    - name: OpenStack, from 4.15
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting bootstrap for demo-worker-a-7k2pq: secrets "infra-user-data" not found'
  quiet:
    - name: the API server is away
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: failed to get user data: Get "https://172.30.0.1:443/api/v1/secrets": dial tcp 172.30.0.1:443: connect: connection refused'
