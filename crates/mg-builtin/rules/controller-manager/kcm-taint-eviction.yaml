id: kcm-taint-eviction
severity: warning
role: symptom
title: "Pods were evicted from a failed node: {subjects}"
brief: evicted pods
component: Node / Kubelet
match:
  in: [events/Pod, kube-controller-manager]
  any:
    - "Marking for deletion Pod <pod>"
    - "NoExecuteTaintManager is deleting Pod: <pod>"
    - "NoExecuteTaintManager is deleting pod"
    - '"Deleting pod" logger="taint-eviction-controller"'
    - '"Deleting pod" controller="taint-eviction-controller"'
  # From 4.20 the pod's uid follows its name.
  capture: ['re: pod="(?<pod>[^":]+)']
  subject: pod
resolved_when: {healthy: true, quiet_for: 5m}
causes:
  - {rule: kcm-multi-attach, same: owner, within: 10m, outlasts: true}
  - {rule: scheduler-unschedulable, same: owner}
explanation: >-
  Their node carried a NoExecute taint, usually not-ready or unreachable, for longer than these pods
  tolerate. The pods did nothing wrong. On a node that stays silent they remain Terminating, since
  no kubelet confirms their end.
next_steps:
  - "Find the tainted node: `oc get nodes -o custom-columns=Name:.metadata.name,Taints:.spec.taints`"
settled_by: The conditions and the kubelet journal of the node that the pods ran on.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/tainteviction/taint_eviction.go
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: TaintManagerEviction
      text: Marking for deletion Pod openshift-demo/widget-0
      title: &title "Pods were evicted from a failed node: widget-0"
    - {log: kube-controller-manager, text: "I0305 10:20:07.482139       1 taint_manager.go:106] NoExecuteTaintManager is deleting Pod: shop/widget-0", title: *title}
    - {name: 4.12 to 4.15, log: kube-controller-manager, text: 'I0305 10:20:07.482139       1 taint_manager.go:106] "NoExecuteTaintManager is deleting pod" pod="shop/widget-0"', title: *title}
    - name: 4.16 to 4.19
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 taint_eviction.go:111] "Deleting pod" logger="taint-eviction-controller" controller="taint-eviction-controller" pod="shop/widget-0"'
      title: *title
    - {log: kube-controller-manager, text: 'I0305 10:20:07.482139       1 taint_eviction.go:111] "Deleting pod" controller="taint-eviction-controller" pod="shop/widget-0"'}
    - name: from 4.20
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 taint_eviction.go:111] "Deleting pod" logger="taint-eviction-controller" controller="taint-eviction-controller" pod="shop/widget-0:7d1e"'
      title: "Pods were evicted from a failed node: widget-0"
  quiet:
    - {name: called off, event: Pod/shop/web-0, reason: TaintManagerEviction, text: Cancelling deletion of Pod shop/web-0}
    - name: a scale-down
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 controller_utils.go:608] "Deleting pod" logger="replicaset-controller" controller="web-7954488" pod="shop/web-7954488-2ht6p"'
