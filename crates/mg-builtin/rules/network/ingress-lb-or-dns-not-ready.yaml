id: ingress-lb-or-dns-not-ready
severity: warning
role: wrapper
title: "The routers have no {missing}: {error}"
brief: "no ingress {missing}"
component: Networking / router
match:
  - &waiting
    in: [conditions/IngressController, conditions/ClusterOperator/ingress]
    any: ["is reporting SyncLoadBalancerFailed events like: <error>", "The LoadBalancer service is pending"]
    set: {missing: load balancer}
    # A cloud takes some minutes to build either.
    for: 8m
  - {<<: *waiting, any: ["The record failed to provision in some zones: <error>"], set: {missing: DNS record}}
group_by: [missing]
breaks: routes
needs: cloud-credentials
causes:
  - {rule: generic-dns-failure, in: [ingress, authentication, console, openshift-ingress-operator]}
explanation: >-
  The cloud has not created the load balancer in front of the routers, or the wildcard record that
  points to it. Routes cannot be reached from outside, however well the routers run.
next_steps:
  - "Read the cloud's answer about the balancer: `oc describe services -n openshift-ingress`"
  - "And about the record: `oc get dnsrecords -n openshift-ingress-operator -o yaml`"
sources:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/resources/status/status.go
tests:
  fires:
    - condition: &balancer IngressController/openshift-ingress-operator/default LoadBalancerReady=False
      reason: SyncLoadBalancerFailed
      text: "The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: no suitable subnet"
    - {condition: *balancer, reason: LoadBalancerPending, text: The LoadBalancer service is pending, title: "The routers have no load balancer: The LoadBalancer service is pending"}
    - {condition: IngressController/openshift-ingress-operator/default DNSReady=False, reason: FailedZones, text: "The record failed to provision in some zones: [{Z0DEMO map[]}]"}
  quiet:
    - {name: being built, condition: *balancer, text: The LoadBalancer service is pending, from: 3m}
