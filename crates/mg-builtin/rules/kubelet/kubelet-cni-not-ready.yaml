id: kubelet-cni-not-ready
severity: critical
title: No pod network on {nodes}, for lack of a CNI configuration
brief: no pod network
component: Networking / cluster-network-operator
match:
  # The network pods need a minute or two after a boot, and more on a new or updating node.
  - kind: Node
    condition: Ready=False
    when: >-
      item.?message.orValue('').contains('NetworkPluginNotReady') && !object.?spec.?unschedulable.orValue(false)
      && now - timestamp(object.metadata.?creationTimestamp.orValue('2000-01-01T00:00:00Z')) > duration('10m')
    for: 3m
  - in: conditions/Node
    any: &cni
      - "ontainer runtime network not ready"
      - "NetworkPluginNotReady"
      - "CNI configuration file in <dir>. Has your network provider started?"
    for: 15m
  # An operator lists several nodes on one line, each with its own reason.
  - in: conditions/ClusterOperator
    any: ['re:node "(?<node>[^"]+)" not ready since [^"(]+ because KubeletNotReady \([^"]*NetworkPluginNotReady']
    subject: node
    for: 10m
  - {in: kubelet, any: *cni, unless: ["Error syncing pod"], for: 9m, severity: warning}
  - {in: [events/Pod, events/Node], any: ["network is not ready"], subject: node, for: 9m, severity: warning}
resolved_when:
  quiet_for: 5m
  seen: ['event="NodeReady"', "Recording NodeReady event", "status is now: NodeReady"]
breaks: [nodes, network-rollout, pod-network]
needs: pod-network
caused_by:
  - {rule: kubelet-cloud-uninitialized, same: node}
  - {rule: kubelet-crashloop, in: [openshift-network-operator]}
  - {rule: kubelet-image-pull-backoff, in: [openshift-network-operator]}
causes:
  - {rule: operator-master-not-ready}
explanation: >-
  The network plugin writes its configuration once its pod on the node works. Until then the node
  is NotReady and can start only host-network pods. If every node has this, suspect the network
  operator; if only some do, the network pods on those.
next_steps:
  - "Find the network pod that fails there: `oc get pods -A -o wide --field-selector spec.nodeName={node} | grep -E 'ovn|sdn|multus'`"
  - "Read what the network operator waits for: `oc describe clusteroperator network`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go
  - https://github.com/cri-o/cri-o/blob/main/server/runtime_status.go
tests:
  fires:
    - condition: Node/demo-master-0 Ready=False
      reason: KubeletNotReady
      text: &ready "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?"
      severity: critical
    - name: the second node in an operator's message
      condition: ClusterOperator/etcd Degraded=True
      text: >-
        NodeControllerDegraded: The master nodes not ready: node "demo-master-1" not ready since 2025-03-05 10:20:07 +0000 UTC because
        NodeStatusUnknown (Kubelet stopped posting node status.), node "demo-master-2" not ready since 2025-03-05 10:20:07 +0000 UTC because
        KubeletNotReady (container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error)
      title: No pod network on demo-master-2, for lack of a CNI configuration
    - log: kubelet
      text: &line 'E0305 10:20:07.482139    2210 kubelet.go:2183] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?"'
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: NetworkNotReady, text: "network is not ready: container runtime network not ready: NetworkReady=false"}
    - {name: 4.18 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2916] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?"'}
  quiet:
    - {name: after a boot, log: kubelet, text: *line, from: 3m}
    - name: a new node
      condition: Node/demo-worker-0 Ready=False
      text: *ready
      from: 5m
      objects: [{kind: Node, metadata: {name: demo-worker-0, creationTimestamp: $now-5m}}]
