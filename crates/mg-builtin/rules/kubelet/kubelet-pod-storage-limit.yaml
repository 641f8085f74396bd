id: kubelet-pod-storage-limit
severity: warning
title: "{owner} is evicted for writing more than its own limit: {error}"
brief: "{owner} over its storage limit"
component: "{operator_component}"
match:
  - &evicted
    in: [events/Pod, conditions/Pod]
    any:
      - "exceeded its local ephemeral storage limit"
      - "ephemeral local storage usage exceeds the total limit of containers"
      - "Usage of EmptyDir volume <volume> exceeds the limit"
    capture: ["Evicted: <error>"]
    subject: pod
    distinct: {of: subject, at_least: 2}
    within: 1h
  # One eviction is minor.
  - {<<: *evicted, distinct: null, within: null, severity: info}
group_by: [namespace]
resolved_when: {quiet_for: 30m}
breaks: pods
explanation: >-
  The pod's logs, writable layers and emptyDirs outgrew a limit in its own spec. The node's disk need not
  be short of space, and each replacement is evicted in turn.
next_steps:
  - "See its limits and emptyDirs: `oc describe pod -n {namespace} {pod}`"
  - Find what it writes, then raise the limit or give it a persistent volume.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/eviction/helpers.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-$n, reason: Evicted, text: &total "Pod ephemeral local storage usage exceeds the total limit of containers 1Gi. "}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-$n, reason: Evicted, text: 'Container widget exceeded its local ephemeral storage limit "1Gi". '}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-$n, reason: Evicted, text: 'Usage of EmptyDir volume "cache" exceeds the limit "1Gi". '}
  quiet:
    - {name: once, event: Pod/openshift-demo/widget-0, reason: Evicted, text: *total, from: 0s}
