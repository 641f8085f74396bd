id: kcm-all-nodes-not-ready
severity: critical
role: symptom
title: Every node was marked NotReady at once
brief: all nodes NotReady
component: Node / Kubelet
match:
  in: kube-controller-manager
  any: ["Controller detected that all Nodes are not-Ready. Entering master disruption mode"]
# Logged once. A restarted controller manager, which seeks the lease anew, would log it again.
resolved_when:
  never_by_quiet: true
  seen: ["Exiting master disruption mode", "ttempting to acquire leader lease"]
caused_by:
  - {rule: kubelet-client-cert-expired, within: 5m}
  - {rule: kubelet-anonymous, within: 5m}
  - {rule: kubelet-api-unreachable, within: 5m}
  - {rule: kubelet-cni-not-ready, within: 5m}
  - {rule: kcm-node-status-unknown}
  - {rule: host-stalled, same: node}
explanation: >-
  The controller manager saw no Ready node and stopped evicting pods. Nodes rarely fail together, so
  look for what they share: the internal API address, their certificates or the network plugin. It
  is expected early in an install and when a single-node cluster reboots.
next_steps:
  - "Look for kubelets that wait for a certificate: `oc get csr`"
  - Check that api-int resolves from a node, and that its load balancer has healthy back ends.
settled_by: The kubelet journal of any node.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/nodelifecycle/node_lifecycle_controller.go
tests:
  fires:
    - name: 4.12 and 4.13
      log: kube-controller-manager
      text: &enter "I0305 10:20:07.482139       1 node_lifecycle_controller.go:1164] Controller detected that all Nodes are not-Ready. Entering master disruption mode."
    - name: logged once and long ago, from 4.14
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:1031] "Controller detected that all Nodes are not-Ready. Entering master disruption mode"'
      until: 90m
    - log: kube-controller-manager
      text: *enter
      until: 90m
      and:
        - &exit {log: kube-controller-manager, text: "I0305 10:20:07.482139       1 node_lifecycle_controller.go:1191] Controller detected that some Nodes are Ready. Exiting master disruption mode.", from: 80m, until: 80m}
      state: resolved
  quiet:
    - *exit
