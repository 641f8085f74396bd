id: new-rule
severity: warning
title: "{reporter} cannot open the store {store}"
component: Unknown
match:
  in: [logs, events]
  any:
    - 'cannot open store "<store>": <error>'
  at_least: 3
  within: 5m
group_by: [store]
explanation: >-
  Say what happened and why it matters, in two or three sentences.
next_steps:
  - "Read the log: `oc logs -n {namespace} {pod}`"
tests:
  fires:
    - log: openshift-demo/widget
      text: 'E0305 10:20:07.482139       1 store.go:41] cannot open store "alpha": checksum mismatch'
      title: widget cannot open the store alpha
  quiet:
    - name: only once
      log: openshift-demo/widget
      text: 'E0305 10:20:07.482139       1 store.go:41] cannot open store "alpha": checksum mismatch'
      from: 1m
      until: 1m
