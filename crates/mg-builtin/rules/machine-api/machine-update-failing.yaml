id: machine-update-failing
severity: warning
role: wrapper
title: "Machine {name} cannot be updated: {error}"
brief: failing Machine updates
component: Cloud Compute / Machine API Providers
match:
  in: [machine-controller, events/Machine]
  any: ["error updating machine: ", "^FailedUpdate: "]
  # Providers report an instance that is still starting as an error. A conflict is retried.
  unless: ["requeue in: ", "has not finished", "the object has been modified", "/namespaces/openshift-machine-api/"]
  capture: ['re:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")', "failed to Update machine: <error>, retrying in ", "error updating machine: <error>, retrying in ", "FailedUpdate: <error>"]
  subject: machine
  at_least: 5
  for: 10m
resolved_when: {quiet_for: 3m}
needs: cloud-api
explanation: >-
  The instance exists, but the controller cannot bring its load balancer membership, tags or
  addresses up to date, and tries again every 30 seconds. A node that has joined keeps running. A
  new Machine gets no further, so its certificate requests are not approved.
next_steps:
  - "Restore what the error names, or remove it from the provider spec: `oc get machine -n openshift-machine-api {machine|NAME} -o yaml`"
  - "Follow the attempts: `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-controller`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/reconciler.go
known_issues:
  - id: OCPBUGS-3904
    url: https://github.com/openshift/machine-api-provider-gcp/pull/22
    summary: A control-plane Machine in a new zone cannot be registered, because the zone has no instance group.
    fixed_in: [4.13.0]
    not_fixed_before: 2022-12-12
    error: ["instanceGroupsListInstances request failed"]
    mentions: ["Error 404"]
tests:
  fires:
    - name: AWS, 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: error updating machine: demo-worker-a-7k2pq: reconciler failed to Update machine: failed to update load balancers: LoadBalancerNotFound: Load balancers '[demo-int]' not found, retrying in 30s seconds"
      title: "Machine demo-worker-a-7k2pq cannot be updated: failed to update load balancers: LoadBalancerNotFound: Load balancers '[demo-int]' not found"
    - name: Nutanix, from 4.14
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: error updating machine: The retrieved VM "demo-worker-a-7k2pq" has ERROR state. error: no host has enough memory, retrying in 30s seconds'
    - name: GCP, 4.12 to 5.0
      event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedUpdate
      text: "failed to register instance to instance group: instanceGroupsListInstances request failed: googleapi: Error 404"
  quiet:
    - name: the instance is starting
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: error updating machine: requeue in: 20s, retrying in 30s seconds"
    - name: a few retries
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: error updating machine: the service is busy, retrying in 30s seconds"
      from: 2m
