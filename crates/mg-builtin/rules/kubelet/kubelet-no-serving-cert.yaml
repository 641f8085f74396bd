id: kubelet-no-serving-cert
severity: warning
title: The kubelet on {nodes} has no serving certificate
brief: no kubelet serving certificate
component: Node / Kubelet
match:
  in: kubelet
  any: ["no serving certificate available for the kubelet"]
  # A new node's second request takes a few minutes.
  for: 9m
resolved_when: {quiet_for: 5m}
needs: certificate-approval
causes:
  - {rule: apiserver-kubelet-dial-failed}
explanation: >-
  A node needs a second certificate to serve logs, exec and metrics, and its request has not been
  approved. The node can be Ready all the same, but a gather lacks the logs of its pods.
next_steps:
  - "Find the waiting request whose requester is the node: `oc get csr | grep kubelet-serving`"
  - "Changes the cluster: check its addresses, then `oc adm certificate approve NAME`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go
tests:
  fires:
    - {name: 4.12 to 5.0, log: kubelet, text: &line 'I0305 10:20:07.482139    2210 log.go:245] http: TLS handshake error from 192.0.2.4:44484: no serving certificate available for the kubelet'}
  quiet:
    - {name: just joined, log: kubelet, text: *line, from: 3m}
