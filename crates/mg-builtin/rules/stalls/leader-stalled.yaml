id: leader-stalled
severity: warning
title: "{reporter} froze for {silence} and lost its lease"
brief: "{reporter} frozen"
component: "{operator_component}"
match:
  analyzer: lease-stall
group_by: [subject]
signals:
  lease-wanted:
    in: logs
    any: ["ttempting to acquire leader lease"]
  lease-acquired:
    in: logs
    any: ["successfully acquired lease <lease>", 'Successfully acquired lease" lock="<lease>"']
  lease-lost:
    in: logs
    any: ["failed to renew lease <lease>: ", 'Failed to renew lease" lock="<lease>"']
  lease-error:
    in: logs
    any: ["error retrieving resource lock", "Error retrieving lease lock", "Failed to update lock", "Failed to update lease"]
    # The request was never sent, because its deadline passed during the freeze.
    unless: ["client rate limiter Wait returned an error"]
  shutdown:
    in: logs
    any: ["Received SIGTERM or SIGINT", "Received termination", "Stopping and waiting for", "failed to renew lease <lease>: context canceled"]
  # For the timeline.
  etcd-leader:
    in: etcd
    any: [" became leader at term "]
needs: host
explanation: >-
  {reporter} was silent for {silence}, and {reason}. A leader that cannot reach the API logs failed
  requests first, so this one was not running at all.
next_steps:
  - Check CPU and memory pressure on {node} at that time, and the container's CPU limit.
  - "Compare the node's other logs: `mg-analyze logs --merge --node {node} --from INPUT`"
sources:
  - https://github.com/kubernetes/client-go/blob/master/tools/leaderelection/leaderelection.go
tests:
  fires:
    - log: kube-controller-manager
      text: &work 'I0305 10:20:07.482139       1 replica_set.go:615] "Too few replicas" replicaSet="shop/web-5bf8c" need=3 creating=1'
      until: 10m
      and:
        - &lost
          log: kube-controller-manager
          text: "I0305 10:24:07.482139       1 leaderelection.go:297] failed to renew lease kube-system/kube-controller-manager: context deadline exceeded"
          from: 6m
          until: 6m
      title: kube-controller-manager froze for 4m and lost its lease
      state: resolved
    - name: its first request on waking is overdue
      log: kube-controller-manager
      text: *work
      until: 10m
      and:
        - *lost
        - log: kube-controller-manager
          text: "E0305 10:24:06.482139       1 leaderelection.go:448] error retrieving resource lock kube-system/kube-controller-manager: client rate limiter Wait returned an error: context deadline exceeded"
          from: 6m1s
          until: 6m1s
      state: resolved
    - name: a request fails on waking, but a standby has long had the lease
      log: kube-controller-manager
      text: *work
      until: 10m
      and:
        - *lost
        - &error
          log: kube-controller-manager
          text: "E0305 10:24:01.482139       1 leaderelection.go:448] error retrieving resource lock kube-system/kube-controller-manager: context deadline exceeded"
          from: 6m6s
          until: 6m6s
        - log: kube-controller-manager
          node: demo-master-1
          text: "I0305 10:20:37.482139       1 leaderelection.go:271] successfully acquired lease kube-system/kube-controller-manager"
          from: 9m30s
          until: 9m30s
      state: resolved
    - name: it still sleeps, and a standby has taken over
      <<: &leading
        log: openshift-kube-controller-manager/kube-controller-manager-demo-master-0/kube-controller-manager
        text: &acquired "I0305 10:20:37.482139       1 leaderelection.go:271] successfully acquired lease kube-system/kube-controller-manager"
        from: 10m
        until: 10m
        and: [{log: kube-controller-manager, node: demo-master-1, text: *acquired, from: 9m, until: 9m}]
      objects:
        - &pod
          kind: Pod
          metadata: {namespace: openshift-kube-controller-manager, name: kube-controller-manager-demo-master-0}
          spec: {nodeName: demo-master-0}
          status: {containerStatuses: [{name: kube-controller-manager, state: {running: {startedAt: $now-1h}}}]}
      title: kube-controller-manager froze for 10m and lost its lease
    - name: it was killed in its sleep
      <<: &killed
        <<: *leading
        previous: true
        and:
          - {log: kube-controller-manager, node: demo-master-1, text: *acquired, from: 9m, until: 9m}
          - {log: kube-controller-manager, text: *work, from: 6m}
      objects: [{<<: *pod, status: {containerStatuses: [{name: kube-controller-manager, restartCount: 1, lastState: {terminated: {exitCode: 137, finishedAt: $now-6m}}}]}}]
      state: resolved
  quiet:
    - name: API errors come first
      log: kube-controller-manager
      text: *work
      until: 10m
      and: [*lost, *error]
    - {<<: *lost, name: only the lost leases of several runs, from: 30m, every: 8m}
    - name: a standby that is silent
      log: kube-controller-manager
      text: "I0305 10:20:07.482139       1 leaderelection.go:257] attempting to acquire leader lease kube-system/kube-controller-manager..."
      every: 40m
    - name: it had died before the standby took over
      <<: *killed
      objects: [{<<: *pod, status: {containerStatuses: [{name: kube-controller-manager, restartCount: 1, lastState: {terminated: {exitCode: 137, finishedAt: $now-10m}}}]}}]
