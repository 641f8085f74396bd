id: kubelet-stalled
severity: critical
title: The kubelet on {node} froze for {silence}
brief: a frozen kubelet
component: Node / Kubelet
match:
  analyzer: kubelet-stall
group_by: [node]
signals:
  heartbeat-missed:
    in: kube-controller-manager
    any:
      - "node <node> hasn't been updated for <waited>. Last Ready is: "
      - 're:Node hasn.t been updated".* node="(?<node>[^"]+)" duration="(?<waited>[^"]+)" nodeConditionType="Ready"'
    # It is repeated every five seconds, with the condition that the first one set.
    unless: ["Status:Unknown", '"status":"Unknown"']
  container-list-stale:
    in: kubelet
    any: ["pleg was last seen active <elapsed> ago"]
  kubelet-ended:
    in: kubelet
    any: ["kubelet.service: ", "Stopped Kubernetes Kubelet", "Stopped kubelet.service"]
breaks: kubelet
needs: host
causes:
  - {rule: kubelet-pleg-unhealthy, same: node}
  - {rule: kubelet-runtime-down, same: node}
  - {rule: kubelet-housekeeping-slow, same: node}
  - {rule: kubelet-node-not-ready, same: node}
  - {rule: kubelet-lease-failed, same: node}
explanation: >-
  The kubelet wrote nothing for {silence}: {reason}. One that is cut off from the API, or whose runtime
  hangs, says so, so this one was not running. If other logs of its node went on, the kubelet alone was
  stopped, starved or blocked on the disk. What it says on waking of the runtime and of PLEG is an effect.
next_steps:
  - "Look for blocked tasks and memory pressure at that time: `oc adm node-logs {node} --grep 'blocked for|lockup|oom'`"
  - "Compare the node's other logs: `mg-analyze logs --merge --node {node} --from INPUT`"
  - "See what is reserved for the system's services: `oc debug node/{node} -- chroot /host cat /etc/node-sizing.env`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/pleg/generic.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/nodelifecycle/node_lifecycle_controller.go
tests:
  fires:
    - name: 4.14 to 5.0
      <<: &before {log: kubelet, text: &work 'I0305 10:20:07.482139    2210 kubelet.go:2453] "SyncLoop UPDATE" source="api" pods=["shop/web-0"]', until: 20m}
      and:
        - &after {log: kubelet, text: *work, from: 10m}
        - &missed
          log: kube-controller-manager
          node: demo-master-1
          text: 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:952] "Node hasn''t been updated" node="demo-master-0" duration="50s" nodeConditionType="Ready" currentCondition="&NodeCondition{Type:Ready,Status:True,}"'
          from: 14m10s
          until: 14m10s
      title: The kubelet on demo-master-0 froze for 5m
      state: resolved
    - name: 4.12 and 4.13
      <<: *before
      and:
        - *after
        - {<<: *missed, text: "I0305 10:20:07.482139       1 node_lifecycle_controller.go:1092] node demo-master-0 hasn't been updated for 40.01s. Last Ready is: &NodeCondition{Type:Ready,Status:True,}"}
      state: resolved
    - name: only an event is left
      <<: *before
      and: [*after, &event {event: Node/demo-master-0, reason: NodeNotReady, text: "Node demo-master-0 status is now: NodeNotReady", from: 14m, until: 14m}]
      state: resolved
    - name: it says on waking how long it was gone
      <<: *before
      and:
        - &waking {log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2452] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 6m0.7s ago; threshold is 3m0s"', from: 10m, until: 10m}
      title: The kubelet on demo-master-0 froze for 6m
      state: resolved
    - name: it has not woken, and its host runs on
      <<: *before
      and:
        - *missed
        - &unknown {condition: Node/demo-master-0 Ready=Unknown, reason: NodeStatusUnknown, text: Kubelet stopped posting node status., from: 14m}
        - &host {log: openshift-demo/widget, text: "I0305 10:20:07.482139       1 sync.go:77] synced"}
      title: The kubelet on demo-master-0 froze for 15m
  quiet:
    - {<<: *before, name: idle, and: [*after]}
    - name: its runtime hangs, and it complains in time
      <<: *before
      and: [{<<: *waking, text: 'E0305 10:20:07.482139    2210 kubelet.go:2452] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 3m0.7s ago; threshold is 3m0s"'}]
    - name: the controller loses sight of all nodes
      <<: *before
      and: [*after, *event, {<<: *event, event: Node/demo-worker-$n}]
    - {<<: *before, name: its host may be off, and: [*missed, *unknown]}
    - name: it was stopped
      <<: *before
      and: [*missed, *unknown, *host, {log: kubelet, text: Stopped Kubernetes Kubelet., from: 15m, until: 15m}]
