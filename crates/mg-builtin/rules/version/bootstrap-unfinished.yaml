id: bootstrap-unfinished
severity: critical
role: symptom
title: Bootstrap never finished
brief: bootstrap unfinished
component: Installer / openshift-installer
match: {analyzer: bootstrap-unfinished, for: 45m}
caused_by:
  - {rule: "etcd-*"}
  - {rule: "operator-*", in: [etcd, kube-apiserver, kube-controller-manager, kube-scheduler, network]}
  - {rule: kubelet-node-not-ready}
  - {rule: kcm-node-status-unknown}
causes:
  - {rule: install-incomplete}
  - {rule: install-bootstrap-timeout}
explanation: >-
  The bootstrap host records when the permanent control plane has taken over, and it has not done
  so. The cluster may still depend on that host's API server and etcd member, so do not remove it.
next_steps:
  - "Collect the bootstrap host's logs: `openshift-install gather bootstrap`"
  - "See which control-plane operator is not up: `oc get clusteroperators etcd kube-apiserver kube-controller-manager kube-scheduler`"
settled_by: The bootkube journal of the bootstrap host.
sources:
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md
tests:
  fires:
    - objects:
        - &installing {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.18.1, startedTime: $now-2h}]}}
        - {kind: ConfigMap, metadata: {namespace: kube-system, name: bootstrap}, data: {status: progressing}}
    - objects: [*installing, {kind: ConfigMap, metadata: {namespace: kube-system, name: extension-apiserver-authentication}}]
  quiet:
    - objects: [*installing, {kind: ConfigMap, metadata: {namespace: kube-system, name: bootstrap}, data: {status: complete}}]
    - {name: not collected, objects: [*installing]}
