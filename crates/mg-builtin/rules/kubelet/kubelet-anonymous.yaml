id: kubelet-anonymous
severity: critical
title: The kubelet on {nodes} has no client certificate, so the API refuses it
brief: an unauthenticated kubelet
component: Node / Kubelet
match:
  in: kubelet
  any: ['User "system:anonymous" cannot <verb> resource']
  # Every new node is anonymous until its first request is approved.
  for: 9m
resolved_when: {quiet_for: 5m, seen: ["Successfully registered node"]}
breaks: [joining, kubelet, api-access]
needs: certificate-approval
caused_by:
  - {rule: csr-client-pending}
  - {rule: approver-node-exists}
causes:
  - {rule: kcm-all-nodes-not-ready}
explanation: >-
  The kubelet reaches the API but has no valid certificate to show, so it can neither register nor
  report. Nearly always its certificate request is waiting for approval.
next_steps:
  - "List the waiting requests and check that they come from your hosts: `oc get csr | grep Pending`"
  - "Changes the cluster: approve each of those with `oc adm certificate approve NAME`"
sources:
  - https://github.com/openshift/installer/issues/3711
tests:
  fires:
    - {name: 4.12 to 5.0, log: kubelet, text: &line 'I0305 10:20:07.482139    2210 csi_plugin.go:884] Failed to contact API server when waiting for CSINode publishing: csinodes.storage.k8s.io "demo-master-0" is forbidden: User "system:anonymous" cannot get resource "csinodes" in API group "storage.k8s.io" at the cluster scope'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:95] "Unable to register node with API server" err="nodes is forbidden: User \"system:anonymous\" cannot create resource \"nodes\" in API group \"\" at the cluster scope" node="demo-master-0"'}
  quiet:
    - {name: a first boot, log: kubelet, text: *line, from: 4m}
