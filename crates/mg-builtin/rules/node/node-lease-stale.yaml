id: node-lease-stale
severity: warning
role: symptom
title: The heartbeat of {nodes} stopped, but the status still reads Ready
brief: stale node heartbeats
component: Node / Kubelet
match:
  # A kubelet renews every 10 s, and its node should turn Unknown after 40 to 50.
  {analyzer: node-lease-age, where: seconds >= 90}
needs: [api, host, kubelet]
caused_by:
  - {rule: node-clock-unsynchronised, same: node}
  - {rule: kcm-lease-lock-error}
explanation: >-
  The node's Lease was {seconds} seconds old when the gather began, and nothing marked the node as
  lost. Either writes fail, or kube-controller-manager is not working, or the node's clock is behind.
  Do not trust the other statuses in this gather until you know which.
next_steps:
  - "On the cluster, see whether the leases move now: `oc get leases -n kube-node-lease -o custom-columns=Node:.metadata.name,Renewed:.spec.renewTime`"
  - "Check that a controller manager leads: `oc get lease -n kube-system kube-controller-manager -o yaml`"
settled_by: The logs of etcd and kube-controller-manager, and the kubelet journal of {node}.
sources:
  - https://kubernetes.io/docs/reference/node/node-status/#heartbeats
tests:
  fires:
    - objects:
        - &ready {kind: Node, metadata: {name: demo-master-0}, status: {conditions: [{type: Ready, status: "True"}]}}
        - {kind: Lease, metadata: &lease {namespace: kube-node-lease, name: demo-master-0}, spec: {renewTime: $now-10m}}
  quiet:
    - objects: [*ready, {kind: Lease, metadata: *lease, spec: {renewTime: $now-9s}}]
