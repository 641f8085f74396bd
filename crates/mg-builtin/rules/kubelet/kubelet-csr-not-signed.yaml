id: kubelet-csr-not-signed
severity: warning
role: wrapper
title: "The kubelet on {nodes} gets no new certificate: {error}"
brief: unsigned kubelet requests
component: Node / Kubelet
match:
  - {in: kubelet, any: ["ertificate request was not signed"], capture: ['was not signed: <error>"', "was not signed: <error>"]}
  # The request could not even be filed, which is usual while the API starts.
  - in: kubelet
    any:
      - "Failed while requesting a signed certificate from the "
      - "Reached backoff limit, still unable to rotate certs"
    capture: ["cannot create certificate signing request: <error>", '.go:<line>] <error>']
    at_least: 4
    for: 8m
# The kubelet waits 15 minutes for each request.
resolved_when:
  quiet_for: 16m
  seen: ["Certificate expiration is ", "Certificate rotation deadline determined"]
needs: [certificate-approval, api-access]
caused_by:
  - {rule: csr-client-pending}
  - {rule: approver-san-mismatch}
  - {rule: kubelet-register-failed, same: node}
causes:
  - {rule: kubelet-anonymous, same: node, within: 16m}
  - {rule: kubelet-no-serving-cert, same: node, within: 16m}
explanation: >-
  The kubelet asked for a certificate and none came. A request that is Pending waits for the machine
  approver or for you; one that is Approved but not Issued waits for kube-controller-manager.
next_steps:
  - "See how far the requests got: `oc get csr`"
  - "Read why they are not approved: `oc logs -n openshift-cluster-machine-approver deploy/machine-approver -c machine-approver-controller --tail 50`"
sources:
  - https://github.com/kubernetes/client-go/blob/master/util/certificate/certificate_manager.go
tests:
  fires:
    - {name: 4.12 to 4.19, log: kubelet, text: "E0305 10:20:07.482139    2210 certificate_manager.go:593] kubernetes.io/kubelet-serving: certificate request was not signed: timed out waiting for the condition", every: 15m}
    - {name: 4.12 to 4.19, log: kubelet, text: &filing 'E0305 10:20:07.482139    2210 certificate_manager.go:562] kubernetes.io/kube-apiserver-client-kubelet: Failed while requesting a signed certificate from the control plane: cannot create certificate signing request: Unauthorized'}
    - {name: before 4.12, log: kubelet, text: "E0305 10:20:07.482139    2210 certificate_manager.go:422] Failed while requesting a signed certificate from the master: cannot create certificate signing request: Unauthorized"}
    - {name: 4.12 to 4.19, log: kubelet, text: "E0305 10:20:07.482139    2210 certificate_manager.go:290] Reached backoff limit, still unable to rotate certs: timed out waiting for the condition"}
    - {name: 4.20 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 certificate_manager.go:625] "Certificate request was not signed" err="timed out waiting for the condition" logger="kubernetes.io/kubelet-serving.UnhandledError"', every: 15m, title: "The kubelet on demo-master-0 gets no new certificate: timed out waiting for the condition"}
    - {name: 4.20 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 certificate_manager.go:596] "Failed while requesting a signed certificate from the control plane" err="cannot create certificate signing request: Unauthorized" logger="kubernetes.io/kube-apiserver-client-kubelet.UnhandledError"'}
  quiet:
    - {name: while the API starts, log: kubelet, text: *filing, from: 3m}
