id: storage-volume-failed
severity: warning
role: wrapper
scope: workload
title: "Volume {name} could not be reclaimed: {error}"
brief: failed volumes
component: Storage
match:
  kind: PersistentVolume
  when: object.?status.?phase.orValue('') == 'Failed'
  since: object.status.lastPhaseTransitionTime
  evidence: status.message
  set: {error: "object.status.?message.orValue('its phase is Failed')"}
explanation: >-
  Its claim is gone, and deleting or recycling the disk failed. The disk still takes up space, and the
  volume cannot be bound again.
next_steps:
  - "Read its events: `oc describe pv {name}`"
sources:
  - https://kubernetes.io/docs/concepts/storage/persistent-volumes/#reclaiming
tests:
  fires:
    - objects: [{kind: PersistentVolume, metadata: {name: pvc-3f1c}, status: {phase: Failed}}]
  quiet:
    - objects: [{kind: PersistentVolume, metadata: {name: pvc-3f1c}, status: {phase: Released}}]
