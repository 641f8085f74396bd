id: machine-vsphere-auth
severity: warning
title: "vCenter refuses the account: {error}"
brief: a refused vCenter account
component: Cloud Compute / vSphere Provider
match:
  - in: conditions/Machine
    any: &words
      - "unable to login to vCenter: "
      - "unable to login REST client to vCenter: "
      - "Cannot complete login due to an incorrect user name or password"
      - "Permission to perform this operation was denied"
    capture: &capture
      - "ServerFaultCode: <error>"
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
    unless: &unless
      - "dial tcp"
      - "x509: "
      - "503 Service Unavailable"
      - "context deadline exceeded"
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    unless: *unless
    subject: machine
    at_least: 3
  - in: [cloud-controller-manager, kube-controller-manager, csi-driver, csi-provisioner, csi-attacher]
    any: *words
    capture: *capture
    unless: *unless
    at_least: 3
  - in: installer
    any: *words
    capture: *capture
    # The installer's own checks have rules with better advice.
    unless: ["dial tcp", "x509: ", "503 Service Unavailable", "Platform Credentials Check"]
resolved_when: {seen: ["Install complete!"]}
breaks: cloud-api
explanation: >-
  The vCenter account has a wrong or expired password, is locked, or lacks a privilege. The
  cluster's own retries can keep it locked. Machines and volumes cannot be managed meanwhile.
next_steps:
  - "Sign in to vCenter with the same account, and check its lock state and roles."
  - "Changes the cluster: store the right password: `oc edit secret -n kube-system vsphere-creds`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/session/session.go
  - https://github.com/kubernetes/kubernetes/issues/75175
  - https://github.com/openshift/installer/issues/5298
tests:
  fires:
    - log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to create vSphere session: unable to login to vCenter: ServerFaultCode: Cannot complete login due to an incorrect user name or password."
    - condition: Machine/openshift-machine-api/demo-worker-a-7k2pq InstanceExists=Unknown
      reason: ErrorCheckingProvider
      text: "Failed to check if machine exists: failed to create vSphere session: unable to login to vCenter: ServerFaultCode: NotAuthenticated"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "ServerFaultCode: Permission to perform this operation was denied."
    - log: kube-controller-manager
      text: "E0305 10:20:07.482139       1 controller.go:310] Cannot connect to vCenter with err: ServerFaultCode: Cannot complete login due to an incorrect user name or password."
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: ServerFaultCode: Permission to perform this operation was denied."
    - name: the REST session, from 4.22
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to create vSphere session: unable to login REST client to vCenter: POST https://vcenter.example.test/rest/com/vmware/cis/session: 401 Unauthorized"
  quiet:
    - log: machine-controller
      name: vCenter was not reached
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to create vSphere session: unable to login to vCenter: Post "https://vcenter.example.test/sdk": dial tcp 198.51.100.7:443: i/o timeout'
