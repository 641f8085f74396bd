---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2024-03-01T08:05:00Z"
  labels:
    node-role.kubernetes.io/worker: ""
  name: larch-worker-0
  resourceVersion: "5120"
status:
  conditions:
  - lastHeartbeatTime: "2024-03-05T09:39:20Z"
    lastTransitionTime: "2024-03-05T09:40:00Z"
    message: Kubelet stopped posting node status.
    reason: NodeStatusUnknown
    status: Unknown
    type: Ready
