id: kcm-conversion-webhook-failed
severity: warning
# One type that cannot be listed holds up the whole cluster's controllers.
scope: platform
title: "The conversion webhook for {resource} fails: {error}"
brief: a failing conversion webhook
component: kube-apiserver
match:
  in: [logs, events, conditions]
  any: ["conversion webhook for <version>, Kind=<resource> failed: "]
  capture: ["https://<service>.<service_namespace>.svc", '?timeout=<timeout>": <error>', "Kind=<converted> failed: <error>"]
  subject: {kind: Service, namespace: "{service_namespace}", name: "{service}"}
  for: 8m
group_by: [resource]
resolved_when: {quiet_for: 3m}
breaks: aggregated-apis
caused_by:
  - {rule: kubelet-crashloop, same: namespace}
  - {rule: generic-x509-unknown-authority, same: namespace}
explanation: >-
  Stored {resource} objects must be converted between versions by a webhook that does not answer, so
  they cannot be listed. The deletion of namespaces and quota accounting wait for that list, and
  before 4.19 all garbage collection does too.
next_steps:
  - "See what backs the webhook's Service: `oc get endpoints,pods -n {service_namespace|NAMESPACE}`"
  - "Changes the cluster: restore it, or remove the CustomResourceDefinition if its product was uninstalled. That deletes every {resource}."
sources:
  - https://github.com/kubernetes/kubernetes/issues/110720
  - https://github.com/projectsveltos/addon-controller/issues/1054
tests:
  fires:
    - &cacher
      log: kube-apiserver
      text: 'E0305 10:20:07.482139       1 cacher.go:479] cacher (gadgets.example.test): unexpected ListAndWatch error: failed to list example.test/v1alpha1, Kind=Gadget: conversion webhook for example.test/v1, Kind=Gadget failed: Post "https://gate.policy.svc:443/convert?timeout=30s": service "gate" not found'
      title: 'The conversion webhook for Gadget fails: service "gate" not found'
    - log: kube-controller-manager
      text: 'W0305 10:20:07.482139       1 reflector.go:539] failed to list *v1.PartialObjectMetadata: conversion webhook for example.test/v1, Kind=Gadget failed: Post "https://gate.policy.svc:443/convert?timeout=30s": no endpoints available for service "gate"'
    - name: not yet for long
      log: kube-apiserver
      text: 'E0305 10:20:07.482139       1 cacher.go:478] cacher (widgets.example.test): unexpected ListAndWatch error: failed to list example.test/v2, Kind=Widget: conversion webhook for example.test/v1, Kind=Widget failed: Post "https://convert.widgets.svc:443/?timeout=30s": no endpoints available for service "convert"; reinitializing...'
      from: 4m
      severity: info
  quiet:
    - {<<: *cacher, name: while its operator is updated, from: 2m}
