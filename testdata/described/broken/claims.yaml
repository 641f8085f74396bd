apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2026-12-25T17:12:26Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: store
    namespace: shop
    resourceVersion: "386"
    uid: 44bc6d6a-b6a2-407f-a51b-d5e01f736387
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: fast
    volumeMode: Filesystem
  status:
    phase: Pending
kind: List
metadata:
  resourceVersion: ""
