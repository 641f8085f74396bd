id: node-overcommitted
severity: warning
title: Pods on {node} request {percent}% of its allocatable {resource}
brief: an overcommitted node
component: Node / Kubelet
match: {analyzer: node-overcommitted}
causes:
  - {rule: kubelet-memory-pressure, same: node}
explanation: >-
  The scheduler never places more than fits, so the node has shrunk, its reserve has grown, or static
  pods were added. The kubelet will refuse or evict pods when they next start.
next_steps:
  - "Compare the requests with what is allocatable: `oc describe node {node}`"
sources:
  - https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/
tests:
  fires:
    - objects:
        - &small {kind: Node, metadata: {name: demo-worker-0}, status: {allocatable: {cpu: 1500m, memory: 4Gi}}}
        - &large
          kind: Pod
          metadata: {namespace: openshift-demo, name: widget-0}
          spec: {nodeName: demo-worker-0, containers: [{name: widget, resources: {requests: {memory: 6Gi}}}]}
      title: Pods on demo-worker-0 request 150% of its allocatable memory
  quiet:
    - objects: [*small, {<<: *large, status: {phase: Succeeded}}]
