id: pod-stuck-terminating
severity: warning
role: symptom
title: "Pods in {namespace} are stuck terminating: {subjects}"
brief: pods stuck terminating
component: Node / Kubelet
match:
  # The deletion time is the end of the grace period, however long that is.
  kind: Pod
  when: has(object.metadata.deletionTimestamp) && now > timestamp(object.metadata.deletionTimestamp)
  since: object.metadata.deletionTimestamp
  evidence: metadata.deletionTimestamp
  for: 10m
group_by: [node]
breaks: eviction
needs: [nodes, runtime, eviction]
causes:
  - {rule: kcm-namespace-stuck, same: namespace}
explanation: >-
  Its grace period is over and the pod is still there. Its kubelet is gone or cannot stop it, or a
  finalizer holds it. That blocks drains, and the replacement of a StatefulSet's pod.
next_steps:
  - "Look for finalizers: `oc get pod -n {namespace} {pod} -o jsonpath='{.metadata.finalizers}'`"
  - "See what the kubelet says of it: `oc adm node-logs {node} -u kubelet --grep {pod}`"
settled_by: The kubelet and CRI-O journals of {node|its node}.
sources:
  - https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#pod-termination
tests:
  fires:
    - objects: [{kind: Pod, metadata: {namespace: openshift-demo, name: widget-0, deletionTimestamp: $now-40m}, spec: {nodeName: demo-master-0}}]
      title: "Pods in openshift-demo are stuck terminating: widget-0"
  quiet:
    - name: a long grace period
      objects: [{kind: Pod, metadata: {namespace: openshift-demo, name: widget-0, deletionTimestamp: $now+40m}}]
