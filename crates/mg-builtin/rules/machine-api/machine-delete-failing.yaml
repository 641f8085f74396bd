id: machine-delete-failing
severity: warning
role: wrapper
title: "The instance of Machine {name} cannot be deleted: {error}"
brief: a failing Machine deletion
component: Cloud Compute / Machine API Providers
match:
  in: [machine-controller, events/Machine]
  any: ["failed to delete machine: ", "^FailedDelete: "]
  # Providers report a deletion that is under way as an error.
  unless: ["requeue in: ", "in progress, requeuing", "has not finished"]
  capture: ['re:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")', 're:Delete machine: (?:failed to delete instaces: )?(?<error>.+)', "failed to delete machine: <error>", "FailedDelete: <error>"]
  subject: machine
  at_least: 3
  for: 10m
# Retries back off to almost 17 minutes.
resolved_when: {quiet_for: 20m, seen: ["machine deletion successful"]}
needs: cloud-api
explanation: >-
  The node has been drained, but the cloud does not remove the instance. Termination protection or a
  resource lock forbids it, a permission is missing, or volumes are still attached. The Machine
  stays in Deleting and the instance keeps running.
next_steps:
  - Lift the protection, or detach what the error names. The controller then finishes by itself.
  - "Do not remove the Machine's finalizer, which would leave the instance behind. Follow the attempts: `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-controller`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/reconciler.go
known_issues:
  - id: OCPBUGS-6063
    url: https://github.com/openshift/machine-api-operator/pull/1118
    summary: Pods that stay Terminating on a dead node keep their volumes attached, so its VM is never removed.
    fixed_in: [4.11.z, 4.12.z, 4.13.0]
    not_fixed_before: 2023-02-14
    mentions: ["has attached volumes"]
    platform: [VSphere]
tests:
  fires:
    - name: AWS, 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to delete machine: demo-worker-a-7k2pq: reconciler failed to Delete machine: failed to delete instaces: OperationNotPermitted: The instance 'i-0a1b' may not be terminated"
      title: "The instance of Machine demo-worker-a-7k2pq cannot be deleted: OperationNotPermitted: The instance 'i-0a1b' may not be terminated"
    - name: Azure, from 4.16
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to delete machine: failed to delete vm: DELETE https://management.azure.com/subscriptions/0/vm
        --------------------
        RESPONSE 409: 409
        ERROR CODE: ScopeLocked
        --------------------
        {
          "error": {
            "code": "ScopeLocked",
            "message": "The scope is locked. Please remove the lock and try again."
          }
        }
        --------------------
    - name: vSphere, 4.12 to 5.0
      event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedDelete
      text: "demo-worker-a-7k2pq: reconciler failed to Delete machine: node demo-worker-0 has attached volumes, requeuing"
  quiet:
    - name: vSphere is at work
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to delete machine: demo-worker-a-7k2pq: reconciler failed to Delete machine: destroying vm in progress, requeuing"
    - name: GCP is at work
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to delete machine: requeue in: 20s"
