id: container-restart-storm
severity: warning
role: symptom
title: "{count} unrelated containers crashed together"
brief: a restart storm
component: kube-apiserver
match:
  analyzer: container-crashes
  distinct: {of: owner, at_least: 8}
  within: 1m
resolved_when: {quiet_for: 1m}
needs: [api, host]
caused_by:
  - {rule: api-outage, within: 3m}
  - {rule: kcm-leader-lost, within: 2m}
  - {rule: etcd-request-timeout, within: 3m}
  - {rule: etcd-leader-churn, within: 3m}
explanation: >-
  Programs that have nothing to do with each other failed in the same minute, so the fault lay in
  something that they share: the API, etcd, the network or their node.
next_steps:
  - "See what happened just before: `mg-analyze timeline INPUT`"
settled_by: The previous logs of those containers, and the etcd and kube-apiserver logs of that minute.
sources:
  - https://github.com/kubernetes/client-go/blob/master/tools/leaderelection/leaderelection.go
tests:
  fires:
    - objects:
        - kind: Pod
          metadata: {namespace: openshift-demo-$n, name: operator}
          status: {containerStatuses: [{name: operator, restartCount: 1, lastState: {terminated: {exitCode: 1, finishedAt: $now-20m}}}]}
      title: 10 unrelated containers crashed together
      state: resolved
  quiet:
    - name: a reboot
      objects:
        - kind: Pod
          metadata: {namespace: openshift-demo-$n, name: operator}
          status: {containerStatuses: [{name: operator, restartCount: 1, lastState: {terminated: {exitCode: 255, reason: Unknown, finishedAt: $now-20m}}}]}
