id: kubelet-client-cert-expired
severity: critical
title: The kubelet certificate of {nodes} {problem|has expired}
brief: an expired kubelet certificate
component: Node / Kubelet
match:
  - in: kubelet
    any:
      - "part of the existing bootstrap client certificate <file> expired"
      - "Current certificate is expired"
      - "The currently active client certificate has expired"
    unless: [kubelet-serving]
  # A silent node's journal cannot be gathered.
  - {analyzer: kubelet-certificate-expired}
  # A new node that waits for approval says this too.
  - {in: kubelet, any: ["No valid client certificate is found"], set: {problem: is missing or has expired}, severity: warning}
signals:
  client-certificate-expired:
    in: kube-apiserver
    any: ['re:Unable to authenticate the request.*Z is after (?<expiry>[0-9T:.-]+Z)']
resolved_when:
  never_by_quiet: true
  seen: ["Successfully registered node", "Certificate expiration is ", "Certificate rotation deadline determined", 'event="NodeReady"']
breaks: kubelet
causes:
  - {rule: kubelet-anonymous, same: node}
  - {rule: approver-node-exists}
  - {rule: csr-client-pending}
  - {rule: kcm-all-nodes-not-ready}
  - {rule: kubelet-credentials-refused, same: node}
explanation: >-
  The certificate ran out before it could be renewed, which happens when a cluster is switched off for
  long, or at all in its first day. The kubelet asks for a new one, but a request for a node that already
  exists must be approved by hand.
next_steps:
  - "List the waiting requests and check that they come from your hosts: `oc get csr | grep Pending`"
  - "Changes the cluster: approve them with `oc adm certificate approve NAME`, then the serving requests that follow."
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/certificate/bootstrap/bootstrap.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/certificate/transport.go
tests:
  fires:
    - {name: 4.12 to 5.0, log: kubelet, text: &expired "E0305 10:20:07.482139    2210 bootstrap.go:266] part of the existing bootstrap client certificate in /var/lib/kubelet/kubeconfig is expired: 2025-03-01 09:00:00 +0000 UTC", until: 90m}
    - {name: 4.12 to 4.19, log: kubelet, text: "E0305 10:20:07.482139    2210 certificate_manager.go:440] kubernetes.io/kube-apiserver-client-kubelet: Current certificate is expired"}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 transport.go:123] "No valid client certificate is found but the server is not responsive. A restart may be necessary to retrieve new initial credentials." shutdownThreshold="5m0s"'}
    - name: it was renewed
      log: kubelet
      text: *expired
      until: 90m
      and: [{log: kubelet, text: 'I0305 10:20:07.482139    2210 kubelet_node_status.go:79] "Successfully registered node" node="demo-master-0"', from: 80m, until: 80m}]
      state: resolved
    - {name: 4.20 to 5.0, log: kubelet, text: 'I0305 10:20:07.482139    2210 certificate_manager.go:482] "Current certificate is expired" logger="kubernetes.io/kube-apiserver-client-kubelet"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 transport.go:145] "The currently active client certificate has expired, but the server is not responsive. A restart may be necessary to retrieve new initial credentials."'}
    - name: without a journal, the API server rejects what expired as the node fell silent
      <<: &silent {condition: Node/demo-worker-0 Ready=Unknown, reason: NodeStatusUnknown, text: Kubelet stopped posting node status., from: 20m}
      and:
        - &rejected
          log: kube-apiserver
          text: 'E0305 10:20:07.482139       1 authentication.go:75] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time $now-19m is after $now-20m45s, verifying certificate SN=7 failed]"'
          from: 19m
      title: The kubelet certificate of demo-worker-0 has expired
    - <<: *silent
      name: without a journal, it has fallen back on the bootstrap account
      objects:
        - &request
          kind: CertificateSigningRequest.certificates.k8s.io
          metadata: {name: csr-x2x9q, creationTimestamp: $now-3m}
          spec:
            signerName: kubernetes.io/kube-apiserver-client-kubelet
            username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
            request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHNk1HNENBUUF3T3pFVk1CTUdBMVVFQ2d3TWMzbHpkR1Z0T201dlpHVnpNU0l3SUFZRFZRUUREQmx6ZVhOMApaVzA2Ym05a1pUcGtaVzF2TFhkdmNtdGxjaTB3TUNvd0JRWURLMlZ3QXlFQTk5MzNHUEhCOWpsZEsvTjVNMEp5CjFLN3c2UW5TakN1UVhwWXVCekMwRmsyZ0FEQUZCZ01yWlhBRFFRQmVSVlNlV3NEQTE2cFZjM2E1WHV2N3VxMTYKTVFKeGxycVA5UG1aRTZKNXovVkpENjRjVCs3ZmIra3FkdTVldmR4bEVhVTRUTDA2UzBzcGFLTGpheEVHCi0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
      title: The kubelet certificate of demo-worker-0 is missing or has expired
  quiet:
    - {log: kubelet, text: 'I0305 10:20:07.482139    2210 bootstrap.go:85] "Current kubeconfig file contents are still valid, no bootstrap necessary"'}
    - {<<: *silent, name: the node fell silent long after that expiry, from: 5m, and: [*rejected]}
    - {name: its other certificate, log: kubelet, text: 'I0305 10:20:07.482139    2210 certificate_manager.go:482] "Current certificate is expired" logger="kubernetes.io/kubelet-serving"'}
    - {<<: *silent, name: its request was approved, objects: [{<<: *request, status: {conditions: [{type: Approved, status: "True"}]}}]}
