id: auth-route-unreachable
severity: warning
role: symptom
title: "Operator {name} cannot reach its own route: {error}"
brief: "the {name} route unreachable"
component: Networking / router
match:
  - in: [conditions/ClusterOperator/authentication, conditions/ClusterOperator/console]
    any:
      - "OAuthServerRouteEndpointAccessibleControllerDegraded: <error>"
      - "OAuthServerRouteEndpointAccessibleControllerAvailable: <error>"
      - "OAuthRouteCheckEndpointAccessibleControllerDegraded: <error>"
      - "OAuthRouteCheckEndpointAccessibleControllerAvailable: <error>"
      - "failed to GET route (<url>): <error>"
      - "failed to GET route: <error>"
    # The same controllers also report a route that was never tried.
    with: ["https://", "failed to GET route"]
    for: 5m
  - in: authentication-operator
    any: ["RouteEndpointAccessibleController reconciliation failed", "RouteCheckEndpointAccessibleController reconciliation failed"]
    subject: {kind: ClusterOperator, name: authentication}
    supporting: true
group_by: [name]
needs: [egress, name-resolution, routes]
explanation: >-
  The operator tests its route as a user would, so users probably cannot sign in either. An unknown
  host points to the wildcard DNS record; a refusal, a timeout or EOF to the load balancer or the
  routers; and a certificate error to the ingress certificate.
next_steps:
  - "Check ingress first: `oc get clusteroperator ingress` and `oc get pods -n openshift-ingress -o wide`"
  - "Request the route's address from a pod and from outside, and compare: `oc get route -n openshift-{name}`"
settled_by: The router pods, the wildcard DNS record, and the back ends of the ingress load balancer.
sources:
  - https://github.com/openshift/cluster-authentication-operator/issues/209
  - https://github.com/openshift/console-operator/blob/main/pkg/console/controllers/healthcheck/controller.go
tests:
  fires:
    - condition: ClusterOperator/authentication Degraded=True
      reason: OAuthServerRouteEndpointAccessibleController_SyncError
      text: &eof 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.demo.example.test/healthz": EOF'
      title: 'Operator authentication cannot reach its own route: Get "https://oauth-openshift.apps.demo.example.test/healthz": EOF'
    - {condition: ClusterOperator/authentication Available=False, text: 'OAuthRouteCheckEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.demo.example.test/healthz": context deadline exceeded'}
    - {condition: ClusterOperator/console Degraded=True, text: 'RouteHealthDegraded: failed to GET route (https://console.apps.demo.example.test/health): Get "https://console.apps.demo.example.test/health": EOF'}
    - {condition: ClusterOperator/authentication Degraded=True, text: "RouteHealthDegraded: failed to GET route: dial tcp 198.51.100.7:443: connect: connection refused"}
  quiet:
    - {name: a blip, condition: ClusterOperator/authentication Degraded=True, text: *eof, from: 1m}
    - {name: never tried, condition: ClusterOperator/authentication Degraded=True, text: 'OAuthServerRouteEndpointAccessibleControllerDegraded: route "openshift-authentication/oauth-openshift": status does not have a host address'}
