id: unknown-error
severity: warning
role: generic
title: "{source} reports: {error}"
brief: an error that no rule knows
component: "{operator_component}"
match: {analyzer: unknown-errors}
group_by: [owner, reporter, error]
# The kubelet waits up to five minutes before it starts a container again.
resolved_when: {quiet_for: 6m}
breaks: pods
explanation: >-
  No rule knows this error. It is reported because it is the most telling one on the way to
  something that is damaged, or in lines that someone chose.
next_steps:
  - Read the lines before the first occurrence, which often name what the program was working on.
  - Search the bug tracker and the program's source for the fixed words of the error.
sources:
  - https://kubernetes.io/docs/tasks/debug/debug-cluster/
tests:
  fires:
    - name: beneath an operator that only says that it waits
      log: openshift-dns-operator/dns-operator
      text: E0305 10:20:07.482139       1 widget.go:41] the widget pool has no spare sprocket
      from: 32m
      and:
        - {condition: ClusterOperator/dns Degraded=True, text: timed out waiting for the condition, from: 30m}
      title: "dns-operator reports: the widget pool has no spare sprocket"
  quiet:
    - name: beneath a healthy operator
      log: openshift-dns-operator/dns-operator
      text: E0305 10:20:07.482139       1 widget.go:41] the widget pool has no spare sprocket
      and:
        - {condition: ClusterOperator/dns Degraded=False}
    - name: it began after the damage
      log: openshift-dns-operator/dns-operator
      text: E0305 10:20:07.482139       1 widget.go:41] the widget pool has no spare sprocket
      from: 15m
      and:
        - {condition: ClusterOperator/dns Degraded=True, text: timed out waiting for the condition, from: 30m}
