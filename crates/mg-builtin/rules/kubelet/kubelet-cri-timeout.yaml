id: kubelet-cri-timeout
severity: warning
title: CRI-O on {node} is too slow to answer {call|the kubelet}
brief: CRI-O timeouts
component: Node / CRI-O
match:
  - in: kubelet
    any: ["from runtime service failed", "from image service failed"]
    with: [DeadlineExceeded]
    # A slow exec probe or registry says nothing about CRI-O.
    unless: [ExecSync, PullImage]
    capture: ['re:(?<call>[A-Z][A-Za-z]+) (with filter )?from (runtime|image) service failed']
    at_least: 5
    within: 10m
  - {in: kubelet, any: ["GenericPLEG: Unable to retrieve pods"], unless: ["code = Unavailable", "code = ResourceExhausted"], at_least: 5, within: 10m}
group_by: [node]
breaks: runtime
needs: [host, runtime]
caused_by:
  - {rule: net-ovn-port-binding-timeout, same: node}
causes:
  - {rule: crio-name-reserved, same: node}
explanation: >-
  CRI-O runs, but calls to it outlast the kubelet's deadline, so pods start and stop late. If only
  sandbox calls time out, the network plugin is the slow part. If listing does too, it is the disk or the CPU.
next_steps:
  - "See where CRI-O spends the time: `oc adm node-logs {node} -u crio --tail 200`"
  - "Check the load: `oc adm top node {node}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/cri-client/pkg/remote_runtime.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/pleg/generic.go
tests:
  fires:
    - log: kubelet
      text: 'E0305 10:20:07.482139    2210 remote_runtime.go:193] "RunPodSandbox from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"'
      title: CRI-O on demo-master-0 is too slow to answer RunPodSandbox
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 generic.go:238] "GenericPLEG: Unable to retrieve pods" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 log.go:32] "ListImages with filter from image service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"', title: CRI-O on demo-master-0 is too slow to answer ListImages}
  quiet:
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 remote_runtime.go:496] "ExecSync cmd from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"'}
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 remote_runtime.go:432] "ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = could not find container"'}
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 generic.go:238] "GenericPLEG: Unable to retrieve pods" err="rpc error: code = ResourceExhausted desc = grpc: received message larger than max (16797216 vs. 16777216)"'}
