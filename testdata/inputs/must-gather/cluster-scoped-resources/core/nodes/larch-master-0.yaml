---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2024-03-01T08:05:00Z"
  labels:
    node-role.kubernetes.io/master: ""
  name: larch-master-0
  resourceVersion: "5120"
status:
  conditions:
  - lastHeartbeatTime: "2024-03-05T10:29:40Z"
    lastTransitionTime: "2024-03-01T08:10:00Z"
    reason: KubeletReady
    status: "True"
    type: Ready
