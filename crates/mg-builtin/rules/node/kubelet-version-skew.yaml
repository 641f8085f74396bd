id: kubelet-version-skew
severity: info
title: The kubelet of {nodes} is at {version}, and the control plane at {expected}
brief: kubelet version skew
component: Machine Config Operator
match:
  # Two versions behind is how an update with paused worker pools is meant to go.
  - {analyzer: kubelet-skew}
  - {analyzer: kubelet-skew, where: behind > 2, severity: warning}
  - {analyzer: kubelet-skew, where: ahead > 0, severity: warning}
caused_by:
  - {rule: mco-pool-paused}
  - {rule: mco-pool-not-ready}
explanation: >-
  A kubelet may be up to two minor versions older than the control plane, and never newer. A node that
  lags missed an update, mostly because its pool is paused or degraded, and it can block the next.
next_steps:
  - "See which pool is behind: `oc get machineconfigpools`"
sources:
  - https://kubernetes.io/releases/version-skew-policy/
tests:
  fires:
    - objects:
        - &master
          kind: Node
          metadata: {name: demo-master-0, labels: {node-role.kubernetes.io/master: ""}}
          status: {nodeInfo: {kubeletVersion: v1.31.1}}
        - {kind: Node, metadata: {name: demo-worker-0}, status: {nodeInfo: {kubeletVersion: v1.17.1}}}
      title: The kubelet of demo-worker-0 is at v1.17.1, and the control plane at v1.31.1
      severity: warning
    - objects: [*master, {kind: Node, metadata: {name: demo-worker-0}, status: {nodeInfo: {kubeletVersion: v1.30.4}}}]
      severity: info
  quiet:
    - objects: [*master, {kind: Node, metadata: {name: demo-worker-0}, status: {nodeInfo: {kubeletVersion: v1.31.0}}}]
