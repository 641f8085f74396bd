id: kubelet-node-not-found
severity: warning
role: symptom
title: The kubelet on {nodes} cannot find its own Node
brief: an unregistered node
component: Node / Kubelet
match:
  in: kubelet
  any:
    - '^node "<node>" not found'
    - '"Error getting node"'
    - "Error getting the current node from lister"
    - "No need to create a mirror pod, since failed to get node info"
    - 'failed to get node info: node "<node>" not found'
  # The bootstrap host never registers. Others do within minutes.
  unless: [bootstrap]
  for: 9m
resolved_when: {quiet_for: 5m, seen: ["Successfully registered node"]}
breaks: joining
needs: api-access
caused_by:
  - {rule: kubelet-register-failed, same: node}
explanation: >-
  The kubelet runs, but no Node of its name exists or it may not read it. This line repeats very often
  and is never the cause; the rarer errors between the repeats are.
next_steps:
  - "Compare the host's name with the Nodes and the waiting requests: `oc get nodes,csr`"
  - "Read the other errors: `ssh core@{node} journalctl -b -u kubelet | grep -v 'not found'`"
settled_by: The other errors in that kubelet's journal, and the list of CSRs.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_node_status.go
  - https://github.com/openshift/installer/issues/3711
tests:
  fires:
    - {name: 4.13 to 5.0, log: kubelet, text: &lister 'E0305 10:20:07.482139    2210 kubelet_node_status.go:503] "Error getting the current node from lister" err="node \"demo-master-0\" not found"'}
    - {name: before 4.12, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2183] node "demo-master-0" not found'}
    - {name: "4.12", log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2303] "Error getting node" err="node \"demo-master-0\" not found"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 eviction_manager.go:285] "Eviction manager: failed to get summary stats" err="failed to get node info: node \"demo-master-0\" not found"'}
    - {name: 4.19 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:3196] "No need to create a mirror pod, since failed to get node info from the cluster" err="node \"demo-master-0\" not found" node="demo-master-0"'}
  quiet:
    - {name: before it registers, log: kubelet, text: *lister, from: 4m}
    - {log: kubelet, node: demo-bootstrap, text: 'E0305 10:20:07.482139    2210 kubelet.go:2183] node "demo-bootstrap" not found'}
