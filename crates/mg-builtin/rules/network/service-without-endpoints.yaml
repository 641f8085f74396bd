id: service-without-endpoints
severity: warning
role: symptom
title: "No ready pod backs {subjects} in {namespace}"
brief: "Service {name} without endpoints"
component: "{operator_component}"
match: {analyzer: empty-services, for: 15m}
group_by: [namespace]
needs: nodes
caused_by:
  - {rule: pod-stuck-creating, same: namespace}
explanation: >-
  This Service of the platform is meant to have pods, and none of them is ready. Every connection to
  it is refused, which its clients report as errors of their own.
next_steps:
  - "See what its pods wait for: `oc get endpoints,pods -n {namespace} -o wide`"
settled_by: The pods and events of namespace {namespace}.
sources:
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
tests:
  fires:
    - objects:
        - &service {kind: Service, metadata: &widget {namespace: openshift-demo, name: widget, creationTimestamp: $now-9h}, spec: {selector: &labels {app: widget}}}
        - &empty {kind: Endpoints, metadata: *widget}
        - {kind: Deployment, metadata: *widget, spec: {replicas: 1, selector: {matchLabels: *labels}}}
      title: No ready pod backs widget in openshift-demo
  quiet:
    - {name: its pods do not run on this cluster, objects: [*service, *empty]}
