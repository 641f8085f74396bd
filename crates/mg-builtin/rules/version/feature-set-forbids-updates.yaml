id: feature-set-forbids-updates
severity: info
title: Feature set {feature_set} forbids updates
component: config-operator
match:
  kind: FeatureGate.config.openshift.io
  when: object.?spec.?featureSet.orValue('').endsWith('NoUpgrade')
  evidence: spec.featureSet
  set: {feature_set: object.spec.featureSet}
explanation: >-
  This feature set turns on unsupported features and cannot be turned off again. The cluster can
  never move to another minor version.
next_steps:
  - "See which features it enables: `oc get featuregate cluster -o yaml`"
sources:
  - https://github.com/openshift/api/blob/master/config/v1/types_feature.go
tests:
  fires:
    - objects: [{kind: FeatureGate.config.openshift.io, metadata: {name: cluster}, spec: {featureSet: TechPreviewNoUpgrade}}]
      title: Feature set TechPreviewNoUpgrade forbids updates
  quiet:
    - objects: [{kind: FeatureGate.config.openshift.io, metadata: {name: cluster}, spec: {}}]
