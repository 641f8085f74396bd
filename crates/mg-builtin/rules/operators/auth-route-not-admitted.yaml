id: auth-route-not-admitted
severity: warning
role: symptom
title: "No router has admitted the {name} route"
brief: "the {name} route not admitted"
component: Networking / router
match:
  - in: [conditions/ClusterOperator/authentication, conditions/ClusterOperator/console]
    any: &wordings
      - "is not available at canonical host"
      - "no admitted ingress for route "
      - "no ingress for host "
      - "route status does not have host address"
      - "status does not have a host address"
      - "status does not have a valid host address"
      - "console route is not admitted"
    for: 10m
  - {in: authentication-operator, any: *wordings, subject: {kind: ClusterOperator, name: authentication}, supporting: true}
  - {in: console-operator, any: *wordings, subject: {kind: ClusterOperator, name: console}, supporting: true}
group_by: [name]
needs: routes
caused_by:
  - {rule: machine-no-node}
causes:
  - {rule: install-init-timeout}
explanation: >-
  A route gets its address when a running router accepts it, and none has. No request has been made
  yet, so DNS and the load balancer are not to blame. Most often the routers have no worker to run on.
next_steps:
  - "Check the routers: `oc get pods -n openshift-ingress -o wide`"
  - "Check that no selector shuts the route out: `oc get ingresscontroller default -n openshift-ingress-operator -o yaml`"
settled_by: The router pods and the workers.
sources:
  - https://github.com/okd-project/okd/issues/342
  - https://github.com/openshift/installer/issues/4730
tests:
  fires:
    - condition: ClusterOperator/authentication Degraded=True
      text: &waiting "OAuthServerDeploymentDegraded: waiting for the oauth-openshift route to contain an admitted ingress: no admitted ingress for route oauth-openshift in namespace openshift-authentication"
      title: No router has admitted the authentication route
    - {condition: ClusterOperator/authentication Degraded=True, text: "RouteStatusDegraded: route is not available at canonical host oauth-openshift.apps.demo.example.test: []"}
    - {condition: ClusterOperator/authentication Degraded=True, text: "OAuthClientsControllerDegraded: no ingress for host oauth-openshift.apps.demo.example.test in route oauth-openshift in namespace openshift-authentication"}
    - {condition: ClusterOperator/authentication Degraded=True, text: "OAuthRouteCheckEndpointAccessibleControllerDegraded: route status does not have host address"}
    - {condition: ClusterOperator/authentication Degraded=True, text: 'OAuthServerRouteEndpointAccessibleControllerDegraded: route "openshift-authentication/oauth-openshift": status does not have a valid host address'}
    - {condition: ClusterOperator/console Degraded=True, text: "RouteHealthDegraded: console route is not admitted"}
  quiet:
    - {name: the routers are starting, condition: ClusterOperator/authentication Degraded=True, text: *waiting, from: 4m}
