id: operator-scaled-to-zero
severity: warning
title: "{name} is scaled to zero"
brief: "{name} scaled to zero"
component: "{operator_component}"
match:
  kind: Deployment
  when: >-
    object.?spec.?replicas.orValue(1) == 0 && object.metadata.namespace.startsWith('openshift-')
    && (object.metadata.name in ['cluster-version-operator', 'machine-api-controllers']
      || object.metadata.name.endsWith('-operator')
        && 'include.release.openshift.io/self-managed-high-availability' in object.metadata.?annotations.orValue({}))
  evidence: spec.replicas
group_by: [subject]
breaks: pods
explanation: >-
  Somebody has stopped a part of the platform, usually to work around a problem. Its status stays as
  it last was, so it can read healthy while nothing is repaired, rotated or updated.
next_steps:
  - "Changes the cluster: once the reason is gone, `oc scale deployment {name} -n {namespace} --replicas 1`"
sources:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/dev/clusterversion.md
tests:
  fires:
    - objects: [{kind: Deployment, metadata: {namespace: openshift-cluster-version, name: cluster-version-operator}, spec: {replicas: 0}}]
      title: cluster-version-operator is scaled to zero
  quiet:
    - name: an application
      objects: [{kind: Deployment, metadata: {namespace: shop, name: basket-operator}, spec: {replicas: 0}}]
