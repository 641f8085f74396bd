id: machine-azure-auth
severity: warning
title: "Azure refuses the credentials: {error}"
brief: refused Azure credentials
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "adal: Refresh request failed. Status Code = '<status>'"
      - "AADSTS7000222"
      - 'error_description": "AADSTS'
      - 'error_description":"AADSTS'
      - "LinkedAuthorizationFailed"
      - "does not have authorization to perform action '<action>' over scope"
    capture: &capture
      - 're:(?m)(?<error>AADSTS\d+: [^"\\\n]+?)(?:\. |\.?["\\]|\.?$)'
      - 're:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")'
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
    unless: &unless
      - "Status Code = '5"
      - "Status Code = '429"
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
    # The installer's own checks have rules with better advice.
    unless: ["Status Code = '5", "Status Code = '429", "Platform Credentials Check"]
  # Without a code from the sign-in service, the newer SDK says the same of a network error.
  - in: [machine-controller, events/Machine, conditions/Machine]
    any: &sdk ["Credential authentication failed", "ClientSecretCredential: ", "WorkloadIdentityCredential: "]
    with: [AADSTS]
    capture: *capture
    subject: machine
    at_least: 3
  - in: [cloud-controller-manager, kube-controller-manager, csi-driver, csi-provisioner, csi-attacher]
    any: *sdk
    with: [AADSTS]
    capture: *capture
    at_least: 3
  - {in: installer, any: *sdk, with: [AADSTS], capture: *capture, unless: ["Platform Credentials Check"]}
resolved_when: {seen: ["Install complete!"]}
breaks: cloud-api
needs: cloud-credentials
explanation: >-
  Azure was reached and said no. The service principal's secret is wrong (AADSTS7000215) or has
  expired (AADSTS7000222), a workload identity has no federated credential for this service account
  and issuer (AADSTS70021 and its kin), or the role lacks an action. Machines, disks and load
  balancers that use the same principal all stop changing at once.
next_steps:
  - "Check when the principal's secrets expire, and its roles: `az ad app credential list --id CLIENT_ID`"
  - "Changes the cluster: store a renewed secret: `oc edit secret -n kube-system azure-credentials`"
sources:
  - https://github.com/Azure/aad-pod-identity/issues/1075
  - https://github.com/crc-org/crc/issues/4377
  - https://github.com/openshift/installer/issues/2193
known_issues:
  - id: OCPBUGS-49413
    url: https://github.com/openshift/machine-api-operator/pull/1330
    summary: The Machine API's role may not read images and galleries.
    fixed_in: [4.14.z, 4.15.z, 4.16.z, 4.17.z, 4.18.z, 4.19.0]
    not_fixed_before: 2025-02-19
    error: ["Microsoft.Compute/galleries/", "Microsoft.Compute/images/read"]
  - id: OCPBUGS-44130
    url: https://github.com/openshift/machine-api-operator/pull/1309
    summary: The Machine API's role lacks the actions that join an interface to security groups and load balancers.
    fixed_in: [4.19.0]
    not_fixed_before: 2025-01-06
    error: ["joinNetworkSecurityRule/action", "frontendIPConfigurations/join/action", "inboundNATRules/join/action", "networkSecurityGroups/join/action"]
  - id: OCPBUGS-17919
    url: https://github.com/openshift/machine-api-operator/pull/1162
    summary: The Machine API's role may not read disk encryption sets.
    fixed_in: [4.14.0]
    not_fixed_before: 2023-08-22
    error: ["diskEncryptionSets/read"]
tests:
  fires:
    - name: "4.12"
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Failed to refresh the Token for request to https://management.azure.com/subscriptions/0/vm: StatusCode=401 -- Original Error: adal: Refresh request failed. Status Code = ''401''. Response body: {"error":"invalid_client","error_description":"AADSTS7000222: The provided client secret keys are expired.\r\nTrace ID: 0"}'
      title: "Azure refuses the credentials: AADSTS7000222: The provided client secret keys are expired"
    - name: 4.13 to 4.15
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: ClientSecretCredential authentication failed
        RESPONSE 401 Unauthorized
          "error_description": "AADSTS7000215: Invalid client secret provided."
    - condition: Machine/openshift-machine-api/demo-worker-a-7k2pq InstanceExists=Unknown
      reason: ErrorCheckingProvider
      text: "Failed to check if machine exists: AADSTS7000222: The provided client secret keys are expired."
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: 'Code="AuthorizationFailed" Message="The client ''c'' with object id ''o'' does not have authorization to perform action ''Microsoft.Compute/virtualMachines/write'' over scope ''/subscriptions/0''"'
    - log: kube-controller-manager
      text: "E0305 10:20:07.482139       1 controller.go:310] AttachVolume.Attach failed: adal: Refresh request failed. Status Code = '401'."
    - log: openshift-cluster-csi-drivers/csi-driver
      text: "E0305 10:20:07.482139       1 controller.go:310] ClientSecretCredential authentication failed: AADSTS7000215: Invalid client secret provided."
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: adal: Refresh request failed. Status Code = '400'."
    - name: workload identity, from 4.16
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to get vm: WorkloadIdentityCredential authentication failed.
        POST https://login.microsoftonline.com/t/oauth2/v2.0/token
        --------------------
        RESPONSE 401 Unauthorized
        --------------------
        {
          "error": "invalid_client",
          "error_description": "AADSTS700213: No matching federated identity record found for presented assertion subject. Trace ID: 0"
        }
      title: "Azure refuses the credentials: AADSTS700213: No matching federated identity record found for presented assertion subject"
    - name: without a response, from 4.13
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: ClientSecretCredential: AADSTS90002: Tenant not found."
      title: "Azure refuses the credentials: AADSTS90002: Tenant not found"
    - name: the same, from 4.14
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: WorkloadIdentityCredential: AADSTS90002: Tenant not found."
    - name: a linked resource, from 4.16
      log: machine-controller
      text: |
        W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: cannot create vm: PUT https://management.azure.com/subscriptions/0/vm
        --------------------
        RESPONSE 403: 403
        ERROR CODE: LinkedAuthorizationFailed
        --------------------
        {
          "error": {
            "code": "LinkedAuthorizationFailed",
            "message": "The client lacks Microsoft.Compute/images/read on the linked scope."
          }
        }
        --------------------
      title: "Azure refuses the credentials: The client lacks Microsoft.Compute/images/read on the linked scope"
  quiet:
    - log: machine-controller
      name: Azure was not reached
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: ClientSecretCredential authentication failed: dial tcp: lookup login.microsoftonline.com: i/o timeout"
    - log: machine-controller
      name: the sign-in service is down
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: adal: Refresh request failed. Status Code = '503'."
