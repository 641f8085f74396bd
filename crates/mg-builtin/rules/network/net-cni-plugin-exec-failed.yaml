id: net-cni-plugin-exec-failed
severity: warning
title: The network plugin on {node|a node} cannot be run, or dies without an answer
brief: a failing CNI program
component: Networking / multus
match:
  - &silent {in: [events/Pod, kubelet, crio], any: ["netplugin failed with no error message"], at_least: 5, for: 5m}
  - {<<: *silent, any: ["fork/exec <path>: text file busy"], with: ["cni", "CNI", "netplugin"]}
group_by: [node]
resolved_when: {quiet_for: 5m}
breaks: pod-network
needs: [host, pod-network]
explanation: >-
  CRI-O runs a small program to connect each new pod. It is killed before it answers, as happens on
  a node that is short of memory, or its file is being rewritten by a network pod that keeps restarting.
next_steps:
  - "Check the node's memory: `oc adm top node {node}`"
  - "Look for restarts of its Multus pods: `oc get pods -n openshift-multus --field-selector spec.nodeName={node}`"
sources:
  - https://github.com/okd-project/okd/issues/603
  - https://github.com/okd-project/okd/issues/271
tests:
  fires:
    - {event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: &silence "Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_widget-0_openshift-demo_3f1c_0(9a2e): netplugin failed with no error message"}
    - {log: crio, text: 'time="2025-03-05 10:20:07.482139000Z" level=error msg="Error adding network: netplugin failed: fork/exec /var/lib/cni/bin/multus: text file busy"'}
  quiet:
    - {name: while a plugin is replaced, event: Pod/shop/web-$n, reason: FailedCreatePodSandBox, text: *silence, from: 1m}
