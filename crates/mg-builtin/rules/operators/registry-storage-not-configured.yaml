id: registry-storage-not-configured
severity: warning
title: "The image registry has no usable storage: {error}"
brief: no registry storage
component: Image Registry
match:
  in: conditions/ClusterOperator/image-registry
  any: ["storage backend not configured", "StorageNotConfigured", "does not contain the necessary access modes"]
explanation: >-
  The registry is switched on, but it has been given no storage, or a claim that its replicas cannot
  share. It does not start, so builds and pushes fail, and an install or update waits for it.
next_steps:
  - "See its storage and replicas: `oc get configs.imageregistry.operator.openshift.io cluster -o yaml`"
  - "Changes the cluster: set spec.storage there, or set spec.managementState to Removed if no registry is wanted."
sources:
  - https://github.com/openshift/cluster-image-registry-operator/blob/master/pkg/storage/storage.go
  - https://github.com/openshift/cluster-image-registry-operator/blob/master/pkg/storage/pvc/pvc.go
tests:
  fires:
    - {condition: ClusterOperator/image-registry Degraded=True, reason: StorageNotConfigured, text: "Degraded: storage backend not configured"}
    - {condition: ClusterOperator/image-registry Progressing=True, reason: Error, text: "Progressing: Unable to apply resources: unable to sync storage configuration: PVC image-registry-storage does not contain the necessary access modes: ReadWriteMany"}
  quiet:
    - {condition: ClusterOperator/image-registry Available=True, reason: Removed, text: "Available: The registry is removed"}
