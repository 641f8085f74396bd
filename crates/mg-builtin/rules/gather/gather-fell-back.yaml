id: gather-fell-back
severity: info
title: The gather failed, and the client ran `oc adm inspect` in its place
component: oc
match: {analyzer: inspect-fallback}
explanation: >-
  The gather's pod could not run or finish, which is a symptom in itself. What the client collected
  instead has the operators and their namespaces, but no journals, etcd status or alerts.
next_steps:
  - Read must-gather.logs for the reason that its pod failed.
  - "On the cluster, fetch the journals separately: `oc adm node-logs --role master -u kubelet`"
sources:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/mustgather/mustgather.go
tests:
  fires:
    - files:
        must-gather.local.1/inspect.local.2/cluster-scoped-resources/core/nodes/demo-master-0.yaml: &node "{apiVersion: v1, kind: Node, metadata: {name: demo-master-0}}"
  quiet:
    - files: {cluster-scoped-resources/core/nodes/demo-master-0.yaml: *node}
