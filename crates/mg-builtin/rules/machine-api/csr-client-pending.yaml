id: csr-client-pending
severity: warning
title: Nobody has approved the client certificate requests of {nodes|some nodes}
brief: unapproved node certificates
component: Cloud Compute / Machine CSR Approver
match:
  - kind: CertificateSigningRequest
    # Before 4.5, and in some tables, there is no signer. A node that has since joined left its request behind.
    when: >-
      size(object.?status.?conditions.orValue([])) == 0
      && (object.?spec.?signerName.orValue('') == 'kubernetes.io/kube-apiserver-client-kubelet'
      || object.?spec.?signerName.orValue('') == '' && object.?spec.?username.orValue('').endsWith(':node-bootstrapper'))
      && !(object.?spec.?username.orValue('').endsWith(':node-bootstrapper')
      && requestedNode(object.?spec.?request.orValue('')) in cluster.readyNodes)
    since: object.metadata.?creationTimestamp.orValue('')
    evidence: spec.username
    set:
      node: >-
        object.?spec.?username.orValue('').startsWith('system:node:') ? object.spec.username.substring(12)
        : object.?spec.?request.hasValue() ? requestedNode(object.spec.request) : ''
    subject: node
    for: 10m
breaks: [joining, kubelet]
needs: certificate-approval
caused_by:
  - {rule: kubelet-client-cert-expired, same: node}
causes:
  - {rule: kubelet-anonymous, same: node}
  - {rule: kubelet-csr-not-signed, same: node}
  - {rule: kubelet-node-not-found, same: node}
explanation: >-
  A kubelet cannot join the cluster, or come back after its certificate has expired, until its
  request is approved. The machine approver does that only for new nodes that have a Machine; all
  others need a person.
next_steps:
  - "List the requests: `oc get csr`"
  - "Read why they were not approved: `oc logs -n openshift-cluster-machine-approver deploy/machine-approver -c machine-approver-controller`"
  - "Changes the cluster: approve those of nodes that you know to be yours, then the serving requests that follow: `oc adm certificate approve NAME`"
sources:
  - https://kubernetes.io/docs/reference/access-authn-authz/certificate-signing-requests/
  - https://github.com/openshift/cluster-machine-approver/blob/main/README.md
tests:
  fires:
    - severity: warning
      title: "Nobody has approved the client certificate requests of demo-master-0"
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kube-apiserver-client-kubelet
            username: "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper"
            request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIMk1JR2RBZ0VBTURzeEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVpTUNBR0ExVUVBd3daYzNsegpkR1Z0T201dlpHVTZaR1Z0YnkxdFlYTjBaWEl0TURCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBCkJFVENnSEJoTWMrVGNyK1JBVlhNbm5KSGx0a0FyaG5YUGJIZStuZnFiWW02MnRaVDNSM0krZTQ0VW84Q1BiVzMKTVZ6djN5ZnVhaGEzRFlHL2RYQ3lENFdnQURBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQS9rTHlpeTJXRkt5YQpJTFpRRDNmd0RjeDAvaEJnenc1OVJHVkMwT1Mzb2hvQ0lGTE9TL1NZMXhlSXEzOXBmL1BFZVRXQnBtVGl1bi9HCnFsLzFsRFBHaXpHbAotLS0tLUVORCBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0K
          status: {}
    - name: no signer and no request
      title: "Nobody has approved the client certificate requests of some nodes"
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            username: "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper"
          status: {}
    - name: just made
      severity: info
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-1m}
          spec:
            signerName: kubernetes.io/kube-apiserver-client-kubelet
            username: "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper"
          status: {}
  quiet:
    - name: issued
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kube-apiserver-client-kubelet
            username: "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper"
          status: {conditions: [{type: Approved, status: "True", lastUpdateTime: $now-30m}], certificate: aXNzdWVk}
    - name: a serving request
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/kubelet-serving
            username: "system:node:demo-master-0"
          status: {}
    - name: not from a node
      objects:
        - kind: CertificateSigningRequest
          metadata: {name: csr-x7k2p, creationTimestamp: $now-40m}
          spec:
            signerName: kubernetes.io/legacy-unknown
            username: "system:serviceaccount:demo:webhook"
          status: {}
