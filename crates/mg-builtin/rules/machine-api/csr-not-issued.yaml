id: csr-not-issued
severity: warning
role: symptom
title: Approved certificate requests of {nodes|some nodes} are not signed
brief: unsigned node certificates
component: kube-controller-manager
match:
  - kind: CertificateSigningRequest
    each: status.conditions
    when: >-
      item.type == 'Approved' && size(object.status.conditions) == 1 && !has(object.status.certificate)
      && (object.?spec.?signerName.orValue('') in ['kubernetes.io/kube-apiserver-client-kubelet', 'kubernetes.io/kubelet-serving']
      || object.?spec.?signerName.orValue('') == '' && (object.?spec.?username.orValue('').startsWith('system:node:')
      || object.?spec.?username.orValue('').endsWith(':node-bootstrapper')))
    since: item.?lastUpdateTime.orValue(object.metadata.?creationTimestamp.orValue(''))
    set:
      node: >-
        object.?spec.?username.orValue('').startsWith('system:node:') ? object.spec.username.substring(12)
        : object.?spec.?request.hasValue() ? requestedNode(object.spec.request) : ''
    subject: node
    for: 5m
breaks: joining
needs: controller-manager
caused_by:
  - {rule: kcm-csr-signing-failed}
  - {rule: kcm-lease-lock-error}
  - {rule: leader-stalled}
causes:
  - {rule: kubelet-csr-not-signed, same: node}
  - {rule: kubelet-no-serving-cert, same: node}
explanation: >-
  kube-controller-manager signs an approved request within seconds, and has not signed these. It has
  no working leader, or its signing certificate is missing or has expired. Approving again does not
  help.
next_steps:
  - "Check that it runs: `oc get pods -n openshift-kube-controller-manager`"
  - "Check the signer's dates in its annotations: `oc describe secret -n openshift-kube-controller-manager csr-signer`"
settled_by: The log of the leading kube-controller-manager.
sources:
  - https://kubernetes.io/docs/reference/access-authn-authz/certificate-signing-requests/
tests:
  fires:
    - severity: warning
      title: "Approved certificate requests of demo-master-0 are not signed"
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kube-apiserver-client-kubelet
            username: "system:node:demo-master-0"
          status: {conditions: [{type: Approved, status: "True", lastUpdateTime: $now-30m}]}
  quiet:
    - name: issued
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kube-apiserver-client-kubelet
            username: "system:node:demo-master-0"
          status: {conditions: [{type: Approved, status: "True", lastUpdateTime: $now-30m}], certificate: aXNzdWVk}
    - name: another signer
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: example.test/demo
            username: "demo"
          status: {conditions: [{type: Approved, status: "True", lastUpdateTime: $now-30m}]}
