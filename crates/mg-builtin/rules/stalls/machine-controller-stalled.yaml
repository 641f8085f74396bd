id: machine-controller-stalled
severity: critical
title: machine-controller stalled for {silence} while Machines waited
brief: machine-controller stalled
component: Cloud Compute / Machine API Providers
match:
  analyzer: broken-promise
resolved_when: {quiet_for: 1h}
signals:
  promise:
    in: machine-controller
    any:
      - "<machine>: created instance, requeuing"
      - "<machine>: has no node yet, requeuing"
      - "<machine>: setting phase to Provisioning and requeuing"
      - "<machine>: instance exists but providerID or addresses has not been given to the machine yet, requeuing"
  visit:
    in: machine-controller
    any: ["<machine>: reconciling Machine"]
needs: host
caused_by:
  - {rule: etcd-slow-fsync, same: node}
causes:
  - {rule: machine-no-node, outlasts: true}
  - {rule: workers-missing, outlasts: true}
explanation: >-
  The controller looks at a new or deleted Machine at once, and at a waiting one every 30 seconds, but
  {reason}. If the rest of its node kept logging, the controller itself hung, most often in a cloud
  call. On most platforms one such call blocks every other Machine. On Azure from 4.14 and GCP from 4.18,
  ten Machines are handled at once, so all the calls under way must have hung.
next_steps:
  - "Read the last line before the silence, which names the call that hung: `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-controller`"
  - Check the cloud's API for throttling or an outage at that time.
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
tests:
  fires:
    - log: machine-controller
      text: &waiting |
        I0305 10:20:07.482139       1 controller.go:169] demo-worker-a-7k2pq: reconciling Machine
        I0305 10:20:07.912044       1 controller.go:298] demo-worker-a-7k2pq: has no node yet, requeuing
      every: 30s
      from: 30m
      until: 20m
      and: [{log: machine-controller, text: *waiting, every: 30s, from: 14m}]
      title: machine-controller stalled for 6m while Machines waited
      state: resolved
    - name: overdue when the log was fetched
      log: openshift-machine-api/machine-api-controllers-5d8f7-x2x9q/machine-controller
      text: *waiting
      every: 30s
      from: 30m
      until: 8m
      objects:
        - kind: Pod
          metadata: {namespace: openshift-machine-api, name: machine-api-controllers-5d8f7-x2x9q}
          spec: {nodeName: demo-master-0}
          status:
            containerStatuses: [{name: machine-controller, state: {running: {startedAt: $now-30m}}}]
    - name: it does not look at a new Machine
      log: machine-controller
      text: &settled "I0305 10:20:07.482139       1 controller.go:169] demo-worker-a-7k2pq: reconciling Machine"
      every: 10m
      objects:
        - &new {kind: Machine.machine.openshift.io, metadata: {namespace: openshift-machine-api, name: demo-worker-a-x2x9q, creationTimestamp: $now-27m}}
      title: machine-controller stalled for 7m while Machines waited
      state: resolved
  quiet:
    - name: settled Machines between resyncs
      log: machine-controller
      text: |
        I0305 10:20:07.482139       1 controller.go:169] demo-worker-a-7k2pq: reconciling Machine
        I0305 10:20:07.912044       1 controller.go:277] demo-worker-a-7k2pq: reconciling machine triggers idempotent update
      every: 10m
    - name: a new Machine ends its silence
      log: machine-controller
      text: *settled
      every: 10m
      objects: [{<<: *new, metadata: {namespace: openshift-machine-api, name: demo-worker-a-x2x9q, creationTimestamp: $now-20m1s}}]
