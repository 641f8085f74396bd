id: kubelet-register-failed
severity: warning
role: wrapper
title: "{nodes} cannot register as a Node: {error}"
brief: failed node registration
component: Node / Kubelet
match:
  in: kubelet
  any: ['Unable to register node "<node>" with API server: <error>', "Unable to register node with API server"]
  capture: ['.go:<line>] <error>']
  for: 5m
resolved_when: {quiet_for: 5m, seen: ["Successfully registered node"]}
breaks: [joining, kubelet]
needs: api-access
explanation: >-
  The kubelet cannot create its Node, so the host stays outside the cluster. A refusal points to its
  certificate or its name, and a failure to connect points to DNS or the load balancer of api-int.
next_steps:
  - "Look for its certificate request: `oc get csr`"
  - "Read its journal: `ssh core@{node} journalctl -b -u kubelet -n 200`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_node_status.go
tests:
  fires:
    - {name: 4.12 to 5.0, log: kubelet, text: &refused 'E0305 10:20:07.482139    2210 kubelet_node_status.go:95] "Unable to register node with API server" err="Post \"https://api-int.demo.example.test:6443/api/v1/nodes\": EOF" node="demo-master-0"'}
    - {name: before 4.12, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:92] Unable to register node "demo-master-0" with API server: Unauthorized', title: "demo-master-0 cannot register as a Node: Unauthorized"}
  quiet:
    - {name: while the API starts, log: kubelet, text: *refused, from: 3m}
