id: net-node-pods-unreachable
severity: critical
title: "The kubelet on {node} has no route to its own pods: {error}"
brief: a broken pod network on {node}
component: Networking / ovn-kubernetes
match:
  in: [events/Pod, kubelet]
  any: ["connect: network is unreachable", "connect: no route to host"]
  with: ["Probe failed", "probe failed: ", "probe error: "]
  capture: ['re:connect: (?<error>network is unreachable|no route to host)']
  subject: pod
  # One pod's address goes with its sandbox, and all of them are out of reach for a moment after a boot.
  distinct: {of: owner, at_least: 3}
  within: 5m
  for: 3m
group_by: [node]
resolved_when: {quiet_for: 6m}
breaks: pods
needs: pod-network
explanation: >-
  The probes of unrelated pods fail before they reach a program, so the pods are not at fault. The
  node's route or interface to its pod subnet is gone. The kubelet restarts each pod in vain.
next_steps:
  - "Look at the node's routes and links: `ssh core@{node} ip route`"
  - "Read the network's pod on that node: `oc get pods -n openshift-ovn-kubernetes -o wide`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/prober/prober.go
tests:
  fires:
    - {name: Kubernetes 1.34, event: Pod/openshift-demo/widget-$n, reason: Unhealthy, text: &lost 'Liveness probe failed: Get "http://10.128.0.9:8080/healthz": dial tcp 10.128.0.9:8080: connect: network is unreachable'}
    - {name: Kubernetes 1.34, log: kubelet, every: 5s, text: 'I0305 10:20:07.482139    2210 prober.go:107] "Probe failed" probeType="Readiness" pod="openshift-demo/widget-$n" containerName="widget" probeResult="failure" output="Get \"http://10.128.0.9:8080/readyz\": dial tcp 10.128.0.9:8080: connect: no route to host"'}
  quiet:
    - {name: one pod, event: Pod/openshift-demo/widget-0, reason: Unhealthy, text: *lost}
