id: storage-attachment-failed
severity: warning
role: wrapper
scope: workload
title: "Volume {volume|of a pod} cannot be {action} {node}: {error}"
brief: a volume that cannot move
component: Storage
match:
  - kind: VolumeAttachment
    when: object.?status.?attachError.hasValue() && !object.status.?attached.orValue(false)
    since: object.metadata.creationTimestamp
    evidence: status.attachError.message
    set: {action: "'attached to'", error: object.status.attachError.message, node: object.spec.nodeName, volume: object.spec.source.persistentVolumeName}
    for: 5m
  - kind: VolumeAttachment
    when: object.?status.?detachError.hasValue()
    since: object.metadata.deletionTimestamp
    evidence: status.detachError.message
    set: {action: "'detached from'", error: object.status.detachError.message, node: object.spec.nodeName, volume: object.spec.source.persistentVolumeName}
    for: 5m
group_by: [action, error]
breaks: volumes
causes:
  - {rule: kcm-attach-failed, same: node}
  - {rule: kcm-multi-attach, same: volume}
explanation: >-
  The CSI driver asked the storage back end to move this volume and was refused. The pod that needs it
  cannot start until that works.
next_steps:
  - "Read the whole error: `oc describe volumeattachment {name}`"
  - Check the disk's state, and the node's limit on disks, in the storage back end.
sources:
  - https://kubernetes.io/docs/reference/kubernetes-api/config-and-storage-resources/volume-attachment-v1/
tests:
  fires:
    - objects:
        - &attachment
          kind: VolumeAttachment.storage.k8s.io
          metadata: {name: csi-3f1c, creationTimestamp: $now-1h}
          spec: {nodeName: demo-master-0, source: {persistentVolumeName: pvc-3f1c}}
          status: {attached: false, attachError: &error {message: "rpc error: code = NotFound desc = disk not found"}}
    - objects: [{<<: *attachment, status: {attached: true, detachError: *error}}]
  quiet:
    - {name: a first try, objects: [{<<: *attachment, metadata: {name: csi-3f1c, creationTimestamp: $now-20s}}]}
