id: kubelet-rejects-clients
severity: warning
title: "The kubelet on {node} turns its clients away: {error}"
brief: "{node} refusing the API server"
component: Node / Kubelet
match:
  in: kubelet
  any: ['"Unable to authenticate the request due to an error" err="verifying certificate <serial> failed: <error>']
  subject: node
  # Signers rotate, and a kubelet may get the new bundle a little after its clients.
  distinct: {of: minute, at_least: 4}
  within: 10m
group_by: [node]
resolved_when: {quiet_for: 10m}
explanation: >-
  The kubelet does not accept the certificate that a client shows on port 10250. Its clients are the API
  server and monitoring, so logs, exec, port forwarding and metrics fail for this node, while it stays
  Ready. Its file of client authorities is stale or wrong, or the client's certificate has expired.
next_steps:
  - "Compare the node's authorities with the cluster's: `ssh core@{node} cat /etc/kubernetes/kubelet-ca.crt`"
  - "See whether the node has its latest machine config: `oc describe node {node}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/server/server.go
tests:
  fires:
    - name: Kubernetes 1.34
      log: kubelet
      text: &stranger 'E0305 10:20:07.482139    2210 server.go:329] "Unable to authenticate the request due to an error" err="verifying certificate SN=7, SKID=, AKID=7A:FE failed: x509: certificate signed by unknown authority"'
      title: "The kubelet on demo-master-0 turns its clients away: x509: certificate signed by unknown authority"
  quiet:
    - {name: during a rotation, log: kubelet, text: *stranger, from: 2m}
