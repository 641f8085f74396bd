id: object-condition-failing
severity: warning
role: wrapper
title: "{kind} {name} has {condition}: {error}"
brief: "{kind} {name} failing"
component: "{operator_component}"
match:
  # Whatever an operator manages is not ready for a while after each change.
  {analyzer: failing-conditions, for: 10m}
group_by: [subject]
explanation: >-
  The controller of this {kind} says in its conditions that it does not work. No rule knows more
  of this condition, so its message is the best lead.
next_steps:
  - "Read its conditions and events: `oc describe {kind} {name} -n {namespace|default}`"
sources:
  - https://github.com/kubernetes/community/blob/master/contributors/devel/sig-architecture/api-conventions.md#typical-status-properties
tests:
  fires:
    - condition: Widget.example.test/shop/main Degraded=True
      text: the widget pool has no spare sprocket
      title: "Widget main has Degraded=True: the widget pool has no spare sprocket"
    - condition: Node/demo-worker-0 KernelDeadlock=True
      text: task sprocket:7 blocked for more than 120 seconds
  quiet:
    - condition: Widget.example.test/shop/main Degraded=False
      text: the widget pool has no spare sprocket
    - condition: Widget.example.test/shop/main Ready=False
      text: waiting for the first sprocket
      from: 2m
