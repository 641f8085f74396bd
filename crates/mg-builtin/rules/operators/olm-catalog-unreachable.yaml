id: olm-catalog-unreachable
severity: warning
role: symptom
scope: workload
title: Catalog {name} does not answer
brief: "catalog {name} down"
component: OLM
match:
  - &down
    kind: CatalogSource
    when: >-
      object.?status.?connectionState.?lastObservedState.orValue('') == 'TRANSIENT_FAILURE'
      && !(object.metadata.name in ['redhat-operators', 'certified-operators', 'community-operators', 'redhat-marketplace'])
    since: object.status.connectionState.?lastConnect.orValue('')
    evidence: status.connectionState.lastObservedState
    set: {catalog: "object.metadata.namespace + '/' + object.metadata.name"}
    for: 10m
  # The default catalogs never answer on a disconnected cluster.
  - {<<: *down, when: "object.?status.?connectionState.?lastObservedState.orValue('') == 'TRANSIENT_FAILURE'", severity: info}
group_by: [name]
caused_by:
  - {rule: kubelet-image-pull-backoff, same: namespace}
  - {rule: kubelet-crashloop, same: namespace}
causes:
  - {rule: olm-resolution-failed, same: catalog}
explanation: >-
  The Operator Lifecycle Manager cannot connect to this catalog's pod. One dead catalog stops the
  installs and updates of every Subscription that can see it, even those that use another.
next_steps:
  - "Check its pod: `oc describe pods -n {namespace} -l olm.catalogSource={name}`"
settled_by: The catalog's pod, with its events and log.
sources:
  - https://olm.operatorframework.io/docs/troubleshooting/catalogsource/
tests:
  fires:
    - objects:
        - kind: CatalogSource
          metadata: &catalog {namespace: openshift-marketplace, name: widgets}
          status: &failing {connectionState: {lastObservedState: TRANSIENT_FAILURE, lastConnect: $now-1h}}
      title: Catalog widgets does not answer
      severity: warning
    - {objects: [{kind: CatalogSource, metadata: {namespace: openshift-marketplace, name: redhat-operators}, status: *failing}], severity: info}
  quiet:
    - name: its pod is being replaced
      objects: [{kind: CatalogSource, metadata: *catalog, status: {connectionState: {lastObservedState: TRANSIENT_FAILURE, lastConnect: $now-20s}}}]
