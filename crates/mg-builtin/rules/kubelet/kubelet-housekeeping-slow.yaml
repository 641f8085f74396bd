id: kubelet-housekeeping-slow
severity: warning
title: The kubelet on {node} stalled for up to {worst}
brief: a starved kubelet
component: Node / Kubelet
match:
  # From 4.14 the line appears from one second on, which any busy node reaches.
  - &slow
    in: kubelet
    any: ["Housekeeping took longer than "]
    capture: ['actual="<took>"', "seconds=<took>"]
    measure: took
    where: [took > 15s, took < 2m]
  # Just two minutes is a call to the runtime that timed out, for which the kubelet is not to blame.
  - {<<: *slow, where: took > 2m5s}
  - {<<: *slow, where: [took > 5s, took <= 15s], at_least: 10, within: 10m}
  - {in: kubelet, any: ["fs: disk usage and inodes count on following dirs took"], supporting: true}
group_by: [node]
needs: [host, runtime]
causes:
  - {rule: kubelet-probe-timeout, same: node}
  - {rule: etcd-apply-slow, same: node}
  - {rule: machine-controller-stalled, same: node}
  - {rule: machine-cloud-endpoint-unreachable, same: node}
explanation: >-
  A routine step of the kubelet's main loop, which usually takes milliseconds, took many seconds.
  The node is short of CPU, its disk is slow, or the runtime is slow to list its containers.
next_steps:
  - "Check the load: `oc adm top node {node}`"
  - Check disk latency and CPU steal for {node} in the cloud's or hypervisor's metrics.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go
tests:
  fires:
    - {name: 4.14 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2511] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="21.4s"'}
    - {name: 4.14 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2511] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="6.2s"'}
    - {name: 4.12 and 4.13, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2221] "Housekeeping took longer than 15s" err="housekeeping took too long" seconds=31.5'}
    - {name: 4.14 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2511] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="3m12.4s"'}
  quiet:
    - {name: a busy node, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2511] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="1.3s"'}
    - {name: the runtime hangs, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2511] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="2m0.001s"'}
