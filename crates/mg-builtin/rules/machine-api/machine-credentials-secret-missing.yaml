id: machine-credentials-secret-missing
severity: warning
title: The cloud credentials secret of the Machine API is missing or incomplete
brief: missing cloud credentials
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "aws credentials secret <secret>: "
      - "credentials secret <secret> not found"
      - 'does not have "<key>" field set'
      - "Failed to get cloud from secret"
      - 'error getting credentials secret "<secret>" in namespace'
    for: 5m
  # During an install the controller can start before the secret is minted.
  - in: [machine-controller, events/Machine]
    any: *words
    subject: machine
    at_least: 3
    for: 5m
caused_by:
  - {rule: cco-credentials-failing}
causes:
  - {rule: machine-exists-check-failed}
  - {rule: machine-failed-phase, same: subject}
  - {rule: machine-create-failing, same: subject}
  - {rule: workers-missing}
explanation: >-
  The provider spec names a secret that is absent or lacks a key, so the controller cannot sign in
  to the cloud. It creates and deletes no instance until the secret is there. The cloud credential
  operator normally writes it; in manual mode an administrator must.
next_steps:
  - "See which secrets exist: `oc get secrets -n openshift-machine-api`"
  - "Read the status of the request for it: `oc get credentialsrequests -n openshift-cloud-credential-operator -o yaml`"
sources:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/client/client.go
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/machine_scope.go
  - https://github.com/openshift/installer/issues/5412
tests:
  fires:
    - log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to create scope for machine: failed to create aws client: aws credentials secret openshift-machine-api/aws-cloud-credentials: Secret "aws-cloud-credentials" not found not found'
    - condition: Machine/openshift-machine-api/demo-worker-a-7k2pq InstanceExists=Unknown
      reason: ErrorCheckingProvider
      text: "Failed to check if machine exists: error getting vsphere credentials: credentials secret openshift-machine-api/vsphere-cloud-credentials not found"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: 'secret openshift-machine-api/vsphere-cloud-credentials does not have "vcenter.example.test.username" field set'
    - log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Failed to get cloud from secret: Failed to get secrets from kubernetes api: secrets "openstack-cloud-credentials" not found'
    - log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: error getting credentials secret "gcp-cloud-credentials" in namespace "openshift-machine-api": Secret "gcp-cloud-credentials" not found'
  quiet:
    - log: machine-controller
      name: the first minutes of an install
      from: 2m
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Failed to get cloud from secret: secrets "openstack-cloud-credentials" not found'
