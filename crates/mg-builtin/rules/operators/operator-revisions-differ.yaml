id: operator-revisions-differ
severity: warning
role: symptom
title: "{name} runs revisions {revisions} on different nodes"
brief: "a held {name} rollout"
component: "{operator_component}"
match:
  # Three nodes take about a quarter of an hour, and one rollout can follow another.
  - &differ
    kind: KubeAPIServer.operator.openshift.io
    when: size(object.?status.?nodeStatuses.orValue([]).map(node, node.?currentRevision.orValue(0)).distinct()) > 1
    since: >-
      object.status.?conditions.orValue([]).filter(c, c.type == 'NodeInstallerProgressing' && c.status == 'True').map(c, c.lastTransitionTime)[?0].orValue('')
    evidence: status.latestAvailableRevision
    set: {revisions: "object.status.nodeStatuses.map(node, node.?currentRevision.orValue(0)).distinct().sort()"}
    subject: {kind: ClusterOperator, name: kube-apiserver}
    for: 1h
  - {<<: *differ, kind: Etcd.operator.openshift.io, subject: {kind: ClusterOperator, name: etcd}}
  - {<<: *differ, kind: KubeControllerManager.operator.openshift.io, subject: {kind: ClusterOperator, name: kube-controller-manager}}
  - {<<: *differ, kind: KubeScheduler.operator.openshift.io, subject: {kind: ClusterOperator, name: kube-scheduler}}
group_by: [name]
caused_by:
  - {rule: operator-installer-pod-failed, same: subject}
  - {rule: operator-static-pod-degraded, same: subject}
  - {rule: operator-master-not-ready, same: subject}
causes:
  - {rule: operator-progressing, same: subject}
explanation: >-
  A new revision goes to one control-plane node at a time, and stops at the first on which it does
  not become ready. Meanwhile the nodes run different configurations and certificates.
next_steps:
  - "Find the node that is behind, and its installer pod: `oc get pods -n openshift-{name} -o wide -L revision`"
settled_by: The logs of the newest installer pod and of {name} on the node that is behind.
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/installer/installer_controller.go
tests:
  fires:
    - objects:
        - kind: KubeAPIServer.operator.openshift.io
          metadata: {name: cluster}
          status:
            latestAvailableRevision: 8
            nodeStatuses: &nodes [{nodeName: demo-master-0, currentRevision: 8}, {nodeName: demo-master-1, currentRevision: 7}]
            conditions: [{type: NodeInstallerProgressing, status: "True", lastTransitionTime: $now-2h}]
      title: kube-apiserver runs revisions 7 and 8 on different nodes
  quiet:
    - name: a rollout under way
      objects:
        - kind: Etcd.operator.openshift.io
          metadata: {name: cluster}
          status: {nodeStatuses: *nodes, conditions: [{type: NodeInstallerProgressing, status: "True", lastTransitionTime: $now-5m}]}
