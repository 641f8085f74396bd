id: kubelet-probe-timeout
severity: warning
title: Probes of many pods time out on {node}
brief: probe timeouts
component: Node / Kubelet
match:
  in: [events/Pod, kubelet]
  any: ["Client.Timeout exceeded while awaiting headers", "context deadline exceeded"]
  with: ['probe for "<pod>:<container>" failed', "Probe failed", "probe failed: ", "probe error: "]
  subject: pod
  # One slow pod says nothing about its node, and neither does one bad moment.
  distinct: {of: owner, at_least: 5}
  within: 5m
  for: 2m
group_by: [node]
resolved_when: {quiet_for: 5m}
needs: [api, host]
causes:
  - {rule: machine-controller-stalled, same: node}
  - {rule: machine-cloud-endpoint-unreachable, same: node}
explanation: >-
  Unrelated pods on one node were too slow to answer the kubelet at the same time, so the pods are not
  at fault. If host-network pods are among them the node is starved; if not, suspect its pod network.
next_steps:
  - "Check the load: `oc adm top node {node}`"
  - "Look for stalls of the virtual switch: `oc adm node-logs {node} -u ovs-vswitchd --tail 100`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/prober/prober.go
  - https://github.com/okd-project/okd/issues/485
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-$n, reason: Unhealthy, text: &slow 'Liveness probe failed: Get "https://10.128.0.9:8443/healthz": context deadline exceeded'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-$n, reason: ProbeError, text: 'Readiness probe error: Get "https://10.128.0.9:8443/readyz": net/http: request canceled (Client.Timeout exceeded while awaiting headers)'}
    - {name: 4.12 to 5.0, log: kubelet, every: 5s, text: 'I0305 10:20:07.482139    2210 prober.go:107] "Probe failed" probeType="Readiness" pod="openshift-demo/widget-$n" containerName="widget" probeResult="failure" output="Get \"https://10.128.0.9:8443/readyz\": context deadline exceeded"'}
    - {name: before 4.12, log: kubelet, every: 5s, text: 'I0305 10:20:07.482139    2210 prober.go:116] Liveness probe for "widget-$n_openshift-demo(3f1c):widget" failed (failure): Get https://10.128.0.9:8443/healthz: net/http: request canceled (Client.Timeout exceeded while awaiting headers)'}
  quiet:
    - {name: one pod, event: Pod/openshift-demo/widget-0, reason: Unhealthy, text: *slow}
    - {event: Pod/openshift-demo/widget-$n, reason: Unhealthy, text: 'Readiness probe failed: Get "https://10.128.0.9:8443/readyz": dial tcp 10.128.0.9:8443: connect: connection refused'}
