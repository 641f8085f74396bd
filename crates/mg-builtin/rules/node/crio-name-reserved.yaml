id: crio-name-reserved
severity: warning
title: CRI-O on {node} is too slow to create containers
brief: slow container creation
component: Node / CRI-O
match:
  # A few are usual after a boot, when every pod starts at once.
  - &slow
    in: [events/Pod, containers, kubelet, crio]
    any:
      - "name is reserved"
      - "error reserving ctr name k8s_<container>_<pod>_<namespace>_"
      - "error reserving pod name k8s_<pod>_<namespace>_"
      - "ubelet may be retrying requests that are timing out in CRI-O due to system load"
    capture: ["Currently at stage <stage>: ", "ctr name k8s_<container>_<pod>_<namespace>_", "pod name k8s_<pod>_<namespace>_"]
    subject: pod
    distinct: {of: subject, at_least: 3}
    for: 3m
  - {<<: *slow, distinct: {of: minute, at_least: 3}, for: 9m}
group_by: [node]
resolved_when: {quiet_for: 6m}
breaks: runtime
needs: [host, runtime]
explanation: >-
  This is no conflict of names. The kubelet timed out and asked again while CRI-O was still working on
  its first request, at the stage of {stage|creation}. A stage about storage or volumes points to the disk, and one
  about the network to the network plugin.
next_steps:
  - "See at which stage it waits: `oc adm node-logs {node} -u crio --grep 'at stage'`"
  - "Check the load: `oc adm top node {node}`"
sources:
  - https://github.com/cri-o/cri-o/blob/main/server/utils.go
  - https://github.com/cri-o/cri-o/blob/main/internal/lib/container_server.go
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: Failed
      text: &load "Error: kubelet may be retrying requests that are timing out in CRI-O due to system load. Currently at stage container volume configuration: context deadline exceeded: error reserving ctr name k8s_widget_widget-0_openshift-demo_3f1c_0 for id 9be2: name is reserved"
    - {name: 4.12 to 5.0, log: crio, from: 5m, every: 5s, text: 'time="2025-03-05T10:20:07Z" level=warning msg="error reserving pod name k8s_widget-$n_openshift-demo_3f1c_0 for id 9be2: name is reserved"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kuberuntime_sandbox.go:72] "Failed to create sandbox for pod" err="rpc error: code = Unknown desc = Kubelet may be retrying requests that are timing out in CRI-O due to system load: context deadline exceeded" pod="openshift-demo/widget-0"'}
    - {waiting: openshift-demo/widget-0/widget, reason: CreateContainerError, text: "error reserving ctr name k8s_widget_widget-0_openshift-demo_3f1c_0 for id 9be2: name is reserved", and: [{event: Pod/openshift-demo/widget-0, reason: Failed, text: *load}]}
  quiet:
    - {name: after a boot, event: Pod/openshift-demo/widget-$n, reason: Failed, text: "Error: name is reserved", from: 1m}
