id: machine-controller-late-start
severity: warning
title: machine-controller started {late} into the install, too late for the workers
brief: a late machine-controller
component: Installer / openshift-installer
match:
  analyzer: late-start
  # A healthy controller starts 5 to 7 minutes in, and a cloud can need 20 to bring up a worker.
  where: ["late_seconds > 12m", "left_seconds <= 20m"]
signals:
  controller-start:
    in: machine-controller
    any: ["Watching machine-api objects only in namespace"]
  install-timeout:
    in: installer
    any: ["failed to initialize the cluster"]
breaks: joining
explanation: >-
  Nothing in the Machine API is broken: time ran out. The controller usually starts 5 to 7 minutes
  into an install; this one started at {started}, which left it {left} until {deadline}. Workers take up to
  20 minutes, so they were due by {due}.
next_steps:
  - "Give the install more time: `openshift-install wait-for install-complete`"
  - "Find what held the controller up: `mg-analyze timeline INPUT --until {started}`"
sources:
  - https://github.com/openshift/machine-api-provider-azure/blob/main/cmd/manager/main.go
  - https://github.com/openshift/cluster-api-actuator-pkg/pull/181
tests:
  fires:
    - log: machine-controller
      text: &start 'I0305 10:20:07.482139       1 main.go:88] Watching machine-api objects only in namespace "openshift-machine-api" for reconciliation.'
      from: 15m
      until: 15m
      objects: &unfinished
        - {kind: Node, metadata: {name: demo-master-0, labels: {node-role.kubernetes.io/master: ""}}}
        - {kind: MachineSet, metadata: {namespace: openshift-machine-api, name: demo-worker-a}, spec: {replicas: 9}}
        - kind: ClusterVersion
          metadata: {name: version}
          status: {history: [{state: Partial, version: 4.6.0, startedTime: $now-50m}]}
      title: machine-controller started 35m into the install, too late for the workers
  quiet:
    - name: a prompt start
      log: machine-controller
      text: *start
      from: 44m
      until: 44m
      objects: *unfinished
