id: kubelet-lease-failed
severity: warning
role: wrapper
title: "The kubelet on {nodes} cannot renew its lease: {error}"
brief: missed node heartbeats
component: Node / Kubelet
match:
  in: kubelet
  any:
    - "failed to ensure node lease exists, will retry in <delay>, error: <error>"
    - "failed to update node lease"
    - "ailed to ensure lease exists, will retry"
    - "failed to update lease, error: <error>"
    - "Failed to update lease"
  # A write conflict is retried, and a node has no lease before it registers.
  unless: ["the object has been modified", '" not found', "system:anonymous"]
  capture: ['timeout=10s": <error>"', "error: <error>", '.go:<line>] <error>']
  # Each restart of an API server brings a burst of up to two minutes.
  at_least: 4
  for: 3m
resolved_when: {quiet_for: 3m}
breaks: kubelet
needs: [api, api-access]
explanation: >-
  The lease is the node's heartbeat. When it is not renewed for 50 seconds (40 in older releases, and
  minutes with a slower worker latency profile), the control plane marks the node Unknown and later
  evicts its pods.
next_steps:
  - "See when each node last renewed: `oc get leases -n kube-node-lease -o custom-columns=Name:.metadata.name,Renewed:.spec.renewTime`"
  - "Compare the times with etcd and the API servers: `mg-analyze timeline INPUT`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/component-helpers/apimachinery/lease/controller.go
tests:
  fires:
    - {name: 4.14 to 5.0, log: kubelet, text: &slow 'E0305 10:20:07.482139    2210 controller.go:195] "Failed to update lease" err="Put \"https://api-int.demo.example.test:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/demo-master-0?timeout=10s\": context deadline exceeded"'}
    - {name: 4.14 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 controller.go:145] "Failed to ensure lease exists, will retry" err="Unauthorized" interval="7s"'}
    - {name: 4.12 and 4.13, log: kubelet, text: "E0305 10:20:07.482139    2210 controller.go:144] failed to ensure lease exists, will retry in 7s, error: Unauthorized"}
    - {name: 4.12 and 4.13, log: kubelet, text: "E0305 10:20:07.482139    2210 controller.go:187] failed to update lease, error: Unauthorized"}
    - {name: before 4.12, log: kubelet, text: "E0305 10:20:07.482139    2210 controller.go:135] failed to ensure node lease exists, will retry in 7s, error: Unauthorized"}
    - {name: before 4.12, log: kubelet, text: "E0305 10:20:07.482139    2210 controller.go:177] failed to update node lease, error: Unauthorized"}
  quiet:
    - {name: a short burst, log: kubelet, text: *slow, from: 40s}
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 controller.go:195] "Failed to update lease" err="Operation cannot be fulfilled on leases.coordination.k8s.io \"demo-master-0\": the object has been modified; please apply your changes to the latest version and try again"'}
