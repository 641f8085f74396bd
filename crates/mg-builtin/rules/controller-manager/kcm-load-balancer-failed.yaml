id: kcm-load-balancer-failed
severity: critical
role: wrapper
title: "No working {lack} for {subject}: {error}"
brief: a failed load balancer
component: Cloud Compute / Cloud Controller Manager
match:
  - &failed
    in: [events/Service, conditions/IngressController, conditions/ClusterOperator/ingress]
    any:
      - "failed to ensure load balancer: "
      - "Error syncing load balancer: "
      - "TooManyLoadBalancers: Exceeded quota of account"
    unless: ["here are no available nodes for LoadBalancer"]
    capture: [&ensure "failed to ensure load balancer: <error>", &sync "Error syncing load balancer: <error>"]
    set: {lack: load balancer}
  - &logged
    <<: *failed
    in: [kube-controller-manager, "*cloud-controller-manager"]
    capture:
      - 're:message="Error syncing load balancer: (?:failed to ensure load balancer: )?(?<error>.*)"'
      - *ensure
      - *sync
      - 'object="<namespace>/<service>"'
      - 'service="<namespace>/<service>"'
      - "rror processing service <namespace>/<service> "
      - 'Kind:"Service", Namespace:"<namespace>", Name:"<service>"'
    subject: {kind: Service, namespace: "{namespace}", name: "{service}"}
  # Hosts come and go, and one failed update is retried.
  - {<<: *failed, in: events/Service, any: ["Error updating load balancer with new hosts <hosts>: <error>"], at_least: 5, for: 10m, severity: warning}
  - &empty
    in: [events/Service, conditions/IngressController, conditions/ClusterOperator/ingress]
    any: ["here are no available nodes for LoadBalancer"]
    unless: []
    set: {lack: load balancer back ends, error: no node is available}
  - {<<: [*empty, *logged], in: [kube-controller-manager, "*cloud-controller-manager"]}
group_by: [lack]
resolved_when:
  quiet_for: 30m
  # A balancer without back ends is "ensured" too. The capture keeps that line from resolving it.
  seen: ["re:Ensured (?<lack>load balancer)", "Updated load balancer with new hosts", "Deleted load balancer"]
needs: cloud-api
caused_by:
  - {rule: machine-no-node}
causes:
  - {rule: ingress-lb-or-dns-not-ready}
  - {rule: ingress-canary-failing}
explanation: >-
  The cloud's load balancer for this Service could not be set up, or has no node to send traffic
  to. Its pods can be healthy and still unreachable. For the router's Service, that takes down the
  console and logins.
next_steps:
  - "Read the Service's events: `oc describe service {name} -n {namespace}`"
  - "For a cloud error, check the quota, the permissions and the subnet tags that it names."
  - "For missing back ends, check that nodes are Ready and not excluded: `oc get nodes -L node.kubernetes.io/exclude-from-external-load-balancers`"
sources:
  - https://github.com/kubernetes/cloud-provider/blob/master/controllers/service/controller.go
  - https://github.com/openshift/hive/blob/master/pkg/controller/clusterprovision/installlogmonitor_test.go
known_issues:
  - id: OCPCLOUD-2409
    url: https://issues.redhat.com/browse/OCPCLOUD-2409
    summary: On a cluster installed before 4.9, new nodes are not added to load balancers.
    fixed_in: [4.14.10]
    affects_from: [4.14.0]
    platform: [Azure]
tests:
  fires:
    - &event
      event: Service/openshift-ingress/router-default
      reason: SyncLoadBalancerFailed
      text: "Error syncing load balancer: failed to ensure load balancer: TooManyLoadBalancers: Exceeded quota of account 000000000000"
      title: "No working load balancer for router-default: TooManyLoadBalancers: Exceeded quota of account 000000000000"
      severity: critical
    - log: kube-controller-manager
      text: "E0305 10:20:07.482139       1 controller.go:310] error processing service openshift-ingress/router-default (will retry): failed to ensure load balancer: could not find any suitable subnets for creating the ELB"
      title: "No working load balancer for router-default: could not find any suitable subnets for creating the ELB"
    - log: cloud-controller-manager
      text: 'I0305 10:20:07.482139       1 event.go:389] "Event occurred" object="shop/web" fieldPath="" kind="Service" apiVersion="v1" type="Warning" reason="SyncLoadBalancerFailed" message="Error syncing load balancer: failed to check if load balancer exists before cleanup: access denied"'
      severity: warning
    - condition: ClusterOperator/ingress Degraded=True
      reason: IngressDegraded
      text: "LoadBalancerReady=False (SyncLoadBalancerFailed: The service-controller component is reporting SyncLoadBalancerFailed events like: Error syncing load balancer: failed to ensure load balancer: access denied"
    - {event: Service/openshift-ingress/router-default, reason: UnAvailableLoadBalancer, text: There are no available nodes for LoadBalancer}
    - name: ensured, but without back ends
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 event.go:291] "Event occurred" object="openshift-ingress/router-default" kind="Service" apiVersion="v1" type="Warning" reason="UnAvailableLoadBalancer" message="There are no available nodes for LoadBalancer"'
      until: 5m
      and: [&ensured {event: Service/openshift-ingress/router-default, reason: EnsuredLoadBalancer, text: Ensured load balancer, from: 4m, until: 4m}]
      title: "No working load balancer back ends for router-default: no node is available"
    - {<<: *event, name: a retry worked, until: 5m, and: [*ensured], state: resolved}
    - name: its hosts cannot be changed
      event: Service/openshift-ingress/router-default
      reason: UpdateLoadBalancerFailed
      text: "Error updating load balancer with new hosts [demo-worker-0]: access denied"
      title: "No working load balancer for router-default: access denied"
  quiet:
    - *ensured
