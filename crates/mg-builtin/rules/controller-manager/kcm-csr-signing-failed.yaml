id: kcm-csr-signing-failed
severity: warning
title: "Approved certificate requests are not signed: {error}"
brief: unsigned certificate requests
component: kube-controller-manager
match:
  - in: [kube-controller-manager, conditions/CertificateSigningRequest]
    any: ["the signer has expired: NotAfter=<expiry...>"]
    set: {error: the signer has expired}
    severity: critical
  - {in: conditions/CertificateSigningRequest, any: ["SignerValidationFailure: <error>"]}
  # Other signers are not the controller manager's.
  - kind: CertificateSigningRequest
    condition: Approved=True
    when: >-
      !has(object.status.certificate) && object.?spec.?signerName.orValue('').startsWith('kubernetes.io/')
      && conditions.Failed != 'True'
    since: item.?lastUpdateTime.orValue(item.?lastTransitionTime.orValue(''))
    set: {error: "'no certificate was issued'"}
    for: 5m
breaks: certificate-approval
needs: controller-manager
caused_by:
  - {rule: kcm-lease-lock-error, in: [openshift-kube-controller-manager]}
explanation: >-
  Approval worked, but the controller manager issues no certificate, so kubelets can neither join
  nor renew theirs. After a long shutdown its signer has expired, and this lasts until the recovery
  controller has made a new one.
next_steps:
  - "Check the signer's dates in the annotations: `oc describe secret csr-signer -n openshift-kube-controller-manager`"
  - "Read the recovery controller's log: `oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager -c kube-controller-manager-recovery-controller --tail 50`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/certificates/authority/policies.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/certificates/signer/signer.go
tests:
  fires:
    - log: kube-controller-manager
      text: "E0305 10:20:07.482139       1 certificate_controller.go:144] Sync csr-7k2pq failed with : error auto signing csr: the signer has expired: NotAfter=2025-03-01 10:00:00 +0000 UTC"
      severity: critical
    - {condition: CertificateSigningRequest/csr-7k2pq Failed=True, reason: SignerValidationFailure, text: "subject organization is not system:nodes"}
    - objects:
        - &csr
          kind: CertificateSigningRequest
          metadata: {name: csr-7k2pq}
          spec: {signerName: kubernetes.io/kubelet-serving}
          status: {conditions: &approved [{type: Approved, status: "True", lastUpdateTime: $now-20m}]}
      title: "Approved certificate requests are not signed: no certificate was issued"
      severity: warning
  quiet:
    - {name: issued, objects: [{<<: *csr, status: {conditions: *approved, certificate: LS0t}}]}
    - {name: another signer, objects: [{<<: *csr, spec: {signerName: example.test/mesh}}]}
