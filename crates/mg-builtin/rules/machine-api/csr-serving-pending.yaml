id: csr-serving-pending
severity: warning
title: Nobody has approved the serving certificate requests of {nodes|some nodes}
brief: unapproved serving certificates
component: Cloud Compute / Machine CSR Approver
match:
  - kind: CertificateSigningRequest
    # Before 4.5, and in some tables, there is no signer.
    when: >-
      size(object.?status.?conditions.orValue([])) == 0
      && (object.?spec.?signerName.orValue('') == 'kubernetes.io/kubelet-serving'
      || object.?spec.?signerName.orValue('') == '' && object.?spec.?username.orValue('').startsWith('system:node:'))
    since: object.metadata.?creationTimestamp.orValue('')
    evidence: spec.username
    set:
      node: >-
        object.?spec.?username.orValue('').startsWith('system:node:') ? object.spec.username.substring(12)
        : object.?spec.?request.hasValue() ? requestedNode(object.spec.request) : ''
    subject: node
    for: 10m
needs: certificate-approval
causes:
  - {rule: kubelet-no-serving-cert, same: node}
  - {rule: apiserver-kubelet-dial-failed}
explanation: >-
  The node has joined, but its kubelet gets no certificate for its own port. It looks Ready, while
  logs, exec and metrics fail for its pods once it has no valid one. Nodes without a Machine need a
  person to approve this request.
next_steps:
  - "List the requests: `oc get csr`"
  - "Read why they were not approved: `oc logs -n openshift-cluster-machine-approver deploy/machine-approver -c machine-approver-controller`"
  - "Changes the cluster: if you know the node to be yours, approve its request: `oc adm certificate approve NAME`"
sources:
  - https://kubernetes.io/docs/reference/access-authn-authz/certificate-signing-requests/
  - https://github.com/openshift/cluster-machine-approver/blob/main/README.md
tests:
  fires:
    - severity: warning
      title: "Nobody has approved the serving certificate requests of demo-master-0"
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kubelet-serving
            username: "system:node:demo-master-0"
          status: {}
    - name: no signer
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            username: "system:node:demo-master-0"
          status: {}
  quiet:
    - name: issued
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kubelet-serving
            username: "system:node:demo-master-0"
          status: {conditions: [{type: Approved, status: "True", lastUpdateTime: $now-30m}], certificate: aXNzdWVk}
    - name: a client renewal
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kube-apiserver-client-kubelet
            username: "system:node:demo-master-0"
          status: {}
