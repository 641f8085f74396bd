id: storage-provisioning-failed
severity: warning
role: wrapper
title: "No volume is provisioned for claim {namespace}/{name}: {error}"
brief: "no volume for {name}"
component: Storage
match:
  - {in: events/PersistentVolumeClaim, any: ["ProvisioningFailed: <error>"], at_least: 3, for: 5m}
  # No retry can help.
  - {in: events/PersistentVolumeClaim, any: ["ProvisioningFailed: <error>"], with: ['storageclass.storage.k8s.io "<class>" not found'], for: 2m}
  # Every claim waits for a moment.
  - in: events/PersistentVolumeClaim
    any:
      - "no persistent volumes available for this claim and no storage class is set"
      - "waiting for a volume to be created, either by external provisioner"
      - "Waiting for a volume to be created either by the external provisioner"
    at_least: 3
    for: 9m
  # Retries grow rare, so the claim says whether it goes on.
  - kind: PersistentVolumeClaim
    when: object.?status.?phase.orValue('') == 'Pending'
    since: object.metadata.?creationTimestamp.orValue('')
    evidence: status.phase
    supporting: true
group_by: [namespace]
resolved_when: {healthy: true, quiet_for: 15m}
needs: [cloud-credentials, cloud-api]
causes:
  - {rule: scheduler-unschedulable, same: namespace}
explanation: >-
  The claim stays Pending, and so does every pod that needs it. Either the storage driver refuses,
  or it is not running, or the claim names no storage class and the cluster has no default.
next_steps:
  - "Read the claim's events: `oc describe pvc -n {namespace} {name}`"
  - "Check the classes and their drivers: `oc get storageclass` and `oc get pods -n openshift-cluster-csi-drivers`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/persistentvolume/pv_controller.go
  - https://github.com/kubernetes-csi/external-provisioner
known_issues:
  - id: OSASINFRA-3500
    url: https://issues.redhat.com/browse/OSASINFRA-3500
    summary: Cinder volumes cannot be made if there are more compute zones than storage zones.
    fixed_in: [4.14.31, 4.15.19]
    affects_from: [4.14.29, 4.15.15]
    platform: [OpenStack]
tests:
  fires:
    - event: &claim PersistentVolumeClaim/openshift-demo/widget-data
      reason: ProvisioningFailed
      text: &refused 'failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = the pool is full'
    - {event: *claim, reason: FailedBinding, text: no persistent volumes available for this claim and no storage class is set}
    - {event: *claim, reason: ExternalProvisioning, text: 'waiting for a volume to be created, either by external provisioner "disk.example.test" or manually created by system administrator'}
    - {event: *claim, reason: ExternalProvisioning, text: "Waiting for a volume to be created either by the external provisioner 'disk.example.test' or manually by the system administrator."}
    - name: bound since
      event: *claim
      reason: ProvisioningFailed
      text: *refused
      until: 8m
      objects: [{kind: PersistentVolumeClaim, metadata: {namespace: openshift-demo, name: widget-data}, status: {phase: Bound}}]
      state: resolved
  quiet:
    - {event: *claim, reason: WaitForFirstConsumer, text: waiting for first consumer to be created before binding}
