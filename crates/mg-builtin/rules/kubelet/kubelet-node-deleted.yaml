id: kubelet-node-deleted
severity: critical
title: The Node object of {nodes} was deleted while its kubelet runs
brief: a deleted Node
component: Node / Kubelet
match:
  # A kubelet posts its status only after it has registered.
  in: kubelet
  any: ["Error updating node status, will retry"]
  with: ['nodes "<node>" not found']
  # A host that is being removed runs on for a moment.
  at_least: 10
  for: 2m
resolved_when: {quiet_for: 3m, seen: ["Successfully registered node"]}
breaks: [room, api-access]
explanation: >-
  A kubelet registers only when it starts, so it does not bring its Node back. Its pods are removed from
  the API, and nothing is scheduled there. A person deleted the Node, or the cloud controller did because
  it could not find the instance.
next_steps:
  - "See whether the cloud controller deleted it: `oc get events -n default --field-selector reason=DeletingNode`"
  - "Changes the cluster: if the host is still wanted, register it again with `ssh core@{node} sudo systemctl restart kubelet`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_node_status.go
tests:
  fires:
    - name: 4.12 to 5.0
      log: kubelet
      text: &gone 'E0305 10:20:07.482139    2210 kubelet_node_status.go:486] "Error updating node status, will retry" err="error getting node \"demo-master-0\": nodes \"demo-master-0\" not found"'
      title: The Node object of demo-master-0 was deleted while its kubelet runs
  quiet:
    - {name: its Machine is being deleted, log: kubelet, text: *gone, from: 1m, every: 2s}
