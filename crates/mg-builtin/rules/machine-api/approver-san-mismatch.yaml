id: approver-san-mismatch
severity: warning
title: A serving certificate request names {address}, which its Machine lacks
brief: a mismatched serving request
component: Cloud Compute / Machine CSR Approver
match:
  in: machine-approver-controller
  any: ["DNS name '<address>' not in machine names: ", "IP address '<address>' not in machine addresses: "]
  # A Machine's addresses can lag behind its node's.
  for: 8m
causes:
  - {rule: kubelet-no-serving-cert}
  - {rule: csr-serving-pending}
explanation: >-
  A kubelet asks for a serving certificate with an address that its Machine does not list, so the
  request is not approved. A second interface, an egress IP or a changed host name can cause that.
  Without the certificate, logs, exec and metrics fail for that node.
next_steps:
  - "Find the node with that address, and compare it with its Machine: `oc get nodes -o wide`, `oc get machines -n openshift-machine-api -o yaml`"
  - "Changes the cluster: if you know the node to be yours, approve its request: `oc adm certificate approve NAME`"
sources:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go
tests:
  fires:
    - log: machine-approver-controller
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: IP address '10.0.9.9' not in machine addresses: 10.0.1.5"
      title: "A serving certificate request names 10.0.9.9, which its Machine lacks"
    - log: machine-approver-controller
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: DNS name 'demo-worker-0.example.test' not in machine names: demo-worker-0"
  quiet:
    - log: machine-approver-controller
      name: the addresses caught up
      from: 2m
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: IP address '10.0.9.9' not in machine addresses: 10.0.1.5"
