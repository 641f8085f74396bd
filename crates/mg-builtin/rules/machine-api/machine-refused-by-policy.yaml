id: machine-refused-by-policy
severity: warning
title: "A policy of the cloud account forbids the instance: {error}"
brief: a cloud policy
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "RequestDisallowedByPolicy"
      - "Error 412: Constraint constraints/"
    capture: &capture
      - 're:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")'
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
  - {in: [machine-controller, events/Machine], any: *words, capture: *capture, subject: machine}
  - {in: installer, any: *words, capture: *capture}
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing", "Install complete!"]}
breaks: instances
explanation: >-
  An Azure policy or a Google Cloud organisation constraint refuses something in the request, such
  as a missing tag, a public address, the image or the VM size. The credentials are fine, and no
  role lifts it. Policies are often added long after a cluster was installed, and show only at its
  next scale-up.
next_steps:
  - Ask the owner of the policy that the error names for an exemption, or change the MachineSet to comply.
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-azure/blob/main/pkg/cloud/azure/actuators/machine/reconciler.go
  - https://github.com/openshift/machine-api-provider-gcp/blob/main/pkg/cloud/gcp/actuators/machine/reconciler.go
tests:
  fires:
    - name: Azure, 4.12 to 4.15
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Code="RequestDisallowedByPolicy" Message="Resource ''demo-nic'' was disallowed by policy. Policy identifiers: tags"'
      title: "A policy of the cloud account forbids the instance: Resource 'demo-nic' was disallowed by policy"
    - name: Azure, from 4.16
      log: machine-controller
      text: |
        W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: PUT https://management.azure.com/subscriptions/0/vm
        --------------------
        RESPONSE 403: 403
        ERROR CODE: RequestDisallowedByPolicy
        --------------------
        {
          "error": {
            "code": "RequestDisallowedByPolicy",
            "message": "Resource 'demo' was disallowed by policy."
          }
        }
        --------------------
    - name: GCP, 4.12 to 5.0
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: "error launching instance: googleapi: Error 412: Constraint constraints/compute.requireShieldedVm violated for project demo."}
  quiet:
    - name: a missing role
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: googleapi: Error 403: Forbidden, forbidden"
