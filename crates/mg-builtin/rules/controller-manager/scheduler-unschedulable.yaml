id: scheduler-unschedulable
severity: warning
role: wrapper
title: "No node fits {subjects}: {error}"
brief: unschedulable pods
component: "{operator_component}"
match:
  # Pods wait for some minutes in every install, drain and scale-up.
  - &unfit
    in: conditions/Pod
    any: ["PodScheduled=False Unschedulable", " nodes are available: "]
    capture:
      - "nodes are available: <error>. no new claims"
      - "nodes are available: <error>. preemption: "
      - "nodes are available: <error>"
    for: 10m
  - {<<: *unfit, in: events/Pod, any: ["FailedScheduling: 0/<total> nodes are available"], for: 15m}
  # The log also covers applications, of which a large cluster always has a few waiting.
  - {<<: *unfit, in: kube-scheduler, any: ["Unable to schedule pod; no fit; waiting"], subject: pod, for: 15m, severity: info}
group_by: [error]
resolved_when: {healthy: true}
breaks: pods
needs: room
explanation: >-
  The scheduler ruled out every node, and counts the nodes for each reason. The control-plane taint
  is expected among them; the other reasons are what to act on. If only control-plane nodes are
  counted, the workers never joined.
next_steps:
  - "Read the scheduler's reasons and what the pod asks for: `oc describe pod {pod} -n {namespace}`"
  - "Compare them with the nodes' taints and free resources: `oc describe nodes`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/types.go
tests:
  fires:
    - &pod
      condition: Pod/openshift-ingress/router-default-5d8f7c9b6-x2x9q PodScheduled=False
      reason: Unschedulable
      text: "0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling."
      title: "No node fits router-default-5d8f7c9b6-x2x9q: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }"
    - condition: Pod/shop/web-0 PodScheduled=False
      reason: Unschedulable
      text: "0/6 nodes are available: 1 Too many pods, 1 node(s) were unschedulable, 1 node(s) didn't match pod anti-affinity rules, 3 node(s) had volume node affinity conflict."
    - {condition: Pod/shop/web-0 PodScheduled=False, reason: Unschedulable, text: pod has unbound immediate PersistentVolumeClaims}
    - &event
      event: Pod/shop/web-0
      reason: FailedScheduling
      text: "0/6 nodes are available: 3 Insufficient cpu, 3 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate."
    - log: kube-scheduler
      text: 'I0305 10:20:07.482139       1 schedule_one.go:1077] "Unable to schedule pod; no fit; waiting" pod="shop/web-0" err="0/6 nodes are available: 6 Insufficient memory. preemption: 0/6 nodes are available: 6 No preemption victims found for incoming pod."'
      severity: info
    - {<<: *pod, name: still within the usual time, from: 3m, severity: info}
  quiet:
    - {<<: *event, name: during a drain, from: 4m}
