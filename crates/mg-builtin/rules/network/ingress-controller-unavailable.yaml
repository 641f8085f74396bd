id: ingress-controller-unavailable
severity: warning
role: symptom
title: "Ingress controller {name} is unavailable: {error}"
brief: "ingress controller {name} down"
component: Networking / router
# ingress-unavailable covers the default one, which the platform itself needs.
match:
  kind: IngressController
  condition: Available=False
  when: object.metadata.name != 'default' && object.?spec.?replicas.orValue(1) != 0
  for: 10m
group_by: [name]
needs: routes
caused_by:
  - {rule: workers-missing}
explanation: >-
  This additional set of routers is not serving, so the routes that only it admits are down. The
  default routers, and with them sign-in and the console, do not depend on it.
next_steps:
  - "See why its routers do not run: `oc describe pods -n openshift-ingress -l ingresscontroller.operator.openshift.io/deployment-ingresscontroller={name}`"
settled_by: Its router pods, with their events and logs.
sources:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/status.go
tests:
  fires:
    - condition: IngressController/openshift-ingress-operator/partners Available=False
      text: &down "One or more status conditions indicate unavailable: DeploymentAvailable=False (DeploymentUnavailable: Deployment does not have minimum availability.)"
  quiet:
    - {name: just created, condition: IngressController/openshift-ingress-operator/partners Available=False, text: *down, from: 2m}
    - {condition: IngressController/openshift-ingress-operator/default Available=False, text: *down}
