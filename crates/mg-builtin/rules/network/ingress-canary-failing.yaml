id: ingress-canary-failing
severity: warning
role: wrapper
title: "Requests to the default routers do not get through: {error}"
brief: a broken ingress path
component: Networking / router
match:
  - in: [conditions/ClusterOperator/ingress, conditions/IngressController]
    any: ["Canary route checks for the default ingress controller are failing"]
    capture: &details ["error sending canary HTTP <request>: <error>"]
    subject: &ingress {kind: ClusterOperator, name: ingress}
  - in: [conditions/ClusterOperator/ingress, conditions/IngressController]
    any: *details
    subject: *ingress
    supporting: true
  # It checks once a minute, and fails for a while whenever a balancer or its record is new.
  - {in: ingress-operator, any: ["error performing canary route check"], capture: *details, subject: *ingress, distinct: {of: minute, at_least: 9}, within: 12m}
resolved_when: {quiet_for: 4m}
breaks: routes
needs: routes
caused_by:
  - {rule: kcm-load-balancer-failed, in: [openshift-ingress]}
  - {rule: generic-dns-failure, in: [ingress, authentication, console, openshift-ingress-operator]}
explanation: >-
  The ingress operator requests a test route the way a user would, through the wildcard DNS record,
  the load balancer and a router. That keeps failing. If the routers are Ready, the record or the
  balancer is at fault.
next_steps:
  - "Take the test route's name and resolve it from a pod: `oc get route canary -n openshift-ingress-canary`"
  - "Check that the balancer sends ports 80 and 443 to the routers' nodes: `oc get pods -n openshift-ingress -o wide`"
sources:
  - https://github.com/openshift/cluster-ingress-operator/tree/master/pkg/operator/controller/canary
tests:
  fires:
    - condition: ClusterOperator/ingress Degraded=True
      reason: IngressDegraded
      text: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)'
    - log: openshift-ingress-operator/ingress-operator
      text: &dns '2025-03-05T10:20:07.482Z ERROR operator.canary_controller wait/wait.go:155 error performing canary route check {"error": "error sending canary HTTP request: DNS error: dial tcp: lookup canary.apps.demo.example.test on 172.30.0.10:53: no such host"}'
    - log: openshift-ingress-operator/ingress-operator
      text: '2025-03-05T10:20:07.482Z ERROR operator.canary_controller wait/wait.go:155 error performing canary route check {"error": "error sending canary HTTP Request: Timeout: context deadline exceeded"}'
  quiet:
    - {name: now and then, log: openshift-ingress-operator/ingress-operator, text: *dns, every: 7m}
