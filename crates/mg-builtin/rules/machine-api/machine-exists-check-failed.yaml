id: machine-exists-check-failed
severity: warning
role: wrapper
title: "machine-controller cannot query the cloud: {error}"
brief: failing cloud queries
component: Cloud Compute / Machine API Providers
match:
  - in: [machine-controller, events/Machine]
    any: ["failed to check if machine exists: ", "failed to create scope for machine: "]
    capture: ['re:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")', "failed to check if machine exists: <error>", "failed to create scope for machine: <error>"]
    subject: machine
    at_least: 5
    within: 10m
    # Retries come in a quick burst at first, so the count alone says little.
    for: 5m
  - in: conditions/Machine
    any: ["Failed to check if machine exists: <error>"]
    for: 5m
breaks: instances
needs: cloud-api
explanation: >-
  Before it does anything with a Machine, the controller asks the cloud whether the instance exists,
  and that question fails. Nothing is created or deleted meanwhile, and a new Machine shows no
  phase. Nodes that already run are not affected.
next_steps:
  - "Read the whole error: `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-controller`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
  - https://github.com/openshift/installer/issues/5412
tests:
  fires:
    - log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: the compute service answered 500"
      title: "machine-controller cannot query the cloud: the compute service answered 500"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedUpdate
      text: "demo-worker-a-7k2pq: failed to create scope for machine: region demo-9 is unknown"
    - condition: Machine/openshift-machine-api/demo-worker-a-7k2pq InstanceExists=Unknown
      reason: ErrorCheckingProvider
      text: "Failed to check if machine exists: the compute service answered 500"
    - name: Azure, from 4.16
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to get vm: GET https://management.azure.com/subscriptions/0/vm
        --------------------
        RESPONSE 409: 409
        ERROR CODE: ReadOnlyDisabledSubscription
        --------------------
        {
          "error": {
            "code": "ReadOnlyDisabledSubscription",
            "message": "The subscription is disabled."
          }
        }
        --------------------
  quiet:
    - log: machine-controller
      name: a short burst
      from: 1m
      every: 2s
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: the compute service answered 500"
