id: route-not-admitted
severity: warning
role: symptom
title: "No router has admitted Route {namespace}/{name}: {reason|none has looked at it}"
brief: routes not admitted
component: Networking / router
match:
  kind: Route
  when: >-
    !has(object.synthesized) && !object.?status.?ingress.orValue([]).exists(router,
      router.?conditions.orValue([]).exists(c, c.type == 'Admitted' && c.status == 'True'))
  since: object.metadata.creationTimestamp
  evidence: spec.host
  set: {reason: "object.?status.?ingress[?0].?conditions[?0].?reason.orValue('')"}
  for: 10m
group_by: [reason]
needs: routes
caused_by:
  - {rule: workers-missing}
  - {rule: "operator-*", in: [ingress]}
explanation: >-
  A Route serves nothing until a router accepts it. Either a router refused it, for example because
  another Route has its host, or no running router selects it.
next_steps:
  - "Read what the routers said: `oc describe route -n {namespace} {name}`"
  - "Check that routers run: `oc get pods -n openshift-ingress`"
settled_by: The routers' pods and logs, and the selectors of the IngressControllers.
sources:
  - https://github.com/openshift/api/blob/master/route/v1/types.go
tests:
  fires:
    - objects: [&route {kind: Route, metadata: {namespace: openshift-demo, name: widget, creationTimestamp: $now-1h}, spec: {host: widget.apps.example.test}}]
    - objects: [{<<: *route, status: {ingress: [&refused {conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed}]}]}}]
      title: "No router has admitted Route openshift-demo/widget: HostAlreadyClaimed"
  quiet:
    - name: another router took it
      objects: [{<<: *route, status: {ingress: [*refused, {conditions: [{type: Admitted, status: "True"}]}]}}]
