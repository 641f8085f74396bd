id: ingress-unavailable
severity: critical
role: symptom
title: "Ingress is {state}: {error}"
brief: "routers {state}"
component: Networking / router
match:
  - {kind: ClusterOperator, condition: Available=False, when: "object.metadata.name == 'ingress'", set: {state: "'unavailable'"}, for: 3m}
  - kind: IngressController
    condition: Available=False
    when: object.metadata.name == 'default'
    subject: &ingress {kind: ClusterOperator, name: ingress}
    set: {state: "'unavailable'"}
    for: 3m
  - in: conditions/ClusterOperator/authentication
    any: ["none are schedulable or ready for ingress pods"]
    subject: *ingress
    set: {state: unavailable, error: no node is ready to run a router}
    for: 3m
  # One router of two may still serve. Other rules name a failing canary, balancer or record.
  - &degraded
    in: [conditions/ClusterOperator/ingress, conditions/IngressController/default]
    any: ["Some pods are not scheduled:", 'Pod "<router>" cannot be scheduled: ']
    subject: *ingress
    set: {state: degraded, error: its routers cannot be scheduled}
    for: 10m
    severity: warning
  - <<: *degraded
    any:
      - "Deployment does not have minimum availability"
      - "Not all ingress controllers are available"
      - "Some ingresscontrollers are degraded"
      - "of replicas are available"
    unless: ["^Progressing=True"]
    set: {state: degraded, error: too few routers are running}
  - <<: *degraded
    any: ["One or more other status conditions indicate a degraded state: <error>"]
    unless: ["CanaryChecksSucceeding=False", "LoadBalancerReady=False", "DNSReady=False"]
    set: {state: degraded}
  # An older pasted table has no message.
  - kind: ClusterOperator
    condition: Available=False
    when: object.metadata.name == 'ingress' && item.?message.orValue('') == ''
    set: {error: "'no router is serving'"}
    supporting: true
breaks: [ingress, routes]
caused_by:
  - {rule: kcm-node-status-unknown}
  - {rule: machine-failed-phase}
  - {rule: scheduler-unschedulable, in: [openshift-ingress]}
  - {rule: kubelet-crashloop, in: [openshift-ingress]}
  - {rule: kubelet-image-pull-backoff, in: [openshift-ingress]}
explanation: >-
  The default routers carry every route, including those of sign-in and the console. They run on
  workers, so this usually shows that workers are missing or not Ready, not that ingress itself is
  at fault.
next_steps:
  - "Count the Ready workers: `oc get nodes -l node-role.kubernetes.io/worker`"
  - "See why the routers do not run: `oc describe pods -n openshift-ingress`"
settled_by: The Nodes, Machines and CSRs, and the router pods with their events.
sources:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/ingress/status.go
  - https://github.com/openshift/cluster-authentication-operator/tree/master/pkg/controllers/ingressnodesavailable
tests:
  fires:
    - condition: ClusterOperator/ingress Available=False
      reason: IngressUnavailable
      text: &down 'The "default" ingress controller reports Available=False: IngressControllerUnavailable: One or more status conditions indicate unavailable: DeploymentAvailable=False (DeploymentUnavailable: The deployment has Available status condition set to False (reason: MinimumReplicasUnavailable) with message: Deployment does not have minimum availability.)'
      title: "Ingress is unavailable: too few routers are running"
      severity: critical
    - {condition: ClusterOperator/ingress Available=False, reason: IngressUnavailable, text: Not all ingress controllers are available., severity: critical}
    - {condition: ClusterOperator/ingress Degraded=True, reason: IngressControllersDegraded, text: "Some ingresscontrollers are degraded: default"}
    - condition: ClusterOperator/ingress Degraded=True
      reason: IngressDegraded
      text: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled: Pod "router-default-5d8f7c9b6-x2x9q" cannot be scheduled: 0/3 nodes are available: 3 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn''t tolerate. Make sure you have sufficient worker nodes.)'
      severity: warning
    - condition: ClusterOperator/ingress Degraded=True
      text: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: DeploymentReplicasAllAvailable=False (DeploymentReplicasNotAvailable: 1/2 of replicas are available)'
      title: "Ingress is degraded: too few routers are running"
    - condition: IngressController/openshift-ingress-operator/default Available=False
      text: "One or more status conditions indicate unavailable: DeploymentAvailable=False (DeploymentUnavailable: Deployment does not have minimum availability.)"
      severity: critical
    - condition: ClusterOperator/authentication Available=False
      reason: ReadyIngressNodes_NoReadyIngressNodes
      text: "ReadyIngressNodesAvailable: Authentication requires functional ingress which requires at least one schedulable and ready node. Got 0 worker nodes, 3 master nodes, 0 custom target nodes (none are schedulable or ready for ingress pods)."
      title: "Ingress is unavailable: no node is ready to run a router"
  quiet:
    - {name: a blip, condition: ClusterOperator/ingress Available=False, text: *down, from: 1m}
    - name: only the canary fails
      condition: ClusterOperator/ingress Degraded=True
      text: "One or more other status conditions indicate a degraded state: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)"
