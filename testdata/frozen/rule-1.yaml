# Format 1, with every key in use.
format: 1
id: frozen-sample
severity: warning
role: wrapper
scope: platform
title: "Store {store|unknown} is slow: {error}"
brief: a slow store
component: "{operator_component}"
match:
  - in: [openshift-demo/widget, events/Pod, conditions/ClusterOperator/demo, containers]
    any: ['store "<store>" is slow: <error>', "re:store (?<store>[a-z]+) lags"]
    with: ["took <took>"]
    unless: ["^expected"]
    capture: ["shard <shard>"]
    where: [took > 1s]
    measure: took
    only_if: cluster.nodes >= size(cluster.readyNodes)
    set: {tier: hot}
    subject: pod
    at_least: 3
    within: 5m
    for: 1m
    distinct: {of: minute, at_least: 2}
    severity: critical
  - kind: Pod
    namespace: openshift-demo
    each: status.containerStatuses
    when: item.?restartCount.orValue(0) > 3 && conditions.Ready != 'True' && !cluster.installing && quantity('1Ki') > 1.0
    since: object.metadata.creationTimestamp
    until: item.lastState.terminated.finishedAt
    evidence: restartCount
    last_words: true
    subject: {kind: Store, namespace: "{namespace}", name: "{name}"}
  - {kind: ClusterOperator, condition: Degraded=True, supporting: true}
  - {analyzer: host-stall, supporting: true}
group_by: [store]
resolved_when: {quiet_for: 5m, never_by_quiet: false, seen: ['store "<store>" is quick again'], healthy: true}
signals:
  compaction: {in: widget, any: ["compacting the store"], unless: [skipped]}
caused_by: [{rule: host-stalled, same: node, within: 5m, outlasts: true}]
causes: [{rule: "operator-*", in: [console]}]
breaks: storage
planned: false
explanation: "{count} requests in {duration} took up to {worst} (median {median}, p99 {p99})."
next_steps: ["`oc logs -n {namespace} {pod} -c {container}`"]
settled_by: The disk's latency on {node}.
sources: [https://example.test/stores]
tests:
  fires:
    - name: slow
      log: openshift-demo/widget
      text: 'E0305 10:20:07.482139       1 store.go:41] took 2s; store "alpha" is slow: the disk is busy'
      node: demo-master-1
      previous: false
      from: 30m
      until: 0s
      every: 30s
      files: {version: demo}
      objects: [{kind: Node, metadata: {name: demo-master-1, creationTimestamp: $now-1h}}]
      and:
        - {event: Pod/openshift-demo/other-$n, reason: Started, text: Started}
        - {condition: Node/demo-master-1 Ready=True}
        - {waiting: openshift-demo/other/app, reason: PodInitializing}
      title: "Store alpha is slow: the disk is busy"
      state: active
      severity: critical
  quiet:
    - {log: openshift-demo/widget, text: 'took 200ms; store "alpha" is slow: the disk is busy'}
