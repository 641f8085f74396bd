id: machine-credentials-secret-missing
severity: warning
title: "The Machine API's credentials secret is missing or incomplete: {error}"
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
      - '-cloud-credentials" not found'
      - "invalid secret for aws credentials"
      - " did not contain key azure_"
      - "azure <key> not found in secret "
      - "Could not find the local credentials secret "
      - "No credentials data found in the local secret "
    unless: &unless ["no user data applied", "dial tcp"]
    capture: &capture ['re:(?<error>[Ss]ecrets? "[^"]+" not found)', "ailed to check if machine exists: <error>"]
    for: 5m
  # During an install the controller can start before the secret is minted.
  - in: [machine-controller, events/Machine]
    any: *words
    unless: *unless
    capture: *capture
    subject: machine
    at_least: 3
    for: 5m
breaks: instances
needs: cloud-credentials
causes:
  - {rule: machine-exists-check-failed}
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
    - name: Azure, 4.12 to 5.0
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to create scope: failed to update cluster: Secret "azure-cloud-credentials" not found'
      title: 'The Machine API''s credentials secret is missing or incomplete: Secret "azure-cloud-credentials" not found'
    - name: Azure, 4.12 and 4.13
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to create scope: failed to update cluster: Azure client id openshift-machine-api/azure-cloud-credentials did not contain key azure_client_id"
    - name: Azure, from 4.14
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to create scope: failed to update cluster: azure region not found in secret openshift-machine-api/azure-cloud-credentials (azure_region)"
    - name: AWS, 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to create aws client: invalid secret for aws credentials"
    - name: Nutanix, 4.12 to 5.0
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Could not find the local credentials secret "nutanix-credentials"'
    - name: Nutanix, empty
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: No credentials data found in the local secret "nutanix-credentials"'
  quiet:
    - log: machine-controller
      name: the first minutes of an install
      from: 2m
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Failed to get cloud from secret: secrets "openstack-cloud-credentials" not found'
    - name: the user data
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: secret openshift-machine-api/worker-user-data does not have "userData" field set. Thus, no user data applied when creating an instance'
