id: kubelet-node-name-mismatch
severity: critical
title: The kubelet on {nodes} runs under a name that its certificate does not have
brief: a changed node name
component: Node / Kubelet
match:
  in: kubelet
  any:
    - "can only access node lease with the same name as the requesting node"
    - "can only access CSINode with the same name as the requesting node"
    - "is not allowed to modify node"
  capture: ['User "system:node:<certified>" cannot', 'node "<certified>" is not allowed to modify']
  at_least: 3
  within: 10m
resolved_when: {quiet_for: 5m}
breaks: [kubelet, api-access]
caused_by:
  - {rule: net-nm-activation-failed, same: node, within: 10m, outlasts: true}
causes:
  # The silent Node has the old name, and the journal the new one.
  - {rule: kcm-node-status-unknown}
explanation: >-
  Its certificate is for {certified|another name}, and the API lets a kubelet touch only the Node of that name. The host
  name has changed, or was not yet set when the kubelet started. Retrying does not help.
next_steps:
  - "Compare the host's name with the Nodes and with any request for localhost: `oc get nodes,csr`"
  - Repair the name in DHCP or reverse DNS before you approve any new request.
sources:
  - https://github.com/kubernetes/kubernetes/issues/93884
  - https://github.com/okd-project/okd/issues/338
tests:
  fires:
    - {name: 4.14 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 controller.go:145] "Failed to ensure lease exists, will retry" err="leases.coordination.k8s.io \"localhost\" is forbidden: User \"system:node:demo-master-0\" cannot get resource \"leases\" in API group \"coordination.k8s.io\" in the namespace \"kube-node-lease\": can only access node lease with the same name as the requesting node" interval="7s"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'I0305 10:20:07.482139    2210 csi_plugin.go:884] Failed to contact API server when waiting for CSINode publishing: csinodes.storage.k8s.io "localhost" is forbidden: User "system:node:demo-master-0" cannot get resource "csinodes" in API group "storage.k8s.io" at the cluster scope: can only access CSINode with the same name as the requesting node'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:95] "Unable to register node with API server" err="nodes \"localhost\" is forbidden: node \"demo-master-0\" is not allowed to modify node \"localhost\"" node="localhost"'}
  quiet:
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 reflector.go:158] secrets "widget" is forbidden: User "system:node:demo-master-0" cannot list resource "secrets" in API group "": no relationship found between node ''demo-master-0'' and this object'}
