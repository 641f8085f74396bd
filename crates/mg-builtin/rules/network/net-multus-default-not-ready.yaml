id: net-multus-default-not-ready
severity: warning
role: symptom
title: Multus on {nodes|a node} waits for the default network
brief: the default network not ready
component: Networking / multus
match:
  # Usual for a few minutes after a boot, or after a network pod restarts.
  - in: events/Pod
    any: &wordings
      - "still waiting for readinessindicatorfile @ "
      - "PollImmediate error waiting for ReadinessIndicatorFile"
      - "error checking readinessindicatorfile on CNI DEL"
      - "failed to send CNI request: "
    at_least: 3
    for: 6m
  - {in: [crio, kubelet], any: *wordings, at_least: 5, for: 6m}
resolved_when: {quiet_for: 5m}
breaks: pod-network
needs: pod-network
caused_by:
  - {rule: net-rollout-stuck}
explanation: >-
  Multus passes each new pod on to the cluster's network plugin, which has not declared itself ready
  or does not answer on its socket. The fault is usually in that plugin's pod on the node.
next_steps:
  - "Check the node's network pods: `oc get pods -A --field-selector spec.nodeName={node} | grep -e ovnkube -e sdn -e multus`"
settled_by: The log of the ovnkube-node or sdn pod on {node}.
sources:
  - https://github.com/k8snetworkplumbingwg/multus-cni/blob/master/pkg/multus/multus.go
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: FailedCreatePodSandBox
      text: &waiting "Failed to create pod sandbox: Multus: [openshift-demo/widget-0/3f1c]: have you checked that your default network is ready? still waiting for readinessindicatorfile @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf"
    - {event: Pod/shop/web-0, reason: FailedCreatePodSandBox, text: "Failed to create pod sandbox: Multus: [shop/web-0]: PollImmediate error waiting for ReadinessIndicatorFile: timed out waiting for the condition"}
    - {log: crio, text: 'time="2025-03-05 10:20:07.482139000Z" level=error msg="Error adding network: failed to send CNI request: Post \"http://dummy/\": dial unix /var/run/ovn-kubernetes/cni//ovn-cni-server.sock: connect: connection refused"'}
    - {name: 4.18 to 4.22, event: Pod/openshift-demo/widget-0, reason: FailedKillPod, text: 'error killing pod: Multus: [openshift-demo/widget-0]: error checking readinessindicatorfile on CNI DEL @ /host/run/multus/cni/net.d/10-ovn-kubernetes.conf: permission denied'}
  quiet:
    - {name: after a boot, event: Pod/shop/web-$n, reason: FailedCreatePodSandBox, text: *waiting, from: 2m}
