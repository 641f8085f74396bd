id: kubelet-cri-reply-too-large
severity: critical
title: "CRI-O's list of containers on {node} is too large for the kubelet: {error}"
brief: too many containers to list
component: Node / CRI-O
match:
  - in: kubelet
    any: ["from runtime service failed", "GenericPLEG: Unable to retrieve pods"]
    with: ["message larger than max"]
    unless: [ExecSync]
    capture: ["grpc: <error>"]
    at_least: 5
    within: 10m
group_by: [node]
breaks: runtime
explanation: >-
  The kubelet takes replies of up to 16 MiB from CRI-O. The node has so many containers or sandboxes,
  usually dead ones, that their list is longer. The kubelet needs that list to remove them, so this
  does not pass by itself.
next_steps:
  - "See which pods left them behind: `ssh core@{node} 'sudo ls /var/log/pods'`"
  - "Count the containers: `ssh core@{node} 'sudo ls /var/lib/containers/storage/overlay-containers | wc -l'`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/cri-client/pkg/utils.go
  - https://github.com/kubernetes/kubernetes/issues/131407
tests:
  fires:
    - log: kubelet
      text: 'E0305 10:20:07.482139    2210 generic.go:238] "GenericPLEG: Unable to retrieve pods" err="rpc error: code = ResourceExhausted desc = grpc: received message larger than max (16797216 vs. 16777216)"'
      title: "CRI-O's list of containers on demo-master-0 is too large for the kubelet: received message larger than max (16797216 vs. 16777216)"
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 remote_runtime.go:277] "ListPodSandbox with filter from runtime service failed" err="rpc error: code = ResourceExhausted desc = grpc: trying to send message larger than max (16797216 vs. 16777216)"'}
  quiet:
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 remote_runtime.go:496] "ExecSync cmd from runtime service failed" err="rpc error: code = ResourceExhausted desc = grpc: received message larger than max (16797216 vs. 16777216)"'}
