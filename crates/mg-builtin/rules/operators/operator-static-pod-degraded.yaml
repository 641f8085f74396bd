id: operator-static-pod-degraded
severity: warning
role: symptom
title: "A static pod of {name} is not running: {error}"
brief: "a stopped {name} pod"
component: "{operator_component}"
match:
  - in: conditions/ClusterOperator
    any:
      - 'pod/<operand> container "<part>" is waiting: '
      - 'pod/<operand> container "<part>" is terminated: '
      - 'pod/<operand> container "<part>" started at <time> is still not ready'
      - 'StaticPodsDegraded: pods "<operand>" not found'
      - "Missing operand on node <node>"
      - "Missing PodIP in operand <operand> on node <node>"
      - "static pod lifecycle failure"
      - "missing required resources: "
    with: ["^Degraded=True "]
    # All of these come and go while an install or a new revision rolls out.
    for: 15m
  # The message goes on with the end of the container's log, whose informational lines are no news.
  - {in: conditions/ClusterOperator, any: ["StaticPodsDegraded: I0", "StaticPodsDegraded: I1"], supporting: true}
group_by: [name]
needs: nodes
causes:
  - {rule: auth-well-known-not-ready}
explanation: >-
  One control-plane node has no working {name} pod, so there is less redundancy and a new revision
  cannot roll out. The operator sees only the result; the pod's own log, or that of its installer,
  says why.
next_steps:
  - "See the pods on each node: `oc get pods -n openshift-{name} -o wide`"
  - "Collect their logs, with the previous ones: `oc adm inspect clusteroperator/{name}`"
settled_by: The previous log of the failing container, and the log of the node's latest installer pod.
sources:
  - https://github.com/openshift/library-go/tree/master/pkg/operator/staticpod/controller
tests:
  fires:
    - condition: ClusterOperator/kube-apiserver Degraded=True
      reason: GuardController_SyncError
      text: &missing "GuardControllerDegraded: Missing operand on node demo-master-0"
      title: "A static pod of kube-apiserver is not running: Missing operand on node demo-master-0"
    - {condition: ClusterOperator/etcd Degraded=True, text: 'StaticPodsDegraded: pod/etcd-demo-master-0 container "etcd" is waiting: CrashLoopBackOff: back-off 5m0s restarting failed container=etcd'}
    - {condition: ClusterOperator/etcd Degraded=True, text: 'StaticPodsDegraded: pod/etcd-demo-master-0 container "etcd" is terminated: Error: exit status 1'}
    - {condition: ClusterOperator/kube-scheduler Degraded=True, text: 'MissingStaticPodControllerDegraded: static pod lifecycle failure - static pod: "openshift-kube-scheduler" in namespace: "openshift-kube-scheduler" for revision: 7 on node: "demo-master-0" didn''t show up, waited: 3m0s'}
    - {condition: ClusterOperator/etcd Degraded=True, text: "InstallerControllerDegraded: missing required resources: secrets: etcd-all-certs-9"}
  quiet:
    - {name: a rollout, condition: ClusterOperator/kube-apiserver Degraded=True, text: *missing, from: 5m}
