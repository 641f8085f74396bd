id: olm-resolution-failed
severity: warning
role: wrapper
scope: workload
title: "Add-on subscriptions cannot be resolved: {error}"
brief: subscriptions unresolved
component: OLM
match:
  # A catalog is briefly away whenever its pod is replaced.
  - in: conditions/Subscription
    any: &wordings
      - "constraints not satisfiable: <error>"
      - "error using catalogsource <catalog>: <error>"
    for: 15m
  - {in: catalog-operator, any: *wordings, distinct: {of: minute, at_least: 8}, within: 15m}
resolved_when: {quiet_for: 5m}
needs: egress
caused_by:
  - {rule: kubelet-image-pull-backoff, in: [openshift-marketplace]}
explanation: >-
  No set of versions satisfies the Subscriptions of a namespace, or a catalog that they could use
  does not answer. They are resolved together, so none of them installs or updates; add-ons that
  already run are not affected.
next_steps:
  - "Check the catalogs: `oc get catalogsources,pods -n openshift-marketplace`"
  - "Look for a wrong channel, or a version that no Subscription owns: `oc get subscriptions.operators.coreos.com,csv -A`"
sources:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/solver/solve.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/cache/cache.go
known_issues:
  - id: OPRUN-3267
    url: https://issues.redhat.com/browse/OPRUN-3267
    summary: Add-ons cannot be updated, and can be reported as failed when they are not.
    fixed_in: [4.15.11]
    affects_from: [4.15.0]
tests:
  fires:
    - condition: Subscription/openshift-demo/widget ResolutionFailed=True
      reason: ErrorPreventedResolution
      text: &away "error using catalogsource openshift-marketplace/widgets: error encountered while listing bundles: rpc error: code = Unavailable desc = connection error"
    - condition: Subscription/shop/widget ResolutionFailed=True
      text: "constraints not satisfiable: no operators found in channel fast of package widget in the catalog referenced by subscription widget"
    - log: openshift-operator-lifecycle-manager/catalog-operator
      text: 'E0305 10:20:07.482139       1 queueinformer_operator.go:319] sync "shop" failed: constraints not satisfiable: subscription widget exists'
  quiet:
    - {name: a catalog restarts, condition: Subscription/shop/widget ResolutionFailed=True, text: *away, from: 2m}
