id: kubelet-static-pod-refused
severity: critical
title: "The kubelet on {node} refuses the static pod {pod}: {error}"
brief: a refused static pod
component: Node / Kubelet
match:
  in: kubelet
  any: ['"Pod admission denied"']
  # Only a static pod has a hash for its UID.
  with: ['re:podUID="[0-9a-f]{32}"']
  unless: ["node is shutting down"]
  capture: [' message="<error>', 'pods=["<pod>"']
  subject: pod
group_by: [subject]
# It is said once, and tried again only when the manifest changes or the kubelet restarts.
resolved_when: {quiet_for: 1h, seen: ['re:"SyncLoop ADD" source="file"']}
causes:
  - {rule: operator-static-pod-degraded}
  - {rule: kubelet-admission-denied, same: node}
explanation: >-
  No scheduler checks a static pod, and nothing replaces one that the kubelet refuses. It may not appear
  in the API at all. Its manifest asks for more than the node can give, or for a port that is taken. An
  error about preemption means that evicting other pods would not free enough.
next_steps:
  - "Compare its requests with what is allocatable: `oc describe node {node}`"
  - "Read its manifest: `oc debug node/{node} -- chroot /host ls -l /etc/kubernetes/manifests`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/allocation/allocation_manager.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/config/common.go
tests:
  fires:
    - name: 4.18 to 5.0
      <<: &refused
        log: kubelet
        text: 'I0305 10:20:07.482139    2210 kubelet.go:2400] "Pod admission denied" podUID="5883e8084e1fb6ccc48622e308502f84" pod="openshift-etcd/etcd-demo-master-0" reason="NodePorts" message="Predicate NodePorts failed"'
        from: 20m
        until: 20m
      title: "The kubelet on demo-master-0 refuses the static pod etcd-demo-master-0: Predicate NodePorts failed"
    - name: a later manifest was admitted
      <<: *refused
      and: [{log: kubelet, text: 'I0305 10:20:07.482139    2210 kubelet.go:2421] "SyncLoop ADD" source="file" pods=["openshift-etcd/etcd-demo-master-0"]', from: 5m, until: 5m}]
      state: resolved
  quiet:
    - {name: an ordinary pod, log: kubelet, text: 'I0305 10:20:07.482139    2210 kubelet.go:2400] "Pod admission denied" podUID="3f1c0a52-7339-4397-a616-86fe73a80a06" pod="shop/web-0" reason="NodePorts" message="Predicate NodePorts failed"'}
