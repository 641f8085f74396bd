id: apiserver-kubelet-dial-failed
severity: warning
role: wrapper
title: "The API server cannot reach a kubelet: {error}"
brief: kubelets out of reach
component: Node / Kubelet
match:
  in: [logs, must-gather, events]
  any: ["error dialing backend: <error>"]
  # One or two come from a node that is just rebooting or being removed.
  at_least: 3
  within: 10m
resolved_when: {quiet_for: 5m}
caused_by:
  - {rule: kcm-node-status-unknown}
explanation: >-
  Logs, exec and port forwarding go from the API server to the kubelet's port 10250, so a gather
  lacks that node's logs too. A TLS error means that the kubelet has no serving certificate, and a
  timeout that the node is down or a firewall is in the way.
next_steps:
  - "Look for serving certificates that wait for approval: `oc get csr`"
  - "Check that the node is up, and that port 10250 is open to the control plane: `oc get nodes -o wide`"
sources:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/util/proxy/upgradeaware.go
tests:
  fires:
    - log: kube-apiserver
      text: "E0305 10:20:07.482139       1 status.go:71] apiserver received an error that is not an metav1.Status: error dialing backend: remote error: tls: internal error"
      title: "The API server cannot reach a kubelet: remote error: tls: internal error"
    - &gather {log: must-gather, text: "Error from server: error dialing backend: dial tcp 192.0.2.7:10250: i/o timeout", from: 1m}
  quiet:
    - {<<: *gather, name: once, from: 0s}
