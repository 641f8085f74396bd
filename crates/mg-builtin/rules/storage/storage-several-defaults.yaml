id: storage-several-defaults
severity: info
title: "Several StorageClasses are the default: {subjects}"
brief: several default StorageClasses
component: Storage
match:
  - &defaults
    kind: StorageClass
    when: object.metadata.?annotations[?'storageclass.kubernetes.io/is-default-class'].orValue('') == 'true'
    distinct: {of: subject, at_least: 2}
  - <<: *defaults
    when: >-
      minorVersion(cluster.version) in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
      && object.metadata.?annotations[?'storageclass.kubernetes.io/is-default-class'].orValue('') == 'true'
    severity: warning
explanation: >-
  Up to OpenShift 4.12, a claim that names no class is then refused. Later releases give it the
  newest default class, which may not be the one intended.
next_steps:
  - "Changes the cluster: for all but one, `oc annotate storageclass {name} storageclass.kubernetes.io/is-default-class=false --overwrite`"
sources:
  - https://kubernetes.io/docs/concepts/storage/storage-classes/#default-storageclass
tests:
  fires:
    - objects:
        - &fast {kind: StorageClass.storage.k8s.io, metadata: {name: fast, annotations: &default {storageclass.kubernetes.io/is-default-class: "true"}}}
        - {kind: StorageClass.storage.k8s.io, metadata: {name: slow, annotations: *default}}
      title: "Several StorageClasses are the default: fast and slow"
  quiet:
    - objects: [*fast, {kind: StorageClass.storage.k8s.io, metadata: {name: slow}}]
