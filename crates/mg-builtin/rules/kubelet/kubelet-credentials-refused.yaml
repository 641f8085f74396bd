id: kubelet-credentials-refused
severity: critical
title: The API server refuses the credentials of the kubelet on {nodes} (Unauthorized)
brief: a refused kubelet
component: Node / Kubelet
match:
  in: kubelet
  any:
    - "Error updating node status, will retry"
    - "ailed to ensure lease exists, will retry"
    - "Unable to register node"
  with: [Unauthorized]
  # An API server that is starting can refuse a valid certificate for a moment.
  at_least: 4
  for: 2m
resolved_when: {quiet_for: 3m}
breaks: [kubelet, api-access]
explanation: >-
  The kubelet reaches the API, so DNS and the load balancer work, but its certificate or bootstrap token
  is not accepted. It has expired, its signer is no longer trusted, as after a restore or a long
  shutdown, or a clock is wrong. The API server logs which.
next_steps:
  - "Read the API server's reason: `oc logs -n openshift-kube-apiserver -l apiserver -c kube-apiserver --tail 2000 | grep 'Unable to authenticate the request'`"
  - "Check the certificate's dates and the clock: `ssh core@{node} 'date; sudo openssl x509 -noout -dates -issuer -in /var/lib/kubelet/pki/kubelet-client-current.pem'`"
  - "Look for its request for a new one: `oc get csr`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_node_status.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/certificate/transport.go
tests:
  fires:
    - {name: 4.12 to 5.0, log: kubelet, text: &refused 'E0305 10:20:07.482139    2210 kubelet_node_status.go:585] "Error updating node status, will retry" err="error getting node \"demo-master-0\": Unauthorized"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:99] "Unable to register node with API server" err="Unauthorized" node="demo-master-0"'}
    - {name: 4.12 and 4.13, log: kubelet, text: "E0305 10:20:07.482139    2210 controller.go:144] failed to ensure lease exists, will retry in 7s, error: Unauthorized"}
    - {name: 4.14 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 controller.go:145] "Failed to ensure lease exists, will retry" err="Unauthorized" interval="7s"'}
  quiet:
    - {name: an API server starts, log: kubelet, text: *refused, from: 40s}
