id: storage-claim-pending
severity: warning
role: symptom
title: "Claims in {namespace} have no volume: {subjects}"
brief: claims without a volume
component: Storage
match:
  # A claim with a class that no provisioner was asked for waits for its first pod, which is normal.
  kind: PersistentVolumeClaim
  when: >-
    object.?status.?phase.orValue('') == 'Pending' && !has(object.synthesized) && (
      object.?spec.?storageClassName.orValue('') == '' || object.spec.?volumeName.orValue('') != ''
      || object.metadata.?annotations.orValue({}).exists(key, key.endsWith('/storage-provisioner') || key.endsWith('/selected-node')))
  since: object.metadata.creationTimestamp
  evidence: status.phase
  for: 10m
group_by: [namespace]
causes:
  - {rule: scheduler-unschedulable, same: namespace}
explanation: >-
  No volume was created for the claim, and no existing one fits. Pods that mount it cannot be
  scheduled.
next_steps:
  - "Read its events: `oc describe pvc -n {namespace} {name}`"
  - "Check that its class, or a default one, exists: `oc get storageclasses`"
settled_by: The claim's events, and the log of its CSI driver's controller.
sources:
  - https://kubernetes.io/docs/concepts/storage/persistent-volumes/#binding
tests:
  fires:
    - objects:
        - &claim {kind: PersistentVolumeClaim, metadata: {namespace: openshift-demo, name: data, creationTimestamp: $now-1h}, status: {phase: Pending}}
      title: "Claims in openshift-demo have no volume: data"
    - objects:
        - <<: *claim
          metadata: {namespace: openshift-demo, name: data, annotations: {volume.kubernetes.io/storage-provisioner: csi.example.test}}
          spec: {storageClassName: fast}
  quiet:
    - {name: it waits for its first pod, objects: [{<<: *claim, spec: {storageClassName: fast}}]}
