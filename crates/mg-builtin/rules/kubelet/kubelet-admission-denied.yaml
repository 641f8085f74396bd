id: kubelet-admission-denied
severity: warning
title: "The kubelet on {node|a node} refuses {subjects}: {error}"
brief: pods refused by their node
component: Node / Kubelet
match:
  - &journal
    in: kubelet
    any: ['"Pod admission denied"', '"Predicate failed on Pod"', '"Failed to admit pod']
    # Pressure has rules of its own, and a node that shuts down is right to refuse.
    unless: ["The node had condition", nodeCondition=, "node is shutting down"]
    capture: [' message="<error>', ' err="<error>']
    subject: pod
    distinct: {of: minute, at_least: 3}
    within: 15m
  - &objects
    <<: *journal
    in: [events/Pod, conditions/Pod]
    any:
      - "Node didn't have enough resource: "
      - "UnexpectedAdmissionError: "
      - "TopologyAffinityError: "
      - "SMTAlignmentError: "
      - "SysctlForbidden: "
      - "VolumeAttachmentLimitExceeded: "
      - "Predicate NodeAffinity failed"
      - "Predicate NodePorts failed"
    capture: ["Pod was rejected: <error>", ": <error>"]
  # A controller replaces each refused pod at once, often on the same node.
  - {<<: *journal, distinct: {of: subject, at_least: 10}}
  - {<<: *objects, distinct: {of: subject, at_least: 10}}
  # The scheduler loses a race with a static pod now and then, and a reboot can refuse a few.
  - {<<: *journal, distinct: null, within: null, severity: info}
  - {<<: *objects, distinct: null, within: null, severity: info}
group_by: [node]
resolved_when: {quiet_for: 15m}
breaks: pods
causes:
  - {rule: kcm-daemon-pod-rejected, same: node}
explanation: >-
  The pod was bound to the node, but failed the kubelet's own checks, so it is marked Failed and never
  started. The scheduler knows nothing of NUMA alignment, unsafe sysctls or the health of devices, and
  is bypassed by a pod that sets nodeName, so its replacements can fail in the same way.
next_steps:
  - "Compare the pod's needs with the node: `oc describe pod -n {namespace} {pod}` and `oc describe node {node}`"
  - "Count the refused pods that pile up: `oc get pods -A --field-selector status.phase=Failed,spec.nodeName={node}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/lifecycle/predicate.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/allocation/allocation_manager.go
tests:
  fires:
    - name: 4.18 to 5.0
      log: kubelet
      text: &denied 'I0305 10:20:07.482139    2210 kubelet.go:2400] "Pod admission denied" podUID="3f1c" pod="openshift-demo/widget-0" reason="OutOfpods" message="Node didn''t have enough resource: pods, requested: 1, used: 250, capacity: 250"'
      severity: warning
      title: "The kubelet on demo-master-0 refuses widget-0: Node didn't have enough resource: pods, requested: 1, used: 250, capacity: 250"
    - {name: 4.12 to 5.0, log: kubelet, text: 'I0305 10:20:07.482139    2210 predicate.go:212] "Predicate failed on Pod" pod="openshift-demo/widget-0" err="Predicate NodeAffinity failed"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'I0305 10:20:07.482139    2210 predicate.go:129] "Failed to admit pod, unexpected error while attempting to recover from admission failure" pod="openshift-demo/widget-0" err="preemption: error finding a set of pods to preempt"'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-$n, reason: OutOfcpu, text: "Node didn't have enough resource: cpu, requested: 500, used: 3400, capacity: 3500", from: 1m, until: 1m}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: UnexpectedAdmissionError, text: "Allocate failed due to no healthy devices present; cannot allocate unhealthy devices example.test/gpu, which is unexpected"}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: TopologyAffinityError, text: Resources cannot be allocated with Topology locality}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: SMTAlignmentError, text: "SMT Alignment Error: requested 3 cpus not multiple cpus per core = 2"}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: SysctlForbidden, text: 'forbidden sysctl: "net.core.somaxconn" not allowlisted'}
    - {name: 4.18 to 5.0, event: Pod/openshift-demo/widget-0, reason: NodePorts, text: "Predicate NodePorts failed: node(s) didn't have free ports for the requested pod ports"}
    - {name: 4.21 to 5.0, event: Pod/openshift-demo/widget-0, reason: VolumeAttachmentLimitExceeded, text: "Node has reached its volume attachment limit, rejecting pod."}
    - {name: 4.12 to 4.17, event: Pod/openshift-demo/widget-0, reason: NodeAffinity, text: 'Predicate NodeAffinity failed'}
  quiet:
    - {name: one lost race, log: kubelet, text: *denied, from: 1m, until: 1m}
    - {log: kubelet, text: 'I0305 10:20:07.482139    2210 kubelet.go:2400] "Pod admission denied" podUID="3f1c" pod="openshift-demo/widget-0" reason="NodeShutdown" message="Pod was rejected as the node is shutting down."'}
