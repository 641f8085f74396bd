id: approver-no-machine
severity: warning
title: The approver cannot tie the certificate request of {requester|a node} to a Machine
brief: unmatched certificate requests
component: Cloud Compute / Machine CSR Approver
match:
  - in: machine-approver-controller
    any:
      - "failed to find machine for node <requester>, cannot approve"
      - "failed to find machine with InternalDNS matching <requester>, cannot approve"
      - 'No target machine for node "<requester>"'
      - "failed to find machine for node <requester>"
    subject: {kind: Node, name: "{requester}"}
    # A new node's request can come some minutes before its Machine is linked to it.
    for: 8m
  - in: machine-approver-controller
    any: ["CSR creation time <time> not in range"]
    at_least: 2
  - {in: machine-approver-controller, any: ["CSR not authorized"], supporting: true}
breaks: [certificate-approval, joining]
caused_by:
  - {rule: machine-exists-check-failed}
explanation: >-
  A request is approved automatically only if a Machine has the node's name among its addresses and,
  for a first request, is at most two hours old. Nodes that were added by hand have no Machine, so a
  person must approve theirs.
next_steps:
  - "Compare the node's name with the Machines' InternalDNS addresses: `oc get machines -n openshift-machine-api -o yaml`"
  - "Changes the cluster: if you know the node to be yours, approve its request: `oc adm certificate approve NAME`"
sources:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go
tests:
  fires:
    - name: 4.12 to 4.19
      log: machine-approver-controller
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: failed to find machine for node demo-master-0, cannot approve"
      title: "The approver cannot tie the certificate request of demo-master-0 to a Machine"
    - name: from 4.20
      log: machine-approver-controller
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: failed to find machine with InternalDNS matching demo-worker-0, cannot approve"
    - log: machine-approver-controller
      text: 'E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: Serving Cert: No target machine for node "demo-worker-0"'
    - log: machine-approver-controller
      text: 'E0305 10:20:07.482139       1 controller.go:329] "Reconciler error" err="could not reconcile CSR: failed to find machine for node demo-worker-0"'
      title: "The approver cannot tie the certificate request of demo-worker-0 to a Machine"
    - log: machine-approver-controller
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: CSR creation time 2024-03-05 10:20:07 +0000 UTC not in range (2024-03-05 06:00:00 +0000 UTC, 2024-03-05 08:00:10 +0000 UTC)"
  quiet:
    - log: machine-approver-controller
      name: while the node is linked
      from: 2m
      text: 'E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: Serving Cert: No target machine for node "demo-worker-0"'
    - log: machine-approver-controller
      name: the summary alone
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: CSR not authorized"
