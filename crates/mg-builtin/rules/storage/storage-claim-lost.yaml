id: storage-claim-lost
severity: warning
title: Claim {namespace}/{name} has lost its volume
brief: a lost volume
component: Storage
match:
  kind: PersistentVolumeClaim
  when: object.?status.?phase.orValue('') == 'Lost'
  evidence: status.phase
  set: {volume: object.spec.volumeName}
group_by: [namespace]
causes:
  - {rule: scheduler-unschedulable, same: namespace}
explanation: >-
  The PersistentVolume that it was bound to was deleted or given to another claim. The disk itself may
  still exist, but no pod can mount it through this claim.
next_steps:
  - "Look for the volume: `oc get pv {volume}`"
  - Before you delete the claim, find the disk in the storage back end.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/persistentvolume/pv_controller.go
tests:
  fires:
    - objects: [{kind: PersistentVolumeClaim, metadata: &data {namespace: openshift-demo, name: data}, spec: {volumeName: pvc-3f1c}, status: {phase: Lost}}]
  quiet:
    - objects: [{kind: PersistentVolumeClaim, metadata: *data, status: {phase: Bound}}]
