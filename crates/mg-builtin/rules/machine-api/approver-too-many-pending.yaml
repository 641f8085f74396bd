id: approver-too-many-pending
severity: warning
title: The approver ignores all certificate requests because too many are pending
brief: a flood of certificate requests
component: Cloud Compute / Machine CSR Approver
match:
  in: machine-approver-controller
  any: ["Ignoring all CSRs as too many recent pending CSRs seen"]
breaks: certificate-approval
caused_by:
  - {rule: approver-no-machine}
  - {rule: approver-san-mismatch}
explanation: >-
  Once the recent pending requests outnumber the Machines by more than 100, the approver stops
  approving any, good ones included. No node can join or renew its serving certificate until the
  number drops.
next_steps:
  - "See who keeps asking, and mend that first: `oc get csr`"
  - "Changes the cluster: delete the stale pending requests: `oc delete csr NAME`"
sources:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/controller.go
known_issues:
  - id: OCPBUGS-36404
    url: https://github.com/openshift/cluster-machine-approver/pull/243
    summary: Pending requests for other signers count against the limit too.
    fixed_in: [4.16.z, 4.17.z, 4.18.z, 4.19.0]
    not_fixed_before: 2024-12-15
tests:
  fires:
    - log: machine-approver-controller
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: Pending CSRs: 131; Max pending allowed: 106. Difference between pending CSRs and machines > 100. Ignoring all CSRs as too many recent pending CSRs seen"
  quiet:
    - log: machine-approver-controller
      name: an ordinary request
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: CSR is already approved"
