id: gather-lacks-node-logs
severity: info
role: symptom
title: The gather has no pod logs from {nodes}, although Ready
component: Node / Kubelet
match:
  # Any real node runs more platform pods than this, and some of them always log.
  {analyzer: node-without-logs, where: pods >= 5}
caused_by:
  - {rule: apiserver-kubelet-dial-failed, same: node}
  - {rule: kubelet-no-serving-cert, same: node}
explanation: >-
  Logs are fetched through each node's kubelet, and this one gave none. The API server cannot reach
  its port 10250, or it has no serving certificate. Faults on it may have gone unseen.
next_steps:
  - "On the cluster, try its kubelet: `oc adm node-logs {node} -u kubelet --tail 20`"
  - "Look for serving certificates that wait for approval: `oc get csr`"
sources:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/inspect/pod.go
tests:
  fires:
    - log: &log openshift-demo/widget
      text: &line "I0305 10:20:07.482139       1 sync.go:77] synced"
      objects:
        - {kind: Node, metadata: {name: demo-worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}
        - &pods {kind: Pod, metadata: {namespace: openshift-demo, name: widget-$n}, spec: {nodeName: demo-worker-0}, status: {phase: Running}}
      title: The gather has no pod logs from demo-worker-0, although Ready
  quiet:
    - name: a node that is down has a finding of its own
      log: *log
      text: *line
      objects: [{kind: Node, metadata: {name: demo-worker-0}, status: {conditions: [{type: Ready, status: Unknown}]}}, *pods]
