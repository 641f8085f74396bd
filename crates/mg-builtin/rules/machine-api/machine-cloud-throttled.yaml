id: machine-cloud-throttled
severity: warning
title: "The cloud throttles the account's API requests: {error}"
brief: cloud API throttling
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "RequestLimitExceeded"
      - "Throttling: Rate exceeded"
      - "too many requests have been received for this subscription"
      - "SubscriptionRequestsThrottled"
      - "RESPONSE 429: 429"
      - "rateLimitExceeded"
      - "Too many requests have been sent in a given amount of time"
      - "], but got 429 instead"
    capture: &capture ['re:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")', "ailed to check if machine exists: <error>"]
    for: 10m
  # Single refusals, and the burst of a scale-up, are retried with success.
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    subject: machine
    at_least: 10
    within: 10m
    for: 2m
  - in: [cloud-controller-manager, kube-controller-manager, csi-driver, csi-provisioner, csi-attacher]
    any: *words
    capture: *capture
    at_least: 10
    within: 10m
    for: 2m
  - in: installer
    any: *words
    capture: *capture
    at_least: 10
    within: 10m
  - in: installer
    any: *words
    capture: *capture
    with: ["level=fatal", "level=error", "FATAL ", "ERROR "]
resolved_when: {seen: ["Install complete!"]}
breaks: cloud-api
causes:
  - {rule: install-permissions-check}
explanation: >-
  The cloud turns requests away because the account makes too many. Everything in the account shares
  that limit, so the busiest caller may be another cluster or tool. Instances, volumes and load
  balancers change slowly or not at all meanwhile.
next_steps:
  - "Find the busiest caller in the cloud's audit log (CloudTrail, or the Azure activity log)."
  - "Slow that caller down, or ask the provider for a higher rate limit."
sources:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/19146
tests:
  fires:
    - log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: RequestLimitExceeded: Request limit exceeded."
    - log: openshift-cloud-controller-manager/cloud-controller-manager
      text: "E0305 10:20:07.482139       1 controller.go:310] error syncing load balancer: Throttling: Rate exceeded"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedUpdate
      text: 'Code="OperationNotAllowed" Message="The server rejected the request because too many requests have been received for this subscription."'
    - condition: Machine/openshift-machine-api/demo-worker-a-7k2pq InstanceExists=Unknown
      reason: ErrorCheckingProvider
      text: 'Failed to check if machine exists: StatusCode=429 Code="SubscriptionRequestsThrottled"'
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: error creating IAM role: Throttling: Rate exceeded"
    - name: Azure, from 4.16
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to get vm: GET https://management.azure.com/subscriptions/0/vm
        --------------------
        RESPONSE 429: 429
        ERROR CODE: TooManyRequests
        --------------------
        {
          "error": {
            "code": "TooManyRequests",
            "message": "The request is being throttled."
          }
        }
        --------------------
    - name: GCP, 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: googleapi: Error 403: Rate Limit Exceeded, rateLimitExceeded"
    - name: OpenStack, 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Too many requests have been sent in a given amount of time. Pause requests, wait up to one minute, and try again."
    - log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Expected HTTP response code [200] when accessing [GET https://nova.example.test/v2.1/servers], but got 429 instead"
  quiet:
    - log: machine-controller
      name: now and then
      every: 5m
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: RequestLimitExceeded: Request limit exceeded."
    - log: machine-controller
      name: a quota with the same code
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Code="OperationNotAllowed" Message="Operation results in exceeding quota limits of Core."'
