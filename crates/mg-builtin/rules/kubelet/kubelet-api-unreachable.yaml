id: kubelet-api-unreachable
severity: warning
role: wrapper
title: "The kubelet on {nodes} cannot post its status: {error}"
brief: kubelets cut off from the API
component: Node / Kubelet
match:
  - in: kubelet
    any: ["Error updating node status, will retry"]
    # In these the API answered. Webhooks, names and credentials have rules of their own.
    unless: ["the object has been modified", '" not found', "system:anonymous", Unauthorized, "failed calling webhook"]
    capture: ['timeout=10s": <error>"', 'will retry: <error>', '.go:<line>] <error>']
    # Each restart of an API server brings a burst of up to two minutes.
    at_least: 4
    for: 3m
  # This follows five failures of any kind.
  - {in: kubelet, any: ["update node status exceeds retry count"], supporting: true}
resolved_when: {quiet_for: 3m}
breaks: [kubelet, api-access]
needs: [api, name-resolution, api-access]
causes:
  - {rule: kcm-all-nodes-not-ready}
explanation: >-
  The kubelet's status updates do not reach the API, so the node will be taken for dead. If every node
  has this, look at the API servers and their load balancer; if one does, at its own network.
next_steps:
  - "Find the internal API address: `oc get infrastructure cluster -o jsonpath='{.status.apiServerInternalURI}'`"
  - Request /readyz at that address from {node}, to tell a DNS failure from a refused or lost connection.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_node_status.go
  - https://github.com/kubernetes/kubernetes/issues/92164
tests:
  fires:
    - {name: 4.12 to 5.0, log: kubelet, text: &refused 'E0305 10:20:07.482139    2210 kubelet_node_status.go:535] "Error updating node status, will retry" err="error getting node \"demo-master-0\": Get \"https://api-int.demo.example.test:6443/api/v1/nodes/demo-master-0?timeout=10s\": dial tcp 192.0.2.5:6443: connect: connection refused"'}
    - {name: before 4.12, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:402] Error updating node status, will retry: error getting node "demo-master-0": write tcp 192.0.2.9:41234->192.0.2.5:6443: use of closed network connection'}
    - name: it gives up
      log: kubelet
      text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:535] "Error updating node status, will retry" err="error getting node \"demo-master-0\": dial tcp: lookup api-int.demo.example.test on 10.0.0.2:53: no such host"'
      and: [&retries {log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:522] "Unable to update node status" err="update node status exceeds retry count"'}]
  quiet:
    - {name: an API server restarts, log: kubelet, text: *refused, from: 1m}
    - {name: the API refuses it, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:585] "Error updating node status, will retry" err="error getting node \"demo-master-0\": Unauthorized"', and: [*retries]}
