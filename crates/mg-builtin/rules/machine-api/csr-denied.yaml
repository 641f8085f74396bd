id: csr-denied
severity: warning
title: "A certificate request of {nodes|a node} was denied or has failed: {error}"
brief: a refused node certificate
component: Cloud Compute / Machine CSR Approver
match:
  - kind: CertificateSigningRequest
    each: status.conditions
    when: >-
      item.type in ['Denied', 'Failed']
      && (object.?spec.?signerName.orValue('') in ['kubernetes.io/kube-apiserver-client-kubelet', 'kubernetes.io/kubelet-serving']
      || object.?spec.?signerName.orValue('') == '' && (object.?spec.?username.orValue('').startsWith('system:node:')
      || object.?spec.?username.orValue('').endsWith(':node-bootstrapper')))
    since: item.?lastUpdateTime.orValue(object.metadata.?creationTimestamp.orValue(''))
    set:
      node: >-
        object.?spec.?username.orValue('').startsWith('system:node:') ? object.spec.username.substring(12)
        : object.?spec.?request.hasValue() ? requestedNode(object.spec.request) : ''
      error: item.?message.orValue(item.?reason.orValue(item.type))
    subject: node
causes:
  - {rule: kubelet-csr-not-signed, same: node}
  - {rule: kubelet-no-serving-cert, same: node}
  - {rule: kubelet-anonymous, same: node}
explanation: >-
  Somebody denied the request, or the signer could not sign it. Either is final for this request;
  the kubelet makes a new one, which may end the same way. The machine approver itself never denies.
next_steps:
  - "See who decided and why, and whether a later request was issued: `oc get csr -o yaml`"
sources:
  - https://kubernetes.io/docs/reference/access-authn-authz/certificate-signing-requests/
tests:
  fires:
    - objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kubelet-serving
            username: "system:node:demo-master-0"
          status: {conditions: [{type: Denied, status: "True", lastUpdateTime: $now-30m, message: This CSR was denied by kubectl certificate deny.}]}
    - objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kube-apiserver-client-kubelet
            username: "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper"
          status: {conditions: [{type: Failed, status: "True", lastUpdateTime: $now-30m, reason: SignerValidationFailure}]}
  quiet:
    - name: issued
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kubelet-serving
            username: "system:node:demo-master-0"
          status: {conditions: [{type: Approved, status: "True", lastUpdateTime: $now-30m}], certificate: aXNzdWVk}
    - name: not from a node
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: example.test/demo
            username: "demo"
          status: {conditions: [{type: Denied, status: "True", lastUpdateTime: $now-30m}]}
