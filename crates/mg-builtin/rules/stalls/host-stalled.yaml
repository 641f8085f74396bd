id: host-stalled
severity: critical
title: Node {node} froze for {silence}
brief: "{node} frozen"
component: Node / Kubelet
match:
  analyzer: host-stall
group_by: [node]
resolved_when: {quiet_for: 1h}
breaks: host
caused_by:
  - {rule: kernel-soft-lockup, same: node, within: 5m}
  - {rule: kernel-hung-task, same: node, within: 5m}
causes:
  - {rule: machine-controller-stalled, same: node, outlasts: true}
  - {rule: kcm-leader-lost, same: node, within: 2m}
  - {rule: kcm-node-status-unknown, same: node, within: 5m, outlasts: true}
  - {rule: kubelet-node-not-ready, same: node, within: 5m, outlasts: true}
  - {rule: machine-cloud-endpoint-unreachable, same: node, within: 10m, outlasts: true}
  - {rule: workers-missing, same: node, outlasts: true}
  - {rule: "*", same: node}
explanation: >-
  The logs on {node} fell silent at once: {reason}. Programs do not pause together by chance, so
  the host was starved of CPU, memory or disk, or its virtual machine was paused. Errors that its
  pods logged around that time are effects, and their components are not at fault.
next_steps:
  - Check CPU steal, disk latency and pause events for {node} in the cloud's or hypervisor's metrics.
  - "Look for hung tasks and memory kills: `oc adm node-logs {node} --grep 'blocked for|lockup|oom'`"
  - "Read all its logs around the silence: `mg-analyze logs --merge --node {node} --from INPUT`"
sources:
  - https://github.com/Azure/ARO-HCP/pull/6040
  - https://github.com/Azure/AKS/issues/102
tests:
  fires:
    - log: &pods openshift-demo/worker-$n/app
      text: &line "I0305 10:20:07.482139       1 sync.go:77] synced"
      every: 2s
      from: 40m
      until: 25m
      and: [{log: *pods, text: *line, every: 2s, from: 21m}]
      title: Node demo-master-0 froze for 4m
      state: resolved
    - name: too young for a baseline, but its kubelet was missed
      log: *pods
      text: *line
      every: 2s
      from: 27m
      until: 25m
      and:
        - {log: *pods, text: *line, every: 2s, from: 21m, until: 19m}
        - {log: kubelet, text: *line, from: 25m, until: 25m}
        - {log: kubelet, text: *line, from: 21m, until: 21m}
        - {event: Node/demo-master-0, reason: NodeNotReady, text: "Node demo-master-0 status is now: NodeNotReady", from: 24m, until: 24m}
      state: resolved
  quiet:
    - name: a node with one log
      log: &pod openshift-demo/app
      text: *line
      from: 40m
      until: 25m
      and: [{log: *pod, text: *line, from: 21m}]
    - name: a node whose logs speak only every few minutes
      log: *pods
      text: *line
      every: 150s
