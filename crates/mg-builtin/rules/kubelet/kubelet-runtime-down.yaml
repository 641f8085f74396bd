id: kubelet-runtime-down
severity: critical
title: CRI-O does not answer the kubelet on {nodes}
brief: CRI-O down
component: Node / CRI-O
match:
  # A restart of CRI-O or a shutdown logs these for some seconds.
  - in: [kubelet, conditions/Node]
    any:
      - "container runtime is down"
      - "Container runtime sanity check failed"
      - "Container runtime not ready"
      - "validate service connection: "
    at_least: 3
    within: 3m
    for: 1m
  - in: conditions/ClusterOperator
    any: ['re:node "(?<node>[^"]+)" not ready since [^"(]+ because KubeletNotReady \([^"]*container runtime is down']
    subject: node
resolved_when:
  quiet_for: 3m
  seen: ['event="NodeReady"', "Recording NodeReady event", "status is now: NodeReady"]
breaks: [nodes, runtime]
needs: [host, disk, runtime]
causes:
  - {rule: kubelet-start-failed, same: node}
  - {rule: operator-master-not-ready}
  - {rule: kubelet-cri-timeout, same: node}
explanation: >-
  CRI-O has stopped or hangs, so no container on the node can be started, stopped or probed.
  Containers that already run may go on, but the node turns NotReady.
next_steps:
  - "See why it stopped: `ssh core@{node} 'systemctl status crio; journalctl -b -u crio -n 100'`"
  - "Check for a full disk: `ssh core@{node} df -h /var`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/runtime.go
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/cri-client/pkg/remote_runtime.go
tests:
  fires:
    - {condition: Node/demo-master-0 Ready=False, reason: KubeletNotReady, text: container runtime is down}
    - {name: 4.12 to 5.0, log: kubelet, text: &check 'E0305 10:20:07.482139    2210 kubelet.go:2886] "Container runtime sanity check failed" err="rpc error: code = Unavailable desc = connection error: dial unix /var/run/crio/crio.sock: connect: no such file or directory"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2911] "Container runtime not ready" runtimeReady="RuntimeReady=false"'}
    - {name: 4.13 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 run.go:72] "command failed" err="failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint \"/var/run/crio/crio.sock\": rpc error: code = Unavailable"'}
    - condition: ClusterOperator/etcd Degraded=True
      text: 'NodeControllerDegraded: The master nodes not ready: node "demo-master-1" not ready since 2025-03-05 10:20:07 +0000 UTC because KubeletNotReady (container runtime is down)'
  quiet:
    - {name: a restart of CRI-O, log: kubelet, text: *check, from: 20s, every: 5s}
