id: machine-aws-auth
severity: warning
title: "AWS refuses the credentials: {error}"
brief: refused AWS credentials
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "AWS was not able to validate the provided access credentials"
      - "The security token included in the request is invalid"
      - "You are not authorized to perform this operation"
      - "with an explicit deny in a service control policy"
      - "NoCredentialProviders"
      - "WebIdentityErr"
    capture: &capture
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
    unless: &unless
      - "send request failed"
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
    unless: ["send request failed", "Platform Credentials Check", "InvalidClientTokenId", "level=debug", "level=warning", "level=info"]
resolved_when: {seen: ["Install complete!"]}
breaks: cloud-api
needs: cloud-credentials
explanation: >-
  AWS turned the request down: the key is wrong or disabled, a permission is missing, an
  organisation policy forbids the call, or the token exchange failed. A clock that is minutes off
  has the same effect. Running instances are not touched.
next_steps:
  - "Find the refused call and its principal in CloudTrail, and check that key or role."
  - "See which credentials the Machine API uses: `oc describe secret -n openshift-machine-api aws-cloud-credentials`"
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/821
tests:
  fires:
    - log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: AuthFailure: AWS was not able to validate the provided access credentials"
    - condition: Machine/openshift-machine-api/demo-worker-a-7k2pq InstanceExists=Unknown
      reason: ErrorCheckingProvider
      text: "Failed to check if machine exists: InvalidClientTokenId: The security token included in the request is invalid."
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "error launching instance: You are not authorized to perform this operation."
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "User is not authorized to perform: ec2:RunInstances with an explicit deny in a service control policy"
    - log: kube-controller-manager
      text: "E0305 10:20:07.482139       1 controller.go:310] error describing volumes: NoCredentialProviders: no valid providers in chain"
    - log: openshift-cluster-csi-drivers/csi-driver
      text: "E0305 10:20:07.482139       1 controller.go:310] GRPC error: WebIdentityErr: failed to retrieve credentials"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: creating EC2 VPC: UnauthorizedOperation: You are not authorized to perform this operation."
  quiet:
    - log: machine-controller
      name: a key that was just minted
      from: 1m
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: AuthFailure: AWS was not able to validate the provided access credentials"
