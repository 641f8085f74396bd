id: node-clock-skewed
severity: warning
title: The clock of {node} is about {offset} {direction}
brief: a skewed clock
component: RHCOS
match: {analyzer: clock-skew}
group_by: [node]
explanation: >-
  The latest times that this node wrote into its Lease and its containers' logs do not fit the time of
  the gather, while those of other nodes do. Certificates and tokens can then be refused as expired or
  as not yet valid. The times of its log lines are corrected in this report; those of its events are not.
next_steps:
  - "Check its time sources: `oc debug node/{node} -- chroot /host chronyc tracking`"
sources:
  - https://kubernetes.io/docs/reference/node/node-status/#heartbeats
tests:
  fires:
    - objects:
        - &right {kind: Lease, metadata: {namespace: kube-node-lease, name: demo-master-0}, spec: {renewTime: $now-5s}}
        - {kind: Lease, metadata: {namespace: kube-node-lease, name: demo-worker-0}, spec: {renewTime: $now+2h}}
      title: The clock of demo-worker-0 is about 2h ahead
    - name: its logs and its Lease end together, yet it is Ready and served them
      objects:
        - *right
        - &old {kind: Lease, metadata: {namespace: kube-node-lease, name: demo-worker-0}, spec: {renewTime: $now-40m}}
        - &ready {kind: Node, metadata: {name: demo-worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}
        - &pod {kind: Pod, metadata: {namespace: openshift-demo, name: widget-0}, spec: {nodeName: demo-worker-0}}
      files:
        namespaces/openshift-demo/pods/widget-0/widget/widget/logs/current.log: "$now-40m synced\n"
        namespaces/openshift-demo/pods/widget-0/proxy/proxy/logs/current.log: "$now-41m served\n"
      title: The clock of demo-worker-0 is about 40m behind
  quiet:
    - name: only its Lease is old
      objects: [*right, *old, *ready, *pod]
      files:
        namespaces/openshift-demo/pods/widget-0/widget/widget/logs/current.log: "$now-1m synced\n"
        namespaces/openshift-demo/pods/widget-0/proxy/proxy/logs/current.log: "$now-1m served\n"
