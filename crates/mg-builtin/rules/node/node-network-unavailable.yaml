id: node-network-unavailable
severity: critical
role: symptom
title: The network is unavailable on {nodes}
brief: nodes without a network
component: Networking / cluster-network-operator
match: {kind: Node, condition: NetworkUnavailable=True, for: 5m}
needs: pod-network
caused_by:
  - {rule: "net-*", same: node}
  - {rule: kubelet-cloud-uninitialized, same: node}
explanation: >-
  The network plugin or the cloud's route controller has not set this node up. Ordinary pods are not
  scheduled there until it does.
next_steps:
  - "Check the network pods on it: `oc get pods -A -o wide --field-selector spec.nodeName={node}`"
settled_by: The logs of the network plugin's pod on {node}.
sources:
  - https://kubernetes.io/docs/reference/node/node-status/#condition
tests:
  fires:
    - &unrouted {condition: Node/demo-master-0 NetworkUnavailable=True, reason: NoRouteCreated, text: Node created without a route}
  quiet:
    - {<<: *unrouted, name: it has just joined, from: 1m}
