id: machine-gcp-auth
severity: warning
title: "Google Cloud refuses the credentials: {error}"
brief: refused Google Cloud credentials
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - ": cannot fetch token: 400"
      - ": cannot fetch token: 401"
      - "Invalid JWT Signature."
      - 'auth: "invalid_grant"'
      - "oauth2/google: status code 40"
      - "credentials: status code 40"
      - "googleapi: Error 401: "
      - "googleapi: Error 403: "
    capture: &capture
      - 're:"error_description": ?"(?<error>[^"\n]+)"'
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
    # Google also answers 403 when a quota or rate is exceeded.
    unless: &unless
      - "Quota"
      - "quota"
      - "QUOTA"
      - "Rate Limit"
      - "ateLimitExceeded"
  # A new key or role is refused for a minute or so.
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    unless: *unless
    subject: machine
    at_least: 3
    for: 2m
  - in: [cloud-controller-manager, kube-controller-manager, csi-driver, csi-provisioner, csi-attacher]
    any: *words
    capture: *capture
    unless: *unless
    at_least: 3
    for: 2m
  - in: installer
    any: *words
    capture: *capture
    # The installer's credential check has its own rule, and it goes on after lesser refusals.
    unless: ["Quota", "quota", "QUOTA", "Rate Limit", "ateLimitExceeded", "Platform Credentials Check", "level=debug", "level=warning", "level=info"]
resolved_when: {seen: ["Install complete!"]}
breaks: cloud-api
needs: cloud-credentials
explanation: >-
  Google Cloud was reached and said no. The service account's key was deleted or disabled, its
  workload identity pool does not trust this cluster, or the account lacks a role for this call.
  Running instances are not touched.
next_steps:
  - "Check that the key is still listed and enabled: `gcloud iam service-accounts keys list --iam-account ACCOUNT`"
  - "Check the account's roles: `gcloud projects get-iam-policy PROJECT`"
sources:
  - https://github.com/terraform-google-modules/terraform-google-gke-gitlab/issues/34
known_issues:
  - id: OCPBUGS-27385
    url: https://github.com/openshift/machine-api-operator/pull/1206
    summary: The Machine API's role may not give an instance an external address.
    fixed_in: [4.15.z, 4.16.0]
    not_fixed_before: 2024-01-19
    error: ["compute.subnetworks.useExternalIp"]
  - id: OCPBUGS-51373
    url: https://github.com/openshift/machine-api-operator/pull/1335
    summary: The Machine API's role may not read the boot image, which it checks for UEFI support.
    fixed_in: [4.15.z, 4.16.z, 4.17.z, 4.18.z, 4.19.0]
    not_fixed_before: 2025-02-27
    error: ["compute.images.get"]
  - id: OCPBUGS-55083
    url: https://github.com/openshift/machine-api-operator/pull/1353
    summary: The Machine API's role may not use the boot image.
    fixed_in: [4.15.z, 4.16.z, 4.17.z, 4.18.z, 4.19.0]
    not_fixed_before: 2025-04-24
    error: ["compute.images.useReadOnly"]
tests:
  fires:
    - name: 4.12 to 4.17
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: oauth2: cannot fetch token: 400 Bad Request
        Response: {"error":"invalid_grant"}
    - log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: oauth2: cannot fetch token: 401 Unauthorized"
    - condition: Machine/openshift-machine-api/demo-worker-a-7k2pq InstanceExists=Unknown
      reason: ErrorCheckingProvider
      text: 'Failed to check if machine exists: {"error":"invalid_grant","error_description":"Invalid JWT Signature."}'
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "googleapi: Error 401: Invalid Credentials, authError"
    - log: openshift-cloud-controller-manager/cloud-controller-manager
      text: "E0305 10:20:07.482139       1 controller.go:310] error syncing load balancer: googleapi: Error 403: Forbidden, forbidden"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: googleapi: Error 403: Forbidden, forbidden"
    - name: from 4.18
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: auth: cannot fetch token: 400
        Response: {"error":"invalid_grant","error_description":"Invalid grant: account not found"}
      title: "Google Cloud refuses the credentials: Invalid grant: account not found"
    - name: with its code, from 4.18
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: auth: "invalid_grant" "Bad Request"'
    - name: workload identity, 4.12 to 4.17
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: oauth2/google: status code 400: {"error":"invalid_target"}'
    - name: workload identity, from 4.18
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: credentials: status code 400: {"error":"invalid_target"}'
  quiet:
    - log: machine-controller
      name: a quota
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: googleapi: Error 403: Quota 'CPUS' exceeded. Limit: 24.0 in region us-east1., quotaExceeded"
